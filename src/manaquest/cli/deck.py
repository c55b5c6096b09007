"""`manaquest deck`: decks, by id or from a file."""

import sys
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Final

import typer

from manaquest.cards.card import Card, Deck
from manaquest.cli.output import JsonFlag, notice, print_json
from manaquest.library.deck_lists import DeckList, copies_of
from manaquest.library.decks import is_content, parse_deck, read_deck_list
from manaquest.library.library import Library
from manaquest.library.text_files import LARGEST_FILE, decode_text, read_text

app = typer.Typer(name="deck", help="Read decks.")

_MOST_SUGGESTIONS: Final = 20


@app.command()
def show(
    deck: Annotated[str, typer.Argument(help="A file, a deck's id, or - for standard input.")],
    as_json: JsonFlag = False,
) -> None:
    """List a deck's cards, and any names that are unknown."""
    library = Library()
    if deck == "-":
        name = "Standard input"
        text = decode_text(sys.stdin.buffer.read(LARGEST_FILE + 1), name)
    else:
        path = library.shelf.locate("deck", deck)
        name, text = str(path), read_text(path)
    unknown: list[str] = []
    if is_content(text, name):
        read = parse_deck(library, text, name)
    else:
        listed = read_deck_list(library, text, name)
        _report_doubts(library, listed, name)
        unknown = list(dict.fromkeys(line.name for line in listed.unknown))
        read = Deck(
            listed.title, *map(copies_of, (listed.main, listed.sideboard, listed.commander))
        )
    if as_json:
        counts = {"main": _counts(read.cards), "sideboard": _counts(read.sideboard)}
        print_json(counts | {"commander": [c.name for c in read.commanders], "unknown": unknown})
    else:
        _print_deck(read)


def _counts(cards: Iterable[Card]) -> dict[str, int]:
    return dict(Counter(card.name for card in cards))


def _report_doubts(library: Library, listed: DeckList, name: str) -> None:
    for note in listed.notes:
        notice(f"{name}, {note}")
    for index, line in enumerate(listed.unknown):
        reason = f'no card is called "{line.name}".'
        if index < _MOST_SUGGESTIONS and (index == 0 or library.has_real_cards):
            reason = library.unknown(line.name).reason
        notice(f"{name}, line {line.number}: {reason}")


def _print_deck(deck: Deck) -> None:
    """What is printed is itself a list that reads back the same."""
    parts = {"Commander": deck.commanders, "Deck": deck.cards, "Sideboard": deck.sideboard}
    blocks = [
        "\n".join(
            [f"{part} ({len(cards)})", *(f"{n} {name}" for name, n in _counts(cards).items())]
        )
        for part, cards in parts.items()
        if cards
    ]
    print("\n\n".join([f"// Name: {deck.title}", *blocks] if deck.title else blocks))
