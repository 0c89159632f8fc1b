"""Running a shop, and looking at how it runs."""

import json
import os
import sys
from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.terminal import AsJson, show, the_shop
from bot.errors import UserError

app = typer.Typer()
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")]


@app.command()
def demo(
    port: Port = 8000,
    reset: Annotated[bool, typer.Option("--reset", help="Forget the demo's earlier cases.")] = False,
    empty: Annotated[bool, typer.Option("--empty", help="Start a new demo with no waiting cases or history.")] = False,
) -> None:
    """Run a sample shop, in a data folder of its own."""
    from bot.ops.demo.history import give_a_past
    from bot.ops.demo.sample import PASSWORD, STAFF, sample_shop
    from bot.web.server import serve

    def announce(port: int) -> None:
        sign_ins = " or ".join(f"'{name}'" for name in STAFF)
        print(
            f"The sample shop is running. No real money moves.\n\n  Customer: http://127.0.0.1:{port}/\n"
            f"  Staff:    http://127.0.0.1:{port}/staff\n  Sign in as {sign_ins}, with the password '{PASSWORD}'.\n\n"
            "Stop it with Ctrl+C.",
            flush=True,
        )

    # A real warehouse must never hear of a sample order.
    os.environ.pop("REFUNDBOT_WEBHOOK_URL", None)
    with sample_shop(reset, None if empty else give_a_past) as shop:
        serve(shop, "127.0.0.1", port, announce)


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Port = 8000,
    no_worker: Annotated[bool, typer.Option("--no-worker", help="Leave the graph to workers, on PostgreSQL.")] = False,
) -> None:
    """Run the chat, the API and the refund graph."""
    from bot.web import server

    def announce(port: int) -> None:
        address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        from bot.web.admin import first_run

        with shop.db.writing() as tx:
            link = first_run.link(tx)
        set_up = f"\n\nTo set up your shop, open {shop.settings.public_url or address}{link}" if link else ""
        print(f"Customer: {address}/\nStaff:    {address}/staff{set_up}", flush=True)

    if no_worker:
        _needs_postgres("--no-worker")
    with the_shop() as shop:
        server.serve(shop, host, port, announce, "server" if no_worker else "both")


@app.command()
def worker() -> None:
    """Run the refund graph alone, on PostgreSQL."""
    from bot.reloading import be_a_worker

    _needs_postgres("A worker")
    with the_shop() as shop:
        be_a_worker(shop, lambda: print(f"Working on {shop.db.place}", flush=True))


def _needs_postgres(what: str) -> None:
    from bot.settings import load_settings
    from workflow.store.database import backend_for

    if not backend_for(load_settings().database).is_shared:
        raise UserError(f"{what} needs a postgresql:// REFUNDBOT_DATABASE_URL. On SQLite, 'serve' does all the work.")


@app.command()
def settings(
    unset: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Take this saved setting away.")] = None,
    lost_key: Annotated[bool, typer.Option("--lost-key", help="Take away all that needs the lost secret.key.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the settings that were saved in the browser, or take away one that keeps the server from starting."""
    from bot.ops.saved_settings import change_and_list, drop_unreadable_second_factors

    removed, listed = change_and_list(unset or [], lost_key)
    if removed:
        typer.echo(f"Removed: {', '.join(removed)}.", err=True)
    if lost_key and (names := drop_unreadable_second_factors()):
        typer.echo(f"These have no second factor now, and should set one up again: {', '.join(names)}.", err=True)
    show(as_json, listed, "\n".join(f"{name}={value}" for name, value in listed.items()) or "None is saved.")


@app.command()
def resend_webhooks(as_json: AsJson = False) -> None:
    """Have the server try again every webhook that it has given up on in the last 30 days."""
    from workflow.case import webhooks

    with the_shop() as shop, shop.db.writing() as tx:
        count = webhooks.send_again(tx)
    show(as_json, {"queued": count}, f"Webhooks to be sent again: {count}.")


@app.command()
def graph(as_json: AsJson = False) -> None:
    """Print the refund graph as Mermaid."""
    from workflow.graph import build_graph

    drawn = build_graph().get_graph()
    mermaid = drawn.draw_mermaid(with_styles=False).strip()
    edges = [[edge.source, edge.target] for edge in drawn.edges]
    show(as_json, {"nodes": list(drawn.nodes), "edges": edges, "mermaid": mermaid}, mermaid)


@app.command()
def doctor(as_json: AsJson = False) -> None:
    """Check the settings against the real things, and say what to fix. Moves no money and sends no message.

    Each check ends as ok, off, warning or failed, and any failure exits with 1. The checks are settings, database,
    policy, wording, approvals, orders, payouts, labels, exchanges, model, mail, inbox, webhooks, announcements and
    collector. --json prints {ok, checks}, each with {name, status, message}.
    """
    from bot.ops.doctor.checkup import examine

    findings = examine()
    failed = [name for name, found in findings.items() if found.status == "failed"]
    lines = [
        f"{found.status.upper() if name in failed else found.status:<8} {name:<14} {found.message}"
        for name, found in findings.items()
    ]
    checks = [{"name": name, **asdict(found)} for name, found in findings.items()]
    show(as_json, {"ok": not failed, "checks": checks}, "\n".join(lines))
    if failed:
        raise UserError(f"To fix: {', '.join(failed)}.")


@app.command()
def understand(as_json: AsJson = False) -> None:
    """Read one message per line, and print its intent, order number, reason and language as a line of JSON.

    Each line has {intent, order_id, reason, language}. No model is asked.
    """
    from bot.dialogue.limits import MAX_MESSAGE_LENGTH
    from bot.dialogue.understanding.reader import read

    # Read as bytes, so that a line in another encoding still gets its answer and the lines stay paired.
    for line in sys.stdin.buffer:
        reading = read(line.decode("utf-8", errors="replace")[:MAX_MESSAGE_LENGTH])
        order_id = next(iter(reading.order_ids), None)
        found = {"intent": reading.intent, "order_id": order_id, "reason": reading.reason, "language": reading.language}
        print(json.dumps(found), flush=True)
