import time

import pytest

from policies.reader import PolicyError, read_policy, read_versions
from tests.support.shop import EXAMPLE_POLICY

CLEAN = read_policy(EXAMPLE_POLICY.encode(), "shop.yaml")


def line_of(text):
    return EXAMPLE_POLICY[: EXAMPLE_POLICY.index(text)].count("\n") + 1


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ("refund_shipping:", "refund_shiping:", "did you mean 'refund_shipping'"),
        ("{days: 14,", "{dais: 14,", "did you mean 'days'"),
        ("percent: 15", "percent: 150", "100"),
        ("defective,", "defectiv,", "did you mean 'defective'"),
        ("America/New_York", "America/Gotham", "not a time zone"),
        ("id: final-sale", "id: standard", "two rules have the id 'standard'"),
        ("when: {category: [electronics]}", "when:", "'when' has no value"),
        ("    fee: none", "\tfee: none", "tab"),
        ("text: Electronics have", "text: Electronics: have", "needs quotes"),
        ("2020-01-01", "03/04/2026", "03/04/2026"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_cause(good, bad, cause):
    with pytest.raises(PolicyError) as refused:
        read_policy(EXAMPLE_POLICY.replace(good, bad).encode(), "shop.yaml")
    assert str(refused.value).startswith(f"shop.yaml, line {line_of(good)}: ")
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLE_POLICY.encode("utf-8-sig"),
        EXAMPLE_POLICY.encode("utf-16"),
        EXAMPLE_POLICY.encode("utf-16-le"),
        EXAMPLE_POLICY.replace("\n", " \t\r\n").encode(),
        EXAMPLE_POLICY.replace("  ", "\u00a0\u00a0").encode(),
        EXAMPLE_POLICY.replace("[electronics]", "[“electronics”]").encode("cp1252"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert read_policy(saved, "shop.yaml") == CLEAN


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Café Größe", "cp1252"), ("Größe", "cp1252"), ("Sam’s shop", "cp1252"), ("小店 退货", "gbk")],
)
def test_older_encodings_keep_their_letters(name, encoding):
    assert read_policy(EXAMPLE_POLICY.replace("Example shop", name).encode(encoding), "shop.yaml").name == name


def test_a_comment_full_of_tabs_is_read_at_once():
    began = time.process_time()
    assert read_policy(f"#{chr(9) * 400_000}x\n{EXAMPLE_POLICY}".encode(), "shop.yaml") == CLEAN
    assert time.process_time() - began < 3


def test_yaml_does_not_guess_what_a_value_is():
    policy = read_policy(EXAMPLE_POLICY.replace("[final-sale]", "[NO, 0012, 1.10]").encode(), "shop.yaml")
    assert policy.rules[-1].when.tag == ["NO", "0012", "1.10"]


def test_aliases_work():
    shared = "name: S\nrules:\n- &a {id: a, text: A, window: {days: 3}}\n- {<<: *a, id: b}\n"
    assert [(rule.id, rule.window.days) for rule in read_policy(shared.encode(), "s").rules] == [("a", 3), ("b", 3)]


@pytest.mark.parametrize(
    "content",
    [
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
        "a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [{f'*a{n}, ' * 9}]}}\n" for n in range(12)),
        "a: &a [*a]",
        "a: " + "[" * 100_000,
        "# " + "x" * 2_000_000,
    ],
    ids=["aliases", "merges", "loop", "depth", "size"],
)
def test_a_file_beyond_the_limits_is_refused_quickly(content):
    started = time.process_time()
    with pytest.raises(PolicyError, match=r"over 100,000 values|larger than|nesting depth"):
        read_policy(content.encode(), "shop.yaml")
    assert time.process_time() - started < 3


def test_two_versions_can_not_begin_on_one_day():
    with pytest.raises(PolicyError, match=r"b\.yaml, line 2: a\.yaml takes effect on the same day"):
        read_versions(dict.fromkeys(["a.yaml", "b.yaml"], EXAMPLE_POLICY.encode()))
