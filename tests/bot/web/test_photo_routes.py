import httpx
import pytest

from bot.web.guards import MAX_UPLOAD_BYTES
from tests.support.pictures import opened, picture
from tests.support.server import PASSWORD


@pytest.fixture
def visit(server):
    clients = []

    def visit(path="/chat", **headers):
        clients.append(httpx.Client(base_url=server.url, headers=headers, timeout=60, trust_env=False))
        clients[-1].get(path)
        return clients[-1]

    yield visit
    for client in clients:
        client.close()


def upload(client, data, door="/chat"):
    return client.post(f"{door}/project/file", files={"file": ("photo.jpg", data, "image/jpeg")})


def test_a_photo_is_served_only_to_its_sender_and_to_active_staff(server, visit):
    sender, stranger, nobody, member = visit(), visit(), visit("/healthz"), visit("/staff")
    server.run("staff", "add", "viewer", "--role", "agent", "--password-stdin", stdin=PASSWORD)
    member.post("/staff/login", data={"username": "viewer", "password": PASSWORD})
    photo = upload(sender, picture("HEIF")).json()["id"]
    own, staffs = f"/chat/photos/{photo}", f"/staff/photos/{photo}"
    assert member.get(staffs).status_code == 404
    server.rows("UPDATE photos SET message_id = 'sent' WHERE id = ?", photo)

    for served in (sender.get(own), member.get(staffs)):
        assert opened(served.content).size == (640, 480)
        assert served.headers["content-type"] == "image/jpeg"
        assert served.headers["x-content-type-options"] == "nosniff"
        assert served.headers["cache-control"].startswith("private")
    assert opened(sender.get(f"{own}?small=1").content).size == (320, 240)
    as_customer = {"Cookie": f"access_token={sender.cookies['access_token']}"}
    refused = [stranger.get(own), nobody.get(own), nobody.get(staffs), nobody.get(staffs, headers=as_customer)]
    assert [response.status_code for response in refused] == [404] * 4
    assert (upload(member, picture(), "/staff").status_code, upload(nobody, picture()).status_code) == (403, 401)

    server.rows("UPDATE staff SET disabled_at = created_at WHERE name = 'viewer'")
    assert member.get(staffs).status_code == 404


def test_a_refusal_is_in_the_customers_language_and_stores_nothing(server, visit):
    before = server.rows("SELECT id FROM photos")
    english, chinese = visit(), visit(**{"Accept-Language": "zh-CN"})
    assert "JPEG, HEIC, PNG or WebP" in upload(english, b"%PDF-1.7").json()["detail"]
    assert "无法作为照片打开" in upload(chinese, b"%PDF-1.7").json()["detail"]
    too_large = upload(english, bytes(MAX_UPLOAD_BYTES + 1))
    assert (too_large.status_code, "15 MB" in too_large.json()["detail"]) == (413, True)
    for kind in ("application/json", "multipart/form-data", "multipart/form-data; boundary=x"):
        assert english.post("/chat/project/file", content=b"{}", headers={"Content-Type": kind}).status_code == 415
    assert server.rows("SELECT id FROM photos") == before


def test_uploads_are_rate_limited(visit):
    visitor = visit()
    assert [upload(visitor, b"").status_code for _ in range(41)] == [415] * 40 + [429]


def test_the_api_takes_a_photo_for_a_conversation(server):
    def upload(data, conversation="pics"):
        headers = {"Authorization": f"Bearer {server.token}", "Content-Type": "image/heic"}
        return server.http.post(
            f"{server.url}/api/v1/conversations/{conversation}/photos", content=data, headers=headers
        )

    def say(message_id, **body):
        return server.post("/conversations/pics/messages", {"id": message_id, **body})

    own, others = (upload(picture("HEIF"), name).json()["id"] for name in ("pics", "other"))
    assert "I'll add that to your request" in say("1", photo_ids=[own]).text
    assert "Not every photo came through" in say("2", text="hello", photo_ids=[others]).text
    assert say("3").status_code == 422
    assert upload(b"x" * 300_000).status_code == 422
    assert upload(b"x" * MAX_UPLOAD_BYTES).status_code == 413
