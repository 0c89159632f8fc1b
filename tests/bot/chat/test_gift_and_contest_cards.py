"""What the card of a gift, or of a contested case, says and takes."""

import pytest
from pydantic import ValidationError

from tests.bot.chat.pressing import card_for
from tests.support.shop import AGENT, CUSTOMER, EMAIL, NO_RETURN_POLICY, order
from workflow.conversations import handovers, messages
from workflow.erasure.forgetting import Person, forget

GIL, CODE = "gil@example.net", "Type GIFT-77Q at the checkout."


async def gift_under(shop, *rules):
    shop.policy_file.write_text(NO_RETURN_POLICY + "".join(f"  - {{text: A rule., {rule}}}\n" for rule in rules))
    await shop.restart()
    return await shop.case_for(order(), gift={"email": GIL}, remedy="store_credit", reason="size_fit")


@pytest.mark.parametrize("together", [True, False])
async def test_a_credits_code_reaches_the_recipient_once_and_is_erased(shop, post, together):
    await post.after(seconds=1)
    case = await gift_under(shop, "id: bonus, bonus: {percent: 10}")
    case = await shop.act(await shop.act(case, "approve"), "claim")
    assert card_for(shop, case, AGENT)["allTheCredit"]["text"] == "All $44.00 of store credit, bonus included"
    if together:
        with pytest.raises(ValidationError, match="no amount"):
            await shop.act(case, "mark_paid", reference="C-1", together=True, amount="1.00")
        case = await shop.act(case, "mark_paid", reference="C-1", together=True, message=CODE)
    else:
        for payout, message in zip(shop.payouts(case), (CODE, None), strict=True):
            case = await shop.act(case, "mark_paid", reference="C-1", payout_id=payout.id, message=message)
    shown = card_for(shop, case, AGENT)
    assert case.status == "refunded" and CODE in shown["transcript"][-1]["text"]
    assert "".join(await post.after(minutes=10)).count(CODE) == 1
    forget(shop.db, Person(GIL))
    assert "GIFT-77Q" not in str(shop.every_row())


async def test_a_gifts_card_promises_no_label_and_no_bank(shop):
    case = await gift_under(shop, "id: back, return_required: true", "id: free-label, label: free")
    shown = card_for(shop, case, AGENT)
    assert {clause["id"] for clause in shown["quote"]["clauses"]} & {"back", "free-label"} == {"back"}
    assert "return slip" in dict(shown["remedy"]["facts"])["Label"] and not shown["sandbox"]


async def test_a_contest_is_quoted_on_its_case_and_on_the_one_that_reopens_it(shop):
    case = await shop.act(await shop.case_for(order(), CUSTOMER), "reject", note="No.", message="No.")
    for text in (f"A123 {EMAIL}", "It was never used"):
        await shop.wait(minutes=1)
        await shop.db.write(messages.add, text, case.conversation_id, "customer", {"text": text})
    await shop.db.write(handovers.ask, case.conversation_id, "contest", case.id)
    await shop.act(case, "reopen")
    quoted = [[one["said"] for one in card_for(shop, row, AGENT)["contests"]] for row in shop.every_row()["cases"]]
    assert quoted == [["It was never used"]] * 2
