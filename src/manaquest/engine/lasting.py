"""Starting and ending the continuous effects of spells and abilities (CR 611.2)."""

from collections.abc import Callable

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.context import Context
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.state import LastingEffect, Team

UNTAPPER = "untapper"
"""What an effect recalls the player as, through whose next untap step it lasts."""


def start_effect(
    game: Game,
    affects: tuple[int, ...] | t.Selector,
    changes: tuple[t.Modification, ...],
    context: Context,
    until: t.Until,
    while_: t.Condition | None = None,
) -> None:
    effect = LastingEffect(game.state.new_id(), affects, changes, context.fork(), until, while_)
    game.state.effects += (effect,)
    refresh(game)


def end_effects(game: Game, over: Callable[[LastingEffect], bool]) -> None:
    state = game.state
    kept = tuple(effect for effect in state.effects if not over(effect))
    if len(kept) < len(state.effects):
        state.effects = kept
        refresh(game)


def turn_begins(game: Game, team: Team) -> None:
    state = game.state
    state.effects = tuple(
        replace(effect, until="end_of_turn")
        if effect.until == "end_of_your_next_turn" and effect.context.controller in team
        else effect
        for effect in state.effects
    )
    due = (*team, *(player.id for player in game.players if player.lost))  # CR 800.4m
    end_effects(game, lambda e: e.until == "your_next_turn" and e.context.controller in due)


def end_step_begins(game: Game, team: Team) -> None:
    end_effects(game, lambda e: e.until == "your_next_end_step" and e.context.controller in team)


def untap_step_ends(game: Game, team: Team) -> None:
    """An effect until "its controller's next untap step" lets go of each object in turn."""

    def left(effect: LastingEffect) -> LastingEffect:
        if effect.until != "next_untap" or not isinstance(effect.affects, tuple):
            return effect
        ids = (id for id in effect.affects if (e := game.entity(id)) and e.controller not in team)
        return replace(effect, affects=tuple(ids))

    end_effects(game, lambda e: e.until == "your_next_untap" and e.context.controller in team)
    end_effects(game, lambda e: any(seat in team for seat in e.context.recalled.get(UNTAPPER, ())))
    if any(effect.until == "next_untap" for effect in game.state.effects):
        game.state.effects = tuple(map(left, game.state.effects))
        refresh(game)


def is_spent(game: Game, effect: LastingEffect) -> bool:
    """Whether nothing is left for it to affect."""
    affects = effect.affects
    return not effect.changes or (isinstance(affects, tuple) and not any(map(game.entity, affects)))


def carry_effects(
    game: Game, old: GameObject, permanent: GameObject, more: tuple[t.Modification, ...]
) -> None:
    """CR 400.7a: what changed a permanent spell goes on changing the permanent. So does `more`."""
    state = game.state
    if old.zone == Zone.STACK and state.effects:
        state.effects = tuple(_carried(each, old.id, permanent.id) for each in state.effects)
    if more:
        context = Context(permanent.id, permanent.controller)
        state.effects += (LastingEffect(state.new_id(), (permanent.id,), more, context, "forever"),)


def _carried(effect: LastingEffect, spell: int, permanent: int) -> LastingEffect:
    if isinstance(effect.affects, tuple) and spell in effect.affects:
        effect = replace(effect, affects=(*effect.affects, permanent))
    if any(spell in ids for ids in effect.context.recalled.values()):  # CR 609.7a
        followed = {**effect.context.followed, spell: permanent}
        effect = replace(effect, context=replace(effect.context, followed=followed))
    return effect
