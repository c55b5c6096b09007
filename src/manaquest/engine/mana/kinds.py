"""Which types of mana an instruction can add (CR 106.5, 106.7)."""

from manaquest.cards import tree as t
from manaquest.engine.commanders import color_identity
from manaquest.engine.context import Context
from manaquest.engine.dispatch import context_of, select
from manaquest.engine.entities import Entity
from manaquest.engine.game import Game
from manaquest.engine.reading.selectors import chosen_word


def mana_options(
    game: Game, adds: t.AddMana, context: Context, asking: tuple[int, ...] = ()
) -> tuple[str, ...]:
    """`asking` are the sources whose own mana depends on the answer."""
    if adds.like is None:
        return adds.options or tuple(filter(None, [chosen_word(game, context)]))
    models = [each for each in select(game, adds.like, context) if each.id not in asking]
    if adds.by == "color":
        letters = "".join(letter for each in models for letter in each.chars.colors)
    elif adds.by == "identity":
        letters = "".join(color_identity(game, each.id) for each in models)
    elif adds.by == "produced":
        letters = "".join(event.detail for event in context.events)
    else:
        asking += tuple(each.id for each in models)
        letters = "".join(_could_produce(game, each, asking) for each in models)
    return tuple(option for option in adds.options if option in letters)


def _could_produce(game: Game, source: Entity, asking: tuple[int, ...]) -> str:
    abilities = source.chars.abilities
    effects = [a.effect for a in abilities.mana] + [a.effect for a in abilities.triggered]
    return "".join(
        option
        for effect in effects
        for node in t.walk(effect, stop_at=(t.Ability,))
        if isinstance(node, t.AddMana)
        for option in mana_options(game, node, context_of(source), asking)
    )
