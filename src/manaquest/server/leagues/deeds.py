"""What a person does between games, for a seat that the caller has checked is theirs."""

from typing import Final

from msgspec.structs import asdict, replace

from manaquest.bots.league import building
from manaquest.cards.card import Deck
from manaquest.formats.cube_quest.league import decks, quests, shopping
from manaquest.formats.cube_quest.league.secrets import seen_by
from manaquest.formats.cube_quest.league.state import DECK_SIZE
from manaquest.library.library import Library
from manaquest.server.decks.names import checked, counted, listed
from manaquest.server.leagues.seasons import Season
from manaquest.server.protocol.decks import Decklist
from manaquest.server.protocol.league_orders import Purchase, QuestChoice
from manaquest.server.protocol.series import Workbench
from manaquest.server.refusals import Conflict

DECK_FORMAT: Final = "limited"


def shop(season: Season, seat: int, wanted: Purchase) -> Season:
    """A request that is sent twice buys once."""
    league, offer = season.league, wanted.offer
    if wanted.turn != len(league.ledger):
        raise Conflict("The shop has changed since you last saw it. Look again.")
    if offer is None:
        return season.moved(seat, shopping.pass_turn(league, seat), "passed")
    league = shopping.buy(league, seat, shopping.Offer(**asdict(offer)), warned=wanted.warned)
    return season.moved(seat, league, f"bought {offer.name or f'{offer.size} from the stack'}")


def choose_quest(season: Season, seat: int, wanted: QuestChoice) -> Season:
    if not wanted.challenge:
        return season.moved(seat, quests.decline_quest(season.league, seat), "took no quest")
    league = quests.take_quest(season.league, seat, wanted.challenge, wanted.reward)
    return season.moved(seat, league, "took a quest")


def finish_building(season: Season, seat: int) -> Season:
    return season.moved(seat, decks.finish_building(season.league, seat), "is ready")


def workbench(library: Library, season: Season, seat: int) -> Workbench:
    league, player = season.league, season.league.player(seat)
    pool = [league.cards[name] for name in player.pool]
    deck = Deck(f"{player.name}'s deck", tuple(league.cards[name] for name in player.deck))
    return Workbench(
        deck=replace(listed(library, deck, pool), format=DECK_FORMAT),
        collection=counted(pool),
        fresh=tuple(sorted({*player.new})),
        least=DECK_SIZE,
    )


def rebuild(season: Season, seat: int, wanted: Decklist) -> Season:
    """The pool is the sideboard, so the list's own is passed over."""
    names = [line.name for line in checked(wanted.main) for _ in range(line.count)]
    return season.moved(seat, decks.set_deck(season.league, seat, names), "changed decks")


def fill(library: Library, season: Season, seat: int, cards: tuple[str, ...]) -> Season:
    """C6. With no cards, as a bot would."""
    league = season.league
    deck = league.player(seat).deck + cards
    if not cards:
        deck = building.filled(library, seen_by(league, seat), seat)
    return season.moved(seat, decks.set_deck(league, seat, deck), "filled the deck")
