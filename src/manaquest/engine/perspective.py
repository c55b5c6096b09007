"""A game as one seat knows it. This is all that a bot is given."""

from functools import lru_cache
from typing import Protocol

from msgspec import Struct

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import actions, casting
from manaquest.engine.answers import IllegalAnswer, check_answer, default_answer
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.combat.blocking import can_block
from manaquest.engine.context import Context
from manaquest.engine.decisions import Action, Answer, Decision, Question
from manaquest.engine.dispatch import amount, holds, select
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.game import Game
from manaquest.engine.mana.purse import Purse
from manaquest.engine.rules import cant
from manaquest.engine.slots import Slot, slots
from manaquest.engine.state import Combat, Turn
from manaquest.engine.targets import legal_targets


class Hidden(LookupError):
    """A seat asked about a card that it may not know."""


class Standing(Struct, frozen=True):
    """What everyone knows of a player."""

    seat: int
    name: str
    side: str
    is_player: bool
    life: int
    poison: int
    hand: int
    library: int
    mulligans: int
    lost: bool


def can_see(
    game: Game, each: GameObject, seat: int | None, decision: Decision | None = None
) -> bool:
    """The one test of whether a seat, or an onlooker, may know what an object is."""
    if seat in each.shown_to or game.format.is_visible(game, each, seat):
        return True
    offered = getattr(decision, "options", ()) if isinstance(decision, Question) else ()
    return decision is not None and seat in decision.seats and each.id in offered


class Perspective:
    """The objects that it hands out are the game's own: read them, and change nothing."""

    def __init__(self, game: Game, seat: int, decision: Decision) -> None:
        self._game = game
        self._decision = decision
        self.seat = seat

    @property
    def turn(self) -> Turn:
        return self._game.state.turn

    @property
    def combat(self) -> Combat:
        return self._game.state.combat

    @property
    def permanents(self) -> list[GameObject]:
        return self._game.permanents

    @property
    def stack(self) -> list[GameObject]:
        """The top one last."""
        return self._game.contents(Zone.STACK) if self._game.stack else []

    @property
    def hand(self) -> list[GameObject]:
        return self._game.contents(Zone.HAND, self.seat)

    @property
    def players(self) -> list[Standing]:
        return [self._standing(player) for player in self._game.players]

    def zone(self, name: str, owner: int = 0) -> list[GameObject]:
        """The cards of a zone that this seat knows."""
        return [each for each in self._game.contents(name, owner) if self._knows(each)]

    def creatures(self, seat: int) -> list[GameObject]:
        return self._game.creatures(seat)

    def life(self, seat: int) -> int:
        return self._game.life(seat)

    def is_seat(self, id: int) -> bool:
        return 0 <= id < len(self._game.players)

    def is_friendly(self, id: int) -> bool:
        """Whether a player, or an object's controller, is on this seat's side."""
        return self._game.allied(id if self.is_seat(id) else self.object(id).controller, self.seat)

    def object(self, id: int) -> GameObject:
        """As it is, or last was."""
        each = self._game.last_known_object(id)
        if each is None or not self._knows(each):
            raise Hidden(id)
        return each

    def actions(self) -> list[Action]:
        """What this seat may do with priority, but for mana abilities."""
        return actions.legal_actions(self._game, self.seat)

    def mana_available(self) -> int:
        return Purse(self._game, self.seat).most

    def face_of(self, action: Action) -> Characteristics:
        """What a land play or a cast would play."""
        return casting.playable_faces(self.object(action.source))[action.index]

    def ability_of(self, action: Action) -> t.Activated:
        return actions.ability_of(self.object(action.source), action)

    def targets(
        self, effect: t.Effect | None, context: Context, source: Characteristics | None = None
    ) -> list[tuple[Slot, list[int]]]:
        """Each target that an effect would call for, and the ids that it could be."""
        chars = source or self.object(context.source).chars
        by = GameObject(-1, self.seat, self.seat, Zone.STACK, chars, chars)
        return [
            (slot, [each.id for each in legal_targets(self._game, slot.target, by, context)])
            for slot in slots(self._game, effect, context)
        ]

    def select(self, selector: t.Selector, context: Context) -> list[int]:
        """The known things that a selector means now. For a choice, those to choose among."""
        selector = selector.among if isinstance(selector, t.Choice) else selector
        if not _foreseeable(selector):
            return []
        return [each.id for each in select(self._game, selector, context) if self._knows(each)]

    def amount(self, quantity: t.Amount, context: Context) -> int:
        """0 where it depends on a choice or a hidden card."""
        if isinstance(quantity, int):
            return quantity
        return amount(self._game, quantity, context) if _foreseeable(quantity) else 0

    def holds(self, condition: t.Condition | None, context: Context) -> bool:
        """False where it depends on a choice or a hidden card."""
        return condition is None or (
            _foreseeable(condition) and holds(self._game, condition, context)
        )

    def cant(self, deed: str, each: GameObject) -> bool:
        return cant(self._game, deed, each)

    def can_block(self, blocker: GameObject, attacker: GameObject) -> bool:
        """Whether evasion and restrictions would allow it, if both were in combat."""
        return can_block(self._game, blocker, attacker)

    def strikes_back(self, attacked: GameObject, attacker: GameObject) -> bool:
        return self._game.format.strikes_back(self._game, attacked, attacker)

    def lethal_damage(self, source: GameObject, victim: GameObject) -> int:
        return self._game.format.lethal_damage(self._game, source, victim)

    def allows(self, answer: Answer) -> bool:
        try:
            check_answer(self._game, self._decision, answer)
        except IllegalAnswer:
            return False
        return True

    def default_answer(self) -> Answer:
        return default_answer(self._game, self._decision, self.seat)

    def _knows(self, each: Entity) -> bool:
        return not isinstance(each, GameObject) or can_see(
            self._game, each, self.seat, self._decision
        )

    def _standing(self, player: Player) -> Standing:
        holder = self._game.players[player.life_holder]
        return Standing(
            player.id,
            player.name,
            player.side,
            player.is_player,
            holder.life,
            holder.counters.get("poison", 0),
            len(player.hand),
            len(player.library),
            player.mulligans,
            bool(player.lost),
        )


class Decider(Protocol):
    """A bot or an autopilot. The same view and decision must get the same answer."""

    def decide(self, view: Perspective, decision: Decision) -> Answer: ...


@lru_cache(maxsize=8192)
def _foreseeable(node: t.Node) -> bool:
    """Whether a node can be read without asking anyone, or looking at another's hidden cards."""
    for each in t.walk(node):
        if isinstance(each, t.Choice | t.TopCards):
            return False
        if isinstance(each, t.Each) and each.zone in (None, Zone.LIBRARY):
            return False
        if (
            isinstance(each, t.Each)
            and each.zone == Zone.HAND
            and t.OwnedBy(t.YOU) not in t.walk(each)
        ):
            return False
    return True
