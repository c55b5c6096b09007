"""The best modes and targets for an effect. Weighing a play and making it both come here."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.foresight import foresee
from manaquest.bots.steady.judging import Judge
from manaquest.cards import tree as t
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.slots import Slot, all_slots
from manaquest.formats.shared.intent import intent

IMPOSSIBLE: Final = -1000.0
CANDIDATES: Final = (10, 4, 1)
"""How many unlike targets are tried in an effect's first slot, its second, and any later one."""

Targets = tuple[int, ...]


class Aim(Struct):
    """An effect of `source`, on a board from which its costs have been paid."""

    judge: Judge
    board: Board
    effect: t.Effect | None
    source: Characteristics
    times: int = 1

    def best(self, context: Context) -> float:
        """The gain, with the best of the modes and targets that are not chosen yet."""
        modal = self.effect
        if isinstance(modal, t.Modal) and not context.modes:
            gains = self.of_modes([mode.effect for mode in modal.modes], context)
            ranked = sorted(range(len(gains)), key=lambda place: -gains[place])
            if modal.most == 1 and modal.all_if is None:
                return gains[ranked[0]]
            idle = replace(self, effect=None).best(context)
            entwined = modal.all_if is not None and self.judge.view.holds(modal.all_if, context)
            extras = [gains[place] - idle for place in ranked[: None if entwined else modal.most]]
            needed = len(extras) if entwined else modal.fewest
            return idle + sum(extras[:needed]) + sum(max(0.0, e) for e in extras[needed:])
        return self._completed(context, 0)

    def of_modes(self, effects: Sequence[t.Effect], context: Context) -> list[float]:
        return [replace(self, effect=effect).best(context) for effect in effects]

    def targets(
        self, slot: int, options: Targets, counts: tuple[int, int], context: Context, depth: int = 0
    ) -> tuple[float, Targets]:
        """The best choice for a slot, of `counts` targets at the fewest and the most."""
        fewest, most = counts

        def gain(ids: Targets) -> float:
            aimed = replace(context, targets={**context.targets, slot: ids})
            return self._completed(aimed, depth + 1)

        candidates = self._candidates(slot, options, fewest)
        if most == 1:
            rank = min(depth + self.board.is_crowded, len(CANDIDATES) - 1)
            candidates = self._unlike(candidates)[: CANDIDATES[rank]]
        singly = sorted([(gain((id,)), id) for id in candidates], key=itemgetter(0), reverse=True)
        chosen = tuple([id for _, id in singly[:fewest]])
        best = singly[0][0] if len(chosen) == 1 else gain(chosen)
        for alone, id in singly[fewest:]:
            if len(chosen) < most and (more := gain((*chosen, id)) if chosen else alone) > best:
                best, chosen = more, (*chosen, id)
        return best, chosen

    def _completed(self, context: Context, depth: int) -> float:
        for unfilled in all_slots(self.effect) if self.effect else ():
            if unfilled.target.slot not in context.targets:
                for slot in self.judge.view.slots(self.effect, context):
                    if slot.target.slot not in context.targets:
                        return self._filled(slot, context, depth)
                break
        board = self.board.fork()
        for _ in range(self.times):
            foresee(board, self.effect, context.fork())
        return self.judge.gain(board, context)

    def _filled(self, slot: Slot, context: Context, depth: int) -> float:
        view, target = self.judge.view, slot.target
        options = tuple(view.legal_targets(target, context, self.source))
        fewest = view.amount(target.fewest, context)
        most = len(options) if target.most is None else view.amount(target.most, context)
        if isinstance(slot.effect, t.DivideDamage):
            most = min(most, view.amount(slot.effect.amount, context))
        if len(options) < fewest:
            return IMPOSSIBLE
        return self.targets(target.slot, options, (fewest, most), context, depth)[0]

    def _candidates(self, slot: int, options: Targets, fewest: int) -> list[int]:
        """Harm goes to enemies and help to friends, unless there are too few of them."""
        board, view = self.board, self.judge.view
        either_way = isinstance(self.effect, t.SetLife)
        wanted = intent(self.effect, slot, self.source) if self.effect and not either_way else 0
        fitting = [id for id in options if board.side(id) != -wanted]
        if len(fitting) < fewest and wanted < 0:
            fitting = [id for id in options if not board.is_spared(id)]
        candidates = fitting if len(fitting) >= fewest else list(options)
        if len(candidates) == 1:
            return candidates
        return sorted(candidates, key=lambda id: -100 if view.is_seat(id) else -board.worth(id))

    def _unlike(self, ids: list[int]) -> list[int]:
        """One of each kind. In a fight, or under a spell, no two creatures are alike."""
        board, judge = self.board, self.judge
        if judge.fighting or judge.stack:
            busy = {*judge.view.combat.attackers, *judge.view.combat.attackers.values()}
            busy.update(judge.view.combat.blockers)
            for each in judge.stack:
                busy.update(*each.context.targets.values() if each.context else ())
            return sorted(ids, key=lambda id: id not in busy)
        kinds: dict[object, int] = {}
        for id in ids:
            body = board.bodies.get(id)
            kind = (body, board.side(id), id in board.tapped, id in board.sick) if body else id
            kinds.setdefault(kind, id)
        return list(kinds.values())
