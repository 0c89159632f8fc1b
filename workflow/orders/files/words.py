"""What shops call statuses, payment methods and countries."""

import re
import unicodedata
from functools import cache, lru_cache

from babel import Locale

from workflow.orders.files.cells import key, keys, quoted

_STATUSES = {
    "unpaid": "unpaid, not paid, pending, pending payment, awaiting payment, payment pending, on hold, failed, draft,"
    "checkout draft, authorized, authorised, voided, expired, due, overdue, 等待买家付款, 待付款, 未付款,"
    "待支付, 未支付",
    "paid": "paid, processing, unfulfilled, unshipped, not shipped, awaiting shipment, awaiting fulfillment,"
    "ready to ship, packed, payment received, awaiting dispatch, backorder, backordered, on backorder, preorder,"
    "preordered,"
    "等待卖家发货, 买家已付款, 买家已付款等待卖家发货, 待发货, 未发货, 已付款, 已支付, bezahlt",
    "shipped": "shipped, dispatched, despatched, sent, in transit, out for delivery, fulfilled, completed, complete,"
    "已发货, 卖家已发货, 卖家已发货等待买家确认, 等待买家确认, 等待买家确认收货, 待收货, 运输中, versandt, versendet",
    "delivered": "delivered, received, collected, picked up, 交易成功, 交易完成, 已完成, 已签收, 已收货, 已送达,"
    "geliefert, zugestellt",
    "cancelled": "cancelled, canceled, 交易关闭, 已关闭, 已取消, 交易取消, storniert",
    "refunded": "refunded, fully refunded, 已退款, 退款成功, erstattet",
    "partially_refunded": "partially refunded, partly refunded, 部分退款",
    "partially_paid": "partially paid, partly paid, part paid, deposit paid, 部分付款, teilweise bezahlt",
    "partially_shipped": "partially shipped, partly shipped, partially fulfilled, partially delivered, 部分发货",
}
_STATUS_OF = {name: status for status, names in _STATUSES.items() for name in keys(names)}
# A plain status with a detail, such as "Delivered to buyer" or "Order shipped (DHL)".
_WITH_A_DETAIL = re.compile(
    r"(?:(?:order|item|parcel|package|successfully|fully) )*"
    r"(delivered|shipped|d[ie]spatched|in transit|cancell?ed|refunded|paid|completed|zugestellt|versandt|已\w\w)"
    r"(?: ?[(:,–-].*| (?:to|by|via|with|on|at|in|from|an|mit|successfully)\b.*)?"
)
_CHANGES_THE_SENSE = re.compile(
    r"\b(not?|back|sender|seller|carrier|courier|warehouse|depot|lost|wrong|error|await\w*|pending|absender)\b"
    r"|return|refund|cancel|fail|part|attempt|disput|chargeback|refus|unpaid|shipped|delivered|退|拒"
)
# The first match wins: a gift card is not a card, and a bank card is not a bank transfer.
_METHODS = {
    "gift_card": r"gift ?(card|cert)|voucher|gutschein|geschenk|cadeau|regalo|hediye|presentkort|gavekort|礼品卡",
    "store_credit": r"store ?credit|余额",
    "paypal": r"paypal",
    "other": r"cash ?(app|free)",
    "cash": r"\b(cash|cod|cashondelivery|nachnahme)\b|现金|货到付款",
    "card": r"card|kart|kaart|\bcart(e|a|ao)s?\b|tarjeta|kort\b|карт|\bvisa|amex|online ?cc"
    r"|(apple|google|shop) ?pay|信用卡|银行卡|借记卡",
    "bank": r"\b(bank|banking|bacs|sepa|wire)\b|bank(transfer|deposit)|uberweisung|转账",
}
_CHARGES = {
    "tip": "tip, tips, gratuity, trinkgeld, pourboire, propina, mancia, fooi, gorjeta, dricks, 小费, チップ",
    "shipping": "shipping, shipping fee, shipping cost, shipping charge, postage, delivery fee, delivery charge,"
    "versand, versandkosten, 运费, 邮费",
    "fees": "cod fee, cod charge, cash on delivery fee, payment fee, payment surcharge, card fee, card surcharge,"
    "credit card fee, paypal fee, surcharge, handling fee, nachnahmegebühr, zahlungsgebühr, 手续费, 货到付款手续费",
}
_CHARGE_OF = {name: charge for charge, names in _CHARGES.items() for name in keys(names)}
_YES, _NO = keys("true, yes, y, 1, 是, wahr, vrai, ja"), keys("false, no, n, 0, 否, falsch, faux, nein")

word = lru_cache(maxsize=1024)(key)


def is_plain_status(cell: str) -> bool:
    return word(cell).removeprefix("wc") in _STATUS_OF


def status(cell: str) -> str:
    if found := _STATUS_OF.get(word(cell).removeprefix("wc")):
        return found
    text = " ".join(unicodedata.normalize("NFKC", cell[:200]).casefold().replace("_", " ").split())
    detailed = _WITH_A_DETAIL.fullmatch(text)
    if detailed and not _CHANGES_THE_SENSE.search(text, detailed.end(1)) and word(detailed[1]) in _STATUS_OF:
        return _STATUS_OF[word(detailed[1])]
    raise ValueError(
        f"{quoted(cell)} is not a known status. Change it to unpaid, paid, shipped, delivered, cancelled or refunded"
    )


@lru_cache(maxsize=1024)
def payment_method(cell: str, card_gateways: tuple[str, ...]) -> str:
    letters = (each for each in unicodedata.normalize("NFKD", cell.casefold()) if not unicodedata.combining(each))
    name = re.sub(r"[\W_]+", " ", "".join(letters))
    methods = _METHODS | {"card": "|".join([_METHODS["card"], *card_gateways])}
    return next((method for method, names in methods.items() if re.search(names, name)), "other")


def charge(name: str) -> str | None:
    """The part of an order that a row is, where shops list it like an item."""
    kind = _CHARGE_OF.get(word(re.sub(r"\(.*", "", name)))
    # "Tip (15%)" is one, and "Tips (pack of 100)" are goods.
    return None if kind == "tip" and "(" in name and "%" not in name else kind


def says_yes(cell: str) -> bool:
    return word(cell) in _YES and not cell.isdigit()


def says_no(cell: str) -> bool:
    return word(cell) in _NO or _STATUS_OF.get(word(cell)) == "unpaid"


def yes(cell: str) -> bool:
    if word(cell) not in _YES and word(cell) not in _NO:
        raise ValueError(f"{quoted(cell)} is neither yes nor no")
    return word(cell) in _YES


def country(cell: str) -> str:
    """The two-letter code that the statutory floors go by. An unknown name is kept as it is."""
    if len(cell) == 2 and cell.isascii():
        return "GB" if cell.upper() == "UK" else cell.upper()
    return _countries().get(word(cell), cell)


@cache
def _countries() -> dict[str, str]:
    codes = dict.fromkeys(keys("usa, united states of america"), "US")
    codes |= dict.fromkeys(keys("great britain, england, scotland, wales, northern ireland"), "GB")
    codes |= {"thenetherlands": "NL", "czechrepublic": "CZ", "hongkong": "HK", "turkey": "TR"}
    for language in ("de", "fr", "es", "zh", "en"):
        codes |= {key(name): code for code, name in Locale(language).territories.items() if code.isalpha()}
    return codes
