# The returns policy of an imaginary clothing shop. Model-written.
name: Wren & Alder
effective_from: 2025-01-01
timezone: America/New_York
currency: USD
country: US
law: [eu, uk]
transit_days: 4
return_instructions: Pack your items with their tags on, and send them to Wren & Alder Returns, 410 Foundry Road, Columbus, OH 43219.
facts:
  liner_attached: Is the hygiene liner still attached?
rules:
  - id: standard
    text: You can return or exchange an item within 30 days of delivery. We refund you, or send your new size, as soon as the carrier scans your parcel.
    window: {days: 30, from: delivery}
    return_required: true
    pay_on: first_scan
    exchange: {ships: first_scan}
    decide: automatic
  - id: return-label
    text: If you choose a refund, we take $6.00 off it for the prepaid return label.
    label: {fee: 6.00}
  - id: free-label
    text: Return shipping is free for exchanges and store credit.
    when: {remedy: [exchange, store_credit]}
    label: free
  - id: credit-bonus
    text: Choose store credit instead of a refund, and we add a 10% bonus.
    bonus: {percent: 10}
  - id: clearance
    text: Items bought at 50% off or more come back for store credit only, at the price you paid, with a free label and no bonus.
    when: {discount_percent: {at_least: 50}, shipped: true}
    unless: {reason: [damaged, defective, wrong_item, not_received]}
    store_credit: true
    label: free
    bonus: none
  - id: sets
    text: Pieces sold as a set, such as our pajamas, must come back together.
    when: {tag: [set], shipped: true}
    unless: {reason: [damaged, defective, wrong_item, not_received]}
    whole_group: true
  - id: final-sale
    text: Items marked final sale can't be returned or exchanged, unless they are faulty.
    when: {tag: [final-sale], shipped: true}
    unless: {reason: [damaged, defective, wrong_item, not_received]}
    refundable: false
  - id: last-call
    text: Anything bought with the code LASTCALL is final sale, unless it is faulty.
    when: {discount_code: [LASTCALL], shipped: true}
    unless: {reason: [damaged, defective, wrong_item, not_received]}
    refundable: false
  - id: swimwear
    text: We can take swimwear back only with its hygiene liner still attached, unless it is faulty.
    when: {category: [swimwear], facts: {liner_attached: false}, shipped: true}
    unless: {reason: [damaged, defective, wrong_item, not_received]}
    refundable: false
    law_exempt: true
  - id: faults
    text: If an item is damaged, defective or not the one you ordered, send us a photo. The return costs you nothing, and a refund includes your original shipping.
    when: {reason: [damaged, defective, wrong_item]}
    fee: none
    label: free
    refund_shipping: true
    photo_required: true
  - id: eu-returns
    text: Returns from the European Union go to our partner in the Netherlands.
    when:
      region: [AT, BE, BG, CY, CZ, DE, DK, EE, ES, FI, FR, GR, HR, HU, IE, IT, LT, LU, LV, MT, NL, PL, PT, RO, SE, SI, SK]
    return_address: {name: Wren & Alder EU Returns, line1: Weverskade 18, city: Venlo, postcode: 5928 RC, country: NL}
    return_instructions: Pack your items with their tags on, and send them to Wren & Alder EU Returns, Weverskade 18, 5928 RC Venlo, Netherlands. You need no customs form.
  - id: account-review
    text: Our customer care team reviews some requests personally.
    when: {email: [brooke.vandermeer@example.com, t.castellane@example.com, resale.rack@example.com]}
    decide: staff
