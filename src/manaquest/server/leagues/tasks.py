"""What each player should do now. All of it is known to everyone."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal

from manaquest.formats.cube_quest.league.shopping import shopper
from manaquest.formats.cube_quest.league.state import Bout, League
from manaquest.server.leagues.seasons import Season
from manaquest.server.protocol.leagues import LeagueTask

MOST_NAMED: Final = 3


def status_of(league: League) -> str:
    if league.champion is not None:
        return f"Won by {league.players[league.champion].name}"
    if league.phase == "showdown":
        return "The Showdown"
    if not league.round:
        return "Building the first decks"
    last = f" of {league.settings.max_rounds}" if league.settings.max_rounds else ""
    return f"Round {league.round}{last}: {league.phase.capitalize()}"


def tasks_of(season: Season, seats: Sequence[int]) -> Iterator[LeagueTask]:
    """The most pressing first."""
    for seat in seats:
        yield from _on_screen(season, seat)
    now = _pairings(season)
    for bout in season.league.open_bouts:
        if bout.status == "waiting" and season.is_on_paper(bout) and bout.players[0] in seats:
            obstacle = "" if bout in now else "After their other games."
            yield LeagueTask("record", bout.players[0], bout.id, obstacle)


def _pairings(season: Season) -> list[Bout]:
    """C3: games on paper that share no player, to be played now."""
    league, paired = season.league, []
    busy = {each.id for each in league.players if league.bout_under_way(each.id)}
    for bout in league.open_bouts:
        if season.is_on_paper(bout) and busy.isdisjoint(bout.players):
            busy.update(bout.players)
            paired.append(bout)
    return paired


def _on_screen(season: Season, seat: int) -> Iterator[LeagueTask]:
    league, player = season.league, season.league.players[seat]
    if under_way := league.bout_under_way(seat):
        yield LeagueTask("resume", seat, under_way.id)
        return
    own = [bout for bout in league.open_bouts if seat in bout.players]
    on_screen = [bout for bout in own if bout.quest or not season.is_on_paper(bout)]
    if on_screen and player.gap:
        yield LeagueTask("fill", seat)
    for bout in on_screen:
        kind: Literal["called", "play"] = (
            "called" if seat in season.calls.get(bout.id, ()) else "play"
        )
        yield LeagueTask(kind, seat, bout.id, _obstacle(season, bout, seat))
    if league.phase in ("quests", "building") and not player.ready:
        yield LeagueTask("quest" if league.phase == "quests" else "build", seat)
    if shopper(league) == seat:
        yield LeagueTask("shop", seat)


def doing(season: Season, seat: int) -> str:
    league, player = season.league, season.league.players[seat]
    own = [bout for bout in league.open_bouts if seat in bout.players]
    if league.phase == "over":
        return "The champion" if seat == league.champion else ""
    if not (player.bot or season.owner_of(seat)):
        return "Waits for a friend to join"
    if under_way := league.bout_under_way(seat):
        return f"Playing {_rival(league, under_way, seat)}"
    if len(own) > MOST_NAMED:
        return f"{len(own)} games to play"
    if own:
        return f"To play {', '.join(_rival(league, bout, seat) for bout in own)}"
    if league.phase == "shopping":
        return "To buy or pass" if shopper(league) == seat else "Waits for a turn"
    if league.phase in ("quests", "building") and not player.ready:
        return "To choose a quest" if league.phase == "quests" else "To build a deck"
    if any(seat in tie.players and tie.winner not in (None, seat) for tie in league.ties):
        return "Out of the Showdown"
    return "Waits for the others"


def _rival(league: League, bout: Bout, seat: int) -> str:
    if bout.quest:
        return league.challenge(bout.quest.challenge).title
    return league.players[bout.rival_of(seat)].name


def _obstacle(season: Season, bout: Bout, seat: int) -> str:
    league = season.league
    if league.players[seat].gap:
        return "Fill the deck first."
    for rival in (league.players[each] for each in bout.players if each != seat):
        if not (rival.bot or season.owner_of(rival.id)):
            return "Nobody has taken that seat yet."
        if league.bout_under_way(rival.id):
            return f"{rival.name} is in another game."
    return ""
