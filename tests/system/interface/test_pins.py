import json

import pytest

from tests.system.interface import pins

ADVICE = """The public interface is not what {file} pins.
Additions are fine, unless a caller must now supply them: run `make pins`, and commit the result.
A removal or a renaming breaks the promise in docs/compatibility.md: put it back."""


def statements(value, path=""):
    """One line for each value in a document. Lists count as sets, so an insertion moves nothing."""
    if isinstance(value, dict) and value:
        return {line for key, each in value.items() for line in statements(each, f"{path} {key}".strip())}
    if isinstance(value, list) and value:
        # A parameter's name keeps its lines apart from the next one's.
        return {
            line
            for each in value
            for line in statements(each, f"{path} [{each.get('name', '') if isinstance(each, dict) else ''}]")
        }
    return {f"{path} = {json.dumps(value)}"}


def compare(file, pinned, found):
    changes = [f"removed: {line}" for line in sorted(pinned - found)]
    changes += [f"added:   {line}" for line in sorted(found - pinned)]
    if changes:
        pytest.fail("\n".join([ADVICE.format(file=file.name), *changes]), pytrace=False)


def test_commands_flags_settings_nodes_and_state_keys_are_as_pinned():
    compare(pins.NAMES, set(pins.NAMES.read_text(encoding="utf-8").splitlines()), set(pins.names()))


def test_the_openapi_document_is_as_pinned(tmp_path):
    pinned = json.loads(pins.OPENAPI.read_text(encoding="utf-8"))
    compare(pins.OPENAPI, statements(pinned), statements(pins.openapi(tmp_path)))
