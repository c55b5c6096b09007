"""H3: turning up a challenge's cards, and playing them."""

from manaquest.cards.zones import Zone
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.zones import move
from manaquest.formats.cube_quest.challenge.state import X_VALUE, Pile, deck_of, run_of
from manaquest.formats.shared.free_spells import cast_for_free
from manaquest.formats.shared.non_player import FALLEN


def cards_due(game: Game, turn: int) -> int:
    """On the challenge's turn of this number."""
    challenge, party = run_of(game).challenge, len(game.players) - 1
    awake = turn - challenge.head_start
    swollen = (awake - 1) // challenge.swell if challenge.swell else 0
    return (challenge.reveal + swollen) * party if awake > 0 else 0


def turn_up(game: Game, count: int) -> list[GameObject]:
    cards = move(game, deck_of(game)[:count], Pile.REVEALED)
    if cards:
        run_of(game).revealed = tuple(each.card for each in cards if each.card)
    game.unchecked = True
    return cards


def reveal(game: Game, count: int) -> None:
    """Creatures enter at once. Spells follow when the stack is empty."""
    cards = turn_up(game, count)
    move(game, [each for each in cards if "Land" in each.chars.types], FALLEN)
    move(game, [each for each in cards if each.chars.is_creature], Zone.BATTLEFIELD)


def cast_the_next_spell(game: Game) -> None:
    card = game.contents(Pile.REVEALED)[0]
    if failure := cast_for_free(game, card, X_VALUE):
        game.note(card, f" is set aside: {failure[0]}.", rule="H3")
        move(game, [card], FALLEN)
