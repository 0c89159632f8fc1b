"""A case's card, and what its buttons send."""

from bot.app import Shop
from bot.chat.cards import card
from bot.settings import Settings
from workflow import staff
from workflow.case import cases

NOTE = {"note": "Checked."}


def app_of(shop):
    return Shop(Settings(data_dir=shop.policy_file.parent), shop.db, shop.orders, shop.desk, None, None)


def card_for(shop, case, person):
    app = app_of(shop)
    return shop.read(lambda tx: card(tx, app, cases.get(tx, case.id), staff.active(tx, person.name)))


def filled_in(shown, button, pick):
    """The act that a button sends, with its form filled from the choices that the card gives."""

    def items(lines, least):
        chosen = [(line["id"], pick(range(min(least, line["most"]), line["most"] + 1))) for line in lines]
        return [{"line_id": line_id, "quantity": quantity} for line_id, quantity in chosen if quantity]

    state = {"condition": pick(["as_expected", "as_expected", "worse"])}

    def new_goods(lines):
        return [line | {"exchange_sku": pick(shown["exchange"]["choices"][line["line_id"]])[0]} for line in lines]

    match button:
        case "edit" if shown["exchange"]:
            return button, {"items": new_goods(items(shown["lines"], 1)), **NOTE}
        case "choose":
            remedy = pick(["exchange", "exchange", "refund", "store_credit"])
            gone = [{"line_id": line_id} for line_id in shown["exchange"]["soldOut"] if remedy == "exchange"]
            return button, {"remedy": remedy, "items": new_goods(gone)}
        case "settle_difference":
            return button, pick([{"waived": True}, {"reference": "INV-1"}])
        case "edit":
            return button, {"items": items(shown["lines"], 1), "message": pick([None, "Sorry."]), **NOTE}
        case "offer":
            how = pick(shown["offering"]["ways"])
            return button, {"how": how, "amount": "0.01" if how == "refund" else None, **NOTE}
        case "resolve":
            return button, {"how": pick(shown["settling"]["ways"]), **NOTE}
        case "return_received":
            return button, {"items": items(shown["parcels"]["awaited"], 0), **state}
        case "correct_return":
            return "return_received", {"items": items(shown["parcels"]["recorded"], 0), "corrects": True, **state}
        case "shipped":
            return "edit", {"facts": {"shipped": {pick(shown["unshipped"])["id"]: "2026-03-09"}}, **NOTE}
        case "not_shipped":
            return "edit", {"facts": {"shipped": {pick(shown["saidShipped"])["id"]: None}}, **NOTE}
        case "assign":
            return button, {"to": pick(shown["colleagues"])}
        case "correct_payment":
            corrected = next(p["id"] for p in shown["payouts"] if p["correctable"])
            return button, {"reference": f"T-{len(shown['timeline'])}", "payout_id": corrected}
        case "mark_paid":
            return button, {"reference": "T-1", "payout_id": next(p["id"] for p in shown["payouts"] if p["payable"])}
    usual = {"ask": {"text": "Why?"}, "answer": {"text": "So."}, "tracking": {"number": "1Z"}}
    return button, usual.get(button, NOTE)
