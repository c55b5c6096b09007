"""Writes a deck for other programs. Each file reads back as the same deck."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple
from xml.etree import ElementTree

from manaquest.cards.card import Card, Deck
from manaquest.library.text_files import tidy_text


class Export(NamedTuple):
    label: str
    suffix: str
    media_type: str
    write: Callable[[Deck], str]


def arena_text(deck: Deck) -> str:
    parts = {"Commander": deck.commanders, "Deck": deck.cards, "Sideboard": deck.sideboard}
    blocks = [f"About\nName {_title(deck)}"] if _title(deck) else []
    for heading, cards in parts.items():
        lines = [f"{copies} {_short_name(card)}" for card, copies in Counter(cards).items()]
        if lines or heading == "Deck":
            blocks.append("\n".join([heading, *lines]))
    return "\n\n".join(blocks) + "\n"


def mtgo_dek(deck: Deck) -> str:
    root = ElementTree.Element("Deck")
    for tag in ("NetDeckID", "PreconstructedDeckID"):
        ElementTree.SubElement(root, tag).text = "0"
    for board, card, copies in _rows(deck):
        facts = {"CatID": "0", "Quantity": str(copies), "Sideboard": _flag(board != "main")}
        facts["Name"] = _short_name(card).replace(" // ", "/")
        if board != "main":
            facts["Commander"] = _flag(board == "commander")
        ElementTree.SubElement(root, "Cards", facts)
    return _xml(root)


def cockatrice_cod(deck: Deck) -> str:
    root = ElementTree.Element("cockatrice_deck", version="1")
    ElementTree.SubElement(root, "deckname").text = _title(deck)
    main, side = (ElementTree.SubElement(root, "zone", name=name) for name in ("main", "side"))
    for board, card, copies in _rows(deck):
        name = card.name if card.layout == "adventure" else _short_name(card)
        facts = {"number": str(copies), "name": name}
        if board != "main":
            facts["commander"] = _flag(board == "commander")
        ElementTree.SubElement(main if board == "main" else side, "card", facts)
    return _xml(root)


def csv_table(deck: Deck) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Count", "Name", "Board"])
    writer.writerows(
        (copies, as_text_cell(card.name), board) for board, card, copies in _rows(deck)
    )
    return text.getvalue()


def as_text_cell(text: str) -> str:
    """Text that no spreadsheet takes for a formula.

    >>> as_text_cell("+2 Mace")
    "'+2 Mace"
    """
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@", "'")) else text


EXPORTS: Final = {
    "arena": Export("Arena text", ".txt", "text/plain", arena_text),
    "mtgo": Export("MTGO", ".dek", "application/xml", mtgo_dek),
    "cockatrice": Export("Cockatrice", ".cod", "application/xml", cockatrice_cod),
    "csv": Export("CSV", ".csv", "text/csv", csv_table),
}


def _rows(deck: Deck) -> Iterator[tuple[str, Card, int]]:
    boards = {"main": deck.cards, "sideboard": deck.sideboard, "commander": deck.commanders}
    for board, cards in boards.items():
        yield from ((board, card, copies) for card, copies in Counter(cards).items())


def _short_name(card: Card) -> str:
    """The programs know a card by its front face, unless it is split."""
    return card.name if card.layout == "split" else card.front.name


def _title(deck: Deck) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in tidy_text(deck.title)).split())


def _flag(value: bool) -> str:
    return "true" if value else "false"


def _xml(root: ElementTree.Element) -> str:
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
