"""A made-up position for two seats, which is bent until it suits the text under test."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.card import Card, Face
from manaquest.cards.mana import COLORS, MANA_TYPES
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.cards.zones import Step, Zone
from manaquest.engine.context import Context
from manaquest.engine.dispatch import context_of, perform, select
from manaquest.engine.entities import Entity, GameObject, Mana
from manaquest.engine.events import Event
from manaquest.engine.format import Format
from manaquest.engine.game import Game, Observer
from manaquest.engine.layers import refresh
from manaquest.engine.play import Seat, advance, new_state, resume
from manaquest.engine.state import GameState, Stage
from manaquest.engine.zones import add_card
from manaquest.sim.soak.hands import Hands
from manaquest.sim.soak.integrity import check_settled
from manaquest.sim.soak.props import KINDS, Prop, prop_for

THEM: Final = t.Recalled("them")
CREATURE: Final = t.OfType("Creature")
_POOLS: Final = [
    tuple(Mana(kind, 0, snow=True) for kind in first * 4 + MANA_TYPES * 8)
    for first in ("", *COLORS)
]
"""The first mana is spent first, so some make "if {R}{R} was spent" true."""


@cache
def _opening(active: int) -> GameState:
    """The upkeep of the second turn, with a little of everything in each zone."""
    plain = [Prop(types=[kind]).card(0, permanent=False) for kind in KINDS]
    lands = [Card.of(Face(name, f"Basic Land - {name}")) for name in BASIC_LAND_MANA]
    seats = [Seat(name, name, [*plain, *lands] * 2) for name in "AB"]
    state = new_state(Format.name, seats, 0, first_team=active)
    game = resume(state, Format(), Hands(Random(0)))
    zones = {
        Zone.BATTLEFIELD: [plain[0], *lands[:2]],
        Zone.HAND: plain[::3],
        Zone.GRAVEYARD: plain[:2],
    }
    for seat in (0, 1):
        for zone, cards in zones.items():
            for card in cards:
                add_card(game, card, seat, zone).summoning_sick = False
    state.stage, state.turn.number = Stage.NEXT_STEP, 1
    while (state.turn.step, state.stage) != (Step.UPKEEP, Stage.PRIORITY):
        advance(game)
    return state


class Scene:
    """Seat 0 owns the card under test. Both seats' pools are kept full."""

    def __init__(self, seed: int, active: int, observer: Observer) -> None:
        self.chance = Random(seed)
        self.hands = Hands(self.chance)
        self.game: Game = resume(_opening(active).copy(), Format(), self.hands, observer)
        self.game.state.seed = seed
        self._pool = self.chance.choice(_POOLS)

    def advance(self) -> None:
        self.fill_pools()
        state, stage = self.game.state, self.game.state.stage
        advance(self.game)
        if (stage, state.stage) == (Stage.SETTLE, Stage.PRIORITY) and not state.outcome:
            check_settled(self.game)

    def fill_pools(self) -> None:
        for player in self.game.players:
            player.pool = self._pool

    def do(self, effect: t.Effect, seat: int, them: Sequence[Entity] = ()) -> None:
        """As if a spell of that seat said so. `THEM` means `them`."""
        recalled = {THEM.name: tuple(each.id for each in them)}
        perform(self.game, effect, Context(seat, seat, recalled=recalled))

    def unsettle(self) -> None:
        """After meddling, have the engine look at everything again before anyone acts."""
        refresh(self.game)
        self.game.state.stage = Stage.SETTLE

    def place(self, card: Card, seat: int, zone: str, face: int = 0) -> GameObject:
        made = add_card(self.game, card, seat, zone, face=face)
        made.summoning_sick = False
        return made

    def seat(self, who: t.Selector | None, source: Entity) -> int:
        """One of the players that a selector means, or either if it does not tell yet."""
        meant = select(self.game, who, context_of(source)) if _plain(who) and who else ()
        return self.chance.choice([each.controller for each in meant] or (0, 1))

    def supply(
        self, filter: t.Filter, zone: str, source: Entity, seat: int | None = None
    ) -> GameObject:
        """A new card in a zone, made to fit a filter in the text of `source`."""
        prop = prop_for(filter, self.chance)
        for state in prop.states:
            if isinstance(state, t.ControlledBy | t.OwnedBy) and _plain(state.player):
                seat = self.seat(state.player, source)
            elif isinstance(state, t.Not) and isinstance(state.part, t.ControlledBy | t.OwnedBy):
                seat = 1 - self.seat(state.part.player, source)
            elif isinstance(state, t.OfChosen) and (word := getattr(source, "chosen", "")):
                prop.colors += word * (len(word) == 1)
                (prop.types if word in KINDS else prop.subtypes).extend([word] * (len(word) > 1))
        card = prop.card(self.game.state.next_id, permanent=zone == Zone.BATTLEFIELD)
        made = self.place(card, self.seat(None, source) if seat is None else seat, zone)
        if "Vehicle" in prop.subtypes and zone == Zone.BATTLEFIELD:
            prop.states.append(CREATURE)
        for state in prop.states:
            self.bend(made, state, source)
        return made

    def bend(self, each: Entity, state: t.Filter, source: Entity) -> None:
        """Make an object fit a filter, as far as that does not take another card."""
        match state:
            case t.And():
                for part in state.parts:
                    self.bend(each, part, source)
            case t.Or():
                self.bend(each, self.chance.choice(state.parts), source)
            case t.HasCounter():
                each.counters = {state.kind or "+1/+1": 1, **each.counters}
            case t.Designated():
                each.designations = {**each.designations, state.word: 0}
            case t.Is("tapped" | "token") if isinstance(each, GameObject):
                setattr(each, state.status, True)
            case t.Is("face_down") if each.zone == Zone.BATTLEFIELD:
                self.do(t.Move(THEM, Zone.EXILE), each.controller, [each])
                exiled = self.game.contents(Zone.EXILE)[-1:]
                self.do(t.Move(THEM, Zone.BATTLEFIELD, face_down=()), each.controller, exiled)
            case t.Related("attached") if isinstance(each, GameObject):
                each.attached_to = self.find(state.to, source).id
            case t.Related("bearing"):
                borne = self.find(state.to, source)
                if isinstance(borne, GameObject):
                    borne.attached_to = each.id
            case t.Related("targeting"):
                self.hands.favourite = self.find(state.to, source).id
            case t.Underwent(when, "subject"):
                other, seat = self.find(when.other, source).id, self.seat(when.player, source)
                how = when.detail or "", when.origin or "", when.destination or ""
                self.game.state.history.append(Event(when.kind, each.id, other, seat, 1, *how))
            case t.OfType() | t.OfSubtype() | t.OfSupertype() | t.OfColor() | t.HasKeyword():
                self.do(t.Apply(THEM, (_granting(state),), "forever"), each.controller, [each])
            case t.Measures("power" | "toughness", ">=", int(size)):
                self.do(t.Apply(THEM, (t.SetSize(size, size),), "forever"), 0, [each])

    def find(
        self,
        what: t.Selector | None,
        source: Entity,
        zone: str = Zone.BATTLEFIELD,
        seat: int | None = None,
    ) -> Entity:
        """Something that a selector would take in. If it must be made, it is put into `zone`."""
        match what:
            case t.Each():
                return self.supply(what.filter, zone, source, seat)
            case t.Both():
                return self.find(self.chance.choice(what.parts), source, zone, seat)
            case t.Where():
                found = self.find(what.among, source, zone, seat)
                self.bend(found, what.filter, source)
                return found
        meant = select(self.game, what, context_of(source)) if what and _plain(what) else ()
        return self.chance.choice(meant) if meant else self.supply(CREATURE, zone, source, seat)


def _plain(selector: t.Selector | None) -> bool:
    """Whether it means something outside a resolution."""
    if isinstance(selector, t.ControllerOf | t.OwnerOf):
        return _plain(selector.what)
    return isinstance(selector, t.This | t.You | t.Players | t.Host)


def _granting(filter: t.Filter) -> t.Modification:
    match filter:
        case t.OfType(word):
            return t.AddTypes(types=(word,))
        case t.OfSubtype(word):
            return t.AddTypes(subtypes=(word,))
        case t.OfSupertype(word):
            return t.AddTypes(supertypes=(word,))
        case t.OfColor(letter):
            return t.SetColors(letter, keep=True)
    assert isinstance(filter, t.HasKeyword)
    return t.Grant((t.Keyword(filter.word),))
