# A starting point, not legal advice. Change it to match the return policy that you publish.
name: My shop
effective_from: 2000-01-01
timezone: Europe/London
currency: GBP
country: GB  # For orders that name no country.
transit_days: 4
law: [uk]
facts:
  sealed: Is the hygiene seal still intact?
# return_instructions: Put a note with your order number inside, and send it to ...
rules:
  - id: standard
    text: You can return an item within 14 days of delivery, without giving a reason.
    window: {days: 14, from: delivery}
    return_required: true
  - id: our-fault
    text: >-
      If it is damaged, faulty or wrong, or never came, tell us within 30 days for a refund with the shipping.
      After that you keep your legal rights, such as a free repair or replacement.
    when: {reason: [damaged, defective, wrong_item, not_as_described, not_received]}
    window: {days: 30, from: delivery}
    fee: none
    refund_shipping: true
  - id: final-sale
    text: Final-sale items can't be returned for a change of mind, except where the law gives that right.
    when: {tag: [final-sale], reason: [changed_mind, size_fit], shipped: true}
    refundable: false
  - id: made-for-you
    text: Custom-made and perishable goods can only be refunded if something is wrong with them.
    when: {tag: [custom-made, personalised, perishable], reason: [changed_mind, size_fit, other], shipped: true}
    refundable: false
    law_exempt: true
  - id: hygiene
    text: Goods sealed for hygiene can't be returned for a change of mind once the seal is broken.
    when: {tag: [hygiene], reason: [changed_mind, size_fit, other], shipped: true, facts: {sealed: false}}
    refundable: false
    law_exempt: true
