"""Stories of costs, and of mana that is found for them."""

from tests.support.story import Side, card, creature, duel

BEAR = creature("Bear", "2/2")
PRAYER = card("Prayer", "Instant", "You gain 1 life.", "{1}")
HYMN = card("Hymn", "Instant", "You gain 2 life.", "{2}")
GEM = card("Gem", "Artifact", "{T}, Sacrifice Gem: Add one mana of any color.")
DRUM = card("Drum", "Artifact", "{T}, Tap an untapped creature you control: Add {G}.")


def test_mana_that_costs_a_counter_is_made_once_a_turn():
    text = "Put a -0/-1 counter on Roots: Add {G}. Activate only once each turn."
    game = duel(Side([creature("Roots", "0/5", text)], [PRAYER, PRAYER]), Side()).cast("Prayer")
    assert game.size("Roots") == (0, 4)
    assert not game.options("Prayer")


def test_two_drums_cannot_share_one_creature():
    game = duel(Side([DRUM, DRUM, BEAR], [PRAYER, HYMN]), Side())
    assert not game.options("Hymn")
    assert game.cast("Prayer")["Bear"].tapped


def test_a_mana_ability_works_from_the_hand_but_not_for_its_own_card():
    guide = creature("Guide", "2/2", "Exile Guide from your hand: Add {R}.", "{R}")
    game = duel(Side(hand=[guide, PRAYER]), Side())
    assert not game.options("Guide")
    assert game.cast("Prayer").names("exile") == ["Guide"]


def test_what_is_sacrificed_for_a_spell_is_not_also_sacrificed_for_its_mana():
    text = "As an additional cost to cast this spell, sacrifice an artifact.\nYou gain 5 life."
    blast = card("Blast", "Instant", text, "{1}")
    game = duel(Side([GEM], [blast]), Side())
    assert not game.options("Blast")
    game = duel(Side([GEM, GEM], [blast]), Side()).cast("Blast").say("Gem").resolve()
    assert (game.life(0), game.names("battlefield")) == (25, [])


def test_mana_that_is_barred_from_some_spells_pays_other_costs():
    text = "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."
    tax = card("Tax", "Instant", "Counter target spell unless its controller pays {1}.")
    game = duel(Side([card("Stone", "Artifact", text)], [BEAR, PRAYER]), Side(hand=[tax]))
    assert not game.options("Prayer")
    game.cast("Bear").cast("Tax", at="Bear").resolve().say(True).resolve()
    assert "Bear" in game.names("battlefield")


def test_strive_allows_only_as_many_targets_as_can_be_paid_for():
    text = (
        "This spell costs {1} more to cast for each target beyond the first.\n"
        "Tap any number of target creatures."
    )
    game = duel(Side(["Mountain"], [card("Frost", "Instant", text)]), Side([BEAR] * 3))
    assert game.cast("Frost").decision.most == 2
    assert game.say("Bear", "Bear")["Mountain"].tapped


def test_modes_that_cost_too_much_together_are_asked_for_again():
    text = "Spree\n+ {1} — You gain 1 life.\n+ {1} — You gain 2 life.\n+ {5} — You gain 9 life."
    game = duel(Side(["Mountain"], [card("Heist", "Instant", text)]), Side()).cast("Heist")
    assert len(game.decision.labels) == 2
    assert game.say(0, 1).decision.most == 1
    assert game.say(1).resolve().life(0) == 22


def test_an_attack_is_paid_for_by_the_creature():
    text = (
        "Creatures can't attack you unless their controller pays {1} for each creature they "
        "control that's attacking you."
    )
    gate = card("Gate", "Enchantment", text)
    game = duel(Side([BEAR, BEAR, "Mountain"]), Side([gate])).attack("Bear")
    assert game["Mountain"].tapped
    assert duel(Side([BEAR]), Side([gate])).until("attackers").state.combat.attackers == {}


def test_waterbending_taps_creatures_in_place_of_mana():
    well = card("Well", "Enchantment", "Waterbend {2}: You gain 3 life.")
    assert not duel(Side([well, BEAR]), Side()).options("Well")
    game = duel(Side([well, BEAR, "Mountain"]), Side()).activate("Well").resolve()
    assert (game.life(0), game["Bear"].tapped, game["Mountain"].tapped) == (23, True, True)


def test_a_spliced_card_adds_its_text_with_targets_of_its_own():
    ray = card(
        "Ray", "Instant - Arcane", "Ray deals 2 damage to any target.\nSplice onto Arcane {0}"
    )
    gust = card("Gust", "Instant - Arcane", "Tap target creature.")
    game = duel(Side(hand=[gust, ray]), Side([BEAR])).cast("Gust").say(True).say("Bear").say("B")
    assert (game.resolve().life(1), game["Bear"].tapped) == (18, True)
    assert game.names("hand", 0) == ["Ray"]


def test_a_keyword_given_to_spells_helps_to_cast_them():
    choir = creature("Choir", "1/1", "Spells you cast have convoke.")
    game = duel(Side([choir, BEAR], [HYMN]), Side()).cast("Hymn").resolve()
    assert (game.life(0), game["Bear"].tapped) == (22, True)
