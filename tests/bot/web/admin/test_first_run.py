from tests.support.admin import Admin, words_of
from tests.support.server import PASSWORD, Server


def test_the_link_makes_one_admin_and_leads_through_the_steps(tmp_path):
    with Server(tmp_path) as server, Admin(server.start()) as owner:
        link = server.says(rf"{server.url}(/setup\?token=\S+)")[1]
        assert [owner.get(path).status_code for path in ("/setup", "/setup?token=é", f"{link}x")] == [403] * 3
        assert owner.post("/setup", data={"name": "eve", "password": PASSWORD, "again": PASSWORD}).status_code == 403
        assert "passwords differ" in owner.is_refused(link, {"name": "Kim", "password": PASSWORD, "again": "other"})
        answer = owner.submit(link, {"name": "Kim", "password": PASSWORD, "again": PASSWORD})
        assert answer.url.path == "/staff/admin/shop"
        assert owner.submit("shop?setup=1", {"shop_name": "Kim's"}).url == f"{server.url}/staff/admin/orders?setup=1"
        assert "Became the first admin" in words_of(owner.page())
        assert owner.get(link).status_code == 404
        assert owner.post(link, data={"name": "eve", "password": PASSWORD, "again": PASSWORD}).status_code == 404
        assert server.rows("SELECT name, role FROM staff") == [("kim", "admin")]
