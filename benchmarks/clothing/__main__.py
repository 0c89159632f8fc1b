"""Plays a clothing shop's requests through the chat, with no model and no staff, and checks how each one ends.

A customer answers what is asked in their own words, and says yes to any summary without reading it. They press no
button, or with --buttons one where their words were not understood. The carrier scans each parcel.
"""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import yaml

from benchmarks.clothing.shop import HERE, opened
from bot.app import Shop, driving
from bot.dialogue.memory import recall
from policies.money import to_text
from workflow.case import cases
from workflow.case.cases import Case
from workflow.conversations import handovers, photos
from workflow.ledger import dispatches, payouts
from workflow.returns.ports import Scan

MAX_TURNS, PATIENCE_S, GOAL = 14, 30, 0.8
Result = Literal["alone", "staff, rightly", "staff, needlessly", "unfinished", "wrong"]
RESULTS: tuple[Result, ...] = ("alone", "staff, rightly", "staff, needlessly", "unfinished", "wrong")
_OTHERWISE = {"packing_slip": "order", "gift": "items", "wanted": "variant", "course": "remedy", "receipt": "proof"}
_OTHERWISE |= dict.fromkeys(("address", "own_email", "buyer"), "details")
_REASON_OF = {"fit_refund": "size_fit", "exchange": "size_fit", "fault": "defective", "legal_claim": "defective"}
_REASON_OF |= {"lost_parcel": "not_received", "double_charge": "duplicate_charge"}
_DECIDED = ("needs_return", "paying", "needs_payment", "refunded", "resolved", "rejected")


@dataclass
class Visit:
    shop: Shop
    request: dict[str, Any]
    presses_buttons: bool
    transcript: list[str] = field(default_factory=list)
    heard: str = ""

    async def talk(self) -> None:
        answers = {"name": "Alex Example", **(self.request.get("answers") or {})}
        chat, unprompted, answered = self.request["id"], list(self.request["says"]), set()
        for turn in range(MAX_TURNS):
            memory = await self.shop.db.read(recall, chat)
            asked, attached = memory.draft and memory.draft.asked, []
            if unprompted:
                text = unprompted.pop(0)
            elif asked == "photo" and self.request.get("photo"):
                text, attached = "", [await self.shop.db.write(photos.add, chat, photos.Picture(b"", b""))]
            else:
                text = answers.get(asked) or answers.get(_OTHERWISE.get(asked))
                if self.presses_buttons and (asked in answered or not text):
                    text = self.button(memory.offered, is_under_way=bool(asked or answered)) or text
                if not text:
                    return
                answered.add(asked)
            replies = await self.shop.dialogue.hear(chat, str(turn), str(text), photo_ids=attached)
            self.transcript += [f"> {text or '(a photo)'}", *(reply.text for reply in replies)]
            self.heard += "\n".join(reply.text for reply in replies)

    def button(self, offered: dict[str, str], *, is_under_way: bool) -> str | None:
        """The label of one that says what this customer means."""
        kind, right = self.request["kind"], self.request["right"]
        lines = [f"line:{line_id}" for line_id in right.get("items", {})]
        true = ["yes", f"reason:{_REASON_OF.get(kind, 'changed_mind')}", *(lines if len(lines) == 1 else [])]
        true *= right["ends"] != "answered"
        true += {"exchange": ["goods"], "refund": ["money"], "cancelled": ["cancel_it"]}.get(right["ends"], [])
        true += [f"claim:{self.request['order']['id']}"] * (kind == "lost_parcel")
        if not is_under_way:
            true.append({"where_is_order": "order_status", "policy_question": "person"}.get(kind, "start"))
        return next((label for label, value in offered.items() if value in true), None)

    async def cases_at_rest(self) -> list[Case]:
        async with asyncio.timeout(PATIENCE_S):
            while True:
                found = await self.shop.db.read(cases.of_conversation, self.request["id"])
                labels = [await self.shop.db.read(dispatches.label_of, case.id) for case in found]
                is_busy = any(case.next_run_at or case.status in ("working", "paying") for case in found)
                if not is_busy and all(label.status == "succeeded" for label in labels if label):
                    return found
                await asyncio.sleep(0.01)

    async def post_the_goods(self) -> list[Case]:
        for case in await self.cases_at_rest():
            label = await self.shop.db.read(dispatches.label_of, case.id)
            if case.status == "needs_return" and label and label.tracking_number:
                await self.shop.desk.scan(Scan(label.tracking_number, "in_transit"))
        return await self.cases_at_rest()

    async def ending(self, case: Case) -> dict[str, Any]:
        """In the form of the request's `right`."""
        quote = case.proposal
        if case.status == "rejected":
            return {"ends": "refused"}
        ending: dict[str, Any] = {"items": {item.line_id: item.quantity for item in quote.taken_items}}
        if quote.exchange and not (quote.amount_minor or quote.exchange.due_minor):
            return ending | {"ends": "exchange", "new": {new.line_id: new.sku for new in quote.exchange.items}}
        paid = [p for p in await self.shop.db.read(payouts.of_case, case.id) if p.status == "succeeded"]
        amount = sum(payout.amount_minor for payout in paid) if case.status == "refunded" else quote.amount_minor
        kind = "cancelled" if case.cancelled_lines else "store_credit" if quote.store_credit_minor else "refund"
        return ending | {"ends": "exchange" if quote.exchange else kind, "amount": to_text(amount, quote.currency)}

    async def result(self) -> Result:
        right, found = self.request["right"], await self.post_the_goods()
        handover = await self.shop.db.read(handovers.open_in, self.request["id"])
        needs_a_person = right["ends"] in ("staff", "urgent")
        for case in (case for case in found if case.status in _DECIDED):
            ending = await self.ending(case)
            self.transcript.append(f"= {ending}")
            if len(found) > 1 or any(right.get(key) != value for key, value in ending.items()):
                return "wrong"
        if right["ends"] == "urgent" and any(case.cancelled_lines for case in found):
            return "wrong"
        if handover or any(case.alarm or case.status not in ("refunded", "resolved", "rejected") for case in found):
            self.transcript += [f"= {case.status}: {case.quote and case.quote.holds}" for case in found]
            is_pressing = right["ends"] != "urgent" or (handover is not None and handover.is_urgent)
            return "staff, rightly" if needs_a_person and is_pressing else "staff, needlessly"
        if right["ends"] == "answered":
            is_over = (await self.shop.db.read(recall, self.request["id"])).draft is None
            told = right.get("mentions", self.request["order"]["id"]).casefold() in self.heard.casefold()
            return "alone" if is_over and told else "unfinished"
        return "alone" if found else "unfinished"


async def play(shop: Shop, requests: list[dict[str, Any]], buttons: bool) -> dict[str, Counter[Result]]:
    """The results for each kind. Prints every chat that fell short."""
    results: dict[str, Counter[Result]] = {}
    async with driving(shop, is_there=lambda conversation_id: True):
        for request in requests:
            await (visit := Visit(shop, request, buttons)).talk()
            result = await visit.result()
            results.setdefault(request["kind"], Counter())[result] += 1
            if result not in ("alone", "staff, rightly"):
                print(f"{request['id']}, {request['kind']}: {result}. Right: {request['right']}")
                print(*visit.transcript, "", sep="\n")
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("requests", type=Path, nargs="?", default=HERE / "requests.yaml")
    parser.add_argument("--buttons", action="store_true")
    options = parser.parse_args()
    requests = yaml.safe_load(options.requests.read_text("utf-8"))
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder), requests) as shop:
        results = asyncio.run(play(shop, requests, options.buttons))
    results["all"] = in_all = sum(results.values(), Counter())
    print(f"{'':24}" + "".join(f"{result:>19}" for result in RESULTS))
    for kind, counts in results.items():
        print(f"{kind:24}" + "".join(f"{counts[result]:19}" for result in RESULTS))
    return 1 if in_all["wrong"] or in_all["alone"] < GOAL * len(requests) else 0


if __name__ == "__main__":
    sys.exit(main())
