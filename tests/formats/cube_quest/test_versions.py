"""What each released version wrote still opens. Never edit the samples."""

import gzip
from pathlib import Path

import pytest

from manaquest.engine import saving
from manaquest.engine.answers import default_answer
from manaquest.engine.play import play_out, resume
from manaquest.formats.catalogue import offering
from manaquest.formats.cube_quest.challenge.content import ChallengeFile
from manaquest.formats.cube_quest.challenge.loading import build_challenge
from manaquest.formats.cube_quest.cubes import load_cube
from manaquest.formats.cube_quest.settings import Settings
from tests.support.leagues import LIBRARY

CONTENT = Path(__file__).parents[2] / "content/samples/v1"


def test_a_version_1_cube():
    cube = load_cube(LIBRARY, CONTENT / "v1-cube.toml")
    assert (cube.title, len(cube.cards)) == ("Old Cube", 5)
    assert [(each.kind, each.price) for each in cube.wares] == [("hero", 5), ("emblem", 6)]
    assert cube.rules == Settings(
        max_rounds=3,
        build_first=True,
        shopping="once",
        heroes=True,
        quests=True,
        quest_stake="gold",
        quest_reward=2,
        repeat=True,
        assisted=False,
    )


def test_a_version_1_challenge():
    it = build_challenge(LIBRARY, LIBRARY.shelf.read(ChallengeFile, CONTENT / "v1-challenge.toml"))
    assert (it.style, len(it.start), len(it.deck)) == ("hydra", 1, 5)
    assert (it.head_start, it.reveal, it.swell, it.regrow, it.reward) == (1, 2, 4, 3, 5)


@pytest.mark.parametrize("name", ["battle", "hydra", "horde"])
def test_a_version_1_game_is_played_on_from_its_middle(name):
    rules = offering("cube-quest" if name == "battle" else "challenge").rules
    data = gzip.decompress(
        Path(__file__).with_name("samples").joinpath(f"{name}-1.json.gz").read_bytes()
    )
    state = saving.load(data)[0]
    assert (state.turn.number, bool(state.zones["ante"])) == (9, True)
    play_out(resume(state, rules, lambda game, d: default_answer(game, d, d.seats[0])), 200)
    assert state.outcome.winners
