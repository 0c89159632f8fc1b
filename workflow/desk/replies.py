"""Staff answering a conversation that waits for a person."""

import hashlib
from typing import Annotated

from pydantic import Field

from policies.fields import Count, Strict
from policies.order import Id
from workflow.conversations import handovers, messages
from workflow.desk.actors import Actor, account_of
from workflow.desk.acts import Prose
from workflow.refusal import Refusal
from workflow.store.database import Tx


class StaffReply(Strict):
    handover_id: Annotated[Count, Field(ge=1, lt=2**31)]
    id: Id
    """Chosen by the sender, so that a double click sends one message."""
    text: Prose | None = None
    done: bool = False


def reply(tx: Tx, actor: Actor, sent: StaffReply) -> None:
    account = account_of(tx, actor)
    handover = handovers.find(tx, sent.handover_id)
    if handover is None:
        raise Refusal("not_found", "There is no such conversation.")
    message_id = "S-" + hashlib.sha256(repr((handover.id, sent.id)).encode()).hexdigest()[:32]
    if messages.exists(tx, message_id):
        return
    if handover.closed_at:
        raise Refusal("conflict", f"{handover.closed_by} has already closed this conversation.")
    if sent.text:
        messages.add(tx, message_id, handover.conversation_id, "staff", {"text": sent.text, "by": account.name})
        tx.changes.handovers.add(handover.conversation_id)
    if sent.done:
        handovers.close(tx, handover, account.name)
