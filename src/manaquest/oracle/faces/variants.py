"""Keywords that alter the other lines of their face: entwine, overload, exploit, power-up."""

from typing import Any, Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Face
from manaquest.cards.compiled import Line
from manaquest.cards.mana import ManaCost, ManaCostError, parse_mana_cost
from manaquest.oracle.building import in_order, rewrite, substitute
from manaquest.oracle.reading import read
from manaquest.oracle.wording import normalise

Abilities = tuple[t.Ability, ...]
_MOST_LENT: Final = 8


def varied(lines: list[Line], spell: Abilities, face: Face) -> tuple[list[Line], Abilities]:
    """A keyword that cannot alter these instructions as it should is unread."""
    whole = spell[0] if spell and isinstance(spell[0], t.SpellEffect) else None
    checked = []
    for line in lines:
        abilities = []
        for ability in line.abilities:
            if isinstance(ability, t.Keyword) and _alters(ability):
                if whole is None or (effect := _altered(whole, ability, face)) is None:
                    checked.append(Line(line.text, unread=(line.text,)))
                    break
                whole = replace(whole, effect=effect)
                others = (a for a in ability.means if not isinstance(a, t.SpellEffect))
                ability = replace(ability, means=tuple(others))
            abilities.append(ability)
        else:
            checked.append(replace(line, abilities=tuple(abilities)))
    return checked, (whole,) if whole else ()


def _alters(keyword: t.Keyword) -> bool:
    adds = any(isinstance(ability, t.SpellEffect) for ability in keyword.means)
    return adds or keyword.word in ("entwine", "overload", "ascend")


def _altered(whole: t.SpellEffect, keyword: t.Keyword, face: Face) -> t.Effect | None:
    effect, chosen = whole.effect, t.Compare(t.TimesPaid(keyword.word), ">=", 1)
    if isinstance(effect, t.Modal):
        return replace(effect, all_if=chosen) if keyword.word == "entwine" else None
    if keyword.word == "ascend" and isinstance(earn := keyword.means[0], t.Static) and earn.while_:
        return in_order(t.If(earn.while_, t.Designate(t.YOU, "city's blessing")), effect)
    if keyword.word == "overload":
        text = normalise(whole.text, face).replace("target", "each").replace("Target", "Each")
        (wide,) = read(text, "spell") or (None,)
        return t.If(chosen, wide.effect, effect) if isinstance(wide, t.SpellEffect) else None
    added = (a.effect for a in keyword.means if isinstance(a, t.SpellEffect))
    return next((followed_by(effect, more) for more in added), None)


def followed_by(earlier: t.Effect, effect: t.Effect) -> t.Effect:
    """Gives the later targets further slots."""
    taken = sum(isinstance(node, t.Target) for node in t.walk(earlier))

    def shift(node: Any) -> Any:
        aims = isinstance(node, t.Target | t.Targeted)
        return replace(node, slot=node.slot + taken) if aims else node

    return in_order(earlier, rewrite(effect, shift))


def exploiting_once(abilities: Abilities) -> Abilities:
    """ "When this exploits a creature" is read as the whole of exploit, and so replaces it."""
    exploits = [a for a in abilities if isinstance(a, t.Keyword) and a.word == "exploit"]
    return tuple(a for a in abilities if a not in exploits[:-1])


def powered_up(ability: t.Ability, face: Face) -> t.Ability:
    """The part of a power-up's cost that the card's own covers is due only on later turns."""
    if not isinstance(ability, t.Keyword) or ability.word != "power-up":
        return ability
    settled = t.Count(
        t.Where(t.THIS, t.Not(t.Underwent(t.When("move", destination="battlefield"))))
    )

    def split(node: Any) -> Any:
        if not isinstance(node, t.Activated) or not isinstance(node.costs[0], t.PayMana):
            return node
        full = node.costs[0].mana
        try:
            reduced = _less(full, parse_mana_cost(face.mana_cost))
        except ManaCostError:  # The face is assisted for that.
            return node
        parts = (t.PayMana(reduced), t.PayMana(replace(_less(full, reduced), xs=0), settled))
        return replace(node, costs=(*parts, *node.costs[1:]))

    return replace(ability, means=tuple(map(split, ability.means)))


def _less(cost: ManaCost, reduction: ManaCost) -> ManaCost:
    """CR 118.7c: coloured mana that finds no match comes off the generic part."""
    left = cost.less(reduction)
    unmatched = len(reduction.pips) - (len(cost.pips) - len(left.pips))
    return replace(left, generic=max(0, left.generic - unmatched))


def backed_up(lines: list[Line]) -> list[Line]:
    """CR 702.165a: backup lends the abilities that are printed below it."""
    for place, line in enumerate(lines):
        if any(getattr(ability, "word", "") == "backup" for ability in line.abilities):
            below = lines[place + 1 :]
            lent = t.Grant(tuple(ability for each in below for ability in each.abilities))
            whole = not any(each.unread for each in below) and len(below) <= _MOST_LENT
            abilities = substitute(line.abilities, t.Grant(()), lent, granted=True)
            lines[place] = (
                Line(line.text, abilities) if whole else Line(line.text, unread=(line.text,))
            )
    return lines
