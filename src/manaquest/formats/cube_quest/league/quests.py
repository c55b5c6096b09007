"""C16: taking a quest."""

from typing import Final

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league.phases import move_on
from manaquest.formats.cube_quest.league.state import League, Quest, Reward

GOLD_STAKE: Final = 2


def reward_of(league: League, challenge: str) -> int:
    """In gold or in cards, as the player prefers."""
    return league.settings.quest_reward or league.challenge(challenge).reward


def take_quest(league: League, player: int, challenge: str, reward: Reward) -> League:
    """Its game is the last of `bouts`."""
    _check_undecided(league, player)
    taker = league.player(player)
    if league.settings.quest_stake == "gold" and taker.gold < GOLD_STAKE:
        raise InputError(f"The stake is {GOLD_STAKE} gold, and {taker.name} has {taker.gold}.")
    quest = Quest(challenge, reward, reward_of(league, league.challenge(challenge).id))
    league = league.with_player(player, ready=True)
    return league.with_new_bout(kind="quest", players=(player,), quest=quest)


def decline_quest(league: League, player: int) -> League:
    _check_undecided(league, player)
    return move_on(league.with_player(player, ready=True))


def _check_undecided(league: League, player: int) -> None:
    if league.phase != "quests":
        raise InputError("Quests are taken after the battles, and before shopping (C16).")
    if league.player(player).ready:
        raise InputError(f"{league.player(player).name} has already decided for this round (C16).")
