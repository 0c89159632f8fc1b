# 这只是一个起点，不构成法律意见。请按店铺公示的退货政策修改。
name: 我的店铺
effective_from: 2000-01-01
timezone: Asia/Shanghai
currency: CNY
country: CN  # 订单未注明国家时使用。
transit_days: 3
law: [cn]
facts:
  intact: 商品是否完好，配件和吊牌是否齐全？
# return_instructions: 请在包裹内附上订单号，寄至……
rules:
  - id: standard
    text: 自签收次日起七日内可无理由退货，寄回运费由买家承担。
    window: {days: 7, from: delivery}
    return_required: true
  - id: our-fault
    text: 商品破损、有质量问题、发错或与描述不符的，十五日内可退货，运费一并退还。此后仍可依法要求更换、修理。
    when: {reason: [damaged, defective, wrong_item, not_as_described]}
    window: {days: 15, from: delivery}
    fee: none
    refund_shipping: true
  - id: lost
    text: 未收到货的，可在发货后三十日内申请退款，运费一并退还。逾期不影响法定权利。
    when: {reason: [not_received]}
    window: {days: 30, from: shipment}
    fee: none
  - id: final-sale
    text: 清仓商品不支持无理由退货，法律另有规定的除外。
    when: {tag: [final-sale, 清仓], reason: [changed_mind, size_fit], shipped: true}
    refundable: false
  - id: made-for-you
    text: 定作商品、鲜活易腐商品和报纸期刊不适用七日无理由退货。
    when:
      tag: [custom-made, perishable, 定制, 定作, 鲜活易腐, 报刊]
      reason: [changed_mind, size_fit, other]
      shipped: true
    refundable: false
    law_exempt: true
  - id: not-intact
    text: 无理由退货的商品应当完好。
    when: {reason: [changed_mind, size_fit], shipped: true, facts: {intact: false}}
    refundable: false
    law_exempt: true
