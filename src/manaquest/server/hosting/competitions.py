"""A game master drawn by lot, and a competition in which each player has that seat once (R2).

A competition stays at one table, which is dealt again with two seats exchanged. So its people keep
their keys and their chat, and its scores are saved and exported with it.
"""

from random import Random

from msgspec.structs import replace

from manaquest.formats.catalogue import offering
from manaquest.server.access.keys import new_key
from manaquest.server.hosting.gatherings import Gathering
from manaquest.server.hosting.plans import Result
from manaquest.server.protocol.lobby import Score, ScoreTable
from manaquest.server.refusals import Conflict
from manaquest.server.table import Table
from manaquest.server.table.presenters import presenter_of


def draw_master(gathering: Gathering) -> Gathering:
    """Whoever is drawn moves to the last seat. Names are fixed, so that they follow their decks."""
    plan = gathering.plan
    named = zip(plan.places, gathering.player_names(), strict=True)
    places = tuple(replace(place, name=name) for place, name in named)
    gathering = replace(gathering, plan=replace(plan, places=places, draws_master=False))
    return _appoint(gathering, Random(plan.seed).randrange(len(places)))


def next_game(gathering: Gathering, game: Table | None) -> Gathering:
    """Books the result, and passes the game master's seat on."""
    plan = gathering.plan
    if plan.results is None:
        raise Conflict("This game is no part of a competition.")
    if game is None or not game.finished:
        raise Conflict("This game of the competition is not over yet.")
    results = (*plan.results, _result(game))
    if len(results) == len(plan.places):
        raise Conflict("The competition is over: everyone has had their turn.")
    booked = replace(gathering, plan=replace(plan, results=results))
    return _appoint(booked, len(plan.results))


def set_aside(gathering: Gathering, game: Table) -> tuple[Gathering, Table]:
    """A copy of the game that is over, outside the competition, so that its replay is kept."""
    plan = gathering.plan
    title = f"{game.title}, game {len(plan.results or ()) + 1} of {len(plan.places)}"
    alone = replace(gathering, plan=replace(plan, results=None), invitation=new_key())
    return alone, Table.restore(game.dump(), title)


def score_table(gathering: Gathering, game: Table | None) -> ScoreTable | None:
    """The game on the table counts from its end, and is booked only as the next replaces it."""
    plan = gathering.plan
    if plan.results is None or game is None:
        return None
    number, last = len(plan.results), len(plan.places) - 1
    results = (*plan.results, _result(game)) if game.finished else plan.results
    seats = [*range(number), last, *range(number, last)]
    names = gathering.seat_names()
    merits = [merit(results, turn) for turn in range(len(seats))]
    scores = (
        Score(
            rank=1 + sum(other > merits[turn] for other in merits),
            name=names[seat],
            seat=seat,
            turn=turn + 1,
            points=points,
            gained=gained,
            conceded=-kept,
        )
        for turn, (seat, (points, gained, kept)) in enumerate(zip(seats, merits, strict=True))
    )
    return ScoreTable(number + 1, tuple(sorted(scores, key=lambda each: each.rank)))


def merit(results: tuple[Result, ...], turn: int) -> tuple[int, int, int]:
    """Of whoever is game master in that turn: wins, then milestones gained, then fewest conceded.

    >>> merit((Result("master", 2), Result("players", 3)), 0)
    (2, 3, -2)
    """
    own, others = results[turn : turn + 1], results[:turn] + results[turn + 1 :]
    wins = [each.winner == "master" for each in own] + [each.winner == "players" for each in others]
    return sum(wins), sum(e.milestones for e in others), -sum(e.milestones for e in own)


def _result(game: Table) -> Result:
    milestones = presenter_of(game.format).milestones(game.state)
    if not (game.outcome and game.outcome.winners):
        return Result("nobody", milestones)
    master_won = game.state.players[-1].side in game.outcome.winners
    return Result("master" if master_won else "players", milestones)


def _appoint(gathering: Gathering, seat: int) -> Gathering:
    """A seat changes places with the last, which is the game master's."""
    plan = gathering.plan
    places, last = list(plan.places), len(plan.places) - 1
    places[seat], places[last] = replace(places[last], role=""), places[seat]
    places[last] = replace(places[last], role=offering(plan.format).master_seat or "")
    moved = {seat: last, last: seat}
    people = tuple(
        replace(each, seats=tuple(moved.get(own, own) for own in each.seats))
        for each in gathering.people
    )
    return replace(gathering, plan=replace(plan, places=tuple(places)), people=people)
