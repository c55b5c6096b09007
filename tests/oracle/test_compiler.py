"""Which cards are automated, and which must not be."""

import random
import re

import pytest

from manaquest.cards import tree as t
from manaquest.cards.card import Card, Face
from manaquest.cards.errors import InputError
from manaquest.oracle import (
    compile_card,
    compile_text,
    keyword_ability,
    register_card_type,
)


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card and sing.",
        "Untap it.",
        "That player draws a card.",
        "Draw that many cards.",
        "Draw X cards.",
        "Exile target creature card.",
        "Tap target land. Untap that creature.",
        "Target opponent surveils 2.",
        "Put a rad counter on target creature.",
        "Creatures you control have a fine time.",
        "Draw a card and gain 2 life unless it's your turn.",
        "Create X Food tokens and draw X cards, where X is the number of artifacts you control.",
        "Prevent the next 1 damage that would be dealt to creatures this turn.",
        'Target creature gains "{T}: Sacrifice Gizmo" until end of turn.',
        "Whenever a creature blocks a creature, destroy that creature.",
        "Whenever a creature dies, Gizmo deals damage equal to its power to any target.",
        "When Gizmo enters, you may sacrifice a creature. If you do, untap it.",
        "{T}: Gizmo deals X damage to any target.",
        "Solved — {T}: Draw a card.",
        "Banding",
        "This spell has cascade as long as you control an Elf.",
        "Each Elf gets -X/-X until end of turn, where X is 7 minus your life total.",
        "If you control an Elf, scry 1. If you control a Wall, scry 2. Otherwise, scry 3.",
        "Create a Food token. If that token is red, create two Food tokens instead.",
        "Tap target creature, then destroy that creature and it can't be regenerated.",
        "Whenever a face-down creature dies, exile it if it's an instant card.",
        "Reveal the top card of your library. You may exile it if it's red. If you don't, scry 1.",
        "Exile the top card of your library. You may play it this turn if you control an Elf.",
        "Create a Food token. If it's your turn, create a Clue token instead. Tap that token.",
        "Tap all creatures. They have flying for as long as it has a wing counter on it.",
        "Exile target creature that shares a color with each creature you control.",
        "Reveal cards from the top of your library until you reveal two Elf cards. Exile them.",
        "If you win, draw a card.",
        "Draw a card.\nEntwine {1}",
        "Sacrifice an artifact and a creature.",
        "Exile the top card of your library. You may play it.",
        "Reveal the top card of your library. Destroy that creature.",
        "Draw a card. If it's your turn, draw twice that many cards instead.",
        "Look at the top five cards of your library. Reveal two cards from among them. Put all land"
        " cards revealed this way into your hand.",
    ],
)
@pytest.mark.parametrize("type_line", ["Sorcery", "Artifact"])
def test_doubtful_text_is_unread(text, type_line):
    assert compile_text(text, type_line, "Gizmo").unread


@pytest.mark.parametrize(
    ("card", "unread"),
    [
        (Card.of(Face("A", "Creature", power="*", toughness="2")), "Power: *"),
        (Card.of(Face("A", "Artifact", "{HW}")), "Mana cost: {HW}"),
        (Card.of(Face("A", "Battle — Siege")), "Type: Battle — Siege"),
        (Card.of(Face("A", "Instant — Omen")), "Layout: normal"),
        (Card.of(Face("A", "Planeswalker", loyalty="X")), "Loyalty: X"),
        (Card("A", (Face("A", "Artifact"),), "meld"), "Layout: meld"),
        (Card("A", (Face("A", "Land"), Face("B", "Land", text="Hum.")), "modal_dfc"), "Hum."),
    ],
)
def test_a_fact_that_cannot_be_run_makes_a_card_assisted(card, unread):
    assert compile_card(card).unread == (unread,)


def test_a_defined_size_is_automated():
    text = "A's power is equal to the number of lands you control."
    assert compile_card(Card.of(Face("A", "Creature", "", text, "*", "2"))).automated


def test_a_registered_type_takes_instructions_and_abilities():
    assert compile_text("Scry 1.", "Pitfall").unread == ("Type: Pitfall", "Scry 1.")
    register_card_type("Pitfall")
    face = compile_text("This trap deals 2 damage to you.\nCreatures have haste.", "Pitfall")
    assert face.unread == ()
    assert [type(ability) for ability in face.abilities] == [t.Static, t.SpellEffect]


def test_players_are_shown_the_name_not_a_mark():
    (ability,) = compile_text("{T}: Untap Zada.", "Legendary Artifact", "Zada, Grinder").abilities
    assert "Zada" in ability.text


def test_an_unknown_keyword_is_a_plain_error():
    with pytest.raises(InputError, match='"soaring" is not a keyword'):
        keyword_ability("soaring")


def test_the_sample_encounter_is_automated(shared, real_cards):
    text = (shared / "rules/originals/encounter-magic.txt").read_text(encoding="utf-8")
    names = set(text.splitlines()) & real_cards.keys()
    assert len(names) == 25
    assert [name for name in names if not compile_card(real_cards[name]).automated] == []


def test_a_card_with_a_word_of_nonsense_is_never_automated(real_cards):
    rng = random.Random(2)
    for card in rng.sample([card for card in real_cards.values() if card.front.text], 500):
        text = card.front.text
        if not re.search(r'[(—"]|counter|named', text):
            words = text.split(" ")
            words.insert(rng.randrange(len(words) + 1), "zorble")
            assert compile_text(" ".join(words), card.front.type_line, card.front.name).unread


def test_spliced_texts_never_crash(real_cards):
    rng = random.Random(3)
    texts = [card.front.text.split(" ") for card in real_cards.values()]
    read = 0
    for _ in range(1500):
        first, second = rng.sample(texts, 2)
        cut = rng.randrange(len(first))
        same = [at for at, word in enumerate(second) if word == first[cut]] or [0]
        text = " ".join(first[:cut] + second[rng.choice(same) :])
        read += not compile_text(text, rng.choice(["Sorcery", "Artifact"])).unread
    assert read > 25, "too few splices were grammatical to reach the later passes"


@pytest.mark.parametrize(
    "text",
    [
        "Destroy " + "target creature and " * 70 + "it",
        "If you do, " * 150,
        "Draw cards equal to " + "1 plus " * 100 + "1.",
        "Destroy each creature " + "that targets a creature " * 50 + ".",
        "(" * 50_000,
        '"' * 1001,
        "\x00\ud800 ²³ {} {//} «» • ¶ — —",
        "Roll a d20.\n" + "1—9 | Roll a d20.\n" * 200,
        "Spree\n" + "+ {1} — Draw a card.\n" * 500,
        "Create " + "Aa " * 600 + ", a legendary token named " + "Aa and " * 20,
        "Backup 1\n" * 12 + "Hum.",
        "Draw " + "9" * 1500 + " cards.",
    ],
    ids=range(12),
)
def test_odd_text_is_unread(text):
    assert compile_text(text).unread
