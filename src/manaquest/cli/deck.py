"""`manaquest deck`: decks, by id or from a file."""

import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.cli.output import JsonFlag, notice, print_json
from manaquest.library.content.shelf import stated_kind
from manaquest.library.deck_exports import EXPORTS
from manaquest.library.deck_lists import DeckList
from manaquest.library.decks import as_list, mistakes, read_deck_list
from manaquest.library.legality import DECK_RULES, deck_faults
from manaquest.library.library import Library
from manaquest.library.names import one_of
from manaquest.library.text_files import LARGEST_FILE, read_text

app = typer.Typer(name="deck", help="Read, check, build, cut and export decks.")

T = TypeVar("T")
DeckArgument = Annotated[str, typer.Argument(help="A file, a deck's id, or - for standard input.")]
OutputOption = Annotated[Path | None, typer.Option(help="Write this file, not standard output.")]


@app.command()
def show(deck: DeckArgument, as_json: JsonFlag = False) -> None:
    """List a deck's cards, and any names that are unknown."""
    listed = _read(Library(), deck)
    read = listed.deck()
    if as_json:
        unknown = list(dict.fromkeys(line.name for line in listed.unknown))
        counts = {"main": _counts(read.cards), "sideboard": _counts(read.sideboard)}
        print_json(counts | {"commander": [c.name for c in read.commanders], "unknown": unknown})
    else:
        print(_as_text(read), end="")


@app.command()
def export(
    deck: DeckArgument,
    format: Annotated[str, typer.Option(help=f"One of {', '.join(EXPORTS)}.")] = "arena",
    output: OutputOption = None,
) -> None:
    """Write a deck for another program."""
    write = _chosen(EXPORTS, format).write
    _write(write(_whole_deck(Library(), deck)), output)


@app.command()
def check(
    deck: DeckArgument,
    format: Annotated[str, typer.Option(help=f"One of {', '.join(DECK_RULES)}.")] = "encounter",
    as_json: JsonFlag = False,
) -> None:
    """Say what makes a deck illegal in a format, and exit with 1 if anything does."""
    library, rules = Library(), _chosen(DECK_RULES, format)
    faults = deck_faults(library, _whole_deck(library, deck), rules)
    if as_json:
        print_json({"legal": not faults, "faults": [fault._asdict() for fault in faults]})
    else:
        print("\n".join(f.message for f in faults) or f"The deck is legal in {rules.title}.")
    raise typer.Exit(1 if faults else 0)


@app.command()
def build(
    pool: Annotated[str, typer.Argument(help="A deck, cube or collection to take cards from.")],
    size: Annotated[int, typer.Option(help="Cards in the deck, with its lands.")] = 40,
    colors: Annotated[str, typer.Option(help="Such as WU. By default, the pool's best.")] = "",
    copies: Annotated[int | None, typer.Option(min=1, help="At most this many of a card.")] = None,
    output: OutputOption = None,
) -> None:
    """Build a sound deck from a pool of cards and free basic lands."""
    from manaquest.bots.building import build_deck  # It loads the grammar.
    from manaquest.formats.catalogue import load_phrases

    load_phrases()
    library = Library()
    read = _read(library, pool).deck()
    cards = read.commanders + read.cards + read.sideboard
    _write(_as_text(build_deck(library, cards, size, colors=colors, copies=copies)), output)


@app.command()
def cut(deck: DeckArgument, output: OutputOption = None) -> None:
    """Cut a Commander deck down to a legal deck for Territory."""
    from manaquest.bots.building.cutting import cut_down  # It loads the grammar.
    from manaquest.formats.catalogue import load_phrases

    load_phrases()
    library = Library()
    _write(_as_text(cut_down(library, _read(library, deck).deck())), output)


def _chosen(choices: dict[str, T], word: str) -> T:
    if word.lower() not in choices:
        raise InputError(f'No format is called "{word}". Choose {one_of(choices)}.')
    return choices[word.lower()]


def _read(library: Library, deck: str) -> DeckList:
    """Reads a list, and tells on standard error what was assumed and what is unknown."""
    if deck == "-":
        name = "Standard input"
        listed = read_deck_list(library, sys.stdin.buffer.read(LARGEST_FILE + 1), name)
    else:
        is_cube = deck in library.shelf.of_kind("cube").keys() - library.shelf.of_kind("deck")
        path = library.shelf.locate("cube" if is_cube else "deck", deck)
        name, text = str(path), read_text(path)
        if stated_kind(text) == "cube":
            from manaquest.formats.cube_quest.cubes import load_cube  # It loads the grammar.

            cube = load_cube(library, path)
            return as_list(Deck(cube.title, tuple(cube.listed)))
        listed = read_deck_list(library, text, name, path.parent)
    doubts = [f"line {each.line.number}: {each.reason}" for each in mistakes(library, listed)]
    if doubts := listed.notes + doubts:
        notice("\n".join(f"{name}, {doubt}" for doubt in doubts))
    return listed


def _whole_deck(library: Library, deck: str) -> Deck:
    listed = _read(library, deck)
    if listed.unknown:
        raise InputError("The deck has unknown cards. Mend or remove the lines above.")
    return listed.deck()


def _write(text: str, output: Path | None) -> None:
    if output is None:
        print(text, end="")
        return
    try:
        output.write_text(text, encoding="utf-8", newline="")
    except OSError as error:
        raise InputError(f"{output} cannot be written: {error.strerror or error}.") from error


def _counts(cards: Iterable[Card]) -> dict[str, int]:
    return dict(Counter(card.name for card in cards))


def _as_text(deck: Deck) -> str:
    """A list that reads back the same."""
    parts = {"Commander": deck.commanders, "Deck": deck.cards, "Sideboard": deck.sideboard}
    blocks = [
        "\n".join(
            [f"{part} ({len(cards)})", *(f"{n} {name}" for name, n in _counts(cards).items())]
        )
        for part, cards in parts.items()
        if cards
    ]
    return "\n\n".join([f"// Name: {deck.title}", *blocks] if deck.title else blocks) + "\n"
