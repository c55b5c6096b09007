"""CR 106, 605: what is tapped, and what that costs."""

from manaquest.engine import actions
from manaquest.engine import decisions as d
from tests.support.story import Side, artifact, aura, card, creature, duel, instant

DUAL = card("Dual", "Land", "{T}: Add {W} or {U}.")
PAIN = card("Pain", "Land", "{T}: Add {C}.\n{T}: Add {W} or {U}. Pain deals 1 damage to you.")
SIGNET = artifact("Signet", "{1}, {T}: Add {W}{U}.")
ELF = creature("Elf", "1/1", "{T}: Add {G}.", "{G}")


def spell(cost, text="You gain 1 life."):
    return instant("Spell", text, cost)


def can_pay(cost, *sources):
    return duel(Side(list(sources), [spell(cost)]), Side()).can("Spell")


def tapped(game):
    return [each.name for each in game.game.permanents if each.tapped]


def test_a_land_of_two_colours_pays_for_what_the_others_cannot():
    game = duel(Side([DUAL, "Plains"], [spell("{W}{U}")]), Side()).cast("Spell")
    assert (tapped(game), game["A"].pool) == (["Dual", "Plains"], ())


def test_colourless_and_snow_symbols_need_their_own_mana():
    assert not can_pay("{C}", "Plains")
    assert not can_pay("{S}", "Plains")
    assert can_pay("{S}", card("Drift", "Snow Land", "{T}: Add {W}."))


def test_a_phyrexian_symbol_may_be_paid_with_life_though_there_is_mana():
    game = duel(Side(["Island"], [spell("{U/P}")]), Side()).cast("Spell").say(1)
    assert (game.life(0), tapped(game)) == (18, [])


def test_a_painful_land_hurts_only_when_its_colour_is_needed():
    assert duel(Side([PAIN, "Plains"], [spell("{1}{W}")]), Side()).cast("Spell").life(0) == 20
    assert duel(Side([PAIN, "Plains"], [spell("{1}{U}")]), Side()).cast("Spell").life(0) == 19


def test_a_signet_needs_other_mana_to_start_it():
    assert not can_pay("{W}", SIGNET)
    assert not can_pay("{W}", SIGNET, SIGNET)
    assert can_pay("{W}{U}", SIGNET, "Forest")
    assert not can_pay("{W}{U}{G}", SIGNET, "Forest")


def test_spare_mana_stays_in_the_pool_and_is_spent_first():
    ring = artifact("Ring", "{T}: Add {C}{C}.")
    game = duel(Side([ring], [spell("{1}"), spell("{1}")]), Side()).cast("Spell").resolve()
    game.give("Plains", zone="battlefield").cast("Spell")
    assert (tapped(game), game["A"].pool) == (["Ring"], ())


def test_a_new_creature_makes_no_mana():
    game = duel(Side(["Forest"], [ELF, spell("{G}")]), Side()).cast("Elf").resolve()
    assert not game.can("Spell")


def test_restricted_mana_pays_only_for_what_it_names():
    text = "{T}: Add one mana of any color. Spend this mana only to cast a creature spell."
    game = duel(Side([card("Cave", "Land", text)], [ELF, spell("{G}")]), Side())
    assert (game.can("Elf"), game.can("Spell")) == (True, False)


def test_a_triggered_mana_ability_adds_its_mana_at_once():
    text = "Whenever enchanted land is tapped for mana, its controller adds an additional {G}."
    game = duel(Side(["Plains"], [aura("Growth", text, on="land"), spell("{W}{G}")]), Side())
    game.cast("Growth", at="Plains").resolve().cast("Spell")
    assert (game.on_stack(), game["A"].pool) == (["Spell"], ())


def test_convoke_taps_even_new_creatures_for_their_colours():
    hand = [creature("Cub", "1/1", cost="{G}"), spell("{1}{G}", "Convoke\nYou gain 1 life.")]
    game = duel(Side(["Forest", "Plains"], hand), Side()).cast("Cub").resolve().cast("Spell")
    assert tapped(game) == ["Forest", "Plains", "Cub"]


def test_a_creature_cannot_both_make_mana_and_convoke():
    assert not duel(Side([ELF], [spell("{1}{G}", "Convoke\nScry 1.")]), Side()).can("Spell")


def test_a_creature_that_makes_one_colour_can_convoke_for_its_own():
    monk = creature("Monk", "1/1", "{T}: Add {C}.", "{W}")
    assert duel(Side([monk], [spell("{W}", "Convoke\nScry 1.")]), Side()).can("Spell")


def test_delve_pays_only_generic_mana():
    cruise = spell("{2}{U}", "Delve\nDraw a card.")
    assert not duel(Side(hand=[cruise], graveyard=["Island"] * 5), Side()).can("Spell")
    game = duel(Side(["Island"], [cruise], graveyard=["Plains"] * 2), Side()).cast("Spell")
    assert game.names("exile") == ["Plains", "Plains"]


def test_a_mana_ability_works_from_the_graveyard_and_uses_no_stack():
    lantern = artifact("Lantern", "Exile this card from your graveyard: Add {R}.")
    game = duel(Side(graveyard=[lantern]), Side())
    (action,) = actions.mana_actions(game.game, 0)
    game.answer(d.Answer(0, action=action))
    assert ([mana.kind for mana in game["A"].pool], game.on_stack()) == (["R"], [])
