"""Triggers, and what they speak of, played through the engine."""

import pytest

from manaquest.cards.zones import Step
from tests.support.story import Side, card, creature, duel, enchantment, instant

BEAR = creature("Bear", "2/2")
OGRE = creature("Ogre", "3/3")


def test_each_attacker_hurts_whom_it_attacks():
    text = (
        "Whenever a creature you control attacks, this creature deals 1 damage to the player or"
        " planeswalker it's attacking."
    )
    game = duel(Side([creature("Rider", "1/1", text), BEAR, OGRE]), Side(), Side())
    game.attack(("Bear", "B"), ("Ogre", "C"), ("Rider", "C"))
    while not game.game.stack:
        game.default()
    assert [game.resolve().life(seat) for seat in (1, 2)] == [19, 18]


def test_each_source_s_damage_is_one_event():
    text = "Whenever a creature you control deals damage, you gain that much life and draw a card."
    game = duel(Side([enchantment("Creed", text), BEAR]), Side())
    game.effect("Target creature deals 1 damage to each player.", "Bear")
    assert (game.life(0), len(game.names("hand"))) == (21, 1)


def test_a_reflexive_trigger_with_an_if_does_not_trigger_while_that_is_false():
    text = (
        "{0}: Put a quest counter on this enchantment. When you do, if it has two or more quest"
        " counters on it, tap target creature."
    )
    game = duel(Side([enchantment("Quest", text)]), Side([BEAR, OGRE]))
    assert game.activate("Quest").resolve().can("Quest")
    assert game.activate("Quest").resolve().say("Ogre").resolve()["Ogre"].tapped


@pytest.mark.parametrize(
    ("cards", "life"), [("a nonland card", 22), ("one or more nonland cards", 21)]
)
def test_when_you_discard_such_a_card_this_way(cards, life):
    text = f"Discard your hand. When you discard {cards} this way, you gain 1 life."
    game = duel(Side(hand=[BEAR, OGRE, "Island"]), Side()).effect(text)
    assert game.until(Step.MAIN2).life(0) == life


def test_a_sentence_after_a_delayed_trigger_speaks_of_the_target():
    text = (
        "Choose target creature an opponent controls. When that creature dies this turn, you gain 3"
        " life. Target creature you control fights that creature."
    )
    game = duel(Side([OGRE]), Side([BEAR])).effect(text, ["Bear", "Ogre"])
    assert (game.names("battlefield"), game.life(0)) == (["Ogre"], 23)


def test_returning_to_your_hand_is_by_owner():
    text = "Whenever a creature is returned to your hand, you gain 1 life."
    game = duel(Side([enchantment("Nest", text), BEAR]), Side([OGRE]))
    assert game.effect("Return all creatures to their owners' hands.").life(0) == 21


@pytest.mark.parametrize("kicked", [True, False])
def test_a_kicked_spell(kicked):
    roost = enchantment("Roost", "Whenever you cast a kicked spell, you gain 1 life.")
    game = duel(Side([roost], [creature("Mule", "1/1", "Kicker {0}")]), Side())
    assert game.cast("Mule").say(kicked).resolve().life(0) == 20 + kicked


def test_a_spell_of_one_of_four_colours():
    text = "Whenever you cast a spell that's white, blue, black, or red, you gain 1 life."
    hand = [instant("Zap", "Draw a card.", "{R}"), instant("Grow", "Draw a card.", "{G}")]
    game = duel(Side([enchantment("Dryad", text), "Mountain", "Forest"], hand), Side())
    assert game.cast("Zap").resolve().cast("Grow").resolve().life(0) == 21


def test_mobilize_one():
    game = duel(Side([creature("Lancer", "1/1", "Mobilize 1")]), Side()).attack("Lancer")
    game.until(Step.MAIN1, 2)
    assert (game.life(1), game.names("battlefield")) == (18, ["Lancer"])


def test_a_legendary_token_s_name_means_that_token():
    text = (
        'Create Zabu, a legendary 2/2 green Cat creature token with "Landfall — Whenever a land you'
        ' control enters, put a +1/+1 counter on Zabu."'
    )
    game = duel(Side(hand=["Forest"]), Side()).effect(text).play("Forest").resolve()
    assert game.size("Zabu") == (3, 3)


@pytest.mark.parametrize("name", ["Beast", "Jack of Hearts"])
def test_a_legend_is_called_by_the_part_before_its_comma(name):
    text = f"When {name} enters, put a +1/+1 counter on {name}."
    legend = card(f"{name}, Hero", "Legendary Creature - Human", text, size="1/1")
    game = duel(Side([BEAR], [legend]), Side()).cast(f"{name}, Hero").resolve()
    assert (game.size(f"{name}, Hero"), game.size("Bear")) == ((2, 2), (2, 2))


def test_a_keyword_is_no_legend_s_first_name():
    legend = card("Flash Gordy", "Legendary Creature - Human", "Flash", size="1/1")
    assert duel(Side(hand=[legend]), Side(), step=Step.END).can("Flash Gordy")


def test_a_reflexive_trigger_knows_how_many_were_given_up():
    text = (
        "You may sacrifice up to three creatures. When you sacrifice one or more creatures this"
        " way, each opponent sacrifices that many creatures of their choice."
    )
    game = duel(Side([BEAR] * 2), Side([OGRE]), Side([OGRE] * 3)).effect(text)
    game.say(True).say("Bear", "Bear").resolve().say("Ogre", "Ogre")
    assert game.names("battlefield") == ["Ogre"]


@pytest.mark.parametrize("discards", [True, False])
def test_a_reflexive_trigger_on_a_price_that_was_paid(discards):
    text = (
        "{0}: Sacrifice this creature unless you discard a card. When you discard a card this way,"
        " you gain life equal to the discarded card's power."
    )
    game = duel(Side([creature("Core", "5/5", text)], [OGRE]), Side()).activate("Core").resolve()
    assert game.say(discards).resolve().life(0) == (23 if discards else 20)


def test_a_spell_of_yours_that_deals_damage():
    text = "Whenever an instant spell you control deals damage, you gain 5 life."
    game = duel(Side([enchantment("Horn", text)]), Side())
    for seat in (0, 1):
        game.effect("Trick deals 1 damage to each player.", by=seat)
    assert game.life(0) == 23
