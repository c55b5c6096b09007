"""What each modification does to characteristics, and in which layer (CR 613.1)."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import COLOR_NAMES
from manaquest.cards.subtypes import SUBTYPES_OF
from manaquest.cards.types import BASIC_LAND_MANA, CARD_TYPES
from manaquest.engine.abilities import LAND_ABILITIES, NO_ABILITIES, abilities_of
from manaquest.engine.characteristics import Characteristics, land_abilities
from manaquest.engine.context import Context
from manaquest.engine.dispatch import Handlers, amount
from manaquest.engine.game import Game
from manaquest.engine.reading.selectors import chosen_word


class Layer:
    COPY: Final = 1
    CONTROL: Final = 2
    TEXT: Final = 3
    TYPE: Final = 4
    COLOR: Final = 5
    ABILITY: Final = 6
    SET_SIZE: Final = 7
    BOOST: Final = 8
    SWITCH: Final = 9


class Copied(t.Modification, frozen=True):
    """A `BecomeCopy` once it has resolved, with the copiable values that it found (CR 707.2)."""

    values: Characteristics


LAYER_OF: Final[dict[type[t.Node], int]] = {t.GiveControl: Layer.CONTROL}

modifies = Handlers[Characteristics]()
"""(game, modification, characteristics, context)"""

Modifier = Callable[[Game, Any, Characteristics, Context], Characteristics]


def in_layer(layer: int, kind: type[t.Modification]) -> Callable[[Modifier], Modifier]:
    LAYER_OF[kind] = layer
    return modifies(kind)


@in_layer(Layer.COPY, Copied)
def copied(_: Game, change: Copied, __: Characteristics, ___: Context) -> Characteristics:
    return change.values


@in_layer(Layer.TEXT, t.LoseManaCost)
def lose_mana_cost(
    _: Game, __: t.LoseManaCost, chars: Characteristics, ___: Context
) -> Characteristics:
    return replace(chars, mana_cost=None, mana_value=0)


@in_layer(Layer.TEXT, t.SetName)
def set_name(
    game: Game, change: t.SetName, chars: Characteristics, context: Context
) -> Characteristics:
    source = game.last_known(context.source)
    return replace(chars, name=change.name or (source.base.name if source else chars.name))


def _joined(words: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
    return words + tuple(word for word in more if word not in words)


def _subtypes(game: Game, change: t.AddTypes | t.SetTypes, context: Context) -> tuple[str, ...]:
    word = chosen_word(game, context) if change.chosen else ""
    return (*change.subtypes, word) if word else change.subtypes


def _with_types(chars: Characteristics, types: tuple[str, ...]) -> Characteristics:
    """CR 205.1a: a subtype goes when the last card type that it belongs to does."""

    def belongs(word: str, among: tuple[str, ...]) -> bool:
        return any(word in SUBTYPES_OF.get(each, ()) for each in among)

    kept = tuple(w for w in chars.subtypes if belongs(w, types) or not belongs(w, chars.types))
    lost = {LAND_ABILITIES[w] for w in chars.subtypes if w in LAND_ABILITIES and w not in kept}
    return replace(
        chars,
        types=types,
        subtypes=kept,
        every_creature_type=chars.every_creature_type and "Creature" in types,
        abilities=abilities_of(tuple(a for a in chars.abilities.listed if a not in lost)),
    )


@in_layer(Layer.TYPE, t.AddTypes)
def add_types(
    game: Game, change: t.AddTypes, chars: Characteristics, context: Context
) -> Characteristics:
    new = tuple(word for word in _subtypes(game, change, context) if word not in chars.subtypes)
    return replace(
        chars,
        supertypes=_joined(chars.supertypes, change.supertypes),
        types=_joined(chars.types, change.types),
        subtypes=chars.subtypes + new,
        every_creature_type=chars.every_creature_type or change.every_creature_type,
        abilities=chars.abilities.plus(land_abilities(new)),
    )


@in_layer(Layer.TYPE, t.SetTypes)
def set_types(
    game: Game, change: t.SetTypes, chars: Characteristics, context: Context
) -> Characteristics:
    if change.types:
        chars = _with_types(chars, change.types)
    given = _subtypes(game, change, context)
    families = [family for family in SUBTYPES_OF.values() if not family.isdisjoint(given)]
    kept = tuple(w for w in chars.subtypes if not any(w in family for family in families))
    every = chars.every_creature_type and SUBTYPES_OF["Creature"] not in families
    chars = replace(chars, subtypes=_joined(kept, given), every_creature_type=every)
    if any(word in BASIC_LAND_MANA for word in given):
        return replace(chars, abilities=abilities_of(land_abilities(given)))  # CR 305.7
    return chars


@in_layer(Layer.TYPE, t.RemoveTypes)
def remove_types(
    _: Game, change: t.RemoveTypes, chars: Characteristics, __: Context
) -> Characteristics:
    chars = _with_types(chars, tuple(word for word in chars.types if word not in change.words))
    if change.every_creature_type:
        kept = tuple(word for word in chars.subtypes if word not in SUBTYPES_OF["Creature"])
        chars = replace(chars, subtypes=kept, every_creature_type=False)
    return replace(
        chars,
        supertypes=tuple(word for word in chars.supertypes if word not in change.words),
        subtypes=tuple(word for word in chars.subtypes if word not in change.words),
    )


@in_layer(Layer.COLOR, t.SetColors)
def set_colors(
    game: Game, change: t.SetColors, chars: Characteristics, context: Context
) -> Characteristics:
    colors = frozenset(chosen_word(game, context) if change.letters is None else change.letters)
    return replace(chars, colors=chars.colors | colors if change.keep else colors)


@in_layer(Layer.ABILITY, t.Grant)
def grant(game: Game, change: t.Grant, chars: Characteristics, context: Context) -> Characteristics:
    return _granted(chars, _spelled_out(change, chosen_word(game, context)))


@lru_cache(maxsize=4096)
def _granted(chars: Characteristics, given: t.Grant) -> Characteristics:
    """As the same object at each pass of the layers, so that what is cached about it is found."""
    return replace(chars, abilities=chars.abilities.plus(given.abilities))


@lru_cache(maxsize=4096)
def _spelled_out(change: t.Grant, word: str) -> t.Grant:
    """Whoever gets "protection from the chosen color" has chosen nothing itself."""
    if not word or any(type(node) is t.ChooseWord for node in t.walk(change)):
        return change
    kind = t.OfColor if word in COLOR_NAMES else t.OfType if word in CARD_TYPES else t.OfSubtype
    return t.rewritten(change, lambda node: kind(word) if type(node) is t.OfChosen else node)


@in_layer(Layer.ABILITY, t.LoseAbilities)
def lose_abilities(
    _: Game, change: t.LoseAbilities, chars: Characteristics, __: Context
) -> Characteristics:
    kept = NO_ABILITIES if change.keywords is None else chars.abilities.without(change.keywords)
    return replace(chars, abilities=kept)


@in_layer(Layer.SET_SIZE, t.SetSize)
def set_size(
    game: Game, change: t.SetSize, chars: Characteristics, context: Context
) -> Characteristics:
    power, toughness = change.power, change.toughness
    return replace(
        chars,
        power=chars.power if power is None else amount(game, power, context),
        toughness=chars.toughness if toughness is None else amount(game, toughness, context),
    )


@in_layer(Layer.BOOST, t.Boost)
def boost(game: Game, change: t.Boost, chars: Characteristics, context: Context) -> Characteristics:
    power, toughness = amount(game, change.power, context), amount(game, change.toughness, context)
    return _boosted(chars, power, toughness)


@lru_cache(maxsize=4096)
def _boosted(chars: Characteristics, power: int, toughness: int) -> Characteristics:
    return replace(chars, power=chars.power + power, toughness=chars.toughness + toughness)


@in_layer(Layer.SWITCH, t.SwitchSize)
def switch_size(_: Game, __: t.SwitchSize, chars: Characteristics, ___: Context) -> Characteristics:
    return replace(chars, power=chars.toughness, toughness=chars.power)


KEYWORD_COUNTERS: Final = t.ENGINE_KEYWORDS - {"flash", "defender", "shroud", "infect", "wither"}


@lru_cache(maxsize=1024)
def counter_change(kind: str, count: int) -> t.Modification | None:
    """CR 122.1a-b: what counters do to the object that they are on."""
    if size := re.fullmatch(r"([+-]\d+)/([+-]\d+)", kind):
        return t.Boost(int(size[1]) * count, int(size[2]) * count)
    if kind in KEYWORD_COUNTERS:
        return t.Grant((t.Keyword(kind, text=kind.capitalize()),))
    return None
