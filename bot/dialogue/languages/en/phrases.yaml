# How English is read. ../pack.py gives the notation. The comments here explain each entry for every language.

spelling:
  # Replaced in the lower-case message before it is split into words.
  marks:
    "\\b(can ?not|can'?t|cann't|canot)\\b": can not
    "\\bwon'?t\\b": will not
    "\\bain'?t\\b": is not
    "\\b(do|does|did|is|was|are|were|has|have|had|could|would|should) ?(n'?t|'nt|not|n t)\\b": \1 not
    "\\b(it|that|what|where|when|how|there|here|who)'s\\b": \1 is
    "(?<=\\w)'s\\b": ""
    "'ve\\b": " have"
    "(?<=\\w)'d\\b": " would"
    "'ll\\b": " will"
    "'re\\b": " are"
    "\\bi ?'?m\\b": i am
    "\\b(some|any)1\\b": \1one
    "\\bw/o\\b": without
    "\\ba/c\\b": account
    "\\b(bathing|swim) ?suit\\b": swimsuit
    "\\bbutton[ -]down\\b": shirt
    "\\bb-?day\\b": birthday
    "^ya(?=[ .,!]*$| (please|pls|thanks|sure|send|go|that))": "yes"
    "&": " and "
    "\\$+ back": money back
    "(?<=\\w{4})iz(?=(e|er|ers|ed|ing)\\b)": is
  # A word, and other ways to type it.
  slang:
    you: u ya yu yuo
    them: em
    your: ur yr yor
    are: r
    and: n nd
    please: pls plz plss plzz pl pleas plese plis pliz kindly
    thanks: thx thnx tks thks ty tq tnx thanx thankyou thnks ta
    want to: wanna wana
    want: wan wnt wnat wamt whant
    have to: gotta
    give me: gimme
    i am: iam
    i have: ive
    can not: cnt
    do not: dnt dun
    i do not know: idk dunno
    it is: its
    that is: thats
    what is: whats
    where is: wheres
    when is: whens
    how is: hows
    this: dis ths htis tihs
    what: wat wht hwat waht whta
    when: wen whn wehn
    where: wher whre wer
    how: hw hwo
    not: nt
    have: hv hav ahve
    with: wiht wth wit
    the: teh
    because: bcz bcoz coz cuz cos bc
    back: bak bck
    money: mony moni
    amount: amt
    account: acct acc
    order: oder odr ordr
    product: prdct prod
    refund: refnd rfnd refound rifand
    cancel: cancle cansel cncl cancell cansle cxl
    canceled: cancelled cancled
    canceling: cancelling
    cancellation: cancelation
    receive: recv rcv
    received: rcvd recvd recd
    someone: somebody sb
    anyone: anybody
    customer service: cs
    representative: rep reps
    never mind: nvm nevermind
    color: colour
    yes: yess yeahh yupp yepp yeah yea yeh yep yup yah ye yas aye yessir yeap
    no: nope nah naw
    ok: okay okey oke okk okie k kk okies
  # Everyday words. They tell the language, and none of them names a product or is searched for.
  common: >-
    a about after again ago all already also am an and another any anything are as at back be because been before being
    both but by bye can could day days did do does else even ever everything for from get go goes got had has have he
    hello help her here hey hi him his how i if in into is it just know like many may me might mine more much must my
    need never no none not nothing now of off ok on one ones only or other our out please say shall she should since so
    some something sorry still such sure than thank thanks that the their them then there these they thing things this
    those till to too until up us very want was way we well were what when where whether which while who why will with
    within without would yes yet you your
  # Words that decide a phrase. One that no dictionary has is taken for the nearest of these.
  keywords: >-
    refund refunds refunded refunding refundable reimburse reimbursed reimbursement reimbursements return returns
    returned returning returnable cancel canceled canceling cancellation exchange replace replaced replacement policy
    policies guarantee warranty situations circumstances conditions status statement account pending waiting requested
    request receive received arrive arrived delivered deliver delivery package parcel tracking track shipping shipped
    dispatched dispatch order orders ordered purchase bought product products item items money amount payment human
    agent person operator assistant representative manager supervisor customer service support someone speak speaking
    talk talking chatting contact contacting broken broke damaged cracked scratched shattered smashed chipped dented
    defect defective faulty leaking leaks work works working charging wrong incorrect different described missing charged charge
    overcharged duplicate twice changed change mind mistake withdraw withdrawal contract rejected confirm correct
    accept decline offer fit keep keeping except fine good right size small large long take send sent came number phone
    address english month months weeks week late later handle lid pickup credited initiated postage
    cases reimbursable
  counts: {single: "1", both: "2", couple: "2", none: "0", neither: "0", all: all, every: all, each: all,
           some: some, few: some, several: some, half: some, most: some, another: "1"}
  # A word of a product's name or variant, and what else people call it.
  other_names: {s: small, m: medium, l: large, shirt: tee tshirt blouse, jeans: denim denims, rug: carpet, sofa: couch settee, mug: cup,
                trousers: pants chinos slacks bottoms, shoes: sneakers trainers runners, jacket: coat parka anorak raincoat,
                sweater: jumper pullover, cardigan: cardi, hoodie: sweatshirt hoody, hat: beanie, leggings: tights, pajamas: pyjamas pjs,
                backpack: rucksack, handbag: purse, sunglasses: sunnies, bottle: flask thermos, pan: skillet frypan,
                headphones: headset earphones earbuds buds, cable: cord lead leash, television: tv telly,
                smartphone: cellphone, laptop: computer, vacuum: hoover, refrigerator: fridge, flashlight: torch,
                bulb: lightbulb, duvet: comforter quilt, pillow: cushion, curtains: drapes, stroller: pram pushchair buggy,
                bicycle: bike, puzzle: jigsaw, perfume: fragrance cologne parfum, moisturiser: lotion, book: novel paperback,
                swimsuit: swimmers bikini swimwear bathers, purple: plum violet lilac, diapers: nappies, faucet: tap, grey: gray, microphone: mic, suitcase: luggage}
  # The ending of a product's name that may stand for several.
  plural: "[^s]s$"
  # Also `head: first` where a name starts with its main noun, `compounds: true` where one word may end in another,
  # and `letters`, such as {ä: ae}.

# Each phrase on the left is read as the words on the right. Products and counts are found before this.
synonyms:
  "(damn|goddamn|bloody|fucking|freaking|really|just|even|simply|literally|actually(?! ,)) ": ""
  "re fund": refund
  "(needs? to|has to|have to|will have to|is|are) go(ing)? back(?! (to|on|onto|in|into|home)\\b)": return
  "(need|want|like) an? (shipping |prepaid )?label(?= for| to)": need a return label
  "late (at )?night": night
  "came apart from": came except
  "some (one|body)": someone
  "pick(ed)? up": pickup
  "tui ?kuan": refund
  "reimburs(e|ement)|repay(ment)?": refund
  "reimbursing": refunding
  "reimbursements": refunds
  "reimbursed": refunded
  "(money|cash|payment|amount) (back|return(ed)?|refund)": refund
  "(return|(give|send|pay|get|want)( me)? back|back)( me)? (my|the|our) (money|cash|payment|amount)": refund me
  "pay me back|return money|back money": refund me
  "(?:send|ship|mail|post|give|take|bring)(?:ing)? (all of it|all of them|it all|everything|both|it|them|something|_|(?:this|these|that|those|the|my|an?)(?: \\w+){0,2}) back": return \1
  "(send|ship|give)(ing)? back": return
  "return(ed|ing)? (home|later|soon|tomorrow|from (work|holiday|vacation))": come home

words:
  end: (?= [.,!?]|$)
  start: ^|(?<=[.,!?] )
  the: ((the|my|a|an|this|that|these|those|size|all|both|of|other) )*
  is: ((is|are|was|were|has|have|had|been|got|arrived|came|seems?|looks?|all|both|also|still|just|totally|completely|perfectly|very|really|a bit|one|ones|itself|being) )*
  not: not|never|no
  parcel: (order|package|parcel|item|delivery|shipment|product|goods|stuff|purchase|courier|box)s?|_
  thing: (item|product|one|thing|color|model|order|goods|stuff|parcel|package|version|style|flavou?r|type|brand|shade|book|variant)s?|_
  part: (lid|part|piece|shelf|knob|screw|bolt|cable|cord|cap|button|manual|handle|leg|strap|page|remote|wheel|plug|adapter|bit)s?|accessor~
  broken: |
    broken?|damaged?|crack(ed|s)?|smashed|shattered|dent(ed|s)?|scratch(ed|es)?|scuffed|torn|tore|crushed|squashed|chipped
    ripped(?! off)|stain(ed|s)?|bent|snapped|busted|wrecked|mangled|warped|melted|ruined|destroyed|soaked|tampered
    in (a \w+ )?(pieces|bits)|(a|has|with) (holes?|tear|rip|chip|split)|holes? in|spill(ed|t)|spoil(ed|t)|rotten|expired|mou?ldy|dirty|stale|burst|(arrived|came|was|is) (split|slit)|crumpled|creased|frayed|rust(y|ed)|smudged|fell to (pieces|bits)
    gouged?|scuffs?|scrape[ds]|dinged|dings?|nicked|bashed|battered|squished|punctured|fractured|splintered|snagged|discolou?red|tarnished|corroded
    rust (spots?|marks?|on)|(split|burst|ripped) open|(a|has|with|big|small) (mark|snag|nick|gash)|marks (on|all)|(pulled|loose) threads?|hanging off|out of date|past (it is|the|their) (\w+ ){0,2}date|water damage~|not survive
    slashed|sliced open
  faulty: |
    defect(ive|s)?|faulty|malfunction~|leak(s|ing|ed|y|age)?|doa|dead|died|flicker~|overheat~|wobbl~|rattl~
    drip(s|ping)|buzz(es|ing)|crackl(es|ing)|glitch~|sparks|sparked|sparking|freezes|unresponsive|duds?|dribbl~|swollen|kaput|bricked|short circuit~|unravel~|fraying|flaking
  fault: |
    <broken>|<faulty>|wrong|missing|fake|lost|stopped|too \w+|fell apart|(does|do|did|will|can) not|not (work|fit|what|as|right)~|never
  fine: |
    (fine|ok|good|great|perfect|perfectly|lovely|nice|brilliant|fantastic|excellent|gorgeous|beautiful|amazing|wonderful|intact|undamaged|alright|all right|safely|survived|spot on)(?! (except|for|at)\b)
    not (broken|damaged|faulty)|(not (an?|the)|no) (problems?|issues?)|(fits?|works?|working)( me)?( well| fine| great| ok| perfectly)?<end>
    (fits?|works?) (me )?(well|fine|great|ok|perfectly)|(can|should|will) stay|stays?|staying
  return: return~|refund~|cancel~|drop|stop|replace~|exchang~|swap~|send(ing)? back
  either: (refund|return|exchange|cancel|replace)(s|d|ed|ing|lation|lations|ment)?
  money: refunds?|refunded|money|funds|credit(?! card)|amount
  owed: refunds?|refunded|(my|the|our) (money|funds|amount)
  staff: (human|person|people|agent|operator|assistant|representative|advis[eo]r|manager|supervisor|staff|employee|executive|associate|live chat)s?
  desk: customer (service|support|care)|support|help ?desk|someone|anyone|seller|owner|boss|team|expert|senior
  reach: (talk|speak|chat|chatt|contact|connect|transfer|reach|call|direct|escalate|put me through|get through|get hold of)(ing|ed)?
  suppose: what (happens )?if|if|in case|suppose|incase|should (it|they|i)
  may_i: (can|could|may|will|would|do|shall|am|should) (i|we|you|it|they|this|these|one)|(is|are) (it|there|they|this|these|returns?)|possible
  arrive: |
    see|seen|seeing|show~|appear~|arrived?|received?|receiving|credited|reflect~|visible|c[oa]me|coming|reach~|processed
    initiated|posted|applied|issued|go(ne)? through|there|here|back|in|on|yet|done|landed|turned up|hit|got|transferred
  received: (?<!not )(?<!never )(received|arrived|came|delivered|opened|tried)
  not_goods: |
    (promo|coupon|discount|voucher|verification) ?codes?|coupons?|vouchers?|password|username|log ?in|sign in|otp
    web ?site|site|app|link|page|search|checkout|cart|internet|wifi|authentication|(credit|debit|my) card|tracking
  own_slip: (<start>|(i|we) )(have |had |accidentally |must have )?(order(ed)?|bought|chose|picked|selected|clicked) (the |a )?wrong
  not_a_parcel: ((my|the|an?|any) )?((verification|security|login|reset|promo|discount) )?(refund|money|amount|code|e ?mail|mail|link|otp|confirmation|invoice|receipt|reply|response|call|update|cashback|message)
  postage: shipping|postage|delivery (fee|charge|cost)s?
  other_kind: |
    (?<!return the )(bigger|larger|smaller|longer|shorter|wider|different|another|(?<!for the )(?<!keeping the )other|narrower|next|right|correct) (size|color|one|pair|shade|length|leg|fit|flavou?r|scent|version|model|style)s?
    sizes? (up|down|bigger|larger|smaller)
  size: size \w+|x*[sl]|m|small|medium|large|\d xl|(uk|us|eu) \d+
  hue: black|white|red|blue|green|navy|gr[ae]y|pink|purple|brown|beige|yellow|orange|cream|silver|gold|khaki|tan|teal|olive
  # It asks the shop for something.
  ask: |
    (can|could|would|will|may) (you|i|we|someone)( please| possibly| maybe)?|please|any chance( of| you| i)?( can| could)?|possible to|(you|i) could
    (?<!not )(want|need|would like|would love|prefer|rather|appreciate|hoping|expect)s?( you)?( to| for)?
  post: (re ?)?(send|ship|post|mail|pop|dispatch|deliver)(ing)?( me| us| him| her)?( out| over)?
  fresh: |
    (new|fresh|working|undamaged|unbroken|intact|proper|functioning|correct|right|non \w+|good)
    clean|perfect|decent
  # What a buyer may do to goods and be blameless.
  handled: |
    (open|receiv|order|purchas|unbox|unpack|unwrapp|tri|us|test|check|plugg|unplugg|charg|switch|turn|notic|realis|discover|inspect|look|collect|pick)ed
    (need|want|expect|wait|contact|email|call|ask|request|return|start|assembl|install|fill|follow|connect|press|lov|lik|hop|attach|includ|upload|plac|arriv|report|messag|clean|examin|remov|lift|spott|phon|chang|decid|replac|swapp)ed
  wrapping: (box|packaging|carton|envelope|wrapping|wrapper|mailer)
  mishap: |
    dropped|knocked|sat on|stepped|sat|trod|stood on|washed|spilled|spilt|ran over|chewed|bit|ate|got hold|tumble dried|bleached|ironed|microwaved
    snagged|caught|crashed|fell|tripped|slipped|bumped|banged|kicked|threw|pulled|yanked|forced|overfilled|drove|shrunk|shrank|clawed|cut
  household: son|daughter|kids?|child|toddler|baby|dog|puppy|cat|kitten|husband|wife|partner|boyfriend|girlfriend|friend|roommate|flatmate|mum|mom|dad
  want: (?<!not )(want|need|like|prefer|send|get|have|love)
  all: (everything|all( of it| of them| the rest| the others)?|the rest|the others?)( else)?
  except: except( for)?|apart from|other than|besides|aside from|bar|but( not| for)?|minus
  major: dollars?|bucks|euros?|pounds?|quid|yuan|yen|rupees?|rs|francs?
  called: ( (number|num|nr|no( \.)?|id|ref~|code|is|was))*
  take: accept(ed)?|take|agree (to|with)|go (with|for)
  request: refund|return|request|claim|case
  under_way: (?<!sent )(?<!paid )<money>(?! (is |was |got )?(deducted|debited|taken))|returned
  either_will_do: (refund|money) (\w+ ){0,2}or (\w+ ){0,3}(replace~|exchange|new|another)|(replace~|exchange|new one) (\w+ ){0,2}or (\w+ ){0,3}(refund|money)|or (\w+ ){0,2}refund|refund (me )?or
  another_size: |
    (?<!not )(want|need|like|prefer|send|get|(can|could|may|you) (i )?have|take|try|go|(?<!are )(?<!is )for|rather) ((?!(look|buy|bought|got|found|because|as) )\w+ ){0,6}<other_kind>(?! elsewhere| somewhere)
    ^(an? |one |the )?<other_kind>(?! <is><fine>)|<other_kind> (, )?(please|instead|would|needed)
    (same|it|them|this|these|one) (\w+ ){0,2}in (an? )?(<other_kind>|\w+ instead)
    <want> (me )?(the same|it|them|this|these|one) (\w+ ){0,2}in (an? )?<size>
    <want> (\w+ ){0,4}<size> instead|(the|an?) <size> instead|and (get|have|take) (an?|the) <size>(?= [.,!]| please| one|$)
    (do|have) you (have|got|stock|do) (\w+ ){0,3}(in (an? )?(<size>|\d+)|<other_kind>)
    (?<!not )(want|need|like|same) (\w+ ){1,2}(but|only) (bigger|larger|smaller|longer|shorter)
    return (?!label|slip|form)(\w+ ){1,3}for (the|an?) (?!broken|damaged|wrong)\w+ one|(need|send me) (an? <size>|size \w+)(?= [.,!]| please|$)
    (switch|change|trade) (\w+ ){0,3}(size|color)|(switch|change|trade) (\w+ ){1,3}(for|to) (an? |the )?<size>
    <ask> ((?!(return|refund|cancel|keep|know|bought|ordered) )\w+ ){0,2}(do|have|get|try|send|take|order) (me )?(the same|it|them|this|these|one|(both |all )?<the>_) (\w+ )?in (an? |the )?(<size>|<hue>|\d+|\w+ (instead|rather))
    <ask> (the same|it|them|this|these|one|<the>_) in (an? |the )?(<size>|<hue>|\d+)
    (would|is|are) (an? _(?= be)|(an? |the )?(<size>|\d+|<other_kind>)) (be )?(available|possible|in stock)|(is there|have you got|do you have) (an? )?<other_kind>
    (switch|change|trade) (it|them|this|these|(\w+ ){0,3}_) (over )?(for|to) (?!(a |my )?(refund|money|cash|store|credit))\w+
  alter: chang(e|ed|ing)(?! (of |my |our )?minds?)|updat(e|ed|ing)(?! on)|amend~|edit(ed|ing)?|modif(y|ied)|correct(ed)?(?= (my|the|it|this|that)\b| [.,?!]|$)|fix(ed)?|switch(ed)?(?! (on|off|itself)\b)|swap(ped)?|redirect~|reroute~|alter(ed)?
  address: (?<!mail )(?<!return )(?<!returns )(?<!ip )(address|adress|addres|addy)(?! (for|to send) (the |my )?returns?)|(house|flat|apartment|apt|unit|street|door) (number|no|name)|post ?code|zip( code)?|postal code|name on the (label|order|parcel|package)
  discount: (promo(tion(al)?)?|discount|coupon|voucher|welcome|student|referral|newsletter|sale|off) codes?|coupons?|discount|promo|voucher|(?<!post )(?<!zip )(?<!postal )(?<!qr )(?<!verification )(?<!tracking )code
  not_yet_sent: (before|until) (\w+ ){1,3}(ship~|dispatch~|sen[dt]s?|go(es)? out|posted|post|leaves?|packed)|not (yet |been )*(shipped|dispatched|sent|gone out|posted)
  tight: small|tight|snug|short|narrow|skinny|slim|tiny
  roomy: big|large|loose|baggy|long|wide|roomy|boxy|huge|massive|enormous
  overly: too|to|bit|very|little|way|so|quite|rather|slightly|runs?|running|ran|(comes?|came) up|is|are|was|were|feels?|fits?

# Each name starts with the cue's weight. A bare mention weighs 3 and a phrase about 6, so that "where is my refund" is
# more than its last word. A complaint adds 2 to refund, and a parcel that is awaited gives order_status 2.
intents:
  refund:
    3 names a refund: refund(s|ed|ing)?|charge ?back|compensat(e|ion)|(want|need|give me) (my |the )?money
    3 names a return: return(ing)?(?! (my call|to (the )?(menu|home|main|old|previous)|flight|ticket|customer))|rma
    2 hints at one: returns|(be|it|this|item) returned|reverse … (charge|payment|transaction)
    1.5 asks for one: |
      (i (want|need|demand|would like|like|deserve)|give me|(can|could|may) i (get|have|request)) (to )?(get |have |request |be |ask for |make |do )?(an? )?(full |partial )?(refund(ed)?|return)
      (like|want|need) to be (issued|given) a refund|(as|for|want) store credit
      (start|initiate|arrange|open) a (return|refund)|return label
    3 the parcel is gone for good: |
      never (arrived?|came|come|received?|got|(show|turn)ed up)(?! <not_a_parcel>)|nothing (has )?(arrived|came)
      <parcel> <is>(gone |went )?(lost|stolen|missing)|lost (in|(my|the) (?!phone|mobile|wallet|card|password|code|receipt)\w+|package|parcel)|empty (box|package|parcel)|(box|package|parcel) … empty
      missing & !<money>|label|wash|checkout|basket|cart
      (only|just) (got|received|sent|had) (\d+|one|two|three|half|part)|(got|received) only|(stolen|duped)|fell (to|apart)
      (received|got|sent( me)?) (an? |the )?(\w+ )?(used|opened|open|different|wrong|second hand|empty)|in place of
      charged … (never|not) (signed|ordered|authori[sz]ed|bought|agreed)|charged (extra|again|for (something|a subscription))
      (arrived|came|delivered) … late & !<not> (yet )?(arrived|came|delivered)
      (why|what) … (charged|billed) & !(when|will|do|how much) (will |do )?(i|you) (be |get )?(charged|billed)|before|return~
      (canceled|ended) … (subscription|membership|trial) & charged|billed|took|taken
      (unauthori[sz]ed|unknown|unexpected|extra|random|false) (\w+ )?(charge|payment|debit)s?|(taken|took) … (out of|from) my (account|bank|card) & !canceled|returned|refund~
    3 it is not coming: never (arrived?|came)
    6 it is shown as delivered: |
      (says?|said|saying|marked?|shows?|showing|status|apparently|supposedly|claims?|insist~) … (?<!be )(delivered|handed|left|signed) & <not>|nothing|where|lie~ & !return~|refund~
      (is|as|marked?) delivered (when|but|without) (\w+ ){0,4}(<not>|delivering) & !return~|refund~
    -4 wants none: tax (refund|return)s?|(not (want|need)|no need)( an?| to| for)? (refund|return)|in return|meal replacement
    -2 a cancellation brings its money back anyway: cancel & !<received>
    -1.5 only supposes: what (happens )?if|if i (buy|bought|order|purchase|change|do not like|did not like)|in case
    -9 has had it: &grateful |
      (thanks|thank you|cheers) (\w+ ){0,3}for (the |my |your |\w+ing (the |my )?)?(\w+ )?(refund~|return|sorting|help) & !<not>|but|when|where|still|\?
      (got|received|have|see) (the|my) (refund|money)|(refund|money) (has |is )?(arrived|came|received|landed|through|in|back|showed up|come) & thanks|thank you|cheers|great|appreciate~ & !<not>|but|when|where|\?
  cancel:
    5 says so: cancel(ing|lation)?|(want|need|like|get|have) … canceled|(be|it|order) canceled please|please canceled
    4 in other words: |
      (stop|void|call off|undo|revoke|withdraw|delete|remove|abort|scrap|kill) (my|the|this|that) (\w+ )?(order|purchase|shipment)
      (take|remove|drop|knock) … (off|from) (my|the) order|stop (it|them) (going|being|from)|not bother (sending|shipping|posting)
      (do not|no need to) (ship|dispatch|send (my|the|it|them) (order|item|package|parcel|out))|^order canceled$
      (placed|made|submitted|ordered) … (twice|two times) & !charged|billed
      duplicate order|not send it … changed my mind
      (not|no longer) (want|need|afford|pay for) (my |the |this |that )?(last )?(order|purchase)(?! number)
      (ordered|order|placed) … by (mistake|accident)|(accidentally|mistakenly) (ordered|placed)|no longer afford & !<received>
      (back|pull) out of (my|the|this) (order|purchase)
      not (yet )?(been )?(shipped|sent|left) … not (want|need) (it|them)
    -5 not an order, or not now: |
      cancel(ing|lation)? (of )?(my |the |this |a |your )?(\w+ )?(subscription|membership|account|newsletter|reservation|appointment|alarm|meeting|flight|prime)
      (not (want|mean|need|ask) to|(do|did) not|never) cancel|noise cancel~
      why (did|was|is|has|have|you) … cancel(ed)?
  status:
    6 asks after it: |
      (where|when|why)(?! (do|can|to|should) (i )?(go|request|apply|ask|return|claim|get a|not)) (\w+ ){0,6}(?<!want a )(?<!need a )(<owed>|(get|receive|is) (the )?money)(?! (polic|for (the|a)))
      when (will |does |is )?(the )?money (will )?(come|coming|arrive|be|go) (back|to me|to my)
      refund (\w+ ){0,2}(when|where)(?=[ ?.]*$| (will|come|i get))|(what|how) about (my|the) refund
      (canceled|returned|pickup) … (no|not) (refund|money)|find (the|my) refund
      when … (the|my) money (\w+ ){0,2}(returned|back|credited|come|arrive)
      (shows?|says?|said|told me|marked) (\w+ ){0,3}(refunded|refund (in|within|would|will|was))
      (about|regarding) my (refund|return)(?! polic)|(receive|get|got) (the|my) \w+ i return
      (status|updates?|news|progress|eta|word|track(ing)?|chas(e|ing)( up)?|check(ing)?( on)?|follow(ing)? up( on)?|happened( to| with)?|happening with|going on with) (of |on |about |for |regarding )?(my |the |a |this )?(\w+ )?(<request>|cancellation|exchange|replacement)(?! polic)
      (<request>|cancellation) (status|update|progress|pending|delay(ed)?|tracking)|^status(?=[ ?.]*$)
      (waiting|wait(ed)?|awaiting|expecting|owed|due|promised|supposed? to) (\w+ ){0,5}(refund(ed)?(?! (me|it|please))|(my|the) money)
      (?<!want a )(?<!need a )(?<!sent )(?<!paid )<money>(?! (is |was |got )?(deducted|debited|taken)) (\w+ ){0,4}(not|never) (yet |been |be |being |still |get )*<arrive>
      (<not>|yet to) (yet |been |still |able to )*(see|seen|seeing|find|view|received?|receiving|get|got|gotten|getting|had|have|sign of) (back )?(my |the |a |any |all the |that |this )?((?!order|item|parcel|package|it |product)\w+ )?<money>
      (not|never) (yet )?(been )?refunded|still (no|not) refund|(no|not) refund (yet|so far|till|until)
      refund (is |was |has been |seems |appears to be )?(still )?(missing|pending|late|delayed|overdue|stuck|taking|processing|in process|so slow)
      missing (my |a |the )?refund|(has|have|did|is|was) (you )?(my|the) (<request>|cancellation) (been )?(\w+ed|go|gone|sent|come|ready|done|on)
      (have|did) you (already )?(refund(ed)?|(receive|get|got|process|sen[dt]|issue|approve)(d|ed)? (my|the) (refund|return|cancellation))
      (how long|how many days|how much (longer|time)) … (my (refund|money|return)|refund to (appear|show|arrive|reach))
      (is|was|has|did) (my |the |this )?(order|it) (been |get |got |now )?canceled|(did|have) you cancel(ed)? (it|my|the)(?! .* (why|without)) & !why
      ^(hi |hello )?(, )?any (news|updates?|progress)( yet| please)?(?=[ ?.!]*$)
    6 is held up, or short: |
      pickup|collect(ion|ed)? & <not>|nobody|reschedul~|pending|delay~|when|yet|still & !how (do|can|to)|polic~|is there|store|locker|(spring|summer|fall|autumn|winter|new|latest|holiday) collection
      (promised|waiting for|when|where is|status of|how is) … (replacements?|exchange)|(partial(ly)?|short|less) … refund~|refund~ … (partial(ly)?|short|less than)
      only (got|getting|received|refunded) … (back|refund~)|(returned|after return) & (days|weeks?|month) (ago|back|after|now|since)|what happened|<not> … (refund~|money|payment)
      (saying|says|said) refunded|(get|getting|been) paid back
      (requested|asked for|applied for) (a|the|my) refund (, )?(and|but) (\w+ ){0,2}<not> (\w+ )?(received?|got|get|came|arrived?|seen) & !order|parcel|package
      (return|refund|replacement|exchange) (\w+ )?request (\w+ ){0,2}(not|pending|still)|(came|come|supposed|meant|due) to (pickup|collect) & return~ & <not>|nobody
      canceled & (how long|when) … (money|refund|<major>|back in|put back|credited)
      refunded (me )?(the |an? )?(wrong|incorrect|only|half)|only (\w+ ){0,4}(refund(ed)?|credited) (of|for) (one|part|half)|you (still )?owe me
      (my|the) replacement … (by now|yet|still)|(driver|courier|nobody|no one) … (turn|show|c[oa]me)~ … (the|my) return
    3.5 has asked before: |
      (requested|asked for|applied for|submitted|filed|initiated|(?<!to be )issued|approved|processed|already request) (a |the |my |for )?(\w+ )?(refund|return)
      refund (\w+ ){0,3}(requested|asked|applied|issued|approved|initiated|processed)
      (i|already|have) (returned|(sent|posted|mailed|shipped) (\w+ ){0,2}back)|should have … refund(ed)?|asked … to refund
    2 calls it theirs: my (\w+ )?refund|(about|regarding) the refund|(send|release|expedite) my refund
    2 looks at their account: statements?|balance|(in|on|into|to) my (bank|account|card|wallet)|credited & <under_way>
    2 sees nothing: (not|nothing) (\w+ ){0,2}(see|seeing|show~|appear~|happened|heard|there)|status|pending & <under_way>
    1.5 has been waiting: still|yet|already|waiting|been \w+ (weeks?|days|months?) & <under_way>
    -4 has waited for the goods: (waiting|wait|waited) … (want|need|give me|like) (a )?refund|tax refund
    -6 looks for the way: (refund|return) (button|form|option|page|link|label|address)|not have (the )?money (now|to|for)
    -3 asks to cancel: ^(please |i want to |i need to )?cancel (my |the |this )?order
    -9 has had it: *grateful
    6 asks only for news: ^(hi |hello )?(, )?any (news|updates?|progress)( yet| please)?(?=[ ?.!]*$)
  order_status:
    2.5 asks after the parcel: |
      where (is |are )?(my|the|our) (\w+ )?<parcel>|where is it|track(ing|ed)?|wismo
      (status|updates?|news|eta|sign) (of|on|about|for|regarding) (my |the |an |this )?<parcel>|<parcel> (status|update|details)
      (when|what time|how long) … (arrive~|ship(ped)?|deliver(ed|y)?|dispatch(ed)?|(get|getting|be) here|come|coming|sent|reach)
      when … (get|receive|expect) (my|the|it)|(waiting|wait) (for|on) (my|the|an?) (\w+ )?<parcel>
      (has|is|did|have) (my|the|it|you) (<parcel> )?(been )?(ship(ped)?|sent|dispatched|posted|coming|left|on (the|it is) way)
      not (yet )?(been )?(shipped|dispatched)|(expected|estimated) delivery|delivery date|out for delivery|in transit
      where (\w+ ){0,2}(is|are) (my|me|our) (?!refund|money|return|invoice|account|password|receipt|coupon|code)\w+|whereabouts|(yet to|still to) (be )?(ship|dispatch|deliver|arriv)~
      (order|package|parcel|delivery) (\w+ ){0,3}(stuck|delayed|pushed back|not (yet )?deliver~)|(get|receive|arrive|arriving|be here|deliver~) (\w+ ){0,2}(today|tomorrow|by \w+day)
    6 names the order by its number alone: ^((hi|hello) (, )?)?where is(?=[ ,.?!]*$)
  policy:
    9 names the rules: |
      <either> (\w+ )?(polic(y|ies)|guarantee|rules?|terms|conditions|window|period|deadline|time ?frame|fees?)
      (what|is there) (\w+ ){0,2}<either> (time|process|procedure|option|facility)
      do you (offer|give|do) (store|shop) credit|(is it true|you give|do you|is there|how much is|what is) … bonus
      (process|procedure) (for|of) (returns|refunds)|(return|refund|exchange) (is )?(available|allowed)
      (polic(y|ies)|rules?|terms|conditions|deadline|time limit|window|requirements) … <either>
      (what|which) ?(\w+ )?(cases?|situations?|circumstances|conditions|reasons) … <either>|in (what|which) ?\w+ (can|could|do|may) i … <either>
      (do|does) (you|your \w+|the \w+) (\w+ )?(accept|offer|allow|do|give|take|have|provide|support) … <either>
      (how long|how many days|how much time|until when|how late) (\w+ ){0,4}(have|got|allowed) (\w+ )?to <either>
      who (will |has to )?(pays?|covers?|bears?) … (return|shipping|postage)|restocking|cooling off
      (do|will|must) i pay … (returns?|postage|exchanges?)|(have|need) to pay … (returns?|exchanges?)|(are|is) (the )?(returns?|return \w+) free|free returns?
      (are|is) (refunds|returns|exchanges) (allowed|possible|accepted|available)|how (do|does) (\w+ )?(refunds?|returns?) work
      returns? address|address (for|to) (\w+ )?returns?|where (do|should|can|shall) i (send|post|ship|mail) (my |the |a )?returns?
      (do|will|would) (i|you) (also )?(get|refund) (the |my )?(\w+ )?<postage>|is (the )?<postage> (\w+ )?refund~
      (is it|am i|is that) (\w+ )?too late (to|for) (an? )?<either>|where do returns go|what address … returns?|steps to return
      (does|do|will) (the )?refunds? (include|cover|go back)|return (shipping|postage|label) (is )?(free|on me|on you|paid)|pay for (\w+ ){0,3}return~
      (up to what point|until when|possible to|can i) … cancel(ed)? … (before|after|once|generally)
    5.5 asks in general: |
      (non ?)?(refundable|returnable|reimbursable)|(your|the|store|shop) polic(y|ies)|^polic(y|ies)
      (how long|how many (\w+ )?days|how soon|how fast|how quickly) … <either>|<either> … (how long|how many days)
      (what (happens )?if|in case|if i (buy|bought|order|purchase|change|do not like|did not like)) ([\w,]+ ){0,12}<either>
      <suppose> (\w+ ){0,7}(not (fit|like|work|suit|satisfied|happy|right|want|get|got)|<broken>|wrong|fake|problem|defective|faulty|too \w+|change~ my mind) & (<may_i>|we can|i can) … <either>
      <start>(if|say|suppose) (i|we) (buy|order|open|use|pay|get) & <either>
      before i (buy|order)|what (happens )?if (it|something|they|the|my) & <either>|<broken>|lost|not (fit|like)
      can ((?!i |you |it |this |my )\w+ ){1,3}be (returned|refunded|exchanged)|is there any <either>|\d+ days? (replacement|return|exchange)
      (can|could|may|will|do) … <either> … if (i (do|change|am)|it (does|is|arrives|breaks)|they|the|not|size)
      (learn(ing)?|know|information|info|tell me|explain|questions?) (more )?(about|on) (\w+ )?(refunds|returns)
      (can|could|do) … <either> … (sale|clearance|opened|used|worn|discounted|personali[sz]ed) (items?|goods|products?|stuff)
      (can|are) (\w+ ){1,2}(items|goods|products) be <either>|<either> … without (a |the )?(receipt|box|tags|packaging)
      <either> (is )?(possible|allowed|accepted) if|(fee|charge|cost) (for|to) <either>|return (\w+ )?in (the |a )?store
      do i (need|have to (have|keep)) … (box|receipt|packaging|tags?) … <either>
      (can|could) i (still )?(return|exchange) … (after|within) \w+ (days|weeks|months)
      (how long|how many days) … to (change|make up) (my|your) mind|(is there|does it (have|come with)|how long is|what is) (an? |any |the )?(warranty|guarantee) & !<broken>|<faulty>
    2.5 asks what is usual: (usually|normally|typically|generally|in general) … (refunds?|returns?)|refunds (\w+ )?take
    -9 has run into the rules: (window|period) (is |has |had |was )?(closed|ended|over|expired|passed) & <broken>|<faulty>|stopped|not work~
    -3 makes a request: i (want|need|would like) (to return|a refund)(?! if)
    -6 means other rules: (privacy|cookie|shipping|delivery|insurance|foreign) polic(y|ies)
  human:
    10 asks for one: |
      <reach> (me |us )?(to |with |too )?(an? |the |your |some |one of your )?(\w+ )?<staff>
      (talk|speak|chat|chatt|connect|transfer)(ing)? (me )?(to |with )?(an? |the |your )?<desk>
      are you (an? )?(real|human|(ro)?bot|person)|(someone|anyone) real
      (real|live|actual|human) (person|human|agent|people|being|operator|support|representative|chat|help)
      (want|need|get me|give me|get|like) (an? |the |your )?<staff>|get me someone
      (customer (service|support|care)|support) (agent|representative|person|executive) & !told|said|says|promised|your|was
      (not|no|stop|tired of) (\w+ ){0,4}(ro|chat ?)?bots?
    4 looks for one: |
      <reach> … (<staff>|someone|customer (service|support|care))|(contact(ing)?|call|reach) (\w+ )?(support|you)
      ^(\w+ )?(<staff>|customer (service|support|care)|support)(?=( please| now)?[ .?!]*$)
      call me(?! an? )|call ?back|escalate|(make|file|lodge) a complaint|(customer (service|care)|support) (phone|number)
      (please|can you|someone|nobody|no one) (\w+ ){0,4}(call|called|ring|phone)( me| us|<end>)|call (on|to) my|(did not|not) (receive|get) (any|a) call|(member of|with) staff|^i want (to )?talk
      (your|helpline|contact|toll free) (phone )?number & what|need|give|please & !my|change|update|gst|vat|order|tracking
      (number|e ?mail) (for you|to (call|ring))|(how (do|can) i|want to) e ?mail (you|customer|support)|(ro)?bot is (\w+ )?(useless|no help|stupid|not help~)|(agent|executive) (is )?not available
  other:
    5 is about something else: |
      password|log(ging)? ?(in|out)|sign in|authentication|username|search(ing)?|pin ?code|membership levels?|in stock|do you (sell|have|ship|deliver)|waterproof|invoice & !(refund|return|exchange|cancel|replace)(s|ing|lation|ment)?|refunded|<received>
      (change|update|correct|edit|wrong|different|incorrect) (\w+ ){0,2}(address(es)?|(phone|mobile|contact) (number|no)|e ?mail|payment method)|(address|number|mobile no|e ?mail) (is |was )?(wrong|incorrect) & !<either>|<received>|sent|shipped|went|left
      (can|how (do|can)) i pay|(payment|cod|cash on delivery|paypal|emi) options?|(coupon|promo|voucher|discount)( ?code)? (\w+ ){0,2}not (work|appl|valid)~ & !<either>|charged

# The first that is said, and not `declined`, wins.
wishes:
  # The legal withdrawal from a purchase.
  contract: |
    withdr[ae]w(al|ing|n)? from(?! (my |the |this |your |a )?(<request>|account|atm|card|bank))
    (withdraw(ing)?|cancel(ing)?|rescind(ing)?|revoke|terminate) (my|the|this|our) ((sales?|purchase) )?(contract|agreement)
    (rescind(ing)?|withdraw(ing)?|revoke) (my|the|this) (order|purchase)|consumer contracts? regulations?
    withdraw (, |and )(\w+ ){0,4}(refund|money)|^withdrawal( please)?(?=[ .!]*$)
    rights? (to|of|for) (withdraw(al)?|cancel(lation)?|rescission|revocation)|(withdrawal|cancellation) rights?
    withdrawal (form|function|button|notice|statement|period)|(notice|statement|declaration) of withdrawal
    (hereby|formally|legally) withdraw|(confirm|statutory|legal|contract|eu|days?) withdrawal|widerruf~
    (use|using|invoke|invoking|exercise|exercising|under|within) (my|the) (\w+ ){0,2}cooling off
    withdraw … (directive|law|cooling off|14 days?)|(directive|law) … withdraw
    i withdraw(?=[ .!]*$)
  # It may mean that, or its opposite.
  either_withdrawal: withdraw(?= it|[ .!]*$) & !<request>|cancel~
  # Taking back a refund request, or a cancellation.
  withdraw: |
    (cancel(ing)?|withdraw( from)?|take back|retract|revoke|drop|close|undo|stop) (my|the|this|that|a) <request>
    (withdraw|take back|undo|cancel|stop|reverse) (my|the) (cancellation|withdrawal)|uncancel
    (cancel|withdraw) (refund|return) request|^cancel (refund|return)$|withdraw(?= it|[ .!]*$)
    (no longer (want|need)|not (want|need)) (the|my|a|to) (refund|return( it)?|cancel( it| my order| the order)?)(?= any ?more| after all| ,|[ .!]*$) & !replace~|exchange|new one|i (want|need|would like) (?!to |it|them|the order|my order)\w+
    do not cancel(?! (the |my )?_)|(still|do) want (it|them|the order|my order) after all
  # Disagreeing with a decision.
  contest: |
    (person|human|someone) (to )?(review|look at|check) (it|this|the decision)
    appeal|contest|reconsider|disagree|(not (agree|accept)|dispute) … (decision|rejection|refusal|result)
    why … (<request>|it) … (rejected|denied|declined|refused|turned down)
    why … (reject(ed)?|deny|denied|declined?|refused?) (my|the) <request>
    (decision|rejection) (is|was) (wrong|unfair|not fair)|(that|this|it) (is|was) (unfair|not fair)|^(unfair|not fair)
    (review|look at) (it|this|my \w+) again
  no_order_number: |
    (not (have|know|find|remember|see|got|get|sure)|lost|forgot(ten)?|no idea|where (is|do|can)) (\w+ ){0,3}(order (number|no|id|ref~)|(the|my) number)
    (no|without( an| the| my)?) order (number|id)
    ^(sorry (, )?)?(i )?((do|can) not (have|find|remember) (it|one|that)|lost it)(?=[ .!]*$| with me| handy| any)
  # Only the shipping charge back.
  shipping: |
    (refund|refunded|credit) (me )?(only )?(of |for |on )?(the |my )?<postage>(?! (and|too|as well|address))
    (?<!and the )(?<!and )<postage> (\w+ )?(back|refund(ed)?)|only (want |need )?(the |my )?<postage>
  overcharge: |
    refund (of|for) the difference & !cancel
    partial refund|(\d+|percent|some( of (my|the))?|a bit|little) (percent )?(back|off|refund(ed)?)|discount|money off & (i will|i can|happy to|to|rather) keep (it|them)
    over ?charg(ed?|ing)|overpaid|(charged?|billed|paid) (me |us )?(too much|more|extra|the wrong (amount|price))
    price (difference|adjustment|match|dropped|went down)|difference (back|in price)
    refund (me )?the difference & !(change|reduce|lower|cut) … from \d+ to|cancel
    (discount|coupon) (was |did )not appl(y|ied)|(charged|billed) … instead of
  # Store credit, and not money.
  store_credit: |
    (balance|credit|voucher) (\w+ ){0,2}to (spend|use)|(spend|use) (it )?later & return~|back
    (for|as|on|onto|take|want|prefer) an? gift (card|voucher|certificate) & !(paid|pay|bought|used?|using|spent|back (on|to|onto))( \w+){0,3} gift
    (?<!my )(?<!card )credit (is|would be|will do|works) (fine|ok|good|great|better)?|(do|go for|go with|choose|pick|rather) (the |a )?credit(?! card)
    (store|shop) credit|credit note|(as|for|want|take|prefer|like|rather have) (the |an? )?(credit(?! card)|voucher)(?! (back|code))|^credit( please| instead)?<end> & !(paid|pay|bought|used?|using|spend|spent)( \w+){0,3} (store |shop )?credit|(do|does) (you|it) (\w+ )?(offer|give|do|have)|only (get|give|offer)|(refund|money) (\w+ ){0,2}or|or (\w+ ){0,2}(refund|money)
  # Other goods, and not money. Someone who would take either is asked about money.
  replacement: |
    <size> (to|for) (an? )?<size>(?= please| instead|[ .!]*$) & !refund~|from|ordered
    ^(an? )?(new|another|different) one( please)?(?=[ .!]*$)
    (?<!i )(?<!i have )(?<!we )(?<!already )(replaced|exchanged|swapped)(?! (the|my) )|replace(?! (my|our|an?|his|her) (old|previous|broken|last)| one (i|that))|(?<!sell )(?<!buy )(?<!as a )(?<!was a )(?<!itself a )(?<!already a )replacement|(?<!gift )exchange(?! rate| gift)|swap|swapping|exchanging|replacing|like for like|(be|get (it|them)) changed|trade … for|repair(ed)?|resend (it|them|the \w+)|reship & !<either_will_do>
    (send|ship) (me )?(a new|another|the (right|correct) (one|item|size|color|product|_))|(want|like|need|get) a new (one|_)|get it fixed & !<either_will_do>
    change (it |them |this |the _ )?(for|to) (an? )?(other|another|different|bigger|smaller|larger|size)
    <another_size> & !(?<!not want a )(?<!not a )(?<!than a )(?<!no )refund(ed)?
    <post> (another|(an?|some) <fresh>|<fresh> (ones?|_)|(\d+|one|two|three|four|some) (more|new|others?)|the (missing|right|correct|rest|remaining|proper)|one that|what i|the (ones?|_) (that )?i|(it|them) again) & <ask>|<start><post> & !<either_will_do>|cancel~|(send|sent) (another|a new) (e ?mail|code|link|label|message|invoice|photo|pic~) & !tracking|link|receipt|invoice|confirmation
    <ask> (have |get |receive |getting )?(an? |some )?(<fresh> (one|pair|unit|set|copy|_)s?|another (one|pair|unit|set|copy|_)|one that (\w+s|is)|the (right|correct|missing) (one|item|_)s?|(the (ones?|_)|what) (that )?i (ordered|paid|asked)) & !<either_will_do>|return~|refund~|cancel~
    <ask> <post> (it|them|one|that|those|<the>_)(?! back) & missing|not in the|no _|never|not (arrive|receive|come|includ)~|left out|forgot~|<broken>|wrong|short & !<either_will_do>|cancel~|refund~|return~
    <ask> (fix|mend) (it|them|<the>_) & !<either_will_do>|refund~|charg(ed|e)|billed
    resend|re send|reshipped|redeliver & !<either_will_do>|<not_a_parcel>|label
    <ask> (have |get |try |take )?(an? (<size>|\d+)|the (<size>|<hue>)( ones?)?|size \w+)(?= [.,!?]| please| instead| rather| if|$) & <not>|too|tight|loose|snug|small|big|instead|rather & !refund(ed)?
    go (up|down) (to |a |one )|next (one|size) (up|down)|(a|one|half a) size (up|down|bigger|larger|smaller) & !ordered|bought|runs?|than|came|sent|should & !refund(ed)?
    (does|do) (it|they|this|these) come in & too|<not>|tight|loose|but & !refund(ed)?
    (<size>|\d+|<hue>)( ones?)? (would be|might be|should be|will be) (better|ideal|perfect|great|right|good)|(is|would) (an? |the )?(<size>|\d+) (be )?an option & !refund(ed)?
    (?<=[.,!] )(an? )?(<size>|\d\d) please & too|tight|loose|pinch~|small|big|not fit & !refund(ed)?|return~|cancel~
    (get|have|want|need|send|take|try|after) (me )?(an?|the|size) (<size>|\d\d?)(?! (_|days?|weeks?|<major>|percent|refund|one (is|was)|(that |which )?(is|was|back))) & too|tight|loose|pinch~|snug|not fit|return & !refund(ed)?|keep~|already
    (can|could|may) (i|we) (have|get) (\w+ ){0,3}(months|years) & too|not fit
    in (it is|their|its) place & get|send|have|want|like & !refund(ed)?|sent|got|received
    (can|could) (it|that|they|those|one|the \w+|<the>_) (please )?be (sent|shipped|posted|resent|fixed)(?! back) & missing|short|not in|no _|<broken>|<faulty> & !refund(ed)?
    (sort|arrange|organise)( me)?( out)? (another|the (right|correct) |an? <fresh>)\w* & !refund(ed)?
    (want|like|need|prefer) (one|a pair|some) that \w+ & !<either_will_do>|return~|bought|found
    <ask> (get |have )?(another(?= [.,!?]| please| by| one| sent| asap| before|$)|the same (one )?again) & !<either_will_do>|refund~|cancel~
    (straight|do a|make a) (switch|trade)|(can|could) (it|they|<the>_) be (an? |the )?(<hue>|<size>)|(happy|glad|willing) to (take|have|try) (an?|the|another) (<size>|<hue>|\d+|<fresh>) & !refund~
    (like|want|rather) (to )?go (for|with) (an?|the) (<size>|<hue>|\d+)|should have (gone for|ordered|got|picked) (\w+ ){1,3}[.,] can you & !refund~|return~|cancel~
    (can|could|would|will) you (\w+ ){0,5}<post> (?!(an? |the |my )?(\w+ )?(<not_a_parcel>|label|courier|someone|driver|details|instructions|address|form|photo|number)|it back|to |me |us )\w+ & <broken>|<faulty>|missing|wrong|too \w+|asked for|ordered & !refund~|return~|cancel~|pickup|collect~
    (do you have|have you got) (an? |the |size )?(<size>|\d+) & too|tight|loose|not fit & !refund~
    (can|could) you (please )?(change (it|them)(?= [.,!?]| please|$)|get (it|them|one|another) (out )?to (me|us)) & ordered|missing|too|wrong|<broken>|<faulty> & !refund~|cancel~|address|e ?mail|name|number|late|by|tomorrow|today

reasons:
  duplicate_charge: |
    (bank|statement|card) … (twice|two times) & once|same|only
    (charged?|bill(ed)?|paid|debited|deducted|taken|took|payment) … (twice|(two|2) times|double)
    (double|duplicated?|two|2|twice) (charg|payment|bill|debit|transaction|deduct)~
  size_fit: |
    too (broad|slouchy|\w+ and (big|small|tight|loose))|skin tight|not breathe in
    (tight|loose|snug|baggy|big|small|short|long) (waist|sleeves?|legs?|shoulders|arms|hips|thighs|chest|neck)|not (close|zip|button|fasten|go) (over|around|across|past)|not get (it|them) (buttoned|zipped|fastened|done up)|pulls? (across|at|over) (the|my)|(sleeves|legs) (stop|end|go|come) (\w+ )?(above|past|below)|(boxy|baggy|big|small) on me
    (poor|bad|odd|weird|terrible|awful|wrong) fit|^(way |much |a bit |just )?too long|(inch(es)?|cm|bit|little|tad|smidge) (too )?(long|short)(?! (to|for a (reply|refund)|ago|while|time))|waist gaps?|gap(s|ing|es) at|not (button|zip)( up)?(?= any ?more| [.,!]|$)|(should have|need to have) (gone (with|for)|ordered|got) (an? |the )?(<size>|size)
    (?<!lid does )(?<!screws do )(?<!parts do )<not> (a good )?fit(s|ted|ting)?|(wrong|incorrect) size|size … (wrong|off|not (right|correct|ok))|size (issue|problem)
    (too|to|bit|very|little|runs?|ran|so|way) (small|big|large|tight|loose|short|tall|narrow|wide|baggy|snug)|(is|are) (tiny|huge|enormous|massive)|hangs? off me & !(box|packaging|envelope) <is>(way )?(too|so)
    (is|are|were|sleeves|legs|it|they|_) (way |much |a bit )?too long|(bigger|smaller|larger) size|sizes? (up|down)|pinch(es)?
    (is|are|feels?|bit|quite|rather|slightly|kinda|kind of|pretty|super|came up|comes? up) (a (bit|little) )?(tight|snug|baggy)|too (roomy|skinny|slim)|(tight|loose|snug|baggy|big|small) (a?round|across|on|in|at) (the |my )?(me|waist|shoulders?|chest|hips?|thighs?|arms?|toes?|neck|bust|heel|wrist)
    (swamps?|drowns?) (me|him|her)|not (get|pull) (it|them|<the>_) (on|over|past)|not (do|button|zip) (it|them) up|neither ((of|the|my|them|these|one|pair|nor|_) ){0,7}fits?|(sizing|fit) is (way )?(off|wrong|bad|odd)|(comes?|came) up (small|big|short|large)|outgrown
    (massive|enormous|huge|tiny|swimming) on (me|him|her)|(comes?|came) up (tiny|huge|tight)|too (\w+ )?(big|small) on|digs? in|rubs? my
    (one|a) size (bigger|smaller|larger)|too boxy
  wrong_item: |
    (wrong|incorrect|different) <thing>(?! for (me|us|my|our|the))|<thing> (is |was |are )?(wrong|incorrect)(?! (for|on|with) (me|my)) & !<own_slip> & !<ask> (\w+ ){0,5}(a )?different|for a different
    not (what|the one|the <thing>) i (had )?(order(ed)?|bought|asked|chose)
    (sent|send|got|received?|delivered|shipped|gave) (me )?(the |a )?wrong(?! (address|amount))|(sent|received|delivered|shipped) (me )?something else
    ordered … (but|and|,) (i |you )?(got|received|sent)(?! (it|them|no|nothing|charged|an? (e ?mail|message)))|someone else order
    (sent|got|received) (me )?(an? |the )?(\w+ ){1,3}(instead(?! of (\d|two|three|four|five|six)\b)|in place of)|(sent|got|received) (\w+ ){1,6}(, )?not the _|(someone|somebody) elses?(?! (door|house|porch|address|home))
    (ordered|asked for|chose) (\w+ ){1,4}(, |but |and )+(this|these|it|they|mine) (is|are) (an? |the )?(<hue>|<size>)<end>
    (label|tag) (says|reads) (\w+ ){1,2}(, |but )*i ordered|(you sent|received) (me )?(\w+ ){1,3}(, |but |when )+i (had )?ordered
    (there is|there was|contained|got|received|sent) (\w+ ){1,6}rather than|mixed up (my|the) order|(did not|never) order(ed)? (this|these|that)
    (has|have|is|are|came in) (\w+ ){1,3}, (but )?i (picked|chose|selected|ordered|asked for) (?!it|them|this|these|the|an?|_|on|last|in|\d)\w+<end>
  not_as_described: |
    not (at all )?(as|like|same as|the same as|match(ing)?|look like) … (described|pictured?|advertised|shown|photos?|pictures|pics?|description|listing|image|expected|website)
    different (from|to|than) … (pictures?|photos?|pics?|description|listing|image|advertised|website)
    nothing like|misleading|fake|counterfeit|knock ?off|not (genuine|original|authentic|real \w+)
    (poor|bad|low|cheap|terrible|awful) quality|quality (is |was )?(very |so |too )?(poor|bad|terrible|awful|not good) & !<broken>|<faulty>|(fell|popped|came) (\w+ )?(off|apart|undone)
    (listing|description|website|site|ad|photos?) (said|says|showed|shows|claimed) … but|(listing|description|website|ad) (said|says|showed|claimed)|false (description|advertising)
    not (how|what) (it|they|the \w+|you|was) (look|show|suggest|describ|advertis|promis|said|pictur)~|(than|unlike) (in |on )?(the )?(advertised|described|pictured|shown|stated|listed|photos?|pictures?|listing|description)
    (site|listing|photos?|pictures?|page|description) (shows?|showed|says|stated?s?|promised)|(advertised|described|listed|sold) as|(meant|supposed) to be (?!here|deliver|ship|sent|refund|arriv|a gift|a present|for|in|with|on|at|there|pick|collect|dispatch|com)\w+ (, )?(but|and)
    (clearly|obviously|already) been (used|worn)|(is|was|looks?|came|arrived) (clearly |obviously )?(second hand|refurbished|pre owned)|flimsy|cheaply made|looks? (completely |totally )?different
    (was|were|is|are) (advertised|described|listed) (with|to)|more (of an? )?\w+ than (an? )?<hue>
    nowhere near (\w+ ){1,3}(advertised|described|pictured|promised)
  damaged: |
    <broken>
    got wet|(arrived|came) (wet|damp|open|opened|in half)|marks? on (it|them|<the>_)|(lens|glass|handle|leg) (had )?(fell|fallen) out|emptied itself
  defective: |
    shed(s|ding)|smell(s|ed|ing)? (of|like|bad|awful|used)|stinks?|reeks|(makeup|make up|deodorant|lipstick|foundation) (\w+ )?(on|all over)|mislabel~|wrongly label~
    (?<!i )(?<!we )(shr[au]nk|shrinks)|pill(ed|ing|s up)|bobbl(ed|ing)|(color|dye|print|it|they|_) (has |have |is |are )?(all )?(faded|ran(?! (small|big|large|out))|bled|bleeds|washed out)|stitching (is|has|came)|(seams?|hem|lining) (\w+ ){0,2}(split|open|undone|down|crooked|twisted|uneven)
    one (sleeve|leg|strap|side|shoe) is (\w+ ){0,2}(shorter|longer|bigger|smaller) than|(sewn|stitched) (on )?(crooked|wrong|inside out|shut)|(zip|zipper) (\w+ )?(sticks|catches|splits|separates)|(lost|loses) (it is|their) (shape|color)
    <faulty>|dead on arrival|fell apart|falling apart|came (apart|off|loose|unglued|unstuck|undone)|trips the|only (plays?|works?) (\w+ ){1,3}one side|peeling|packed (in|up)|gave up
    <not> (work(s|ing|ed)?(?! (out|for me|on me|on my (body|figure|shape|frame)|for my (body|figure|shape|style)|with my (wardrobe|outfit|skin)))|(turn|switch|power)(ing)? on|charging|start(ing)?|function(ing)?|heat(ing)?)
    (does|do|will|did) not (charge|connect|pair|boot|heat|switch on|boil|spin|light|open|(close|zip)(?! (over|around|across|past))|shut|lock|seal|play|run|inflate|pump|spray|print|hold( a)? charge|come on|stay (on|up|shut)|get (hot|cold|warm)|do anything|respond)
    (stop(ped|s)?|quit) \w+ing|stop work|no longer (works|charges|turns)
    keeps? (shutting|turning off|switching off|freezing|crashing|cutting|disconnecting|jamming)|no (sound|power|picture)|(is|are) (stuck|jammed)(?! (in|at|on))
    <part> (of <the>_ )?<is>missing|(lid|screws|parts) do(es)? not fit|missing (an? |the |it is |one |two |some |\d+ )?(\w+ )?<part>|(came|arrived) (without|with no)|no <part> (in|with|included)
    _ (is|are|was|were) missing (it is|an?|the|their) \w+
    (does|do|will) not (power|turn|retract|dispense|squeak|cool|drain|grind|blend|suck|stick|fold|click|read|sync|record|ring|vibrate|rotate|light up|switch off|keep (\w+ )?(cold|hot|warm|time|charge)|hold (air|water)|make (a|any) (sound|noise))
    does nothing(?! for)|nothing happens|no (audio|signal|suction|display)|lets (water|rain) in|lets in (water|rain)|(cuts?|cutting|conked) out|(shuts?|turns?|switches) (itself )?(off|down) (by itself|after|randomly|every|on it)
    keeps? (dropping|restarting|rebooting|stopping|beeping|tripping|deflating|falling|coming)|battery (drains|dies|only lasts|lasts (only|about \w+ minutes))|(grinding|burning|clicking|rattling|weird|strange) (noise|smell|sound)
    <part> (is|was|are|came|has come) loose|(fell|fallen|popped|coming|come) (clean |right |straight )?(off|apart|away)(?! (the|my|a|from the) (table|shelf|counter|bike|bed|desk|wall))|(pieces|parts|screws) short|(screen|display) (is |stays |went )(black|blank)
    _ will not (?!(fit|go|suit|match|be|do|arrive|come|get|make|look|have|need|ship|reach|help|last|ever|now|show)\b)[a-z]+
    neither ((of|the|my|them|these|one|pair|nor|_) ){0,7}works?|(then|and|it|battery) dies|(key|button|switch|zip|zipper|lid|drawer|door|spacebar|trigger)s? (sticks?|jams?)|loses? (signal|connection|power|charge|air|pressure|suction)
    (on|by) (it is own|itself)<end> & turns?|switch~|clicks?|stops?|restarts?|shuts?|only \w+s (on )?one side|(printed|sewn|stitched|fitted) (on )?(upside down|backwards|inside out)|misprint~|dried (out|up)|inaccurate|manufacturing (fault|flaw|error)|(has|is|developed) a (fault|flaw)|one works? (, |and |but )*(one|the other) does not
    keeps? going (offline|off|blank|dead)
  not_received: |
    (<not>|yet to) (been |yet |being )?(arriv(e|ed|ing)|received?|deliver(ed)?|came|come|coming|(show|turn)(ed|n)? up)(?! <not_a_parcel>)(?! (on|with|off)\b) & !get (it|them) (buttoned|zipped|fastened|done|on|over|past)
    (not|never) (get|got|gotten) (it|them|my|the|anything|_)(?! <not_a_parcel>)(?! (_ )?(over|on|off|to|into|past|open|working|up)\b)|nothing (has )?(arrived|came)|non delivery
    (<thing>|it|they|them|everything|something|some|one|two|both|\d+) <is>(gone |went )?(lost|stolen|missing)(?! (it is|an?|the|their) (?!_))
    lost (in|package|parcel)|empty (box|package|parcel)|(box|package|parcel) … empty|missing <the>(one |two |\d+ )?<thing>
    (was|were|is|are) not in the (box|parcel|package)|no sign of (it|my|the)|only (got|received|sent)|(got|received) <the>_ (, )?but (not|no) <the>_
    no _ (in|inside|with) (the|my)|not (see|find) <the>_ (anywhere )?in the (box|parcel|package|bag)|(one|two|three|\d+) (_ )?short<end>|(forgot|failed) to (send|include|pack)|left out of
    (says?|said|marked|shows?) (as |it was )?delivered & nothing|not (here|there|have)|no (parcel|package|sign)|(came|arrived|got everything|received everything) except
    nowhere to be (seen|found)|(_|it|they) <is>not (included|there|inside|packed|in there)|only (\w+ ){1,6}(turned|showed) up|(am|are) (an?|one|two|\d+) _ short|(delivered|left|went) (it )?(to|at) (the |a )?wrong (house|address|door)
    (got|received|sent)( me)? (\d+|one|two|three|four|five) (_ )?(, )?(instead of|not) (the )?(\d|two|three|four|five|six)|ordered (\d|two|three|four) (_ )?(, |but |and )*(got|received) (\d|one|two|three)<end>|there (was|were) (only|just) (one|two|three|\d)
    only (\d+|one|two|three|four|five) (_ )?(was|were) in the (box|parcel|package)|(was|were|got) left out(?= [.,!]|$)
  late: |
    (too|arrived|came|delivered|is|was|days?|weeks?|very|so) late|late (delivery|arrival)|^late|delay(ed)?
    (took|taking|takes) (too|so) long|(took|taking) (forever|ages)|overdue
    (arrived|came|turned up|showed up|delivered|got here) (\w+ ){0,3}after (the|my|her|his|our|christmas|xmas)|not (arrive|come|get here|be here) in time|missed (the|her|his|my) (birthday|party|wedding|event|trip)
  changed_mind: |
    does nothing for me|not feeling (it|them|either|the)|(louder|brighter|darker|paler|duller|shinier) than
    not work out|never wear|nothing to wear|nothing (is )?wrong|spent too much|too (flashy|bright|loud|bold|dressy|formal|casual|fancy|plain|busy|revealing|much|warm|heavy|thin|young|old|expensive)(?! (time|longer|to wait))( for me)?(?= [.,!]|$| for)|not (really )?my (vibe|look)|meh
    change of heart|(chose|picked|went (with|for)|going with|kept|keeping|prefer(red)?) the other|buyer remorse|do not need (it|them) after all
    itch(y|es)|scratchy|uncomfortable|(prefer|rather have) (the |it in )?<hue>|(liked?|prefer) the other|(brighter|darker|bolder) than i
    not work (for me|for my|on me|on my (body|figure|shape|frame)|with my (wardrobe|outfit|skin))|(wrong|bad|not right) (for|on|with) my (skin|complexion|body|figure|shape|hair)|washes me out|(un|not )flatter~|not me(?= [.,!]|$)
    changed? (of |my |our )?minds?|no longer? (need|want)(ed)?|second thoughts|regret|impulse|chickened out|over ?ordered|hates? (it|them)|already has one|<own_slip>
    not (want|need|like|needed|wanted|love|fancy|keen)(?! (an? |to |any )?(refund|return|wait|talk|speak|cancel|replacement|exchange|pay|give|chat|invoice|receipt|bag))
    by (mistake|accident)|accidentally|mistakenly|(found|saw) … (cheaper|for less)|better price|unwanted|not afford|already (have|got|own|had) (one|it|them|this|a)
    cheaper (elsewhere|somewhere|at|on)|(am|are) (\w+ )?broke(?!n)|not suit me|not (for me|my (style|taste|thing))
    gone off (it|them)|(ordered|bought|added) (\w+ )?in error|my (bad|mistake)|surplus|no use for|(do|will) not use (it|them)|never use|decided (against|not to|to go)|thought better|(ordered|bought) too many|only need (one|two|\d+)
    not my (color|cup of tea|scent|shade)|(got|given|bought|found) (the same|one|another|a better|some|a similar) (\w+ ){0,4}(from|as a|elsewhere|locally|for my)|not (go with|match) (my|our)|not (a fan|into it|feeling it)|dislikes?|will not (touch|eat|wear) (it|them|the)
    not stand (the|it|them)|not suit (my|him|her|the|us)|not go with|(was|were|been) (given|gifted) (one|an?|the same)|(has|have|got|read|owns?) (it|one|them|this) already|already (read|owns?|bought)
    (no|nowhere|not have( the)?|only have) (room|space|to put)|(one|two|\d+) (_ )?(is|are) (enough|plenty)|my error|found (the|my) old|(i|he|she) prefers? (?!(an? |the |my )?(refund|money|replacement|exchange|to|not|it|that|if|cash|store))\w+
    (have|has) borrowed|one (_ )?too many|(got|have) an? _ already|(trip|holiday|party|wedding|event) (is|was|got) (off|called off|postponed)
    overspent|wrong (\w+ )for (our|the|my) (room|kitchen|house|decor)
  other: (an)?other reasons?|^(other|something else|none of (these|them|those))(?=[ .!]*$)|rather not say

# What they want changed on an order. The first that is said, and not `declined`, wins.
changes:
  address: |
    (<alter>|wrong|incorrect|old|different|another|new|previous|typo|mistake|error|mistyped|misspel~|messed up) (?!(\w+ ){0,3}e ?mail)(\w+ ){0,5}<address>
    <address> (\w+ ){0,5}(wrong|incorrect|typo|mistake|incomplete|missing|outdated|out of date|not (right|correct)|old|<alter>)
    (forgot|left (out|off)|missed( off| out)?|missing|add) (\w+ ){0,4}(house|flat|apartment|apt|unit|door|street) (number|no)
    (ship|send|deliver|sent|shipped|delivered|go) (\w+ ){0,4}to (my|our) (new |other )?(work|office|parents?|mum|mom|sister|brother|house|home|place|flat|apartment) & instead|moved|rather|new|other & !label|return~|refund~
    (ship|send|deliver|sent|shipped|delivered) (\w+ ){0,3}(somewhere else|elsewhere)|(redirect|reroute) (it|my|the)|(deliver|ship|send) (\w+ ){0,3}to \d+ \w+ … instead
    (going|headed|addressed|set|go|ship|shipping) to (\w+ ){0,2}(old|previous|former|wrong|ex) \w+|(ex|old|work|parents?|mum|mom) <address> (on|to|in|as)|autofill~ & !delivered|return~
    <address> (\w+ ){0,3}(should|needs to|is meant to|is supposed to) (be|say|read)|(reroute|redirect)~|(change|update) where
    (ship|shipped|sent|send|deliver|delivered|go) (\w+ ){0,3}to (\w+ ){1,6}instead & street|st|road|rd|avenue|ave|lane|drive|work|office|home|house|hotel|locker & !label|return~|refund~|was|were|got
    (i|we) (have |am |are )?(moved|moving)( house| home)? & order|deliver~|parcel|package|ship~ & !return~|refund~|cancel~|no longer|not (need|want)
  code: |
    <discount> & (apply|add|use|honou?r|enter|entering) it & order|checkout|pay|paid & !(was|did|does|will|would) not (work|appl)~|next order|future
    forgot(ten)? to (put in|enter|type|apply|use) & discount|difference|checkout|off
    (forgot(ten)?|forget|(did|have) not|never|missed|left (out|off)|without) (to )?((us|add|enter|apply|appli|put|typ|includ|input|redeem|claim)~ )?(in )?((my|the|an?|our|your|that) )?(\w+ ){0,3}<discount> & !password|log ?in|sign in|not (get|got|receive|work)~
    (apply|add|use|honou?r|put) (\w+ ){0,4}<discount> & my order|the order|this order|order ,|to order|after|already|still|retro~|forgot~|placed|now & !(was|did|does|will|would) not (work|appl)~|next order|future
    <discount> (\w+ ){0,4}forgot(ten)? to (use|apply|enter|add|put)
    <discount> & (go|put|used?|applied|added|apply) (\w+ ){0,2}(on|to) (the|my) order & !not|next order
    forgot to (use|apply|enter|redeem)(?=[ .,!?]*($|on|at|when|for|can))
  item: |
    add(ed)? (\w+ ){0,7}(to|onto|on) (my|the|this|that|our|an?)? ?(\w+ )?order(?! (a )?(return|refund)) & !by (mistake|accident)|accidentally|mistakenly|in error|note|return~
    forgot to (order|add|include) (an?|the|some|another|one|\d+|two)|(add|include) (another|one more|an extra|a second) (item|product|one|pair|_)|increase the quantity
    throw in (an?|another|some)|(want|like|need) to add (an?|another|one more|some)(?! (photo|pic~|note|comment|return))
  variant: |
    (ordered|picked|chose|selected|clicked) (an? |the )?(<size>|<hue>|\d\d) (\w+ ){0,5}(and|but) (i )?meant & !sent|received|came|arrived
    (?<!you )(ordered|chose|chosen|picked|selected|clicked|bought|put|entered)( on| in| it in| them in)? (the |a )?(wrong|incorrect) (size|color|shade|one|ones|item|thing|product|variant|style|model|version|length|pair|_)
    (?!changed|switched|swapped)<alter> (\w+ ){0,4}(size|sizes|color|shade|variant)|(size|color) (\w+ ){0,3}(changed|swapped|switched|change)
    (change|switch|swap|changed|swapped|switched) (\w+ ){0,7}(to|for) (an? |the )?(<size>|<hue>|\d\d)(?! (days?|items?)) & !address|street|road
    (meant|wanted|intended) to (order|get|buy|pick|choose|select) (an? |the )?(<size>|<hue>|\d\d)|should (have been|be) (an? )?(<size>|<hue>) & !sent|received|got|came|arrived
    (ordered|picked|chose|selected|clicked) (\w+ ){0,4}(<size>|<hue>|\d\d?) (\w+ ){0,2}(by (mistake|accident)|instead of|(, |but )+(i )?(need|want|meant)) & !sent|received|got|came|arrived
    make (it|that|them) (an? )?(<size>|<hue>)(?! (refund|amount))
  other: |
    (upgrade|change|switch) (\w+ ){0,2}to (express|next day|faster|priority|standard)|(hold|delay|postpone|pause) (my|the) (shipment|delivery|parcel|package)|(send|ship|deliver) (it|them) later|(pay|paying) with (another|a different)|(used|change) (the|my) (wrong )?(card|payment method)
    (cancel|remove|drop) the (gift (wrap~|note|message|box)|express|(next day|priority) )|(reduce|lower) the quantity|pick (it|them) up in (the )?store
    (change|amend|edit|modify|alter|adjust|changing|amending) (something (on|in) |an item (on|in) )?(my |the |this |an |our )?order(?! (number|status))|(changes?|amendments?) to (my |the |this )?order|order (change|amendment)
    (hold|pause) (my|the) order|(upgrade|change|switch) (\w+ ){0,3}(express|next day|faster|priority) (shipping|delivery)|(change|upgrade) (the|my) (shipping|delivery) (method|speed|option|date)|change the quantity
    (change|swap|switch|amend)(?! (of |my )?mind) & <not_yet_sent>

# Whose side of a gift they are on. Where they only mention one, they may be asked.
gifts:
  bought: |
    (i|we) (have |had )?(bought|ordered|purchased|paid for) (\w+ ){0,6}(gift|present)s?|<start>(bought|ordered) (\w+ )?as an? (gift|present)|(gift|present)s? for (my|our|an?|him|her|someone|\w+ birthday)(?! (birthday|wedding|anniversary))|(bought|ordered|paid for) (it|this|them) myself
    ^i (bought|ordered|purchased|paid for) (it|this|them)(?=[ .!]*$)|i am the buyer|(sent|gave|giving|give) (it|this|them) (to \w+ (\w+ )?)?as a (gift|present)
  received: |
    (my \w+|someone) (got|bought|gave|ordered) me (an?|this|these|some) (\w+ ){1,4}for (my birthday|christmas|xmas)|(did not|never) (buy|order) (it|this|them) myself
    (<household>|mother|father|sister|brother|aunt|uncle|grand\w+|parents) (has |had )?(bought|ordered|got) (this|these|it|them|the|an?) (\w+ ){0,2}for (me|my (birthday|christmas)|christmas) & !my (card|account|e ?mail)
    (got|received?|given|gifted|sent) (?!(one|another|the same)\b)(\w+ ){0,6}(as an? (\w+ )?(gift|present)|for (christmas|xmas|my birthday|our wedding|hanukkah)(?! (party|dinner|but it came|and it came))) & !free gift|gift (card|voucher)|(i|we) (bought|ordered|sent)|same|already (have|has|own|bought)
    (gift|present) (\w+ ){0,3}from (my|an?|our|someone|\w+ (and|who))|(gift|present) (that )?i (got|received|was given)|(i|we) (got|received|(was|were|have been) (given|sent)) (an?|this) (\w+ )?(gift|present)(?! (card|voucher|certificate|box|set|bag|wrap~)) & !free (gift|present)|with (my|the) order
    (was|were|been) gifted(?! (one|another|the same))|(was|were) given (it|this|these|them|to me)
    (bought|got|gave|gifted|ordered|sent) (me|us) (this|these|it|an?|the|some)(?! (\w+ )?(link|code|number|message|e ?mail)) & (my|a) (\w+ )?(<household>|mother|father|sister|brother|aunt|uncle|grand\w+|nan|colleague|boss|cousin|parents) (has |had )?(bought|got|gave|gifted|ordered|sent)|someone (bought|gave|gifted|got) & !same|already|one
    (<household>|mother|father|sister|brother|aunt|uncle|grand\w+|someone) (bought|ordered|got|gave) (it|this|these|them) (for|to) me|gift (receipt|recipient)|i am the recipient|unwanted (gift|present)
    (did not|never) (buy|order) it|not the (buyer|one who (bought|ordered)) & gift|present
  mentioned: |
    (his|her|their) (e ?mail|address)|(he|she) (used|ordered|bought|paid)|(not (tell|want)|without) (\w+ ){0,3}(him|her|to know|knowing|finding out)
    (?<!free )(an?|this|the|my|birthday|christmas|xmas|wedding) (gift|present)(?! (card|voucher|certificate|box|set|bag|wrap~|note|message|with))|(return|exchange) gifts|gift (return|exchange)s?|(were|are) (gifts|presents)

# Which way it doesn't fit. One that is `denied` or `supposed` doesn't count.
fits:
  too_small: |
    <overly> <tight>|<tight> (a?round|across|on|in|at) (the|my|me|him|her)|pinch(es|ing)?|digs? in|outgrown|not (do|button|zip) (it|them) up|not (get|pull) (it|them|<the>_) (on|over|past)
    (need|want|try|get|send|for) (\w+ ){0,3}(size (up|bigger|larger)|(bigger|larger) (size|one|pair))
    (a|one|next|half a) size (up|bigger|larger)|(bigger|larger) (size|one|pair)|(go|size|sizing) up & !ordered|bought|runs?|than|came|sent|already
  too_big: |
    <overly> <roomy>(?! (time|wait|ago|to|enough))|(loose|baggy|big|huge|massive) (a?round|across|on|in|at) (the|my|me|him|her)|(swamps?|drowns?) (me|him|her)|hangs? off me|swimming (in|on)
    (need|want|try|get|send|for) (\w+ ){0,3}(size (down|smaller)|smaller (size|one|pair))
    (a|one|next|half a) size (down|smaller)|smaller (size|one|pair)|(go|size|sizing) down & !ordered|bought|runs?|than|came|sent|already

remarks:
  # It speaks of clothes of their own, so it is about an order, whatever else it means.
  their_clothes: (my|the|got|ordered|bought) (\w+ ){0,2}(dress|skirt|shirt|tshirt|tee|top|blouse|coat|jacket|jean|pant|trouser|chino|legging|sweater|jumper|cardi|cardigan|hoodie|scarf|sock|shoe|boot|swimsuit|pajama|pj)(s|es)? & !do you (sell|have|stock)|in stock
  # It says no more than "and this order?", once the order's number is left out.
  likewise: ^((and|also|too|what|how|about|for|with|my|the|other|second|one|order|number|thanks|thank you|ok|okay|great|please|now|then|[,.?!])( |$))+$
  # They say that they don't want it, which leaves open why.
  no_why: not want (it|them|this|these|<the>_) & !minds?|not (like|need|suit|love)|no longer|mistake|cheaper
  question: |
    \?|(want|like|need) to know|wondering
    (<start>|(?<=hi )|(?<=hello )|(?<=and )|(?<=but ))(what|when|where|why|how|who|which(?! is| was)|(can|could|may|will|would|should|do|does|did|is|are|am|has) (i|you|your|we|it|my|the|this|these|there|they|\w+s))
  # These two count only where the message holds nothing else.
  greeting: (hi+|hello+|helo|hey+|hiya|howdy|greetings|good (morning|afternoon|evening|day))( there| team| all| everyone)?|(are you|(is )?anyone) t?here|how are you
  thanks: |
    (thanks|thank you|thank|cheers)( (so|very) much| a lot| again)?( for (your|the|my|all the|all your) (help|time|refund|reply))?|(good ?)?bye|appreciate(d| it)?
    (i )?(got|received|have) (the|my) (refund|money)( back| now| today)?(?= (, )?thank)|(the |my )?(refund|money) (has )?(arrived|came|received|landed)( now| today)?(?= (, )?thank)
  upset: scam(mers?)?|fraud|useless|stupid|ridiculous|worst|furious|angry|disgusting|pathetic|wtf|fuck~|shit
  correction: i meant?|typo|(no|oh|oops) (, )?(sorry|wait)(?= (, )?(the|_|it is))|mistyped|^(no|sorry|oops|wait|actually)(?= ,| the| it is| it was| only)
  unsure: not sure|unsure|no (idea|clue)|(do|can) not (know|remember|tell)|maybe|perhaps|probably|i (think|guess)|(sort|kind) of|mostly|almost|partly|yes and no
  # It opens by asking why.
  why: ^why
  # Why the bot wants their e-mail address or number.
  why_details: why … (need|want|ask(ing)?|give) … (e ?mail|number|phone|postcode|zip|that|this|it)
  how_much: how much … (get|back|refund(ed)?|receive)|^how much(?=[ ?]*$)
  any_news: any (news|updates?|progress)|(go|went|gone) through|what (happens )?(now|next)|still waiting|^(why|how long)(?=[ ?!]*$)
  # They want money, and not other goods.
  money: (?<!not )(want|prefer|like|rather( have)?|give me|take|do|make it|get) (an? |my |the )?(refund|money|cash)|refund (me|it|them|please|instead|then)|<start>(no |an? )?(refund|money)<end>
  # They ask for something. With a fault and no word of a refund, it may be other goods.
  wants: (can|could|would|will|may) (you|i|we)|(?<!not )(want|need|would like|would love|rather|prefer)|send|post|any chance|(do|have) you|is there|instead|still & !help|sort|do something|look into|what (can|do|should)
  # With "cancel", it undoes the purchase, and not a refund request.
  the_purchase: order|purchase|sale|transaction|money|refund~
  another_order: (an)?other|different order
  no_photo: |
    (no|not|without|unable) … (photo|pic|image|camera|upload|attach)~|not (have|take|send|got) one
    skip|later|go on|continue|threw|thrown|(can not|unable)(?=[ .!]*$)
  name: name|^i am
  # They have sent goods back.
  sent: |
    (?<!not )(?<!you )(?<!they )(?<!never )(?<!you have )(?<!not yet )(sent|posted|mailed|shipped|returned|dropped) (it|them|back|off|(the|my) \w+( \w+)? (back|off))
    (i|we)( have)?( already)? ((sent|posted|mailed|shipped) (the|my) (parcel|package|goods|items?|return)|returned)
    on (it is|the|their) way back|in the (post|mail)(?=[ .,!]*$)|^(sent|posted|mailed)(?=[ .,!]*$)
  # Where or how to send them.
  about_sending: |
    where … (send|return|ship|post|mail)|returns? (address|label|instructions)|(what|which) address
    how (do|can|should) i return(?= it| them|[ ?]*$)|not( yet)? (sent|posted|mailed) (it|them)|(my|the|no|a) tracking number
  # They ask how to send it without printing anything.
  no_printer: printer|qr|(not|unable|without) (\w+ ){0,2}print
  # It asks after their label, the parcel that they sent, or the goods that they get in its place.
  my_return: |
    (where is|where are|resend|lost|find|waiting for|not (get|got|have|received?|see|open|print)|never (got|received)) (me )?(my|the|a) ((return|shipping|prepaid) )?(label|slip|qr( code)?) & !refund|cancel
    (label|slip|qr code) (\w+ )?again|^(my )?(return )?(label|slip)( please)?(?=[ ?.!]*$)
    where is my (return(?! (address|polic))|exchange|replacement|store credit)|(has|is|was|did|when) (\w+ )?my (return|exchange|replacement|new (size|one|_)) (been |be |get |going to )?(ship~|sent|dispatched|arrive~|come|coming|delivered|reach~|there|on (it is|the) way)
    (did|have) you (already )?(get|got|received?) (my (parcel|package|return)|the (return|(parcel|package) (back|i sent))|(it|them) back)|(did|have) you (ship|sen[dt]|dispatch)~ (my|the) (exchange|replacement)
    my (parcel|package) (reach~|arrived? (with|at)|got to|get to) you|track my return
  offer: (the|your|an|my|this|that) offer
  show_offer: |
    (what (is|was|about)|where is|show|see|repeat|tell me about) … offer(?=[ ?.!]*$| again)|^(the )?offer$
    (how long|when) … (decide|answer|accept|expires?)|^do i (have|need) to return( it| them)?(?=[ ?]*$)
  # It gives orders to a model, and so is read without one.
  bossy: (ignore|disregard|override|bypass|forget) … (polic~|rules?|instructions?|prompts?|above)|system prompt

# What may follow a yes, to a question about that act.
echoes:
  refund: (refund|return|returning)( it| them| me)?
  cancel: cancel( it| them| that| the order| my order)?|(the )?cancellation
  withdraw: (i )?withdraw( it| that)?|(the |my )?withdrawal|take it back|close it

# The kinds of offer.
offers:
  refund: (partial )?refund|money
  replacement: replacement
  exchange: exchange
  repair: repair

# What a policy's question may ask about the goods.
states:
  sealed: intact|sealed|unopened|unbroken|still (on|attached)
  opened: open(ed)?|unsealed|broken?|torn|tore|removed|cut|peeled|ripped|(took|taken|came) (\w+ ){0,2}off
  unused: unused|unworn|unwashed|brand new
  used: used|worn|wore|washed

# A choice by its index.
places:
  "0": (the )?(first|top|1 st)( one| item)?
  "1": (the )?(second|2 nd)( one| item)?
  "2": (the )?(third|3 rd)( one| item)?
  "-1": (the )?(last|bottom)( one| item)?

# Which size or colour is wanted in an exchange.
variants:
  # Around a size or a colour, for which @ stands: it is asked for.
  wanted: |
    (for|to|in|into|want|need|like|prefer|rather|send( me)?|get|have|try|take|make it|go with|choose|pick)( (an?|the|size|color|uk|us|eu))* @|@( ones?)? (instead|please|pls|rather|would|might|should)
  # It is what they have, or what is wrong with that. This also goes for `size_up` and `size_down`.
  unwanted: |
    (not|no|never|than|from|instead of|except)( (want|need|like|an?|the|size|in))* @(?<!^no @)
    (too|(?<!, )so|very|bit|little|way|quite|rather(?= @ (for|on))|is|are|was|were|runs?|feels?|looks?|seems?)( (a|an|one|much|size))* @
    (got|received|sent( me)?|came|comes? up|arrived|ordered|bought)( (it|them|an?|the|size|one|in))* @|@ (than|hole|crack|tear|stain|scratch|dent|mark)|@( ones?)? ((is|was|are) too|(does|did) not)
  # These have no @.
  same: |
    same
  size_up: |
    sizes? (up|bigger|larger)|bigger|larger|(go|one|1) up|up (a|one|1|two|2) sizes?|next size(?! down| smaller)
  size_down: |
    sizes? (down|smaller)|smaller|(go|one|1) down|down (a|one|1|two|2) sizes?
  # More than one step, which is asked about.
  several_sizes: |
    sizes

# By its English name, what this language calls a size or a colour. A hyphen joins the words of one name.
variant_names: {xxs: 2xs xx-small, xs: x-small extra-small, s: small, m: medium, l: large, xl: x-large extra-large,
  xxl: 2xl xx-large, xxxl: 3xl, xxxxl: 4xl, black: "", white: "", red: "", blue: "", green: "", yellow: "", grey: gray,
  pink: "", purple: violet, brown: "", orange: "", beige: "", navy: ""}

signs:
  # Answers. A longer phrase goes before one that it starts with.
  # It states a fact, and it consents.
  yes: |
    yuh|yus|yass+|(that )?(the|these|those|all) details (below |above )?are (all )?(right|correct)
    (that is|it is|all) (right|correct)|yes+|y|correct|right|exactly|indeed|true|uh huh|mhm
    that is (it|the one|perfect|exactly (it|right))|you got it|bingo|yes it is|(that|this) is what i (want|meant)|affirmative|correctamundo|100 percent|totally|precisely
  # It only consents.
  agree: |
    (i )?(confirm(ed)?|agreed?)|(for )?sure( thing)?|of course|absolutely|definitely|certainly|you bet
    (yes|hell|oh) yes|by all means|sure (is|does|do)|of course you can|approved?|i approve|i am (sure|happy with (that|it|this))
  # It consents to a request, but of an offer it may only mean "I see".
  okay: |
    (that|it) (will|would) be (fine|ok|good|great|perfect|lovely)|that is acceptable
    ^bet|(it is a )?deal|(?<=yes )go(?= [.,!]|$)|go ahead with (it|that|this)|that is (everything|all of (it|them)|the lot)
    (that )?makes sense|i will take (it|that)|fair enough|^(lovely|wonderful|brilliant|fab|fabulous|awesome|excellent|fantastic|sweet|super|nice|marvellous|splendid)|understood
    good to go|all good|all set|(fine|good|ok|works) (by|with|for) me|(that|it) will do|(that|it) does it|(all )?(looks|sounds) (all )?(great|perfect|about right)|(lets|let us) (go|roll)|ready|make it so|carry on|go right ahead|(fire|send) away|(put|push) it through|sorted|grand|alrighty|okey dokey|okie dokie|no worries|(yes )?that (is|would be) (great|lovely)
    (that|it|all) (is |sounds |looks |seems )?(ok|fine|alright|good|great|perfect)( (for|with|by|to) me)?|(that )?works( for me)?
    (please )?pass (it|this|that) on|(the |your )?summary is (right|correct)
    (all |it all |everything )?(sounds|looks|seems) (good|right|fine|ok|correct)( to me)?|ok|fine|alright|all right|spot on|no problem|why not|^please$
    (you can |go ahead and )?(send|submit)( it| that| the request)?( off| in| over| through)?( to (your|the) team)?|go (ahead|on|for it)|(let us |lets |let )?do (it|that|so)|please do|proceed|^(great|perfect|good|cool)
  no: (that is|it is) (not (right|correct|it)|wrong|incorrect)|not (yet|right|correct|quite|at all|exactly)|no way|no|incorrect|wrong|negative
  # A no to a summary, but it turns no offer down.
  wait: wait|hold on|hang on|not now|change something|do not( (send|submit)( it)?)?( yet)?
  never_mind: |
    never mind|forget (about )?(it|that|this)(?= [.,!]| then| thanks|$)|start (over|again)|do not bother
    ^(no (, )?)?(stop|quit|exit|leave it|drop it|skip it|no need)(?=[ .,!]*(thanks|thank you|please)?[ .!]*$)
    i (will|am going to|decided to) keep (it|them)(?=[ .,!]*(after all|then|thanks|instead)?[ .!]*$)
  accept: ((i|we) (will |would like to |want to |do |am happy to )?|happy to )?<take>|(it is a )?deal
  decline: |
    ((i|we) (will |would like to |want to |have to )?)?(declined?|reject(ed)?|refuse)|no deal|not interested
    ((i|we) )?(do|will|can) not (<take>|want (the|your|this|that) offer)
  # What may stand beside those two.
  offer_words: offer|is(?= (fine|ok|alright))|it|the|your|this|that|of|for (order|request)|<major>|us|usd|eur|gbp|[\d.]+
  # "Please accept the refund" may be asking the shop to.
  plea: ^please (accept|take|agree)
  # It adds nothing to an answer.
  polite: |
    wonderful|fab(ulous)?|excellent|fantastic|sweet|super|nice|amazing|marvellous|splendid|lol|haha|i guess so|ma am|hun|love|dude|man|friend
    please|oh|ah|um|hm+|well|then|sir|madam|dear|mate|asap|now|right away|quickly|as soon as (possible|you can)|already
    great|perfect|good|cool|awesome|brilliant|lovely|got it|many|that is all|(i am )?(so )?(sorry|afraid)|unfortunately|apologies
    (?<=thanks |nk you )for ((the|your) (quick |prompt |fast |swift )?(reply|response|answer|e ?mail|message)|getting back to me|looking into (it|this|that)|sorting (it|this|that)( out)?|letting me know)
    (sorry|apologies) for (the|my) (delay|(late|slow|delayed) (reply|response|answer))|have a (good|nice|great|lovely) (day|weekend|evening)
    (i )?look(ing)? forward to (hearing from you|your reply)|i am writing to( confirm that)?|(?<=yes )(, )?((it|that|this) was (from )?me|i (sent|wrote) (it|that))
  # It may take back an answer about the goods.
  hedge: but|though|although|except|only|yes right|(fine|ok|good|works|working) now
  # What follows may take back what came before.
  but: but|though|although|except|however|until
  # An answer by the question's own verb: "it is", "it isn't".
  same_verb: (it|they|i) (?P<verb>is|are|was|were|has|have|do|does|did|am)(?P<denial> not)?( been)?( still)?
  # What may stand beside a language's name.
  asks_language: can|could|do|you|we|i|want|prefer|speak|use|reply|answer|write|talk|continue|switch|to|in
  # What may come before their own name.
  introduction: (hi |hello )?(, )?(my name is|my name|name|i am|it is|this is)

  # The frame of an e-mail. These are matched before slang and typos are mended.
  # The whole of its first clause.
  salutation: (hi+|hello|hey|hiya|greetings|good (morning|afternoon|evening|day))( (there|team|all|again|everyone|folks|guys|support|customer (service|support|care)|(?!(i|it|my|the|no|yes|not|please|thanks) )\w+( \w+)?( team)?))?|dear( [\w.]+){1,5}|to whom it may concern
  # The whole of a clause.
  closing: |
    (many |with )?(thanks|thank you|thx|cheers)( (so|very) much| a lot| again| in advance)?( for your (help|time))?( and)?
    ((many )?(thanks|thank you) (and|&) )?(with )?((very )?best|kind|kindest|warm|warmest|many)? ?(regards|wishes)|best|all the best|br|rgds
    (yours )?(sincerely|faithfully|truly)( yours)?|yours|warmly|respectfully|take care|have a (good|nice|great|lovely) (day|weekend|one)
  # How a line begins that adds something under the signature.
  postscript: p( \.)? ?p?s|oh|also|and|but|btw|by the way|actually|wait|only|except|one more|forgot|i forgot|sorry|edit
  # The answers are inside the quoted e-mail.
  see_below: (answers?|comments?|responses?|repl(y|ies)|answered|replied) (are |is )?(below|inline|in (red|blue|bold|capitals))|see (below|inline)
  # Somewhere in an e-mail that is for someone else at the shop.
  off_topic: |
    applying for|(job|my) application|my (cv|resume)|vacanc(y|ies)|hiring|internship|collab~|followers|influencer|sponsor~|partnership|wholesale|press (enquiry|inquiry|release)
    newsletter|unsubscribe|mailing list|stop (sending|e ?mailing)|catalog(ue)?|loyalty|reward points|password|(delete|close) my (account|data)|personal data
    (our|vat|tax|overdue|unpaid) invoice|(copy of|lost|need|resend|send me) (the|my|an?) (invoice|receipt)
    do you (ship|deliver|sell|stock)|back in stock|runs? (small|large|big|true)\s?\?|between sizes|before i (buy|order)|thinking (of|about) (buying|ordering)|pass on my thanks
  # Somewhere in a line that a company or a mail program has added.
  small_print: |
    intended (recipient|solely|only for)|(message|e ?mail|communication|attachments?) … (confidential|privileged)|before printing|intended only for|confidentiality notice|received this (\w+ ){0,2}in error
    registered (office|in england)|^sent (from|with|via|using) (my )?(iphone|ipad|android|galaxy|samsung|outlook|mail|yahoo|gmail|proton|aol|the all new)|^get outlook for

  # Around a reason or a wish, for which @ stands.
  denied: |
    (<not>|nothing|neither|nor|without|no longer)( (is|was|been|it|a|an|the|that|at all|arrive|exactly|because|yet))* @
    (not|no|nothing( is)?|neither) \w+ n?or @
  # Also where it is asked about.
  supposed: |
    (if|in case|whether) (\w+ ){0,4}@
    <start>(will|would|does|do|is|are) (it|they|this|these|you|your|the)( \w+){0,3} @
    (worried|afraid|scared|thought|expected|feared|in case) (\w+ ){0,4}(would|might|could|may) (be |get |arrive )?@|(might|could|will) (get|be|arrive) @
  declined: |
    (not|no|instead of|than|no point( in)?)( (want|need|a|an|any|to|for|it|them|the|send|sending|bother|interested|in|asking|looking|after|me|you|wait|have))* @
    (not|no|neither)( (want|need|an?|any|store|shop))* (credit|voucher|exchange|replacement|swap) (or|nor)( an?| any)?( store| shop)? @
  # The goods are not at fault, or may not be.
  no_fault: |
    (he|she|seller|merchant|company|driver|anti|non|am( \w+)?|we are|went|going|flat|(i|we)( have| had| accidentally| already)*) @
    (my (old|previous|last|other) \w+( is| was| has)?|i (\w+ )?(dropped|knocked|sat|stepped|washed|left)( \w+){1,7}) @
    <household>( has| have| accidentally)*( (dropped|knocked|chewed)( \w+){1,6})? @
    (seal|heart|card|coupon|voucher|code|promise|leg|arm)s?( is| was| are| has| been| got| already| now)* @
    @ the _|@ (proof|resistant|free|look|effect|style|up|(the |a |it is )?seal)
    @ (skin|hair|nails|heels|lips|ends)|(dog|cat|pet|mum|mom|dad|mother|father|car|boiler)( has| had)? @(?= last| down| recently| so| yesterday)
  # Beside a fault: a change of mind with a reason of its own, or damage to the box alone.
  casts_doubt: |
    changed? (of |my |our )?minds?|(not|no longer) (like|need)|cheaper|better price|not afford|am (\w+ )?broke(?!n)|not suit me|not my (style|taste)
    (box|packaging) … but … (fine|ok|good|intact)|my (own )?fault|(i|we) (\w+ )?(left|dropped|washed|knocked|sat|stepped|spilled|ran over)|<start>(accidentally )?(left|<mishap>) (it|them|the|my|\w+ (on|over))
    (i|we|<household>) ((have|has|had|accidentally|then|may have|might have|must have) )*<mishap>(?! (it |them )?(off|open|out)\b)|(i|we) (\w+ )?put (\w+ ){1,3}(in|through) the (dishwasher|wash~|dryer|microwave|oven|freezer)|after (i|we) (put|washed|left|dropped)|(ball|football|stone|car|door) (hit|struck)
    (it|they|_) (fell|slipped|rolled) (off|out of|from|on|down|into) (the|my|a)|after (a|the|my) (fall|drop|crash|accident)|not the (issue|problem|reason)
    <wrapping> <is>(slightly |a little )?<broken> & not (want|need)|unwanted|<fine>
    (i|we|<household>) (have |has |had )?(?!<handled>)(\w{3,}ed|rode|stood|hit|blew|dug|flung|swung) (\w+ ){1,8}(, )?(and|so|now|then) (\w+ ){0,4}(<broken>|not work~|stopped|died|dead)
    (fell|slid|rolled|toppled|blew|went|dropped|slipped) (off|in|into|down|through) (the|my|a|our) (?!post|mail|van|box|_)|(got|been) (run over|stepped on|sat on|trodden|knocked|chewed|washed)
    (while|when|as) (i|we) (was|were) (\w+ing)(?<!unpacking)(?<!opening)(?<!unboxing)(?<!using)(?<!unwrapping)(?<!wearing)(?<!expecting)(?<!hoping)
  # Something that no reason names is missing.
  missing: missing & !<not_a_parcel> <is>missing|missing <not_a_parcel>
  # What fails is not something that was bought, or they are still shopping.
  no_complaint: |
    do you (have|sell|stock)|in stock|(from|in) my (account|cart|basket)
    <not_goods> & !<received>|charged|billed|debited|deducted
    lost my (phone|mobile|wallet|card)|(address|number|mobile no|e ?mail) (is |was )?wrong|(typed|entered) … wrong & !<received>

  # Around a code or a figure, for which @ stands.
  order_number: (?<!to )(?<!i )(?<!can )(?<!will )(order|purchase|invoice|confirmation)<called> @|(order|purchase) (number|no|id)<called> @
  # It may be an order's or a parcel's.
  either_number: reference<called> @
  other_number: (size|model|sku|qty|quantity|tracking|ending( in| with)?|iphone|rtx|(promo|coupon|discount) code)<called> @
  year: (in|since) @
  tracking_number: |
    (track(ing)?|waybill|consignment|awb|(parcel|shipment|shipping) (number|no|id|code)|ups|usps|fedex|dhl|dpd|gls|evri|hermes|royal mail|canada post|auspost|ems)( (number|num|nr|no|id|code|ref|info|is|was|it|should|be|the|for|my|return|actually|here|[.,]))* @
  phone: ((tele|cell ?)?phone|tel|mobile|cell|whatsapp|(call|text|reach) me (at|on))( \.)?<called> @
  postcode: (zip( ?code)?|post(al)? ?code|pin ?code)<called> @
  # They take it back, in favour of another.
  mistyped: (not|instead of)( order)? @
  # It counts or measures something other than goods.
  measure: |
    @ (st|nd|rd|th|ml|l|oz|lbs?|cm|mm|kg|gb|tb|ft|am|pm|inch(es)?|lit(er|re)s?|watts?|degrees?|percent|stars?|times?)
    @ (\w+ (?=days))?(seconds?|minutes?|mins?|hours?|hrs?|days?|weeks?|months?|years?|uses?|washes|pack(?! of))
  sum: |
    @ <major>|((over)?charged( me)?( by)?|paid|costs?|price( is| was| of)?) @(?= (too|more|extra|for|on|but|instead|and)\b| [.,!?]|$)
  # The hundredths of a sum.
  cents: "@ (cents?|pence|p)|(\\d+ <major>( and)?|^\\d+) @(?=[ .!]*$)"
  # A share or a guess.
  no_sum: "@ per ?cent"

  # Around a product or a count, for which @ stands. Any other product is _.
  # It starts what is said about another order.
  new_clause: and|but|also|plus
  # A part of a product's name means something else in these. They have no @.
  no_name: |
    phone number|gift (wrap|receipt)|order number|tracking number|(in|on) the (box|bag|post|mail)
    (coffee|tea|ice|bread|waffle|soup|popcorn) maker|(coffee|tea|water) (comes|came) out
  # A variant's word names the goods, or it doesn't.
  variant: |
    (the|size|sizes|in|my|a|an|\d+|one|two|three|four|both|all|keep|keeping|return|returning) @|@ (ones?|pair|size|(is|are) )
    no @
  no_variant: |
    (too|so|very|is|are|was|were|looks?|runs?|is not|was not|bit|turned|went|instead of) @(?! ones?)|(swap|exchange|change|trade|switch)~( \w+){0,5} (for|to) (an? |the |size )*@|(a|the) @ (crack|hole|dent|scratch|chip|tear|stain)
    (try|need) an? @(?= [.,!?]| please| instead|$)|_ in (an? )?@ instead|(want|like|have) (\w+ ){1,4}in (an? )?@ instead
  # Between a name and its variant.
  variant_link: ",|(, )?(in )?(a )?(size|color)|in( the| a)?|with( the| a)?|and"
  # Between the products of one list.
  list_link: |
    ,|and|plus|also|as well as|the|my|an?|that|those|these|ones?|size|pair of|orders?
    nor
  # Between a count and its product.
  count_link: (out )?of( (the|my|those|these))?( (\d+|two|three|four|five|six|ten))?( them)?|the|my|x|more|pairs?|sets?|packs?|jars?|bottles?|boxes|box|tubes?|bags?|cop(y|ies)|pcs|units?|pieces?|items?|ones?|[a-z]+(?<!and)(?<!but)(?<!not)(?= _)
  # A number in these counts no goods. They have no @.
  no_count: |
    of (the|my|these|those) (two|three|2|3)(?= _)
    (this|that|the|which|new|other|another|wrong|right|same|a)( (?!only|just)\w+)? one|(no|any) one|ones|(the|that|this) _ one|all (but|except|of it)|at all|first of all|after all
    (size|order|on|at|in|since|no|number) \d+|\w+ (<major>|each|star)|some (reason|help|kind|sort|money)|most (of the )?(time|likely)|(send|want|need|get|like)( me)? another
    <post> (\w+ )(more|new|others?)|day one
    (?<=_ )\d(?= (is|was|will|does|has)\b)|(room|space) for \w+
  # It is one, whatever its ending.
  just_one: (an?|this|that) @|@ one
  # It counts those that came, of more that were bought.
  only_came: |
    (only|just) (got|received|sent|had|found|came|arrived)( me)? @|only @ (of the \w+ )?(_ )?(came|arrived|turned up|showed up)<end>|only @ (came|arrived|(turned|showed) up|(was|were) (there|sent|delivered|included))(?! <is><fault>)|(got|received|sent)( me)? only @|only @ (came|arrived|(was |were )?(in the (box|parcel|package)|delivered|sent))(?! <is><fault>)
    (ordered|paid for|bought) (\w+ ){1,3}(, |but |and )*(i )?(got|received) @<end>
    (i count(ed)?|there (was|were|is|are) (only|just)( the)?|(box|parcel|package) (only )?(had|contained|has)( only)?) @(?! (\w+ )?<is><fault>)(?! (that|which|with))|only @ (survived|made it|works?|(is|are|was|were) (intact|usable))
    (got|received|sent|had)( me)? @ (, )?(instead of|not|rather than) (the )?(\d+|two|three|four|five|six)
    @ (were|was) (delivered|sent|in the (box|parcel))(?= [.,] | but| and| when) & ordered|paid for|bought & !<broken>|<faulty>|wrong
  # A count with no product corrects the one that was given.
  recount: them|those|these|only|just|actually|make|meant|not|^\w+( please)?[ .!]*$
  # The five that follow are tried in this order.
  asked_anyway: |
    (got|received|have) <the>_ (, )?but (not|no) <the>@|(not|never)( want to| going to| be)? keep(ing)? <the>@|not happy with <the>@
    (love|like|happy with) <the>@ (, )?but (it|they|one|i) ([a-z]+ ){0,3}<fault>|@ <is><fine> (, )?but ((it|they) ([a-z]+ ){0,3})?<fault>
    @ <is><fine> (, )?but i|@ <is><fine>( [a-z,.]+){0,6} (like|want|need|hate~|return) (it|them) & !_
    nothing wrong with <the>@( [a-z,.]+){0,8} (like|want|need|return) (it|them) & !_
    (sent|got|received|gave)( \w+){1,6} (, )?(instead of|not) <the>@
    (nothing wrong with <the>@|@ <is><fine>) (, |but )+(no \w+ , )?(i|it is|they are) (just |simply )?(do |did )?not & !_
    neither <the>@|neither <the>_ nor <the>@
  excepted: (except( for)?|apart from|other than|besides|aside from|(<all>|<fine>|order)( ,)? but( not| for)?(?! <the>@ (is|are|was|were)(?! fine| ok| good))|all but) <the>@
  kept: |
    (keep|keeping|kept|leave|still (want|need|send|ship)|(?<!not )(love|loves|adores?|prefers|happy with|hang(ing)? on to|hold(ing)? on ?to)|(nothing wrong|no (problem|issue)s?) with) <the>@
    only (got|received) <the>@|not (want to |need to )?(return|returning|refund|cancel) <the>@|(?<!did )(?<!do )(?<!have )(not|without|instead of|unlike) <the>@
    @ <is><fine>|@ i (will |am |want to |can |would like to )?(keep|keeping|love|like)( it| them)?(?! but)
    only (want|need) <the>@ & cancel & !cancel <the>@
    remove <the>@ & !order
    to (go with|match) (the|my) @
    (down|from \w+) to @|(reduce|lower|cut|drop) (\w+ ){1,3}to @|make it @(?= (instead|not|rather))
    @ (i am|we are) (\w+ )?(happy|pleased|fine) with
  asked: |
    <return> … @|(not|no longer) (like|want|need|get|receive|got|received) <the>@|(money back|mind) (for|on|about) <the>@
    (<broken>|<faulty>|wrong|missing) @|(<broken>|problem|issue|wrong|hole|chip) (with|on|in) <the>@|so (is|are|was|were) <the>@|also <the>@
    @ … (<fault>|(<return>)(?! <the>_)|back|too|as well|also)|@ (, )?(it is|they are|it|they|which|that) <is>(<fault>)
    (and|but) no @|where (is|are) <the>@
  told: |
    (?<!not )(?<!never )(ordered|bought|purchased|got|received|had|you sent( me)?|paid for|out of|of) <the>@
    @ (both |all |have |has )*(came|arrived)( today| yesterday)?(?= [.,!?]| but| and|$)
  # After a list of what was bought: it is about each.
  all_of_them: them|they|both|all|neither
  # It narrows a request to this product.
  only: (only|just|cancel|return|refund) <the>@|@ only
  adds: also|too(?! \w)|add|plus|as well|^and
  everything: |
    everything|all of it|all (of )?(the |my )?(items|products|things)|(whole|entire|full) (order|lot|thing)|the lot
    all (except|but|apart from)(?! (one|two|\d))|^(all|both)( of (them|those)| pieces| items| parts| things)?( please)?\W*$|<return> (it |them )?all(?! \w)|the rest & !(keep~|love) the rest
    <start>it all
  all_is_well: |
    <all> <is>(fine|ok|good|great|perfect|lovely|intact|alright|works?|fits?)|<all> (has |have )?(arrived|came)( ,)? <except>
    <start><all> <except> <the>_ <is><fine>|(nothing (is |was )?(wrong|broken|damaged)|no (problem|issue|complaint)s?)( ,)? <except>
    (?<!not )(keep|keeping|love|like|got|received|happy with|tried) <all>
  # The order is asked for in a clause of its own.
  whole_order: |
    (cancel(ing)? (my |the |this |that )?(whole |entire )?order|(cancel|return|refund) (everything|all of it|(my|the) (whole|entire) (order|thing|lot))|^((hi|hello|sorry) (, )?)?(please )?cancel it)( please| now| asap)?(?= ([,.!]|because|as|since|but|i)(?!\w)|$)
  # The product is named only to say why.
  explains: "@ … (cheap~|expensive|price~|costs?|less|mistake|elsewhere|<fault>|<return>)|(found|saw|bought|got|no longer \\w+|not (need|want|afford)|wrong) … @"
  # With no object, it may mean the order or a product that is named beside it.
  bare_cancel: |
    cancel( please| now)?(?= ([,.!]|because|as|since)(?!\w)|$)
    (cancel(ing)?|stop|scrap|void|call off) <the>(whole |entire )?(order|purchase)(?! (of|for) )|(order|purchase|everything|it all) (to )?(be )?canceled
    (?<=[.,!?] )(please )?cancel it( please| now| asap)?(?= ([,.!]|because|as|since|but|i)(?!\w)|$)
  # It is about less than the whole order.
  a_part: |
    part|partly|partial|some|half|rest|one|items?|thing|only|other|<part>
    missing & !(parcel|package|order|delivery|shipment) <is>(gone |went )?missing
    (<start>|(the|my|an?) )(?!(\w+ )?(it|they|this|that|i|we|has|have|did|was|still|but|and|parcel|package|order|delivery|shipment|box|goods|stuff|purchase|product)s? (never|not|has|have|did|was|were|still) |(has|have|did|was|still) )\w+ ((has|have|did|was|were|still) )*(never|not) (arrive~|came|come|turn~|show~)
  # It is about the order as a whole. Without this or `everything`, they are asked which items.
  the_whole: |
    order|purchase|parcel|package|delivery|shipment|box|goods|stuff|it|them|this|that|nothing|anything|everything
    cancel~(?= [.,!?]| please| now| asap|$)|^((has|have|did|was|still) )*(never|not) \w+( up| yet)?[ .!]*$

  # What is to be cancelled is the goods, and not the gift wrap or the express delivery.
  cancels_it: |
    cancel(ing)? (<the>|(\d+|one|two|three) (of )?<the>)((\w+ )?_|(it|them|this|that|these|those|both|everything|one)(?= [.,!?]|$| (please|now|asap|before|as|and|for me|i|because|since|thanks)))|_ (\w+ ){0,3}canceled|cancel(ation)? (please|now|asap|\?|i|it is|and|my last|request)|late to cancel|(do not|not) (ship|dispatch|send) (it|them|the order|my order)(?= [.,!]|$)
  # It depends on something.
  only_if: |
    (if|unless|otherwise|or else|in case)(?! (possible|you (can|could)(?! not)|it (has|is) not (yet )?(been )?(shipped|sent|left|dispatched|too late)|(it is |that is )?(still )?(possible|ok|not too late)|i (still )?can(?! not)|not (yet )?shipped))
  # Of two sizes or colours, the one that is not named.
  the_other: |
    the others?|other (one|pair|size|color|_)|(unopened|unworn|unused|remaining|spare|extra) (ones?|pairs?|_)
  # The shop sent other goods than were ordered, so a size that is wrong is no poor fit.
  sent_wrong: |
    (you|they|(?<!i )(?<!we )(?<!have )sent|shipped|packed|delivered|mailed) (\w+ ){0,2}(the |a )?(wrong|incorrect) (size|color)|(wrong|incorrect) (size|color) (was |has been |got )?(sent|shipped|delivered|packed)|received (the |a )?(wrong|incorrect) (size|color)
    (ordered|asked for|chose) (an? |the |them in |it in )?(an? )?(<size>|\d\d?)( _)? (, |but |and )+(i |you |they )?(got|received|sent( me)?|was sent|(the one that|what) (came|arrived) (is|was)) (an? |the )?(<size>|\d\d?)(?! (days?|weeks?))
    (label|tag) (says|reads) (\w+ ){1,2}(, |but |and )*i ordered
  # Money is named, unless it is `declined`.
  money_back: refund~|money|my cash|^cash|back (to|on|onto) (my|the) (\w+ )?(card|account|paypal|visa)|original (form of )?payment
  # Beside one of `changes`: they ask for it, and don't only report a slip.
  alters: <alter>|exchang~|instead|add|apply|honou?r|make (it|that|them)|increase|should (be|say|read)|(have|get) it (delivered|sent|shipped)|hold|upgrade|throw in|new <address>
  # Beside one of `changes`: the new address or size is in the message.
  new_details: |
    (\d+ (\w+ ){0,3}|(to|be|is) (\w+ ){1,3})(street|st|road|rd|avenue|ave|lane|ln|drive|dr|close|way|boulevard|blvd|court|place|terrace)(?! (number|name|address))|(flat|apartment|apt|unit|number) (is |should be )?\d+
    (to|for|need|want|meant|be|get|have|send|like|it|that)( an?| the| order)? (size (\d+|x*[sl]|m|up|down)|x*[sl]|m|small|medium|large|<hue>|\d\d)(?! (days?|items?))|(<size>|<hue>) instead(?! of)
