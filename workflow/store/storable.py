"""Text that both databases can hold.

PostgreSQL refuses a NUL, and can't look inside JSON that has one. Half a surrogate pair is no UTF-8 at all. Each
becomes U+FFFD, and is not dropped, so that a name with one in it never finds the row of the name without.
"""

import hashlib
import json
import re

REPLACEMENT = "\ufffd"
# PostgreSQL's limit is 2,704 for a whole entry of an index.
MAX_KEY_BYTES = 2_000
_KEPT_OF_A_LONG_KEY = 400
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
# An escaped backslash and a whole pair are matched too, so that no part of either is taken for the start of a fault.
_ESCAPES = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]..|(u0000|ud[89a-f]..))")


def text(value: str) -> str:
    if value.isascii() and "\x00" not in value:
        return value
    return _UNSTORABLE.sub(REPLACEMENT, value)


def key(value: str) -> str:
    """For an index. One that is too long ends in a digest of the whole, so it still equals only itself."""
    value = text(value)
    if len(encoded := value.encode()) <= MAX_KEY_BYTES:
        return value
    return f"{value[:_KEPT_OF_A_LONG_KEY]}…{hashlib.sha256(encoded).hexdigest()}"


def as_json(value: object) -> str:
    written = json.dumps(value)
    if "\\u" not in written:
        return written
    return _ESCAPES.sub(lambda escape: r"\ufffd" if escape[1] else escape[0], written)
