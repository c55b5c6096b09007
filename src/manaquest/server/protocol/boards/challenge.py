"""The hydra or the horde."""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.cards import CardView


class ChallengeBoard(Struct, frozen=True, kw_only=True, tag_field="kind", tag="challenge"):
    """`asleep` is the turns that it has yet to sleep through (H2), and `due` the cards that it
    turns up on the first turn after those (H3). `revealed` is what it last turned up."""

    style: Literal["hydra", "horde"]
    title: str
    cards_left: int
    cards_total: int
    asleep: int
    due: int
    heads: int = 0
    revealed: tuple[CardView, ...] = ()
    ante: tuple[CardView, ...] = ()
