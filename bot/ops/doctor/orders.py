"""Checks where orders come from."""

from bot.ops.doctor import storage
from bot.ops.doctor.finding import Finding
from bot.settings import Settings
from workflow.orders.source import Fetcher, SourceDown
from workflow.store import orders


async def check(settings: Settings, fetcher: Fetcher | None) -> Finding:
    if fetcher is None:
        sold_in = await storage.read(settings, orders.currencies)
        if sold_in is None:
            return Finding("off", "Not checked until the database is in order.")
        if sold_in:
            return Finding("ok", "They come from imported files and the API.")
        return Finding("warning", "None is stored. Run 'refundbot orders import FILE'.")
    try:
        await fetcher.check()
    except SourceDown as error:
        vague = settings.orders == "http" and "REFUNDBOT_" not in str(error)
        return Finding("failed", f"{error} Check the service, and REFUNDBOT_ORDER_URL." if vague else str(error))
    finally:
        await fetcher.close()
    source = "Shopify" if settings.orders == "shopify" else "Your order service"
    return Finding("ok", f"{source} answers, and accepts the credentials.")
