import pytest

from manaquest.server.library import searching
from tests.support.decklists import ok, refusal, stock


@pytest.fixture
def search(site, host):
    stock(site.library)
    return lambda query="", **more: ok(
        host.post("/api/cards/search", json={"query": query, **more})
    )


def names(found):
    return [card["name"] for card in found["cards"]]


def test_the_very_name_comes_first_and_a_joke_card_last(search):
    assert names(search("zap")) == ["Zap", "Zapper", "Great Zap", "Zap Joke"]
    assert names(search("zap joke")) == ["Zap Joke"]


def test_plain_words_look_in_names_then_types_then_text(search):
    within = ["Zapper", "Grub, Goblin King", "Zap", "Jötun Ward: Red"]
    assert names(search("goblin", within=within)) == ["Grub, Goblin King", "Zapper"]
    assert names(search("yodel")) == ["Jötun Ward: Red"]


@pytest.mark.parametrize("typed", ["jotun", "JÖTUN WARD", "Jötun Ward: R", "red ward"])
def test_a_name_is_found_however_it_is_typed(search, typed):
    assert names(search(typed))[0] == "Jötun Ward: Red"


@pytest.mark.parametrize("tail", ["mv<", "or", "-", "(", 'o:"', "(c:r", '"zapp', "-t:"])
def test_a_half_typed_query_finds_what_it_can_and_does_not_scold(search, tail):
    found = search(f"t:goblin zapper {tail}")
    assert (names(found), found["hint"]) == (["Zapper"], "")


def test_a_term_that_cannot_be_read_is_named_and_the_rest_is_searched(search):
    found = search("t:goblin zapper is:asisted")
    assert names(found) == ["Zapper"]
    assert 'Did you mean "assisted"?' in found["hint"]


def test_a_slip_finds_nothing_but_offers_the_nearest_name(search):
    found = search("Graet Zap")
    assert (names(found), found["near"]) == ([], ["Great Zap"])


def test_a_format_and_filters_narrow_the_search(search):
    assert names(search("zap", format="modern")) == ["Zap", "Zapper"]
    assert names(search("zap", filters="t:sorcery")) == ["Great Zap"]
    assert names(search("mountain", format="modern")) == ["Mountain"]


def test_a_collection_has_its_cards_and_the_basic_lands(search):
    found = search(within=["Zapper", "Zap", "No Such Card", "Zap"])
    assert names(found) == ["Zap", "Zapper", "Forest", "Island", "Mountain", "Plains", "Swamp"]
    assert [card["free"] for card in found["cards"]] == [False] * 2 + [True] * 5


def test_an_assisted_card_comes_with_its_unread_words(search):
    assert search("jotun")["cards"][0]["card"]["unread"] == ["Yodel a tune."]


@pytest.mark.parametrize("seconds", [60, -1])
def test_pages_give_every_card_once_even_when_time_runs_out(search, site, monkeypatch, seconds):
    monkeypatch.setattr(searching, "SECONDS_A_PAGE", seconds)
    pages = [search()]
    while pages[-1]["next"] is not None:
        pages.append(search(start=pages[-1]["next"]))
    assert len(names(pages[0])) == (searching.PAGE if seconds > 0 else 1)
    found = sorted(name for page in pages for name in names(page))
    assert found == sorted(card.name for card in site.library)


def test_cards_are_found_as_soon_as_they_are_imported(site, host):
    def zaps():
        return names(ok(host.post("/api/cards/search", json={"query": "zapper"})))

    assert zaps() == []
    stock(site.library)
    assert zaps() == ["Zapper"]


def test_an_endless_query_is_refused(host):
    assert "at most 500" in refusal(host.post("/api/cards/search", json={"query": "a" * 501}))
