"""Keywords, played through the engine: a definition is right only if the game comes out right."""

from tests.support.story import Side, card, creature, duel

BEAR = creature("Bear", "2/2")
LAND = "Mountain"
RUMMAGE = card("Rummage", "Instant", "Discard a card.")


def spell(text, cost="{0}", name="Spell", kind="Sorcery"):
    return card(name, kind, text, cost)


def test_a_megamorph_is_cast_face_down_and_turned_up():
    text = "Megamorph {1}\nWhen this creature is turned face up, you gain 3 life."
    game = duel(Side([LAND] * 4, [creature("Sneak", "4/4", text, "{9}")]), Side())
    game.cast("Sneak", way="megamorph").resolve()
    (hidden,) = [each for each in game.game.permanents if each.concealed]
    assert hidden.chars.power == 2
    game.activate(hidden.name).resolve()
    assert (game.size("Sneak"), game.life(0)) == ((5, 5), 23)


def test_a_crewed_vehicle_is_a_creature():
    game = duel(Side([card("Cart", "Artifact - Vehicle", "Crew 2", size="3/3"), BEAR]), Side())
    game.activate("Cart").resolve()
    assert game["Cart"].chars.is_creature
    assert game["Bear"].tapped


def test_echo_is_due_in_the_first_upkeep():
    game = duel(Side(hand=[creature("Guest", "3/3", "Echo {1}")]), Side())
    game.cast("Guest").resolve().until("main1", turn=3)
    assert "Guest" in game.names("graveyard")


def test_a_card_with_madness_is_cast_as_it_is_discarded_or_else_buried():
    mad = spell("You gain 4 life.\nMadness {R}", "{9}")
    for wanted, life in ((True, 24), (False, 20)):
        game = duel(Side([LAND], [RUMMAGE, mad]), Side())
        game.cast("Rummage").resolve().say(wanted).resolve()
        assert (game.life(0), game["Spell"].zone) == (life, "graveyard")


def test_a_suspended_creature_arrives_with_haste():
    game = duel(Side([LAND], [creature("Late", "3/3", "Suspend 1—{R}", "{9}")]), Side())
    game.activate("Late").until("upkeep", turn=3).resolve().say(True).resolve()
    assert game["Late"].zone == "battlefield"
    assert game["Late"].chars.has("haste")


def test_a_foretold_card_waits_for_a_later_turn():
    game = duel(Side([LAND] * 3, [spell("You gain 4 life.\nForetell {R}", "{9}")]), Side())
    game.activate("Spell")
    (hidden,) = game.game.contents("exile")
    assert not game.options(hidden.name)
    game.until("main1", turn=3).cast(hidden.name).resolve()
    assert game.life(0) == 24


def test_a_warped_creature_leaves_and_can_be_cast_again():
    game = duel(Side([LAND] * 2, [creature("Blink", "3/3", "Warp {R}", "{R}{R}")]), Side())
    game.cast("Blink", way="warp").resolve().until("main1", turn=3)
    assert game["Blink"].zone == "exile"
    assert game.cast("Blink").resolve()["Blink"].zone == "battlefield"


def test_cascade_casts_the_first_cheaper_card_and_buries_the_others():
    library = [LAND, spell("Draw a card.", "{1}", "Dear"), BEAR, "Island"]
    game = duel(Side([LAND], [spell("Cascade\nYou gain 1 life.", "{1}")], library), Side())
    game.cast("Spell").resolve().say(True).resolve()
    assert game["Bear"].zone == "battlefield"
    assert game.names("library")[-1] == "Island"
    assert len(game.names("library")) == 3


def test_storm_copies_for_each_earlier_spell():
    game = duel(Side(hand=[BEAR, spell("You gain 1 life.\nStorm")]), Side())
    assert game.cast("Bear").resolve().cast("Spell").resolve().life(0) == 22


def test_an_overloaded_spell_has_no_target():
    sweep = spell("Destroy target creature you don't control.\nOverload {0}")
    game = duel(Side([BEAR], [sweep]), Side([BEAR, creature("Shy", "1/1", "Hexproof")]))
    assert game.cast("Spell", way="overload").resolve().names("battlefield") == ["Bear"]


def test_an_entwined_spell_has_all_its_modes():
    both = spell("Choose one —\n• You gain 1 life.\n• You gain 2 life.\nEntwine {0}")
    assert duel(Side(hand=[both]), Side()).cast("Spell").say(True).resolve().life(0) == 23


def test_a_spell_rebounds_once():
    game = duel(Side(hand=[spell("You gain 1 life.\nRebound")]), Side())
    game.cast("Spell").resolve().until("upkeep", turn=3).resolve().say(True).resolve()
    assert (game.life(0), game["Spell"].zone) == (22, "graveyard")


def test_aftermath_is_cast_only_from_a_graveyard():
    late = spell("Aftermath\nYou gain 1 life.")
    assert not duel(Side(hand=[late]), Side()).options("Spell")
    assert duel(Side(graveyard=[late]), Side()).cast("Spell").resolve()["Spell"].zone == "exile"


def test_a_miracle_is_cast_as_it_is_drawn():
    miracle = spell("You gain 4 life.\nMiracle {0}", "{9}")
    game = duel(Side(hand=[spell("Draw two cards.", name="Two")], library=[miracle, LAND]), Side())
    assert game.cast("Two").resolve().say(True).resolve().life(0) == 24


def test_cycling_triggers_from_the_hand():
    cycler = spell("Scry 1.\nCycling {0}\nWhen you cycle this card, you gain 2 life.")
    assert duel(Side(hand=[cycler]), Side()).activate("Spell").resolve().life(0) == 22


def test_a_creature_becomes_monstrous_once():
    text = "{0}: Monstrosity 2.\nWhen this creature becomes monstrous, you gain 1 life."
    game = duel(Side([creature("Hydra", "1/1", text)]), Side())
    game.activate("Hydra").resolve().activate("Hydra").resolve()
    assert (game.size("Hydra"), game.life(0)) == ((3, 3), 21)


def test_a_creature_can_exploit_itself():
    text = "Exploit\nWhen this creature exploits a creature, you gain 2 life."
    game = duel(Side(hand=[creature("Ghoul", "1/1", text)]), Side())
    game.cast("Ghoul").resolve().say(True).resolve()
    assert (game.life(0), game["Ghoul"].zone) == (22, "graveyard")


def test_the_dearer_card_wins_a_clash():
    clash = spell("Clash with an opponent. If you win, you gain 2 life.")
    for top, life in ((spell("Scry 1.", "{1}", "Dear"), 22), (LAND, 20)):
        game = duel(Side(hand=[clash], library=[top]), Side())
        assert game.cast("Spell").resolve().say(False).say(False).life(0) == life


def test_an_earthbent_land_comes_back():
    hand = [spell("Earthbend 2."), spell("Destroy all creatures.", name="Wrath")]
    game = duel(Side([LAND], hand), Side()).cast("Spell", LAND).resolve()
    assert game.size(LAND) == (2, 2)
    game.cast("Wrath").resolve()
    assert (game[LAND].zone, game[LAND].tapped) == ("battlefield", True)


def test_unpaid_tribute_triggers():
    text = "Tribute 2\nWhen this creature enters, if tribute wasn't paid, you gain 4 life."
    for paid, outcome in ((True, ((3, 3), 20)), (False, ((1, 1), 24))):
        game = duel(Side(hand=[creature("Boar", "1/1", text)]), Side())
        game.cast("Boar").resolve().say(paid).resolve()
        assert (game.size("Boar"), game.life(0)) == outcome


def test_sunburst_counts_colours():
    prism = creature("Prism", "0/0", "Sunburst", "{3}")
    game = duel(Side([LAND, LAND, "Island"], [prism]), Side())
    assert game.cast("Prism").resolve().size("Prism") == (2, 2)


def test_a_dashed_creature_goes_home_even_where_entering_triggers_nothing():
    orb = card("Orb", "Artifact", "Creatures entering don't cause abilities to trigger.")
    game = duel(Side([orb], [creature("Scout", "2/1", "Dash {0}", "{9}")]), Side())
    assert game.cast("Scout", way="dash").resolve()["Scout"].chars.has("haste")
    assert game.until("upkeep", turn=2)["Scout"].zone == "hand"
