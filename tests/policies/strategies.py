"""Any order, any terms, and any part of what is left."""

from hypothesis import strategies as st

from policies.balance import what_was_paid
from policies.money import to_text
from tests.support.shop import line, order, units

SEED = 20260310
REASONS = st.sampled_from(["changed_mind", "damaged", "not_received"])
FEES = [
    "none",
    "{percent: 33.33}",
    "{percent: 100}",
    "{flat: {USD: 4.99, JPY: 499, KWD: 0.499}, per: return}",
    "{percent: 15, minimum: {USD: 5, JPY: 500, KWD: 5}}",
]


@st.composite
def orders(draw):
    currency = draw(st.sampled_from(["USD", "JPY", "KWD"]))

    def amount(most):
        return to_text(draw(st.integers(0, most)), currency)

    lines, value = [], 0
    for _ in range(draw(st.integers(1, 3))):
        # The large price is beyond what a float can hold exactly once it is multiplied.
        price, quantity = draw(st.integers(1, 5_000) | st.just(99_999_999_997)), draw(st.integers(1, 3))
        value += price * quantity // 2
        amounts = {"discount": amount(price // 2), "tax": amount(300), "tags": draw(st.sampled_from([[], ["x"]]))}
        lines.append(line("Thing", to_text(price, currency), quantity, **amounts))
    fields = {"discount": amount(value // 2), "tax": amount(500), "shipping": amount(900), "currency": currency}
    fields |= {"tax_included": draw(st.booleans()), "country": draw(st.sampled_from(["US", "DE", "GB", "CN"]))}
    total = paid_minor(order(*lines, **fields))
    gift = draw(st.integers(0, total))
    payments = [{"method": m, "amount": to_text(n, currency)} for m, n in (("card", total - gift), ("gift_card", gift))]
    return order(*lines, **fields, payments=payments)


@st.composite
def rules(draw):
    def terms():
        credit, shipping = draw(st.booleans()), draw(st.booleans())
        return f"fee: {draw(st.sampled_from(FEES))}, store_credit: {credit}, refund_shipping: {shipping}"

    return [f"window: {{days: {draw(st.sampled_from([2, 30, 30]))}}}, {terms()}", f"when: {{tag: x}}, {terms()}"]


def paid_minor(bought):
    return sum(bought.minor(payment.amount) for payment in what_was_paid(bought).payments)


def some_of(left, data):
    chosen = data.draw(st.lists(st.sampled_from(left), min_size=1, unique_by=lambda item: item.line_id))
    return [units(data.draw(st.integers(1, item.quantity)), item.line_id)[0] for item in chosen]
