"""A game with a person in it is played at an ordinary table, which is laid once all are ready."""

from msgspec.structs import replace

from manaquest.cards.card import Deck
from manaquest.engine import saving
from manaquest.formats.cube_quest.league import bouts, games
from manaquest.formats.cube_quest.league.state import Bout
from manaquest.library.library import Library
from manaquest.server.access.keys import new_key
from manaquest.server.hosting.gatherings import Gathering, Person
from manaquest.server.hosting.hall import Hall
from manaquest.server.hosting.plans import Place, Plan
from manaquest.server.hosting.records import Record
from manaquest.server.leagues import chores
from manaquest.server.leagues.seasons import Season
from manaquest.server.protocol.league_orders import Readiness
from manaquest.server.refusals import Conflict, Forbidden
from manaquest.server.series.fellowships import Fellow
from manaquest.server.table import Table
from manaquest.storage.series import series_of


def call(library: Library, season: Season, asker: Fellow, id: int, ready: Readiness) -> Season:
    """Seals a seat's bid, and marks it as ready. A bot that it is to meet gets ready too."""
    league, seat = season.league, ready.seat
    bout = _own_bout(season, asker, id, seat)
    if bout.status == "playing":
        return season
    if bout.status == "over":
        raise Conflict("That game is over.")
    if league.players[seat].gap:
        raise Conflict("Fill your deck up to 40 cards first (C6).")
    if league.bout_under_way(seat):
        raise Conflict("Finish the game that is under way first (C3).")
    if bout.kind == "battle":
        league = bouts.bid(league, id, seat, ready.pays)
    league = chores.make_ready(library, league, id)
    calls = season.calls | {id: season.calls.get(id, frozenset()) | {seat}}
    return replace(season.played(league), calls=calls)


def withdraw(season: Season, asker: Fellow, id: int, seat: int) -> Season:
    """The seat is no longer ready, and the gold of its bid is free again."""
    bout = _own_bout(season, asker, id, seat)
    if bout.status != "waiting":
        raise Conflict("That game has begun.")
    league = bouts.bid(season.league, id, seat, False) if bout.bids else season.league
    calls = season.calls | {id: season.calls.get(id, frozenset()) - {seat}}
    return replace(season.played(league), calls=calls)


def can_begin(season: Season, id: int) -> bool:
    league, called = season.league, season.calls.get(id, ())
    bout = league.bout(id)
    all_here = all(seat in called or league.players[seat].bot for seat in bout.players)
    return bout.status == "waiting" and all_here and not bouts.obstacle(league, bout)


def lay_table(hall: Hall, season: Season, id: int) -> tuple[Season, Record]:
    """Neither is stored yet. The two must be, in one transaction."""
    league = bouts.begin(season.league, id)
    bout, arrangement, seed = league.bout(id), games.arrange(league, id), games.seed_of(league, id)
    opening, players = arrangement.new_state(seed), [league.players[e] for e in bout.players]
    plan = Plan(
        format=opening.format,
        # No file has this id, so an exported copy of the table restarts from its `opening`.
        adventure=f"{series_of('league', season.id)}/{id}",
        house_rules={},
        places=tuple(
            Place(Deck(each.name, tuple(league.cards[name] for name in each.deck)), bot=each.bot)
            for each in players
        ),
        seed=seed,
        title=arrangement.title,
        opening=saving.dump(opening).decode(),
    )
    people = (_person(season, bout, each) for each in season.fellowship.fellows if not each.awaited)
    seated = tuple(
        each for each in people if each.seats or season.fellowship.fellow(each.id).is_host
    )
    gathering = Gathering(plan, seated, new_key())
    record = hall.new_record(gathering, series_of("league", season.id))
    bots = {seat: each.bot for seat, each in enumerate(players) if each.bot}
    members = [gathering.member(person) for person in seated]
    record.game = Table.create(plan.format, arrangement, seed, members, bots)
    fellowship = replace(season.fellowship, tables=season.fellowship.tables | {id: record.id})
    calls = {n: rest for n, seats in season.calls.items() if (rest := seats - {*bout.players})}
    return replace(season.played(league), fellowship=fellowship, calls=calls), record


def come_in(record: Record, season: Season, id: int, fellow: Fellow) -> None:
    """A player takes over from the bot that stood in for them, and anyone else watches."""
    if record.game is None or fellow.is_host or record.gathering.bearer_of(fellow.key):
        return
    person = _person(season, season.league.bout(id), fellow)
    if record.game.finished:  # The seat may have been someone else's.
        person = replace(person, seats=())
    record.game.join(record.gathering.member(person))
    record.gathering = record.gathering.with_person(person)


def _person(season: Season, bout: Bout, fellow: Fellow) -> Person:
    """A host who lends the screen to a paper seat goes by that seat's name."""
    own = {n: seat for n, seat in enumerate(bout.players) if season.owner_of(seat) == fellow.id}
    name = next((season.league.players[seat].name for seat in own.values()), fellow.name)
    return Person(fellow.id, name, tuple(own), fellow.key or new_key())


def _own_bout(season: Season, asker: Fellow, id: int, seat: int) -> Bout:
    season.check_holds(asker, seat)
    bout = season.league.bout(id)
    if seat not in bout.players:
        raise Forbidden(f"{season.league.players[seat].name} does not play in that game.")
    return bout
