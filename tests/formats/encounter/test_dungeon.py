"""E12-E14."""

from manaquest.cards.zones import Step
from manaquest.formats.encounter.state import Pile
from manaquest.formats.shared.non_player import FALLEN
from tests.support.encounters import WALL, encounter
from tests.support.story import Side, card, creature

RAT = creature("Rat", "0/1")
DRAGON = creature("Dragon", "0/5")
SLAY = card("Slay", "Instant", "Destroy target creature.")
BOUNCE = card("Bounce", "Instant", "Return target creature to its owner's hand.")


def test_e12_the_dungeon_is_no_target():
    game = encounter([WALL], [Side(["Mountain"], hand=["Shock"])]).cast("Shock")
    assert {game.game.entity(id).name for id in game.decision.options} == {"A", "Wall"}


def test_e12_each_player_and_each_opponent_pass_it_by():
    text = (
        "Each opponent sacrifices a creature. Each player draws a card. Each player loses 2 life."
    )
    game = encounter([WALL, RAT], [Side(hand=[card("Edict", "Sorcery", text)])], room_size=1)
    game.cast("Edict").resolve()
    assert (game.dungeon, game.deck, game.life(0)) == (["Wall"], ["Rat"], 18)


def test_e12_it_is_not_reached_as_a_creatures_controller_either():
    text = "Tap target creature. Its controller sacrifices a creature and gets a poison counter."
    game = encounter([WALL], [Side(hand=[card("Hex", "Sorcery", text)])])
    game.cast("Hex", at="Wall").resolve()
    assert (game.dungeon, dict(game["The dungeon"].counters)) == (["Wall"], {})


def test_e12_its_permanents_are_ones_that_an_opponent_controls():
    party = [Side(["Mountain"] * 3, hand=["Rain of Live Coals"]), Side([RAT])]
    game = encounter([WALL, "Goblin Piker"], party).cast("Rain of Live Coals").resolve()
    assert (game.dungeon, game.names("battlefield", 1)) == (["Wall"], ["Rat"])


def test_e13_mana_and_life_are_ignored_and_each_ability_is_used_once_a_turn():
    brute = creature(
        "Brute", "1/1", "{9}, Pay 50 life: This creature gets +2/+0 until end of turn."
    )
    game = encounter([brute])
    assert [game.next_round().life(0) for _ in range(2)] == [17, 14]


def test_e13_tapping_is_paid():
    game = encounter(["Goblin Fireslinger"]).until(Step.MAIN2, turn=2)
    assert (game.life(0), game["Goblin Fireslinger"].tapped) == (19, True)


def test_e13_a_paid_trigger_is_free_but_fires_once_a_turn():
    assert encounter(["Hellkite Charger"]).next_round().life(0) == 10


def test_e13_a_kicker_counts_as_paid_once():
    text = "Multikicker {5}\nZap deals 1 damage to target player for each time it was kicked."
    assert encounter([WALL, card("Zap", "Sorcery", text)]).life(0) == 19


def test_e13_x_is_the_room_size_unless_given():
    assert encounter([WALL, "Unbanked Fury"], room_size=4).life(0) == 16
    assert encounter([WALL, "Unbanked Fury"], x_value="players * 7").life(0) == 13


def test_e14_it_has_no_draw_step_and_plays_what_it_would_draw():
    study = card("Study", "Sorcery", "Draw two cards.")
    game = encounter([WALL, study, RAT, "Shock", DRAGON], room_size=2)
    assert (game.dungeon, game.life(0)) == (["Wall", "Rat"], 18)
    assert game.next_round().deck == ["Dragon"]


def test_e14_its_creatures_die_as_usual_and_then_lie_out_of_reach():
    ghoul = creature("Ghoul", "0/1", "Undying")
    raise_dead = card(
        "Raise",
        "Sorcery",
        "Put target creature card from a graveyard onto the battlefield under your control.",
    )
    party = [Side(hand=[SLAY, SLAY, raise_dead])]
    game = encounter([WALL, ghoul, "Goblin Arsonist"], party)
    game.cast("Slay", at="Ghoul").resolve().cast("Slay", at="Goblin Arsonist").resolve()
    assert (game.size("Ghoul"), game.life(0)) == ((1, 2), 19)
    assert game.names(FALLEN) == ["Goblin Arsonist"]
    assert game.options("Raise") == []


def test_e14_a_dies_ability_may_bring_it_back_later():
    text = "When Bird dies, return it to the battlefield at the beginning of the next end step."
    game = encounter([WALL, creature("Bird", "0/1", text)], [Side(hand=[SLAY])])
    assert game.cast("Slay", at="Bird").resolve().next_round().dungeon == ["Wall", "Bird"]


def test_e14_a_bounced_card_goes_on_top_once_and_is_then_set_aside():
    game = encounter([WALL, RAT], [Side(hand=[BOUNCE, BOUNCE])], room_size=1)
    assert game.cast("Bounce", at="Wall").resolve().deck == ["Wall", "Rat"]
    game.next_round().cast("Bounce", at="Wall").resolve()
    assert (game.deck, game.names(Pile.ASIDE)) == (["Rat"], ["Wall"])


def test_e14_a_bounced_boss_returns_as_the_dungeons_turn_begins():
    tuck = card("Tuck", "Instant", "Put target creature on the bottom of its owner's library.")
    game = encounter([DRAGON], [Side(hand=[BOUNCE, tuck])], boss=DRAGON)
    for spell in ("Bounce", "Tuck"):
        assert game.cast(spell, at="Dragon").resolve().dungeon == []
        assert (game.next_round().dungeon, game.winners) == (["Dragon"], None)


def test_e13_the_limit_holds_for_a_partys_ability_that_anyone_may_activate():
    text = "{3}: The next time this creature would deal damage to you this turn, prevent that "
    guard = creature("Guard", "3/3", f"{text}damage. Any player may activate this ability.")
    game = encounter([RAT], [Side([guard])]).next_round()
    assert sum("uses every ability" in line for line in game.log) == 1
