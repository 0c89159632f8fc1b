"""A scripted customer plays each tau retail request through the conversation API, naming products in words.

It never presses an item's button, and says yes to the first summary without reading it, so a misunderstanding shows
as a wrong case. Usage: python -m benchmarks.tau_chat PATH/TO/tau-retail [SEED]
"""

import json
import random
import sys
import tempfile
from pathlib import Path

from benchmarks.served import Served

MAX_TURNS = 12
OPENINGS = {
    "refund": [
        "Hi, I'd like to return {items} from order {order}. My e-mail is {email}.",
        "i want my money back for {items}, order {order}",
        "Order {order}: please refund {items}, I changed my mind",
        "Hello, I need to send back {items}",
        "I want a refund",
    ],
    "cancel": [
        "Please cancel order {order}. My e-mail is {email}.",
        "i want to cancel my order",
        "cancel {items} from {order}, ordered by mistake",
    ],
}


def in_words(items: list[dict], chance: random.Random) -> str:
    form = chance.choice(["the {name}", "the {name}", "my {name} ({variant})", "the {variant} {name}"])
    named = [form.format(name=item["name"].lower(), variant=item["variant"]) for item in items]
    return " and ".join(filter(None, [", ".join(named[:-1]), named[-1]]))


def answer(reply: dict, request: dict, known: dict) -> str | None:
    text, choices = reply["text"], reply["choices"]
    if "Which one" in text:
        meant = [item["variant"] for item in request["items"] if f"{item['name']} ({item['variant']})" in choices]
        return f"the {meant[0]} one" if len(meant) == 1 else "both"
    if "How many" in text:
        return str(sum(f"{item['name']} ({item['variant']})" in text for item in request["items"]))
    cues = {
        "Shall I send it": "yes",
        "Which e-mail": known["email"],
        "your order number": known["order"],
        "Which item": known["items"],
        "What went wrong": "I no longer need it",
    }
    return next((said for cue, said in cues.items() if cue in text), None)


def play(server: Served, number: int, request: dict, chance: random.Random) -> tuple[str, list[str]]:
    """Returns "right", "wrong" or "unfinished", and the transcript."""
    order = chance.choice([request["order_id"], request["order_id"].lstrip("#")])
    known = {"order": order, "email": request["email"], "items": in_words(request["items"], chance)}
    text, transcript = chance.choice(OPENINGS[request["wants"]]).format(**known), []
    for turn in range(MAX_TURNS):
        replies = server.post(f"/conversations/{number}/messages", {"id": str(turn), "text": text}).json()["replies"]
        transcript += [f"> {text}", *(reply["text"] for reply in replies)]
        if not (text := answer(replies[-1], request, known)):
            break
    opened = server.get("/cases", order_id=request["order_id"])["cases"]
    if not opened:
        return "unfinished", transcript
    quote = server.settled(opened[0]["id"])["suggestion"]
    # Two lines with one name and variant are the same thing to a customer.
    got = sorted(item["name"] for item in quote["items"] for _ in range(item["quantity"])), quote["amount"]
    wanted = sorted(f"{item['name']} ({item['variant']})" for item in request["items"]), request["amount"]
    return "right" if (got, len(opened)) == (wanted, 1) else "wrong", transcript


def main(data: Path, seed: int) -> int:
    requests = [json.loads(line) for line in (data / "requests.jsonl").read_text().splitlines()]
    counts = dict.fromkeys(["right", "wrong", "unfinished"], 0)
    with tempfile.TemporaryDirectory() as folder, Served(Path(folder)) as server:
        server.set_up(data / "policy.yaml").run("orders", "import", data / "orders.jsonl")
        server.start()
        for number, request in enumerate(requests):
            result, transcript = play(server, number, request, random.Random(f"{seed}/{number}"))
            counts[result] += 1
            if result != "right":
                print(result, request["items"], *transcript, "", sep="\n")
    print(", ".join(f"{count} {result}" for result, count in counts.items()), f"of {len(requests)}.")
    return 1 if counts["wrong"] or counts["right"] < 0.98 * len(requests) else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 1) if sys.argv[1:] else __doc__)
