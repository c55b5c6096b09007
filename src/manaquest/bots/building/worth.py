"""What a card's text is worth in an average game, in mana: a plain 2/2 is 2.

Bodies are judged as the steady bot judges them. It tries spells out on a board, which a deck
builder does not have, so their text is weighed here.
"""

from collections.abc import Iterable, Sequence
from typing import Final

from manaquest.bots.building.harm import KILL, harm_worth, is_blink
from manaquest.bots.building.reach import harmed, helped, is_on_battlefield, number
from manaquest.bots.steady.worth import NO_ATTACK, fighting_worth
from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.formats.shared.intent import change_weight, counter_weight

CARD: Final = 1.6

_POINTS_A_MANA: Final = fighting_worth(2, 2, frozenset()) / 2
_COPY: Final = 3.0
_TEMPO: Final = {"haste": 0.3, "flash": 0.2}
_FIXED: Final[dict[type[t.Effect], float]] = {
    t.Scry: 0.3,
    t.Surveil: 0.3,
    t.Search: 0.3,
    t.LookAt: 0.2,
    t.Regenerate: 0.8,
    t.CounterSpell: 2.0,
    t.AddMana: 0.2,
    t.ExtraTurn: 4.0,
    t.BecomeMonarch: 3.0,
    t.CreateEmblem: 2.0,
    t.Proliferate: 0.3,
}


def body_worth(power: int, toughness: int, abilities: Iterable[t.Ability]) -> float:
    body = _fighting(power, toughness) if toughness > 0 else 0
    return body + text_worth(abilities, power)


def text_worth(abilities: Iterable[t.Ability], power: int = 2) -> float:
    """Activated abilities compete for mana, so each further one counts half as much."""
    worths = [(isinstance(each, t.Activated), ability_worth(each, power)) for each in abilities]
    activated = sorted((worth for competes, worth in worths if competes), reverse=True)
    others = sum(worth for competes, worth in worths if not competes)
    return others + sum(worth * 0.5**rank for rank, worth in enumerate(activated))


def _fighting(power: int, toughness: int, *keywords: str) -> float:
    return fighting_worth(power, toughness, frozenset(keywords)) / _POINTS_A_MANA


def ability_worth(ability: t.Ability, power: int = 2) -> float:
    """`power` is that of the creature that has it."""
    match ability:
        case t.Keyword(word=word, means=means):
            known_as = NO_ATTACK if word == "defender" else word
            own = _fighting(power, 2, known_as) - _fighting(power, 2) + _TEMPO.get(word, 0)
            own -= 0.5 * (word == "defender")
            return own + min(1.2, sum(ability_worth(part, power) for part in means))
        case t.SpellEffect(effect=effect):
            return effect_worth(effect)
        case t.Triggered(when=when, effect=effect):
            likely = 0.5 if ability.only_if or ability.while_ else 1
            return min(4.5, likely * max(map(_frequency, when), default=0) * effect_worth(effect))
        case t.Activated():
            return _activated_worth(ability)
        case t.Static(affects=whom, changes=changes):
            return (0.5 if ability.while_ else 1) * _changes_worth(whom, changes, power)
        case t.AlternativeCost():
            return 0.4
        case t.AdditionalCost(costs=costs, name=""):
            return -sum(map(_cost_worth, costs))
        case t.CastOnlyIf():
            return -0.7
    return 0


def effect_worth(effect: t.Node | None) -> float:
    match effect:
        case None:
            return 0
        case t.Do() if is_blink(effect):
            return 0.8
        case t.Do(steps):
            return sum(map(effect_worth, steps))
        case t.Modal(modes):
            best = sorted((effect_worth(mode.effect) for mode in modes), reverse=True)
            return sum(best[: effect.most]) + 0.3
        case t.If(_, then, otherwise):
            return 0.4 * effect_worth(then) + 0.6 * effect_worth(otherwise)
        case t.May(_, t.Players()) | t.ForEach(t.Players("all")):
            return 0  # It is as good for the others.
        case t.May(then):
            return max(0, effect_worth(then))
        case t.MayPay(_, then, otherwise):
            return 0.5 * effect_worth(then) + 0.6 * effect_worth(otherwise)
        case t.ForEach(_, each) | t.Repeat(_, each):
            return 1.5 * effect_worth(each)
        case t.Schedule(later):
            return 0.7 * effect_worth(later.effect)
    return harm_worth(effect) or _gain_worth(effect)


def is_removal(ability: t.Ability) -> bool:
    """Whether it is likely to deal with an opposing creature."""
    for node in t.walk(ability, stop_at=(t.Cost,)):
        if is_blink(node):
            return False
        if isinstance(node, t.Static | t.Apply):
            whom = node.affects if isinstance(node, t.Static) else node.what
            harms = [change for change in node.changes if change_weight(change) < 0]
            lasts = whom == t.Host() or any(isinstance(change, t.Boost) for change in harms)
            if lasts and _changes_worth(whom, harms) >= 2:
                return True
        elif harm_worth(node) >= 2 and not isinstance(node, t.LoseLife | t.Discard):
            return True
    return False


def _gain_worth(effect: t.Node) -> float:
    match effect:
        case t.Draw(count, player):
            return (CARD - 0.2) * min(4, number(count)) * helped(player)
        case t.GainLife(amount, player):
            return 0.15 * min(8, number(amount)) * helped(player)
        case t.CreateToken(token, count, player):
            return _token_worth(token) * min(5, number(count)) * helped(player)
        case t.AddCounters(whom, kind, count) | t.DistributeCounters(whom, kind, count):
            size = (0.9 if "/" in kind else 0.15) * min(4, number(count))
            return size * (helped(whom) if counter_weight(kind) > 0 else 1.2 * harmed(whom))
        case t.Move(t.Choice(t.Each(zone=Zone.HAND), count), Zone.LIBRARY):
            return -1.2 * number(count)
        case t.Move(t.Choice(t.Each(zone=Zone.HAND)), Zone.BATTLEFIELD):
            return 0.5
        case t.Tap(whom):
            return 0.8 * harmed(whom) if isinstance(whom, t.Target | t.Each) else 0
        case t.Move(t.Target(most=int(most)) | t.Choice(most=int(most)), Zone.HAND) if (
            most > 1 and not is_on_battlefield(effect.what)
        ):
            return 1.2 * min(3, most)
        case t.Move(whom, to) if not is_on_battlefield(whom):
            is_found = isinstance(whom, t.Recalled)  # Most often a land, or what just left.
            return {Zone.HAND: 1.2, Zone.BATTLEFIELD: 1.2 if is_found else 2.6}.get(to, 0)
        case t.Apply(whom, changes, until):
            worth = _changes_worth(whom, changes)
            shrinks = any(isinstance(c, t.Boost) and number(c.toughness) < 0 for c in changes)
            return worth if until == "forever" or shrinks else 0.35 * worth
    return _FIXED.get(type(effect), 0) if isinstance(effect, t.Effect) else 0


def _token_worth(token: t.Token | t.TokenCopy) -> float:
    if isinstance(token, t.TokenCopy):
        return _COPY
    if "Creature" not in token.types:
        return 0.6
    return 0.2 + body_worth(number(token.power), number(token.toughness), token.abilities)


def _changes_worth(whom: t.Selector, changes: Sequence[t.Modification], power: int = 2) -> float:
    total = 0.0
    for change in changes:
        match change:
            case t.Boost(more_power, more_toughness) if number(more_toughness) < 0:
                size = min(KILL, 0.8 - 0.8 * number(more_toughness))
                total += 0.2 * number(more_power) if whom == t.THIS else size * harmed(whom)
            case t.Boost(more_power, more_toughness):
                size = min(4, 0.5 * number(more_power) + 0.35 * number(more_toughness))
                total += size * helped(whom) if size > 0 else -size * harmed(whom)
            case t.Grant(abilities):
                total += sum(ability_worth(each) for each in abilities) * helped(whom)
            case t.AsEnters(t.AddCounters(_, "+1/+1", count)) if whom == t.THIS:
                total += 0.8 * number(count)
            case t.AsEnters(effect) if any(isinstance(n, t.BecomeCopy) for n in t.walk(effect)):
                total += _COPY
            case t.GiveControl(t.You()):
                total += 1.5 * KILL * abs(harmed(whom))
            case _ if (weight := change_weight(change)) > 0:
                total += 0.12 * weight * power * helped(whom)
            case t.Cant(deed, other) if other or deed.endswith("_alone"):
                total += 0.3 * harmed(whom)
            case _:
                size = min(3, -0.25 * change_weight(change) * power)
                total += size * (1.5 if whom == t.Host() else 1) * harmed(whom)
    # However many ways an Aura ruins a creature, it does no more than kill it.
    takes_it = any(isinstance(change, t.GiveControl) for change in changes)
    return min(KILL, total) if whom == t.Host() and not takes_it else total


def _activated_worth(ability: t.Activated) -> float:
    effect, costs = ability.effect, ability.costs
    mana = sum(cost.mana.value for cost in costs if isinstance(cost, t.PayMana))
    if isinstance(effect, t.Attach):
        return 0.8 - 0.4 * mana
    if isinstance(effect, t.AddMana) and not mana:
        return 1.0 if len(costs) == 1 and isinstance(costs[0], t.TapSymbol) else 0.3
    gain = effect_worth(effect) - 0.25 * mana
    if any(isinstance(cost, t.Loyalty) for cost in costs):
        return min(3, max(0.5, 0.7 * gain))
    is_once = ability.zone != Zone.BATTLEFIELD or any(
        isinstance(node, t.Sacrifice | t.Move) and node.what == t.THIS
        for cost in costs
        for node in t.walk(cost)
    )
    if is_once:
        return max(0.1, 0.5 * gain)
    gain -= 0.7 * sum(map(_cost_worth, costs))
    return min(4, max(0.1, gain * (0.6 if ability.only_if else 1.7)))


def _cost_worth(cost: t.Cost) -> float:
    if isinstance(cost, t.PayMana | t.TapSymbol | t.Loyalty):
        return 0
    return CARD if any(isinstance(n, t.Sacrifice | t.Discard) for n in t.walk(cost)) else 0.6


def _frequency(when: t.When) -> float:
    """How many times a trigger is likely to fire."""
    if when.subject == t.THIS:
        return 1 if when.destination == Zone.BATTLEFIELD else 0.6 if when.origin else 0.8
    return 1.8 if when.kind == t.EventKind.STEP else 0.9
