"""The statutory rights that a policy's `law` switches on. docs/policy.md says what they leave to staff.

The 14 days to withdraw don't begin while a line is back-ordered or in transit. A period that ends on a weekend or a
national holiday runs to the next working day, except for `law-uk-faulty`. Where no goods need come back,
`refund_due` counts from the request.

Sources:

- EU: Directive 2011/83/EU, Articles 9, 13, 14, 16, 18 and 20. Directive (EU) 2019/771, Articles 10 and 13.
  Regulation 1182/71, Article 3(4), for days off. Article 355 of the Treaty on the Functioning of the EU, for
  territories. https://legislation.gov.uk/eudr/2011/83/article/9/adopted/data.html
- UK: Consumer Contracts (Information, Cancellation and Additional Charges) Regulations 2013, regulations 28 to 35.
  Consumer Rights Act 2015, sections 20 to 24, 28 and 29.
  https://legislation.gov.uk/uksi/2013/3134/part/3/2014-06-13/data.akn
- China: 《消费者权益保护法》, Articles 24 and 25. 《民法典》, Articles 203, 512, 563, 604 and 621.

The EU's Articles 16, 18 and 20 and Directive 2019/771 were checked against quotations from them, and not the whole
text. The longer national periods, and the six years in the UK, have not been checked against the statutes.
"""

from dataclasses import dataclass
from functools import cache

from babel.numbers import get_territory_currencies

from policies.rules import Law, Reason
from policies.verdict import Clause

EXEMPT_TAGS = ("custom-made", "personalised", "personalized", "perishable", "定制", "定作", "鲜活易腐")

_STATES = frozenset(
    {
        *("AT", "BE", "BG", "CY", "CZ", "DE", "DK", "EE", "ES", "FI", "FR", "GR", "HR", "HU"),
        *("IE", "IT", "LT", "LU", "LV", "MT", "NL", "PL", "PT", "RO", "SE", "SI", "SK"),
        # The directives are part of the EEA Agreement.
        *("IS", "LI", "NO"),
    }
)
STATE_OF = {
    **dict.fromkeys(("GF", "GP", "MF", "MQ", "RE", "YT"), "FR"),
    **dict.fromkeys(("EA", "IC"), "ES"),
    "AX": "FI",
}
"""The parts of the EU that have a country code of their own."""


def _with_their_parts(*states: str) -> frozenset[str]:
    return frozenset({*states, *(part for part, state in STATE_OF.items() if state in states)})


_EU, _UK, _CN = _with_their_parts(*_STATES), frozenset({"GB"}), frozenset({"CN"})
_LONGER_GUARANTEE = _with_their_parts("ES", "FI", "IE", "IS", "NL", "NO", "PT", "SE")
FAULTS: tuple[Reason, ...] = ("damaged", "defective", "wrong_item", "not_as_described")
_UNDELIVERED: tuple[Reason, ...] = ("not_received", "late")
_TWO_YEARS, _SIX_YEARS = 731, 2_192
DAYS_TO_DELIVER = 30


@dataclass(frozen=True)
class Right:
    """A right to money back with no fee, if it is asked for in time."""

    law: Law
    countries: frozenset[str]
    clause: Clause
    days: int
    due_days: int
    due_rule: str
    due_waits_for_goods: bool = False
    faults: tuple[Reason, ...] | None = None
    """None for a right that needs no reason, which is the kind that some goods are exempt from."""
    covers_whole_order: bool = False
    """It can be used before shipment, and runs from the last parcel."""
    gives_shipping: bool = True
    days_to_send_back: int | None = None
    ends_on_a_working_day: bool = True


@dataclass(frozen=True)
class Claim:
    """A right whose remedy turns on what no order shows, so that a person decides. The shop's terms can't refuse it."""

    law: Law
    countries: frozenset[str]
    reasons: tuple[Reason, ...]
    days: int
    clause: Clause


RIGHTS = (
    Right(
        "eu",
        _EU,
        Clause(
            id="law-eu",
            text="EU law overrides the shop's terms: 14 days from delivery to withdraw, with no fee, the money back "
            "the way it was paid, and delivery refunded if all goes back (Directive 2011/83/EU, Articles 9 and 13).",
        ),
        days=14,
        due_days=14,
        due_rule="EU law: within 14 days of the request. The shop may wait for the goods, or proof of their posting.",
        covers_whole_order=True,
        days_to_send_back=14,
    ),
    Right(
        "uk",
        _UK,
        Clause(
            id="law-uk-faulty",
            text="UK law overrides the shop's terms: 30 days from delivery to reject faulty goods, for money back "
            "with no fee (Consumer Rights Act 2015, sections 20 and 22).",
        ),
        days=30,
        # The 14 days begin with the day of agreement, which is the day of the request at the earliest.
        due_days=13,
        due_rule="UK law: within 14 days, beginning with the day the shop agrees. Counted here from the request.",
        faults=FAULTS,
        ends_on_a_working_day=False,
    ),
    Right(
        "uk",
        _UK,
        Clause(
            id="law-uk",
            text="UK law overrides the shop's terms: 14 days from delivery to cancel, with no fee, the money back "
            "the way it was paid, and delivery refunded if all goes back "
            "(Consumer Contracts Regulations 2013, Part 3).",
        ),
        days=14,
        due_days=14,
        due_rule="UK law: within 14 days of the goods' return, or of the request if none need come back.",
        due_waits_for_goods=True,
        covers_whole_order=True,
        days_to_send_back=14,
    ),
    Right(
        "cn",
        _CN,
        Clause(
            id="law-cn-faulty",
            text="法律规定优先于店铺规则：商品不符合质量要求的，可自收到之日起七日内退货，运费由经营者承担"
            "（《消费者权益保护法》第二十四条）。"
            " Chinese law overrides the shop's terms: 7 days to return faulty goods.",
        ),
        days=7,
        due_days=7,
        due_rule="Chinese law: within 7 days of the goods' return, or of the request if none need come back.",
        due_waits_for_goods=True,
        faults=FAULTS,
    ),
    Right(
        "cn",
        _CN,
        Clause(
            id="law-cn",
            text="法律规定优先于店铺规则：签收次日起七日内可无理由退货，全额退还商品价款（《消费者权益保护法》第二十五条）。"
            " Chinese law overrides the shop's terms: 7 days to return goods for their full price.",
        ),
        days=7,
        due_days=7,
        due_rule="Chinese law: within 7 days of the goods' return, or of the request if none need come back.",
        due_waits_for_goods=True,
        gives_shipping=False,
    ),
)


@cache
def currencies() -> frozenset[str]:
    """Those of the countries whose law is here."""
    countries = {country for right in RIGHTS for country in right.countries}
    return frozenset(code for country in countries for code in get_territory_currencies(country))


_DELIVERY = (
    "a parcel is at the shop's risk until the customer has it. If it is not delivered in the agreed time, or 30 days, "
    "and then a further period, they can end the contract for all their money back"
)
_EU_REPAIR = (
    "EU law gives a free repair or replacement for a fault that shows within two years of delivery{longer}, and money "
    "back if that fails or the fault is serious (Directive (EU) 2019/771, Articles 10 and 13)."
)
CLAIMS = (
    Claim("eu", _EU, FAULTS, _TWO_YEARS, Clause(id="law-eu-repair", text=_EU_REPAIR.format(longer=""))),
    Claim(
        "eu",
        _LONGER_GUARANTEE,
        FAULTS,
        _SIX_YEARS,
        Clause(id="law-eu-repair", text=_EU_REPAIR.format(longer=" (or longer, under this country's own law)")),
    ),
    Claim(
        "eu",
        _EU,
        _UNDELIVERED,
        _SIX_YEARS,
        Clause(id="law-eu-delivery", text=f"EU law: {_DELIVERY} (Directive 2011/83/EU, Articles 18 and 20)."),
    ),
    Claim(
        "uk",
        _UK,
        FAULTS,
        _SIX_YEARS,
        Clause(
            id="law-uk-repair",
            text="UK law gives a free repair or replacement for goods that were faulty when delivered, and money back "
            "if that fails (Consumer Rights Act 2015, sections 23 and 24).",
        ),
    ),
    Claim(
        "uk",
        _UK,
        _UNDELIVERED,
        _SIX_YEARS,
        Clause(id="law-uk-delivery", text=f"UK law: {_DELIVERY} (Consumer Rights Act 2015, sections 28 and 29)."),
    ),
    Claim(
        "cn",
        _CN,
        FAULTS,
        _TWO_YEARS,
        Clause(
            id="law-cn-repair",
            text="商品不符合质量要求的，七日后可要求更换、修理，符合法定解除条件的可退货（《消费者权益保护法》第二十四条，"
            "《民法典》第六百二十一条）。 Chinese law gives a repair or replacement for faulty goods, and money back "
            "if the fault is serious.",
        ),
    ),
    Claim(
        "cn",
        _CN,
        _UNDELIVERED,
        _SIX_YEARS,
        Clause(
            id="law-cn-delivery",
            text="商品签收前的毁损、灭失风险由卖家承担；迟延交付，经催告仍未交付的，买家可解除合同（《民法典》第五百一十二条、"
            "第五百六十三条、第六百零四条）。 Chinese law: a parcel is at the shop's risk until it is signed for, "
            "and a customer can end the contract if it is still late after a reminder.",
        ),
    ),
)
