"""Who has won what."""

from collections import Counter
from typing import NamedTuple

from manaquest.formats.cube_quest.league.state import Bout, League


class Standing(NamedTuple):
    """Of the Battle phases. Players who are level share a `place`."""

    place: int
    player: int
    wins: int
    losses: int
    draws: int


def battles(league: League, round: int | None = None) -> list[Bout]:
    """Those that are over."""
    over = (each for each in league.bouts if each.kind == "battle" and each.status == "over")
    return [each for each in over if round in (None, each.round)]


def wins_in(league: League, round: int | None = None) -> Counter[int]:
    return Counter(each.winner for each in battles(league, round) if each.winner is not None)


def standings(league: League) -> list[Standing]:
    """Whoever went further in the Showdown comes first, and then whoever won more battles."""
    over, wins = battles(league), wins_in(league)
    played = Counter(id for each in over for id in each.players)
    drawn = Counter(id for each in over if each.winner is None for id in each.players)
    reached = {id: tie.stage + (id == tie.winner) for tie in league.ties for id in tie.players}
    merit = {each.id: (reached.get(each.id, 0), wins[each.id]) for each in league.players}
    return sorted(
        Standing(
            1 + sum(other > own for other in merit.values()),
            id,
            wins[id],
            played[id] - wins[id] - drawn[id],
            drawn[id],
        )
        for id, own in merit.items()
    )
