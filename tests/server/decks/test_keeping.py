from contextlib import closing

import pytest

from manaquest.cards.card import Card, Face
from manaquest.cards.errors import InputError
from manaquest.library.legality import DeckRules
from manaquest.server.decks.choosing import chosen_deck, deck_from_collection
from manaquest.server.decks.keeping import change_deck, open_deck
from manaquest.server.decks.names import Definition, written
from manaquest.server.protocol.decks import Copies, DeckChange, Decklist
from manaquest.server.site import Site
from tests.support.card_data import import_bytes, json_lines
from tests.support.decklists import card, counts, decklist, lines, ok, refusal

pytestmark = pytest.mark.usefixtures("stocked")

OWN_CARD = b"""kind = "deck"
title = "Homebrew"
main = "2 Zap"
[[cards]]
name = "Zap"
type = "Sorcery"
cost = "{G}"
text = "Draw a card."
"""


def store(host, deck):
    return ok(host.post("/api/decks", json=deck))


def change(host, saved, **changes):
    body = {"revision": saved["revision"], "deck": saved["deck"] | changes}
    return host.put(f"/api/decks/{saved['id']}", json=body)


def played(site, deck_id):
    return chosen_deck(site.library, site.decks, deck_id)


def test_a_deck_is_stored_listed_changed_and_deleted(host):
    saved = store(host, decklist("4 zap", "2 Zapper", title=" Sparks ", format="modern"))
    [summary] = ok(host.get("/api/decks"))["stored"]
    assert (summary["title"], summary["size"], summary["colors"]) == ("Sparks", 6, "R")
    assert summary["cover"]["name"] == "Zapper"
    ok(change(host, saved, title="Embers"))
    deck = ok(host.get(f"/api/decks/{saved['id']}"))["deck"]
    assert (deck["title"], counts(deck["main"])) == ("Embers", {"Zap": 4, "Zapper": 2})
    assert host.delete(f"/api/decks/{saved['id']}").status_code == 204
    assert "deleted" in refusal(host.get(f"/api/decks/{saved['id']}"), 404)
    assert "deleted" in refusal(change(host, saved), 404)


def test_a_save_from_a_stale_window_changes_nothing(host):
    saved = store(host, decklist("4 Zap"))
    ok(change(host, saved, title="First"))
    assert "another window" in refusal(change(host, saved, title="Second"), 409)
    assert ok(host.get(f"/api/decks/{saved['id']}"))["deck"]["title"] == "First"


def test_a_built_in_deck_opens_but_cannot_be_changed(host):
    assert "Paladin" in [deck["title"] for deck in ok(host.get("/api/decks"))["built_in"]]
    paladin = ok(host.get("/api/decks/paladin"))
    refusal(change(host, paladin), 404)
    refusal(host.delete("/api/decks/paladin"), 404)
    assert store(host, paladin["deck"])["deck"] == paladin["deck"]


def test_an_unknown_name_is_saved_and_keeps_the_deck_from_play_until_it_is_known(site, host):
    slip = {"name": "Zapperino", "count": 2, "line": 7}
    saved = store(host, {"title": "Sparks", "main": [*lines("4 Zap"), slip]})
    assert saved["deck"]["main"][1] == slip
    assert ok(host.get("/api/decks"))["stored"][0]["unknown"] == 1
    with pytest.raises(InputError, match='Sparks, line 7: no card is called "Zapperino"'):
        played(site, saved["id"])
    import_bytes(site.library, json_lines([card("Zapperino", "Instant", "{R}")]))
    assert ok(host.get("/api/decks"))["stored"][0]["unknown"] == 0
    assert len(played(site, saved["id"]).cards) == 6


def test_a_deck_follows_the_card_data_and_outlives_it(site, host, home):
    saved = store(host, decklist("4 Zap"))
    import_bytes(site.library, json_lines([card("Zap", "Instant", "{R}", "Draw a card.")]))
    assert played(site, saved["id"]).cards[0].front.text == "Draw a card."
    for file in home.glob("cards.sqlite3*"):
        file.unlink()
    with closing(Site(home)) as bare:
        assert not bare.library.has_real_cards
        opened = open_deck(bare.library, bare.decks, saved["id"])
        change_deck(bare.library, bare.decks, opened.id, DeckChange(opened.revision, opened.deck))
        texts = [each.front.text for each in played(bare, saved["id"]).cards]
        assert texts == ["Zap deals 2 damage to any target."] * 4


def test_a_deck_is_still_played_when_the_card_data_is_damaged(host, home):
    saved = store(host, decklist("4 Zap"))
    for file in home.glob("cards.sqlite3*"):
        file.unlink()
    (home / "cards.sqlite3").write_bytes(b"no database" * 100)
    with closing(Site(home)) as damaged:
        assert len(played(damaged, saved["id"]).cards) == 4


def test_the_own_cards_of_a_content_file_stay_with_the_deck(site, host):
    deck = ok(host.post("/api/decks/read", content=OWN_CARD))["deck"]
    saved = store(host, deck)
    assert [each.front.mana_cost for each in played(site, saved["id"]).cards] == ["{G}"] * 2


def test_a_damaged_record_is_reported_and_spoils_no_other(site, host):
    broken, _ = store(host, decklist("1 Zap")), store(host, decklist("1 Zap", title="Sound"))
    site.store.rows("UPDATE decks SET body = 'nonsense' WHERE id = ?", broken["id"])
    sound, unreadable = ok(host.get("/api/decks"))["stored"]
    assert (sound["title"], sound["fault"]) == ("Sound", "")
    assert unreadable["fault"] == refusal(host.get(f"/api/decks/{broken['id']}"))
    assert "damaged" in refusal(change(host, broken))


def test_a_seat_takes_an_id_a_text_or_a_list(site):
    def choose(*choice):
        return chosen_deck(site.library, site.decks, *choice)

    assert choose("paladin").title == "Paladin"
    assert choose("", "2 Zap").cards == choose("", Decklist(main=(Copies("zap", 2),))).cards
    with pytest.raises(InputError, match="No deck is called"):
        choose("../decks/paladin.toml")
    with pytest.raises(InputError, match="no cards in its main deck"):
        choose("", Decklist())


def test_a_deck_from_a_collection_has_the_collections_cards_and_no_more(site):
    loot, forged = (Card.of(Face("Loot", "Artifact", cost)) for cost in ("{5}", "{0}"))

    def sent(copies):
        main = (Copies("Loot", copies), Copies("Mountain", 1))
        wanted = Decklist(main=main, definitions=written([Definition(forged)]))
        return deck_from_collection(site.library, wanted, [loot] * 2, DeckRules("Quest", 3))

    assert sent(2).cards[:2] == (loot, loot)
    with pytest.raises(InputError, match="You own 2"):
        sent(3)
    with pytest.raises(InputError, match="Quest needs at least 3"):
        sent(1)
