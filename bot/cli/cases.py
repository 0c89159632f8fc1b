"""Looking at quotes and cases, as they are and as they were."""

import sys
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from bot.cli import terminal
from bot.cli.terminal import AsJson, PeriodText, shop_timezone, show, the_shop
from bot.errors import UserError
from workflow.case.status import Status

if TYPE_CHECKING:
    from bot.app import Shop
    from policies.rules import Policy
    from workflow.case.cases import Case
    from workflow.store.database import Tx

app = typer.Typer()
case_app = typer.Typer(help="Look at cases.", no_args_is_help=True)
app.add_typer(case_app, name="case")

MAX_LISTED = 10_000
CaseId = Annotated[str, typer.Argument(metavar="ID")]


@app.command()
def quote(
    order: str,
    reason: Annotated[str, typer.Option(help="Such as damaged or changed_mind.")],
    item: Annotated[list[str] | None, typer.Option(metavar="LINE[:QTY]", help="Default: all that is left.")] = None,
    on: Annotated[str | None, typer.Option(metavar="DATE", help="The day of asking. Default: today.")] = None,
    fact: Annotated[list[str] | None, typer.Option(metavar="NAME=yes|no", help="What the customer says.")] = None,
    remedy: Annotated[str | None, typer.Option(help="refund, exchange or store_credit. Default: refund.")] = None,
    send: Annotated[list[str] | None, typer.Option(metavar="LINE=SKU", help="New goods, for an exchange.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show what the policy would give. Changes nothing."""
    import asyncio

    from pydantic import ValidationError

    from bot.cli.case_text import quote_text
    from bot.presenting.views import QuoteView
    from policies.fields import first_problem
    from workflow.desk import opening
    from workflow.ledger import ledger

    with the_shop() as shop:
        policies = asyncio.run(shop.desk.policy.versions())
        if problem := shop.desk.policy.problem:
            print(f"warning: {problem}", file=sys.stderr)
        remedy = remedy or ("exchange" if send else "refund")
        asyncio.run(_fetch_order(shop, order, policies, with_stock=remedy == "exchange"))
        with shop.db.reading() as tx:
            stored = opening.find_order(tx, order)
            balance = ledger.balance(tx, stored)
            left = {line.id: balance.units_left(line) for line in stored.order.lines}
            skus = dict(text.partition("=")[::2] for text in send or [])
            items = [_item(text, left) for text in item or skus] or None
            if strangers := skus.keys() - {str(one["line_id"]) for one in items or []}:
                raise UserError(f"--send names line {min(strangers)}, which is not among the items.")
            items = items and [one | {"exchange_sku": skus.get(str(one["line_id"]))} for one in items]
            facts = dict(text.partition("=")[::2] for text in fact or [])
            try:
                asked = {"order_id": order, "reason": reason, "items": items, "facts": facts, "on": on}
                asked["remedy"] = remedy
                enquiry = opening.QuoteRequest.model_validate(asked)
            except ValidationError as error:
                raise UserError(first_problem(error)) from None
            view = QuoteView.of(opening.preview(tx, enquiry, policies, enquiry.on))
    show(as_json, view.model_dump(mode="json"), quote_text(view))


async def _fetch_order(shop: "Shop", typed_id: str, policies: "list[Policy]", *, with_stock: bool) -> None:
    from workflow.desk.desk import fetch_for_a_quote

    try:
        await fetch_for_a_quote(shop.db, shop.orders, typed_id, policies, with_stock)
    finally:
        if shop.fetcher:
            await shop.fetcher.close()


def _item(text: str, left: dict[str, int]) -> dict[str, object]:
    """With no quantity, all that is left of the line. A line's id may itself hold a colon."""
    if text in left or ":" not in text:
        return {"line_id": text, "quantity": left.get(text) or 1}
    line_id, _, quantity = text.rpartition(":")
    return {"line_id": line_id, "quantity": quantity}


def _one_of(flag: str, choices: Any, given: str) -> Any:
    if given not in get_args(choices):
        raise UserError(f"{flag} {given}: choose from {', '.join(get_args(choices))}.")
    return given


@case_app.command("list")
def list_cases(
    status: Annotated[list[str] | None, typer.Option(help="Such as needs_review. May be repeated.")] = None,
    order: Annotated[str | None, typer.Option(help="An order's id.")] = None,
    reason: Annotated[str | None, typer.Option(help="Such as damaged or changed_mind.")] = None,
    period: PeriodText = None,
    limit: Annotated[int, typer.Option(min=1, max=MAX_LISTED, help="Cases on a page.")] = 50,
    cursor: Annotated[int | None, typer.Option(min=1, max=2**63 - 1, help="From the page before.")] = None,
    as_json: AsJson = False,
) -> None:
    """List cases, the newest first.

    --json prints {cases, next}, as the API does.
    """
    from bot.cli.case_text import list_text
    from bot.presenting.summary import Summary
    from bot.presenting.views import case_view
    from policies.rules import Reason
    from workflow.desk.opening import find_order
    from workflow.reports.period import read_period
    from workflow.reports.selection import newest_cases

    with the_shop() as shop:
        timezone = shop_timezone(shop)
        with shop.db.reading() as tx:
            found = newest_cases(
                tx,
                limit + 1,
                statuses=[_one_of("--status", Status, one) for one in status or []],
                order_id=None if order is None else find_order(tx, order).order.id,
                reason=None if reason is None else _one_of("--reason", Reason, reason),
                period=None if period is None else read_period(period, tx.now, timezone),
                before=cursor,
            )
            page, following = found[:limit], str(found[limit - 1].number) if len(found) > limit else None
            if as_json:
                views = [case_view(tx, case).model_dump(mode="json") for case in page]
                print(terminal.json_text({"cases": views, "next": following}))
                return
            print(list_text([Summary(tx, case) for case in page], timezone) if page else "No case matches.")
    if following:
        print(f"There are more. Add --cursor {following}, or raise --limit.", file=sys.stderr)


def _typed_case(tx: "Tx", case_id: str) -> "Case":
    from workflow.case import cases

    case = cases.find(tx, terminal.printable(case_id).strip().upper())
    if case is None:
        raise UserError(f"There is no case {terminal.printable(case_id)}.")
    return case


@case_app.command("show")
def show_case(case_id: CaseId, as_json: AsJson = False) -> None:
    """Show one case. With --json, its whole record."""
    from bot.cli.case_text import record_text
    from bot.presenting.summary import Summary
    from bot.presenting.views import case_record

    with the_shop() as shop:
        timezone = shop_timezone(shop)
        with shop.db.reading() as tx:
            case = _typed_case(tx, case_id)
            if as_json:
                print(terminal.json_text(case_record(tx, case).model_dump(mode="json")))
            else:
                print(record_text(Summary(tx, case), timezone))


@case_app.command()
def history(
    case_id: CaseId,
    step: Annotated[int | None, typer.Option(metavar="N", help="Show the whole state at this step.")] = None,
    as_json: AsJson = False,
) -> None:
    """List a case's checkpoints, with what each step changed.

    --json prints {case_id, steps, warnings}. A step is {step, node, next, at, changed, evidence}, and `changed` has
    {from, to} by key. With --step it is that step, with its `state`.
    """
    from bot.cli import case_text
    from workflow.case import timeline
    from workflow.time_travel.replay import missing_checkpoints, step_numbered
    from workflow.time_travel.steps import Unreadable, read_steps

    with the_shop() as shop:
        with shop.db.reading() as tx:
            case = _typed_case(tx, case_id)
            happened = timeline.of_case(tx, case.id)
        try:
            steps = read_steps(shop.db.backend, case.id)
            missing = missing_checkpoints(happened, steps)
        except Unreadable as error:
            steps, missing = [], str(error)
        if not steps:
            raise UserError(f"{missing} 'refundbot case show {case.id}' has the case's record.")
        if missing and not as_json:
            print(f"warning: {missing}", file=sys.stderr)
        if step is not None:
            chosen = step_numbered(steps, step)
            data = case_text.step_json(chosen) | {"state": chosen.state}
            print(terminal.json_text(data) if as_json else case_text.state_text(case, chosen))
        elif as_json:
            listed = [case_text.step_json(one) for one in steps]
            print(terminal.json_text({"case_id": case.id, "steps": listed, "warnings": [missing] if missing else []}))
        else:
            print(case_text.history_text(case, steps, shop_timezone(shop)))


@case_app.command()
def replay(
    case_id: CaseId,
    from_step: Annotated[
        int | None, typer.Option("--from", metavar="N", help="A step from 'case history'. Default: the opening.")
    ] = None,
    policy: Annotated[str | None, typer.Option(metavar="FILE", help="Judge the fork by this policy.")] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="FIELD=VALUE", help="Such as reason=damaged or delivered_at=2026-03-04."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Fork a case in memory, and show the two paths side by side. Changes nothing.

    The fork repeats what really happened for as long as that fits, and says where it stopped. A quote that is made
    again shows as `what_if`. --json prints {case_id, from, currency, real, fork, same_path, same_outcome, stopped,
    warnings}. Each side is {path, status, verdict, amount, policy_amount, clauses, why}, and a step of its path is
    {step, node, detail}.
    """
    import asyncio

    from bot.cli import case_text
    from bot.cli.policy import contents_at
    from policies.reader import read_versions
    from workflow.time_travel import replay as replaying
    from workflow.time_travel.record import read_record
    from workflow.time_travel.steps import Unreadable, read_steps
    from workflow.time_travel.what_if import read_what_if

    drafts = [] if policy is None else read_versions(contents_at(policy))
    with the_shop() as shop:
        with shop.db.reading() as tx:
            record = read_record(tx, _typed_case(tx, case_id), drafts)
        try:
            steps = read_steps(shop.db.backend, record.case.id)
            missing = replaying.missing_checkpoints(record.events, steps)
        except Unreadable as error:
            steps, missing = [], str(error)
    # The shop is closed by now, and the fork gets only what was read from it.
    result = asyncio.run(replaying.replay(record, steps, read_what_if(record, settings or [], drafts), from_step))
    currency, warnings = record.stored.order.currency, [text for text in (missing, result.warning) if text]
    if as_json:
        print(
            terminal.json_text(case_text.replay_json(result, currency) | {"from": from_step or 0, "warnings": warnings})
        )
        return
    print(case_text.replay_text(result, currency, from_step))
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
