"""The few answers that are worth trying. `steady`'s comes first."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from manaquest.bots.steady.priority import MOST_USES
from manaquest.cards.zones import MAIN_PHASES, Step
from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective

MOST_OPTIONS: Final = 8
BUSIEST_TURN: Final = 30
"""After so many resolutions it takes `steady`'s word, so that a long turn is not a slow one."""

Pairs = dict[int, int]


def options_for(view: Perspective, decision: d.Decision, usual: d.Answer) -> list[d.Answer]:
    others: Iterable[d.Answer] = ()
    if isinstance(decision, d.Priority):
        others = _plays(view, usual.action)
    elif isinstance(decision, d.Attack | d.Block):
        own = {id: at for id, at in decision.options.items() if _is_own(view, id)}
        declare = _attacks if isinstance(decision, d.Attack) else _blocks
        found = declare(view, own, dict(usual.pairs))
        others = (d.Answer(view.seat, pairs=tuple(pairs.items())) for pairs in found)
    unlike = {_likeness(view, usual): usual}
    for answer in islice(others, 8 * MOST_OPTIONS):
        likeness = _likeness(view, answer)
        if len(unlike) < MOST_OPTIONS and likeness not in unlike and view.allows(answer):
            unlike[likeness] = answer
    return list(unlike.values())


def _plays(view: Perspective, usual: d.Action | None) -> Iterator[d.Answer]:
    if view.turn.resolutions > BUSIEST_TURN or (usual and usual.kind == "land"):
        return
    if usual and usual.kind == "special":
        kin = (each for each in view.actions() if each.kind == "special")
        yield from (d.Answer(view.seat, action=action) for action in kin)
        return
    if usual is None and not _is_a_moment(view):
        return
    yield d.Answer(view.seat)
    for action in view.actions():
        if action.kind == "cast" or (action.kind == "activate" and _is_fresh(view, action)):
            yield d.Answer(view.seat, action=action)


def _is_a_moment(view: Perspective) -> bool:
    if stack := view.stack:
        top = stack[-1]
        matters = top.ability is None or bool(top.context and top.context.targets)
        return matters and top.controller not in view.allies
    if view.seat in view.turn.active:
        return view.turn.step in (*MAIN_PHASES, Step.BLOCKERS)
    return view.turn.step in (Step.BLOCKERS, Step.END)


def _is_fresh(view: Perspective, action: d.Action) -> bool:
    return view.times_used(action.source, view.ability_of(action)) < MOST_USES // 4


def _attacks(view: Perspective, able: dict[int, tuple[int, ...]], usual: Pairs) -> Iterator[Pairs]:
    aim = next(iter(usual.values()), None)
    armed = {id: at for id, at in able.items() if view.object(id).chars.power > 0}
    everyone = {id: aim if aim in at and aim is not None else at[0] for id, at in armed.items()}
    yield everyone | usual
    yield {}
    for id in sorted(armed, key=lambda id: (id in usual, -view.object(id).chars.power)):
        yield _without(usual, id) if id in usual else usual | {id: everyone[id]}
    for at in dict.fromkeys(at for ats in armed.values() for at in ats):
        yield usual | {id: at for id in usual if at in able[id]}


def _blocks(view: Perspective, able: dict[int, tuple[int, ...]], usual: Pairs) -> Iterator[Pairs]:
    yield {}
    for attacker in dict.fromkeys(usual.values()):
        yield {id: at for id, at in usual.items() if at != attacker}
    moves = [(id, at) for id, ats in able.items() for at in ats if usual.get(id) != at]
    for id, at in sorted(moves, key=lambda move: _block_order(view, usual, *move)):
        yield usual | {id: at}


def _block_order(view: Perspective, usual: Pairs, id: int, at: int) -> tuple[bool, int, int]:
    """Idle creatures first, where they would kill or survive, and before the largest attacker."""
    blocker, attacker = view.object(id).chars, view.object(at).chars
    merit = (blocker.power >= attacker.toughness) + (blocker.toughness > attacker.power)
    return id in usual, -merit, -attacker.power


def _without(pairs: Pairs, id: int) -> Pairs:
    return {each: at for each, at in pairs.items() if each != id}


def _is_own(view: Perspective, id: int) -> bool:
    return view.object(id).controller == view.seat


def _likeness(view: Perspective, answer: d.Answer) -> object:
    """The same for answers that differ only in which of two like cards they use."""

    def like(id: int) -> tuple[str, int, int, int]:
        each = view.object(id)
        return each.name, each.chars.power, each.chars.toughness, each.damage

    if action := answer.action:
        if action.kind == "special":
            return action
        return like(action.source), action.kind, action.index, action.way
    return tuple(sorted((like(id), at) for id, at in answer.pairs))
