"""Installs the wheel (or a given requirement, such as a git URL) on its own, and runs the demo in an empty folder."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parents[1]


def uv(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "uv", "-q", *arguments], check=True, cwd=ROOT)


def check(scratch: Path) -> None:
    uv("build", "--out-dir", scratch / "dist")
    requirement = sys.argv[1] if len(sys.argv) > 1 else next((scratch / "dist").glob("*.whl"))
    uv("venv", "--python", sys.executable, scratch / "venv")
    uv("pip", "install", "--python", scratch / "venv", "-c", "constraints.txt", requirement)
    (current := scratch / "current").mkdir()
    environment = {"PATH": os.environ["PATH"], "REFUNDBOT_DATA_DIR": str(scratch / "data")}
    command = [scratch / "venv" / "bin" / "refundbot", "demo", "--empty", "--port", "0"]
    with subprocess.Popen(command, cwd=current, env=environment, stdout=subprocess.PIPE, text=True) as demo:
        try:
            link = next(found[0] for line in demo.stdout or () if (found := re.search(r"http://\S+", line)))
            with httpx.Client(base_url=link, follow_redirects=True, trust_env=False) as visitor:
                assert "Juniper" in visitor.get("/").text
                assert visitor.get("/chat/project/settings").json()["ui"]["cot"] == "hidden"
                for path in ("/healthz", "/staff", "/staff/public/desk/screen.jsx", "/widget.js"):
                    visitor.get(path).raise_for_status()
        finally:
            demo.terminate()
    subprocess.run([command[0], "init"], cwd=current, env=environment, input="", check=True, capture_output=True)
    assert not list(current.iterdir()), "something was written to the current folder"
    print("The installed package runs the demo, and writes nothing to the current folder.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        check(Path(folder))
