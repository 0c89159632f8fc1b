"""Puts photos on a case that is already open, and tells the customer."""

from bot.dialogue.scene import Scene
from bot.dialogue.wording import Reply
from workflow.case.cases import Case
from workflow.conversations import photos
from workflow.desk import desk


def add_to(scene: Scene, case: Case, photo_ids: list[str], words: str = "") -> list[Reply]:
    if not photo_ids:
        return []
    filed = desk.add_photos(scene.tx, scene.desk, scene.customer, case, photo_ids, words)
    added = [scene.tell("photo_added", case_id=case.id)] if filed else []
    return added if len(filed) == len(photo_ids) else [*added, scene.tell("photos_full", limit=photos.MAX_PER_CASE)]
