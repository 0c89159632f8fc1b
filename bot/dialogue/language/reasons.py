"""Why a customer wants money back. What is denied or only supposed is no reason."""

import re

from bot.dialogue.language.cues import Names, chinese, either, english
from policies.rules import Reason

_THING = "(item|product|one|thing|color|model|order|goods|stuff|parcel|package|version|style|flavou?r|type|brand)s?"

# The first that holds wins: a fault before a change of mind, and the narrower kinds first.
_CUES: dict[Reason, re.Pattern[str]] = {
    "duplicate_charge": either(
        english(
            "(charged?|billed|paid|debited|deducted|taken|took|payment) … (twice|(two|2) times|double)",
            "(double|duplicated?|two|2|twice) (charg|payment|bill|debit|transaction|deduct)[a-z]*",
        ),
        chinese(
            "重复(扣|付|支付|收)|[扣付收][款费]?了?我?[两二2][次遍笔回]|[两2][次笔](扣|付)款|多[扣付]了?一[次遍笔]"
        ),
    ),
    "size_fit": either(
        english(
            "(not|no|never) (a good )?fit(s|ted|ting)?|(wrong|incorrect) size"
            "|size … (wrong|off|not (right|correct|ok))",
            "(too|to|bit|very|little|runs?|so) (small|big|large|tight|loose|short|narrow|wide|baggy|snug)",
            "(is|are|were|sleeves|legs|it|they) (way |much |a bit )?too long|(bigger|smaller|larger) size",
            "size (issue|problem)",
        ),
        chinese(
            "(尺[码寸]|大小|码数|号码?|码子)…(不合|不对|不准|[大小]了|偏[大小])|不合[身脚适]"
            "|[穿戴套]不[上下进了]|[挤磨]脚",
            "(太|偏|有点儿?|[买拍])[大小紧松短肥瘦宽窄](?![声心意气])|(?<!时间)(太|偏|有点)长(?!时间)"
            "|[大小]了?[一半点]+[码号]|[大小紧短]了(?=$|[,.点想要能可])",
        ),
    ),
    "wrong_item": either(
        english(
            f"(wrong|incorrect|different) {_THING}|{_THING} (is |was |are )?(wrong|incorrect)",
            "not (what|the one|the (item|product|color)) i (had )?(order(ed)?|bought|asked|chose)",
            "(sent|send|got|received?|delivered|shipped|gave) "
            "(me )?(the |a )?(wrong(?! (address|amount))|something else)",
            "ordered … (but|and) (i |you )?(got|received|sent)(?! (it|them|no|nothing|charged))|someone else order",
        ),
        chinese(
            "[发寄送装给拿]错|错发|不是我[买要订拍下]|(颜色|型号|款式|东西|商品|货)(不对(?![板版])|错)"
            "|[买拍订]的是…[发收寄]"
        ),
    ),
    "not_as_described": either(
        english(
            "not (at all )?(as|like|same as|the same as|match(ing)?|look like) … "
            "(described|pictured?|advertised|shown|photos?|pictures|description|listing|image|expected)",
            "different (from|to|than) … (pictures?|photos?|description|listing|image|advertised|website)",
            "nothing like|misleading|fake|counterfeit|knock ?off|not (genuine|original|authentic)",
            "(poor|bad|low|cheap|terrible) quality|quality (is |was )?(very |so |too )?(poor|bad|terrible|not good)",
        ),
        chinese(
            "(描述|图片|照片|图|宣传|介绍|详情页?|说的|实物)…(不符|不一[样致]|差[别距太很])|货不对[板版]|色差"
            "|假货|是假的|山寨|盗版|不是正品",
            "(质量|做工)(也|真的?)?(太|很|好|特别|这么)?(差|不好|不行|粗糙)",
        ),
    ),
    "damaged": either(
        english(
            "broken?|damaged?|crack(ed|s)?|smashed|shattered|dent(ed|s)?|scratch(ed|es)?|torn|crushed|chipped"
            "|ripped(?! off)",
            "stain(ed|s)?|bent|snapped|in pieces|(a|has|with) (holes?|tear|rip)|spilled|spoiled|rotten|expired"
            "|mou?ldy|dirty",
        ),
        chinese(
            "(?<!用)坏[了的掉]|[损摔压碰撞磕]坏|破损|[破碎裂烂断瘪脏][了的掉]|[摔压][碎烂扁]|裂[痕缝纹开]"
            "|[划刮][痕伤]|破洞|有个?洞",
            "变形|污渍|开[线胶裂]|发霉|变质|过期|洒了|受损",
        ),
    ),
    "defective": either(
        english(
            "defect(ive|s)?|faulty|malfunction[a-z]*|leak(s|ing|ed|y)?|dead on arrival|doa|(is|arrived|was) dead",
            "(not|no|never) (work(s|ing|ed)?|(turn|switch|power)(ing)? on|charging|start(ing)?|function(ing)?"
            "|heat(ing)?)",
            "(does|will) not (charge|connect|pair|boot)|(stop(ped|s)?|quit) (work|charg)(ing|e)?|no longer works",
            "keeps (shutting|turning off|freezing|crashing)|no (sound|power)|flickers|overheats",
        ),
        chinese(
            "用坏|故障|失灵|质量(有点?)?问题|瑕疵|次品|毛病|不能用|用不了|[没无]法(使用|开机|充电|用)"
            "|不能(开机|充电|使用)|开不了机",
            "充不[上进了]电|不(工作|亮|制冷|加热|通电|转了|好使)|没(反应|声音)|漏[水电气油液]|死机|黑屏|异响"
            "|(商品|东西|产品)有问题",
        ),
    ),
    "not_received": either(
        english(
            "(not|never|no|yet to) (been |yet |being )?(arriv(e|ed|ing)|received?|deliver(ed)?|came|come|coming"
            "|(show|turn)(ed|n)? up)",
            "(not|never) (get|got|gotten) (it|them|my|the|anything)|nothing (has )?(arrived|came)|non delivery",
            "(package|parcel|order|item|it) (is |was |got |has been )?(lost|stolen)|lost (in|package|parcel)",
            "empty (box|package|parcel)|(box|package|parcel) … empty",
        ),
        chinese("[没未](收|拿|送|寄)到|[没未]到货|[没未]收货|(快递|货|包裹|东西)…(没到|丢)|还没到|丢件|寄丢|空包"),
    ),
    "late": either(
        english(
            "(too|arrived|came|delivered|is|was|days?|weeks?|very|so) late|late (delivery|arrival)|^late|delay(ed)?",
            "(took|taking|takes) (too|so) long|took (forever|ages)|overdue",
        ),
        chinese("(到|来|送)[得的]?太?[晚迟]|太[晚迟慢]|迟到|延[误迟]|超时|晚[了到]|来不及|等不[及了]|太久"),
    ),
    "changed_mind": either(
        english(
            "changed? (of |my |our )?minds?|no longer? (need|want)(ed)?"
            "|not (want|need|like|needed|wanted)(?! (an? |to |any )?"
            "(refund|return|wait|talk|speak|cancel|replacement|exchange|pay|give|chat|invoice|receipt|bag))",
            "by (mistake|accident)|accidentally|mistakenly|(found|saw) … cheaper|better price|unwanted|not afford",
            "cheaper (elsewhere|somewhere|at|on)|(am|are) (\\w+ )?broke(?!n)|not suit me|not (for me|my (style|taste))",
        ),
        chinese(
            "不想要|不要了|不想买|不买了|不需要了|不喜欢|改变?主意|[买拍下选点订][错多重]|多[拍买]了|下错单"
            "|误[拍购]|后悔|用不[上着到]|更便宜|没钱"
        ),
    ),
    "other": either(
        english("(an)?other reasons?|^(other|something else|none of (these|them|those))(?=[ .!]*$)|rather not say"),
        chinese("^其[他它]$|(其[他它]|别的|个人)(原因|理由)"),
    ),
}
_REACH = 40
_DENIED_OR_SUPPOSED = re.compile(
    r"\b(not|no|never|nothing|neither|nor|without)( (is|was|been|it|a|an|the|that|at all|arrive|exactly|because))* $"
    r"|\b(not|no|nothing( is)?|neither) \w+ n?or $"
    r"|\b(if|in case|whether) (\w+ ){0,4}$|(^|[.?!] )(will|would|does|do|is|are) (it|they|this|these|you)( \w+){0,2} $"
    r"|(别|不要|不能|千万|防止|避免|有没|还是)(给我|再)?[压摔碰]?$"
    r"|(没|不是|并非|不算|不会|[没不无未]|容易|会)(什么|任何|因为|有|很|摔|压)?$"
    r"|(如果|要是|万一|假如|怕|是不是|是否)[^,.!?]{0,6}$",
    re.ASCII,
)
_OWN_SLIP = either(english("i (have |had )?(order(ed)?|bought|chose|picked|selected) (the |a )?wrong"))
_NOT_A_PARCEL = re.compile(
    r" ((my|the|an?|any) )?(refund|money|code|e ?mail|link|otp|confirmation|invoice|receipt|reply|response)"
    "|退款|钱|验证码|短信|邮件|发票"
)
_ASKED_ABOUT = chinese("(问题)?[吗么嘛不](?=$|[,.?!亲])|还是")


# What stands around a fault's word when the goods are not at fault, or may not be.
_NO_FAULT_BEFORE = re.compile(
    r"\b(anti|non|am( \w+)?|we are|went|going|flat|(i|we)( have| had| accidentally| already)*"
    r"|my (old|previous|last|other) \w+( is| was| has)?|i dropped( \w+){1,5}"
    r"|(son|daughter|kids?|child|toddler|dog|cat|husband|wife|partner)( has| have| accidentally)*"
    r"|(seal|heart|card|coupon|voucher|code|promise|leg|arm)s?( is| was| are| has| been| got| already| now)*) $"
    r"|(防|抗|耐|不小心|我自己|被我|我)[给摔弄碰压撕]?$|(我|孩子|小孩|猫|狗)把.{1,8}$"
    r"|封[条口膜签](已经?|被我?|给|也)*[撕弄拆]?$",
    re.ASCII,
)
_NO_FAULT_AFTER = re.compile(r" (proof|resistant|free|look|effect|style|up|(the |a |its )?seal)\b|[款风]|效果")
# Unlike "I don't want it", which anyone says of broken goods.
_A_REASON_OF_ITS_OWN = re.compile("mind|like|need|cheaper|price|afford|broke|suit|style|taste|喜欢|主意|便宜|后悔|需要")
_ONLY_THE_BOX = either(
    english("(box|packaging) … but … (fine|ok|good|intact)"), chinese("(包装|盒子|外箱)…但…(没事|没问题|没坏|完好)")
)
_FAULTS = ("not_as_described", "damaged", "defective")

_NOUN = r"(?!(?:and|but|so|i|from|in|since|for|please|on|refund|order|can|when|now|too)\b)[a-z]+"
_MISSING = re.compile(
    r"\b(?:(?:(?P<subject>[a-z]+) (?:(?:is|are|was|were|has|have|gone|went|still|also|seems|to|be) ){0,5})?missing"
    rf"(?: (?:(?:an?|the|its|it is|my|one|two|some|\d+|of) )*(?P<object>{_NOUN}(?: {_NOUN})?))?"
    rf"|(?:came|arrived) (?:without|with no) (?:(?:an?|the|its|it is|any) )?(?P<lacking>{_NOUN}))\b"
    r"|(?:[少漏][发寄]了?|[少缺]了|缺少?)(?:[一两几\d ]{0,3}[件个只根颗])?(?P<after>[^,.!?]{0,4})"
    r"|少[一两\d][件个]|(?P<before>[^,.!?]{1,4})(?:不见了|缺失)",
    re.ASCII,
)
_WHOLE_THING = re.compile(
    rf"(?:{_THING}|it|they|them|delivery|shipment|box|everything|something|some|is|are|two|both|still)\b"
    "|.*(?:东西|商品|货|快递|包裹)|$"
)
_PART = re.compile(
    r"\b(?:lid|part|piece|screw|bolt|cable|cord|cap|button|manual|handle|leg|strap|accessor\w+|page|remote)s?\b"
    "|盖|[零配部]件|螺丝|说明书|线|扣子|把手"
)


def _is_asserted(text: str, start: int, end: int) -> bool:
    return not _DENIED_OR_SUPPOSED.search(text[max(0, start - _REACH) : start]) and not _ASKED_ABOUT.match(text, end)


def _stated(reason: Reason, text: str, names: Names) -> list[str]:
    def counts(match: re.Match[str]) -> bool:
        if reason == "not_received" and _NOT_A_PARCEL.match(text, match.end()):
            return False
        before = text[max(0, match.start() - _REACH) : match.start()]
        if reason in _FAULTS and (_NO_FAULT_BEFORE.search(before) or _NO_FAULT_AFTER.match(text, match.end())):
            return False
        return _is_asserted(text, *match.span()) and not names.explain(match)

    return [match[0] for match in _CUES[reason].finditer(text) if counts(match)]


def _missing(text: str, names: Names) -> Reason | None:
    """A missing lid is a fault in goods that came. Only what was itself ordered can have failed to arrive."""
    for match in _MISSING.finditer(text):
        what = match["object"] or next(filter(None, match.groups()), "")
        place = text.find("missing", match.start(), match.end())
        if _NOT_A_PARCEL.search(f" {what}") or not _is_asserted(text, max(place, match.start()), match.end()):
            continue
        if what in ("not", "nothing") or (place >= 0 and names.hold("missing")):
            continue
        last = what.split()[-1] if what.isascii() and what else what[-2:]
        if _WHOLE_THING.match(what) or names.hold(last):
            return "not_received"
        return "defective" if names.names or match["lacking"] or _PART.search(what) else "not_received"
    return None


def reason_of(text: str, names: Names) -> Reason | None:
    reason = next((reason for reason in _CUES if _stated(reason, text, names)), None)
    if reason in (None, "late", "changed_mind", "other"):
        reason = _missing(text, names) or reason
    return "changed_mind" if reason == "wrong_item" and _OWN_SLIP.search(text) else reason


def is_in_doubt(reason: Reason | None, text: str, names: Names) -> bool:
    """Whether a fault comes with a change of mind, or is only the box's. It could waive a fee, so they are asked."""
    if reason not in _FAULTS:
        return False
    regrets = _stated("changed_mind", text, names)
    return any(map(_A_REASON_OF_ITS_OWN.search, regrets)) or bool(_ONLY_THE_BOX.search(text))
