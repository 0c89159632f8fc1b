"""Quotes with no database."""

from collections import Counter
from pathlib import Path

from policies.balance import Balance
from policies.quote import quote
from policies.reader import read_policy
from policies.request import Request, all_that_is_left
from tests.support.shop import EXAMPLE_POLICY, NOW

EXAMPLE = read_policy(EXAMPLE_POLICY.encode(), "example.yaml")
TERMS = Path(__file__).with_name("terms")


def terms(name):
    return read_policy((TERMS / f"{name}.yaml").read_bytes(), name)


def policy_of(*rules, top=""):
    """Each rule is the inside of a YAML mapping, and gets the id r0, r1 and so on."""
    listed = "".join(f"\n  - {{id: r{n}, text: Rule {n}., {rule}}}" for n, rule in enumerate(rules))
    return read_policy(f"name: Shop\n{top}\nrules:{listed}".encode(), "shop.yaml")


def answers(**known):
    return {"answers": known}


def quote_for(order, reason="changed_mind", *, policy=EXAMPLE, balance=None, history=None, **fields):
    balance = balance or Balance()
    usual = {"items": all_that_is_left(order, balance), "reason": reason, "asked_at": NOW}
    return quote(order, Request.model_validate(usual | fields), policy, balance, history)


def after(refund, balance=None):
    """The balance once `refund` has been paid."""
    balance = balance or Balance()

    def plus(before, more):
        return dict(Counter(before) + Counter(more))

    return Balance(
        balance.elsewhere,
        plus(balance.units, {item.line_id: item.quantity for item in refund.taken_items}),
        plus(balance.line_value_minor, {item.line_id: item.value_minor for item in refund.taken_items}),
        balance.shipping_minor + refund.shipping_minor,
        plus(balance.by_payment_minor, {share.payment_index: share.amount_minor for share in refund.shares}),
    )


def publish(shop, name, more=""):
    shop.policy_file.write_text((TERMS / f"{name}.yaml").read_text("utf-8") + more, "utf-8")
