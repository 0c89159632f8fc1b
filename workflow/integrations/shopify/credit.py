"""Store credit. What was paid goes back as a refund to the customer's account, under a key like any other refund.

A bonus is no refund, so it is a plain credit, and that call takes neither a key nor a note. A mark on the order says
beforehand that it is being made, and afterwards which of the account's transactions it was.

Two things are assumed. A refund to store credit has a transaction, or else the payout goes to staff. And a plain
credit is listed at once, as an `ADJUSTMENT`; if it isn't, a kill during that call could give a bonus twice.
"""

import secrets
from datetime import datetime, timedelta
from decimal import Decimal

from policies.balance import BONUS
from policies.money import to_minor, to_text
from workflow.integrations.shopify import marks
from workflow.integrations.shopify.client import Client, Json, Paged, Shape, at, still_there
from workflow.integrations.shopify.marks import MARKS, Mark
from workflow.integrations.shopify.refunds import mutate
from workflow.ledger.payouts import Payout
from workflow.payouts.provider import Call, Refund, Refused, Unclear
from workflow.payouts.schedule import IN_FLIGHT_LIMIT

SCOPES = ("write_store_credit_account_transactions", "read_store_credit_accounts")
# A call comes after its mark, and the desk waits for a slow one only so long.
LANDS_WITHIN = IN_FLIGHT_LIMIT + timedelta(minutes=5)
_KIND = "bonus"

SIGN_IN = "query KindOfAccounts { shop { customerAccountsV2 { customerAccountsVersion } } }"
OWNER = "query CustomerOfOrder($id: ID!) { order(id: $id) { customer { id } } }"
ACCOUNTS = f"""
query CreditAccounts($id: ID!) {{
  customer(id: $id) {{
    storeCreditAccounts(first: 50) {{ nodes {{ id balance {{ currencyCode }} }} }}
    orders(first: 25, sortKey: UPDATED_AT, reverse: true) {{ nodes {{ {MARKS.first(20)} }} }}
  }}
}}
"""
_CREDIT = "event createdAt amount { amount } ... on StoreCreditAccountCreditTransaction { id }"
CREDITS = Paged("Credits", "storeCreditAccount", "transactions", _CREDIT, 200)
GIVE = """
mutation GiveCredit($customer: ID!, $amount: MoneyInput!) {
  storeCreditAccountCredit(id: $customer, creditInput: {creditAmount: $amount, notify: false}) {
    storeCreditAccountTransaction { id }
    userErrors { message }
  }
}
"""


class _Bonus(Shape):
    key: str
    customer: str
    amount: Decimal
    currency: str
    credit: str | None = None
    """The transaction's gid, where the reply came."""
    refused: bool = False

    def given_as(self, gid: str) -> Refund:
        return Refund(gid, self.key, "succeeded", to_minor(self.amount, self.currency), self.currency)


class _Entry(Shape):
    id: str | None = None
    """Only a credit has one here."""
    event: str
    created_at: datetime
    amount: Decimal = at("amount.amount")


async def obstacle(client: Client) -> str | None:
    """The same for both shares, so that staff get the two together."""
    if lacking := await client.lacking(*SCOPES):
        return f"The Shopify app lacks {lacking}."
    if (await client.call(SIGN_IN))["shop"]["customerAccountsV2"]["customerAccountsVersion"] == "CLASSIC":
        return "The store has legacy customer accounts, with which store credit can't be spent."
    return None


async def prepare(client: Client, payout: Payout, order_gid: str) -> Call | Refused:
    """All of a bonus's call, or the money's part of a refund's."""
    if why := await obstacle(client):
        return Refused(f"{why} Issue the credit by hand, such as with a gift card.")
    customer = still_there((await client.call(OWNER, {"id": order_gid}))["order"])["customer"]
    if customer is None:
        return Refused(
            "Shopify's order has no customer to hold store credit. Issue it by hand, such as with a gift card."
        )
    amount = {"amount": to_text(payout.amount_minor, payout.currency), "currencyCode": payout.currency}
    if payout.payment_index == BONUS:
        return {"orderId": order_gid, "customer": customer["id"], "amount": amount}
    return {"transactions": [], "refundMethods": [{"storeCreditRefund": {"amount": amount}}]}


async def give_bonus(client: Client, payout: Payout, call: Call) -> Refund | Refused | Unclear:
    bonus = _Bonus(key=payout.key, customer=call["customer"], amount=call["amount"]["amount"], currency=payout.currency)
    # One for each call, since its time says where to look for that call.
    name = f"{_KIND}_{secrets.token_hex(8)}"

    async def mark(**outcome: object) -> Json | Refused | Unclear:
        return await mutate(
            client, marks.WRITE, marks.written(call["orderId"], name, bonus.model_dump(mode="json") | outcome)
        )

    if isinstance(marked := await mark(), Refused | Unclear):
        return marked
    answer = await mutate(client, GIVE, {"customer": call["customer"], "amount": call["amount"]}, only_once=True)
    if isinstance(answer, Unclear):
        return answer
    # If either of these is lost, the account still tells.
    if isinstance(answer, Refused):
        await mark(refused=True)
        return answer
    await mark(credit=(gid := answer["storeCreditAccountTransaction"]["id"]))
    return bonus.given_as(gid)


async def bonuses_in(client: Client, metafields: list[Json]) -> list[Refund]:
    """Of one order's marks."""
    found = _bonuses(metafields)
    given = {bonus.credit: bonus for _, bonus in found if bonus.credit}
    for mark, bonus in sorted(found, key=lambda pair: pair[0].created_at):
        is_open = not bonus.refused and all(other.key != bonus.key for other in given.values())
        if is_open and (gid := await _in_the_account(client, mark, bonus, set(given))):
            given[gid] = bonus
    return [bonus.given_as(gid) for gid, bonus in given.items()]


def _bonuses(metafields: list[Json]) -> list[tuple[Mark, _Bonus]]:
    return [(mark, _Bonus.model_validate(mark.json_value)) for mark in marks.of_kind(_KIND, metafields)]


async def _in_the_account(client: Client, mark: Mark, bonus: _Bonus, taken: set[str]) -> str | None:
    """A credit of just this amount, made just after the mark, that is not known to be another bonus."""
    customer = (await client.call(ACCOUNTS, {"id": bonus.customer}))["customer"]
    if customer is None:
        return None
    lately = [each for order in customer["orders"]["nodes"] for each in order["metafields"]["nodes"]]
    taken = taken | {other.credit for _, other in _bonuses(lately) if other.credit}
    for account in customer["storeCreditAccounts"]["nodes"]:
        if account["balance"]["currencyCode"] != bonus.currency:
            continue
        for entry in map(_Entry.model_validate, await CREDITS.whole(client, {"id": account["id"]})):
            in_time = mark.created_at <= entry.created_at <= mark.created_at + LANDS_WITHIN
            if (
                entry.id
                and entry.id not in taken
                and in_time
                and (entry.event, entry.amount) == ("ADJUSTMENT", bonus.amount)
            ):
                return entry.id
    return None
