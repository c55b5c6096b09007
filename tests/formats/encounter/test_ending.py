"""E17-E18."""

import pytest

from manaquest.cards.zones import Step
from tests.support.encounters import WALL, encounter
from tests.support.story import Side, card, creature

RAT = creature("Rat", "0/1")
DRAGON = creature("Dragon", "0/5")
SLAY = card("Slay", "Instant", "Destroy target creature.")
BANISH = card("Banish", "Instant", "Exile target creature.")
PRISON = "When Hold enters, exile target creature until Hold leaves the battlefield."
RING = """When this enchantment enters, exile another target nonland permanent.
When Hold leaves the battlefield, return the exiled card to the battlefield \
under its owner's control."""
CONTROL = "Enchant creature\nYou control enchanted creature."


def test_e17_the_party_wins_with_the_deck_empty_and_the_boss_beaten_whatever_else_lives():
    game = encounter([WALL], [Side(hand=[SLAY])], boss=DRAGON)
    assert game.winners is None
    assert game.cast("Slay", at="Dragon").resolve().winners == ("party",)


def test_e17_with_no_boss_the_last_room_must_be_cleared():
    game = encounter([RAT, WALL], [Side(hand=[SLAY, SLAY])], room_size=1)
    assert game.cast("Slay", at="Rat").resolve().next_round().winners is None
    assert game.cast("Slay", at="Wall").resolve().winners == ("party",)


def test_e17_a_last_room_with_no_creature_is_still_played():
    assert encounter(["Lava Axe"], life=5).winners == ("dungeon",)
    assert encounter(["Lava Axe"], life=6).winners == ("party",)


def test_e17_the_party_loses_together():
    doom = card("Doom", "Sorcery", "Target player loses the game.")
    game = encounter([WALL, doom], [Side(), Side()])
    assert game.winners == ("dungeon",)
    assert all(player.lost for player in game.game.players[:2])


def test_e18_the_boss_is_indestructible_until_the_deck_is_empty():
    game = encounter([DRAGON, WALL], [Side(hand=[SLAY, SLAY])], boss=DRAGON, room_size=1)
    assert game.cast("Slay", at="Dragon").resolve()["Dragon"].chars.has("indestructible")
    assert not game.next_round()["Dragon"].chars.has("indestructible")
    assert game.cast("Slay", at="Dragon").resolve().winners == ("party",)


def test_e18_not_even_losing_all_abilities_ends_that():
    text = "Target creature loses all abilities until end of turn. Destroy that creature."
    party = [Side(hand=[card("Humble", "Instant", text)])]
    game = encounter([DRAGON, WALL], party, boss=DRAGON, room_size=1)
    assert game.cast("Humble", at="Dragon").resolve().dungeon == ["Dragon"]


def test_e18_another_card_of_its_name_is_no_boss():
    game = encounter([DRAGON, WALL, DRAGON], [Side(hand=[SLAY])], boss=DRAGON, room_size=1)
    game.cast("Slay", at="Dragon").resolve()
    assert (game.dungeon, game.run.boss_beaten) == ([], False)


def test_e18_it_must_stay_dead():
    game = encounter(
        [DRAGON], [Side(hand=[SLAY, SLAY])], boss=DRAGON, granted_keywords=("undying",)
    )
    assert game.cast("Slay", at="Dragon").resolve().winners is None
    assert game.cast("Slay", at="Dragon").resolve().winners == ("party",)


def test_e18_a_boss_exiled_early_is_beaten_but_the_deck_must_still_run_out():
    party = [Side(hand=[BANISH, SLAY])]
    game = encounter([DRAGON, RAT, WALL], party, boss=DRAGON, room_size=1)
    game.cast("Banish", at="Dragon").resolve().next_round()
    assert (game.run.boss_beaten, game.winners) == (True, None)
    assert game.cast("Slay", at="Rat").resolve().next_round().winners == ("party",)


@pytest.mark.parametrize(
    "hold",
    [
        card("Hold", "Enchantment", PRISON),
        card("Hold", "Enchantment", RING),
        card("Hold", "Enchantment - Aura", CONTROL),
    ],
    ids=["until it leaves", "linked", "control"],
)
def test_e18_a_boss_that_is_held_is_beaten_only_as_the_dungeons_turn_begins(hold):
    game = encounter([DRAGON], [Side(hand=[hold])], boss=DRAGON)
    game.cast("Hold").resolve().say("Dragon").until(Step.END)
    assert (game.dungeon, game.winners) == ([], None)
    assert game.next_round().winners == ("party",)


@pytest.mark.parametrize(
    "text",
    [
        "Gain control of target creature until your next turn.",
        "Exile target creature. Return it to the battlefield under its owner's control at the "
        "beginning of the next end step.",
    ],
)
def test_e18_a_boss_that_is_about_to_come_back_is_not_beaten(text):
    game = encounter([DRAGON], [Side(hand=[card("Trick", "Instant", text)])], boss=DRAGON)
    game.until(Step.END).cast("Trick", at="Dragon").resolve().next_round()
    assert (game.dungeon, game.winners) == (["Dragon"], None)
