"""No message holds up the server, and no name becomes markup."""

import time

import pytest
from markdown_it import MarkdownIt

from bot.chat.bubbles import Bubble
from bot.dialogue.conversation import TurnRefused
from tests.support.sampling import sampled
from tests.support.shop import EMAIL, line, order

PIECES = [
    *(
        "1,",
        "1 ",
        "a,",
        "a.",
        "one ",
        "$1 ",
        "一",
        "1万",
        "退,",
        "missing ",
        "not ",
        "r ",
        "all is ",
        "keep the 1 ",
        "ﷺ aaaaaaaaaaaaaaaaa",
    ),
    *("steel part ", "steel part model 7, ", "size 1 is fine ", "stele prat modle ", "can i return it? ", "A124, "),
]


@pytest.mark.parametrize("piece", sampled(PIECES, every=3))
async def test_no_turn_is_slow_whatever_is_typed(shop, chat, piece):
    await shop.imports(order(*(line(f"Steel part model {n}", variant=f"size {n}") for n in range(200))))
    await chat.another("warm").say("what is your return policy?")
    text = (piece * 2000)[:1950]
    # Once the order is known, all that was said before is read again.
    for message in [*[f"refund order A123 {text}"] * 10, f"order A123 {EMAIL}", text]:
        started = time.process_time()
        await chat.dialogue.hear(chat.id, str(started), message)
        assert time.process_time() - started < 1


async def test_a_message_that_is_too_long_once_spelt_out_is_refused(chat):
    with pytest.raises(TurnRefused, match="too long"):
        await chat.say("ﷺ" * 2000)


@pytest.mark.parametrize("ending", ["\r", "\n", "\r\n", "\r\r", "\n\n"])
@pytest.mark.parametrize(
    "markup", ["# Big", "  # Big", "    code", "\tcode", "1. one", " 2) two", " - x", " ===", "> q", "```"]
)
def test_a_line_of_markup_is_shown_as_text(ending, markup):
    tokens = MarkdownIt().parse(Bubble("1", f"a{ending}{markup}").markdown)
    assert {token.type for token in tokens} == {"paragraph_open", "inline", "paragraph_close"}
    assert markup.strip() in "".join(child.content for token in tokens for child in token.children or ())
