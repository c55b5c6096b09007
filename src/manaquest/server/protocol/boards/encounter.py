"""The room, its traps and the boss."""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.cards import CardView


class TrapView(Struct, frozen=True):
    """A trap sprung in this room. One that is not `lasting` has already done its work (E21)."""

    name: str
    text: str
    lasting: bool = False


class BossView(Struct, frozen=True, kw_only=True):
    """`card` is None while the party may not know it; once `present`, it has its id in the view.

    `distance` is the number of cards above a waiting boss, if the party may know that (E4).
    `shielded` is true while cards in the deck keep it indestructible (E18).
    """

    state: Literal["waiting", "present", "beaten"]
    card: CardView | None = None
    distance: int | None = None
    shielded: bool = False


class EncounterBoard(Struct, frozen=True, kw_only=True, tag_field="kind", tag="encounter"):
    """`room` counts from 1, and is 0 before the first is revealed.

    `revealed` is every card turned up in this room, lands too, in order.
    `patience` is the number of dungeon turns until the room gives way (E8), or None if that rule
    is off. The client counts down the last three.
    """

    room: int
    room_size: int
    cards_left: int
    cards_total: int
    revealed: tuple[CardView, ...] = ()
    traps: tuple[TrapView, ...] = ()
    boss: BossView | None = None
    patience: int | None = None
