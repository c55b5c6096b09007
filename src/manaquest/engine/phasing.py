"""Phasing (CR 702.26). A permanent stays the same object, and never enters or leaves."""

from collections.abc import Sequence

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.state import Team
from manaquest.engine.triggers import emit


def phase_out(game: Game, permanents: Sequence[GameObject], *, indefinitely: bool = False) -> None:
    """CR 702.26g: what is attached goes along, and comes back with its host."""
    able = (each for each in permanents if each.embodies == NOBODY)
    leaving = [(each, NOBODY if indefinitely else each.controller) for each in able]
    for host, seat in leaving:
        attached = (each for each in game.permanents if each.attached_to == host.id)
        leaving += [(each, seat) for each in attached if (each, seat) not in leaving]
    for each, seat in leaving:
        each.phases_in_for = seat
        game.state.combat = game.state.combat.without(each.id)
    _shift(game, list(dict.fromkeys(each for each, _ in leaving)), Zone.PHASED_OUT, " phases out.")


def untap_step_begins(game: Game, team: Team) -> None:
    """CR 502.1."""
    going = [e for e in game.permanents if e.chars.has("phasing") and e.controller in team]
    away = game.contents(Zone.PHASED_OUT) if Zone.PHASED_OUT in game.state.zones else []
    away = [each for each in away if each.phases_in_for != NOBODY]
    coming = [e for e in away if e.phases_in_for in team or game.players[e.phases_in_for].lost]
    if going:
        phase_out(game, going)
    if coming:
        for each in coming:
            each.summoning_sick = False
        phase_in(game, coming)


def phase_in(game: Game, permanents: Sequence[GameObject]) -> None:
    coming, away = list(permanents), game.contents(Zone.PHASED_OUT)
    for host in coming:
        along = (e for e in away if e.attached_to == host.id and e.phases_in_for == NOBODY)
        coming += [each for each in along if each not in coming]
    _shift(game, coming, Zone.BATTLEFIELD, " phases in.")
    emit(game, [Event(t.EventKind.PHASE, e.id, NOBODY, e.controller) for e in coming])


def _shift(game: Game, permanents: list[GameObject], to: str, words: str) -> None:
    for each in permanents:
        game.zone(each.zone).remove(each.id)
        game.zone(to).append(each.id)
        each.zone = to
        game.note(each, words)
    game.permanents = game.contents(Zone.BATTLEFIELD)
    refresh(game)
