"""Reads a message with the language packs. It looks nothing up, so it can give nothing away."""

import re
from dataclasses import replace
from functools import cache, partial

import simplemma
from babel import Locale

from bot.dialogue.languages import LANGUAGES, Language
from bot.dialogue.languages.pack import Cue, Pack, Sign, pack
from bot.dialogue.languages.spelling import UNSPACED, plain
from bot.dialogue.links import ADDRESS
from bot.dialogue.reading import Change, Context, Doubt, Reading, Remark
from bot.dialogue.understanding import answers, intents, reasons
from bot.dialogue.understanding.details import Details, as_a_proof, name_in
from bot.dialogue.understanding.goods import goods_in
from bot.dialogue.understanding.mentions import Mentions, words_of
from bot.dialogue.understanding.sums import sums_in
from policies.money import digits

_WORD = re.compile(rf"[{UNSPACED}]|(?<![a-z\d])[^\W\d_{UNSPACED}]+(?![a-z\d])")
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")
_DISCOUNT_CODE = re.compile(r"(?<![\w@.-])[A-Za-z]{3,}-?\d{1,2}[A-Za-z]{0,3}(?![\w@-])", re.ASCII)
_LIKE_AN_ORDER = re.compile(r"#.+|[A-Za-z]+-?\d{3,}")
_ABOUT_A_REQUEST = ("items", "quantity", "reason", "confirm", "change")
_ON_THEIR_OWN: tuple[Remark, ...] = ("greeting", "thanks")
_WORDS_AROUND_DETAILS = 4
_CANCELLING: tuple[Sign, ...] = ("cancels_it", "bare_cancel", "whole_order")
_NO_CONTEXT = Context()


def read(message: str, context: Context = _NO_CONTEXT) -> Reading:
    """Where the language is unclear, or two are mixed, the likeliest pack that finds a meaning has its way."""
    text = plain(message)
    told, likely = languages_of(text, context)
    readings = []
    for language in likely:
        readings.append(_read_in(pack(language), text, context))
        if readings[-1].means_something:
            break
    best = max(readings, key=lambda each: (each.means_something, len(each.proofs) + each.names_an_order))
    return replace(best, language=told)


def languages_of(text: str, context: Context = _NO_CONTEXT) -> tuple[Language | None, list[Language]]:
    """The one that it is in, if that can be told, and those that are worth trying. A product's name tells nothing."""
    names = set(_WORD.findall(" ".join(line.title for line in context.order.lines).lower())) if context.order else ()
    words = [word for word in _WORD.findall(ADDRESS.sub(" ", text).lower()) if word not in names]
    spellings = {language: pack(language).spelling for language in dict.fromkeys([context.language, *LANGUAGES])}
    votes = {language: spelling.own_words(words) for language, spelling in spellings.items()}
    if not any(votes.values()):
        votes = {code: spelling.own_words(spelling.words(" ".join(words[:20]))) for code, spelling in spellings.items()}
    best = max(votes.values())
    likely = sorted((language for language in votes if 3 * votes[language] >= best > 0), key=lambda x: -votes[x])
    close = tuple(language for language in likely if 3 * votes[language] > 2 * best and spellings[language].is_spaced)
    leaders = [language for language in likely if votes[language] == best]
    if len(close) > 1 and len(words) > 1:
        # Their everyday words overlap, so the dictionaries decide.
        shares = dict(simplemma.langdetect(" ".join(words[:40]), close, low_memory=True))
        score = {language: shares.get(language, 0) + votes[language] / len(words) for language in close}
        leaders = [language for language in close if score[language] == max(score.values())]
        likely = list(dict.fromkeys([*leaders, *likely]))
    is_told = len(leaders) == 1 and 4 * best >= len(words) and not re.fullmatch("[a-zí]{1,2}", "".join(words))
    return leaders[0] if is_told else None, likely if is_told else list(dict.fromkeys([*likely, context.language]))


def _read_in(pack: Pack, text: str, context: Context) -> Reading:
    order, spelling = context.order, pack.spelling
    names = words_of(pack, order.lines if order else [])
    details = Details(pack, text, names, order.id if order else None)
    words = spelling.words(details.prose, names)
    mentions = Mentions(pack, words, context)
    said = pack.reworded(mentions.masked)
    reason, in_doubt = reasons.reason_of(pack, said, knows_the_goods=order is not None)
    wish = reasons.wish_of(pack, said)
    remarks = {remark for remark, cue in pack.remarks.items() if remark not in _ON_THEIR_OWN and cue(said)}
    remarks |= {r for r in _ON_THEIR_OWN if answers.says_only(pack, said, [pack.remarks[r]], pack["okay"])}
    sums = partial(sums_in, pack, details.with_figures, digits(order.currency) if order else 2)
    amounts = sums(bare=True) if context.asked == "amount" else [s for s in sums(bare=False) if f"{s}" not in names]
    found = details.reading
    answer, echo = answers.answer_of(pack, said)
    if answer != "never_mind" and (found.order_ids or found.proofs or found.tracking):
        # "Yes, A124" says more than yes.
        answer = echo = None
    # A figure that can't be read as a sum may be a condition: "I accept 50%".
    figures = len(_FIGURE.findall(details.with_figures))
    named_sums = tuple(sums(bare=True)) if figures == 1 else ()
    is_plain = figures == len(named_sums) and not (found.phone or found.postcode or found.tracking)
    offer_answer = answers.offer_answer(pack, said, named_sums) if is_plain else None
    language_asked_for = _language_asked_for(pack, said)
    length = sum(word[0].isalpha() for word in words)
    only_details = found.gives_details and length <= _WORDS_AROUND_DETAILS
    is_short = answer or offer_answer or language_asked_for or remarks.intersection(_ON_THEIR_OWN)
    # Whatever answers the open question is better taken for that than for a change of subject.
    may_guess = not (is_short or ((context.asked or only_details) and "question" not in remarks))
    intent, is_a_guess = intents.intent_of(pack, said, reason, wish, may_guess=may_guess)
    if "my_return" in remarks and intent != "human" and wish in (None, "replacement", "store_credit"):
        # "Has my exchange shipped?" asks for no other, and "I never got my label" is about no lost parcel.
        intent, is_a_guess, wish, reason, in_doubt = "status", False, None, None, False
    if is_a_guess and intent == "policy" and (wish == "replacement" or reason == "changed_mind"):
        # "Can I do an exchange?" is best answered by beginning one.
        intent, is_a_guess = "refund", False
    thanks = next(pack.remarks["thanks"].matches(said), None)
    # "Thanks for sorting it out" is no consent, so this is only for where nothing was asked.
    only_thanks = thanks and thanks.start() == 0 and not re.search("[,?]", said)
    if only_thanks and intent == "other" and not (reason or context.asked):
        remarks.add("thanks")
    gift, only_asks = reasons.gift_of(pack, said), intent in ("policy", "cancel", "order_status") and not is_a_guess
    doubts: dict[Doubt, bool] = {"intent": is_a_guess, "reason": in_doubt}
    reading = replace(
        found,
        language_asked_for=language_asked_for,
        length=length,
        intent=intent,
        wish=None if wish == "contract" and intent == "policy" and "question" in remarks else wish,
        declines_money=pack["money_back"](said) and not reasons.asks_for_money(pack, said),
        cancels_plainly=echo == "cancel" or any(pack[sign](said) for sign in _CANCELLING),
        is_conditional=pack["only_if"](said),
        names_a_refund="money" in remarks or pack.echoes["refund"](said),
        asks_for_money=reasons.asks_for_money(pack, said),
        gift="mentioned" if gift == "received" and only_asks else gift,
        fits=reasons.fits_of(pack, said),
        reason=None if in_doubt else reason,
        goods=goods_in(pack, mentions, context, wants_others=wish == "replacement"),
        amount=amounts[0] if len(amounts) == 1 else None,
        doubts=frozenset(filter(doubts.get, doubts)),
        remarks=frozenset(remarks),
        answer=answer,
        is_plain=answer == "yes" and answers.is_a_plain_yes(pack, said),
        echo=echo,
        fact=_fact(pack, said, context) if context.asked == "fact" else None,
        leans_to_yes=context.asked in ("fact", "confirm") and answers.leans_to_yes(pack, said),
        offer_answer=offer_answer,
        maybe_proofs=as_a_proof(text) if context.asked == "proof" and not found.names_an_order else found.maybe_proofs,
    )
    reading = _with_a_change(pack, text, said, reading, context)
    if context.asked == "name" or "name" in remarks:
        name = name_in(pack, details.prose, asked=context.asked == "name")
        # A surname may be one slip away from a word of ours.
        typed = [spelling.folded(word) for word in spelling.split(name or "")]
        name = None if all(map(spelling.knows, typed)) and spelling.is_spaced else name
        if name and name.istitle() and " " in name and not (answer or set(typed).intersection(spelling.keywords)):
            return replace(found, name=name)
        return replace(
            reading,
            name=None if answer or wish or (intent != "other" and not is_a_guess) or "thanks" in remarks else name,
        )
    return reading


def _with_a_change(pack: Pack, text: str, said: str, reading: Reading, context: Context) -> Reading:
    """A house number, a new postcode or a discount code is neither an order's number nor a proof."""
    what = reasons.change_of(pack, said)
    # "I ordered it by mistake" reads as a cancellation, but beside a size it may as well ask for another.
    only_hints = reading.intent == "cancel" and not pack.echoes["cancel"](said)
    what = what or ("variant" if only_hints and reading.reason in ("size_fit", "wrong_item") else None)
    if what is None and not (context.asked == "course" and pack["alters"](said)):
        return reading
    change = Change(what or "other", only_hints or pack["alters"](said), pack["new_details"](said))
    order_ids, is_named = reading.order_ids, reading.names_an_order
    if what in ("address", "code") and reasons.reason_beside(pack, said, what) is None:
        reading = replace(reading, reason=None, doubts=reading.doubts - {"reason"})
    is_about_more = reading.reason not in (None, "changed_mind", "size_fit", "other")
    others = [code for code in reading.other_orders if _is_surely_an_order(pack, text, code, reading)]
    match change.what:
        case _ if reading.wish in ("contract", "contest"):
            return reading
        case "variant" | "other" if reading.sure_intent in ("policy", "status"):
            return reading
        case "address" | "code" if not change.is_asked_for and (
            is_about_more or reading.sure_intent in ("status", "policy")
        ):
            return reading
        case "item" if context.asked in _ABOUT_A_REQUEST or is_about_more:
            return reading
        case "address":
            order_ids = [code for code in order_ids if is_named or _LIKE_AN_ORDER.fullmatch(code) or f"#{code}" in text]
            change = replace(change, is_given=change.is_given or reading.postcode is not None)
            reading = replace(reading, postcode=None, maybe_proofs=[], other_orders=others, tracking=())
        case "code":
            codes = set(_DISCOUNT_CODE.findall(text)) - set(order_ids[:is_named])
            order_ids, change = [code for code in order_ids if code not in codes], replace(change, is_given=bool(codes))
            reading = replace(reading, other_orders=[code for code in others if code not in codes], tracking=())
    return replace(reading, change=change, order_ids=order_ids)


def _is_surely_an_order(pack: Pack, text: str, code: str, reading: Reading) -> bool:
    """Unlike the house number in "order 1001, 1234 Elm Street", the second of "1001 and 1002" is one."""
    if (reading.names_an_order and code in reading.order_ids) or _LIKE_AN_ORDER.fullmatch(code) or f"#{code}" in text:
        return True
    link = re.search(rf"\d ?([^\W\d]{{1,4}}|&) ?{re.escape(code)}(?!\d)", text)
    return bool(link and pack["list_link"].is_all(pack.tidy(link[1])))


def _fact(said_in: Pack, said: str, context: Context) -> bool | None:
    """The policy may have the question in another language than the customer's."""
    asked_in = pack(languages_of(context.question, Context(context.language))[1][0])
    return answers.fact_of(said_in, said, asked_in, asked_in.reworded(asked_in.tidy(plain(context.question))))


@cache
def _language_names(pack: Pack) -> dict[Language, Cue]:
    """As this language calls each, and as each calls itself."""
    names = {code: [Locale(code).get_language_name(where) for where in (pack.language, code)] for code in LANGUAGES}
    return {code: Cue("\n".join(pack.reworded(pack.tidy(str(n))) for n in each), pack) for code, each in names.items()}


def _language_asked_for(pack: Pack, said: str) -> Language | None:
    asked = (
        c for c, name in _language_names(pack).items() if answers.says_only(pack, said, [name], pack["asks_language"])
    )
    return next(asked, None)
