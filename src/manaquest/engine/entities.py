"""Players and objects. They share one range of ids, and a player's id is their seat."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.engine.characteristics import Characteristics, printed
from manaquest.engine.context import NOTHING, Context
from manaquest.engine.events import NOBODY


class Entity(Struct, eq=False, gc=False):
    """`base` is before continuous effects, and `chars` after. A player owns and controls itself."""

    id: int
    owner: int
    controller: int
    zone: str
    base: Characteristics
    chars: Characteristics
    counters: Mapping[str, int] = NOTHING
    designations: Mapping[str, int] = NOTHING
    """Each with the last turn that it holds for, or 0 if it lasts."""

    @property
    def name(self) -> str:
        return self.chars.name


class GameObject(Entity, eq=False):
    """CR 109.1. A change of zone makes a new one, and the old one is its last known information."""

    card: Card | None = None
    concealed: Card | None = None
    """In place of `card` while it is face down. Only its controller may know it (CR 708.5)."""
    serial: int = 0
    """Which piece of cardboard this is, through every zone. It is 0 for what is no card."""
    default_controller: int = NOBODY
    timestamp: int = 0
    face: int = 0
    token: bool = False
    in_force: bool = False
    """Its abilities work outside the battlefield, as an emblem's do."""
    arriving: bool = False
    """It is entering the battlefield, and is not there yet (CR 614.12)."""
    shown_to: tuple[int, ...] = ()

    tapped: bool = False
    summoning_sick: bool = True
    upkeeps: int = 0
    """How many of its controller's upkeeps have begun since it came under their control."""
    damage: int = 0
    deathtouched: bool = False
    regenerations: int = 0
    attached_to: int = NOBODY
    chosen: str = ""
    linked: tuple[int, ...] = ()
    spent: tuple[t.Node, ...] = ()
    """Each use of an ability or mode that has a limit for the game."""
    adventuring: bool = False
    transformed_at: int = 0
    """The timestamp of its last transformation."""
    phases_in_for: int = NOBODY
    """While it is phased out: the seat in whose untap step it comes back."""

    context: Context | None = None
    """What was chosen as it was put on the stack. A permanent keeps its spell's."""
    ability: t.Ability | None = None
    effect: t.Effect | None = None
    leaves_to: str = ""
    """Where a spell goes however it leaves the stack, as with flashback."""
    successor: int = NOBODY
    last_roles: tuple[str, ...] = ()
    """Once it has left: which of attacking, blocking, blocked and unblocked it last was."""
    last_foes: tuple[int, ...] = ()
    """Once it has left: what it was blocking, or was blocked by."""
    stamps: Mapping[str, int] = NOTHING
    """CR 613.7c: the timestamp of each kind of keyword counter."""
    last_attacked: int = NOBODY
    """Once it has left: what it was attacking."""
    embodies: int = NOBODY
    """The seat that it stands for on the battlefield. What shields that player shields it."""


class Mana(Struct, frozen=True):
    """One mana in a pool. `kind` is a letter of WUBRGC."""

    kind: str
    source: int = NOBODY
    snow: bool = False
    only_for: t.Filter | None = None
    until: str = ""


class Player(Entity, eq=False, kw_only=True):
    """A seat. Those of one `side` are allies, and win together. One with no side cannot win.

    Life and poison are kept by the seat `life_holder`, which teammates may share (CR 810).
    A seat that is not `is_player` controls things, but has no life, hand or library.
    """

    side: str
    life_holder: int
    life: int = 20
    starting_life: int = 20
    speed: int = 0
    is_player: bool = True
    library: list[int] = []
    """The top card is the last."""
    hand: list[int] = []
    graveyard: list[int] = []
    pool: tuple[Mana, ...] = ()
    lands_played: int = 0
    mulligans: int = 0
    drew_from_nothing: bool = False
    lost: str = ""
    """Why the player is out of the game, if they are."""
    has_left: bool = False
    """Whether what follows from that has been carried out (CR 800.4a)."""
    commanders: Mapping[int, int] = NOTHING
    """By serial, how often each has been cast from the command zone."""
    strayed: tuple[int, ...] = ()
    """Commanders that have just come to a graveyard or to exile."""
    commander_damage: Mapping[int, int] = NOTHING
    """The combat damage taken from each commander, by its serial."""

    def copy(self) -> "Player":
        return replace(
            self, library=self.library[:], hand=self.hand[:], graveyard=self.graveyard[:]
        )


def embodied(each: Entity) -> int:
    """The seat that a permanent stands for, or else NOBODY."""
    return each.embodies if isinstance(each, GameObject) else NOBODY


def playable_faces(card: GameObject) -> list[Characteristics]:
    """CR 709.3, 712.11b, 715.3."""
    whole = card.card or card.concealed
    if whole and whole.layout in ("split", "adventure", "modal_dfc") and not card.adventuring:
        return [printed(whole, face) for face in range(len(whole.faces))]
    return [printed(card.concealed) if card.concealed else card.chars]
