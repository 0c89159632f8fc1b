"""Holds the outside services' books against the driver's record, and then the desk's own books against theirs."""

from collections import Counter

from tests.system.soak.driver import Decided
from tests.system.soak.plan import WISHES, text
from tests.system.soak.remedies import Remedy
from tests.system.soak.returning import Return


def judge(decided: list[Decided], refunds: list[dict], cases: list[dict]) -> dict[str, int]:
    """Every count should be zero."""
    paid = Counter((refund["order_id"], refund["payment_reference"], refund["amount"]) for refund in refunds)
    approved = [one for one in decided if one.approved]
    allowed = {payment for one in approved for payment in one.planned.owed}
    flagged = {case["id"] for case in cases if case["status"] == "needs_payment" or case["alarm"]}
    unpaid = [one for one in approved if not all(paid[payment] for payment in one.planned.owed)]
    return {
        "duplicate payouts": sum(count - 1 for count in paid.values()),
        "unapproved payouts": sum(count for payment, count in paid.items() if payment not in allowed),
        "approved refunds left unpaid and unflagged": sum(one.case_id not in flagged for one in unpaid),
        "differences between the ledger and the bank": _differences(refunds, cases),
        "cases that took two decisions": sum(one.accepted_clicks > 1 for one in decided),
    }


def _differences(refunds: list[dict], cases: list[dict]) -> int:
    books = Counter(
        (refund["order_id"], refund["id"], refund["amount"]) for refund in refunds if refund["status"] != "failed"
    )
    ledger = Counter(
        (case["order_id"], payout["reference"], payout["amount"])
        for case in cases
        for payout in case["payouts"]
        if payout["status"] == "succeeded" and payout["provider"] != "manual"
    )
    return (books - ledger).total() + (ledger - books).total()


def judge_returns(returns: list[Return], refunds: list[dict], cases: list[dict]) -> dict[str, int]:
    """Every count should be zero. An alarm excuses nothing here, since the driver does all that staff could."""
    by_id, found = {case["id"]: case for case in cases}, Counter[str]()
    for one in returns:
        found.update(_faults_of(one, by_id[one.case_ids[0]]))
    strays = len(refunds) - sum(len(one.money) for one in returns)
    found["unapproved goods, credit or money"] += strays
    found["differences between the desk's books and the services'"] += _differences(refunds, cases)
    return dict(found)


def at_fault(returns: list[Return], cases: list[dict]) -> list[dict]:
    """Both sides' records of each return that failed, since a cluster does not outlast the run."""
    by_id = {case["id"]: case for case in cases}
    return [
        {
            "faults": faults,
            "plan": str(one.planned),
            "case": by_id[one.case_ids[0]],
            "labels": one.labels,
            "exchanges": one.exchanges,
        }
        for one in returns
        if any((faults := _faults_of(one, by_id[one.case_ids[0]])).values())
    ]


def _faults_of(one: Return, case: dict) -> dict[str, int]:
    plan, goods, money, labels = one.planned, one.goods, Counter(one.money), one.labels
    has_ended = one.withdrew or (one.tried_to_withdraw and case["status"] == "withdrawn")
    wish = None if has_ended else one.approved
    owed = Counter([*plan.goods_for(wish), *plan.money_for(wish)])
    given = Counter(goods) + money
    in_full = {payment for each in WISHES if not plan.goods_for(each) for payment in plan.money_for(each)}
    live = [label for label in labels if label["status"] != "voided"]

    shown = case["label"] or {}
    on_record = {shown.get("tracking_number")} - {None} if shown.get("status") == "succeeded" else set()
    exchange = case["exchange"] or {}
    sent = {exchange["reference"]} - {None} if exchange.get("status") == "succeeded" else set()
    differences = (on_record ^ {label["tracking_number"] for label in live}) | (sent ^ {e["id"] for e in one.exchanges})
    return {
        "second labels": max(len(labels) - len({label["key"] for label in labels}), len(live) - 1),
        "second exchanges": max(0, len(goods) - 1),
        "second credits, bonuses or refunds": money.total() - len(money),
        "units that got both goods and money": bool(goods and in_full & money.keys()),
        "unapproved goods, credit or money": len(given.keys() - owed.keys()),
        "given before its stage": one.was_early,
        "returns left unfinished": bool(owed - given) or not one.is_over,
        "unused labels not voided": 0 if one.has_posted else len(live),
        "used labels voided": bool(one.scanned and not has_ended and one.scanned not in on_record),
        "differences between the desk's books and the services'": len(differences),
    }


def judge_remedies(remedies: list[Remedy], refunds: list[dict], cases: list[dict]) -> dict[str, int]:
    """Every count should be zero. What staff did by hand counts with what the services did."""
    found = Counter[str]()
    for one in remedies:
        found.update(faults_of_a_remedy(one))
    by_hand = Counter((one.order_id, way, text(cents)) for one in remedies for way, cents in one.money_by_hand)
    recorded = Counter(
        (case["order_id"], payout["method"], payout["amount"])
        for case in cases
        for payout in case["payouts"]
        if (payout["provider"], payout["status"]) == ("manual", "succeeded")
    )
    differences = _differences(refunds, cases) + (by_hand - recorded).total() + (recorded - by_hand).total()
    return {**found, "other remedies that the desk's books have wrong": differences}


def faults_of_a_remedy(one: Remedy) -> dict[str, int]:
    given, owed = Counter(one.goods), Counter(one.owed_money) + Counter(one.owed_goods)
    for method, cents in one.money:
        given[method] += cents
    times = Counter([*one.goods, *(method for method, _ in one.money)])
    too_much = given - owed
    live = [label for label in one.labels if label["status"] != "voided"]
    return {
        "other remedies done twice": any(times[what] > 1 for what in too_much) or len(live) > 1,
        "other remedies unapproved, or early": any(times[what] == 1 for what in too_much) or one.was_early,
        "other remedies lost": bool(owed - given) or not one.is_over,
        "other remedies' unused labels not voided": bool(live) and not one.has_posted,
    }


def remedies_at_fault(remedies: list[Remedy], cases: list[dict]) -> list[dict]:
    latest = {case["order_id"]: case for case in cases}
    return [
        {"faults": faults, "kind": one.name, "case": latest[one.order_id], "money": one.money, "goods": one.goods}
        for one in remedies
        if any((faults := faults_of_a_remedy(one)).values())
    ]
