"""Counting the uses of abilities that are limited to so many a turn or a game."""

from manaquest.cards import tree as t
from manaquest.engine.abilities import is_loyalty
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game


def times_used(game: Game, source: int, ability: t.Node | None) -> int:
    return game.state.uses.get((source, ability), 0)


def use(game: Game, source: int, ability: t.Node | None) -> None:
    game.state.uses = {**game.state.uses, (source, ability): times_used(game, source, ability) + 1}


def resolutions_of(ability: t.Ability) -> t.Node:
    """What an ability's resolutions are counted under, apart from its activations."""
    return t.Keyword("resolved", (ability,))


def within_limits(game: Game, seat: int, source: GameObject, ability: t.Activated) -> bool:
    """CR 602.5b, 606.3, and the format's own limit for the seat that would activate it."""
    if ability.per_game is not None and source.spent.count(ability) >= ability.per_game:
        return False
    if not game.state.uses:
        return True
    if is_loyalty(ability) and times_used(game, source.id, None):
        return False
    limits = (ability.per_turn, game.format.uses_per_turn(game, seat))
    used = times_used(game, source.id, ability)
    return all(limit is None or used < limit for limit in limits)


def count_activation(game: Game, source: GameObject, ability: t.Activated) -> None:
    use(game, source.id, ability)
    if is_loyalty(ability):
        use(game, source.id, None)
    if ability.per_game is not None:
        source.spent += (ability,)
