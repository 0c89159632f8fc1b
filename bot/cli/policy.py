import json
import sys
from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.terminal import AsJson, show, the_shop

app = typer.Typer(help="The shop's policy.", no_args_is_help=True)
Location = Annotated[str, typer.Argument(metavar="FILE", help="A YAML file, a folder of versions, or a URL.")]


def contents_at(location: str) -> dict[str, bytes]:
    import asyncio

    from bot.errors import UserError
    from workflow.policy_source import fetch

    contents = asyncio.run(fetch(location))
    if not contents:
        raise UserError(f"There is no .yaml file in {location}.")
    return contents


@app.command()
def check(location: Location, as_json: AsJson = False) -> None:
    """Find errors in a policy, and rules that can never apply."""
    from policies.reader import Finding, PolicyError, read_versions, read_with_lines
    from policies.warnings import warnings_for
    from workflow.store import orders

    contents = contents_at(location)
    try:
        versions = read_versions(contents)
    except PolicyError as error:
        if as_json:
            show(True, {"ok": False, "errors": [asdict(finding) for finding in error.findings], "warnings": []}, "")
        print(*error.findings, sep="\n", file=sys.stderr)
        raise typer.Exit(1) from None
    with the_shop() as shop, shop.db.reading() as tx:
        lines = list(orders.product_lines(tx)) or None
        names_codes = any(when.discount_code for policy in versions for when in policy.conditions)
        codes = orders.discount_codes(tx) if names_codes else None
    warnings = []
    for name, content in contents.items():
        policy, document = read_with_lines(content, name)
        found = warnings_for(policy, lines, codes)
        warnings += [Finding(name, document.line_of(("rules", i)), cause) for i, cause in found]
    rules = sum(len(policy.rules) for policy in versions)
    text = [*(f"warning: {finding}" for finding in warnings), f"No errors. Rules: {rules}. Warnings: {len(warnings)}."]
    show(as_json, {"ok": True, "errors": [], "warnings": [asdict(finding) for finding in warnings]}, "\n".join(text))


@app.command()
def backtest(location: Location, as_json: AsJson = False) -> None:
    """Replay past cases under a draft policy, and show what would change. Changes nothing.

    It also says how many cases would need a person under your present limits: `need_staff` in --json.
    """
    from bot.presenting.labels import CAUSE
    from policies.money import display, to_text
    from policies.reader import read_versions
    from workflow.time_travel.backtest import backtest

    draft = read_versions(contents_at(location))
    with the_shop() as shop, shop.db.reading() as tx:
        result = backtest(tx, draft, shop.house_rules, shop.desk.provider)

    lines, changes = [], []
    for change in result.changes:
        sides = {"before": change.before, "after": change.after}
        told = " -> ".join(f"{q.policy_verdict} {display(q.policy_amount_minor, q.currency)}" for q in sides.values())
        lines.append(f"{change.case_id}  order {change.order_id}: {told}. {change.after.why}")
        changes.append(
            {"case_id": change.case_id, "order_id": change.order_id, "currency": change.after.currency}
            | {
                side: {"verdict": q.policy_verdict, "amount": to_text(q.policy_amount_minor, q.currency)}
                for side, q in sides.items()
            }
        )
    lines.append(f"{len(changes)} of {result.replayed} cases would change.")
    lines += [
        f"{currency}: {display(abs(minor), currency)} {'less' if minor < 0 else 'more'} refunded."
        for currency, minor in result.cost_minor.items()
    ]
    if result.undecided:
        lines.append(f"Left out of the cost, since a fact is missing before or after: {result.undecided}.")
    before, after = result.need_a_person_before, result.need_a_person
    lines.append(f"{after} of {result.replayed} would need a person, against {before} under their own policy.")
    lines += [f"  {count}  {CAUSE[cause]}" for cause, count in result.held_by.most_common()]
    if not shop.settings.auto_approve_limit:
        lines.append("That is with automatic approval on, and no limit. It is off, so today all of them need one.")
    staff = {"before": before, "after": after, "held_by": dict(result.held_by.most_common())}
    cost = {currency: to_text(minor, currency) for currency, minor in result.cost_minor.items()}
    show(
        as_json,
        {
            "cases": result.replayed,
            "changes": changes,
            "cost": cost,
            "undecided": result.undecided,
            "need_staff": staff,
        },
        "\n".join(lines),
    )


@app.command()
def schema(as_json: AsJson = False) -> None:
    """Print the policy format's JSON Schema, for editors."""
    from policies.reader import json_schema

    print(json.dumps(json_schema(), indent=1, ensure_ascii=False))
