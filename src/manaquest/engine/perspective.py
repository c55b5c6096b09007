"""A game as one seat knows it. This is all that a bot is given."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Protocol

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Zone
from manaquest.engine import actions, casting, commanders
from manaquest.engine.answers import IllegalAnswer, check_answer, default_answer
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.combat.blocking import can_block
from manaquest.engine.context import Context
from manaquest.engine.decisions import Action, Answer, Decision
from manaquest.engine.dispatch import amount, context_of, holds, includes, select
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.guessing import Guesser, can_be_resumed
from manaquest.engine.knowledge import Hidden, Knowledge, can_see
from manaquest.engine.limits import times_used
from manaquest.engine.mana.purse import Purse
from manaquest.engine.mulligans import cards_to_return
from manaquest.engine.reading.patterns import fits
from manaquest.engine.rules import cant
from manaquest.engine.slots import Slot, slots
from manaquest.engine.targets import is_in_play, legal_targets, targets_among

__all__ = ["Decider", "Hidden", "Perspective", "can_see"]


class Perspective(Knowledge):
    """What the seat knows, and what the rules would make of it."""

    _purse: Purse | None = None

    @property
    def has_rules(self) -> bool:
        """Whether any effect now changes the rules. If none does, `cant` is always false."""
        return bool(self._game.index.rules)

    @property
    def cards_to_return(self) -> int:
        """How many go to the bottom if this opening hand is kept."""
        return cards_to_return(self._game, self._game.players[self.seat])

    @property
    def can_look_ahead(self) -> bool:
        return can_be_resumed(self._game, self._decision)

    def guesser(self) -> Guesser:
        """What deals games that this seat could not tell from the real one."""
        return Guesser(self._game, self.seat)

    def can_be_decked(self, seat: int) -> bool:
        return self._game.format.can_be_decked(self._game, seat)

    def fronts(self) -> Mapping[int, Collection[int]] | None:
        return self._game.format.fronts(self._game, self.seat)

    def tax(self, card: GameObject) -> int:
        """What a commander costs in addition, from where it is."""
        return commanders.tax(self._game, card) if card.zone == Zone.COMMAND else 0

    def is_quarry(self, creature: GameObject) -> bool:
        return self._game.format.is_quarry(self._game, creature)

    def brings_more_foes(self) -> bool:
        return self._game.format.brings_more_foes(self._game)

    def faces(self, card: GameObject) -> list[Characteristics]:
        """Those that it could be played as."""
        return casting.playable_faces(card)

    def actions(self) -> list[Action]:
        """What this seat may do with priority, but for mana abilities.

        Abilities that were not understood are left out, since only a person can carry them out.
        So are plays by which the format says that no bot may harm a teammate.
        """
        legal = actions.legal_actions(self._game, self.seat)
        if not legal:
            return []
        known = [e for e in legal if e.kind != "activate" or not self._is_by_hand(e)]
        return self._game.format.loyal_actions(self._plain(), known) if known else known

    def land_plays(self) -> list[Action]:
        """Those among `actions`, which are found much sooner than the rest."""
        legal = actions.land_plays(self._game, self.seat)
        return self._game.format.loyal_actions(self._plain(), legal) if legal else legal

    @property
    def has_played_a_land(self) -> bool:
        return self._game.players[self.seat].lands_played > 0

    def label(self, action: Action) -> str:
        return actions.label(self._game, self.seat, action)

    def loyal_picks(self, picks: tuple[int, ...]) -> tuple[int, ...]:
        """An answer to the present question, amended if the format spares teammates."""
        return self._game.format.loyal_picks(self._plain(), self._decision, picks)

    def mana_available(self) -> int:
        return self._purse_of(self.seat).most

    def can_pay(self, cost: ManaCost, seat: int | None = None) -> bool:
        """Whether a seat, by default this one, could make this mana now."""
        purse = self._purse_of(self.seat if seat is None else seat)
        return purse.surely_pays(cost) or purse.plan(cost, None) is not None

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

    def targets_among(
        self, target: t.Target, context: Context, source: Characteristics, ids: Iterable[int]
    ) -> Iterator[int]:
        """As `legal_targets`, but players and permanents are looked for only among these."""
        game = self._game
        if not is_in_play(target.among):
            return iter(Perspective.legal_targets(self, target, context, source))
        by = GameObject(-1, self.seat, self.seat, Zone.STACK, source, source)
        pool = filter(None, map(game.entity, ids))
        return (each.id for each in targets_among(game, target, by, context, pool))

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

    def listens_for(self, kind: str) -> bool:
        """False if no event of a kind could trigger anything that this seat knows of."""
        listeners = self._game.index.listeners.get(kind)
        return listeners is not None and any(self._knows(each.source) for each in listeners)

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

    def casting_triggers(self, action: Action) -> list[tuple[t.Effect, Context]]:
        """As `triggers`, for a spell that is still a card."""
        game, found = self._game, []
        for listener in game.index.listeners.get(t.EventKind.CAST, ()):
            ability, when, context = listener.ability, listener.when, context_of(listener.source)
            spell = actions.proposal_of(game, self.seat, action).spell
            event = Event(t.EventKind.CAST, action.source, NOBODY, self.seat, 1)
            context.events = (event,)
            if (
                when.nth is None
                and self._knows(listener.source)
                and fits(game, replace(when, subject=None), event, context)
                and (when.subject is None or includes(game, when.subject, spell, context))
                and self.holds(ability.while_, context)
                and self.holds(ability.only_if, context)
            ):
                found.append((ability.effect, context))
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

    def _plain(self) -> "Perspective":
        """A bot's subclass may overlook part of the game."""
        plain = type(self) is Perspective
        return self if plain else Perspective(self._game, self.seat, self._decision)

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
