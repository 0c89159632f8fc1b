"""What the desk should make of each act on one order, in plain Python that imports nothing of the product.

Money is in cents. Cases are known by their place in `Model.cases`. Each act is the method of `Acts` with its name,
and takes the API's fields. It raises `Refused` wherever it has got to, so try it on a copy.
"""

from collections import Counter
from dataclasses import dataclass, field, replace

ROLES = {"ann": "agent", "bob": "agent", "meg": "manager", "max": "manager"}
AGENT_LIMIT, TWO_PERSON_LIMIT = 120_00, 220_00
BONUS_PERCENT = 10
PRICE_STEPS = {"even": 0, "cheaper": -5_00, "dearer": 5_00}
GOODS = ("replacement", "exchange", "repair")
UNDECIDED = ("needs_policy", "needs_review", "needs_customer")
OPEN = (*UNDECIDED, "needs_return", "paying", "needs_payment")
WITH_STAFF_OR_CUSTOMER = (*UNDECIDED, "needs_return", "needs_payment")
ANY_REVISION = ("take", "unassign", "assign", "note", "tracking", "correct_payment")


class Refused(Exception):
    """Nothing changes."""


class Overtaken(Exception):
    """The act is refused, and the case has a new proposal."""


def need(condition):
    if not condition:
        raise Refused


def cents(text):
    return int(text.replace(".", ""))


def units_in(items):
    return Counter({item["line_id"]: item["quantity"] for item in items})


def is_enough(names, total):
    has_a_manager = any(ROLES[name] == "manager" for name in names)
    return (total <= AGENT_LIMIT or has_a_manager) and (total <= TWO_PERSON_LIMIT or len(set(names)) > 1)


def shared(amount, weights):
    """In proportion. The odd cents go to the largest remainders, and to the earlier of two."""
    whole = sum(weights.values()) or 1
    parts = {name: amount * weight // whole for name, weight in weights.items()}
    for name in sorted(weights, key=lambda name: -(amount * weights[name] % whole))[: amount - sum(parts.values())]:
        parts[name] += 1
    return parts


@dataclass(frozen=True)
class Terms:
    refundable: bool = True
    comes_back: bool = False
    pays_first: bool = False
    ships_first: bool = False


RULES = {
    "keep": Terms(),
    "final": Terms(refundable=False),
    "return": Terms(comes_back=True),
    "pays-first": Terms(comes_back=True, pays_first=True),
    "ships-first": Terms(comes_back=True, ships_first=True),
    "both-first": Terms(comes_back=True, pays_first=True, ships_first=True),
}


@dataclass(frozen=True)
class Proposal:
    units: Counter = field(default_factory=Counter)
    shares: dict = field(default_factory=dict)
    """By the payment's method, or "credit" or "bonus"."""
    terms: Terms = Terms()
    goods_value: int = 0
    customer_owes: int = 0

    @property
    def amount(self):
        return sum(self.shares.values())


@dataclass(eq=False)
class Sending:
    """A share of the money, or the new goods of an exchange."""

    to: str
    amount: int = 0
    state: str = "reserved"
    """Or unknown, succeeded or failed."""
    by_hand: bool = False
    with_staff: bool = False
    arrived: bool = False
    """The other side has made it, whatever it answered."""
    was_refused: bool = False
    parked: bool = False
    """The desk has stopped trying."""

    @property
    def may_have_gone(self):
        return self.state in ("unknown", "succeeded")


@dataclass
class Offer:
    how: str
    by: str
    value: int
    keep: bool = False
    proposal: Proposal | None = None


@dataclass(eq=False)
class Case:
    units: Counter
    remedy: str
    wish: str | None
    goodwill: int
    terms: Terms | None
    status: str = "needs_review"
    assignee: str | None = None
    staff_amount: int | None = None
    waived: bool = False
    proposal: Proposal = Proposal()
    approvers: list = field(default_factory=list)
    agreed: list = field(default_factory=list)
    """Who has given the first of two words for which goods."""
    waits_for: str | None = None
    """While the customer has the turn: an answer, an offer's answer or a choice."""
    offer: Offer | None = None
    accepted: Offer | None = None
    promised: str | None = None
    """Goods that the customer expects in place of money."""
    settled_as: str | None = None
    is_reopened: bool = False

    held_units: Counter = field(default_factory=Counter)
    held_for_goods: int = 0
    held_bonus: int = 0
    approved_total: int = 0
    may_lapse: bool = False
    payouts: list = field(default_factory=list)
    exchange: Sending | None = None
    claimed_by: str | None = None
    was_claimed: bool = False
    difference_paid: int = 0
    difference_waived: int = 0

    asked_back: Proposal | None = None
    amount_is_approved: bool = False
    is_awaited: bool = False
    has_parcels: bool = False
    back: Counter = field(default_factory=Counter)
    all_back: bool = False
    label: str | None = None
    alarm: bool = False
    alarms_raised: set = field(default_factory=set)

    @property
    def sendings(self):
        return [*filter(None, [self.exchange]), *self.payouts]

    @property
    def is_unpaid(self):
        return not any(each.may_have_gone for each in self.sendings)

    @property
    def owed(self):
        return max(0, self.proposal.customer_owes - self.difference_paid - self.difference_waived)

    @property
    def goods_are_due(self):
        return not self.is_awaited or self.proposal.terms.ships_first

    @property
    def money_is_due(self):
        """It follows the new goods, so that the customer can choose again if they run out."""
        follows = self.exchange is None or self.exchange.state == "succeeded"
        return follows and (not self.is_awaited or self.proposal.terms.pays_first)

    @property
    def stuck_exchange(self):
        return self.exchange if self.exchange and self.exchange.with_staff else None

    @property
    def stuck_payouts(self):
        return [payout for payout in self.payouts if payout.with_staff]

    def raise_alarm(self, about):
        self.alarm |= about not in self.alarms_raised
        self.alarms_raised.add(about)

    def release(self):
        self.held_units, self.held_for_goods, self.held_bonus = Counter(), 0, 0
        self.payouts, self.exchange, self.claimed_by, self.is_awaited, self.may_lapse = [], None, None, False, False

    def wait_for(self, what):
        self.status, self.waits_for, self.offer = "needs_customer", what, None

    def close(self, status):
        self.status, self.waits_for, self.offer, self.claimed_by = status, None, None, None
        has_goods = self.exchange or self.settled_as in GOODS
        if (spare := self.difference_paid - (self.proposal.customer_owes if has_goods else 0)) > 0:
            self.raise_alarm(("overpaid", spare))

    def reflect(self):
        """The status of a case whose approval stands."""
        if self.exchange and self.exchange.state != "succeeded":
            left, is_due = [self.exchange], self.goods_are_due
        else:
            left, is_due = [payout for payout in self.payouts if payout.state != "succeeded"], self.money_is_due
        if not left:
            self.close("resolved" if self.exchange else "refunded")
            return
        for each in left if is_due else ():
            each.with_staff |= each.by_hand or (each is self.exchange and self.owed > 0)
        status = "needs_payment" if any(each.with_staff for each in left) else "paying" if is_due else "needs_return"
        if status != self.status:
            self.status, self.claimed_by = status, None


@dataclass
class Model:
    prices: dict
    bought: Counter
    paid: dict
    """By method."""
    terms: Terms | None
    """None where no rule covers the order."""
    cases: list = field(default_factory=list)
    bank: str = "pays"
    warehouse: str = "pays"
    waits: int = 0
    at_the_bank: Counter = field(default_factory=Counter)
    """How many there are of each method and amount."""
    at_the_warehouse: Counter = field(default_factory=Counter)

    # What is left

    def value_of(self, units):
        return sum(self.prices[line] * count for line, count in units.items())

    def worth_of(self, case):
        return self.value_of(case.units) or case.goodwill

    @property
    def units_left(self):
        return self.bought - sum((case.held_units for case in self.cases), Counter())

    def units_free(self, but=None):
        asked = [case.units for case in self.cases if case.status in UNDECIDED and case is not but]
        return self.units_left - sum(asked, Counter())

    @property
    def left_by_method(self):
        payouts = [payout for case in self.cases for payout in case.payouts]
        return {way: paid - sum(p.amount for p in payouts if p.to == way) for way, paid in self.paid.items()}

    @property
    def money_left(self):
        spoken_for = sum(payout.amount for case in self.cases for payout in case.payouts if payout.to != "bonus")
        return sum(self.paid.values()) - spoken_for

    def money_for(self, case):
        """What has paid for new goods can't go back for other units."""
        if case.remedy == "exchange" or case.goodwill:
            return self.money_left
        return max(0, self.money_left - sum(each.held_for_goods for each in self.cases))

    def given(self, case, more=0, *, instead=False):
        """All that the order gives back, which is what the limits count."""
        total = more
        for each in (each for each in self.cases if not (instead and each is case)):
            total += each.held_bonus + sum(payout.amount for payout in each.payouts if payout.to != "bonus")
            offered = [offer.how for offer in (each.offer, each.accepted) if offer and each.status in UNDECIDED]
            if each.exchange:
                total += each.proposal.goods_value
            elif each is not case and {each.settled_as, *offered} & set(GOODS):
                total += max(0, self.worth_of(each) - sum(payout.amount for payout in each.payouts))
        return total

    # Proposals

    def quote(self, case):
        terms, room, value = case.terms, self.money_for(case), self.value_of(case.units)
        if not room or (not terms.refundable and case.units and case.staff_amount is None):
            return Proposal()
        if case.waived or case.all_back or not case.units or not terms.comes_back:
            terms = Terms()
        if case.remedy == "exchange":
            more = PRICE_STEPS[case.wish] * case.units.total()
            shares = self._to_the_payments(min(room, max(0, -more)))
            return Proposal(case.units, shares, terms, value + more, max(0, more))
        terms = replace(terms, ships_first=False)
        amount = min(room, case.staff_amount or value + case.goodwill)
        if case.remedy == "refund":
            return Proposal(case.units, self._to_the_payments(amount), terms)
        # A gift card's share earns nothing, or credit could be grown by ordering.
        bonus = sum(self.prices[line] * count * BONUS_PERCENT // 100 for line, count in case.units.items())
        bonus = bonus * amount // value * (sum(self.paid.values()) - self.paid.get("gift_card", 0))
        bonus = 0 if case.staff_amount else bonus // sum(self.paid.values())
        return Proposal(case.units, {"credit": amount} | ({"bonus": bonus} if bonus else {}), terms)

    def _to_the_payments(self, amount):
        return {way: part for way, part in shared(amount, self.left_by_method).items() if part}

    def review(self, case, proposal=None):
        case.waits_for, case.offer = None, None
        if case.terms is None:
            case.status = "needs_policy"
            return
        case.status, case.proposal = "needs_review", proposal or self.quote(case)
        case.approvers, case.agreed, case.difference_waived = [], [], 0

    def back_to_review(self, case):
        case.release()
        self.review(case)

    def open(self, items=None, remedy="refund", adjustment=None, **_):
        goodwill = cents(adjustment["amount"]) if adjustment else 0
        units = units_in(items) if items else Counter() if goodwill else self.units_free()
        need((units or goodwill) and units <= self.units_free() and goodwill <= self.money_left)
        wish = items[0]["exchange_sku"].partition("-")[2] if remedy == "exchange" else None
        self.cases.append(case := Case(units, remedy, wish, goodwill, Terms() if goodwill else self.terms))
        self.review(case)

    # The bank and the warehouse

    def send_what_is_new(self, case):
        """Each gets one try as it falls due. The next is a while later."""
        for each in case.sendings:
            if each.state == "reserved" and not each.with_staff and self.bank != "is down":
                self.try_to_send(case, each)

    def wait(self):
        """For long enough that the desk has either finished or given up."""
        self.waits += 1
        for case in self.cases:
            for _ in range(4):
                for each in case.sendings:
                    self.try_to_send(case, each)
            for each in case.sendings:
                if self._is_under_way(case, each):
                    each.with_staff, each.parked = True, each.parked or each is case.exchange
                    case.reflect()

    def _is_under_way(self, case, each):
        is_due = case.goods_are_due and not case.owed if each is case.exchange else case.money_is_due
        is_open = each.state in ("reserved", "unknown") and not each.by_hand
        return each in case.sendings and case.status in ("paying", "needs_payment") and is_open and is_due

    def try_to_send(self, case, each):
        is_goods = each is case.exchange
        mood = self.warehouse if is_goods else self.bank
        # New goods also need the bank's list, since their units may have been refunded there.
        if not self._is_under_way(case, each) or (self.bank == "is down" and not (is_goods and each.arrived)):
            return
        if each.arrived:
            # Whoever holds the claim must be stopped from doing it again.
            case.alarm |= bool(case.claimed_by and each.with_staff)
            each.state, each.with_staff = "succeeded", False
        elif each.was_refused:
            each.state, each.with_staff = "failed", True
        elif each.parked or (each.with_staff and case.was_claimed):
            return
        elif case.may_lapse and each.state == "reserved":
            if case.is_unpaid and not case.claimed_by:
                self.back_to_review(case)
                return
            each.with_staff = each.parked = True
        elif mood == "has run out":
            case.release()
            case.wait_for("choice")
            return
        else:
            self._call(case, each, mood)
        case.reflect()

    def _call(self, case, each, mood):
        if mood == "refuses" and each.state == "reserved":
            each.state, each.with_staff = "failed", True
        elif mood == "refuses":
            # It may be refusing because the first call went through.
            each.was_refused = True
        elif mood == "pays":
            each.state, each.with_staff = "succeeded", False
        else:
            each.state, each.with_staff = "unknown", each.with_staff and each.state == "unknown"
        each.arrived = mood in ("pays", "loses the reply")
        if each.arrived and each is case.exchange:
            self.at_the_warehouse.update({f"{line}-{case.wish}": count for line, count in case.units.items()})
        elif each.arrived:
            self.at_the_bank[each.to, each.amount] += 1


@dataclass
class Acts:
    model: Model
    case: Case
    me: str

    def _in(self, *statuses):
        need(self.case.status in statuses)

    def _within_my_limit(self, more=0):
        need(ROLES[self.me] == "manager" or self.model.given(self.case, more) <= AGENT_LIMIT)

    def _nothing_has_gone(self):
        need(self.case.claimed_by in (None, self.me) and self.case.is_unpaid)

    def _is_the_last_word(self, earlier, total):
        """Otherwise it is the first of two."""
        is_final = is_enough([*earlier, self.me], total)
        need(is_final or (not earlier and total > TWO_PERSON_LIMIT))
        return is_final

    def _may_settle(self, sendings):
        """What may have gone already takes a manager."""
        need(sendings and (ROLES[self.me] == "manager" or all(each.state != "unknown" for each in sendings)))

    def _go_on(self):
        self.case.reflect()
        self.model.send_what_is_new(self.case)

    def _note_what_is_back(self):
        case = self.case
        case.all_back = bool(case.back) and (case.units <= case.back or not case.terms.comes_back)

    # Shaping a proposal

    def set_policy(self, rule_id):
        self._in("needs_policy", "needs_review")
        need(self.model.terms is None and not self.case.goodwill)
        self.case.terms = RULES[rule_id]
        self._note_what_is_back()
        self.model.review(self.case)

    def edit(self, items=None, amount=None, keep_items=None):
        model, case = self.model, self.case
        need(case.status == "needs_review" or (case.status == "needs_policy" and case.agreed))
        amount = amount and cents(amount)
        need(amount is None or (case.remedy != "exchange" and 0 < amount <= model.money_for(case)))
        units = units_in(items) if items else case.units
        need(units <= model.units_free(but=case))
        # Keeping the goods was granted for that amount and those items.
        still_waived = case.waived and amount == case.staff_amount and units <= case.units
        case.waived = still_waived if keep_items is None else keep_items
        case.units, case.staff_amount, case.amount_is_approved = units, amount, False
        self._note_what_is_back()
        model.review(case)

    def feedback(self, text):
        self._in("needs_review")
        self.model.review(self.case, self.case.proposal)

    def ask(self, text):
        self._in("needs_review")
        self.case.wait_for("answer")

    def answer(self, text):
        """Words in reply to an offer end it too."""
        need(self.case.waits_for in ("answer", "offer"))
        self.model.review(self.case)

    def withdraw_question(self):
        need(self.case.waits_for == "answer")
        self.model.review(self.case)

    # Offers

    def offer(self, how, amount=None, keep_items=False):
        model, case = self.model, self.case
        need(case.status == "needs_review" or case.offer)
        made = Offer(how, self.me, cents(amount) if amount else model.worth_of(case), keep_items)
        self._within_my_limit(made.value)
        if how == "refund":
            need(0 < made.value <= model.money_for(case))
            made.proposal = model.quote(replace(case, remedy="refund", staff_amount=made.value, waived=keep_items))
        case.wait_for("offer")
        case.offer = made

    def accept_offer(self):
        model, case, offer = self.model, self.case, self.case.offer
        need(offer)
        case.accepted, case.promised = offer, offer.how if offer.how in GOODS else None
        case.amount_is_approved = False
        if offer.how == "refund":
            case.remedy, case.staff_amount, case.waived = "refund", offer.value, offer.keep
        model.review(case)
        is_as_offered = case.proposal == offer.proposal and case.proposal.amount and not case.alarm
        if is_as_offered and is_enough([offer.by], model.given(case, case.proposal.amount)):
            Acts(model, case, offer.by).approve()

    def decline_offer(self):
        self.withdraw_offer()

    def withdraw_offer(self):
        need(self.case.offer)
        self.model.review(self.case)

    def refund_instead(self):
        case = self.case
        need(case.status == "needs_review" and (case.promised or case.remedy != "refund"))
        case.remedy, case.promised, case.accepted = "refund", None, None
        self.model.review(case)

    # Deciding

    def approve(self):
        model, case, proposal = self.model, self.case, self.case.proposal
        need(case.status == "needs_review")
        if model.quote(case) != proposal:
            model.review(case)
            raise Overtaken
        need(not case.promised and (proposal.amount or proposal.goods_value))
        total = model.given(case, proposal.amount + proposal.goods_value)
        is_final = self._is_the_last_word(case.approvers, total)
        case.approvers.append(self.me)
        if not is_final:
            return
        case.approved_total, case.amount_is_approved = total, True
        case.held_units, case.held_bonus = case.units, proposal.shares.get("bonus", 0)
        case.held_for_goods = min(proposal.goods_value, model.value_of(case.units))
        case.payouts = [Sending(to, amount, by_hand=to == "gift_card") for to, amount in proposal.shares.items()]
        case.exchange = Sending("warehouse") if proposal.goods_value else None
        if proposal.terms.comes_back:
            case.asked_back, case.is_awaited = proposal, bool(case.units - case.back)
        if case.is_awaited:
            case.label = case.label or "fresh"
        self._go_on()

    def withdraw_approval(self):
        case = self.case
        self._in("needs_review", "needs_return", "needs_payment")
        need(case.status != "needs_review" or case.approvers or case.agreed)
        self._nothing_has_gone()
        self.model.back_to_review(case)

    def reject(self):
        self._in(*WITH_STAFF_OR_CUSTOMER)
        self._nothing_has_gone()
        self.case.release()
        self.case.alarm = False
        self.case.close("rejected")

    def withdraw(self):
        self._in(*WITH_STAFF_OR_CUSTOMER)
        need(self.case.is_unpaid and not self.case.claimed_by)
        self.case.release()
        self.case.close("withdrawn")

    def resolve(self, how=None):
        model, case = self.model, self.case
        self._in(*WITH_STAFF_OR_CUSTOMER)
        need(case.claimed_by in (None, self.me) and all(each.state != "unknown" for each in case.sendings))
        if case.stuck_exchange and how in (None, "exchange", "replacement"):
            self.mark_sent()
            return
        need(how := how or case.promised)
        if how in GOODS:
            value, offer = model.worth_of(case), case.accepted
            earlier = [name for name, what in case.agreed if what == how]
            earlier += [offer.by] if offer and offer.how == how and offer.value >= value else []
            if not self._is_the_last_word(earlier, model.given(case, value, instead=True)):
                case.agreed.append((self.me, how))
                return
        if case.is_unpaid:
            case.release()
            # A paid order is cancelled by refunding it.
            need(how != "cancelled" or not model.money_for(replace(case, remedy="refund")))
            case.held_units, case.held_for_goods = case.units, model.value_of(case.units) * (how in GOODS)
        case.payouts = [payout for payout in case.payouts if payout.state == "succeeded"]
        case.settled_as, case.is_awaited = how, False
        case.close("resolved")

    def reopen(self):
        model, old = self.model, self.case
        self._in("rejected", "withdrawn", "resolved")
        need(not old.is_reopened and old.is_unpaid and old.settled_as != "cancelled")
        old.release()
        old.is_reopened = True
        need(old.units <= model.units_free() and old.goodwill <= model.money_left)
        new = Case(old.units, old.remedy, old.wish, old.goodwill, old.terms, assignee=self.me)
        for name in ("accepted", "promised", "asked_back", "has_parcels", "back", "all_back"):
            setattr(new, name, getattr(old, name))
        if old.settled_as in GOODS:
            new.accepted, new.promised = None, old.settled_as
        model.cases.append(new)
        model.review(new)

    # Goods that come back

    def return_received(self, items=None, condition="as_expected", corrects=False):
        case, asked = self.case, self.case.asked_back
        in_review = case.status == "needs_review" or case.waits_for in ("answer", "choice")
        need(case.is_awaited or (in_review and asked))
        before = Counter() if corrects else case.back
        expected = asked.units - before
        named = expected if items is None else units_in(items)
        need(expected and named <= asked.units)
        came = named & expected
        faults = ("short" * (came != expected), "worse" * (condition == "worse")) if came else ("empty",)
        case.back, case.has_parcels, case.label = before + came, True, case.label and "used"
        if in_review or (any(faults) and case.status in OPEN and case.is_unpaid and not case.claimed_by):
            self._review_what_came(came, corrects, in_review)
            return
        case.all_back |= came == expected
        if any(faults):
            case.raise_alarm((faults, self.model.waits))
        if came == expected and (case.status != "needs_return" or not any(faults)):
            self._stop_waiting()

    def _review_what_came(self, came, corrects, in_review):
        """The case is then for what has come back, and an approved amount shrinks with it."""
        model, case, asked = self.model, self.case, self.case.asked_back
        case.release()
        units = dict(case.units)
        if came:
            least = case.units if in_review and not corrects else Counter()
            units |= {line: max(least[line], case.back[line]) for line in asked.units}
        elif corrects:
            units |= asked.units & (model.units_free(but=case))
        case.units = +Counter(units)
        need(case.units <= model.units_free(but=case))
        if case.staff_amount and case.amount_is_approved:
            part = model.value_of({line: case.units[line] for line in asked.units})
            case.staff_amount = asked.amount * part // model.value_of(asked.units)
        self._note_what_is_back()
        if case.waits_for != "choice":
            model.review(case)

    def _stop_waiting(self):
        waited, self.case.is_awaited = self.case.status == "needs_return", False
        if waited:
            self._go_on()

    def waive_return(self):
        model, case = self.model, self.case
        need(case.is_awaited)
        self._within_my_limit()
        case.waived = True
        if case.status == "needs_return" and case.is_unpaid and not is_enough([self.me], model.given(case)):
            model.back_to_review(case)
            return
        # Paying with no return is more than two people agreed to.
        case.may_lapse = not is_enough([self.me], case.approved_total)
        self._stop_waiting()

    def new_label(self):
        need(self.case.is_awaited and self.case.label == "used")
        self.case.label = "fresh"

    def tracking(self, number):
        need(self.case.is_awaited)

    # Exchanges

    def sold_out(self):
        case = self.case
        self._in("needs_review", "needs_return", "needs_payment")
        need(case.proposal.goods_value)
        self._nothing_has_gone()
        case.release()
        case.wait_for("choice")

    def choose(self, remedy, items=()):
        case = self.case
        need(case.waits_for == "choice")
        case.remedy, case.wish = remedy, items[0]["exchange_sku"].partition("-")[2] if items else None
        self.model.review(case)

    def settle_difference(self, reference=None, waived=False):
        case = self.case
        self._in("needs_return", "needs_payment")
        need(case.owed)
        if waived:
            self._within_my_limit(case.owed)
            case.difference_waived += case.owed
        else:
            case.difference_paid += case.owed
        case.exchange.with_staff = False
        self._go_on()

    def mark_sent(self):
        case = self.case
        need(case.stuck_exchange and case.claimed_by == self.me and not case.owed)
        self._may_settle([case.exchange])
        case.exchange, case.claimed_by = Sending("warehouse", state="succeeded", by_hand=True), None
        self._go_on()

    def retry_exchange(self):
        case = self.case
        need(case.stuck_exchange and not case.claimed_by and not case.owed)
        if case.exchange.state == "failed":
            case.exchange = Sending("warehouse")
        case.exchange.with_staff = case.exchange.parked = False
        case.reflect()
        for each in case.sendings:
            self.model.try_to_send(case, each)

    # Paying by hand

    def claim(self):
        case = self.case
        need(case.status == "needs_payment" and not case.claimed_by and not (case.stuck_exchange and case.owed))
        self._may_settle([case.exchange] if case.stuck_exchange else case.stuck_payouts)
        if case.may_lapse and case.is_unpaid:
            self.model.back_to_review(case)
            raise Overtaken
        case.claimed_by, case.was_claimed = self.me, True

    def release(self):
        holder = self.case.claimed_by
        need(holder and (holder == self.me or ROLES[self.me] == "manager"))
        self.case.claimed_by = None

    def mark_paid(self, reference, payout_id=None, amount=None, together=False):
        case = self.case
        need(case.claimed_by == self.me)
        chosen = [payout for n, payout in enumerate(case.payouts) if payout.with_staff and payout_id in (None, n)]
        need(len(chosen) == 1 or together)
        self._may_settle(chosen)
        for payout in chosen:
            paid = cents(amount) if amount else payout.amount
            need(0 < paid <= payout.amount)
            case.payouts.remove(payout)
            case.payouts.append(Sending(payout.to, paid, "succeeded", by_hand=True))
            case.payouts += [Sending(payout.to, rest, by_hand=True)] if (rest := payout.amount - paid) else []
        case.reflect()

    def correct_payment(self, reference, payout_id=None):
        self._in("paying", "needs_payment", "refunded", "resolved")
        by_hand = [n for n, payout in enumerate(self.case.payouts) if payout.by_hand and payout.state == "succeeded"]
        need(payout_id in by_hand or (payout_id is None and len(by_hand) == 1))

    def look_again(self):
        case = self.case
        chosen = [payout for payout in case.stuck_payouts if not payout.by_hand and payout.state != "failed"]
        need(case.status == "needs_payment" and chosen and not case.claimed_by)
        for payout in chosen:
            payout.with_staff = payout.parked = False
        case.reflect()
        for payout in chosen:
            self.model.try_to_send(case, payout)

    def retry_payout(self):
        case = self.case
        failed = [payout for payout in case.payouts if payout.state == "failed"]
        need(case.status == "needs_payment" and failed and not case.claimed_by)
        self._within_my_limit()
        case.payouts = [Sending(p.to, p.amount) if p in failed else p for p in case.payouts]
        self._go_on()

    # Handling

    def assign(self, to):
        case = self.case
        need((case.status in OPEN or case.alarm) and to in (*ROLES, None))
        need(case.assignee in (None, self.me) or ROLES[self.me] == "manager")
        case.assignee = to

    def take(self):
        self.assign(self.me)

    def unassign(self):
        self.assign(None)

    def note(self):
        """Any case takes one."""

    def acknowledge(self):
        need(self.case.alarm)
        self.case.alarm = False


ACTIONS = tuple(name for name in vars(Acts) if not name.startswith("_"))
