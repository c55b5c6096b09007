"""An ability tree as an indented outline. A field is left out only if it has its default."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cli.outline_phrases import arguments, fields_of, labelled, phrase, words_for

_WIDTH: Final = 84
_NESTED: Final = (t.Effect, t.Ability, t.Mode, t.Modification)


def outline(node: t.Node) -> list[str]:
    """
    >>> outline(t.Destroy(t.Target(t.Each(t.And((t.OfColor("R"), t.OfType("Creature")))))))
    ['destroy: target red creature']
    """
    match node:
        case t.Do(steps) if steps:
            return [line for step in steps for line in outline(step)]
        case t.SpellEffect(effect):
            return outline(effect)
        case t.If(condition, then, otherwise):
            other = _under("otherwise", otherwise) if otherwise else []
            return [*_under(f"if {phrase(condition)}", then), *other]
        case t.Keyword(word, means):
            return _under(f"{word}, which means", *means) if means else [word]
        case t.Boost():
            return [phrase(node)]
    fields = list(fields_of(node))
    values = [item for _, value in fields for item in _items(value)]
    if not any(isinstance(value, t.Effect | t.Ability | t.Mode) for value in values):
        line = f"{words_for(node)}: {arguments(node)}" if fields else words_for(node)
        if len(line) <= _WIDTH or len(values) < 2:
            return [line]
    lines = []
    for label, value in fields:
        nested = [item for item in _items(value) if isinstance(item, _NESTED)]
        if not nested:
            lines.append(labelled(label, value))
        else:
            lines += _under(label, *nested) if label else [r for n in nested for r in outline(n)]
    return [f"{words_for(node)}:", *(f"  {line}" for line in lines)]


def _under(heading: str, *nodes: t.Node) -> list[str]:
    return [f"{heading}:", *(f"  {line}" for node in nodes for line in outline(node))]


def _items(value: object) -> tuple[object, ...]:
    return value if isinstance(value, tuple) else (value,)
