"""D1: the keys of a scenario's file, and of a file of rooms. A key with a title is a house rule."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from manaquest.formats.dungeon.plan import Layout, Size
from manaquest.formats.shared.formulas import Formula
from manaquest.formats.shared.small_decks import EmptyLibrary
from manaquest.library.content.marks import CardName, Prose, names, rules_text
from manaquest.library.content.reader import CardList, Content

Name = Annotated[str, Meta(min_length=1, max_length=200)]
Count = Annotated[int, Meta(ge=1, le=200)]
Scene = Annotated[Prose, Meta(description="Words that are read out.")]
Text = Annotated[str, Meta(description='Magic English. "You" is the player in the room.')]


class Spec(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Band(Spec, frozen=True, kw_only=True):
    """Enemies that come together."""

    enemies: CardList = ()
    per_ally: Annotated[
        CardList, Meta(description="More enemies, once for each player after the first.")
    ] = ()


class LedBand(Band, frozen=True, kw_only=True):
    boss: Annotated[CardName, Meta(description="A creature that comes as a Boss (D2).")] = ""


class RoomSpec(Band, frozen=True, kw_only=True):
    """A room card (D4, D5)."""

    name: Name
    size: Size
    doors: Layout
    scene: Scene = ""
    text: Annotated[Text, rules_text("Chamber")] = ""
    bands: Annotated[
        int, Meta(ge=0, le=5, description="How many of the scenario's bands it holds, by lot.")
    ] = 0


class RoomFile(Content, frozen=True, kw_only=True, tag="rooms"):
    """Rooms that any scenario may name."""

    rooms: tuple[RoomSpec, ...]


class ModuleSpec(LedBand, frozen=True, kw_only=True):
    """What a module of the room deck means (D11)."""

    name: Name
    scene: Scene = ""
    text: Annotated[Text, rules_text("Module")] = ""
    repeats: Annotated[bool, Meta(description="Whether chaos brings it again (D10).")] = False
    earliest: Annotated[Count, Meta(description="The first room that it may come with.")] = 1
    latest: Annotated[Count | None, Meta(description="The last.")] = None
    smallest: Annotated[
        Size, Meta(description="Smaller rooms are passed over, while a larger one is left.")
    ] = "mini"


class AimSpec(Spec, frozen=True, kw_only=True):
    """One of `beat`, `reach`, `interact`, and `carry` with `to`."""

    beat: Annotated[CardName, Meta(description="A Boss.")] = ""
    reach: Annotated[str, Meta(description='A room, a module or "start".')] = ""
    interact: Annotated[str, Meta(description="A room or a module.")] = ""
    carry: Annotated[str, Meta(description="A thing that some text finds or drops.")] = ""
    to: Annotated[str, Meta(description='A room, a module or "start".')] = ""
    everyone: Annotated[bool, Meta(description="All who are still in must be there.")] = False


class GoalSpec(AimSpec, frozen=True, kw_only=True):
    """A part of the goal. All parts must be met."""

    any: Annotated[tuple[AimSpec, ...], Meta(description="Ways of which one is enough.")] = ()
    text: Annotated[Prose, Meta(description="How it is shown to the players.")] = ""
    within: Annotated[Count | None, Meta(description="The last turn for meeting it.")] = None
    scene: Scene = ""
    rouses: Annotated[LedBand | None, Meta(description="Enemies that come once it is met.")] = None


class WandererSpec(Band, frozen=True, kw_only=True):
    """Enemies that come up behind the party (D2)."""

    first: Annotated[Count, Meta(description="The turn in which they first come.")]
    every: Count
    grow: Annotated[bool, Meta(description="Twice as many come the second time, and so on.")] = (
        False
    )


class ScenarioFile(Content, frozen=True, kw_only=True, tag="scenario"):
    """A scenario of Dungeon Deck."""

    scene: Scene = ""
    victory: Scene = ""
    start: Annotated[Name, Meta(description="The name of the first room (D3).")] = "Entrance Hall"
    room_deck: Annotated[
        tuple[Annotated[str, names("rooms")], ...],
        Meta(description='Rooms and modules by name, such as "2 Guardroom". It is shuffled.'),
    ]
    rooms: Annotated[tuple[RoomSpec, ...], Meta(description="Rooms of its own.")] = ()
    modules: tuple[ModuleSpec, ...] = ()
    bands: Annotated[tuple[Band, ...], Meta(description="What may be met in a room.")] = ()
    wanderers: WandererSpec | None = None
    stationary: Annotated[
        tuple[CardName, ...], Meta(description="Enemies that never leave their room (D30).")
    ] = ()
    relentless: Annotated[
        tuple[CardName, ...], Meta(description="Enemies that follow a player whom they cannot see.")
    ] = ()
    loot: CardList = ()
    special_rules: Annotated[
        str,
        Meta(description='Magic English. "You" is the player whose turn it is.'),
        rules_text("Scenario"),
    ] = ""
    goal: Annotated[tuple[GoalSpec, ...], Meta(min_length=1)]
    goal_order: Literal["listed", "any"] = "listed"

    life: Annotated[int, Meta(ge=1, le=999, title="Life", description="For each player (D2).")] = 20
    turn_limit: Annotated[
        Formula,
        Meta(title="Turn limit", description="Turns for each player. 0 is no limit (D2)."),
    ] = 0
    traverse: Annotated[
        Literal["moves", "turns"],
        Meta(title="Crossing rooms", description="With turns, one Move a turn counts (D16)."),
    ] = "moves"
    empty_library: Annotated[
        EmptyLibrary,
        Meta(
            title="Empty library",
            description="With auto, a deck of under 40 cards is reshuffled (D2).",
        ),
    ] = "auto"
