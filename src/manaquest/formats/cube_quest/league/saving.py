"""A league as one JSON document, for the store and for a file.

A new field with a default needs no migration. Anything else does: raise `VERSION`, and add to
`MIGRATIONS`.
"""

from collections.abc import Callable, Iterator
from typing import Any, Final

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league import holdings
from manaquest.formats.cube_quest.league.starting import PLAYERS
from manaquest.formats.cube_quest.league.state import BASICS, Bout, League
from manaquest.formats.shared.documents import Document

VERSION: Final = 1
MIGRATIONS: Final[dict[int, Callable[[dict[str, Any]], dict[str, Any]]]] = {}
"""Each turns a league of its version into one of the next."""


def dump(league: League, **more: object) -> bytes:
    """`more` is kept beside the league, and `load` passes it over."""
    return Document("league", VERSION, MIGRATIONS).write(league, **more)


def load(data: bytes) -> League:
    league = Document("league", VERSION, MIGRATIONS).read(data, League)
    if fault := next(_faults(league), None):
        raise InputError(f"The saved league is damaged: {fault}.")
    return league


def _faults(league: League) -> Iterator[str]:
    """Whatever it names must be in it."""
    seats = range(len(league.players))
    if len(seats) not in PLAYERS or [each.id for each in league.players] != [*seats]:
        yield "a player is missing"
    players = [league.champion, *league.order, *(entry.player for entry in league.ledger)]
    players += [id for tie in league.ties for id in (*tie.players, tie.winner)]
    players += [id for bout in league.bouts for id in bout.players]
    yield from (f"it lacks the player {id}" for id in players if id is not None and id not in seats)
    names = [*BASICS, *league.counted, *(ware.card.name for ware in league.wares)]
    names += [name for each in league.players for name in (*each.heroes, each.emblem, *each.new)]
    names += [name for e in league.bouts for group in (e.antes, *e.shown) for name in group]
    names += [name for entry in league.ledger for name in entry.cards]
    known = {name for name, card in league.cards.items() if card.faces and card.name == name}
    yield from (f'it lacks the card "{name}"' for name in names if name and name not in known)
    yield from (f"game {e.id} makes no sense" for e in league.bouts if not _is_sound(league, e))
    if league.phase == "shopping" and sorted(league.order) != [*seats]:
        yield "the order of shopping is missing"
    if league.phase in ("battle", "showdown") and not league.open_bouts:
        yield "a game is missing"
    yield from holdings.faults(league)


def _is_sound(league: League, bout: Bout) -> bool:
    count = 1 if bout.kind == "quest" else 2
    challenges = [each.id for each in league.challenges] if bout.kind == "quest" else [None]
    ties = [each.id for each in league.ties] if bout.kind == "showdown" else [None]
    return (
        len(set(bout.players)) == len(bout.players) == count
        and len(bout.bids) == (count if bout.kind == "battle" else 0)
        and len(bout.antes) in (0, count)
        and {bout.winner, bout.chooser} <= {None, *bout.players}
        and (bout.quest and bout.quest.challenge) in challenges
        and bout.tie in ties
        and bout.id <= league.last_bout
    )
