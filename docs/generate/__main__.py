"""Takes another folder to write to, if one is given."""

import sys
import tempfile
from pathlib import Path

from bot.chat.boot import prepare_chainlit

folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "reference"
with tempfile.TemporaryDirectory() as scratch:
    # Some of the modules that are described import Chainlit, which would write its files into the checkout.
    prepare_chainlit(Path(scratch), "unused")
    from docs.generate.pages import pages

    made = pages()
for name, text in made.items():
    (folder / name).write_text(text, encoding="utf-8")
