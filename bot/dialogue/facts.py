"""Asks the policy's own questions, and only those whose answer changes the quote."""

from bot.dialogue.language.answers import fact_answer, is_not_sure
from bot.dialogue.language.script import plain
from bot.dialogue.language.spelling import tidy
from bot.dialogue.memory import Draft
from bot.dialogue.scene import Scene
from bot.dialogue.wording import Reply, Voice
from policies.rules import Policy
from policies.verdict import Quote

_BUTTONS = {"fact_yes": True, "fact_no": False, "not_sure": None}


def take_answer(scene: Scene, draft: Draft) -> bool:
    """Whether the message answers the question. "OK" and "please" agree to a request, but state no fact."""
    if draft.asked != "fact" or draft.fact is None or scene.heard.names_an_order:
        return False
    text, question = tidy(scene.heard.text), tidy(plain(draft.question))
    if scene.hearing.button in _BUTTONS:
        draft.answers[draft.fact] = _BUTTONS[scene.hearing.button]
    elif is_not_sure(text):
        draft.answers[draft.fact] = None
    elif (answer := fact_answer(question, text)) is not None:
        draft.answers[draft.fact] = answer
    else:
        return False
    return True


def as_given(voice: Voice, draft: Draft, policy: Policy) -> list[str]:
    """A line for each answer, for the summary."""
    labels = {answer: voice.say(f"choice_{button}") for button, answer in _BUTTONS.items()}
    return [
        voice.say("answer_given", question=policy.facts.get(name, name), answer=labels[answer])
        for name, answer in draft.answers.items()
    ]


def forget_stale_answers(draft: Draft, policies: list[Policy]) -> None:
    """An answer is about the items that it was given for, and a fact that the policy still has."""
    declared = {name for policy in policies for name in policy.facts}
    same_items = draft.answers_about == sorted(draft.quantities)
    draft.answers = {name: answer for name, answer in draft.answers.items() if same_items and name in declared}
    draft.answers_about = sorted(draft.quantities)


def next_question(scene: Scene, draft: Draft, quote: Quote) -> Reply | None:
    draft.fact = next((name for name in quote.questions if name not in draft.answers), None)
    if draft.fact is None:
        return None
    draft.question = quote.questions[draft.fact]
    titles = scene.voice.say("and").join(item.title for item in quote.items if draft.fact in item.missing)
    text = scene.voice.say("ask_fact", titles=titles, question=draft.question)
    return scene.ask(draft, "fact", text, scene.buttons(*_BUTTONS))
