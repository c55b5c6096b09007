import json
import zlib
from pathlib import Path

import pytest

from manaquest.cards.errors import InputError
from manaquest.server.protocol.play import Respond
from manaquest.server.table import Table
from tests.server.table.party import ANN, BOB, Evening
from tests.support.story import Side, card, creature

BEAR = creature("Bear", "2/2")
SAMPLES = Path(__file__).with_name("samples")


def test_a_restart_after_every_answer_changes_nothing_that_is_shown(game):
    evening = game("encounter", ANN, BOB)

    def shown():
        return [(g.view, g.log, g.prompt and g.prompt.text) for g in evening.guests.values()]

    def restart():
        before = shown()
        evening.restart_server()
        assert shown() == before

    evening.play_at_random(seed=4, moves=40, after_each=restart)
    assert evening["ann"].view.turn > 2


def test_a_game_goes_on_in_the_middle_of_a_cast_and_of_a_resolution(scene):
    text = "Rite deals 1 damage to any target. Draw a card, then discard a card."
    evening = scene(Side(hand=[card("Rite", "Sorcery", text), BEAR]), Side())
    ann = evening["ann"]
    ann.play("Rite")
    evening.restart_server()
    ann.choose(1)
    evening.restart_server()
    ann.choose("Bear")
    assert (ann.seat(1).life, ann.names(0, "hand")) == (19, ["Mountain"])
    assert ann.log.count("Rite deals 1 damage to B.") == 1


def test_a_prompt_can_be_answered_across_a_restart(scene):
    evening = scene(Side(hand=[BEAR]), Side())
    click = Respond(evening["ann"].prompt.id, (0,))
    evening.restart_server()
    evening["ann"].send(click)
    assert evening["ann"].names(0, "battlefield") == ["Bear"]


def test_an_answer_writes_one_small_page(game):
    evening = game("encounter")
    ann, table = evening["ann"], evening.table
    evening.play_until(lambda: ann.view.turn == 3)
    count = len(evening.pages)
    evening.serve = lambda: None
    ann.respond()
    changes = table.unsaved()
    assert (changes.first, len(changes.pages)) == (count, 1)
    assert len(changes.head) + len(changes.pages[0]) < 12_000
    assert table.unsaved() == changes


@pytest.fixture
def played(scene):
    evening = scene(Side(hand=[BEAR, BEAR]), Side())
    evening["ann"].play("Bear")
    evening["ann"].play("Bear")
    return evening


@pytest.mark.parametrize("damage", [lambda page: page[:-40], lambda page: page[:-9] + b"x" * 9])
def test_a_damaged_page_falls_back_to_the_one_before(played, damage):
    played.pages[-1] = damage(played.pages[-1])
    played.restart_server()
    assert played.table.damaged
    assert "damaged" in played["ann"].chat[0]
    assert played["ann"].log == ["A casts Bear.", "Bear enters."]
    played["ann"].play("Bear")
    played.restart_server()
    assert not played.table.damaged


@pytest.mark.parametrize("document", [b"", b"[]", b'{"version": 1}', b"\xff", b"[" * 9999])
def test_what_is_no_table_is_refused(document):
    with pytest.raises(InputError, match="damaged"):
        Table.restore(document)


def test_a_hopeless_or_newer_save_is_refused(played):
    with pytest.raises(InputError, match="damaged"):
        Table.load(played.head, [b"junk"] * 3)
    newer = json.loads(zlib.decompress(played.head)) | {"version": 99, "seating": "other"}
    with pytest.raises(InputError, match="newer Manaquest"):
        Table.load(zlib.compress(json.dumps(newer).encode()), played.pages)


def test_a_table_moves_to_another_server_as_one_document(played):
    moved = Evening(Table.restore(played.table.dump()))
    assert (moved["ann"].view, moved.pages) == (played["ann"].view, played.pages)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("version-*")), ids=lambda path: path.name)
def test_a_table_of_each_version_still_opens_and_plays_on(sample):
    evening = Evening(Table.restore(sample.read_bytes()))
    ann = evening["ann"]
    assert (evening.table.damaged, ann.view.board.room, "Room 1" in ann.log) == (False, 1, True)
    ann.undo()
    evening.play_until(lambda: ann.view.turn > 2)
    assert evening.table.bug_report() is None
