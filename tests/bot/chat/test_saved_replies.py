import pytest
from pydantic import ValidationError

from bot.chat.forms import in_the_forms_words
from tests.support.databases import on_both
from tests.support.shop import AGENT, MANAGER, OTHER_AGENT
from workflow import staff
from workflow.conversations import saved_replies
from workflow.conversations.saved_replies import MOST_KEPT, Named, NewReply
from workflow.refusal import Refusal
from workflow.store import admin

TEXT = "<b>Grüße</b> {name} 你好\n\nP.S. 100%"


async def save(shop, who, title, text):
    await shop.db.write(saved_replies.save, shop.read(staff.active, who.name), NewReply(title=title, text=text))


async def remove(shop, who, title):
    await shop.db.write(saved_replies.remove, shop.read(staff.active, who.name), Named(title=title))


@on_both
async def test_all_staff_share_a_reply_and_its_author_or_a_manager_removes_it(shop):
    for title in ("Sorry", " sorry\n", "Thanks"):
        await save(shop, AGENT, title, TEXT)
    assert shop.read(saved_replies.listed) == [("Sorry", TEXT, "ann"), ("Thanks", TEXT, "ann")]
    with pytest.raises(Refusal, match="already a reply called “Sorry”"):
        await save(shop, OTHER_AGENT, "SORRY", "Another")
    with pytest.raises(Refusal, match="Only ann"):
        await remove(shop, OTHER_AGENT, "Sorry")
    await remove(shop, AGENT, "Sorry")
    await remove(shop, MANAGER, "Thanks")
    assert shop.read(saved_replies.listed) == []
    assert [(entry.by, entry.what) for entry in shop.read(admin.entries, 10)] == [
        ("meg", "Removed the saved reply “Thanks”."),
        ("ann", "Removed the saved reply “Sorry”."),
        ("ann", "Saved the reply “Thanks”."),
        ("ann", "Saved the reply “Sorry”."),
    ]


async def test_each_limit_is_refused_in_words(shop):
    for title, text, refusal in (
        (" ", "Hello", "The title: please fill this in."),
        ("\x00", "Hello", "The title: please fill this in."),
        ("x" * 61, "Hello", "The title: this takes at most 60 characters."),
        ("Long", "x" * 4001, "The text: this takes at most 4,000 characters."),
    ):
        with pytest.raises(ValidationError) as error:
            await save(shop, AGENT, title, text)
        assert in_the_forms_words(error.value) == refusal
    for number in range(MOST_KEPT):
        await save(shop, AGENT, f"Reply {number}", "Hello")
    with pytest.raises(Refusal, match="at most 50 saved replies"):
        await save(shop, AGENT, "One more", "Hello")
    assert len(shop.read(saved_replies.listed)) == MOST_KEPT
