"""Works out which of an order's lines a message means, and how many of each. What is in doubt is left to be asked."""

import re
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from itertools import dropwhile, groupby, pairwise
from typing import Literal

from bot.dialogue.language import numbers
from bot.dialogue.mentions import Mention, find_mentions, name_words, stem, variant_words, words
from policies.order import MAX_QUANTITY, Line

# The patterns are over words with single spaces between, and each Chinese character is a word.
_FINE = (
    r"(?:(?:is|are|was|were|r|works?|looks?|seems?|fits?|arrived|came|all|both|just|totally|perfectly|still) )*"
    r"(?:(?:fine|ok|okay|good|great|perfect|perfectly|lovely|intact|undamaged|alright|safely|survived)"
    r"\b(?! (?:but|except|for|at)\b)"
    r"|(?:not|never) (?:broken|damaged|faulty)|(?:not (?:an?|the)|no) (?:problem|issue)"
    r"|fits?(?: me)?(?: well)?$|works?$|(?:can|should) stay|stays?$"
    r"|i (?:will |am |want to |can )?(?:keep|keeping|love|like)(?: it| them)?$)"
    r"|(?:[都也还是我倒] )*(?:没 (?:有 )?(?:问 题|毛 病|[坏碎破裂事])|不 用 [管换]|[很挺] 好|好 的|完 好|不 错"
    r"|正 常|合 适|留 [着下]|保 留|不 (?:用 )?退|不 (?:用 |要 )?取 消|还 (?:是 )?要(?! [退取换])|(?:照 常|继 续) 发)"
)
_THE = r"(?: (?:the|my|size|all|both|of|\d+|one|two|three))*"
_KEEP = (
    r"(?<!not )(?<!not want to )(?<!not going to )\b(?:keep|keeping|kept|leave|still (?:want|need|send|ship))"
    r"|\b(?:(?<!not )love|happy with|(?:nothing wrong|no (?:problem|issue)s?) with|only (?:got|received))"
    r"(?<!not happy with)"
    r"|\bnot (?:want to |need to )?(?:return|returning|refund|cancel)"
    r"|(?<!不 )(?<!不 想 )(?:留 [下着]|保 留)|不 退|只 收 到(?: 了)?"
)
_KEPT_BEFORE = re.compile(rf"(?:{_KEEP}|\b(?:not|without|remove|instead of|unlike)|不 是){_THE}$")
_KEPT_AFTER = re.compile(_FINE)
_EXCEPT = re.compile(rf"(?:\b(?:except|apart from|other than|besides|(?:all|everything) but)(?: for)?|除 了){_THE}$")
_ALL = r"\b(?:everything|all(?: of it| the rest| the others)?|the rest)\b(?: else)?"
_BUT_FOR = r"(?: ,)? (?:except|apart from|other than|besides|but)\b"
# After "everything is fine", the exception is what the request is about.
_ALL_IS_WELL = re.compile(
    rf"{_ALL} (?:{_FINE.replace('but|except|', '')}|(?:has |have )?(?:arrived|came)(?={_BUT_FOR}))"
    rf"|(?:^|[,;] ){_ALL}{_BUT_FOR} (?:(?!which|that|it |they )\w+ ){{1,7}}(?=is |are |was |were |work)(?:{_FINE})"
    rf"|\b(?:nothing (?:is |was )?(?:wrong|broken|damaged)|no (?:problem|issue|complaint)s?){_BUT_FOR}"
    rf"|(?<!not )\b(?:keep|keeping|love|like|got|received|happy with|tried) {_ALL}"
    rf"|(?:其 [他它余]|别|剩 下|[全都])(?: 的)? (?:{_FINE}|(?:都 )?(?:好|收 到))"
)
_EVERYTHING = re.compile(
    r"\b(everything|all of it|all (of )?(the |my )?(items|products|things)|(whole|entire|full) (order|lot|thing)"
    r"|all (except|but|apart from)(?! (one|two|\d)))\b"
    r"|^(all|both)( of (them|those))?( please)?\W*$|全 部|所 有|整 单|整 个 订 单|全 [都退]|都 (要 )?退|都 不 要"
)
# It is asked for in a clause of its own, so a product that follows only explains why.
_THE_WHOLE_ORDER = re.compile(
    r"\b(cancel (my |the |this |that )?(whole |entire )?order"
    r"|(cancel|return|refund) (everything|all of it|(my|the) (whole|entire) (order|thing|lot))|^(please )?cancel it)"
    r"( please| now)?( ([,;]|because|as|since|but|i)(?!\w)|$)"
    r"|(取 消 (这 个 |整 个 |我 的 )?订 单|订 单 (帮 我 )?取 消|整 单 (取 消|退)|全 部 (取 消|退))"
    r"( [掉了吧])*( ([,;]|因 为|但)|$)"
)
# With no object, it may mean the order or a product that is named beside it.
_A_BARE_CANCEL = re.compile(
    r"(\bcancel( please| now)?|(^|[,;] |[我要想请] )取 消( [掉了吧])*)( ([,;]|because|as|since|因 为)(?!\w)|$)"
)
_WHY_NOT = re.compile(r"\b(cheap\w*|expensive|price\w*|costs?|less|found|mistake|elsewhere|no longer)\b|便 宜|贵|价")
_ONLY_NEEDS = re.compile(r"\bonly (?:want|need)(?= (?:the|my) )|只 (?:需 )?要(?! 取| 退)")
_ONLY = re.compile(rf"(?:\b(?:only|just|cancel|return|refund)|只(?: \w){{0,3}}){_THE}$")
_PART_OF_IT = re.compile(
    r"\b(part|partly|partial|some|half|rest|one|item|items|thing|only|missing|other)\b|[少漏缺只]|部 分|一 [件个]|不 见"
)
# What never came has a name, which is neither the parcel's nor a product's.
_SOMETHING_NEVER_CAME = re.compile(
    r"\b(the|my|its|an?) (?!(\w+ )?(parcel|package|order|delivery|shipment|box|goods|stuff|purchase|product)s? )"
    r"\w+ ((has|have|did|was|were|still) )*(never|not) (arrive|came|come|turn|show)"
    r"|(盖( 子)?|[零配部] 件|螺 丝|说 明 书|线) [没未]"
)
_A_PARCEL = re.compile(r"\b(parcel|package|order|delivery|shipment) (is |has |was |gone |went |still )*missing\b")

_TOLD_BEFORE = re.compile(
    rf"(?:(?<!not )(?<!never )\b(?:ordered|bought|purchased|got|received|had|you sent(?: me)?|paid for)"
    rf"|[买订拍] 了|(?<!没 )收 到(?: 了)?){_THE}(?: an?| \w [个件只双])?$"
)
_TOLD_AFTER = re.compile(r"(?:(?:both|all|have|has) )*(?:came|arrived)(?: today| yesterday)?$|(?:都 )?(?:收 )?到 了$")
_ASKS = re.compile(r"\b(return\w*|refund\w*|cancel\w*|back|replace\w*|exchange)\b|退|取 消|换")
_FAULT = re.compile(
    r"\b(broken?|damaged?|crack\w*|smash\w*|shatter\w*|chip\w*|dent\w*|scratch\w*|torn|stained|leak\w*|faulty|defective"
    r"|dead|wrong|missing|not|never|too|stopped)\b|[坏碎破裂漏错没不太少]"
)
_ALL_OF_THEM = re.compile(r"\b(them|they|both|all)\b|[都全]")
_CLAUSE_ENDS = frozenset((",", ";", "but", "because", "so", "但"))
_LIST_WORDS = frozenset(
    {"and", "plus", "also", "the", "my", "a", "an", "of", "one", "size", "all", "both", "x", ",", "(", ")"}
    | {*numbers.ENGLISH, *numbers.CHINESE, *"和跟与及还有个件只双的色码号"}
)
_AROUND_A_VARIANT = frozenset(("one", "size", *"色码号的那件个"))

_THE_GOODS = "goods"
"""Stands for a product's name among the words around it."""
_NUMERALS = frozenset(numbers.CHINESE) | {"十"}
_WHOLE_COUNT = frozenset(("all", "both", "every", "全", "都"))
_NO_COUNT_BEFORE = re.compile(r"(\b(not|size|order|on|at|in|since|no)|不 是|第|[周期])$")
_NO_COUNT_AFTER = re.compile(
    r"(days?|weeks?|months?|hours?|times?|years?|st|nd|rd|th|ml|cm|oz|dollars?|euros?|pounds?|each|percent)\b"
    r"|[下直起点样些共般定天周月日号次元块码半]|个 (月|星)"
)
_A_PRONOUN = re.compile(r"\b(this|that|the|which|new|other|another|wrong|right|same)( \w+)? one$")

_Stance = Literal["kept", "told", "asked", "named"]
"""Ruled out; only said to have been bought; asked for or complained of; or named with nothing said of it."""


@dataclass
class Picked:
    quantities: dict[str, int | None] = field(default_factory=dict)
    """By line id. None stands for a number that is still to be asked."""
    rivals: list[list[str]] = field(default_factory=list)
    ruled_out: list[str] = field(default_factory=list)
    everything: bool = False

    @property
    def names_an_item(self) -> bool:
        return bool(self.quantities or self.rivals)

    @property
    def found_something(self) -> bool:
        return self.names_an_item or bool(self.ruled_out) or self.everything


def is_about_a_part(text: str) -> bool:
    """As in "one item never came", which must not be taken for the whole order."""
    said = " ".join(words(text))
    return bool(_PART_OF_IT.search(_A_PARCEL.sub(" ", said)) or _SOMETHING_NEVER_CAME.search(said))


def _counts(said: list[str], most: int, described: Container[str]) -> list[tuple[int, str, str]]:
    """Each number that could count goods, with the words before and after it in its clause.

    One above `most` is a price or a code, or else a slip that is better asked about.
    """
    found, place = [], 0
    for is_numeral, run in groupby(said, _NUMERALS.__contains__):
        for word in ["".join(run)] if is_numeral else list(run):
            start, place = place, place + (len(word) if is_numeral else 1)
            if is_numeral:
                count = int(numbers.in_chinese(word[:8]))
            elif word in _WHOLE_COUNT:
                count = most
            else:
                count = int(word) if word.isdecimal() and len(word) < 8 else numbers.ENGLISH.get(word, 0)
                count = count or {"single": 1, "俩": 2}.get(word, 0)
            if not 0 < count <= most or stem(word) in described:
                continue
            before, after = _last_clause(said[max(0, start - 6) : start]), _first_clause(said[place : place + 8])
            # "On 3 March" is a date, but "a crack in one" is a count.
            other_number = _NO_COUNT_BEFORE.search(before) and not (word == "one" and before.endswith(("on", "in")))
            if not (other_number or _NO_COUNT_AFTER.match(after) or _A_PRONOUN.search(f"{before} {word}")):
                found.append((count, before, after))
    return found


def number_in(said: list[str], most: int, described: Container[str] = ()) -> int | None:
    """How many the request is about, which may be fewer than were bought: "ordered 4 mugs, one is broken"."""
    meant, at_fault = [], []
    for count, before, after in _counts(said, most, described):
        about_them = re.sub(rf"^(?:(?:of (?:them|those|these)|{_THE_GOODS}|\d+|[个件只双])(?: |$))*", "", after)
        is_the_whole = re.search(r"\bof( the| my| those| these)?$", before) or about_them.startswith(("里", "中"))
        is_told = (_TOLD_BEFORE.search(before) and not _FAULT.match(after)) or _TOLD_AFTER.match(about_them)
        if not (is_the_whole or is_told or _KEPT_BEFORE.search(before) or _KEPT_AFTER.match(about_them)):
            meant.append(count)
            at_fault += [count] if _FAULT.search(f"{before[-5:]} {about_them}") and count < most else []
    fewer = [count for count in meant if count < most]
    if not fewer:
        return most if meant else None
    # Beside a smaller number of broken ones, the whole number only says how many there were.
    return fewer[0] if len(fewer) == 1 and (len(meant) == 1 or at_fault) else None


def _first_clause(said: list[str]) -> str:
    end = next((place for place, word in enumerate(said) if word in _CLAUSE_ENDS), len(said))
    return " ".join(said[:end])


def _last_clause(said: list[str]) -> str:
    """A "but" stays, since it may be that of "everything but"."""
    start = max((place + 1 for place, word in enumerate(said) if word in (",", ";")), default=0)
    return " ".join(said[start:])


def pick(text: str, lines: list[Line], free: Mapping[str, int]) -> Picked:
    """`free` says how many units of each line can still be asked for."""
    said = words(text)
    if re.search(r"\bcancel\b|取消", text) and not re.search("cancell?ed|refunded", text):
        said = _ONLY_NEEDS.sub("keep", " ".join(said)).split()
    said, kept_variants = _without_kept_variants(said, lines)
    whole = " ".join(said)
    all_is_well = bool(_ALL_IS_WELL.search(whole))
    kept_names = {line.name for line in lines if line.id in kept_variants}
    mentions = find_mentions(said, lines) or find_mentions(said, [line for line in lines if line.name in kept_names])
    stances = _stances(mentions, said, all_is_well)
    picked = Picked(ruled_out=kept_variants, everything=bool(_EVERYTHING.search(whole)) and not all_is_well)
    wanted: list[tuple[Mention, _Stance, list[Line]]] = []
    partly_kept = []
    for mention, stance in zip(mentions, stances, strict=True):
        groups = [[line for line in group if line.id not in kept_variants] for group in _narrowed(mention)]
        if stance != "kept":
            wanted += [(mention, stance, group) for group in groups if group]
            continue
        picked.ruled_out += [line.id for group in groups for line in group]
        counted = _counts(mention.before[-3:], MAX_QUANTITY, _described(mention))
        partly_kept += [
            line.id for group in groups for line in group if counted and counted[-1][0] < free.get(line.id, 0)
        ]
    if not any(_ONLY.search(" ".join(mention.before)) for mention, _, _ in wanted):
        the_order = _THE_WHOLE_ORDER.search(whole)
        if the_order and all(stance == "told" or _only_explains(mention) for mention, stance, _ in wanted):
            picked.everything, wanted = True, []
        elif the_order or (wanted and len(lines) > 1 and _A_BARE_CANCEL.search(whole)):
            return Picked(rivals=[[line.id for line in lines]])
    if any(stance != "told" for _, stance, _ in wanted):
        wanted = [each for each in wanted if each[1] != "told"]
    if wanted and wanted[0][1] == "told" and " but not " in whole:
        # In "I got the towel but not the kettle", the kettle is anything but ruled out.
        picked.rivals, picked.ruled_out = [[line.id for mention in mentions for line in mention.lines]], []
    elif _leaves_open_which(wanted):
        picked.rivals = [list(dict.fromkeys(line.id for _, _, group in wanted for line in group))]
    else:
        for mention, _, group in wanted:
            _take(picked, mention, [line for line in group if free.get(line.id, 1)] or group, free)
    if picked.names_an_item:
        # "All of the mugs" is about the mugs.
        picked.everything = False
    _leave_out_what_is_kept(picked, partly_kept, free)
    return picked


def _only_explains(mention: Mention) -> bool:
    """ "The lamp is cheaper elsewhere" does. Of "I'd like to have the bulbs", they may be what is to stay."""
    clause = f"{_last_clause(mention.before)} {_first_clause(mention.after)}"
    return bool(_WHY_NOT.search(clause) or _FAULT.search(clause) or _ASKS.search(_first_clause(mention.after)))


def _leave_out_what_is_kept(picked: Picked, partly_kept: list[str], free: Mapping[str, int]) -> None:
    """Of a line that is both kept and asked for, they are asked how many."""
    for line_id in dict.fromkeys(picked.ruled_out):
        if line_id in partly_kept or (line_id in picked.quantities and free.get(line_id, 1) > 1):
            picked.quantities[line_id] = None
        else:
            picked.quantities.pop(line_id, None)
    picked.ruled_out = [line_id for line_id in picked.ruled_out if line_id not in picked.quantities]
    picked.rivals = [left for among in picked.rivals if (left := [i for i in among if i not in picked.ruled_out])]


def _leaves_open_which(wanted: list[tuple[Mention, _Stance, list[Line]]]) -> bool:
    """As in "I bought a kettle and a towel, and one is broken", or "the kettle leaked on the towel"."""
    if len({group[0].id for _, _, group in wanted}) < 2:
        return False
    stances = {stance for _, stance, _ in wanted}
    if stances == {"told"}:
        return not _ALL_OF_THEM.search(" ".join(wanted[-1][0].after))
    return len(stances) > 1 or any(not _lists_its_variants(mention) for mention, _, _ in wanted)


def _lists_its_variants(mention: Mention) -> bool:
    """ "The red and the blue bottle" does, and "I ordered the M and got the S" does not."""
    if len(_narrowed(mention)) < 2:
        return True
    around, described = [stem(word) for word in (*mention.before, *mention.after)], _described(mention)
    places = [place for place, word in enumerate(around) if word in described]
    return all(word in described or word in _LIST_WORDS for word in around[places[0] : places[-1]])


def _described(mention: Mention) -> frozenset[str]:
    return frozenset[str]().union(*map(variant_words, mention.lines), *map(name_words, mention.lines))


def _without_kept_variants(said: list[str], lines: list[Line]) -> tuple[list[str], list[str]]:
    """Takes out "keeping the M" and "the red one is fine", which may not name the product. Also gives their lines."""
    siblings: dict[str, list[Line]] = {}
    for line in lines:
        siblings.setdefault(line.name, []).append(line)
    lines = [line for same in siblings.values() if len({each.variant for each in same}) > 1 for line in same]
    variants = frozenset[str]().union(*map(variant_words, lines))
    vocabulary = variants.union(_AROUND_A_VARIANT, *map(name_words, lines))
    left, kept, place = list[str](), list[str](), 0
    for in_a_title, run in groupby(said, lambda word: stem(word) in vocabulary):
        phrase = list(run)
        start, place = place, place + len(phrase)
        named = {stem(word) for word in phrase} - _AROUND_A_VARIANT
        before, after = _last_clause(said[max(0, start - 8) : start]), _first_clause(said[place : place + 8])
        # "It is not blue" is a complaint.
        is_kept = (_KEPT_BEFORE.search(before) and not before.endswith("not")) or _KEPT_AFTER.match(after)
        if in_a_title and named & variants and is_kept:
            kept += [line.id for line in lines if named <= variant_words(line) | name_words(line)]
            left.append(";")
        else:
            left += phrase
    return left, list(dict.fromkeys(kept))


def _stances(mentions: list[Mention], said: list[str], all_is_well: bool) -> list[_Stance]:
    """Products in one list share what is said before the first of them, and after the last."""
    edges = [0, *(edge for mention in mentions for edge in (mention.start, mention.end)), len(said)]
    gaps = [said[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    lists: list[list[int]] = []
    for place in range(len(mentions)):
        if lists and _is_listed_on(mentions, gaps, lists[-1][0], place):
            lists[-1].append(place)
        else:
            lists.append([place])
    stances: list[_Stance] = []
    for first, last, count in ((each[0], each[-1], len(each)) for each in lists):
        before, after = _before(mentions[first], gaps[first]), _after(mentions[last], gaps[last + 1])
        stance = _stance(before, after, all_is_well)
        # "I love the kettle, but it leaks."
        turn = re.search(r"(?:\bbut (?:it|they|one|i)\b|但|可 是|就 是)([^,;]*)", " ".join(gaps[last + 1]))
        if stance == "kept" and last == len(mentions) - 1 and turn and _FAULT.search(turn[1]):
            stance = "asked"
        # Nothing ties a second list to the first, so this makes the two differ, and they are asked about.
        if stance == "named" and "named" in stances:
            stance = "asked"
        stances += [stance] * count
    return stances


def _is_listed_on(mentions: list[Mention], gaps: list[list[str]], first: int, place: int) -> bool:
    described, gap = _described(mentions[place - 1]) | _described(mentions[place]), gaps[place]
    if not all(word in _LIST_WORDS or stem(word) in described or word.isdigit() for word in gap):
        return False
    # In "not the lamp, the mug" and "return the lamp and the mug is fine", each has something said of it.
    before, after = _before(mentions[first], gaps[first]), _after(mentions[place], gaps[place + 1])
    own_verb = _KEPT_AFTER.match(after) or re.match(r"(is|are|was|were)\b", after) or _FAULT.match(after)
    if "," in gap and re.search(rf"(?:\bnot|\bunlike|不 是){_THE}$", before):
        return False
    if _TOLD_BEFORE.search(before):
        return not (own_verb and "," in gap)
    return not (own_verb and (_KEPT_BEFORE.search(before) or _EXCEPT.search(before) or _ASKS.search(before)))


def _of_its_variant(mention: Mention) -> Callable[[str], bool]:
    variant = frozenset[str]().union(*map(variant_words, mention.lines), "()色的")
    return lambda word: stem(word) in variant


def _before(mention: Mention, gap: list[str]) -> str:
    return _last_clause(list(dropwhile(_of_its_variant(mention), reversed(gap)))[:12][::-1])


def _after(mention: Mention, gap: list[str]) -> str:
    """Empty for a mention by the variant alone, which has no place in the message."""
    return _first_clause(list(dropwhile(_of_its_variant(mention), gap))[:12]) if mention.end else ""


def _stance(before: str, after: str, all_is_well: bool) -> _Stance:
    if _EXCEPT.search(before):
        return "asked" if all_is_well else "kept"
    if _KEPT_BEFORE.search(before) or _KEPT_AFTER.match(after):
        return "kept"
    if _ASKS.search(before) or _FAULT.search(after) or re.search(r"\bnot (like|want|need)\b|不 [想喜要]", before):
        return "asked"
    if _TOLD_BEFORE.search(before) or _TOLD_AFTER.match(after):
        return "told"
    goes_too = re.search(r"\b(also|as well|so (is|are|was|were))\b|也", f"{before} {after}")
    called_faulty = re.search(rf"(?:^|\b(?:the|an?|my|and|\d+) )(?:{_FAULT.pattern})$", before)
    return "asked" if goes_too or called_faulty or _ASKS.search(after) else "named"


def _narrowed(mention: Mention) -> list[list[Line]]:
    """One group for each variant that is named; or all of the lines as one group, where none is."""
    said = [*mention.before, *mention.after]
    around = {stem(word) for earlier, word in pairwise(["", *said]) if earlier != "too"}
    groups: dict[frozenset[str], list[Line]] = {}
    for line in mention.lines:
        groups.setdefault(variant_words(line) & around, []).append(line)
    best = [found for found in groups if not any(found < other for other in groups)]
    # "Blue, large" fits one line in full. That another is blue and a third is large doesn't matter.
    whole = [found for found in best if found and any(found == variant_words(line) for line in groups[found])]
    return [groups[found] for found in whole or best]


def _take(picked: Picked, mention: Mention, group: list[Line], free: Mapping[str, int]) -> None:
    left = {line.id: free.get(line.id, 1) for line in group}
    total = sum(left.values())
    described = frozenset[str]().union(*map(variant_words, group), *map(name_words, group))
    near = [*_last_clause(mention.before[-6:]).split(), _THE_GOODS, *mention.after]
    count = number_in(near, total, described)
    if len({line.title.casefold() for line in group}) > 1 and count != total:
        picked.rivals.append(list(left))
        return
    if count is None and total > 1 and (mention.maybe_several or _counts(near, total, described)):
        if len(group) > 1:
            picked.rivals.append(list(left))
        else:
            picked.quantities[group[0].id] = None
        return
    # Lines with one title are interchangeable, so a second mention takes the next.
    wanted = count or 1
    for line_id, most in left.items():
        have = picked.quantities.get(line_id) or 0
        spare = most - have if mention.is_exact or len(group) > 1 else most * (not have)
        if take := min(wanted, spare):
            picked.quantities[line_id] = have + take
            wanted -= take
    if not total:
        picked.quantities[group[0].id] = 1
