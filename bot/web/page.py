"""The headers of every page, and the HTML around the chat's script."""

import html
import json
from collections.abc import Sequence
from typing import Any

from bot.app import Shop
from bot.chat.adapter import bundle_tags
from bot.chat.passes import CUSTOMER_PATH

# The cards are JSX that the page compiles, which needs eval. No script or style may come from another host.
_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'"
# A shop's product pictures may be on any host, and orders that name a new one can come while a page is open.
_PICTURES = "; img-src 'self' data: blob: https:"


def page_headers(framed_by: Sequence[str] = (), *, product_pictures: bool = False) -> dict[str, str]:
    ancestors = " ".join(framed_by) or "'none'"
    return {
        "Content-Security-Policy": f"{_POLICY}{_PICTURES if product_pictures else ''}; frame-ancestors {ancestors}",
        "Cache-Control": "no-store",
        # With no-referrer, a form would be posted from the origin "null", which the guards refuse.
        "Referrer-Policy": "same-origin",
    }


def framed_script(origins: Sequence[str]) -> str:
    """For each page that the widget's frame can show."""
    tag = f'<script src="{CUSTOMER_PATH}/public/framed.js" data-origins="{html.escape(" ".join(origins))}"></script>'
    return tag if origins else ""


def chat_page(shop: Shop, path: str, customers: dict[str, Any] | None = None) -> str:
    """Chainlit's own page carries its branding and calls on three outside hosts.

    `customers` is what a customer's page starts with: its language, its labels and its chat's key.
    """
    name, language, title, scripts = html.escape(shop.name), "en", "Refunds", ""
    if customers:
        language, title = customers["language"], html.escape(customers["labels"]["title"])
        scripts = f'<meta name="chat" content="{html.escape(json.dumps(customers, ensure_ascii=False))}">'
        scripts += "".join(f'<script src="{path}/public/{file}.js"></script>' for file in ("labels", "outbox"))
        scripts += framed_script(shop.settings.embed_origins)
    logo = f'<img src="/logo.png?{shop.settings.revision}" alt="">' if shop.logo else ""
    # Socket.IO starts by polling, which fails unless a load balancer sends each request to the same server.
    transports = f'<script src="{path}/public/websocket_only.js"></script>' if shop.db.backend.is_shared else ""

    return f"""<!doctype html>
<html lang="{language}" data-door="{path.strip("/")}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta property="og:root_path" content="{path}">
<title>{name} · {title}</title>
<link rel="icon" href="{path}/public/favicon.svg">
<script>const global = globalThis;</script>
<script src="{path}/public/storage.js"></script>{transports}{scripts}
{bundle_tags(path)}
<link rel="stylesheet" href="{path}/public/desk.css">
<script defer src="{path}/public/desk.js"></script>
</head>
<body><h1 class="shop-name">{logo}{name}</h1><div id="root"></div></body>
</html>"""
