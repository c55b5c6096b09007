"""The bosses, their Encounters, the way through the raid, and how each raider stands."""

from msgspec import Struct

from manaquest.server.protocol.cards import CardView


class FightingBoss(Struct, frozen=True):
    """`id` is among the view's cards. `share` is what one raider must deal: its printed HP (R7)."""

    id: int
    hit_points: int
    most: int
    share: int


class ComingBoss(Struct, frozen=True):
    """A boss of the next fight (R13), with the size that its own text and X will give it."""

    card: CardView
    power: int
    hit_points: int


class RaiderView(Struct, frozen=True):
    """A raider who has lost, and is not `gone` for good, returns when the fight is won (R19)."""

    seat: int
    eliminations: int = 0
    gone: bool = False


class PreRaid(Struct, frozen=True):
    """`turn` counts from 1, and is 0 while hands are being kept.

    It is past `turns` in the raiders' first ordinary turn, which comes before the boss (R18).
    """

    turn: int
    turns: int


class RaidBoard(Struct, frozen=True, kw_only=True, tag_field="kind", tag="raid"):
    """`dm` is a seat, and `encounters` are ids of the view's cards.

    `beaten` names the bosses of each fight that is won. `pre_raid` is None once the first boss has
    entered. With `truce`, there is no combat until the DM's turn (R19).
    """

    dm: int
    fights: int
    beaten: tuple[str, ...] = ()
    bosses: tuple[FightingBoss, ...] = ()
    encounters: tuple[int, ...] = ()
    coming: tuple[ComingBoss, ...] = ()
    pre_raid: PreRaid | None = None
    raiders: tuple[RaiderView, ...]
    most_eliminations: int
    truce: bool = False
