"""When a person is asked for priority. Everywhere else it is passed for them."""

from collections.abc import Iterable, Sequence

from manaquest.cards import tree as t
from manaquest.cards.zones import MAIN_PHASES, Step
from manaquest.engine import actions
from manaquest.engine.combat.attacking import attack_options
from manaquest.engine.decisions import Action
from manaquest.engine.game import Game
from manaquest.server.protocol.play import Configure
from manaquest.server.table.paper.chances import occasion_for
from manaquest.server.table.presenters import presenter_of


def wants_priority(game: Game, seats: Sequence[int], stops: Configure, *, ending: bool) -> bool:
    """`ending` is whether they have asked for the turn to end."""
    turn = game.state.turn
    own_turn = any(seat in turn.active for seat in seats)
    if stops.full_control and not ending:
        return True
    if game.state.paper and (real := [seat for seat in seats if seat in game.state.paper]):
        rest = [seat for seat in seats if seat not in real]
        return _wants_on_paper(game, real, stops, ending=ending) or (
            bool(rest) and wants_priority(game, rest, stops, ending=ending)
        )
    players = [seat for seat in seats if game.players[seat].is_player]
    if game.stack:
        caster = game.objects[game.stack[-1]].controller
        responders = [seat for seat in players if not game.allied(seat, caster)]
        return bool(_plays(game, responders))
    if ending:
        return False
    if turn.step in (stops.own_stops if own_turn else stops.other_stops):
        return True
    if (wanted := presenter_of(game.state.format).wants_priority(game, seats)) is not None:
        return wanted
    if own_turn and turn.step == Step.MAIN1:
        return True
    return _has_use_for_step(game, players, own_turn=own_turn)


def _wants_on_paper(game: Game, seats: Sequence[int], stops: Configure, *, ending: bool) -> bool:
    """What they could play is not known, so they say when they have a response."""
    turn = game.state.turn
    own_turn = any(seat in turn.active for seat in seats)
    if stops.watchful and occasion_for(game, seats[0]):
        return True
    if game.stack or ending:
        return False
    if turn.step in (stops.own_stops if own_turn else stops.other_stops):
        return True
    wanted = presenter_of(game.state.format).wants_priority(game, seats)
    return own_turn and turn.step in MAIN_PHASES if wanted is None else wanted


def _has_use_for_step(game: Game, seats: Sequence[int], *, own_turn: bool) -> bool:
    step, fighting = game.state.turn.step, bool(game.state.combat.attackers)
    if step == Step.UPKEEP:
        return any(_is_for_upkeep(game, action) for action in _plays(game, seats))
    if step == Step.BEGIN_COMBAT and not own_turn:
        hinders = any(_taps(game, action) for action in _plays(game, seats))
        return hinders and bool(attack_options(game, game.state.turn.active))
    if step == Step.BLOCKERS:
        return fighting and bool(_plays(game, seats))
    if own_turn:
        return step == Step.MAIN2 and _any_lasts(game, _plays(game, seats))
    if step == Step.ATTACKERS:
        return fighting and _matters_before_blocks(game, seats)
    return step == Step.END and _any_lasts(game, _plays(game, seats))


def _plays(game: Game, seats: Sequence[int]) -> list[Action]:
    return [action for seat in seats for action in actions.legal_actions(game, seat)]


def _nodes(game: Game, action: Action) -> Iterable[t.Node]:
    """All that a play costs, asks for and does."""
    if action.kind == "activate":
        return t.walk(actions.ability_of(game.objects[action.source], action))
    listed = game.objects[action.source].chars.abilities.listed if action.kind == "cast" else ()
    return (node for ability in listed for node in t.walk(ability, (t.Activated,)))


def _is_for_upkeep(game: Game, action: Action) -> bool:
    """Such as "Activate only during your upkeep", which no later stop would offer."""
    times = (node.steps for node in _nodes(game, action) if isinstance(node, t.During))
    return any(Step.UPKEEP in steps and Step.MAIN1 not in steps for steps in times)


def _taps(game: Game, action: Action) -> bool:
    """The last moment to tap a creature is before it attacks."""
    taps = (node for node in _nodes(game, action) if isinstance(node, t.Tap))
    return any(isinstance(node.what, t.Target) for node in taps)


def _any_lasts(game: Game, plays: Sequence[Action]) -> bool:
    """Once combat is over, an ability that only changes something for the turn is no use."""

    def fleeting(action: Action) -> bool:
        if action.kind != "activate":
            return False
        effect = actions.ability_of(game.objects[action.source], action).effect
        return isinstance(effect, t.Apply) and effect.until == "end_of_turn"

    return not all(map(fleeting, plays))


def _matters_before_blocks(game: Game, seats: Sequence[int]) -> bool:
    """With no blocker, and no way to get one, the stop after blocks does as well."""
    plays = _plays(game, seats)
    if not plays:
        return False
    team = game.team_of(seats[0])
    return any(not each.tapped for seat in team for each in game.creatures(seat)) or not all(
        action.kind == "cast" and _only_harms(game, action) for action in plays
    )


def _only_harms(game: Game, action: Action) -> bool:
    return isinstance(game.objects[action.source].chars.abilities.spell, t.DealDamage | t.Destroy)
