"""The map of Territory. Squares are numbered from a1, the south-west corner, along each row."""

from typing import Literal

from msgspec import Struct


class SquareView(Struct, frozen=True):
    """`land` is an id, which is among the view's cards once a `holder` has turned the land up.

    A face-down land's id belongs to its square, and stays there through an exchange (T16).
    With `lair`, a wild lies face down on it.
    """

    name: str
    land: int
    holder: int | None = None
    lair: bool = False


class March(Struct, frozen=True):
    """A square that a creature could go to. `label` is that of the play that takes it there."""

    square: int
    label: str


class Front(Struct, frozen=True):
    """A square beside a creature, and the player or wild whom it could attack because of it."""

    square: int
    foe: int


class TroopView(Struct, frozen=True, kw_only=True):
    """A creature, and what it could do as things stand. One with no `square` waits (T10).

    `blockers` could block it. `no_march` and `no_attack` say why it cannot, if it cannot.
    It is `spent` once it has moved or attacked in this turn (T11).
    """

    id: int
    seat: int
    square: int | None
    defender: bool
    spent: bool
    marches: tuple[March, ...]
    fronts: tuple[Front, ...]
    blockers: tuple[int, ...]
    no_march: str
    no_attack: str


class Landing(Struct, frozen=True):
    """A creature spell on the stack, and the square that it was cast onto (T9)."""

    spell: int
    square: int


class CommanderView(Struct, frozen=True):
    """A commander that the viewer can see, and what it next costs over its mana cost (T5)."""

    id: int
    tax: int


class Realm(Struct, frozen=True, kw_only=True):
    """A player: the edge at which they sit, and the `initial` that marks their lands (T6)."""

    seat: int
    initial: str
    edge: Literal["south", "west", "north", "east"]
    commanders: tuple[CommanderView, ...]


class TerritoryBoard(Struct, frozen=True, kw_only=True, tag_field="kind", tag="territory"):
    """`unseen` counts the face-down basic lands by the letter of their mana, as anyone could."""

    squares: tuple[SquareView, ...]
    troops: tuple[TroopView, ...]
    landings: tuple[Landing, ...]
    realms: tuple[Realm, ...]
    unseen: dict[str, int]
