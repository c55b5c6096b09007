"""The tuner, against games whose true odds are known."""

from math import exp, log
from random import Random

import pytest

from manaquest.formats.encounter import OFFERING
from manaquest.formats.encounter.content import EncounterFile
from manaquest.formats.shared.formulas import evaluate
from manaquest.sim.balancing import tuning
from manaquest.sim.tally import Tally

PARTY = 3


def true_rate(changes, handicap):
    life, room = evaluate(changes.get("life", 45), PARTY), changes.get("room_size", 5)
    return 1 / (1 + exp(handicap - 2.5 * log(life / 45) + 1.5 * (room - 5)))


@pytest.fixture
def tune(monkeypatch):
    def run(target, handicap, seeds=None):
        def simulate(changes, games, seed, _):
            (seeds if seeds is not None else []).append(seed)
            chance, rate = Random(seed), true_rate(changes, handicap)
            return Tally(wins={"party": sum(chance.random() < rate for _ in range(games))})

        monkeypatch.setattr(tuning, "simulate", simulate)
        tuner = tuning.Tuner(EncounterFile(deck=""), OFFERING.levers, PARTY, lambda each: each)
        return tuner.tune(target, 300)

    return run


@pytest.mark.parametrize(("target", "handicap"), [(0.5, 1.5), (0.8, 0), (0.3, -1), (0.5, 0)])
def test_the_fine_lever_finds_the_target(tune, target, handicap):
    tuned = tune(target, handicap)
    assert tuned.is_on_target
    assert set(tuned.changes) <= {"life"}
    assert true_rate(tuned.changes, handicap) == pytest.approx(target, abs=0.07)


@pytest.mark.parametrize(("handicap", "rooms"), [(4, range(2, 5)), (-4, range(6, 9))])
def test_the_next_lever_is_moved_when_the_first_is_not_enough(tune, handicap, rooms):
    tuned = tune(0.5, handicap)
    assert tuned.changes["room_size"] in rooms
    assert true_rate(tuned.changes, handicap) == pytest.approx(0.5, abs=0.07)


def test_a_target_out_of_reach_is_said_to_be(tune):
    tuned = tune(0.9, 20)
    assert (tuned.is_on_target, tuned.levers_ran_out, tuned.wins) == (False, True, 0)


def test_no_seed_is_played_twice(tune):
    tune(0.5, 1, seeds := [])
    assert len(set(seeds)) == len(seeds) > 10


def test_a_formula_still_grows_with_the_party(tune):
    life = tune(0.5, 1.5).changes["life"]
    assert evaluate(life, PARTY + 1) - evaluate(life, PARTY) == 15
