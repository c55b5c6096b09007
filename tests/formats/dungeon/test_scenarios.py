"""D1, D11, D25-D28: goals, the format's phrases, and loot."""

import pytest

from manaquest.cards.zones import Step, Zone
from manaquest.formats.dungeon import OFFERING
from manaquest.formats.dungeon.plan import START
from manaquest.formats.dungeon.state import Way
from tests.support.delves import EAST, NORTH, SOUTH, arrange, delve, room
from tests.support.story import Side, artifact, creature

OGRE = creature("Ogre", "3/3")
KING = creature("King", "0/1")
LOOT = [artifact(name) for name in ("Cup", "Orb", "Rod")]
AHEAD = (0, -1)
FINDS_THE_KEY = "When you interact with this, you find the Brass Key."
LOCKED = "This room is locked. The Brass Key unlocks it."


def inside(*rooms, **keys):
    """A has entered the first room, and has one action left."""
    return delve(*rooms, **keys).put(START, NORTH).walk(NORTH)


def test_d1_beating_the_boss_wins_for_all():
    throne = {"name": "Throne", "boss": KING}
    party = [Side(battlefield=[OGRE]), Side()]
    game = inside(room(), modules=[throne], goal=[{"beat": "King"}], party=party)
    assert game.fight("Ogre").winners == ("party",)


def test_d1_a_boss_that_comes_back_is_not_beaten():
    throne = {"name": "Throne", "boss": creature("King", "0/1", "Undying")}
    game = inside(room(), modules=[throne], goal=[{"beat": "King"}])
    game.effect("Trick deals 1 damage to target creature.", at="King")
    assert (game.winners, game.square("King")) == (None, AHEAD)


def test_d1_parts_are_met_in_order_and_may_rouse_enemies():
    goal = [{"interact": "Cell", "rouses": {"enemies": [KING]}}, {"reach": "start"}]
    game = inside(room(), goal=goal)
    assert game.delve.met == ()
    assert (game.act(Way.INTERACT).delve.met, game.square("King")) == ((0,), AHEAD)
    assert game.walk(SOUTH).winners == ("party",)


def test_d1_parts_in_any_order_and_a_choice_of_ways():
    goal = [{"any": [{"interact": "start"}, {"interact": "Cell"}]}, {"reach": "Cell"}]
    game = inside(room(), goal=goal, goal_order="any")
    assert (game.delve.met, game.act(Way.INTERACT).winners) == ((1,), ("party",))


def test_d1_an_escape_waits_for_everyone():
    game = inside(room(), goal=[{"reach": "Cell", "everyone": True}], party=[Side(), Side()])
    assert game.winners is None
    assert game.put(AHEAD, seat=1).winners == ("party",)


def test_d1_a_thing_is_carried_to_a_place_and_outlasts_its_bearer():
    goal = [{"carry": "Brass Key", "to": "start"}]
    game = inside(room(text=FINDS_THE_KEY), goal=goal, party=[Side(), Side()])
    game.act(Way.INTERACT).effect("You lose 20 life.").next_turn(1).put(AHEAD, SOUTH, seat=1)
    assert game.act(Way.PICK_UP).walk(SOUTH).winners == ("party",)


@pytest.mark.parametrize("limit", [{"turn_limit": 2}, {"goal": [{"reach": "Cell", "within": 2}]}])
def test_d2_time_runs_out_and_the_simulator_is_told_where(limit):
    game = delve(party=[Side(), Side()], **limit).next_turn().next_turn(1)
    assert (game.winners, game.next_turn().winners) == (None, ("dungeon",))
    landmarks = dict(OFFERING.landmarks(game.state))
    assert (landmarks["falls_by_goal"][:2], landmarks["losses_by_cause"]) == ("1:", "time")
    assert landmarks["turns_a_player"] == "2"


def test_the_simulator_is_told_where_each_player_fell():
    modules = [{"name": "Lair", "latest": 1, "enemies": [creature("Post", "0/5")]}]
    game = inside(room(copies=2), modules=modules, party=[Side(), Side()])
    game.effect("Each player loses 20 life.")
    assert list(OFFERING.landmarks(game.state))[1:3] == [
        ("eliminations_by_room", "Lair"),
        ("eliminations_by_room", "Entrance Hall"),
    ]


def test_d11_a_locked_room_is_laid_but_entered_only_with_its_key():
    modules = [{"name": "Chest", "text": FINDS_THE_KEY, "latest": 1}]
    modules += [{"name": "Vault", "text": LOCKED, "earliest": 2, "latest": 2}]
    game = inside(room(copies=3), modules=modules).act(Way.MOVE, NORTH).next_turn()
    assert (game.square(), game.delve.plan[0, -2].lock) == (AHEAD, "Brass Key")
    assert (NORTH in game.sides(), game.sides(Way.FORCE)) == (False, [])
    assert game.act(Way.INTERACT).walk(NORTH).delve.plan[0, -2].lock == ""


def test_d11_a_lock_does_not_hold_on_its_own_key():
    assert inside(room(text=f"{LOCKED}\n{FINDS_THE_KEY}")).square() == AHEAD


def test_d11_an_object_is_used_once_and_only_when_its_condition_holds():
    text = "When you interact with this, if this room is clear, you gain 2 life."
    game = inside(room(text=text, enemies=[KING]))
    assert not game.deeds(Way.INTERACT)
    game.effect("Destroy target creature.", at="King").act(Way.INTERACT).next_turn()
    assert (game.life(0), game.deeds(Way.INTERACT)) == (22, [])


def test_d11_an_enemy_drops_a_key_and_an_object_takes_it():
    jailer = creature("Jailer", "0/1", "When Jailer dies, it drops the Brass Key.")
    text = "When you interact with this, if you carry the Brass Key, "
    text += "give up the Brass Key and gain 7 life."
    game = inside(room(text=text, enemies=[jailer])).effect("Destroy target creature.", at="Jailer")
    assert not game.deeds(Way.INTERACT)
    game.act(Way.PICK_UP).next_turn().act(Way.INTERACT)
    assert (game.life(0), game.delve.heroes[0].things) == (27, ())


@pytest.mark.parametrize(
    ("text", "measure", "value"),
    [
        ("you get two extra Moves", lambda game: game.delve.heroes[0].extra_moves, 2),
        ("you get an extra action", lambda game: game.delve.actions, 2),
        ("reveal the rooms beyond this room's doors", lambda game: len(game.delve.plan), 3),
        ("add a door to this room", lambda game: game.delve.plan[AHEAD].doors, (0, 1, 2)),
        (
            "each player in this room loses 3 life",
            lambda game: (game.life(0), game.life(1)),
            (17, 20),
        ),
        ("you find loot", lambda game: len(game.delve.loot), 2),
        (
            "the dungeon creates a 1/1 black Rat creature token",
            lambda game: (game["Rat Token"].controller, game.square("Rat Token")),
            (2, AHEAD),
        ),
    ],
)
def test_d11_the_phrases_of_rooms(text, measure, value):
    cell = room(doors="opposite", text=f"When you enter this room, {text}.", copies=5)
    game = inside(cell, party=[Side(), Side()], loot=LOOT)
    assert measure(game) == value


def test_d11_a_rooms_standing_effect_holds_only_inside_it():
    game = inside(room(text="Creatures in this room get +2/+0."), party=[Side(battlefield=[OGRE])])
    assert (game.size("Ogre"), game.walk(SOUTH).size("Ogre")) == ((5, 3), (3, 3))


def test_d11_special_rules_speak_to_each_player_in_their_turn():
    game = delve(
        special_rules="At the beginning of your end step, you lose 1 life.", party=[Side()] * 2
    )
    assert (game.next_turn(1).life(0), game.life(1), game.next_turn(0).life(1)) == (19, 20, 19)


def test_d11_health_is_recovered_and_locks_are_opened_by_text():
    game = delve(party=[Side(battlefield=[OGRE])]).lay(AHEAD, (SOUTH,), lock="Key")
    game.effect("Trick deals 5 damage to target creature.", at="Ogre")
    game.effect("Each creature you control recovers 1 Health. Unlock each room.")
    assert (game.health("Ogre"), NORTH in game.sides()) == (2, True)


def looted(count, **keys):
    game = delve(loot=LOOT, **keys).put(START, NORTH)
    for _ in range(count):
        game.walk(NORTH).act(Way.LOOT).say(game.offered()[0]).next_turn()
    return game


def test_d25_loot_is_cast_and_affected_as_if_in_hand_and_frees_its_slot():
    game = looted(2)
    first, second = game.names(Zone.HAND)
    assert len(game.cast(first).resolve().delve.heroes[0].loot) == 1
    game.effect("Discard a card.")
    assert (game.delve.heroes[0].loot, game[second].zone) == ((), Zone.GRAVEYARD)


def test_d25_loot_does_not_count_toward_hand_size_and_all_may_see_it():
    game = looted(2, party=[Side(hand=[OGRE] * 7)]).give(OGRE).until(Step.CLEANUP)
    assert (game.offered(), game.decision.most) == (["Ogre"] * 8, 1)
    hand = game.game.contents(Zone.HAND)
    assert sum(OFFERING.rules.is_visible(game.game, each, None) for each in hand) == 2


def test_d27_a_room_is_looted_once_it_is_cleared_and_the_start_room_never():
    game = delve(room(enemies=[KING]), loot=LOOT)
    assert not game.deeds(Way.LOOT)
    assert not game.put(START, NORTH).walk(NORTH).deeds(Way.LOOT)
    game.effect("Destroy target creature.", at="King").act(Way.LOOT).say().next_turn()
    assert (game.deeds(Way.LOOT), len(game.delve.plan[AHEAD].floor)) == ([], 1)
    assert len(game.act(Way.SWAP).delve.heroes[0].loot) == 1


def test_d27_with_full_slots_one_card_is_left_lying_and_can_be_swapped_for():
    game = looted(2).walk(EAST).act(Way.LOOT)
    first, second, third = game.offered()
    assert game.say(first).names(Zone.HAND) == [second, third]
    assert game.next_turn().act(Way.SWAP).say(second).names(Zone.HAND) == [third, first]
    assert [game.game.objects[id].name for id in game.delve.tile_of(0).floor] == [second]


def test_d28_the_next_game_starts_with_the_whole_loot_deck_and_none_of_it():
    arranged = arrange([room()], [[OGRE]], loot=LOOT)
    arranged.new_state(1).format_state.loot = ()
    state = arranged.new_state(2)
    assert (len(state.format_state.loot), [e.name for e in state.objects.values()]) == (3, ["Ogre"])
