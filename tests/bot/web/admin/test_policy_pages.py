from contextlib import closing
from datetime import UTC, datetime, timedelta

from lxml import html

from bot.ops.demo.sample import an_order
from tests.support.admin import Admin, words_of
from tests.support.databases import on_postgres
from tests.support.server import Server, eventually
from workflow import policy_folders
from workflow.store.database import Database

PAGE = "/staff/admin/policy"


def press(admin, page, button, **typed):
    values = dict(html.fromstring(page.text).get_element_by_id("policy").form_values())
    return admin.post(PAGE, data=values | typed | {"do": button})


def publish(admin, **typed):
    answer = press(admin, press(admin, admin.get(PAGE), "check", **typed), "publish")
    assert "is published" in words_of(answer)
    return words_of(answer)


def order(server, name, placed_at):
    line = {"name": "Mug", "category": "home", "unit_price": "100.00", "quantity": 1}
    made = an_order(name, placed_at, "delivered", "100.00", line, shipments=[], shipped_at=None, delivered_at=placed_at)
    server.post("/orders", [made.model_dump(mode="json", exclude_none=True)]).raise_for_status()


def gives(admin, name):
    return words_of(admin.page(f"trial?order={name}")).partition("The policy gives ")[2][:5]


def files_of(server):
    return {file.name: file.read_bytes() for file in (server.data / "policies").iterdir()}


def test_each_order_gets_the_version_that_the_page_promised(tmp_path):
    with Server(tmp_path) as server, Admin(server) as admin:
        server.token = server.add_staff("boss", "admin")
        admin.base_url = server.start().url
        admin.signs_in()
        order(server, "OLD", datetime.now(UTC) - timedelta(minutes=1))
        first = admin.get(PAGE, params={"starter": "us", "timezone": "Pacific/Auckland"})
        checked = press(admin, first, "check", fee="50")
        assert "for all orders, past and future" in words_of(checked)
        press(admin, checked, "publish")
        assert gives(admin, "OLD") == "50.00"
        kept = files_of(server)

        # A slip, put right at once and with no choice made, even into another time zone.
        assert "no orders, since version 2 took its place" in publish(admin, fee="5", timezone="Asia/Tokyo")
        publish(admin, timezone="Pacific/Kiritimati", fee="6")
        assert gives(admin, "OLD") == "94.00"

        case = server.open_case("OLD")
        said = words_of(press(admin, admin.get(PAGE), "check", fee="10", applies="now"))
        assert "1 of 1 past cases would change. $4.00 less refunded" in said
        server.act(case, "withdraw").raise_for_status()
        publish(admin, fee="10", applies="now")
        order(server, "NEW", datetime.now(UTC))
        publish(admin, fee="20", applies="later", day=str(datetime.now(UTC).date() + timedelta(5)))
        assert (gives(admin, "OLD"), gives(admin, "NEW")) == ("94.00", "90.00")
        said = words_of(press(admin, admin.get(PAGE), "check", fee="15", applies="now", order="NEW"))
        assert "version 5 takes over, without these changes" in said
        assert said.index("gives 90.00") < said.index("gives 85.00") < said.index("will keep today's terms")
        assert kept.items() < files_of(server).items()
        assert "fee of 50%" in words_of(admin.page("policy?view=version-001.yaml"))
        assert words_of(admin.get(PAGE)).count("Published by boss") == 5


def test_only_what_was_checked_is_published(server, admin):
    before, checked = files_of(server), press(admin, admin.get(PAGE), "check", transit_days="3", applies="now")
    for change in ({"transit_days": "4"}, {"applies": "as:policy.yaml"}, {"checked": ""}):
        assert "not what was checked" in words_of(press(admin, checked, "publish", **change))
    assert files_of(server) == before
    publish(admin, transit_days="9", applies="now")
    refused = press(admin, checked, "publish")
    assert "Someone else has published" in words_of(refused)
    assert "Your draft lacks its changes" in words_of(press(admin, refused, "check"))
    assert len(files_of(server)) == len(before) + 1


def test_a_first_day_that_would_be_ignored_is_refused(admin):
    assert "“First day” counts only" in words_of(
        press(admin, admin.get(PAGE), "check", applies="now", day="2099-01-01")
    )


def test_an_error_has_its_line_and_loses_nothing(admin):
    typed = "\nname: </textarea><b>\nrules:\n  - id: a\n    text: A\n    windw: unlimited\n"
    for button in ("check", "form"):
        answer = press(admin, press(admin, admin.get(PAGE), "yaml"), button, yaml=typed)
        assert answer.status_code == 422
        assert "Line 6: " in words_of(answer)
        assert html.fromstring(answer.text).get_element_by_id("yaml").text.endswith(typed)
    assert admin.page("policy?view=../.env").status_code == 404


def test_a_policy_that_is_kept_elsewhere_is_only_shown(tmp_path):
    (file := tmp_path / "ours.yaml").write_text("name: Ours\nrules: [{id: a, text: Any time., window: unlimited}]")
    with Server(tmp_path, REFUNDBOT_POLICY=str(file)) as server:
        server.add_staff("boss", "admin")
        with Admin(server.start()) as admin:
            said = words_of(admin.signs_in().get(PAGE))
            assert "names a single file" in said
            assert "Any time." in said
            assert admin.post(PAGE, data={"yaml": file.read_text(), "applies": "now"}).status_code == 422


@on_postgres
def test_a_machine_that_lacks_the_shops_policy_offers_no_first_one(tmp_path):
    policy = "name: Ours\nrules: [{id: a, text: Any time., window: unlimited}]"
    with Server(tmp_path) as server, closing(Database(server.database)) as db, Admin(server) as admin:
        with db.writing() as tx:
            policy_folders.report(tx, "another", {"version-001.yaml": policy.encode()})
        server.add_staff("boss", "admin")
        admin.base_url = server.start().url
        assert "has version-001.yaml, which this one lacks" in words_of(admin.signs_in().get(PAGE))
        assert "which this one lacks" in words_of(admin.post(PAGE, data={"yaml": policy, "do": "publish"}))
        assert files_of(server) == {}

        def what_another_is_told():
            with db.reading() as tx:
                return policy_folders.why_out_of_step(tx, "another", {})

        (server.data / "policies" / "version-001.yaml").write_text(policy)
        assert "Nothing changes until you check" in words_of(admin.get(PAGE))
        assert "has version-001.yaml" in eventually(what_another_is_told)
