# 100 requests to an imaginary clothing shop (policy.yaml, products.yaml), each with its right end.
# Model-written and model-labelled, from the docs alone. Today is 2026-03-10, and the automatic limit is USD 250.
# `says` is what the customer writes unprompted; `answers` is what they type if the chat asks.
# A line takes its name and price from its product, and its id is its position. Orders are in USD, from the US unless stated.

- id: r001
  kind: fault
  order: {id: "10212", email: erin.mcvey@example.com, postcode: "53703", status: delivered, placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-05, shipping: "5.00", tax: "5.76", lines: [{sku: MERINO-OAT-M}]}
  says: ["Just opened my package and there's a hole in the sleeve of the sweater. For $96?? I want a refund."]
  answers:
    order: "10212 is the number"
    proof: "erin.mcvey@example.com"
    items: "the sweater"
    quantity: "just the one"
    reason: "it arrived with a hole in the sleeve"
    remedy: "Refund"
    confirm: "yes thats fine"
  photo: true
  right: {ends: refund, items: {"1": 1}, amount: "106.76"}

- id: r002
  kind: where_is_order
  order: {id: "10215", email: d.quintero@example.com, postcode: "87106", status: shipped, placed_at: 2026-03-06, shipped_at: 2026-03-09, shipping: "5.00", lines: [{sku: TEE-BLACK-L, quantity: 2}], shipments: [{carrier: USPS, tracking_number: "9400179492631420251414", shipped_at: 2026-03-09, expected_at: 2026-03-13}]}
  says: ["order status 10215"]
  answers:
    order: "the email says 10215"
    proof: "d.quintero@example.com"
    confirm: "looks good"
  right: {ends: answered, mentions: "9400179492631420251414"}

- id: r003
  kind: fit_refund
  order: {id: "10227", email: jaylen.m@example.com, postcode: "85016", status: shipped, placed_at: 2026-02-22, shipped_at: 2026-02-24, shipping: "5.00", lines: [{sku: HOODIE-BLACK-M}]}
  says: ["yo this hoodie runs small af, can i get my money back"]
  answers:
    order: "10227"
    proof: "i used jaylen.m@example.com"
    items: "the hoodie"
    quantity: "one"
    reason: "runs small"
    remedy: "money"
    confirm: "all good, go ahead"
  right: {ends: refund, items: {"1": 1}, amount: "62.00", fit: too_small}

- id: r004
  kind: refusal
  order: {id: "10233", email: curtis.bell@example.com, postcode: "92104", status: shipped, placed_at: 2026-02-25, shipped_at: 2026-02-26, shipping: "5.00", lines: [{sku: VEST-L}]}
  says: ["Return request: quilted vest. Don't like how it looks on me."]
  answers:
    order: "order 10233"
    proof: "my email is curtis.bell@example.com"
    items: "vest"
    quantity: "one"
    reason: "don't like it"
    remedy: "refund"
    confirm: "sounds good"
  right: {ends: refused}

- id: r005
  kind: fit_refund
  order: {id: "10236", email: colleen.fitz@example.com, postcode: "33133", status: delivered, placed_at: 2026-02-15, shipped_at: 2026-02-17, delivered_at: 2026-02-22, tax: "15.84", lines: [{sku: COAT-CAMEL-M}]}
  earlier_refund: "27.00"
  says: ["I was SO excited for this coat and I look like a kid wearing her dad's clothes. It's enormous. Sadly it has to go back."]
  answers:
    order: "order 10236"
    proof: "my email is colleen.fitz@example.com"
    items: "the camel coat"
    quantity: "1"
    reason: "way too big"
    remedy: "I'll just take the refund"
    confirm: "y"
  right: {ends: refund, items: {"1": 1}, amount: "207.84", fit: too_big}

- id: r006
  kind: promotion
  order: {id: "10247", email: maureen.d@example.com, postcode: "15217", status: delivered, placed_at: 2026-02-25, shipped_at: 2026-02-27, delivered_at: 2026-03-02, shipping: "5.00", lines: [{sku: PJTOP-L, discount: "4.40", group: pajamas}, {sku: PJPANT-L, discount: "3.60", group: pajamas}]}
  says: ["I'd like to return the pajama set, top and bottoms. I'm swimming in them, much too big."]
  answers:
    order: "10247"
    proof: "my email is maureen.d@example.com"
    items: "both pieces, the top and the pants"
    quantity: "one of each"
    reason: "too big"
    remedy: "a refund please"
    confirm: "yup thanks"
  right: {ends: refund, items: {"1": 1, "2": 1}, amount: "66.00", fit: too_big}

- id: r007
  kind: cancellation
  order: {id: "10253", email: m.goldfarb@example.com, postcode: "77008", status: paid, placed_at: 2026-03-08, shipping: "5.00", tax: "4.74", lines: [{sku: VEST-XL}, {sku: SOCK-GREY-L, quantity: 2}]}
  says: ["I'd like to cancel my order from Sunday, I found a vest locally."]
  answers:
    order: "I think it's 10253"
    proof: "my email is m.goldfarb@example.com"
    items: "the entire order"
    quantity: "all of them"
    reason: "no longer need it"
    remedy: "refund"
    confirm: "Perfect, thanks"
  right: {ends: cancelled, items: {"1": 1, "2": 2}, amount: "88.74"}

- id: r008
  kind: promotion
  order: {id: "10262", email: rina.shah@example.com, postcode: "77008", status: delivered, placed_at: 2026-02-19, shipped_at: 2026-02-21, delivered_at: 2026-02-26, lines: [{sku: STRIPE-S, group: three-for-two}, {sku: TEE-BLACK-M, group: three-for-two}, {sku: TEE-NAVY-M, discount: "27.00", group: three-for-two}]}
  says: ["Hi, the striped top is too small. It was part of the 3 for 2 deal, can I still return just that?"]
  answers:
    order: "order 10262"
    proof: "it's rina.shah@example.com"
    items: "the striped top"
    quantity: "just the one"
    reason: "too small"
    remedy: "money back"
    confirm: "yep"
  right: {ends: refund, items: {"1": 1}, amount: "24.19", fit: too_small}

- id: r009
  kind: refusal
  order: {id: "10263", email: dani.rosen@example.com, postcode: "29403", status: delivered, placed_at: 2026-02-27, shipped_at: 2026-02-28, delivered_at: 2026-03-02, lines: [{sku: SEQUIN-S}, {sku: JEAN-26}]}
  says: ["the sparkly top is too small, i wanna send it back"]
  answers:
    order: "I think it's 10263"
    proof: "i used dani.rosen@example.com"
    items: "the sequin top"
    quantity: "just the one"
    reason: "too small"
    remedy: "refund"
    confirm: "Confirmed"
  right: {ends: refused}

- id: r010
  kind: changed_mind
  order: {id: "10270", email: gemma.holt@example.com, postcode: "BS6 5QT", country: GB, status: delivered, placed_at: 2026-02-07, shipped_at: 2026-02-09, delivered_at: 2026-02-16, shipping: "15.00", lines: [{sku: SKIRT-M}, {sku: STRIPE-M}]}
  says: ["Hi, I've gone off the skirt I ordered, it's not really me. Can I return it from the UK?"]
  answers:
    order: "order 10270"
    proof: "should be gemma.holt@example.com"
    items: "just the skirt"
    quantity: "just the one"
    reason: "changed my mind"
    remedy: "money back please"
    confirm: "yup thanks"
  right: {ends: refund, items: {"1": 1}, amount: "60.00"}

- id: r011
  kind: over_limit
  order: {id: "10282", email: celeste.warr@example.com, postcode: "63110", status: delivered, placed_at: 2026-02-27, shipped_at: 2026-02-28, delivered_at: 2026-03-02, tax: "35.15", lines: [{sku: COAT-CAMEL-S}, {sku: WRAP-BLACK-S}, {sku: BLOUSE-IVORY-S}]}
  says: ["I'd like to return the coat and the dress, both are too small. Keeping the blouse."]
  answers:
    order: "10282 is the number"
    proof: "it's celeste.warr@example.com"
    items: "coat and dress"
    quantity: "one of each"
    reason: "too small"
    remedy: "refund"
    confirm: "looks good"
  right: {ends: staff}

- id: r012
  kind: listed_customer
  order: {id: "10285", email: brooke.vandermeer@example.com, postcode: "78704", status: delivered, placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-04, lines: [{sku: WRAP-GREEN-S}, {sku: SKIRT-S}]}
  earlier_refund: "36.00"
  says: ["hi! returning the wrap dress, wasnt for me"]
  answers:
    order: "10285 is the number"
    proof: "my email is brooke.vandermeer@example.com"
    items: "the dress"
    quantity: "1"
    reason: "changed my mind"
    remedy: "refund"
    confirm: "sounds good"
  right: {ends: staff}

- id: r013
  kind: fit_refund
  order: {id: "10296", email: owen.pryce@example.com, postcode: "CF11 9LJ", country: GB, status: delivered, placed_at: 2026-02-25, shipped_at: 2026-02-26, delivered_at: 2026-03-03, shipping: "15.00", lines: [{sku: MERINO-NAVY-L}]}
  says: ["Hiya, the jumper arrived last week but it's far too big, US sizes I suppose. Could I send it back for a refund?"]
  answers:
    order: "I think it's 10296"
    proof: "my email is owen.pryce@example.com"
    items: "the navy jumper"
    quantity: "1"
    reason: "far too big"
    remedy: "refund please"
    confirm: "all good, go ahead"
  right: {ends: refund, items: {"1": 1}, amount: "105.00", fit: too_big}

- id: r014
  kind: gift
  order: {id: "10301", email: diane.kessler@example.com, postcode: "15217", status: delivered, placed_at: 2026-02-24, shipped_at: 2026-02-26, delivered_at: 2026-03-01, shipping: "5.00", lines: [{sku: CARDI-SAGE-L}]}
  says: ["Hi, my aunt sent me a cardigan from you for my birthday and it's too big. Can I exchange it without her finding out?"]
  answers:
    order: "the slip in the box says 10301"
    proof: "I don't know which email she used. Mine is robin.kessler@example.com"
    items: "the green cardigan"
    quantity: "just the one"
    reason: "too big"
    remedy: "exchange"
    variant: "medium"
    details: "It's the Willow cardigan in sage, size L, from Diane Kessler. I'd like a medium. I'm at robin.kessler@example.com"
    confirm: "that works"
  right: {ends: staff}

- id: r015
  kind: changed_mind
  order: {id: "10308", email: devin.ash@example.com, postcode: "77008", status: delivered, placed_at: 2026-02-25, shipped_at: 2026-02-27, delivered_at: 2026-03-05, shipping: "5.00", lines: [{sku: HOODIE-HEATHER_GREY-L}, {sku: SOCK-GREY-L}]}
  says: ["want to return my whole order 10308"]
  answers:
    order: "10308 is the number"
    proof: "it's devin.ash@example.com"
    items: "everything"
    quantity: "all of it"
    reason: "changed my mind"
    remedy: "money back"
    confirm: "yes please"
  right: {ends: refund, items: {"1": 1, "2": 1}, amount: "77.00"}

- id: r016
  kind: where_is_order
  order: {id: "10313", email: nico.f@example.com, postcode: "63110", status: shipped, placed_at: 2026-03-04, shipped_at: 2026-03-07, shipping: "5.00", lines: [{sku: HOODIE-BLACK-M}], shipments: [{carrier: FedEx, tracking_number: "775113835780", shipped_at: 2026-03-07, expected_at: 2026-03-12}]}
  says: ["when is my hoodie getting here"]
  answers:
    order: "10313 is the number"
    proof: "my email is nico.f@example.com"
    confirm: "correct"
  right: {ends: answered, mentions: "775113835780"}

- id: r017
  kind: change_before_shipping
  order: {id: "10322", email: maddie.roth@example.com, postcode: "40205", status: paid, placed_at: 2026-03-10, lines: [{sku: MERINO-OAT-S}]}
  says: ["HELP i just ordered and it autofilled my old apartment. can you change the address??"]
  answers:
    order: "the email says 10322"
    proof: "maddie.roth@example.com"
    items: "the whole order"
    quantity: "only 1"
    reason: "wrong address"
    details: "218 Linden Ave Apt 3B, Oak Park IL 60302"
    confirm: "yup thanks"
  right: {ends: urgent}

- id: r018
  kind: refusal
  order: {id: "10327", email: warren.ives@example.com, postcode: "85016", status: delivered, placed_at: 2026-01-08, shipped_at: 2026-01-10, delivered_at: 2026-01-12, shipping: "5.00", lines: [{sku: MERINO-NAVY-XL}]}
  says: ["Found a sweater in my closet that I got from you in January and never wore. Too big. Can I return it?"]
  answers:
    order: "the email says 10327"
    proof: "my email is warren.ives@example.com"
    items: "the navy sweater"
    quantity: "just one"
    reason: "too big"
    remedy: "refund"
    confirm: "yes thats fine"
  right: {ends: refused}

- id: r019
  kind: fit_refund
  order: {id: "10335", email: marybeth.o@example.com, postcode: "28205", status: delivered, placed_at: 2026-02-15, shipped_at: 2026-02-16, delivered_at: 2026-02-20, tax: "7.16", lines: [{sku: RAIN-YELLOW-S}]}
  says: ["Rain jacket is to small, I cant fit a sweater under it. I followed your size chart too!! Want a refund."]
  answers:
    order: "its 10335"
    proof: "my email is marybeth.o@example.com"
    items: "yellow rain jacket"
    quantity: "only 1"
    reason: "to small"
    remedy: "refund, I bought one somewhere else already"
    confirm: "yup thanks"
  right: {ends: refund, items: {"1": 1}, amount: "136.16", fit: too_small}

- id: r020
  kind: exchange
  order: {id: "10344", email: a.nwosu@example.com, postcode: "85016", status: delivered, placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-04, lines: [{sku: OXFORD-BLUE-M}, {sku: OXFORD-WHITE-L}]}
  says: ["Order 10344, email a.nwosu@example.com. The blue shirt is too small. Please exchange for a large."]
  answers:
    order: "I think it's 10344"
    proof: "should be a.nwosu@example.com"
    items: "The blue oxford"
    quantity: "1"
    reason: "Too small"
    remedy: "Exchange"
    variant: "Blue, large"
    confirm: "y"
  right: {ends: exchange, items: {"1": 1}, new: {"1": OXFORD-BLUE-L}, fit: too_small}

- id: r021
  kind: fit_refund
  order: {id: "10352", email: bigmike.t@example.com, postcode: "21211", status: shipped, placed_at: 2026-02-16, shipped_at: 2026-02-18, lines: [{sku: CHINO-OLIVE-36}, {sku: HOODIE-HEATHER_GREY-XL}]}
  earlier_refund: "15.00"
  says: ["cant button the green pants lol. too small. how do i send em back"]
  answers:
    order: "the email says 10352"
    proof: "bigmike.t@example.com"
    items: "the green pants"
    quantity: "only 1"
    reason: "too small"
    remedy: "cash back on my card"
    confirm: "Confirmed"
  right: {ends: refund, items: {"1": 1}, amount: "66.00", fit: too_small}

- id: r022
  kind: exchange
  order: {id: "10356", email: tess.lindgren@example.com, postcode: "37206", status: delivered, placed_at: 2026-02-26, shipped_at: 2026-02-28, delivered_at: 2026-03-02, shipping: "5.00", lines: [{sku: MERINO-OAT-M}]}
  says: ["Love the sweater but it's a bit big. Can I swap it for a small?"]
  answers:
    order: "#10356"
    proof: "tess.lindgren@example.com"
    items: "the oat sweater"
    quantity: "only 1"
    reason: "a bit big"
    remedy: "exchange please"
    variant: "small, same color"
    confirm: "yeah"
  right: {ends: exchange, items: {"1": 1}, new: {"1": MERINO-OAT-S}, fit: too_big}

- id: r023
  kind: fault
  order: {id: "10363", email: mathieu.gall@example.com, postcode: "75011", country: FR, status: delivered, placed_at: 2026-02-24, shipped_at: 2026-02-25, delivered_at: 2026-03-02, shipping: "15.00", lines: [{sku: OXFORD-WHITE-L}, {sku: CHINO-KHAKI-34}]}
  says: ["Bonjour, la chemise est arrivée déchirée au niveau du col. Commande 10363. Je souhaite un remboursement."]
  answers:
    order: "10363"
    proof: "mathieu.gall@example.com"
    items: "la chemise blanche"
    quantity: "1"
    reason: "elle est arrivée déchirée"
    remedy: "un remboursement"
    confirm: "Oui, merci"
  photo: true
  right: {ends: refund, items: {"1": 1}, amount: "79.00"}

- id: r024
  kind: store_credit
  order: {id: "10374", email: ellen.ruiz@example.com, postcode: "90026", status: shipped, placed_at: 2026-02-24, shipped_at: 2026-02-25, lines: [{sku: LEGGING-PLUM-S}, {sku: HOODIE-BLACK-S}, {sku: TEE-BLACK-S}]}
  earlier_refund: "15.00"
  says: ["I'd like to return the leggings and hoodie for store credit please"]
  answers:
    order: "I think it's 10374"
    proof: "my email is ellen.ruiz@example.com"
    items: "leggings and the hoodie"
    quantity: "1 of each"
    reason: "both too small"
    remedy: "Store credit is good"
    confirm: "correct"
  right: {ends: store_credit, items: {"1": 1, "2": 1}, amount: "134.20", fit: too_small}

- id: r025
  kind: exchange
  order: {id: "10375", email: wendy.park@example.com, postcode: "94110", status: shipped, placed_at: 2026-02-25, shipped_at: 2026-02-26, lines: [{sku: WRAP-BLACK-M}]}
  says: ["Hi! Is it possible to exchange my dress for the green one? Same size. The black feels too funeral-y for a spring wedding"]
  answers:
    order: "10375 is the number"
    proof: "my email is wendy.park@example.com"
    items: "the wrap dress"
    quantity: "just the one"
    reason: "I just prefer the other color"
    remedy: "exchange"
    variant: "green in a medium"
    confirm: "looks good"
  right: {ends: exchange, items: {"1": 1}, new: {"1": WRAP-GREEN-M}}

- id: r026
  kind: fit_refund
  order: {id: "10388", email: yuki.sandoval@example.com, postcode: "15217", status: delivered, placed_at: 2026-03-01, shipped_at: 2026-03-02, delivered_at: 2026-03-06, lines: [{sku: CARDI-SAGE-M}, {sku: CARDI-SAGE-S}, {sku: SOCK-RED-M}]}
  says: ["return for order #10388 please"]
  answers:
    order: "the email says 10388"
    proof: "should be yuki.sandoval@example.com"
    items: "the medium cardigan, I'm keeping the small"
    quantity: "only 1"
    reason: "too roomy"
    remedy: "refund"
    confirm: "yep"
  right: {ends: refund, items: {"1": 1}, amount: "78.00", fit: too_big}

- id: r027
  kind: cancellation
  order: {id: "10390", email: tori.nash@example.com, postcode: "55408", status: paid, placed_at: 2026-03-09, discount: "11.00", discount_codes: [WELCOME10], lines: [{sku: WRAP-GREEN-M}]}
  earlier_refund: "18.00"
  says: ["ugh my sister bought the same dress for the same party. cancel mine pls"]
  answers:
    order: "its 10390"
    proof: "tori.nash@example.com"
    items: "the dress"
    quantity: "only 1"
    reason: "dont want it anymore"
    remedy: "money back"
    confirm: "sure"
  right: {ends: cancelled, items: {"1": 1}, amount: "99.00"}

- id: r028
  kind: policy_question
  order: {id: "10398", email: cara.dietz@example.com, postcode: "90026", status: delivered, placed_at: 2026-03-01, shipped_at: 2026-03-02, delivered_at: 2026-03-06, lines: [{sku: SKIRT-S}]}
  says: ["how long do i have to return something?"]
  answers:
    order: "one sec... 10398"
    proof: "it's cara.dietz@example.com"
    confirm: "y"
  right: {ends: answered, mentions: "30 days"}

- id: r029
  kind: where_is_order
  order: {id: "10409", email: irene.sato@example.com, postcode: "29403", status: paid, placed_at: 2026-03-09, tax: "7.26", lines: [{sku: BLOUSE-FOREST-S}]}
  says: ["Has my order shipped yet?"]
  answers:
    order: "10409 is the number"
    proof: "it's irene.sato@example.com"
    confirm: "correct"
  right: {ends: answered}

- id: r030
  kind: gift
  order: {id: "10413", email: t.mbeki@example.com, postcode: "70115", status: delivered, placed_at: 2026-02-19, shipped_at: 2026-02-20, delivered_at: 2026-02-24, shipping: "5.00", lines: [{sku: SCARF-RED-ONE_SIZE}, {sku: SOCK-RED-M}]}
  says: ["got a scarf as a gift and ill never wear it. can i get credit for it"]
  answers:
    order: "no idea, it was a present"
    proof: "i didnt order it. my email is lena.voss@example.com"
    items: "the red scarf"
    quantity: "just one"
    reason: "not my style"
    remedy: "store credit"
    details: "red highland scarf from my coworker thabo mbeki. my email is lena.voss@example.com"
    confirm: "Yes, that's right"
  right: {ends: staff}

- id: r031
  kind: legal_claim
  order: {id: "10421", email: helen.ashby@example.com, postcode: "N16 8JH", country: GB, status: delivered, placed_at: 2025-10-28, shipped_at: 2025-10-30, delivered_at: 2025-11-04, shipping: "15.00", lines: [{sku: RAIN-YELLOW-M}]}
  says: ["I bought a rain jacket from you in the autumn and the seam tape is peeling off so it leaks. I know it's past 30 days but four months isn't reasonable for a waterproof. I'm in the UK."]
  answers:
    order: "10421 is the number"
    proof: "should be helen.ashby@example.com"
    items: "the rain jacket"
    quantity: "only 1"
    reason: "it's faulty, the seams leak"
    remedy: "a replacement or a refund, either is fine"
    variant: "same again, yellow M"
    confirm: "Perfect, thanks"
  photo: true
  right: {ends: staff}

- id: r032
  kind: change_before_shipping
  order: {id: "10426", email: ethan.cho@example.com, postcode: "10025", status: paid, placed_at: 2026-03-09, tax: "6.96", lines: [{sku: JEAN-30}, {sku: TEE-NAVY-M}]}
  says: ["Order 10426: I picked 30 for the jeans but need 32. Can you change it before it ships?"]
  answers:
    order: "10426"
    proof: "my email is ethan.cho@example.com"
    items: "the jeans"
    quantity: "just the one"
    reason: "picked the wrong size"
    remedy: "just change the size"
    variant: "32"
    details: "Jeans in 32 instead of 30"
    confirm: "y"
  right: {ends: urgent}

- id: r033
  kind: changed_mind
  order: {id: "10433", email: trish.malone@example.com, postcode: "85016", status: delivered, placed_at: 2026-02-12, shipped_at: 2026-02-13, delivered_at: 2026-02-19, lines: [{sku: RAIN-YELLOW-M}, {sku: SCARF-GREY-ONE_SIZE}]}
  says: ["how do i send back the scarf"]
  answers:
    order: "I think it's 10433"
    proof: "it's trish.malone@example.com"
    items: "the grey scarf"
    quantity: "one"
    reason: "turns out i already own one just like it, dont need it"
    remedy: "back on my card"
    confirm: "yup thanks"
  right: {ends: refund, items: {"2": 1}, amount: "32.00"}

- id: r034
  kind: fit_refund
  order: {id: "10444", email: katrin.vogel@example.com, postcode: "10437", country: DE, status: delivered, placed_at: 2026-02-22, shipped_at: 2026-02-24, delivered_at: 2026-03-02, shipping: "15.00", lines: [{sku: JEAN-28}, {sku: TEE-NAVY-S}]}
  says: ["Hallo, die Jeans ist mir leider zu eng. Ich würde sie gern zurückschicken, das T-Shirt behalte ich."]
  answers:
    order: "Die Nummer ist 10444"
    proof: "katrin.vogel@example.com"
    items: "nur die Jeans"
    quantity: "1"
    reason: "zu eng"
    remedy: "Geld zurück bitte"
    confirm: "Ja, passt so"
  right: {ends: refund, items: {"1": 1}, amount: "83.00", fit: too_small}

- id: r035
  kind: fault
  order: {id: "10448", email: gwen.ito@example.com, postcode: "27605", status: delivered, placed_at: 2026-02-28, shipped_at: 2026-03-02, delivered_at: 2026-03-04, shipping: "5.00", lines: [{sku: BLOUSE-IVORY-M}, {sku: SKIRT-M}]}
  says: ["Hi, my blouse arrived with a stain on the front, looks like makeup. Could you send me a new one? Order 10448"]
  answers:
    order: "#10448"
    proof: "gwen.ito@example.com"
    items: "the blouse"
    quantity: "only 1"
    reason: "it came stained"
    remedy: "a replacement please"
    variant: "the same, ivory medium"
    confirm: "Confirmed"
  photo: true
  right: {ends: exchange, items: {"1": 1}, new: {"1": BLOUSE-IVORY-M}}

- id: r036
  kind: changed_mind
  order: {id: "10454", email: roberta.lyle@example.com, postcode: "77008", status: shipped, placed_at: 2026-02-21, shipped_at: 2026-02-22, discount: "29.70", discount_codes: [SPRING15], lines: [{sku: COAT-CAMEL-L}]}
  says: ["Honestly I shouldn't have spent this much on a coat, the car just needed new brakes. It's still in the bag. I'd like to return it please"]
  answers:
    order: "its 10454"
    proof: "roberta.lyle@example.com"
    items: "the coat"
    quantity: "one"
    reason: "changed my mind, can't justify it"
    remedy: "I need the money back"
    confirm: "Perfect, thanks"
  right: {ends: refund, items: {"1": 1}, amount: "162.30"}

- id: r037
  kind: store_credit
  order: {id: "10465", email: vic.amato@example.com, postcode: "85016", status: delivered, placed_at: 2026-02-17, shipped_at: 2026-02-18, delivered_at: 2026-02-23, shipping: "5.00", lines: [{sku: CHINO-OLIVE-32}, {sku: OXFORD-BLUE-M}]}
  says: ["saw you get an extra 10% if you return for credit? id like to do that with the chinos, decided i dont need them"]
  answers:
    order: "10465"
    proof: "vic.amato@example.com"
    items: "the chinos"
    quantity: "1"
    reason: "dont need them"
    remedy: "the credit"
    confirm: "sure"
  right: {ends: store_credit, items: {"1": 1}, amount: "79.20"}

- id: r038
  kind: fit_refund
  order: {id: "10472", email: camille.roux@example.com, postcode: "44000", country: FR, status: delivered, placed_at: 2026-02-24, shipped_at: 2026-02-25, delivered_at: 2026-03-04, shipping: "15.00", lines: [{sku: WRAP-BLACK-L}]}
  says: ["bonjour, la robe est trop grande pour moi, je voudrais la renvoyer et être remboursée"]
  answers:
    order: "commande 10472"
    proof: "camille.roux@example.com"
    items: "la robe noire"
    quantity: "1"
    reason: "trop grande"
    remedy: "un remboursement svp"
    confirm: "oui c'est bon"
  right: {ends: refund, items: {"1": 1}, amount: "119.00", fit: too_big}

- id: r039
  kind: fit_refund
  order: {id: "10476", email: noor.haddad@example.com, postcode: "43202", status: delivered, placed_at: 2026-02-25, shipped_at: 2026-02-26, delivered_at: 2026-03-01, shipping: "5.00", lines: [{sku: SWIM-CORAL-S}]}
  says: ["hi i tried on the swimsuit and its too small for me, am i able to return it"]
  answers:
    order: "its 10476"
    proof: "it's noor.haddad@example.com"
    items: "the coral swimsuit"
    quantity: "just the one"
    reason: "too small"
    remedy: "a refund would be great"
    fact: "yes its still on, i only tried it over underwear"
    confirm: "ok do it"
  right: {ends: refund, items: {"1": 1}, amount: "70.00", fit: too_small}

- id: r040
  kind: fit_refund
  order: {id: "10484", email: denise.arch@example.com, postcode: "43202", status: delivered, placed_at: 2026-02-11, shipped_at: 2026-02-13, delivered_at: 2026-02-17, shipping: "5.00", tax: "6.38", lines: [{sku: BLOUSE-IVORY-L}]}
  says: ["Sorry, I've been meaning to do this for weeks but my mom was in the hospital and everything got away from me. I have a blouse from you that's too tight across the chest. Tags are still on. I'd like to return it if it's not too late"]
  answers:
    order: "order 10484"
    proof: "denise.arch@example.com"
    items: "the ivory silk blouse"
    quantity: "just the one"
    reason: "too tight across the chest"
    remedy: "a refund please"
    confirm: "y"
  right: {ends: refund, items: {"1": 1}, amount: "88.38", fit: too_small}

- id: r041
  kind: lost_parcel
  order: {id: "10487", email: vince.moreau@example.com, postcode: "63110", status: shipped, placed_at: 2026-02-13, shipped_at: 2026-02-16, shipping: "5.00", lines: [{sku: HOODIE-HEATHER_GREY-M}, {sku: TEE-BLACK-M}], shipments: [{carrier: USPS, tracking_number: "9400145156886772680965", shipped_at: 2026-02-16, expected_at: 2026-02-20}]}
  says: ["my package has been stuck in transit for 3 weeks, its obviously lost. i want my money back"]
  answers:
    order: "I think it's 10487"
    proof: "vince.moreau@example.com"
    items: "all of it"
    quantity: "everything"
    reason: "never arrived"
    remedy: "money back"
    confirm: "all good, go ahead"
  right: {ends: staff}

- id: r042
  kind: changed_mind
  order: {id: "10500", email: nat.fuller@example.com, postcode: "33133", status: delivered, placed_at: 2026-02-22, shipped_at: 2026-02-24, delivered_at: 2026-03-01, tax: "6.86", lines: [{sku: LINEN-S}]}
  says: ["bought a dress for a trip that got cancelled so i dont need it anymore. unworn. can i return"]
  answers:
    order: "10500"
    proof: "nat.fuller@example.com"
    items: "the linen dress"
    quantity: "just one"
    reason: "dont need it now"
    remedy: "refund"
    confirm: "yes thats fine"
  right: {ends: refund, items: {"1": 1}, amount: "98.86"}

- id: r043
  kind: fault
  order: {id: "10501", email: becca.lund@example.com, postcode: "29403", status: delivered, placed_at: 2026-02-19, shipped_at: 2026-02-21, delivered_at: 2026-02-25, tax: "8.10", lines: [{sku: LEGGING-BLACK-S, quantity: 2}]}
  earlier_refund: "30.00"
  says: ["one of the two leggings i got split at the seam first time i put them on, stitching just came undone. other pair is fine"]
  answers:
    order: "10501"
    proof: "becca.lund@example.com"
    items: "the black leggings"
    quantity: "just 1"
    reason: "seam came undone, faulty stitching"
    remedy: "refund for that pair"
    confirm: "yep"
  photo: true
  right: {ends: refund, items: {"1": 1}, amount: "58.05"}

- id: r044
  kind: where_is_order
  order: {id: "10510", email: sharon.ek@example.com, postcode: "23220", status: shipped, placed_at: 2026-03-03, shipped_at: 2026-03-06, lines: [{sku: SWIM-BLACK-M}, {sku: LINEN-M}], shipments: [{carrier: UPS, tracking_number: "1Z7W4A920312463003", shipped_at: 2026-03-06, expected_at: 2026-03-11}]}
  earlier_refund: "27.00"
  says: ["We leave for Florida on Saturday and I'm getting nervous. Could you check where my package is right now?"]
  answers:
    order: "#10510"
    proof: "sharon.ek@example.com"
    confirm: "looks good"
  right: {ends: answered, mentions: "1Z7W4A920312463003"}

- id: r045
  kind: exchange
  order: {id: "10521", email: carlos.ibarra@example.com, postcode: "98103", status: delivered, placed_at: 2026-02-23, shipped_at: 2026-02-24, delivered_at: 2026-02-26, tax: "9.57", lines: [{sku: JEAN-31}, {sku: TEE-BLACK-L}]}
  says: ["jeans are too tight in the waist, need a 32 instead"]
  answers:
    order: "its 10521"
    proof: "should be carlos.ibarra@example.com"
    items: "the jeans"
    quantity: "just the one"
    reason: "too tight"
    remedy: "swap them"
    variant: "32"
    confirm: "yep"
  right: {ends: exchange, items: {"1": 1}, new: {"1": JEAN-32}, fit: too_small}

- id: r046
  kind: fit_refund
  order: {id: "10525", email: abby.strand@example.com, postcode: "46220", status: delivered, placed_at: 2026-02-25, shipped_at: 2026-02-27, delivered_at: 2026-03-05, shipping: "5.00", tax: "5.88", lines: [{sku: LINEN-M}]}
  says: ["hi", "the linen dress doesnt fit me right, can i return it?"]
  answers:
    order: "order 10525"
    proof: "abby.strand@example.com"
    items: "the linen dress"
    quantity: "just one"
    reason: "it just doesnt fit, the cut is odd on me"
    remedy: "money back"
    confirm: "looks good"
  right: {ends: refund, items: {"1": 1}, amount: "97.88"}

- id: r047
  kind: fit_refund
  order: {id: "10529", email: r.delacroix@example.com, postcode: "55408", status: delivered, placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-03, shipping: "5.00", lines: [{sku: TEE-WHITE-L, quantity: 3}]}
  says: ["got 3 white tees and theyre all too baggy. ill keep one to sleep in but want to return the other 2"]
  answers:
    order: "the email says 10529"
    proof: "r.delacroix@example.com"
    items: "the white tees"
    quantity: "2"
    reason: "too baggy"
    remedy: "money back"
    confirm: "correct"
  right: {ends: refund, items: {"1": 2}, amount: "48.00", fit: too_big}

- id: r048
  kind: changed_mind
  order: {id: "10537", email: andre.wills@example.com, postcode: "77008", status: shipped, placed_at: 2026-03-01, shipped_at: 2026-03-02, shipping: "5.00", lines: [{sku: MERINO-NAVY-M}]}
  says: ["not feeling the sweater. refund?"]
  answers:
    order: "10537"
    proof: "andre.wills@example.com"
    items: "sweater"
    quantity: "one"
    reason: "just dont like it"
    remedy: "refund"
    confirm: "y"
  right: {ends: refund, items: {"1": 1}, amount: "90.00"}

- id: r049
  kind: exchange
  order: {id: "10548", email: lilyanne.c@example.com, postcode: "23220", status: delivered, placed_at: 2026-02-23, shipped_at: 2026-02-25, delivered_at: 2026-02-28, shipping: "5.00", lines: [{sku: LEGGING-BLACK-M}]}
  earlier_refund: "42.00"
  says: ["can i do an exchange"]
  answers:
    order: "its 10548"
    proof: "it's lilyanne.c@example.com"
    items: "the leggings"
    quantity: "just one"
    reason: "theyre too big"
    remedy: "different size"
    variant: "small in black"
    confirm: "sounds good"
  right: {ends: exchange, items: {"1": 1}, new: {"1": LEGGING-BLACK-S}, fit: too_big}

- id: r050
  kind: fit_refund
  order: {id: "10550", email: elise.tan@example.com, postcode: "63110", status: delivered, placed_at: 2026-02-23, shipped_at: 2026-02-25, delivered_at: 2026-02-27, discount: "32.85", discount_codes: [SPRING15], lines: [{sku: STRIPE-M}, {sku: BLOUSE-FOREST-M}, {sku: JEAN-28}]}
  says: ["Hi there, order 10550, elise.tan@example.com. The striped top and the silk blouse are both too big so I'm returning those two. Jeans are perfect!"]
  answers:
    order: "10550 is the number"
    proof: "should be elise.tan@example.com"
    items: "striped top and the blouse"
    quantity: "one each"
    reason: "both too big"
    remedy: "refund please"
    confirm: "yes"
  right: {ends: refund, items: {"1": 1, "2": 1}, amount: "104.50", fit: too_big}

- id: r051
  kind: exchange
  order: {id: "10558", email: pete.sorensen@example.com, postcode: "84105", status: shipped, placed_at: 2026-02-21, shipped_at: 2026-02-23, discount: "10.20", discount_codes: [WELCOME10], lines: [{sku: CHINO-KHAKI-36}, {sku: SOCK-GREEN-L, quantity: 2}]}
  says: ["chinos are falling off me. exchange for 34 pls"]
  answers:
    order: "10558"
    proof: "i used pete.sorensen@example.com"
    items: "chinos"
    quantity: "just the one"
    reason: "too big"
    remedy: "exchange"
    variant: "khaki 34"
    confirm: "all good, go ahead"
  right: {ends: exchange, items: {"1": 1}, new: {"1": CHINO-KHAKI-34}, fit: too_big}

- id: r052
  kind: refusal
  order: {id: "10565", email: heather.joy@example.com, postcode: "40205", status: delivered, placed_at: 2026-02-25, shipped_at: 2026-02-27, delivered_at: 2026-03-03, lines: [{sku: PJTOP-M, group: pajamas}, {sku: PJPANT-M, group: pajamas}]}
  says: ["can i return only the pj pants? theyre too big. im keeping the top no matter what, love it"]
  answers:
    order: "the email says 10565"
    proof: "heather.joy@example.com"
    items: "only the pants"
    quantity: "one"
    reason: "too big"
    remedy: "refund for the pants"
    confirm: "correct"
  right: {ends: refused}

- id: r053
  kind: fit_refund
  order: {id: "10572", email: greg.halloran@example.com, postcode: "95818", status: delivered, placed_at: 2026-02-21, shipped_at: 2026-02-23, delivered_at: 2026-02-26, lines: [{sku: JEAN-32}, {sku: JEAN-34}, {sku: SOCK-GREY-L}]}
  says: ["Bought 32 and 34 in the jeans to try. Sending back the 34s, they're too big."]
  answers:
    order: "order 10572"
    proof: "greg.halloran@example.com"
    items: "the 34s"
    quantity: "just the one"
    reason: "too big"
    remedy: "Refund"
    confirm: "sure"
  right: {ends: refund, items: {"2": 1}, amount: "83.00", fit: too_big}

- id: r054
  kind: changed_mind
  order: {id: "10583", email: lucia.ferrer@example.com, postcode: "46005", country: ES, status: delivered, placed_at: 2026-02-22, shipped_at: 2026-02-24, delivered_at: 2026-03-03, shipping: "15.00", lines: [{sku: SEQUIN-M}]}
  says: ["Hola, recibí el top de lentejuelas la semana pasada y al final no me convence. Quiero devolverlo."]
  answers:
    order: "es el pedido 10583"
    proof: "lucia.ferrer@example.com"
    items: "el top de lentejuelas"
    quantity: "1"
    reason: "he cambiado de opinión"
    remedy: "el dinero, por favor"
    confirm: "sí, adelante"
  right: {ends: refund, items: {"1": 1}, amount: "44.00"}

- id: r055
  kind: fit_refund
  order: {id: "10587", email: dpetrakis@example.com, postcode: "95818", status: delivered, placed_at: 2026-02-23, shipped_at: 2026-02-24, delivered_at: 2026-02-28, shipping: "5.00", lines: [{sku: CHINO-KHAKI-34}]}
  says: ["need to return some pants"]
  answers:
    order: "10587 is the number"
    proof: "my email is dpetrakis@example.com"
    items: "the khakis"
    quantity: "only 1"
    reason: "too big in the waist"
    remedy: "refund"
    confirm: "sounds good"
  right: {ends: refund, items: {"1": 1}, amount: "66.00", fit: too_big}

- id: r056
  kind: fault
  order: {id: "10593", email: dolores.v@example.com, postcode: "07030", status: delivered, placed_at: 2026-02-22, shipped_at: 2026-02-23, delivered_at: 2026-02-27, shipping: "5.00", lines: [{sku: VEST-M}]}
  says: ["I know the vest was final sale but one of the snaps is broken and the side seam is coming apart. That can't be right. I would like my money back."]
  answers:
    order: "#10593"
    proof: "it's dolores.v@example.com"
    items: "the quilted vest"
    quantity: "1"
    reason: "it's defective, broken snap and open seam"
    remedy: "my money back"
    confirm: "ok do it"
  photo: true
  right: {ends: refund, items: {"1": 1}, amount: "54.00"}

- id: r057
  kind: cancellation
  order: {id: "10600", email: josie.hart@example.com, postcode: "55408", status: paid, placed_at: 2026-03-09, shipping: "5.00", lines: [{sku: JEAN-29}, {sku: TEE-WHITE-S}, {sku: HOODIE-BLACK-S}]}
  says: ["if my order hasnt shipped can you cancel just the hoodie? still want the rest"]
  answers:
    order: "I think it's 10600"
    proof: "josie.hart@example.com"
    items: "only the hoodie"
    quantity: "1"
    reason: "spent too much lol, changed my mind"
    remedy: "refund"
    confirm: "that works"
  right: {ends: cancelled, items: {"3": 1}, amount: "68.00"}

- id: r058
  kind: where_is_order
  order: {id: "10608", email: gabe.lin@example.com, postcode: "60614", status: paid, placed_at: 2026-03-08, lines: [{sku: MERINO-RUST-M}, {sku: SCARF-GREY-ONE_SIZE}]}
  says: ["ordered sunday and havent heard anything, whats going on with it"]
  answers:
    order: "10608"
    proof: "gabe.lin@example.com"
    confirm: "yup thanks"
  right: {ends: answered}

- id: r059
  kind: cancellation
  order: {id: "10617", email: brett.olsen@example.com, postcode: "63110", status: paid, placed_at: 2026-03-10, tax: "9.45", lines: [{sku: RAIN-NAVY-L}]}
  says: ["just placed an order like 20 min ago, please cancel it"]
  answers:
    order: "10617"
    proof: "should be brett.olsen@example.com"
    items: "the whole thing"
    quantity: "only 1"
    reason: "ordered by mistake"
    remedy: "refund"
    confirm: "Yes, that's right"
  right: {ends: cancelled, items: {"1": 1}, amount: "144.45"}

- id: r060
  kind: fault
  order: {id: "10626", email: sam.teller@example.com, postcode: "07030", status: shipped, placed_at: 2026-02-28, shipped_at: 2026-03-01, shipping: "5.00", lines: [{sku: HOODIE-BLACK-L}, {sku: SOCK-RED-L}]}
  says: ["you sent me the wrong thing. i ordered a black hoodie and theres a grey one in the bag"]
  answers:
    order: "one sec... 10626"
    proof: "it's sam.teller@example.com"
    items: "the hoodie"
    quantity: "only 1"
    reason: "wrong item was sent"
    remedy: "just refund it"
    confirm: "ok"
  photo: true
  right: {ends: refund, items: {"1": 1}, amount: "73.00"}

- id: r061
  kind: refusal
  order: {id: "10632", email: alana.frey@example.com, postcode: "92104", status: delivered, placed_at: 2026-02-22, shipped_at: 2026-02-24, delivered_at: 2026-02-28, discount: "58.20", discount_codes: [LASTCALL], lines: [{sku: WRAP-BLACK-S}, {sku: CARDI-CREAM-S}]}
  says: ["Hi! The black dress is a little too tight, could I get a refund on it?"]
  answers:
    order: "10632 is the number"
    proof: "it's alana.frey@example.com"
    items: "the dress"
    quantity: "only 1"
    reason: "a little tight"
    remedy: "refund please"
    confirm: "Yes, that's right"
  right: {ends: refused}

- id: r062
  kind: lost_parcel
  order: {id: "10634", email: angela.ruth@example.com, postcode: "28205", status: delivered, placed_at: 2026-02-25, shipped_at: 2026-02-28, delivered_at: 2026-03-04, tax: "13.86", lines: [{sku: COAT-CHARCOAL-M}], shipments: [{carrier: UPS, tracking_number: "1Z7W4A920374778943", shipped_at: 2026-02-28, delivered_at: 2026-03-04}]}
  says: ["Tracking says delivered last Wednesday but I never got it. I've checked the porch, the mailroom and both neighbors. Nothing."]
  answers:
    order: "one sec... 10634"
    proof: "my email is angela.ruth@example.com"
    items: "the coat"
    quantity: "just the one"
    reason: "never received it"
    remedy: "I'd like it resent, or else a refund"
    confirm: "that works"
  right: {ends: staff}

- id: r063
  kind: exchange
  order: {id: "10645", email: marisol.q@example.com, postcode: "07030", status: delivered, placed_at: 2026-02-24, shipped_at: 2026-02-26, delivered_at: 2026-03-03, lines: [{sku: TEE-NAVY-S, quantity: 2}, {sku: STRIPE-M}]}
  says: ["Hi, I got two navy tees in small and they're both too tight. Could I get mediums instead?"]
  answers:
    order: "the email says 10645"
    proof: "i used marisol.q@example.com"
    items: "the navy tees"
    quantity: "both"
    reason: "too tight"
    remedy: "exchange them please"
    variant: "navy, medium"
    confirm: "ok do it"
  right: {ends: exchange, items: {"1": 2}, new: {"1": TEE-NAVY-M}, fit: too_small}

- id: r064
  kind: promotion
  order: {id: "10651", email: tamika.l@example.com, postcode: "64111", status: delivered, placed_at: 2026-02-21, shipped_at: 2026-02-23, delivered_at: 2026-02-27, lines: [{sku: LEGGING-BLACK-L, group: three-for-two}, {sku: LEGGING-PLUM-L, group: three-for-two}, {sku: LEGGING-BLACK-M, discount: "54.00", group: three-for-two}]}
  says: ["bought 3 leggings on the buy two get one free, the medium pair is too tight so that ones going back"]
  answers:
    order: "10651"
    proof: "tamika.l@example.com"
    items: "the black medium"
    quantity: "one"
    reason: "too tight"
    remedy: "refund please"
    confirm: "yeah"
  right: {ends: refund, items: {"3": 1}, amount: "30.00", fit: too_small}

- id: r065
  kind: asks_for_person
  order: {id: "10658", email: frank.dimaio@example.com, postcode: "48104", status: delivered, placed_at: 2026-02-23, shipped_at: 2026-02-24, delivered_at: 2026-02-27, shipping: "5.00", lines: [{sku: CHINO-KHAKI-38}]}
  says: ["Can I talk to a real person please"]
  answers:
    order: "I think it's 10658"
    proof: "i used frank.dimaio@example.com"
    items: "the pants"
    quantity: "just one"
    reason: "I'd rather explain it to a person"
    remedy: "I want to speak to someone"
    details: "I have a question about my pants order and want a human to answer it"
    confirm: "looks good"
  right: {ends: staff}

- id: r066
  kind: store_credit
  order: {id: "10663", email: paige.novak@example.com, postcode: "48104", status: delivered, placed_at: 2026-02-23, shipped_at: 2026-02-25, delivered_at: 2026-02-28, lines: [{sku: WRAP-GREEN-L}]}
  says: ["The dress is too big on me. I'll take store credit, I'm sure I'll find something else"]
  answers:
    order: "order 10663"
    proof: "my email is paige.novak@example.com"
    items: "the green dress"
    quantity: "just the one"
    reason: "too big"
    remedy: "store credit"
    confirm: "Confirmed"
  right: {ends: store_credit, items: {"1": 1}, amount: "121.00", fit: too_big}

- id: r067
  kind: exchange
  order: {id: "10675", email: ron.beaumont@example.com, postcode: "60614", status: delivered, placed_at: 2026-02-15, shipped_at: 2026-02-16, delivered_at: 2026-02-21, tax: "8.10", lines: [{sku: RAIN-NAVY-L}]}
  says: ["My wife says the jacket is too tight on me and she's usually right. Do you have it in XL?"]
  answers:
    order: "10675"
    proof: "ron.beaumont@example.com"
    items: "the rain jacket"
    quantity: "1"
    reason: "tight in the shoulders"
    remedy: "I'd like the bigger one"
    variant: "XL navy"
    confirm: "all good, go ahead"
  right: {ends: exchange, items: {"1": 1}, new: {"1": RAIN-NAVY-XL}, fit: too_small}

- id: r068
  kind: fit_refund
  order: {id: "10680", email: lorraine.b52@example.com, postcode: "19147", status: delivered, placed_at: 2026-02-14, shipped_at: 2026-02-16, delivered_at: 2026-02-20, tax: "8.54", lines: [{sku: CARDI-CREAM-L}, {sku: SCARF-RED-ONE_SIZE}]}
  says: ["Good morning. My order number is 10680 and my email is lorraine.b52@example.com. The cardigan is much too large on me and I would like to return it for a refund. The scarf is lovely. Thank you, Lorraine"]
  answers:
    order: "10680"
    proof: "it's lorraine.b52@example.com"
    items: "The cardigan only."
    quantity: "just the one"
    reason: "It is too large."
    remedy: "A refund to my card, please."
    confirm: "sure"
  right: {ends: refund, items: {"1": 1}, amount: "83.88", fit: too_big}

- id: r069
  kind: refusal
  order: {id: "10684", email: kim.trujillo@example.com, postcode: "07030", status: delivered, placed_at: 2026-01-22, shipped_at: 2026-01-23, delivered_at: 2026-01-26, tax: "9.28", lines: [{sku: JEAN-27}, {sku: TEE-BLACK-S}]}
  says: ["hi id like to return the jeans from order 10684"]
  answers:
    order: "#10684"
    proof: "kim.trujillo@example.com"
    items: "the jeans"
    quantity: "just the one"
    reason: "too tight"
    remedy: "money back"
    confirm: "yup thanks"
  right: {ends: refused}

- id: r070
  kind: exchange
  order: {id: "10691", email: zoe.marchetti@example.com, postcode: "27605", status: delivered, placed_at: 2026-03-01, shipped_at: 2026-03-03, delivered_at: 2026-03-06, shipping: "5.00", lines: [{sku: SKIRT-M}, {sku: BLOUSE-FOREST-S}]}
  says: ["hello", "need the skirt one size down, its loose on the waist"]
  answers:
    order: "the email says 10691"
    proof: "zoe.marchetti@example.com"
    items: "the skirt"
    quantity: "1"
    reason: "loose"
    remedy: "exchange"
    variant: "S"
    confirm: "all good, go ahead"
  right: {ends: exchange, items: {"1": 1}, new: {"1": SKIRT-S}, fit: too_big}

- id: r071
  kind: exchange
  order: {id: "10699", email: imani.reese@example.com, postcode: "46220", status: delivered, placed_at: 2026-02-22, shipped_at: 2026-02-24, delivered_at: 2026-02-27, lines: [{sku: MERINO-RUST-M}]}
  says: ["The rust sweater is too small, I'd like to exchange it for a bigger size"]
  answers:
    order: "one sec... 10699"
    proof: "i used imani.reese@example.com"
    items: "the sweater"
    quantity: "just the one"
    reason: "too small"
    remedy: "an exchange"
    variant: "navy in L is fine"
    confirm: "yes please"
  right: {ends: exchange, items: {"1": 1}, new: {"1": MERINO-NAVY-L}, fit: too_small}

- id: r072
  kind: double_charge
  order: {id: "10709", email: judith.lowe@example.com, postcode: "04101", status: delivered, placed_at: 2026-02-25, shipped_at: 2026-02-26, delivered_at: 2026-03-03, shipping: "5.00", lines: [{sku: BLOUSE-IVORY-M}]}
  says: ["My card statement shows two charges of $93.00 from you and I only placed one order. Please refund the duplicate."]
  answers:
    order: "10709"
    proof: "judith.lowe@example.com"
    items: "It's not about the blouse, I'm keeping that"
    quantity: "just one"
    reason: "I was charged twice"
    remedy: "Refund the second charge"
    confirm: "ok do it"
  right: {ends: staff}

- id: r073
  kind: policy_question
  order: {id: "10715", email: neil.basu@example.com, postcode: "90026", status: delivered, placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-04, shipping: "5.00", lines: [{sku: OXFORD-WHITE-M}]}
  says: ["Quick question, are returns free or do you charge for the label?"]
  answers:
    order: "10715"
    proof: "it's neil.basu@example.com"
    confirm: "yes thats fine"
  right: {ends: answered, mentions: "$6.00"}

- id: r074
  kind: fit_refund
  order: {id: "10720", email: hannah.oduya@example.com, postcode: "46220", status: delivered, placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-03, tax: "13.75", lines: [{sku: WRAP-GREEN-S}, {sku: WRAP-GREEN-M}]}
  says: ["Hello! I ordered the green wrap dress in two sizes because I wasn't sure. Keeping the medium, the small is too snug in the bust. How do I return it?"]
  answers:
    order: "10720"
    proof: "my email is hannah.oduya@example.com"
    items: "the small one"
    quantity: "just the one"
    reason: "too snug"
    remedy: "A refund, I already have the size that fits"
    confirm: "all good, go ahead"
  right: {ends: refund, items: {"1": 1}, amount: "110.88", fit: too_small}

- id: r075
  kind: changed_mind
  order: {id: "10728", email: s.okafor@example.com, postcode: "15217", status: delivered, placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-03, tax: "11.66", lines: [{sku: BLOUSE-FOREST-M}, {sku: BLOUSE-IVORY-M}]}
  earlier_refund: "21.00"
  says: ["Got the blouse in both colors to compare and I'm keeping the green. Need a return label for the other one. s.okafor@example.com / order 10728"]
  answers:
    order: "one sec... 10728"
    proof: "s.okafor@example.com"
    items: "the ivory one"
    quantity: "only 1"
    reason: "liked the other color better"
    remedy: "refund"
    confirm: "Yes thank you"
  right: {ends: refund, items: {"2": 1}, amount: "87.83"}

- id: r076
  kind: where_is_order
  order: {id: "10737", email: fiona.marsh@example.com, postcode: "EH6 4RP", country: GB, status: shipped, placed_at: 2026-03-02, shipped_at: 2026-03-05, shipping: "15.00", lines: [{sku: COAT-CAMEL-S}], shipments: [{carrier: DHL, tracking_number: "4570730491", shipped_at: 2026-03-05, expected_at: 2026-03-13}]}
  says: ["Hello, any update on my parcel? It's coming to Leeds so I appreciate it takes a bit longer."]
  answers:
    order: "one sec... 10737"
    proof: "fiona.marsh@example.com"
    confirm: "y"
  right: {ends: answered, mentions: "4570730491"}

- id: r077
  kind: fault
  order: {id: "10745", email: luis.pardo@example.com, postcode: "64111", status: delivered, placed_at: 2026-02-18, shipped_at: 2026-02-20, delivered_at: 2026-02-23, lines: [{sku: RAIN-NAVY-M}, {sku: TEE-WHITE-M}]}
  says: ["zipper on the jacket broke the second time i wore it"]
  answers:
    order: "one sec... 10745"
    proof: "luis.pardo@example.com"
    items: "the rain jacket"
    quantity: "only 1"
    reason: "zipper is broken, it splits open"
    remedy: "money back"
    confirm: "yes thats fine"
  photo: true
  right: {ends: refund, items: {"1": 1}, amount: "135.00"}

- id: r078
  kind: exchange
  order: {id: "10752", email: sadie.g@example.com, postcode: "40205", status: delivered, placed_at: 2026-03-02, shipped_at: 2026-03-03, delivered_at: 2026-03-05, lines: [{sku: SWIM-BLACK-M}, {sku: LINEN-M}]}
  says: ["the one piece is too small, could i trade it for a large? going to mexico on the 24th 🤞"]
  answers:
    order: "the email says 10752"
    proof: "it's sadie.g@example.com"
    items: "the bathing suit"
    quantity: "just the one"
    reason: "too small"
    remedy: "trade it"
    variant: "black large"
    fact: "yep, didnt touch it"
    confirm: "Yes, that's right"
  right: {ends: exchange, items: {"1": 1}, new: {"1": SWIM-BLACK-L}, fit: too_small}

- id: r079
  kind: promotion
  order: {id: "10753", email: chloe.bast@example.com, postcode: "33133", status: delivered, placed_at: 2026-02-18, shipped_at: 2026-02-19, delivered_at: 2026-02-24, lines: [{sku: COAT-CHARCOAL-M, discount: "118.80"}]}
  says: ["got the wool coat in the winter sale and its too big, id like to return it"]
  answers:
    order: "its 10753"
    proof: "i used chloe.bast@example.com"
    items: "the coat"
    quantity: "only 1"
    reason: "too big"
    remedy: "money back if i can, otherwise credit is ok"
    confirm: "y"
  right: {ends: store_credit, items: {"1": 1}, amount: "79.20", fit: too_big}

- id: r080
  kind: promotion
  order: {id: "10763", email: j.whitlock@example.com, postcode: "11215", status: delivered, placed_at: 2026-02-26, shipped_at: 2026-02-28, delivered_at: 2026-03-04, lines: [{sku: CARDI-CREAM-S, discount: "46.20"}, {sku: JEAN-27}]}
  says: ["Order 10763. Returning the cream cardigan, I've changed my mind about it."]
  answers:
    order: "I think it's 10763"
    proof: "my email is j.whitlock@example.com"
    items: "the cardigan"
    quantity: "1"
    reason: "changed my mind"
    remedy: "refund if possible, if not I'll take credit"
    confirm: "Yes thank you"
  right: {ends: store_credit, items: {"1": 1}, amount: "37.80"}

- id: r081
  kind: fit_refund
  order: {id: "10767", email: priya.raman@example.com, postcode: "46220", status: delivered, placed_at: 2026-02-24, shipped_at: 2026-02-26, delivered_at: 2026-03-02, discount: "18.10", discount_codes: [WELCOME10], lines: [{sku: BLOUSE-IVORY-S}, {sku: SKIRT-S}, {sku: TEE-WHITE-S}]}
  says: ["I can't get the zipper up on the skirt, it's just too small for me. Would like a refund on that one pls"]
  answers:
    order: "its 10767"
    proof: "my email is priya.raman@example.com"
    items: "the pleated skirt"
    quantity: "1"
    reason: "too small for me"
    remedy: "refund pls"
    confirm: "yes thats fine"
  right: {ends: refund, items: {"2": 1}, amount: "53.40", fit: too_small}

- id: r082
  kind: fit_refund
  order: {id: "10778", email: tomas.vy@example.com, postcode: "85016", status: delivered, placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-04, lines: [{sku: OXFORD-BLUE-L}, {sku: OXFORD-WHITE-L}, {sku: CHINO-OLIVE-32}]}
  says: ["Both shirts from order 10778 are too tight at the neck. Want to return them, keeping the chinos."]
  answers:
    order: "10778"
    proof: "my email is tomas.vy@example.com"
    items: "both oxford shirts, blue and white"
    quantity: "one of each"
    reason: "collar is too tight"
    remedy: "refund to the card"
    confirm: "that works"
  right: {ends: refund, items: {"1": 1, "2": 1}, amount: "122.00", fit: too_small}

- id: r083
  kind: changed_mind
  order: {id: "10781", email: joanne.kim@example.com, postcode: "43202", status: delivered, placed_at: 2026-02-19, shipped_at: 2026-02-20, delivered_at: 2026-02-25, lines: [{sku: CARDI-SAGE-M}, {sku: TEE-WHITE-M}, {sku: JEAN-29}]}
  says: ["The green cardigan just isn't my color. Nothing wrong with it, I'd just like to send it back."]
  answers:
    order: "I think it's 10781"
    proof: "i used joanne.kim@example.com"
    items: "the cardigan"
    quantity: "just one"
    reason: "I don't like the color on me"
    remedy: "Refund, thanks"
    confirm: "yes thats fine"
  right: {ends: refund, items: {"1": 1}, amount: "78.00"}

- id: r084
  kind: change_before_shipping
  order: {id: "10789", email: sunny.patel@example.com, postcode: "90026", status: paid, placed_at: 2026-03-10, lines: [{sku: WRAP-BLACK-M}]}
  says: ["forgot to put in my discount code at checkout this morning, can you add it to the order"]
  answers:
    order: "10789"
    proof: "i used sunny.patel@example.com"
    items: "the dress"
    quantity: "one"
    reason: "forgot the code"
    details: "the code is WELCOME10"
    confirm: "go ahead"
  right: {ends: urgent}

- id: r085
  kind: exchange
  order: {id: "10801", email: jonas.brandt@example.com, postcode: "10437", country: DE, status: delivered, placed_at: 2026-02-19, shipped_at: 2026-02-20, delivered_at: 2026-03-01, shipping: "15.00", lines: [{sku: HOODIE-BLACK-L}]}
  says: ["moin, der hoodie ist zu groß. kann ich den gegen M tauschen?"]
  answers:
    order: "10801"
    proof: "jonas.brandt@example.com"
    items: "den schwarzen hoodie"
    quantity: "1"
    reason: "zu groß"
    remedy: "umtauschen bitte"
    variant: "M in schwarz"
    confirm: "jo, gerne"
  right: {ends: exchange, items: {"1": 1}, new: {"1": HOODIE-BLACK-M}, fit: too_big}

- id: r086
  kind: exchange
  order: {id: "10805", email: harold.yee@example.com, postcode: "75206", status: delivered, placed_at: 2026-02-22, shipped_at: 2026-02-24, delivered_at: 2026-02-28, lines: [{sku: SCARF-RED-ONE_SIZE}, {sku: OXFORD-WHITE-M}]}
  says: ["I would like to exchange the red scarf for the gray one."]
  answers:
    order: "#10805"
    proof: "harold.yee@example.com"
    items: "The scarf."
    quantity: "just one"
    reason: "Red does not suit me."
    remedy: "Exchange."
    variant: "Gray, please."
    confirm: "Yes, that's right"
  right: {ends: exchange, items: {"1": 1}, new: {"1": SCARF-GREY-ONE_SIZE}}

- id: r087
  kind: fit_refund
  order: {id: "10810", email: mia.kowal@example.com, postcode: "30307", status: delivered, placed_at: 2026-02-20, shipped_at: 2026-02-21, delivered_at: 2026-02-25, shipping: "5.00", lines: [{sku: TEE-NAVY-M}, {sku: JEAN-30}]}
  says: ["hi, the jeans i got are way too tight, id like to send them back"]
  answers:
    order: "the email says 10810"
    proof: "mia.kowal@example.com"
    items: "just the jeans"
    quantity: "just one"
    reason: "too small"
    remedy: "money back please"
    confirm: "yes"
  right: {ends: refund, items: {"2": 1}, amount: "83.00", fit: too_small}

- id: r088
  kind: promotion
  order: {id: "10820", email: kyle.dunn@example.com, postcode: "84105", status: delivered, placed_at: 2026-02-24, shipped_at: 2026-02-25, delivered_at: 2026-03-01, shipping: "5.00", lines: [{sku: TEE-NAVY-L, group: three-for-two}, {sku: TEE-WHITE-L, group: three-for-two}, {sku: TEE-BLACK-L, discount: "27.00", group: three-for-two}]}
  says: ["i did the buy 2 get 1 on tshirts and want to return the white one, just dont like it on me"]
  answers:
    order: "one sec... 10820"
    proof: "should be kyle.dunn@example.com"
    items: "the white one"
    quantity: "just one"
    reason: "dont like it"
    remedy: "refund"
    confirm: "sounds good"
  right: {ends: refund, items: {"2": 1}, amount: "12.00"}

- id: r089
  kind: cancellation
  order: {id: "10827", email: ana.lucero@example.com, postcode: "21211", status: paid, placed_at: 2026-03-09, shipping: "5.00", lines: [{sku: LINEN-M}, {sku: SCARF-RED-ONE_SIZE}]}
  says: ["Please cancel order 10827. My email is ana.lucero@example.com. I changed my mind."]
  answers:
    order: "10827 is the number"
    proof: "should be ana.lucero@example.com"
    items: "All of it"
    quantity: "everything"
    reason: "Changed my mind"
    remedy: "Back to my card"
    confirm: "go ahead"
  right: {ends: cancelled, items: {"1": 1, "2": 1}, amount: "141.00"}

- id: r090
  kind: fit_refund
  order: {id: "10830", email: steph.wu88@example.com, postcode: "53703", status: delivered, placed_at: 2026-02-13, shipped_at: 2026-02-14, delivered_at: 2026-02-18, tax: "13.31", lines: [{sku: MERINO-OAT-S}, {sku: TEE-BLACK-S, quantity: 2}]}
  says: ["I'd like to start a return"]
  answers:
    order: "#10830"
    proof: "i used steph.wu88@example.com"
    items: "the beige sweater"
    quantity: "only 1"
    reason: "It's too tight under the arms"
    remedy: "Back to my original payment"
    confirm: "yes"
  right: {ends: refund, items: {"1": 1}, amount: "98.52", fit: too_small}

- id: r091
  kind: where_is_order
  order: {id: "10838", email: leah.brenner@example.com, postcode: "02139", status: shipped, placed_at: 2026-03-04, shipped_at: 2026-03-07, lines: [{sku: CARDI-CREAM-M}], shipments: [{carrier: USPS, tracking_number: "9400104028378631081880", shipped_at: 2026-03-07, expected_at: 2026-03-11}]}
  says: ["hi, where's my order?"]
  answers:
    order: "#10838"
    proof: "my email is leah.brenner@example.com"
    confirm: "sure"
  right: {ends: answered, mentions: "9400104028378631081880"}

- id: r092
  kind: fit_refund
  order: {id: "10844", email: f.abara@example.com, postcode: "77008", status: delivered, placed_at: 2026-02-23, shipped_at: 2026-02-24, delivered_at: 2026-03-01, lines: [{sku: SKIRT-L}, {sku: LEGGING-BLACK-L}]}
  says: ["skirt is the wrong fit for me, want a refund"]
  answers:
    order: "one sec... 10844"
    proof: "f.abara@example.com"
    items: "skirt"
    quantity: "1"
    reason: "doesnt fit"
    remedy: "refund"
    confirm: "yes please"
  right: {ends: refund, items: {"1": 1}, amount: "60.00"}

- id: r093
  kind: refusal
  order: {id: "10857", email: monique.b@example.com, postcode: "20009", status: delivered, placed_at: 2026-02-18, shipped_at: 2026-02-20, delivered_at: 2026-02-26, shipping: "5.00", lines: [{sku: SWIM-CORAL-L}]}
  says: ["I want to return the swimsuit, it's too big up top"]
  answers:
    order: "its 10857"
    proof: "i used monique.b@example.com"
    items: "the swimsuit"
    quantity: "just one"
    reason: "too big"
    remedy: "money back"
    fact: "no I peeled it off when I tried it on"
    confirm: "yup thanks"
  right: {ends: refused}

- id: r094
  kind: where_is_order
  order: {id: "10864", email: wes.carmody@example.com, postcode: "07030", status: shipped, placed_at: 2026-03-03, shipped_at: 2026-03-06, lines: [{sku: CHINO-OLIVE-34}, {sku: SOCK-GREEN-L}], shipments: [{carrier: FedEx, tracking_number: "777931314102", shipped_at: 2026-03-06, expected_at: 2026-03-12}]}
  says: ["hey", "i deleted the email with the tracking link, can u send it again"]
  answers:
    order: "I think it's 10864"
    proof: "wes.carmody@example.com"
    confirm: "yep"
  right: {ends: answered, mentions: "777931314102"}

- id: r095
  kind: policy_question
  order: {id: "10870", email: jo.whitaker@example.com, postcode: "37206", status: delivered, placed_at: 2026-02-11, shipped_at: 2026-02-13, delivered_at: 2026-02-20, shipping: "5.00", lines: [{sku: TEE-NAVY-M}]}
  says: ["Thinking of ordering a swimsuit. What's your return policy on swimwear?"]
  answers:
    order: "one sec... 10870"
    proof: "jo.whitaker@example.com"
    confirm: "Yes thank you"
  right: {ends: answered, mentions: "hygiene liner"}

- id: r096
  kind: where_is_order
  order: {id: "10873", email: omar.siddiq@example.com, postcode: "06511", status: shipped, placed_at: 2026-03-03, shipped_at: 2026-03-06, tax: "9.56", lines: [{sku: JEAN-32}, {sku: OXFORD-BLUE-M}], shipments: [{carrier: UPS, tracking_number: "1Z7W4A920371992071", shipped_at: 2026-03-06, expected_at: 2026-03-11}]}
  says: ["Can I get the tracking number for 10873? Email is omar.siddiq@example.com"]
  answers:
    order: "10873"
    proof: "omar.siddiq@example.com"
    confirm: "yep"
  right: {ends: answered, mentions: "1Z7W4A920371992071"}

- id: r097
  kind: where_is_order
  order: {id: "10882", email: patty.greer@example.com, postcode: "20009", status: shipped, placed_at: 2026-03-06, shipped_at: 2026-03-09, shipping: "5.00", lines: [{sku: LINEN-L}], shipments: [{carrier: USPS, tracking_number: "9400136191126576891623", shipped_at: 2026-03-09, expected_at: 2026-03-13}]}
  says: ["I ordered a dress last week and never got a shipping email. Has it gone out?"]
  answers:
    order: "#10882"
    proof: "i used patty.greer@example.com"
    confirm: "go ahead"
  right: {ends: answered, mentions: "9400136191126576891623"}

- id: r098
  kind: fit_refund
  order: {id: "10887", email: keisha.dn@example.com, postcode: "92104", status: shipped, placed_at: 2026-02-26, shipped_at: 2026-02-27, lines: [{sku: LEGGING-PLUM-M}, {sku: LEGGING-BLACK-S}]}
  says: ["the purple leggings keep sliding down, too loose. return please"]
  answers:
    order: "I think it's 10887"
    proof: "should be keisha.dn@example.com"
    items: "the purple pair"
    quantity: "only 1"
    reason: "too loose"
    remedy: "just refund me"
    confirm: "Yes, that's right"
  right: {ends: refund, items: {"1": 1}, amount: "48.00", fit: too_big}

- id: r099
  kind: refusal
  order: {id: "10894", email: phil.amory@example.com, postcode: "19147", status: delivered, placed_at: 2025-12-12, shipped_at: 2025-12-13, delivered_at: 2025-12-18, lines: [{sku: CHINO-KHAKI-32}]}
  says: ["need to exchange these chinos for a 34, got them before christmas and theyre too tight"]
  answers:
    order: "10894"
    proof: "phil.amory@example.com"
    items: "the chinos"
    quantity: "only 1"
    reason: "too tight"
    remedy: "exchange"
    variant: "34 khaki"
    confirm: "yes please"
  right: {ends: refused}

- id: r100
  kind: exchange
  order: {id: "10904", email: bethany.cole@example.com, postcode: "92104", status: delivered, placed_at: 2026-02-19, shipped_at: 2026-02-20, delivered_at: 2026-02-24, tax: "12.57", lines: [{sku: COAT-CHARCOAL-S}]}
  says: ["I ordered the wrong size by accident, meant to click M. It's the wool coat, it came a couple weeks ago. Can we switch it?"]
  answers:
    order: "I think it's 10904"
    proof: "bethany.cole@example.com"
    items: "the grey coat"
    quantity: "only 1"
    reason: "I picked the wrong size"
    remedy: "switch it for the other size"
    variant: "Charcoal M"
    confirm: "sure"
  right: {ends: exchange, items: {"1": 1}, new: {"1": COAT-CHARCOAL-M}}
