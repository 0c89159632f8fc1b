import re

import pytest
from playwright.sync_api import expect


@pytest.mark.exhaustive
def test_staff_see_a_cases_waterfall_and_a_link_to_the_backend(demo):
    demo.start(REFUNDBOT_TRACE_URL="https://traces.example/trace/{trace_id}")
    demo.customer().request("My kettle from order A123 arrived broken")
    staff = demo.staff()
    card = staff.card("A123")
    card.get_by_role("button", name="Trace").click()
    trace = staff.page.get_by_role("region", name="Trace")
    expect(trace).to_contain_text("Looked for the rule")
    expect(trace).to_contain_text("Waiting for a decision")
    link = trace.get_by_role("link", name="Open in backend").last
    expect(link).to_have_attribute("href", re.compile(r"^https://traces\.example/trace/[0-9a-f]{32}$"))

    card.get_by_role("button", name="Approve").click()
    expect(trace).to_contain_text("Approved by manager")
    expect(trace).to_contain_text("Sent the refund: paid")
    for theme in ("light", "dark"):
        staff.page.evaluate("theme => document.documentElement.className = theme", theme)
        staff.photograph(f"trace-{theme}")
    staff.press("Trace")
    expect(trace).to_be_hidden()
