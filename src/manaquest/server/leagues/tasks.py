"""What each player should do now. All of it is known to everyone."""

from collections.abc import Iterator
from typing import Final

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


def tasks_of(season: Season, seat: int) -> Iterator[LeagueTask]:
    """The most pressing first. A game on paper is a task of one of its seats only."""
    league, player = season.league, season.league.players[seat]
    if under_way := league.bout_under_way(seat):
        yield LeagueTask("resume", seat, under_way.id)
        return
    own = [bout for bout in league.open_bouts if seat in bout.players]
    on_screen = [bout for bout in own if bout.quest or not season.is_on_paper(bout)]
    if on_screen and player.gap:
        yield LeagueTask("fill", seat)
    for bout in own:
        if season.is_on_paper(bout) and seat == bout.players[0]:
            yield LeagueTask("record", seat, bout.id)
        if bout in on_screen:
            called = seat in season.calls.get(bout.id, ())
            yield LeagueTask(
                "called" if called else "play", seat, bout.id, _obstacle(season, bout, seat)
            )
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
