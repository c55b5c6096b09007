"""Phrases whose trees are too intricate to judge by eye, played through the engine."""

from manaquest.cards.card import Card, Face
from tests.support.story import Side, card, creature, duel

BEAR = creature("Bear", "2/2")
LAND = "Mountain"
ZAP = card("Zap", "Instant", "Zap deals 2 damage to any target.")


def holding(text, **zones):
    return Side(hand=[card("Spell", "Sorcery", text), *zones.pop("hand", ())], **zones)


def test_a_shield_against_a_chosen_source_works_once_and_has_its_sequel():
    text = (
        "{0}: The next time a source of your choice would deal damage to you this turn, prevent"
        " that damage. You gain life equal to the damage prevented this way."
    )
    game = duel(Side([card("Circle", "Enchantment", text)], [ZAP]), Side())
    game.cast("Zap", "A").activate("Circle").resolve().say("Zap").resolve()
    assert game.life(0) == 22


def test_the_next_damage_is_redirected():
    text = (
        "{0}: The next 1 damage that would be dealt to this creature this turn is dealt to target"
        " creature instead."
    )
    game = duel(Side([creature("Kor", "2/2", text), creature("Mule", "1/1")], [ZAP]), Side())
    game.activate("Kor", "Mule").resolve().cast("Zap", "Kor").resolve()
    assert game.names("battlefield") == ["Kor"]


def test_a_search_for_two_kinds_finds_one_of_each():
    text = (
        "Search your library for a Forest card and a Plains card, put them onto the battlefield"
        " tapped, then shuffle."
    )
    game = duel(holding(text, library=["Plains", LAND, "Forest"]), Side())
    game.cast("Spell").resolve().say("Forest").say("Plains")
    assert sorted(game.names("battlefield")) == ["Forest", "Plains"]


def test_digging_keeps_the_find_apart_from_the_rest():
    text = (
        "Reveal cards from the top of your library until you reveal a creature card. Put that card"
        " into your hand and all other cards revealed this way into your graveyard."
    )
    game = duel(holding(text, library=[LAND, BEAR, "Island"]), Side()).cast("Spell").resolve()
    assert (game.names("hand"), game.names("library")) == (["Bear"], ["Island"])


def test_an_opponent_who_cannot_discard_loses_life():
    text = "Each opponent discards a card. Each opponent who can't loses 3 life."
    game = duel(holding(text), Side(hand=[BEAR]), Side()).cast("Spell").resolve()
    assert (game.life(1), game.life(2)) == (20, 17)


def test_opponents_are_compared_one_by_one():
    text = "If an opponent controls more lands than you, you gain 1 life."
    for lands, life in (([LAND], 20), ([LAND, LAND], 21)):
        game = duel(holding(text, battlefield=[LAND]), Side([LAND]), Side(lands))
        assert game.cast("Spell").resolve().life(0) == life


def test_a_card_that_may_be_cast_this_turn():
    text = "Exile the top card of your library. You may cast that card this turn."
    game = duel(holding(text, library=[BEAR, LAND, LAND]), Side()).cast("Spell").resolve()
    assert game.options("Bear")
    assert not game.until("main1", turn=3).options("Bear")


def test_a_returned_creature_has_its_new_type_as_it_enters():
    text = (
        "Return target creature card from your graveyard to the battlefield. That creature is a"
        " black Zombie in addition to its other colors and types."
    )
    watcher = card("Watcher", "Artifact", "Whenever a Zombie enters, you gain 1 life.")
    game = duel(holding(text, battlefield=[watcher], graveyard=[BEAR]), Side())
    assert game.cast("Spell", "Bear").resolve().life(0) == 21


def test_a_power_up_is_cheaper_on_the_turn_that_it_enters():
    hero = creature("Hero", "1/1", "Power-up — {2}{R}: Put a +1/+1 counter on Hero.", "{1}{R}")
    assert not duel(Side([hero, LAND]), Side()).options("Hero")
    game = duel(Side([LAND] * 3, [hero]), Side()).cast("Hero").resolve()
    assert game.activate("Hero").resolve().size("Hero") == (2, 2)


def test_backup_lends_the_abilities_below_it():
    game = duel(Side([BEAR], [creature("Aide", "1/1", "Reach\nBackup 1\nFlying")]), Side())
    game.cast("Aide").resolve().say("Bear").resolve()
    assert (game.size("Bear"), game["Bear"].chars.abilities.keywords) == ((3, 3), {"flying"})


def test_a_station_becomes_a_creature_at_its_threshold():
    ship = Card.of(Face("Ship", "Artifact — Spacecraft", "{0}", "Station\n2+ | Flying", "4", "4"))
    game = duel(Side([ship, BEAR]), Side())
    assert not game["Ship"].chars.is_creature
    game.activate("Ship").resolve()
    assert game["Ship"].chars.is_creature
    assert game["Ship"].chars.has("flying")


def test_soulbond_shares_an_ability():
    text = (
        "Soulbond\nAs long as this creature is paired with another creature, each of those"
        " creatures gets +1/+1."
    )
    game = duel(Side([BEAR], [creature("Mate", "1/1", text)]), Side())
    game.cast("Mate").resolve().say(True).resolve()
    assert (game.size("Bear"), game.size("Mate")) == ((3, 3), (2, 2))


def test_a_die_picks_one_row():
    text = "Roll a d20.\n1—9 | You gain 1 life.\n10—20 | You gain 2 life."
    assert duel(holding(text), Side()).cast("Spell").resolve().life(0) in (21, 22)


def test_two_targets_are_told_apart_by_their_controllers():
    text = (
        "Choose target creature you control and target creature you don't control. Put a +1/+1"
        " counter on the creature you control. Then those creatures fight each other."
    )
    game = duel(holding(text, battlefield=[BEAR]), Side([creature("Wolf", "2/2")]))
    assert game.cast("Spell", ["Bear", "Wolf"]).resolve().names("battlefield") == ["Bear"]


def test_only_one_spell_can_be_cast_each_turn():
    law = card("Law", "Enchantment", "Each player can't cast more than one spell each turn.")
    game = duel(Side([law], [BEAR, ZAP]), Side()).cast("Bear").resolve()
    assert not game.options("Zap")


def test_x_is_paid_in_counters():
    text = (
        "This artifact enters with three ki counters on it.\n"
        "Remove X ki counters from this artifact: You gain X life."
    )
    game = duel(Side([card("Jar", "Artifact", text)]), Side())
    assert game.activate("Jar").say(2).resolve().life(0) == 22


def test_the_single_target_of_a_spell_is_changed():
    swerve = card("Swerve", "Instant", "Change the target of target spell with a single target.")
    game = duel(Side(hand=[ZAP, swerve]), Side())
    assert game.cast("Zap", "A").cast("Swerve", "Zap").resolve().say("B").resolve().life(1) == 18


def test_one_card_a_turn_is_cast_from_the_graveyard():
    text = "Once during each of your turns, you may cast a creature spell from your graveyard."
    game = duel(Side([card("Crypt", "Artifact", text)], graveyard=[BEAR, BEAR]), Side())
    assert not game.cast("Bear").resolve().options("Bear")


def test_lands_are_played_from_the_top_of_the_library():
    lens = card("Lens", "Artifact", "You may play lands from the top of your library.")
    game = duel(Side([lens], library=["Island", BEAR]), Side()).play("Island")
    assert game["Island"].zone == "battlefield"
    assert not game.options("Bear")


def test_all_the_cards_dug_through_are_the_revealed_cards():
    text = (
        "Reveal cards from the top of your library until you reveal a creature card. You gain life"
        " equal to that card's power. Put the revealed cards on the bottom of your library in a"
        " random order."
    )
    game = duel(Side(library=[LAND, BEAR, "Island"]), Side()).effect(text)
    game.effect("Draw a card.")
    assert (game.life(0), game.names("hand")) == (22, ["Island"])


def test_a_permanent_is_shuffled_away_with_the_graveyard():
    text = "{T}: Shuffle this artifact and your graveyard into their owner's library."
    own = Side([card("Elixir", "Artifact", text)], library=[], graveyard=[BEAR])
    game = duel(own, Side(graveyard=[ZAP])).activate("Elixir").resolve()
    assert sorted(game.names("library", 0)) == ["Bear", "Elixir"]


def test_a_search_for_a_card_with_either_name():
    text = "Search your library for a card named Bear or Zap, put it into your hand, then shuffle."
    game = duel(Side(library=[BEAR, LAND, ZAP]), Side()).effect(text)
    assert sorted(game.offered()) == ["Bear", "Zap"]


def test_only_those_who_searched_shuffle():
    text = (
        "Each player may search their library for a creature card and put it onto the battlefield."
        " Then each player who searched their library this way shuffles."
    )
    spy = card("Spy", "Enchantment", "Whenever a player shuffles their library, you gain 1 life.")
    game = duel(Side([spy], library=[BEAR, LAND]), Side()).effect(text)
    game.say(True).say("Bear").say(False).resolve()
    assert (game.names("battlefield"), game.life(0)) == (["Spy", "Bear"], 21)


def test_more_damage_instead_that_cannot_be_prevented():
    text = (
        "Trick deals 1 damage to any target. If you control a creature, instead it deals 5 damage"
        " to that permanent or player and the damage can't be prevented."
    )
    ward = card("Ward", "Enchantment", "Prevent all damage that would be dealt to you.")
    for own, life in (([], 20), ([BEAR], 15)):
        assert duel(Side(own), Side([ward])).effect(text, "B").life(1) == life


def test_a_creature_is_burnt_past_regenerating_and_exiled():
    text = (
        "Trick deals 3 damage to any target. If it's a creature, it can't be regenerated this turn,"
        " and if it would die this turn, exile it instead."
    )
    game = duel(Side(), Side([BEAR])).effect("Regenerate each creature.").effect(text, "Bear")
    assert game.names("exile") == ["Bear"]


def test_creatures_of_either_of_two_types():
    own = [creature(kind, "1/1", kind=kind) for kind in ("Ninja", "Rogue", "Elf")]
    game = duel(Side(own), Side()).effect("Destroy all Ninja and/or Rogue creatures.")
    assert game.names("battlefield") == ["Elf"]


def test_that_creature_is_no_planeswalker():
    text = (
        "Trick deals 3 damage to any target. That creature can't be regenerated this turn and if it"
        " would die this turn, exile it instead."
    )
    game = duel(Side(), Side([BEAR])).effect(text, "Bear")
    game.give(card("Jace", "Planeswalker", loyalty="2")).cast("Jace").resolve()
    assert game.effect(text, "Jace").names("exile") == ["Bear"]
