"""Stories of permanents that change sides, faces, hosts and partners."""

from manaquest.cards.card import Card, Face
from tests.support.story import Side, card, creature, duel

BEAR = creature("Bear", "2/2")
DOOM = card("Doom", "Instant", "Destroy target creature.")
SATYR = card(
    "Satyr",
    "Enchantment Creature - Satyr",
    "Bestow {0}\nEnchanted creature gets +3/+3.",
    size="3/3",
)


def two_faced(front, back):
    faces = (
        Face("Pup", "Creature - Wolf", "{0}", front, "1", "1"),
        Face("Wolf", "Creature - Wolf", "", back, "4", "4"),
    )
    return Card("Pup // Wolf", faces, "transform")


def test_a_bestowed_aura_is_a_creature_again_when_its_host_goes():
    game = duel(Side([BEAR], [SATYR, DOOM]), Side()).cast("Satyr", "Bear", way="bestow").resolve()
    assert (game.size("Bear"), game["Satyr"].chars.is_creature) == ((5, 5), False)
    assert game.cast("Doom", "Bear").resolve()["Satyr"].chars.is_creature
    assert game.names("battlefield") == ["Satyr"]


def test_a_bestowed_spell_whose_target_is_gone_resolves_as_a_creature():
    game = duel(Side([BEAR], [SATYR, DOOM]), Side()).cast("Satyr", "Bear", way="bestow")
    assert game.cast("Doom", "Bear").resolve().names("battlefield") == ["Satyr"]


def test_two_activations_transform_a_permanent_once():
    pup = two_faced("{0}: Transform this creature.", "")
    game = duel(Side([pup]), Side()).activate("Pup").activate("Pup").resolve()
    assert game.names("battlefield") == ["Wolf"]


def test_a_turn_with_no_spell_brings_the_night_and_two_spells_the_day():
    pup, nap = two_faced("Daybound", "Nightbound"), card("Nap", "Instant", "You gain 1 life.")
    game = duel(Side([pup]), Side(hand=[nap, nap])).until("upkeep", 2)
    assert (game.state.daylight, game.names("battlefield")) == ("night", ["Wolf"])
    game.cast("Nap").resolve().cast("Nap").until("upkeep", 3)
    assert (game.state.daylight, game.names("battlefield")) == ("day", ["Pup"])


def test_a_creature_phases_out_with_its_aura_and_comes_back_the_same():
    mist = card("Mist", "Instant", "Target creature phases out.")
    game = duel(Side([BEAR], [SATYR, mist]), Side()).cast("Satyr", "Bear", way="bestow").resolve()
    bear = game["Bear"].id
    assert game.cast("Mist", "Bear").resolve().until("main1", 2).names("battlefield") == []
    assert (game.until("upkeep", 3)["Bear"].id, game.size("Bear")) == (bear, (5, 5))


def test_a_pair_is_parted_when_one_dies():
    text = (
        "Soulbond\n"
        "As long as Elk is paired with another creature, each of those creatures gets +1/+1."
    )
    game = duel(Side([BEAR], [creature("Elk", "1/1", text), DOOM]), Side())
    game.cast("Elk").resolve().say(True).resolve()
    assert (game.size("Elk"), game.size("Bear")) == ((2, 2), (3, 3))
    assert game.cast("Doom", "Bear").resolve().size("Elk") == (1, 1)


def test_a_stolen_creature_that_is_exerted_untaps_for_its_owner():
    monk = creature(
        "Monk", "2/2", "You may exert Monk as it attacks. When you do, you gain 1 life."
    )
    text = "Gain control of target creature until end of turn. It gains haste until end of turn."
    game = duel(Side(hand=[card("Lure", "Sorcery", text)]), Side([monk]))
    game.cast("Lure", "Monk").resolve().attack("Monk").say(True)
    assert not game.until("upkeep", 2)["Monk"].tapped


def test_control_is_exchanged_wholly_or_not_at_all():
    swap = card("Swap", "Sorcery", "Exchange control of two target creatures.")
    sides = Side([BEAR], [swap, DOOM]), Side([creature("Elk", "1/1")])
    game = duel(*sides).cast("Swap", [["Bear", "Elk"]]).resolve()
    assert (game["Bear"].controller, game["Elk"].controller) == (1, 0)
    game = duel(*sides).cast("Swap", [["Bear", "Elk"]]).cast("Doom", "Bear").resolve()
    assert game["Elk"].controller == 1


def test_a_spell_is_turned_to_another_target():
    zap = card("Zap", "Instant", "Zap deals 2 damage to any target.")
    bend = card("Bend", "Instant", "Change the target of target spell with a single target.")
    game = duel(Side(hand=[zap]), Side(hand=[bend])).cast("Zap", "B").cast("Bend", "Zap").resolve()
    assert (game.say("A").resolve().life(0), game.life(1)) == (18, 20)


def test_a_state_trigger_fires_once_while_its_state_lasts():
    eel = creature("Eel", "5/5", "When you control no Islands, sacrifice Eel.")
    game = duel(Side(hand=[eel]), Side()).cast("Eel").default().default()
    assert game.names("stack") == ["Eel"]
    assert game.resolve().names("graveyard") == ["Eel"]


def test_only_the_next_turn_is_skipped():
    nap = card("Nap", "Sorcery", "Target player skips their next turn.")
    game = duel(Side(hand=[nap]), Side()).cast("Nap", "B").resolve()
    assert [game.until("upkeep", turn).state.turn.active for turn in (2, 3)] == [(0,), (1,)]


def test_part_of_some_damage_is_redirected():
    text = (
        "{0}: The next 1 damage that would be dealt to Nomad this turn is dealt to target creature "
        "you control instead."
    )
    zap = card("Zap", "Instant", "Zap deals 3 damage to any target.")
    game = duel(Side([creature("Nomad", "1/5", text), BEAR], [zap]), Side())
    game.activate("Nomad", "Bear").resolve().cast("Zap", "Nomad").resolve()
    assert (game["Nomad"].damage, game["Bear"].damage) == (2, 1)


def test_a_pair_is_parted_even_if_both_are_stolen_together():
    coup = card("Coup", "Instant", "Gain control of all creatures until end of turn.")
    game = duel(Side([BEAR], [creature("Elk", "1/1", "Soulbond")]), Side(hand=[coup]))
    assert game.cast("Elk").resolve().say(True).resolve().state.pairs
    assert not game.cast("Coup").resolve().state.pairs


def test_a_state_that_holds_only_in_the_middle_of_a_spell_triggers():
    golem = creature("Golem", "4/4", "When you control no other creatures, sacrifice Golem.")
    blink = card("Blink", "Instant", "Exile target creature, then return it to the battlefield.")
    game = duel(Side([BEAR, golem], [blink]), Side()).cast("Blink", "Bear").resolve()
    assert game.names("battlefield") == ["Bear"]


def test_a_players_creatures_stay_tapped_even_those_that_came_later():
    text = "Creatures target player controls don't untap during that player's next untap step."
    sloth = creature("Sloth", "1/1", "Flash\nSloth enters tapped.")
    game = duel(Side(hand=[card("Chill", "Instant", text)]), Side(hand=[sloth]))
    game.cast("Chill", "B").resolve().cast("Sloth").resolve()
    assert game.until("upkeep", 2)["Sloth"].tapped
    assert not game.until("upkeep", 4)["Sloth"].tapped


def test_the_first_turn_has_no_last_turn():
    text = "At the beginning of each upkeep, if no spells were cast last turn, transform Pup."
    game = duel(Side([two_faced(text, "")]), Side())
    assert game.names("battlefield") == ["Pup"]
    assert game.until("main1", 2).names("battlefield") == ["Wolf"]


def test_a_creature_that_died_in_combat_is_known_as_it_fought():
    text = (
        "When Martyr dies, if it was attacking, you gain 2 life.\n"
        "When Martyr dies, destroy all creatures blocking it."
    )
    game = duel(Side([creature("Martyr", "1/1", text)]), Side([BEAR, creature("Elk", "1/1")]))
    game.attack("Martyr").block(("Bear", "Martyr")).until("main2")
    assert (game.life(0), game.names("battlefield")) == (22, ["Elk"])
