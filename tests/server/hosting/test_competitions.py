"""R2: the DM is drawn, or each player is the DM once."""

import pytest

from manaquest.server.hosting.competitions import merit
from manaquest.server.hosting.plans import Result
from manaquest.server.protocol import play as m
from manaquest.server.protocol import prompts as p
from tests.support import tiny_raid
from tests.support.remote import new_table


@pytest.fixture
def set_table(server, home):
    tiny_raid.install(home)

    def set_up(*played_by, master="in_turn", seed=1):
        seats = [{"played_by": who, "deck": "dogs"} for who in played_by]
        more = {"adventure": tiny_raid.ID, "master": master, "seed": seed, "name": "Hana"}
        return new_table(server.host, format="raid", seats=seats, **more)

    return set_up


def dm_of(server, table):
    return server.people(table)["seats"][-1]["name"]


def scores_of(info):
    return [(e["name"], e["rank"], e["points"]) for e in info["competition"]["scores"]]


def test_r2_anyone_may_be_drawn_and_not_before_the_start(server, set_table):
    drawn = set()
    for seed in range(6):
        table = set_table("you", "friend", master="drawn", seed=seed)
        assert [seat["role"] for seat in server.people(table)["seats"]] == ["", ""]
        server.join(table, "Ann", 1, deck={"deck": "giants"})
        info = server.host.post(f"/api/tables/{table}/start").json()
        assert ({*info["players"][:1], dm_of(server, table)}, info["competition"]) == (
            {"Hana", "Ann"},
            None,
        )
        drawn.add(dm_of(server, table))
    assert drawn == {"Hana", "Ann"}
    assert "no part of a competition" in server.host.post(f"/api/tables/{table}/next").text


def test_r2_each_is_the_dm_once_with_their_own_key_and_deck_and_a_result_counts_once(
    server, set_table
):
    table = set_table("you", "friend", "friend")
    keys = {"Hana": None, "Bo": server.join(table, "Bo", 2).json()["key"]}
    keys["Ann"] = server.join(table, "Ann", 1, deck={"deck": "giants"}).json()["key"]
    path, dms = f"/api/tables/{table}", []
    server.host.post(f"{path}/start")
    for number in range(3):
        dms.append(dm_of(server, table))
        seats = server.people(table)["seats"]
        assert [each["name"] for each in seats if each["deck"] == "Giants"] == ["Ann"]
        assert "not over yet" in server.host.post(f"{path}/next").text
        for name in ["Bo"] if dms[-1] == "Bo" else keys.keys() - dms[-1:]:
            loser = server.sit(table, keys[name])
            loser.send(m.Concede())
        assert "has been counted" in loser.refusal_of(m.Undo(loser.company.undo))
        assert server.host.post(f"{path}/restart").status_code == 409
        assert server.client(keys["Ann"]).post(f"{path}/next").status_code == 403
        server.start()
        assert server.host.post(f"{path}/next").status_code == (200 if number < 2 else 409)
    assert sorted(dms) == ["Ann", "Bo", "Hana"]
    copy = server.host.post("/api/tables/import", content=server.host.get(f"{path}/export").content)
    for info in (copy.json(), server.people(table)["table"]):
        assert sorted(scores_of(info)) == [("Ann", 1, 2), ("Bo", 3, 0), ("Hana", 1, 2)]


def test_r2_bosses_count_for_the_raider_and_against_the_dm(server, set_table):
    table = set_table("you", "you")
    hana = server.sit(table)
    while hana.wait_for_turn():
        prompt = hana.prompt
        if isinstance(prompt, p.AttackPrompt) and prompt.seat == 0:
            hana.respond(pairs=[(own, foes[0]) for own, foes in prompt.options.items()])
        elif casts := [n for n, e in enumerate(getattr(prompt, "plays", ())) if e.kind == "cast"]:
            hana.respond(casts[0])
        else:
            hana.answer_plainly()
    scores = hana.update.table.competition.scores
    assert [(e.seat, e.points, e.gained, e.conceded) for e in scores] == [
        (0, 1, 3, 0),
        (1, 0, 0, 3),
    ]


def test_bots_with_one_deck_keep_their_names_as_the_seats_go_round(server, set_table):
    table = set_table("you", "bot", "bot", "bot", seed=4)
    turns = server.people(table)["table"]["competition"]["scores"]
    assert sorted(each["name"] for each in turns) == ["Dogs", "Dogs 2", "Dogs 3", "Hana"]
    raiders = [each["name"] for each in turns if each["turn"] > 1]
    assert server.people(table)["table"]["players"][:-1] == raiders


def test_r2_ties_go_to_more_bosses_beaten_and_then_to_fewer_lost():
    all_won = (Result("master", 2), Result("master", 0), Result("master", 1))
    assert [merit(all_won, turn) for turn in range(3)] == [(1, 1, -2), (1, 3, 0), (1, 2, -1)]
    assert merit((Result("nobody", 1),), 1) == (0, 1, 0)


@pytest.mark.parametrize(
    ("format", "seats", "message"),
    [("duel", 2, "has no game master"), ("encounter", 1, "the table needs 2 players")],
)
def test_a_draw_needs_a_master_and_someone_left_to_play(host, format, seats, message):
    wanted = {"format": format, "seats": [{"played_by": "you"}] * seats, "master": "drawn"}
    assert message in host.post("/api/tables", json=wanted).json()["error"]
