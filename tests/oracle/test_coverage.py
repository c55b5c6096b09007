"""How much of the real cards is automated. This compiles them all, once."""

import json

import pytest

from manaquest.cards import tree as t
from manaquest.cards.tree.node import NODE_TYPES
from manaquest.formats.catalogue import load_phrases
from manaquest.library.coverage import compile_all
from manaquest.oracle import explain_keyword

# Lower a floor only with the reason in the commit, such as cards that were wrongly automated.
VINTAGE_FLOOR = 0.788
STARTER_FLOOR = 0.939
STARTER_GROUPS = {"intro", "duel", "theme-std", "welcome-std", "sample", "jumpstart"}


@pytest.fixture(scope="module")
def vintage(real_library):
    entries = real_library.database.entries()
    return {entry.card.name for entry in entries if entry.legalities.get("vintage") == "legal"}


@pytest.fixture(scope="module")
def starter(shared):
    with (shared / "data/precons.jsonl").open(encoding="utf-8") as lines:
        decks = [deck for deck in map(json.loads, lines) if deck["group"] in STARTER_GROUPS]
    return {name for deck in decks for name in deck["cards"]}


@pytest.fixture(scope="module")
def compiled(real_cards, vintage, starter):
    load_phrases()
    cards = (card for name, card in real_cards.items() if name in vintage or name in starter)
    return {each.card.name: each for each in compile_all(cards)}


def share_automated(compiled, names):
    return sum(name in compiled and compiled[name].automated for name in names) / len(names)


def test_enough_vintage_cards_are_automated(compiled, vintage):
    assert share_automated(compiled, vintage) >= VINTAGE_FLOOR


def test_enough_starter_cards_are_automated(compiled, starter):
    assert share_automated(compiled, starter) >= STARTER_FLOOR


def test_trees_hold_only_the_engine_s_nodes_and_explained_keywords(compiled):
    faces = (face for card in compiled.values() for face in card.faces)
    abilities = {ability for face in faces for ability in face.abilities}
    nodes = [node for ability in abilities for node in t.walk(ability)]
    assert {type(node) for node in nodes} <= set(NODE_TYPES.values())
    words = {node.word for node in nodes if isinstance(node, t.Keyword)}
    assert {word for word in words if not explain_keyword(word)} == set()


def test_no_real_card_is_read_by_a_phrase_of_a_format(compiled):
    kinds = {kind for name, kind in vars(t.EventKind).items() if name.isupper()}
    borrowed = {
        name
        for name, card in compiled.items()
        for face in card.faces
        for ability in face.abilities
        for node in t.walk(ability)
        if not type(node).__module__.startswith("manaquest.cards.")
        or (isinstance(node, t.When) and node.kind not in kinds)
    }
    assert borrowed == set()


def test_no_unread_line_is_without_its_reminder(compiled):
    forgotten = [
        (face.face.name, text)
        for card in compiled.values()
        for face in card.faces
        if face.unread
        for line in face.lines
        for text in line.unread
        if not any(
            isinstance(node, t.Unread) and text in node.text
            for ability in face.abilities
            for node in t.walk(ability)
        )
    ]
    assert forgotten == []
