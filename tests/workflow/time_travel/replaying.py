from policies.money import to_text
from policies.reader import read_policy
from tests.support.dumps import dump
from tests.support.shop import (
    NO_RETURN_POLICY,
)
from workflow.time_travel.record import read_record
from workflow.time_travel.replay import replay
from workflow.time_travel.steps import read_steps
from workflow.time_travel.what_if import read_what_if


def steps_of(shop, case):
    return read_steps(shop.db.backend, case.id)


async def replayed(shop, case, *settings, policy=None, from_step=None):
    drafts = [read_policy(policy.encode(), "draft.yaml")] if policy else []
    record = shop.read(read_record, shop.case(case), drafts)
    return await replay(record, steps_of(shop, case), read_what_if(record, settings, drafts), from_step)


def nodes(run):
    return [step.node for step in run.path]


def outcome(run):
    quote = run.case.proposal
    return run.case.status, quote.verdict, to_text(quote.amount_minor, quote.currency)


HOME_ONLY = NO_RETURN_POLICY.replace("  - id: standard\n", "  - id: standard\n    when: {category: [home]}\n")


def everything(shop):
    dumps = [dump(place) for place in (shop.database, shop.checkpoints, shop.database_file.with_name("bank.sqlite"))]
    return dumps, list(shop.orders.look_ups), sorted(shop.database_file.parent.iterdir())
