from importlib.resources import files

import pytest

from bot.errors import UserError
from bot.web.admin.policy_form import Form, cautions, edited, outdated_texts, with_keys
from policies.reader import read_policy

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
