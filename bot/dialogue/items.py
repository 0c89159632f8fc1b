"""Collects a request's items and how many of each."""

import re

from bot.dialogue import picking
from bot.dialogue.memory import Draft
from bot.dialogue.mentions import words
from bot.dialogue.picking import Picked
from bot.dialogue.scene import Scene
from bot.dialogue.understanding import Understood
from bot.dialogue.wording import Reply
from policies.order import Order

MAX_CHOICES = 12
_ADDING = {"also", "too", "add", "plus", "well", "还", "也", "加"}
_COUNTING = {"them", "those", "these", "only", "just", "actually", "make", "meant", "个", "件"}
_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1, "第一": 0, "第二": 1, "第三": 2, "最后一": -1}
_BY_PLACE = re.compile(rf"(?:the )?({'|'.join(_PLACES)})(?: one| item|[个件])?(?: please)?\W*")


def _uncounted(draft: Draft) -> str | None:
    return next((line_id for line_id, quantity in draft.quantities.items() if quantity is None), None)


def _on_offer(draft: Draft, free: dict[str, int]) -> list[str]:
    return (draft.rivals[0] if draft.rivals else list(free))[:MAX_CHOICES]


def _by_place(scene: Scene, draft: Draft, free: dict[str, int]) -> str | None:
    """As in "the second one"."""
    said, among = _BY_PLACE.fullmatch(scene.heard.text), _on_offer(draft, free)
    if draft.asked == "items" and said and among and _PLACES[said[1]] < len(among):
        return among[_PLACES[said[1]]]
    return None


def take_button(scene: Scene, draft: Draft, free: dict[str, int]) -> None:
    if line_id := scene.pressed("line") or _by_place(scene, draft, free):
        draft.quantities[line_id] = 1 if free.get(line_id, 1) == 1 else None
        del draft.rivals[:1]
    elif scene.pressed("all"):
        draft.quantities |= {i: free.get(i, 1) for i in draft.rivals.pop(0)} if draft.rivals else free
    elif (count := scene.pressed("count")) and (line_id := _uncounted(draft)):
        draft.quantities[line_id] = int(count)


def take_text(draft: Draft, heard: Understood, order: Order, free: dict[str, int]) -> None:
    text = heard.text
    if _BY_PLACE.fullmatch(text):
        return
    said = words(text)
    units = {line.id: free.get(line.id, 0) for line in order.lines}
    picked = picking.pick(text, order.lines, units)
    if draft.rivals and _take_rival(draft, text, order, units):
        return
    line_id = _uncounted(draft) if draft.asked == "quantity" else next(iter(draft.quantities), None)
    # "Two of them" may come with the first message, as an answer, or as a correction.
    corrects = bool(_COUNTING & set(said)) or (draft.asked in ("confirm", "change") and len(said) == 1)
    counting = draft.asked == "quantity" or (len(draft.quantities) == 1 and corrects)
    if line_id and counting and picked.quantities.keys() <= {line_id} and not picked.rivals:
        count = picking.number_in(said, units.get(line_id, 1))
        if count and count <= units.get(line_id, 0) and not (picked.quantities.get(line_id) or picked.ruled_out):
            draft.quantities[line_id] = count
            return
    adding = bool(_ADDING & set(said)) or said[:1] == ["and"]
    # "The kettle leaks" explains the request, and doesn't shrink it to the kettle.
    explains = draft.asked == "reason" and (heard.reason or heard.remark != "correction")
    if not explains or adding or picked.everything or picked.ruled_out:
        _take_picked(draft, picked, free, adding)


def _take_rival(draft: Draft, text: str, order: Order, units: dict[str, int]) -> bool:
    among = draft.rivals[0]
    picked = picking.pick(text, [line for line in order.lines if line.id in among], units)
    every: dict[str, int | None] = {line_id: units[line_id] for line_id in among if line_id not in picked.ruled_out}
    chosen = every if picked.everything else picked.quantities
    if chosen:
        draft.quantities |= chosen
        del draft.rivals[0]
    return bool(chosen)


def _take_picked(draft: Draft, picked: Picked, free: dict[str, int], adding: bool) -> None:
    if picked.everything:
        draft.quantities, draft.rivals, draft.kept = free | picked.quantities, [], []
    elif picked.names_an_item:
        kept = draft.quantities if adding or draft.asked == "quantity" else {}
        draft.quantities, draft.rivals = kept | picked.quantities, picked.rivals
    draft.quantities = {i: n for i, n in draft.quantities.items() if i not in picked.ruled_out}
    draft.kept = [i for i in dict.fromkeys([*draft.kept, *picked.ruled_out]) if i not in draft.quantities]


def take_titles(draft: Draft, titles: list[str], order: Order, free: dict[str, int]) -> None:
    """What a model found, for when the rules found nothing."""
    if not draft.quantities and not draft.rivals:
        named = {line.title: line.id for line in reversed(order.lines) if line.title in titles and line.id in free}
        draft.quantities = {line_id: 1 if free[line_id] == 1 else None for line_id in named.values()}


def next_question(scene: Scene, draft: Draft, order: Order, free: dict[str, int]) -> Reply | None:
    draft.quantities = {i: n and min(n, free[i]) for i, n in draft.quantities.items() if i in free}
    draft.rivals = [open_ones for among in draft.rivals if (open_ones := [i for i in among if i in free])]
    if not draft.quantities and not draft.rivals:
        # A cancellation or a lost parcel is about all of it, unless they have spoken of a part.
        lost = draft.reason == "not_received" and not draft.kept
        whole = (draft.cancelling or lost) and not any(map(picking.is_about_a_part, draft.words))
        if whole or draft.reason == "duplicate_charge":
            draft.quantities = {line_id: count for line_id, count in free.items() if line_id not in draft.kept}
        elif len(free) == 1 and not draft.kept:
            draft.quantities = {line_id: 1 if count == 1 else None for line_id, count in free.items()}
    titles = {line.id: line.title for line in order.lines}
    if draft.rivals or not draft.quantities:
        buttons = {titles[line_id]: f"line:{line_id}" for line_id in reversed(_on_offer(draft, free))}
        text = scene.voice.say("ask_which" if draft.rivals else "ask_items")
        return scene.ask(draft, "items", text, dict(reversed(buttons.items())) | scene.buttons("all"))
    if line_id := _uncounted(draft):
        numbers = {str(n): f"count:{n}" for n in range(1, min(free[line_id], MAX_CHOICES) + 1)}
        text = scene.voice.say("ask_quantity", count=free[line_id], title=titles[line_id])
        return scene.ask(draft, "quantity", text, numbers)
    return None
