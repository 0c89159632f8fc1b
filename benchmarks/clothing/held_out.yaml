# 100 requests to an imaginary clothing shop (policy.yaml, products.yaml), each with its right end.
# Model-written and model-labelled, from the docs alone. Today is 2026-03-10, and the automatic limit is USD 250.
# `says` is what the customer writes unprompted; `answers` is what they type if the chat asks.
# A line takes its name and price from its product, and its id is its position. Orders are in USD, from the US unless stated.

- id: n001
  kind: changed_mind
  order: {id: "66043", email: "jonas.aigner@example.com", postcode: "1070", country: "AT", status: "delivered", placed_at: 2026-02-25, shipped_at: 2026-02-27, delivered_at: 2026-03-06, shipping: "14.00", lines: [{sku: "HOODIE-BLACK-M"}, {sku: "TEE-WHITE-M"}]}
  says: ["Guten Tag, ich habe es mir anders überlegt und möchte die komplette Bestellung 66043 widerrufen. Kam am Freitag an, alles ungetragen. Meine Mail: jonas.aigner@example.com"]
  answers: {order: "66043", proof: "jonas.aigner@example.com", items: "Alles, Hoodie und T-Shirt", quantity: "jeweils eins", reason: "Hab es mir einfach anders überlegt", remedy: "Bitte das Geld zurück", confirm: "Ja, bitte abschicken"}
  right: {ends: "refund", items: {"1": 1, "2": 1}, amount: "103.00"}

- id: n002
  kind: exchange
  order: {id: "66063", email: "constance.yoo@example.com", postcode: "07030", status: "delivered", placed_at: 2026-02-25, shipped_at: 2026-02-27, delivered_at: 2026-03-03, tax: "9.45", lines: [{sku: "RAIN-YELLOW-S"}]}
  says: ["The rain jacket fits perfectly but the yellow makes me look like a crossing guard. Any chance I can switch to the navy one in the same size?"]
  answers: {order: "66063", proof: "constance.yoo@example.com", items: "The rain jacket", quantity: "One", reason: "Don't like the color on me", remedy: "I'd like the navy instead", variant: "Navy in small", confirm: "Yes, please!"}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "RAIN-NAVY-S"}}

- id: n003
  kind: where_is_order
  order: {id: "66095", email: "suki.deleon@example.com", postcode: "91104", status: "shipped", placed_at: 2026-03-05, shipped_at: 2026-03-06, shipping: "12.00", lines: [{sku: "SWIM-BLACK-M"}, {sku: "LINEN-M"}], shipments: [{carrier: "UPS", tracking_number: "1Z7W4A824204749100"}]}
  says: ["Paid for faster shipping and I'm still staring at an empty porch. When is my order arriving??"]
  answers: {order: "66095 i think", proof: "try suki.deleon@example.com", items: "swimsuit and dress", confirm: "Fine"}
  right: {ends: "answered", mentions: "1Z7W4A824204749100"}

- id: n004
  kind: cancellation
  order: {id: "66115", email: "arlo.whitcomb@example.com", postcode: "95060", status: "paid", placed_at: 2026-03-07, shipping: "7.95", tax: "12.15", lines: [{sku: "RAIN-YELLOW-L"}]}
  says: ["is it too late to cancle the rain jacket"]
  answers: {order: "its 66115", proof: "arlo.whitcomb@example.com", items: "rain jacket", quantity: "1", reason: "trip got called off, dont need it", remedy: "refund", course: "just cancel", confirm: "yep"}
  right: {ends: "cancelled", items: {"1": 1}, amount: "155.10"}

- id: n005
  kind: changed_mind
  order: {id: "66131", email: "lmarchetti@example.com", postcode: "02908", status: "shipped", placed_at: 2026-02-20, shipped_at: 2026-02-22, shipping: "5.00", lines: [{sku: "SCARF-RED-ONE_SIZE"}, {sku: "TEE-NAVY-S"}]}
  says: ["return scarf"]
  answers: {order: "66131 i think", proof: "I ordered with lmarchetti@example.com", items: "red scarf", quantity: "1", reason: "just dont want it anymore", remedy: "refund", confirm: "yes"}
  right: {ends: "refund", items: {"1": 1}, amount: "32.00"}

- id: n006
  kind: exchange
  order: {id: "66134", email: "a.kowalczyk@example.com", postcode: "48207", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-25, delivered_at: 2026-03-01, tax: "6.96", lines: [{sku: "JEAN-32"}, {sku: "TEE-NAVY-L"}]}
  says: ["Exchange request: order 66134, a.kowalczyk@example.com. Jeans 32 -> 34."]
  answers: {order: "66134 i think", proof: "a.kowalczyk@example.com", items: "Jeans", quantity: "1", reason: "Waist too tight", remedy: "Exchange", variant: "34", confirm: "Yes"}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "JEAN-34"}}

- id: n007
  kind: refusal
  order: {id: "66222", email: "garrett.moen@example.com", postcode: "57104", status: "delivered", placed_at: 2026-01-09, shipped_at: 2026-01-11, delivered_at: 2026-01-15, shipping: "5.00", lines: [{sku: "MERINO-OAT-XL"}]}
  says: ["found a sweater from you guys in my closet with tags still on, got it in january. too big. can i get a refund"]
  answers: {order: "The confirmation has 66222 on it", proof: "garrett.moen@example.com", items: "the sweater", quantity: "1", reason: "too big", remedy: "refund", confirm: "ok"}
  right: {ends: "refused"}

- id: n008
  kind: where_is_order
  order: {id: "66262", email: "b.ostrowski@example.com", postcode: "14222", status: "shipped", placed_at: 2026-03-06, shipped_at: 2026-03-07, tax: "15.84", lines: [{sku: "COAT-CHARCOAL-M"}], shipments: [{carrier: "FedEx", tracking_number: "776558527331"}]}
  says: ["Any update on 66262? I have to be home when it comes or the neighbors' dog gets it"]
  answers: {order: "66262", proof: "its b.ostrowski@example.com", items: "the coat", confirm: "Sure"}
  right: {ends: "answered", mentions: "776558527331"}

- id: n009
  kind: exchange
  order: {id: "66284", email: "lucinda.arp@example.com", postcode: "29403", status: "delivered", placed_at: 2026-02-23, shipped_at: 2026-02-25, delivered_at: 2026-02-28, lines: [{sku: "SWIM-BLACK-S"}, {sku: "LINEN-S"}]}
  says: ["We leave for Aruba on the 28th and the one piece is too tight! Can you send me a medium in exchange? The dress is fine."]
  answers: {order: "Found it, 66284", proof: "should be under lucinda.arp@example.com", items: "the swimsuit", quantity: "1", reason: "too tight", remedy: "exchange for a bigger one", variant: "Black, medium", fact: "yes its still on, I didn't peel anything off", confirm: "Yes!!"}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "SWIM-BLACK-M"}}

- id: n010
  kind: change_before_shipping
  order: {id: "66297", email: "noor.elamin@example.com", postcode: "48126", status: "paid", placed_at: 2026-03-09, tax: "6.60", lines: [{sku: "WRAP-BLACK-S"}]}
  says: ["i clicked small and meant medium, it hasnt shipped yet can u fix it"]
  answers: {order: "It's 66297.", proof: "I ordered with noor.elamin@example.com", items: "the wrap dress", quantity: "1", reason: "clicked the wrong size", remedy: "just want the right size", variant: "black medium", course: "change it dont cancel", details: "black wrap dress in M instead of S", confirm: "yes thx"}
  right: {ends: "urgent"}

- id: n011
  kind: where_is_order
  order: {id: "66356", email: "jules.abara@example.com", postcode: "60622", status: "shipped", placed_at: 2026-03-07, shipped_at: 2026-03-08, shipping: "5.00", lines: [{sku: "MERINO-RUST-M"}], shipments: [{carrier: "USPS", tracking_number: "9400114058684742686520"}]}
  says: ["wheres my sweater"]
  answers: {order: "no. 66356", proof: "I ordered with jules.abara@example.com", items: "the rust sweater", confirm: "ok"}
  right: {ends: "answered", mentions: "9400114058684742686520"}

- id: n012
  kind: lost_parcel
  order: {id: "66413", email: "camille.roark@example.com", postcode: "19130", status: "delivered", placed_at: 2026-02-28, shipped_at: 2026-03-02, delivered_at: 2026-03-05, tax: "14.16", lines: [{sku: "BLOUSE-IVORY-M"}, {sku: "JEAN-28"}], shipments: [{carrier: "USPS", tracking_number: "9400173626712178482075"}]}
  says: ["Tracking says delivered last Thursday but there is NOTHING here. Checked the mailroom, asked both neighbors. I never got it."]
  answers: {order: "The confirmation has 66413 on it", proof: "try camille.roark@example.com", items: "The whole package", quantity: "All of it", reason: "It never arrived", remedy: "Refund or resend, I don't care which", confirm: "Yes"}
  right: {ends: "staff"}

- id: n013
  kind: exchange
  order: {id: "66448", email: "bree.lindo@example.com", postcode: "92104", status: "shipped", placed_at: 2026-02-24, shipped_at: 2026-02-26, shipping: "5.00", lines: [{sku: "LEGGING-BLACK-M"}]}
  says: ["can i trade my leggings for a diff size"]
  answers: {order: "order 66448", proof: "Email is bree.lindo@example.com", items: "the black leggings", quantity: "one", reason: "they keep sliding down, too big", remedy: "trade them", variant: "small, still black", confirm: "ya"}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "LEGGING-BLACK-S"}}

- id: n014
  kind: refusal
  order: {id: "66633", email: "norm.eastwick@example.com", postcode: "03301", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-26, shipping: "5.00", lines: [{sku: "VEST-L"}]}
  says: ["The quilted vest is baggier than I expected. How do I go about getting a refund?"]
  answers: {order: "hang on... 66633", proof: "should be under norm.eastwick@example.com", items: "The vest", quantity: "1", reason: "Too big", remedy: "Refund", confirm: "Yes"}
  right: {ends: "refused"}

- id: n015
  kind: fit_refund
  order: {id: "66637", email: "twendt@example.com", postcode: "53211", status: "shipped", placed_at: 2026-02-21, shipped_at: 2026-02-23, shipping: "5.00", lines: [{sku: "OXFORD-WHITE-M"}, {sku: "OXFORD-BLUE-M"}]}
  says: ["how do i start a return"]
  answers: {order: "66637 i think", proof: "its twendt@example.com", items: "both shirts, white and blue", quantity: "one of each", reason: "sleeves are too long on both", remedy: "refund to my card", confirm: "yeah do it"}
  right: {ends: "refund", items: {"1": 1, "2": 1}, amount: "122.00"}

- id: n016
  kind: fault
  order: {id: "66737", email: "ines.valadao@example.com", postcode: "02740", status: "delivered", placed_at: 2026-02-28, shipped_at: 2026-03-02, delivered_at: 2026-03-05, shipping: "5.00", lines: [{sku: "BLOUSE-IVORY-S"}, {sku: "JEAN-26"}]}
  says: ["hi, the silk blouse came out of the bag with a brown stain by the collar :( i have a pic"]
  answers: {order: "order 66737", proof: "ines.valadao@example.com", items: "the blouse", quantity: "one", reason: "arrived stained", remedy: "just a refund please", confirm: "yes thank you"}
  photo: true
  right: {ends: "refund", items: {"1": 1}, amount: "93.00"}

- id: n017
  kind: fault
  order: {id: "66749", email: "tanner.boyle@example.com", postcode: "73118", status: "shipped", placed_at: 2026-02-26, shipped_at: 2026-02-27, shipping: "5.00", tax: "9.76", lines: [{sku: "TEE-WHITE-XL", quantity: 2}, {sku: "HOODIE-BLACK-XL"}]}
  says: ["one of the white tees has a hole under the arm right out the package", "other ones fine"]
  answers: {order: "Found it, 66749", proof: "tanner.boyle@example.com", items: "white tee", quantity: "only 1", reason: "came with a hole in it", remedy: "refund that one", confirm: "ya thats good"}
  photo: true
  right: {ends: "refund", items: {"1": 1}, amount: "34.16"}

- id: n018
  kind: promotion
  order: {id: "66794", email: "ayumi.castle@example.com", postcode: "96816", status: "delivered", placed_at: 2026-02-26, shipped_at: 2026-02-28, delivered_at: 2026-03-04, shipping: "5.00", tax: "4.35", lines: [{sku: "PJTOP-S", discount: "4.40", group: "pj"}, {sku: "PJPANT-S", discount: "3.60", group: "pj"}, {sku: "SOCK-RED-S"}]}
  says: ["the pj set is too small, top AND bottoms. want to return the set for a refund"]
  answers: {order: "The confirmation has 66794 on it", proof: "ayumi.castle@example.com", items: "pajama top and pants", quantity: "one of each", reason: "too small", remedy: "refund", confirm: "yes ty"}
  right: {ends: "refund", items: {"1": 1, "2": 1}, amount: "69.60"}

- id: n019
  kind: where_is_order
  order: {id: "66808", email: "wynn.carraway@example.com", postcode: "39211", status: "shipped", placed_at: 2026-03-06, shipped_at: 2026-03-08, lines: [{sku: "JEAN-36"}, {sku: "TEE-NAVY-XL"}], shipments: [{carrier: "USPS", tracking_number: "9400118555557565181683"}]}
  says: ["trackign please"]
  answers: {order: "Found it, 66808", proof: "its wynn.carraway@example.com", items: "jeans and tee", confirm: "yes"}
  right: {ends: "answered", mentions: "9400118555557565181683"}

- id: n020
  kind: gift
  order: {id: "66813", email: "stuart.kimbrough@example.com", postcode: "76107", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-26, delivered_at: 2026-03-02, shipping: "5.00", lines: [{sku: "SCARF-RED-ONE_SIZE"}, {sku: "SOCK-RED-M"}]}
  says: ["got a scarf as a gift from a coworker, never gonna wear it. what are my options"]
  answers: {order: "paper in the box has 66813", proof: "no idea, he ordered it not me", items: "red scarf", quantity: "one", reason: "not my thing", remedy: "whatever you can do, credit i guess", giver: "was given to me", details: "andre.pell@example.com and im at 907 Pecan Hollow Dr, Denton TX 76205", confirm: "yeah send it"}
  right: {ends: "staff"}

- id: n021
  kind: fit_refund
  order: {id: "66877", email: "joanne.tull@example.com", postcode: "33609", status: "delivered", placed_at: 2026-02-28, shipped_at: 2026-03-01, delivered_at: 2026-03-05, shipping: "5.00", tax: "5.32", lines: [{sku: "SWIM-CORAL-M"}]}
  says: ["The coral bathing suit is too short in the torso for me. Only tried it on over my underwear. May I return it for a refund?"]
  answers: {order: "no. 66877", proof: "joanne.tull@example.com", items: "the bathing suit", quantity: "one", reason: "too short in the body", remedy: "A refund", fact: "Yes, the liner is still stuck in there", confirm: "Yes please"}
  right: {ends: "refund", items: {"1": 1}, amount: "75.32"}

- id: n022
  kind: policy_question
  order: {id: "66920", email: "tamsin.oduya@example.com", postcode: "33401", status: "delivered", placed_at: 2026-02-15, shipped_at: 2026-02-17, delivered_at: 2026-02-20, shipping: "5.00", lines: [{sku: "TEE-BLACK-S"}]}
  says: ["Thinking of ordering a swimsuit. are those returnable at all if it doesnt fit?"]
  answers: {order: "Found it, 66920", proof: "Email is tamsin.oduya@example.com", confirm: "ok great"}
  right: {ends: "answered", mentions: "hygiene liner"}

- id: n023
  kind: changed_mind
  order: {id: "66954", email: "vera.stanhope@example.com", postcode: "10025", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-26, delivered_at: 2026-03-02, shipping: "5.00", tax: "12.32", lines: [{sku: "BLOUSE-IVORY-M"}, {sku: "SKIRT-M"}]}
  says: ["The event I bought this outfit for got called off, so I've no use for the blouse or the skirt. Tags are on. I'd like to return both for a refund."]
  answers: {order: "Found it, 66954", proof: "vera.stanhope@example.com", items: "Both, blouse and skirt", quantity: "One of each", reason: "No longer need them", remedy: "Refund", confirm: "Yes, that's all correct"}
  right: {ends: "refund", items: {"1": 1, "2": 1}, amount: "160.32"}

- id: n024
  kind: fit_refund
  order: {id: "66971", email: "hollis.trent@example.com", postcode: "04101", status: "delivered", placed_at: 2026-02-13, shipped_at: 2026-02-14, delivered_at: 2026-02-18, lines: [{sku: "RAIN-YELLOW-M", discount: "27.00"}, {sku: "RAIN-YELLOW-L", discount: "27.00"}]}
  says: ["Order 66971 (hollis.trent@example.com). I ordered the yellow raincoat in two sizes. Keeping the medium, the large is too big. Refund please."]
  answers: {order: "Found it, 66971", proof: "I ordered with hollis.trent@example.com", items: "The large", quantity: "1", reason: "Too big", remedy: "Refund", confirm: "Correct"}
  right: {ends: "refund", items: {"2": 1}, amount: "102.00"}

- id: n025
  kind: fit_refund
  order: {id: "67179", email: "yesenia.v@example.com", postcode: "85719", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-26, tax: "12.32", lines: [{sku: "SKIRT-XS"}, {sku: "BLOUSE-IVORY-S"}]}
  says: ["the pleated skirt wont zip up. can i retrun it"]
  answers: {order: "It's 67179.", proof: "yesenia.v@example.com", items: "only the skirt", quantity: "one", reason: "its to small", remedy: "back on my card", confirm: "yes plz"}
  right: {ends: "refund", items: {"1": 1}, amount: "65.28"}

- id: n026
  kind: cancellation
  order: {id: "67296", email: "adaeze.nwosu@example.com", postcode: "30030", status: "paid", placed_at: 2026-03-09, tax: "10.66", discount: "14.80", discount_codes: ["HELLO10"], lines: [{sku: "WRAP-BLACK-L"}, {sku: "SCARF-RED-ONE_SIZE"}]}
  says: ["Good morning, I placed an order yesterday and would like to cancel all of it if it hasn't gone out yet."]
  answers: {order: "order 67296", proof: "Email is adaeze.nwosu@example.com", items: "The whole order", quantity: "All of it", reason: "I changed my mind", remedy: "Back to my card", course: "Cancel, please", confirm: "Yes, please cancel it"}
  right: {ends: "cancelled", items: {"1": 1, "2": 1}, amount: "143.86"}

- id: n027
  kind: gift
  order: {id: "67327", email: "lorraine.fisk@example.com", postcode: "44107", status: "delivered", placed_at: 2026-02-21, shipped_at: 2026-02-23, delivered_at: 2026-02-26, shipping: "5.00", lines: [{sku: "CARDI-SAGE-L"}]}
  says: ["My aunt sent me a cardigan from you for my birthday and it's too big. Can I return it without her finding out?"]
  answers: {order: "the gift slip says 67327", proof: "I don't know which email she used. Mine is becca.fisk@example.com", items: "the sage cardigan", quantity: "1", reason: "too big", remedy: "credit is fine", giver: "I got it as a present", details: "becca.fisk@example.com, 58 Larch Street, Apt 2, Akron, OH 44303", confirm: "Yes please"}
  right: {ends: "staff"}

- id: n028
  kind: store_credit
  order: {id: "67390", email: "zeke.ambler@example.com", postcode: "59802", status: "shipped", placed_at: 2026-02-23, shipped_at: 2026-02-24, lines: [{sku: "JEAN-31"}, {sku: "TEE-BLACK-M"}]}
  says: ["not feeling the jeans. can u just put it on my account as credit, ill pick something later"]
  answers: {order: "67390", proof: "zeke.ambler@example.com", items: "jeans", quantity: "1", reason: "dont like the style", remedy: "credit", confirm: "yeah"}
  right: {ends: "store_credit", items: {"1": 1}, amount: "97.90"}

- id: n029
  kind: fault
  order: {id: "67462", email: "sloane.petrakis@example.com", postcode: "32801", status: "delivered", placed_at: 2026-02-23, shipped_at: 2026-02-24, delivered_at: 2026-02-27, shipping: "5.00", discount: "6.90", discount_codes: ["HELLO10"], lines: [{sku: "LEGGING-PLUM-M"}, {sku: "SOCK-GREY-M"}]}
  says: ["Having a problem with the leggings I got"]
  answers: {order: "It's 67462.", proof: "sloane.petrakis@example.com", items: "plum leggings", quantity: "1", reason: "the waistband stitching unraveled the first time I put them on", remedy: "I'd like a refund", confirm: "Yes please"}
  photo: true
  right: {ends: "refund", items: {"1": 1}, amount: "53.60"}

- id: n030
  kind: cancellation
  order: {id: "67575", email: "kim.rasmussen@example.com", postcode: "50312", status: "paid", placed_at: 2026-03-09, shipping: "5.00", lines: [{sku: "SEQUIN-XS"}, {sku: "SKIRT-XS"}]}
  says: ["My daughter used my card without asking me first 🙄 it's under my email, kim.rasmussen@example.com, order 67575. I've told her no. Please cancel the whole thing."]
  answers: {order: "no. 67575", proof: "kim.rasmussen@example.com", items: "Both things", quantity: "All of them", reason: "We don't want it", remedy: "Refund", course: "Cancel it", confirm: "Yes, thanks"}
  right: {ends: "cancelled", items: {"1": 1, "2": 1}, amount: "106.00"}

- id: n031
  kind: where_is_order
  order: {id: "67597", email: "t.lindqvist@example.com", postcode: "55104", status: "shipped", placed_at: 2026-03-07, shipped_at: 2026-03-09, tax: "9.52", lines: [{sku: "OXFORD-BLUE-M"}, {sku: "CHINO-KHAKI-32"}], shipments: [{carrier: "UPS", tracking_number: "1Z7W4A821470859574"}]}
  says: ["Could you send me the tracking number for order 67597? My email is t.lindqvist@example.com."]
  answers: {order: "The confirmation has 67597 on it", proof: "t.lindqvist@example.com", items: "The whole order", confirm: "Yes, thanks"}
  right: {ends: "answered", mentions: "1Z7W4A821470859574"}

- id: n032
  kind: exchange
  order: {id: "67648", email: "jojo.maddox@example.com", postcode: "78745", status: "delivered", placed_at: 2026-03-02, shipped_at: 2026-03-03, delivered_at: 2026-03-06, shipping: "5.00", lines: [{sku: "TEE-BLACK-S", quantity: 2}, {sku: "SCARF-GREY-ONE_SIZE"}]}
  says: ["oops ordered smalls by accident. need both black tshirts in medium insted"]
  answers: {order: "hang on... 67648", proof: "its jojo.maddox@example.com", items: "the black tees", quantity: "both", reason: "picked the wrong size, too small", remedy: "exchange", variant: "black M", confirm: "yep yep"}
  right: {ends: "exchange", items: {"1": 2}, new: {"1": "TEE-BLACK-M"}}

- id: n033
  kind: exchange
  order: {id: "67686", email: "tobias.finch@example.com", postcode: "43202", status: "delivered", placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-02, shipping: "5.00", lines: [{sku: "HOODIE-BLACK-L"}]}
  says: ["want to swap my black sweatshirt for the grey one, still a large"]
  answers: {order: "hang on... 67686", proof: "tobias.finch@example.com", items: "the hoodie", quantity: "1", reason: "black shows all the cat hair", remedy: "swap", variant: "heather grey L", confirm: "do it"}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "HOODIE-HEATHER_GREY-L"}}

- id: n034
  kind: where_is_order
  order: {id: "67717", email: "ed.pruitt@example.com", postcode: "37403", status: "shipped", placed_at: 2026-03-05, shipped_at: 2026-03-06, shipping: "5.00", lines: [{sku: "SOCK-GREY-L", quantity: 3}], shipments: [{carrier: "USPS", tracking_number: "9400151051369088252436"}]}
  says: ["Ordered socks last week and haven't heard a peep. Have they been sent or not?"]
  answers: {order: "It's 67717.", proof: "try ed.pruitt@example.com", items: "The socks", confirm: "Yes"}
  right: {ends: "answered", mentions: "9400151051369088252436"}

- id: n035
  kind: exchange
  order: {id: "67762", email: "nia.colquitt@example.com", postcode: "27701", status: "delivered", placed_at: 2026-02-28, shipped_at: 2026-03-01, delivered_at: 2026-03-04, tax: "13.44", lines: [{sku: "SKIRT-L"}, {sku: "STRIPE-L"}, {sku: "CARDI-CREAM-L"}]}
  says: ["skirt's too big, can u send a smaller one and ill mail this back"]
  answers: {order: "no. 67762", proof: "I ordered with nia.colquitt@example.com", items: "the skirt", quantity: "1", reason: "too big at the waist", remedy: "a smaller one", variant: "M", confirm: "ok cool"}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "SKIRT-M"}}

- id: n036
  kind: fit_refund
  order: {id: "67776", email: "gwhitlock58@example.com", postcode: "37919", status: "delivered", placed_at: 2026-02-21, shipped_at: 2026-02-23, delivered_at: 2026-02-26, shipping: "5.00", lines: [{sku: "OXFORD-BLUE-L"}]}
  says: ["Good afternoon. The blue shirt I received is much too tight across the shoulders and I would like to be refunded. Order 67776, e-mail gwhitlock58@example.com. Thank you, Gerald"]
  answers: {order: "hang on... 67776", proof: "Email is gwhitlock58@example.com", items: "The blue shirt.", quantity: "One.", reason: "Too tight in the shoulders.", remedy: "A refund to my card, please.", confirm: "Yes, please do."}
  right: {ends: "refund", items: {"1": 1}, amount: "58.00"}

- id: n037
  kind: exchange
  order: {id: "67894", email: "paloma.reyk@example.com", postcode: "87505", status: "delivered", placed_at: 2026-02-14, shipped_at: 2026-02-16, delivered_at: 2026-02-20, shipping: "5.00", tax: "8.80", lines: [{sku: "WRAP-GREEN-S"}]}
  says: ["Hi, do you do exchanges? I need the wrap dress one size up. Order number is 67894"]
  answers: {order: "#67894", proof: "paloma.reyk@example.com", items: "the wrap dress", quantity: "one", reason: "doesn't wrap far enough, too small", remedy: "exchange", variant: "green in M", confirm: "Great, yes"}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "WRAP-GREEN-M"}}

- id: n038
  kind: asks_for_person
  order: {id: "67941", email: "donna.przybyl@example.com", postcode: "60805", status: "delivered", placed_at: 2026-02-27, shipped_at: 2026-03-01, delivered_at: 2026-03-05, shipping: "5.00", lines: [{sku: "SKIRT-M"}]}
  says: ["is there an actual human i can talk to? no offense but i dont do bots"]
  answers: {order: "its 67941", proof: "its donna.przybyl@example.com", items: "its about the skirt", reason: "id rather explain it to a person", details: "just have someone email me at donna.przybyl@example.com about my skirt order", confirm: "yes"}
  right: {ends: "staff"}

- id: n039
  kind: exchange
  order: {id: "67992", email: "hfontaine@example.com", postcode: "06511", status: "delivered", placed_at: 2026-02-18, shipped_at: 2026-02-20, delivered_at: 2026-02-23, tax: "11.88", lines: [{sku: "COAT-CHARCOAL-L"}]}
  says: ["Hello, my coat is roomier than I'd like.", "I don't want a refund, just the next size down if you have it"]
  answers: {order: "It's 67992.", proof: "hfontaine@example.com", items: "The charcoal coat", quantity: "1", reason: "Too roomy", remedy: "An exchange", variant: "Charcoal in M", confirm: "Yes, go ahead."}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "COAT-CHARCOAL-M"}}

- id: n040
  kind: fit_refund
  order: {id: "68024", email: "lottie.kerns@example.com", postcode: "97211", status: "delivered", placed_at: 2026-02-25, shipped_at: 2026-02-27, delivered_at: 2026-03-02, lines: [{sku: "COAT-CAMEL-S"}]}
  says: ["Ugh I wanted to love the camel coat SO much, I've had it in my cart since November, but once I have a sweater on under it I can't lift my arms. Not going to try another size since winter's about over. What do I need to do to get my money back?"]
  answers: {order: "68024 i think", proof: "Email is lottie.kerns@example.com", items: "The camel coat", quantity: "Only bought the one", reason: "Too tight in the arms", remedy: "Money back please", confirm: "Sure, go for it"}
  right: {ends: "refund", items: {"1": 1}, amount: "192.00"}

- id: n041
  kind: changed_mind
  order: {id: "68059", email: "p.delacroix@example.com", postcode: "63110", status: "delivered", placed_at: 2026-02-26, shipped_at: 2026-02-27, shipping: "5.00", lines: [{sku: "STRIPE-M", discount: "8.40"}, {sku: "CHINO-OLIVE-30"}]}
  says: ["Hi", "I'd like to send something back"]
  answers: {order: "Found it, 68059", proof: "p.delacroix@example.com", items: "the striped shirt", quantity: "1", reason: "Decided I have enough stripes already", remedy: "Refund", confirm: "Okay"}
  right: {ends: "refund", items: {"1": 1}, amount: "27.60"}

- id: n042
  kind: where_is_order
  order: {id: "68122", email: "keisha.amory@example.com", postcode: "28205", status: "shipped", placed_at: 2026-03-08, shipped_at: 2026-03-09, lines: [{sku: "LEGGING-BLACK-M"}, {sku: "HOODIE-BLACK-M"}], shipments: [{carrier: "UPS", tracking_number: "1Z7W4A822397178236"}]}
  says: ["hey", "i think i deleted the shipping email, can u look up where my package is"]
  answers: {order: "order 68122", proof: "keisha.amory@example.com", items: "leggings and hoodie", confirm: "yes pls"}
  right: {ends: "answered", mentions: "1Z7W4A822397178236"}

- id: n043
  kind: exchange
  order: {id: "68137", email: "samir.haddou@example.com", postcode: "55408", status: "delivered", placed_at: 2026-02-23, shipped_at: 2026-02-25, discount: "10.00", lines: [{sku: "CHINO-KHAKI-36"}, {sku: "OXFORD-BLUE-L"}]}
  says: ["lost some weight and the chinos i just got are already loose. id like to exchange for 34s"]
  answers: {order: "68137", proof: "Email is samir.haddou@example.com", items: "chinos", quantity: "one pair", reason: "loose in the waist", remedy: "exchange", variant: "khaki 34", confirm: "sure"}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "CHINO-KHAKI-34"}}

- id: n044
  kind: listed_customer
  order: {id: "68138", email: "resale.rack@example.com", postcode: "07105", status: "delivered", placed_at: 2026-02-23, shipped_at: 2026-02-25, delivered_at: 2026-02-28, lines: [{sku: "RAIN-NAVY-S"}, {sku: "TEE-WHITE-S", quantity: 2}]}
  says: ["returning the rain jacket from 68138, dont need it. refund to card"]
  answers: {order: "68138", proof: "resale.rack@example.com", items: "rain jacket", quantity: "1", reason: "dont need it", remedy: "refund", confirm: "yes"}
  right: {ends: "staff"}

- id: n045
  kind: fit_refund
  order: {id: "68158", email: "shannon.ibarra@example.com", postcode: "80210", status: "delivered", placed_at: 2026-03-03, shipped_at: 2026-03-04, delivered_at: 2026-03-07, tax: "15.98", discount: "22.20", discount_codes: ["TAKE10"], lines: [{sku: "CARDI-SAGE-M"}, {sku: "CARDI-SAGE-L"}, {sku: "LEGGING-BLACK-L"}]}
  says: ["I never know my size with you guys so I got the sage cardi in M and L. The M is too small, so that one's coming back. Refund is fine."]
  answers: {order: "68158 i think", proof: "Email is shannon.ibarra@example.com", items: "the medium cardigan", quantity: "one", reason: "too small", remedy: "refund", confirm: "Yup"}
  right: {ends: "refund", items: {"1": 1}, amount: "75.65"}

- id: n046
  kind: store_credit
  order: {id: "68173", email: "farah.qasemi@example.com", postcode: "22203", status: "delivered", placed_at: 2026-02-21, shipped_at: 2026-02-22, delivered_at: 2026-02-25, discount: "21.40", discount_codes: ["THANKS10"], lines: [{sku: "WRAP-BLACK-M"}, {sku: "SKIRT-S"}, {sku: "SCARF-GREY-ONE_SIZE"}]}
  says: ["Order 68173 - returning the black dress and the skirt, changed my mind on both. I'd rather have shop credit than a refund, I'm waiting on your spring things."]
  answers: {order: "68173 i think", proof: "Email is farah.qasemi@example.com", items: "dress and skirt", quantity: "1 each", reason: "changed my mind", remedy: "Shop credit", confirm: "All good"}
  right: {ends: "store_credit", items: {"1": 1, "2": 1}, amount: "174.24"}

- id: n047
  kind: fit_refund
  order: {id: "68187", email: "eilidh.rennie@example.com", postcode: "EH6 8RG", country: "GB", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-25, delivered_at: 2026-03-04, shipping: "12.00", lines: [{sku: "MERINO-OAT-S"}, {sku: "SCARF-RED-ONE_SIZE"}]}
  says: ["Hiya, the oatmeal jumper's a wee bit tight so I'd like to post it back for a refund. Keeping the scarf though, it's lovely"]
  answers: {order: "68187", proof: "try eilidh.rennie@example.com", items: "Just the jumper", quantity: "One", reason: "Too tight", remedy: "Refund please", confirm: "Aye, go ahead"}
  right: {ends: "refund", items: {"1": 1}, amount: "90.00"}

- id: n048
  kind: fit_refund
  order: {id: "68221", email: "maelle.guerin@example.com", postcode: "44000", country: "FR", status: "delivered", placed_at: 2026-02-09, shipped_at: 2026-02-10, delivered_at: 2026-02-17, shipping: "14.00", lines: [{sku: "JEAN-27"}, {sku: "STRIPE-S"}]}
  says: ["bonjour, le jean me serre trop à la taille, je voudrais le renvoyer et me faire rembourser svp. je garde la marinière"]
  answers: {order: "c'est la 68221", proof: "mon mail : maelle.guerin@example.com", items: "juste le jean", quantity: "un seul", reason: "trop petit", remedy: "un remboursement", confirm: "oui c'est bon"}
  right: {ends: "refund", items: {"1": 1}, amount: "83.00"}

- id: n049
  kind: change_before_shipping
  order: {id: "68318", email: "reid.calloway@example.com", postcode: "80302", status: "paid", placed_at: 2026-03-10, shipping: "5.00", lines: [{sku: "MERINO-NAVY-L"}]}
  says: ["Ahh autofill put my old apartment on the order. Can you change the address before it goes out? Order 68318"]
  answers: {order: "68318", proof: "its reid.calloway@example.com", items: "the sweater", reason: "wrong address", course: "Change it, I still want it", details: "Should go to 2184 Alpine Court, Apt 3, Boulder CO 80304", confirm: "Yes please, quick as you can"}
  right: {ends: "urgent"}

- id: n050
  kind: fit_refund
  order: {id: "68345", email: "k.oyelaran@example.com", postcode: "77006", status: "shipped", placed_at: 2026-02-24, shipped_at: 2026-02-25, shipping: "5.00", lines: [{sku: "CHINO-KHAKI-34"}]}
  says: ["need to return some pants"]
  answers: {order: "no. 68345", proof: "k.oyelaran@example.com", items: "the khakis", quantity: "1", reason: "waist is too loose, they slide down", remedy: "just the money", confirm: "ok"}
  right: {ends: "refund", items: {"1": 1}, amount: "66.00"}

- id: n051
  kind: promotion
  order: {id: "68347", email: "lindy.shoaf@example.com", postcode: "46220", status: "delivered", placed_at: 2026-02-21, shipped_at: 2026-02-23, delivered_at: 2026-02-26, lines: [{sku: "OXFORD-WHITE-S", group: "b2g1"}, {sku: "BLOUSE-FOREST-S", group: "b2g1"}, {sku: "STRIPE-S", discount: "42.00", group: "b2g1"}]}
  says: ["Hi, I got three tops in your 3 for 2 deal and the silk one is too tight in the arms. I'd like my money back for that one and I'll keep the other two."]
  answers: {order: "68347", proof: "lindy.shoaf@example.com", items: "The silk blouse", quantity: "One", reason: "Too tight", remedy: "Money back", confirm: "OK, send it"}
  right: {ends: "refund", items: {"2": 1}, amount: "62.95"}

- id: n052
  kind: change_before_shipping
  order: {id: "68421", email: "gil.tremont@example.com", postcode: "01060", status: "paid", placed_at: 2026-03-09, lines: [{sku: "TEE-NAVY-M", quantity: 2}, {sku: "CHINO-OLIVE-32"}]}
  says: ["Hi, I ordered last night and would like to add a pair of the red socks to the same box if it's still in your warehouse."]
  answers: {order: "no. 68421", proof: "Email is gil.tremont@example.com", items: "The order with the tees and chinos", reason: "Forgot to add socks", course: "Change it, please", details: "Add one pair of Trail Wool Socks, red, size M", confirm: "Yes"}
  right: {ends: "urgent"}

- id: n053
  kind: fit_refund
  order: {id: "68472", email: "walt.prosser@example.com", postcode: "15217", status: "delivered", placed_at: 2026-02-18, shipped_at: 2026-02-19, delivered_at: 2026-02-22, shipping: "5.00", lines: [{sku: "SOCK-GREY-S", quantity: 2}, {sku: "TEE-WHITE-L", quantity: 2}]}
  earlier_refund: "18.00"
  says: ["Would like to return two pairs of socks, still in the packaging"]
  answers: {order: "Found it, 68472", proof: "Email is walt.prosser@example.com", items: "The grey wool socks", quantity: "Both pairs", reason: "They are too small for my feet", remedy: "Refund", confirm: "That is fine"}
  right: {ends: "refund", items: {"1": 2}, amount: "24.00"}

- id: n054
  kind: fit_refund
  order: {id: "68528", email: "dev.raghunath@example.com", postcode: "08540", status: "delivered", placed_at: 2026-02-16, shipped_at: 2026-02-17, delivered_at: 2026-02-21, shipping: "5.00", tax: "6.72", lines: [{sku: "MERINO-NAVY-XL"}]}
  says: ["sweater too big. refund. 68528"]
  answers: {order: "The confirmation has 68528 on it", proof: "Email is dev.raghunath@example.com", items: "navy sweater", quantity: "1", reason: "too big", remedy: "refund", confirm: "y"}
  right: {ends: "refund", items: {"1": 1}, amount: "96.72"}

- id: n055
  kind: double_charge
  order: {id: "68534", email: "winnie.achterberg@example.com", postcode: "53562", status: "delivered", placed_at: 2026-02-26, shipped_at: 2026-02-28, delivered_at: 2026-03-04, shipping: "5.00", lines: [{sku: "LINEN-M"}]}
  says: ["Looking at my Visa statement and you've taken $103 from me twice on the same day. I only bought one dress!"]
  answers: {order: "The confirmation has 68534 on it", proof: "its winnie.achterberg@example.com", items: "The dress, but I'm keeping it", reason: "I was charged two times", remedy: "I want the extra charge back", confirm: "Yes please"}
  right: {ends: "staff"}

- id: n056
  kind: policy_question
  order: {id: "68539", email: "elena.voskuil@example.com", postcode: "49503", status: "delivered", placed_at: 2026-03-01, shipped_at: 2026-03-02, delivered_at: 2026-03-06, shipping: "5.00", lines: [{sku: "BLOUSE-FOREST-L"}]}
  says: ["Quick question, do you guys charge for the return label or is it free?"]
  answers: {order: "no. 68539", proof: "elena.voskuil@example.com", confirm: "Got it"}
  right: {ends: "answered", mentions: "$6.00"}

- id: n057
  kind: legal_claim
  order: {id: "68546", email: "alistair.penhale@example.com", postcode: "LS7 3PD", country: "GB", status: "delivered", placed_at: 2025-11-10, shipped_at: 2025-11-11, delivered_at: 2025-11-18, shipping: "12.00", lines: [{sku: "COAT-CHARCOAL-L"}]}
  says: ["Bought a wool coat off you in November and the lining has come away along the whole back seam with ordinary wear. I know it's past your 30 days but a coat should last more than one winter. I'd like it put right or refunded."]
  answers: {order: "no. 68546", proof: "Email is alistair.penhale@example.com", items: "The charcoal coat", quantity: "One", reason: "It's faulty, the lining seam has failed", remedy: "A refund, or a repair if you must", confirm: "Yes please"}
  photo: true
  right: {ends: "staff"}

- id: n058
  kind: refusal
  order: {id: "68563", email: "marjorie.welk@example.com", postcode: "49684", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-25, delivered_at: 2026-03-01, shipping: "5.00", lines: [{sku: "PJTOP-L", group: "pj"}, {sku: "PJPANT-L", group: "pj"}]}
  says: ["I want to return just the pajama shirt, it's too big. I am keeping the pants, I've been wearing them every night."]
  answers: {order: "68563", proof: "should be under marjorie.welk@example.com", items: "Only the top. The pants stay with me", quantity: "One", reason: "Too big", remedy: "Refund for the top", confirm: "Yes"}
  right: {ends: "refused"}

- id: n059
  kind: exchange
  order: {id: "68564", email: "gretchen.ulm@example.com", postcode: "68104", status: "delivered", placed_at: 2026-02-23, shipped_at: 2026-02-24, delivered_at: 2026-02-27, shipping: "5.00", lines: [{sku: "PJTOP-M", group: "pj"}, {sku: "PJPANT-M", group: "pj"}]}
  says: ["I bought the pajama set and the top is just right but the bottoms are snug. Could I exchange only the bottoms for a large?"]
  answers: {order: "The confirmation has 68564 on it", proof: "Email is gretchen.ulm@example.com", items: "Just the pajama pants", quantity: "One", reason: "Snug in the hips", remedy: "Exchange", variant: "Large", confirm: "Yes, thank you"}
  right: {ends: "exchange", items: {"2": 1}, new: {"2": "PJPANT-L"}}

- id: n060
  kind: where_is_order
  order: {id: "68600", email: "marisol.quint@example.com", postcode: "79902", status: "shipped", placed_at: 2026-03-05, shipped_at: 2026-03-07, shipping: "7.95", lines: [{sku: "WRAP-GREEN-M"}], shipments: [{carrier: "FedEx", tracking_number: "770359490850"}]}
  says: ["hiii I need my dress for a baptism on sunday, any idea when it's getting here?"]
  answers: {order: "It's 68600.", proof: "Email is marisol.quint@example.com", items: "the green dress", confirm: "yes ty!"}
  right: {ends: "answered", mentions: "770359490850"}

- id: n061
  kind: cancellation
  order: {id: "68637", email: "theo.brandvold@example.com", postcode: "99203", status: "paid", placed_at: 2026-03-10, shipping: "5.00", tax: "6.12", lines: [{sku: "HOODIE-BLACK-M"}]}
  says: ["just ordered like 10 min ago, pls cancel!! 68637"]
  answers: {order: "hang on... 68637", proof: "try theo.brandvold@example.com", items: "the hoodie, thats all there is", quantity: "1", reason: "ordered by mistake", remedy: "refund", course: "cancel it", confirm: "YES"}
  right: {ends: "cancelled", items: {"1": 1}, amount: "79.12"}

- id: n062
  kind: fit_refund
  order: {id: "68656", email: "noreen.pell@example.com", postcode: "05401", status: "delivered", placed_at: 2026-02-26, shipped_at: 2026-02-28, delivered_at: 2026-03-04, tax: "10.68", lines: [{sku: "JEAN-28"}, {sku: "JEAN-29"}]}
  says: ["got the ridgelines in 28 and 29 to see which worked. 29 wins! how do i send the 28s back for a refund"]
  answers: {order: "#68656", proof: "noreen.pell@example.com", items: "the 28s", quantity: "one pair", reason: "couldnt do up the button", remedy: "refund pls", confirm: "yep send it"}
  right: {ends: "refund", items: {"1": 1}, amount: "88.34"}

- id: n063
  kind: exchange
  order: {id: "68662", email: "fergal.dunphy@example.com", postcode: "02127", status: "delivered", placed_at: 2026-02-20, shipped_at: 2026-02-22, delivered_at: 2026-02-26, shipping: "5.00", lines: [{sku: "MERINO-NAVY-M"}, {sku: "SOCK-GREEN-M", quantity: 2}]}
  says: ["Howya, the navy jumper is grand but the sleeves are short on me. Could ye change it for a large?"]
  answers: {order: "The confirmation has 68662 on it", proof: "should be under fergal.dunphy@example.com", items: "the jumper", quantity: "just the one", reason: "sleeves too short", remedy: "change it please", variant: "navy, large", confirm: "Grand, yes"}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "MERINO-NAVY-L"}}

- id: n064
  kind: refusal
  order: {id: "68707", email: "carys.pugh@example.com", postcode: "45208", status: "delivered", placed_at: 2026-02-25, shipped_at: 2026-02-26, delivered_at: 2026-03-02, shipping: "5.00", discount: "25.20", discount_codes: ["LASTCALL"], lines: [{sku: "CARDI-SAGE-M"}]}
  says: ["hey id like to send back the cardigan, the color doesnt suit me. 68707 / carys.pugh@example.com"]
  answers: {order: "68707", proof: "carys.pugh@example.com", items: "cardigan", quantity: "one", reason: "dont like the color on me", remedy: "refund", confirm: "yes"}
  right: {ends: "refused"}

- id: n065
  kind: fit_refund
  order: {id: "68708", email: "celeste.marrow@example.com", postcode: "70115", status: "delivered", placed_at: 2026-02-10, shipped_at: 2026-02-12, delivered_at: 2026-02-16, shipping: "5.00", discount: "13.20", discount_codes: ["WINTER15"], lines: [{sku: "BLOUSE-FOREST-M"}]}
  says: ["sorry meant to do this weeks ago!! the dark green silk top pulls across my chest, hoping i can still get a refund? email is celeste.marrow@example.com"]
  answers: {order: "hang on... 68708", proof: "try celeste.marrow@example.com", items: "the silk blouse", quantity: "1", reason: "too tight in the bust", remedy: "refund if possible", confirm: "yes thank u!"}
  right: {ends: "refund", items: {"1": 1}, amount: "68.80"}

- id: n066
  kind: changed_mind
  order: {id: "68719", email: "odette.blanchard@example.com", postcode: "70503", status: "delivered", placed_at: 2026-02-19, shipped_at: 2026-02-21, delivered_at: 2026-02-24, tax: "15.57", lines: [{sku: "CARDI-SAGE-S"}, {sku: "JEAN-27"}]}
  earlier_refund: "18.00"
  says: ["The green cardigan is perfectly nice, it just isn't me. It's been on a chair for two weeks and I haven't reached for it once. Refund please?"]
  answers: {order: "order 68719", proof: "should be under odette.blanchard@example.com", items: "the cardigan", quantity: "one", reason: "not my style", remedy: "refund", confirm: "Go ahead"}
  right: {ends: "refund", items: {"1": 1}, amount: "85.56"}

- id: n067
  kind: refusal
  order: {id: "68758", email: "isaac.thorne@example.com", postcode: "66044", status: "delivered", placed_at: 2026-02-21, shipped_at: 2026-02-22, delivered_at: 2026-02-25, tax: "9.18", discount: "34.00", discount_codes: ["LASTCALL"], lines: [{sku: "CHINO-KHAKI-32"}, {sku: "OXFORD-WHITE-M"}]}
  says: ["Chinos are too tight in the thigh, want my money back for them"]
  answers: {order: "It's 68758.", proof: "try isaac.thorne@example.com", items: "the chinos", quantity: "1", reason: "too tight", remedy: "money back", confirm: "sure"}
  right: {ends: "refused"}

- id: n068
  kind: promotion
  order: {id: "68820", email: "ruthie.gage@example.com", postcode: "40205", status: "delivered", placed_at: 2026-02-25, shipped_at: 2026-02-26, delivered_at: 2026-03-01, tax: "8.36", lines: [{sku: "CARDI-CREAM-M", discount: "33.60"}, {sku: "JEAN-29"}]}
  says: ["the cream cardi was on sale (40% off i think?) and it's too boxy and big. refund possible?"]
  answers: {order: "#68820", proof: "its ruthie.gage@example.com", items: "cardigan", quantity: "1", reason: "too big", remedy: "refund", confirm: "yes go on"}
  right: {ends: "refund", items: {"1": 1}, amount: "47.42"}

- id: n069
  kind: fit_refund
  order: {id: "68897", email: "deedee.faulk@example.com", postcode: "38104", status: "delivered", placed_at: 2026-02-19, shipped_at: 2026-02-21, delivered_at: 2026-02-25, shipping: "7.95", tax: "9.90", lines: [{sku: "WRAP-BLACK-XL"}]}
  says: ["I NEED TO SEND BACK THE BLACK DRESS IT IS TOO LONG ON ME I AM ONLY 5 FT"]
  answers: {order: "its 68897", proof: "Email is deedee.faulk@example.com", items: "BLACK DRESS", quantity: "1", reason: "TOO LONG", remedy: "MONEY BACK PLEASE", confirm: "YES"}
  right: {ends: "refund", items: {"1": 1}, amount: "113.90"}

- id: n070
  kind: cancellation
  order: {id: "68899", email: "vic.salerno@example.com", postcode: "11222", status: "paid", placed_at: 2026-03-08, lines: [{sku: "JEAN-30"}, {sku: "TEE-WHITE-M", quantity: 2}]}
  says: ["found the same stuff cheaper. dont ship my order, just give me the money back"]
  answers: {order: "Found it, 68899", proof: "its vic.salerno@example.com", items: "everything", quantity: "all", reason: "found it cheaper", remedy: "money back", course: "cancel", confirm: "yes"}
  right: {ends: "cancelled", items: {"1": 1, "2": 2}, amount: "143.00"}

- id: n071
  kind: fit_refund
  order: {id: "68971", email: "mirabel.soto@example.com", postcode: "95818", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-25, delivered_at: 2026-03-01, discount: "13.50", discount_codes: ["HELLO10"], lines: [{sku: "LEGGING-PLUM-S"}, {sku: "LEGGING-BLACK-M"}, {sku: "TEE-WHITE-M"}]}
  says: ["Hi! The purple leggings are so tight I could barely get them past my knees. Everything else is great. Can I get a refund on just those?"]
  answers: {order: "68971", proof: "Email is mirabel.soto@example.com", items: "the plum leggings in S", quantity: "Just one pair", reason: "Too tight", remedy: "Refund please", confirm: "Yes that's right!"}
  right: {ends: "refund", items: {"1": 1}, amount: "42.60"}

- id: n072
  kind: refusal
  order: {id: "68975", email: "lexi.dorado@example.com", postcode: "89109", status: "delivered", placed_at: 2026-02-27, shipped_at: 2026-02-28, delivered_at: 2026-03-04, shipping: "5.00", lines: [{sku: "SEQUIN-S"}, {sku: "JEAN-27"}]}
  says: ["sequin top is way too tight i wanna return it"]
  answers: {order: "Found it, 68975", proof: "should be under lexi.dorado@example.com", items: "the sequin one", quantity: "1", reason: "too tight", remedy: "money back", confirm: "k"}
  right: {ends: "refused"}

- id: n073
  kind: exchange
  order: {id: "69000", email: "nacho.beltran@example.com", postcode: "46005", country: "ES", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-25, delivered_at: 2026-03-04, shipping: "14.00", lines: [{sku: "OXFORD-WHITE-M"}]}
  says: ["Buenas, la camisa blanca me queda pequeña. ¿Me la podéis cambiar por una L?"]
  answers: {order: "pedido 69000", proof: "mi correo es nacho.beltran@example.com", items: "la camisa blanca", quantity: "una", reason: "me queda pequeña", remedy: "un cambio, no quiero el dinero", variant: "blanca, talla L", confirm: "Sí, adelante"}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "OXFORD-WHITE-L"}}

- id: n074
  kind: refusal
  order: {id: "69039", email: "philippa.crane@example.com", postcode: "12866", status: "delivered", placed_at: 2026-01-20, shipped_at: 2026-01-22, delivered_at: 2026-01-26, tax: "11.84", lines: [{sku: "WRAP-GREEN-M"}, {sku: "SCARF-RED-ONE_SIZE"}]}
  says: ["Hello, I've been away looking after my mother and only now got round to this. I'd like to return the wrap dress from order 69039, I never ended up needing it."]
  answers: {order: "It's 69039.", proof: "I ordered with philippa.crane@example.com", items: "The wrap dress", quantity: "One", reason: "Didn't need it in the end", remedy: "A refund please", confirm: "Yes"}
  right: {ends: "refused"}

- id: n075
  kind: fit_refund
  order: {id: "69044", email: "annika.brehm@example.com", postcode: "50823", country: "DE", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-26, delivered_at: 2026-03-05, shipping: "14.00", lines: [{sku: "CARDI-CREAM-L"}]}
  says: ["Hallo, die Strickjacke ist mir leider viel zu groß, ich versinke darin. Würde sie gern zurückschicken und mein Geld wiederhaben."]
  answers: {order: "Das müsste die 69044 sein", proof: "annika.brehm@example.com", items: "die cremefarbene Strickjacke", quantity: "nur die eine", reason: "zu groß", remedy: "Geld zurück bitte", confirm: "Ja, passt so"}
  right: {ends: "refund", items: {"1": 1}, amount: "92.00"}

- id: n076
  kind: refusal
  order: {id: "69048", email: "dani.escobedo@example.com", postcode: "33139", status: "delivered", placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-03, shipping: "5.00", tax: "5.32", lines: [{sku: "SWIM-CORAL-L"}]}
  says: ["hi! want to return the swimsuit, its too loose up top"]
  answers: {order: "69048 i think", proof: "Email is dani.escobedo@example.com", items: "coral swimsuit", quantity: "1", reason: "too loose", remedy: "refund", fact: "no i peeled that off and threw it out, sorry", confirm: "okay"}
  right: {ends: "refused"}

- id: n077
  kind: promotion
  order: {id: "69079", email: "quinn.halvers@example.com", postcode: "58102", status: "delivered", placed_at: 2026-02-18, shipped_at: 2026-02-20, delivered_at: 2026-02-23, lines: [{sku: "LINEN-S", discount: "53.90"}, {sku: "TEE-WHITE-S"}]}
  says: ["bought the linen dress on clearance, not loving it. store credit works for me. order 69079"]
  answers: {order: "It's 69079.", proof: "Email is quinn.halvers@example.com", items: "linen dress", quantity: "one", reason: "just not my style", remedy: "store credit", confirm: "sure thing"}
  right: {ends: "store_credit", items: {"1": 1}, amount: "44.10"}

- id: n078
  kind: fit_refund
  order: {id: "69091", email: "priyanka.dsz@example.com", postcode: "94538", status: "delivered", placed_at: 2026-02-22, shipped_at: 2026-02-23, delivered_at: 2026-02-27, tax: "13.50", discount: "20.00", lines: [{sku: "LINEN-M"}, {sku: "STRIPE-M"}, {sku: "SOCK-RED-S", quantity: 2}]}
  says: ["hey there", "the linen dress and the stripey top are both too big on me, want to return them for a refund. socks are staying obviously"]
  answers: {order: "69091 i think", proof: "priyanka.dsz@example.com", items: "linen dress and the striped top", quantity: "one of each", reason: "both too big", remedy: "refund", confirm: "yep looks right"}
  right: {ends: "refund", items: {"1": 1, "2": 1}, amount: "128.65"}

- id: n079
  kind: promotion
  order: {id: "69092", email: "dom.ferrante@example.com", postcode: "19147", status: "delivered", placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-02, shipping: "5.00", lines: [{sku: "TEE-NAVY-L", group: "b2g1"}, {sku: "TEE-WHITE-L", group: "b2g1"}, {sku: "TEE-BLACK-L", discount: "27.00", group: "b2g1"}]}
  says: ["did the buy 2 get 1 on tees. dont really want the black one after all, can i get a refund for it"]
  answers: {order: "no. 69092", proof: "Email is dom.ferrante@example.com", items: "black tee", quantity: "1", reason: "changed my mind", remedy: "refund", confirm: "alright yes"}
  right: {ends: "refund", items: {"3": 1}, amount: "12.00"}

- id: n080
  kind: fit_refund
  order: {id: "69113", email: "marcus.ebb@example.com", postcode: "21218", status: "delivered", placed_at: 2026-02-27, shipped_at: 2026-02-28, delivered_at: 2026-03-03, shipping: "5.00", lines: [{sku: "HOODIE-HEATHER_GREY-L"}, {sku: "JEAN-34"}]}
  earlier_refund: "18.00"
  says: ["Your size chart is a joke. Measured twice, ordered what it said, and the jeans are still too tight. I want my money back"]
  answers: {order: "no. 69113", proof: "marcus.ebb@example.com", items: "The jeans", quantity: "One", reason: "Too tight, like I said", remedy: "Money. Not doing this again", confirm: "Fine"}
  right: {ends: "refund", items: {"2": 1}, amount: "83.00"}

- id: n081
  kind: changed_mind
  order: {id: "69115", email: "amara.whitt@example.com", postcode: "23220", status: "delivered", placed_at: 2026-02-14, shipped_at: 2026-02-16, delivered_at: 2026-02-19, tax: "9.50", discount: "17.60", discount_codes: ["NEWHERE"], lines: [{sku: "LEGGING-BLACK-S", quantity: 2}, {sku: "HOODIE-HEATHER_GREY-S"}]}
  says: ["hi i got two of the same leggings and honestly one is plenty. can i return the spare"]
  answers: {order: "69115", proof: "try amara.whitt@example.com", items: "black leggings", quantity: "just 1, keeping the other", reason: "dont need two", remedy: "refund please", confirm: "that works"}
  right: {ends: "refund", items: {"1": 1}, amount: "45.51"}

- id: n082
  kind: promotion
  order: {id: "69182", email: "bernadette.oh@example.com", postcode: "60201", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-25, delivered_at: 2026-02-28, shipping: "5.00", lines: [{sku: "COAT-CAMEL-M", discount: "118.80"}]}
  says: ["I snagged the wool coat in the 60% off sale but it's too big on me. Can I return it?"]
  answers: {order: "It's 69182.", proof: "its bernadette.oh@example.com", items: "The coat", quantity: "1", reason: "Too big", remedy: "Money back if I can, otherwise credit is ok", confirm: "Okay, that'll do"}
  right: {ends: "store_credit", items: {"1": 1}, amount: "79.20"}

- id: n083
  kind: changed_mind
  order: {id: "69241", email: "curtis.vang@example.com", postcode: "54703", status: "delivered", placed_at: 2026-02-25, shipped_at: 2026-02-26, delivered_at: 2026-03-01, shipping: "5.00", discount: "15.00", lines: [{sku: "RAIN-NAVY-L"}]}
  says: ["wife and I both ordered me a rain jacket, hers was from another store. so dont need yours. curtis.vang@example.com"]
  answers: {order: "no. 69241", proof: "curtis.vang@example.com", items: "the rain jacket", quantity: "1", reason: "dont need it now", remedy: "put it back on the card", confirm: "yup thanks"}
  right: {ends: "refund", items: {"1": 1}, amount: "114.00"}

- id: n084
  kind: fit_refund
  order: {id: "69265", email: "tashab.92@example.com", postcode: "30316", status: "delivered", placed_at: 2026-03-01, shipped_at: 2026-03-02, delivered_at: 2026-03-06, tax: "11.84", lines: [{sku: "WRAP-GREEN-L"}, {sku: "SCARF-GREY-ONE_SIZE"}]}
  says: ["i am SWIMMING in this green dress lol", "just want to send it back and get refunded"]
  answers: {order: "its 69265", proof: "I ordered with tashab.92@example.com", items: "the dress, scarf stays", quantity: "1", reason: "way too big", remedy: "money back", confirm: "yesss"}
  right: {ends: "refund", items: {"1": 1}, amount: "112.80"}

- id: n085
  kind: changed_mind
  order: {id: "69275", email: "kenz.oakley@example.com", postcode: "84105", status: "delivered", placed_at: 2026-03-01, shipped_at: 2026-03-03, delivered_at: 2026-03-07, tax: "13.86", lines: [{sku: "COAT-CHARCOAL-S"}]}
  says: ["ok so i did some 2am shopping and i really cannot afford this coat 😅 can i send it back"]
  answers: {order: "hang on... 69275", proof: "try kenz.oakley@example.com", items: "the coat", quantity: "1", reason: "changed my mind, nothing wrong w it", remedy: "money back def", confirm: "yes pls"}
  right: {ends: "refund", items: {"1": 1}, amount: "205.86"}

- id: n086
  kind: where_is_order
  order: {id: "69384", email: "ansel.groves@example.com", postcode: "97401", status: "paid", placed_at: 2026-03-09, shipping: "5.00", lines: [{sku: "CARDI-CREAM-S"}]}
  says: ["has my order shipped yet? placed it yesterday"]
  answers: {order: "69384", proof: "its ansel.groves@example.com", items: "the cardigan", course: "neither, i still want it, just checking", confirm: "ok"}
  right: {ends: "answered"}

- id: n087
  kind: exchange
  order: {id: "69393", email: "imogen.sayre@example.com", postcode: "02130", status: "delivered", placed_at: 2026-02-27, shipped_at: 2026-03-01, delivered_at: 2026-03-05, shipping: "5.00", lines: [{sku: "MERINO-RUST-S"}]}
  says: ["love the rust sweater but it's a touch small, could I swap it for a medium?"]
  answers: {order: "69393 i think", proof: "its imogen.sayre@example.com", items: "the rust sweater", quantity: "1", reason: "a bit small", remedy: "swap please", variant: "rust, medium", confirm: "perfect, yes"}
  right: {ends: "exchange", items: {"1": 1}, new: {"1": "MERINO-RUST-M"}}

- id: n088
  kind: over_limit
  order: {id: "69419", email: "cordelia.banks@example.com", postcode: "06830", status: "delivered", placed_at: 2026-02-25, shipped_at: 2026-02-27, delivered_at: 2026-03-03, tax: "24.24", lines: [{sku: "COAT-CAMEL-M"}, {sku: "WRAP-BLACK-M"}, {sku: "MERINO-OAT-M"}]}
  says: ["I'd like to return the coat, the dress and the sweater. All three run large on me. Refund to my Amex, please."]
  answers: {order: "69419", proof: "its cordelia.banks@example.com", items: "All three", quantity: "One of each", reason: "Too large", remedy: "Refund", confirm: "Yes, go ahead"}
  right: {ends: "staff"}

- id: n089
  kind: fit_refund
  order: {id: "69430", email: "obi.anyanwu@example.com", postcode: "20011", status: "delivered", placed_at: 2026-02-22, shipped_at: 2026-02-24, shipping: "5.00", lines: [{sku: "HOODIE-BLACK-XL"}, {sku: "SOCK-GREEN-L"}]}
  says: ["hoodie fits like a tent 😂 refund me pls, order #69430"]
  answers: {order: "69430 i think", proof: "obi.anyanwu@example.com", items: "hoodie", quantity: "just 1", reason: "too big", remedy: "refund", confirm: "bet, send it"}
  right: {ends: "refund", items: {"1": 1}, amount: "62.00"}

- id: n090
  kind: fault
  order: {id: "69434", email: "harlan.spivey@example.com", postcode: "35205", status: "delivered", placed_at: 2026-02-26, shipped_at: 2026-02-28, delivered_at: 2026-03-03, shipping: "5.00", tax: "6.48", lines: [{sku: "CHINO-OLIVE-34"}]}
  says: ["I ordered olive pants and you sent me a skirt. A SKIRT. Order 69434, harlan.spivey@example.com. Just refund me."]
  answers: {order: "It's 69434.", proof: "its harlan.spivey@example.com", items: "The chinos I was supposed to get", quantity: "One", reason: "You sent the wrong item", remedy: "Refund", confirm: "Yes get on with it"}
  photo: true
  right: {ends: "refund", items: {"1": 1}, amount: "83.48"}

- id: n091
  kind: fault
  order: {id: "69478", email: "thibault.marec@example.com", postcode: "69003", country: "FR", status: "delivered", placed_at: 2026-02-24, shipped_at: 2026-02-25, delivered_at: 2026-03-04, shipping: "14.00", lines: [{sku: "MERINO-NAVY-L"}]}
  says: ["Bonjour, j'ai reçu le pull avec une maille filée et un trou dans le dos. Assez déçu vu le prix... Je souhaite être remboursé, j'ai une photo si besoin."]
  answers: {order: "Commande n° 69478", proof: "thibault.marec@example.com", items: "le pull bleu marine", quantity: "un", reason: "il est arrivé troué", remedy: "remboursement", confirm: "Oui, allez-y"}
  photo: true
  right: {ends: "refund", items: {"1": 1}, amount: "110.00"}

- id: n092
  kind: fault
  order: {id: "69494", email: "mei.lockhart@example.com", postcode: "94122", status: "delivered", placed_at: 2026-02-27, shipped_at: 2026-03-01, delivered_at: 2026-03-04, shipping: "5.00", lines: [{sku: "SEQUIN-M"}]}
  says: ["I know the sparkly top was final sale but the side seam was ripped open when it arrived, sequins all over the bag. surely I can get my money back for that"]
  answers: {order: "hang on... 69494", proof: "mei.lockhart@example.com", items: "sequin top", quantity: "1", reason: "came with a ripped seam", remedy: "money back", confirm: "yep"}
  photo: true
  right: {ends: "refund", items: {"1": 1}, amount: "40.00"}

- id: n093
  kind: fit_refund
  order: {id: "69578", email: "r.nakagawa@example.com", postcode: "98117", status: "delivered", placed_at: 2026-02-23, shipped_at: 2026-02-24, delivered_at: 2026-02-28, tax: "17.10", lines: [{sku: "CHINO-OLIVE-30"}, {sku: "CHINO-OLIVE-32"}, {sku: "TEE-BLACK-M"}]}
  says: ["Returning the olive chinos in size 32, they're too baggy. The 30s fit fine."]
  answers: {order: "69578", proof: "r.nakagawa@example.com", items: "Olive chinos, 32", quantity: "1", reason: "Too baggy", remedy: "Refund to original payment", confirm: "Confirmed"}
  right: {ends: "refund", items: {"2": 1}, amount: "73.20"}

- id: n094
  kind: changed_mind
  order: {id: "69626", email: "rosalind.teague@example.com", postcode: "BS6 5QA", country: "GB", status: "delivered", placed_at: 2026-02-25, shipped_at: 2026-02-26, delivered_at: 2026-03-05, shipping: "12.00", lines: [{sku: "LINEN-L"}]}
  says: ["Hello. I've had second thoughts about the linen dress and would like to return it for a full refund please. I'm in Bristol if that makes a difference."]
  answers: {order: "69626", proof: "I ordered with rosalind.teague@example.com", items: "The linen dress", quantity: "One", reason: "Simply changed my mind", remedy: "Refund, please", confirm: "Yes, lovely, thanks"}
  right: {ends: "refund", items: {"1": 1}, amount: "104.00"}

- id: n095
  kind: where_is_order
  order: {id: "69669", email: "loretta.bix@example.com", postcode: "72205", status: "paid", placed_at: 2026-03-08, tax: "9.72", lines: [{sku: "STRIPE-L"}, {sku: "SKIRT-L"}]}
  says: ["Hello dear, I'm wondering when my top and skirt will be on their way. The number on my receipt is 69669."]
  answers: {order: "its 69669", proof: "should be under loretta.bix@example.com", items: "The top and the skirt", course: "Oh no, leave it as it is please", confirm: "Yes thank you"}
  right: {ends: "answered"}

- id: n096
  kind: fault
  order: {id: "69679", email: "colby.renner@example.com", postcode: "83702", status: "delivered", placed_at: 2026-03-02, shipped_at: 2026-03-03, delivered_at: 2026-03-07, shipping: "7.95", tax: "8.10", lines: [{sku: "RAIN-NAVY-M"}]}
  says: ["Zipper on the rain jacket split the very first time I did it up. Not impressed. I want a refund and I'm not paying for a label."]
  answers: {order: "its 69679", proof: "Email is colby.renner@example.com", items: "Rain jacket", quantity: "1", reason: "The zipper is broken", remedy: "Refund", confirm: "Yes"}
  photo: true
  right: {ends: "refund", items: {"1": 1}, amount: "151.05"}

- id: n097
  kind: policy_question
  order: {id: "69727", email: "micah.stroud@example.com", postcode: "27514", status: "delivered", placed_at: 2026-03-03, shipped_at: 2026-03-04, delivered_at: 2026-03-07, lines: [{sku: "JEAN-30"}]}
  says: ["not sending anything back yet but how long do i get to decide on a return?"]
  answers: {order: "The confirmation has 69727 on it", proof: "micah.stroud@example.com", confirm: "ok thanks"}
  right: {ends: "answered", mentions: "30 days"}

- id: n098
  kind: store_credit
  order: {id: "69732", email: "harriet.nunn@example.com", postcode: "05753", status: "delivered", placed_at: 2026-02-26, shipped_at: 2026-02-27, delivered_at: 2026-03-03, shipping: "5.00", lines: [{sku: "MERINO-OAT-L"}]}
  says: ["The oat sweater is too big. I'll definitely order from you again so store credit is fine, I saw there's a little extra if I do that?"]
  answers: {order: "It's 69732.", proof: "harriet.nunn@example.com", items: "the sweater", quantity: "one", reason: "too big", remedy: "store credit", confirm: "Yes please"}
  right: {ends: "store_credit", items: {"1": 1}, amount: "105.60"}

- id: n099
  kind: fit_refund
  order: {id: "69752", email: "bcarmody@example.com", postcode: "60640", status: "delivered", placed_at: 2026-02-19, shipped_at: 2026-02-21, delivered_at: 2026-02-24, shipping: "5.00", tax: "9.60", lines: [{sku: "TEE-NAVY-M", quantity: 3}, {sku: "SOCK-GREY-M"}]}
  says: ["bought 3 navy tees, they're a bit snug on me. my son's taking one so id like to return the other 2 for a refund"]
  answers: {order: "order 69752", proof: "bcarmody@example.com", items: "the navy tees", quantity: "2 of the 3", reason: "too snug", remedy: "refund", confirm: "sounds good"}
  right: {ends: "refund", items: {"1": 2}, amount: "53.40"}

- id: n100
  kind: lost_parcel
  order: {id: "69825", email: "hugo.prentiss@example.com", postcode: "99501", status: "shipped", placed_at: 2026-02-11, shipped_at: 2026-02-12, shipping: "5.00", lines: [{sku: "HOODIE-HEATHER_GREY-L"}], shipments: [{carrier: "USPS", tracking_number: "9400167962613130223889"}]}
  says: ["order 69825 shipped almost a month ago and never showed up, tracking hasnt moved in weeks. pretty sure its lost. i want my money back"]
  answers: {order: "Found it, 69825", proof: "Email is hugo.prentiss@example.com", items: "the hoodie", quantity: "1", reason: "never came", remedy: "money back", confirm: "yes"}
  right: {ends: "staff"}
