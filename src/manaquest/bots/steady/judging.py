"""What an imagined board gains us, once the stack has resolved and this turn's combat is over."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Final

from manaquest.bots.steady.board import Board, sketch
from manaquest.bots.steady.combat.assaults import Plan
from manaquest.bots.steady.combat.forecasts import coming_combat, fight_out
from manaquest.bots.steady.foresight import foresee
from manaquest.bots.steady.foresight.reading import striker
from manaquest.bots.steady.worth import CARD, printed_worth
from manaquest.cards import tree as t
from manaquest.cards.mana import FREE, ManaCost
from manaquest.cards.zones import MAIN_PHASES, Step, Zone
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective
from manaquest.engine.slots import all_slots

BEFORE_ATTACKS: Final = (Step.UPKEEP, Step.DRAW, Step.MAIN1, Step.BEGIN_COMBAT)
IN_THE_BUSH: Final = 0.85
"""A gain that takes an attack is less sure than one made at once."""
EFFORT: Final = 2000
"""The pairs of creatures that forecasts of combat may go through, for one decision."""
MOST_PENDING: Final = 6
"""How deep into the stack it looks."""


class Judge:
    """`pending` is false for a choice that is made as the top of the stack resolves."""

    def __init__(self, view: Perspective, *, pending: bool = True) -> None:
        self.view = view
        self.board = sketch(view)
        self.stack = view.stack[: -MOST_PENDING - 1 : -1] if pending else []
        step = view.turn.step
        self.fighting = step == Step.BLOCKERS or (step == Step.ATTACKERS and self.hunting)
        self.combat_is_coming = step in BEFORE_ATTACKS
        self.patient = False
        """Whether a pump can wait until blockers are known."""
        self._forecasts = 0
        if self.combat_is_coming:
            ours = len(self.board.creatures(1))
            self._forecasts = EFFORT // (5 + ours * (len(self.board.bodies) - ours))
        self.base = self._settled(self.board).points

    @cached_property
    def hunting(self) -> bool:
        """Whether our creatures attack creatures."""
        board = self.board
        first = next(iter(board.creatures(1)), None)
        reach = () if first is None else self.view.defenders(self.view.object(first))
        return any(id in board.bodies for id in reach)

    @cached_property
    def _usual_combat(self) -> Plan:
        return coming_combat(self._settled(self.board))

    @cached_property
    def _escapees(self) -> set[int]:
        """The foes worth killing that our usual attack would leave alone."""
        bodies, attacked = self.board.bodies, self._usual_combat[1].values()
        foes = (id for id in self.board.creatures(-1) if id not in attacked)
        return {id for id in foes if bodies[id].worth > 0 and not bodies[id].undying}

    def gain(self, board: Board, context: Context) -> float:
        settled = self._settled(board)
        gain = settled.points - self.base
        wounded = []
        if board.wounded:
            wounded = [id for id in board.wounded if id in settled.bodies and settled.side(id) < 0]
            gain += 0.001 * sum(map(settled.worth, wounded))
            gain -= 0.01 * list(map(board.side, board.wounded)).count(1)
        fleeting = 0.0
        if self.combat_is_coming and self._forecasts > 0 and self._sways_combat(board, wounded):
            self._forecasts -= 1
            fleeting = IN_THE_BUSH * (coming_combat(settled)[0] - self._usual_combat[0])
        if len(wounded) == 1 and self.view.turn.step in MAIN_PHASES and not self.stack:
            fleeting = max(fleeting, self._finishing_off(settled, wounded[0], context))
        return gain + fleeting

    def _sways_combat(self, board: Board, wounded: list[int]) -> bool:
        """Whether the coming combat is worth planning anew, which is slow."""
        if not (board.outflanked or board.pumped or wounded):
            return False
        if not (self.hunting and self.view.seat in self.view.turn.active):
            return board.outflanked or (board.pumped and not self.patient)
        if board.outflanked or board.pumped:
            return not self.patient or bool(self._escapees)
        return not self._escapees.isdisjoint(wounded)

    def _settled(self, board: Board) -> Board:
        if not (self.stack or self.fighting):
            return board
        board = board.fork()
        for each in self.stack:
            if each.id not in board.gone and each.context:
                foresee(board, each.effect, each.context.fork())
                if each.ability is None:
                    lasts = each.chars.is_permanent and each.effect is None
                    board.credit(each.id, printed_worth(each.chars) if lasts else 0.5)
        if self.fighting:
            fight_out(board)
        return board

    def _finishing_off(self, board: Board, victim: int, context: Context) -> float:
        """What killing a wounded creature would gain, with a second spell from our side's hands."""
        body = board.bodies[victim]
        if body.worth < 2 * CARD:
            return 0.0
        first = self.view.find(context.source)
        cost = first.chars.mana_cost if first and first.zone == Zone.HAND else None
        for card, damage in self._burn_in_hand():
            spent = (cost or FREE).with_x(context.x) if card.controller == self.view.seat else FREE
            need = body.killed_by(striker(board, card.id))
            price: ManaCost = (card.chars.mana_cost or FREE).with_x(need)
            enough = card is not first and (damage is None or damage >= need)
            if enough and self.view.can_pay(spent + price, card.controller):
                return body.worth - CARD
        return 0.0

    def _burn_in_hand(self) -> Iterator[tuple[GameObject, int | None]]:
        for seat in self.view.turn.active:
            for card in self.view.zone(Zone.HAND, seat) if seat in self.board.allies else ():
                if (damage := _burn(card.chars)) != 0:
                    yield card, damage


@lru_cache(maxsize=4096)
def _burn(chars: Characteristics) -> int | None:
    """The damage that a plain spell deals to any one creature, or None if that is X."""
    spell, creature = chars.abilities.spell, t.OfType("Creature")
    for slot in all_slots(spell) if spell and not chars.abilities.additional_costs else ():
        among = slot.target.among
        reach = among.parts if isinstance(among, t.Both) else (among,)
        filters = [each.filter for each in reach if isinstance(each, t.Each)]
        kinds = [kind for e in filters for kind in (e.parts if isinstance(e, t.Or) else (e,))]
        if isinstance(slot.effect, t.DealDamage) and creature in kinds:
            amount = slot.effect.amount
            return amount if isinstance(amount, int) else None if amount == t.X() else 0
    return 0
