"""Whole games between bots, with the map checked at every decision."""

import json

import pytest

from manaquest.bots import make_bot
from manaquest.cards.zones import Zone
from manaquest.engine.decisions import Priority
from manaquest.engine.perspective import Perspective
from manaquest.engine.play import play_out, resume
from manaquest.formats.territory import DECKS, OFFERING
from manaquest.formats.territory.atlas import Atlas
from manaquest.formats.territory.state import FOG, war_of
from manaquest.library.content.reader import CardFile
from manaquest.library.library import Library
from tests.support.territory import arranged


def audit(game):
    atlas, books = Atlas(game), war_of(game)
    assert {e.id for e in game.permanents if e.chars.is_creature} == atlas.pieces.keys()
    assert all(len(there) <= 2 for there in atlas.occupants.values())
    assert all(len({piece.seat for piece in there}) == 1 for there in atlas.occupants.values())
    assert atlas.lairs.isdisjoint(atlas.occupants)
    for id, plot, holder in zip(books.lands, books.plots, atlas.holders, strict=True):
        land = game.objects[id]
        assert (land.zone, land.card) == (
            (FOG, None) if holder < 0 else (Zone.BATTLEFIELD, plot.card)
        )
        assert holder < 0 or not game.players[holder].lost


@pytest.mark.parametrize(
    ("decks", "content", "bot"),
    [
        (DECKS[:2], "the-marches", "steady"),
        (DECKS[3:], "the-broken-fells", "random"),
        (DECKS[1:], "the-unmapped-wood", "steady"),
    ],
)
def test_a_game_is_played_out_and_the_map_stays_sound(decks, content, bot):
    decider = make_bot(bot, 1)

    def answer(game, decision):
        if isinstance(decision, Priority) and game.state.turn.step == "main2":
            audit(game)
        seat = decision.seats[0]
        pilot = game.format.autopilot(game.players[seat]) or decider
        return pilot.decide(Perspective(game, seat, decision), decision)

    state = arranged(decks, content).new_state(1)
    play_out(resume(state, OFFERING.rules, answer), 400)
    assert state.outcome


def test_the_simulator_takes_every_option_and_has_no_side_for_the_wilds(cli):
    rules = ["wilds=20", "nonbasics=pile", "land_list=20 Windy Ledge", "diagonals=true"]
    rules += ["swaps=ask", "swap_list=1: 2 Island for Forest"]
    options = [word for rule in rules for word in ("--rule", rule)]
    report = json.loads(cli("sim", "territory", "--games", 1, "--json", *options).out)
    assert (list(report["wins"]), sum(report["wins"].values())) == (["seat1", "seat2"], 1)


def test_there_are_at_least_20_nonbasic_lands_and_each_rule_has_a_hint():
    assert len(Library().shelf.read(CardFile, "territory-lands").cards) >= 20
    page = OFFERING.rulebook.read_text("utf-8")
    assert [id for id in OFFERING.hints if f"- **{id}** " in page] == [
        f"T{n}" for n in range(1, 19)
    ]
