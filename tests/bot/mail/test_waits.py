from tests.support.shop import EXAMPLE_POLICY, order


async def test_an_offer_and_its_reminder_are_mailed(shop, post, smtp):
    case = await shop.act(await shop.case_for(order()), "offer", amount="20.00", keep_items=True, note="Half")

    offer = (await post.after(seconds=1))[-1]
    (reminder,) = await post.after(days=10)

    assert "a refund of $20.00" in offer and "use our chat" in offer and "open through" in reminder
    assert [letter["Subject"] for letter in smtp.letters[-2:]] == [
        f"Example shop: an offer for your request {case.id}",
        f"Example shop: a reminder about your request {case.id}",
    ]


async def test_a_reminder_does_not_take_the_place_of_instructions_that_are_still_to_go(shop, post):
    shop.policy_file.write_text(f"{EXAMPLE_POLICY}return_instructions: Use https://shop.example/label\n")
    case = await shop.act(await shop.case_for(order()), "approve")

    _, instructions, reminder = await post.after(days=25)
    (closed,) = await post.after(days=60)
    await shop.act(shop.case(case), "reopen", note="Found it")
    (reopened,) = await post.after(seconds=1)

    assert "https://shop.example/label" in instructions and "A reminder" in reminder
    assert "have closed" in closed and "has reopened" in reopened
