"""A game as one seat knows it. This is all that a bot is given."""

from functools import lru_cache
from typing import Final, Protocol

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card, Face
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Zone
from manaquest.engine import actions, casting
from manaquest.engine.answers import IllegalAnswer, check_answer, default_answer
from manaquest.engine.characteristics import Characteristics, printed
from manaquest.engine.combat.blocking import can_block
from manaquest.engine.context import Context
from manaquest.engine.decisions import Action, Answer, Decision, Question
from manaquest.engine.dispatch import amount, context_of, holds, select
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.limits import times_used
from manaquest.engine.mana.purse import Purse
from manaquest.engine.mulligans import cards_to_return
from manaquest.engine.reading.patterns import fits
from manaquest.engine.rules import cant
from manaquest.engine.slots import Slot, slots
from manaquest.engine.state import Combat, Turn
from manaquest.engine.targets import legal_targets

BLANK: Final = Card.of(Face("Face-down card", ""))
"""In place of the card beneath another seat's face-down object."""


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


def can_peek(each: GameObject, seat: int | None) -> bool:
    """CR 406.3, 708.5: whether a seat may look at the card beneath a face-down object."""
    played = each.zone in (Zone.BATTLEFIELD, Zone.STACK)
    return seat in each.shown_to or (played and each.controller == seat)


class Perspective:
    """The objects that it hands out are the game's own: read them, and change nothing."""

    _permanents: list[GameObject] | None = None
    _allies: tuple[int, ...] = ()
    _purse: Purse | None = None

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
        if self._permanents is None:
            self._permanents = self._masked(self._game.permanents)
        return self._permanents

    @property
    def stack(self) -> list[GameObject]:
        """The top one last."""
        return self._masked(self._game.contents(Zone.STACK)) if self._game.stack else []

    @property
    def hand(self) -> list[GameObject]:
        return self._game.contents(Zone.HAND, self.seat)

    @property
    def players(self) -> list[Standing]:
        return [self.standing(player.id) for player in self._game.players]

    @property
    def allies(self) -> tuple[int, ...]:
        """The seats of this side, this one too."""
        if not self._allies:
            players = self._game.players
            side = players[self.seat].side
            self._allies = tuple([each.id for each in players if each.side == side])
        return self._allies

    @property
    def has_rules(self) -> bool:
        """Whether any effect now changes the rules. If none does, `cant` is always false."""
        return bool(self._game.index.rules)

    @property
    def cards_to_return(self) -> int:
        """How many go to the bottom if this opening hand is kept."""
        return cards_to_return(self._game, self._game.players[self.seat])

    def zone(self, name: str, owner: int = 0) -> list[GameObject]:
        """The cards of a zone that this seat knows."""
        return self._masked([e for e in self._game.contents(name, owner) if self._knows(e)])

    def creatures(self, seat: int) -> list[GameObject]:
        return self._masked(self._game.creatures(seat))

    def life(self, seat: int) -> int:
        return self._game.life(seat)

    def standing(self, seat: int) -> Standing:
        player = self._game.players[seat]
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

    def life_holder(self, seat: int) -> int:
        return self._game.players[seat].life_holder

    def poison(self, seat: int) -> int:
        return self._game.players[self.life_holder(seat)].counters.get("poison", 0)

    def is_player(self, seat: int) -> bool:
        return self._game.players[seat].is_player

    def are_allied(self, seat: int, other: int) -> bool:
        return self._game.allied(seat, other)

    def can_be_decked(self, seat: int) -> bool:
        return self._game.format.can_be_decked(self._game, seat)

    def is_quarry(self, creature: GameObject) -> bool:
        return self._game.format.is_quarry(self._game, creature)

    def brings_more_foes(self) -> bool:
        return self._game.format.brings_more_foes(self._game)

    def is_seat(self, id: int) -> bool:
        return 0 <= id < len(self._game.players)

    def is_friendly(self, id: int) -> bool:
        """Whether a player, or an object's controller, is on this seat's side."""
        return self._game.allied(id if self.is_seat(id) else self.object(id).controller, self.seat)

    def object(self, id: int) -> GameObject:
        """As it is, or last was."""
        if (each := self.find(id)) is None:
            raise Hidden(id)
        return each

    def find(self, id: int) -> GameObject | None:
        """As `object`, but None for what is hidden or forgotten."""
        each = self._game.last_known_object(id)
        if each is None or not can_see(self._game, each, self.seat, self._decision):
            return None
        return self._mask(each) if each.concealed else each

    def faces(self, card: GameObject) -> list[Characteristics]:
        """Those that it could be played as."""
        return casting.playable_faces(card)

    def face_up(self, each: GameObject) -> Characteristics | None:
        """What one of this seat's face-down permanents would be."""
        return printed(each.concealed, 0) if each.concealed and each.concealed != BLANK else None

    def actions(self) -> list[Action]:
        """What this seat may do with priority, but for mana abilities.

        Abilities that were not understood are left out, since only a person can carry them out.
        """
        legal = actions.legal_actions(self._game, self.seat)
        return [e for e in legal if e.kind != "activate" or not self._is_by_hand(e)]

    def mana_available(self) -> int:
        return self._purse_of(self.seat).most

    def can_pay(self, cost: ManaCost, seat: int | None = None) -> bool:
        """Whether a seat, by default this one, could make this mana now."""
        purse = self._purse_of(self.seat if seat is None else seat)
        return purse.plan(cost, None) is not None

    def times_used(self, source: int, ability: t.Activated) -> int:
        """In this turn."""
        return times_used(self._game, source, ability)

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
        wanted = self.slots(effect, context)
        return [(slot, self.legal_targets(slot.target, context, chars)) for slot in wanted]

    def slots(self, effect: t.Effect | None, context: Context) -> list[Slot]:
        return slots(self._game, effect, context)

    def legal_targets(
        self, target: t.Target, context: Context, source: Characteristics
    ) -> list[int]:
        by = GameObject(-1, self.seat, self.seat, Zone.STACK, source, source)
        found = legal_targets(self._game, target, by, context)
        return [each.id for each in found if self._knows(each)]

    def select(self, selector: t.Selector, context: Context) -> list[int]:
        """The known things that a selector means now. For a choice, those to choose among."""
        selector = selector.among if isinstance(selector, t.Choice) else selector
        if not self._foresees(selector, context):
            return []
        return [each.id for each in select(self._game, selector, context) if self._knows(each)]

    def amount(self, quantity: t.Amount, context: Context) -> int:
        """0 where it depends on a choice or a hidden card."""
        if isinstance(quantity, int):
            return quantity
        return amount(self._game, quantity, context) if self._foresees(quantity, context) else 0

    def holds(self, condition: t.Condition | None, context: Context) -> bool:
        """False where it depends on a choice or a hidden card."""
        return condition is None or (
            self._foresees(condition, context) and holds(self._game, condition, context)
        )

    def triggers(self, event: Event) -> list[tuple[t.Effect, Context]]:
        """What would be triggered by an event, in full view, that has not happened."""
        found = []
        for listener in self._game.index.listeners.get(event.kind, ()):
            ability, context = listener.ability, context_of(listener.source)
            context.events = (event,)
            if self._knows(listener.source) and fits(self._game, listener.when, event, context):
                met = self.holds(ability.while_, context) and self.holds(ability.only_if, context)
                found += [(ability.effect, context)] if met and listener.when.nth is None else []
        return found

    def cant(self, deed: str, each: GameObject) -> bool:
        return cant(self._game, deed, each)

    def can_block(self, blocker: GameObject, attacker: GameObject) -> bool:
        """Whether evasion and restrictions would allow it, if both were in combat."""
        return can_block(self._game, blocker, attacker)

    def defenders(self, attacker: GameObject) -> list[int]:
        """What the format would let a creature attack, were it this side's."""
        if attacker.controller not in self.allies:
            attacker = replace(attacker, controller=self.seat)
        return [each.id for each in self._game.format.defenders(self._game, attacker)]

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

    def _mask(self, each: GameObject) -> GameObject:
        return each if can_peek(each, self.seat) else replace(each, concealed=BLANK, serial=0)

    def _masked(self, objects: list[GameObject]) -> list[GameObject]:
        for each in objects:
            if each.concealed:
                return [self._mask(each) if each.concealed else each for each in objects]
        return objects

    def _foresees(self, node: t.Node, context: Context) -> bool:
        return _foreseeable(node, context.controller == self.seat)

    def _purse_of(self, seat: int) -> Purse:
        if self._purse is None or self._purse.seat != seat:
            self._purse = Purse(self._game, seat)
        return self._purse

    def _is_by_hand(self, action: Action) -> bool:
        source = self._game.objects[action.source]
        return type(actions.ability_of(source, action).effect) is t.Unread


class Decider(Protocol):
    """A bot or an autopilot. The same view and decision must get the same answer."""

    def decide(self, view: Perspective, decision: Decision) -> Answer: ...


@lru_cache(maxsize=8192)
def _foreseeable(node: t.Node, own: bool) -> bool:
    """Whether a node can be read without asking anyone, or looking at another's hidden cards."""
    for each in t.walk(node):
        if isinstance(each, t.Choice | t.TopCards):
            return False
        if isinstance(each, t.Each) and each.zone in (None, Zone.LIBRARY):
            return False
        if (
            isinstance(each, t.Each)
            and each.zone == Zone.HAND
            and not (own and t.OwnedBy(t.YOU) in t.walk(each))
        ):
            return False
    return True
