"""`manaquest campaign`: how hard a campaign is, stage by stage."""

import sys
from typing import Annotated

import typer

from manaquest.cli.output import JsonFlag, print_json
from manaquest.formats.encounter.campaign.content import CampaignFile
from manaquest.formats.encounter.campaign.loading import DEFAULT_CAMPAIGN, load_story
from manaquest.formats.encounter.campaign.story import Story
from manaquest.library.library import Library
from manaquest.sim.campaigns import CampaignTally, Record, simulate_campaign
from manaquest.sim.runs import cores

app = typer.Typer(name="campaign", help="Simulate campaigns.")


@app.command()
def sim(
    campaign: Annotated[str, typer.Argument(help="An id or a file.")] = DEFAULT_CAMPAIGN,
    players: Annotated[int, typer.Option(min=1, max=6, help="The size of the party.")] = 2,
    runs: Annotated[int, typer.Option(min=1, max=1_000_000, help="Whole campaigns.")] = 30,
    seed: Annotated[int, typer.Option(min=0, help="One seed gives one result.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Processes.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Have bots play a whole campaign, with loot and rebuilding, and report their first tries."""

    def show(tally: CampaignTally) -> None:
        if sys.stderr.isatty():
            print(f"{tally.runs} of {runs} runs", end="\r", file=sys.stderr, flush=True)

    library = Library()
    story = load_story(library, library.shelf.read(CampaignFile, campaign))
    tally = simulate_campaign(story, players, runs, seed, jobs or cores(), show)
    stages = [
        {"id": stage.id, **_figures(tally.earned, stage.id)}
        | ({} if stage.next else {"starting_decks": _figures(tally.starting, stage.id)})
        for stage in story.stages
    ]
    classes = [{"id": each.id, **_figures(tally.classes, each.id)} for each in story.classes]
    counts = {"runs": tally.runs, "completed": tally.completed, "unfinished": tally.unfinished}
    if as_json:
        print_json(counts | {"stages": stages, "classes": classes})
    else:
        _print(story, players, tally)


def _figures(record: Record, key: str) -> dict[str, object]:
    return {"tries": record.tries[key], "wins": record.wins[key], "win_rate": record.rate(key)}


def _print(story: Story, players: int, tally: CampaignTally) -> None:
    print(f"{story.title}: {tally.completed} of {tally.runs} parties of {players} reached the end.")
    stages = [(stage.title, tally.earned, stage.id) for stage in story.stages]
    ends = (stage for stage in story.stages if not stage.next)
    stages += [(f"{stage.title}, with starting decks", tally.starting, stage.id) for stage in ends]
    classes = [(each.title, tally.classes, each.id) for each in story.classes]
    width = max(len(title) for title, _, _ in stages + classes)
    for heading, rows in (("stage", stages), ("class", classes)):
        print(f"\n{heading:{width}}  first tries   won")
        for title, record, key in rows:
            rate = record.rate(key)
            print(
                f"{title:{width}}  {record.tries[key]:11}  {'' if rate is None else f'{rate:4.0%}'}"
            )
    if tally.unfinished:
        print(f"\nUnfinished games, which count as not won: {tally.unfinished}.")
