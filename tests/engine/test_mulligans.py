"""CR 103.5."""

from manaquest.engine import decisions as d
from manaquest.engine.format import Format
from manaquest.engine.match import Match
from manaquest.engine.play import Seat, new_state
from tests.support.story import Story, creature

DECK = [creature(f"Card {number}", "1/1") for number in range(30)]
KEEP, AGAIN = True, False


def opening(players=2, first=0, seed=1):
    seats = [Seat(name, name, DECK) for name in "ABCD"[:players]]
    return Story(Match(Format(), new_state(Format.name, seats, seed, first_team=first)))


def play_out(game, mulligans):
    """Each seat takes so many, and then keeps. Returns the sizes of the hands."""
    while not game.state.turn.number:
        if isinstance(game.decision, d.Mulligan):
            seat = game.decision.seats[0]
            game.say(AGAIN if game.game.players[seat].mulligans < mulligans[seat] else KEEP)
        else:
            game.default()
    return [len(player.hand) for player in game.game.players]


def test_the_starting_player_decides_first():
    assert opening(first=1).decision == d.Mulligan((1,))


def test_the_seed_decides_the_hands():
    hands = [opening(seed=seed).names("hand", 0) for seed in (1, 1, 2)]
    assert hands[0] == hands[1] != hands[2]


def test_each_mulligan_costs_a_card():
    assert play_out(opening(), [2, 0]) == [5, 7]


def test_the_first_mulligan_is_free_with_three_players():
    assert play_out(opening(3), [1, 2, 0]) == [7, 6, 7]


def test_mulligans_stop_at_no_cards():
    game = opening()
    assert play_out(game, [99, 0]) == [0, 7]
    assert (game["A"].mulligans, len(game["A"].library)) == (7, 30)


def test_the_card_that_is_given_up_goes_to_the_bottom():
    game = opening().say(AGAIN)
    while not isinstance(game.decision, d.Choose):
        game.say(KEEP)
    assert len(game.offered()) == 7
    given_up = game.offered()[3]
    assert game.say(given_up).names("library", 0)[0] == given_up
