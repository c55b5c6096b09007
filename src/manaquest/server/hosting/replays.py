"""A game of the simulator's, played again at a table so that it can be stepped through."""

from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.engine import saving
from manaquest.formats.catalogue import offering
from manaquest.library.folders import data_folder
from manaquest.server.access.keys import new_key
from manaquest.server.hosting.gatherings import HOST, Gathering, Person
from manaquest.server.hosting.hall import Hall
from manaquest.server.hosting.plans import Place, Plan
from manaquest.server.hosting.records import Record
from manaquest.server.protocol.lobby import TableInfo
from manaquest.server.protocol.play import Proceed
from manaquest.server.table import Table
from manaquest.sim.games import MOST_GAMES, Lineup
from manaquest.storage.tables import TableStore
from manaquest.storage.versions import open_store


def save_replay(lineup: Lineup, seed: int) -> str:
    """In the data folder. Returns its title."""
    return store_replay(data_folder(), lineup, seed).title


def store_replay(folder: Path, lineup: Lineup, seed: int) -> TableInfo:
    with closing(open_store(folder)) as store, closing(Hall(TableStore(store))) as hall:
        return record_replay(hall, lineup, seed).info()


def record_replay(hall: Hall, lineup: Lineup, seed: int) -> Record:
    """The host has the first seat's eyes. This blocks."""
    arrangement, number = lineup.arrangement, seed % MOST_GAMES
    opening = arrangement.new_state(seed, number)
    role = offering(opening.format).master_seat
    places = [
        Place(
            Deck(
                player.name,
                tuple(e.card for id in player.library if (e := opening.objects[id]).card),
            ),
            bot=bot,
        )
        for player, bot in zip(opening.players, lineup.bots, strict=False)
    ]
    if role:
        places[len(opening.players) - 1 :] = [Place(role=role)]
    title = f"{arrangement.title}, game {seed}"
    plan = Plan(
        format=opening.format,
        adventure="",
        house_rules={},
        places=tuple(places),
        seed=seed,
        title=title,
        games=number,
    )
    host = Person(HOST, "", (), new_key())
    gathering = Gathering(replace(plan, opening=saving.dump(opening).decode()), (host,), new_key())
    bots = dict(enumerate(lineup.bots))
    game = Table.create(
        opening.format, arrangement, seed, [gathering.member(host)], bots, number, title=title
    )
    _play_out(game, lineup.turns_a_seat * len(opening.teams))
    gathering = gathering.with_person(replace(host, seats=(0,)))
    game.join(gathering.member(gathering.person(HOST)))
    record = hall.new_record(gathering)
    record.game = game
    record.save(hall.results)
    return record


def _play_out(game: Table, last_turn: int) -> None:
    while not game.finished:
        if game.state.turn.number > last_turn or game.bug_report():
            raise InputError("That game does not end, so it cannot be watched. Use --replay.")
        if not game.busy:
            game.receive(HOST, Proceed())
        game.think(seconds=1)
        game.unsaved()  # Pages that are written hold no state.
