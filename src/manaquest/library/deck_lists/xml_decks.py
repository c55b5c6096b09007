"""The XML of MTGO (`.dek`), Cockatrice (`.cod`), OCTGN (`.o8d`), and others of their shape."""

import re
from typing import Final
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from manaquest.cards.errors import InputError
from manaquest.library.deck_lists.card_lines import named
from manaquest.library.deck_lists.listing import MOST_LINES, Listing
from manaquest.library.deck_lists.sections import Section, section_called

_START = re.compile(
    r"^[ \t]*<(?:\?xml|!doctype|[\w:]*deck\b|cockatrice|html)", re.IGNORECASE | re.MULTILINE
)
_DECLARATION = re.compile(r"<\?xml[^>\n]*>", re.IGNORECASE)
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;)")
_COUNTS: Final = ("quantity", "number", "qty", "count")
_PROGRAMS: Final = {"cockatrice_deck": "Cockatrice", "cards": "MTGO", "section": "OCTGN"}


def fits(text: str) -> bool:
    return (text.lstrip().startswith("<") and text.rstrip().endswith(">")) or bool(
        _START.search(text, 0, 2000)
    )


def read(text: str, listing: Listing) -> None:
    from defusedxml import DefusedXmlException, sax  # Slow to import.

    if re.search(r"<(?:!doctype )?html", text[:2000], re.IGNORECASE):
        raise InputError(f"{listing.name} is a web page. Use the site's export, or paste the list.")
    start = match.start() if (match := _START.search(text, 0, 2000)) else 0
    # The text is decoded already, so what it declares about its encoding no longer holds.
    body = "\n" * text.count("\n", 0, start) + _DECLARATION.sub("", text[start:], count=1)
    listing.deck.format = "XML"
    reader = _Reader(listing)
    try:
        sax.parseString(_BARE_AMPERSAND.sub("&amp;", body).encode(errors="replace"), reader)
    except DefusedXmlException:
        raise InputError(
            f"{listing.name} uses XML entities, which no deck needs. Export it again."
        ) from None
    except SAXParseException as error:
        reason = f"the XML is broken or cut short ({error.getMessage()}). Export it again."
        raise listing.error(error.getLineNumber() or 1, reason) from None
    if not reader.marks_commanders:
        listing.find_unmarked_commanders()


class _Reader(ContentHandler):
    def __init__(self, listing: Listing) -> None:
        super().__init__()
        self.listing = listing
        self.marks_commanders = False
        self.open: list[tuple[dict[str, str], Section, int]] = []
        self.text: list[str] = []
        self.elements = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        number = self._locator.getLineNumber()  # type: ignore[attr-defined]
        self.elements += 1
        if self.elements > MOST_LINES:
            raise self.listing.error(number, f"the XML has over {MOST_LINES:,} elements.")
        facts = {key.lower(): value for key, value in attrs.items()}
        tag = name.lower()
        section = self.open[-1][1] if self.open else Section.MAIN
        if tag in ("zone", "section"):  # OCTGN also has planes and schemes.
            section = section_called(facts.get("name", "main")) or Section.ASIDE
        else:
            section = section_called(tag) or section
        if self.listing.deck.format == "XML":
            self.listing.deck.format = _PROGRAMS.get(tag, "XML")
        self.open.append((facts, section, number))
        self.text = []

    def characters(self, content: str) -> None:
        self.text.append(content)

    def endElement(self, name: str) -> None:  # noqa: N802
        facts, section, number = self.open.pop()
        text, self.text = "".join(self.text).strip(), []
        if name.lower() == "deckname":
            self.listing.deck.title = text
        elif name.lower() in ("card", "cards") and (card := facts.get("name") or text):
            count = next((facts[key] for key in _COUNTS if facts.get(key)), "1")
            self.marks_commanders |= "commander" in facts
            for marked in (Section.SIDEBOARD, Section.COMMANDER):
                if facts.get(marked, "").lower() in ("true", "1"):
                    section = marked
            copies = self.listing.copies(count, number)
            self.listing.add(section, named(card, copies, self.listing.find, number))
