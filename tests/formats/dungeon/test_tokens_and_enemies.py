"""D2, D12-D14, D29, D30."""

import pytest

from manaquest.cards.zones import Zone
from manaquest.formats.dungeon.plan import START
from manaquest.formats.dungeon.state import Way
from tests.support.delves import EAST, NORTH, SOUTH, TOKEN, WEST, brawl, delve, room
from tests.support.story import Side, artifact, card, creature, enchantment

OGRE = creature("Ogre", "3/3")
KING = creature("King", "0/7")
PAIR = [Side(), Side()]


def with_a_boss(boss=KING, **keys):
    return delve(room(), modules=[{"name": "Throne", "boss": boss}], **keys).spawn(boss)


def corridor(**keys):
    """A and a medium room to the north, with the door between them open."""
    game = delve(room(size="medium", copies=3), **keys).lay((0, -1), (SOUTH, EAST), (SOUTH,))
    return game.retile(START, opened=(NORTH,))


def test_d2_each_player_has_their_own_life_and_turn_and_all_lose_only_together():
    game = delve(party=PAIR).effect("You lose 20 life.")
    assert (game.life(1), game.winners) == (20, None)
    game.next_turn(1).effect("You lose 20 life.", by=1)
    assert game.winners == ("dungeon",)


def test_d2_a_small_deck_is_reshuffled():
    game = delve(party=[Side(graveyard=[OGRE])])
    assert game.names(Zone.HAND) == ["Ogre"]
    assert delve(party=[Side()], empty_library="lose").winners == ("dungeon",)


def test_d2_enemies_pay_nothing_use_an_ability_once_have_x_of_3_and_draw_nothing():
    mage = creature("Mage", "0/1", "{X}{R}: Mage deals X damage to any target. Draw a card.")
    game = brawl([], [mage]).next_turn()
    assert (game.life(0), game.game.players[1].hand) == (17, [])


def test_d2_a_bounced_enemy_is_back_when_its_room_is_next_entered():
    game = delve(room(enemies=[OGRE])).walk(NORTH)
    game.effect("Return target creature to its owner's hand.", at="Ogre")
    assert game.delve.plan[0, -1].cleared
    assert game.walk(SOUTH).health("Ogre") == 0
    assert (game.walk(NORTH).health("Ogre"), game.square("Ogre")) == (3, (0, -1))


@pytest.mark.parametrize(
    "text",
    [
        "Destroy target creature.",
        "Exile target creature.",
        "Return target creature to its owner's hand.",
    ],
)
def test_d2_a_boss_loses_a_third_of_its_health_in_place_of_leaving(text):
    game = with_a_boss()
    assert [game.effect(text, at="King").health("King") for _ in range(3)] == [4, 1, 0]


def test_d2_a_boss_never_changes_sides():
    assert (
        with_a_boss().effect("Gain control of target creature.", at="King")["King"].controller == 1
    )


def test_d2_wanderers_come_up_behind_the_party_and_grow():
    wanderers = {"first": 2, "every": 2, "grow": True, "enemies": [creature("Rat", "0/1")]}
    game = delve(wanderers=wanderers)
    assert [len(game.next_turn().all("Rat")) for _ in range(3)] == [1, 1, 3]


@pytest.mark.parametrize(
    "text",
    [
        "Destroy all creatures.",
        "Exile all creatures.",
        "Return all creatures to their owners' hands.",
        "Sacrifice a creature.",
        "All creatures get -5/-5 until end of turn.",
        "Each creature phases out.",
    ],
)
def test_d12_the_token_never_leaves(text):
    game = delve()
    token = game[TOKEN].id
    assert game.effect(text).game.permanent(token)


def test_d12_the_token_pays_no_sacrifice_and_never_changes_controller():
    game = delve(
        party=[Side(battlefield=[artifact("Altar", "Sacrifice a creature: Scry 1.")]), Side()]
    )
    assert not game.can("Altar")
    assert (
        game.effect("Gain control of target creature.", at="B's token")["B's token"].controller == 1
    )


def test_d12_the_token_is_equipped_and_attacks():
    sword = card("Sword", "Artifact - Equipment", "Equipped creature gets +5/+0.\nEquip {0}")
    game = brawl([sword], [OGRE]).activate("Sword", at=TOKEN).resolve().fight(TOKEN)
    assert (game.health("Ogre"), game.life(0)) == (1, 17)


def test_d13_what_applies_to_you_applies_to_your_token_but_not_the_reverse():
    game = brawl([enchantment("Veil", "You have shroud."), OGRE], [])
    assert game.respond("Tap target creature.").offered() == ["Ogre"]
    game = brawl([enchantment("Mist", "Creatures you control have shroud.")], [])
    assert game.respond("Trick deals 1 damage to any target.").offered() == ["A"]
    ward = enchantment("Ward", "Prevent all damage that would be dealt to you.")
    assert brawl([ward], [OGRE]).next_turn().life(0) == 20


def test_d13_what_cannot_attack_you_cannot_attack_your_token():
    moat = enchantment("Moat", "Creatures without flying can't attack you.")
    assert brawl([moat], [OGRE, creature("Bat", "1/1", "Flying")]).next_turn().life(0) == 19


def test_d14_the_tokens_toughness_is_armour_and_no_keyword_saves_it():
    wings = "Creatures you control get +0/+3 and have flying and indestructible."
    game = brawl([enchantment("Wings", wings)], [creature("Giant", "5/5"), creature("Rat", "1/1")])
    assert game.effect("Regenerate target creature.", at=TOKEN).next_turn().life(0) == 17


def test_d14_to_hit_the_token_is_to_hit_the_player():
    text = "Whenever Wraith deals combat damage to a player, that player loses 4 life."
    assert brawl([], [creature("Wraith", "1/1", text)]).next_turn().life(0) == 15


def test_d29_enemies_have_haste_and_no_turn_when_they_have_nothing_to_do():
    text = "At the beginning of your upkeep, create a 1/1 black Rat creature token."
    assert brawl([], [creature("Nest", "0/1", text)]).next_turn().life(0) == 19
    assert delve().next_turn().state.turn.number == 2


def test_d29_an_enemy_that_phases_out_is_back_for_its_next_turn():
    game = brawl([], [OGRE]).effect("Target creature phases out.", at="Ogre").next_turn()
    assert (game["Ogre"].zone, game.life(0)) == (Zone.BATTLEFIELD, 17)


def test_d29_only_those_who_act_have_an_upkeep():
    ghost = creature(
        "Ghost", "0/1", "At the beginning of your upkeep, put a +1/+1 counter on Ghost."
    )
    game = brawl([], [OGRE]).lay((5, 5), (NORTH,)).spawn(ghost, at=(5, 5)).next_turn()
    assert (game.life(0), game.size("Ghost")) == (17, (0, 1))


def test_d30_it_goes_for_the_first_it_sees_until_it_is_hit():
    game = delve(party=PAIR, here=[OGRE]).next_turn(1).next_turn(0)
    assert (game.life(0), game.life(1)) == (17, 20)
    game.effect("Trick deals 1 damage to target creature.", at="Ogre", by=1).next_turn(1).next_turn(
        0
    )
    assert (game.life(0), game.life(1)) == (17, 17)


def test_d30_a_player_may_block():
    game = brawl([creature("Wall", "0/4")], [OGRE]).defend(("Wall", "Ogre"))
    assert (game.life(0), game.health("Wall")) == (20, 3)


def test_d30_it_makes_one_move_toward_a_player_in_sight_unless_it_is_stationary():
    game = corridor().spawn(OGRE, at=(0, -1))
    seen = [(game.next_turn().square("Ogre"), game.life(0)) for _ in range(3)]
    assert seen == [((0, -1), 20), (START, 20), (START, 17)]
    game = corridor(stationary=[OGRE]).spawn(OGRE, at=(0, -1))
    assert game.next_turn().next_turn().square("Ogre") == (0, -1)


@pytest.mark.parametrize(("relentless", "ends_in"), [([], (1, -1)), ([OGRE], START)])
def test_d30_only_the_relentless_follow_round_a_corner(relentless, ends_in):
    game = corridor(relentless=relentless).retile((0, -1), opened=(SOUTH, EAST))
    game.lay((1, -1), (WEST,), (WEST,)).spawn(OGRE, at=(1, -1))
    assert game.next_turn().next_turn().next_turn().next_turn().square("Ogre") == ends_in


def test_d30_with_its_player_unseen_it_goes_for_the_next():
    game = delve(party=PAIR, here=[OGRE]).lay((3, 3), (NORTH,)).put((3, 3))
    assert not game.deeds(Way.COMBAT)
    game.next_turn(1).next_turn(0)
    assert (game.life(0), game.life(1)) == (20, 17)
