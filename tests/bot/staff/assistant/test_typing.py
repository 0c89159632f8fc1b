"""Which of the things that staff type go to the assistant."""

from bot.chat.commands import Cue, ForAssistant, respond
from tests.support.shop import EMAIL, order
from workflow import staff


async def test_an_order_an_address_or_a_case_is_a_search_and_a_sentence_is_a_question(shop):
    case = await shop.case_for(order())
    await shop.imports(order(id="SO 77"))

    def typed(text):
        return shop.read(respond, shop, shop.read(staff.find, "ann"), text)

    for text in ("#a123", EMAIL, case.id):
        assert typed(text) == Cue("queue", text)
    for text in ("Z999", "# Z999", "Ｚ９９９", "so 77", "zoë@example.com", "R-ZZZZZZZZ", "555 0199"):
        assert typed(text).text.startswith("No case matches")
    for text in ("why was A123 rejected?", "为什么A123被拒绝", f"查一下{EMAIL}", "why " * 200 + "not?"):
        assert typed(text) == ForAssistant("ann", text)
