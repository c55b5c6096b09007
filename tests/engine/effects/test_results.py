"""What one instruction leaves for the next, and what it must leave alone."""

import pytest

from manaquest.engine import decisions as d
from tests.support.story import Side, card, creature, duel

BEAR, OGRE = creature("Bear", "2/2"), creature("Ogre", "3/3")


def cast(text, own=None, *foes, at=()):
    own = own or Side()
    own.hand = [card("Spell", "Sorcery", text)]
    return duel(own, *(foes or [Side()])).cast("Spell", at).resolve()


def test_the_other_card_is_not_the_one_that_was_just_moved():
    text = (
        "Search your library for up to two basic land cards, reveal those cards, put one onto the"
        " battlefield tapped and the other into your hand, then shuffle."
    )
    game = cast(text, Side(library=["Forest", "Island"])).say("Forest", "Island").say("Forest")
    assert (game.names("battlefield"), game.names("hand")) == (["Forest"], ["Island"])


def test_a_target_that_has_moved_is_lost_to_a_second_instruction_aimed_at_it():
    text = "Destroy target creature. Exile target creature."
    game = cast(text, Side([BEAR]), at=["Bear", "Bear"])
    assert (game.names("graveyard"), game.names("exile")) == (["Bear", "Spell"], [])


def test_for_each_creature_its_controller_acts_on_that_creature():
    text = "For each creature, its controller creates a token that's a copy of that creature."
    game = cast(text, Side([BEAR]), Side([OGRE]))
    assert [game.names("battlefield", seat) for seat in (0, 1)] == [["Bear"] * 2, ["Ogre"] * 2]


def test_for_each_creature_its_controller_pays_or_sacrifices_it():
    text = "For each creature, its controller sacrifices it unless they pay 2 life."
    game = cast(text, Side([BEAR]), Side([OGRE])).say(True).say(False)
    assert (game.names("battlefield"), game.life(0), game.life(1)) == (["Bear"], 18, 20)


@pytest.mark.parametrize("bottom", [True, False])
def test_for_each_creature_its_owner_picks_an_end_of_the_library(bottom):
    text = (
        "For each creature, its owner puts it on their choice of the top or bottom of their"
        " library."
    )
    game = cast(text, Side(), Side([OGRE])).say(bottom)
    assert game.names("library", 1)[0 if bottom else -1] == "Ogre"


def test_no_player_orders_cards_that_are_about_to_be_shuffled():
    text = "Each player shuffles their hand and graveyard into their library."
    game = cast(text, Side(graveyard=[BEAR, OGRE]))
    assert isinstance(game.decision, d.Priority)
    assert game.names("graveyard") == ["Spell"]


def test_a_sacrificed_attacker_still_finds_what_blocked_it():
    text = (
        "Whenever another creature you control becomes blocked, sacrifice it. If you do, it deals 4"
        " damage to each creature blocking it."
    )
    game = duel(Side([creature("Chief", "1/1", text), BEAR]), Side([OGRE]))
    assert game.attack("Bear").block(("Ogre", "Bear")).resolve().names("battlefield") == ["Chief"]


def test_a_chosen_source_is_followed_from_spell_to_permanent():
    imp = creature("Imp", "1/1", "When this creature enters, it deals 2 damage to you.")
    text = (
        "The next time a source of your choice would deal damage to you this turn, prevent that"
        " damage."
    )
    game = duel(Side(hand=[imp]), Side()).cast("Imp").effect(text).say("Imp").resolve()
    assert (game.names("battlefield"), game.life(0)) == (["Imp"], 20)
