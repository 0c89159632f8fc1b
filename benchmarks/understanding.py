"""Scores how messages are understood: intents and, for messages about an order, the items, counts and reasons.

Usage: python -m benchmarks.understanding [FILE ...] [--development] [--model NAME]

A file is one of benchmarks/messages, which is the default, or JSON Lines with `text`, `intent` and `written_by`.
Each has a development half and a held-out half. `--development` scores the first alone and lists its misses. The
held-out half's messages are never printed, so that nobody tunes on them.
"""

import argparse
import asyncio
import hashlib
import json
import os
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml

from benchmarks.served import DEMO
from bot.app import open_shop
from bot.dialogue.memory import recall
from bot.dialogue.model import Model
from bot.dialogue.understanding.reader import read
from bot.settings import Settings
from policies.order import Order
from workflow.orders import merging

HALVES = ("development", "held-out")
POLICY = str(DEMO / "policy.yaml")
EMAIL = "ava@example.com"
FAULTS = {"damaged", "defective", "wrong_item", "not_as_described"}


class Watched(Model):
    """Keeps each call's time, and the model's last labels as they were before the checks."""

    def __init__(self, name: str) -> None:
        super().__init__(name, timeout_s=120)
        self.seconds, self.last = [], None

    async def read(self, message, context):
        started = time.monotonic()
        self.last = await super().read(message, context)
        self.seconds.append(time.monotonic() - started)
        return self.last

    def alone(self, order: Order, label: dict) -> str:
        wanted = {order.lines[line - 1].title for line in label["items"] or {}}
        if self.last is None:
            return "no usable answer"
        is_right = ({item.title for item in self.last.items}, self.last.reason) == (wanted, label["reason"])
        return "right" if is_right else "wrong"


def share(right: int, of: int) -> str:
    return f"{right}/{of} ({right / of:.1%})" if of else "none"


def score_intents(title: str, rows: list[dict], show_misses: bool) -> None:
    # A set that has no `order_status` calls it `other`.
    merged = {} if any(row["intent"] == "order_status" for row in rows) else {"order_status": "other"}
    readings = [read(row["text"]) for row in rows]
    got = [merged.get(reading.intent, reading.intent) for reading in readings]
    right = Counter(row["intent"] for row, intent in zip(rows, got, strict=True) if intent == row["intent"])
    totals = Counter(row["intent"] for row in rows)
    told = Counter(str(reading.language) for reading in readings)
    print(f"{title}: intents {share(right.total(), len(rows))}")
    print("  " + ", ".join(f"{intent} {right[intent]}/{count}" for intent, count in sorted(totals.items())))
    print("  told as " + ", ".join(f"{language} {count}" for language, count in told.most_common()))
    for row, intent in zip(rows, got, strict=True):
        if show_misses and intent != row["intent"]:
            print(f"  {row['intent']} read as {intent}: {row['text']}")


def order_of(number: int, described: dict) -> Order:
    lines = [{"name": n, "variant": v, "quantity": q, "unit_price": "10.00"} for n, v, q in described["lines"]]
    when = datetime.now(UTC) - timedelta(days=3)
    state = {"status": "delivered", "delivered_at": when} if described["shipped"] else {"status": "paid"}
    return Order(id=f"A{number:04}", email=EMAIL, currency="USD", placed_at=when, lines=lines, **state)


def judge(draft, label: dict) -> dict[str, str]:
    """Each part is right, asked about when the message had said it, or wrong: settled as the customer didn't mean."""
    if draft is None or not draft.order_id:
        return dict.fromkeys(("items", "reason"), "asked")
    wanted = {str(line): count for line, count in (label["items"] or {}).items()}
    if draft.asked in ("items", "quantity", "course", "giver"):
        strays = wanted and any(count and wanted.get(line) != count for line, count in draft.quantities.items())
        items = "wrong" if strays else "asked" if wanted else "right"
    else:
        items = "right" if draft.quantities == wanted else "wrong"
    if draft.errand not in (["replacement"] if label.get("exchange") else ["refund", "contract"]):
        items = items if items == "wrong" else "asked" if draft.remedy == "in_doubt" else "wrong remedy"
    if draft.reason == label["reason"] or (draft.cancelling and not draft.reason and label["reason"] == "changed_mind"):
        return {"items": items, "reason": "right"}
    if draft.cancelling and draft.reason == "changed_mind":
        return {"items": items, "reason": "a cancellation's default"}
    is_near = {draft.reason, label["reason"]} <= FAULTS
    return {"items": items, "reason": "asked" if not draft.reason else "another fault" if is_near else "wrong"}


async def score_orders(title: str, described: list[dict], half: int, show_misses: bool, model: str | None) -> None:
    """The customer sends the message, and then the order's number and address."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    with tempfile.TemporaryDirectory() as folder, open_shop(Settings(data_dir=folder, policy=POLICY)) as shop:
        shop.dialogue.model = watched = Watched(model) if model else None
        for number, each in enumerate(described):
            order = order_of(number, each)
            await shop.db.write(merging.merge_all, [order])
            for place, label in list(enumerate(each["messages"]))[(half + number) % 2 :: 2]:
                chat = f"{number}-{place}"
                for text in (label["text"], f"#{order.id} {EMAIL}"):
                    await shop.dialogue.hear(chat, text, text, language=title[:2])
                draft = (await shop.db.read(recall, chat)).draft
                found = judge(draft, label)
                alone = {"the model alone": watched.alone(order, label)} if watched else {}
                for part, result in (found | alone).items():
                    counts[part][result] += 1
                if show_misses and set(found.values()) != {"right"}:
                    state = draft and draft.model_dump(include={"errand", "asked", "quantities", "rivals", "reason"})
                    print(f"  {found}: {label}\n      {each['lines']}\n      {state}")
    if watched:
        print(f"{title}: {len(watched.seconds)} calls, median {statistics.median(watched.seconds):.1f} s")
    for part, results in counts.items():
        others = "".join(f", {result} {count}" for result, count in sorted(results.items()) if result != "right")
        print(f"{title}: {part} {share(results['right'], results.total())}{others}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, nargs="*", default=sorted(Path(__file__).with_name("messages").iterdir()))
    parser.add_argument("--development", action="store_true", help="score only that half, and list its misses")
    parser.add_argument("--model", help="one at OPENAI_BASE_URL, to read the held-out messages about orders first")
    options = parser.parse_args()
    os.environ.setdefault("OPENAI_API_KEY", "none")
    for file in options.files:
        for half in [0] if options.development else [1] if options.model else [0, 1]:
            title, show = f"{file.stem}, {HALVES[half]}", options.development
            if file.suffix == ".yaml":
                data = yaml.safe_load(file.read_bytes())
                rows = [{"text": text, "intent": i} for i, texts in data["intents"].items() for text in texts[half::2]]
                score_intents(title, rows, show)
                asyncio.run(score_orders(title, data["orders"], half, show, options.model))
                continue
            rows = [json.loads(line) for line in file.read_bytes().splitlines() if line.strip()]
            rows = [row for row in rows if hashlib.sha256(row["text"].encode()).digest()[0] % 2 == half]
            for author in sorted({row["written_by"] for row in rows}):
                score_intents(f"{title}, written by {author}", [r for r in rows if r["written_by"] == author], show)


if __name__ == "__main__":
    main()
