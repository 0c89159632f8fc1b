"""Follows the manual's two walkthroughs in Chromium, and takes their pictures. `make pictures` runs it."""

import io
import tempfile
from datetime import date, timedelta
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.support.launching import ROOT
from tests.support.server import PASSWORD, Server
from tests.system.browser.desk import fill, press
from tests.system.browser.pages import CHROMIUM, QUIET, Demo

FOLDER = ROOT / "docs" / "pictures"
MOST_BYTES = 120_000
SHEET = f"""Order number,Email,Order date,Delivered,Status,Product,Quantity,Unit price,Currency
1001,customer@example.com,{date.today() - timedelta(7)},{date.today() - timedelta(3)},delivered,Blue mug,1,14.00,USD
"""


def seen(visitor, width, height, top=None):
    """The window at this size, scrolled to `top` if one is given."""
    page = visitor.page
    before = page.viewport_size
    page.set_viewport_size({"width": width, "height": height})
    page.mouse.move(0, 0)
    page.wait_for_timeout(1_000)
    if top:
        top.evaluate("part => { part.style.scrollMarginTop = '16px'; part.scrollIntoView(); }")
        page.wait_for_timeout(500)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.set_viewport_size(before)
    return picture


def keep(name, *pictures):
    """Side by side, in a frame, since a white page has no edge in the manual."""
    whole = Image.new("RGB", (sum(each.width + 1 for each in pictures) + 1, pictures[0].height + 2), "#c8ccd0")
    for at, picture in enumerate(pictures):
        whole.paste(picture, (sum(each.width + 1 for each in pictures[:at]) + 1, 1))
    file = FOLDER / f"{name}.png"
    whole.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(file, optimize=True)
    assert file.stat().st_size < MOST_BYTES, file


def the_owner(demo):
    server = demo.server
    del server.env["REFUNDBOT_PAYOUTS"]
    link = server.start().says(r"/setup\?token=\S+")[0]
    owner = demo.visit(link, demo.browser.new_context(locale="en-US", timezone_id="America/New_York"))
    page = owner.page
    page.get_by_label("Your name").fill("owner")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    owner.press("Create my account")
    page.get_by_label("Your shop's name").fill("Example shop")
    owner.press("Save and go on")

    page.get_by_label("Files that I upload").check()
    page.get_by_label("Your orders", exact=True).set_input_files(
        {"name": "orders.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    )
    owner.press("Import")
    expect(page.locator("[data-import] .callout")).to_be_visible()
    keep("setup-orders", seen(owner, 900, 780))
    owner.press("Test, save and go on")
    page.get_by_label("By hand").check()
    owner.press("Test, save and go on")
    expect(page.get_by_label("Send from")).to_be_visible()
    page.get_by_role("link", name="Skip for now").click()

    owner.press("Show the terms")
    page.get_by_label("Must the goods come back?").select_option("yes")
    keep("setup-policy", seen(owner, 1000, 720))
    owner.press("Check")
    owner.press("Publish and go on")

    page.get_by_label("Order number").fill("1001")
    owner.press("Work it out")
    owner.sees("The policy gives")
    keep("setup-trial", seen(owner, 900, 860))
    owner.press("Open a real case")

    card = page.locator("article[data-case]")
    press(card, "Approve")
    press(card, "The goods are back")
    press(card, "Record the return")
    press(card, "I'll pay this by hand")
    fill(card, "Record the payment", "Mark as paid", Reference="BANK-20481")
    expect(card).to_have_attribute("data-status", "refunded")
    keep("setup-paid", seen(owner, 1100, 720))


def the_staff(demo):
    demo.server.start("demo")
    customer, staff = demo.customer(), demo.staff()
    customer.write("My kettle from order A123 arrived broken")
    customer.sees("Which e-mail address")
    customer.write("ava@example.com")
    customer.sees("you would get back")
    asking = seen(customer, 480, 780)
    customer.press("Yes, send it")
    customer.sees("Passed it to our team")
    staff.page.reload()
    staff.row("A123").wait_for()
    keep("desk-queue", seen(staff, 1200, 820))
    card = staff.card("A123")
    keep("overview", asking, seen(staff, 1060, 780))
    press(card, "Approve $48.20")
    staff.card("A123", "refunded")

    customer.write("I'd like to return the tee from order L678, I changed my mind")
    customer.press("Yes, send it")
    card = staff.card("L678")
    press(card, "Approve")
    case_id = staff.card("L678", "needs_return").get_attribute("data-case")
    staff.press("Receive")
    staff.page.get_by_label("Tracking or case number").fill(case_id)
    staff.page.keyboard.press("Enter")
    staff.sees("All came: restock")
    keep("desk-receive", seen(staff, 1100, 640))

    staff.write("/report")
    staff.sees("Choose a period")
    keep("report", seen(staff, 840, 840, staff.page.locator("article").last))


if __name__ == "__main__":
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        for walk in (the_owner, the_staff):
            with Server(Path(folder, walk.__name__)) as server:
                walk(Demo(browser, server))
