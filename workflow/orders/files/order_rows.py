"""The rows of one order, read as typed values. A value that can't be read names its row and column."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import ValidationError

from policies.fields import first_problem
from policies.money import digits, to_major
from policies.order import MAX_LABEL_LENGTH, MAX_SHIPMENTS, ZERO, Order, web_address
from workflow.orders.files import words
from workflow.orders.files.amounts import SHARED_SIGNS, currency_sign, readings
from workflow.orders.files.cells import SCIENTIFIC, BadRow, Number, Row, key, keys, quoted, tags_in
from workflow.orders.files.layout import ADDRESS_FIELDS, MONEY_FIELDS, SHIPMENT_FIELDS
from workflow.orders.files.survey import Survey

T = TypeVar("T")

# Shops write these with or without a minus sign.
_REDUCTIONS = frozenset(
    ["discount", "line_discount", "order_discount", "shipping_discount", "refunded", "refunded_shipping"]
)
# Characters of order headers that Japanese writes differently.
_CHINESE = re.compile("[订单价编时态买]")
_NO_GROUP = keys("none, single, kein, keine, keins, aucun, ninguno, 无, 無, 单品")
# A spreadsheet keeps no more of a number.
_EXACT_DIGITS = 15
# Nearly every amount of an export. No other cell of the file can change what it means.
_IN_CENTS = re.compile(r"[0-9]{1,15}\.[0-9]{2}")


@lru_cache(maxsize=256)
def _currency(cell: str) -> str:
    if sign := currency_sign(cell):
        return sign
    raise ValueError(f"{quoted(cell)} is not a currency code, such as USD or EUR")


def _as_a_code(cell: str) -> str:
    """A program that took the column for numbers writes 1001 as 1001.0."""
    whole = str(cell).removesuffix(".0")
    return whole if whole.isdecimal() else str(cell)


class OrderRows:
    """Amounts are in the currency's minor unit."""

    def __init__(self, rows: list[Row], survey: Survey, given_currency: str | None) -> None:
        self.rows, self.survey, self.layout = rows, survey, survey.layout
        self.id = _as_a_code(rows[0].cells["id"])
        self.doubts: list[str] = []
        self._noted: set[str] = set()
        self._row_of_line: dict[str, Row] = {}
        self.currency = self._currency(given_currency)
        self._digits = digits(self.currency)

    def note(self, text: str) -> None:
        if text not in self._noted:
            self._noted.add(text)
            self.survey.note(self.rows[0].number, text)

    def guess(self, what: str, remedy: str = "") -> None:
        """An amount rests on this, so whoever approves is told as well as whoever imports."""
        if (doubt := f"The order's file left a doubt: {what}") not in self.doubts:
            self.doubts.append(doubt)
        self.note(f"{what} {remedy}".strip())

    def pass_over(self, why: str) -> None:
        self.survey.passed_over = self.survey.passed_over or BadRow(self.rows[0].number, why)
        self.note(f"passed over: {why}")

    def bad(self, row: Row, field: str, cause: str) -> BadRow:
        return BadRow(row.number, f"{self.layout.title(field)}: {cause}.")

    def cell(self, row: Row, field: str, read: Callable[[str], T]) -> T | None:
        try:
            return read(row.cells[field]) if field in row.cells else None
        except ValueError as error:
            raise self.bad(row, field, str(error)) from None

    def one(self, field: str, read: Callable[[str], T]) -> T | None:
        """A value of the whole order, which may be on any of its rows or on all of them."""
        first: Row | None = None
        value = None
        for row in self.rows:
            if field not in row.cells:
                continue
            if first is None:
                first, value = row, self.cell(row, field, read)
            elif row.cells[field] != first.cells[field] and self.cell(row, field, read) != value:
                both = f"{quoted(row.cells[field])} here and {quoted(first.cells[field])} in row {first.number}"
                raise self.bad(row, field, f"order {self.id} has {both}. Give each order its own number")
        return value

    def first(self, *fields: str) -> str | None:
        """The first of these cells that is filled, unless a spreadsheet has rounded it away."""
        for field in fields:
            for row in self.rows:
                if field in row.cells and (text := self.code(row, field)):
                    return text
        return None

    def code(self, row: Row, field: str) -> str | None:
        text = row.cells.get(field)
        if text and SCIENTIFIC.fullmatch(text):
            title = quoted(self.layout.title(field))
            self.survey.note(row.number, f"{title} was left out: a spreadsheet rounded it to a form like 1.38E+10.")
            return None
        return text and _as_a_code(text)

    def exact(self, cell: str) -> Decimal:
        """In minor units, with any fraction of one."""
        value, sign = self.survey.amounts.read(cell, whole=not self._digits)
        if sign and sign != self.currency and self.currency not in SHARED_SIGNS.get(sign, ()):
            raise ValueError(f"{quoted(cell)} is not in the order's currency, {self.currency}")
        return value.scaleb(self._digits)

    def signed(self, cell: str) -> int:
        if self._digits == 2 and _IN_CENTS.fullmatch(cell) and self.survey.amounts.given != "comma":
            return int(cell.replace(".", ""))
        value = self.exact(cell)
        if value % 1 and not self.layout.format.is_unrounded:
            raise ValueError(f"{quoted(cell)} has too many decimals: {self.currency} has {self._digits}")
        return int(value.to_integral_value(ROUND_HALF_UP))

    def amount(self, row: Row, field: str) -> int | None:
        return self.cell(row, field, self._reduction if field in _REDUCTIONS else self._charge)

    def order_amount(self, field: str) -> int | None:
        return self.one(field, self._reduction if field in _REDUCTIONS else self._charge)

    def count(self, cell: str) -> int:
        if cell.isascii() and cell.isdigit() and len(cell) < 10:
            return int(cell)
        number = cell.lower().removesuffix("pcs").strip("x×件个 ") if type(cell) is str else cell
        found = readings(number)
        value = self.survey.amounts.read(number)[0] if found and not found.sign else None
        if value is None or value % 1 or value < 0:
            raise ValueError(f"{quoted(cell)} is not a whole number of units")
        return int(value)

    def date(self, row: Row, field: str) -> datetime | None:
        moment = self.cell(row, field, self.survey.dates.read)
        zone = self.layout.zones.get(field)
        # A day with no time of day is that day everywhere.
        if moment and zone and not moment.tzinfo and moment.time() != time():
            return moment.replace(tzinfo=zone)
        return moment

    def first_date(self, field: str) -> datetime | None:
        if self.one(field, self.survey.dates.read) is None:
            return None
        return next(filter(None, (self.date(row, field) for row in self.rows)), None)

    def status(self, row: Row, field: str) -> str | None:
        status = self.cell(row, field, words.status)
        if status and not words.is_plain_status(row.cells[field]):
            self.note(f"the status {quoted(row.cells[field])} was read as {status}.")
        return status

    def major(self, minor: int) -> Decimal:
        return to_major(minor, self.currency)

    def item(self, position: int, row: Row) -> dict[str, Any]:
        """What describes a line, without its money."""
        cells = row.cells
        quantity = self.cell(row, "quantity", self.count)
        if quantity is None:
            raise self.bad(row, "quantity", "it is empty")
        line: dict[str, Any] = {"id": str(position), "name": cells.get("name") or cells.get("sku")}
        line["quantity"] = quantity
        for field in ("variant", "sku", "category"):
            if field in cells:
                line[field] = self.code(row, field)
        self._row_of_line[str(position)] = row
        if "group" in cells:
            line["group"] = self._group(row)
        if "image_url" in cells:
            line["image_url"] = self._link(row, "image_url")
        for field, read in (("tags", tags_in), ("taxable", words.yes), ("refunded_quantity", self.count)):
            if field in cells:
                line[field] = self.cell(row, field, read)
        return line

    def _group(self, row: Row) -> str | None:
        """Read as a name, a "no" would tie together all that is in no bundle."""
        name, title = self.code(row, "group"), self.layout.title("group")
        if not name or words.says_no(name) or key(name) in _NO_GROUP:
            return None
        if words.says_yes(name):
            self.guess("an item is marked as part of a bundle, but not of which.", "Give each bundle a name.")
            return None
        if key(title) == "group":
            remedy = f"If it is a category, pass --map category={quoted(title)}."
            self.note(f"{quoted(title)} was read as the bundle or offer whose discount its lines share. {remedy}")
        return name

    def _discount_codes(self) -> list[str]:
        if "discount_codes" not in self.layout.columns:
            return []
        cells = filter(None, (self.code(row, "discount_codes") for row in self.rows))
        return list(dict.fromkeys(code for cell in cells for code in tags_in(cell)))

    def payment(self, amount: int) -> dict[str, Any]:
        names = {words.word(name): name for name in (self.first("payment_method") or "").split("+")}
        if len(names) > 1:
            return {"method": "other", "amount": self.major(amount)}
        reference = self.first("payment_reference")
        return {
            "method": words.payment_method(next(iter(names.values())), self.layout.card_gateways),
            "amount": self.major(amount),
            "reference": None if reference and " + " in reference else reference,
        }

    def _address(self) -> dict[str, str] | None:
        """A name alone is of no use for a label, so it is not kept."""
        cells = next((row.cells for row in self.rows if "street" in row.cells), {})
        return {
            part: cells[field][:MAX_LABEL_LENGTH] for part, field in ADDRESS_FIELDS.items() if field in cells
        } or None

    def order(self, **fields: Any) -> Order:
        days = [day for row in self.rows if (day := self.date(row, "placed_at"))]
        if not days:
            raise self.bad(self.rows[0], "placed_at", "it is empty")
        placed_at = min(days, key=_naive) if len(days) > 1 else days[0]
        self.one("email", str.casefold)
        country = self.first("country", "billing_country")
        # A region is taken from the same address as the country.
        region = self.first("region") or (None if self.first("country") else self.first("billing_region"))
        email = self.first("email")
        data = {
            "id": self.id,
            "email": email and email.lower(),
            "phone": self.first("phone", "shipping_phone", "billing_phone"),
            "address": self._address(),
            "postcode": self.first("postcode", "billing_postcode"),
            "country": country and words.country(country),
            "region": region,
            "customer_tags": tags_in(tags) if (tags := self.first("customer_tags")) else None,
            "discount_codes": self._discount_codes(),
            "currency": self.currency,
            "placed_at": placed_at,
        }
        if any(day.date() != placed_at.date() for day in days):
            self.note("the rows of one order have different order dates. The earliest was taken.")
        fields |= self._refunded_shipping(fields)
        discounts = (part.get("discount") for part in (fields, *fields["lines"]))
        if "discount_codes" not in self.layout.columns and any(discounts):
            fields["discount_codes_are_unknown"] = True
        if not self.layout.columns.keys().isdisjoint(SHIPMENT_FIELDS):
            fields["shipments"] = self._shipments(fields["lines"])
        try:
            return Order.model_validate(data | fields | {"doubts": self.doubts})
        except ValidationError as error:
            raise BadRow(self.rows[0].number, f"order {quoted(self.id)}: {first_problem(error)}.") from None

    def _shipments(self, lines: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """The lines have the dates. A row that says less follows the one that says more, if they left together."""
        stated = {
            line["id"]: (
                (line.get("shipped"), line.get("shipped_at")),
                frozenset(self._shipment(self._row_of_line[line["id"]]).items()),
            )
            for line in lines
        }
        distinct = set(stated.values())
        if len(distinct) > MAX_SHIPMENTS:
            self.note(f"the tracking of an order with over {MAX_SHIPMENTS} shipments was left out.")
            return []
        held: dict[frozenset[tuple[str, Any]], list[str]] = {}
        for line_id, (stage, own) in stated.items():
            fuller = [other for its_stage, other in distinct if its_stage == stage and own < other]
            fullest = max(fuller, key=len, default=own)
            held.setdefault(fullest if all(other <= fullest for other in fuller) else own, []).append(line_id)
        return [dict(said) | {"line_ids": ids if len(held) > 1 else []} for said, ids in held.items() if said]

    def _shipment(self, row: Row) -> dict[str, Any]:
        cells = row.cells
        found: dict[str, Any] = {"tracking_url": self._link(row, "tracking_url"), "carrier": self.code(row, "carrier")}
        number = self.code(row, "tracking_number") or ""
        if link := web_address(number):
            found["tracking_url"] = found["tracking_url"] or link
        elif type(cells.get("tracking_number")) is Number and len(number) > _EXACT_DIGITS:
            self._leave_out("tracking_number", "a spreadsheet took it for a number, and rounded it")
        elif any(sign.isdigit() for sign in number):
            found["tracking_number"] = number
        elif number:
            self._leave_out("tracking_number", "it has no digit")
        try:
            expected_at = self.date(row, "expected_at")
            found["expected_at"] = expected_at if expected_at and 2000 <= expected_at.year <= 2200 else None
        except BadRow:
            self._leave_out("expected_at", "it is not one clear date")
        return {
            name: value
            for name, value in found.items()
            if value and (name == "tracking_url" or len(str(value)) <= MAX_LABEL_LENGTH)
        }

    def _link(self, row: Row, field: str) -> str | None:
        # Some exports list all of a product's pictures.
        link = web_address(re.split(r"[,;|] ?(?=https?://)", row.cells.get(field, ""), maxsplit=1)[0])
        if field in row.cells and not link:
            self._leave_out(field, "it is not an address that starts with http:// or https://")
        return link

    def _leave_out(self, field: str, where: str) -> None:
        self.note(f"{quoted(self.layout.title(field))} was left out where {where}.")

    def _refunded_shipping(self, fields: dict[str, Any]) -> dict[str, Decimal]:
        shipping: Decimal = fields.get("shipping", ZERO)
        tax: Decimal = ZERO if fields["tax_included"] else fields.get("shipping_tax", ZERO)
        if "refunded_shipping" in self.layout.columns:
            is_all = words.says_yes(self.first("refunded_shipping") or "")
            stated = shipping if is_all else self.major(self.order_amount("refunded_shipping") or 0)
            return {"refunded_shipping": stated + tax if stated and stated == shipping else stated}
        if not shipping or fields["refunded"] != shipping + tax:
            return {}
        if any(line.get("refunded_quantity") for line in fields["lines"]):
            return {}
        self.guess("a refund of just the price of the shipping was taken to be for the shipping.")
        return {"refunded_shipping": shipping + tax}

    def _charge(self, cell: str) -> int:
        if (value := self.signed(cell)) < 0:
            raise ValueError(f"{quoted(cell)} is below zero")
        return value

    def _reduction(self, cell: str) -> int:
        return abs(self.signed(cell))

    def _currency(self, given: str | None) -> str:
        layout = self.layout
        stated = self.one("currency", _currency)
        if stated and stated not in SHARED_SIGNS:
            return stated
        cells = (row.cells[field] for row in self.rows for field in MONEY_FIELDS.intersection(row.cells))
        own = {found.sign for cell in cells if (found := readings(cell)) and found.sign}
        signs = {stated} if stated else own or layout.signs or self.survey.amounts.signs
        codes = signs - SHARED_SIGNS.keys()
        if len(codes) == 1 and (own or layout.signs or not given):
            return codes.pop()
        if given:
            return given
        if signs == {"¥"} and _CHINESE.search("".join(layout.titles)):
            self.note("¥ was taken as CNY, since the headers are Chinese. If it is yen, pass --currency JPY.")
            return "CNY"
        cause = f"{' and '.join(sorted(signs))} could be several currencies" if signs else "no currency is given"
        raise BadRow(self.rows[0].number, f"{cause}. Pass --currency with its code, such as --currency USD.")


def may_be_a_free_gift(discount: int, prices: Iterable[tuple[int, int]]) -> bool:
    """Whether a discount is just what some units of one line cost. `prices` are unit prices with their quantities."""
    return any(price and not discount % price and 0 < discount // price <= quantity for price, quantity in prices)


def _naive(moment: datetime) -> datetime:
    return moment.replace(tzinfo=None)
