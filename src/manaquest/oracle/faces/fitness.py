"""Whether a face's cost, types and size can be run, and whether an ability can work on it."""

import re
from collections.abc import Iterable, Iterator

from manaquest.cards import tree as t
from manaquest.cards.card import Face
from manaquest.cards.compiled import Line
from manaquest.cards.mana import ManaCostError, parse_mana_cost
from manaquest.cards.types import CARD_TYPES, parse_type_line
from manaquest.cards.zones import Zone
from manaquest.oracle.building import contains
from manaquest.oracle.grammar import GRAMMAR

PLAYABLE_TYPES = set(CARD_TYPES - {"Battle"})
INSTRUCTED_TYPES = {"Instant", "Sorcery"}
"""The types whose lines may be instructions."""

_RULED_SUBTYPES = frozenset({"Attraction", "Contraption", "Room", "Role"})
"""These bring rules that are printed only as reminder text."""

_LINKING = re.compile(
    "chosen|that (type|color)|exiled|sacrificed|discarded|kicked|bargained|paid"
    "|escape|evidence|cast using|foretold|this way|revealed|tapped"
)
_X_IN_AN_EXTRA_COST = re.compile(r"(?m)^(Kicker |As an additional cost )[^.(\n]{0,80}\bX\b")
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,6}")


def register_card_type(word: str, *, instructions: bool = True) -> None:
    """Lets a format have its own type line, such as "Trap".

    Its lines may be abilities and, with `instructions`, what a sorcery might say.
    """
    PLAYABLE_TYPES.add(word.title())
    if instructions:
        INSTRUCTED_TYPES.add(word.title())
    GRAMMAR.changed()


def unread_facts(face: Face, abilities: Iterable[t.Ability]) -> Iterator[str]:
    type_line = parse_type_line(face.type_line)
    types = type_line.types
    if not types or not PLAYABLE_TYPES.issuperset(types) or _RULED_SUBTYPES & {*type_line.subtypes}:
        yield f"Type: {face.type_line}"
    try:
        parse_mana_cost(face.mana_cost)
    except ManaCostError:
        yield f"Mana cost: {face.mana_cost}"
    sizes = [
        change
        for ability in abilities
        if isinstance(ability, t.Static) and ability.defining
        for change in ability.changes
        if isinstance(change, t.SetSize)
    ]
    for stat in ("power", "toughness"):
        printed = getattr(face, stat)
        if printed is None and "Creature" not in types:
            continue
        defined = any(getattr(size, stat) is not None for size in sizes)
        if not defined and not _WHOLE_NUMBER.fullmatch(printed or ""):
            yield f"{stat.title()}: {printed or 'none'}"
    if "Planeswalker" in types and not _WHOLE_NUMBER.fullmatch(face.loyalty or ""):
        yield f"Loyalty: {face.loyalty or 'none'}"


def fits_face(ability: t.Ability, face: Face) -> bool:
    types = parse_type_line(face.type_line).types
    is_spell = "Instant" in types or "Sorcery" in types
    if is_spell and getattr(ability, "zone", None) == Zone.BATTLEFIELD:
        return False
    if contains(ability, t.Transform) and is_spell and contains(ability, t.This):
        return False
    if _is_timed_by_targets(ability):
        return False
    return not contains(ability, t.X) or _x_is_announced(ability, face)


def _is_timed_by_targets(ability: t.Ability) -> bool:
    """The engine settles when a spell may be cast before it has any."""
    if not isinstance(ability, t.Static) or t.Can("flash") not in ability.changes:
        return False
    return any(isinstance(n, t.Related) and n.relation == "targeting" for n in t.walk(ability))


def _x_is_announced(ability: t.Ability, face: Face) -> bool:
    """CR 107.3: X needs a cost that has it. A permanent knows its spell's only as it enters."""
    if isinstance(ability, t.Triggered) and _pays_x(ability.effect):
        return "{X}" not in face.mana_cost.upper()
    if isinstance(ability, t.Activated):
        return any(
            (isinstance(cost, t.PayMana) and cost.mana.xs > 0) or contains(cost, t.X)
            for cost in ability.costs
        )
    if "{X}" not in face.mana_cost.upper() and not _X_IN_AN_EXTRA_COST.search(face.text):
        return False
    if isinstance(ability, t.Triggered):
        return all(
            event.subject == t.THIS
            and (event.destination == Zone.BATTLEFIELD or event.kind == t.EventKind.CAST)
            for event in ability.when
        )
    if isinstance(ability, t.Static):
        return all(isinstance(change, t.AsEnters) for change in ability.changes)
    return True


def _pays_x(effect: t.Effect) -> bool:
    """Whether it is all "you may pay {X}. If you do..."."""
    offered = isinstance(effect, t.MayPay) and effect.player == t.YOU and effect.then is not None
    return offered and any(
        contains(cost, t.X) or (isinstance(cost, t.PayMana) and cost.mana.xs > 0)
        for cost in getattr(effect, "costs", ())
    )


def unread_links(lines: list[Line]) -> list[Line]:
    """Makes unread each line that speaks of what no understood line provides (CR 607)."""
    abilities = tuple(ability for line in lines for ability in line.abilities)
    return [
        Line(line.text, unread=(line.text,))
        if any(lacks_link(ability, abilities) for ability in line.abilities)
        else line
        for line in lines
    ]


def lacks_link(ability: t.Ability, others: tuple[t.Ability, ...]) -> bool:
    """Whether it needs a choice, an exiled card or a paid cost that none of these gives it."""
    if not _LINKING.search(ability.text):
        return False
    own = list(t.walk(ability))
    nodes = own + [node for other in others for node in t.walk(other)]
    costs = [n for n in nodes if isinstance(n, t.AdditionalCost | t.AlternativeCost)]
    if any(isinstance(n, t.TimesPaid) and n.name not in {c.name for c in costs} for n in own):
        return True
    if isinstance(ability, t.SpellEffect) and t.Recalled("paid") in own:
        return not any(contains(cost.costs, t.Perform) for cost in costs)
    if t.Linked() in own and not any(map(_exiles, nodes)):
        return True
    choices = {n.kind in ("player", "opponent") for n in nodes if isinstance(n, t.ChooseWord)}
    needs = {isinstance(n, t.ChosenPlayer) for n in own if _needs_word(n)}
    return not needs <= choices


def _exiles(node: t.Node) -> bool:
    moves = isinstance(node, t.Move) and node.to == Zone.EXILE
    return moves or isinstance(node, t.ExileWhileHere)


def _needs_word(node: t.Node) -> bool:
    return (
        isinstance(node, t.OfChosen | t.ChosenPlayer)
        or getattr(node, "chosen", False)
        or (isinstance(node, t.SetColors) and node.letters is None)
        or (isinstance(node, t.AddMana) and not node.options)
    )
