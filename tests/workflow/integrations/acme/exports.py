from workflow.orders.files.layout import Format, headers_of

_HEADERS = headers_of(id="acme ref", placed_at="when", name="thing", quantity="how many", unit_price="each")
FORMATS = (Format(headers=_HEADERS, fits=lambda names: "acmeref" in names, dates="dmy"),)
