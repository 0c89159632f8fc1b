"""Other goods in place of money: what there is to choose from, and the customer's choice for each item."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.dialogue.flows.items import MAX_CHOICES
from bot.dialogue.memory import Draft
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply
from policies.order import Line, Product
from policies.request import Item, Request
from policies.rules import FAULTS, Policy, Remedy
from policies.verdict import Quote
from workflow.assessing import quote_now
from workflow.desk import exchanging
from workflow.store import products
from workflow.store.orders import StoredOrder

_WORDS_IN_AN_ANSWER = 6


@dataclass
class Prospect:
    """A request, made or about to be, and what each remedy would give for it."""

    turn: Turn
    stored: StoredOrder
    request: Request
    policy: Policy
    case_id: str | None = None

    @property
    def units(self) -> dict[str, int]:
        return {item.line_id: item.quantity for item in self.request.items}

    @property
    def lines(self) -> list[Line]:
        """Those for which new goods are to be chosen."""
        wanted = self.request.sold_out or self.units
        return [line for line in self.stored.order.lines if line.id in wanted and line.id in self.units]

    def asking_for(self, remedy: Remedy, skus: Mapping[str, str] | None = None) -> Request:
        named = [Item(line_id=line_id, quantity=1, exchange_sku=sku) for line_id, sku in (skus or {}).items()]
        return exchanging.with_remedy(self.turn.tx, self.stored.order, self.request, remedy, named, self.case_id)

    def quote(self, request: Request) -> Quote:
        return quote_now(self.turn.tx, self.stored, request, self.policy)

    def for_one(self, line: Line, new: Product, *, granted: bool = False) -> Quote:
        """As if the request were for this line alone. Where it is `granted`, the policy has no say."""
        items = [item for item in self.request.items if item.line_id == line.id]
        request = self.request.model_copy(update={"items": items, "exchange_granted": granted})
        alone = Prospect(self.turn, self.stored, request, self.policy, self.case_id)
        return self.quote(alone.asking_for("exchange", {line.id: str(new.sku)}))

    def in_stock(self, line: Line, others: Mapping[str, str] | None = None) -> list[Product]:
        """`others` holds the SKUs that are chosen for other lines, which may take the last ones."""

        def with_enough_for(quantity: int) -> list[Product]:
            return exchanging.choices_for(self.turn.tx, self.stored.order, line, quantity, self.case_id)

        # Staff may have found the shelf empty, whatever the catalogue says.
        gone = self.request.wanted[line.id].sku if line.id in self.request.sold_out else None
        found = [each for each in with_enough_for(self.units[line.id]) if each.sku != gone]
        for sku in set((others or {}).values()) & {each.sku for each in found}:
            taken = sum(self.units.get(line_id, 0) for line_id, other in (others or {}).items() if other == sku)
            if all(each.sku != sku for each in with_enough_for(self.units[line.id] + taken)):
                found = [each for each in found if each.sku != sku]
        return found

    def worth_offering(self, line: Line, in_stock: list[Product]) -> list[Product]:
        """The same again puts right only a fault."""
        own = products.by_sku(self.turn.tx, str(line.sku))
        offered = [each for each in in_stock if each != own or self.request.reason in FAULTS]
        return self.turn.nearest_first(own, offered) if own else offered

    def is_in_the_catalogue(self) -> bool:
        """Whether the desk knows enough to arrange an exchange. If not, staff do."""
        lines, request, order = self.lines, self.request, self.stored.order
        if request.reason == "duplicate_charge" or request.unshipped_lines(order) or not all(x.sku for x in lines):
            return False
        if self.turn.asked:
            self.turn.asked.stock(order)
        least = 1 if request.reason in FAULTS else 2
        return all(len(exchanging.choices_for(self.turn.tx, order, line, 0)) >= least for line in lines)

    def trial(self) -> list[Quote] | None:
        """What the policy says to an exchange of each line. None if one has nothing in stock."""
        offered = [(line, self.worth_offering(line, self.in_stock(line))) for line in self.lines]
        return [self.for_one(line, each[0]) for line, each in offered] if all(each for _, each in offered) else None


def take(turn: Turn, draft: Draft) -> bool:
    """Notes the new goods that the message chooses. False if it is about something else."""
    reading = turn.reading
    if pressed := reading.pressed("variant"):
        draft.wanted[str(draft.picking)] = [pressed]
        return True
    if reading.pressed("choose_again"):
        draft.errand, draft.wanted = "replacement", {line_id: [] for line_id in draft.quantities}
        return True
    is_asked = draft.asked == "variant"
    is_another_matter = reading.button or reading.has("money") or reading.wish not in (None, "replacement")
    if is_another_matter or reading.names_an_order or not (is_asked or draft.asked in ("confirm", "change")):
        return False
    named = _in_an_answer(turn, draft) if is_asked else _beside_a_summary(turn, draft)
    if not named:
        return False
    # Where it could be meant for several items, each is asked about.
    draft.wanted |= {i: (skus or None) if len(named) == 1 else [] for i, skus in named.items()}
    draft.errand = "replacement"
    return True


def _in_an_answer(turn: Turn, draft: Draft) -> dict[str, list[str]]:
    reading, line_id, suggested = turn.reading, str(draft.picking), draft.suggested
    if (skus := _named(turn, draft, line_id, turn.verbatim, is_an_answer=True)) is not None:
        return {line_id: skus}
    place = 0 if reading.answer == "yes" and len(suggested) == 1 else reading.goods.place
    return {line_id: [suggested[place]]} if place is not None and -len(suggested) <= place < len(suggested) else {}


def _beside_a_summary(turn: Turn, draft: Draft) -> dict[str, list[str]]:
    """There, "the L" may be another line of the order, and "2" a count."""
    reading, goods, order = turn.reading, turn.reading.goods, turn.order(str(draft.order_id))
    is_about_the_items = goods.kept or goods.adds or goods.named - draft.quantities.keys()
    if is_about_the_items or not draft.picking or draft.errand not in ("refund", "replacement", "store_credit"):
        return {}
    is_short = reading.length <= _WORDS_IN_AN_ANSWER and not (reading.reason or goods.only or goods.count)
    lines = [line for line in order.lines if line.id in (goods.named or draft.quantities)]
    found = {}
    for line in lines:
        skus = _named(turn, draft, line.id, turn.verbatim, is_an_answer=is_short)
        # Whoever is asking for money and names their own size, or some colour, is only describing what they have.
        is_a_choice = skus != [line.sku] if skus else len(lines) == 1 and reading.wish == "replacement"
        if skus is not None and (is_a_choice or (draft.errand == "replacement" and len(lines) == 1)):
            found[line.id] = skus
    return found


def _named(turn: Turn, draft: Draft, line_id: str, text: str, *, is_an_answer: bool) -> list[str] | None:
    order = turn.order(str(draft.order_id))
    line = order.line(line_id)
    own = products.by_sku(turn.tx, line.sku) if line and line.sku else None
    if not (line and own):
        return None
    family = exchanging.choices_for(turn.tx, order, line, 0)
    found = turn.variants_in(text, own, family, is_an_answer=is_an_answer)
    return None if found is None else [str(each.sku) for each in found]


def name_another_variant(turn: Turn, draft: Draft, answer: str | None = None) -> bool:
    """As "can't get them over my hips, 31 please" does, of a product that the order has in no such size."""
    order = turn.order(str(draft.order_id))
    said = [answer] if answer else draft.words[:1]
    bought, ids = (
        {line.sku for line in order.lines},
        draft.quantities or [line.id for line in order.lines[:MAX_CHOICES]],
    )
    named = (_named(turn, draft, i, words, is_an_answer=True) for i in ids for words in said)
    return any(skus and bought.isdisjoint(skus) for skus in named)


def _from_their_words(prospect: Prospect, draft: Draft, line: Line) -> list[str] | None:
    """As `Draft.wanted` has it."""
    turn, is_alone = prospect.turn, len(prospect.lines) == 1
    for words in reversed(draft.words):
        named = _named(turn, draft, line.id, words, is_an_answer=False)
        # "I'm a medium, but reviews said size down" points both ways.
        if named and set(named).isdisjoint(_named(turn, draft, line.id, words, is_an_answer=True) or named):
            return []
        if named or (named == [] and is_alone):
            return named or None
    own = products.by_sku(turn.tx, str(line.sku))
    return [str(own.sku)] if own and prospect.request.reason in FAULTS and not prospect.case_id else []


def chosen(prospect: Prospect, draft: Draft) -> dict[str, str] | Reply | None:
    """A SKU for each line, or the question that is still open. None if there is nothing to choose from."""
    kept = {i: str(new.sku) for i, new in prospect.request.wanted.items() if i not in prospect.request.sold_out}
    skus: dict[str, str] = {}
    for line in prospect.lines:
        if line.id not in draft.wanted:
            draft.wanted[line.id] = _from_their_words(prospect, draft, line)
        wanted, in_stock = draft.wanted[line.id], prospect.in_stock(line, kept | skus)
        draft.picking = line.id
        meant = [each for each in in_stock if each.sku in (wanted or ())]
        if meant and len(wanted or ()) == 1:
            skus[line.id] = str(meant[0].sku)
        elif offered := meant or prospect.worth_offering(line, in_stock):
            return _ask(prospect, draft, line, offered[:MAX_CHOICES], "" if meant else _why_not(prospect.turn, wanted))
        else:
            return None
    return skus


def _why_not(turn: Turn, wanted: list[str] | None) -> str:
    if wanted is None:
        return turn.voice.say("variant_unknown")
    gone = [each.title for sku in wanted[:MAX_CHOICES] if (each := products.by_sku(turn.tx, sku))]
    return turn.voice.say("variant_sold_out", titles=turn.voice.say("and").join(gone)) if gone else ""


def _ask(prospect: Prospect, draft: Draft, line: Line, offered: list[Product], why: str) -> Reply:
    turn, voice = prospect.turn, prospect.turn.voice
    if why:
        draft.wanted[line.id] = []
    draft.suggested = [str(each.sku) for each in offered]
    labels = {_label(prospect, line, each): each for each in offered}
    buttons = {label: f"variant:{each.sku}" for label, each in labels.items()}
    buttons |= turn.buttons("credit_instead" if prospect.request.gift else "money_instead")
    for_all = voice.say("variant_for_all", count=count) if (count := prospect.units[line.id]) > 1 else ""
    text = voice.join([why, voice.say("ask_variant", title=line.title), for_all])
    return turn.ask(draft, "variant", text, buttons, {label: each.image_url for label, each in labels.items()})


def _label(prospect: Prospect, line: Line, new: Product) -> str:
    """With what it costs this customer, after their discount and with their tax."""
    voice, quote, title = prospect.turn.voice, prospect.for_one(line, new, granted=True), new.variant or new.title
    more = quote.exchange.value_minor - quote.items[0].value_minor - quote.bonus_minor if quote.exchange else 0
    key = "variant_dearer" if more > 0 else "variant_cheaper" if more else "variant_even"
    return voice.say(key, title=title, amount=voice.money(abs(more), quote.currency))
