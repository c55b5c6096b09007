"""D19-D24."""

from random import Random

import pytest

from manaquest.formats.dungeon.forecast import forecast
from manaquest.formats.dungeon.wounds import fighter_of
from tests.support.delves import TOKEN, brawl, delve, room
from tests.support.story import Side, creature

OGRE = creature("Ogre", "3/3")
POST = creature("Post", "0/5", "Defender")


def with_a_boss(ours, boss):
    throne = {"name": "Throne", "boss": boss}
    game = delve(room(), modules=[throne], party=[Side(battlefield=ours)])
    return game.spawn(boss)


def test_d19_lost_health_stays_lost_and_toughness_does_not_change_it():
    game = brawl([OGRE], []).effect("Trick deals 1 damage to target creature.", at="Ogre")
    game.effect("Put two +1/+1 counters on target creature.", at="Ogre").next_turn()
    assert (game.size("Ogre"), game.health("Ogre")) == ((5, 5), 2)


def test_d19_the_inventors_scimitar_makes_a_1_1_1_a_2_2_1():
    game = brawl([creature("Squire", "1/1")], [])
    game.effect("Target creature gets +1/+1 until end of turn.", at="Squire")
    assert (game.size("Squire"), game.health("Squire")) == ((2, 2), 1)


@pytest.mark.parametrize(
    ("size", "text", "health"),
    [
        ("0/0", "Ooze enters with three +1/+1 counters on it.", 3),
        ("0/0", "", 1),
        ("1/*", "Ooze's toughness is equal to the number of creatures you control.", 2),
    ],
)
def test_d19_with_no_printed_toughness_health_is_fixed_as_it_enters(size, text, health):
    game = delve(party=[Side(hand=[creature("Ooze", size, text), OGRE])]).cast("Ooze").resolve()
    game.cast("Ogre").resolve().effect("Put a +1/+1 counter on target creature.", at="Ooze")
    assert game.health("Ooze") == health


def test_d20_the_inventors_example():
    game = brawl([creature("Small", "1/1"), creature("Large", "5/5")], [OGRE]).fight("Small")
    assert (game.health("Small"), game.health("Ogre")) == (0, 2)
    game.fight("Large")
    assert (game.health("Large"), game.health("Ogre")) == (4, 0)


def test_d20_each_source_is_a_hit_of_its_own_and_no_damage_is_no_hit():
    game = brawl([creature("One", "4/4"), creature("Two", "4/4")], [POST])
    assert game.fight("One", "Two", TOKEN).health("Post") == 3
    assert game.effect("Trick deals 7 damage to target creature.", at="Post").health("Post") == 1


def test_d21_recoil_is_dealt_tapped_and_divided():
    game = brawl([creature("Frail", "2/1"), creature("Stout", "1/4")], [OGRE])
    game.effect("Tap target creature.", at="Ogre").fight("Frail", "Stout")
    assert (game.health("Frail"), game.health("Stout"), game.health("Ogre")) == (0, 3, 1)


def test_d22_a_creature_lives_at_toughness_0_and_dies_at_minus_1():
    game = brawl([], [POST, OGRE]).effect("Put five -1/-1 counters on target creature.", at="Post")
    assert game.effect("Trick deals 3 damage to target creature.", at="Post").health("Post") == 2
    assert not game.effect("Target creature gets -4/-4 until end of turn.", at="Ogre").health(
        "Ogre"
    )


def test_d23_creatures_heal_after_three_turns_with_no_combat():
    game = brawl([creature("Giant", "9/5")], [creature("Brute", "8/1")]).fight("Giant")
    assert [game.next_turn().health("Giant") for _ in range(5)] == [2, 2, 2, 3, 4]
    game.spawn(creature("Gnat", "1/1")).next_turn()
    assert game.health("Giant") == 4, "being attacked is combat"


def test_d24_first_strike_takes_no_recoil_from_a_kill():
    game = brawl([creature("Fencer", "1/1", "First strike")], [creature("Rat", "5/1")])
    assert (game.fight("Fencer").health("Fencer"), game.health("Rat")) == (1, 0)


def test_d24_double_strike_is_two_hits():
    assert (
        brawl([creature("Twin", "1/1", "Double strike")], [POST]).fight("Twin").health("Post") == 3
    )


def test_d24_a_flyer_is_attacked_and_blocked_only_by_flying_or_reach():
    game = brawl([OGRE, creature("Spider", "1/3", "Reach")], [creature("Bat", "1/4", "Flying")])
    assert [game.game.format.defenders(game.game, game[e]) for e in ("Ogre", "Spider")] == [
        [],
        [game["Bat"]],
    ]
    with pytest.raises(AssertionError, match="Ogre is not among"):
        game.defend(("Ogre", "Bat"))


@pytest.mark.parametrize(("text", "left"), [("", 2), ("Reach", 1), ("Flying", 1)])
def test_d24_a_flyer_takes_recoil_only_from_flying_or_reach(text, left):
    game = brawl([creature("Hawk", "1/2", "Flying")], [creature("Guard", "1/3", text)])
    assert game.fight("Hawk").health("Hawk") == left


def test_d24_deathtouch_takes_all_health_but_only_ignores_a_bosss_or_a_tokens_toughness():
    adder = creature("Adder", "2/1", "Deathtouch")
    assert brawl([adder], [POST]).fight("Adder").health("Post") == 0
    assert with_a_boss([adder], POST).fight("Adder").health("Post") == 3
    game = brawl([], [adder]).effect("Put five +0/+1 counters on target creature.", at=TOKEN)
    assert game.next_turn().life(0) == 18


def test_d24_trample_carries_health_loss_to_another_enemy_or_to_the_player():
    wurm = creature("Wurm", "7/7", "Trample")
    game = brawl([wurm], [creature("Rat", "0/2"), POST]).fight("Wurm", at="Rat")
    assert (game.health("Rat"), game.health("Post")) == (0, 2)
    game = brawl([creature("Rat", "0/2")], [wurm]).defend(("Rat", "Wurm"))
    assert (game.health("Rat"), game.life(0)) == (0, 17)


def test_d24_lifelink_gains_the_health_taken():
    leech = creature("Leech", "9/9", "Lifelink")
    assert brawl([leech], [POST]).fight("Leech").life(0) == 24
    assert brawl([leech], [OGRE]).fight("Leech").life(0) == 23


@pytest.mark.parametrize("keyword", ["Wither", "Infect"])
def test_d24_wither_and_infect_give_counters_in_place_of_health_loss(keyword):
    game = brawl([creature("Blight", "7/7", keyword)], [POST]).fight("Blight")
    assert (game["Post"].counters, game.health("Post")) == ({"-1/-1": 2}, 5)


def test_d24_damage_cannot_take_the_last_health_of_the_indestructible():
    game = brawl([creature("Titan", "20/9")], [creature("Idol", "0/3", "Indestructible")])
    assert game.fight("Titan").fight("Titan").health("Idol") == 1


def test_d24_regeneration_returns_it_to_full_health_tapped():
    game = brawl([OGRE], []).effect("Regenerate target creature.", at="Ogre")
    game.effect("Trick deals 9 damage to target creature.", at="Ogre")
    assert (game.health("Ogre"), game["Ogre"].tapped) == (3, True)


def test_d24_a_hit_that_is_wholly_prevented_takes_nothing():
    game = brawl(
        [creature("Monk", "1/2", "Protection from creatures"), OGRE], [creature("Imp", "2/9")]
    )
    game.effect(
        "Prevent the next 2 damage that would be dealt to target creature this turn.", "Ogre"
    )
    assert (game.fight("Monk").health("Monk"), game.fight("Ogre").health("Ogre")) == (2, 3)


@pytest.mark.parametrize("seed", range(25))
def test_the_forecast_of_an_attack_is_what_happens(seed):
    chance = Random(seed)
    words = [
        "",
        "First strike",
        "Double strike",
        "Deathtouch",
        "Trample",
        "Indestructible",
        "Wither",
    ]

    def anyone(name):
        return creature(
            name, f"{chance.randint(1, 7)}/{chance.randint(1, 4)}", chance.choice(words)
        )

    game = brawl([anyone("One"), anyone("Two")], [anyone("Foe"), POST])
    before = {e.id: fighter_of(game.game, e) for e in game.game.permanents}
    attacks = {game[name].id: game["Foe"].id for name in ("One", "Two")}
    after = forecast(before, attacks, (), [game["Foe"].id, game["Post"].id])
    expected = {name: after[game[name].id].health for name in ("One", "Two", "Foe", "Post")}
    game.fight("One", "Two", at="Foe")
    assert {name: game.health(name) for name in expected} == expected
