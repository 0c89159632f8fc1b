"""The vendors that this desk knows, and the only way into their folders."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from workflow.integrations.vendor import Port, Vendor

if TYPE_CHECKING:
    from workflow.orders.files.layout import Exports

FOLDERS = ("http", "stripe", "shopify", "woocommerce", "easypost")

VENDORS: dict[str, Vendor] = {name: import_module(f"{__package__}.{name}").VENDOR for name in FOLDERS}
TITLES = {name: vendor.title for name, vendor in VENDORS.items()}


def part(vendor: str, module: str) -> ModuleType:
    return import_module(f"{__package__}.{vendor}.{module}")


def offering(port: Port) -> list[str]:
    return [name for name, vendor in VENDORS.items() if port in vendor.ports]


def connect(port: Port, settings: object) -> Any:
    """What the port's protocol describes, or None if the shop has chosen no vendor for it. The caller closes it."""
    chosen = getattr(settings, port)
    return part(chosen, port).connect(settings) if chosen in VENDORS else None


def card_gateways() -> tuple[str, ...]:
    return tuple(name for vendor in VENDORS.values() for name in vendor.card_gateways)


def exports() -> "Exports":
    """Every vendor's, since a shop may import files from a platform that it is not connected to."""
    from workflow.orders.files.layout import Exports

    modules = [part(name, "exports") for name, vendor in VENDORS.items() if vendor.has_exports]
    return Exports([each for module in modules for each in module.FORMATS], card_gateways())
