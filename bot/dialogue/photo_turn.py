"""A turn that may bring photos. They go with the request being drafted, or else to the open case."""

from bot.dialogue import errands, own_cases, people, photo_filing, turn
from bot.dialogue.memory import ABOUT_A_CASE, Draft
from bot.dialogue.scene import Scene
from bot.dialogue.wording import Reply
from workflow.case.cases import Case
from workflow.case.status import CLOSED
from workflow.conversations import messages, photos
from workflow.desk import desk
from workflow.store import orders


def take(scene: Scene, sent: list[str], attached: int) -> list[Reply]:
    """`sent` are those of the message's `attached` photos that were still there."""
    memory = scene.memory
    replies = [scene.tell("photos_lost", limit=photos.MAX_UNSENT)] if len(sent) < attached else []
    if sent and (case := _case_meant(scene)):
        return replies + _for_a_case(scene, case, sent)
    if sent and not memory.draft and not people.is_waiting(scene):
        memory.draft = Draft()
    draft = memory.draft
    if sent:
        replies += _for_a_request(scene, sent)
    else:
        replies += turn.take(scene) if scene.hearing.message or not attached else errands.resume(scene)
    if memory.photos and memory.draft is None:
        # On a new device, asking after a request is how a customer gets to it.
        if draft and draft.errand == "status" and (found := _open_cases(scene)):
            replies += photo_filing.add_to(scene, found[0], memory.photos)
        memory.photos = []
    return replies


def _open_cases(scene: Scene) -> list[Case]:
    """The likeliest to be meant first."""
    found = [case for case in own_cases.of(scene) if case.status not in CLOSED]
    return sorted(found, key=lambda c: (c.status != "needs_customer", not desk.waits_for_a_photo(c), -c.number))


def _case_meant(scene: Scene) -> Case | None:
    heard, draft, found = scene.heard, scene.memory.draft, _open_cases(scene)
    if named := [case for case in found if case.id in scene.hearing.message.upper()]:
        return named[0]
    last = [m for m in messages.of_conversation(scene.tx, scene.conversation_id, 10) if m.kind != "customer"][-1:]
    just_asked = [case for case in found if case.status == "needs_customer" and last and last[0].about == case.id]
    if draft and draft.errand not in ABOUT_A_CASE:
        found = just_asked
    if heard.names_an_order:
        found = [case for case in found if orders.lookup_key(case.order_id) == orders.lookup_key(heard.order_ids[0])]
    if asked := [case for case in just_asked if case in found]:
        return asked[0]
    return found[0] if found and not own_cases.asks_for_another_item(scene, found[0]) else None


def _for_a_case(scene: Scene, case: Case, sent: list[str]) -> list[Reply]:
    heard = scene.heard
    scene.memory.misses = 0
    answers_an_offer = case.offer and heard.offer_answer and heard.offer_answer.stance in ("accept", "decline")
    for_the_desk = answers_an_offer or (case.status == "needs_return" and heard.tracking)
    if for_the_desk or heard.intent in ("status", "human") or heard.wish == "withdraw" or scene.hearing.passages:
        if case.offer:
            return [*photo_filing.add_to(scene, case, sent), *turn.take(scene)]
        answers = turn.take(scene)
        still_open = [other for other in _open_cases(scene) if other.id == case.id]
        return [*(photo_filing.add_to(scene, case, sent) if still_open else []), *answers]
    scene.memory.offered = {}
    return [*photo_filing.add_to(scene, case, sent, scene.hearing.message), *errands.resume(scene)]


def _for_a_request(scene: Scene, sent: list[str]) -> list[Reply]:
    memory, draft = scene.memory, scene.memory.draft
    held = [*memory.photos, *sent]
    memory.photos, memory.misses = held[: photos.MAX_PER_CASE], 0
    full = len(held) > photos.MAX_PER_CASE
    thanks = scene.tell("photos_full" if full else "photo_kept", limit=photos.MAX_PER_CASE)
    if draft and draft.has_no_photo and draft.asked == "confirm":
        # The photo changes the summary, so a yes beside it is not a yes to the new one.
        draft.has_no_photo, draft.asked = False, "photo"
    if scene.hearing.message:
        # Words beside a photo are often only its caption, which is no failure to understand.
        replies = [reply for reply in turn.take(scene) if reply.text != scene.voice.say("not_understood")]
        memory.misses = 0
    else:
        memory.offered = {}
        replies = errands.resume(scene) if draft else people.pass_on(scene)
    return [thanks, *replies] if memory.draft or full else replies
