"""What a combat would cost each side. Its damage is dealt on a copy, by the rules themselves."""

from collections.abc import Sequence

from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from manaquest.engine.answers import default_answer
from manaquest.engine.combat.attacking import set_attacking
from manaquest.engine.combat.blocking import set_blocking
from manaquest.engine.combat.striking import deal_combat_damage, has_first_strike_step
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.perspective import Perspective
from manaquest.engine.play import resume
from manaquest.engine.state_based import check_state
from manaquest.formats.dungeon.wounds import fighter_of
from manaquest.server.protocol.play import Loss


def losses(game: Game, pairs: Sequence[d.Pair], *, blocking: bool) -> tuple[Loss, ...]:
    """Nothing triggers and nobody responds, so no hidden card has a say. A token loses life."""
    trial = resume(game.state.copy(), game.format, _as_expected)
    (set_blocking if blocking else set_attacking)(trial, tuple(pairs))
    trial.state.turn.step = Step.DAMAGE
    refresh(trial)
    before = [fighter_of(trial, each) for each in trial.permanents if each.chars.is_creature]
    owners = {each.id: each.controller for each in trial.permanents}
    for first in (True, False) if has_first_strike_step(trial) else (False,):
        deal_combat_damage(trial, first=first)
        check_state(trial)
    found = []
    for old in before:
        survivor = trial.permanent(old.id)
        left = fighter_of(trial, survivor).health if survivor else 0
        carried_off = trial.players[owners[old.id]].lost and not old.token
        if left < old.health and not carried_off:
            found.append(Loss(old.id, old.health - left, fatal=not left))
    return tuple(found)


def _as_expected(game: Game, decision: d.Decision) -> d.Answer:
    """The enemies divide their damage as the autopilot does, and the party as it is offered."""
    seat = decision.seats[0]
    if pilot := game.format.autopilot(game.players[seat]):
        return pilot.decide(Perspective(game, seat, decision), decision)
    return default_answer(game, decision, seat)
