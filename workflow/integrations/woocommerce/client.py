"""Calls to a shop's REST API, through whatever its host and its plugins have put in the way."""

import asyncio
import base64
import hmac
import html
import json
import re
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, NamedTuple, get_args
from urllib.parse import quote, urlencode

import httpx
from opentelemetry.trace import SpanKind

from telemetry import causes
from telemetry.spans import span, trace_headers
from workflow.integrations.vendor import call_span
from workflow.integrations.woocommerce.settings import Settings

TIMEOUT_S = 10
# A refund waits for its gateway and for the shop's e-mail. With `schedule.START_WITHIN`, it ends by `call_over_at`.
WRITE_TIMEOUT_S = 20
"""Time for a refund's answer."""
MAX_ANSWER_BYTES = 8 * 2**20
MAX_DETAIL_LENGTH = 300
PAGE_SIZE = 100
MAX_PAGES = 10
"""Pages of one list, with 100 on each."""
URL_SETTING = "REFUNDBOT_WOOCOMMERCE_URL"

Json = dict[str, Any]
Proof = Literal["basic", "signed", "signed as http"]
"""Hosts strip the Authorization header, and behind a proxy WordPress may not know that it has HTTPS.

WooCommerce then takes an OAuth 1.0a signature. It would take the secret in the URL too, but that ends up in logs.
"""

_DECODER = json.JSONDecoder(parse_float=Decimal)
# PHP prints its notices as whole lines or as HTML, so a bracket in the midst of one starts nothing.
_JSON_START = re.compile(r"(?:\A|(?<=[\n>\ufeff]))[ \t]*(?=[\[{])")
_JSON_END = re.compile(r"\s*\Z|\s*<|\r?\n")
_MAX_STARTS = 20
_PAGE = re.compile(r"\s*<(!doctype|html)", re.IGNORECASE)
_TITLE = re.compile(r"<title>([^<]+)", re.IGNORECASE)
_SECRET = re.compile(r"\b(?:ck|cs|[rs]k_(?:live|test))_\S+")


class Fault(causes.Failure):
    """WooCommerce gave no usable answer. The text is for staff, and holds no secret."""


class NeverLeft(Fault):
    """The request did not reach the shop."""


def plain(text: str) -> str:
    """WordPress keeps names and messages as HTML."""
    return " ".join(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", " ", text)).split())


def _quoted(text: str) -> str:
    return _SECRET.sub("[hidden]", plain(text[:10_000]))[:MAX_DETAIL_LENGTH]


def _json_in(text: str) -> Any:
    """None if there is none. Plugins print byte order marks, notices and comments around it."""
    if _PAGE.match(text.lstrip("\ufeff")):
        return None
    for _, start in zip(range(_MAX_STARTS), _JSON_START.finditer(text), strict=False):
        with suppress(ValueError, ArithmeticError, RecursionError):
            value, end = _DECODER.raw_decode(text, start.end())
            if _JSON_END.match(text, end):
                return value
    return None


@dataclass(frozen=True)
class Answer:
    status: int
    data: Any = None
    code: str | None = None
    """Of WordPress's own error."""
    words: str = ""
    """That error's message, a page's title, or where a redirect leads."""
    pages: int | None = None

    @classmethod
    def of(cls, response: httpx.Response, body: bytes) -> "Answer":
        status, text = response.status_code, body.decode("utf-8", "replace")
        if response.is_redirect:
            place = response.headers.get("location", "")
            return cls(status, words=_quoted(re.split(r"[?#]|/wp-json", place)[0]))
        data = _json_in(text)
        if isinstance(data, dict) and {"code", "message"} <= data.keys():
            # Once PHP has printed a notice it can send no headers, so an error comes with the status 200.
            stated = data["data"].get("status") if isinstance(data.get("data"), dict) else None
            status = status if status >= 400 else stated if isinstance(stated, int) and stated >= 400 else 500
            return cls(status, code=str(data["code"]), words=_quoted(str(data["message"])))
        if data is None or not response.is_success:
            title = _TITLE.search(text[:10_000])
            return cls(status, words=_quoted(title[1]) if title else "")
        pages = response.headers.get("x-wp-totalpages", "")
        return cls(status, data, pages=int(pages) if re.fullmatch(r"[0-9]{1,9}", pages) else None)

    @property
    def is_redirect(self) -> bool:
        return 300 <= self.status < 400

    @property
    def missed_the_api(self) -> bool:
        """As /wp-json does where the permalinks are plain: it gives the home page, a redirect or a 404."""
        return self.data is None and self.code is None and (self.status in (200, 404) or self.is_redirect)

    @property
    def problem(self) -> str:
        words = f": {self.words}" if self.words else "."
        if self.is_redirect:
            return f"The shop answers with a redirect. Set {URL_SETTING} to its final address{words}"
        if self.code == "rest_no_route":
            return f"WordPress answers at {URL_SETTING}, but WooCommerce's REST API doesn't. Check that it is active."
        if self.code and self.status in (401, 403):
            advice = "Check REFUNDBOT_WOOCOMMERCE_KEY and _SECRET, the key's permissions, and its user's role"
            return f"WooCommerce refuses the key. {advice}{words}"
        if self.code:
            return f"WooCommerce answered with an error ({self.status}){words}"
        if self.missed_the_api:
            return f"There is a web page at {URL_SETTING}, and no REST API. Check the address{words}"
        if self.status >= 500:
            return f"The shop's server answered with an error ({self.status}){words}"
        return f"The shop's host turned the desk away ({self.status}). Let it through any firewall{words}"


class Listing(NamedTuple):
    rows: list[Json]
    is_whole: bool


def _escaped(text: str) -> str:
    return quote(text, safe="")


class Client:
    def __init__(self, url: str, key: str, secret: str, timeout_s: float | None = None) -> None:
        self.home, self._key, self._secret = url.rstrip("/"), key, secret
        self._timeout_s = timeout_s
        self._http: httpx.AsyncClient | None = None
        # As the last read found them to work.
        self._has_permalinks = True
        self._proof: Proof = "basic"

    @classmethod
    def of(cls, settings: Settings) -> "Client":
        assert settings.woocommerce_key and settings.woocommerce_secret, "the port needs them"
        halves = settings.woocommerce_key.get_secret_value(), settings.woocommerce_secret.get_secret_value()
        return cls(str(settings.woocommerce_url), *halves)

    async def ask(self, route: str, **query: object) -> Answer:
        """Reads, and finds the way in that this shop has."""
        has_permalinks, proof = self._has_permalinks, self._proof
        answer = await self._call("GET", route, query, None, has_permalinks, proof)
        if answer.missed_the_api:
            other = await self._call("GET", route, query, None, not has_permalinks, proof)
            if other.code or other.data is not None:
                answer, has_permalinks = other, not has_permalinks
        others = [each for each in get_args(Proof) if each != proof] if answer.status == 401 and answer.code else []
        for each in others:
            if (other := await self._call("GET", route, query, None, has_permalinks, each)).status != 401:
                answer, proof = other, each
                break
        if answer.data is not None or (answer.code and answer.status == 404):
            self._has_permalinks, self._proof = has_permalinks, proof
        return answer

    async def one(self, route: str, **query: object) -> Json | None:
        """None only on WooCommerce's own word that there is no such thing. Any host can say 404."""
        answer = await self.ask(route, **query)
        if answer.status == 404 and (answer.code or "").startswith("woocommerce_rest_"):
            return None
        if not isinstance(answer.data, dict):
            raise Fault(answer.problem)
        return answer.data

    async def rows(self, route: str, most_pages: int = MAX_PAGES, **query: object) -> Listing:
        rows: list[Json] = []
        for page in range(1, most_pages + 1):
            answer = await self.ask(route, **{"per_page": PAGE_SIZE, "page": page} | query)
            if not isinstance(answer.data, list):
                raise Fault(answer.problem)
            rows += answer.data
            if len(answer.data) < PAGE_SIZE if answer.pages is None else page >= answer.pages:
                return Listing(rows, True)
        return Listing(rows, False)

    async def write(self, method: str, route: str, body: Json) -> Answer:
        """One request, by the way that the last read took. Any `Fault` but `NeverLeft` means that it may have run."""
        return await self._call(method, route, {}, body, self._has_permalinks, self._proof)

    async def close(self) -> None:
        if self._http:
            http, self._http = self._http, None
            await http.aclose()

    async def _call(
        self, method: str, route: str, query: Json, body: Json | None, has_permalinks: bool, proof: Proof
    ) -> Answer:
        url = f"{self.home}/wp-json/wc/v3/{route}" if has_permalinks else f"{self.home}/"
        # Some page caches keep the API's answers whatever the headers say, and an old list would hide a refund.
        params = {name: str(value) for name, value in query.items()} | {"_": secrets.token_hex(8)}
        params |= {} if has_permalinks else {"rest_route": f"/wc/v3/{route}"}
        if proof != "basic":
            params |= self._signature(method, re.sub("^https:", "http:", url) if proof != "signed" else url, params)
        limit_s = self._timeout_s or (TIMEOUT_S if method == "GET" else WRITE_TIMEOUT_S)
        request = self._connection().stream(
            method,
            f"{url}?{urlencode(params, quote_via=quote)}",
            json=body,
            auth=(self._key, self._secret) if proof == "basic" else None,
            headers=trace_headers(),
            # Shorter for connecting, so that a call which never left is told from one that may be running.
            timeout=httpx.Timeout(None, connect=limit_s / 2, pool=limit_s / 4),
        )
        with span(call_span("woocommerce"), {}, kind=SpanKind.CLIENT):
            try:
                async with asyncio.timeout(limit_s), request as response:
                    content = await _body(response)
            except TimeoutError:
                raise Fault("WooCommerce did not answer in time.") from None
            except httpx.HTTPError as error:
                never_left = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout)
                why = f"The connection to WooCommerce failed ({causes.of_connection(error)})."
                raise (NeverLeft if never_left else Fault)(why) from None
        return Answer.of(response, content)

    def _signature(self, method: str, url: str, params: dict[str, str]) -> dict[str, str]:
        own = {
            "oauth_consumer_key": self._key,
            "oauth_nonce": secrets.token_hex(16),
            "oauth_signature_method": "HMAC-SHA256",
            "oauth_timestamp": str(int(time.time())),
        }
        text = "&".join(map(_escaped, (method, url, urlencode(sorted((params | own).items()), quote_via=quote))))
        digest = hmac.digest(f"{self._secret}&".encode(), text.encode(), "sha256")
        return own | {"oauth_signature": base64.b64encode(digest).decode()}

    def _connection(self) -> httpx.AsyncClient:
        if self._http is None:
            # Firewalls turn away the names of HTTP libraries.
            headers = {"User-Agent": "refundbot", "Accept": "application/json", "Accept-Encoding": "identity"}
            # A connection that the host closes as it is reused would leave a refund's outcome unknown.
            fresh = httpx.Limits(keepalive_expiry=1)
            self._http = httpx.AsyncClient(headers=headers | {"Cache-Control": "no-cache"}, limits=fresh)
        return self._http


async def _body(response: httpx.Response) -> bytes:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_ANSWER_BYTES:
            raise Fault("WooCommerce's answer is too large to be read.")
    return bytes(body)
