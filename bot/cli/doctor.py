from dataclasses import asdict

import typer

from bot.cli.common import AsJson, show
from bot.errors import UserError

app = typer.Typer()


@app.command()
def doctor(as_json: AsJson = False) -> None:
    """Check the settings against the real things, and say what to fix. Moves no money and sends no message."""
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
