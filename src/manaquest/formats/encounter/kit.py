"""An encounter or a file of traps, for a real table."""

from collections.abc import Iterator, Sequence

from manaquest.cards.card import Card
from manaquest.engine.characteristics import printed
from manaquest.formats.encounter.content import EncounterFile, TrapFile
from manaquest.formats.encounter.loading import load_dungeon, trap_of
from manaquest.formats.encounter.settings import settings_for
from manaquest.formats.encounter.state import Dungeon, Pinned, Settings
from manaquest.formats.encounter.traps import is_lasting
from manaquest.formats.house_rules import with_house_rules
from manaquest.formats.kits import (
    Kit,
    Party,
    Piece,
    Pile,
    Section,
    Sheet,
    counted,
    in_a_row,
    in_words,
    pile_of,
)
from manaquest.formats.shared.small_decks import RESHUFFLING
from manaquest.library.content.reader import Source
from manaquest.library.library import Library

TRAPS = "Traps"


def encounter_kit(library: Library, source: Source[EncounterFile], party: Party) -> Kit:
    file = with_house_rules(source.value, party.house_rules)
    settings = settings_for(source, party.house_rules, [0] * party.players)
    depth = file.boss_depth if "boss_depth" in party.house_rules else None
    dungeon = load_dungeon(library, source, depth)
    piles = [
        Pile("Bosses", tuple(_bosses(dungeon))),
        pile_of("Encounter deck", dungeon.deck),
        trap_pile(dungeon.traps),
        pile_of("Curses", dungeon.curses),
    ]
    sections = [
        Section("Set-up", rows=[*_set_up(dungeon, settings)]),
        Section("Numbers and house rules", rows=[*_house_rules(file, settings)]),
        _rooms(dungeon, settings),
        _trap_table(dungeon.traps),
        Section("Life lost", boxes=settings.life),
    ]
    return Kit(source.title, piles, [Sheet(source.title, file.blurb, sections)])


def traps_kit(_: Library, source: Source[TrapFile], party: Party) -> Kit:
    traps = [trap_of(spec) for spec in source.value.traps]
    sheet = Sheet(source.title, source.value.blurb, [_trap_table(traps)])
    return Kit(source.title, [trap_pile(traps)], [sheet])


def trap_pile(traps: Sequence[Card]) -> Pile:
    def dress(trap: Card) -> Piece:
        return Piece(card=trap, type_line=f"Trap — {_span(trap)}", frame="r", picture="trap")

    return pile_of(TRAPS, traps, dress)


def _span(trap: Card) -> str:
    """E21."""
    return "Lasts for the room" if is_lasting(printed(trap)) else "Acts once"


def _bosses(dungeon: Dungeon) -> Iterator[Piece]:
    if dungeon.boss:
        note = "Boss: indestructible while a card is left in the encounter deck."
        yield Piece(card=dungeon.boss.card, notes=(note,))
    yield from (Piece(card=pin.card, notes=("Mini-boss",)) for pin in dungeon.mini_bosses)


def _pins(dungeon: Dungeon) -> list[Pinned]:
    """The deepest first, so that putting one in moves no other."""
    return sorted(filter(None, (dungeon.boss, *dungeon.mini_bosses)), key=lambda pin: pin.depth)


def _set_up(dungeon: Dungeon, settings: Settings) -> Iterator[tuple[str, str]]:
    """E3, E4, E19, E25."""
    size = counted(len(dungeon.deck), "card")
    stacked = f"Stack its {size} as the rooms below list them, the first on top."
    yield "Encounter deck", f"Shuffle its {size}." if settings.shuffled else stacked
    for pin in _pins(dungeon):
        place = f"with {counted(pin.depth, 'card')} beneath it" if pin.depth else "at the bottom"
        face = "face up" if pin is dungeon.boss and settings.boss_face_up else "face down"
        role = "Boss" if pin is dungeon.boss else "Mini-boss"
        yield role, f"Put in {pin.card.name}, {face}, {place}."
    if dungeon.traps:
        rolled = f"Roll from 1 to {len(dungeon.traps)} on the table below for each."
        yield "Traps", rolled if settings.roll_for_traps else "Shuffle them into a stack."
    if dungeon.curses:
        yield "Curses", f"Two lands in a row attach the next: {in_words(dungeon.curses)}."
    most = settings.starting_creature
    yield "Each player", f"Starts with a creature from their deck, of mana value {most} or less."


def _house_rules(file: EncounterFile, settings: Settings) -> Iterator[tuple[str, str | int]]:
    if file.level != "normal":
        yield "Difficulty", f"{file.level.capitalize()}, which the numbers below allow for."
    yield "Party life", settings.life
    yield "Cards in a room", settings.room_size
    yield "Traps in the first room", settings.starting_traps
    yield "Traps for each later land", settings.traps_per_land
    yield "X in the dungeon's costs", settings.x_value
    if settings.patience:
        yield "Patience", f"The next room comes after {counted(settings.patience, 'dungeon turn')}."
    gifts = [f"+0/+{settings.toughness_bonus}"] if settings.toughness_bonus else []
    if gifts := [*gifts, *settings.granted_keywords]:
        yield "Dungeon creatures have", ", ".join(gifts)
    if not settings.tapped_strike_back:
        yield "Striking back", "A tapped creature does not strike back."
    if settings.flyers_out_of_reach:
        yield "Flyers", "Only flying and reach can attack them."
    yield "Empty library", RESHUFFLING[file.empty_library]


def _rooms(dungeon: Dungeon, settings: Settings) -> Section:
    """What is known of each room beforehand: its scene, and its cards unless they are shuffled."""
    if settings.shuffled:
        rows = list(enumerate(dungeon.scenes, 1))
        return Section("Rooms", columns=("Room", "Read out"), rows=rows)
    deck, size = list(dungeon.deck), settings.room_size
    for pin in _pins(dungeon):
        deck.insert(len(deck) - pin.depth, pin.card)
    rooms = [in_a_row([e.name for e in deck[at : at + size]]) for at in range(0, len(deck), size)]
    scenes = [*dungeon.scenes, *["—"] * len(rooms)]
    columns = ("Room", "Cards, from the top", "Read out")[: 3 if dungeon.scenes else 2]
    listed = [(n + 1, cards, scenes[n])[: len(columns)] for n, cards in enumerate(rooms)]
    return Section("Rooms", columns=columns, rows=listed)


def _trap_table(traps: Sequence[Card]) -> Section:
    rows = [(n, trap.name, trap.front.text, _span(trap)) for n, trap in enumerate(traps, 1)]
    return Section("Traps", columns=("Roll", "Trap", "“You” is the dungeon", "Span"), rows=rows)
