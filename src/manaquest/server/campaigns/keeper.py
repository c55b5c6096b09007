"""The stored campaigns. None is held in memory, so the store is the only truth about each."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, TypeVar

import msgspec
from msgspec.structs import replace

from manaquest.formats.encounter.campaign import attempts
from manaquest.server.campaigns.sagas import Saga, read_saga
from manaquest.server.protocol.campaigns import CampaignInfo
from manaquest.server.refusals import NotFound, TooMany
from manaquest.server.table import Table
from manaquest.storage.campaigns import CampaignStore
from manaquest.storage.store import Store
from manaquest.storage.tables import Listed, Overtaken

T = TypeVar("T")

MOST_CAMPAIGNS: Final = 200
MOST_TRIES: Final = 30
GONE: Final = "There is no such campaign. It may have been deleted."


class Keeper:
    """Blocks, and is safe to share between threads."""

    def __init__(self, store: Store) -> None:
        self.stored = CampaignStore(store)

    def listed(self) -> list[CampaignInfo]:
        return [_listed_info(row) for row in self.stored.listed()]

    def load(self, id: str) -> Saga:
        """An encounter whose table has been deleted, or was left on another server, is given up."""
        saved = self.stored.read(id)
        if saved is None:
            raise NotFound(GONE)
        read = read_saga(saved.body)
        tables = {n: table for n, table in read.fellowship.tables.items() if table in saved.tables}
        saga = Saga(read.campaign, replace(read.fellowship, tables=tables), id, saved.revision)
        if (playing := saga.campaign.playing) and not saga.table:
            return replace(saga, campaign=attempts.abandon(saga.campaign, playing.number))
        return saga

    def save(self, saga: Saga) -> None:
        """Raises `Overtaken` if the campaign has changed since it was loaded."""
        if not saga.revision and self.stored.count() >= MOST_CAMPAIGNS:
            raise TooMany(f"There are {MOST_CAMPAIGNS} campaigns. Delete one first.")
        label = msgspec.json.encode(_info(saga))
        self.stored.write(saga.id, saga.revision, label, saga.dump(), saga.fellowship.keys)

    def change(self, id: str, make: Callable[[Saga], Saga]) -> None:
        """`make` may be called more than once."""
        until_not_overtaken(lambda: self.save(make(self.load(id))))

    def count_result(self, id: str, table: str, game: Table) -> None:
        """A `ResultHandler`: the loot is stored with the game's last answer, or neither is."""
        saga = self.load(id)
        if (playing := saga.campaign.playing) and saga.table == table:
            finished = attempts.finish(saga.campaign, playing.number, game.state)
            self.save(replace(saga, campaign=finished))


def until_not_overtaken(work: Callable[[], T]) -> T:
    """A change takes no lock while it is worked out, so that a slow one holds up no table."""
    for _ in range(MOST_TRIES - 1):
        with suppress(Overtaken):
            return work()
    return work()


def _info(saga: Saga) -> CampaignInfo:
    campaign = saga.campaign
    story, ahead, playing = campaign.story, campaign.ahead, campaign.playing
    if playing:
        stage = story.stage(playing.stage)
        status = f"At {stage.title}"
    elif ahead:
        stage, status = ahead[0], f"Next: {' or '.join(each.title for each in ahead)}"
    else:
        stage, status = story.stage(campaign.wins[-1].stage), "Won"
    return CampaignInfo(
        id=saga.id,
        title=story.title,
        place=stage.place,
        characters=tuple(each.name for each in campaign.characters if not each.retired),
        status=status,
    )


def _listed_info(row: Listed) -> CampaignInfo:
    """One whose label is damaged is listed all the same, to be opened or deleted."""
    try:
        info = msgspec.json.decode(row.label, type=CampaignInfo)
    except (msgspec.DecodeError, UnicodeDecodeError):
        info = CampaignInfo(
            id="", title="A campaign", place="ruin", characters=(), status="Perhaps damaged"
        )
    return replace(info, id=row.id, played_at=row.played_at)
