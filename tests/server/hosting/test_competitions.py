"""R2: the DM is drawn, or each player is the DM once."""

import pytest

from manaquest.server.protocol import play as m
from manaquest.server.protocol import prompts as p
from tests.support import tiny_raid
from tests.support.remote import new_table


@pytest.fixture
def set_table(server, home):
    tiny_raid.install(home)

    def set_up(*played_by, master="in_turn", seed=1, **house_rules):
        seats = [{"played_by": who, "deck": "dogs"} for who in played_by]
        more = {"adventure": tiny_raid.ID, "master": master, "seed": seed, "name": "Hana"}
        return new_table(server.host, format="raid", seats=seats, house_rules=house_rules, **more)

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


def test_seats_with_one_deck_keep_their_names_as_they_go_round(server, set_table):
    table, orders = set_table("you", "you", "you", "you"), set()
    for _ in range(4):
        info = server.people(table)["table"]
        by_turn = sorted(info["competition"]["scores"], key=lambda each: each["turn"])
        orders.add(tuple(each["name"] for each in by_turn))
        assert info["players"][:-1] == [each["name"] for each in by_turn if each["seat"] < 3]
        server.sit(table).send(m.Concede())
        server.host.post(f"/api/tables/{table}/next")
    assert [sorted(order) for order in orders] == [["Dogs", "Dogs 2", "Dogs 3", "Hana"]]
    assert info["competition"]["game"] == 4


def test_the_raid_before_is_kept_as_a_finished_game_that_a_friend_can_replay(server, set_table):
    table = set_table("you", "friend")
    key = server.join(table, "Ann", 1).json()["key"]
    server.host.post(f"/api/tables/{table}/start")
    server.sit(table).send(m.Concede())
    server.host.post(f"/api/tables/{table}/next")
    (kept,) = (e for e in server.host.get("/api/tables").json()["tables"] if e["id"] != table)
    assert (kept["title"], kept["finished"], kept["competition"]) == (
        "The Larder, game 1 of 2",
        True,
        None,
    )
    ann = server.sit(kept["id"], key)
    ann.send(m.LookBack(0))
    assert ann.update.replay.place == 0


def test_a_competition_goes_on_without_its_raid_s_file(server, set_table, home):
    table = set_table("you", "friend", life=27)
    server.join(table, "Ann", 1, deck={"deck": "giants"})
    (first,) = server.host.post(f"/api/tables/{table}/start").json()["players"][:1]
    server.sit(table).send(m.Concede())
    (home / "content" / "tiny-raid" / f"{tiny_raid.ID}.toml").unlink()
    server.start()
    (second,) = server.host.post(f"/api/tables/{table}/next").json()["players"][:1]
    assert {first, second} == {"Hana", "Ann"}
    hana = server.sit(table)
    raider, dm = hana.seat(0), hana.seat(1)
    cards = {"Hana": 16, "Ann": 20}[second]
    assert (raider.life, raider.hand_size + raider.library_size) == (27, cards)
    assert dm.hand_size + dm.library_size == 40
    assert [each.card.name for each in hana.view.board.coming] == ["Pantry Ogre"]
