"""The headers of every page, and the HTML around the chat's script."""

import html
from collections.abc import Sequence

from bot.app import Shop
from bot.chat.adapter import bundle_tags

# The cards are JSX that the page compiles, which needs eval. Nothing at all may come from another host.
_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'"


def page_headers(framed_by: Sequence[str] = ()) -> dict[str, str]:
    ancestors = " ".join(framed_by) or "'none'"
    return {
        "Content-Security-Policy": f"{_POLICY}; frame-ancestors {ancestors}",
        "Cache-Control": "no-store",
        # With no-referrer, a form would be posted from the origin "null", which the guards refuse.
        "Referrer-Policy": "same-origin",
    }


def chat_page(shop: Shop, path: str) -> str:
    """Chainlit's own page carries its branding and calls on three outside hosts."""
    name = html.escape(shop.name)
    # Socket.IO starts by polling, which fails unless a load balancer sends each request to the same server.
    transports = f'<script src="{path}/public/websocket_only.js"></script>' if shop.db.backend.is_shared else ""

    return f"""<!doctype html>
<html lang="en" data-door="{path.strip("/")}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta property="og:root_path" content="{path}">
<title>{name} · Refunds</title>
<link rel="icon" href="{path}/public/favicon.svg">
<script>const global = globalThis;</script>
<script src="{path}/public/storage.js"></script>{transports}
{bundle_tags(path)}
<link rel="stylesheet" href="{path}/public/desk.css">
<script defer src="{path}/public/desk.js"></script>
</head>
<body><h1 class="shop-name">{name}</h1><div id="root"></div></body>
</html>"""
