import pytest

from bot.errors import UserError
from bot.mail.composer import logo_in
from tests.support.mail_server import text_of
from tests.support.pictures import opened, picture
from tests.support.shop import EXAMPLE_POLICY, line, order


async def test_a_mail_has_the_shops_name_and_logo_and_customers_text_stays_text(shop, post, smtp, tmp_path):
    (tmp_path / "brand").mkdir()
    (tmp_path / "brand" / "Logo.JPG").write_bytes(picture(size=(2000, 1000)))
    post.logo = logo_in(tmp_path)
    shop.policy_file.write_text(
        EXAMPLE_POLICY.replace("rules:", "return_instructions: See https://shop.example/a&b\nrules:")
    )
    await shop.act(await shop.case_for(order(line("<img src=x> https://evil.example"))), "approve")
    await post.after()
    letter = smtp.letters[-1]
    page = letter.get_body(("html",)).get_content()
    (logo,) = (part for part in letter.walk() if part.get_content_type() == "image/png")
    assert (letter.get_content_type(), opened(logo.get_content()).size) == ("multipart/alternative", (240, 120))
    assert f'src="cid:{logo["Content-ID"].strip("<>")}"' in page
    assert "Example shop" in page
    assert "&lt;img src=x&gt; https://evil.example" in page
    assert '<a href="https://shop.example/a&amp;b"' in page
    assert all(f">{button}</a>" in page for button in ("Open the return slip", "Open your request"))
    assert "instead of replying" in text_of(letter)
    assert "Reference:" not in text_of(letter)


def test_a_logo_that_is_no_picture_is_named(tmp_path):
    assert logo_in(tmp_path) is None
    (tmp_path / "brand").mkdir()
    (tmp_path / "brand" / "logo.svg").write_text("<svg/>")
    with pytest.raises(UserError, match=r"logo\.svg can't be used as the logo"):
        logo_in(tmp_path)
