"""A table as one file, to be played on elsewhere. It holds every hidden card, but no key."""

from typing import Final

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import offering
from manaquest.server.access.keys import new_key
from manaquest.server.hosting.gatherings import HOST, read_gathering
from manaquest.server.hosting.hall import Hall
from manaquest.server.hosting.records import Record
from manaquest.server.table import Table

KIND: Final = "manaquest-table"
VERSION: Final = 1
_NOTHING: Final = Raw(b"null")


class TableFile(Struct):
    """`gathering` and `game` have versions of their own. `game` is null if it has not begun."""

    kind: str
    version: int
    gathering: Raw = _NOTHING
    game: Raw = _NOTHING


def export_table(record: Record) -> bytes:
    people = tuple(replace(person, key="") for person in record.gathering.people)
    gathering = msgspec.json.encode(replace(record.gathering, people=people, invitation=""))
    game = Raw(record.game.dump()) if record.game else _NOTHING
    return msgspec.json.encode(TableFile(KIND, VERSION, Raw(gathering), game))


def import_table(hall: Hall, data: bytes) -> Record:
    """A new table, whose friends' seats wait for them to come by its new invitation."""
    file = _read(data)
    gathering = read_gathering(bytes(file.gathering))
    offering(gathering.plan.format)
    people = tuple(
        replace(person, key=new_key() if person.id == HOST else "")
        for person in gathering.people
        if person.seats or person.id == HOST
    )
    record = hall.new_record(replace(gathering, people=people, invitation=new_key()))
    if file.game != _NOTHING:
        record.game = game = Table.restore(bytes(file.game))
        for gone in game.members.keys() - {person.id for person in people}:
            game.leave(gone)
        for person in people:
            if person.id not in game.members:
                game.join(gathering.member(person))
    record.save(hall.results)
    return record


def _read(data: bytes) -> TableFile:
    foreign = InputError("That file is no game exported by Manaquest, or it is cut short.")
    try:
        file = msgspec.json.decode(data, type=TableFile)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise foreign from None
    if file.kind != KIND:
        raise foreign
    if file.version > VERSION:
        raise InputError("That game was exported by a newer Manaquest. Upgrade to open it.")
    return file
