"""C3-C6: a game, from the bids to the result."""

from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league import stakes
from manaquest.formats.cube_quest.league.holdings import credit, draw_from_stack
from manaquest.formats.cube_quest.league.phases import move_on
from manaquest.formats.cube_quest.league.stakes import BID
from manaquest.formats.cube_quest.league.state import BASICS, Bout, League, Names, without


def spare_gold(league: League, player: int) -> int:
    """Less what is promised in bids. Those stay secret, so they are paid only as a game begins."""
    waiting = (bout for bout in league.open_bouts if bout.status == "waiting")
    promised = sum(stakes.paid_in(league, bout).get(player, 0) for bout in waiting)
    return league.player(player).gold - promised


def bid(league: League, id: int, player: int, pays: bool) -> League:
    """C4. It may be changed until the game begins."""
    bout, name = league.bout(id), league.player(player).name
    if player not in bout.players or bout.kind != "battle":
        raise InputError(f"{name} has no bid to make in that game.")
    if bout.status != "waiting":
        raise InputError("That game has begun, so its bids stand.")
    bids = tuple(pays if e == player else b for e, b in zip(bout.players, bout.bids, strict=True))
    changed = league.with_bout(id, bids=bids)
    if pays and spare_gold(changed, player) < 0:
        raise InputError(f"A bid is {BID} gold, and {name} has not that much to spare (C4).")
    return changed


def obstacle(league: League, bout: Bout) -> str | None:
    """Why a game that is waiting cannot begin now."""
    for id, made in zip(bout.players, bout.bids, strict=False):
        if made is None:
            return f"{league.players[id].name} has yet to bid (C4)."
    for player in map(league.player, bout.players):
        if league.bout_under_way(player.id):
            return f"{player.name} is in another game (C3)."
        if player.gap:
            return f"The deck of {player.name} must be filled up to 40 cards (C6)."
    return None


def begin(league: League, id: int) -> League:
    """The bids are paid and the antes drawn. A game that has already begun is left as it is."""
    bout = league.bout(id)
    if bout.status != "waiting":
        return league
    if reason := obstacle(league, bout):
        raise InputError(reason)
    # A correction may have taken away gold that was promised.
    able = (league.players[each].gold >= BID for each in bout.players)
    bids = tuple(made and can for made, can in zip(bout.bids, able, strict=False))
    antes = tuple(_ante(league, bout, e) for e in bout.players if stakes.has_ante(league, bout))
    for player, name in zip(bout.players, antes, strict=False):
        league = league.with_player(player, pool=without(league.players[player].pool, [name]))
    league = league.with_bout(id, status="playing", bids=bids, antes=antes)
    if bout.kind == "battle":
        toss = league.chance("chooser", id).choice(bout.players)
        chooser = bout.players[bids.index(True)] if sum(map(bool, bids)) == 1 else toss
        league = league.with_bout(id, chooser=chooser)
    return pay_in(league, league.bout(id))


def abandon(league: League, id: int) -> League:
    """A game under way is as though it had not begun. It will have the same luck next time."""
    bout = league.bout(id)
    if bout.status != "playing":
        return league
    for player, gold in stakes.paid_in(league, bout).items():
        league = credit(league, player, gold, "refund", "The game was called off", id)
    return _take_back_antes(league, bout).with_bout(id, status="waiting", antes=())


def finish(league: League, id: int, winner: int | None, shown: tuple[Names, ...] = ()) -> League:
    """None is a draw, or a failed quest. Only the first result of a game counts."""
    bout = league.bout(id)
    if bout.status == "over":
        return league
    if bout.status == "waiting":
        raise InputError("That game has not begun.")
    check_winner(league, bout, winner)
    league = _take_back_antes(league, bout)
    return settle(league.with_bout(id, status="over", winner=winner, shown=shown), id)


def check_winner(league: League, bout: Bout, winner: int | None) -> None:
    if winner is not None and winner not in bout.players:
        raise InputError(f"{league.player(winner).name} does not play in that game.")


def pay_in(league: League, bout: Bout) -> League:
    for player, gold in stakes.paid_in(league, bout).items():
        if bout.quest:
            league = credit(league, player, -gold, "quest", "The stake of a quest", bout.id)
        else:
            text = f"Bid against {league.players[bout.rival_of(player)].name}"
            league = credit(league, player, -gold, "bid", text, bout.id)
    return league


def settle(league: League, id: int) -> League:
    """The ante of a game that has just ended goes to its winner."""
    bout = league.bout(id)
    for transfer in stakes.transfers(bout):
        league = stakes.hand_over(league, transfer)
    for player, gold in stakes.paid_out(league, bout).items():
        if bout.winner is None:
            league = credit(league, player, gold, "refund", "The game was drawn", id)
        else:
            league = credit(league, player, gold, "pot", "Won the gold in the ante", id)
    return move_on(reward(league, bout))


def reward(league: League, bout: Bout) -> League:
    """C16."""
    quest, winner = bout.quest, bout.winner
    if quest is None or winner is None:
        return league
    text = f"Beat {league.challenge(quest.challenge).title}"
    if quest.reward == "gold":
        return credit(league, winner, quest.amount, "quest", text, bout.id)
    league, won = draw_from_stack(league, winner, quest.amount)
    league = league.with_bout(bout.id, quest=replace(quest, won=won))
    return credit(league, winner, 0, "quest", f"{text}, for cards", bout.id, won)


def _ante(league: League, bout: Bout, player: int) -> str:
    """C5: the first card of a shuffled deck that is no basic land is any of them, equally."""
    owner = league.players[player]
    cards = sorted(name for name in owner.deck if name not in BASICS) or sorted(owner.pool)
    return league.chance("ante", bout.id, player).choice(cards) if cards else ""


def _take_back_antes(league: League, bout: Bout) -> League:
    for player, name in zip(bout.players, bout.antes, strict=False):
        if name:
            league = league.with_player(player, pool=(*league.players[player].pool, name))
    return league
