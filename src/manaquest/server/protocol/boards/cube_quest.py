"""The board of a league's game."""

from msgspec import Struct

from manaquest.server.protocol.cards import CardView


class Ante(Struct, frozen=True):
    """`owner` names the player who put it in, who is `near` if on the viewer's side."""

    card: CardView
    owner: str
    near: bool


class AnteBoard(Struct, frozen=True, tag_field="kind", tag="cube-quest"):
    """What the winner takes. `taker` is their name, once there is one."""

    cards: tuple[Ante, ...]
    gold: int
    taker: str
