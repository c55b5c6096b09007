"""A seeded slice of `make soak`, and proof that it can find a fault."""

import runpy
import sys
from functools import partial
from pathlib import Path

import pytest

from manaquest.cards import tree as t
from manaquest.engine.dispatch import performs
from manaquest.oracle import compile_card
from manaquest.sim.games import Lineup
from manaquest.sim.soak.cards import soak_card
from manaquest.sim.soak.duels import read_precons, soak_duel
from manaquest.sim.soak.findings import Findings
from manaquest.sim.soak.formats import ARRANGERS, random_lineup
from manaquest.sim.soak.leagues import soak_league
from manaquest.sim.soak.pool import Pool
from manaquest.sim.soak.running import card_batches, game_batches, run
from manaquest.sim.soak.uses import uses_of
from tests.support.story import creature, instant

SCRIPT = Path(__file__).parents[3] / "scripts/soak.py"
SHAMAN = creature(
    "Shaman",
    "2/2",
    "Kicker {1}\n"
    "{T}, Sacrifice a Goblin: Destroy target tapped Dragon.\n"
    "Whenever you gain life, if you control three or more artifacts, create a Treasure token.",
)


def total(batches):
    found = Findings()
    for part in run(batches):
        found.add(part)
    return found


def test_a_slice_of_the_automated_cards(real_cards):
    found = total(card_batches(list(real_cards.values())[::50], seed=0))
    assert found.faults == []
    assert found.cards > 300
    assert len(found.unused) < found.uses / 50, found.unused


@pytest.mark.parametrize(("format", "games"), [("duel", 8), *((each, 2) for each in ARRANGERS)])
def test_a_slice_of_the_games(shared, real_library, format, games):
    found = total(
        game_batches(format, real_library, shared / "data/precons.jsonl", range(games), 0)
    )
    assert (found.games, found.faults) == ({format: games}, [])


def test_a_short_league(real_library):
    found = soak_league(Pool(real_library), seed=0, number=0, max_rounds=1)
    assert (found.faults, found.turns > 20) == ([], True)


@pytest.mark.parametrize("format", ["encounter", "dungeon", "raid", "territory"])
def test_real_automated_cards_are_on_both_sides(real_library, real_cards, format):
    arrangement = random_lineup(Pool(real_library), format, seed=0).arrangement
    state = arrangement.new_state(0)
    own = [state.objects[id].card for id in state.players[0].library]
    for cards in (own, arrangement.content_cards):
        real = {card for card in cards if card.name in real_cards}
        assert len(real) >= 14
        assert all(compile_card(card).automated for card in real)


def test_each_mode_cost_and_ability_is_a_use_even_a_tokens():
    assert len(uses_of(SHAMAN)) == 5
    assert len(uses_of(instant("Charm", "Choose one —\n• Scry 1.\n• Draw a card."))) == 2


def test_scenes_are_made_to_suit_a_card():
    assert soak_card(SHAMAN) == Findings(cards=1, uses=5)


def test_what_cannot_be_brought_about_is_reported():
    text = "{T}: Destroy target creature with power 3 or greater with power 2 or less."
    assert soak_card(creature("Fool", "1/1", text)).unused == [("Fool", text)]


def test_an_engine_error_is_reported_with_the_way_to_repeat_it(monkeypatch):
    monkeypatch.setitem(performs, t.Destroy, lambda *_: 1 / 0)
    (fault,) = soak_card(SHAMAN, seed=7).faults
    assert "ZeroDivisionError" in fault.what
    assert fault.repeat == ("--card", "Shaman", "--seed", "7")


def test_a_duel_that_does_not_end_is_a_fault(shared, real_library, monkeypatch):
    monkeypatch.setattr("manaquest.sim.soak.duels.Lineup", partial(Lineup, turns_a_seat=1))
    (fault,) = soak_duel(real_library, read_precons(shared / "data/precons.jsonl"), 0, 3).faults
    assert "unfinished" in fault.what


@pytest.fixture
def script(monkeypatch, capsys):
    def run_it(*args):
        monkeypatch.setattr(sys, "argv", [str(SCRIPT), *map(str, args)])
        with pytest.raises(SystemExit) as stop:
            runpy.run_path(str(SCRIPT), run_name="__main__")
        return stop.value.code, *capsys.readouterr()

    return run_it


def test_the_script_exits_with_1_on_a_fault(script, tmp_path, monkeypatch):
    (tmp_path / "precons.jsonl").write_text("")
    zap = '{"object": "card", "name": "Zap", "layout": "normal", "type_line": "Instant", '
    zap += '"mana_cost": "{R}", "oracle_text": "Destroy target land."}'
    (tmp_path / "oracle-cards.jsonl.gz").write_text(zap)
    assert script("--data", tmp_path, "--card", "Zap")[0] == 0
    monkeypatch.setitem(performs, t.Destroy, lambda *_: 1 / 0)
    code, out, _ = script("--data", tmp_path, "--card", "Zap")
    assert code == 1
    assert "make soak ARGS='--card Zap --seed 0'" in out


def test_the_script_says_plainly_that_its_data_is_missing(script, tmp_path):
    code, _, err = script("--data", tmp_path)
    assert (code, "precons.jsonl" in err) == (2, True)
