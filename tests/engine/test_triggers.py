"""CR 603."""

import pytest

from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from manaquest.engine import loops
from tests.support.story import Side, artifact, aura, creature, duel, enchantment, instant

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "2/4")
ARTIST = creature("Artist", "0/1", "Whenever Artist or another creature dies, you gain 1 life.")
WARDEN = creature("Warden", "1/1", "Whenever another creature enters, you gain 1 life.")
WRATH = "Destroy all creatures."
HUMILITY = enchantment(
    "Humility", "All creatures lose all abilities and have base power and toughness 1/1."
)


def test_creatures_that_die_together_see_each_other():
    assert duel(Side([ARTIST, BEAR]), Side([OX])).effect(WRATH).life(0) == 23


def test_creatures_that_enter_together_see_each_other():
    game = duel(Side(graveyard=[WARDEN, WARDEN]), Side())
    assert (
        game.effect("Return all creature cards from your graveyard to the battlefield.").life(0)
        == 22
    )


def test_one_or_more_triggers_once_for_a_batch():
    mourner = enchantment("Mourner", "Whenever one or more creatures die, you gain 1 life.")
    assert duel(Side([mourner, BEAR, OX]), Side()).effect(WRATH).life(0) == 21


def test_an_entering_creature_is_seen_with_the_effects_that_apply_to_it():
    anthem = enchantment("Anthem", "Creatures you control get +2/+2.")
    text = "Whenever a creature you control with power 4 or greater enters, you gain 1 life."
    game = duel(Side([anthem, enchantment("Pack", text)], [BEAR]), Side()).cast("Bear").resolve()
    assert game.life(0) == 21


def test_a_creature_with_no_abilities_triggers_neither_entering_nor_dying():
    monk = creature(
        "Monk", "2/2", "When Monk enters, you gain 2 life.\nWhen Monk dies, you gain 3 life."
    )
    game = duel(Side([HUMILITY], [monk]), Side()).cast("Monk").resolve().effect(WRATH)
    assert game.life(0) == 20


def test_a_granted_dies_ability_triggers_though_its_granter_goes_too():
    gift = enchantment(
        "Gift", 'Creatures you control have "When this creature dies, you gain 2 life."'
    )
    assert duel(Side([gift, BEAR]), Side()).effect("Destroy all permanents.").life(0) == 22


def test_the_active_players_trigger_resolves_last():
    game = duel(
        Side([WARDEN], [BEAR]),
        Side([enchantment("Toll", "Whenever a creature enters, you gain 1 life.")]),
    )
    assert game.cast("Bear").default().default().on_stack() == ["Toll", "Warden"]


def test_a_player_orders_their_own_triggers():
    gain = enchantment("Gain", "At the beginning of your end step, you gain 5 life.")
    lose = enchantment("Lose", "At the beginning of your end step, you lose 3 life.")
    for first, outcome in (("Gain", None), ("Lose", ("B",))):
        game = duel(Side([gain, lose], life=2), Side()).until(Step.END)
        place = game.offered().index(first)
        game.say(place, 1 - place).resolve()
        assert (game.state.outcome and game.state.outcome.winners) == outcome


def test_an_intervening_if_is_checked_twice():
    text = "At the beginning of your end step, if you control a creature, you gain 2 life."
    assert not duel(Side([enchantment("Vigil", text)]), Side()).until(Step.END).on_stack()
    game = duel(Side([enchantment("Vigil", text), BEAR]), Side()).until(Step.END)
    assert game.on_stack() == ["Vigil"]
    assert game.effect(WRATH).life(0) == 20


def test_a_trigger_with_no_target_is_dropped():
    game = duel(
        Side(hand=[creature("Ape", "2/2", "When Ape enters, destroy target artifact.")]), Side()
    )
    assert game.cast("Ape").default().default().on_stack() == []


def test_a_cast_trigger_resolves_before_the_spell_and_though_it_is_countered():
    game = duel(
        Side(hand=[creature("Titan", "5/5", "When you cast this spell, you gain 4 life.")]), Side()
    )
    game.cast("Titan").effect("Counter target spell.", at="Titan", by=1)
    assert (game.life(0), game["Titan"].zone) == (24, "graveyard")


def test_the_dies_trigger_of_a_stolen_creature_is_the_thiefs():
    game = duel(Side(), Side([ARTIST])).effect("Gain control of target creature.", at="Artist")
    assert (game.effect(WRATH).life(0), game.life(1)) == (21, 20)


def test_an_aura_sees_its_host_die():
    wake = aura("Wake", "When enchanted creature dies, return Wake to its owner's hand.")
    game = duel(Side([BEAR], [wake]), Side()).cast("Wake", at="Bear").resolve().effect(WRATH)
    assert game["Wake"].zone == "hand"


def test_each_card_drawn_triggers_and_the_second_triggers_once():
    each = enchantment("Each", "Whenever you draw a card, you gain 1 life.")
    second = enchantment(
        "Second", "Whenever you draw your second card each turn, each opponent loses 1 life."
    )
    game = duel(Side([each, second]), Side()).effect("Draw three cards.").default().resolve()
    assert (game.life(0), game.life(1)) == (23, 19)


def test_a_trigger_limited_to_once_a_turn():
    text = "Whenever a creature dies, you gain 1 life. This ability triggers only once each turn."
    assert duel(Side([enchantment("Toll", text), BEAR, OX]), Side()).effect(WRATH).life(0) == 21


def test_a_when_you_do_follows_any_instruction_that_was_carried_out():
    text = "When Seer enters, surveil 1. When you do, you gain 3 life."
    game = duel(Side(hand=[creature("Seer", "1/1", text)]), Side()).cast("Seer").resolve()
    assert game.default().resolve().life(0) == 23


def test_a_when_you_do_chooses_its_target_afterwards():
    text = "When Ogre enters, you may pay 2 life. When you do, destroy target creature."
    game = duel(Side(hand=[creature("Ogre", "3/3", text)]), Side([BEAR])).cast("Ogre").resolve()
    assert isinstance(game.decision, d.Confirm)
    assert game.say(True).say("Bear").on_stack() == ["Ogre"]
    assert (game.resolve()["Bear"].zone, game.life(0)) == ("graveyard", 18)


def test_a_delayed_trigger_fires_once():
    game = duel(Side(), Side()).effect("At the beginning of the next end step, you gain 2 life.")
    assert game.until(Step.MAIN2).life(0) == 20
    assert game.until(Step.UPKEEP, 4).life(0) == 22


def test_the_next_end_step_is_not_the_one_that_has_begun():
    text = (
        "Exile target creature. Return it to the battlefield under its owner's control "
        "at the beginning of the next end step."
    )
    game = duel(Side([BEAR]), Side(), step=Step.END).effect(text, at="Bear")
    assert game.until(Step.MAIN2, 2)["Bear"].zone == "exile"
    assert game.until(Step.END, 2).resolve()["Bear"].zone == "battlefield"


def test_a_delayed_trigger_for_this_turn_ends_with_it():
    text = "Untap target creature. When that creature dies this turn, you gain 3 life."
    assert duel(Side([BEAR]), Side()).effect(text, at="Bear").effect(WRATH).life(0) == 23
    game = duel(Side([BEAR]), Side()).effect(text, at="Bear").until(Step.UPKEEP)
    assert game.effect(WRATH, by=1).life(0) == 20


def test_an_endless_loop_of_triggers_is_stopped(monkeypatch):
    monkeypatch.setattr(loops, "MOST_RESOLUTIONS", 30)
    loop = enchantment("Loop", "Whenever you gain life, you gain 1 life.")
    with pytest.raises(loops.EndlessLoop):
        duel(Side([loop]), Side()).effect("You gain 1 life.")


def test_damage_from_several_blockers_is_dealt_to_a_creature_once():
    raptor = creature("Raptor", "0/9", "Whenever Raptor is dealt damage, draw a card.")
    game = duel(Side([raptor]), Side([BEAR, OX])).attack("Raptor")
    assert (
        len(game.block(("Bear", "Raptor"), ("Ox", "Raptor")).until(Step.END).names("hand", 0)) == 1
    )


def test_a_trampler_deals_its_damage_once():
    wurm = creature("Wurm", "6/6", "Trample\nWhenever Wurm deals damage, draw a card.")
    game = duel(Side([wurm]), Side([BEAR])).attack("Wurm").block(("Bear", "Wurm"))
    assert len(game.until(Step.END).names("hand", 0)) == 1


def test_a_permanent_sacrificed_as_a_cost_does_not_see_the_spell_cast():
    monk = creature("Monk", "1/1", "Whenever you cast a spell, you gain 1 life.")
    rite = instant(
        "Rite", "As an additional cost to cast this spell, sacrifice a creature.\nUntap all lands."
    )
    assert duel(Side([monk], [rite]), Side()).cast("Rite").resolve().life(0) == 20


def test_a_trigger_from_paying_a_cost_goes_above_the_ability():
    game = duel(
        Side(
            [
                artifact("Altar", "Sacrifice a creature: Scry 1."),
                creature("Imp", "1/1", "When Imp dies, you gain 1 life."),
            ]
        ),
        Side(),
    )
    assert game.activate("Altar").on_stack() == ["Imp", "Altar"]


def test_a_trigger_on_a_state_fires_once_until_it_has_left_the_stack():
    """CR 603.8."""
    serpent = creature("Serpent", "5/5", "When you control no Islands, sacrifice Serpent.")
    game = duel(Side(["Island", serpent]), Side()).respond("Destroy all lands.").default().default()
    assert game.on_stack() == ["Serpent"]
    assert game.effect("You gain 1 life.")["Serpent"].zone == "graveyard"


def test_from_anywhere_is_seen_in_the_graveyard_and_dying_on_the_battlefield():
    """CR 603.6c."""
    dread = creature(
        "Dread", "6/6", "When Dread is put into a graveyard from anywhere, you gain 2 life."
    )
    humility = enchantment("Humility", "All creatures lose all abilities.")
    assert duel(Side([dread, humility]), Side()).effect(WRATH).life(0) == 22
