"""Adding turns and phases, and ending the turn."""

from manaquest.cards import tree as t
from manaquest.cards.zones import BEGINNING_PHASE, COMBAT_PHASE, Step, Zone
from manaquest.engine.context import Context
from manaquest.engine.dispatch import performs, seats
from manaquest.engine.game import Game
from manaquest.engine.state import NO_COMBAT
from manaquest.engine.zones import cease_to_exist, move


@performs(t.ExtraTurn)
def extra_turn(game: Game, effect: t.ExtraTurn, context: Context) -> None:
    """CR 500.7, 805.8: the latest is taken first, and by the whole team."""
    for team in dict.fromkeys(game.team_of(p.id) for p in seats(game, effect.player, context)):
        game.state.extra_turns = (team, *game.state.extra_turns)


@performs(t.ExtraPhases)
def extra_phases(game: Game, effect: t.ExtraPhases, _: Context) -> None:
    turn = game.state.turn
    phases = (BEGINNING_PHASE, COMBAT_PHASE, (Step.END, Step.CLEANUP))
    phase = next((each for each in phases if turn.step in each), (turn.step,))
    rest, place = phase[phase.index(turn.step) + 1 :], 0
    for step in rest:
        place += turn.upcoming[place : place + 1] == (step,)
    if turn.step not in phases[-1]:
        turn.upcoming = turn.upcoming[:place] + effect.steps + turn.upcoming[place:]


@performs(t.EndTurn)
def end_turn(game: Game, _: t.EndTurn, __: Context) -> None:
    state = game.state
    state.triggered = ()
    for each in game.contents(Zone.STACK):
        if each.serial:
            move(game, [each], Zone.EXILE)
        else:
            cease_to_exist(game, each)
    state.combat, state.turn.upcoming, state.turn.ended = NO_COMBAT, (Step.CLEANUP,), True
    game.note("The turn ends.")
