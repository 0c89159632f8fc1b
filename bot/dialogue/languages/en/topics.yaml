# What questions to a shop are about, in English. The comments here explain each entry for every language.
#
# The customer's question and the shop's own text are both reduced to these topics, whose names are the same in every
# language. That is how "who pays to send it back?" finds "Return postage is yours", and finds it in German too. So give
# each topic the words of a customer who asks, and those of a shop that answers. Words that no topic takes are searched
# for by their stems, within one language.
#
# Phrases have the notation of phrases.yaml, one to a line, and may use its <lists>, but not " & ", _ or @. They see the
# text after its `spelling` and `synonyms`: here "can't send it back" has become "can not return it".

# Every name must be here, in any order. They are tried from the top and a match uses up its words, so put the longer
# phrases first: "how long does delivery take" must be gone before `deadline` looks for "how long". For the same reason,
# a gap (…) should not reach over words that another topic needs.
topics:
  # How long the money takes to come.
  refund_time: |
    how (long|soon|fast|quick(ly)?|many (\w+ )?(days|weeks)) (does|will|would|until|till|before|for|is|are|to (get|receive|process)|do (you )?(process|issue|pay)?) ?(\w+ ){0,5}?(refund(s|ed)?|money)(?! window| period)( is| take)?( back)?( (on|in|to) my (card|account|bank))?
    when (\w+ ){0,4}(get|see|receive|expect) (\w+ ){0,2}(refund(s|ed)?|money)|when (will|does|is|are) (\w+ ){0,2}(refund(s|ed)?|money)
    refund (tim(e|es|ing)(?! limit)|processing)|refund(s|ed)?(?= ([\w,]+ ){0,10}(working|business) days)
  # How long an order takes to be sent or to arrive.
  delivery_time: |
    (how (long|soon|fast|quick(ly)?|many (\w+ )?days)|when) (does|will|is|for|do) (\w+ ){0,3}(ship~|deliver~|arrive|dispatch~)
    (shipping|delivery) (times?|takes?|speed)|(ship(s|ped)?|deliver(s|ed)?|arrives?|dispatch(ed)?) (with)?in \d+( to \d+| \d+)?( \w+)? (days?|weeks?)
  # Where the money goes.
  refund_method: |
    original (form of )?payment( method)?|refund method|where (\w+ ){0,3}(refunds?|money) go
    (back|refund(ed|s)?( go)?) (to|on|onto) (my|your|the)( \w+)? (card|account|paypal|payment method)
    how (is|are|will|am|do) (\w+ ){0,2}(refunds? (be )?paid|refunded)
  # Who pays to send goods back.
  postage: |
    return (shipping|postage|delivery|labels?)( (cost|fee|charge)s?)?|(prepaid|shipping) labels?|free returns?|returns? (are |is )?free
    who (pays?|covers?)( for)?( the)?( cost of)?( returns?)?( <postage>)?|(pay|cover)( for)?( the)?( return)? <postage>
    pay (to|for( the| a)?) returns?|(cost|price) (to|of) return(ing|s)?
  # Whether the charge for the first delivery is paid back.
  shipping_refund: |
    (refund(s|ed)?|reimburses?) (me )?(for |of |with |include |cover )?(the |my |your )?(original )?(<postage>|delivery)( (cost|fee|charge)s?)?
    (original )?<postage>( (cost|fee|charge)s?)?( (is|are|be|get|not|non|also|will))* (refund(ed|able)?|back)|original <postage>
  # What delivery costs.
  shipping_price: |
    how much (\w+ ){0,2}(shipping|postage|delivery)( cost)?|free (shipping|delivery)|(shipping|delivery) (is )?free
    (shipping|delivery) (costs?|rates?|prices?)
  # Delivery to other places.
  abroad: international~|abroad|overseas|worldwide|(do|can) you (ship|deliver) to
  # Any other mention of a charge for carriage.
  shipping: <postage>|freight
  # Where to send goods back. Not the customer's own address.
  address: |
    where ((do|should|can|shall|must|to) )?(i |we )?(send|ship|mail|post|return)|where do returns go
    returns? address|address (for|to) (\w+ )?return~|(what|which) (is (the|your) )?address|^(our )?address$
    (send|post|mail|ship) (it|them|parcels?|returns?|items?|goods) to
  # The steps of a return.
  procedure: |
    how (do|can|should|to)( i| we| you)? ((start|make|request|get) an? )?(return|refund)|how (do|does) (\w+ )?(returns?|refunds?) work
    (returns?|refund) (process|procedure|instructions)|(process|procedure|steps) (for|of|to) (return|refund)~
  store_credit: (store|shop) credit|credit note|vouchers?
  gift_card: gift ?(cards?|certificates?)
  # A price that fell later, or is lower elsewhere.
  price_match: price (match~|adjustments?|drop~)|match (\w+ )?prices?
  # A shop that one can walk into.
  in_store: (in|to|at) (a |the |your )?store(?! credit)|in person|(physical|retail|local) (store|shop)s?
  hours: (opening|business|office) hours|(are|do) you (open|close)
  warranty: warrant(y|ies)|guaranteed?|repair~
  privacy: (privacy|cookies?)( policy)?|personal data
  receipt: (lost (my |the )?)?receipts?|proof of purchase|invoices?
  coupon: coupons?|(promo|discount) codes?
  # Goods at a reduced price, or sold as final.
  sale: (final )?sales?|clearance|discounted|marked down|outlet
  # Goods made for the customer.
  custom: custom( made|i[sz]ed)?|personali[sz]ed|engraved|made to order|bespoke
  # Whether goods have been opened or used, either way.
  opened: (un)?open(ed)?|(un)?seal(ed)?( is broken)?|unworn|worn|wore|unused|(i|have|been) used|(?<=return )used|intact
  packaging: (original )?(box|packaging)
  # Which size to buy. `size_fit` is for goods that turned out not to fit.
  sizing: |
    (runs?|comes? up|fits?) (a (bit|little) )?(small|big|large|tight|loose|narrow|wide|long|short)(er)?|(fits? )?true to size
    sizing|size (guide|chart|up|down)|(what|which) size|how (do|does) (they|it|these) fit|^sizes$
  exchange: (exchang|swap|replac)~|(another|different|bigger|smaller|larger) (size|color)
  # The six that follow are reasons for a return, as a policy names them.
  size_fit: not fit|(poor |size )?fits?|too (small|big|large|tight|loose)|wrong size
  changed_mind: |
    chang~ (of |my |your )?mind|not (like|want)|no longer (want|need)|unwanted|(without|no|give|need) (giving )?(a |any )?reason
  not_received: (not|never) (arrived?|arrives|came|comes?|received?|delivered|shows? up)|lost|missing
  damaged: damage[ds]?|broken?|cracked|smashed|scratched|dented|torn
  defective: faulty?|defect~|not work~|stop~ working
  wrong_item: wrong|incorrect|not as described
  cancel: cancel~
  # What is kept back from a refund.
  fee: restock~( fees?)?|full(?= refund)|fees?|charge[ds]?(?= (me|for|to|a|\d+)\b)|deduct~|free of charge
  # The time that there is for a return. Any span of time counts.
  deadline: |
    how long (do i have|have i got) to (decide|make up my mind)
    how (long|late|much time|many (\w+ )?(days|weeks|months))|deadlines?|time ?(limit|frame)|window|period|too late|(until|by) when|last day
    (\d+|an?|one|two|three|four|five|six|few) (days?|weeks?|months?|years?)
  # Returns and refunds at large, and the policy.
  return: (non ?)?(return|refund)(s|ed|ing|able)?|(sent|take|taken) back|send(ing)? (stuff|things|items|goods) back|polic(y|ies)
  # The four that follow are the names of whole kinds of goods.
  electronics: electronics?|electricals?|gadgets?
  clothing: cloth(es|ing)|apparel|garments?
  perishable: perishables?|food|groceries
  hygiene: hygien~

# Everyday goods of those kinds, tried after the topics. Every name must be here too. A question about trousers finds
# what is written of trousers or of clothing, but not of shirts.
goods:
  computer: (laptop|computer|tablet)s?
  phone: (smart|cell |mobile )phones?|phones
  camera: cameras?
  television: (tv|television)s?
  headphones: headphones?|earbuds?
  shirt: (t )?shirts?|blouses?
  trousers: jeans|trousers|pants
  jacket: (jacket|coat)s?
  sweater: (sweater|jumper|hoodie)s?
  dress: dress(es)?|skirts?
  flowers: flowers
  fruit: fruit
  underwear: underwear|bras?
  swimwear: swimwear|swimsuits?|bikinis?
  earrings: earrings
  cosmetics: cosmetics|make ?up

# Words that say nothing of what a question is about, beside those that phrases.yaml has as `common`.
filler: |
  accept(ed)?|actually|allow(ed)?|arrive[ds]?|ask|bought|buy|came|come|curious|either|explain|gets|getting|give|goods
  happens?|having|items?|let|make|needs|offer|once|order(s|ed)?|own|package|parcel|possible|products?|purchased?
  question|quick|shop|stuff|takes?|tell|usually|normally|wonder(ing)?|works?

# What joins two questions in one sentence, beside punctuation.
joins: and|also|but
