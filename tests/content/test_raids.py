from random import Random

import pytest

from manaquest.cards import tree as t
from manaquest.engine.characteristics import printed
from manaquest.formats.catalogue import Entrant
from manaquest.formats.raid import OFFERING
from manaquest.formats.raid import tree as r
from manaquest.formats.raid.content import RaidFile
from manaquest.formats.raid.loading import load_fights
from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from manaquest.library.names import fold
from manaquest.oracle import compile_card
from manaquest.sim.games import Lineup, line_up, play_game
from manaquest.sim.soak.duels import play_to_the_end, read_precons

RAIDS = ["emberdeep", "saltgrave", "the-hollow-crown"]
SOURCES = [Library().shelf.read(RaidFile, id) for id in RAIDS]
CARDS = [card for source in SOURCES for card in source.cards]


def test_every_card_of_a_raid_is_automated():
    assert [card.name for card in CARDS if not compile_card(card).automated] == []


def test_their_names_are_their_own(real_library):
    names = [card.name for card in CARDS]
    assert [name for name in names if real_library.find(fold(name))] == []
    assert len(names) == len(set(names))


def test_the_raids_have_three_to_six_fights_and_use_all_that_a_boss_can_do():
    raids = [load_fights(Library(), source) for source in SOURCES]
    assert all(3 <= len(fights) <= 6 for fights in raids)
    assert any(len(fight.bosses) == 2 for fights in raids for fight in fights)
    assert any(boss.encounters for fights in raids for fight in fights for boss in fight.bosses)
    abilities = [each for card in CARDS for each in printed(card).abilities.listed]
    used = {type(node) for ability in abilities for node in t.walk(ability)}
    assert {r.HealBoss, r.Bequeath, t.AddCounters, r.Multiplied, r.PreRaidLasts} <= used


def test_there_are_five_raider_decks_of_sixty():
    assert [len(load_deck(Library(), id).cards) for id in OFFERING.default_decks] == [60] * 5


@pytest.mark.parametrize(
    ("raid", "bot", "players", "turns"),
    [
        ("emberdeep", "steady", 7, "shared"),
        ("saltgrave", "random", 3, "shared"),
        ("the-hollow-crown", "steady", 4, "separate"),
    ],
)
def test_bots_finish_each_raid(raid, bot, players, turns):
    rules = {"turns": turns}
    lineup = line_up(Library(), "raid", raid, players=players, bots=[bot], house_rules=rules)
    assert play_game(lineup, 1).outcome.winners in (("raiders",), ("dm",))


@pytest.mark.parametrize("seed", range(3))
def test_real_decks_play_as_raiders(shared, real_library, seed):
    precons = Random(seed).sample(read_precons(shared / "data/precons.jsonl"), 3)
    raiders = [Entrant(each.name, each.deck(real_library)) for each in precons]
    arrangement = OFFERING.arrange(real_library, RAIDS[seed], raiders)
    assert play_to_the_end(Lineup(arrangement, ("steady", "random", "steady")), seed) > 8
