"""The board as `steady` imagines it in a delve, for weighing spells and abilities."""

from typing import Final

from msgspec.structs import replace

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.bodies import Body
from manaquest.bots.steady.foresight.reading import foresees, objects
from manaquest.bots.steady.playbooks.dungeon.stakes import Stake, gain, stake_in
from manaquest.bots.steady.worth import CARD, fighting_worth
from manaquest.cards.zones import Step
from manaquest.engine.context import Context
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective
from manaquest.formats.dungeon import nodes
from manaquest.formats.dungeon.autopilot import delve_in
from manaquest.formats.dungeon.forecast import forecast
from manaquest.formats.dungeon.health import Fighter, full_health, health_lost, taken
from manaquest.formats.dungeon.state import ACTION_STEP

MOVE: Final = 1.3
"""What a Move, or another action, is worth to one who has a use for it."""
AFAR: Final = 0.6
"""The share of its worth that an enemy has while it is in another room."""


class DelveBoard(Board):
    def __init__(self, view: Perspective) -> None:
        self.stakes: dict[int, Stake] = {}
        self.left: dict[int, int] = {}
        """The Health of each creature."""
        super().__init__(view)

    def _body(self, each: GameObject) -> Body:
        delve, stake = delve_in(self.view), stake_in(self.view, each)
        foe = None if each.controller in self.allies else delve.foes.get(each.id)
        if foe and foe.spot.square != delve.heroes[self.view.seat].spot.square:
            stake = Stake(stake.fighter, AFAR * stake.per_health, AFAR * stake.at_death)
        self.stakes[each.id], self.left[each.id] = stake, stake.fighter.health
        worth = abs(stake.per_health * stake.fighter.health + stake.at_death)
        return replace(super()._body(each), damage=0, worth=2.0 if stake.fighter.token else worth)

    def _mind_the_goal(self, foes: list[int]) -> None:
        """The stakes have done so."""

    def fighter(self, id: int) -> Fighter:
        body, was = self.bodies[id], self.stakes[id].fighter
        size = {"power": body.power, "toughness": body.toughness}
        return replace(was, health=self.left[id], keywords=body.keywords, **size)

    def wear_down(self, id: int, damage: int) -> bool:
        if id not in self.stakes or id not in self.bodies:
            return False
        body = self.bodies[id]
        self.take_health(
            id, taken(self.fighter(id), health_lost(damage - body.shield, body.toughness))
        )
        return True

    def take_health(self, id: int, loss: int) -> None:
        """A negative loss heals."""
        stake, body = self.stakes[id], self.bodies[id]
        if stake.fighter.token:
            self.change_life(self.controllers[id], -loss)
        elif loss >= self.left[id]:
            super().remove(id)
        else:
            self.points += stake.per_health * loss
            self.bodies[id] = replace(body, worth=body.worth - abs(stake.per_health) * loss)
            self.left = {**self.left, id: self.left[id] - loss}

    def remove(self, id: int, share: float = 1.0) -> None:
        """D2, D12."""
        was = self.stakes[id].fighter if id in self.stakes and id in self.bodies else None
        if was and was.boss:
            self.take_health(id, -(-full_health(delve_in(self.view), self.view.object(id)) // 3))
        elif not (was and was.token):
            super().remove(id, share)

    def hand_over(self, id: int, seat: int) -> None:
        was = self.stakes[id].fighter if id in self.stakes else None
        if not (was and (was.boss or was.token)):
            super().hand_over(id, seat)

    def reshape(self, id: int, body: Body, *, lasting: bool) -> None:
        """D22."""
        old = self.bodies[id]
        if body.toughness < 0:
            self.remove(id)
            return
        change = fighting_worth(body.power, body.toughness, body.keywords)
        change -= fighting_worth(old.power, old.toughness, old.keywords)
        self.bodies[id] = replace(body, worth=body.worth + change * lasting)
        if lasting:
            self.credit(id, change)
            self.make_usual(id)

    def rough_combat(self) -> float:
        return 0.0

    def fight_out(self) -> bool:
        combat, known = self.view.combat, self.stakes.keys() & self.bodies.keys()
        blocks = [
            (id, at) for id, ats in combat.blockers.items() for at in ats if {id, at} <= known
        ]
        stopped = combat.blocked - {at for _, at in blocks}
        pairs = combat.attackers.items()
        attacks = {id: at for id, at in pairs if {id, at} <= known and id not in stopped}
        blocks = [pair for pair in blocks if pair[1] in attacks]
        ids = {*attacks, *attacks.values(), *(id for id, _ in blocks)}
        stakes = {id: replace(self.stakes[id], fighter=self.fighter(id)) for id in ids}
        fighters = {id: each.fighter for id, each in stakes.items()}
        self.points += gain(stakes, forecast(fighters, attacks, blocks))
        return True

    @property
    def is_about_to_act(self) -> bool:
        turn = self.view.turn
        return self.view.seat in turn.active and turn.step in (Step.MAIN1, ACTION_STEP)

    @property
    def is_in_a_hurry(self) -> bool:
        """Whether Moves would be used, and not be wasted on a fight."""
        delve = delve_in(self.view)
        hero = delve.heroes[self.view.seat]
        foes = (delve.foes[id].spot.square for id in self.creatures(-1) if id in delve.foes)
        return self.is_about_to_act and (bool(hero.things) or hero.spot.square not in foes)


@foresees(nodes.RestoreHealth)
def _restore_health(board: Board, effect: nodes.RestoreHealth, context: Context) -> None:
    for id in objects(board, effect.what, context, good=True):
        if isinstance(board, DelveBoard) and id in board.stakes and id in board.bodies:
            lost = board.view.object(id).damage
            most = lost if effect.amount is None else board.view.amount(effect.amount, context)
            board.take_health(id, -min(lost, most))


@foresees(nodes.ExtraMoves)
def _extra_moves(board: Board, effect: nodes.ExtraMoves, context: Context) -> None:
    if isinstance(board, DelveBoard) and board.is_in_a_hurry:
        board.points += MOVE * board.view.amount(effect.count, context)


@foresees(nodes.ExtraActions)
def _extra_actions(board: Board, effect: nodes.ExtraActions, context: Context) -> None:
    if isinstance(board, DelveBoard) and board.is_about_to_act:
        board.points += MOVE * board.view.amount(effect.count, context)


@foresees(nodes.FindLoot)
def _find_loot(board: Board, _: nodes.FindLoot, __: Context) -> None:
    board.points += CARD
