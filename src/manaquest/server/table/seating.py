"""The members of a table, and who plays each seat."""

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.errors import InputError


class Refused(InputError):
    """A message changed nothing. The text tells its sender why."""


class Member(Struct, frozen=True):
    """A person at a table. One with no seats is a spectator. The id is no secret."""

    id: str
    name: str
    seats: tuple[int, ...] = ()
    host: bool = False


class Seating(Struct, omit_defaults=True):
    """A program plays each seat that no member has, or that is `handed_over`.

    `bots` names the bot of a seat, where it is not the default one.
    """

    members: dict[str, Member] = {}
    handed_over: set[int] = set()
    bots: dict[int, str] = {}
    asks_host: bool = True

    def add(self, member: Member) -> None:
        """Its seats are taken from whoever had them."""
        for other in list(self.members.values()):
            if other.id != member.id:
                kept = tuple(seat for seat in other.seats if seat not in member.seats)
                self.handed_over -= set(other.seats) - set(kept)
                self.members[other.id] = replace(other, seats=kept)
        self.members[member.id] = member
        self._forget_unowned()

    def remove(self, id: str) -> None:
        self.members.pop(id, None)
        self._forget_unowned()

    def owner_of(self, seat: int) -> Member | None:
        for each in self.members.values():
            if seat in each.seats:
                return each
        return None

    def player_of(self, seat: int) -> Member | None:
        return None if seat in self.handed_over else self.owner_of(seat)

    def played_by(self, member: Member) -> tuple[int, ...]:
        away = self.handed_over
        return tuple([seat for seat in member.seats if seat not in away]) if away else member.seats

    @property
    def playing(self) -> list[Member]:
        return [each for each in self.members.values() if self.played_by(each)]

    @property
    def host(self) -> Member | None:
        return next((each for each in self.members.values() if each.host), None)

    def _forget_unowned(self) -> None:
        self.handed_over = {seat for seat in self.handed_over if self.owner_of(seat)}
