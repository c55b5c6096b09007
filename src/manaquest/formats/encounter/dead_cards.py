"""Cards that do nothing for a dungeon, which has no hand, mana or life and holds nothing back."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.cards.zones import Zone
from manaquest.engine.casting import spell_effect
from manaquest.engine.characteristics import Characteristics, printed
from manaquest.engine.slots import all_slots

ANSWERS_A_SPELL: Final = "it answers a spell, and the dungeon holds nothing back"
WRONG_MOMENT: Final = "it is a trick for a fight, and would be cast before any begins"
NO_MANA: Final = "the dungeon has no lands and needs no mana"
NO_LIFE: Final = "the dungeon has no life total"
NO_CARDS: Final = "it needs a hand, library or graveyard, which the dungeon lacks"
NO_BLOCKS: Final = "the dungeon does not block"
NO_EFFECT: Final = "it has no effect by itself"

_FRAMES: Final = (
    *(t.Do, t.If, t.May, t.MayPay, t.ForEach, t.Repeat, t.Modal, t.Remember, t.Schedule),
    *(t.FlipCoin, t.Shuffle, t.Reveal, t.LookAt, t.ChooseWord),
)
_OF_PLAYERS: Final[dict[type[t.Node], str]] = {
    **dict.fromkeys((t.Search, t.Scry, t.Surveil, t.Mill, t.Discard, t.RevealUntil), NO_CARDS),
    **dict.fromkeys((t.GainLife, t.LoseLife, t.SetLife), NO_LIFE),
    t.AddMana: NO_MANA,
}
_NEVER_HAPPENS: Final = {
    t.EventKind.PLAY_LAND: NO_MANA,
    t.EventKind.TAP_FOR_MANA: NO_MANA,
    t.EventKind.GAIN_LIFE: NO_LIFE,
    t.EventKind.DRAW: NO_CARDS,
    t.EventKind.DISCARD: NO_CARDS,
}
_BLOCKS: Final = (t.EventKind.BLOCK, t.EventKind.BLOCKS)
_DEFENCES: Final = {"reach", "vigilance", "hexproof", "shroud", "indestructible", "protection"}


@lru_cache(maxsize=8192)
def why_dead(card: Card) -> str | None:
    """A clause, or None if the card can do something. A land always can: it springs a trap."""
    faces = range(len(card.faces) if card.layout == "split" else 1)
    return _unless_any_works(_face(printed(card, face)) for face in faces)


def working_abilities(chars: Characteristics) -> list[t.Static | t.Triggered | t.Activated]:
    """Those of a permanent that can do something for a dungeon."""
    return [ability for ability, reason in _abilities(chars) if reason is None]


def _unless_any_works(reasons: Iterable[str | None]) -> str | None:
    found = list(reasons)
    return None if None in found else next(iter(found), NO_EFFECT)


def _first(reasons: Iterable[str | None]) -> str | None:
    return next(filter(None, reasons), None)


def _face(chars: Characteristics) -> str | None:
    abilities = chars.abilities
    if "Land" in chars.types:
        return None
    if chars.is_creature:
        return _dies_at_once(chars)
    if abilities.cast_only_if:
        return WRONG_MOMENT
    costs = (cost for each in abilities.additional_costs if not each.name for cost in each.costs)
    effect = spell_effect(chars)
    if reason := _first(map(_cost, costs)) or (effect and _targets(effect, as_spell=True)):
        return reason
    if not chars.is_permanent:
        return _effect(effect, as_spell=True) if effect else NO_EFFECT
    reasons = [reason for _, reason in _abilities(chars)]
    return _unless_any_works(reasons + [NO_MANA] * len(abilities.mana))


def _abilities(
    chars: Characteristics,
) -> Iterator[tuple[t.Static | t.Triggered | t.Activated, str | None]]:
    abilities = chars.abilities
    yield from ((each, _static(each)) for each in abilities.static)
    yield from ((each, _triggered(each)) for each in abilities.triggered)
    yield from ((each, _activated(each)) for each in abilities.activated if not _equips(each))


def _dies_at_once(chars: Characteristics) -> str | None:
    if chars.toughness <= 0:
        changes = (change for static in chars.abilities.static for change in static.changes)
        growth = [c for c in changes if isinstance(c, t.SetSize | t.Boost | t.AsEnters)]
        return _unless_any_works(NO_MANA if t.X() in t.walk(c) else _lack(c) for c in growth)
    for ability in chars.abilities.triggered:
        toll = ability.effect
        if isinstance(toll, t.MayPay) and toll.otherwise == t.Sacrifice(t.THIS):
            if reason := _first(map(_cost, toll.costs)):
                return reason
        elif toll == t.Sacrifice(t.THIS) and ability.while_ and _is_for_want(ability.while_):
            return _lack(ability.while_)
    return None


def _is_for_want(state: t.Condition) -> bool:
    """ "When you control no Islands"."""
    return isinstance(state, t.Untrue) or (isinstance(state, t.Compare) and state.right == 0)


def _equips(ability: t.Activated) -> bool:
    return isinstance(ability.effect, t.Attach)


def _activated(ability: t.Activated) -> str | None:
    if ability.zone != Zone.BATTLEFIELD:
        return NO_CARDS
    effect = ability.effect
    hindrance = _first(map(_cost, ability.costs)) or _targets(effect, as_spell=True)
    return hindrance or _effect(effect, as_spell=True)


def _triggered(ability: t.Triggered) -> str | None:
    def never(when: t.When) -> str | None:
        if when.kind == t.EventKind.ACTIVATE and when.detail == "cycling":
            return NO_CARDS if when.player == t.YOU or when.subject == t.THIS else None
        if when.kind in _BLOCKS and when.subject and _is_own(when.subject):
            return NO_BLOCKS
        own = when.player == t.YOU or when.subject == t.YOU
        return (_NEVER_HAPPENS.get(when.kind) if own else None) or _lack(when)

    hindrance = _unless_any_works(map(never, ability.when)) or _targets(ability.effect)
    return NO_CARDS if ability.zone == Zone.GRAVEYARD else hindrance or _effect(ability.effect)


def _static(ability: t.Static) -> str | None:
    def idle(change: t.Modification) -> str | None:
        cheaper = isinstance(change, t.CostChange) and _is_own(ability.affects)
        if cheaper or isinstance(change, t.ExtraLands):
            return NO_MANA
        return NO_EFFECT if isinstance(change, t.AsEnters) and ability.affects == t.THIS else None

    if ability.affects == t.YOU and not any(isinstance(c, t.Replacement) for c in ability.changes):
        return NO_CARDS
    return _lack(ability) or _unless_any_works(map(idle, ability.changes))


def _cost(cost: t.Cost) -> str | None:
    if isinstance(cost, t.EitherCost):
        return _unless_any_works(map(_cost, cost.options))
    if isinstance(cost, t.Perform) and isinstance(cost.effect, t.Discard | t.Mill):
        return NO_CARDS
    return _lack(cost) if isinstance(cost, t.Perform) else None


def _targets(effect: t.Effect, *, as_spell: bool = False) -> str | None:
    """Why a target that it needs is never there."""
    if isinstance(effect, t.Modal):
        return None
    for target in (slot.target for slot in all_slots(effect) if slot.target.fewest != 0):
        nodes = list(t.walk(target, stop_at=(t.Not,)))
        if as_spell and all(e.zone == Zone.STACK for e in nodes if isinstance(e, t.Each)):
            if any(isinstance(node, t.Each) for node in nodes):
                return ANSWERS_A_SPELL
        elif as_spell and any(t.Is(word) in nodes for word in ("attacking", "blocking", "blocked")):
            return WRONG_MOMENT
        if reason := _lack(target):
            return reason
    return None


def _effect(effect: t.Effect, *, as_spell: bool = False) -> str | None:
    """An instruction about "it", or after "if you do", is as idle as the one before."""
    if isinstance(effect, t.Modal):
        return _unless_any_works(
            _targets(mode.effect, as_spell=as_spell) or _effect(mode.effect, as_spell=as_spell)
            for mode in effect.modes
        )
    reasons: list[str | None] = []
    before = hinge = None
    for node in t.walk(effect, stop_at=(t.Static, t.Triggered, t.Activated, t.Keyword, t.Cost)):
        if isinstance(node, t.Reveal | t.LookAt):
            before = (before if _follows(node) else None) or _lack(node)
        elif isinstance(node, t.If) and isinstance(node.condition, t.Done) and not node.otherwise:
            hinge = before
        elif isinstance(node, t.Effect) and not isinstance(node, _FRAMES):
            before = (before if _follows(node) else hinge) or _instruction(node, as_spell)
            reasons.append(before)
    return _unless_any_works(reasons)


def _follows(effect: t.Effect) -> bool:
    return any(isinstance(each, t.Recalled | t.Seen) for each in t.walk(effect))


def _instruction(effect: t.Effect, as_spell: bool) -> str | None:
    if type(effect) in _OF_PLAYERS and getattr(effect, "player", t.YOU) == t.YOU:
        return _OF_PLAYERS[type(effect)]
    if isinstance(effect, t.CounterSpell | t.CopySpell) and as_spell:
        return ANSWERS_A_SPELL
    return WRONG_MOMENT if as_spell and _is_for_a_fight(effect) else _lack(effect)


def _is_for_a_fight(effect: t.Effect) -> bool:
    about: t.Node = effect
    if isinstance(effect, t.Apply):
        if effect.until == "end_of_turn" and all(map(_only_defends, effect.changes)):
            return True
        about = effect.what
    nodes = t.walk(about, stop_at=(t.Not, t.Ability))
    return any(node in (t.Is("attacking"), t.Is("blocking")) for node in nodes)


def _only_defends(change: t.Modification) -> bool:
    match change:
        case t.Prevent() | t.ExtraBlocks() | t.Redirect():
            return True
        case t.Boost(int(power), int(toughness)):
            return power <= 0 <= toughness
        case t.Grant(abilities):
            return all(isinstance(a, t.Keyword) and a.word in _DEFENCES for a in abilities)
        case t.Cant("attack" | "be_targeted"):
            return True
    return False


def _lack(node: t.Node) -> str | None:
    """What of its own it speaks of that a dungeon does not have."""
    for each in t.walk(node, stop_at=(t.Ability, t.Token)):
        if isinstance(each, t.TopCards) and each.player == t.YOU:
            return NO_CARDS
        if isinstance(each, t.StatOf) and each.what == t.YOU:
            return NO_LIFE if each.stat == "life" else NO_CARDS
        if isinstance(each, t.Each) and _is_own(each):
            if each.zone in (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD):
                return NO_CARDS
            if _is_of_lands(each.filter):
                return NO_MANA
    return None


def _is_own(selector: t.Selector) -> bool:
    nodes = list(t.walk(selector, stop_at=(t.Not,)))
    return t.OwnedBy(t.YOU) in nodes or t.ControlledBy(t.YOU) in nodes


def _is_of_lands(filter: t.Filter) -> bool:
    parts = filter.parts if isinstance(filter, t.And) else (filter,)
    lands = (t.OfType("Land"), *map(t.OfSubtype, BASIC_LAND_MANA))
    return any(part in lands for part in parts)
