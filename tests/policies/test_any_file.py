"""Whatever is in a policy's file, it is read as it was written, or refused with a line and a cause."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from policies.reader import PolicyError, read_policy
from tests.support.properties import BLANKS, examples, mangled, odd_text, places_in, replaced

EVERY_KIND_OF_VALUE = """\
name: Kim's
effective_from: 2026-01-01
effective_time: "09:30"
version: 2
timezone: Europe/Berlin
currency: EUR
country: DE
law: [eu]
facts: {opened: "Is it open?"}
rules:
  - id: standard
    text: {en: Thirty days., de: Dreißig Tage.}
    window: {days: 30, from: delivery, until: 01-15}
    fee: {percent: 7.5, flat: {EUR: 4.90, JPY: 700}, minimum: 2}
    label: {fee: 3.90}
    exchange: {ships: first_scan}
    return_address: {name: Kim, line1: Weg 1, city: Ulm, country: DE}
  - id: old-stock
    text: Old stock.
    when: {sku: [0012], region: [NO, US-CA], price: {over: 10}, purchased: {from: 10-31, to: 12-31}}
    unless: {any: [{facts: {opened: true}}, {days_since: {delivery: {at_most: 7}}}]}
    bonus: {flat: 1}
"""
AS_DATA = yaml.load(EVERY_KIND_OF_VALUE, yaml.BaseLoader)


def is_read_or_refused(content):
    try:
        policy = read_policy(content, "policy.yaml")
    except PolicyError as error:
        assert all(finding.cause and 1 <= finding.line <= len(content) + 1 for finding in error.findings)
        assert str(error).encode()
    else:
        # As a case keeps it, and reads it back.
        assert type(policy).model_validate_json(policy.model_dump_json(by_alias=True, exclude_none=True)) == policy


@examples(60)
@given(mangled(EVERY_KIND_OF_VALUE.encode()))
def test_a_damaged_file_is_read_or_refused_with_a_line(content):
    is_read_or_refused(content)


@examples(100)
@given(st.sampled_from(list(places_in(AS_DATA))), odd_text | st.sampled_from([*BLANKS, "\ud800", [[]], {"a": "b"}]))
def test_any_value_in_any_place_is_read_or_refused_with_a_line(place, value):
    is_read_or_refused(json.dumps(replaced(AS_DATA, place, value), indent=1).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@examples(15)
@given(
    name=st.text("Kim's 店é€ß😀:#", min_size=1, max_size=12).filter(lambda name: name == name.strip()),
    sku=st.sampled_from(["0012", "1e3", "NO", "0x1F", "1_000", "12:30", "true", "4.90"]),
    cents=st.integers(0, 10**9),
    line_end=st.sampled_from(["\n", "\r\n"]),
)
def test_what_is_written_is_what_is_read(encoding, name, sku, cents, line_end):
    flat = f"{cents // 100}.{cents % 100:02}"
    rule = f"{{id: a, text: b, when: {{sku: [{sku}]}}, fee: {{flat: {flat}}}}}"
    written = line_end.join([f'name: "{name}"', "currency: EUR", "rules:", f"  - {rule}"])
    policy = read_policy(written.encode(encoding), "policy.yaml")
    assert (policy.name, policy.rules[0].when.sku, policy.rules[0].fee.flat) == (name, [sku], flat)
