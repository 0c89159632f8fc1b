"""Works out which of the products in a message it is about, and how many of each. A doubt is left to be asked."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from bot.dialogue.languages.pack import GOODS, Pack
from bot.dialogue.languages.spelling import ALL, SOME
from bot.dialogue.reading import Context, Goods
from bot.dialogue.understanding.answers import says_only
from bot.dialogue.understanding.details import dates_in_words
from bot.dialogue.understanding.mentions import Mention, Mentions
from policies.order import Line

MAX_COUNTS = 20

_Stance = Literal["kept", "told", "asked", "named"]
"""Ruled out; only said to have been bought; asked for or complained of; or named with nothing said of it."""


@dataclass(frozen=True)
class _Count:
    start: int
    end: int
    """It reaches over "of them", and over the product that it stands before."""
    value: int
    stance: _Stance
    is_what_came: bool = False


@dataclass
class _Named:
    mention: Mention
    start: int
    end: int
    stance: _Stance = "named"
    counts: list[_Count] = field(default_factory=list)
    maybe_several: bool = False
    first: "_Named | None" = None
    """Of the list that it is in, unless it stands alone."""

    @property
    def ids(self) -> set[str]:
        return {line.id for line in self.mention.lines}


class _Message:
    def __init__(self, pack: Pack, text: str) -> None:
        self.pack, self.text = pack, text
        self.all_is_well = pack["all_is_well"](text)

    def stance(self, start: int, end: int, text: str | None = None) -> _Stance:
        pack, text = self.pack, text or self.text
        if pack["asked_anyway"].near(text, start, end):
            return "asked"
        if pack["excepted"].near(text, start, end):
            # After "everything is fine", the exception is what the request is about.
            return "asked" if self.all_is_well else "kept"
        return next((each for each in ("kept", "asked", "told") if pack[each].near(text, start, end)), "named")

    def counts(self) -> list[_Count]:
        pack, text, found = self.pack, self.text, list[_Count]()
        for number in pack.spelling.numeral.finditer(text):
            start, value = number.start(), pack.spelling.count(number[0])
            # The 4 of "1 of the 4" is within the reach of the 1.
            if value is None or (found and start < found[-1].end) or len(found) >= MAX_COUNTS:
                continue
            if pack["measure"].near(text, *number.span()) or pack["no_count"].covers(text, start):
                continue
            if number[0].isdecimal() and dates_in_words(pack).covers(text, start):
                continue
            # "All three" is three, even where more could be meant.
            after = pack.spelling.numeral.match(text, number.end() + pack.spelling.is_spaced)
            if value == ALL and after and (pack.spelling.count(after[0]) or 0) > 1:
                continue
            end = pack["count_link"].reach(text, number.end())
            following = pack.spelling.split(text[end : end + 30])[:1]
            if is_linked := text[end:].lstrip().startswith(GOODS):
                end = text.index(GOODS, end) + 1
            if value > 0 and pack["only_came"].near(text, start, end):
                found.append(_Count(start, end, value, "asked", is_what_came=True))
                continue
            stance = self.stance(start, end)
            alone = end > number.end() or not following or not following[0].isalpha()
            if value == ALL and not (is_linked or stance in ("asked", "kept") or len(text) <= end - start + 8):
                continue
            # In "one dinged", we can't tell whether it counts the goods.
            is_clear = alone or stance != "named" or following[0] in pack.spelling.common
            found.append(_Count(start, end, value if is_clear else SOME, stance))
        return found

    def settle_stances(self, named: list[_Named]) -> None:
        """Products in one list share what is said before the first of them, and after the last."""
        lists, space = list[list[_Named]](), self.pack.spelling.is_spaced
        for each in named:
            if lists and self.pack["list_link"].reach(self.text, lists[-1][-1].end) + space >= each.start:
                lists[-1].append(each)
            else:
                lists.append([each])
        for members in (part for whole in lists for part in self._apart(whole)):
            stance = self.stance(members[0].start, members[-1].end)
            for each in members:
                is_one = self.pack["just_one"].near(self.text, each.start, each.end)
                each.maybe_several = each.mention.maybe_several and not is_one
                each.first = members[0] if len(members) > 1 else None
                is_at_fault = not each.first and any(count.stance == "asked" for count in each.counts)
                is_short = any(count.is_what_came for count in each.counts)
                each.stance = "asked" if is_short or (is_at_fault and stance != "kept") else stance

    def lists_an_unknown(self, named: _Named) -> bool:
        """As "the carpet and the lamp" does, where the order calls it a rug."""
        pack, text, spelling = self.pack, self.text, self.pack.spelling

        def is_unknown(place: int, link: str) -> bool:
            word = re.match(r"[^\W\d_]+" if spelling.is_spaced else r"[^\W\d_]", text[place:])
            is_strange = word and not (spelling.knows(word[0]) or pack["no_name"].covers(text, place))
            return bool(is_strange and pack["new_clause"](link))

        def is_an_article(word: str) -> bool:
            is_a_link = word != "," and pack["list_link"].is_all(word) and not pack["new_clause"](word)
            return not spelling.is_spaced or is_a_link or bool(spelling.count(word))

        end = pack["list_link"].reach(text, named.end)
        link, following = text[named.end : end], end + text.startswith(" ", end)
        article = "".join(link.split()[-1:])
        if (number := spelling.numeral.match(text, following)) and spelling.count(number[0]):
            article, following = number[0], number.end() + spelling.is_spaced
        if is_an_article(article) and is_unknown(following, link):
            return True
        words = list(re.finditer(r"\w+" if spelling.is_spaced else r"\w", text[: named.start]))[-6:]
        return any(
            pack["list_link"].reach(text, word.end()) + 1 >= named.start > word.end()
            and (word.start() == 0 or is_an_article(text[: word.start()].split()[-1]))
            and is_unknown(word.start(), text[word.end() : named.start])
            for word in words
        )

    def _apart(self, members: list[_Named]) -> list[list[_Named]]:
        """In "not the lamp, the mug" and "return the lamp and the mug is fine", each has something said of it."""
        if len(members) == 1:
            return [members]
        text, start, end = self.text, members[0].start, members[-1].end
        before, after = self.stance(start, end, text[:end]), self.stance(0, end - start, text[start:])
        commas = [n for n in range(1, len(members)) if "," in text[members[n - 1].end : members[n].start]]
        contrasts = before != after and "named" not in (before, after) and (before != "told" or commas)
        # A list ends with its "and", so a comma after that starts something else.
        has_ended = commas and commas[-1] > 1 and commas[-1] - 1 not in commas
        corrects = before == "kept" and len(members) == 2 and commas
        # In "return the lamp, the mug I can live with", the second starts a clause.
        runs_on = before == "asked" and after == "named" and commas == [1] == [len(members) - 1]
        runs_on = runs_on and re.match(r"( \w+){2}", text[end:]) is not None
        cut = commas[-1] if commas else len(members) - 1
        return [members[:cut], members[cut:]] if contrasts or has_ended or corrects or runs_on else [members]


def goods_in(pack: Pack, mentions: Mentions, context: Context, *, wants_others: bool = False) -> Goods:
    text = mentions.masked
    message, places = _Message(pack, text), (mask.start() for mask in re.finditer(GOODS, text))
    named = [_Named(each, place, place + 1) for each, place in zip(mentions.found, places, strict=True) if each.lines]
    goods = Goods(
        everything=pack["everything"](text) and not message.all_is_well,
        place=next((place for place, cue in pack.places.items() if says_only(pack, text, [cue])), None),
        adds=pack["adds"](text),
        scope="part" if pack["a_part"](text) else "whole" if pack["the_whole"](text) else None,
    )
    if context.order is None or goods.place is not None:
        return goods
    counts = message.counts()
    for count in counts if named else []:
        owner = next((each for each in reversed(named) if each.end <= count.end), named[0])
        owner.counts.append(count)
        owner.start = min(owner.start, count.start) if owner.end == count.end else owner.start
    is_about_them = pack["recount"](text) or any(count.stance == "asked" for count in counts)
    if not named and (is_about_them or context.asked == "quantity"):
        goods.count = _bare_count(text, counts, context)
    message.settle_stances(named)
    # In "cancel the table lamp, keep the tables", the lamp is not among the tables.
    asked_for = {line_id for each in named if each.stance == "asked" and len(each.ids) == 1 for line_id in each.ids}
    for each in named:
        if each.stance == "kept" and len({line.name for line in each.mention.lines}) > 1:
            each.mention.lines = [line for line in each.mention.lines if line.id not in asked_for] or each.mention.lines
    # The "s" of "the 32s fit" doesn't keep a shirt in size S that is asked for by name.
    by_name = {i for each in named if each.stance == "asked" and each.mention.by_name for i in each.ids & asked_for}
    for each in (each for each in named if each.stance == "kept" and not each.mention.by_name):
        each.mention.lines = [line for line in each.mention.lines if line.id not in by_name]
    goods.kept = list(dict.fromkeys(line.id for each in named if each.stance == "kept" for line in each.mention.lines))
    as_said = [each.ids for each in named if each.stance != "kept"]
    _take_the_wanted(message, goods, named, context)
    for each in named:
        _take_the_rest_of_a_kept_line(goods, each, context)
    goods.kept = [line_id for line_id in goods.kept if line_id not in goods.quantities]
    if context.asked != "items":
        _doubt_the_twins(
            goods,
            mentions,
            context,
            as_said,
            says_the_other=pack["the_other"](text),
            is_corrected=pack.remarks["correction"](text),
        )
    if wants_others and context.asked in (None, "order", "proof"):
        _doubt_the_variants(goods, named, context)
    # "All of the mugs" is about the mugs.
    goods.everything &= not goods.named
    return goods


def _doubt_the_twins(
    goods: Goods,
    mentions: Mentions,
    context: Context,
    as_said: list[set[str]],
    *,
    says_the_other: bool,
    is_corrected: bool,
) -> None:
    """Of one product bought in two sizes, "I'll take the M, refund the other" names the one that stays."""
    lines = [line for line in (context.order.lines if context.order else []) if context.free.get(line.id)]
    are_single = goods.quantities and all(context.free.get(line_id) == 1 for line_id in goods.quantities)
    if says_the_other and len(lines) > 1 and are_single and not goods.kept and context.asked is None:
        goods.quantities, goods.rivals = {}, [[line.id for line in lines]]
    for name in {line.name for line in lines if line.id in goods.quantities}:
        twins = [line for line in lines if line.name == name and line.id not in goods.kept]
        chosen = [line for line in twins if line.id in goods.quantities]
        others = [line for line in twins if all(line.title != each.title for each in chosen)]
        times_named = sum(any(line.id in ids for line in twins) for ids in as_said)
        is_pieced_together = len({line.title for line in twins}) > 1 and times_named > len(chosen)
        # "The M is too big, no sorry, the L" names two and means one.
        is_pieced_together |= len(chosen) > 1 and is_corrected
        if is_pieced_together or (others and any(mentions.has_a_variant_of(line, chosen) for line in others)):
            goods.quantities = {i: n for i, n in goods.quantities.items() if all(i != line.id for line in chosen)}
            goods.rivals.append([line.id for line in twins])


def _doubt_the_variants(goods: Goods, named: list[_Named], context: Context) -> None:
    """In an exchange, a size or colour with no name beside it may be what they want, and not what they have."""
    by_name = {line_id for each in named if each.mention.by_name for line_id in each.ids}
    if context.order and len(context.free) > 1 and (unsure := goods.quantities.keys() - by_name):
        names = {line.name for line in context.order.lines if line.id in unsure} if by_name else None
        among = [line.id for line in context.order.lines if names is None or line.name in names]
        goods.quantities = {line_id: count for line_id, count in goods.quantities.items() if line_id not in among}
        goods.rivals.append([line_id for line_id in among if line_id not in goods.kept])


def _bare_count(text: str, counts: list[_Count], context: Context) -> int | None:
    most = context.free.get(context.among[0], 0) if context.among else max(context.free.values(), default=0)
    # "None" is none, but "none of them work" is all.
    if len(counts) == 1 and counts[0].value == 0:
        return None if re.search(r"\w", text[counts[0].end :]) else 0
    return _how_many(counts, most)


def _how_many(counts: list[_Count], most: int) -> int | None:
    """It may be fewer than were bought: "ordered 4 mugs, one is broken". A greater number is a price or a slip."""
    if any(count.value in (SOME, 0) for count in counts):
        return None
    if came := [count.value for count in counts if count.is_what_came]:
        return most - came[0] if len(came) == 1 and came[0] < most else None
    meant = [count for count in counts if count.stance in ("asked", "named") and count.value <= most]
    fewer = [count for count in meant if ALL < count.value < most]
    if not fewer:
        some_are_kept = any(count.stance == "kept" for count in counts) and not any(c.stance == "asked" for c in meant)
        return most if meant and not (some_are_kept and counts[-1].stance == "kept") else None
    # Beside a smaller number of broken ones, the whole number only says how many there were. Beside a number that
    # nothing is said of, as in "I have 3 here and paid for 4", the request may be for the difference.
    is_alone = len(meant) == 1 and not any(count.stance == "told" for count in counts)
    return fewer[0].value if len(fewer) == 1 and (is_alone or fewer[0].stance == "asked") else None


def _take_the_wanted(message: _Message, goods: Goods, named: list[_Named], context: Context) -> None:
    pack, text, lines = message.pack, message.text, context.order.lines if context.order else []
    wanted = [each for each in named if each.stance != "kept"]
    goods.only = any(pack["only"].near(text, each.start, each.end) for each in wanted)
    whole_order = pack["whole_order"](text)
    # "The lamp is cheaper elsewhere" only explains. Of "I'd like to have the bulbs", they may be what is to stay.
    explain = (each.stance == "told" or pack["explains"].near(text, each.start, each.end) for each in wanted)
    # "All of it" beside a product may be all of that product.
    beside = (count.value == ALL and count.start <= each.end + 1 for each in wanted for count in each.counts)
    is_in_doubt = goods.everything and not any(beside)
    if whole_order and not goods.only and all(explain):
        goods.everything = True
        return
    if not goods.only and wanted and len(lines) > 1 and (whole_order or is_in_doubt or pack["bare_cancel"](text)):
        goods.rivals = [[line.id for line in lines]]
        return
    if len({line_id for each in named for line_id in each.ids}) < len(lines) and any(
        map(message.lists_an_unknown, wanted)
    ):
        goods.rivals = [[line.id for line in lines if line.id not in goods.kept]]
        return
    told = {line_id for each in wanted if each.stance == "told" for line_id in each.ids}
    rest = [each for each in wanted if each.stance != "told"]
    # In "I bought the trousers to go with the belt", no more is asked of the belt than of the trousers.
    is_an_aside = told and rest and all(each.stance == "named" and not each.ids & told for each in rest)
    wanted = wanted if is_an_aside else _without_repeats(rest or wanted)
    if is_an_aside or _leaves_open_which(message, wanted):
        goods.rivals = [list(dict.fromkeys(line.id for each in wanted for line in each.mention.lines))]
        return
    for each in wanted:
        group = [line for line in each.mention.lines if line.id not in goods.kept] or each.mention.lines
        later = re.split("[.!?]", text[each.end :])[1:]
        is_counted = any(count.stance == "asked" for count in each.counts)
        is_apart = any(pack.echoes["refund"](more) and (pack["the_other"](more) or not is_counted) for more in later)
        _take(goods, each, [line for line in group if context.free.get(line.id)] or group, context, is_apart=is_apart)


def _without_repeats(wanted: list[_Named]) -> list[_Named]:
    """In "the bottle leaks, it's the blue one", the second says which. In one list, each is a thing of its own."""
    left: list[_Named] = []
    for each in wanted:
        same = next((other for other in left if each.ids <= other.ids or other.ids <= each.ids), None)
        both_by_name = same and same.mention.by_name and each.mention.by_name
        if same is None or (both_by_name and each.first and each.first is same.first):
            left.append(each)
            continue
        same.mention.lines = min(same.mention.lines, each.mention.lines, key=len)
        same.counts += each.counts
        same.stance = "asked" if "asked" in (same.stance, each.stance) else same.stance
    return left


def _leaves_open_which(message: _Message, wanted: list[_Named]) -> bool:
    """As in "I bought a kettle and a towel, and one is broken", or "the kettle leaked on the towel"."""
    if len(wanted) == 1:
        # "The dog's bowls" are no "bed for a dog", in a language that names the bed first.
        return wanted[0].mention.is_faint and message.pack.spelling.head == 0
    # "The ribbed shirt" is one thing, though a Ribbed Top and a Crew Shirt each have one of its words.
    if message.pack.spelling.is_spaced and any(a.mention.end == b.mention.start for a, b in pairwise(wanted)):
        return True
    if all(each.stance == "asked" and not each.mention.is_faint for each in wanted):
        return False
    if wanted[0].stance == "told":
        return not message.pack["all_of_them"](message.text[wanted[-1].end :])
    return any(each.first is None or each.first is not wanted[0].first for each in wanted)


def _take(goods: Goods, named: _Named, group: list[Line], context: Context, *, is_apart: bool) -> None:
    """`is_apart` says that what they ask for is in another sentence."""
    left = {line.id: context.free.get(line.id, 0) for line in group}
    total = sum(left.values())
    # In "the kettle and the mugs are all broken", the "all" may only mean both products.
    counts = [count for count in named.counts if not (named.first and count.value == ALL and count.start > named.end)]
    count = _how_many(counts, total)
    # In "wore one pair. I'd like to return the rest", the count is of those that stay.
    count = None if is_apart and count != total else count
    are_different = len({(line.title.casefold(), line.unit_price) for line in group}) > 1
    in_doubt = count is None and total > 1 and (named.maybe_several or counts)
    # "Both books" means more than the one line that has "book" in its name.
    if total and any(total < c.value <= sum(context.free.values()) and c.end == named.end for c in counts):
        goods.rivals.append(list(context.free))
    elif (are_different and count != total) or (in_doubt and len(group) > 1):
        goods.rivals.append(list(left))
    elif in_doubt or not total:
        goods.quantities[group[0].id] = None if in_doubt else 1
    else:
        # Lines with one title and price are interchangeable, so a second mention takes the next.
        wanted = count or 1
        for line_id, most in left.items():
            have = goods.quantities.get(line_id) or 0
            if take := min(wanted, most - have):
                goods.quantities[line_id] = have + take
                wanted -= take


def _take_the_rest_of_a_kept_line(goods: Goods, named: _Named, context: Context) -> None:
    """ "3 mugs are fine, one is broken" asks for one. "Keep 2 of the bulbs" leaves open how many it asks for."""
    for line_id in named.ids if named.stance == "kept" else ():
        most = context.free.get(line_id, 0)
        is_partly_kept = any(ALL < count.value < most and count.stance == "kept" for count in named.counts)
        if is_partly_kept and len(named.ids) == 1 and not goods.quantities.get(line_id):
            goods.quantities[line_id] = _how_many(named.counts, most)
        elif line_id in goods.quantities and not is_partly_kept:
            # It is both kept and asked for.
            if most > 1:
                goods.quantities[line_id] = None
            else:
                del goods.quantities[line_id]
