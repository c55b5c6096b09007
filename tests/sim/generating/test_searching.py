"""The search, against dungeons whose true win rate is a formula."""

from math import exp, log
from random import Random
from statistics import pstdev

import pytest

from manaquest.sim.generating.searching import EVEN_MENACE, Search

MENACES = [EVEN_MENACE + 0.05 * step for step in range(-20, 21)]


def search_in(truth, aim, chance):
    search = Search(MENACES, 30, aim)
    belief = search.first()
    for games in (10, 10, 20, 20, 20, *[40] * 8):
        belief = belief.after(sum(chance.random() < truth(belief) for _ in range(games)), games)
        last, belief = search.moved(belief, belief.rung), search.next(belief)
    return last


def dungeon(chance, off=None):
    """Its cards are misjudged, its rungs uneven, and life matters more or less than usual."""
    off = chance.gauss(0, 0.2) if off is None else off
    by_menace, by_life = chance.uniform(4, 11), 0.8 * 9 ** chance.random()
    bumps = [chance.gauss(0, 0.25) for _ in MENACES]

    def truth(at):
        odds = by_menace * (EVEN_MENACE + off - MENACES[at.rung]) + by_life * log(at.life / 30)
        return 1 / (1 + exp(-odds - bumps[at.rung]))

    return truth


@pytest.mark.parametrize("aim", [0.8, 0.55, 0.3])
def test_it_ends_near_the_aim_although_its_guesses_are_wrong(aim):
    chance = Random(1)
    truths = [dungeon(chance) for _ in range(100)]
    ends = [search_in(truth, aim, chance) for truth in truths]
    rates = [truth(end) for truth, end in zip(truths, ends, strict=True)]
    assert pstdev(rates, aim) < 0.04
    assert max(abs(rate - aim) for rate in rates) < 0.12
    assert all(15 <= end.life <= 60 for end in ends if 0 < end.rung < len(MENACES) - 1)


@pytest.mark.parametrize(("off", "rung", "life"), [(5, len(MENACES) - 1, 5), (-5, 0, 180)])
def test_out_of_reach_it_ends_at_the_end_of_the_ladder(off, rung, life):
    chance = Random(1)
    end = search_in(dungeon(chance, off), 0.55, chance)
    assert (end.rung, end.life) == (rung, life)
