"""A case's return at a provider that keeps returns too, so that its stock and reports are right.

Each try says how the return stands now, and the provider changes whatever differs. So tries may be lost or repeated,
and no money ever waits for one.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta

from policies.balance import BONUS
from workflow.case import cases, return_job
from workflow.case.cases import Case
from workflow.case.status import CLOSED, UNDECIDED
from workflow.case.story import Story, story_of
from workflow.ledger import dispatches, payouts
from workflow.outbox import deliveries
from workflow.outbox.deliveries import Delivery, Sender
from workflow.outbox.engine import Failure, Trouble, Try
from workflow.payouts import order_updates, outcome, schedule
from workflow.payouts.provider import Provider, Refused, Return, ReturnKeeper, Unclear
from workflow.payouts.settle import ask
from workflow.store.database import Tx

# The first outlasts a call whose process was killed, since stock that is put back twice can't be taken out again.
WAITS = tuple(timedelta(minutes=minutes) for minutes in (1, 2, 5, 10, 15, 30, *[60] * 23))


def begin(tx: Tx, provider: Provider, case: Case) -> None:
    """For an approval that asks for goods. A case has one row, through any later approvals.

    A gift has none, since the buyer would see the return on their order.
    """
    if Delivery.find(tx, job_id := return_job.id_of(case.id)):
        deliveries.repeat(tx, job_id)
    elif isinstance(provider, ReturnKeeper) and not case.request.gift:
        deliveries.add(tx, job_id, return_job.KIND, {"case_id": case.id, "provider": provider.name})


def as_it_stands(tx: Tx, case: Case) -> Return:
    story = story_of(tx, case)
    received, restocked = _in_parcels(story), story.restocked
    if case.reopened_from and (earlier := cases.find(tx, case.reopened_from)):
        # Those came on the earlier case's return.
        before = story_of(tx, earlier)
        received, restocked = received - _in_parcels(before), restocked - before.restocked
    label = dispatches.label_of(tx, case.id)
    numbers = [*story.tracking_numbers, *([label.tracking_number] if label and label.wanted else [])]
    is_paid = any(p.status == "succeeded" and p.payment_index != BONUS for p in payouts.of_case(tx, case.id))
    goods = order_updates.approved(tx, case) if is_paid else None
    return Return(
        case_id=case.id,
        order_id=case.order_id,
        key_prefix=payouts.key_prefix(tx, case.id),
        reason=case.request.reason,
        awaited=story.awaited if case.waits_for_goods or case.status in UNDECIDED else {},
        received=received,
        restocked=restocked & received,
        has_parcels=bool(story.parcels),
        tracking_number=next(filter(None, reversed(numbers)), None),
        paid_for=goods,
        is_decided=is_paid or case.status in CLOSED,
    )


def _in_parcels(story: Story) -> Counter[str]:
    return story.back if story.parcels else Counter()


@dataclass
class ReturnUpdater(Sender):
    kind = return_job.KIND
    job = "update_returns"
    back_off = WAITS
    # The row is what says that a case's units come off the order with its return.
    kept_for = None
    pauses_after_trouble = False
    unfinished = "No try was finished."

    provider: Provider
    titles: Mapping[str, str]
    is_the_shops: Callable[[], bool] = lambda: True

    def is_due(self, tx: Tx) -> bool:
        return self.is_the_shops() and super().is_due(tx)

    def prepare(self, tx: Tx, item: Delivery) -> Try:
        now = as_it_stands(tx, cases.get(tx, item.body["case_id"]))
        # Only a digest is stored, since a tracking number must not outlive the customer's erasure.
        item.change(tx, {"body": item.body | {"told": now.digest()}})
        return lambda: self.send(replace(item, body=item.body | {"return": now}))

    async def send(self, update: Delivery) -> Trouble | None:
        provider = self.provider
        if not isinstance(provider, ReturnKeeper) or provider.name != update.body["provider"]:
            return Trouble(f"REFUNDBOT_PAYOUTS is now '{provider.name}'.", final=True)
        answer = await ask(provider.update_return(update.body["return"]))
        if answer is None:
            return None
        may_be_running = isinstance(answer, Unclear) and answer.in_flight
        wait = schedule.IN_FLIGHT_LIMIT if may_be_running else timedelta()
        return Trouble(answer.why, final=isinstance(answer, Refused), wait=wait)

    def sent(self, tx: Tx, update: Delivery) -> None:
        """What happened during the try found the row still waiting, and so could not make it due again."""
        if as_it_stands(tx, cases.get(tx, update.body["case_id"])).digest() != update.body.get("told"):
            deliveries.repeat(tx, update.id)

    def failed(self, tx: Tx, update: Delivery, trouble: Trouble, ending: Failure | None) -> None:
        if ending is None:
            return
        where = self.titles.get(update.body["provider"], update.body["provider"])
        advice = "Put the return and the stock right there by hand, with no refund."
        outcome.raise_alarm(
            tx,
            cases.get(tx, update.body["case_id"]),
            f"The return is not up to date in {where}. {trouble.why} {advice}",
        )
        if ending == "refused":
            self.sent(tx, update)
