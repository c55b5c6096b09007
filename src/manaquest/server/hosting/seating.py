"""What people do at a table besides playing. What raises `InputError` has changed nothing."""

import secrets

from msgspec.structs import replace

from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.engine import saving
from manaquest.engine.paper.stand_ins import UNLISTED
from manaquest.library.library import Library
from manaquest.server.access.keys import new_key
from manaquest.server.hosting import competitions
from manaquest.server.hosting.gatherings import HOST, Gathering, Person
from manaquest.server.hosting.hall import Hall
from manaquest.server.hosting.records import Record
from manaquest.server.refusals import Conflict, Forbidden
from manaquest.server.table import Table


def new_seed() -> int:
    """Too many to try in turn, so an opening hand does not give away the libraries."""
    return secrets.randbits(63)


def start(record: Record, library: Library) -> None:
    """Bots take the seats that nobody has."""
    if record.game is None:
        _deal(record, record.gathering, library)


def restart(record: Record, library: Library) -> None:
    if record.is_counted:
        raise Conflict("This game is part of a series, so it cannot be played again.")
    _deal_anew(record, record.gathering, library)


def play_next(record: Record, library: Library, hall: Hall) -> None:
    """The next game of a competition. The last one stays, as a saved game of its own."""
    following = competitions.next_game(record.gathering, record.game)
    assert record.game
    gathering, game = competitions.set_aside(record.gathering, record.game)
    kept = hall.new_record(gathering)
    kept.game = game
    kept.save(hall.results)
    _deal_anew(record, following, library)


def _deal_anew(record: Record, gathering: Gathering, library: Library) -> None:
    plan = replace(gathering.plan, seed=new_seed(), games=gathering.plan.games + 1)
    _deal(record, replace(gathering, plan=plan), library)


def _deal(record: Record, gathering: Gathering, library: Library) -> None:
    if gathering.plan.draws_master:
        gathering = competitions.draw_master(gathering)
    plan = gathering.plan
    arrangement = plan.arrange_again(library, gathering.player_names())
    opening = saving.dump(arrangement.new_state(plan.seed)).decode()
    record.game = Table.create(
        plan.format,
        arrangement,
        plan.seed,
        [gathering.member(person) for person in gathering.people],
        {seat: place.bot for seat, place in enumerate(plan.places) if place.bot},
        plan.games,
        after=record.game,
    )
    record.gathering = replace(gathering, plan=replace(plan, opening=opening))


def join(
    record: Record,
    library: Library,
    name: str,
    seat: int | None,
    deck: Deck | None,
    paper: bool = False,
) -> Person:
    gathering = record.gathering
    person = gathering.newcomer(name, seat)
    deck = deck or (UNLISTED if paper else None)
    if deck and seat is not None and record.game is None:
        gathering = gathering.with_place(seat, replace(gathering.place(seat), paper=paper))
        gathering = _with_deck(gathering, library, seat, deck)
    _seat(record, gathering, person)
    return person


def rename(record: Record, person: Person, name: str) -> None:
    gathering = record.gathering
    _seat(record, gathering, replace(person, name=gathering.free_name(name, person.id)))


def _seat(record: Record, gathering: Gathering, person: Person) -> None:
    if record.game:
        record.game.join(gathering.member(person))
    record.gathering = gathering.with_person(person)


def change_deck(record: Record, library: Library, person: Person, seat: int, deck: Deck) -> None:
    holder = record.gathering.holder_of(seat)
    if person.id != (holder.id if holder else HOST):
        raise Forbidden("That is not your seat.")
    if record.game:
        raise Conflict("The game has begun, so its decks stay as they are.")
    record.gathering = _with_deck(record.gathering, library, seat, deck)


def _with_deck(gathering: Gathering, library: Library, seat: int, deck: Deck) -> Gathering:
    """The format checks the deck now, while its player can still choose another."""
    place = gathering.place(seat)
    if place.deck is None:
        raise InputError(f"The {place.role.lower()} brings no deck.")
    gathering = gathering.with_place(seat, replace(place, deck=deck))
    gathering.plan.arrange(library, gathering.player_names())
    return gathering


def offer(record: Record, seat: int, free: bool) -> None:
    """Let the invitation take a seat, or no longer. A friend who has it must come in anew."""
    gathering = record.gathering
    gathering = gathering.with_place(seat, replace(gathering.place(seat), for_friend=free))
    holder = gathering.holder_of(seat)
    if holder and holder.id != HOST:
        if not free:
            raise Conflict(f"That is {holder.name}'s seat. Remove them to give it to a bot.")
        gathering = gathering.with_person(replace(holder, key=""))
    record.gathering = gathering


def remove(record: Record, person: Person, by_host: bool) -> None:
    """Bots take their seats. One who is sent away cannot use the old invitation to return."""
    if person.id == HOST:
        raise InputError("The host cannot leave a table, but can delete it.")
    gathering = record.gathering.without(person)
    if record.game:
        record.game.leave(person.id)
    record.gathering = replace(gathering, invitation=new_key()) if by_host else gathering
