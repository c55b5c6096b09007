"""Whether an effect helps or harms what it is aimed at (E28), from its tree alone."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from msgspec import Struct

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import Abilities
from manaquest.engine.characteristics import Characteristics

HELPFUL: Final = 1
HARMFUL: Final = -1
UNCLEAR: Final = 0

BURDENSOME_KEYWORDS: Final = frozenset({"defender", "decayed"})
HARMFUL_COUNTERS: Final = frozenset({"poison", "stun", "rad", "finality", "bounty", "doom"})
_SHIELDS: Final = frozenset({"be_blocked", "be_targeted", "be_countered", "lose"})

_WEIGHTS: Final[dict[type[t.Node], tuple[tuple[str, int], ...]]] = {
    t.DealDamage: (("to", -4),),
    t.DivideDamage: (("among", -4),),
    t.Fight: (("first", -1), ("second", -4)),
    t.GainLife: (("player", 1),),
    t.LoseLife: (("player", -2),),
    t.SetLife: (("player", -1),),
    t.WinGame: (("player", 9),),
    t.LoseGame: (("player", -9),),
    t.Draw: (("player", 3),),
    t.Discard: (("player", -2),),
    t.Mill: (("player", -1),),
    t.Scry: (("player", 1),),
    t.Search: (("player", 1), ("library", -2)),
    t.Reveal: (("what", -1),),
    t.LookAt: (("what", -1),),
    t.Destroy: (("what", -9),),
    t.Sacrifice: (("what", -6), ("player", -6)),
    t.ExileWhileHere: (("what", -9),),
    t.Tap: (("what", -2),),
    t.Untap: (("what", 2),),
    t.Regenerate: (("what", 3),),
    t.RemoveFromCombat: (("what", -2),),
    t.CreateToken: (("player", 2),),
    t.CreateEmblem: (("player", 1),),
    t.CounterSpell: (("what", -9),),
    t.CopySpell: (("what", 2),),
    t.AddMana: (("player", 1),),
    t.ExtraTurn: (("player", 9),),
}
"""How good an instruction is for what each of its fields names. Weights settle mixed effects."""


class Use(Struct, frozen=True):
    """One thing that an instruction does to a selection, and how good that is for it."""

    whom: t.Selector
    weight: int
    instruction: t.Effect


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


@lru_cache(maxsize=8192)
def intent(effect: t.Effect, slot: int, source: Characteristics) -> int:
    """+1 if an effect helps the target in a slot, -1 if it harms it, 0 if that is unclear.

    `effect` may be one instruction of an ability of `source`: the whole ability is judged.
    """
    return sign(sum(use.weight for use in uses_of_slot(effect, slot, source)))


@lru_cache(maxsize=8192)
def change_weight(change: t.Modification) -> int:
    """How good a continuous effect is for what it affects."""
    match change:
        case t.GiveControl() | t.LoseAbilities(None):
            return -9
        case t.Boost(power, toughness):
            return 2 * sign(_estimate(power) + _estimate(toughness)) or sign(_estimate(toughness))
        case t.SetSize(power, toughness):
            size = _estimate(2 if power is None else power) + _estimate(toughness or 2)
            return 3 if size > 5 else -3
        case t.Grant(abilities):
            return sum(_ability_weight(ability) for ability in abilities)
        case t.LoseAbilities(keywords):
            return 1 if BURDENSOME_KEYWORDS.issuperset(keywords or ()) else -1
        case t.Cant(deed, _):
            return 2 if deed in _SHIELDS else -1 if deed == "block" else -3
        case t.Must(deed, _):
            return 1 if deed.startswith("be_blocked") else -1
        case t.Can() | t.Protection() | t.BlockerLimits() | t.ExtraBlocks() | t.BecomeCopy():
            return 2
        case t.AddTypes(types=types) if "Creature" in types:
            return 4
    return 0


def counter_weight(kind: str) -> int:
    return -2 if kind.startswith("-") or kind in HARMFUL_COUNTERS else 2


@lru_cache(maxsize=8192)
def host_weight(attachment: Characteristics) -> int:
    """How good an Aura or Equipment is for what it is attached to."""
    abilities, host = attachment.abilities, t.Host()
    found = [
        use
        for static in abilities.static
        for use in uses(t.Apply(static.affects, static.changes), attachment)
    ]
    for effect in _effects_of(abilities):
        if not any(isinstance(node, t.Attach) for node in t.walk(effect)):
            found += uses(effect, attachment)
    weight = sum(use.weight for use in found if host in t.walk(use.whom))
    if weight or "Equipment" in attachment.subtypes:
        return weight or 1
    return -1 if "Curse" in attachment.subtypes else 0


@lru_cache(maxsize=8192)
def uses_of_slot(effect: t.Effect, slot: int, source: Characteristics) -> tuple[Use, ...]:
    """All that is done to a target, under its own name or as "it"."""
    found: list[Use] = []
    just_handled = False
    for use in uses(whole_ability(effect, source), source):
        named = _slot_in(use.whom, slot)
        if named or (just_handled and type(use.whom) is t.Recalled):
            found.append(use)
        if type(use.whom) is not t.Recalled:
            just_handled = named
    return tuple(found)


@lru_cache(maxsize=8192)
def whole_ability(instruction: t.Effect, source: Characteristics) -> t.Effect:
    """The effect of the source's ability that an instruction is part of."""
    abilities = source.abilities
    roots = _effects_of(abilities)
    roots = [abilities.spell, *roots] if abilities.spell else roots
    return next((root for root in roots if instruction in t.walk(root)), instruction)


def _effects_of(abilities: Abilities) -> list[t.Effect]:
    return [a.effect for a in abilities.triggered] + [a.effect for a in abilities.activated]


def uses(effect: t.Effect, source: Characteristics) -> Iterator[Use]:
    """What an effect does to whom, in order."""
    for node in t.walk(effect, stop_at=(t.Static, t.Triggered, t.Activated, t.Keyword, t.Cost)):
        if isinstance(node, t.Effect):
            for whom, weight in _weighed(node, source):
                yield Use(whom, weight, node)


def _weighed(effect: t.Effect, source: Characteristics) -> Iterator[tuple[t.Selector, int]]:
    match effect:
        case t.Apply(what, changes):
            yield what, sum(change_weight(change) for change in changes)
            for change in changes:
                if isinstance(change, t.Prevent):
                    yield from ((part, 2) for part in (change.event.subject,) if part)
                    yield from ((part, -1) for part in (change.event.other,) if part)
        case t.Attach(what, to):
            yield to, host_weight(source) if what == t.THIS else 1
        case t.AddCounters(whom, kind) | t.DistributeCounters(whom, kind):
            yield whom, counter_weight(kind)
        case t.RemoveCounters(what, kind):
            yield what, -counter_weight(kind)
        case t.Move(what):
            yield what, _move_weight(effect)
        case t.Fight(first, second) if t.ControlledBy(t.YOU) in t.walk(first):
            yield from ((first, 1), (second, -4))
        case _:
            for field, weight in _WEIGHTS.get(type(effect), ()):
                if (whom := getattr(effect, field)) is not None:
                    yield whom, weight


def _move_weight(move: t.Move) -> int:
    """A card that is raised under your control may as well be anyone's."""
    buried = any(isinstance(n, t.Each) and n.zone == Zone.GRAVEYARD for n in t.walk(move.what))
    if move.to == Zone.BATTLEFIELD:
        return 0 if buried and move.controller and t.OwnedBy(t.YOU) not in t.walk(move) else 7
    return 3 if buried and move.to != Zone.EXILE else -6


def _slot_in(whom: t.Selector, slot: int) -> bool:
    """Whether a selection is a target, or that target's things, but not just any that differ."""
    nodes = t.walk(whom, stop_at=(t.Not, t.Quantity, t.Shares))
    return any(isinstance(node, t.Target | t.Targeted) and node.slot == slot for node in nodes)


def _ability_weight(ability: t.Ability) -> int:
    if isinstance(ability, t.Keyword):
        return -2 if ability.word in BURDENSOME_KEYWORDS else 2
    if isinstance(ability, t.Static) and ability.affects == t.THIS:
        return sum(change_weight(change) for change in ability.changes)
    if isinstance(ability, t.Triggered):
        own = (use for use in uses(ability.effect, Characteristics()) if use.weight < 0)
        return -2 if any(use.whom in (t.THIS, t.YOU) for use in own) else 1
    return 1


def _estimate(amount: t.Amount) -> int:
    """A number of the right sign for an amount that is not known yet."""
    if isinstance(amount, int):
        return amount
    if isinstance(amount, t.Product):
        negatives = sum(_estimate(part) < 0 for part in amount.parts)
        return -3 if negatives % 2 else 3
    return 3
