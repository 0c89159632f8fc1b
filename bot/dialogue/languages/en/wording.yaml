# All that a customer is told. Values in braces come from stored state. Before an approval, nothing may read as a promise.
locale: en_US
reply_time: within one working day
welcome: Hello! I can help with a refund or a cancellation, or tell you where your order is. Tell me what happened, and your order number if you have it.
help: I can help with a refund or a cancellation, or tell you where your order or refund is. What happened, and with which order?
off_topic: Sorry, I can only help with orders, returns and refunds. Which of those do you need?
not_understood: Sorry, I didn't catch that.
sorry: I'm sorry for the trouble. You can ask for a person at any time.
upset: I'm sorry that this has gone wrong. Tell me what happened and with which order, or ask for a person.
language_changed: Of course.
language_missing: I'm sorry, this shop's chat isn't offered in that language.
why_details: I need it to find your order and to check that it is yours.
amount_in_summary: The summary shows what our policy gives, before anything is sent. Our team makes the decision.
not_sent_yet: This request hasn't been sent yet. Once it is, our team usually decides {reply_time}.
next_order: Next, order {order_id}.
thanks: You're welcome.
too_long: That message is too long for me. Please keep it under {limit} characters.
too_fast: That's a lot of messages at once. Please wait a minute and try again.
trouble: Sorry, something went wrong on our side and that message may not have been saved. If it gets no answer, please send it again in a moment.
away: Sorry, this chat can't be used right now. Please keep this page open, or come back in a few minutes.

ask_order: What is your order number? You'll find it in your order confirmation.
ask_proof: Which e-mail address did you use for order {order_id}? If you gave none, your phone number or postcode will do.
ask_case_proof: Which e-mail address did you use for the order in request {case_id}? If you gave none, your phone number or postcode will do.
not_found: I couldn't find an order with that number and those details. Please check both, and send the one that was wrong again.
broken_email: That doesn't look like a whole e-mail address. Please send it again, in the form name@example.com.
too_many_guesses: That's too many tries for now. Please try again in an hour, or contact the shop directly.
ask_email: No problem. What e-mail address did you order with? I'll send you a link to pick your order.
link_sent: If we have orders for that address, a link is on its way to it. Open it to pick your order.
no_number: Without the number I can't find the order, but our team can. Shall I leave them a request?
signed_in: You're signed in as {email}.
ask_own_order: Which order is this about?
no_orders: I can't find any orders for that address.
own_order: "{order_id} · {titles} · {day} · {amount}"
ask_amount: How much too much were you charged?
bad_amount: That must be above zero and at most {amount}, which is what is left of your payment.
no_shipping: There is no shipping charge left to give back on order {order_id}.
ask_items: Which item is this about? You can name more than one.
ask_which: Which one do you mean?
ask_bundle: Which of them is this about?
one_at_a_time: Let's take them one at a time. This is about {titles}.
ask_likely_item: Do you mean {title}?
ask_quantity: How many of the {count} × {title} is this about?
ask_reason: What went wrong?
ask_closest_reason: Thank you. Which of these is closest?
ask_remedy: Would you like your money back, or a replacement or an exchange?
ask_variant: What would you like in place of {title}? Pick one, or tell me the size or colour.
variant_for_all: All {count} get what you pick. For different ones, make a request for each.
variant_sold_out: I'm sorry, we have sold out of {titles}.
variant_unknown: I'm sorry, it doesn't come in that size or colour.
variant_even: "{title}"
variant_dearer: "{title} · {amount} more"
variant_cheaper: "{title} · {amount} less"
nothing_in_stock: I'm sorry, we have nothing in stock to send in place of {title}. You can ask for a refund instead.
no_exchange: Our policy doesn't allow an exchange for this, but it does give a refund. {ground}
choice_over: Request {case_id} no longer waits for a choice, so I haven't changed it.
ask_likely_reason: Is “{reason}” the right reason? If not, pick another.
ask_fact: "One question about {titles}: {question}"
ask_fact_again: "Just to be sure, is that a yes? {question}"
ask_yes_again: Just to be sure, shall I send it exactly as shown above?
answer_given: "{question} {answer}"
ask_photo: Please attach a photo of {titles} that shows the problem. If you can't, you can go on without one.
photo: Photo
photo_kept: Thank you. I'll add that to your request.
photo_added: Thank you. I've added that to your request {case_id} for our team to see.
photos_full: A request can hold {limit} photos, so I couldn't add them all.
photos_lost: Not every photo came through. Please attach the missing ones again, at most {limit} at a time.
photo_unreadable: I can't open this as a photo. Please send a JPEG, HEIC, PNG or WebP picture.
photo_too_large: This file is too large. Please send a photo of at most {megabytes} MB.
photo_too_many_pixels: This picture is too large. Please send one of at most {megapixels} megapixels.
photo_too_fast: That's too many photos for now. Please try again later.
nothing_left: Everything on order {order_id} has already been refunded or settled.
item_settled: That item of order {order_id} has already been refunded or settled.
still_wrong: If something is still wrong, such as with a replacement, a person on our team can help.
already_open: That is already part of your request {case_id}.
needs_a_person: I can't take a request for that here. A person on our team can help.
to_change_it: To ask for something else, take this request back and ask again, or talk to a person.
cannot_open: Something on the order has just changed, so I haven't sent the request. Let's check it again.

confirm: "Here is your request for order {order_id}:\n{items}\nReason: {reason}\n\n{outlook}\n\nShall I send it to our team?"
item_shipping: • The shipping charge, {amount}
item_price: • An overcharge of {amount}
confirm_adjustment: "Here is your request for order {order_id}:\n{items}\n\nYou keep the goods, and our team will decide.\n\nShall I send it to our team?"
outlook_replacement: You are asking for a replacement or an exchange, not money. Our team will decide whether that is possible.
outlook_nothing: I can't see a payment left to refund on this order. You can still ask, and a person will look at it.
outlook_unpaid: This order hasn't been paid for, so there is nothing to refund. Our team can cancel it for you.
item: "• {quantity} × {title}"
item_paid: "• {quantity} × {title}, paid {amount}"
outlook_eligible: If our team approves it, you would get back {amount}.
outlook_fee: That is after a fee of {amount}.
outlook_shipping: That includes {amount} for shipping.
outlook_shipping_once: The shipping is refunded only once, and is already in your request {case_id}.
outlook_partly: "It leaves out {title}, which our policy doesn't seem to cover: {ground}"
outlook_return: You would need to send the goods back first.
outlook_return_early: You would need to send the goods back, and we would pay{when}.
outlook_return_too: You would need to send back the goods that you have.
outlook_label: You would get a free return label.
outlook_label_fee: You would get a return label, whose fee of {amount} is already taken off.
in_its_place: "In its place:"
outlook_exchange: If our team approves it, we'll send the new goods{when}.
outlook_even: There is no difference to pay.
outlook_due: "You would pay a difference of {amount} before they are sent. Nothing is charged automatically: our team would get in touch to collect it."
outlook_difference: You would also get the difference of {amount} back.
outlook_bonus: A bonus of {amount} for exchanging is already counted.
outlook_credit: You are asking for store credit, not money.
or_money: Or you can ask for {amount} back as money.
or_credit: Or you can ask for {amount} in store credit, which includes a bonus of {bonus}.
or_goods: You can ask for an exchange instead.
in_stock: "In stock: {titles}."
outlook_cancellation: It hasn't shipped yet, so this would be a cancellation.
outlook_may_have_shipped: This may already have shipped. Our team will check whether it can be cancelled or would be a return, and work out the amount.
outlook_shipped: Some or all of this order has shipped, so this would be a refund request, not a cancellation.
outlook_cancelled: This order has already been cancelled.
outlook_ineligible: "Our policy doesn't seem to cover this. {ground} You can still ask, and a person will decide."
outlook_refused: Our policy doesn't cover this. {ground} If you send it, it may be declined automatically. You can then ask for a person to look at it. If the goods are faulty, change the reason first.
outlook_bundle: "{titles} can only come back together with:\n{items}"
outlook_on_its_way: Your parcel is still on its way, and isn't overdue yet. If it hasn't come by {day}, please come back on that day. You can also ask now, and a person will look at it.
outlook_partly_on_its_way: "{title} is still on its way, so it isn't counted. If it hasn't come by {day}, please come back on that day."
outlook_no_photo: Our policy asks for a photo, so without one a person on our team will decide. You can still add one later.
outlook_unknown: A person on our team will need to work out the amount.
outlook_legal_fault: By law you may be owed a free repair or replacement, or money back if that fails. A person on our team will look at it.
outlook_legal_delivery: You keep your legal rights when a parcel is lost or late. Our team will check with the carrier, and then decide.
outlook_payment_check: Our team will check the payments on this order. You keep the goods.
all_credit: The refund is store credit, not money.
part_credit: "{amount} of the refund is store credit, not money."
with_bonus: That includes a bonus of {amount}.
return_by: They must reach us by {day}.
send_by: Please send them by {day}. It is the day of sending that counts, not the day they reach us.
ask_change: Nothing has been sent. Tell me what to change, such as the item or the reason, or say "never mind".
dropped: No problem, I haven't sent anything.
rest_dropped: No problem, I haven't sent anything more.
submitted: Thank you. Your request is {case_id}. You can close this page; the answer will be here when you come back.
answered: Thank you, I've passed that on to our team.
no_cases: There is no refund request for order {order_id}. Would you like to start one? Just tell me what happened.

order_heading: "Order {order_id}, placed on {day}:"
order_cancelled: Order {order_id} has been cancelled, so nothing will be sent.
parcel_in_part: Part of this was sent ahead. What follows is about the rest.
parcel_unpaid: It hasn't been paid for, so it hasn't been sent.
parcel_unshipped: It hasn't been sent yet.
parcel_on_its_way: It is on its way.
parcel_overdue: It should have reached you by now.
parcel_delivered: It is shown as delivered.
parcel_shipped_on: It was sent on {day}.
parcel_expected_on: It is expected on {day}.
parcel_was_expected_on: It was expected on {day}.
parcel_delivered_on: The day of delivery was {day}.
parcel_come_back: If it hasn't come by {day}, please tell me, and I'll start a claim.
parcel_carrier: "Carrier: {carrier}"
parcel_number: "Tracking number: {number}"
parcel_url: "Follow it: {url}"
where_is_order: I have no tracking details for it, so please check your shipping confirmation.
ask_claim: If it hasn't come, shall I start a claim for a lost parcel?

ask_course: My records show that these goods of order {order_id} haven't shipped yet. Do you want to change the order, or cancel it? If you already have the goods, a person can help.
change_passed_on: I've passed this to our team as urgent, since order {order_id} is still waiting to ship. I haven't changed or cancelled anything, and I can't promise that they can change it in time.
change_beside_a_cancellation: Your request {case_id} to cancel is still open.
change_shipped: Order {order_id} has already shipped, so it may be too late to change.
change_shipped_passed_on: I've asked our team what can still be done.
change_is_an_exchange: Order {order_id} has already shipped, so this would be an exchange.
ask_new_address: Please send me the full new address, and I'll pass it on.
ask_new_code: Please send me the code, and I'll pass it on.
ask_new_item: If you haven't yet, tell me exactly what to add, and I'll pass it on.
ask_new_variant: Please tell me what you want instead, such as the size or colour, and I'll pass it on.
ask_new_other: Please tell me what should change, and I'll pass it on.

ask_giver: Were you given this as a gift, or did you buy it?
gift_intro: You can ask for store credit or an exchange for a gift. Our team decides, and we don't tell the person who gave it to you.
ask_gift_order: What is the order number on the packing slip or gift receipt?
ask_gift_buyer: Then our team will look for it. What is the full name of the person who gave it to you?
ask_gift_item: What exactly is the item? Please give its name, and any size or colour.
ask_gift_item_and_reason: What exactly is the item, and why would you like to return it?
ask_gift_remedy: Would you like store credit, or an exchange?
gift_no_money: For a gift, I can only ask our team for one of these two.
ask_gift_wanted: What would you like in its place?
ask_gift_address: What name and postal address should the new goods go to?
ask_gift_email: What is your own e-mail address? Our answers go there, so please don't give the buyer's.
gift_passed_on: Thank you. I've passed this to our team, who will look for the order and decide. Please keep the gift until you hear from us.
gift_no_goods: I'm sorry, we can't send other goods for this. You can ask for store credit instead.

ask_rating: How did we do?
rate_good: Good
rate_bad: Not good
rated_good: Thank you for telling us.
rated_bad: Thank you for telling us, and I'm sorry. You can talk to a person about it if you like.

offer_refund: a refund of {amount}
offer_replacement: a replacement, instead of a refund
offer_exchange: an exchange, instead of a refund
offer_repair: a repair, instead of a refund
offer_keep: You would not need to send anything back.
offer_closes: The offer is open through {day}.
offer_question: If you decline, our team will look at your request again. Do you accept this offer?
offer_how: Do you accept the offer above?
offer_check: I want to be sure of your answer first.
offer_changed: That doesn't match the offer that is open now, so nothing has changed. Here it is.
offer_which: You have more than one offer. Please answer each with its own button, or name its request.
offer_stays: Meanwhile the offer stays open. You can say "I accept the offer" or "I decline the offer".
offer_taken: Thank you. You have accepted a refund of {amount} for request {case_id}. I'll tell you here what happens next.
no_offer: No offer is waiting for your answer.
answer_by: Please answer by {day}, or the request will be closed.

ask_tracking: When you have sent them, please give me the tracking number in the chat.
return_closes: If we have neither the goods nor a tracking number by {day}, the request will be closed.
label_closes: If the parcel isn't on its way by {day}, the request will be closed.
send_these_back: "Please send the following back:\n{items}"
label_coming: We are getting a prepaid return label for you. Please wait for it before you send the parcel.
label_ready: Print your prepaid return label and stick it on the parcel.
label_slip: Print the return slip and put it in the parcel. It doesn't pay for postage.
label_fee: A fee of {amount} for the return label has been taken off.
open_label: Open the return label
open_slip: Open the return slip
show_qr_code: No printer? Show this QR code at the carrier's counter
printer_qr: You don't need a printer. Show the QR code at the carrier's counter.
printer_slip: You don't need a printer. Write {case_id} on a piece of paper, and put that in the parcel.
printer_label: This label has to be printed, which a copy shop or a library can do. If that is difficult, our team can help.
named_link: "{name}:\n{url}"
when_approval: " right away"
when_first_scan: " once the carrier has scanned your parcel"
when_delivery: " once your parcel has been delivered to us"
when_inspection: " once we have received and checked your return"
difference_due: "There is a difference of {amount} to pay first. Nothing is charged automatically: our team will get in touch to collect it."
difference_back: You also get the difference of {amount} back. I'll tell you here when it has been paid.
sent_no_number: Thank you. What is the tracking number? You'll find it on your postage receipt.
ask_is_tracking: Is {number} the tracking number of your return?
ask_which_tracking: Which of these is the tracking number of your return?
ask_parcel_case: Which request is parcel {number} for?
not_tracking: All right, I haven't noted it. If it is about another order, tell me what happened.
tracking_noted: Thank you. I've noted tracking number {number} for request {case_id}. We pay once the goods have arrived and been checked.
tracking_noted_by_law: Thank you. I've noted tracking number {number} for request {case_id}. We pay once we have proof that you sent the goods, or the goods themselves, whichever comes first. Our team will check this number.
tracking_changed: I've changed the tracking number for request {case_id} to {number}.
tracking_kept: Thank you. I've noted tracking number {number} for request {case_id}.
sent_with_label: Thank you. If you used our label, there is nothing more to do. If you sent it another way, please give me its tracking number.
sent_already: Your return is already on its way to us, so there is nothing more to send.
no_return: None of your requests is waiting for goods to come back, so I haven't noted that number. If you have sent us something, please tell our team.
contract_intro: You can withdraw from your purchase here, without giving a reason. Nothing is sent until you confirm.
ask_which_withdrawal: Do you want to withdraw from the purchase, to get your money back? Or take back your refund request, and get no money?
ask_name: What is your name? It goes on your statement of withdrawal.
ask_receipt: Which e-mail address should the receipt go to?
ask_contract_details: Which purchase is it? Tell me what you bought and when, so that our team can find it.
ask_contract_change: Nothing has been sent. Tell me which goods or order you mean, or another e-mail address for the receipt.
statement_goods: "I withdraw from my contract for these goods of order {order_id}:"
statement_order: "I withdraw from my contract for this order: {order_id}"
statement_name: "Name: {customer}"
receipt_by_mail: "Receipt: by e-mail to {email}, and in this chat"
receipt_here: "Receipt: in this chat, for me to save"
confirm_contract: "Here is your statement:\n\n{statement}\n\nIt counts from the moment that you confirm it."
contract_noted: Your request {case_id} stays open, and I've added your withdrawal to it for our team.
too_many_statements: I haven't sent this, because too many have come from you or your network. Please try again in an hour, or write to the shop directly.
save_receipt: Save the receipt

ask_case: Which request do you mean?
confirm_withdraw: Do you want to take back your refund request {case_id} for order {order_id}? It would be closed, and you would get no money back.
confirm_withdraw_cancellation: Do you want to take back your request {case_id} to cancel order {order_id}? The order would go ahead, and you would get no money back.
confirm_withdraw_exchange: Do you want to take back your request {case_id} for order {order_id}? It would be closed, and you would get neither new goods nor money.
kept: All right, your request stays as it is.
cannot_withdraw: It's too late to take back request {case_id}, because its payment has been started.
nothing_to_withdraw: There is no open request to take back.
nothing_to_contest: None of your requests stands declined. If you want to tell our team something, you can talk to a person.
ask_grounds: I can ask our team to look at request {case_id} again. What should they know?
handed_over: I've passed this conversation to our team. A person will answer here, usually {reply_time}.
answer_follows: A person will answer here.
draft_kept: I have kept the request that you began, with any photos.
handed_over_misunderstood: I'm sorry that I'm not getting this right.
handed_over_no_order: Please add anything that helps us find your order, such as your name and what you bought.
handed_over_contest: They will look at the decision again.
handed_over_source_down: I can't reach our order system just now, so I couldn't check your order. Your request is saved.
mail_follows: If you have left by then, you'll get the answer by e-mail at {email}.
ask_contact: If you'd like the answer by e-mail too, send me your address.
contact_noted: Thank you. We'll write to {email} if you have left.
passed_on: I've added that for our team.
source_down: I can't reach our order system just now, so I couldn't check your order.
too_many_handovers: I haven't passed this to our team, because too many requests have come from your network. Please try again in an hour, or contact the shop directly.
from_staff: "From our team: {text}"
policy_answer: "“{text}”\n— {source}"
policy_unknown: I don't know the answer to that. Would you like to ask a person?

choice_person: Talk to a person
choice_leave_request: Leave a request for staff
choice_try_again: Try again
choice_no_number: I don't have the number
choice_start: Ask for a refund
choice_status: Where is my refund?
choice_order_status: Where is my order?
choice_claim: Report it as lost
choice_cancel: Cancel the order
choice_resume: Go on with my request
choice_other_item: No, another item
choice_withdraw: Yes, take back my request
choice_keep: No, leave it open
choice_take_back: Take back my refund request
choice_contract: Withdraw from contract here
choice_confirm_contract: Confirm withdrawal
choice_unmatched: Withdraw anyway
choice_name: Change my name
choice_no_email: No e-mail, I'll save it here
choice_yes: Yes, send it
choice_change: Change something
choice_money: My money back
choice_goods: A replacement or an exchange
choice_goods_instead: Replace or exchange it instead
choice_money_instead: Refund it instead
choice_credit_instead: Store credit instead
choice_choose_again: Choose something else
choice_never_mind: Never mind
choice_fact_yes: "Yes"
choice_fact_no: "No"
choice_not_sure: I'm not sure
choice_no_photo: I can't add a photo
choice_all: All of it
choice_accept_refund: Accept {amount}
choice_accept_replacement: Accept the replacement
choice_accept_exchange: Accept the exchange
choice_accept_repair: Accept the repair
choice_decline: Decline the offer
choice_is_tracking: Yes, that's the tracking number
choice_not_tracking: No, it's something else
choice_contest: Have a person review it
choice_change_order: Change the order
choice_change_instead: Change the order instead
choice_add_the_rest: Add the rest of the set
choice_gift: I was given it as a gift
choice_bought_it: I bought it myself
choice_gift_credit: Store credit
choice_gift_exchange: An exchange
choice_no_mail: No e-mail, answer me here
choice_rate_good: "My rating: good"
choice_rate_bad: "My rating: not good"

reason_damaged: It arrived damaged
reason_defective: It doesn't work
reason_wrong_item: I got the wrong item
reason_not_as_described: It's not as described
reason_size_fit: It doesn't fit
reason_too_small: Too small
reason_too_big: Too big
reason_not_received: It never arrived
reason_late: It came too late
reason_changed_mind: I changed my mind
reason_duplicate_charge: I was charged twice
reason_other: Something else

status: "Request {case_id} for order {order_id}: {status}"
status_of_cancellation: "Your cancellation {case_id} for order {order_id}: {status}"
status_working: we are looking at it now, and I'll tell you the decision here.
status_needs_policy: it is waiting for our team's decision, which usually comes {reply_time}.
status_needs_review: it is waiting for our team's decision, which usually comes {reply_time}.
status_needs_customer: "our team is waiting for your answer to their question: {text}"
status_needs_return: it is approved. Please send the goods back; we pay once they are with us.
status_needs_return_by_law: it is approved. Please send the goods back; we pay once we have them or proof that you sent them, whichever comes first.
status_paying: it is approved, and the payment is under way. I'll tell you here when it has been paid.
status_needs_payment: it is approved, and our team is arranging the payment. I'll tell you here when it has been paid.
status_refunded: "{amount} has been refunded. It can take a few working days to show."
status_refunded_cancelled: it is confirmed, and {amount} has been refunded. It can take a few working days to show.
status_rejected: it was declined. If you disagree, tell me and a person will look again.
status_declined: it was declined.
status_resolved: it has been settled{how}.
status_withdrawn: it was taken back, and nothing was refunded.
status_on_its_way: it is approved, and we have your tracking number, {number}. Our team hasn't recorded the goods' arrival yet; we pay once they have.
status_on_its_way_by_law: it is approved, and we have your tracking number, {number}. We pay once it shows that you sent the goods, or they reach us, whichever comes first.
status_goods_back: your return has arrived, and our team is looking at it before anything is paid. I'll tell you the result here.
status_offer_accepted: you have accepted our offer, and our team is arranging it. I'll tell you here when that is done.
status_expired_answer: it was closed, because our question got no answer in time. If you still need it, ask for a person, who can reopen it.
status_expired_goods: it was closed with nothing paid, because the goods didn't reach us in time. If you have sent them, ask for a person, who can reopen it.
status_cancelled: it was cancelled as you asked, with nothing to pay or refund.
status_pays: it is approved. We'll pay{when}.
status_credited: we have given you {amount} as store credit.
status_exchange_waits: "it is approved. We'll send you the following{when}:\n{new_items}"
status_exchange_under_way: "it is approved, and we are getting the following ready. I'll tell you here when it has been sent.\n{new_items}"
status_exchange_sent: "your new goods have been released for delivery:\n{new_items}"
status_goods_back_exchange: your return has arrived, and our team is looking at it before anything is sent. I'll tell you the result here.
difference_paid: We have paid back the difference of {amount}.
goods_awaited: We have no record of your return yet.
goods_tracked: We have the tracking number of your return, {number}. Our team hasn't recorded its arrival yet.
goods_in_transit: The carrier scanned your return on {day}, and it is on its way to us.
goods_delivered: The carrier delivered your return on {day}. Our team hasn't checked it yet.
goods_checked_in: We have received and checked your return.

step_order_found: Found your order
step_policy_found: Checked our refund policy
step_policy_missing: Asked our team which terms apply
step_amount_worked_out: Worked out what the policy gives
step_with_staff: Passed it to our team to decide

notice_question: "Our team has a question about your request {case_id}:\n\n{text}"
notice_send_it_back: "Your refund of {amount} for order {order_id} is approved. We'll pay it as soon as these are back with us:\n{items}"
notice_send_it_back_by_law: "Your refund of {amount} for order {order_id} is approved. We'll pay it once we have these back, or proof that you sent them, whichever comes first:\n{items}"
because_empty: A parcel has arrived, but the goods were not in it.
because_short: Less has come back than was approved.
because_worse: The goods have come back in a worse state than expected.
because_late: The goods have come back after the last day.
because_shipped: Your order had already shipped, so it can't be cancelled. We'll treat your request as a return.
because_not_shipped: Your order has not shipped after all, so we'll treat your request as a cancellation.
because_more_back: Another parcel of your return has arrived.
because_corrected: We have corrected our record of your return.
because_some_back: Part of your return is already with us.
because_not_as_accepted: Our team has changed the terms of the offer that you accepted.
ground_on_its_way: The parcel is still on its way. It counts as overdue from {day}.
ground_too_late: The last day to ask for a refund of this item was {day}.
ground_not_refundable: This item can't be returned for a refund.
ground_nothing_paid: Nothing was paid for this order, so there is nothing to refund.
ground_all_refunded: All that was paid for this order has been refunded or is on its way back.
ground_all_used: All that was paid for this order has been refunded, or has paid for goods sent in exchange.
ground_nothing_back: There is nothing to give back.
no_reason: Our team decided this after looking at it. If you would like to know why, or you disagree, ask for a person.
notice_approved: Your refund of {amount} for order {order_id} is approved. I'll tell you here when it has been paid.
notice_back_in_review: Our team needs to look at your request {case_id} again before anything is paid. I'll tell you the result here.
notice_refunded: We have refunded {shares} for order {order_id}. It can take a few working days to show.
notice_refunded_cancelled: Your cancellation for order {order_id} is confirmed. We have refunded {shares}. It can take a few working days to show.
notice_payout_failed: I'm sorry, {amount} of your refund for order {order_id} did not reach you after all. Our team has been told and will put it right.
notice_rejected: I'm sorry, we can't refund your request {case_id} for order {order_id}. {text}
notice_partly_refused: "Your request {case_id} for order {order_id} is approved only in part. I'm sorry, we can't take back:\n{items}\n\n{text}"
decided_automatically: This was decided automatically, by our policy. If you would like a person to look at it, choose or write “{button}” in the chat.
notice_resolved: Your request {case_id} for order {order_id} has been settled{how}. {reference}
notice_withdrawn: Your request {case_id} for order {order_id} has been taken back. It is closed, with nothing refunded.
notice_withdrawal_received: "{shop} has received your withdrawal from the contract, submitted on {day} at {time}. Please keep this receipt.\n\n{statement}"
notice_cancelled: We have cancelled what you asked us to on order {order_id} (request {case_id}). There is nothing to pay for it, and nothing to refund. {reference}
notice_offer: "Our team has an offer for your request {case_id} on order {order_id}: {terms}."
notice_offer_accepted: You have accepted our offer to settle request {case_id}{how}. Our team will arrange it, and I'll tell you here when that is done.
notice_offer_declined: You have declined the offer. Your request {case_id} is back with our team, who usually decide {reply_time}.
notice_offer_expired: Our offer for your request {case_id} has run out. The request itself is still open, and our team will look at it again.
notice_offer_withdrawn: Our team has taken back its earlier offer for your request {case_id}. The request itself is still open.
notice_question_withdrawn: Our team no longer needs an answer to its question about your request {case_id}. I'll tell you the result here.
notice_refund_instead: We won't settle your request {case_id}{how} after all. Our team will look at a refund instead, and I'll tell you the result here.
notice_reminder_answer: "A reminder: our team is waiting for your answer about request {case_id} for order {order_id}. Please answer by {day}, or the request will be closed."
notice_reminder_offer: "A reminder: our offer for your request {case_id} on order {order_id} is open through {day}. To see it again, ask me about the offer."
notice_reminder_goods: "A reminder: we are waiting for the goods of request {case_id} for order {order_id}. If you have sent them, please give me the tracking number in the chat. If we have neither by {day}, the request will be closed."
notice_expired_answer: We have closed your request {case_id} for order {order_id}, because our question got no answer in time. If you still need it, ask for a person, who can reopen it.
notice_expired_goods: We have closed your request {case_id} for order {order_id} with nothing paid, because the goods didn't reach us in time. If you have sent them, ask for a person, who can reopen it.
notice_reopened: Our team has reopened your request {earlier} for order {order_id}. Its new number is {case_id}, and it still counts from the day you first asked.
notice_received: We have your request {case_id} for order {order_id}. Our team will decide, usually {reply_time}.
notice_unconfirmed: I'm sorry, we couldn't match your request {case_id} to an order. Please check your details and ask again.
notice_send_it_back_early: Your refund of {amount} for order {order_id} is approved. We'll pay it{when}.
notice_send_it_back_exchange: "Your request {case_id} for order {order_id} is approved. We'll send you the following{when}:\n{new_items}"
notice_exchange_approved: "We are getting the following ready for you, for request {case_id} on order {order_id}. I'll tell you here when it has been sent.\n{new_items}"
notice_exchange_sent: "Your new goods for order {order_id} (request {case_id}) have been released for delivery:\n{new_items}"
notice_sold_out: "I'm sorry, what you chose for request {case_id} on order {order_id} has sold out:\n{new_items}\n\nYou can choose again, or ask for a refund or store credit. If we don't hear from you by {day}, our team will look at a refund."
notice_choice_received: Thank you. You have asked us to settle request {case_id}{how}. I'll tell you the decision here.
notice_choice_expired: We haven't had a new choice for your request {case_id} on order {order_id}, so our team will look at a refund. I'll tell you the result here.
notice_reminder_choice: "A reminder: what you chose for request {case_id} on order {order_id} has sold out. Please choose again by {day}, or our team will look at a refund."
notice_reminder_label: "A reminder: we are waiting for the goods of request {case_id} for order {order_id}. Please send them with your label by {day}, or the request will be closed."
notice_reminder_given: "A reminder: we are still waiting for the goods of request {case_id} for order {order_id}. Please send them back by {day}."
notice_label_ready: Your prepaid return label for request {case_id} on order {order_id} is ready. Print it and stick it on the parcel.
notice_label_failed: I'm sorry, we couldn't get a prepaid label for your request {case_id}. Our team has been told. If you pay the postage yourself, please keep the receipt.
notice_label_voided: An unused return label for your request {case_id} has been cancelled. Please don't use it.
notice_return_in_transit: The carrier has your return for request {case_id}, and it is on its way to us.
notice_return_delivered: The carrier has delivered your return for request {case_id}. Our team will check it.
notice_return_checked_in: We have received and checked your return for request {case_id}. Thank you.
notice_return_waived: You no longer need to send anything back for request {case_id} on order {order_id}.
notice_difference_returns: You paid {amount} for request {case_id} that is no longer due. Our team will give it back to you separately.
notice_credited: We have given you {amount} as store credit for order {order_id}.
notice_refunded_exchange: "We have paid back the difference in price for order {order_id}: {shares}. It can take a few working days to show."
notice_rejected_exchange: I'm sorry, we can't send new goods for your request {case_id} on order {order_id}. {text}
notice_back_in_review_exchange: Our team needs to look at your request {case_id} again before anything is sent. I'll tell you the result here.
notice_gift_opened: Our team has found the order for your gift, and has opened request {case_id}. I'll tell you the decision here.
notice_sold_out_gift: "I'm sorry, what you chose for request {case_id} has sold out:\n{new_items}\n\nYou can choose again, or ask for store credit. If we don't hear from you by {day}, our team will look at store credit."
notice_reminder_choice_gift: "A reminder: what you chose for request {case_id} has sold out. Please choose again by {day}, or our team will look at store credit."
notice_choice_expired_gift: We haven't had a new choice for your request {case_id}, so our team will look at store credit. I'll tell you the result here.
notice_refund_instead_gift: We won't settle your request {case_id}{how} after all. Our team will look at store credit instead, and I'll tell you the result here.
reference: "Reference: {reference}."
sandbox: (This was the sandbox bank, so no real money moved.)
and: " and "

mail_subject_received: "{shop}: we have your request {case_id}"
mail_subject_withdrawal_received: "{shop}: receipt for your withdrawal from the contract"
mail_subject_question: "{shop}: a question about your request {case_id}"
mail_subject_offer: "{shop}: an offer for your request {case_id}"
mail_subject_send_it_back: "{shop}: please send the goods back for request {case_id}"
mail_subject_reminder: "{shop}: a reminder about your request {case_id}"
mail_subject_label_ready: "{shop}: your return label for request {case_id}"
mail_subject_sold_out: "{shop}: please choose again for request {case_id}"
mail_subject_news: "{shop}: news of your request {case_id}"
mail_subject_staff: "{shop}: a reply from our team"
mail_subject_link: "{shop}: your link to pick an order"
mail_footer: "To answer or to see where things stand, please use our chat instead of replying to this e-mail:\n{url}\n\n{shop}"
mail_gift: To reach your request in a new chat, write its number, {case_id}, and this e-mail address.
mail_link: "Open this link to pick your order:\n{url}\n\nIt works once, for {minutes} minutes. Whoever opens it can see your orders, so don't pass it on. If you didn't ask for it, you can ignore this e-mail.\n\n{shop}"
link_page: Continue as {email} to pick your order.
link_button: Show my orders
link_spent: This link has been used or has run out. You can ask for a new one in the chat.
link_spent_button: Go to the chat
cookie_refused: Your browser is blocking the cookie that this chat needs. Open the chat in a new tab. If you see this there too, allow cookies for this site.
cookie_refused_button: Open the chat in a new tab

mail_subject_answer: "{shop}: your e-mail to us"
mail_open_case: Open your request
mail_choices: "You can reply with:"
mail_reference: "Reference: {reference}"
mail_unconfirmed: This is an automatic answer to an e-mail in your name. If you didn't write to us, you can ignore it.
mail_questions: Please answer these in one reply, each with its number.
mail_ask_items: Which items is this about, and how many of each?
mail_ask_reason: What went wrong, or why would you like to return it?
mail_ask_remedy: Would you like your money back, or a replacement or an exchange? For an exchange, please name the size or colour.
mail_ask_variant: Which size or colour would you like instead?
mail_ask_photo: Please attach a photo that shows the problem, or tell me that you can't.
mail_ask_photo_if: If something is wrong with the goods, please attach a photo that shows it.
mail_ask_gift: Please reply with whatever you haven't told us yet of the order number on the packing slip or the giver's name, the item, and which of the two you would like. For an exchange, add what you want instead and your postal address.
mail_not_found: I can't find that order among those placed with this e-mail address. Please check the number. If you ordered with another address, please write from that one, or use our chat.
mail_confirm: "We have had this e-mail in your name:\n\n“{text}”\n\nAnyone could have sent it, so I haven't acted on it yet. Was it from you?"
mail_disowned: Thank you. I have done nothing about it.
mail_moved_on: I can't be sure which question you are answering, so I haven't changed anything. Here is the one that is open now.
mail_files_left: I can only take up to ten photos from an e-mail. Anything else that you attached stays in our mailbox, for our team.
choice_was_me: Yes, that was me
choice_was_not_me: No, it wasn't me
case_link_spent: This link doesn't work any more. In the chat, your order number and e-mail address lead to your request.

# Where the desk reads e-mail, each of these takes the place of the key without by_mail_ in its mails.
by_mail_mail_footer: "You can reply to this e-mail, also to ask for a person. Or use our chat:\n{url}\n\n{shop}"
by_mail_ask_tracking: When you have sent them, please reply with the tracking number.
by_mail_ask_yes_again: Just to be sure, shall I send it exactly as in my last e-mail?
by_mail_ask_photo: Please reply with a photo of {titles} that shows the problem. If you can't, you can go on without one.
by_mail_photo_kept: Thank you for the photo.
by_mail_handed_over: I've passed your e-mail to our team. A person will write to you, usually {reply_time}.
by_mail_answer_follows: A person will write to you.
by_mail_receipt_by_mail: "Receipt: by e-mail to {email}"
by_mail_decided_automatically: This was decided automatically, by our policy. If you would like a person to look at it, reply “{button}”.
by_mail_notice_reminder_goods: "A reminder: we are waiting for the goods of request {case_id} for order {order_id}. If you have sent them, please reply with the tracking number. If we have neither by {day}, the request will be closed."

share_card: "{amount} to your card"
share_paypal: "{amount} to your PayPal account"
share_bank: "{amount} to your bank account"
share_gift_card: "{amount} to your gift card"
share_store_credit: "{amount} as store credit"
share_cash: "{amount}"
share_other: "{amount}"

how_replacement: " with a replacement"
how_exchange: " with an exchange"
how_repair: " with a repair"
how_cancelled: " by cancelling it"
how_refund: " with a refund"
how_store_credit: " with store credit"
how_other: ""

carried_over: This came with you from the chat where you began. If you didn't write it, say "never mind", and I'll drop it.

# The chat page's own labels. Some are only read out by a screen reader.
page_title: Refunds
page_launcher: Returns and refunds
page_close: Close the chat
page_unread: New reply
page_unavailable: The chat can't be opened right now. Please try again in a moment.
page_close_photo: Close the photo
page_desk: Refund desk
page_write: Write a message
page_send: Send message
page_attach: Attach photos
page_remove_photo: Remove photo
page_cancel_upload: Cancel upload
page_upload_cancelled: "Upload cancelled:"
page_upload_failed: This photo didn't come through. Please check your connection and attach it again.
page_upload_too_much: That is too much to attach. Please choose fewer or smaller photos.
page_reload: Please reload the page and try again.
page_offline: We can't reach the server. We'll keep trying.
page_to_the_end: Go to the newest message
page_notifications: Notifications
page_theme: Change the colours
page_theme_light: Light
page_theme_dark: Dark
page_theme_system: As on my device
page_waiting: Not sent yet. We'll keep trying.
page_not_sent: Not sent.
page_too_late: Not sent, because the connection was down for too long.
page_moved_on: Not sent, because the conversation has moved on. Please read the newest message first.
page_with_photos: "Photos attached:"
page_send_again: Send again
page_discard: Delete

# The return slip, which is printed.
slip_title: Return slip
slip_how: Put this slip in the parcel. It is not postage.
slip_items: Please send back
slip_address: Send to
slip_no_address: Please ask us in the chat where to send the parcel.
slip_print: Print
slip_sample: "SAMPLE: not valid for posting"
slip_sample_note: This label is from a test system. No carrier will take it.
slip_on_hold: We are looking at this request again. Please don't send anything until you hear from us.
slip_over: We no longer expect a parcel for this request, so please don't use this slip. You can ask about it in the chat.
slip_unknown: We can't find this return slip. Please check the link, or ask us in the chat.
