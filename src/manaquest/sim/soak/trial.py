"""One card in one scene, and the passing of time there."""

from collections.abc import Iterator, Sequence
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.zones import Step, Zone
from manaquest.engine.characteristics import printed
from manaquest.engine.decisions import Action
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.state import Stage
from manaquest.sim.soak.furnishing import furnish, satisfy, stir
from manaquest.sim.soak.integrity import BrokenState
from manaquest.sim.soak.scene import CREATURE, Scene
from manaquest.sim.soak.uses import Marks, Use

MOST_STAGES: Final = 20_000
LIVELY: Final = (Step.MAIN1, Step.BLOCKERS)
"""The steps in which events are provoked."""


class Trial:
    """A use's first trial is the plainest; later ones vary whatever might be in its way."""

    def __init__(self, card: Card, seed: int, number: int) -> None:
        self.card, self.number, self.marks = card, number, Marks()
        self.scene = scene = Scene(seed, int(number % 4 == 3), self.marks)
        self.game = scene.game
        self.owner = self.game.players[0]
        self._stages = 0
        self._first_step: str = Step.UPKEEP
        if number:
            scene.hands.eagerness = scene.chance.choice((1, 1, 0.5, 0))
            scene.hands.attacking = scene.chance.choice((1, 0.5, 0))
            scene.hands.blocking = scene.chance.choice((1, 1, 0))
            self._first_step = scene.chance.choice((Step.UPKEEP, *LIVELY))
        for seat in (0, 1) * (number % 3) * 2:
            scene.supply(CREATURE, Zone.BATTLEFIELD, self.owner, seat)

    @property
    def this(self) -> GameObject | None:
        """The card, once it has been placed."""
        serial = self.marks.serial
        return next((e for e in self.game.objects.values() if serial and e.serial == serial), None)

    @property
    def holder(self) -> int:
        """The seat that has priority."""
        return self.game.state.waiting[0][0]

    def has_seen(self, use: Use) -> bool:
        return use.mark in self.marks.seen

    def place(self, zone: str, face: int = 0) -> GameObject:
        card = self.scene.place(self.card, 0, zone, face)
        self.marks.serial = card.serial
        return card

    def chances(
        self,
        use: Use,
        source: Entity,
        texts: Sequence[t.Node],
        conditions: Sequence[t.Condition | None],
    ) -> Iterator[bool]:
        """Stops at each priority of three turns, until the use has been made.

        Yields whether it is the first in a lively step.
        """
        scene, state = self.scene, self.game.state
        for text in texts:
            furnish(scene, text, source)
        scene.unsettle()
        last, prepared, lively = state.turn.number + 2, (0, ""), False
        while not state.outcome and self._first_step in state.turn.upcoming:
            self._advance()
        while not state.outcome and state.turn.number <= last and not self.has_seen(use):
            now = state.turn.number, state.turn.step
            if state.stage == Stage.PRIORITY and prepared != now and not self.game.stack:
                prepared, lively = now, state.turn.step in LIVELY
                for condition in conditions:
                    satisfy(scene, condition, source)
                for text in texts if lively else ():
                    stir(scene, text, source)
                if lively or any(conditions):
                    scene.unsettle()
            if state.stage == Stage.PRIORITY:
                scene.fill_pools()
                self.game.actions = {}
                yield lively
                lively = False
            if not state.outcome:
                self._advance()

    def take(self, action: Action, use: Use) -> None:
        """Take an action, and let what it puts on the stack resolve."""
        game, state = self.game, self.game.state
        self.scene.hands.action, depth = action, state.next_id
        self._advance()
        special = isinstance(use.ability, t.Activated) and use.ability.special
        if (special or action.kind == "mana") and action not in state.refused:
            self.marks.seen.add(use.mark)
        self._look_for_statics()
        while not state.outcome and (
            state.stage != Stage.PRIORITY or (game.stack and game.stack[-1] > depth)
        ):
            self._advance()

    def play_on(self, turns: int) -> None:
        """Through this turn and so many more, so that effects end and delayed triggers fire."""
        state = self.game.state
        self._look_for_statics()
        last = state.turn.number + turns
        while not state.outcome and state.turn.number <= last:
            self._advance()

    def _look_for_statics(self) -> None:
        for face in range(len(self.card.faces)):
            for static in printed(self.card, face).abilities.static:
                self.marks.look_for(self.game, static)

    def _advance(self) -> None:
        self._stages += 1
        if self._stages > MOST_STAGES:
            raise BrokenState("the scene does not end")
        self.scene.advance()
