"""What the host enters from paper: results, and the mending of slips."""

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league import paper
from manaquest.formats.cube_quest.league.state import League
from manaquest.server.hosting.gatherings import HOST
from manaquest.server.leagues.seasons import Season
from manaquest.server.protocol.league_orders import CardFix, GoldFix, PaperResult
from manaquest.server.refusals import Conflict, Forbidden


def record(season: Season, id: int, result: PaperResult) -> Season:
    bout = season.league.bout(id)
    if not season.is_on_paper(bout):
        raise Forbidden("That game is played on a screen, which gives its result.")
    if bout.status == "playing":
        raise Conflict("That game is under way on a screen. Finish it there, or delete its table.")
    league = paper.record(season.league, id, result.winner, result.antes, result.bids or None)
    return season.noted(league, _told(league, id))


def correct(season: Season, id: int, result: PaperResult) -> Season:
    if not season.league.bout(id).on_paper:
        raise Forbidden("Only a result that was entered by hand can be corrected.")
    league = paper.correct(season.league, id, result.winner, result.antes, result.bids or None)
    return season.noted(league, f"Corrected: {_told(league, id)}")


def fix_gold(season: Season, seat: int, fix: GoldFix) -> Season:
    _check_at_hand(season, seat)
    league = paper.adjust_gold(season.league, seat, fix.amount, " ".join(fix.note.split()))
    return season.noted(league, f"{fix.amount:+} gold for {league.players[seat].name}")


def fix_card(season: Season, fix: CardFix) -> Season:
    _check_at_hand(season, fix.giver, fix.taker)
    if fix.giver == fix.taker:
        raise InputError("The card is already there. Choose where it should go.")
    league = paper.move_card(season.league, fix.card, fix.giver, fix.taker)
    return season.noted(league, f"{fix.card} was moved")


def _check_at_hand(season: Season, *seats: int | None) -> None:
    if not season.paper or any(s is not None and season.owner_of(s) != HOST for s in seats):
        raise Forbidden("Only the gold and cards that are on paper can be changed by hand.")


def _told(league: League, id: int) -> str:
    bout = league.bout(id)
    first, *others = (league.players[seat].name for seat in bout.players)
    if not others:
        return f"{first} {'failed' if bout.winner is None else 'won'} a quest"
    if bout.winner is None:
        return f"{first} and {others[0]} drew"
    return (
        f"{league.players[bout.winner].name} beat {league.players[bout.rival_of(bout.winner)].name}"
    )
