"""D15: what to spend an action on."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final

from manaquest.bots.steady.aiming import Aim
from manaquest.bots.steady.judging import Judge
from manaquest.bots.steady.playbooks.dungeon.bearings import Bearings
from manaquest.bots.steady.playbooks.dungeon.fighting import plan_assault
from manaquest.bots.steady.playbooks.dungeon.stakes import is_pressed, stake_in
from manaquest.engine.context import Context
from manaquest.engine.decisions import Action
from manaquest.engine.entities import GameObject
from manaquest.engine.permanents import is_ready
from manaquest.engine.perspective import Perspective
from manaquest.formats.dungeon import nodes
from manaquest.formats.dungeon.autopilot import delve_in
from manaquest.formats.dungeon.features import interactions
from manaquest.formats.dungeon.plan import Square, beyond
from manaquest.formats.dungeon.routes import moves_to_leave
from manaquest.formats.dungeon.state import LOOT_SLOTS, Way

WORTH_AN_ACTION: Final = 1.0
OPENING_TURNS: Final = 3
"""For so long, it does not go through a door with no creature at its side."""


class Actor:
    def __init__(self, view: Perspective, actions: Sequence[Action]) -> None:
        self.view, self.actions, self.delve = view, actions, delve_in(view)
        self.hero = self.delve.heroes[view.seat]
        self.here = self.hero.spot.square

    @cached_property
    def bearings(self) -> Bearings:
        party = [each.seat for each in self.view.players if each.is_player and not each.lost]
        return Bearings(self.delve, self.view.seat, party, self.view.permanents)

    def next_action(self) -> Action | None:
        if errand := self._first(Way.PICK_UP) or self._interaction(vital=True):
            return errand
        if (way_out := self._first(Way.FORCE)) and self.bearings.objective() == self.here:
            return way_out
        if self.bearings.is_on_the_run and (step := self._toward(self.bearings.objective())):
            return step
        if self.enemies_in(self.here):
            combat = self._first(Way.COMBAT)
            if combat and self._assault_gain(self.here, now=True) > 0:
                return combat
            return self._disengage()
        return self._rummage() or self._travel()

    def _first(self, way: str, index: int | None = None) -> Action | None:
        return next((a for a in self.actions if a.way == way and index in (None, a.index)), None)

    def enemies_in(self, square: Square) -> list[GameObject]:
        foes = self.delve.foes
        creatures = self.view.creatures(len(self.delve.heroes))
        return [
            each for each in creatures if each.id in foes and foes[each.id].spot.square == square
        ]

    def _assault_gain(self, square: Square, *, now: bool = False) -> float:
        """With all our creatures, or `now` with those that can attack in this turn."""
        view, enemies = self.view, self.enemies_in(square)
        able = (each for each in view.creatures(view.seat) if not view.cant("attack", each))
        ours = [each for each in able if not each.chars.has("defender")]
        if now:
            again = self.delve.attackers
            ours = [
                each for each in ours if each.id in again or (not each.tapped and is_ready(each))
            ]
        stakes = {each.id: stake_in(view, each) for each in (*ours, *enemies)}
        options = {
            own.id: [e.id for e in enemies if stakes[own.id].fighter.reaches(stakes[e.id].fighter)]
            for own in ours
        }
        return plan_assault(stakes, options)[0]

    def _disengage(self) -> Action | None:
        """With no good attack now: wait for one, back away from what cannot follow, or go on."""
        if self._assault_gain(self.here) > 0:
            return None
        if self.bearings.objective() != self.here:
            return self._travel()
        rooted = all(e.name in self.delve.scenario.stationary for e in self.enemies_in(self.here))
        came_by = self.hero.spot.came_by
        if rooted and came_by is not None and not is_pressed(self.view):
            return self._first(Way.MOVE, came_by)
        return None

    def _rummage(self) -> Action | None:
        if is_pressed(self.view):
            return None
        has_space = len(self.hero.loot) < LOOT_SLOTS
        found = (self._first(Way.LOOT) or self._first(Way.SWAP)) if has_space else None
        return self._interaction(vital=False) or found

    def _interaction(self, *, vital: bool) -> Action | None:
        wanted = self._is_vital if vital else self._is_rewarding
        objects = (action for action in self.actions if action.way == Way.INTERACT)
        return next((each for each in objects if wanted(self.view.object(each.source))), None)

    def _is_vital(self, feature: GameObject) -> bool:
        aims = (aim for part in self.delve.scenario.goal for aim in part.aims)
        opens = feature.card and (
            nodes.things_given(feature.card) or nodes.UnlockRooms() in nodes.nodes_of(feature.card)
        )
        return bool(opens) or any(a.verb == "interact" and a.name == feature.name for a in aims)

    def _is_rewarding(self, feature: GameObject) -> bool:
        judge, context = Judge(self.view), Context(feature.id, self.view.seat)
        aims = (Aim(judge, judge.board, e.effect, feature.chars) for e in interactions(feature))
        return sum(each.best(context) for each in aims) >= WORTH_AN_ACTION

    def _travel(self) -> Action | None:
        bearings = self.bearings
        goal = bearings.objective() or self._ally_in_need()
        if goal is None and (goal := bearings.way_on()) == self.here:
            return self._first(Way.FORCE) or self._first(Way.DIG)
        step = self._toward(goal)
        return None if step and self._is_rash(step) else step

    def _ally_in_need(self) -> Square | None:
        """An ally's room nearby with enemies in it that we could help against."""
        routes = self.bearings.routes
        rooms = (self.delve.heroes[seat].spot.square for seat in self.bearings.party)
        near = (e for e in rooms if e != self.here and e in routes and routes[e].moves <= 4)
        return next((e for e in near if self.enemies_in(e) and self._assault_gain(e) > 0), None)

    def _toward(self, goal: Square | None) -> Action | None:
        sides = self.bearings.routes[goal].sides if goal else ()
        return self._first(Way.MOVE, sides[0]) if sides else None

    def _is_rash(self, step: Action) -> bool:
        """Whether it would carry us into a fight that we are not yet fit for."""
        there = beyond(self.here, step.index)
        if is_pressed(self.view) or moves_to_leave(self.delve.plan, self.hero.spot, step.index) > 1:
            return False
        if there == self.bearings.objective() and self.enemies_in(there):
            return self._assault_gain(there) <= 0
        alone = len(self.view.creatures(self.view.seat)) < 2
        return alone and self.delve.round <= OPENING_TURNS
