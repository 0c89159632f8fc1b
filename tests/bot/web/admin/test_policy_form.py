from decimal import Decimal
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import UserError
from bot.web.admin.policy_form import Form, cautions, edited, outdated_texts, with_keys
from policies.reader import read_policy
from policies.rules import FAULTS
from tests.policies.quoting import quote_for
from tests.support.properties import examples, odd_text
from tests.support.shop import line, order

BY_HAND = """\
# Agreed with the lawyer.
name: Kim's
currency: EUR
rules:
  - id: standard
    text:
      en: 30 days, no questions.
      de: 30 Tage.
      it: 30 giorni.  # From Gio.
    window:
      days: 30  # As on the site.
    decide: staff
  # Only the old stock.
  - id: old-stock
    text: {en: Of your 30 days it costs 4.90., de: Es kostet etwas.}
    when: {sku: [0012, 1e3], region: [NO], purchased: {from: 10-31, to: 12-31}}
    fee: {flat: 4.90}
"""
EVERY_TERM = {
    "days": "45",
    "start": "purchase",
    "postage": "fee",
    "label_fee": "4,90",
    "fee": "7.5%",
    "shipping": "on",
    "exchange": "no",
    "bonus": "10",
    "pay_on": "first_scan",
    "faulty_days": "90",
    "photo": "on",
    "tags": "null, a: b",
    "categories": "Underwear",
    "transit_days": "2",
    "law.uk": "on",
    "timezone": "Asia/Tokyo",
    "instructions.": "Send it to:\n#1 Mill Lane",
}


def read(text):
    return read_policy(text.encode(), "test")


def edit(text, **typed):
    return edited(text, (Form(read(text)).fields | typed).__getitem__, "en")


def starter(name):
    return (files("policies") / "starters" / f"{name}.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["us", "eu", "uk", "cn"])
def test_each_term_of_a_starter_can_be_changed_and_is_said(name):
    before, text = Form(read(starter(name))), edit(starter(name), **EVERY_TERM)[0]
    after = Form(read(text))
    assert after.fields == before.fields | EVERY_TERM | {"label_fee": "4.90", "fee": "7.5"}
    assert after.other_rules == before.other_rules
    assert (after.rule("faulty").label, after.rule("faulty").fee) == ("free", "none")
    usual = after.rule("standard").text
    for sentence in getattr(usual, "versions", {"": usual}).values():
        assert all(figure in sentence.replace(",", ".") for figure in ("45", "7.5", "4.90", "10"))
    assert ("天" in usual) == (name == "cn")
    assert "90" in after.rule("faulty").text
    assert outdated_texts(before.policy, after.policy) == []
    assert all(line.partition("#")[2] in text for line in starter(name).splitlines())


def test_what_was_written_by_hand_survives_but_for_a_sentence_that_became_untrue():
    assert edit(BY_HAND) == (BY_HAND, [])
    assert with_keys(BY_HAND, {"version": None}) == BY_HAND
    text, notes = edit(BY_HAND, days="14")
    assert read(text).rules[0].text.versions == {
        "en": "You can return an item within 14 days of delivery. You don't need to send it back.",
        "de": "Sie können einen Artikel innerhalb von 14 Tagen nach der Lieferung zurückgeben. "
        "Sie müssen ihn nicht zurücksenden.",
    }
    assert BY_HAND.partition("  - id: old-stock")[2] in text
    assert all(line.partition("#")[2] in text for line in BY_HAND.splitlines())
    assert ["in it was for the old terms" in notes[0], "“old-stock” still says 30" in notes[1]] == [True, True]
    assert Form(read(text)).other_terms == ["decide in “standard”"]


def test_rules_come_and_go_with_their_fields():
    text = edit(BY_HAND, photo="on", categories="swimwear")[0]
    assert [rule.id for rule in read(text).rules] == ["standard", "old-stock", "our-fault", "final-sale"]
    assert "photo" in read(text).rules[2].text
    assert read(edit(text, categories="")[0]).rules == read(text).rules[:3]


def test_a_rule_that_the_form_cannot_word_gets_no_fields():
    assert "days" not in Form(read(BY_HAND.replace("decide: staff", "extra_days: 5"))).fields


def test_an_edit_never_reaches_a_rule_that_shares_its_yaml():
    shared = "name: S\nrules:\n- &all {id: a, text: A, window: {days: 30}}\n- {<<: *all, id: b, when: {tag: b}}\n"
    with pytest.raises(UserError, match="other rules share"):
        edit(shared, days="14")


@pytest.mark.parametrize("typed", [{"days": ""}, {"days": "1e3"}, {"fee": "101"}, {"postage": "fee"}, {"start": "x"}])
def test_a_field_that_makes_no_sense_is_refused(typed):
    with pytest.raises(UserError):
        edit(starter("us"), **typed)


def test_less_time_for_a_fault_than_for_a_change_of_mind_is_pointed_out():
    assert cautions(read(starter("uk"))) == []
    assert "only 30 days to report a fault" in cautions(read(edit(starter("uk"), days="60")[0]))[0]


def test_a_text_that_an_edit_of_the_yaml_left_behind_is_pointed_out():
    (said,) = outdated_texts(read(starter("us")), read(starter("us").replace("days: 30", "days: 14")))
    assert "“standard” still says 30" in said


STANDARD = "window: {days: 30}, return_required: true"
ON_FAULTS = f"when: {{reason: [{', '.join(FAULTS)}]}}"
PHONES = "when: {category: phones}, fee: {percent: 20}"


def written(**rules):
    lines = (f"  - {{id: {name}, text: Words., {terms}}}\n" for name, terms in rules.items())
    return "name: S\ncurrency: USD\nrules:\n" + "".join(lines)


def gives(text, reason, category="home"):
    """For goods at 100.00, with 5.00 of shipping."""
    sold = order(line(unit_price="100.00", category=category), shipping="5.00")
    return quote_for(sold, policy=read(text), reason=reason, has_photo=True).amount_minor / 100


@pytest.mark.parametrize("typed", [{"fee": "15"}, {"postage": "none"}, {"postage": "fee", "label_fee": "6"}])
@pytest.mark.parametrize(
    "rules",
    [
        {"faults": f"{ON_FAULTS}, refund_shipping: true", "standard": STANDARD},
        {"faults": f"{ON_FAULTS}, fee: none, label: free", "standard": STANDARD},
        {"standard": STANDARD, "faults": "when: {reason: [damaged, defective]}, window: {days: 365}"},
        {"standard": STANDARD, "faults": "when: {reason: [damaged, defective, wrong_item]}, fee: none"},
    ],
)
def test_a_cost_that_the_form_cannot_keep_off_faulty_goods_is_refused(rules, typed):
    with pytest.raises(UserError, match=r"would also fall on faulty goods.*YAML tab"):
        edit(written(**rules), **typed)


def test_a_new_fee_spares_faults_and_leaves_other_rules_their_say():
    text = edit(written(standard=STANDARD, phones=PHONES), fee="15")[0]
    assert {gives(text, reason) for reason in FAULTS if reason != "not_received"} == {100}
    assert (gives(text, "changed_mind"), gives(text, "damaged", "phones")) == (85, 80)


@pytest.mark.parametrize(
    ("typed", "amount"), [({"photo": "on"}, 85), ({"faulty_days": "90"}, 85), ({"faulty_shipping": "on"}, 90)]
)
def test_a_term_for_faults_leaves_their_fee_alone(typed, amount):
    text = edit(written(standard=f"{STANDARD}, fee: {{percent: 15}}"), **typed)[0]
    assert gives(text, "damaged") == amount
    assert "no fee" not in text
    assert Form(read(text)).costs_of_a_fault == ["the restocking fee"]


def test_a_fee_that_faults_already_bear_follows_the_field_and_says_so():
    text, notes = edit(written(standard=f"{STANDARD}, fee: {{percent: 15}}"), fee="10")
    assert gives(text, "damaged") == 90
    assert notes == ["Customers with faulty goods pay the restocking fee too, as they did before."]


def test_each_tick_for_shipping_is_what_the_policy_does():
    both = written(standard=f"{STANDARD}, refund_shipping: true")
    assert Form(read(both)).fields["faulty_shipping"] == "on"
    for typed, amounts in (({"shipping": ""}, (100, 105)), ({"faulty_shipping": ""}, (105, 100))):
        text = edit(both, **typed)[0]
        assert (gives(text, "changed_mind"), gives(text, "damaged")) == amounts
    assert "but not for a fault" in cautions(read(text))[0]


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("faulty_days", {"faults": f"{ON_FAULTS}, window: {{days: 90}}", "standard": STANDARD}),
        ("faulty_days", {"standard": STANDARD, "lost": "when: {reason: not_received}, window: {days: 9}"}),
        ("fee", {"standard": STANDARD, "whims": "when: {reason: changed_mind}, fee: {percent: 10}"}),
        ("days", {"standard": STANDARD, "more": "extra_days: 5"}),
    ],
)
def test_a_term_that_another_rule_overrides_is_not_shown(name, rules):
    assert name not in Form(read(written(**rules))).fields


@pytest.mark.parametrize(
    ("rules", "typed", "why"),
    [
        ({"faults": f"{ON_FAULTS}, fee: none", "standard": STANDARD}, {"faulty_days": "90"}, "would override"),
        ({"standard": STANDARD, "again": "window: {days: 30}"}, {"days": "14"}, "would override"),
        ({"phones": PHONES, "standard": STANDARD}, {"fee": "5"}, "the rule “phones”"),
        ({"standard": f"{STANDARD}, return_instructions: Here."}, {"instructions.": "There."}, "of its own"),
    ],
)
def test_an_edit_that_would_lose_to_another_rule_or_undo_one_is_refused(rules, typed, why):
    with pytest.raises(UserError, match=f"{why}.*YAML tab"):
        edit(written(**rules), **typed)


@pytest.mark.parametrize(
    ("terms", "typed", "why"),
    [
        ("window: unlimited", {"days": "30"}, "No time limit"),
        (STANDARD, {"start": "unlimited"}, "No time limit"),
        (STANDARD, {"label_fee": "6"}, "Price of the label"),
        (STANDARD, {"postage": "fee", "label_fee": "6%"}, "Price of the label"),
        ("window: unlimited", {"postage": "none"}, "must come back"),
        ("window: unlimited", {"pay_on": "delivery"}, "must come back"),
        ("window: unlimited", {"exchange": "delivery"}, "must come back"),
    ],
)
def test_a_value_that_would_be_ignored_is_refused(terms, typed, why):
    with pytest.raises(UserError, match=why):
        edit(written(standard=terms), **typed)


def test_the_time_limit_goes_once_its_days_are_emptied():
    assert read(edit(starter("us"), start="unlimited", days="")[0]).rules[0].window == "unlimited"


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
