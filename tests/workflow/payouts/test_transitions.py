from typing import get_args

import pytest

from tests.support.shop import order
from workflow.ledger import payouts
from workflow.ledger.payouts import TRANSITIONS, PayoutStatus


def leading_to(status):
    return {before for before, allowed in TRANSITIONS.items() if status in allowed}


def test_only_a_payout_that_may_be_unpaid_is_ever_sent():
    assert TRANSITIONS.keys() == set(get_args(PayoutStatus))
    assert (leading_to("sending"), leading_to("reserved")) == ({"reserved", "unknown"}, set())


@pytest.mark.parametrize(
    ("before", "after"), [("succeeded", "sending"), ("succeeded", "pending"), ("failed", "succeeded")]
)
async def test_a_status_outside_the_table_is_not_written(shop, before, after):
    case = await shop.act(await shop.case_for(order()), "approve")
    payout = await shop.db.write(payouts.change, shop.payouts(case)[0], status=before)

    with pytest.raises(RuntimeError, match=f"from {before} to {after}"):
        await shop.db.write(payouts.change, payout, status=after, detail="Again")

    assert shop.payouts(case) == [payout]
