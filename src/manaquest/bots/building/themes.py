"""What a card brings to a deck's theme, and what it asks of the cards beside it."""

from collections.abc import Iterator
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.compiled import CompiledFace
from manaquest.cards.types import BASIC_LAND_MANA, parse_type_line

_BIG: Final = 4
_IN_EVERY_DECK: Final = frozenset({"Creature", "Land", *BASIC_LAND_MANA})


def kinds_of(compiled: CompiledFace, power: int) -> frozenset[str]:
    """Its types, subtypes and keywords, and such roles as making tokens or gaining life."""
    line = parse_type_line(compiled.face.type_line)
    kinds = {*line.types, *line.subtypes}
    if power >= _BIG:
        kinds.add("big")
    for node in _nodes(compiled.abilities):
        match node:
            case t.Keyword(word="lifelink") | t.GainLife(player=t.You()):
                kinds.add("life")
            case t.Keyword(word=word):
                kinds.add(word)
            case t.Token(types=types, subtypes=subtypes) if "Creature" in types:
                kinds.update(("token", "fodder", *types, *subtypes))
            case t.When(subject=t.This(), destination="graveyard"):
                kinds.add("fodder")
    return frozenset(kinds)


def rewards_of(abilities: tuple[t.Ability, ...]) -> frozenset[str]:
    """The kinds in such phrases as "other Goblins you control" and "whenever you gain life"."""
    wanted: set[str] = set()
    for node in _nodes(abilities):
        match node:
            case t.And(parts) if t.ControlledBy(t.YOU) in parts:
                wanted.update(_named(node))
            case t.When(kind=t.EventKind.CAST, player=t.You(), subject=t.Each(filter=spells)):
                wanted.update(_named(spells))
            case t.When(kind=t.EventKind.GAIN_LIFE, player=t.You()):
                wanted.add("life")
            case t.Related(relation="bearing"):
                wanted.update(_named(node))
            case t.Perform(effect=t.Sacrifice(what=t.Choice(among=among))):
                wanted.update(["fodder"] if t.OfType("Creature") in t.walk(among) else [])
    return frozenset(wanted - _IN_EVERY_DECK)


def _nodes(abilities: tuple[t.Ability, ...]) -> Iterator[t.Node]:
    return (node for ability in abilities for node in t.walk(ability, stop_at=(t.Not,)))


def _named(filter: t.Filter) -> Iterator[str]:
    for node in t.walk(filter, stop_at=(t.Not,)):
        match node:
            case t.OfType(word) | t.OfSubtype(word) | t.HasKeyword(word):
                yield word
            case t.Is("token"):
                yield "token"
            case t.Measures("power", ">="):
                yield "big"
