"""Selectors, filters, amounts and events in something near a player's words."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Final

from msgspec.structs import FieldInfo, fields, replace

from manaquest.cards import tree as t
from manaquest.cards.mana import COLOR_NAMES

_UNLABELLED: Final = frozenset(
    {
        "abilities",
        "changes",
        "effect",
        "modes",
        "parts",
        "steps",
        "token",
        "trigger",
        "what",
        "word",
    }
)
_COMPARISONS: Final = {
    "<": "less than",
    "<=": "at most",
    "==": "exactly",
    "!=": "not",
    ">=": "at least",
    ">": "more than",
}
_PLAYERS: Final = {"all": "each player", "opponents": "each opponent", "team": "your team"}
_NAMES: Final[dict[type[t.Node], str]] = {
    t.Activated: "activated ability",
    t.Apply: "lasting effect",
    t.Cant: "can't",
    t.Host: "what this is attached to",
    t.Seen: "the cards that were looked at",
    t.Static: "static ability",
    t.TapSymbol: "{T}",
    t.Triggered: "triggered ability",
    t.UntapSymbol: "{Q}",
    t.X: "X",
}


def words_for(node: t.Node) -> str:
    if isinstance(node, t.Move) and node.to == "exile":
        return "exile"
    return _NAMES.get(type(node)) or re.sub(r"(?<!^)(?=[A-Z])", " ", type(node).__name__).lower()


@cache
def _declared(kind: type[t.Node]) -> tuple[FieldInfo, ...]:
    return fields(kind)


def fields_of(node: t.Node) -> Iterator[tuple[str, object]]:
    """The `text` of a node only repeats the card. How long an effect lasts is always said."""
    for field in _declared(type(node)):
        value = getattr(node, field.name)
        lasts = field.name == "until" and isinstance(node, t.Apply)
        if field.name != "text" and (value != field.default or lasts):
            yield "" if field.name in _UNLABELLED else field.name.replace("_", " ").strip(), value


def arguments(node: t.Node) -> str:
    given = list(fields_of(node))
    if len(given) == 1 and len(node.__struct_fields__) == 1:
        return phrase(given[0][1])
    return "; ".join(labelled(label, value) for label, value in given)


def labelled(label: str, value: object) -> str:
    if isinstance(value, bool):
        return label if value else f"not {label}"
    if (label, value) == ("until", "forever"):
        return "for good"
    return f"{label} {phrase(value)}".lstrip()


def phrase(value: object) -> str:
    match value:
        case tuple():
            return (" or " if value and isinstance(value[0], t.When) else ", ").join(
                map(phrase, value)
            ) or "none"
        case None | "":
            return "any"
        case t.Selector():
            return _selector(value)
        case t.Filter():
            return _filter(value)
        case t.Quantity() | t.Condition():
            return _measure(value)
        case t.When():
            return _event(value)
        case t.PayMana(mana, 1):
            return str(mana)
        case t.Perform(effect):
            return _call(effect)
        case t.Boost(int(power), int(toughness)):
            return f"gets {power:+}/{toughness:+}"
        case t.SetColors("", False):
            return "colorless"
        case t.Keyword(word, ()):
            return word
        case t.Token():
            return _token(value)
        case t.Node():
            return _call(value)
    return str(value).replace("_", " ")


def _call(node: t.Node) -> str:
    given = arguments(node)
    return f"{words_for(node)} ({given})" if given else words_for(node)


def _kind(selector: t.Selector) -> str:
    return phrase(selector).removeprefix("each ")


def _how_many(fewest: t.Amount, most: t.Amount | None) -> str:
    if fewest == most:
        return "" if most == 1 else f"{phrase(most)} "
    if most is None:
        return "any number of " if fewest == 0 else f"{phrase(fewest)} or more "
    return f"up to {phrase(most)} " if fewest == 0 else f"{phrase(fewest)} to {phrase(most)} "


def _selector(node: t.Selector) -> str:
    match node:
        case t.Target(among, slot, fewest, most) if node == t.Target(among, slot, fewest, most):
            number = f" #{slot + 1}" if slot else ""
            return f"{_how_many(fewest, most)}target{number} {_kind(among)}"
        case t.Targeted(slot):
            return f"that target #{slot + 1}" if slot else "that target"
        case t.Choice(among, fewest, most, chooser, at_random):
            how = "at random" if at_random else f"by {phrase(chooser)}"
            return f"{_how_many(fewest, most) or 'one '}{_kind(among)}, chosen {how}"
        case t.Each(fits, zone):
            place = {"battlefield": "", None: " anywhere"}.get(zone, f" in {zone}")
            return f"each {phrase(fits)}{place}"
        case t.Where(among, fits):
            return f"each {phrase(fits)} among {phrase(among)}"
        case t.Players(which):
            return _PLAYERS.get(which, f"the {which} player")
        case t.Both(parts):
            return f"({' | '.join(map(_kind, parts))})"
        case t.Recalled(name):
            return "it" if name == "it" else f'what was remembered as "{name}"'
        case t.InEvent(role):
            return f"the event's {role}"
        case t.ControllerOf(what) | t.OwnerOf(what):
            return f"the {words_for(node)} {phrase(what)}"
        case t.TopCards(count, player):
            return f"the top {phrase(count)} of the library of {phrase(player)}"
    return _call(node)


def _filter(node: t.Filter) -> str:
    match node:
        case t.And(parts):
            return " ".join(map(phrase, parts)) or "object"
        case t.Or(parts):
            return f"({' or '.join(map(phrase, parts))})"
        case t.Not(t.Among(t.This())):
            return "other"
        case t.ControlledBy(player) | t.OwnedBy(player):
            return f"{words_for(node)} {phrase(player).replace('each opponent', 'an opponent')}"
        case t.Not(part):
            inner = phrase(part)
            return f"not ({inner})" if " " in inner else f"non-{inner}"
        case t.OfType(word) | t.OfSupertype(word):
            return word.lower()
        case t.OfSubtype(word) | t.Is(word) | t.Designated(word):
            return phrase(word)
        case t.OfColor(letter):
            return COLOR_NAMES[letter]
        case t.HasKeyword(word):
            return f"with {word}"
        case t.Measures(stat, comparison, amount):
            return f"with {phrase(stat)} {_COMPARISONS[comparison]} {phrase(amount)}"
        case t.Among(selector):
            return phrase(selector)
    return _call(node)


def _measure(node: t.Quantity | t.Condition) -> str:
    match node:
        case t.Count(what):
            return f"the number of ({_kind(what)})"
        case t.StatOf(stat, what, combine):
            return (
                f"the {'' if combine == 'total' else combine + ' '}{phrase(stat)} of {phrase(what)}"
            )
        case t.Sum(parts) | t.Product(parts):
            return f"({(' + ' if isinstance(node, t.Sum) else ' * ').join(map(phrase, parts))})"
        case t.Compare(t.TimesPaid(name), ">=", 1):
            return f"{name} was paid"
        case t.Compare(left, comparison, right):
            return f"{phrase(left)} is {_COMPARISONS[comparison]} {phrase(right)}"
        case t.Fits(what, fits):
            return f"{phrase(what)} is {phrase(fits)}"
        case t.AllTrue(tests) | t.AnyTrue(tests) if tests:
            return (
                f"({(' and ' if isinstance(node, t.AllTrue) else ' or ').join(map(phrase, tests))})"
            )
        case t.Untrue(part):
            return f"not ({phrase(part)})"
        case t.Done():
            return "that was done"
    return _call(node)


def _event(when: t.When) -> str:
    verb, rest = phrase(when.kind), replace(when, subject=None)
    if when.kind == "move" and (when.origin, when.destination) == ("battlefield", "graveyard"):
        verb, rest = "dies", replace(rest, origin=None, destination=None)
    elif when.kind == "move" and when.destination == "battlefield":
        verb, rest = "enters", replace(rest, destination=None)
    parts = [labelled(label, value) for label, value in fields_of(rest) if label != "kind"]
    if when.subject and verb in ("dies", "enters"):
        verb = f"{_kind(when.subject).removesuffix(' anywhere')} {verb}"
    elif when.subject:
        parts.insert(0, f"subject {_kind(when.subject)}")
    return f"{verb} ({'; '.join(parts)})" if parts else verb


def _token(token: t.Token) -> str:
    size = "" if token.power is None else f"{phrase(token.power)}/{phrase(token.toughness)}"
    colors = " and ".join(COLOR_NAMES[letter] for letter in token.colors)
    kinds = (*token.supertypes, size, colors, *token.subtypes, *map(str.lower, token.types))
    name = f" named {token.name}" if token.name else ""
    abilities = f" with {phrase(token.abilities)}" if token.abilities else ""
    return " ".join(filter(None, kinds)) + name + abilities
