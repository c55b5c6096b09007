"""C4, C5, C16: what a game's result does to cards and gold."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league.holdings import gain, lose
from manaquest.formats.cube_quest.league.quests import GOLD_STAKE
from manaquest.formats.cube_quest.league.state import Bout, League, without

BID: Final = 2


class Transfer(NamedTuple):
    """A card that changes hands. None stands for out of play."""

    name: str
    giver: int | None
    taker: int | None

    @property
    def undone(self) -> "Transfer":
        return Transfer(self.name, self.taker, self.giver)


def has_ante(league: League, bout: Bout) -> bool:
    return bout.kind == "battle" or (bout.kind == "quest" and league.settings.quest_stake == "ante")


def paid_in(league: League, bout: Bout) -> dict[int, int]:
    """The gold that each player puts into the ante."""
    if bout.kind == "quest" and league.settings.quest_stake == "gold":
        return {bout.players[0]: GOLD_STAKE}
    return {id: BID for id, pays in zip(bout.players, bout.bids, strict=False) if pays}


def paid_out(league: League, bout: Bout) -> dict[int, int]:
    """The gold that each player takes from the ante."""
    paid = paid_in(league, bout)
    if bout.winner is not None:
        return {bout.winner: sum(paid.values())}
    return {} if bout.quest else paid


def transfers(bout: Bout) -> list[Transfer]:
    if bout.winner is None and not bout.quest:
        return []
    antes = zip(bout.players, bout.antes, strict=False)
    return [Transfer(name, id, bout.winner) for id, name in antes if name and id != bout.winner]


def hand_over(league: League, transfer: Transfer) -> League:
    name, giver, taker = transfer
    if giver is None:
        if name not in league.out_of_play:
            raise InputError(f'"{name[:200]}" is not among the cards that are out of play.')
        league = replace(league, out_of_play=without(league.out_of_play, [name]))
    else:
        owner = league.player(giver)
        if name not in owner.pool:
            raise InputError(f'The pool of {owner.name} has no "{name[:200]}".')
        if league.bout_under_way(giver):
            raise InputError(f"{owner.name} is in a game. Wait until it is over.")
        league = lose(league, giver, name)
    if taker is None:
        return replace(league, out_of_play=(*league.out_of_play, name))
    return gain(league, taker, (name,))
