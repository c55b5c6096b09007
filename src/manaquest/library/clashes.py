"""A file's own cards, traps or rooms whose names are taken."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.cards.types import parse_type_line
from manaquest.library.content.reader import CardFile, Content, Source, read_content
from manaquest.library.library import Library, cards_in
from manaquest.library.names import fold
from manaquest.oracle.wording import paragraphs


def name_clashes(library: Library, source: Source[Content]) -> Iterator[str]:
    """Warnings that say which card is played. A card that only repeats another is no clash."""
    shared = isinstance(source.value, CardFile)
    if not shared:
        yield from _lent_clashes(library, source)
    written = _written_elsewhere(library, source) if source.cards else {}
    for place, card in enumerate(source.cards):
        key = fold(card.name)
        real = [entry.card for _, entry in library.database.spelt(key)]
        rival, file = written.get(key, (None, None))
        if rival and not _repeats(card, rival):
            whose = f"a card in {file.name}" if file else "a built-in card"
            wins = "and only one is played" if file else "which is played in its place"
            outcome = wins if shared else "and takes its place in this file"
        elif not rival and real and not any(_repeats(card, each) for each in real):
            whose = "a real card"
            outcome = f"and takes its place {'in every deck' if shared else 'in this file'}"
        else:
            continue
        doubt = (
            f'"{card.name}" has the name of {whose}, {outcome}. Rename it, unless you mean that.'
        )
        yield str(source.error(doubt, "cards", place, "name"))


def _lent_clashes(library: Library, source: Source[Content]) -> Iterator[str]:
    """A file of traps lends its `traps` to others, and the first on the shelf of a name is used."""
    kind, itself = source.value.kind_name(), _path_of(source)
    own = _lent(source.value)
    earlier: dict[str, tuple[str, object]] = {}
    for item in library.shelf.of_kind(kind).values() if own else ():
        if item.path.resolve() == itself:
            break
        with suppress(InputError):
            for name, spec in _lent(read_content(item.path, type(source.value)).value):
                earlier.setdefault(fold(name), (item.id, spec))
    for place, (name, spec) in enumerate(own):
        other, rival = earlier.get(fold(name), ("", spec))
        if rival != spec:
            doubt = f'the {kind} of "{other}" have a "{name}" too, which that name will mean.'
            yield str(source.error(f"{doubt} Rename yours.", kind, place, "name"))


def _lent(content: Content) -> list[tuple[str, object]]:
    lent = getattr(content, content.kind_name(), ())
    return [(e.name, e) for e in lent if hasattr(e, "name")] if isinstance(lent, tuple) else []


def _path_of(source: Source[Content]) -> Path | None:
    return source.folder and (source.folder / Path(source.name).name).resolve()


def _written_elsewhere(
    library: Library, source: Source[Content]
) -> dict[str, tuple[Card, Path | None]]:
    """Each with its file, if that is the user's."""
    itself = _path_of(source)
    found: dict[str, tuple[Card, Path | None]] = {}
    for item in library.shelf:
        if item.kind == CardFile.kind_name() and item.path.resolve() != itself:
            with suppress(InputError):  # That file's own check says what is wrong with it.
                for name, card in cards_in(item).items():
                    found.setdefault(fold(name), (card, None if item.built_in else item.path))
    return found


def _repeats(card: Card, other: Card) -> bool:
    def facts(each: Card) -> list[object]:
        return [
            (e.mana_cost, parse_type_line(e.type_line), paragraphs(e.text), e.power, e.toughness)
            for e in each.faces
        ]

    return facts(card) == facts(other)
