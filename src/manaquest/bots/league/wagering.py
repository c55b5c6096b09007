"""C4, C16: when a league bot puts something at stake."""

from statistics import fmean
from typing import Final

from manaquest.bots.league.building import ratings
from manaquest.formats.cube_quest.league.bouts import spare_gold
from manaquest.formats.cube_quest.league.quests import GOLD_STAKE, reward_of
from manaquest.formats.cube_quest.league.stakes import BID
from manaquest.formats.cube_quest.league.standings import battles
from manaquest.formats.cube_quest.league.state import League, Reward

A_CARD: Final = 3.0
"""In gold: a card that is good enough for the deck, and so for the ante."""
A_WIN: Final = 1 + 2 * A_CARD
"""In gold: the wage, the card kept and the card won."""
FIRST_TURN: Final = 0.05
"""What the choice adds to the chance of winning."""
PAR: Final = 3.0
"""The reward of a challenge that an ordinary deck beats two times in three."""


def bids(seen: League, player: int, bout: int) -> bool:
    """The gold comes back with a win, so only a clear favourite pays."""
    own, other = form(seen, player), form(seen, seen.bout(bout).rival_of(player))
    chance = own * (1 - other) / (own * (1 - other) + other * (1 - own))
    return spare_gold(seen, player) >= BID and (1 - chance) * BID < FIRST_TURN * A_WIN


def quest(seen: League, player: int) -> tuple[str, Reward] | None:
    """The challenge that promises most, if that is more than it risks."""
    seeker, stake = seen.players[player], seen.settings.quest_stake
    if stake == "gold" and seeker.gold < GOLD_STAKE:
        return None
    risk = {"ante": A_CARD, "gold": GOLD_STAKE, "nothing": 0}[stake]

    def promise(id: str) -> float:
        chance = _chance_against(seen, player, id)
        return chance * reward_of(seen, id) - (1 - chance) * risk

    best = max((each.id for each in seen.challenges), key=promise)
    # Gold buys more than a card apiece, but only while the stack lasts.
    reward: Reward = "cards" if reward_of(seen, best) <= len(seen.stack) < 10 else "gold"
    return (best, reward) if promise(best) > 0 else None


def form(seen: League, player: int) -> float:
    """Its share of wins, drawn towards a half while there are few games to go by."""
    own = [bout for bout in battles(seen) if player in bout.players]
    return (sum(bout.winner == player for bout in own) + 2) / (len(own) + 4)


def _chance_against(seen: League, player: int, id: str) -> float:
    """From the reward, which tells how hard it is; the deck's colours; and past attempts."""
    spells = [each for each in ratings(seen, seen.players[player].deck) if not each.is_land]
    colors = {pip for each in spells for pip in each.pips if len(pip) == 1}
    quality = fmean(each.quality for each in spells) if spells else 0.0
    prior = 2 / 3 * PAR / seen.challenge(id).reward - 0.12 * max(0, len(colors) - 2)
    prior = min(0.95, max(0.05, prior + 0.1 * (quality - 3)))
    tried = [e for e in seen.bouts if e.quest and e.quest.challenge == id and e.status == "over"]
    own = [each.winner is not None for each in tried if each.players == (player,)]
    return (sum(own) + 4 * prior) / (len(own) + 4)
