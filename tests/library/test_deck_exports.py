import csv
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from manaquest.cards.card import Card, Deck, Face
from manaquest.library.deck_exports import EXPORTS
from manaquest.library.decks import read_deck_list


def parts(deck):
    return [Counter(card.name for card in p) for p in (deck.cards, deck.sideboard, deck.commanders)]


@pytest.fixture(scope="module")
def decks(real_cards):
    cards = list(real_cards.values())
    odd = [card for card in cards if not card.name.replace(" ", "").isalpha()]
    strange = [card for card in odd if set(card.name) & set('0123456789"&()+_:!?.')]
    faced = [card for card in cards if len(card.faces) > 1]
    card = st.one_of(
        st.integers(0, len(group) - 1).map(group.__getitem__)
        for group in (cards, odd, strange, faced)
    )

    def pile(least, most, copies):
        rows = st.lists(st.tuples(card, st.integers(1, copies)), min_size=least, max_size=most)
        return rows.map(lambda rows: tuple(card for card, n in rows for _ in range(n)))

    return st.builds(Deck, st.text(max_size=20), pile(1, 20, 30), pile(0, 8, 4), pile(0, 2, 1))


@settings(max_examples=80, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_random_deck_reads_back_the_same_from_every_format(real_library, decks, data):
    deck = data.draw(decks)
    for export in EXPORTS.values():
        listed = read_deck_list(real_library, export.write(deck).encode())
        assert (parts(listed.deck()), listed.unknown) == (parts(deck), []), export.label


def test_a_title_with_a_comma_does_not_make_arena_text_a_table(real_library, real_cards):
    deck = Deck(", 2", (real_cards["Krenko, Mob Boss"],))
    assert parts(read_deck_list(real_library, EXPORTS["arena"].write(deck)).deck()) == parts(deck)


@pytest.mark.parametrize("format", EXPORTS)
def test_a_legend_in_the_sideboard_of_99_cards_stays_there(real_library, real_cards, format):
    deck = Deck("", (real_cards["Mountain"],) * 99, (real_cards["Krenko, Mob Boss"],))
    assert parts(read_deck_list(real_library, EXPORTS[format].write(deck)).deck()) == parts(deck)


def test_each_program_gets_the_names_that_it_knows(real_cards):
    deck = Deck("A\nB", (real_cards["Fire // Ice"], real_cards["Murderous Rider // Swift End"]))
    assert EXPORTS["arena"].write(deck) == (
        "About\nName A B\n\nDeck\n1 Fire // Ice\n1 Murderous Rider\n"
    )
    assert 'Name="Fire/Ice"' in EXPORTS["mtgo"].write(deck)


@pytest.mark.parametrize("name", ["=SUM(A1)", "+2 Mace", "-1 Sword", "@Home"])
def test_in_csv_a_name_that_starts_like_a_formula_stays_text(library, name):
    card = Card.of(Face(name, "Artifact"))
    text = EXPORTS["csv"].write(Deck("", (card,)))
    assert list(csv.reader(text.splitlines()))[1] == ["1", f"'{name}", "main"]
    assert read_deck_list(library.with_cards([card]), text).deck().cards == (card,)
    assert read_deck_list(library, text).unknown[0].name == name
