"""Where a return's goods go, and what the customer is told about sending them."""

from dataclasses import dataclass

from policies.rules import NO_POLICY, Policy, ReturnAddress
from policies.translation import Translated, in_language
from policies.verdict import ItemQuote, Quote


@dataclass(frozen=True)
class Place:
    items: list[ItemQuote]
    address: ReturnAddress | None
    """None for the shop's own."""
    instructions: str | None


def as_of_today(quote: Quote, under_todays_policy: Quote) -> Quote:
    """The warehouse may have moved since the version that judges the case."""
    today = {item.line_id: item for item in under_todays_policy.items}
    fields = ("return_address", "return_instructions")
    items = [
        i.model_copy(update={name: getattr(today.get(i.line_id, i), name) for name in fields}) for i in quote.items
    ]
    return quote.model_copy(update={"items": items})


def of(items: list[ItemQuote], today: Policy, judged_under: Policy = NO_POLICY) -> list[Place]:
    """The shop's own instructions may hold its own address, so they don't go with a rule's."""
    usual = today.return_instructions or judged_under.return_instructions
    found: dict[tuple[ReturnAddress | None, str | None], list[ItemQuote]] = {}
    for item in items:
        instructions = item.return_instructions or (None if item.return_address else usual)
        found.setdefault((item.return_address, instructions), []).append(item)
    return [Place(going, address, instructions) for (address, instructions), going in found.items()]


def in_words(places: list[Place]) -> str | None:
    """In each language that any of the instructions has. Where there are several places, each names its goods."""

    def paragraph(place: Place, language: str) -> str:
        goods = f"{', '.join(item.title for item in place.items)}:" if len(places) > 1 else None
        how = place.instructions and in_language(place.instructions, language)
        return "\n".join(filter(None, (goods, how, place.address.as_text if place.address else None)))

    told = [place for place in places if place.address or place.instructions]
    translated = (place.instructions for place in told if isinstance(place.instructions, Translated))
    languages = [language for text in translated for language in text.versions]
    versions = {code: "\n\n".join(paragraph(place, code) for place in told) for code in languages or ["en"]}
    return Translated.of(versions) if languages else versions["en"] or None
