"""C17: the only ways in which a player's gold and cards change."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from manaquest.formats.cube_quest.league.state import (
    BASICS,
    Entry,
    League,
    Names,
    Reason,
    without,
)


def credit(
    league: League,
    player: int,
    amount: int,
    reason: Reason,
    text: str,
    bout: int | None = None,
    cards: Names = (),
) -> League:
    if not amount and not cards:
        return league
    entry = Entry(league.round, player, amount, reason, text, bout, cards)
    league = league.with_player(player, gold=league.player(player).gold + amount)
    return replace(league, ledger=(*league.ledger, entry))


def gain(league: League, player: int, names: Names) -> League:
    """C6: cards go to the sideboard."""
    owner = league.player(player)
    return league.with_player(player, pool=owner.pool + names, new=owner.new + names)


def lose(league: League, player: int, name: str) -> League:
    """The deck gives up its copy before the sideboard does, as it is the deck that antes."""
    owner = league.player(player)
    pool = without(owner.pool, [name])
    new = owner.new if owner.new.count(name) <= pool.count(name) else without(owner.new, [name])
    return league.with_player(player, pool=pool, deck=without(owner.deck, [name]), new=new)


def draw_from_stack(league: League, player: int, count: int) -> tuple[League, Names]:
    cards = league.stack[:count]
    return gain(replace(league, stack=league.stack[count:]), player, cards), cards


def faults(league: League) -> Iterator[str]:
    """Each way in which C17 does not hold."""
    anted: dict[int, str] = {}
    for bout in league.bouts:
        if bout.status == "playing":
            anted |= {id: name for id, name in zip(bout.players, bout.antes, strict=False) if name}
    places = Counter([*league.stack, *league.shop, *league.out_of_play, *anted.values()])
    gold: Counter[int] = Counter()
    for entry in league.ledger:
        gold[entry.player] += entry.amount
    for player in league.players:
        places.update(player.pool)
        if player.gold != gold[player.id]:
            yield f"{player.name} has {player.gold} gold, and {gold[player.id]} by the ledger"
        for name in without(player.deck, [*player.pool, anted.get(player.id, "")]):
            if name not in BASICS:
                yield f"the deck of {player.name} has {name}, which is not in their pool"
    counted = Counter(league.counted)
    yield from (f"{name} is in no place" for name in counted - places)
    yield from (f"{name} is in one place too many" for name in places - counted)
