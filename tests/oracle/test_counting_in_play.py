"""Phrases that count or compare, played through the engine."""

import pytest

from manaquest.cards.zones import Step
from tests.support.story import Side, artifact, card, creature, duel, enchantment, instant

BEAR = creature("Bear", "2/2")
OGRE = creature("Ogre", "3/3", cost="{3}")
MOUSE = creature("Mouse", "1/1")


def member(kind):
    return creature(kind, "1/1", kind=kind)


@pytest.mark.parametrize(
    ("kinds", "size"),
    [
        (["Beast"], 0),
        (["Cleric", "Cleric"], 1),
        (["Cleric Rogue"], 1),
        (["Cleric Rogue", "Cleric"], 2),
        (["Cleric Rogue", "Rogue Warrior", "Warrior Wizard", "Cleric", "Wizard"], 4),
    ],
)
def test_each_creature_fills_one_role_in_a_party(kinds, size):
    game = duel(Side([*map(member, kinds)]), Side([member("Wizard")]))
    game.effect("You gain 1 life for each creature in your party.")
    game.effect("If you have a full party, draw a card.")
    assert (game.life(0), len(game.names("hand"))) == (20 + size, size == 4)


@pytest.mark.parametrize(("third", "life"), [(OGRE, 21), (BEAR, 20)])
def test_creatures_with_different_powers(third, life):
    text = "If you control three or more creatures with different powers, you gain 1 life."
    assert duel(Side([MOUSE, BEAR, third]), Side([OGRE])).effect(text).life(0) == life


def test_different_mana_values():
    text = "You gain 1 life for each different mana value among nonland cards in your graveyard."
    assert duel(Side(graveyard=[BEAR, MOUSE, OGRE]), Side()).effect(text).life(0) == 22


def test_damage_is_divided_evenly_among_the_targets_that_are_left():
    text = "Trick deals 5 damage divided evenly, rounded down, among any number of targets."
    assert duel(Side(), Side([BEAR])).effect(text, [["B", "Bear"]]).life(1) == 18
    game = duel(Side(), Side([BEAR])).respond(text, [["B", "Bear"]])
    game.give(instant("Doom", "Destroy all creatures.")).cast("Doom").resolve()
    assert game.life(1) == 15


def test_that_much_is_the_number_named_even_if_the_damage_is_prevented():
    text = (
        "Trick deals damage to target player equal to the number of creatures you control and you"
        " gain that much life."
    )
    ward = enchantment("Ward", "Prevent all damage that would be dealt to you.")
    game = duel(Side([BEAR, OGRE]), Side([ward])).effect(text, "B")
    assert (game.life(0), game.life(1)) == (22, 20)


def test_each_player_draws_one_card_fewer_than_they_discarded():
    text = "Each player discards all the cards in their hand, then draws that many cards minus one."
    game = duel(Side(), Side(hand=[BEAR] * 3)).effect(text)
    assert [len(player.hand) for player in game.game.players] == [0, 2]


def test_what_entered_under_your_control_is_counted():
    game = duel(Side([BEAR]), Side()).effect("Each player creates two Food tokens.")
    game.effect(
        "You gain 1 life for each permanent that entered the battlefield under your control this"
        " turn."
    )
    assert game.life(0) == 22


@pytest.mark.parametrize(
    ("deed", "test"),
    [
        ("Target player gains 1 life.", "gained life"),
        ("Target player discards a card.", "discarded a card"),
    ],
)
def test_what_an_opponent_did_this_turn(deed, test):
    game = duel(Side(), Side(hand=[BEAR]), Side())
    reward = f"If an opponent {test} this turn, you gain 10 life."
    game.effect(reward).effect(deed, "B").effect(reward)
    game.effect(f"You gain 1 life for each player who {test} this turn.")
    assert game.life(0) == 31 + (test == "gained life")


def test_equip_is_cheaper_for_each_other_equipment():
    text = (
        "Equip {2}. This ability costs {1} less to activate for each other Equipment you control."
    )
    plate, knife = (card(name, "Artifact - Equipment", text) for name in ("Plate", "Knife"))
    assert not duel(Side([plate, knife, BEAR]), Side()).can("Plate")
    assert duel(Side([plate, knife, knife, BEAR]), Side()).can("Plate")


def test_an_ability_is_cheaper_by_an_amount():
    text = (
        "{3}: Draw a card. This ability costs {X} less to activate, where X is the greatest power"
        " among creatures you control."
    )
    assert not duel(Side([artifact("Urn", text), BEAR]), Side()).can("Urn")
    assert duel(Side([artifact("Urn", text), OGRE]), Side()).can("Urn")


@pytest.mark.parametrize(("victim", "tapped"), [("Ogre", False), ("Bear", True)])
def test_a_spell_is_cheaper_if_it_targets_such_a_creature(victim, tapped):
    text = (
        "This spell costs {1} less to cast if it targets a creature with power 3 or greater."
        "\nDestroy target creature."
    )
    game = duel(Side(["Plains"], [instant("Smite", text, "{1}")]), Side([BEAR, OGRE]))
    assert game.cast("Smite", victim)["Plains"].tapped == tapped


def test_a_spell_is_cheaper_if_it_targets_such_a_card():
    text = (
        "This spell costs {2} less to cast if it targets a creature card with mana value 1 or less."
        "\nReturn target creature card from your graveyard to the battlefield."
    )
    call = instant("Call", text, "{2}")
    assert not duel(Side(hand=[call], graveyard=[OGRE]), Side()).can("Call")
    game = duel(Side(hand=[call], graveyard=[BEAR]), Side()).cast("Call", "Bear")
    assert game.resolve().names("battlefield") == ["Bear"]


@pytest.mark.parametrize(("cost", "size"), [("{1}", (1, 3)), ("{2}", (2, 4))])
def test_increment(cost, size):
    pupil, study = creature("Pupil", "1/3", "Increment"), instant("Study", "Draw a card.", cost)
    game = duel(Side([pupil, "Island", "Island"], [study]), Side()).cast("Study").resolve()
    assert game.size("Pupil") == size


def test_counters_are_handed_on():
    text = "When this creature dies, if it had counters on it, put those counters on target Beast."
    game = duel(Side([creature("Heir", "1/1", text, kind="Elf"), BEAR]), Side())
    game.effect("Put two +1/+1 counters on each Elf.").effect("Destroy all Elves.")
    assert game.say("Bear").resolve().size("Bear") == (4, 4)


def test_investigating_that_many_times():
    text = "Whenever you gain life, investigate that many times."
    game = duel(Side([enchantment("Lens", text)]), Side()).effect("You gain 2 life.")
    assert game.names("battlefield").count("Clue Token") == 2


def test_two_extra_turns():
    game = duel(Side(), Side()).effect("Target player takes two extra turns after this one.", "A")
    turns = [game.until(Step.MAIN1, number).state.turn.active for number in (2, 3, 4)]
    assert turns == [(0,), (0,), (1,)]
