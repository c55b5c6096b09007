"""D3-D10, D15-D18."""

from collections import Counter
from random import Random

import pytest

from manaquest.cards.zones import Step, Zone
from manaquest.engine.decisions import Answer, Choose
from manaquest.formats.dungeon import exploring
from manaquest.formats.dungeon.actions import why_not
from manaquest.formats.dungeon.plan import CAPACITY, LAYOUTS, START, TRAVERSE, sight, turnings
from manaquest.formats.dungeon.room_deck import draw
from manaquest.formats.dungeon.routes import Route, Spot, routes
from manaquest.formats.dungeon.state import ACTION_STEP, Way
from tests.support.delves import EAST, NORTH, SOUTH, WEST, arrange, brawl, delve, room
from tests.support.story import Side, artifact, creature

OGRE = creature("Ogre", "3/3")
POST = creature("Post", "0/5", "Defender")
MITE = creature("Mite", "0/1")
AHEAD = (0, -1)


def at_the_door(*rooms, **keys):
    """A has one Move to go to the start room's north door."""
    return delve(*rooms, **keys).put(START, NORTH)


def test_d3_play_starts_in_an_empty_colossal_room_with_four_doors():
    game = delve()
    assert (game.delve.plan[START].room.size, game.sides()) == ("colossal", [0, 1, 2, 3])
    assert game.names(Zone.BATTLEFIELD) == ["A's token"]


def test_d4_the_sizes():
    assert list(CAPACITY.values()) == [6, 12, 24, 36, None]
    assert list(TRAVERSE.values()) == [1, 1, 2, 3, 4]


def test_d4_no_creature_is_cast_and_no_token_made_in_a_full_room():
    game = at_the_door(party=[Side(battlefield=[MITE] * 5, hand=[OGRE])]).walk(NORTH)
    assert game.until(Step.MAIN2).can("Ogre")
    game.effect("Create three 1/1 red Goblin creature tokens.")
    assert (len(game.all("Goblin Token")), game.can("Ogre")) == (1, False)


def test_d4_the_surplus_phases_out_until_there_is_space():
    game = at_the_door(room(enemies=[POST]), party=[Side(battlefield=[OGRE, *[MITE] * 5])])
    game.act(Way.MOVE, NORTH).say("Ogre").next_turn()
    assert game["Ogre"].zone == Zone.PHASED_OUT
    assert game.effect("Destroy target creature.", at="Post")["Ogre"].zone == Zone.BATTLEFIELD


def test_d4_one_that_would_overfill_the_room_does_not_come_and_go_for_ever():
    waker = creature("Waker", "1/1", "All lands are 1/1 creatures that are still lands.")
    ours = Side(battlefield=[waker, "Forest", "Forest", "Forest", *[MITE] * 4])
    game = at_the_door(party=[ours]).act(Way.MOVE, NORTH)
    for _ in range(12):
        if not isinstance(game.decision, Choose):
            break
        options = sorted(game.decision.options, key=lambda id: id != game["Waker"].id)
        game.answer(Answer(0, tuple(options[: game.decision.most])))
    assert not isinstance(game.decision, Choose)
    assert game["Waker"].zone == Zone.PHASED_OUT


def test_d5_the_five_layouts_turn_to_every_set_of_doors():
    sets = {doors for layout in LAYOUTS for side in range(4) for doors in turnings(layout, side)}
    assert (len(LAYOUTS), len(sets)) == (5, 15)


def test_d6_the_player_turns_the_room_to_meet_the_door():
    game = at_the_door(room(doors="adjacent", copies=2)).act(Way.MOVE, NORTH)
    assert game.decision.labels == ("A door to the east", "A door to the west")
    assert game.say("west").delve.plan[AHEAD].doors == (SOUTH, WEST)


def test_d6_the_last_card_is_a_room_and_then_unopened_doors_are_walls():
    game = at_the_door(room(), modules=[{"name": "Fog"}, {"name": "Damp"}]).walk(NORTH)
    assert game.delve.plan[AHEAD].names == ("Cell", "Fog", "Damp")
    assert (game.sides(), game.delve.plan[START].doors) == ([SOUTH], (NORTH,))


def test_d6_a_module_comes_with_any_room_that_its_sheet_allows():
    modules = [{"name": "Anywhere"}, {"name": "Deep", "earliest": 3, "latest": 4}]
    arranged, found = arrange([room(copies=5)], [()], modules), Counter()
    for seed in range(100):
        deck, chance = arranged.new_state(1).format_state, Random(seed)
        found.update((e.card.name, n) for n in range(1, 6) for e in draw(deck, chance)[1])
    assert set(found) == {*(("Anywhere", n) for n in range(1, 6)), ("Deep", 3), ("Deep", 4)}
    assert found.total() == 200


def test_d6_a_module_passes_over_small_rooms_while_a_larger_one_is_left():
    modules = [
        {"name": e, "earliest": n, "latest": n, "smallest": "large"} for n, e in enumerate("AB", 1)
    ]
    arranged = arrange([room(copies=9), room("Hall", "colossal")], [()], modules)
    for seed in range(10):
        deck, chance = arranged.new_state(1).format_state, Random(seed)
        drawn = [draw(deck, chance), draw(deck, chance)]
        assert [(each.size, len(held)) for each, held in drawn] == [("colossal", 1), ("mini", 1)]


def test_d7_a_door_that_faces_a_blank_side_is_one_way():
    game = at_the_door().lay(AHEAD, (EAST,)).walk(NORTH)
    assert (game.square(), game.sides()) == (AHEAD, [EAST])


def test_d8_a_door_is_added_only_when_the_party_can_reach_none():
    game = delve().lay(AHEAD, (SOUTH,)).put(AHEAD, SOUTH)
    assert game.sides(Way.DIG) == []
    assert game.retile(START, doors=(NORTH,)).sides(Way.DIG) == [NORTH, EAST, WEST]
    game.act(Way.DIG, EAST)
    assert (game.sides(), game.sides(Way.DIG), game.delve.actions) == ([EAST, SOUTH], [], 1)


def test_d8_one_who_is_cut_off_makes_a_one_way_door_two_way():
    gate = room(text="When you enter this room, the door you came by becomes one-way.", copies=3)
    game = at_the_door(gate).walk(NORTH)
    assert (SOUTH in game.sides(), game.sides(Way.FORCE)) == (False, [SOUTH])
    assert game.act(Way.FORCE).walk(SOUTH).square() == START


def test_d8_a_one_way_door_with_a_way_round_stays_so():
    game = delve().lay(AHEAD, (EAST,)).lay((1, -1), (WEST, SOUTH)).lay((1, 0), (NORTH, WEST))
    assert game.put(AHEAD, SOUTH).sides(Way.FORCE) == []


def test_d9_effect_and_enemies_come_on_first_entry_and_it_is_cleared_with_none_left():
    text = "When you enter this room, you lose 2 life.\nWhen you clear this room, you gain 5 life."
    game = at_the_door(room(text=text, enemies=[POST]), stationary=[POST]).walk(NORTH, SOUTH, NORTH)
    assert (game.life(0), len(game.all("Post")), game.delve.plan[AHEAD].cleared) == (18, 1, False)
    game.effect("Destroy target creature.", at="Post")
    assert (game.life(0), game.delve.plan[AHEAD].cleared) == (23, True)


def test_d9_a_room_holds_bands_that_grow_with_the_party():
    bands = [{"enemies": [POST], "per_ally": [MITE]}]
    game = at_the_door(room(bands=2), bands=bands, party=[Side()] * 3).walk(NORTH)
    assert (len(game.all("Post")), len(game.all("Mite"))) == (2, 4)


def test_d10_the_planar_die_has_one_face_of_each():
    assert Counter(exploring.PLANAR_DIE) == {"chaos": 1, "planeswalk": 1, "blank": 4}


def test_d10_chaos_wakes_the_room_and_only_the_modules_that_repeat(monkeypatch):
    monkeypatch.setattr(exploring, "PLANAR_DIE", ("chaos",))
    modules = [
        {"name": "Once", "text": "When you enter this room, you lose 1 life."},
        {"name": "Often", "text": "When you enter this room, you lose 3 life.", "repeats": True},
    ]
    game = at_the_door(room(enemies=[POST]), modules=modules, loot=[OGRE, MITE]).walk(NORTH)
    game.effect("Destroy target creature.", at="Post").act(Way.LOOT).say().walk(SOUTH, NORTH)
    assert (game.life(0), game.health("Post")) == (13, 5)
    assert not game.effect("Destroy target creature.", at="Post").next_turn().deeds(Way.LOOT)


def test_d10_planeswalk_gives_an_extra_move(monkeypatch):
    monkeypatch.setattr(exploring, "PLANAR_DIE", ("planeswalk",))
    game = at_the_door().walk(NORTH, SOUTH)
    assert (game.delve.actions, game.deeds(Way.INTERACT)) == (0, [])
    assert game.act(Way.MOVE, NORTH).square() == AHEAD


def test_d15_two_actions_take_the_place_of_combat():
    game = delve().act(Way.MOVE, EAST)
    assert (game.state.turn.step, game.state.turn.upcoming[0]) == (ACTION_STEP, Step.MAIN2)
    assert game.act(Way.MOVE, EAST).sides() == []
    assert why_not(game.game, 0, Way.MOVE) == "You have no action left."


@pytest.mark.parametrize(("traverse", "turns"), [("moves", 2), ("turns", 4)])
def test_d16_a_room_takes_t3_moves_and_everything_goes_along(traverse, turns):
    game = delve(party=[Side(battlefield=[OGRE])], house_rules={"traverse": traverse})
    while game.square() == START:
        game = game.act(Way.MOVE, NORTH) if game.sides() else game.next_turn()
    assert (game.delve.round, game.square("Ogre")) == (turns, AHEAD)


def test_d16_going_back_takes_one_move_more_than_the_progress_made():
    game = at_the_door(room(size="large", copies=2)).walk(NORTH).act(Way.MOVE, EAST)
    found = routes(game.delve.plan, game.delve.heroes[0].spot)
    assert (found[START], found[1, -1]) == (Route((SOUTH,), 2), Route((EAST,), 2))
    assert game.next_turn().act(Way.MOVE, SOUTH).square() == AHEAD
    assert game.act(Way.MOVE, SOUTH).square() == START


def test_a_route_goes_round_a_lock_unless_its_key_is_carried():
    game = delve().lay(AHEAD, (SOUTH, EAST), lock="Key").lay((1, 0), (WEST, NORTH))
    assert AHEAD not in routes(game.delve.plan, Spot())
    assert routes(game.delve.plan, Spot(), ["Key"])[AHEAD] == Route((NORTH,), 4)
    assert routes(game.delve.plan, Spot())[1, -1] == Route((EAST, NORTH), 5)


def test_d17_attacks_stay_in_the_room_and_attackers_untap_for_the_second_combat():
    game = brawl([OGRE], []).lay(AHEAD, (SOUTH,), (SOUTH,)).spawn(MITE, at=AHEAD)
    assert not game.retile(START, opened=(NORTH,)).deeds(Way.COMBAT)
    assert game.spawn(POST).fight("Ogre").fight("Ogre").health("Post") == 3


def test_d18_sight_is_a_straight_line_of_opened_doors():
    game = delve().lay(AHEAD, (0, 1, 2), (0, 1, 2)).lay((0, -2), (EAST,)).lay((1, -1), (3,), (3,))
    game.spawn(POST, at=(0, -2)).spawn(MITE, at=(1, -1))
    assert sight(game.delve.plan, START) == [START]
    game.retile(START, opened=(NORTH,))
    assert sight(game.delve.plan, (0, -2)) == [(0, -2)], "it is one-way"
    assert game.respond("Tap target creature.").offered() == ["A's token", "Post"]
    game.say("Post").resolve().effect("Destroy all creatures.")
    assert (game.health("Post"), game.health("Mite")) == (0, 1)


def test_d18_an_effect_without_a_target_reaches_only_what_is_seen():
    sides = [
        Side(battlefield=[artifact("Banner", "Creatures get +1/+1.")]),
        Side(battlefield=[OGRE]),
    ]
    game = delve(party=sides).lay((4, 4), (NORTH,))
    assert game.size("Ogre") == (4, 4)
    game.put((4, 4), seat=1).effect("Each player loses 2 life.").effect("Exile all lands.")
    assert (game.life(0), game.life(1)) == (18, 20)
