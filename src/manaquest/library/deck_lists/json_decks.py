"""Decks in JSON: MTGJSON's, Moxfield's, Archidekt's, Scryfall's, and `deck show --json`."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, Final

from manaquest.library.deck_lists.card_lines import named
from manaquest.library.deck_lists.listing import MOST_LINES, Listing
from manaquest.library.deck_lists.sections import Section, section_called, section_of_categories

_START = re.compile(r"(?:\s*+//[^\n]*+){0,20}\s*+(?:\{\s*\"|\[\s*[{\"])")
_WRAPPERS: Final = frozenset({"data", "boards", "entries", "cards", "lands", "nonlands"})
_CARD_KEYS: Final = ("card", "oracleCard", "card_digest", "details")
_COUNT_KEYS: Final = ("quantity", "count", "qty", "amount")


def fits(text: str) -> bool:
    return bool(_START.match(text))


def read(text: str, listing: Listing) -> None:
    listing.deck.format = "JSON"
    try:
        document = json.loads(re.sub(r"(?m)^[ \t]*//.*", "", text))
        entries = list(islice(_entries(document, Section.MAIN), MOST_LINES))
    except (ValueError, RecursionError) as error:
        number = getattr(error, "lineno", 1)
        raise listing.error(number, "the JSON is broken or cut short. Export it again.") from None
    if isinstance(document, dict):
        title = _name({"card": document.get("data")}) or document.get("name")
        listing.deck.title = title if isinstance(title, str) else ""
    numbers: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), start=1):
        for quoted in line.split('"')[1::2]:
            numbers.setdefault(quoted, number)
    for section, name, count in entries:
        number = numbers.get(name, 1)
        copies = listing.copies(str(count), number)
        listing.add(section, named(name, copies, listing.find, number))


def _entries(value: Any, section: Section) -> Iterator[tuple[Section, str, object]]:
    """The cards of a board, or of whatever holds boards."""
    if isinstance(value, list):
        for item in value:
            yield from _entry(item, section)
    elif isinstance(value, dict):
        parts = {key: v for key, v in value.items() if key in _WRAPPERS or section_called(key)}
        if "mainboard" in parts or "boards" in parts:
            parts.pop("main", None)  # Moxfield's cover picture.
        for key, part in parts.items():
            yield from _entries(part, section_called(key) or section)
        counted = any(str(item).replace(".", "").isdecimal() for item in value.values())
        for key, item in () if parts else value.items():
            if isinstance(item, dict):
                yield from _entry(item, section)
            elif counted and "count" not in value:
                yield section, key, item


def _entry(item: Any, section: Section) -> Iterator[tuple[Section, str, object]]:
    if isinstance(item, str):
        yield section, item, 1
    elif name := _name(item):
        if isinstance(categories := item.get("categories"), list):
            section = section_of_categories(",".join(map(str, categories))) or section
        yield section, name, next((item[key] for key in _COUNT_KEYS if key in item), 1)


def _name(item: Any) -> str:
    if not isinstance(item, dict):
        return ""
    inner = next(filter(None, (_name(item.get(key)) for key in _CARD_KEYS)), "")
    return inner or (item["name"] if isinstance(item.get("name"), str) else "")
