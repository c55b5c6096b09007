"""An ability tree as an indented outline. A field is left out only if it has its default."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Final

import msgspec

from manaquest.cards import tree as t
from manaquest.cards.mana import COLOR_NAMES

_WIDTH: Final = 84
_UNLABELLED: Final = frozenset(
    {"abilities", "changes", "effect", "modes", "parts", "steps", "what", "word"}
)


def outline(node: t.Node) -> list[str]:
    """
    >>> outline(t.Destroy(t.Target(t.Each(t.And((t.OfColor("R"), t.OfType("Creature")))))))
    ['destroy: target red creature']
    """
    if isinstance(node, t.Do) and node.steps:
        return [line for step in node.steps for line in outline(step)]
    fields = list(_fields(node))
    values = [item for _, value in fields for item in _items(value)]
    if not any(isinstance(value, t.Effect | t.Ability) for value in values):
        line = f"{_words(node)}: {_arguments(node)}" if fields else _words(node)
        if len(line) <= _WIDTH or len(values) < 2:
            return [line]
    lines = [f"{_words(node)}:"]
    for label, value in fields:
        items = _items(value)
        if all(not isinstance(i, t.Effect | t.Ability | t.Mode | t.Modification) for i in items):
            lines.append(f"  {_labelled(label, value)}")
            continue
        nested = [
            f"  {line}" for item in items if isinstance(item, t.Node) for line in outline(item)
        ]
        lines += [f"  {label}:", *(f"  {line}" for line in nested)] if label else nested
    return lines


def _items(value: object) -> tuple[object, ...]:
    return value if isinstance(value, tuple) else (value,)


def _words(node: t.Node) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", " ", type(node).__name__).lower()


@cache
def _declared(kind: type[t.Node]) -> tuple[msgspec.structs.FieldInfo, ...]:
    return msgspec.structs.fields(kind)


def _fields(node: t.Node) -> Iterator[tuple[str, object]]:
    """The `text` of a node only repeats the card."""
    for field in _declared(type(node)):
        value = getattr(node, field.name)
        if field.name != "text" and value != field.default:
            yield "" if field.name in _UNLABELLED else field.name.replace("_", " ").strip(), value


def _arguments(node: t.Node) -> str:
    fields = list(_fields(node))
    if len(fields) == 1 and len(node.__struct_fields__) == 1:
        return _phrase(fields[0][1])
    return "; ".join(_labelled(label, value) for label, value in fields)


def _labelled(label: str, value: object) -> str:
    if isinstance(value, bool):
        return label if value else f"not {label}"
    return f"{label} = {_phrase(value)}" if label else _phrase(value)


def _phrase(value: object) -> str:
    match value:
        case tuple():
            return ", ".join(map(_phrase, value)) or "none"
        case None:
            return "any"
        case t.Target(among, slot, 1, 1):
            number = f" #{slot + 1}" if slot else ""
            return f"target{number} {_phrase(among).removeprefix('each ')}"
        case t.Targeted(slot):
            return f"that target #{slot + 1}" if slot else "that target"
        case t.Each(fits, zone):
            place = {"battlefield": "", None: " anywhere"}.get(zone, f" in {zone}")
            return f"each {_phrase(fits)}{place}"
        case t.Players(which):
            return {"all": "each player", "opponents": "opponents"}.get(which, f"{which} players")
        case t.Both(parts):
            return f"({' | '.join(_phrase(part).removeprefix('each ') for part in parts)})"
        case t.Filter():
            return _filter(value)
        case t.When():
            return _arguments(value).removeprefix("kind = ").replace(";", ",")
        case t.PayMana(mana, 1):
            return str(mana)
        case t.TapSymbol():
            return "{T}"
        case t.Host():
            return "what this is attached to"
        case t.Recalled() if value == t.Recalled():
            return "it"
        case t.X():
            return "X"
        case t.Node():
            return _call(value)
    return str(value)


def _filter(node: t.Filter) -> str:
    match node:
        case t.And(parts):
            return " ".join(map(_phrase, parts)) or "object"
        case t.Or(parts):
            return f"({' or '.join(map(_phrase, parts))})"
        case t.Not(t.Among(t.This())):
            return "other"
        case t.ControlledBy(player) | t.OwnedBy(player):
            return f"{_words(node)} {_phrase(player)}"
        case t.Not(part):
            inner = _phrase(part)
            return f"not ({inner})" if " " in inner else f"non-{inner}"
        case t.OfType(word) | t.OfSupertype(word):
            return word.lower()
        case t.OfSubtype(word):
            return word
        case t.OfColor(letter):
            return COLOR_NAMES[letter]
        case t.Is(status):
            return status
        case t.HasKeyword(word):
            return f"with {word}"
        case t.Measures(stat, comparison, amount):
            return f"with {stat.replace('_', ' ')} {comparison} {_phrase(amount)}"
        case t.Among(selector):
            return _phrase(selector)
    return _call(node)


def _call(node: t.Node) -> str:
    arguments = _arguments(node)
    return f"{_words(node)} ({arguments})" if arguments else _words(node)
