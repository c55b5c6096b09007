"""R17-R18: the turns in which the raiders prepare."""

from typing import Final

from manaquest.engine.asking import number
from manaquest.engine.characteristics import Characteristics, printed
from manaquest.engine.game import Game
from manaquest.formats.raid.state import Asked, Fight, raid_of
from manaquest.formats.raid.tree import PreRaidLasts

USUAL_TURNS: Final = 4
TURNS_ALONE: Final = 8


def terms_of(fight: Fight) -> list[PreRaidLasts]:
    abilities = (each for boss in fight.bosses for each in printed(boss.card).abilities.listed)
    return [each for each in abilities if isinstance(each, PreRaidLasts)]


def longest(first: Fight, raiders: int) -> int:
    """Its length, unless the raiders choose less."""
    terms = next(iter(terms_of(first)), PreRaidLasts())
    if raiders == 1 and terms.alone is not None:
        return terms.alone
    if terms.turns is not None:
        return terms.turns
    return max(0, (TURNS_ALONE if raiders == 1 else USUAL_TURNS) - terms.shorter)


def settle_its_length(game: Game) -> None:
    """Where the raiders choose, the first of them answers for all."""
    raid = raid_of(game)
    if any(terms.chosen for terms in terms_of(raid.fights[0])):
        leader = next(each.id for each in game.players if not each.lost)
        prompt = f"{raid.fights[0].title} lets the raiders choose. How many pre-raid turns?"
        raid.pre_raid = number(game, leader, 0, raid.pre_raid, Asked.PRE_RAID, prompt)
    turns = f"lasts {raid.pre_raid} turn{'s' * (raid.pre_raid != 1)}"
    game.note(f"The pre-raid {turns if raid.pre_raid else 'is skipped'}.", rule="R17")


def lands_per_turn(game: Game, seat: int, land: Characteristics) -> int:
    """R18: two basic lands count as one."""
    raid = raid_of(game)
    if not raid.pre_raid_left:
        return 1
    return 1 + (raid.basics.count(seat) + ("Basic" in land.supertypes) >= 2)
