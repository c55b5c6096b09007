"""Declaring blockers (CR 509)."""

from collections import Counter

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine.answers import CHECKS
from manaquest.engine.asking import ask
from manaquest.engine.combat import tolls
from manaquest.engine.combat.requirements import (
    Blocks,
    best_blocks,
    broken_restriction,
    requirements_obeyed,
)
from manaquest.engine.decisions import Answer, Block, Pair
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.rules import binding, cant, protected
from manaquest.engine.triggers import emit

ANY_NUMBER = 9999


def can_block(game: Game, blocker: GameObject, attacker: GameObject) -> bool:
    """CR 509.1a-b: whether nothing about the two creatures forbids it."""
    keywords = blocker.chars.abilities.keywords
    if attacker.chars.has("flying") and "flying" not in keywords and "reach" not in keywords:
        return False
    return not (
        game.index.rules
        and (
            cant(game, "block", blocker, attacker)
            or cant(game, "be_blocked", attacker, blocker)
            or protected(game, attacker, blocker)
        )
    )


def defends_against(game: Game, blocker: GameObject, attacker: GameObject) -> bool:
    """CR 509.1a, 805.10d: a creature blocks for its controller's team."""
    return game.state.combat.defending.get(attacker.id) in game.team_of(blocker.controller)


def blocker_limits(game: Game, attacker: GameObject) -> Pair:
    fewest, most = 2 if attacker.chars.has("menace") else 1, ANY_NUMBER
    for rule, _ in binding(game, t.BlockerLimits, attacker):
        fewest, most = max(fewest, rule.fewest), min(most, rule.most or most)
    return fewest, most


def declare_blockers(game: Game) -> None:
    state = game.state
    attackers = [game.objects[id] for id in state.combat.attackers]
    limits = {e.id: pair for e in attackers if (pair := blocker_limits(game, e)) != (1, ANY_NUMBER)}
    declared: Blocks = ()
    for team in game.teams_from(state.turn.active[0]):
        if team[0] not in state.turn.active:
            options = _within_limits(game, _options(game, team, attackers), limits)
            declared = _team_blocks(game, options, limits, declared)
    _block(game, _without_failures(game, declared, limits))


def _options(
    game: Game, team: tuple[int, ...], attackers: list[GameObject]
) -> dict[int, tuple[int, ...]]:
    may_block = game.format.may_block
    options = {
        each.id: tuple(
            a.id for a in attackers if can_block(game, each, a) and may_block(game, each, a)
        )
        for seat in team
        for each in game.creatures(seat)
        if not each.tapped
    }
    return {id: blockable for id, blockable in options.items() if blockable}


def _within_limits(
    game: Game, options: dict[int, tuple[int, ...]], limits: dict[int, Pair]
) -> dict[int, tuple[int, ...]]:
    """Without the blocks for which a team has too few creatures."""
    if limits:
        able = Counter(attacker for attackers in options.values() for attacker in attackers)
        open_ = [id for id in able if able[id] >= limits.get(id, (1, 1))[0]]
        kept = ((id, tuple(a for a in own if a in open_)) for id, own in options.items())
        options = {id: own for id, own in kept if own}
    alone = len(options) == 1 and cant(game, "block_alone", game.objects[next(iter(options))])
    return {} if alone else options


def _team_blocks(
    game: Game, options: dict[int, tuple[int, ...]], limits: dict[int, Pair], declared: Blocks
) -> Blocks:
    while options:
        seats = tuple(dict.fromkeys(game.objects[id].controller for id in options))
        decision = Block(seats, options, limits, declared)
        answer = ask(game, replace(decision, default=best_blocks(game, decision)))
        declared += answer.pairs
        options = {id: o for id, o in options.items() if game.objects[id].controller != answer.seat}
        tolls.pay(game, "block", answer.pairs)  # Last, since it may use up one of those options.
    return declared


def _without_failures(game: Game, pairs: Blocks, limits: dict[int, Pair]) -> Blocks:
    """Drop the blocks that counted on a teammate who did not join in."""
    counts = Counter(attacker for _, attacker in pairs)
    short = [id for id, count in counts.items() if id in limits and count < limits[id][0]]
    for id in short:
        game.note("Too few creatures block ", game.objects[id], ", so it is not blocked.")
    kept = tuple(pair for pair in pairs if pair[1] not in short)
    alone = len({blocker for blocker, _ in kept}) == 1
    return () if alone and cant(game, "block_alone", game.objects[kept[0][0]]) else kept


def set_blocking(game: Game, pairs: Blocks) -> None:
    blockers: dict[int, tuple[int, ...]] = {}
    for blocker, attacker in pairs:
        blockers[blocker] = (*blockers.get(blocker, ()), attacker)
    blocked = game.state.combat.blocked | {attacker for _, attacker in pairs}
    combat = replace(game.state.combat, blockers=blockers, blocked=blocked, blocks_declared=True)
    game.state.combat = combat


def _block(game: Game, pairs: Blocks) -> None:
    earlier = game.state.combat.blocked
    set_blocking(game, pairs)
    combat = game.state.combat
    blockers, blocked = combat.blockers, combat.blocked

    def event(kind: str, subject: int, other: int = NOBODY) -> Event:
        return Event(kind, subject, other, game.objects[subject].controller)

    kinds = t.EventKind
    events = [event(kinds.BLOCK, *pair) for pair in pairs]
    events += [event(kinds.BLOCKS, id, blocking[0]) for id, blocking in blockers.items()]
    events += [
        event(kinds.BLOCKED if id in blocked else kinds.UNBLOCKED, id)
        for id in combat.attackers
        if id not in earlier
    ]
    emit(game, events)


def _check(game: Game, decision: Block, answer: Answer) -> str | None:
    pairs, objects = answer.pairs, game.objects
    for blocker, attacker in pairs:
        if blocker not in decision.options or objects[blocker].controller != answer.seat:
            return "That creature cannot block."
        if attacker not in decision.options[blocker]:
            return f"{objects[blocker].name} cannot block that."
    if len(set(pairs)) < len(pairs):
        return "A creature cannot block the same attacker twice."
    others = {id: o for id, o in decision.options.items() if objects[id].controller != answer.seat}
    if fault := broken_restriction(game, decision, pairs, others):
        return fault
    if not tolls.can_afford(game, "block", pairs):
        return f"You cannot pay {{{tolls.toll(game, 'block', pairs)}}} for those blocks."
    if decision.default:
        theirs = tuple(pair for pair in decision.default if pair[0] in others)
        owed = requirements_obeyed(game, decision.declared + decision.default)
        if requirements_obeyed(game, decision.declared + pairs + theirs) < owed:
            blocker, attacker = next(p for p in decision.default if p not in pairs + theirs)
            names = objects[blocker].name, objects[attacker].name
            return "A block is required, such as {} blocking {}.".format(*names)
    return None


CHECKS[Block] = _check
