"""All that there is to know about a game, as plain data."""

from collections.abc import Mapping
from copy import deepcopy
from random import Random
from typing import Final, Self

from msgspec import Struct, field
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.engine.context import NOTHING, Context
from manaquest.engine.decisions import Action
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.events import NOBODY, Event

Team = tuple[int, ...]
"""Seats that share their turns (CR 805). Most teams have one."""


class Stage:
    """What the game does next. Between two stages, the state alone says how play goes on."""

    SET_UP: Final = "set_up"
    MULLIGAN: Final = "mulligan"
    NEXT_STEP: Final = "next_step"
    SETTLE: Final = "settle"
    PRIORITY: Final = "priority"
    RESOLVE: Final = "resolve"


class Turn(Struct):
    number: int = 0
    active: Team = ()
    step: str = ""
    upcoming: tuple[str, ...] = ()
    resolutions: int = 0
    work: int = 0
    ended: bool = False
    """An effect has ended it, so nobody gets priority before its cleanup step."""


class Combat(Struct, frozen=True):
    attackers: Mapping[int, int] = NOTHING
    """What each attacker attacks, or NOBODY once that has left."""
    defending: Mapping[int, int] = NOTHING
    """Each attacker's defending player, kept even after it leaves combat (CR 508.5)."""
    blockers: Mapping[int, tuple[int, ...]] = NOTHING
    """The attackers that each blocker blocks."""
    blocked: frozenset[int] = frozenset()
    blocks_declared: bool = False
    struck_first: frozenset[int] = frozenset()

    def blockers_of(self, attacker: int) -> list[int]:
        return [blocker for blocker, blocked in self.blockers.items() if attacker in blocked]

    def roles_of(self, id: int) -> tuple[str, ...]:
        if id in self.blockers:
            return ("blocking",)
        if id not in self.attackers:
            return ()
        if id in self.blocked:
            return "attacking", "blocked"
        return ("attacking", "unblocked") if self.blocks_declared else ("attacking",)

    def without(self, id: int) -> "Combat":
        """CR 506.4: what it blocked stays blocked, and what attacked it attacks nothing."""
        if not self.attackers and not self.blockers:
            return self
        return replace(
            self,
            attackers={
                attacker: NOBODY if defender == id else defender
                for attacker, defender in self.attackers.items()
                if attacker != id
            },
            blockers={
                blocker: tuple(attacker for attacker in blocked if attacker != id)
                for blocker, blocked in self.blockers.items()
                if blocker != id
            },
            blocked=self.blocked - {id},
        )


NO_COMBAT: Final = Combat()


class LastingEffect(Struct, frozen=True):
    """A continuous effect of a resolved spell or ability. It `affects` ids, or a selection."""

    timestamp: int
    affects: tuple[int, ...] | t.Selector
    changes: tuple[t.Modification, ...]
    context: Context
    until: t.Until
    while_: t.Condition | None = None


class Trigger(Struct, frozen=True):
    """An ability that has triggered or, if it is delayed, is waiting to."""

    ability: t.Triggered | t.Later
    context: Context


class Banishment(Struct, frozen=True):
    """CR 610.3: a card that returns to `zone` when `source` leaves the battlefield."""

    source: int
    card: int
    zone: str


class Paper(Struct, frozen=True):
    """A seat whose cards are on the real table. `listed` is its deck, if it gave a list.

    `counted` says of what it has as many stand-ins as real cards, such as its hand.
    """

    listed: tuple[Card, ...] = ()
    counted: tuple[str, ...] = ()


class Outcome(Struct, frozen=True):
    """`winners` are sides. With none, the game is a draw."""

    winners: tuple[str, ...]
    reason: str = ""


class FormatState(Struct):
    """What a format keeps. A subclass is saved with the game, by its name and its fields' names."""

    def copy(self) -> Self:
        """Override this with something quicker where the fields allow it."""
        return deepcopy(self)


class GameState(Struct):
    format: str
    format_state: FormatState
    seed: int
    players: list[Player]
    teams: tuple[Team, ...]
    """In turn order."""
    next_id: int
    objects: dict[int, GameObject] = {}
    former: dict[int, GameObject] = {}
    """Objects that have left their zones, as they last were."""
    zones: dict[str, list[int]] = {}
    """The shared zones, a format's own among them. The top of each is its last."""

    stage: str = Stage.SET_UP
    turn: Turn = field(default_factory=Turn)
    next_team: int = 0
    extra_turns: tuple[Team, ...] = ()
    leader: int = 0
    """The seat whose team gets priority next."""
    waiting: tuple[Team, ...] = ()
    """Who has yet to pass, or to keep a hand, in order."""
    refused: tuple[Action, ...] = ()
    """Plays that proved impossible since anything last happened."""

    combat: Combat = NO_COMBAT
    effects: tuple[LastingEffect, ...] = ()
    triggered: tuple[Trigger, ...] = ()
    delayed: tuple[Trigger, ...] = ()
    banished: tuple[Banishment, ...] = ()
    fading: tuple[int, ...] = ()
    """Tokens and copies that are about to cease to exist (CR 704.5d-e)."""
    history: list[Event] = []
    """This turn's events."""
    last_history: tuple[Event, ...] = ()
    """The previous turn's."""
    daylight: str = ""
    pairs: tuple[tuple[int, int], ...] = ()
    """Creatures paired by soulbond."""
    uses: Mapping[tuple[int, t.Node | None], int] = NOTHING
    """This turn's uses of each object's abilities. None stands for all its loyalty abilities."""
    outcome: Outcome | None = None
    paper: Mapping[int, Paper] = NOTHING

    def copy(self) -> "GameState":
        return replace(
            self,
            format_state=self.format_state.copy(),
            players=[player.copy() for player in self.players],
            objects=dict(zip(self.objects, map(replace, self.objects.values()), strict=True)),
            former=self.former.copy(),
            zones={name: ids[:] for name, ids in self.zones.items()},
            turn=replace(self.turn),
            history=self.history[:],
        )

    def new_id(self) -> int:
        """Ids only grow, so they serve as timestamps too (CR 613.7)."""
        self.next_id += 1
        return self.next_id

    def chance(self) -> Random:
        """A generator for one shuffle or roll. The state keeps only the seed of the next."""
        generator = Random(self.seed)
        self.seed = generator.getrandbits(63)
        return generator
