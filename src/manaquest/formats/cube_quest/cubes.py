"""C1: where a league's cards come from."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.cards.types import PERMANENT_TYPES, parse_type_line
from manaquest.formats.cube_quest.content import CubeFile
from manaquest.formats.cube_quest.settings import Settings
from manaquest.formats.shared.packs import PackShape, PackSource, cards_of, open_pack
from manaquest.library.content.reader import Source, parse_content
from manaquest.library.content.shelf import stated_kind
from manaquest.library.decks import DeckFile, is_content, listed_cards, named_card, parse_deck
from manaquest.library.library import Library
from manaquest.library.text_files import read_text
from manaquest.oracle import compile_card, register_card_type

register_card_type("Emblem", instructions=False)

BUILT_IN_CUBE: Final = "quest-cube"
CARDS_A_PLAYER: Final = 84
BOOSTER: Final = PackShape(common=10, uncommon=3, rare=1)
SETS: Final = "set:"
"""In place of a cube's id, `set:akh,neo` means packs of those sets."""


class Ware(Struct, frozen=True):
    """C15: a hero or an emblem, of which each player may buy a copy."""

    kind: Literal["hero", "emblem"]
    card: Card
    price: int


class Cube(Struct, frozen=True, kw_only=True):
    """`cards` has an entry for each copy. With `sets`, packs of each are opened in turn instead."""

    title: str
    blurb: str = ""
    cards: tuple[Card, ...] = ()
    sets: tuple[tuple[Card, ...], ...] = ()
    wares: tuple[Ware, ...] = ()
    rules: Settings = Settings()

    @property
    def listed(self) -> list[Card]:
        return [card for cards in (self.cards, *self.sets) for card in cards]

    @property
    def assisted(self) -> list[Card]:
        return [card for card in self.listed if not compile_card(card).automated]


class CubeTooSmall(InputError):
    """The house rule `repeat` mends it."""

    def __init__(self, title: str, size: int, players: int, left_out: int) -> None:
        self.missing = players * CARDS_A_PLAYER - size
        without = f" without its {left_out} assisted ones" if left_out else ""
        super().__init__(
            f"{title} has {size} cards{without}, and {players} players need "
            f"{players * CARDS_A_PLAYER}: {self.missing} are missing (C1). "
            "Add cards, or repeat some with the house rule repeat=true."
        )


def load_cube(library: Library, id_or_file: str | Path = BUILT_IN_CUBE) -> Cube:
    """For a word from a browser, pass `shelf.find`'s path."""
    if isinstance(id_or_file, str) and id_or_file.startswith(SETS):
        return cube_of_sets(library, id_or_file.removeprefix(SETS).split(","))
    path = library.shelf.locate(CubeFile.kind_name(), id_or_file)
    return parse_cube(library, read_text(path), str(path), path.parent)


def parse_cube(library: Library, text: str, name: str, folder: Path | None = None) -> Cube:
    """A cube's own file, or a list in any format that a deck may have."""
    if is_content(text, name) and stated_kind(text) != DeckFile.kind_name():
        return build_cube(library, parse_content(text, name, CubeFile, folder=folder))
    deck = parse_deck(library, text, name, folder)
    return cube_of(library, deck.title, deck.commanders + deck.cards)


def cube_of(library: Library, title: str, cards: Iterable[Card]) -> Cube:
    return Cube(title=title, cards=_counted(cards), wares=_built_in_wares(library))


def cube_of_sets(library: Library, codes: Sequence[str]) -> Cube:
    codes = [code.strip() for code in codes if code.strip()]
    if not codes:
        raise InputError('Name a set by its code, such as "m10".')
    sets = (cards_of(library, PackSource(set=code, assisted=True)) for code in codes)
    title = f"Packs of {', '.join(codes).upper()}"
    return Cube(title=title, sets=tuple(map(_counted, sets)), wares=_built_in_wares(library))


def build_cube(library: Library, source: Source[CubeFile]) -> Cube:
    file = source.value
    if file.main and file.sets:
        raise source.error('a cube has "main" or "sets", not both. Remove one.', "sets")
    if file.sets:
        try:
            cube = cube_of_sets(library, file.sets)
        except InputError as error:
            raise source.error(str(error), "sets") from None
    else:
        cube = cube_of(library, "", listed_cards(library, source, "main"))
    if not cube.listed:
        raise source.error('the cube has no cards. List them, such as "1 Shock".', "main")
    wares = tuple(_wares(library, source)) or cube.wares
    return replace(cube, title=source.title, blurb=file.blurb, wares=wares, rules=file.rules)


def count_off(cube: Cube, players: int, settings: Settings, chance: Random) -> list[Card]:
    """84 cards a player, shuffled. No card is repeated more often than it must be."""
    wanted, left_out = players * CARDS_A_PLAYER, set(() if settings.assisted else cube.assisted)
    lists = [[card for card in each if card not in left_out] for each in cube.sets or [cube.cards]]
    if not all(lists):
        why = "but assisted ones, which are left out" if left_out else "but basic lands"
        raise InputError(f"{cube.title} has no cards {why}.")
    if cube.sets:
        packs = (open_pack(each, BOOSTER, chance) for each in cycle(lists))
        cards = list(islice((card for pack in packs for card in pack), wanted))
    else:
        (usable,) = lists
        if len(usable) < wanted and not settings.repeat:
            raise CubeTooSmall(cube.title, len(usable), players, len(cube.cards) - len(usable))
        whole, rest = divmod(wanted, len(usable))
        cards = usable * whole + chance.sample(usable, rest)
    chance.shuffle(cards)
    return cards


def is_basic_land(card: Card) -> bool:
    return "Basic" in parse_type_line(card.front.type_line).supertypes


def _counted(cards: Iterable[Card]) -> tuple[Card, ...]:
    """C1: basic lands do not count."""
    return tuple(card for card in cards if not is_basic_land(card))


def _built_in_wares(library: Library) -> tuple[Ware, ...]:
    return tuple(_wares(library, library.shelf.read(CubeFile, BUILT_IN_CUBE)))


def _wares(library: Library, source: Source[CubeFile]) -> Iterator[Ware]:
    for place, hero in enumerate(source.value.heroes):
        card = named_card(library, source, "heroes", place, "card")
        if PERMANENT_TYPES.isdisjoint(parse_type_line(card.front.type_line).types):
            fault = f"a hero starts on the battlefield, and {card.name} is no permanent."
            raise source.error(fault, "heroes", place)
        yield Ware("hero", card, hero.price)
    for place, emblem in enumerate(source.value.emblems):
        yield Ware("emblem", named_card(library, source, "emblems", place, "card"), emblem.price)
