import re

import pytest

from manaquest.cards.mana import parse_mana_cost
from manaquest.formats.encounter.classes import CLASS_DECKS
from manaquest.library.content.reader import CardFile
from manaquest.library.decks import DeckFile, load_deck
from manaquest.library.library import Library
from manaquest.library.names import fold
from manaquest.oracle import compile_card

REAL = ["basic-lands", "sample-encounter"]


def cards_of(content_id):
    return Library().shelf.read(CardFile, content_id).cards


def test_every_built_in_card_is_automated():
    assert {card.name: compile_card(card).unread for card in Library()} == {
        card.name: () for card in Library()
    }


@pytest.mark.parametrize("name", CLASS_DECKS)
def test_e32_a_class_deck_has_15_to_20_cards_and_a_choice_of_starting_creatures(name):
    deck = load_deck(Library(), name)
    starters = {
        card
        for card in deck.cards
        if card.front.power and parse_mana_cost(card.front.mana_cost).value <= 3
    }
    assert 15 <= len(deck.cards) <= 20
    assert len(starters) >= 3
    assert Library().shelf.read(DeckFile, name).value.blurb


def test_our_own_cards_clash_with_no_real_name_nor_with_each_other(real_library):
    files = Library().shelf.of_kind("cards").keys() - REAL
    names = [card.name for file in files for card in cards_of(file)]
    assert [name for name in names if real_library.database.spelt(fold(name))] == []
    assert len(names) == len(set(names))


@pytest.mark.parametrize("file", REAL)
def test_built_in_real_cards_match_oracle_without_reminder_text(real_cards, file):
    for card in cards_of(file):
        real = real_cards[card.name].front
        assert card.front.text == re.sub(r" ?\(.*?\)", "", real.text).strip()
        for fact in ("mana_cost", "type_line", "power", "toughness"):
            assert getattr(card.front, fact) == getattr(real, fact)
