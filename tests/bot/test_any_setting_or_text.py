"""What a shop's owner types or saves is used as it stands, or refused with its place: settings, wording and help."""

import json
from datetime import date
from string import Formatter

from hypothesis import example, given
from hypothesis import strategies as st

from bot.dialogue import wording
from bot.dialogue.policy_search.sources import MAX_PASSAGE_LENGTH, page_passages, stamps
from bot.errors import UserError
from bot.settings import PREFIX, Settings, is_secret
from policies.money import to_text
from tests.support.properties import examples, mangled, odd_text

SETTINGS = sorted(Settings.model_fields.keys() - {"data_dir"})
_STARTS = ["", "", "", "https://", "smtp://a:b@", "imaps://a:b@", "postgresql://", "whsec_", "USD ", "{", "a <b@"]
_NEEDED_BY_MAIL = {"mail_from": "refunds@shop.example", "public_url": "https://shop.example"}


@examples(100)
@given(st.sampled_from(SETTINGS), st.sampled_from(_STARTS), odd_text)
def test_a_setting_can_be_used_or_is_refused_by_name_without_showing_a_secret(tmp_path, name, start, rest):
    value = start + rest + "hunter2" * is_secret(name)
    try:
        settings = Settings(data_dir=tmp_path, **_NEEDED_BY_MAIL).with_changes({name: value})
    except UserError as refusal:
        assert PREFIX in str(refusal)
        assert "hunter2" not in str(refusal)
    else:
        assert settings.house_rules.model_dump_json()
        assert all(isinstance(secret, str) for secret in settings.secret_values)


@examples(25)
@given(st.dictionaries(st.sampled_from(["USD", "JPY", "KWD"]), st.integers(0, 10**9), min_size=1))
def test_limits_are_read_as_they_were_written(tmp_path, limits):
    written = ", ".join(f"{currency} {to_text(minor, currency)}" for currency, minor in limits.items())
    assert Settings(data_dir=tmp_path).with_changes({"agent_limit": written}).agent_limit == limits


_TEMPLATES = wording.shipped("en").templates
_IN_BRACES = ["{", "}", "{}", "{0}", "{reply_time}", "{amount}", "{amount!r}", "{amount:>9}", "{amount.x}", "{{", "de"]
_ABOUT_AN_AMOUNT = next(key for key, text in _TEMPLATES.items() if wording.placeholders(text) == {"amount"})


@examples(80)
@given(
    st.sampled_from(["welcome", "locale", "reply_time", _ABOUT_AN_AMOUNT]),
    st.lists(odd_text | st.sampled_from([*_IN_BRACES, "{amoun!t}", "{amoun:t}", "\ud800"]), max_size=3).map("".join),
)
@example(key=_ABOUT_AN_AMOUNT, text="{amoun!t}")
@example(key="welcome", text="\ud800")
def test_own_wording_can_be_said_or_is_refused_with_its_line(tmp_path, key, text):
    (tmp_path / "en.yaml").write_text(f"{key}: {json.dumps(text)}")
    try:
        (voice,) = wording.voices(tmp_path, ["en"]).values()
    except UserError as refusal:
        assert "en.yaml, line 1: " in str(refusal)
    else:
        values = {name: "1" for _, name, _, _ in Formatter().parse(_TEMPLATES[key]) if name and name != "reply_time"}
        assert (voice.say(key, **values) + voice.money(1_00, "USD") + voice.day(date(2026, 3, 10))).encode()


_PARAGRAPHS = [
    "You have thirty days to send it back.",
    "Die Rücksendung ist kostenlos.",
    "七天内可以退货。",
    "Ask us. " * 150,
]
_NOT_FOR_CUSTOMERS = ["<!-- SECRET -->", "<!--\n\nSECRET\n\n-->", "```\nSECRET\n\n# SECRET\n```"]


def passages_of(folder, content):
    (folder / "returns.md").write_bytes(content)
    return [passage.text for passage in page_passages(stamps(folder))]


@examples(30)
@given(
    st.lists(st.sampled_from([*_PARAGRAPHS, *_NOT_FOR_CUSTOMERS, "# Returns", "## How?", "---"]), max_size=6),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_help_page_is_quoted_word_for_word_without_its_comments_and_code(tmp_path, blocks, line_end, encoding):
    page = "\n\n".join(["---\ntitle: SECRET\n---", *blocks]).replace("\n", line_end)
    found = passages_of(tmp_path, page.encode(encoding))
    assert " ".join(found).split() == " ".join(block for block in blocks if block in _PARAGRAPHS).split()
    assert all(len(text) <= MAX_PASSAGE_LENGTH for text in found)


@examples(30)
@given(mangled("# Returns\n\nDie Rücksendung ist kostenlos.\n\n**How?**\n\n- By post\n\nTitle\n===\n".encode()))
def test_a_damaged_help_page_gives_passages_that_can_be_sent(tmp_path, content):
    assert all(text.encode() for text in passages_of(tmp_path, content))
