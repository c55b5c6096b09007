"""Nothing that a player has been shown is lost, whatever happens to the server or the disk."""

import pytest

from manaquest.server.hosting import seating
from manaquest.server.hosting.setting_up import set_up
from manaquest.server.protocol.lobby import NewSeat, NewTable
from manaquest.server.protocol.play import Concede, Respond, Undo
from manaquest.server.table import Refused
from manaquest.storage.store import StoreError
from tests.server.conftest import Server
from tests.support.remote import new_table

BURN = {"played_by": "you", "deck_list": "12 Spark of Temper\n12 Mountain"}


def play(player, answers):
    for _ in range(answers):
        player.answer_plainly()
        player.wait_for_turn()
    return player


@pytest.fixture
def player(server):
    """Some way into a game."""
    return play(server.sit(new_table(server.host, "you", seed=1)), 4)


def test_a_game_goes_on_in_the_middle_of_a_spell_after_a_restart(server):
    table = new_table(server.host, format="duel", seed=1, seats=[BURN, BURN])
    before = server.sit(table)
    while before.view.step != "main1":
        play(before, 1)
    before.play("Mountain")
    before.play("Spark of Temper")
    assert before.prompt.cancellable
    server.start()
    after = server.sit(table)
    assert (after.prompt, after.view, after.log) == (before.prompt, before.view, before.log)
    after.choose(1)
    while after.view.stack:
        play(after, 1)
    assert after.seat(1).life < 20


def test_an_answer_that_is_repeated_from_another_device_changes_nothing(server):
    table = new_table(server.host, "you", seed=1)
    laptop, phone = server.sit(table), server.sit(table)
    answer = Respond(laptop.prompt.id, laptop.prompt.options[:1])
    laptop.send(answer)
    laptop.wait_for_turn()
    assert phone.refusal_of(answer)
    assert server.sit(table).view == laptop.view


def test_a_full_disk_is_told_and_the_game_does_not_run_ahead_of_the_store(server, player):
    store = server.site.store
    store.rows("PRAGMA max_page_count = 1")
    with pytest.raises(Refused, match="That was not saved, so it is taken back: the disk is full"):
        play(player, 20)
    player.listen()
    assert (server.sit(player.id).prompt, player.is_waited_for) == (player.prompt, True)
    response = server.host.post("/api/tables", json={"format": "duel", "seats": [BURN, BURN]})
    assert (response.status_code, "the disk is full" in response.text) == (507, True)

    store.rows("PRAGMA max_page_count = 100000")
    play(player, 1)
    server.start()
    assert server.sit(player.id).view == player.view


def test_a_damaged_page_is_reported_and_kept_and_play_goes_on_from_the_one_before(server, player):
    earlier = player.view
    play(player, 1)
    pages = len(server.site.tables.read(player.id).pages)
    server.site.store.rows("UPDATE pages SET body = 'junk' WHERE number = ?", pages - 1)
    server.start()
    again = server.sit(player.id)
    assert "damaged" in again.chat[-1]
    assert again.view.turn >= earlier.turn
    again.wait_for_turn()
    play(again, 2)
    assert server.site.store.rows("SELECT number FROM damaged WHERE body = 'junk'") == [
        (pages - 1,)
    ]
    assert server.site.store.rows("SELECT * FROM pages WHERE body = 'junk'") == []


@pytest.mark.parametrize("part", ["head", "gathering"])
def test_a_damaged_part_is_mended_from_its_spare(server, player, part):
    server.site.store.rows("UPDATE parts SET body = x'00' WHERE name = ? AND copy = 0", part)
    server.start()
    again = server.sit(player.id)
    assert (again.view, "mended" in again.chat[-1]) == (player.view, True)
    play(again, 1)
    assert server.site.store.rows("SELECT name FROM damaged WHERE body = x'00'") == [(part,)]
    assert server.site.store.rows("SELECT * FROM parts WHERE body = x'00'") == []


def test_a_hopeless_save_is_reported_and_kept_and_stops_no_other(server, player):
    sound = new_table(server.host, "you")
    server.site.store.rows("UPDATE pages SET body = 7 WHERE table_id = ?", player.id)
    server.site.store.rows("UPDATE tables SET label = 7 WHERE id = ?", player.id)
    server.start()
    saved = server.site.tables.read(player.id)
    with pytest.raises(Refused, match="The saved game is damaged"):
        server.sit(player.id)
    assert server.site.tables.read(player.id) == saved
    assert server.sit(sound).is_waited_for
    listed = server.host.get("/api/tables").json()["tables"]
    assert [each["id"] for each in listed] == [sound, player.id]
    assert server.host.delete(f"/api/tables/{player.id}").is_success


def test_a_second_server_on_the_store_does_not_write_over_the_first(server, player, home):
    second = Server(home)
    second.start()
    try:
        ahead = play(second.sit(player.id), 2)
    finally:
        second.stop()
    assert "Another Manaquest server has changed" in player.refusal_of(Concede())
    player.listen()
    assert player.view == ahead.view


def test_a_series_learns_a_result_once_and_with_the_last_answer_or_not_at_all(server):
    site, failures = server.site, [StoreError("the disk is full")]
    site.store.rows("CREATE TABLE results (series, table_id, winners)")

    def note(series, table, game):
        site.store.rows(
            "INSERT INTO results VALUES (?, ?, ?)", series, table, *game.outcome.winners
        )
        if failures:
            raise failures.pop()

    site.hall.results["league"] = note
    wanted = NewTable(format="encounter", seats=(NewSeat(played_by="you"),), seed=1)
    record = site.hall.new_record(set_up(site.library, site.decks, wanted), "league/spring")
    seating.start(record, site.library)
    record.save(site.hall.results)
    player = play(server.sit(record.id), 2)

    assert "not saved" in player.refusal_of(Concede())
    player.listen()
    assert (player.update.table.finished, site.store.rows("SELECT * FROM results")) == (False, [])
    player.send(Concede())
    assert "has been counted" in player.refusal_of(Undo(player.company.undo or 0))
    server.join(record.id, "Ann")
    assert site.store.rows("SELECT * FROM results") == [("spring", record.id, "dungeon")]
    assert server.host.post(f"/api/tables/{record.id}/restart").status_code == 409
