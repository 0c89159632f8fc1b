"""The first pass over a table: picks out the rows that hold data, and learns how the file writes things."""

import re
from collections import Counter
from collections.abc import Iterator

from workflow.orders.files import amounts, words
from workflow.orders.files.cells import SCIENTIFIC, BadRow, Grid, Row, clean, key, quoted
from workflow.orders.files.contract import Options
from workflow.orders.files.dates import Dates
from workflow.orders.files.layout import CODE_OR_AMOUNT, DATE_FIELDS, FOR_SHOW, MONEY_FIELDS, Layout

_TOTAL = re.compile(r"(grand |sub ?)?totals?\b|sum\b|summe\b|gesamt|合计|总计|小计|汇总", re.IGNORECASE)
_REDUCTION = re.compile(r"discount|coupon|promo|voucher|rebate|rabatt|remise|refund|credit|优惠|折扣|退款|红包|立减")
MONEY_WORDS = re.compile(r"price|amount|total|cost|fee|charge|tax|vat|shipping|deposit|paid|金额|费|价|税|款")
_STATUS = re.compile(r"status|状态")
_BOOKKEEPING = re.compile(
    r"(payout|transfer|withdrawal|disbursement|settlement|auszahlung)s?( (to|from|an)\b.*| ?[^\w ].*| \d.*)?|提现|结算",
    re.IGNORECASE,
)
_MAY_BE_NO_AMOUNT = frozenset(["fees", "outstanding", "deposit", "refunded_shipping"])
_DECIMALS = re.compile(r"\d[.,]\d\d$")


class Survey:
    def __init__(self, layout: Layout, options: Options) -> None:
        self.layout = layout
        self.amounts = amounts.Amounts(options.decimal)
        self.dates = Dates(options.dates, layout.format.dates)
        self.passed_over: BadRow | None = None
        """The first order that could not be read. It is the file's error if no other could be."""
        self._first: dict[str, int] = {}
        self._counts: Counter[str] = Counter()
        self._names = [key(title) for title in layout.titles]
        self._watched = [i for i in layout.unread if not layout.format.is_harmless(self._names[i])]
        codes = layout.columns.get("discount_codes")
        self._codes_may_be_amounts = codes is not None and self._names[codes] in CODE_OR_AMOUNT
        self._watched += [codes] if codes is not None and self._codes_may_be_amounts else []
        self._rounded_id: Row | None = None
        self._has_exact_long_id = False

    def note(self, number: int, text: str) -> None:
        """Each kind of remark is made once, with its first row and a count."""
        self._first.setdefault(text, number)
        self._counts[text] += 1

    def remarks(self) -> Iterator[str]:
        for text, number in self._first.items():
            more = f" and {self._counts[text] - 1:,} more" if self._counts[text] > 1 else ""
            yield f"row {number}{more}: {text}"

    def filled_rows(self, grid: Grid) -> Iterator[tuple[Row, list[str]]]:
        layout = self.layout
        columns, width = list(layout.columns.items()), len(layout.titles)
        first_field, first_column = columns[0]
        for number, cells in grid:
            if len(cells) < width:
                cells += [""] * (width - len(cells))
            elif len(cells) > width and any(map(clean, cells[width:])):
                cause = f"it has more cells than the header's {width}. Is there a comma in a cell that has no quotes?"
                raise BadRow(number, cause)
            found = {field: text for field, i in columns if cells[i] and (text := clean(cells[i]))}
            is_header = found.get(first_field, "").lower() == layout.titles[first_column].lower()
            if found.keys() - FOR_SHOW and not (is_header and [key(cell) for cell in cells[:width]] == self._names):
                yield Row(number, found), cells

    def product_rows(self, grid: Grid) -> Iterator[Row]:
        for row, _ in self.filled_rows(grid):
            names = [row.cells[field].rstrip(":： ") for field in ("sku", "name") if field in row.cells]
            if len(names) == 1 and _TOTAL.fullmatch(names[0]):
                self.note(row.number, "passed over, as a total and not a product.")
            # A rule of dashes or backticks is no SKU.
            elif key("".join(row.cells.values())):
                self.amounts.observe(row.cells.get("price", ""))
                yield row

    def order_rows(self, grid: Grid) -> Iterator[tuple[str, Row]]:
        order_id = None
        for row, cells in self.filled_rows(grid):
            found = row.cells
            if "quantity" not in self.layout.columns and "quantity_left" in found:
                found["quantity"] = found["quantity_left"]
            if not ("placed_at" in found and "id" in found and "quantity" in found) and _is_footer(row, cells):
                self.note(row.number, "passed over, as a total or a note and not an item.")
                continue
            if "id" not in found and _is_no_sale(row, cells):
                self.note(row.number, "passed over: it has no order number, and is a payout, a fee or the like.")
                order_id = None
                continue
            if "id" not in found:
                if order_id is None or "placed_at" in found or "email" in found:
                    raise BadRow(row.number, f"{quoted(self.layout.title('id'))} is empty.")
                self.note(row.number, "has no order number, and was taken as part of the order above it.")
                found["id"] = order_id
            order_id = found["id"]
            self._check_id(row)
            self._drop_what_is_no_amount(row)
            self._drop_what_is_no_code(row)
            for field in MONEY_FIELDS.intersection(found):
                self.amounts.observe(found[field])
            for field in DATE_FIELDS.intersection(found):
                self.dates.observe(row.number, found[field])
            for i in self._watched:
                if cells[i]:
                    self._check_unread(row.number, i, clean(cells[i]))
            yield str(order_id), row
        if self._rounded_id and not self._has_exact_long_id:
            raise self._lost_digits(self._rounded_id)

    def _drop_what_is_no_amount(self, row: Row) -> None:
        """Under these headers a sheet may have a yes or a rate, or a fee of the shop's own with a minus sign."""
        for field in _MAY_BE_NO_AMOUNT.intersection(row.cells):
            if _is_no_amount(field, row.cells[field]):
                del row.cells[field]
                self.note(row.number, f"{quoted(self.layout.title(field))} was not read where it is no amount to pay.")

    def _drop_what_is_no_code(self, row: Row) -> None:
        if self._codes_may_be_amounts and (cell := row.cells.get("discount_codes")):
            is_an_answer = words.says_yes(cell) or words.says_no(cell)
            if is_an_answer or amounts.readings(cell.removesuffix("%").removesuffix("折")):
                del row.cells["discount_codes"]

    def _check_id(self, row: Row) -> None:
        order_id = row.cells["id"]
        if SCIENTIFIC.fullmatch(order_id):
            raise self._lost_digits(row)
        if order_id.startswith(("=", "#REF", "#N/A", "#VALUE", "###")):
            raise BadRow(row.number, f"{quoted(order_id)} is a formula or its error, and not an order number.")
        if len(order_id) >= 18 and order_id.isdigit():
            if order_id[15:].strip("0"):
                self._has_exact_long_id = True
            else:
                self._rounded_id = self._rounded_id or row

    def _lost_digits(self, row: Row) -> BadRow:
        return BadRow(
            row.number,
            f"a spreadsheet rounded the order number to {quoted(row.cells['id'])}, and its digits are lost. "
            "Import the export as it was downloaded, or pass --map id=COLUMN if another column has it whole.",
        )

    def _check_unread(self, number: int, column: int, cell: str) -> None:
        name, title = self._names[column], self.layout.titles[column]
        found = amounts.readings(cell.removesuffix("%").removesuffix("折"))
        called = quoted(title) if title else f"column {column + 1}"
        if cell and _STATUS.search(name):
            self.note(number, f"{called} was not read. If it is the order's status, pass --map status={called}.")
        elif not found or not (found.point or found.comma):
            return
        elif _REDUCTION.search(name) and self.layout.columns.keys().isdisjoint(["total", "order_total", "paid"]):
            # With no total to check against, dropping it would refund more than was paid.
            raise BadRow(
                number,
                f"{called} may lower what was paid, but it is not a known column. Pass --map FIELD={called} "
                f"with line_discount, order_discount or refunded, or --map ignore={called}.",
            )
        elif found.sign or MONEY_WORDS.search(name) or _REDUCTION.search(name) or _DECIMALS.search(cell):
            self.note(number, f"{called} looks like money, and was not read. If customers paid it, name it with --map.")
        else:
            return
        self._watched = [i for i in self._watched if i != column]


def _is_no_amount(field: str, cell: str) -> bool:
    if found := amounts.readings(cell):
        return field == "fees" and (found.point or found.comma or 0) < 0
    # To pass over any other word in these two could free money.
    is_a_no = words.says_no(cell) and not words.is_plain_status(cell)
    return is_a_no or field not in ("outstanding", "refunded_shipping")


def _is_no_sale(row: Row, cells: list[str]) -> bool:
    """Marketplaces' reports list the shop's own transactions between the orders."""
    found = row.cells
    price = amounts.readings(found.get("unit_price") or found.get("line_total") or "")
    is_an_item = "quantity" in found and price and (price.point or price.comma or 0) > 0
    # Under an order, with no date of its own, a "Transfer" with a price is one for a T-shirt.
    goods = found.get("name", "") if is_an_item and "placed_at" not in found else ""
    texts = (text for text in map(clean, cells) if text != goods or not text.lower().startswith("transfer"))
    return any(map(_BOOKKEEPING.fullmatch, texts)) or ("placed_at" in found and not (is_an_item or "email" in found))


def _is_footer(row: Row, cells: list[str]) -> bool:
    filled = [text for cell in cells if (text := clean(cell))]
    if not key("".join(filled)):
        return True
    if len(filled) == 1:
        return (
            " " in filled[0]
            or "：" in filled[0]
            or bool(_TOTAL.match(filled[0]))
            or not {"id", "name"} & set(row.cells)
        )
    has_label = bool(_TOTAL.match(filled[0]))
    if "name" in row.cells and row.cells["name"] == filled[0]:
        return has_label and bool(_TOTAL.fullmatch(filled[0].rstrip(":： ")))
    return has_label or row.cells.keys() <= MONEY_FIELDS | {"quantity", "currency", *FOR_SHOW}
