"""What may happen to a case. This one table serves the desk, the API, the cards and the tests."""

from workflow.case.acts import Action
from workflow.case.cases import Case
from workflow.case.status import Status

Actions = tuple[Action, ...]

_HOLDING: Actions = ("take", "unassign", "assign")
_WHILE_OPEN: Actions = (*_HOLDING, "note")
_WHILE_WAITING: Actions = ("reject", "resolve", "withdraw", *_WHILE_OPEN)
_ANSWERS_TO_AN_OFFER: Actions = ("accept_offer", "decline_offer")
_WITH_AN_OFFER_OUT: Actions = ("offer", "withdraw_offer")
_WITH_A_QUESTION_OUT: Actions = ("withdraw_question", "return_received")
_BACK_FROM_REVIEW: Actions = ("withdraw_approval", "refund_instead", "return_received", "set_policy")

ACTS: dict[Status, Actions] = {
    "working": _WHILE_OPEN,
    "needs_policy": ("set_policy", "edit", *_WHILE_WAITING),
    "needs_review": ("approve", "edit", "feedback", "ask", "offer", *_WHILE_WAITING, *_BACK_FROM_REVIEW),
    "needs_customer": ("answer", *_ANSWERS_TO_AN_OFFER, *_WHILE_WAITING, *_WITH_AN_OFFER_OUT, *_WITH_A_QUESTION_OUT),
    "needs_return": ("return_received", "waive_return", "tracking", *_WHILE_WAITING, "withdraw_approval"),
    "paying": (*_WHILE_OPEN, "correct_payment"),
    "needs_payment": (
        "claim",
        "release",
        "mark_paid",
        "look_again",
        "retry_payout",
        *_WHILE_WAITING,
        "withdraw_approval",
        "correct_payment",
    ),
    "refunded": ("note", "correct_payment"),
    "rejected": ("reopen", "note"),
    "resolved": ("reopen", "note", "correct_payment"),
    "withdrawn": ("reopen", "note"),
}
KEEP_THE_REVISION = (*_WHILE_OPEN, "tracking", "correct_payment")
CUSTOMER_ACTS = ("answer", "withdraw", "tracking", *_ANSWERS_TO_AN_OFFER)


def acts_on(case: Case) -> Actions:
    spent: list[Action] = []
    if case.status == "needs_customer":
        spent += _WITH_A_QUESTION_OUT if case.offer else (*_ANSWERS_TO_AN_OFFER, *_WITH_AN_OFFER_OUT)
    if case.status == "needs_review" and not case.request.staff_rule:
        spent.append("set_policy")
    # There, an edit is the way back from the change that left the case with no rule.
    if case.status == "needs_policy" and not (case.last_act and case.policy_id):
        spent.append("edit")
    if case.last_act and case.last_act.action == "reopen":
        spent.append("reopen")
    acts = [action for action in ACTS[case.status] if action not in spent]
    if case.alarm:
        # A case that keeps crashing must not be beyond anyone's reach.
        acts += ["acknowledge", *_HOLDING]
        if case.status == "working":
            acts.append("reject")
    return tuple(dict.fromkeys(acts))
