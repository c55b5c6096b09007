from itertools import pairwise

import pytest
from msgspec.structs import replace

from manaquest.cards.card import Card, Deck, Face
from manaquest.cards.errors import InputError
from manaquest.formats.encounter.checking import check_encounter
from manaquest.library.content.reader import Source
from manaquest.library.library import Library
from manaquest.sim.generating import Order, from_deck, from_theme
from manaquest.sim.generating.lairs import LAIRS
from tests.support.story import card, creature


def faults(library, draft, **changes):
    return list(check_encounter(library, Source(replace(draft.file, **changes), "made", "")))


@pytest.mark.parametrize("players", [1, 6])
@pytest.mark.parametrize("theme", ["goblins", "black and green", "o:flying", "Colourless"])
def test_every_rung_from_built_in_cards_is_sound_and_harder_than_the_last(theme, players):
    library = Library()
    ladder = from_theme(library, theme, Order(players=players))
    assert all(low.menace < high.menace for low, high in pairwise(ladder))
    for draft in (*ladder[::8], ladder[-1]):
        assert faults(library, draft) == []


def test_every_lairs_traps_exist():
    library = Library()
    draft = from_theme(library, "red", Order())[0]
    traps = tuple({trap for lair in LAIRS.values() for trap in lair.traps})
    assert faults(library, draft, traps=traps) == []


def test_a_real_theme_is_kept_to_and_varies_with_the_seed(real_library):
    ladders = [from_theme(real_library, "zombie", Order(seed=seed)) for seed in (1, 2)]
    first, second = (ladder[len(ladder) // 2] for ladder in ladders)
    for draft in (first, second):
        creatures = {each for each in draft.cards if "Creature" in each.front.type_line}
        assert all("Zombie" in each.front.type_line for each in creatures)
        assert len(creatures) >= 10
        assert len(set(draft.cards) - creatures) >= 5
        assert faults(real_library, draft) == []
    assert len(set(first.cards) & set(second.cards)) <= len(set(first.cards)) / 2


BEAR, GIANT = creature("Bear", "2/2"), creature("Giant", "6/6")
NO = card("No", "Instant", "Counter target spell.")


def test_a_deck_keeps_all_but_its_dead_cards():
    for draft in from_deck(Deck("Mine", (BEAR,) * 9 + (NO, NO, GIANT)), Order()):
        assert (draft.file.boss, draft.file.deck) == ("Giant", "1 Giant\n9 Bear\n")
        assert [remark[:32] for remark in draft.remarks] == ["Left out No: it answers a spell,"]


def test_an_assisted_creature_stays_and_an_assisted_spell_goes():
    moose = Card.of(Face("Moose", "Creature", text="Moose sings.", power="3", toughness="3"))
    song = Card.of(Face("Song", "Sorcery", text="Everyone sings."))
    assert from_deck(Deck("Mine", (BEAR, moose, song)), Order())[0].cards == (BEAR, moose)


def test_the_boss_is_the_one_named_or_else_the_commander():
    deck = Deck("Mine", (GIANT, GIANT), commanders=(BEAR,))
    assert from_deck(deck, Order())[0].file.boss == "Bear"
    assert from_deck(deck, Order(), "giant")[0].file.boss == "Giant"


@pytest.mark.parametrize(
    ("cards", "boss", "message"),
    [
        ((NO,), "", "Mine has no creature to be its boss"),
        ((BEAR, GIANT), "Gaint", 'no creature called "Gaint". Did you mean "Giant"'),
        ((BEAR,) * 251, "", "Mine has 251 cards, and an encounter is made from at most 250"),
    ],
)
def test_a_deck_that_cannot_be_a_dungeon_says_why(cards, boss, message):
    with pytest.raises(InputError, match=message):
        from_deck(Deck("Mine", cards), Order(), boss)
