from playwright.sync_api import expect


def test_signing_out_closes_the_desk_in_every_tab_of_that_browser(demo):
    member = demo.start().staff()
    other_tab = member.page.context.new_page()
    other_tab.goto(f"{demo.server.url}/staff")
    expect(other_tab.locator("#chat-input")).to_be_visible()

    member.page.locator("#user-nav-button").click()
    member.photograph("sign-out")
    member.page.get_by_role("menuitem", name="Sign out").click()
    for page in (member.page, other_tab):
        expect(page.get_by_label("Password")).to_be_visible()
    assert demo.server.rows("SELECT id FROM sign_ins") == []
