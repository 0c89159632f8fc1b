"""Reads a policy from YAML, and says on which line anything is wrong with it."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml
from pydantic import ValidationError

from policies.encoding import text_of
from policies.fields import describe
from policies.rules import Policy

MAX_BYTES = 1024 * 1024
"""A file's size."""
# Counted with aliases expanded, since a few lines of them can stand for millions of values.
MAX_VALUES = 100_000
"""Values in it, with its aliases expanded."""
MAX_DEPTH = 30
"""Levels in it."""

Place = tuple[str | int, ...]
_ODD_SPACES = str.maketrans({"\u00a0": " ", "\u3000": " ", "\u202f": " ", "\u200b": None, "\ufeff": None})
# The parser takes seconds to give up on these.
_TOO_DEEP = re.compile(rf"(?:[\[{{]\s*){{{MAX_DEPTH + 1}}}")
# Every run is matched, at a line's end or not, since trying again from each tab of a long one takes a minute.
_TABS = re.compile(r"\t[ \t]*(?P<end>\r?$)?", re.MULTILINE)
_CURLY_QUOTED = re.compile(r"[“„‘]([^“”‘]*)[”“’]")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")

MAX_FINDINGS = 20

_SCALARS = ("string", "number", "integer")
_NEEDS_QUOTES = "between braces, a text with a comma or a question mark needs quotes around it"


class BadYaml(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@dataclass
class Document:
    """Plain data, with the line of each part."""

    data: object = None
    lines: dict[Place, int] = field(default_factory=dict)

    def line_of(self, place: Place) -> int:
        """The line of the nearest part that is really in the file."""
        known: Place = ()
        for step in place:
            if (*known, step) in self.lines:
                known = (*known, step)
        return self.lines.get(known, 1)


def read_yaml(content: bytes) -> Document:
    """Every value stays text until the policy's model says what it is.

    YAML's own guesses would read Norway's NO as false, the SKU 0012 as ten, and 4.99 as a float.
    """
    if len(content) > MAX_BYTES:
        raise BadYaml(1, f"the file is larger than {MAX_BYTES // 1024} KB")
    try:
        text = text_of(content).translate(_ODD_SPACES)
    except UnicodeDecodeError:
        raise BadYaml(1, "the file's encoding is not one that we know; save it as UTF-8") from None
    text = _TABS.sub(lambda tabs: tabs[0] if tabs["end"] is None else tabs["end"], text)
    if deep := _TOO_DEEP.search(text):
        raise _too_much(text.count("\n", 0, deep.start()) + 1)
    try:
        root = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        raise _explained(error) from None
    except RecursionError:
        raise _too_much(1) from None
    except yaml.reader.ReaderError as error:
        raise BadYaml(text.count("\n", 0, error.position) + 1, "there is a control character here") from None
    if root is None:
        raise BadYaml(1, "the file is empty")
    document = Document()
    document.data = _plain(root, (), root.start_mark.line + 1, document)
    return document


def _too_much(line: int) -> BadYaml:
    return BadYaml(
        line, f"with its aliases, the file has over {MAX_VALUES:,} values or is over {MAX_DEPTH} levels deep"
    )


def _explained(error: yaml.MarkedYAMLError) -> BadYaml:
    problem = str(error.problem)
    mark = error.context_mark if "expected ':'" in problem and error.context_mark else error.problem_mark
    if "mapping values are not allowed" in problem:
        problem = "this line is indented wrongly, or has a ': ' inside a text, which then needs quotes around it"
    elif "cannot start any token" in problem or "tab character" in problem:
        problem = "a line can't be indented with tabs, and a text that starts with a sign needs quotes around it"
    elif "expected ',' or '}', but got '?'" in problem:
        problem = _NEEDS_QUOTES
    return BadYaml(mark.line + 1 if mark else 1, problem)


def _plain(node: yaml.Node, place: Place, line: int, document: Document) -> object:
    document.lines[place] = line
    if len(document.lines) > MAX_VALUES or len(place) > MAX_DEPTH:
        raise _too_much(line)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(part, (*place, i), part.start_mark.line + 1, document) for i, part in enumerate(node.value)]
    if isinstance(node, yaml.MappingNode):
        entries = _entries(node, [MAX_VALUES], 0)
        return {key: _plain(value, (*place, key), at, document) for key, (at, value) in entries.items()}
    if _HALF_A_CHARACTER.search(node.value):
        raise BadYaml(line, "a \\u escape here is only half of a character; type the character itself")
    if node.tag.endswith(":null"):
        # An empty condition would make its rule apply to everything.
        if not node.value and place and " " in str(place[-1]):
            raise BadYaml(line, f"'{place[-1]}' has no value; {_NEEDS_QUOTES}")
        if not node.value:
            raise BadYaml(line, f"'{place[-1]}' has no value" if place else "the file is empty")
        return None
    quoted = _CURLY_QUOTED.fullmatch(node.value)
    return quoted[1] if quoted else node.value


def _entries(node: yaml.MappingNode, budget: list[int], depth: int) -> dict[str, tuple[int, yaml.Node]]:
    merged: dict[str, tuple[int, yaml.Node]] = {}
    own: dict[str, tuple[int, yaml.Node]] = {}
    for key, value in node.value:
        line = key.start_mark.line + 1
        budget[0] -= 1
        if budget[0] < 0 or depth > MAX_DEPTH:
            raise _too_much(line)
        if not isinstance(key, yaml.ScalarNode):
            raise BadYaml(line, "a key must be a word")
        if key.tag.endswith(":merge"):
            for source in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                if not isinstance(source, yaml.MappingNode):
                    raise BadYaml(line, "'<<' takes a mapping")
                merged = _entries(source, budget, depth + 1) | merged
        elif key.value in own:
            # YAML would keep the last, so a rule that lost its dash would swallow the one before.
            raise BadYaml(line, f"'{key.value}' is given twice")
        else:
            own[key.value] = (line, value)
    return merged | own


@dataclass(frozen=True)
class Finding:
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.cause}"


class PolicyError(Exception):
    def __init__(self, findings: list[Finding]) -> None:
        super().__init__(str(findings[0]))
        self.findings = findings


def read_policy(content: bytes, origin: str) -> Policy:
    return read_with_lines(content, origin)[0]


def read_versions(contents: Mapping[str, bytes]) -> list[Policy]:
    """Reads each file, by name, as one version."""
    versions: dict[str, Policy] = {}
    for origin, content in contents.items():
        policy, document = read_with_lines(content, origin)
        if twin := next((name for name, other in versions.items() if _start_together(policy, other)), None):
            cause = f"{twin} takes effect on the same day; give each version its own effective_from"
            raise PolicyError([Finding(origin, document.line_of(("effective_from",)), cause)])
        versions[origin] = policy
    return list(versions.values())


def _start_together(one: Policy, other: Policy) -> bool:
    as_written = {(each.effective_from, each.effective_time, each.version) for each in (one, other)}
    return len(as_written) == 1 or one.precedence == other.precedence


def read_with_lines(content: bytes, origin: str) -> tuple[Policy, Document]:
    try:
        document = read_yaml(content)
    except BadYaml as error:
        raise PolicyError([Finding(origin, error.line, str(error))]) from None
    if not isinstance(document.data, dict):
        raise PolicyError([Finding(origin, 1, "a policy starts with keys such as 'name:' and 'rules:'")])
    try:
        return Policy.model_validate(document.data), document
    except ValidationError as error:
        findings = _repeated_ids(document, origin)
        # The policy's own check of its ids names no line.
        problems = [p for p in error.errors() if not (findings and not p["loc"] and p["type"] == "value_error")]
        findings += [_finding(problem, document, origin) for problem in problems[:MAX_FINDINGS]]
        raise PolicyError(sorted(findings, key=lambda finding: finding.line)) from None


def _repeated_ids(document: Document, origin: str) -> list[Finding]:
    rules = document.data.get("rules") if isinstance(document.data, dict) else None
    first_lines: dict[str, int] = {}
    findings = []
    for index, rule in enumerate(rules if isinstance(rules, list) else []):
        if isinstance(rule, dict) and isinstance(rule_id := rule.get("id"), str):
            line = document.line_of(("rules", index, "id"))
            if rule_id in first_lines:
                cause = f"duplicate id: two rules have the id '{rule_id}'; the first is on line {first_lines[rule_id]}"
                findings.append(Finding(origin, line, cause))
            first_lines.setdefault(rule_id, line)
    return findings


def _finding(problem: Mapping[str, Any], document: Document, origin: str) -> Finding:
    place, cause, given = tuple(problem["loc"]), describe(problem), problem["input"]
    if problem["type"] == "unknown_key":
        place = (*place, problem["ctx"]["key"])
    elif problem["type"].startswith("date_"):
        cause = describe({**problem, "msg": f"write the date like 2026-06-01, not {str(given)[:40]!r}"})
    elif isinstance(given, str) and repr(given[:40]) not in cause:
        cause = f"{cause}, not {given[:40]!r}"
        allowed = re.findall(r"'([^']*)'", problem.get("ctx", {}).get("expected", ""))
        if nearest := difflib.get_close_matches(given.lower(), allowed, n=1):
            cause = f"{cause}; did you mean '{nearest[0]}'?"
    return Finding(origin, document.line_of(place), cause)


def json_schema() -> dict[str, Any]:
    """For editors."""
    schema = _as_people_write_it(Policy.model_json_schema(by_alias=True))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "refundbot policy"}


def _as_people_write_it(part: Any) -> Any:
    """The reader takes one value for a list of them, and a number for a text, so the schema must too."""
    if isinstance(part, list):
        return [_as_people_write_it(inner) for inner in part]
    if not isinstance(part, dict):
        return part
    one = part.get("items", {}) if part.get("type") == "array" else {}
    part = {
        key: _as_people_write_it(inner)
        for key, inner in part.items()
        if not (key == "title" and isinstance(inner, str))
    }
    if one.get("type") in _SCALARS:
        return {"anyOf": [part, part["items"]]}
    if part.get("type") == "string" and not {"enum", "const", "format"} & part.keys():
        return part | {"type": ["string", "number"]}
    return part
