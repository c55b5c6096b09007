"""CR 118, 601.2f-h, 602."""

from manaquest.cards.zones import Step
from tests.support.story import Side, artifact, card, creature, duel, enchantment, instant

BEAR = creature("Bear", "2/2")
ELF = creature("Elf", "1/1", "{T}: Add {G}.")
TREASURE = artifact("Treasure", "{T}, Sacrifice Treasure: Add one mana of any color.")
EXTRA = "As an additional cost to cast this spell, "
TAX = enchantment("Tax", "Spells cost {1} more to cast.")
REBATE = enchantment("Rebate", "Spells you cast cost {2} less to cast.")
BURST = instant(
    "Burst",
    "Kicker {2}\nBurst deals 2 damage to any target. If this spell was kicked, it "
    "deals 4 damage instead.",
    "{R}",
)


def untapped(game):
    return [
        each.name for each in game.game.permanents if not each.tapped and "Land" in each.chars.types
    ]


def test_kicker_is_offered_only_if_it_can_be_paid():
    assert duel(Side(["Mountain"] * 2, [BURST]), Side()).cast("Burst", "B").resolve().life(1) == 18
    game = duel(Side(["Mountain"] * 3, [BURST]), Side()).cast("Burst").say(True).say("B").resolve()
    assert (game.life(1), untapped(game)) == (16, [])


def test_a_reduction_comes_after_increases_and_takes_only_generic_mana():
    spell = instant("Opt", "Draw a card.", "{U}")
    assert not duel(Side([REBATE], [spell]), Side()).can("Opt")
    assert duel(Side([REBATE, TAX, "Island"], [spell]), Side()).can("Opt")
    assert not duel(Side([TAX, "Island"], [spell]), Side()).can("Opt")


def test_a_reduction_pays_for_kicker_and_for_x():
    assert (
        duel(Side([REBATE, "Mountain"], [BURST]), Side()).cast("Burst").decision.purpose
        == "extra_cost"
    )
    blaze = instant("Blaze", "Blaze deals X damage to any target.", "{X}{R}")
    assert duel(Side([REBATE, "Mountain"], [blaze]), Side()).cast("Blaze").decision.high == 2


def test_an_alternative_cost_is_taxed_too():
    """CR 118.9d."""
    snuff = instant(
        "Snuff", "You may pay 4 life rather than pay this spell's mana cost.\nScry 1.", "{3}{B}"
    )
    assert not duel(Side([TAX], [snuff]), Side()).can("Snuff")
    game = duel(Side([TAX, "Plains"], [snuff]), Side()).cast("Snuff")
    assert (game.life(0), untapped(game), game["Snuff"].chars.mana_value) == (16, [], 4)


def test_x_can_be_set_by_the_card_that_an_alternative_cost_exiles():
    text = (
        "You may exile a red card with mana value X from your hand rather than pay this "
        "spell's mana cost."
    )
    shoal = instant("Shoal", text + "\nYou gain X life.", "{X}{R}{R}")
    game = duel(Side(hand=[shoal, creature("Ogre", "3/3", cost="{2}{R}")]), Side()).cast("Shoal")
    assert (game.resolve().life(0), game["Ogre"].zone) == (23, "exile")


def test_flashback_exiles_even_a_countered_spell():
    game = duel(Side(graveyard=[instant("Echo", "You gain 2 life.\nFlashback {0}", "{5}")]), Side())
    game.cast("Echo").effect("Counter target spell.", at="Echo", by=1)
    assert (game["Echo"].zone, game.life(0)) == ("exile", 20)


def test_buyback_returns_only_a_spell_that_resolves():
    game = duel(Side([BEAR], [instant("Whip", "Buyback {0}\nTap target creature.")]), Side())
    assert game.cast("Whip").say(True).say("Bear").resolve()["Whip"].zone == "hand"
    game.cast("Whip").say(True).say("Bear").effect("Destroy all creatures.")
    assert game["Whip"].zone == "graveyard"


def test_a_spell_cannot_be_discarded_to_pay_for_itself():
    thrill = instant("Thrill", EXTRA + "discard a card.\nDraw two cards.")
    assert not duel(Side(hand=[thrill]), Side()).can("Thrill")


def test_a_creature_can_be_tapped_for_mana_and_then_sacrificed():
    rite = instant("Rite", EXTRA + "sacrifice a creature.\nYou gain 3 life.", "{G}")
    game = duel(Side([ELF], [rite]), Side()).cast("Rite").resolve()
    assert (game.life(0), game["Elf"].zone) == (23, "graveyard")


def test_one_treasure_cannot_be_sacrificed_both_for_mana_and_as_a_cost():
    blast = instant("Blast", EXTRA + "sacrifice an artifact.\nYou gain 5 life.", "{R}")
    game = duel(Side([TREASURE], [blast]), Side())
    assert not game.can("Blast")
    game = duel(Side([TREASURE, TREASURE], [blast]), Side()).cast("Blast", at="Treasure")
    assert game.resolve().names("battlefield") == []


def test_a_source_cannot_sacrifice_itself_for_the_mana_of_its_own_sacrifice():
    egg = artifact("Egg", "Sacrifice Egg: Add {C}.\n{1}, Sacrifice Egg: Draw a card.")
    assert not duel(Side([egg]), Side()).can("Egg")


def test_a_land_cannot_tap_for_the_mana_of_its_own_tap_ability():
    tower = card("Tower", "Land", "{T}: Add {C}.\n{1}, {T}: You gain 1 life.")
    assert not duel(Side([tower]), Side()).can("Tower")
    assert duel(Side([tower, "Plains"]), Side()).can("Tower")


def test_life_can_be_paid_down_to_none_but_not_below():
    pact = artifact("Pact", "Pay 3 life: Draw a card.")
    assert not duel(Side([pact], life=2), Side()).can("Pact")
    assert duel(Side([pact], life=3), Side()).activate("Pact").state.outcome.winners == ("B",)


def test_all_the_life_in_one_cost_is_added_up():
    probe = instant("Probe", EXTRA + "pay 2 life.\nDraw a card.", "{U/P}")
    assert not duel(Side(hand=[probe], life=3), Side()).can("Probe")
    assert duel(Side(hand=[probe], life=4), Side()).can("Probe")


def test_summoning_sickness_stops_only_the_tap_symbol():
    druid = creature("Druid", "1/1", "{T}: You gain 1 life.")
    drum = artifact("Drum", "Tap an untapped creature you control: You gain 1 life.")
    game = duel(Side([drum], [druid]), Side()).cast("Druid").resolve()
    assert (game.can("Druid"), game.can("Drum")) == (False, True)


def test_a_creature_cannot_be_tapped_both_for_mana_and_as_a_cost():
    drum = artifact("Drum", "{G}, Tap an untapped creature you control: You gain 1 life.")
    assert not duel(Side([drum, ELF]), Side()).can("Drum")


def test_once_each_turn_is_for_each_permanent_and_each_turn():
    text = "{0}: You gain 1 life. Activate only once each turn."
    game = duel(Side([artifact("Cup", text), artifact("Mug", text)]), Side()).activate("Cup")
    assert (game.can("Cup"), game.can("Mug")) == (False, True)
    assert game.until(Step.UPKEEP).default().can("Cup")


def test_an_ability_resolves_without_its_source():
    game = duel(Side([artifact("Cup", "{T}: You gain 1 life.")]), Side()).activate("Cup")
    assert game.effect("Destroy all artifacts.").life(0) == 21


def test_unless_a_player_pays_taps_their_lands():
    leak = "Counter target spell unless its controller pays {2}."
    game = duel(Side(["Forest"] * 2, [BEAR]), Side()).cast("Bear").effect(leak, at="Bear", by=1)
    assert (game.say(True).resolve()["Bear"].zone, untapped(game)) == ("battlefield", [])
    game = duel(Side(["Forest"], [BEAR]), Side()).cast("Bear").effect(leak, at="Bear", by=1)
    assert (game["Bear"].zone, untapped(game)) == ("graveyard", ["Forest"])


def test_a_repeatable_cost_is_offered_only_as_often_as_it_can_be_paid():
    rat = creature("Rat", "1/1", "Squad—Exile two cards from your graveyard.")
    game = duel(Side(hand=[rat], graveyard=["Plains"] * 5), Side()).cast("Rat")
    assert game.decision.high == 2


def test_a_cost_is_locked_in_before_its_reducer_is_sacrificed():
    """The example of CR 601.2h."""
    familiar = creature("Familiar", "1/1", "Spells you cast cost {1} less to cast.")
    reap = instant(
        "Reap",
        "As an additional cost to cast this spell, sacrifice a creature.\nDraw two cards.",
        "{1}{B}",
    )
    assert (
        len(duel(Side([familiar, "Swamp"], [reap]), Side()).cast("Reap").resolve().names("hand", 0))
        == 2
    )


def test_a_card_cannot_be_both_delved_and_exiled_as_a_cost():
    text = (
        "As an additional cost to cast this spell, exile a card from your graveyard.\nDelve\n"
        "Scry 1."
    )
    assert not duel(Side(hand=[instant("Dig", text, "{1}")], graveyard=["Plains"]), Side()).can(
        "Dig"
    )
