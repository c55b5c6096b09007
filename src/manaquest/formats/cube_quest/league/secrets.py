"""What each player may know. Bots and browsers get nothing else."""

from collections.abc import Collection
from typing import Final

from msgspec.structs import replace

from manaquest.formats.cube_quest.league.state import BASICS, Bout, Entry, League, Names, Player

HIDDEN: Final = ""
"""In place of the name of a card that may not be known, so that cards can still be counted."""


def seen_by(league: League, *viewers: int) -> League:
    """Without the stack, the luck to come, and the pools, decks and open bids of the others.

    That another has bid is known, and it is shown as False. An onlooker is no viewer at all.
    """
    players = tuple(each if each.id in viewers else _stranger(each) for each in league.players)
    bouts = tuple(_bout(each, viewers) for each in league.bouts)
    ledger = tuple(_entry(each, viewers) for each in league.ledger)
    known = {*BASICS, *league.shop, *league.out_of_play, *(w.card.name for w in league.wares)}
    known.update(name for each in players for name in each.pool)
    known.update(name for each in ledger for name in each.cards)
    known.update(name for each in bouts for names in (each.antes, *each.shown) for name in names)
    return replace(
        league,
        seed=0,
        cards={name: card for name, card in league.cards.items() if name in known},
        counted=_hidden(league.counted),
        stack=_hidden(league.stack),
        players=players,
        bouts=bouts,
        ledger=ledger,
    )


def _hidden(names: Names) -> Names:
    return (HIDDEN,) * len(names)


def _stranger(player: Player) -> Player:
    return replace(player, pool=_hidden(player.pool), deck=_hidden(player.deck), new=())


def _bout(bout: Bout, viewers: Collection[int]) -> Bout:
    if bout.quest and bout.players[0] not in viewers:
        return replace(bout, quest=replace(bout.quest, won=_hidden(bout.quest.won)))
    if bout.status == "waiting" and bout.bids:
        pairs = zip(bout.players, bout.bids, strict=True)
        return replace(bout, bids=tuple(made and id in viewers for id, made in pairs))
    return bout


def _entry(entry: Entry, viewers: Collection[int]) -> Entry:
    secret = entry.cards and entry.player not in viewers
    return replace(entry, cards=_hidden(entry.cards)) if secret else entry
