"""E32-E33: trying a stage, and what comes of it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Entrant
from manaquest.formats.encounter.arrangement import EncounterArrangement
from manaquest.formats.encounter.campaign.loot import missed_loot, with_cards, won_loot
from manaquest.formats.encounter.campaign.progress import Attempt, Campaign, Character, Reward
from manaquest.formats.encounter.content import Level
from manaquest.formats.encounter.settings import LEVELS, PARTY_SIZES
from manaquest.formats.encounter.state import PARTY, EncounterState
from manaquest.library.content.reader import Source
from manaquest.library.library import Library


def arrange(
    library: Library,
    campaign: Campaign,
    stage_id: str,
    party: Sequence[int],
    house_rules: Mapping[str, object] | None = None,
) -> EncounterArrangement:
    """Any stage, with these characters' decks as they are now."""
    if len(party) not in PARTY_SIZES or len(set(party)) < len(party):
        raise InputError(f"Choose 1 to {PARTY_SIZES[-1]} different characters for the party.")
    stage = campaign.story.stage(stage_id)
    entrants = [Entrant(campaign.character(id).name, campaign.deck(id)) for id in party]
    level = _shifted(stage.encounter.level, campaign.level)
    source = Source(replace(stage.encounter, title=stage.title, level=level), stage.title, "")
    own = library.with_cards(campaign.story.cards.values())
    return EncounterArrangement(own, source, entrants, house_rules)


def _shifted(written: Level, chosen: Level) -> Level:
    levels = list(LEVELS)
    place = levels.index(written) + levels.index(chosen) - levels.index("normal")
    return levels[max(0, min(place, len(levels) - 1))]


def begin(campaign: Campaign, stage_id: str, party: Sequence[int]) -> Campaign:
    """Call `arrange` first, which checks the party and its decks."""
    if campaign.playing:
        raise InputError("An encounter is under way. Finish it, or give it up, first.")
    if (stage := campaign.story.stage(stage_id)) not in campaign.ahead:
        raise InputError(f"The way to {stage.title} is not open.")
    attempt = Attempt(number=len(campaign.attempts) + 1, stage=stage_id, party=tuple(party))
    return replace(campaign, attempts=(*campaign.attempts, attempt))


def abandon(campaign: Campaign, number: int) -> Campaign:
    attempt = campaign.playing
    if attempt is None or attempt.number != number:
        return campaign
    return _ending(campaign, replace(attempt, result="abandoned"))


def finish(campaign: Campaign, number: int, final: GameState) -> Campaign:
    """Count the result of attempt `number`. Told again, or of another attempt, it does nothing."""
    attempt, run = campaign.playing, final.format_state
    if attempt is None or attempt.number != number or final.outcome is None:
        return campaign
    assert isinstance(run, EncounterState)
    won = PARTY in final.outcome.winners
    attempt = replace(
        attempt,
        result="won" if won else "lost",
        rooms=run.room,
        turns=(final.turn.number + 1) // 2,
        life=max(0, final.players[0].life),
    )
    campaign = _ending(campaign, attempt)
    for character in campaign.characters if won else ():
        campaign = _reward(campaign, character, attempt, run)
    return campaign


def _ending(campaign: Campaign, attempt: Attempt) -> Campaign:
    return replace(campaign, attempts=(*campaign.attempts[:-1], attempt))


def _reward(
    campaign: Campaign, character: Character, win: Attempt, run: EncounterState
) -> Campaign:
    """E33: Equipment that was picked up goes straight into the deck."""
    found = [find.card for find in run.finds if win.party[find.seat] == character.id]
    campaign, names = with_cards(campaign, found)
    equipment = Reward(
        kind="equipment", title="Picked up", stage=win.stage, cards=names, opened=True
    )
    loot = (won_loot if character.id in win.party else missed_loot)(campaign, character, win)
    rewards = (*character.rewards, *([equipment] if names else []), *loot)
    return campaign.with_character(replace(character, deck=character.deck + names, rewards=rewards))
