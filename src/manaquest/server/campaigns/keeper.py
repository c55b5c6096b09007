"""The stored campaigns."""

from msgspec.structs import replace

from manaquest.formats.encounter.campaign import attempts
from manaquest.server.campaigns.sagas import Saga, read_saga
from manaquest.server.protocol.campaigns import CampaignInfo
from manaquest.server.series.keeping import Keeper
from manaquest.server.table import Table


class CampaignKeeper(Keeper[Saga, CampaignInfo]):
    kind = "campaign"
    damaged = CampaignInfo(
        id="", title="A campaign", place="ruin", characters=(), status="Perhaps damaged"
    )

    def read(self, body: bytes) -> Saga:
        return read_saga(body)

    def dump(self, series: Saga) -> bytes:
        return series.dump()

    def without_lost_games(self, series: Saga) -> Saga:
        if (playing := series.campaign.playing) and not series.table:
            return replace(series, campaign=attempts.abandon(series.campaign, playing.number))
        return series

    def count_result(self, id: str, table: str, game: Table) -> None:
        saga = self.load(id)
        if (playing := saga.campaign.playing) and saga.table == table:
            finished = attempts.finish(saga.campaign, playing.number, game.state)
            self.save(replace(saga, campaign=finished))

    def label(self, series: Saga) -> CampaignInfo:
        campaign = series.campaign
        story, ahead, playing = campaign.story, campaign.ahead, campaign.playing
        if playing:
            stage = story.stage(playing.stage)
            status = f"At {stage.title}"
        elif ahead:
            stage, status = ahead[0], f"Next: {' or '.join(each.title for each in ahead)}"
        else:
            stage, status = story.stage(campaign.wins[-1].stage), "Won"
        return CampaignInfo(
            id=series.id,
            title=story.title,
            place=stage.place,
            characters=tuple(each.name for each in campaign.characters if not each.retired),
            status=status,
        )
