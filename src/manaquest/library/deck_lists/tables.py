"""Collections, cubes and decks as CSV, from any program: the header says what each column is."""

import csv
import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from manaquest.library.deck_lists.card_lines import named
from manaquest.library.deck_lists.listing import Line, Listing
from manaquest.library.deck_lists.sections import Section, section_called, section_of_categories
from manaquest.library.names import fold

# Of several columns for one thing, the earliest here is taken.
_NAMES: Final = (
    "simplename englishname cardname card name cardtitle productname product title cards "
    "kartenname karte nom nombre nome carte carta"
)
_COUNTS: Final = (
    "totalqty totalquantity quantity qty count amount copies quantityx cardcount cardquantity "
    "addtoquantity qtyowned owned have total numberofcopies anzahl menge quantite cantidad "
    "quantidade quantita"
)
_COUNTS_BY_FINISH: Final = (
    "regqty foilqty regularqty normalqty nonfoilqty nonfoilquantity foilquantity"
)
_BOARDS: Final = "board section zone deckpart"
_CATEGORIES: Final = "categories category"
_KINDS: Final = "setname editionname edition set type typeline rarity layout"
_TOKEN = re.compile(r"\btokens?\b|^extras:", re.IGNORECASE)
_YES: Final = frozenset({"true", "yes", "y", "1", "x", "wahr", "vrai"})
_MOST_LINES_ABOVE: Final = 30


class _Header(NamedTuple):
    lines_above: int
    delimiter: str
    columns: list[str]

    def places(self, names: str) -> list[int]:
        return [self.columns.index(name) for name in names.split() if name in self.columns]


def fits(text: str) -> bool:
    if text.lstrip().startswith("About\nName "):  # Arena's title line is no header.
        return False
    return _header(text) is not None or _header(_unwrapped(text[:20_000])) is not None


def read(text: str, listing: Listing) -> None:
    listing.deck.format = "CSV"
    text = text if _header(text) else _unwrapped(text)
    header = _header(text)
    assert header
    table = _Table(header, listing)
    for number, row in _rows(listing.split(text), header):
        table.read([cell.strip() for cell in row], number)


def _unwrapped(text: str) -> str:
    """A spreadsheet that expects another delimiter saves each whole row as one cell."""
    return re.sub(r'(?m)^"(.*)";{0,99}$', lambda row: row[1].replace('""', '"'), text)


def _header(text: str) -> _Header | None:
    """The top line that names the most columns, since a title may have a comma in it too."""
    lines = text.split("\n", _MOST_LINES_ABOVE)[:_MOST_LINES_ABOVE]
    headers = []
    for above, line in enumerate(lines):
        below = [each for each in lines[above + 1 :] if each.strip()]
        for delimiter in ",;\t|":
            cells = _cells(line[:5000], delimiter)
            header = _Header(above, delimiter, [fold(cell) for cell in cells])
            is_table = 2 * sum(delimiter in each for each in below) >= len(below)
            if sum(map(bool, header.columns)) > 1 and header.places(_NAMES) and is_table:
                headers.append(header)
    known = f"{_NAMES} {_COUNTS} {_BOARDS} {_KINDS}"
    return max(headers, key=lambda header: len(header.places(known)), default=None)


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True), [])


def _rows(lines: list[str], header: _Header) -> Iterator[tuple[int, list[str]]]:
    """A cell may span lines, but a stray quote must not swallow the rows below it."""
    first = header.lines_above + 1
    body = (f"{line}\n" for line in lines[first:])
    reader = csv.reader(body, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    done = first
    try:
        for row in reader:
            yield done + 1, row
            done = first + reader.line_num
    except csv.Error:
        for number, line in enumerate(lines[done:], start=done + 1):
            yield number, _cells(line, header.delimiter)


class _Table:
    def __init__(self, header: _Header, listing: Listing) -> None:
        self.header, self.listing = header, listing
        self.names = header.places(_NAMES)
        self.counts = header.places(_COUNTS)[:1] or header.places(_COUNTS_BY_FINISH)
        self.boards, self.categories = header.places(_BOARDS), header.places(_CATEGORIES)
        self.kinds = header.places(_KINDS)
        self.lacks_a_count = False
        self.flags = {
            place: section
            for place, column in enumerate(header.columns)
            if (section := section_called(column.removeprefix("is"))) not in (None, Section.MAIN)
        }

    def read(self, row: list[str], number: int) -> None:
        width, place = len(self.header.columns), self.names[0]
        while len(row) > width and place + 1 < len(row):
            joined = f"{row[place]}, {row[place + 1]}"  # A name's own comma, left unquoted.
            if not row[place + 1] or not self.listing.find(joined):
                break
            row[place : place + 2] = [joined]
        row += [""] * (width - len(row))
        name = next((row[place] for place in self.names if row[place]), "")
        is_comment = row[0].startswith(("# ", "//")) or (row[0] == name and name.startswith("#"))
        if not name.strip("-:") or is_comment or self._is_no_card(row, name):
            return
        cells = [row[place] for place in self.counts if row[place]]
        if self.counts and not cells and not self.lacks_a_count:
            self.lacks_a_count = True
            self.listing.note(number, "a row with no count is taken as one card.")
        copies = sum(self.listing.copies(cell, number) for cell in cells or ["1"])
        self.listing.add(self._section(row), self._line(row, name, copies, number))

    def _is_no_card(self, row: list[str], name: str) -> bool:
        """The header again, or a sum below the table."""
        labels = (self.header.columns[self.names[0]], "total", "totals", "sum", "grandtotal")
        return (fold(name) in labels or fold(row[0]) in labels[1:]) and not self.listing.find(name)

    def _line(self, row: list[str], name: str, copies: int, number: int) -> Line:
        # An apostrophe keeps a spreadsheet from taking a name for a formula.
        line = named(re.sub(r"^'(?=[-+=@'])", "", name), copies, self.listing.find, number)
        if line.card and any(_TOKEN.search(row[place]) for place in self.kinds):
            return Line(number, copies, f"{name} Token", None)  # Not the card of that name.
        return line

    def _section(self, row: list[str]) -> Section:
        flagged = (part for place, part in self.flags.items() if row[place].lower() in _YES)
        boards = (section_called(row[place]) for place in self.boards)
        categories = (section_of_categories(row[place]) for place in self.categories)
        return next(filter(None, [*flagged, *boards, *categories]), Section.MAIN)
