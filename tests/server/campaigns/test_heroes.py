"""Characters, their loot and their decks."""

from concurrent.futures import ThreadPoolExecutor

import pytest


def names(lines):
    return {line["name"]: line["count"] for line in lines}


def deck(**copies):
    return [{"name": name.replace("_", " "), "count": count} for name, count in copies.items()]


def test_a_pack_is_secret_until_it_is_opened_and_opens_once(ada):
    ada.play_out(ada.set_out())
    assert "Keg Dragon" not in ada.ask("GET").text
    first = ada.do("POST", "/characters/0/loot/1")
    assert first["story"]["cards"]["Keg Dragon"]["rarity"] == "rare"
    assert ada.do("POST", "/characters/0/loot/1")["characters"] == first["characters"]
    assert "Choose one of" in ada.refusal("POST", "/characters/0/loot/2", card="Keg Dragon")[1]
    ada.do("POST", "/characters/0/loot/2", card="Left Boot")
    ada.do("POST", "/characters/0/loot/2", card="Right Boot")
    found = ["Barrel Mouse", "Bottle Newt", "Keg Dragon", "Left Boot", "Mop of Ages"]
    bench = ada.do("GET", "/characters/0/deck")
    assert (bench["fresh"], bench["least"]) == (found, 16)
    assert names(bench["collection"]) == {"Yard Dog": 8} | dict.fromkeys(found, 1)


def test_a_deck_is_rebuilt_from_the_collection_alone(ada):
    ada.play_out(ada.set_out())

    def fault(**copies):
        return ada.refusal("PUT", "/characters/0/deck", main=deck(**copies))[1]

    assert "Not in your collection: Keg Dragon" in fault(Keg_Dragon=1, Plains=15)
    assert "You own 8" in fault(Yard_Dog=9, Plains=15)
    assert "at least 16" in fault(Yard_Dog=8, Plains=7)
    ada.do("POST", "/characters/0/loot/1")
    view = ada.do("PUT", "/characters/0/deck", main=deck(Keg_Dragon=1, Swamp=15))
    hero = view["characters"][0]
    assert (names(hero["deck"]), hero["fresh"]) == ({"Keg Dragon": 1, "Swamp": 15}, [])


def test_changes_made_at_once_are_all_kept(ada):
    def give(_):
        return ada.do("POST", "/characters/0/gifts", cards=deck(Left_Boot=1))

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(give, range(12)))
    assert ada.loot() == ["gift"] * 12


def test_packs_can_come_from_a_stored_cube(host, start):
    cube = host.post("/api/decks", json={"main": deck(Right_Boot=1, Island=3)}).json()["id"]
    ada = start(pack_deck=cube)
    ada.play_out(ada.set_out())
    pack = ada.do("POST", "/characters/0/loot/1")["characters"][0]["rewards"][1]
    assert pack["cards"] == ["Right Boot"] * 3


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        ({"story": "../tiny"}, "No campaign is called"),
        ({"pack_set": "zzz"}, 'No card of the set "zzz"'),
        ({"pack_deck": "tiny/cook.toml"}, "deck"),
        ({"characters": [{"name": " ", "class_id": "cook"}]}, "Give the character a name"),
        ({"characters": [{"name": "Al", "class_id": "king"}]}, "There are: doorman, cook"),
    ],
)
def test_a_campaign_that_cannot_start_says_why(host, start, wanted, words):
    assert words in host.post("/api/campaigns", json={"story": "tiny"} | wanted).json()["error"]
    assert host.get("/api/campaigns").json() == {"campaigns": []}


def test_a_broken_campaign_file_is_reported_and_hides_no_other(server, start):
    (server.home / "content/broken.toml").write_text('kind = "campaign"\n')
    offered = server.host.get("/api/campaigns/stories").json()
    assert [id for id, _ in offered["stories"]][1:] == ["tiny"]
    assert ["broken.toml" in problem for problem in offered["problems"]] == [True]
