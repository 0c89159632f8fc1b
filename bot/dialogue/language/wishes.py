"""What a customer wants, where that is not a plain refund."""

import re
from typing import Literal

from bot.dialogue.language.answers import is_greeting
from bot.dialogue.language.cues import Names, chinese, either, english

Wish = Literal[
    "contract",
    "withdraw",
    "contest",
    "replacement",
    "shipping",
    "overcharge",
    "no_order_number",
    "where_is_order",
    "greeting",
]
"""`contract` is the legal withdrawal from a purchase. `withdraw` is its opposite: taking back a refund request."""

_POSTAGE = "(shipping|postage|delivery (fee|charge|cost)s?)"
_PARCEL = "(order|package|parcel|item|delivery|shipment|product|goods|stuff|purchase)s?"

# The first that holds wins.
_CUES: dict[Wish, re.Pattern[str]] = {
    "contract": either(
        english(
            "withdr[ae]w(al|ing|n)? from(?! (my |the |this |your |a )?(refund|return|request|claim|case"
            "|account|atm|card|bank))",
            "(withdraw(ing)?|cancel(ing)?|rescind(ing)?|revoke|terminate) (my|the|this|our) "
            "((sales?|purchase) )?(contract|agreement)",
            "(rescind(ing)?|withdraw(ing)?|revoke) (my|the|this) (order|purchase)|consumer contracts? regulations?",
            "withdraw (, |and )(\\w+ ){0,4}(refund|money)|^withdrawal( please)?(?=[ .!]*$)",
            "rights? (to|of|for) (withdraw(al)?|cancel(lation)?|rescission|revocation)",
            "(withdrawal|cancellation) rights?",
            "withdrawal (form|function|button|notice|statement|period)|(notice|statement|declaration) of withdrawal",
            "(hereby|formally|legally) withdraw|(confirm|statutory|legal|contract|eu|days?) withdrawal|widerruf[a-z]*",
            "(use|using|invoke|invoking|exercise|exercising|under|within) (my|the) (\\w+ ){0,2}cooling off",
            "withdraw … (directive|law|cooling off|14 days?)|(directive|law) … withdraw",
        ),
        chinese(
            "(解除|撤[销回]|退出|终止|取消)…(合同|合约|契约)|合[同约]…(解除|撤[销回])|(撤[销回]|解除|反悔|后悔)权|解约"
            "|撤[销回](购买|交易)"
        ),
    ),
    "withdraw": either(
        english(
            "(cancel(ing)?|withdraw( from)?|take back|retract|revoke|drop|close|undo|stop) (my|the|this|that|a) "
            "(refund|return|request|claim|case)|(withdraw|take back|undo|cancel) (my|the) (cancellation|withdrawal)",
            "(cancel|withdraw) (refund|return) request|^cancel (refund|return)$|withdraw(?= it|[ .!]*$)",
            "(no longer (want|need)|not (want|need)) (the|my|a|to) "
            "(refund|return( it)?)(?= any ?more| after all|[ .!]*$)",
        ),
        chinese(
            "(?<!的)(取消|撤销|撤回|撤掉|关闭|放弃)(一下|掉)?我?的?(这个|那个|之前的)?(退款|退货|申请|售后|服务单)",
            "(退款|退货|售后|服务单)(申请)?(帮我|给我|怎么|可以|能)?(取消|撤销|撤回|撤了)(?!订单)"
            "|不想?退[货款]?了|^撤[销回]$",
        ),
    ),
    "contest": either(
        english(
            "appeal|contest|reconsider|disagree|(not (agree|accept)|dispute) … (decision|rejection|refusal|result)",
            "why … (refund|request|return|claim|case|it) … (rejected|denied|declined|refused|turned down)",
            "why … (reject(ed)?|deny|denied|declined?|refused?) (my|the) (refund|request|return|claim)",
            "(decision|rejection) (is|was) (wrong|unfair|not fair)|(is|was) (unfair|not fair)|^(unfair|not fair)",
            "(review|look at) (it|this|my \\w+) again",
        ),
        chinese(
            "申诉|不服|复[议核审]|重新审核|有异议|不(同意|接受|认可)…(结果|决定|拒绝|驳回|处理)"
            "|(为什么|凭什么|怎么)…(拒绝|驳回|被拒|不通过|不给退)|不公平"
        ),
    ),
    "no_order_number": either(
        english(
            "(not (have|know|find|remember|see|got|get|sure)|lost|forgot(ten)?|no idea|where (is|do|can)) "
            "(\\w+ ){0,3}(order (number|no|id|ref[a-z]*)|(the|my) number)",
            "(no|without( an| the| my)?) order (number|id)",
            "^(sorry (, )?)?(i )?((do|can) not (have|find|remember) (it|one|that)|lost it)(?=[ .!]*$| with me"
            "| handy| any)",
        ),
        chinese(
            "(没|不知道|不记得|找不到|忘了|忘记|记不[得住清])了?我?的?订?单编?号"
            "|订?单编?号码?我?(忘|找不到|不记得|不知道|丢了|没了|在哪)"
        ),
    ),
    "shipping": either(
        english(
            "(refund|refunded|credit) (me )?(only )?(of |for |on )?(the "
            f"|my )?{_POSTAGE}(?! (and|too|as well|address))",
            f"(?<!and the )(?<!and ){_POSTAGE} (\\w+ )?(back|refund(ed)?)|only (want |need )?(the |my )?{_POSTAGE}",
        ),
        chinese(
            "(退|退还|退回|报销|补偿?|返还?)(一下|给)?我?的?(运费|邮费|快递费)"
            "|(?<![和加连])(运费|邮费|快递费)(能|可以|怎么|给我|帮我|什么时候)*(退|报销|返)|只要(运费|邮费)"
        ),
    ),
    "overcharge": either(
        english(
            "over ?charg(ed?|ing)|overpaid"
            "|(charged?|billed|paid) (me |us )?(too much|more|extra|the wrong (amount|price))",
            "price (difference|adjustment|match|dropped|went down)|difference (back|in price)"
            "|refund (me )?the difference",
            "(discount|coupon) (was |did )not appl(y|ied)|(charged|billed) … instead of",
        ),
        chinese("差价|多[收扣付算]了?(?!了?一[次遍笔])|[收扣算]多了|价保|保价|价格保护|降价了|[买单]…就降价"),
    ),
    "replacement": either(
        english(
            "replace(d)?|(?<!sell )(?<!buy )replacement|exchanged?(?! rate)|swap(ped)?|repair(ed)?"
            "|resend (it|them|the (item|order))|reship",
            "(send|ship) (me )?(a new|another|the (right|correct) (one|item|size|color|product))"
            "|(want|like|need|get) a new one|get it fixed",
            "change (it |them |this )?(for|to) (an? )?(other|another|different|bigger|smaller|larger|size)",
        ),
        chinese(
            "(?<!退)换货|调换|换新|换一?[个件双台条只](?!地址|快递|人|客服|电话|手机号)|换[大小]"
            "|[能以想要]换(?=$|[吗么嘛,.?])|补[发寄]|重新?[发寄]一|维修|返修|修一下|修理"
        ),
    ),
    "where_is_order": either(
        english(
            f"where (is |are )?(my|the) (\\w+ )?{_PARCEL}|track(ing|ed)?|(status|updates?|news|eta) (of|on|about|for) "
            f"(my |the |an |this )?{_PARCEL}|{_PARCEL} (status|update)",
            "(when|what time|how long) … (arrive|ship(ped)?|deliver(ed|y)?|dispatch(ed)?|(get|getting) here)",
            f"when … (get|receive) (my|the) {_PARCEL}|(waiting|wait) (for|on) (my|the) {_PARCEL}",
            f"(has|is|did) (my|the) {_PARCEL} (been )?(ship(ped)?|sent|dispatched|coming|on (its|the|it is) way)",
        ),
        chinese(
            "(快递|物流|包裹|订单|货|东西)…(到哪|在哪|状态|进度|信息|更新|不动)|到哪[里儿]?了"
            "|(查|催)(一?下|查)?我?的?(快递|物流|订单|单|发货)",
            "(什么时候|多久|几天|何时|哪天|几号)…(发货|到货|送|发|收到|到(?!账))|发货了[吗没么]|[还么][没不]发货",
        ),
    ),
}
_OTHER_KIND = (
    "(bigger|larger|smaller|longer|shorter|wider|different|another|other|next|right|correct) (size|color|one|pair)s?"
    "|sizes? (up|down|bigger|larger|smaller)"
)
_SIZE = "(size \\w+|x*[sl]|m|small|medium|large)"
# It names no exchange, so a refund that is asked for in so many words comes first.
_ANOTHER_SIZE = either(
    english(
        f"(?<!not )(want|need|like|prefer|send|get|(can|could|may|you) (i )?have|take|try|go|for|rather) "
        f"((?!(?:look|buy|bought|got|found|because|as) )\\w+ ){{0,6}}({_OTHER_KIND})(?! elsewhere| somewhere)",
        f"^(an? |one |the )?({_OTHER_KIND})|({_OTHER_KIND}) (, )?(please|instead|would|needed)",
        f"(same|it|them|this|these|one) (\\w+ ){{0,2}}in (an? )?({_OTHER_KIND}|\\w+ instead)",
        f"(?<!not )(want|need|like|prefer|send|get|have) (me )?(the same|it|them|this|these|one) "
        f"(\\w+ ){{0,2}}in (an? )?{_SIZE}",
        f"(want|need|like|prefer|send|get|have) (\\w+ ){{0,4}}{_SIZE} instead",
        f"(the|an?) {_SIZE} instead|and (get|have|take) (an?|the) {_SIZE}(?= [.,!]| please| one|$)",
        f"(do|have) you (have|got|stock|do) (\\w+ ){{0,3}}(in (an? )?({_SIZE}|\\d+)|({_OTHER_KIND}))",
        "(?<!not )(want|need|like|same) (\\w+ ){1,2}(but|only|just) (bigger|larger|smaller|longer|shorter)",
        "return (\\w+ ){1,3}for (the|an?) (?!broken|damaged|wrong)\\w+ one",
        f"(need|send me) (an? {_SIZE}|size \\w+)(?= [.,!]| please|$)",
        "(switch|change|trade) (\\w+ ){0,3}(size|color)|(switch|change|trade) (\\w+ ){1,3}(for|to) (an? |the )?"
        + _SIZE,
    ),
    chinese(
        "(?<!不)(想?要|[换发寄来]|需要|有没)…([大小][一半两]?[个点些]?[码号]|[大小]一[点些]的|(别的|其他|另一个)(尺[码寸]|颜色|码))",
        "(?<![不退])换(成|为|个?(尺[码寸]|颜色|码|号)|[a-z\\d]{1,4}[码号])|改成[a-z\\d]{1,4}[码号]",
        "[发寄换来][个件条双](x*[sl]|m|\\d\\d)[码号的]",
    ),
)
_MONEY_INSTEAD = either(english("(?<!not want a )(?<!not a )(?<!no )refund(ed)?"), chinese("(?<!不)(?<!不要)退款"))
_DECLINED = re.compile(
    r"\b(not|no|instead of|rather than)( (want|need|a|an|any|to|for|it|the))* $|(不|别|不是)(要|想|用|需要)?$", re.ASCII
)


def wish_of(text: str, names: Names) -> Wish | None:
    def is_said(cue: re.Pattern[str]) -> bool:
        return any(
            not _DECLINED.search(text[max(0, match.start() - 32) : match.start()]) and not names.explain(match)
            for match in cue.finditer(text)
        )

    for wish, cue in _CUES.items():
        if is_said(cue) or (wish == "replacement" and is_said(_ANOTHER_SIZE) and not _MONEY_INSTEAD.search(text)):
            return wish
    return "greeting" if is_greeting(text) else None
