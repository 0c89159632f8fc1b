name: Juniper & Pine
effective_from: 2020-01-01
timezone: America/New_York
transit_days: 4
return_instructions: >-
  Pack it well, put a note with your order number inside, and send it to Juniper & Pine Returns, 12 Example Street,
  Springfield.
facts:
  opened: Has the box been opened?
# No rule covers workshops, so order F678 shows a case that staff must supply a policy for.
rules:
  - id: standard
    text: Homeware and clothing can be refunded within 30 days of delivery.
    when: {category: [home, clothing]}
    window: {days: 30, from: delivery}
  - id: electronics
    text: Electronics can be sent back within 14 days of delivery, with a 15% restocking fee.
    when: {category: [electronics]}
    window: {days: 14, from: delivery}
    fee: {percent: 15}
    return_required: true
  - id: unopened
    text: There is no restocking fee on headphones whose box is unopened.
    when: {name: [headphones], facts: {opened: false}}
    fee: none
  - id: our-fault
    text: If it arrived damaged, faulty or wrong, or never came, there is no fee and we refund the shipping.
    when: {reason: [damaged, defective, wrong_item, not_received]}
    fee: none
    refund_shipping: true
  - id: final-sale
    text: Final-sale items can't be returned for a change of mind or a poor fit.
    when: {tag: [final-sale], reason: [changed_mind, size_fit], shipped: true}
    refundable: false
