"""Money, goods or store credit: settles which a request is for, and keeps the others one press away."""

from dataclasses import dataclass, field

from bot.dialogue.flows import exchanges
from bot.dialogue.flows.exchanges import Prospect
from bot.dialogue.flows.items import MAX_CHOICES
from bot.dialogue.memory import Draft
from bot.dialogue.reading import Reading
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply
from policies.order import Line, Order
from policies.rules import Remedy
from policies.verdict import Quote
from workflow.case import house_rules
from workflow.desk import exchanging

MAY_WANT_GOODS = ("damaged", "defective", "wrong_item", "size_fit")


@dataclass(frozen=True)
class Choice:
    remedy: Remedy = "refund"
    skus: dict[str, str] = field(default_factory=dict)
    """For an exchange, by line id."""
    why_no_goods: Reply | None = None
    """They asked for goods, and can't have them."""


def take(draft: Draft, reading: Reading) -> None:
    """A change of remedy, by a button or by asking for money."""
    if reading.button in ("goods", "goods_instead"):
        draft.errand = "replacement"
    elif reading.pressed("credit_instead"):
        draft.errand = "store_credit"
    elif draft.errand in ("replacement", "store_credit") and (reading.has("money") or reading.pressed("money_instead")):
        draft.errand = "refund"
    elif draft.asked == "variant" and (reading.answer == "no" or reading.reason == "other" or reading.goods.count == 0):
        # None of them will do.
        draft.errand = "refund"


def take_other_words(turn: Turn, draft: Draft) -> None:
    """An answer to "money or goods?" that names neither. "Send the small" is goods, and the rest is asked again."""
    if exchanges.name_another_variant(turn, draft, turn.verbatim):
        draft.errand, draft.remedy = "replacement", "settled"
    else:
        draft.remedy = "settled" if turn.reading.asks_for_money else "both"


def is_in_doubt(turn: Turn, draft: Draft) -> bool:
    if draft.errand != "refund" or draft.course == "cancel":
        return False
    if draft.remedy == "both":
        return True
    # "I'll send it back" alone is a refund, but not beside "could you send a small?"
    if draft.remedy == "settled" and (draft.asks_for_money or draft.was_asked_for_what or draft.shown):
        return False
    order = turn.order(str(draft.order_id))
    lines = [line for line in order.lines if line.id in draft.quantities]
    if not (all(map(order.has_shipped, lines)) and _may_want_goods(turn, draft, order, lines)):
        return False
    return not any(each.cancels_plainly for each in turn.reread(draft.words, order.id))


def _may_want_goods(turn: Turn, draft: Draft, order: Order, lines: list[Line]) -> bool:
    if draft.remedy == "in_doubt" and draft.reason in MAY_WANT_GOODS and not draft.cancelling:
        return True
    if draft.reason not in ("size_fit", "changed_mind", "other"):
        return False
    # With nobody to read their words, money is not taken to be what they want, where they could have another size.
    is_open = draft.remedy != "settled" and draft.reason == "size_fit"
    may_go_unread = is_open and house_rules.current(turn.tx).auto_approve_limit
    if may_go_unread and all(len(exchanging.choices_for(turn.tx, order, line, 0)) > 1 for line in lines):
        return True
    return exchanges.name_another_variant(turn, draft)


def chosen(prospect: Prospect, draft: Draft) -> Choice | Reply:
    """Goods that the catalogue doesn't know leave the errand as it is, for staff to arrange."""
    turn = prospect.turn
    if draft.errand == "store_credit" and prospect.request.reason != "duplicate_charge":
        return Choice("store_credit")
    if draft.errand == "refund" and _is_credit_either_way(prospect):
        return Choice("store_credit")
    if draft.errand != "replacement" or not prospect.is_in_the_catalogue():
        return Choice()
    refused = [quote.items[0] for quote in prospect.trial() or () if quote.verdict == "ineligible"]
    # Each line is tried alone, and a part of a bundle is refused only for that.
    refused = [item for item in refused if not item.goes_with]
    # Where the policy gives neither, they can still ask for what they wanted.
    if refused and prospect.quote(prospect.asking_for("refund")).verdict == "eligible":
        draft.errand = "refund"
        grounds = " ".join(dict.fromkeys(item.ground for item in refused if item.ground))
        return Choice(why_no_goods=turn.tell("no_exchange", ground=grounds))
    skus = exchanges.chosen(prospect, draft)
    if skus is None:
        draft.errand = "refund"
        title = next(line.title for line in prospect.lines if line.id == draft.picking)
        return Choice(why_no_goods=turn.tell("nothing_in_stock", title=title))
    return skus if isinstance(skus, Reply) else Choice("exchange", skus)


def _is_credit_either_way(prospect: Prospect) -> bool:
    """Then nobody should lose the bonus for not having asked for credit."""
    if not any(rule.store_credit for rule in prospect.policy.rules):
        return False
    refund = prospect.quote(prospect.asking_for("refund"))
    is_all_credit = 0 < refund.amount_minor == refund.store_credit_minor
    return is_all_credit and prospect.quote(prospect.asking_for("store_credit")).amount_minor > refund.amount_minor


def others(prospect: Prospect, draft: Draft, choice: Choice, quote: Quote) -> tuple[str, list[str]]:
    """What to say of the other remedies beside a summary, and their buttons."""
    voice, reason = prospect.turn.voice, prospect.request.reason
    said, buttons = [], []
    if choice.remedy != "refund" or draft.errand == "replacement":
        buttons = ["choose_again"] * (choice.remedy == "exchange" and _has_more_to_choose(prospect))
        buttons += ["money_instead"] * (not prospect.request.gift and draft.errand != "refund")
    if choice.remedy != "refund":
        refund = prospect.quote(prospect.asking_for("refund"))
        if refund.verdict == "eligible" and refund.amount_minor and not refund.store_credit_minor:
            said.append(voice.say("or_money", amount=voice.money(refund.amount_minor, quote.currency)))
    if choice.why_no_goods:
        buttons.append("person")
    elif draft.errand != "replacement":
        is_likely = reason == "size_fit" or quote.verdict == "ineligible"
        in_stock = _goods_on_offer(prospect, draft) if is_likely else ""
        said.append(in_stock)
        # A wish for other goods has endless wordings, so it is offered for any reason that may go with one.
        buttons += ["goods_instead"] * bool(in_stock or reason in MAY_WANT_GOODS or prospect.case_id)
    if choice.remedy != "store_credit" and (credit := _credit_on_offer(prospect, choice, quote)):
        said.append(credit)
        buttons.append("credit_instead")
    return voice.join(said), buttons


def _has_more_to_choose(prospect: Prospect) -> bool:
    return any(len(prospect.worth_offering(line, prospect.in_stock(line))) > 1 for line in prospect.lines)


def _goods_on_offer(prospect: Prospect, draft: Draft) -> str:
    trial = prospect.trial() if prospect.is_in_the_catalogue() else None
    if not trial or any(quote.verdict != "eligible" for quote in trial):
        return ""
    voice, (line, *more) = prospect.turn.voice, prospect.lines
    draft.picking = line.id
    names = [each.variant for each in prospect.worth_offering(line, prospect.in_stock(line)) if each.variant]
    is_short = names and not more and len(names) <= MAX_CHOICES // 2
    return voice.join([voice.say("or_goods"), voice.say("in_stock", titles=" · ".join(names)) if is_short else ""])


def _credit_on_offer(prospect: Prospect, choice: Choice, quote: Quote) -> str:
    """Only where it gives more than the refund."""
    if choice.remedy != "refund" or prospect.request.reason == "duplicate_charge":
        return ""
    if quote.verdict != "eligible" or not any(item.bonus for item in quote.items):
        return ""
    voice, credit = prospect.turn.voice, prospect.quote(prospect.asking_for("store_credit"))
    amount, bonus = (voice.money(minor, credit.currency) for minor in (credit.amount_minor, credit.bonus_minor))
    return voice.say("or_credit", amount=amount, bonus=bonus) if credit.bonus_minor else ""
