"""A customer's window, drawn from the stored conversation."""

from dataclasses import replace
from itertools import groupby

from bot.chat.bubbles import Bubble
from bot.dialogue import offers, withdrawal
from bot.dialogue.conversation import Dialogue
from bot.dialogue.links import links_in
from bot.dialogue.notices import read_out, trusted_links
from bot.dialogue.wording import Language
from workflow.conversations import messages
from workflow.store.database import Tx

SHOWN = 200


def transcript(tx: Tx, dialogue: Dialogue, conversation_id: str, language: Language) -> list[Bubble]:
    voice = dialogue.voice_of(tx, conversation_id, language)
    stored = messages.of_conversation(tx, conversation_id, SHOWN)
    turn = max((message.number for message in stored if message.kind == "customer"), default=0)
    asking = any(message.body.get("choices") for message in stored if message.number > turn)
    welcome = f"{voice.say('welcome')}\n\n{dialogue.welcome_hint}".strip()
    bubbles = [Bubble("welcome", welcome, links=links_in(welcome))]
    if withdrawal.is_offered(dialogue.desk.policy.last_good):
        bubbles[0] = replace(bubbles[0], element="Withdrawal", props={"label": voice.say("choice_contract")})
    for steps_of_case, group in groupby(stored, lambda message: message.kind == "step" and message.case_id):
        run = list(group)
        if steps_of_case:
            props = {"steps": [read_out(voice, step).text for step in run]}
            bubbles.append(Bubble(run[0].id, element="Steps", props=props))
            continue
        for message in run:
            reply, links = offers.as_it_stands(tx, voice, message), trusted_links(voice, message)
            if message.kind == "customer":
                # The browser has already drawn it under this id.
                bubble = Bubble(message.body["sender_id"], reply.text, from_customer=True)
                if photos := message.body.get("photos"):
                    bubble = replace(bubble, element="Photos", props={"photos": photos, "label": voice.say("photo")})
                bubbles.append(bubble)
            elif message.body.get("name") == "withdrawal_received":
                file = f"withdrawal-{message.body['at'][:10]}.txt"
                receipt = {"receipt": reply.text, "save": voice.say("save_receipt"), "file": file}
                bubbles.append(Bubble(message.id, reply.text, element="Withdrawal", props=receipt, links=links))
            elif reply.choices or offers.notice_id(message):
                # An open offer keeps its buttons through later turns, except beside another question's.
                live = message.number > turn or (message.kind == "notice" and not asking)
                props = {"choices": reply.choices if live else []}
                bubbles.append(Bubble(message.id, reply.text, element="Choices", props=props, links=links))
            else:
                bubbles.append(Bubble(message.id, reply.text, links=links))
    return bubbles
