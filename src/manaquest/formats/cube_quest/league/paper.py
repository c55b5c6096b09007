"""Games that were played with real cards, and the mending of wrong entries."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league import bouts, showdown, stakes
from manaquest.formats.cube_quest.league.holdings import credit, lose
from manaquest.formats.cube_quest.league.state import Bout, League, without


def record(
    league: League,
    id: int,
    winner: int | None,
    antes: Sequence[str] = (),
    bids: Sequence[bool] | None = None,
) -> League:
    """`antes` and `bids` go by the order of the game's players; only a lost ante must be named.

    With no `bids`, those that were made here stand. The same entry twice counts once.
    """
    bout = league.bout(id)
    entered = _entered(league, bout, winner, antes, bids)
    if bout.status == "over":
        if entered == bout:
            return league
        raise InputError("That game already has another result. Correct it instead.")
    league = bouts.abandon(league, id)
    for player, name in zip(map(league.player, bout.players), entered.antes, strict=False):
        if name and name not in player.pool:
            raise InputError(f'The pool of {player.name} has no "{name[:200]}".')
    for player_id, gold in stakes.paid_in(league, entered).items():
        if (payer := league.players[player_id]).gold < gold:
            raise InputError(f"{payer.name} has {payer.gold} gold, and cannot have paid {gold}.")
    return bouts.settle(bouts.pay_in(_put(league, entered), entered), id)


def correct(
    league: League,
    id: int,
    winner: int | None,
    antes: Sequence[str] = (),
    bids: Sequence[bool] | None = None,
) -> League:
    """Put another result in place of a wrong one, at any later time.

    Cards go back, and the ledger gets an entry for the difference, which may leave a debt. What
    was bought since stays bought.
    """
    wrong = league.bout(id)
    if wrong.status != "over":
        raise InputError("That game has no result to correct.")
    right = _entered(league, wrong, winner, antes or wrong.antes, bids)
    if right == wrong:
        return league
    league = _put(league, right)
    if right.kind == "showdown":
        return showdown.redraw(league, right)
    before, after = stakes.transfers(wrong), stakes.transfers(right)
    if before != after:
        for transfer in before:
            league = _undo(league, transfer)
        for transfer in after:
            league = stakes.hand_over(league, transfer)
    gold = _gold_from(league, right)
    gold.subtract(_gold_from(league, wrong))
    for player in right.players:
        text = f"A result of round {right.round} was corrected"
        league = credit(league, player, gold[player], "correction", text, id)
    if wrong.winner != right.winner:
        league = bouts.reward(_take_back_reward(league, wrong), right)
    return league


def adjust_gold(league: League, player: int, amount: int, note: str) -> League:
    """For a slip that is no game's result."""
    return credit(league, player, amount, "correction", note.strip() or "Corrected by hand")


def move_card(league: League, name: str, giver: int | None, taker: int | None) -> League:
    """For a slip that is no game's result. None stands for out of play."""
    return stakes.hand_over(league, stakes.Transfer(name, giver, taker))


def _entered(
    league: League,
    bout: Bout,
    winner: int | None,
    antes: Sequence[str],
    bids: Sequence[bool] | None,
) -> Bout:
    bouts.check_winner(league, bout, winner)
    count = len(bout.players)
    if len(antes) not in (0, count) or len(bids or ()) not in (0, count):
        raise InputError("Give an ante and a bid for each player of the game, or for none.")
    antes = tuple(antes or [""] * count) if stakes.has_ante(league, bout) else ()
    made = tuple(map(bool, bids or bout.bids)) if bout.kind == "battle" else ()
    for player, name in zip(map(league.player, bout.players), antes, strict=False):
        lost = player.id != winner and (winner is not None or bout.quest)
        if lost and not name and player.pool:
            raise InputError(f"Name the card that {player.name} lost in the ante (C5).")
    on_paper = bout.on_paper or bout.status != "over"
    return replace(bout, status="over", winner=winner, antes=antes, bids=made, on_paper=on_paper)


def _put(league: League, bout: Bout) -> League:
    return replace(league, bouts=tuple(bout if e.id == bout.id else e for e in league.bouts))


def _undo(league: League, transfer: stakes.Transfer) -> League:
    """The card goes back into the deck, too, if its gap has not been filled."""
    name, giver, taker = transfer
    if taker is not None and name not in league.players[taker].pool:
        holder = league.players[taker].name
        raise InputError(f"{holder} has since parted with {name}. Correct that game first.")
    league = stakes.hand_over(league, transfer.undone)
    assert giver is not None
    owner = league.players[giver]
    deck = (*owner.deck, name) if owner.gap else owner.deck
    return league.with_player(giver, deck=deck, new=without(owner.new, [name]))


def _gold_from(league: League, bout: Bout) -> Counter[int]:
    gold = Counter(stakes.paid_out(league, bout))
    gold.subtract(stakes.paid_in(league, bout))
    wages_paid = bout.round < league.round or league.phase != "battle"
    if bout.kind == "battle" and bout.winner is not None and wages_paid:
        gold[bout.winner] += 1
    return gold


def _take_back_reward(league: League, wrong: Bout) -> League:
    """Its cards have been seen, so they go to the bottom of the stack."""
    quest, player = wrong.quest, wrong.winner
    if quest is None or player is None:
        return league
    if quest.reward == "gold":
        text = "A quest was not won after all"
        return credit(league, player, -quest.amount, "correction", text, wrong.id)
    owner = league.players[player]
    if without(quest.won, owner.pool) or league.bout_under_way(player):
        raise InputError(f"{owner.name} has since played with the cards of that reward.")
    for name in quest.won:
        league = lose(league, player, name)
    league = league.with_bout(wrong.id, quest=replace(quest, won=()))
    return replace(league, stack=league.stack + quest.won)
