"""What the bots of a league have to do. `make_moves` and `play` are jobs for the backroom."""

import logging
from typing import Final, NamedTuple

from msgspec.structs import replace

from manaquest.bots import DEFAULT_BOT
from manaquest.bots.league import act, act_for_bots
from manaquest.formats.cube_quest.league import bouts, decks, games
from manaquest.formats.cube_quest.league.seats import duties
from manaquest.formats.cube_quest.league.state import League, Names
from manaquest.library.library import Library
from manaquest.sim.leagues import play_bout

log: Final = logging.getLogger(__name__)


class Result(NamedTuple):
    """Of a game between bots, with the `decks` that they sideboarded to."""

    id: int
    decks: tuple[Names, ...]
    winner: int | None
    shown: tuple[Names, ...]


def has_moves(league: League) -> bool:
    due = (duty for each in league.players if each.bot for duty in duties(league, each.id))
    return any(duty.kind not in ("resume", "play") for duty in due)


def make_moves(library: Library, league: League) -> League:
    return act_for_bots(library, league)


def make_ready(library: Library, league: League, id: int) -> League:
    """The bots of one game bid, and fill or sideboard their decks."""
    for seat in league.bout(id).players:
        if league.players[seat].bot:
            league = act(library, league, seat)
    return league


def next_game(league: League) -> int | None:
    waiting = (bout for bout in league.open_bouts if bout.status == "waiting")
    of_bots = (bout for bout in waiting if all(league.players[e].bot for e in bout.players))
    return next((bout.id for bout in of_bots if not bouts.obstacle(league, bout)), None)


def play(library: Library, league: League, id: int) -> Result:
    """A game that the engine cannot finish is a draw, so that it does not hold up the league."""
    league = bouts.begin(make_ready(library, league, id), id)
    played = tuple(league.players[seat].deck for seat in league.bout(id).players)
    try:
        over = games.conclude(league, id, play_bout(_hurried(league), id)).bout(id)
    except Exception:
        log.exception("Game %d of %s failed, and counts as a draw.", id, league.title)
        return Result(id, played, None, ())
    return Result(id, played, over.winner, over.shown)


def _hurried(league: League) -> League:
    """Bots are all of one skill, so the usual one plays for both, and nobody waits on experts."""
    return replace(league, players=tuple(replace(e, bot=DEFAULT_BOT) for e in league.players))


def counted(now: League, then: League, result: Result) -> League:
    """The result stands only if that game would be played `now` just as it was `then`."""
    bout = then.bout(result.id)
    same = all(now.players[seat] == then.players[seat] for seat in bout.players)
    if not same or bout not in now.open_bouts or bouts.obstacle(now, bout):
        return now
    for seat, deck in zip(bout.players, result.decks, strict=True):
        now = decks.set_deck(now, seat, deck)
    return bouts.finish(bouts.begin(now, bout.id), bout.id, result.winner, result.shown)
