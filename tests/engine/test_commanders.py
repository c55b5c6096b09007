import pytest

from manaquest.cards.zones import Step, Zone
from manaquest.engine.answers import default_answer
from manaquest.engine.format import Format
from manaquest.engine.match import Match
from manaquest.engine.play import Seat, new_state, resume
from manaquest.engine.state import Stage
from manaquest.engine.zones import add_card
from tests.support.story import Story, artifact, as_card, creature

KING = creature("King", "11/11", "Haste", cost="{R}")
QUEEN = creature("Queen", "11/11", "Haste", cost="{R}")


def led(*commanders, lands=4):
    library = [as_card("Mountain")] * 9
    seats = [Seat("A", "A", library, commanders=commanders), Seat("B", "B", library, life=40)]
    state = new_state(Format.name, seats, 1)
    game = resume(state, Format(), lambda g, asked: default_answer(g, asked, asked.seats[0]))
    for _ in range(lands):
        add_card(game, as_card("Mountain"), 0, Zone.BATTLEFIELD)
    state.stage = Stage.NEXT_STEP
    return Story(Match(Format(), state)).until(Step.MAIN1)


def tapped(game):
    return sum(land.tapped for land in game.all("Mountain"))


def test_903_8_each_cast_from_the_command_zone_adds_two_to_that_commanders_cost():
    game = led(KING, QUEEN, lands=9).cast("King").resolve()
    game.effect("Destroy target creature.", at="King").say(True).cast("King").resolve()
    assert tapped(game) == 1 + 3
    game.effect("Destroy target creature.", at="King").say(True)
    assert game.can("King")
    assert tapped(game.cast("Queen").resolve()) == 1 + 3 + 1
    assert not game.can("King")


def test_903_8_only_its_owner_casts_it():
    game = led(creature("King", "1/1", "Flash")).default()
    assert (game.decision.seats, game.can("King")) == ((1,), False)


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Destroy target creature.", Zone.GRAVEYARD),
        ("Exile target creature.", Zone.EXILE),
        ("Return target creature to its owner's hand.", Zone.HAND),
        ("Put target creature on top of its owner's library.", Zone.LIBRARY),
    ],
)
@pytest.mark.parametrize("home", [True, False])
def test_903_9_its_owner_may_put_it_back_and_is_asked_once(text, zone, home):
    game = led(KING).cast("King").resolve().effect(text, at="King", by=1)
    assert game.decision.seats == (0,)
    game.say(home).resolve().effect("You gain 1 life.")
    assert game["King"].zone == (Zone.COMMAND if home else zone)


def test_903_9a_it_dies_before_it_goes_back_and_a_countered_one_goes_back_too():
    game = led(creature("King", "1/1", "When this creature dies, you gain 3 life."))
    game.cast("King").resolve().effect("Destroy target creature.", at="King").say(True).resolve()
    assert game.life(0) == 23
    game.cast("King").effect("Counter target spell.", at="King", by=1).say(True)
    assert game["King"].zone == Zone.COMMAND


def test_903_8_there_is_no_tax_on_a_cast_from_the_hand():
    game = led(KING).cast("King").resolve()
    game.effect("Return target creature to its owner's hand.", at="King").say(False).resolve()
    assert tapped(game.cast("King")) == 2


def test_903_10a_21_combat_damage_from_one_commander_loses_the_game():
    game = led(KING, QUEEN).cast("King").resolve().cast("Queen").resolve()
    game.attack("King", "Queen").until(Step.MAIN1, 3)
    assert (game.life(1), game.state.outcome) == (18, None)
    game.attack("King").until(Step.MAIN2)
    assert (game.life(1), game.state.outcome.winners) == (7, ("A",))


def test_cards_can_speak_of_commanders():
    signet = artifact(
        "Signet", "{T}: Add one mana of any color in your commander's color identity."
    )
    game = led(KING, lands=0).give(signet, zone=Zone.BATTLEFIELD)
    game.give(creature("Elf", "1/1", cost="{G}"))
    assert not game.can("Elf")
    bonus = "If you control your commander, you gain 1 life.\n"
    bonus += "Commanders you control get +1/+1 until end of turn."
    game.effect(bonus).cast("King").resolve()
    game.effect(bonus)
    assert (game.life(0), game.size("King")) == (21, (12, 12))
