"""From an encounter's file to its cards (E4, E23, E25)."""

from collections.abc import Iterator

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.cards.types import parse_type_line
from manaquest.formats.encounter.content import EncounterFile, TrapFile, TrapSpec
from manaquest.formats.encounter.state import Dungeon, Pinned
from manaquest.formats.encounter.traps import trap_card
from manaquest.library.content.reader import Source, read_content
from manaquest.library.decks import listed_cards, named_card
from manaquest.library.library import Library
from manaquest.library.names import did_you_mean, fold, nearest
from manaquest.library.text_files import as_printed


def load_dungeon(
    library: Library, source: Source[EncounterFile], boss_depth: int | None = None
) -> Dungeon:
    """A pinned card that the deck also lists is taken from it. `boss_depth` is a house rule's."""
    file = source.value
    deck = list(listed_cards(library, source, "deck"))
    boss = _boss(library, source, deck) if file.boss else None
    mini_bosses = tuple(
        Pinned(named_card(library, source, "mini_bosses", place, "card"), mini_boss.depth)
        for place, mini_boss in enumerate(file.mini_bosses)
    )
    for pin in filter(None, (boss, *mini_bosses)):
        if pin.card in deck:
            del deck[-1 - deck[::-1].index(pin.card)]
    if boss and boss_depth is not None:
        boss = Pinned(boss.card, boss_depth)
    curses = listed_cards(library, source, "curses")
    for curse in curses:
        if "Curse" not in parse_type_line(curse.front.type_line).subtypes:
            raise source.error(f'{curse.name} is no Curse ("Enchantment - Aura Curse").', "curses")
    dungeon = Dungeon(
        tuple(deck), boss, mini_bosses, tuple(_traps(library, source)), curses, file.scenes
    )
    if not dungeon.size:
        raise source.error('the deck has no cards. List them, such as "4 Goblin Piker".', "deck")
    _check_depths(source, dungeon, by_house_rule=boss_depth is not None)
    return dungeon


def trap_of(spec: TrapSpec) -> Card:
    lines = filter(None, map(as_printed, spec.text.splitlines()))
    return trap_card(as_printed(spec.name), "\n".join(lines))


def _boss(library: Library, source: Source[EncounterFile], deck: list[Card]) -> Pinned:
    card, depth = named_card(library, source, "boss"), source.value.boss_depth
    types = parse_type_line(card.front.type_line).types
    if "Creature" not in types or "Land" in types:
        raise source.error(f"the boss must be a creature, and {card.name} is not.", "boss")
    if depth is None:
        depth = deck[::-1].index(card) if source.value.order == "listed" and card in deck else 0
    return Pinned(card, depth)


def _check_depths(source: Source[EncounterFile], dungeon: Dungeon, *, by_house_rule: bool) -> None:
    pins: list[tuple[Pinned | None, tuple[str | int, ...]]] = [
        (pin, ("mini_bosses", place, "depth")) for place, pin in enumerate(dungeon.mini_bosses)
    ]
    taken: dict[int, Pinned] = {}
    for pin, path in [*pins, (dungeon.boss, ("boss_depth",))]:
        if pin is None or (taken.setdefault(pin.depth, pin) is pin and pin.depth < dungeon.size):
            continue
        if pin.depth >= dungeon.size:
            fault = f"the deck has {dungeon.size} cards, so a depth is at most {dungeon.size - 1}."
        else:
            other = taken[pin.depth].card.name
            fault = f"{pin.card.name} and {other} are both at depth {pin.depth}. Move one of them."
        if by_house_rule and pin is dungeon.boss:
            raise InputError(f'The house rule "boss_depth": {fault}')
        raise source.error(fault, *path)


def _traps(library: Library, source: Source[EncounterFile]) -> Iterator[Card]:
    files = library.shelf.of_kind(TrapFile.kind_name())
    read: dict[str, tuple[TrapSpec, ...]] = {}

    def traps_in(id: str) -> tuple[TrapSpec, ...]:
        if id not in read:
            read[id] = read_content(files[id].path, TrapFile).value.traps
        return read[id]

    for place, entry in enumerate(source.value.traps):
        if isinstance(entry, TrapSpec):
            yield trap_of(entry)
        elif entry in files:
            yield from map(trap_of, traps_in(entry))
        elif spec := next(
            (spec for id in files for spec in traps_in(id) if fold(spec.name) == fold(entry)), None
        ):
            yield trap_of(spec)
        else:
            names = [*files, *(spec.name for id in files for spec in traps_in(id))]
            hint = did_you_mean(nearest(entry, names)) or ' Write { name = "...", text = "..." }.'
            raise source.error(
                f'no trap or file of traps is called "{entry}".{hint}', "traps", place
            )
