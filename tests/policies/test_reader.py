from datetime import date, datetime

import pytest

from policies.reader import PolicyError, read_policy
from policies.rules import NO_POLICY, in_force
from tests.policies.quoting import EXAMPLE
from tests.support.shop import EXAMPLE_POLICY


@pytest.mark.parametrize(
    ("good", "bad", "problem"),
    [
        ("return_required", "return_requird", "rules[0]: unknown key 'return_requird'; did you mean 'return_required'"),
        ("America/New_York", "America/Gotham", "timezone: 'America/Gotham' is not a time zone"),
        ("id: electronics", "id: standard", "two rules have the id 'standard'"),
        ("days: 30", "days: -1", "rules[0].window.days: "),
        ("days: 30", "dys: 30", "rules[0].window: unknown key 'dys'"),
        ("percent: 15", "percent: 150", "rules[1].fee.percent: "),
        ("fee: none", "fee: free", "rules[2].fee: "),
        ("law: []", "law: [", "line"),
        ("fee: none", "fee: none\n    fee: {percent: 50}", "'fee' is given twice"),
    ],
)
def test_a_bad_policy_is_refused_with_the_file_the_place_and_the_cause(good, bad, problem):
    with pytest.raises(PolicyError, match=r"^shop\.yaml, line \d+: ") as refused:
        read_policy(EXAMPLE_POLICY.replace(good, bad).encode(), "shop.yaml")
    assert problem in str(refused.value)


def test_an_order_keeps_the_version_in_force_on_the_shops_day_of_purchase():
    june = EXAMPLE.model_copy(update={"effective_from": date(2026, 6, 1)})

    def version(placed_at):
        return in_force([june, EXAMPLE], datetime.fromisoformat(placed_at))

    assert version("2026-06-01T03:59:00Z") is EXAMPLE
    assert version("2026-06-01T04:00:00Z") is june
    assert version("2019-01-01T00:00:00Z") is NO_POLICY


def test_a_duplicate_id_is_reported_once_and_hides_no_other_error():
    twice = EXAMPLE_POLICY.replace("id: electronics", "id: standard")
    for text, places in [
        (twice, ["duplicate id"]),
        (twice.replace("days: 14", "dys: 14"), ["duplicate id", "rules[1].window"]),
    ]:
        with pytest.raises(PolicyError) as refused:
            read_policy(text.encode(), "shop.yaml")
        assert [finding.cause.partition(":")[0] for finding in refused.value.findings] == places
