"""The keys of an encounter's file, and of a file of traps. A key with a title is a house rule."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from manaquest.formats.house_rules import titled
from manaquest.formats.shared.formulas import Formula
from manaquest.formats.shared.small_decks import EmptyLibrary
from manaquest.library.content.marks import CardName, Prose, names, rules_text
from manaquest.library.content.reader import CardList, Content

Level = Literal["easy", "normal", "hard", "brutal", "nightmare"]
Depth = Annotated[int, Meta(ge=0, le=20_000)]

RANGES: Final = {
    "life": range(1, 10_000),
    "room_size": range(1, 51),
    "x_value": range(100),
    "starting_traps": range(21),
    "toughness_bonus": range(100),
}
"""What each formula may come to."""


class TrapSpec(Struct, frozen=True, forbid_unknown_fields=True):
    """A trap. Instructions act once, and abilities last for the room. "You" is the dungeon."""

    name: Annotated[str, Meta(min_length=1, max_length=200)]
    text: Annotated[str, Meta(min_length=1), rules_text("Trap")]


class TrapFile(Content, frozen=True, kw_only=True, tag="traps"):
    """Traps that any encounter may name: one by its name, or all by this file's id."""

    traps: tuple[TrapSpec, ...]


class MiniBoss(Struct, frozen=True, forbid_unknown_fields=True):
    """A card that is pinned with `depth` cards beneath it."""

    card: CardName
    depth: Depth


class EncounterFile(Content, frozen=True, kw_only=True, tag="encounter"):
    """An encounter. A number of the house rules may be a formula such as "players - 1"."""

    deck: CardList
    boss: Annotated[CardName, Meta(description="The creature to be beaten, if there is one.")] = ""
    mini_bosses: tuple[MiniBoss, ...] = ()
    traps: Annotated[
        tuple[Annotated[str, names("traps")] | TrapSpec, ...],
        Meta(description="Ids of trap files, names of traps, or traps of its own."),
    ] = ("standard",)
    curses: CardList = ()
    scenes: Annotated[
        tuple[Prose, ...], Meta(description="A line to be read as each room is revealed, in order.")
    ] = ()

    level_alone: Annotated[
        Level | None, Meta(description="The level that the set-up page suggests to a lone player.")
    ] = None

    level: Annotated[
        Level,
        titled("Difficulty", "A bundle of changes to life, traps, rooms and creatures (E24)."),
    ] = "normal"
    life: Annotated[
        Formula | None,
        titled("Party life", "20 alone, 30 for two, and 15 more for each further player (E2)."),
    ] = None
    room_size: Annotated[Formula, titled("Room size", "Cards revealed for each room (E7).")] = 5
    starting_creature: Annotated[
        int,
        Meta(ge=0, le=20),
        titled("Starting creature", "The highest mana value that a player may bring along (E3)."),
    ] = 3
    starting_traps: Annotated[
        Formula, titled("Starting traps", 'Traps in the first room, such as "players - 1" (E22).')
    ] = 0
    traps_per_land: Annotated[
        int, Meta(ge=0, le=5), titled("Traps for each land", "After the first room (E19, E24).")
    ] = 1
    trap_draw: Annotated[
        Literal["stack", "die"],
        titled("Drawing traps", "From a shuffled stack, or by a roll on the list each time (E19)."),
    ] = "stack"
    toughness_bonus: Annotated[
        Formula, titled("Toughness bonus", "For each of the dungeon's creatures (E24).")
    ] = 0
    granted_keywords: Annotated[
        tuple[str, ...],
        titled("Granted keywords", "For each of the dungeon's creatures, such as undying (E24)."),
    ] = ()
    order: Annotated[
        Literal["shuffled", "listed"],
        titled("Deck order", "How the encounter deck is stacked (E4)."),
    ] = "shuffled"
    boss_depth: Annotated[
        Depth | None,
        titled("Boss depth", "Cards beneath the boss: none, or as in a listed deck (E4)."),
    ] = None
    boss_face_up: Annotated[
        bool, titled("Boss face up", "The party sees the boss, and how far away it is (E4).")
    ] = True
    patience: Annotated[
        int,
        Meta(ge=0, le=99),
        titled("Patience", "Dungeon turns before a room gives way. 0 is off (E8)."),
    ] = 8
    strike_back: Annotated[
        Literal["always", "untapped"],
        titled("Striking back", "When an attacked creature damages its attackers (E15)."),
    ] = "always"
    flyers_out_of_reach: Annotated[
        bool, titled("Flyers out of reach", "Only flying and reach can attack a flyer (E15).")
    ] = False
    x_value: Annotated[
        Formula | None, titled("X", "X in the dungeon's costs: the room size, if not given (E13).")
    ] = None
    empty_library: Annotated[
        EmptyLibrary,
        titled("Empty library", "With auto, a deck of under 40 cards is reshuffled (E6)."),
    ] = "auto"
    min_deck: Annotated[
        int, Meta(ge=1, le=250), titled("Smallest deck", "The fewest cards in a deck (E1).")
    ] = 15
