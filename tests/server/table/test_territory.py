"""Territory at the table: the board, its prompts, undo and saves."""

import gzip
from pathlib import Path

import pytest

from manaquest.formats.territory import DECKS
from manaquest.formats.territory.grid import name_of
from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from manaquest.server.protocol import play as m
from manaquest.server.protocol import prompts as p
from manaquest.server.protocol import story as shown
from manaquest.server.table import Table
from tests.server.table.party import ANN, BOB, EVE, Evening
from tests.support.story import card, creature, instant
from tests.support.territory import BEAR, OGRE, SQUARE, WALL, Army, war
from tests.support.war_table import QUAKE, land_at, order, seated

SAMPLES = sorted((Path(__file__).parents[1] / "hosting/samples").glob("territory-*.json.gz"))
SCOUT = creature("Scout", "1/1")


def troop(guest, name):
    return next(each for each in guest.view.board.troops if each.id == guest.id_of(name))


def squares(things):
    return " ".join(sorted(name_of(each.square) for each in things))


def test_a_creature_shows_where_it_can_move_whom_it_can_attack_and_what_could_block():
    ours = Army("c3 c4 b4", {"c4": BEAR, "b4": WALL})
    theirs = Army("c5 c6 d5", {"c5": OGRE, "d5": SCOUT})
    ann = seated(war(ours, theirs, lairs={"d4": creature("Wolf", "2/2")}))["ann"]
    bear, wolf = troop(ann, "Bear"), ann.id_of("Wolf")
    assert squares(bear.marches) == "b4 c3"
    assert [(name_of(e.square), e.foe) for e in bear.fronts] == [("d4", wolf), ("c5", 1)]
    assert bear.blockers == (ann.id_of("Ogre"),)
    assert troop(ann, "Ogre").blockers == (bear.id,)
    assert troop(ann, "Wall").no_march == "It has defender (T14)."
    assert (troop(ann, "Wolf").marches, troop(ann, "Wolf").fronts) == ((), ())

    assert {e.label: e.plain for e in ann.prompt.plays if e.card == bear.id} == {
        march.label: False for march in bear.marches
    }
    order(ann, "Move to b4")
    bear = troop(ann, "Bear")
    assert (bear.square, bear.spent, bear.marches, bear.fronts) == (SQUARE["b4"], True, (), ())
    assert ann.log[-1] == "Bear moves from c4 to b4."


def test_a_land_that_cannot_be_claimed_says_why():
    ann = seated(war(Army("c4"), Army("c5 d4", {"c5": OGRE}), fog={"b4": "Island"}))["ann"]
    assert ann.prompt.text.startswith("Claim a land")
    assert "occupied" in ann.prompt.why_not[land_at(ann, "c5")]
    assert "not adjacent" in ann.prompt.why_not[land_at(ann, "h8")]
    assert ann.view.board.unseen["U"] == 10
    order(ann, "Claim b4")
    assert "no claim left" in ann.prompt.why_not[land_at(ann, "d4")]
    assert ann.view.board.unseen["U"] == 9
    assert ann.evening.table.status == "Turn 1, lands 2 to 2"


def test_a_creature_that_cannot_attack_or_block_is_told_the_rule_of_the_map():
    ours = Army("c4 a1", {"c4": BEAR, "a1": SCOUT})
    evening = seated(war(ours, Army("c5 h8", {"c5": OGRE, "h8": WALL})), ANN, BOB)
    ann, bob = evening["ann"], evening["bob"]
    ann.respond()
    assert "(T12)" in ann.prompt.why_not[ann.id_of("Scout")]
    ann.respond(pairs=[(ann.id_of("Bear"), 1)])
    assert "(T13)" in bob.prompt.why_not[bob.id_of("Wall")]
    assert {"T8", "T12", "T13"} <= {*bob.hints}


def test_a_commander_shows_its_tax_and_a_spell_the_square_that_it_is_bound_for():
    leader = creature("Captain", "1/1")
    theirs = Army("h8", hand=[instant("Smite", "Destroy target creature.")])
    evening = seated(war(Army("a1 a2", commander=leader), theirs), ANN, BOB)
    ann, bob = evening["ann"], evening["bob"]
    ann.play("Captain")
    assert (ann.prompt.options, ann.prompt.cancellable) == (
        (land_at(ann, "a1"), land_at(ann, "a2")),
        True,
    )
    ann.send(m.Configure(full_control=True))
    ann.respond(land_at(ann, "a2"))
    assert squares(bob.view.board.landings) == "a2"
    evening.play_until(lambda: bob.is_waited_for and not bob.view.stack)
    assert bob.log[-2:] == ["A casts Captain.", "Captain stands at a2."]
    bob.play("Smite")
    evening.play_until(lambda: ann.names(0, "command") and not ann.view.stack)
    (commander,) = ann.view.board.realms[0].commanders
    assert commander.tax == 2
    assert "{2} more" in ann.view.cards[commander.id].notes[-1]


def test_a_token_with_no_land_waits_and_is_offered_the_next_one():
    muster = instant("Muster", "Create a 1/1 white Soldier creature token.")
    ann = seated(war(Army("a1", {"a1": BEAR}, [muster]), Army("h8")))["ann"]
    ann.play("Muster")
    (waiting,) = (each for each in ann.view.board.troops if each.square is None)
    assert (waiting.marches, waiting.no_march) == ((), "It waits for a free land (T10).")
    order(ann, "Claim a2")
    assert [e.label for e in ann.view.board.troops[-1].marches] == ["Place on a2"]


def test_a_wild_and_a_land_with_a_text_are_shown_large_as_they_are_found():
    fort = card("Fort", "Land", "Creatures occupying this land get +0/+2.", cost="")
    story = war(Army("a1"), Army("h8"), fog={"a2": fort}, lairs={"a3": OGRE})
    ann = seated(story)["ann"]
    assert ann.view.board.squares[SQUARE["a3"]].lair
    order(ann, "Claim a2")
    events = [event for frame in ann.update.frames for event in frame.events]
    assert [e.card.name for e in events if isinstance(e, shown.Reveal)] == ["Fort", "Ogre"]


@pytest.mark.parametrize(
    ("label", "free"), [("Move to c3", True), ("Take Forest at c5", True), ("Claim b4", False)]
)
def test_an_undo_needs_consent_only_once_a_land_has_been_turned_up(label, free):
    evening = seated(war(Army("c3 c4", {"c4": BEAR}), Army("c5 c6")), ANN, BOB)
    ann, bob = evening["ann"], evening["bob"]
    before = ann.view
    order(ann, label)
    ann.undo()
    assert (ann.view == before, bob.company.request is None) == (free, free)


def test_a_hint_names_the_square_of_a_land_and_of_a_creature_that_is_to_move():
    ann = seated(war(Army("d1 d2", {"d1": BEAR}, [QUAKE]), Army("d7 d8")))["ann"]
    ann.play("Quake")
    ann.respond(land_at(ann, "d7"))
    ann.send(m.AskHint(ann.prompt.id))
    (land,) = (e for e in ann.view.board.squares if (e.land,) == ann.update.advice.picks)
    assert ann.update.advice.label == f"Face-down land at {land.name}"
    ann.answer_plainly()
    order(ann, "Claim d3")
    ann.send(m.AskHint(ann.prompt.id))
    assert ann.update.advice.label == "Bear at d1: Move to d2"


def test_an_exchange_outlasts_a_restart_of_the_server():
    theirs = Army({"h8": "Forest", "h7": "Island"})
    evening = seated(war(Army("a1", hand=[QUAKE]), theirs))
    ann = evening["ann"]
    ann.play("Quake")
    ann.choose("Island")
    asked = ann.prompt
    assert (asked.source, land_at(ann, "a2") in asked.options) == (land_at(ann, "h7"), False)
    evening.restart_server()
    assert ann.prompt == asked
    ann.respond(land_at(ann, "a3"))
    assert evening.table.state.format_state.plots[SQUARE["a3"]].card.name == "Island"


def test_four_people_sit_one_to_a_side_and_play_through_every_kind_of_question(game):
    decks = [load_deck(Library(), deck) for deck in DECKS[:4]]
    evening = game("territory", ANN, BOB, EVE, decks=decks, swaps="ask", wilds=30)
    ann = evening["ann"]
    assert isinstance(ann.prompt, p.PickPrompt)
    evening.play_at_random(1, 60)
    realms = evening["eve"].view.board.realms
    assert [each.edge for each in realms] == ["south", "west", "north", "east"]
    assert {"T2", "T6", "T8", "T9", "T18"} <= {*ann.hints}
    assert evening.table.bug_report() is None


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_saved_war_of_each_version_plays_on(sample):
    evening = Evening(Table.restore(gzip.decompress(sample.read_bytes())))
    ann = evening["ann"]
    assert not evening.table.damaged
    assert squares(ann.view.board.troops) == "c4 c4 d4"
    assert ann.prompt.text.startswith("Exchange the land at c7")
    ann.respond(land_at(ann, "a8"))
    assert evening.table.state.format_state.plots[SQUARE["a8"]].card.name == "Island"
    evening.play_at_random(1, 20)
    assert evening.table.bug_report() is None
