"""Who plays each seat. Its cards, gold and results stay with it, whoever that is."""

from msgspec.structs import replace

from manaquest.bots import DEFAULT_BOT
from manaquest.formats.cube_quest.league import bouts
from manaquest.formats.cube_quest.league.seats import hand_seat_to
from manaquest.server.hosting.gatherings import plain_name
from manaquest.server.leagues.seasons import Season
from manaquest.server.protocol.league_orders import LeagueSeat
from manaquest.server.protocol.leagues import PlayedBy
from manaquest.server.refusals import Conflict, Forbidden
from manaquest.server.series.fellowships import Fellow


def played_by(season: Season, seat: int, asker: Fellow | None) -> PlayedBy:
    if season.league.player(seat).bot:
        return "bot"
    if seat in season.paper:
        return "paper"
    return "you" if asker and season.owner_of(seat) == asker.id else "friend"


def claim(season: Season, fellow: Fellow, seat: int) -> Season:
    """A friend takes a seat that waits for one, and it gets their name."""
    if season.owner_of(seat) or season.league.player(seat).bot:
        raise Conflict("That seat is not free. Choose another, or look on.")
    if season.seats_of(fellow):
        raise Conflict("You already have a seat.")
    return _seated(season, seat, "you", fellow, fellow.name)


def reseat(season: Season, asker: Fellow, seat: int, wanted: LeagueSeat) -> Season:
    if not asker.is_host:
        if wanted.played_by != "you":
            raise Forbidden("Only the host gives a seat to someone else.")
        return claim(season, asker, seat)
    name = plain_name(wanted.name) or season.league.player(seat).name
    if wanted.played_by == played_by(season, seat, asker):
        return _renamed(season, seat, name)
    if season.league.bout_under_way(seat):
        raise Conflict(f"{name} is in a game. The seat can change hands once it is over.")
    return _seated(season, seat, wanted.played_by, asker, name)


def parted(season: Season, fellow: Fellow) -> Season:
    """Bots take their seats. A game that no person is left in is played again, by the bots."""
    for seat in season.seats_of(fellow):
        season = _seated(season, seat, "bot", fellow, season.league.players[seat].name)
    league, people = season.league, season.fellowship.without(fellow.id)
    deserted = [e.id for e in league.open_bouts if all(league.players[s].bot for s in e.players)]
    tables = {id: table for id, table in people.tables.items() if id not in deserted}
    return replace(season, fellowship=replace(people, tables=tables))


def _seated(season: Season, seat: int, role: PlayedBy, asker: Fellow, name: str) -> Season:
    kind = next((each.bot for each in season.league.players if each.bot), DEFAULT_BOT)
    league = hand_seat_to(season.league, seat, kind if role == "bot" else "")
    for bout in league.open_bouts:  # Nobody is held to the sealed bids of another.
        if seat in bout.players and bout.bids and bout.status == "waiting":
            league = bouts.bid(league, bout.id, seat, False)
    changed = replace(
        season.played(league),
        fellowship=season.fellowship.with_owner(seat, asker.id if role in ("you", "paper") else ""),
        paper=season.paper | {seat} if role == "paper" else season.paper - {seat},
        calls={id: seats - {seat} for id, seats in season.calls.items()},
    )
    return _renamed(changed, seat, name)


def _renamed(season: Season, seat: int, name: str) -> Season:
    league = season.league
    if any(each.id != seat and each.name.casefold() == name.casefold() for each in league.players):
        raise Conflict(f'Someone here is already called "{name}". Choose another name.')
    return season.played(league.with_player(seat, name=name))
