"""A language is a folder here, named by its two-letter code. Start from a copy of `en`, which explains every entry.

- wording.yaml: all that a customer reads, and the `locale` for money and dates
- phrases.yaml: its spelling, and the phrases for intents, reasons, answers, items and codes. pack.py gives the
  notation
- examples.yaml: some 3,000 messages, by intent
- weights.tsv: what `make languages ONLY=xx` learns from those. Run it after changing them, the spelling or the
  synonyms
- topics.yaml: the subjects of policy questions
- spelling.py: only where PyStemmer, text2num, Babel and simplemma fall short

To measure it, have someone who has not seen the folder write benchmarks/messages/xx.yaml.
"""

from pathlib import Path

Language = str

FOLDER = Path(__file__).parent
_FOUND = sorted(file.parent.name for file in FOLDER.glob("*/wording.yaml"))
LANGUAGES: tuple[Language, ...] = tuple(dict.fromkeys([*(c for c in ("en", "de", "fr", "es") if c in _FOUND), *_FOUND]))
"""Of two that fit a message equally well, the earlier is taken."""
