"""Invitations, seats, and the people in them."""

from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool

from manaquest.cards.card import Deck
from manaquest.formats.catalogue import offering
from manaquest.server import limits
from manaquest.server.access.keys import same_key
from manaquest.server.decks.choosing import chosen_deck
from manaquest.server.hosting import seating
from manaquest.server.hosting.gatherings import Person
from manaquest.server.hosting.records import Record
from manaquest.server.protocol.lobby import DeckChoice
from manaquest.server.protocol.people import (
    Attendance,
    Joining,
    Naming,
    SeatInfo,
    SeatOffer,
    Spectator,
)
from manaquest.server.refusals import Forbidden, NotFound
from manaquest.server.routing import Call, Routes, Who

routes = Routes()


@routes.get("invitation", Who.ANYONE)
async def invitation(call: Call) -> Attendance:
    """The table to which the request's key is the invitation."""
    id = await _invited_to(call)
    return await call.site.hall.call(id, lambda at: _attendance(_invited(call, at.record)))


@routes.post("invitation", Who.GUEST, limits.DECKS_BYTES)
async def join(call: Call, body: Joining) -> Attendance:
    id = await _invited_to(call)
    deck = await _deck(call, body.deck) if body.deck else None

    def come_in(record: Record) -> Attendance:
        _invited(call, record)
        return _attendance(
            record, seating.join(record, call.site.library, body.name, body.seat, deck, body.paper)
        )

    return await call.site.hall.change(id, come_in)


@routes.get("tables/{id}/people", Who.SEATED)
async def attendance(call: Call) -> Attendance:
    def look(record: Record) -> Attendance:
        seen = _attendance(record, call.person_at(record))
        return replace(seen, invitation=record.gathering.invitation) if call.is_host else seen

    return await call.site.hall.call(call.path["id"], lambda at: look(at.record))


@routes.put("tables/{id}/name", Who.SEATED)
async def rename(call: Call, body: Naming) -> None:
    await call.site.hall.change(
        call.path["id"], lambda record: seating.rename(record, call.person_at(record), body.name)
    )


@routes.delete("tables/{id}/people/{person}", Who.SEATED)
async def remove(call: Call) -> None:
    def show_out(record: Record) -> None:
        if not call.is_host and call.person_at(record).id != call.path["person"]:
            raise Forbidden("Only the host may remove someone else.")
        seating.remove(record, record.gathering.person(call.path["person"]), call.is_host)

    await call.site.hall.change(call.path["id"], show_out)


@routes.put("tables/{id}/seats/{seat:int}/deck", Who.SEATED, limits.DECKS_BYTES)
async def change_deck(call: Call, body: DeckChoice) -> None:
    deck, seat, library = await _deck(call, body), int(call.path["seat"]), call.site.library
    await call.site.hall.change(
        call.path["id"],
        lambda record: seating.change_deck(record, library, call.person_at(record), seat, deck),
    )


@routes.put("tables/{id}/seats/{seat:int}/offer")
async def offer(call: Call, body: SeatOffer) -> None:
    seat = int(call.path["seat"])
    await call.site.hall.change(call.path["id"], lambda at: seating.offer(at, seat, body.free))


async def _deck(call: Call, choice: DeckChoice) -> Deck:
    site = call.site
    return await run_in_threadpool(
        chosen_deck, site.library, site.decks, choice.deck, choice.deck_list
    )


async def _invited_to(call: Call) -> str:
    tables = await run_in_threadpool(call.site.tables.opened_by, call.key)
    if not tables:
        raise _expired()
    return tables[0]


def _invited(call: Call, record: Record) -> Record:
    if not same_key(call.key, record.gathering.invitation):
        raise _expired()
    return record


def _expired() -> NotFound:
    return NotFound("This invitation is no longer good. Ask the host for a new one.")


def _attendance(record: Record, asker: Person | None = None) -> Attendance:
    gathering = record.gathering
    seats = []
    for number, place in enumerate(gathering.plan.places):
        holder = gathering.holder_of(number)
        seat = SeatInfo(
            number=number,
            role=place.role,
            person=holder.id if holder else "",
            name=gathering.member(holder).name if holder else "",
            deck=place.deck.title if place.deck else "",
            free=gathering.is_free(number),
        )
        seats.append(seat)
    watching = (gathering.member(each) for each in gathering.people if not each.seats)
    return Attendance(
        table=record.info(),
        seats=tuple(seats),
        spectators=tuple(Spectator(each.id, each.name) for each in watching),
        decks=offering(gathering.plan.format).default_decks,
        you=asker.id if asker else "",
        key=asker.key if asker else "",
    )
