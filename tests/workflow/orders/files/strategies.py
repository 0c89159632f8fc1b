"""Any sales, and any of the ways in which a shop's programs write them down."""

import csv
import io
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

import openpyxl
from babel.dates import format_date
from hypothesis import strategies as st

from policies.money import digits, to_major

SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "KWD": "KWD"}
# Around each place where a thousands mark comes in, and round ones, which read as three decimals.
MINOR = st.integers(1, 20_000) | st.integers(1, 999).map(lambda n: n * 100_000) | st.integers(1, 10**10)
MOMENTS = st.datetimes(datetime(2001, 1, 1), datetime(2035, 1, 1)).map(lambda moment: moment.replace(microsecond=0))
NAMES = st.builds(
    "{}{}{}".format,
    st.sampled_from(["Mug", "Crème brûlée", "Größe", "Men’s shirt", "玻璃杯", '12"', "2026", "Total care"]),
    st.sampled_from([" ", ", ", ";", " | ", "\t", "\n", '"', '" , ', '","', "\\"]),
    st.sampled_from(["blue", "1,5 l", "3.50", '"XL"']),
)


@dataclass(frozen=True)
class Item:
    name: str
    sku: str
    quantity: int
    price: int
    discount: int


@dataclass(frozen=True)
class Sale:
    id: str
    currency: str
    placed_at: datetime
    items: list[Item]
    shipping: int
    tax: int
    refunded: int

    @property
    def subtotal(self):
        return sum(item.price * item.quantity - item.discount for item in self.items)

    @property
    def total(self):
        return self.subtotal + self.shipping + self.tax


@st.composite
def items(draw):
    price = draw(MINOR)
    sku = draw(st.sampled_from(["M-1", "007", "4006381333931"]))
    return Item(draw(NAMES), sku, draw(st.integers(1, 12)), price, price // 10 * draw(st.integers(0, 2)))


@st.composite
def sales(draw):
    currency = draw(st.sampled_from(list(SIGNS)))
    number = draw(st.sampled_from(["#100{}", "0073{}", "A-{}", "202611020000000073{}"]))
    found = []
    for n in range(1, draw(st.integers(1, 3)) + 1):
        goods = draw(st.lists(items(), min_size=1, max_size=3))
        shipping, tax = draw(st.just(0) | MINOR), goods[0].price // 5 * draw(st.booleans())
        refunded = goods[0].price // 2 * draw(st.booleans())
        found.append(Sale(number.format(n), currency, draw(MOMENTS), goods, shipping, tax, refunded))
    return found


@dataclass(frozen=True)
class AmountForm:
    decimal: str
    thousands: str
    with_sign: str
    drops_zeros: bool

    def of(self, minor, currency):
        text = f"{to_major(minor, currency):,f}"
        text = text.rstrip("0").rstrip(".") if self.drops_zeros and digits(currency) else text
        figure = text.translate({ord(","): self.thousands, ord("."): self.decimal})
        return self.with_sign.format(figure, sign=SIGNS[currency], code=currency)

    @property
    def flag(self):
        return "point" if self.decimal == "." else "comma"


@st.composite
def amount_forms(draw):
    decimal, other = draw(st.permutations(".,"))
    thousands = draw(st.sampled_from(["", other, other, " ", "\u00a0", "\u202f", "'", "’"]))
    signs = ["{}", "{}", "{sign}{}", "{sign} {}", "{}\u00a0{sign}", "{}{sign}", "{code} {}", "{} {code}", " {sign}{} "]
    return AmountForm(decimal, thousands, draw(st.sampled_from(signs)), draw(st.booleans()))


_DAYS = {
    "dmy": ["dd/MM/y", "d/M/y", "d/M/yy", "dd.MM.y", "d.M.yy", "d. M. y", "dd-MM-y", "d MMM y", "dd-MMM-yy"],
    "mdy": ["MM/dd/y", "M/d/y", "M/d/yy", "MM-dd-y", "MMM d, y", "EEEE, MMMM d, y"],
    "ymd": ["y-MM-dd", "y-M-d", "y/MM/dd", "y/M/d", "yy/MM/dd", "y.MM.dd", "y年M月d日", "yMMdd", "y-MMM-dd"],
}
# As each language writes a date in words.
_SPELT = [(form, language) for form in ("long", "full") for language in ("en", "de", "fr", "es", "it", "nl", "pt")]
_CLOCKS = ["", " %H:%M", " %H:%M:%S", ", %H:%M", "T%H:%M:%S", " %I:%M %p", " %I:%M:%S %p", " %H:%M:%S.000"]
_CLOCKS += [" %H.%M", " %H.%M.%S", " %H:%M:%S %z", "T%H:%M:%S%z"]


@dataclass(frozen=True)
class DateForm:
    flag: str
    day: str
    language: str
    clock: str
    zone: timezone

    def of(self, moment):
        return format_date(moment, self.day, self.language) + moment.replace(tzinfo=self.zone).strftime(self.clock)

    def kept(self, moment):
        """As much of it as this form shows."""
        moment = moment if "%S" in self.clock else moment.replace(second=0)
        moment = moment if self.clock else moment.replace(hour=0, minute=0)
        return moment.replace(tzinfo=self.zone) if "%z" in self.clock else moment


@st.composite
def date_forms(draw):
    in_figures = [(flag, day, "en") for flag, days in _DAYS.items() for day in days]
    flag, day, language = draw(st.sampled_from(in_figures + [("dmy", *form) for form in _SPELT]))
    zone = timezone(timedelta(minutes=draw(st.sampled_from([0, -300, 60, 330]))))
    return DateForm(flag, day, language, draw(st.sampled_from(_CLOCKS)), zone)


@dataclass(frozen=True)
class Money:
    minor: int
    currency: str


@dataclass(frozen=True)
class Saving:
    """How a table became a file."""

    amounts: AmountForm
    dates: DateForm
    delimiter: str
    quoting: int
    line_end: str
    encoding: str
    above: list[list[str]]
    shuffler: object

    def _table(self, rows, written):
        titles = list(dict.fromkeys(title for row in rows for title in row))
        self.shuffler.shuffle(titles)
        return [*self.above, titles, *([written(row.get(title, "")) for title in titles] for row in rows)]

    def _as_text(self, value):
        if isinstance(value, Money):
            return self.amounts.of(value.minor, value.currency)
        return self.dates.of(value) if isinstance(value, datetime) else value

    def as_csv(self, rows):
        """With the encoding, which is UTF-8 where the chosen one lacks a character."""
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self.delimiter, quoting=self.quoting)
        writer.writerows(self._table(rows, self._as_text))
        content = text.getvalue().replace("\r\n", self.line_end)
        try:
            return content.encode(self.encoding), self.encoding
        except UnicodeEncodeError:
            return content.encode(), "utf-8"

    def as_workbook(self, rows, typed):
        """Cells of the `typed` kinds are numbers or dates, and the others text."""

        def written(value):
            if not isinstance(value, typed):
                return self._as_text(value)
            return float(to_major(value.minor, value.currency)) if isinstance(value, Money) else value

        book, file = openpyxl.Workbook(), io.BytesIO()
        for cells in self._table(rows, written):
            book.active.append(cells)
        book.save(file)
        return file.getvalue()


SAVINGS = st.builds(
    Saving,
    amount_forms(),
    date_forms(),
    delimiter=st.sampled_from(",;\t|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "gb18030"]),
    above=st.sampled_from([[], [], [["Orders, March"], []]]),
    shuffler=st.randoms(use_true_random=True),
)


def sheet_rows(sale):
    for item in sale.items:
        texts = {"Order": sale.id, "Date": sale.placed_at, "Status": "shipped", "Currency": sale.currency}
        texts |= {"Item": item.name, "SKU": item.sku, "Qty": item.quantity}
        money = {"Price": item.price, "Line discount": item.discount, "Shipping": sale.shipping}
        money |= {"Order tax": sale.tax, "Order total": sale.total, "Refunded": sale.refunded}
        yield texts | _money(sale, money)


def shopify_rows(sale):
    status = "partially_refunded" if sale.refunded else "paid"
    first_only = {"Financial Status": status, "Fulfillment Status": "fulfilled", "Currency": sale.currency}
    money = {"Subtotal": sale.subtotal, "Shipping": sale.shipping, "Taxes": sale.tax, "Total": sale.total}
    money |= {"Discount Amount": sum(item.discount for item in sale.items), "Refunded Amount": sale.refunded}
    first_only |= _money(sale, money)
    for item in sale.items:
        texts = {"Name": sale.id, "Created at": sale.placed_at, "Lineitem name": item.name, "Lineitem sku": item.sku}
        texts |= {"Lineitem quantity": item.quantity, "Lineitem fulfillment status": "fulfilled"}
        yield texts | first_only | _money(sale, {"Lineitem price": item.price, "Lineitem discount": item.discount})
        first_only = {}


def woocommerce_rows(sale):
    for item in sale.items:
        texts = {"Order Number": sale.id, "Order Date": sale.placed_at, "Order Status": "Completed"}
        texts |= {"Currency": sale.currency, "Item Name": item.name, "SKU": item.sku, "Quantity": item.quantity}
        money = {"Item Cost": item.price, "Order Shipping Amount": sale.shipping, "Order Total Tax Amount": sale.tax}
        money |= {"Item Discount": item.discount, "Order Refund Amount": sale.refunded}
        yield texts | _money(sale, money | {"Order Total Amount": sale.total})


def _money(sale, amounts):
    return {title: Money(minor, sale.currency) for title, minor in amounts.items()}


LAYOUTS = st.sampled_from([sheet_rows, shopify_rows, woocommerce_rows])
