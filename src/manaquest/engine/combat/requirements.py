"""Restrictions and requirements that bind a whole declaration of blockers (CR 509.1b-c)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from math import prod
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine.combat.tolls import toll
from manaquest.engine.decisions import Block, Pair
from manaquest.engine.dispatch import includes
from manaquest.engine.game import Game
from manaquest.engine.rules import binding, cant

Blocks = tuple[Pair, ...]

TOPICS: Final = ("must block", "must be_blocked", "must be_blocked_by_all")
MOST_SEARCHED: Final = 512
"""With more declarations than this, one is built greedily, and may obey fewer than the best."""


def capacity(game: Game, blocker: int) -> int:
    """How many attackers one creature can block."""
    extra = [rule.count for rule, _ in binding(game, t.ExtraBlocks, game.objects[blocker])]
    return 1 + sum(len(game.state.combat.attackers) if count is None else count for count in extra)


def broken_restriction(
    game: Game, decision: Block, pairs: Blocks, undeclared: Mapping[int, tuple[int, ...]]
) -> str | None:
    """`undeclared` are the creatures of teammates who may yet join in."""
    objects, everyone = game.objects, decision.declared + pairs
    for blocker, count in Counter(blocker for blocker, _ in pairs).items():
        if count > 1 and count > capacity(game, blocker):
            return f"{objects[blocker].name} cannot block that many attackers."
    for attacker in {attacker: None for _, attacker in pairs if attacker in decision.limits}:
        fewest, most = decision.limits[attacker]
        count = sum(blocked == attacker for _, blocked in everyone)
        if count > most:
            return f"{objects[attacker].name} cannot be blocked by more than {most}."
        if count + sum(attacker in options for options in undeclared.values()) < fewest:
            return f"{objects[attacker].name} cannot be blocked except by {fewest} or more."
    alone = pairs and not undeclared and len({blocker for blocker, _ in everyone}) == 1
    if alone and cant(game, "block_alone", objects[pairs[0][0]]):
        return f"{objects[pairs[0][0]].name} cannot block alone."
    return None


def requirements_obeyed(game: Game, pairs: Blocks) -> int:
    return len({requirement for pair in pairs for requirement in _obeys(game, pair)})


def _obeys(game: Game, pair: Pair) -> Iterator[tuple[object, ...]]:
    blocker, attacker = (game.objects[id] for id in pair)
    bound = ((blocker, attacker), (attacker, blocker), (attacker, blocker))
    for topic, (subject, other) in zip(TOPICS, bound, strict=True):
        for place, (rule, context) in enumerate(binding(game, t.Must, subject, topic)):
            if rule.other is None or includes(game, rule.other, other, context):
                yield topic, place, subject.id, other.id if rule.deed == "be_blocked_by_all" else 0


def best_blocks(game: Game, decision: Block) -> Blocks:
    """A legal declaration that obeys the most requirements, with the fewest blockers."""
    if not any(topic in game.index.rules for topic in TOPICS):
        return ()
    options = {  # CR 509.1c: no requirement asks for a cost to be paid.
        b: tuple(a for a in attackers if not toll(game, "block", [(b, a)]))
        for b, attackers in decision.options.items()
    }
    decision = replace(decision, options=options)
    obeys = {
        (b, a): set(_obeys(game, (b, a))) for b, attackers in options.items() for a in attackers
    }
    already = {each for pair in decision.declared for each in _obeys(game, pair)}

    def worth(pairs: Blocks) -> tuple[int, int]:
        return len(already.union(*(obeys[pair] for pair in pairs))), -len(pairs)

    def legal(pairs: Blocks) -> bool:
        return broken_restriction(game, decision, pairs, {}) is None

    best: Blocks = ()
    if prod(len(attackers) + 1 for attackers in options.values()) <= MOST_SEARCHED:
        each_way = product(*([None, *((b, a) for a in options[b])] for b in options))
        best = max(filter(legal, (tuple(p for p in way if p) for way in each_way)), key=worth)
    for pair in sorted(
        (p for p in obeys if obeys[p]), key=lambda p: (-len(obeys[p]), len(options[p[0]]))
    ):
        grown = _with_company(decision, best, pair)
        if pair not in best and worth(grown)[0] > worth(best)[0] and legal(grown):
            best = grown
    return best


def _with_company(decision: Block, pairs: Blocks, pair: Pair) -> Blocks:
    """Add a block, and as many idle creatures as its attacker's menace asks for."""
    grown, attacker = (*pairs, pair), pair[1]
    blocking = sum(blocked == attacker for _, blocked in decision.declared + grown)
    missing = max(0, decision.limits.get(attacker, (1, 1))[0] - blocking)
    busy = {blocker for blocker, _ in grown}
    idle = [
        id for id, options in decision.options.items() if attacker in options and id not in busy
    ]
    return grown + tuple((id, attacker) for id in idle[:missing])
