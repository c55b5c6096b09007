"""E26, E30: attacking, and dividing damage."""

from manaquest.cards import tree as t
from manaquest.engine.decisions import Answer, Attack, Divide
from manaquest.engine.perspective import Perspective


def attack(view: Perspective, decision: Attack) -> Answer:
    """Attackers are spread over the players, but go where a requirement sends them."""
    pairs = dict(decision.default)
    for place, (attacker, defenders) in enumerate(decision.options.items(), view.turn.number // 2):
        pairs.setdefault(attacker, defenders[place % len(defenders)])
    reason = "Every creature that can attack does (E26)."
    return Answer(view.seat, pairs=tuple(pairs.items()), reason=reason)


def divide(view: Perspective, decision: Divide) -> Answer | None:
    options = decision.options
    if decision.trample or isinstance(decision.effect, t.DistributeCounters):
        return None
    creatures = {n: view.object(id) for n, id in enumerate(options) if not view.is_seat(id)}
    order = sorted(
        creatures, key=lambda n: (-creatures[n].chars.power, creatures[n].chars.toughness)
    )
    shares = [decision.least] * len(options)
    for place in order:
        each = creatures[place]
        lethal = decision.lethal[place] if decision.lethal else each.chars.toughness - each.damage
        more = lethal - shares[place]
        if 0 < more <= decision.total - sum(shares) and not each.chars.has("indestructible"):
            shares[place] += more
    shares[order[0] if order else 0] += decision.total - sum(shares)
    return Answer(view.seat, tuple(shares), reason="It kills the strongest that it can (E30).")
