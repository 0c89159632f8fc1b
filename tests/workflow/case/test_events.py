"""Events are stored under fixed names, and those that earlier code wrote are made whole once."""

import re
from importlib import import_module
from typing import get_args

from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import delete, select, update

from bot.presenting.summary import Summary
from bot.presenting.views import case_record
from tests.support.databases import on_both
from tests.support.launching import ROOT
from tests.support.shop import CUSTOMER, EXAMPLE_POLICY, MANAGER, order
from workflow.case import events, timeline
from workflow.case.acts import Action, Plain
from workflow.case.transitions import ACTS
from workflow.desk.closing import grounds_for_rejecting
from workflow.ledger import authority
from workflow.payouts.provider import Manual
from workflow.store import tables

NO_RULE = EXAMPLE_POLICY.replace("    return_required: true\n", "    when: {category: [electronics]}\n")
UNWORDED = "One-off terms set by staff."


def subclasses(cls):
    return {found for one in cls.__subclasses__() for found in (one, *subclasses(one))}


def test_every_kind_of_event_can_be_read_back_and_has_its_own_name():
    declared = [cls for cls in subclasses(events.EventData) if cls.kind]
    assert set(declared) == set(events.KINDS.values())
    assert all(cls.label for cls in declared)


def test_every_act_is_in_the_table_of_transitions_and_has_an_event():
    actions = {action for literal in get_args(Action) for action in get_args(literal)}
    assert actions == {"acknowledge"}.union(*ACTS.values())
    assert actions - events.KINDS.keys() == {"reopen"}


def test_every_act_that_staff_are_shown_has_its_button():
    forms = (ROOT / "bot/chat/public/desk/acts.jsx").read_text(encoding="utf-8")
    drawn = set(re.findall(r"^ +(\w+): ", forms, re.MULTILINE))
    assert {"acknowledge"}.union(*ACTS.values()) - drawn == {"withdraw"}


async def migrated(shop, **lacking):
    """After taking these fields out of the events of each kind."""

    def run(tx):
        for row in tx.sql.execute(select(tables.events)).all():
            data = {name: value for name, value in row.data.items() if name not in lacking.get(row.kind, ())}
            tx.sql.execute(update(tables.events).filter_by(id=row.id), {"data": data})
        with Operations.context(MigrationContext.configure(tx.sql)):
            import_module("workflow.store.migrations.versions.0016_whole_events").upgrade()

    await shop.db.write(run)


def told(shop, case):
    return shop.read(lambda tx: [(entry.what, entry.said) for entry in Summary(tx, shop.case(case)).timeline])


@on_both
async def test_an_approval_from_before_limits_still_stands_and_its_payment_has_its_amount(shop):
    shop.provider = Manual()
    await shop.restart()
    case = await shop.act(await shop.case_for(order()), "approve")
    case = await shop.act(await shop.act(case, "claim"), "mark_paid", reference="TR-1")
    before = told(shop, case)

    approval = ("final", "approvers", "total_minor", "override")
    await migrated(shop, approve=approval, proposed=["automatic"], mark_paid=["amount_minor"])

    assert told(shop, case) == before
    assert shop.read(timeline.latest, case.id, events.Approved).data.total_minor == 40_00
    assert (shop.read(authority.approved_by, case), shop.read(authority.what_is_lost, case)) == (["ann"], None)


@on_both
async def test_an_offer_without_its_units_is_for_the_cases_own_and_can_be_accepted(shop):
    case = await shop.case_for(order(), CUSTOMER)
    case = await shop.act(case, "offer", amount="15.00", keep_items=True, note="Only scuffed")
    offer = case.offer.model_dump(exclude={"units", "value_minor"})
    await shop.db.write(lambda tx: tx.sql.execute(update(tables.cases), {"offer": offer}))

    await migrated(shop, offer=["units", "by", "value_minor"])

    assert shop.case(case).offer == case.offer
    assert shop.read(timeline.latest, case.id, events.Offered).data.by == "ann"
    await shop.act(case, "accept_offer", CUSTOMER)
    assert shop.paid() == ["15.00"]


@on_both
async def test_a_message_counts_as_sent_only_where_nothing_came_between_it_and_the_approval(shop):
    direct, interrupted = await shop.case_for(order()), await shop.case_for(order(id="B"))
    edit = {"amount": "10.00", "note": "Used"}
    await shop.act(await shop.act(direct, "edit", **edit, message="Sorry"), "approve")
    interrupted = await shop.act(interrupted, "edit", **edit, message="Sorry")
    await shop.act(await shop.act(interrupted, "edit", **edit), "approve")
    approvals = select(tables.events.c.id).filter_by(kind="approve")
    unsaid = delete(tables.event_texts).where(tables.event_texts.c.event_id.in_(approvals))
    await shop.db.write(lambda tx: tx.sql.execute(unsaid))

    await migrated(shop)

    said = [
        [label for _, said in told(shop, case) for label, text in said if text == "Sorry"]
        for case in (direct, interrupted)
    ]
    assert said == [["Went to the customer with the approval", "To the customer"], ["For the customer, but never sent"]]


@on_both
async def test_one_off_terms_get_words_for_the_customer_and_can_be_replayed_after_a_reopening(shop):
    shop.policy_file.write_text(NO_RULE)
    case = await shop.case_for(order(), reason="changed_mind")
    terms = {"window": {"days": 1, "from": "purchase"}, "text": UNWORDED}
    case = await shop.act(case, "set_policy", terms=terms)
    by_field_name = {"data": case.request.model_dump(mode="json", exclude_defaults=True)}
    await shop.db.write(lambda tx: tx.sql.execute(update(tables.events).filter_by(kind="opened"), by_field_name))

    await migrated(shop, policy_missing=["source_down"])

    assert grounds_for_rejecting(shop.case(case)) == "This item can be returned within 1 day of purchase."
    assert shop.read(timeline.latest, case.id, events.Opened).data.request == case.request
    assert shop.read(timeline.latest, case.id, events.PolicyMissing).data.source_down is False


@on_both
async def test_a_reopened_cases_record_keeps_the_released_names_for_its_terms(shop):
    shop.policy_file.write_text(NO_RULE)
    case = await shop.case_for(order(), reason="changed_mind")
    terms = {"window": {"days": 1, "from": "purchase"}, "goods_back_within": {"days": 5, "from": "request"}}
    case = await shop.act(await shop.act(case, "set_policy", terms=terms), "reject", note="Too late")
    again = await shop.desk.decide(MANAGER, case.id, Plain(action="reopen", revision=case.revision))

    await migrated(shop)

    rule = shop.read(case_record, shop.case(again)).events[0].data["staff_rule"]
    assert (rule["window"]["start"], rule["goods_back_within"]["start"]) == ("purchase", "request")
    assert shop.read(timeline.latest, again.id, events.Opened).data.request.staff_rule == case.request.staff_rule
