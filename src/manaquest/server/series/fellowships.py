"""The people of a series, and by which keys they come. Each change gives a new `Fellowship`."""

import secrets

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.server import limits
from manaquest.server.access.keys import new_key, same_key
from manaquest.server.hosting.gatherings import HOST, plain_name
from manaquest.server.protocol.series import FellowInfo
from manaquest.server.refusals import Conflict, NotFound, TooMany


class Fellow(Struct, frozen=True):
    """A friend's `key` is their key at the series' tables too. The host comes by their own."""

    id: str
    name: str
    key: str = ""

    @property
    def is_host(self) -> bool:
        return self.id == HOST

    @property
    def awaited(self) -> bool:
        return not (self.key or self.is_host)


class Fellowship(Struct, frozen=True, kw_only=True):
    """`owners` has a fellow's id for each character or seat that does not wait for a friend.

    `master` is the game master's id, if there is one. `tables` has each game's, by its number.
    """

    fellows: tuple[Fellow, ...] = (Fellow(HOST, "Host"),)
    owners: dict[int, str] = {}
    master: str = ""
    invitation: str = ""
    tables: dict[int, str] = {}

    @property
    def keys(self) -> list[str]:
        return [key for key in (self.invitation, *(each.key for each in self.fellows)) if key]

    @property
    def is_sound(self) -> bool:
        ids = {each.id for each in self.fellows}
        known = ids.issuperset([HOST, self.master or HOST, *self.owners.values()])
        return known and len(ids) == len(self.fellows) <= limits.PEOPLE_AT_A_TABLE

    def infos(self) -> tuple[FellowInfo, ...]:
        return tuple(FellowInfo(each.id, each.name, each.awaited) for each in self.fellows)

    def fellow(self, id: str) -> Fellow:
        for fellow in self.fellows:
            if fellow.id == id:
                return fellow
        raise NotFound("That person is not among you.")

    def bearer_of(self, key: str) -> Fellow | None:
        return next((each for each in self.fellows if same_key(key, each.key)), None)

    def with_fellow(self, fellow: Fellow) -> "Fellowship":
        fellows = {each.id: each for each in self.fellows} | {fellow.id: fellow}
        return replace(self, fellows=tuple(fellows.values()))

    def with_owner(self, character: int, id: str) -> "Fellowship":
        """With no id, the character waits for a friend."""
        others = {each: owner for each, owner in self.owners.items() if each != character}
        return replace(self, owners=others | ({character: self.fellow(id).id} if id else {}))

    def without(self, id: str) -> "Fellowship":
        """Their characters wait for another friend, and the old invitation lets nobody in."""
        return replace(
            self,
            fellows=tuple(each for each in self.fellows if each.id != id),
            owners={each: owner for each, owner in self.owners.items() if owner != id},
            master="" if self.master == id else self.master,
            invitation=new_key(),
        )

    def without_secrets(self) -> "Fellowship":
        """For another server, where everyone is awaited and there are no tables."""
        fellows = tuple(replace(each, key="") for each in self.fellows)
        return replace(self, fellows=fellows, invitation="", tables={})

    def moved_here(self) -> "Fellowship":
        """From a file. Its friends come back by a new invitation."""
        return replace(self.without_secrets(), invitation=new_key())

    def newcomer(self, name: str) -> Fellow:
        if len(self.fellows) >= limits.PEOPLE_AT_A_TABLE:
            raise TooMany(f"There is room for only {limits.PEOPLE_AT_A_TABLE} people.")
        return Fellow(secrets.token_hex(4), self.free_name(name), new_key())

    def returner(self, id: str) -> Fellow:
        fellow = self.fellow(id)
        if not fellow.awaited:
            raise Conflict(f"{fellow.name} is already here. The host can let them in anew.")
        return replace(fellow, key=new_key())

    def free_name(self, typed: str, own_id: str = "") -> str:
        if not (name := plain_name(typed)):
            raise InputError("Give a name, so that the others know who you are.")
        if any(e.id != own_id and e.name.casefold() == name.casefold() for e in self.fellows):
            raise Conflict(f'Someone here is already called "{name}". Choose another name.')
        return name
