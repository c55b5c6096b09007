"""A league's game: a duel, with its ante in view."""

from collections.abc import Iterator

from manaquest.engine.decisions import Decision
from manaquest.engine.entities import Player
from manaquest.engine.game import Game
from manaquest.formats.cube_quest.duels import Stakes
from manaquest.server.protocol.boards.cube_quest import Ante, AnteBoard
from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.play import Figure
from manaquest.server.table.card_views import printed_view
from manaquest.server.table.presenters.presenter import Presenter
from manaquest.server.table.sight import Sight


class LeagueDuelPresenter(Presenter):
    def board(self, sight: Sight) -> AnteBoard:
        game, near = sight.game, min(sight.seats, default=0)
        cards = (Ante(card, owner.name, owner.id == near) for owner, card in _antes(game))
        winner = _winner(game)
        return AnteBoard(tuple(cards), _stakes(game).gold, winner.name if winner else "")

    def rules_in_play(self, game: Game, decision: Decision | None) -> list[str]:
        return ["C5"] if any(_antes(game)) else []

    def figures(self, game: Game) -> list[Figure]:
        gold = _stakes(game).gold
        return super().figures(game) + ([Figure("Gold in the ante", str(gold))] if gold else [])

    def loot(self, sight: Sight) -> tuple[CardView, ...]:
        winner = _winner(sight.game)
        if winner is None or winner.id not in sight.seats:
            return ()
        return tuple(card for owner, card in _antes(sight.game) if owner is not winner)


def _stakes(game: Game) -> Stakes:
    stakes = game.state.format_state
    assert isinstance(stakes, Stakes)
    return stakes


def _antes(game: Game) -> Iterator[tuple[Player, CardView]]:
    """Everyone knows them (CR 407.2), even in a game that is conceded before they are laid out."""
    for owner, outfit in zip(game.players, _stakes(game).outfits, strict=True):
        if outfit.ante:
            yield owner, printed_view(outfit.ante)


def _winner(game: Game) -> Player | None:
    winners = game.state.outcome.winners if game.state.outcome else ()
    return next((each for each in game.players if each.side in winners), None)


PRESENTER = LeagueDuelPresenter()
