"""Whatever is typed into the policy's form, the policy then says that and all else as before, or nothing is saved."""

from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from bot.errors import UserError
from bot.web.admin.policy_form import Form
from tests.bot.web.admin.test_policy_form import BY_HAND, edit, read, starter
from tests.support.properties import examples, odd_text

POLICIES = [BY_HAND, *map(starter, ("us", "eu", "uk", "cn"))]
NUMBERS = ("days", "faulty_days", "transit_days", "fee", "bonus", "label_fee")
_TICK, _STAGES = st.sampled_from(["", "on"]), ["approval", "first_scan", "delivery", "inspection"]
_WORDS = st.lists(odd_text.map("a{}z".format) | odd_text, max_size=2).map(", ".join)
TYPED = dict.fromkeys(
    NUMBERS, st.integers(0, 120).map(str) | st.sampled_from(["", "7,5", "7.50", "010"]) | odd_text
) | {
    **dict.fromkeys(("shipping", "photo", "faulty_shipping", "law.eu", "law.cn"), _TICK),
    **dict.fromkeys(("tags", "categories", "instructions."), _WORDS),
    "start": st.sampled_from(["purchase", "shipment", "delivery"]),
    "comes_back": st.sampled_from(["yes", "no"]),
    "postage": st.sampled_from(["free", "none", "fee"]),
    "exchange": st.sampled_from(["no", *_STAGES]),
    "pay_on": st.sampled_from(_STAGES),
}
one_field = st.sampled_from(sorted(TYPED)).flatmap(lambda name: st.tuples(st.just(name), TYPED[name].map(str.strip)))


def meaning(name, typed):
    if name in NUMBERS:
        return Decimal(typed.replace(",", ".").removesuffix("%") or 0)
    # No reader can see these, and the policy's takes them for what they look like.
    seen = " ".join(typed.translate(dict.fromkeys(map(ord, "\0\u200b\ufeff“”"))).split())
    return [word for word in map(str.strip, seen.split(",")) if word]


@examples(20)
@given(st.sampled_from(POLICIES), st.lists(one_field, min_size=1, max_size=3).map(dict))
def test_the_form_shows_what_was_typed_and_no_other_rule_changes(text, typed):
    before = Form(read(text))
    try:
        after = Form(read(edit(text, **typed)[0]))
    except UserError as refusal:
        assert str(refusal)
        return
    meant, shown = {name: typed.get(name, was) for name, was in before.fields.items()}, after.fields
    if meant["postage"] != "fee":
        meant["label_fee"] = ""
    assert {name: meaning(name, shown.get(name, "")) for name in meant} == {
        name: meaning(name, value) for name, value in meant.items()
    }
    assert after.other_rules == before.other_rules
