import pytest

from manaquest.server.decks import reviewing
from tests.support.decklists import counts, decklist, lines, ok, refusal, stock


@pytest.fixture
def review(host):
    return lambda deck, **more: ok(host.post("/api/decks/review", json={"deck": deck, **more}))


def problems(reply):
    return [(problem["text"], problem["cards"]) for problem in reply["problems"]]


def test_an_unknown_name_has_suggestions_and_says_if_real_cards_are_missing(site, review):
    deck = decklist("2 Candlelit Squier", "1 Zapper")
    reply = review(deck)
    assert [slip["name"] for slip in reply["unknown"]] == ["Candlelit Squier", "Zapper"]
    assert reply["unknown"][0]["near"] == ["Candlelit Squire"]
    assert not reply["has_real_cards"]
    stock(site.library)
    reply = review(deck)
    assert (len(reply["unknown"]), reply["has_real_cards"]) == (1, True)


def test_an_unknown_name_counts_towards_the_size_and_is_not_called_illegal(stocked, review):
    reply = review(decklist("4 Zaper", "56 Mountain", format="modern"))
    assert problems(reply) == [("One name is unknown, and must be mended or left out.", [])]


def test_each_problem_names_its_cards(stocked, review):
    reply = review(decklist("5 Zap", "1 Great Zap", "54 Mountain", format="modern"))
    assert [cards for _, cards in problems(reply)] == [["Zap"], ["Great Zap"]]


def test_a_deck_of_no_format_may_have_anything(stocked, review):
    assert problems(review(decklist("9 Zap Joke", commander=lines("1 Zapper")))) == []


def test_a_collection_limits_copies_but_not_basic_lands(stocked, review):
    deck = decklist("3 Zap", "1 Zapper", "21 Mountain", format="limited")
    reply = review(deck, collection=lines("1 Zap", "1 Zap"), least=25)
    assert [cards for _, cards in problems(reply)] == [["Zapper"], ["Zap"]]
    assert problems(review(deck, collection=lines("3 Zap", "1 Zapper"), least=25)) == []


def test_suggested_lands_fill_the_deck_and_come_with_their_facts(stocked, review):
    reply = review(decklist("23 zapper", "1 Zap", "5 Island", format="limited"), known=["Zap"])
    assert counts(reply["lands"]) == {"Mountain": 16}
    assert set(reply["cards"]) == {"zapper", "Island", "Mountain"}
    assert reply["cards"]["zapper"]["name"] == "Zapper"


def test_the_facts_of_a_long_list_come_in_parts(stocked, review, monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_FACTS", 3)
    deck = decklist("1 Zap", "1 Zaper", "1 Zapper", "1 Great Zap")
    first = review(deck)
    second = review(deck, known=list(first["cards"]))
    assert (first["more"], second["more"]) == (True, False)
    assert {*first["cards"], *second["cards"]} == {"Zap", "Zapper", "Great Zap", "Mountain"}


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        (decklist("0 Zap"), "cannot hold 0 copies"),
        (decklist("99999999999 Zap"), "over 20,000 cards"),
        (decklist("1 "), "1 to 400 characters"),
        (decklist(definitions="{"), "own cards cannot be read"),
        (decklist(definitions='{"card":{"name":"A","faces":[]}}'), "has no face"),
    ],
)
def test_an_impossible_list_is_refused(host, deck, cause):
    assert cause in refusal(host.post("/api/decks/review", json={"deck": deck}))
