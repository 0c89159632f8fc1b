"""What the staff's page asks for: a page of the queue, or one card. Nothing is remembered between two requests."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import to_jsonable_python

from bot.app import Shop
from bot.channels import recent_failures
from bot.chat.cards import card, conversation_card
from bot.chat.queue_rows import CONVERSATION, case_row, conversation_row
from policies.fields import Strict, Text
from policies.verdict import Verdict
from workflow import processes
from workflow.case import cases, queue
from workflow.case.cases import Case
from workflow.case.queue import Place, Shelf, Wanted
from workflow.conversations import handovers
from workflow.conversations.handovers import Handover
from workflow.refusal import Refusal
from workflow.staff import Account
from workflow.store.database import Tx

PAGE_SIZE = 25
LONGEST_SEARCH = 200
SANDBOX = "Sandbox: payouts go to a stand-in bank. No real money moves."
RowId = Annotated[str, Field(pattern=rf"^(R-[A-Z0-9]{{1,20}}|{CONVERSATION}[0-9]{{1,9}})$")]
Search = Annotated[Text, Field(max_length=LONGEST_SEARCH)]


class QueueRequest(Strict):
    tab: Literal["cases", "conversations"] = "cases"
    status: Shelf = "to_do"
    verdict: Verdict | None = None
    mine: bool = False
    search: Search = ""
    after: Place | None = None
    shown: list[RowId] = Field(default_factory=list, max_length=PAGE_SIZE)
    """The rows that are on the screen, which keep their places whatever has become of them."""
    next: Place | None = None
    """Where the page after those rows starts."""


class CardRequest(Strict):
    id: RowId


def _find(tx: Tx, row_id: str) -> Case | Handover | None:
    if row_id.startswith(CONVERSATION):
        return handovers.find(tx, int(row_id.removeprefix(CONVERSATION)))
    return cases.find(tx, row_id)


def queue_page(tx: Tx, shop: Shop, viewer: Account, asked: QueueRequest) -> dict[str, Any]:
    if asked.tab == "cases":
        wanted = Wanted(asked.status, asked.verdict, viewer.name if asked.mine else None, asked.search)
        page = queue.of_cases(tx, wanted, asked.after, PAGE_SIZE)
        now_there = page.ids
    else:
        page = queue.of_conversations(tx, asked.after, PAGE_SIZE)
        now_there = [CONVERSATION + number for number in page.ids]
    row_ids = list(dict.fromkeys([*asked.shown, *now_there]))
    found = [one for row_id in row_ids[:PAGE_SIZE] if (one := _find(tx, row_id))]
    unseen = row_ids[PAGE_SIZE:]
    return {
        "rows": [
            case_row(tx, one, viewer.name) if isinstance(one, Case) else conversation_row(tx, one) for one in found
        ],
        "unseen": len(unseen),
        "unseenUrgent": any(isinstance(one := _find(tx, row_id), Case) and one.urgent for row_id in unseen[:1]),
        "next": to_jsonable_python(asked.next or page.next),
        "total": f"over {queue.MOST_COUNTED:,}" if page.total > queue.MOST_COUNTED else f"{page.total:,} in all",
        "counts": asdict(queue.counts(tx)),
        "notices": _notices(tx, shop),
    }


def _notices(tx: Tx, shop: Shop) -> list[tuple[str, str]]:
    others = processes.running(tx) if shop.db.backend.is_shared else []
    notices = [
        *(("bad", process.problem) for process in others),
        ("bad", shop.desk.policy.problem),
        ("careful", recent_failures(tx)),
        ("quiet", SANDBOX if shop.settings.payouts == "sandbox" else None),
    ]
    return [(tone, text) for tone, text in notices if text]


def one_card(tx: Tx, shop: Shop, viewer: Account, asked: CardRequest) -> dict[str, Any]:
    found = _find(tx, asked.id)
    if found is None:
        raise Refusal("not_found", f"There is no {asked.id}.")
    if isinstance(found, Case):
        return {"case": card(tx, shop, found, viewer)}
    return {"conversation": conversation_card(tx, found)}
