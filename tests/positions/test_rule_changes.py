"""Stories of effects that change life totals, turns, triggers and where cards may be cast from."""

from manaquest.engine import decisions as d
from tests.support.story import Side, card, creature, duel

BEAR = creature("Bear", "2/2")
ZAP = card("Zap", "Instant", "Zap deals 5 damage to any target.")


def test_damage_stops_at_a_life_floor():
    text = "Damage that would reduce your life total to less than 1 reduces it to 1 instead."
    game = duel(Side(hand=[ZAP]), Side([card("Faith", "Enchantment", text)], life=3))
    assert game.cast("Zap", "B").resolve().life(1) == 1


def test_a_life_total_that_cannot_change_pays_no_life():
    idol = card("Idol", "Artifact", "Your life total can't change.\nPay 1 life: Draw a card.")
    game = duel(Side([idol], [ZAP]), Side())
    assert not game.options("Idol")
    assert game.cast("Zap", "A").resolve().life(0) == 20


def test_life_totals_are_exchanged():
    swap = card("Swap", "Sorcery", "Exchange life totals with target player.")
    game = duel(Side(hand=[swap], life=3), Side()).cast("Swap", "B").resolve()
    assert (game.life(0), game.life(1)) == (20, 3)


def test_ending_the_turn_exiles_the_stack_and_skips_the_end_step():
    clock = creature("Clock", "1/1", "At the beginning of your end step, you gain 1 life.")
    game = duel(Side([clock], [ZAP]), Side(hand=[card("Halt", "Instant", "End the turn.")]))
    game.cast("Zap", "B").cast("Halt").resolve()
    assert (game.state.turn.number, game.life(0), game.life(1)) == (2, 20, 20)
    assert sorted(game.names("exile")) == ["Halt", "Zap"]


def test_excess_damage_goes_to_the_creatures_controller():
    text = (
        "Spill deals 5 damage to target creature. "
        "Excess damage is dealt to that creature's controller instead."
    )
    game = duel(Side(hand=[card("Spill", "Instant", text)]), Side([BEAR]))
    assert game.cast("Spill", "Bear").resolve().life(1) == 17


def test_a_mode_that_is_chosen_twice_has_targets_of_its_own_each_time():
    text = (
        "Choose two. You may choose the same mode more than once.\n"
        "• Target player loses 2 life.\n• You gain 1 life."
    )
    game = duel(Side(hand=[card("Twice", "Instant", text)]), Side()).cast("Twice").say(0).say(0)
    assert (game.say("A").say("B").resolve().life(0), game.life(1)) == (18, 18)


def test_speed_rises_once_in_each_of_your_turns():
    game = duel(Side([creature("Racer", "1/1", "Start your engines!")], [ZAP, ZAP]), Side())
    assert game["A"].speed == 1
    assert game.cast("Zap", "B").resolve().cast("Zap", "B").resolve()["A"].speed == 2


def test_mana_from_firebending_lasts_until_the_end_of_combat():
    game = duel(Side([creature("Bender", "1/1", "Firebending 2")]), Side()).attack("Bender")
    assert len(game.until("end_combat")["A"].pool) == 2
    assert not game.until("main2")["A"].pool


def test_an_entering_creature_can_trigger_twice_or_not_at_all():
    herald = creature("Herald", "1/1", "When Herald enters, you gain 1 life.")
    horn = (
        "If a creature entering causes a triggered ability of a permanent you control to trigger, "
        "that ability triggers an additional time."
    )
    orb = "Creatures entering don't cause abilities to trigger."
    for text, life in ((horn, 22), (orb, 20)):
        game = duel(Side([card("Relic", "Artifact", text)], [herald]), Side())
        assert game.cast("Herald").resolve().life(0) == life


def test_a_permission_for_once_a_turn_is_used_up():
    text = "Once during each of your turns, you may cast a creature spell from your graveyard."
    game = duel(Side([creature("Chief", "3/4", text)], graveyard=[BEAR, BEAR]), Side())
    assert not game.cast("Bear").resolve().options("Bear")
    assert game.until("main1", 3).options("Bear")


def test_evidence_is_collected_until_there_is_enough():
    text = "As an additional cost to cast this spell, collect evidence 4.\nYou gain 1 life."
    clue, proof = creature("Clue", "1/1", cost="{2}"), card("Proof", "Instant", text)
    assert not duel(Side(hand=[proof], graveyard=[clue]), Side()).options("Proof")
    game = duel(Side(hand=[proof], graveyard=[clue] * 3), Side()).cast("Proof")
    assert game.say("Clue").say("Clue").resolve().names("exile") == ["Clue", "Clue"]


def test_granted_protection_is_from_the_colour_that_the_giver_chose():
    ward = card(
        "Ward", "Instant", "Target creature gains protection from the color of your choice."
    )
    red = card("Burn", "Instant", "Burn deals 5 damage to each creature.", "{R}")
    game = duel(Side([BEAR, "Mountain"], [ward, red]), Side()).cast("Ward", "Bear").resolve()
    assert "Bear" in game.say("Red").cast("Burn").resolve().names("battlefield")


def test_counters_are_taken_over_from_a_creature_that_died():
    text = (
        "Donor enters with two +1/+1 counters on it.\n"
        "When Donor dies, put its counters on target creature you control."
    )
    game = duel(Side([creature("Donor", "0/0", text), BEAR], [ZAP]), Side())
    assert game.cast("Zap", "Donor").resolve().say("Bear").resolve().size("Bear") == (4, 4)


def test_lands_that_copy_each_others_mana_make_none_alone():
    text = "{T}: Add one mana of any color that a land an opponent controls could produce."
    orchard, ember = card("Orchard", "Land", text), creature("Ember", "1/1", cost="{R}")
    assert not duel(Side([orchard], [ember]), Side([orchard])).options("Ember")
    assert duel(Side([orchard], [ember]), Side([orchard, "Mountain"])).options("Ember")


def test_a_rule_for_each_player_counts_that_players_own_things():
    text = (
        "Each player can't cast spells with mana value greater than the number of lands that "
        "player controls."
    )
    rock, hymn = (
        card("Rock", "Artifact", "{T}: Add {C}."),
        card("Hymn", "Instant", "Scry 1.", "{2}"),
    )
    judge = Side([creature("Judge", "1/1", text)])
    assert duel(Side(["Mountain", "Mountain"], [hymn]), judge).options("Hymn")
    assert not duel(Side(["Mountain", rock], [hymn]), judge).options("Hymn")


def test_a_lone_creature_is_not_offered_a_block_or_an_attack_that_needs_company():
    game = duel(Side([creature("Ogre", "3/3", "Menace")]), Side([BEAR])).attack("Ogre")
    assert isinstance(game.until("blockers").decision, d.Priority)
    game = duel(Side([creature("Coward", "3/3", "Coward can't attack alone.")]), Side())
    assert isinstance(game.until("attackers").decision, d.Priority)


def test_a_choice_is_named_after_what_it_is_among():
    edict = card("Edict", "Instant", "Target player sacrifices a creature.")
    game = duel(Side(hand=[edict]), Side([BEAR, BEAR])).cast("Edict", "B").resolve()
    assert game.decision.prompt == "Sacrifice a creature."
