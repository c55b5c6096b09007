"""One line that names a card, with whatever count, printing and tags a program put around it."""

import csv
import html
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Final

from manaquest.cards.card import Card
from manaquest.library.deck_lists.listing import Line
from manaquest.library.deck_lists.sections import Section, section_of_categories

Find = Callable[[str], Card | None]

_LONGEST_LINE: Final = 400
_BULLET = re.compile(r"^(?:[-*•·+>] |\d{1,4}[.)] |[,;|] ?)+")
_MARKUP = re.compile(r"\[/?(?:c|card|mtg_card|b)\]|(?<=\])\(https?://\S*\)|\*\*", re.IGNORECASE)
_COUNT_FIRST = re.compile(
    r"[\"']?[xX×]?(?P<count>\d+)(?:[.,]0+(?!\d))?(?: ?[xX×*](?= )|x(?=[A-Z]))?\"?"
    r"(?:[ ,;:|]+|(?=[A-Z\[]))(?P<name>\S.*)"
)
_COUNT_LAST = re.compile(
    r"(?P<name>.*?\S)(?: \(?[xX×] ?|[,;|] ?\"?| \((?=\d\d?\))|(?<![])]) )(?P<count>\d{1,9})"
    r"[xX]?[)\"]?"
)
_SET_FIRST = re.compile(r"^(?:\[[^][]{0,24}\] ?|\([A-Z\d]{2,5}\) )(?=[^\s(\[#])")
_EXTRAS = re.compile(r" ?[(\[<#^|{`$€£]| \*\w+\*| (?://|[-–—]) ")
_BARE_PRINTING = re.compile(r"(?P<name>.*?[a-z])(?: [A-Z\d]{3,4})?(?: ?\d+[a-z]?)?")
_SIDEBOARD_TAG = re.compile(r"\(side(?:board)?\)", re.IGNORECASE)
_COMMANDER_TAG = re.compile(r"# ?!Commander\b|\*CMDR\*|\(Commander\)", re.IGNORECASE)
_CATEGORIES = re.compile(r"(?<=\S )(?:\[([^][]+)\]|`([^`]+)`)")


def read_line(text: str, find: Find, number: int = 1) -> Line:
    """`4 Shock`, `4x Shock (M19) 156`, `4 [M19:156] Shock`, `Shock x4` or `Shock`."""
    plain = _plain(html.unescape(text[:_LONGEST_LINE]))
    if card := find(plain):  # Some names start or end with a number.
        return Line(number, 1, card.name, card)
    copies, name = _count_and_name(plain, find)
    line = named(name, copies, find, number)
    return line if line.card else _from_cells(text, find, number) or line


def has_count(text: str) -> bool:
    """Whether a line starts with a count."""
    return bool(_COUNT_FIRST.fullmatch(_plain(text)))


def named(name: str, copies: int, find: Find, number: int) -> Line:
    """The line for a name that may carry its printing: `Shock (M19)`, `Shock|M19`."""
    name = " ".join(name[:_LONGEST_LINE].split())
    name = name if name.isascii() and ";" not in name else _ungarbled(name)
    bare = _SET_FIRST.sub("", name)
    for spelling in _ever_shorter(bare):
        if card := find(spelling):
            return Line(number, copies, card.name, card)
    shown = re.split(r" [(\[<#^*]|\|", bare)[0].strip(',; "')
    return Line(number, copies, shown or name, None)


def tagged_section(text: str) -> Section | None:
    """The part of the deck that a line's own tags put it in."""
    text = text[:_LONGEST_LINE]
    if _COMMANDER_TAG.search(text):
        return Section.COMMANDER
    if _SIDEBOARD_TAG.search(text):
        return Section.SIDEBOARD
    tags = (
        match[1] or match[2]
        for match in _CATEGORIES.finditer(text)
        if not _SET_FIRST.match(text[match.start() :]) or "^" in text[match.end() :]
    )
    # A short tag is a set code, as in [SB] or [MD].
    return next(filter(None, (section_of_categories(tag) for tag in tags if len(tag) > 4)), None)


def _plain(text: str) -> str:
    words = " ".join(text[:_LONGEST_LINE].split())
    return _BULLET.sub("", _MARKUP.sub("", words)).strip(",;| ")


def _count_and_name(text: str, find: Find) -> tuple[int, str]:
    counted = _COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text)
    if counted and text == f"{counted['name']} {counted['count']}":
        name = counted["name"]
        if _EXTRAS.search(name) and not find(name):
            return 1, text  # The number belongs to a printing or a tag.
    return (int(counted["count"]), counted["name"]) if counted else (1, text)


def _ungarbled(name: str) -> str:
    """Undo a web page's escapes, and UTF-8 that a spreadsheet read as Windows' encoding."""
    with suppress(UnicodeError):
        name = name.encode("cp1252").decode()
    return unicodedata.normalize("NFC", html.unescape(name))


def _ever_shorter(name: str) -> Iterator[str]:
    """The name, then less of it, since some names have brackets of their own."""
    yield name
    cuts = [match.start() for match in _EXTRAS.finditer(name, 1)][:3]
    yield from (name[:cut] for cut in reversed(cuts))
    if (bare := _BARE_PRINTING.fullmatch(name)) and bare["name"] != name:
        yield bare["name"]


def _from_cells(text: str, find: Find, number: int) -> Line | None:
    """A spreadsheet's row with no header above it: `4;Shock;M19`."""
    delimiter = next((mark for mark in "\t;," if mark in text), None)
    if not delimiter:
        return None
    row = next(csv.reader([text[:_LONGEST_LINE]], delimiter=delimiter, skipinitialspace=True))
    cells = [cell.strip() for cell in row if cell.strip()]
    counts = [int(cell) for cell in cells[:2] if cell.isdecimal() and len(cell) < 10]
    if delimiter == "," and not counts and not text.startswith('"'):
        return None  # The comma may be the name's own.
    card = next(filter(None, map(find, cells[:2])), None)
    return Line(number, counts[0] if counts else 1, card.name, card) if card else None
