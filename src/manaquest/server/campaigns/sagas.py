"""A campaign with its people. One document holds both, in the store and in an exported file."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.formats.encounter.campaign import saving
from manaquest.formats.encounter.campaign.progress import Campaign
from manaquest.server.hosting.gatherings import HOST
from manaquest.server.series.fellowships import Fellow, Fellowship
from manaquest.server.series.keeping import Series


class Saga(Series, frozen=True):
    campaign: Campaign

    @property
    def table(self) -> str:
        """The id of the table at which an encounter is under way, if any is."""
        playing = self.campaign.playing
        return self.fellowship.tables.get(playing.number, "") if playing else ""

    def owner_of(self, character: int) -> Fellow | None:
        owner = self.fellowship.owners.get(self.campaign.character(character).id)
        return self.fellowship.fellow(owner) if owner else None

    def dump(self) -> bytes:
        return saving.dump(self.campaign, fellowship=self.fellowship)


class _People(Struct):
    fellowship: Fellowship | None = None


def read_saga(data: bytes) -> Saga:
    """In a document that names no people, every character is the host's."""
    campaign = saving.load(data)
    try:
        read = msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"), type=_People).fellowship
    except msgspec.DecodeError as error:
        raise InputError(f"The saved campaign is damaged: {error}.") from None
    fellowship = read or Fellowship(owners={each.id: HOST for each in campaign.characters})
    if not fellowship.is_sound:
        raise InputError("The saved campaign is damaged: its people do not fit its characters.")
    return Saga(campaign, fellowship=fellowship)


def exported(saga: Saga) -> bytes:
    return replace(saga, fellowship=saga.fellowship.without_secrets()).dump()


def imported(data: bytes) -> Saga:
    """A new campaign, whose friends come back by its new invitation."""
    saga = read_saga(data)
    return replace(saga, fellowship=saga.fellowship.moved_here())
