"""CR 400.7, 111, 113.7a, 608.2h: new objects, and last known information."""

from manaquest.cards.zones import Step
from tests.support.story import Side, aura, creature, duel, enchantment, instant

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "2/4")
WRATH = "Destroy all creatures."
BLINK = "Exile target creature, then return it to the battlefield under its owner's control."


def test_a_permanent_that_comes_back_remembers_nothing():
    game = duel(Side([BEAR]), Side())
    game.effect("Put a +1/+1 counter on target creature. Tap it.", at="Bear")
    game.effect("Target creature gets +3/+3 until end of turn.", at="Bear")
    game.effect("Trick deals 1 damage to target creature.", at="Bear")
    game.effect(BLINK, at="Bear")
    bear = game["Bear"]
    assert game.size("Bear") == (2, 2)
    assert (bear.tapped, bear.damage, bear.summoning_sick) == (False, 0, True)


def test_a_spell_loses_a_target_that_left_and_came_back():
    game = duel(Side([BEAR]), Side())
    game.respond("Destroy target creature. You gain 3 life.", at="Bear").effect(BLINK, at="Bear")
    assert game.names("battlefield") == ["Bear"]
    assert game.life(0) == 20


def test_an_aura_does_not_follow_its_host_out_and_back():
    game = duel(Side([BEAR], [aura("Might", "Enchanted creature gets +2/+2.")]), Side())
    game.cast("Might", at="Bear").resolve().effect(BLINK, at="Bear")
    assert (game["Might"].zone, game.size("Bear")) == ("graveyard", (2, 2))


def test_a_stolen_creature_dies_into_its_owners_graveyard():
    game = duel(Side(), Side([BEAR])).effect("Gain control of target creature.", at="Bear")
    game.effect("Destroy target creature.", at="Bear")
    assert game.names("graveyard", 1) == ["Bear"]


def test_power_is_as_it_last_was_on_the_battlefield():
    bomb = creature(
        "Bomb", "2/2", "When Bomb dies, it deals damage equal to its power to any target."
    )
    game = duel(Side([bomb]), Side())
    game.effect("Target creature gets +3/+0 until end of turn.", at="Bomb")
    game.effect("Destroy target creature.", at="Bomb").say("B").resolve()
    assert game.life(1) == 15


def test_a_source_that_has_left_still_has_its_deathtouch_and_lifelink():
    asp = creature("Asp", "1/1", "Deathtouch, lifelink\n{T}: Asp deals 1 damage to any target.")
    game = duel(Side([asp]), Side([creature("Wurm", "6/6")]))
    game.activate("Asp", at="Wurm").effect("Return target creature to its owner's hand.", at="Asp")
    assert (game["Wurm"].zone, game.life(0)) == ("graveyard", 21)


def test_the_controller_of_what_was_exiled_is_the_one_it_last_had():
    game = duel(Side(), Side([BEAR])).effect("Gain control of target creature.", at="Bear")
    game.effect("Exile target creature. Its controller gains life equal to its power.", at="Bear")
    assert (game.life(0), game.life(1)) == (22, 20)


def test_a_sacrificed_cost_is_known_by_its_last_size():
    text = "As an additional cost to cast this spell, sacrifice a creature.\n"
    fling = instant(
        "Fling", text + "Fling deals damage equal to the sacrificed creature's power to any target."
    )
    anthem = enchantment("Anthem", "Creatures you control get +1/+1.")
    game = duel(Side([BEAR, anthem], [fling]), Side()).cast("Fling", at="B").resolve()
    assert game.life(1) == 17


def test_a_dies_trigger_cannot_find_a_card_that_left_the_graveyard():
    phoenix = creature("Phoenix", "2/2", "When Phoenix dies, return it to its owner's hand.")
    game = duel(Side([phoenix]), Side()).respond("Destroy target creature.", at="Phoenix")
    game.default().default().effect("Exile target card from a graveyard.", at="Phoenix")
    assert game["Phoenix"].zone == "exile"


def test_a_token_dies_and_then_ceases_to_exist():
    mourner = enchantment("Mourner", "Whenever a creature dies, you gain 1 life.")
    game = duel(Side([mourner]), Side()).effect("Create a 1/1 red Goblin creature token.")
    game.effect("Destroy all creatures.")
    assert game.life(0) == 21
    assert not game.all("Goblin Token")


def test_a_token_that_has_left_cannot_come_back():
    game = duel(Side(), Side()).effect("Create a 1/1 red Goblin creature token.")
    assert not game.effect(BLINK, at="Goblin Token").all("Goblin Token")


def test_a_card_exiled_until_something_leaves_returns_at_once():
    text = "When Jail enters, exile target creature until Jail leaves the battlefield."
    game = duel(Side(hand=[enchantment("Jail", text)]), Side([BEAR]))
    game.cast("Jail").resolve().say("Bear").resolve()
    assert game["Bear"].zone == "exile"
    game.respond("Destroy target enchantment.", at="Jail").default().default()
    assert (game.names("battlefield", 1), game.on_stack()) == (["Bear"], [])


def test_nothing_is_exiled_if_the_jailer_has_already_left():
    text = "When Jail enters, exile target creature until Jail leaves the battlefield."
    game = duel(Side(hand=[enchantment("Jail", text)]), Side([BEAR]))
    bear = game["Bear"].id
    game.cast("Jail").resolve().say("Bear").effect("Destroy target enchantment.", at="Jail")
    assert game["Bear"].id == bear


def test_an_effect_on_a_creature_spell_goes_on_with_the_creature():
    """CR 400.7a."""
    game = duel(Side(hand=[BEAR]), Side()).cast("Bear")
    game.effect("Target spell or permanent becomes blue.", at="Bear")
    assert (game["Bear"].zone, game["Bear"].chars.colors) == ("battlefield", {"U"})


def test_a_delayed_trigger_does_not_find_the_new_object():
    game = duel(Side([BEAR]), Side())
    game.effect(
        "Untap target creature. Sacrifice it at the beginning of the next end step.", "Bear"
    )
    game.effect(BLINK, at="Bear").until(Step.UPKEEP)
    assert game["Bear"].zone == "battlefield"


def test_an_edict_on_each_player_takes_the_creatures_at_once():
    artist = creature("Artist", "0/1", "Whenever Artist or another creature dies, you gain 1 life.")
    assert (
        duel(Side([artist]), Side([OX])).effect("Each player sacrifices a creature.").life(0) == 22
    )


def test_a_permanent_that_phases_out_keeps_its_aura_and_triggers_nothing():
    monk = creature("Monk", "2/2", "When Monk enters, you gain 2 life.")
    game = duel(Side([monk], [aura("Might", "Enchanted creature gets +2/+2.")]), Side())
    game.cast("Might", at="Monk").resolve().effect("Target creature phases out.", at="Monk")
    assert game.effect(WRATH).until(Step.MAIN1, 2).names("battlefield") == []
    assert (game.until(Step.MAIN1, 3).size("Monk"), game.life(0)) == ((4, 4), 20)
