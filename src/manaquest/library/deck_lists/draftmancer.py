"""Draftmancer's cubes: sheets such as `[Common(10)]`, settings, and custom cards in JSON."""

import json
import re
from typing import Any

from manaquest.cards.card import Card, Face
from manaquest.library.deck_lists.card_lines import read_line
from manaquest.library.deck_lists.listing import Listing
from manaquest.library.deck_lists.sections import Section, is_card_type_heading, section_called
from manaquest.library.names import fold

_HEADING = re.compile(r"\[([^][]{1,200}?) ?(?:\(\d+\))? ?(?:\{.{0,500}\})?\]")
_MARK = re.compile(
    r"^[ \t]*\[(?:settings|customcards|layouts|mainslot|(?P<sheet>[^][\n(]{1,60})\(\d+\))\][ \t]*$",
    re.IGNORECASE | re.MULTILINE,
)
_JSON_SECTION = re.compile(
    r"^[ \t]*\[(settings|customcards)\]\s*(?=[\[{])", re.IGNORECASE | re.MULTILINE
)


def fits(text: str) -> bool:
    """A deck's headings, such as `[Lands (24)]`, may look like sheets."""
    mark = _MARK.search(text)
    sheet = (mark and mark["sheet"]) or ""
    return bool(mark) and not (section_called(sheet) or is_card_type_heading(sheet))


def read(text: str, listing: Listing) -> None:
    listing.deck.format = "Draftmancer"
    values, text = _without_json(text, listing)
    if isinstance(settings := values.get("settings"), dict):
        listing.deck.title = str(settings.get("name", ""))
    custom = _custom_cards(values.get("customcards"))
    used: dict[str, int] = {}
    section: Section | None = Section.MAIN
    for number, line in enumerate(listing.split(text), start=1):
        line = line.strip()
        if heading := _HEADING.fullmatch(line):
            is_aside = section_called(heading[1]) is Section.ASIDE
            is_layouts = fold(heading[1]) in ("layouts", "settings", "customcards")
            section = None if is_layouts else Section.ASIDE if is_aside else Section.MAIN
        elif line and section and not line.startswith(("#", "//")):
            found = read_line(
                line, lambda name: listing.find(name) or custom.get(fold(name)), number
            )
            listing.add(section, found)
            if found.card and found.card is custom.get(fold(found.name)):
                used.setdefault(found.name, number)
    if used:
        listing.note(min(used.values()), f"the file's own custom cards are used ({len(used)}).")


def _without_json(text: str, listing: Listing) -> tuple[dict[str, Any], str]:
    """The JSON sections by name, and the text with blank lines in their place."""
    values: dict[str, Any] = {}
    for _ in range(2):
        if match := _JSON_SECTION.search(text):
            try:
                values[match[1].lower()], end = json.JSONDecoder(strict=False).raw_decode(
                    text, match.end()
                )
            except (ValueError, RecursionError) as error:
                number = getattr(error, "lineno", text.count("\n", 0, match.start()) + 1)
                raise listing.error(number, f"[{match[1]}] is not valid JSON here.") from None
            blank = "\n" * text.count("\n", match.start(), end)
            text = text[: match.start()] + blank + text[end:]
    return values, text


def _custom_cards(value: object) -> dict[str, Card]:
    listed = value if isinstance(value, list) else []
    faces = [_face(each) for each in listed if isinstance(each, dict) and each.get("name")]
    return {fold(face.name): Card.of(face) for face in faces}


def _face(card: dict[str, Any]) -> Face:
    def fact(key: str) -> str | None:
        return None if card.get(key) in (None, "") else str(card[key])[:2000]

    subtypes = card.get("subtypes")
    kinds = " ".join(map(str, subtypes)) if isinstance(subtypes, list) else ""
    cost = fact("mana_cost") or ""
    return Face(
        name=" ".join(str(card["name"]).split())[:200],
        type_line=(fact("type") or "") + (f" — {kinds}" if kinds else ""),
        mana_cost=cost if "{" in cost else re.sub(r"\d+|\w", r"{\g<0>}", cost),
        # Most custom cards are only a picture. Text that nothing reads leaves them assisted.
        text=str(card.get("oracle_text", "See this custom card's picture."))[:2000],
        power=fact("power"),
        toughness=fact("toughness"),
        loyalty=fact("loyalty"),
    )
