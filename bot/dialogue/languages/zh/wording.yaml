# 与 en.yaml 的条目一一对应。批准之前，任何措辞都不得像是承诺。
locale: zh_CN
reply_time: 一个工作日内
welcome: 您好！我可以帮您办理退款、取消订单或查询物流。请告诉我遇到了什么问题，有订单号的话也请一并提供。
help: 我可以帮您办理退款、取消订单，或查询物流和退款进度。请问是哪个订单，遇到了什么问题？
off_topic: 抱歉，我只能处理订单、退货和退款的问题。请问您需要哪一项？
not_understood: 抱歉，我没看明白。
sorry: 很抱歉给您添麻烦了。您随时可以说“转人工”。
upset: 很抱歉给您带来了不好的体验。请告诉我是哪个订单、遇到了什么问题，也可以转人工。
language_changed: 好的。
language_missing: 抱歉，本店的客服暂不支持这种语言。
why_details: 这是为了找到订单，并确认是您本人的。
amount_in_summary: 提交前的申请明细里会列出预计可退的金额，最终以客服审核为准。
not_sent_yet: 这个申请还没有提交。提交后，客服通常会在{reply_time}审核。
next_order: 接下来处理订单 {order_id}。
thanks: 不客气。
too_long: 这条消息太长了，请控制在 {limit} 字以内。
too_fast: 消息发得太快了，请稍等一分钟再试。
trouble: 抱歉，我们这边出了问题，这条消息可能没有保存。如果没有收到回复，请稍后再发一次。
away: 抱歉，对话暂时无法使用。请保持页面打开，或过几分钟再来。

ask_order: 请问您的订单号是多少？可以在订单确认信息里找到。
ask_proof: 订单 {order_id} 留的是哪个邮箱？如果没有留邮箱，提供手机号或邮编也可以。
ask_case_proof: 申请 {case_id} 对应的订单留的是哪个邮箱？如果没有留邮箱，提供手机号或邮编也可以。
not_found: 没有查到匹配的订单。请核对后，把有误的一项重新发给我。
broken_email: 这个邮箱地址好像不完整。请按 name@example.com 的格式再发一次。
too_many_guesses: 尝试次数太多了。请一小时后再试，或直接联系店铺。
ask_email: 没关系。您下单时用的是哪个邮箱？我会发一个链接，供您选择订单。
link_sent: 如果这个邮箱有订单，链接正在发送中。打开链接即可选择订单。
no_number: 没有订单号我无法查找，但客服可以。需要给客服留言吗？
signed_in: 您已用 {email} 登录。
ask_own_order: 请问是哪个订单？
no_orders: 没有找到这个邮箱的订单。
own_order: "{order_id} · {titles} · {day} · {amount}"
ask_amount: 请问多收了多少钱？
bad_amount: 金额须大于零，且不超过您尚未退回的 {amount}。
no_shipping: 订单 {order_id} 没有可退的运费。
ask_items: 请问是哪件商品？可以选多件。
ask_which: 您指的是哪一件？
ask_bundle: 涉及哪几件？
one_at_a_time: 我们逐件处理。现在是{titles}。
ask_likely_item: 您说的是{title}吗？
ask_quantity: "{title} 共 {count} 件，请问涉及几件？"
ask_reason: 请问是什么原因？
ask_closest_reason: 谢谢。以下哪一项最接近？
ask_remedy: 您想退款，还是换货或补发？
ask_variant: 您想把 {title} 换成哪一款？请选择，或告诉我尺码、颜色。
variant_for_all: "{count} 件都会换成您选的这一款。如需换成不同款，请分别申请。"
variant_sold_out: 很抱歉，{titles} 已售罄。
variant_unknown: 很抱歉，这件商品没有该尺码或颜色。
variant_even: "{title}"
variant_dearer: "{title} · 贵 {amount}"
variant_cheaper: "{title} · 便宜 {amount}"
nothing_in_stock: 很抱歉，目前没有可以替换 {title} 的现货。您可以改为申请退款。
no_exchange: 按本店政策，这件商品不能换货，但可以退款。{ground}
choice_over: 申请 {case_id} 已不再等待选择，因此未作更改。
ask_likely_reason: 原因是“{reason}”吗？如果不是，请另选一项。
ask_fact: 关于{titles}，想确认一下：{question}
ask_fact_again: "再确认一下，您的回答是“是”吗？{question}"
ask_yes_again: 再确认一下，按上面的内容提交吗？
answer_given: "{question} {answer}"
ask_photo: 请上传一张能看清{titles}问题的照片。如果不方便，也可以不传照片继续申请。
photo: 照片
photo_kept: 谢谢，照片会随申请一起提交。
photo_added: 谢谢，照片已加入您的申请 {case_id}，客服可以看到。
photos_full: 每个申请最多 {limit} 张照片，超出的部分没有加入。
photos_lost: 有照片没有传成功。请重新上传缺少的照片，每次最多 {limit} 张。
photo_unreadable: 这个文件无法作为照片打开。请上传 JPEG、HEIC、PNG 或 WebP 格式的图片。
photo_too_large: 文件太大了。请上传不超过 {megabytes} MB 的照片。
photo_too_many_pixels: 图片尺寸太大了。请上传不超过 {megapixels} 百万像素的图片。
photo_too_fast: 上传的照片太多了，请稍后再试。
nothing_left: 订单 {order_id} 的商品都已退款或处理完毕。
item_settled: 订单 {order_id} 的这件商品已经退款或处理完毕。
still_wrong: 如果仍有问题，比如补发的商品也有问题，可以转人工处理。
already_open: 这已经包含在您的申请 {case_id} 中了。
needs_a_person: 这项申请无法在这里提交，可以转人工处理。
to_change_it: 如需更改，请先撤回此申请再重新提交，或联系人工客服。
cannot_open: 订单刚刚有变动，申请还没有提交。我们再核对一遍。

confirm: "订单 {order_id} 的申请如下：\n{items}\n原因：{reason}\n\n{outlook}\n\n要提交给客服审核吗？"
item_shipping: • 运费 {amount}
item_price: • 多收的 {amount}
confirm_adjustment: "订单 {order_id} 的申请如下：\n{items}\n\n商品无需退回，结果由客服决定。\n\n要提交给客服审核吗？"
outlook_replacement: 您申请的是换货，不是退款。能否换货由客服决定。
outlook_nothing: 这个订单没有可退的付款。您仍然可以申请，由客服查看。
outlook_unpaid: 这个订单还没有付款，不涉及退款。客服可以为您取消。
item: • {title} × {quantity}
item_paid: • {title} × {quantity}，实付 {amount}
outlook_eligible: 如果审核通过，预计可退 {amount}。
outlook_fee: 已扣除手续费 {amount}。
outlook_shipping: 其中含运费 {amount}。
outlook_shipping_once: 运费只退一次，已包含在您的申请 {case_id} 中。
outlook_partly: 不含{title}，它可能不符合本店政策：{ground}
outlook_return: 需要先把商品寄回。
outlook_return_early: 需要把商品寄回，我们会{when}退款。
outlook_return_too: 需要把原商品寄回。
outlook_label: 我们会提供免费退货面单。
outlook_label_fee: 我们会提供退货面单，其费用 {amount} 已扣除。
in_its_place: 换成：
outlook_exchange: 如果审核通过，我们会{when}寄出新商品。
outlook_even: 无需补差价。
outlook_due: 发货前需补差价 {amount}。我们不会自动扣款，客服会联系您收取。
outlook_difference: 另外预计退还差价 {amount}。
outlook_bonus: 已计入换货优惠 {amount}。
outlook_credit: 您申请的是店铺余额，不是现金。
or_money: 您也可以改为申请退款 {amount}。
or_credit: 您也可以改为申请店铺余额 {amount}，其中含额外赠送的 {bonus}。
or_goods: 您可以改为申请换货。
in_stock: 现货：{titles}。
outlook_cancellation: 商品还没发货，将按取消订单处理。
outlook_may_have_shipped: 商品可能已经发货。客服会核实是取消订单还是退货，并核算金额。
outlook_shipped: 这个订单已有商品发出，将按退款申请处理。
outlook_cancelled: 这个订单已经取消。
outlook_ineligible: 这可能不符合本店政策。{ground} 您仍然可以申请，由客服决定。
outlook_refused: 这不符合本店政策。{ground} 提交后可能会被自动拒绝，届时您可以申请人工复核。如商品有质量问题，请先修改原因。
outlook_bundle: "{titles}须与以下商品一起退回：\n{items}"
outlook_on_its_way: 包裹仍在运输途中，尚未超时。如果到{day}仍未收到，请在当天再来告诉我。您也可以现在就申请，由客服查看。
outlook_partly_on_its_way: "{title}仍在运输途中，暂不计入。如果到{day}仍未收到，请在当天再来告诉我。"
outlook_no_photo: 按店铺规则需要提供照片，没有照片将由客服人工判断。您之后也可以补传。
outlook_unknown: 金额需要由客服核算。
outlook_legal_fault: 依照法律，您可能有权要求免费修理或更换；无法解决时可以退款。客服会为您核实。
outlook_legal_delivery: 包裹丢失或延误时，您的法定权利不受影响。客服会向快递公司核实后再作决定。
outlook_payment_check: 客服会核对这个订单的付款记录，商品无需退回。
all_credit: 退款形式为店铺余额，不是现金。
part_credit: 退款中有 {amount} 为店铺余额，不是现金。
with_bonus: 其中含额外赠送的 {amount}。
return_by: 商品须在{day}或之前寄到。
send_by: 请在{day}或之前寄出。以寄出日期为准，不以送达日期为准。
ask_change: 申请还没有提交。请告诉我要改什么，比如商品或原因；不想申请了可以说“算了”。
dropped: 好的，没有提交任何申请。
rest_dropped: 好的，这个申请没有提交，之前提交的不受影响。
submitted: 谢谢，您的申请编号是 {case_id}。您可以关闭页面，回来时会在这里看到结果。
answered: 谢谢，已转告客服。
no_cases: 订单 {order_id} 没有退款申请。如需申请，请告诉我遇到了什么问题。

order_heading: 订单 {order_id}（{day}下单）：
order_cancelled: 订单 {order_id} 已取消，不会再发货。
parcel_in_part: 其中一部分已先发出，以下是其余部分的情况。
parcel_unpaid: 尚未付款，因此还没有发货。
parcel_unshipped: 还没有发货。
parcel_on_its_way: 正在运输途中。
parcel_overdue: 按时间应该已经送到了。
parcel_delivered: 显示已送达。
parcel_shipped_on: 发货日期是{day}。
parcel_expected_on: 预计{day}送达。
parcel_was_expected_on: 原本预计{day}送达。
parcel_delivered_on: 送达日期是{day}。
parcel_come_back: 如果到{day}还没收到，请告诉我，我来为您申报丢件。
parcel_carrier: 快递公司：{carrier}
parcel_number: 快递单号：{number}
parcel_url: 查看物流：{url}
where_is_order: 我这里没有它的物流信息，请查看发货通知。
ask_claim: 如果还没收到，需要我为您申报丢件吗？

ask_course: 记录显示订单 {order_id} 的这些商品尚未发货。您想修改订单，还是取消订单？如果已经收到货，可以转人工。
change_passed_on: 订单 {order_id} 还在等待发货，已为您加急转给客服。我没有修改或取消任何内容，也不能保证来得及修改。
change_beside_a_cancellation: 您的取消申请 {case_id} 仍然有效。
change_shipped: 订单 {order_id} 已经发货，可能来不及修改。
change_shipped_passed_on: 已转给客服，看看还能怎么处理。
change_is_an_exchange: 订单 {order_id} 已经发货，只能按换货处理。
ask_new_address: 请发送完整的新地址，我会转给客服。
ask_new_code: 请发送优惠码，我会转给客服。
ask_new_item: 如果还没说明，请告诉我具体要加什么商品，我会转给客服。
ask_new_variant: 请告诉我想换成什么，比如尺码或颜色，我会转给客服。
ask_new_other: 请告诉我要修改什么，我会转给客服。

ask_giver: 这是别人送您的礼物，还是您自己买的？
gift_intro: 礼物可以申请店铺余额或换货，由客服决定。我们不会通知送礼人。
ask_gift_order: 发货单或礼品小票上的订单号是多少？
ask_gift_buyer: 那就由客服来查找。请问送礼人的全名是什么？
ask_gift_item: 具体是哪件商品？请告诉我名称，以及尺码或颜色。
ask_gift_item_and_reason: 具体是哪件商品？为什么想退换？
ask_gift_remedy: 您想要店铺余额，还是换货？
gift_no_money: 礼物只能申请这两种方式之一。
ask_gift_wanted: 您想换成什么？
ask_gift_address: 新商品寄给谁？请提供收件人姓名和地址。
ask_gift_email: 您本人的邮箱是什么？回复会发到这个邮箱，请不要填送礼人的。
gift_passed_on: 谢谢，已转给客服，客服会查找订单并作出决定。收到回复前请先保留礼物。
gift_no_goods: 很抱歉，无法为您换货。您可以改为申请店铺余额。

ask_rating: 您对本次服务满意吗？
rate_good: 满意
rate_bad: 不满意
rated_good: 感谢您的评价。
rated_bad: 感谢您的反馈，很抱歉没能让您满意。如有需要可以转人工。

offer_refund: 退款 {amount}
offer_replacement: 补发商品，不退款
offer_exchange: 换货，不退款
offer_repair: 维修，不退款
offer_keep: 商品无需寄回。
offer_closes: 方案在{day}当天及之前有效。
offer_question: 如果不接受，客服会重新审核您的申请。您接受这个方案吗？
offer_how: 您接受上面的方案吗？
offer_check: 先和您确认一下。
offer_changed: 这与目前的方案不一致，所以没有做任何处理。目前的方案如下。
offer_which: 您有不止一个方案待答复。请分别点击对应的按钮，或说明申请编号。
offer_stays: 在此期间方案仍然有效，您可以回复“接受方案”或“拒绝方案”。
offer_taken: 谢谢，您已接受申请 {case_id} 的退款方案，金额 {amount}。后续进展会在这里通知您。
no_offer: 目前没有等待您答复的方案。
answer_by: 请在{day}或之前回复，否则申请将被关闭。

ask_tracking: 寄出后，请在对话中提供快递单号。
return_closes: 如果到{day}仍未收到商品或快递单号，申请将被关闭。
label_closes: 如果到{day}包裹仍未寄出，申请将被关闭。
send_these_back: "请寄回以下商品：\n{items}"
label_coming: 我们正在为您生成预付退货面单，请收到后再寄出包裹。
label_ready: 请打印预付退货面单并贴在包裹上。
label_slip: 请打印退货单并放入包裹。退货单不含运费。
label_fee: 已扣除退货面单费用 {amount}。
open_label: 打开退货面单
open_slip: 打开退货单
show_qr_code: 没有打印机？在快递网点出示此二维码即可
printer_qr: 不需要打印机，在快递网点出示二维码即可。
printer_slip: 不需要打印机，把 {case_id} 写在纸上放入包裹即可。
printer_label: 这张面单需要打印，可以去打印店。如有困难，客服可以帮您。
named_link: "{name}：\n{url}"
when_approval: 立即
when_first_scan: 在快递揽收您的包裹后
when_delivery: 在您的包裹送达后
when_inspection: 在收到并验收退货后
difference_due: 需先补差价 {amount}。我们不会自动扣款，客服会联系您收取。
difference_back: 另外会退还差价 {amount}，完成后在这里通知您。
sent_no_number: 谢谢。请问快递单号是多少？可以在寄件凭证上找到。
ask_is_tracking: "{number} 是您退货的快递单号吗？"
ask_which_tracking: 请问哪一个是您退货的快递单号？
ask_parcel_case: 快递 {number} 对应哪个申请？
not_tracking: 好的，没有登记。如果是其他订单的问题，请告诉我具体情况。
tracking_noted: 谢谢，已为申请 {case_id} 登记快递单号 {number}。我们收到并验收商品后退款。
tracking_noted_by_law: 谢谢，已为申请 {case_id} 登记快递单号 {number}。我们收到寄出凭证或商品后即退款，以先到者为准。客服会核实这个单号。
tracking_changed: 申请 {case_id} 的快递单号已改为 {number}。
tracking_kept: 谢谢，已为申请 {case_id} 登记快递单号 {number}。
sent_with_label: 谢谢。如果用的是我们的面单，无需再做什么。如果是自行寄出的，请提供快递单号。
sent_already: 您的退货已在寄回途中，无需再寄。
no_return: 您目前没有等待寄回商品的申请，所以没有登记这个单号。如果您已经寄出，请联系客服。
contract_intro: 您可以在这里解除购买合同，无需说明理由。确认之前不会提交任何内容。
ask_which_withdrawal: 您是要解除购买合同并退款，还是要放弃退款申请、不再退款？
ask_name: 请问您的姓名？它会写在解除合同的声明中。
ask_receipt: 回执发到哪个邮箱？
ask_contract_details: 请问是哪次购买？请告诉我买了什么、何时购买，以便客服查找。
ask_contract_change: 声明还没有提交。请告诉我是哪些商品、哪个订单，或接收回执的其他邮箱。
statement_goods: 本人就订单 {order_id} 的以下商品解除合同：
statement_order: 本人就以下订单解除合同：{order_id}
statement_name: 姓名：{customer}
receipt_by_mail: 回执：发送至 {email}，并显示在本对话中
receipt_here: 回执：显示在本对话中，由本人保存
confirm_contract: "您的声明如下：\n\n{statement}\n\n声明以您确认的时间为准。"
contract_noted: 您的申请 {case_id} 仍在处理中，解除合同的声明已加入其中，客服可以看到。
too_many_statements: 您或您所在的网络提交的次数太多，这份声明没有提交。请一小时后再试，或直接书面联系店铺。
save_receipt: 保存回执

ask_case: 您指的是哪个申请？
confirm_withdraw: 确定放弃订单 {order_id} 的退款申请 {case_id} 吗？放弃后申请将关闭，不会退款。
confirm_withdraw_cancellation: 确定放弃取消订单 {order_id} 的申请 {case_id} 吗？放弃后订单照常发货，不会退款。
confirm_withdraw_exchange: 要撤销订单 {order_id} 的申请 {case_id} 吗？撤销后申请将关闭，不会换货，也不会退款。
kept: 好的，申请保持不变。
cannot_withdraw: 申请 {case_id} 已开始付款，无法放弃。
nothing_to_withdraw: 目前没有可以放弃的申请。
nothing_to_contest: 您目前没有处于被拒绝状态的申请。如有情况要告诉客服，可以转人工。
ask_grounds: 我可以请客服复核申请 {case_id}。请说明您的理由。
handed_over: 已为您转人工。客服通常会在{reply_time}回复，请留意本对话。
answer_follows: 客服会在这里回复您。
draft_kept: 您填写到一半的申请和照片都已保留。
handed_over_misunderstood: 抱歉，我一直没能理解您的意思。
handed_over_no_order: 请补充有助于查找订单的信息，比如姓名和购买的商品。
handed_over_contest: 客服会复核这个决定。
handed_over_source_down: 订单系统暂时无法连接，我现在查不了您的订单。您的申请已保存。
mail_follows: 如果届时您已离开，我们会发邮件到 {email} 通知您。
ask_contact: 如果也想通过邮件收到回复，请把邮箱发给我。
contact_noted: 谢谢。如果您已离开，我们会发邮件到 {email}。
passed_on: 已转告客服，请耐心等待回复。
source_down: 订单系统暂时无法连接，我现在查不了您的订单。
too_many_handovers: 您所在网络发来的请求太多，这条消息没能转给客服。请一小时后再试，或直接联系店铺。
from_staff: 客服：{text}
policy_answer: "“{text}”\n—— {source}"
policy_unknown: 这个问题我不知道答案。需要转人工吗？

choice_person: 转人工
choice_leave_request: 给客服留言
choice_try_again: 再试一次
choice_no_number: 我没有订单号
choice_start: 申请退款
choice_status: 查询退款进度
choice_order_status: 我的订单到哪了？
choice_claim: 申报丢件
choice_cancel: 取消这个订单
choice_resume: 继续我的申请
choice_other_item: 不是，是别的商品
choice_withdraw: 确定放弃申请
choice_keep: 保留申请
choice_take_back: 放弃退款申请
choice_contract: 在此解除合同
choice_confirm_contract: 确认解除合同
choice_unmatched: 仍要解除合同
choice_name: 修改姓名
choice_no_email: 不用邮件，在这里保存
choice_yes: 确认提交
choice_change: 我要修改
choice_money: 我要退款
choice_goods: 换货或补发
choice_goods_instead: 改为换货或补发
choice_money_instead: 改为退款
choice_credit_instead: 改为店铺余额
choice_choose_again: 重新选择
choice_never_mind: 算了
choice_fact_yes: 是
choice_fact_no: 否
choice_not_sure: 不确定
choice_no_photo: 无法提供照片
choice_all: 全部商品
choice_accept_refund: 接受退款 {amount}
choice_accept_replacement: 接受补发
choice_accept_exchange: 接受换货
choice_accept_repair: 接受维修
choice_decline: 拒绝方案
choice_is_tracking: 是快递单号
choice_not_tracking: 不是快递单号
choice_contest: 申请人工复核
choice_change_order: 修改订单
choice_change_instead: 不取消，修改订单
choice_add_the_rest: 加上套装的其余商品
choice_gift: 是别人送我的礼物
choice_bought_it: 是我自己买的
choice_gift_credit: 店铺余额
choice_gift_exchange: 换货
choice_no_mail: 不用邮件，在这里回复
choice_rate_good: 我的评价：满意
choice_rate_bad: 我的评价：不满意

reason_damaged: 收到时已损坏
reason_defective: 有质量问题
reason_wrong_item: 发错货了
reason_not_as_described: 与描述不符
reason_size_fit: 尺码不合适
reason_too_small: 太小了
reason_too_big: 太大了
reason_not_received: 没有收到货
reason_late: 送得太晚
reason_changed_mind: 不想要了
reason_duplicate_charge: 重复扣款
reason_other: 其他原因

status: 订单 {order_id} 的申请 {case_id}：{status}
status_of_cancellation: 订单 {order_id} 的取消申请 {case_id}：{status}
status_working: 正在处理，有结果会在这里通知您。
status_needs_policy: 正在等待客服审核，通常在{reply_time}有结果。
status_needs_review: 正在等待客服审核，通常在{reply_time}有结果。
status_needs_customer: 客服正在等您回答：{text}
status_needs_return: 已批准。请寄回商品，我们收到后退款。
status_needs_return_by_law: 已批准。请寄回商品，我们收到商品或寄出凭证后即退款，以先到者为准。
status_paying: 已批准，正在退款。完成后会在这里通知您。
status_needs_payment: 已批准，客服正在安排退款。完成后会在这里通知您。
status_refunded: 已退款 {amount}，到账可能需要几个工作日。
status_refunded_cancelled: 已确认取消，并已退款 {amount}，到账可能需要几个工作日。
status_rejected: 未获批准。如有异议请告诉我，客服会复核。
status_declined: 未获批准。
status_resolved: 已处理完毕{how}。
status_withdrawn: 已放弃，没有退款。
status_on_its_way: 已批准，快递单号 {number} 已登记。客服还没有确认收到商品，确认后即退款。
status_on_its_way_by_law: 已批准，快递单号 {number} 已登记。核实已寄出或收到商品后即退款，以先到者为准。
status_goods_back: 退回的商品已收到，客服正在审核，尚未退款。有结果会在这里通知您。
status_offer_accepted: 您已接受方案，客服正在安排。完成后会在这里通知您。
status_expired_answer: 因未在期限内收到您的回复，已关闭。如仍需办理，请说“转人工”，客服可以重新开启。
status_expired_goods: 因未在期限内收到商品，已关闭，没有退款。如果您已寄出，请说“转人工”，客服可以重新开启。
status_cancelled: 已按您的要求取消，无需付款，也不涉及退款。
status_pays: 已批准。我们会{when}退款。
status_credited: "{amount} 已存入店铺余额。"
status_exchange_waits: "已批准。我们会{when}为您寄出：\n{new_items}"
status_exchange_under_way: "已批准，正在为您准备以下商品，发出后会在这里通知您。\n{new_items}"
status_exchange_sent: "新商品已安排发货：\n{new_items}"
status_goods_back_exchange: 退货已收到，客服正在验收，之后才会发货。有结果会在这里通知您。
difference_paid: 差价 {amount} 已退还。
goods_awaited: 目前还没有您的退货记录。
goods_tracked: 退货的快递单号 {number} 已登记，客服还没有确认收到。
goods_in_transit: 您的退货已于{day}揽收，正在寄回途中。
goods_delivered: 您的退货已于{day}送达，客服还没有验收。
goods_checked_in: 您的退货已收到并验收。

step_order_found: 已找到订单
step_policy_found: 已核对退款政策
step_policy_missing: 已请客服确认适用条款
step_amount_worked_out: 已按政策核算
step_with_staff: 已交给客服审核

notice_question: "关于申请 {case_id}，客服有个问题：\n\n{text}"
notice_send_it_back: "订单 {order_id} 的退款 {amount} 已批准。我们收到以下商品后即退款：\n{items}"
notice_send_it_back_by_law: "订单 {order_id} 的退款 {amount} 已批准。我们收到以下商品或其寄出凭证后即退款，以先到者为准：\n{items}"
because_empty: 我们收到了包裹，但里面没有应退回的商品。
because_short: 退回的商品少于批准的数量。
because_worse: 退回的商品有使用痕迹或损坏。
because_late: 商品在截止日期之后才退回。
because_shipped: 订单已经发货，无法取消。我们会按退货处理您的申请。
because_not_shipped: 经核实，订单尚未发货。我们会按取消订单处理您的申请。
because_more_back: 我们又收到了您退回的一个包裹。
because_corrected: 我们已更正您的退货记录。
because_some_back: 您退回的部分商品已经收到。
because_not_as_accepted: 客服调整了您之前接受的方案。
ground_on_its_way: 包裹仍在运输途中，自{day}起才算超时。
ground_too_late: 这件商品申请退款的截止日期是{day}。
ground_not_refundable: 这件商品不支持退货退款。
ground_nothing_paid: 这个订单没有付款，因此没有可退的金额。
ground_all_refunded: 这个订单的付款已全部退还或正在退还。
ground_all_used: 这个订单的付款已退还，或已用于换货的商品。
ground_nothing_back: 没有可退的金额。
no_reason: 这是客服审核后的决定。如想了解原因或有异议，请说“转人工”。
notice_approved: 订单 {order_id} 的退款 {amount} 已批准。退款完成后会在这里通知您。
notice_back_in_review: 退款之前，客服需要再次审核申请 {case_id}。有结果会在这里通知您。
notice_refunded: 订单 {order_id} 已退款：{shares}。到账可能需要几个工作日。
notice_refunded_cancelled: 订单 {order_id} 的取消申请已确认，已退款：{shares}。到账可能需要几个工作日。
notice_payout_failed: 很抱歉，订单 {order_id} 的退款中有 {amount} 未能到账。客服已收到通知，会为您处理。
notice_rejected: 很抱歉，订单 {order_id} 的申请 {case_id} 未获批准。{text}
notice_partly_refused: "订单 {order_id} 的申请 {case_id} 仅部分获批。很抱歉，以下商品无法退换：\n{items}\n\n{text}"
decided_automatically: 这是系统根据本店政策自动作出的决定。如需人工处理，请在对话中选择或输入“{button}”。
notice_resolved: 订单 {order_id} 的申请 {case_id} 已处理完毕{how}。{reference}
notice_withdrawn: 订单 {order_id} 的申请 {case_id} 已放弃，申请已关闭，没有退款。
notice_withdrawal_received: "{shop}已收到您解除合同的声明，提交时间为{day} {time}。请保存本回执。\n\n{statement}"
notice_cancelled: 订单 {order_id} 中您要求取消的商品已取消（申请 {case_id}），无需付款，也不涉及退款。{reference}
notice_offer: 关于订单 {order_id} 的申请 {case_id}，客服提出的方案是：{terms}。
notice_offer_accepted: 您已接受申请 {case_id} 的方案{how}。客服会为您安排，完成后在这里通知您。
notice_offer_declined: 您已拒绝这个方案。申请 {case_id} 已交回客服，通常会在{reply_time}审核。
notice_offer_expired: 申请 {case_id} 的方案已过期。申请本身仍然有效，客服会重新审核。
notice_offer_withdrawn: 客服已撤回之前为申请 {case_id} 提出的方案。申请本身仍然有效。
notice_question_withdrawn: 关于申请 {case_id} 的问题，您不必再回答了。有结果会在这里通知您。
notice_refund_instead: 申请 {case_id} 不再按原方案{how}处理。客服会改按退款审核，有结果会在这里通知您。
notice_reminder_answer: 温馨提醒：客服还在等您回复订单 {order_id} 的申请 {case_id}。请在{day}或之前回复，否则申请将被关闭。
notice_reminder_offer: 温馨提醒：订单 {order_id} 的申请 {case_id} 有一个方案等您答复，在{day}当天及之前有效。回复“查看方案”可以再看一遍。
notice_reminder_goods: 温馨提醒：我们还在等订单 {order_id} 的申请 {case_id} 寄回的商品。如已寄出，请在对话中提供快递单号。如果到{day}仍未收到商品或单号，申请将被关闭。
notice_expired_answer: 因未在期限内收到您的回复，订单 {order_id} 的申请 {case_id} 已关闭。如仍需办理，请说“转人工”，客服可以重新开启。
notice_expired_goods: 因未在期限内收到商品，订单 {order_id} 的申请 {case_id} 已关闭，没有退款。如果您已寄出，请说“转人工”，客服可以重新开启。
notice_reopened: 客服已重新开启订单 {order_id} 的申请 {earlier}，新的编号是 {case_id}，申请日期仍按您第一次提出的日期计算。
notice_received: 我们已收到订单 {order_id} 的申请 {case_id}。客服通常会在{reply_time}审核。
notice_unconfirmed: 很抱歉，申请 {case_id} 未能匹配到订单。请核对信息后重新申请。
notice_send_it_back_early: 订单 {order_id} 的退款 {amount} 已批准。我们会{when}退款。
notice_send_it_back_exchange: "订单 {order_id} 的申请 {case_id} 已批准。我们会{when}为您寄出：\n{new_items}"
notice_exchange_approved: "我们正在为订单 {order_id} 的申请 {case_id} 准备以下商品，发出后会在这里通知您。\n{new_items}"
notice_exchange_sent: "订单 {order_id}（申请 {case_id}）的新商品已安排发货：\n{new_items}"
notice_sold_out: "很抱歉，您在订单 {order_id} 的申请 {case_id} 中选的商品已售罄：\n{new_items}\n\n您可以重新选择，也可以申请退款或店铺余额。如果到{day}仍未收到回复，客服会按退款审核。"
notice_choice_received: 谢谢，已收到您对申请 {case_id} 的新选择{how}。有结果会在这里通知您。
notice_choice_expired: 订单 {order_id} 的申请 {case_id} 没有收到新的选择，客服会按退款审核。有结果会在这里通知您。
notice_reminder_choice: 温馨提醒：您在订单 {order_id} 的申请 {case_id} 中选的商品已售罄。请在{day}或之前重新选择，否则客服会按退款审核。
notice_reminder_label: 温馨提醒：我们还在等订单 {order_id} 的申请 {case_id} 寄回的商品。请在{day}或之前用退货面单寄出，否则申请将被关闭。
notice_reminder_given: 温馨提醒：我们还在等订单 {order_id} 的申请 {case_id} 寄回的商品。请在{day}或之前寄回。
notice_label_ready: 订单 {order_id} 的申请 {case_id} 的预付退货面单已生成。请打印后贴在包裹上。
notice_label_failed: 很抱歉，未能为申请 {case_id} 生成预付面单，已通知客服。如果您自行支付运费，请保留凭证。
notice_label_voided: 申请 {case_id} 的一张未使用的退货面单已作废，请勿再使用。
notice_return_in_transit: 申请 {case_id} 的退货包裹已揽收，正在寄回途中。
notice_return_delivered: 申请 {case_id} 的退货包裹已送达，客服会进行验收。
notice_return_checked_in: 申请 {case_id} 的退货已收到并验收，谢谢。
notice_return_waived: 订单 {order_id} 的申请 {case_id} 无需再寄回商品。
notice_difference_returns: 您为申请 {case_id} 支付的 {amount} 差价已无需支付，客服会另行退还。
notice_credited: 订单 {order_id}：{amount} 存入店铺余额，已到账。
notice_refunded_exchange: 订单 {order_id} 的差价已退还：{shares}。到账可能需要几个工作日。
notice_rejected_exchange: 很抱歉，订单 {order_id} 的换货申请 {case_id} 未获批准。{text}
notice_back_in_review_exchange: 发货之前，客服需要再次审核申请 {case_id}。有结果会在这里通知您。
notice_gift_opened: 客服已找到您礼物的订单，并创建了申请 {case_id}。有结果会在这里通知您。
notice_sold_out_gift: "很抱歉，您在申请 {case_id} 中选的商品已售罄：\n{new_items}\n\n您可以重新选择，也可以申请店铺余额。如果到{day}仍未收到回复，客服会按店铺余额审核。"
notice_reminder_choice_gift: 温馨提醒：您在申请 {case_id} 中选的商品已售罄。请在{day}或之前重新选择，否则客服会按店铺余额审核。
notice_choice_expired_gift: 申请 {case_id} 没有收到新的选择，客服会按店铺余额审核。有结果会在这里通知您。
notice_refund_instead_gift: 申请 {case_id} 不再按原方案{how}处理。客服会改按店铺余额审核，有结果会在这里通知您。
reference: 参考编号：{reference}。
sandbox: （这是沙盒银行，没有真实资金变动。）
and: 、

mail_subject_received: "{shop}：已收到您的申请 {case_id}"
mail_subject_withdrawal_received: "{shop}：解除合同声明的回执"
mail_subject_question: "{shop}：关于申请 {case_id} 的问题"
mail_subject_offer: "{shop}：申请 {case_id} 的处理方案"
mail_subject_send_it_back: "{shop}：请寄回申请 {case_id} 的商品"
mail_subject_reminder: "{shop}：关于申请 {case_id} 的提醒"
mail_subject_label_ready: "{shop}：申请 {case_id} 的退货面单"
mail_subject_sold_out: "{shop}：请为申请 {case_id} 重新选择"
mail_subject_news: "{shop}：申请 {case_id} 有新进展"
mail_subject_staff: "{shop}：客服回复"
mail_subject_link: "{shop}：选择订单的链接"
mail_footer: "如需回复或查看进度，请使用在线客服，不要直接回复本邮件：\n{url}\n\n{shop}"
mail_gift: 如需在新对话中查看申请，请输入申请编号 {case_id} 和本邮箱地址。
mail_link: "请打开以下链接选择订单：\n{url}\n\n链接在 {minutes} 分钟内有效，只能使用一次。打开链接即可看到您的订单，请勿转发。如果不是您本人申请的，请忽略本邮件。\n\n{shop}"
link_page: 以 {email} 的身份继续，选择您的订单。
link_button: 查看我的订单
link_spent: 这个链接已使用或已过期。您可以在对话中重新获取。
link_spent_button: 前往对话
cookie_refused: 您的浏览器拦截了本对话所需的 Cookie。请在新标签页中打开对话；如果仍看到这条提示，请允许本网站使用 Cookie。
cookie_refused_button: 在新标签页中打开对话

mail_subject_answer: "{shop}：关于您的来信"
mail_open_case: 查看申请
mail_choices: 您可以这样回复：
mail_reference: "邮件编号：{reference}"
mail_unconfirmed: 我们收到一封以您名义发来的邮件，这是自动回复。如果不是您本人发的，请忽略。
mail_questions: 请在一封回信中回答以下问题，并标上序号。
mail_ask_items: 请问是哪些商品，各几件？
mail_ask_reason: 请问出了什么问题，或者为什么想退货？
mail_ask_remedy: 您想退款，还是换货或补发？如需换货，请写明尺码或颜色。
mail_ask_variant: 您想换成什么尺码或颜色？
mail_ask_photo: 请附上一张能看出问题的照片；如果无法提供，也请告诉我。
mail_ask_photo_if: 如果商品有问题，请附上一张能看出问题的照片。
mail_ask_gift: 如果还没有提供，请回信告知装箱单上的订单号或送礼人的姓名、商品，以及您选哪一种。如需换货，请再写明想换的商品和收货地址。
mail_not_found: 在这个邮箱的订单中没有找到该订单，请核对订单号。如果下单时用的是另一个邮箱，请用那个邮箱来信，或使用在线客服。
mail_confirm: "我们收到一封以您名义发来的邮件：\n\n“{text}”\n\n任何人都可能冒名发送，所以我还没有处理。请问是您本人发的吗？"
mail_disowned: 谢谢，我没有按那封邮件做任何处理。
mail_moved_on: 我无法确定您回答的是哪个问题，所以没有做任何更改。目前需要您回答的是：
mail_files_left: 每封邮件我最多只能接收十张照片。其他附件会留在我们的邮箱里，供客服查看。
choice_was_me: 是我发的
choice_was_not_me: 不是我发的
case_link_spent: 这个链接已失效。在对话中输入订单号和邮箱地址，即可查看您的申请。

by_mail_mail_footer: "您可以直接回复本邮件，也可以回复“转人工”。或者使用在线客服：\n{url}\n\n{shop}"
by_mail_ask_tracking: 寄出后，请回信提供快递单号。
by_mail_ask_yes_again: 再确认一下，是否完全按上一封邮件的内容提交？
by_mail_ask_photo: 请回信附上一张能看出{titles}问题的照片。如果无法提供，也可以继续。
by_mail_photo_kept: 照片已收到，谢谢。
by_mail_handed_over: 已将您的邮件转给客服，通常会在{reply_time}给您回信。
by_mail_answer_follows: 客服会给您回信。
by_mail_receipt_by_mail: 回执：发送至 {email}
by_mail_decided_automatically: 这是系统根据本店政策自动作出的决定。如需人工处理，请回复“{button}”。
by_mail_notice_reminder_goods: 温馨提醒：我们还在等订单 {order_id} 的申请 {case_id} 寄回的商品。如已寄出，请回信提供快递单号。如果到{day}仍未收到商品或单号，申请将被关闭。

share_card: "{amount} 退回您的银行卡"
share_paypal: "{amount} 退回您的 PayPal 账户"
share_bank: "{amount} 退回您的银行账户"
share_gift_card: "{amount} 退回您的礼品卡"
share_store_credit: "{amount} 存入店铺余额"
share_cash: "{amount}"
share_other: "{amount}"

how_replacement: （补发）
how_exchange: （换货）
how_repair: （维修）
how_cancelled: （取消订单）
how_refund: （退款）
how_store_credit: （店铺余额）
how_other: ""

carried_over: 以下内容来自您之前开始的对话。如果不是您写的，请回复“算了”，我就不再处理。

# The chat page's own labels. Some are only read out by a screen reader.
page_title: 退款服务
page_launcher: 退货与退款
page_close: 关闭对话
page_unread: 有新回复
page_unavailable: 暂时无法打开对话，请稍后再试。
page_close_photo: 关闭照片
page_desk: 退款客服
page_write: 请输入消息
page_send: 发送消息
page_attach: 添加照片
page_remove_photo: 移除照片
page_cancel_upload: 取消上传
page_upload_cancelled: 已取消上传：
page_upload_failed: 这张照片没有上传成功。请检查网络后重新添加。
page_upload_too_much: 添加的文件太多或太大。请减少数量，或选择较小的照片。
page_reload: 请刷新页面后重试。
page_offline: 暂时无法连接服务器，正在重试。
page_to_the_end: 查看最新消息
page_notifications: 通知
page_theme: 切换外观
page_theme_light: 浅色
page_theme_dark: 深色
page_theme_system: 跟随系统
page_waiting: 尚未发送，正在重试。
page_not_sent: 未发送。
page_too_late: 网络中断时间过长，这条消息未发送。
page_moved_on: 对话已有新内容，这条消息未发送。请先查看最新消息。
page_with_photos: 附带照片：
page_send_again: 重新发送
page_discard: 删除
slip_title: 退货单
slip_how: 请将此单放入包裹。此单不能代替邮资。
slip_items: 请寄回以下商品
slip_address: 寄往
slip_no_address: 请在聊天中询问包裹的寄送地址。
slip_print: 打印
slip_sample: 样张：不可用于寄件
slip_sample_note: 此面单来自测试系统，快递公司不会受理。
slip_on_hold: 我们正在重新审核此申请。收到通知前，请先不要寄出。
slip_over: 此申请已无需寄回包裹，请勿使用此退货单。如有疑问，请在聊天中联系我们。
slip_unknown: 找不到此退货单。请检查链接，或在聊天中联系我们。
