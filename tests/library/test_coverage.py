from manaquest.cards.card import Card, Face
from manaquest.library.coverage import Ranking
from manaquest.oracle import compile_card


def ranked(*texts):
    ranking = Ranking()
    for number, text in enumerate(texts):
        ranking.add(compile_card(Card.of(Face(f"Toy {number}", "Artifact", "{1}", text))))
    return [(row.phrase, row.cards, row.only) for row in ranking.top(10)]


def test_a_phrase_is_counted_across_triggers_costs_and_numbers():
    assert ranked(
        "{T}: Juggle 2.",
        "When this artifact enters, juggle three.",
        "{2}: Draw a card. Juggle 4. Draw a card.\nHiccup {1}{R}",
        "{T}: Draw a card.",
    ) == [("Juggle N.", 3, 2), ("Hiccup {M}", 1, 0)]


def test_a_layout_that_the_engine_lacks_is_ranked_by_name():
    ranking = Ranking()
    ranking.add(compile_card(Card("Toy", (Face("Toy", "Artifact"),), layout="origami")))
    assert ranking.top(1)[0].phrase == "Layout: origami"


def test_an_unread_trigger_is_blamed_rather_than_its_effect():
    assert ranked(
        "Whenever Toy 0 wobbles, draw a card.", "Whenever this artifact wobbles, you gain 1 life."
    ) == [("Whenever ~ wobbles, ...", 2, 2)]
