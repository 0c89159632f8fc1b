import pytest
from playwright.sync_api import expect


@pytest.mark.exhaustive
def test_staff_are_told_of_a_broken_policy_edit_until_it_is_mended(demo):
    file = demo.start().server.data / "policies" / "policy.yaml"
    staff, good = demo.staff(), file.read_text()

    file.write_text(good.replace("refund_shipping", "refund_shiping"))
    staff.sees("the last good one is in use")
    staff.sees("did you mean 'refund_shipping'")
    staff.photograph("broken-policy")

    file.write_text(good)
    expect(staff.page.get_by_text("the last good one is in use")).to_have_count(0)
