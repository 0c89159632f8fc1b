"""The HTML around Chainlit's script. Chainlit's own page carries its branding and calls on three outside hosts."""

import functools
import html
import re
from pathlib import Path

from chainlit.server import build_dir

from bot.app import Shop


@functools.cache
def _bundle() -> list[str]:
    index = (Path(build_dir) / "index.html").read_text(encoding="utf-8")
    return re.findall(r'<(?:script|link)[^>]*"/assets/[^>]*>(?:</script>)?', index)


def chat_page(shop: Shop, path: str) -> str:
    bundle = "\n".join(tag.replace('"/assets/', f'"{path}/assets/') for tag in _bundle())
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
{bundle}
<link rel="stylesheet" href="{path}/public/desk.css">
<script defer src="{path}/public/desk.js"></script>
</head>
<body><h1 class="shop-name">{name}</h1><div id="root"></div></body>
</html>"""
