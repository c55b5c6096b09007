"""Bots play a whole campaign, with loot and rebuilding, many times over."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import combinations
from random import Random
from typing import Final

from msgspec import Struct, field

from manaquest.bots import DEFAULT_BOT
from manaquest.bots.characters import make_ready
from manaquest.engine.state import GameState
from manaquest.formats.encounter.campaign import attempts, characters
from manaquest.formats.encounter.campaign.progress import Campaign
from manaquest.formats.encounter.campaign.story import Story
from manaquest.formats.encounter.state import PARTY
from manaquest.library.library import Library
from manaquest.sim.games import Lineup, game_seed, play_game
from manaquest.sim.runs import spread

MOST_TRIES: Final = 20
"""A party that loses one stage this often goes no further."""


class Record(Struct):
    """Wins and tries by a stage's or a class's id."""

    wins: Counter[str] = field(default_factory=Counter)
    tries: Counter[str] = field(default_factory=Counter)

    def count(self, key: str, won: bool) -> None:
        self.wins[key] += won
        self.tries[key] += 1

    def add(self, other: "Record") -> None:
        self.wins.update(other.wins)
        self.tries.update(other.tries)

    def rate(self, key: str) -> float | None:
        return self.wins[key] / self.tries[key] if self.tries[key] else None


class CampaignTally(Struct):
    """Only first tries are counted, since a weak party's many retries would drown the rest.

    `earned` is each stage with the decks earned by then, and `starting` with the class decks.
    `classes` is over all stages, for the parties that had the class.
    """

    runs: int = 0
    completed: int = 0
    unfinished: int = 0
    earned: Record = field(default_factory=Record)
    starting: Record = field(default_factory=Record)
    classes: Record = field(default_factory=Record)

    def add(self, other: "CampaignTally") -> None:
        self.runs += other.runs
        self.completed += other.completed
        self.unfinished += other.unfinished
        self.earned.add(other.earned)
        self.starting.add(other.starting)
        self.classes.add(other.classes)


def simulate_campaign(
    story: Story,
    players: int,
    runs: int,
    seed: int = 0,
    jobs: int = 1,
    on_progress: Callable[[CampaignTally], None] | None = None,
) -> CampaignTally:
    """Each choice of classes gets its turn, and each fork is taken by chance."""
    whole = CampaignTally()
    seeds = range(game_seed(seed, 0), game_seed(seed, runs))
    for part in spread(partial(_tally_run, story, players), iter(seeds), min(jobs, runs)):
        whole.add(part)
        if on_progress:
            on_progress(whole)
    return whole


def play_campaign(story: Story, players: int, seed: int, tally: CampaignTally) -> Campaign:
    """One run, to its end or to the stage that stops it."""
    library, chance, party = Library(), Random(seed), range(players)
    campaign = Campaign(story=story, seed=seed)
    choices = parties(story, players)
    for number, class_id in enumerate(choices[seed % len(choices)], 1):
        campaign = characters.join(campaign, f"Bot {number}", class_id, by_bot=True)
    fresh = campaign

    def play(decks: Campaign, stage: str, **house_rules: int) -> GameState:
        arrangement = attempts.arrange(library, decks, stage, party, house_rules)
        final = play_game(Lineup(arrangement, (DEFAULT_BOT,) * players), chance.getrandbits(48))
        tally.unfinished += final.outcome is None
        return final

    while campaign.ahead:
        for id in party:
            campaign = make_ready(library, campaign, id)
        stage = chance.choice(campaign.ahead)
        if not stage.next:
            tally.starting.count(stage.id, _is_won(play(fresh, stage.id, min_deck=1)))
        for tries in range(MOST_TRIES):
            final, number = play(campaign, stage.id), len(campaign.attempts) + 1
            campaign = attempts.finish(attempts.begin(campaign, stage.id, party), number, final)
            campaign = attempts.abandon(campaign, number)  # If it was unfinished.
            if tries == 0:
                tally.earned.count(stage.id, _is_won(final))
                for class_id in dict.fromkeys(each.class_id for each in campaign.characters):
                    tally.classes.count(class_id, _is_won(final))
            if _is_won(final):
                break
        else:
            break
    tally.runs += 1
    tally.completed += not campaign.ahead
    return campaign


def parties(story: Story, players: int) -> list[tuple[str, ...]]:
    """Each choice of classes. One is doubled only if there are too few."""
    ids = [each.id for each in story.classes]
    return list(combinations(ids * -(-players // len(ids)), players))


def _tally_run(story: Story, players: int, seed: int) -> CampaignTally:
    tally = CampaignTally()
    play_campaign(story, players, seed, tally)
    return tally


def _is_won(final: GameState) -> bool:
    return final.outcome is not None and PARTY in final.outcome.winners
