import pytest

from manaquest.server.decks import building
from tests.support.decklists import counts, decklist, lines, ok, refusal

pytestmark = pytest.mark.usefixtures("stocked")


def build(host, deck, size, **more):
    return host.post("/api/decks/build", json={"deck": deck, "size": size, **more})


def test_a_deck_from_a_collection_uses_no_copy_twice(host):
    deck = decklist("1 Zaper", sideboard=lines("2 Zap"))
    built = ok(build(host, deck, 15, collection=lines("5 Zap", "6 Zapper")))
    assert counts(built["main"]) == {"Zapper": 6, "Zap": 3, "Mountain": 6, "Zaper": 1}
    assert counts(built["sideboard"]) == {"Zap": 2}


def test_a_vast_collection_is_sampled(host, monkeypatch):
    monkeypatch.setattr(building, "MOST_NAMES", 1)
    built = ok(build(host, decklist(), 15, collection=lines("5 Zap", "6 Zapper")))
    assert set(counts(built["main"])) in ({"Zap", "Mountain"}, {"Zapper", "Mountain"})


def test_a_deck_from_the_library_is_legal_and_automated(host):
    built = ok(build(host, decklist(format="modern"), 20))
    review = ok(host.post("/api/decks/review", json={"deck": built, "least": 20}))
    assert review["problems"] == []
    assert {"Zap", "Zapper"} <= set(counts(built["main"]))
    assert not any(facts["card"]["unread"] for facts in review["cards"].values())


def test_a_theme_and_the_cards_to_keep_are_respected(host):
    built = ok(build(host, decklist("1 =Mace"), 10, query="zapper", keep=True))
    assert set(counts(built["main"])) == {"=Mace", "Zapper", "Mountain"}


def test_a_commander_counts_towards_the_size_and_is_not_repeated(host):
    deck = decklist(format="commander", commander=lines("1 Grub, Goblin King"))
    main = counts(ok(build(host, deck, 10))["main"])
    assert sum(main.values()) == 9
    assert (main["Zap"], main.get("Grub, Goblin King")) == (1, None)


@pytest.mark.parametrize(
    ("deck", "more", "cause"),
    [
        (decklist(format="commander"), {}, "Choose a commander first"),
        (decklist(), {"collection": lines("4 Zap"), "colors": "U"}, "No spell of your collection"),
        (decklist(), {"query": "t:"}, "Cannot read that search"),
        (decklist(), {"colors": "X"}, "letters of WUBRG"),
    ],
)
def test_what_cannot_be_built_says_why(host, deck, more, cause):
    assert cause in refusal(build(host, deck, 40, **more))


def test_a_deck_for_territory_is_cut_down_or_built_with_no_lands(host):
    whole = decklist("5 Zap", "30 Mountain", commander=lines("1 Grub, Goblin King"))
    cut = ok(host.post("/api/decks/cut", json=whole))
    built = ok(build(host, whole | {"format": "territory"}, 40, collection=lines("5 Zapper")))
    assert (cut["format"], counts(cut["main"])["Zap"], counts(built["main"])["Zapper"]) == (
        "territory",
        2,
        2,
    )
    for deck in (cut, built):
        review = ok(host.post("/api/decks/review", json={"deck": deck}))
        assert (review["problems"], review["lands"]) == ([], [])
