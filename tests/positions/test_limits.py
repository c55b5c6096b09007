"""No card may hang the game, and no id may give a hidden card away."""

import pytest

from manaquest.engine.answers import default_answer
from manaquest.engine.dispatch import LARGEST
from manaquest.engine.format import Format
from manaquest.engine.loops import EndlessLoop
from manaquest.engine.play import Seat, new_state, play_out, resume
from manaquest.engine.zones import cease_to_exist
from tests.support.story import Side, card, creature, duel


def play_on(story):
    def answer(game, decision):
        return default_answer(game, decision, decision.seats[0])

    game = resume(story.match.checkpoint.copy(), Format(), answer)
    play_out(game, 2)
    return game


@pytest.mark.parametrize(
    "text",
    [
        "Whenever a creature you control enters, create two 1/1 red Goblin creature tokens.",
        "Whenever a creature you control enters, exile it, then return it to the battlefield.",
        "Whenever a creature you control enters, create a token that's a copy of Engine.",
    ],
)
def test_an_endless_loop_is_stopped(text):
    kind = "Enchantment Creature - Golem" if "copy" in text else "Enchantment"
    game = duel(Side([card("Engine", kind, text, size="1/1")], [creature("Elk", "1/1")]), Side())
    with pytest.raises(EndlessLoop):
        play_on(game.cast("Elk"))


def test_doubling_stops_at_the_largest_number_and_so_many_draws_end_at_once():
    text = "{0}: Elk gets +X/+0 until end of turn, where X is its power."
    feast = card(
        "Feast", "Instant", "Draw cards equal to the greatest power among creatures you control."
    )
    game = duel(Side([creature("Elk", "999/1", text)], [feast]), Side())
    for _ in range(25):
        game.activate("Elk").resolve()
    assert LARGEST < game.size("Elk")[0] < 9 * LARGEST
    assert play_on(game.cast("Feast")).state.outcome.winners == ("B",)


def test_a_serial_does_not_tell_a_cards_place_in_its_deck_list():
    deck = [creature(f"Elk {n}", "1/1") for n in range(20)]

    def serials(seed):
        state = new_state("magic", [Seat("A", "A", deck), Seat("B", "B", deck)], seed)
        return [state.objects[id].serial for id in state.players[0].library]

    assert serials(1) == serials(1) != serials(2)


def test_no_id_survives_a_shuffle_but_that_of_the_card_searched_for():
    text = "Search your library for a creature card, then shuffle and put that card on top."
    library = ["Mountain"] * 5 + [creature("Elk", "1/1")]
    game = duel(Side(hand=[card("Tutor", "Instant", text)], library=library), Side())
    before, elk = set(game.game.players[0].library), game["Elk"].id
    after = game.cast("Tutor").resolve().say("Elk").game.players[0].library
    assert (before.intersection(after), after[-1]) == ({elk}, elk)


def test_an_attacker_that_ceases_to_exist_leaves_combat():
    story = duel(Side([creature("Elk", "1/1")]), Side()).attack("Elk")
    cease_to_exist(story.game, story["Elk"])
    assert not story.state.combat.attackers
