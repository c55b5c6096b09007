"""Friends: what each key opens, and coming and going."""

import pytest

from manaquest.server.table import Refused

GIFT = [{"name": "Keg Dragon", "count": 1}]


def seats(player):
    return {person.name: person.seats for person in player.company.people}


def test_a_friend_joins_once_and_is_seated_at_every_table(server, ada):
    bo = ada.invite("Bo", "cook")
    assert server.client(bo.key).get("/api/decks/formats").is_success
    for _ in range(2):
        server.start()
        table = ada.set_out("cellar", "owner", "owner")
        assert seats(bo.sit(table)) == {"Host": (0,), "Bo": (1,)}
        server.host.delete(f"/api/tables/{table}")
    listed = server.client().post("/api/campaigns/joined", json={"keys": ["x", bo.key]}).json()
    assert [(each["id"], each["key"]) for each in listed["campaigns"]] == [(ada.id, bo.key)]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PUT", "/characters/0", {"name": "Mine"}),
        ("PUT", "/characters/0", {"owner": ""}),
        ("PUT", "/characters/1", {"owner": "host"}),
        ("PUT", "/characters/0/deck", {}),
        ("POST", "/characters/0/loot/0", {}),
        ("POST", "/characters/1/gifts", {"cards": GIFT}),
        ("POST", "/characters", {"name": "Tin", "class_id": "cook", "played_by": "bot"}),
        ("POST", "/attempts", {"stage": "cellar", "party": [{"character": 1}]}),
        ("POST", "/fellows", {"name": "Cy"}),
        ("PUT", "", {"level": "easy"}),
        ("DELETE", "/fellows/host", {}),
        ("GET", "/export", {}),
        ("DELETE", "", {}),
    ],
)
def test_a_friend_changes_only_their_own(ada, method, path, body):
    bo = ada.invite("Bo", "cook")
    before = ada.view
    assert bo.refusal(method, path, **body)[0] == 403
    assert ada.view == before


def test_a_key_opens_one_campaign_and_shows_no_other_key(ada, start):
    bo, cy, invitation = ada.invite("Bo"), ada.invite("Cy"), ada.view["invitation"]
    invited = ada.other(key=invitation)
    assert bo.other(id=start().id).refusal("GET")[0] == 403
    assert ada.other(key="").refusal("GET")[0] == 403
    assert invited.refusal("POST", "/characters", name="Al", class_id="cook")[0] == 403
    assert invitation not in cy.ask("GET").text
    assert not any(bo.key in each.ask("GET").text for each in (ada, cy, invited))


def test_a_game_master_sets_out_runs_the_dungeon_and_gives_cards(ada):
    gm = ada.invite("Gil")
    ada.do("PUT", master=gm.person)
    assert seats(gm.sit(gm.set_out())) == {"Host": (0,), "Gil": (1,)}
    gm.do("POST", "/characters/0/gifts", cards=GIFT)
    hero = ada.do("POST", "/characters/0/loot/0")["characters"][0]
    assert hero["fresh"] == ["Keg Dragon"]


def test_one_who_joins_late_or_stays_away_gets_the_packs_only(ada):
    ada.invite("Bo", "cook")
    ada.play_out(ada.set_out())
    ada.invite("Cy", "cook")
    assert (ada.loot(1), ada.loot(2)) == (["pack"], ["pack"])


def test_a_latecomer_takes_over_from_the_bot_but_not_from_the_host(ada):
    bo, cy = ada.invite("Bo", "cook"), ada.invite("Cy", "cook")
    table = ada.set_out("cellar", "owner", "bot", "host")
    for friend in (bo, cy):
        friend.do("POST", "/attempts/1/seat")
    assert seats(bo.sit(table)) == {"Host": (0, 2), "Bo": (1,), "Cy": ()}


def test_a_character_made_for_a_friend_goes_to_the_first_who_asks(ada):
    ada.do("POST", "/characters", name="Spare", class_id="cook", played_by="friend")
    bo, cy = ada.invite("Bo"), ada.invite("Cy")
    bo.do("PUT", "/characters/1", owner=bo.person)
    assert cy.refusal("PUT", "/characters/1", owner=cy.person)[0] == 403


def test_a_friend_who_lost_their_link_comes_back_to_their_character(ada):
    bo = ada.invite("Bo", "cook")
    table = ada.set_out("cellar", "owner", "owner")
    invited = ada.other(key=ada.view["invitation"])
    assert invited.refusal("POST", "/fellows", fellow=bo.person)[0] == 409
    assert invited.refusal("POST", "/fellows", fellow="host")[0] == 409
    ada.do("DELETE", f"/fellows/{bo.person}/key")
    back = ada.invite(fellow=bo.person)
    back.do("POST", "/attempts/1/seat")
    assert (seats(back.sit(table))["Bo"], bo.refusal("GET")[0]) == ((1,), 403)


def test_a_removed_friend_is_out_of_the_campaign_and_its_table(ada):
    bo, invited = ada.invite("Bo", "cook"), ada.other(key=ada.view["invitation"])
    table = ada.set_out("cellar", "owner", "owner")
    assert ada.do("DELETE", f"/fellows/{bo.person}")["characters"][1]["owner"] == ""
    assert (bo.refusal("GET")[0], invited.refusal("GET")[0]) == (403, 403)
    with pytest.raises(Refused):
        bo.sit(table)
