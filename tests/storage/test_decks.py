from contextlib import closing
from pathlib import Path

import pytest

from manaquest.storage.decks import DeckStore, StoredDeck, StoredLine
from manaquest.storage.versions import open_store

SAMPLE = (Path(__file__).parent / "samples/deck-1.json").read_bytes()


@pytest.fixture
def store(home):
    with closing(open_store(home)) as store:
        yield store


def stored_as(store, body):
    store.rows("INSERT INTO decks VALUES ('my-1', 1, 0, ?)", body)
    return DeckStore(store).find("my-1")


def test_a_deck_of_version_1_opens(store):
    deck = stored_as(store, SAMPLE).deck
    assert deck.main == (StoredLine("Zap", 4), StoredLine("Zaper", 1, line=3))
    assert (deck.own_cards[0].name, deck.library_cards[0].front.text) == ("Homebrew", "Scry 1.")


def test_a_deck_of_a_newer_release_is_not_guessed_at(store):
    record = stored_as(store, SAMPLE.replace(b'"version": 1', b'"version": 2'))
    assert record.deck is None
    assert "newer Manaquest" in record.fault


def test_only_the_latest_revision_can_be_changed(store):
    decks = DeckStore(store)
    first = decks.add(StoredDeck(title="One"))
    assert decks.change(first.id, 1, StoredDeck(title="Two")).revision == 2
    assert decks.change(first.id, 1, StoredDeck(title="Three")) is None
    assert decks.find(first.id).deck.title == "Two"
