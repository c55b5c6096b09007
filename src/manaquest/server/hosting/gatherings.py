"""Who is at a table, in which seats, and by which keys. Each change gives a new `Gathering`."""

import secrets
import unicodedata
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.engine.paper.stand_ins import UNLISTED
from manaquest.library.decks import PASTED
from manaquest.server import limits
from manaquest.server.access.keys import new_key, same_key
from manaquest.server.hosting.plans import Place, Plan, told_apart
from manaquest.server.refusals import Conflict, NotFound, TooMany
from manaquest.server.table import Member

VERSION: Final = 1
HOST: Final = "host"
_JOINERS: Final = "\u200c\u200d"  # Some scripts and emoji are spelt with them.


class Person(Struct, frozen=True):
    """`id` is public. With no `key`, their seats wait for them to come back by the invitation."""

    id: str
    name: str
    seats: tuple[int, ...] = ()
    key: str = ""


class Gathering(Struct, frozen=True):
    """The host is among the `people`, with a seat's key like anyone's, but may have no name."""

    plan: Plan
    people: tuple[Person, ...]
    invitation: str = ""
    version: int = VERSION

    @property
    def keys(self) -> list[str]:
        return [key for key in (self.invitation, *(each.key for each in self.people)) if key]

    def person(self, id: str) -> Person:
        for person in self.people:
            if person.id == id:
                return person
        raise NotFound("That person is not at this table.")

    def bearer_of(self, key: str) -> Person | None:
        return next((each for each in self.people if same_key(key, each.key)), None)

    def place(self, seat: int) -> Place:
        if not 0 <= seat < len(self.plan.places):
            raise NotFound("This table has no such seat.")
        return self.plan.places[seat]

    def holder_of(self, seat: int) -> Person | None:
        return next((each for each in self.people if seat in each.seats), None)

    def is_free(self, seat: int) -> bool:
        holder = self.holder_of(seat)
        if holder and holder.id != HOST:
            return not holder.key
        return self.place(seat).for_friend

    def player_names(self) -> list[str]:
        return self.seat_names()[: sum(not place.role for place in self.plan.places)]

    def seat_names(self) -> list[str]:
        """Of each seat with a deck: its person's, if it is their first, and else the deck's."""
        named = {n: place.name for n, place in enumerate(self.plan.places)}
        named |= {each.seats[0]: each.name for each in self.people if each.seats and each.name}
        decks = {n: place.deck.title for n, place in enumerate(self.plan.places) if place.deck}
        titles = {
            n: f"Player {n + 1}" if title in (PASTED, UNLISTED.title) else title
            for n, title in decks.items()
        }
        return told_apart([named.get(n) or titles[n][: 2 * limits.NAME_LETTERS] for n in titles])

    def member(self, person: Person) -> Member:
        """A host who gave no name goes by their first seat's."""
        titles = [*self.player_names(), *(place.role for place in self.plan.places if place.role)]
        name = person.name or (titles[person.seats[0]] if person.seats else "Host")
        return Member(person.id, name, person.seats, person.id == HOST)

    def with_place(self, seat: int, place: Place) -> "Gathering":
        places = tuple(place if n == seat else old for n, old in enumerate(self.plan.places))
        return replace(self, plan=replace(self.plan, places=places))

    def with_person(self, person: Person) -> "Gathering":
        """Adds them, or replaces them by id. Their seats are taken from whoever had them."""
        people = {
            each.id: replace(each, seats=tuple(s for s in each.seats if s not in person.seats))
            for each in self.people
        }
        return replace(self, people=tuple((people | {person.id: person}).values()))

    def without(self, person: Person) -> "Gathering":
        return replace(self, people=tuple(each for each in self.people if each.id != person.id))

    def newcomer(self, name: str, seat: int | None) -> Person:
        """Whom the invitation lets in. A seat that waits for its person makes them that person."""
        if seat is not None and not self.is_free(seat):
            raise Conflict("Someone has just taken that seat. Choose another, or watch.")
        holder = None if seat is None else self.holder_of(seat)
        if holder and holder.id != HOST:
            return replace(holder, name=self.free_name(name, holder.id), key=new_key())
        if len(self.people) >= limits.PEOPLE_AT_A_TABLE:
            raise TooMany(f"This table is full: it takes {limits.PEOPLE_AT_A_TABLE} people.")
        seats = () if seat is None else (seat,)
        return Person(secrets.token_hex(4), self.free_name(name), seats, new_key())

    def free_name(self, typed: str, own_id: str = "") -> str:
        name = plain_name(typed)
        if not name.strip(_JOINERS):
            raise InputError("Give a name, so that the others know who you are.")
        others = (self.member(each).name for each in self.people if each.id != own_id)
        if name.casefold() in map(str.casefold, others):
            raise Conflict(f'Someone here is already called "{name}". Choose another name.')
        return name


def plain_name(typed: str) -> str:
    r"""One line, without the characters that hide text or turn it round.

    >>> plain_name("  Ann\n\u202eLee ")
    'Ann Lee'
    """
    hidden = ("Cc", "Cf", "Cs")
    line = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(c for c in line if c in _JOINERS or unicodedata.category(c) not in hidden)
    if len(name) > limits.NAME_LETTERS:
        raise InputError(f"A name has at most {limits.NAME_LETTERS} letters.")
    return name.strip()


class _Versioned(Struct):
    version: int


def read_gathering(body: bytes) -> Gathering:
    try:
        if msgspec.json.decode(body, type=_Versioned).version > VERSION:
            raise InputError("The game was saved by a newer Manaquest. Upgrade to open it.")
        gathering = msgspec.json.decode(body, type=Gathering)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"The saved game is damaged: {error}.") from error
    ids = [each.id for each in gathering.people]
    seats = [seat for each in gathering.people for seat in each.seats]
    places = gathering.plan.places
    filled = all(place.deck or place.role for place in places)
    if gathering.plan.results is not None or gathering.plan.draws_master:
        to_play = len(places) - len(gathering.plan.results or ())
        filled = to_play > 0 and all(place.deck for place in places)
    sound = filled and HOST in ids and len({*ids}) == len(ids) <= limits.PEOPLE_AT_A_TABLE
    if not sound or len({*seats} & {*range(len(places))}) != len(seats):
        raise InputError("The saved game is damaged: its people do not fit its seats.")
    return gathering
