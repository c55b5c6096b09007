"""D7, D8: whatever the map, a party can go on to enter every room of the deck."""

from collections import Counter
from random import Random

import pytest

from manaquest.cards.zones import Step
from manaquest.engine.answers import default_answer
from manaquest.engine.decisions import Answer, Pick
from manaquest.engine.play import advance, resume
from manaquest.formats.dungeon import OFFERING, actions, doors
from manaquest.formats.dungeon.plan import LAYOUTS, SIDES, is_one_way
from manaquest.formats.dungeon.state import ACTION_STEP, Way, delve_of
from manaquest.sim.games import Lineup, play_game
from tests.support.delves import arrange, room

BARS = "When you enter this room, the door you came by becomes one-way."
LOCKS = [
    {"name": "Red Vault", "text": "This room is locked. The Red Key unlocks it."},
    {"name": "Blue Vault", "text": "This room is locked. The Blue Key unlocks it.", "copies": 2},
    {"name": "Red Chest", "text": "When you interact with this, you find the Red Key."},
    {"name": "Blue Chest", "text": "When you interact with this, you find the Blue Key."},
]


def any_rooms(chance, count=10):
    layouts = chance.sample([*LAYOUTS, "one", "adjacent"], 3)
    return [
        room(f"Room {'I' * n}", doors=chance.choice(layouts), text=BARS * (chance.random() < 0.3))
        for n in range(1, count + 1)
    ]


def wander(seed):
    """A party that takes legal actions at random, with no end to its turn."""
    chance, taken = Random(seed), Counter()

    def answer(game, decision):
        seat = decision.seats[0]
        if isinstance(decision, Pick):
            return Answer(seat, (chance.randrange(len(decision.labels)),))
        if game.state.turn.step not in (Step.MAIN1, ACTION_STEP) or game.stack or seat:
            return default_answer(game, decision, seat)
        delve = delve_of(game)
        delve.actions = 2
        legal = [e for e in actions.options(game, seat) if e.source != delve.plan[0, 0].features[0]]
        assert legal, "nothing can be done"
        ways = doors.routes_of(delve, seat)
        fresh = [ways[e].sides[0] for e in ways if doors.is_unexplored(delve, e)]
        deeds = [e for e in legal if e.way != Way.MOVE] or [e for e in legal if e.index in fresh]
        action = chance.choice(deeds if deeds and chance.random() < 0.8 else legal)
        taken[action.way] += 1
        return Answer(seat, action=action)

    game = resume(arrange(any_rooms(chance), [()], LOCKS).new_state(seed), OFFERING.rules, answer)
    delve = delve_of(game)
    while delve.rooms or not all(tile.entered for tile in delve.plan.values()):
        advance(game)
        game.state.turn.resolutions = game.state.turn.work = 0
        assert taken.total() < 3000, f"map {seed} traps the party"
    taken["one-way"] = sum(is_one_way(delve.plan, e, side) for e in delve.plan for side in SIDES)
    return taken


def test_no_map_traps_a_party():
    taken = sum(map(wander, range(40)), Counter())
    assert min(taken[each] for each in (Way.DIG, Way.FORCE, "one-way")) >= 20


@pytest.mark.parametrize("seed", range(10))
def test_steady_finds_keys_and_ways_out_and_brings_a_thing_home(seed):
    idol = {"name": "Plinth", "earliest": 8, "text": "When you interact with this, find the Idol."}
    goal = [{"carry": "Idol", "to": "start", "everyone": True}]
    players = 1 + seed % 2
    arranged = arrange(any_rooms(Random(seed), 8), [()] * players, [*LOCKS, idol], goal=goal)
    outcome = play_game(Lineup(arranged, ("steady",) * players, 60), seed).outcome
    assert outcome
    assert outcome.winners == ("party",)


def test_steady_forces_its_way_home_and_leaves_other_doors_shut():
    idol = {"name": "Plinth", "latest": 1, "text": "When you interact with this, find the Idol."}
    goal = [{"carry": "Idol", "to": "start"}]
    arranged = arrange([room(text=BARS, copies=9)], [()], [idol], goal=goal)
    final = play_game(Lineup(arranged, ("steady",)), 1)
    assert (final.outcome.winners, len(final.format_state.plan)) == (("party",), 2)
