"""From a game of the league to a game of Magic, and back."""

from manaquest.cards.errors import InputError
from manaquest.cards.zones import Zone
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement
from manaquest.formats.cube_quest.challenge.arrangement import ChallengeArrangement
from manaquest.formats.cube_quest.duels import Duellist, DuelOfLeague, Outfit
from manaquest.formats.cube_quest.league import stakes
from manaquest.formats.cube_quest.league.bouts import finish
from manaquest.formats.cube_quest.league.state import Bout, League, Names, without


def arrange(league: League, id: int) -> Arrangement:
    """Of a game under way. Its seats are the game's players, in order."""
    bout = league.bout(id)
    if bout.status != "playing":
        raise InputError("That game is not under way.")
    antes = bout.antes or ("",) * len(bout.players)
    duellists = [duellist(league, *each) for each in zip(bout.players, antes, strict=True)]
    if bout.quest:
        return ChallengeArrangement(league.challenge(bout.quest.challenge), duellists)
    stage = "Showdown" if bout.kind == "showdown" else f"Round {bout.round}"
    title = f"{stage}: {' against '.join(each.name for each in duellists)}"
    gold = sum(stakes.paid_in(league, bout).values())
    chooser = None if bout.chooser is None else bout.players.index(bout.chooser)
    return DuelOfLeague(duellists, title, gold, chooser, _why(league, bout))


def seed_of(league: League, id: int) -> int:
    return league.chance("game", id).getrandbits(48)


def conclude(league: League, id: int, final: GameState) -> League:
    """Count the game that was played from `arrange`. One with no outcome is a draw."""
    bout, winners = league.bout(id), final.outcome.winners if final.outcome else ()
    seats = range(len(bout.players))
    winner = next((bout.players[n] for n in seats if final.players[n].side in winners), None)
    shown = tuple(_shown(league, final, n) for n in seats) if bout.kind == "showdown" else ()
    return finish(league, id, winner, shown)


def duellist(league: League, id: int, ante: str = "") -> Duellist:
    player, cards = league.players[id], league.cards
    heroes = tuple(cards[name] for name in player.heroes)
    library = tuple(cards[name] for name in without(player.deck, [ante]))
    return Duellist(player.name, library, Outfit(cards.get(ante), heroes, cards.get(player.emblem)))


def _why(league: League, bout: Bout) -> str:
    if bout.kind == "battle":
        return "bid" if bout.bids.count(True) == 1 else "chance"
    decided = any(each.tie == bout.tie and each.winner is not None for each in league.bouts)
    return "loss" if decided else "chance"


def _shown(league: League, final: GameState, seat: int) -> Names:
    public = (Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.EXILE, Zone.STACK)
    everything = (*final.former.values(), *final.objects.values())
    seen = {
        each.serial: each.card.name
        for each in everything
        if each.card and each.serial and each.owner == seat and each.zone in public
    }
    return tuple(sorted(name for name in seen.values() if name in league.cards))
