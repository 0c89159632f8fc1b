"""What the tests of readers share: a fixed seed, text that is likely to do harm, and answers with one part spoilt."""

import copy

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st

SEED = 20260310
EXHAUSTIVE_TIMES = 25
is_exhaustive = False

_ODD_PIECES = (
    *"\0\t\n\r\x0b\x1b\x7f\x85\xa0\xad\u2028\u200b\u202e\ufeff\u3000\u0301",
    *"\"'\\/#%&*!?|<>=@:;,.-+_{}[]()`~ “”é订😀٣²０",
    *(": ", " #", "- ", "---", "null", "NaN", "1e999", "-1", "0", "007", "1,000", "9" * 30, "yes", "a"),
)
odd_text = st.lists(st.sampled_from(_ODD_PIECES), max_size=6).map("".join)
# None of these can be taken for an amount, a count or a time.
NONSENSE = ("junk", "NaN", "Infinity", "1e999999", "\0", "\ud800", float("nan"), 10**400, {"a": 1}, [[]], [None], True)
BLANKS = (None, "", [], {}, 0, -1, False)


def examples(count):
    """The same ones on every run, and many more with --exhaustive."""
    phases = [Phase.explicit, Phase.generate, Phase.shrink]
    most = count * (EXHAUSTIVE_TIMES if is_exhaustive else 1)
    chosen = settings(
        max_examples=most, deadline=None, database=None, phases=phases, suppress_health_check=list(HealthCheck)
    )
    return lambda test: seed(SEED)(chosen(test))


def places_in(value, place=()):
    yield place
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, part in parts:
        yield from places_in(part, (*place, step))


def replaced(value, place, new):
    if not place:
        return new
    value = copy.copy(value)
    value[place[0]] = replaced(value[place[0]], place[1:], new)
    return value


def spoilt(value, junk=NONSENSE + BLANKS):
    """JSON with one part replaced."""
    return st.builds(replaced, st.just(value), st.sampled_from(list(places_in(value))), st.sampled_from(junk))


@st.composite
def mangled(draw, content, pieces=odd_text):
    """Bytes with a few stretches cut out or written over."""
    for _ in range(draw(st.integers(1, 3))):
        start, cut = draw(st.integers(0, len(content))), draw(st.sampled_from([0, 0, 1, 3, 20]))
        content = content[:start] + draw(pieces.map(str.encode) | st.binary(max_size=2)) + content[start + cut :]
    return content
