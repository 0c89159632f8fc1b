"""The order file of the plugin Advanced Order Export."""

from workflow.orders.files.layout import NOT_MONEY, SHEET, Format, headers_of

# Figures that it works out from columns that are read, or that the customer did not pay.
_DERIVED = ("ordersubtotalamount", "discountamount", "discountamounttax", "itemcostbeforediscount")

FORMATS = [
    Format(
        # Its "Discount Amount" is one coupon's part of "Cart Discount Amount".
        headers={field: names for field, names in SHEET.items() if field != "discount"}
        | headers_of(shipped_at="shipped at, date shipped, completed date", payment_reference="transaction id"),
        fits=lambda names: (
            "itemcost" in names
            and not names.isdisjoint(["ordertotalamount", "cartdiscountamount", "emailbilling", "orderlinetax"])
        ),
        is_harmless=lambda name: name in _DERIVED or NOT_MONEY.search(name) is not None,
        is_unrounded=True,
        prices_are_net=True,
        cash_comes_later=True,
    )
]
