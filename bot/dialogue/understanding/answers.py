"""Short answers. A message is one only if it holds nothing else, since a condition or a doubt is no consent."""

import re
from decimal import Decimal

from bot.dialogue.languages.pack import Cue, Pack
from bot.dialogue.reading import Answer, Echo, OfferAnswer

_LONGEST = 120
_LEFT_OVER = re.compile(r"[\w*]")
_OPPOSITES = (("sealed", "opened"), ("unused", "used"))


def says_only(pack: Pack, text: str, wanted: list[Cue], *allowed: Cue) -> bool:
    """Whether it says one of `wanted`, and nothing else but what is `allowed` or polite."""
    if len(text) > _LONGEST or not (said := _covered(text, *wanted)):
        return False
    thanks = _covered(text, pack.remarks["thanks"])
    # The "good" of "good bye" is no yes.
    if said <= thanks and pack.remarks["thanks"] not in wanted:
        return False
    covered = said | thanks | _covered(text, *allowed, pack["polite"])
    return all(letter.start() in covered for letter in _LEFT_OVER.finditer(text))


def _covered(text: str, *cues: Cue) -> set[int]:
    return {place for cue in cues for match in cue.matches(text) for place in range(*match.span())}


def _yeses(pack: Pack) -> list[Cue]:
    return [pack["yes"], pack["agree"], pack["okay"]]


def answer_of(pack: Pack, text: str) -> tuple[Answer | None, Echo | None]:
    if pack["never_mind"](text):
        return "never_mind", None
    if says_only(pack, text, [pack["no"], pack["wait"]]):
        return "no", None
    if "?" in text or pack.remarks["greeting"](text) or pack["hedge"](text):
        return None, None
    if says_only(pack, text, _yeses(pack)):
        return "yes", None
    return None, next((act for act, cue in pack.echoes.items() if says_only(pack, text, _yeses(pack), cue)), None)


def is_a_plain_yes(pack: Pack, text: str) -> bool:
    return says_only(pack, text, [pack["yes"], pack["agree"]])


def offer_answer(pack: Pack, text: str, sums: tuple[Decimal, ...]) -> OfferAnswer | None:
    if "?" in text or len(text) > _LONGEST or pack["hedge"](text):
        return None
    the_offer = (pack["offer_words"], *pack.offers.values())
    kinds = frozenset(kind for kind, cue in pack.offers.items() if cue(text))
    if says_only(pack, text, [pack["decline"]], pack["no"], *the_offer):
        return OfferAnswer("decline", kinds, sums)
    if says_only(pack, text, [pack["accept"]], *_yeses(pack), *the_offer):
        return OfferAnswer("okay" if pack["plea"](text) else "accept", kinds, sums)
    if not sums and says_only(pack, text, [pack["no"]]):
        return OfferAnswer("no")
    if not sums and says_only(pack, text, [pack["yes"], pack["agree"]], pack["okay"]):
        return OfferAnswer("yes")
    return OfferAnswer("okay", kinds, sums) if says_only(pack, text, _yeses(pack), *the_offer) else None


def _as_sold(pack: Pack, text: str, opposites: tuple[str, str]) -> set[bool]:
    return {
        as_sold != pack["denied"].near(text, *match.span())
        for as_sold, state in zip((True, False), opposites, strict=True)
        for match in pack.states[state].matches(text)
    }


def fact_of(pack: Pack, text: str, asked_in: Pack, question: str) -> bool | None:
    """A yes or a no, or the state of the goods in other words. None where there is neither, or they disagree."""
    if "?" in text or pack["hedge"](text):
        return None
    told = {
        said == asked
        for opposites in _OPPOSITES
        for asked in _as_sold(asked_in, question, opposites)
        for said in _as_sold(pack, text, opposites)
    }
    opens_with = {
        said
        for said, cue in ((True, pack["yes"]), (False, pack["no"]))
        for match in cue.matches(text)
        if _is_a_clause(pack, text, match) and not _LEFT_OVER.search(_without(pack["polite"], text[: match.start()]))
    }
    # To "Is the seal intact?", "it is" says yes. "It was" and "I did" answer some other question.
    echo = next(pack["same_verb"].matches(text), None)
    if echo and not told and says_only(pack, text, [pack["same_verb"]], pack["yes"], pack["no"]):
        told = {not echo["denial"]} if opens_with or echo["verb"] in question.split() else set()
    # What follows a yes may take it back, in words that no phrase knows.
    unread = True in opens_with and not told and not says_only(pack, text, _yeses(pack))
    answers = opens_with | told
    return answers.pop() if len(answers) == 1 and not unread else None


def leans_to_yes(pack: Pack, text: str) -> bool:
    """It opens with one, and goes on in words that we can't read."""
    opening = next(pack["yes"].matches(text), None)
    says_a_state = any(cue(text) for cue in pack.states.values())
    return bool(opening and opening.start() == 0 and not ("?" in text or says_a_state or pack["but"](text)))


def _is_a_clause(pack: Pack, text: str, match: re.Match[str]) -> bool:
    """Unlike the "no" of "no problem"."""
    rest = _without(pack["polite"], text[match.end() :]).lstrip()
    return not _LEFT_OVER.match(rest) or (pack.spelling.is_spaced and rest.split()[0] in pack.spelling.common)


def _without(cue: Cue, text: str) -> str:
    for match in cue.matches(text):
        text = text[: match.start()] + " " * len(match[0]) + text[match.end() :]
    return text
