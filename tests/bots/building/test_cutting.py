import random
from collections import Counter

import pytest

from manaquest.bots.building.cutting import cut_down
from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.library.commanders import may_lead
from manaquest.library.decks import parse_deck
from manaquest.library.legality import DECK_RULES, deck_faults
from manaquest.library.library import Library
from tests.support.story import as_card, card, creature, enchantment

KING = card("King", "Legendary Creature - Noble", cost="{2}{G}", size="3/3")
ELVES = tuple(creature(f"Elf {n}", "2/2", cost="{1}{G}") for n in range(60))
LANDS = tuple(map(as_card, ["Forest"] * 30 + ["Old Hill Fort"]))


def cut(deck, library=None):
    library = library or Library()
    made = cut_down(library, deck)
    assert deck_faults(library, made, DECK_RULES["territory"]) == []
    return made


def test_it_keeps_the_best_spells_and_offers_its_nonbasic_lands_to_the_pile():
    search = "Search your library for a basic land card, put it onto the battlefield, then shuffle."
    useless = (
        creature("Guide", "2/2", f"When this creature enters, {search.lower()}", "{1}{G}"),
        enchantment("Bloom", "Whenever a land you control enters, draw a card.", "{G}"),
        creature("Imp", "9/9", cost="{B}"),
    )
    champion = creature("Champion", "4/4", cost="{1}{G}")
    made = cut(Deck("Elves", (*useless, *ELVES, champion, *LANDS), (), (KING,)))
    assert champion in made.cards
    assert len(set(made.cards)) == 39
    assert not set(useless) & set(made.cards)
    assert (made.title, made.commanders, made.sideboard) == ("Elves", (KING,), LANDS[-1:])


def test_too_few_spells_are_doubled_and_then_made_up_with_colourless_cards():
    counts = Counter(cut(Deck("", ELVES[:5] + LANDS, (), (KING,))).cards)
    assert [counts[elf] for elf in ELVES[:5]] == [2] * 5
    assert len(cut(Deck("", LANDS, (), (KING,))).cards) == 39


def test_an_unmarked_commander_is_found_by_its_colours():
    other = card("Witch", "Legendary Creature - Hag", cost="{B}", size="1/1")
    assert cut(Deck("", (other, *ELVES, KING))).commanders == (KING,)
    with pytest.raises(InputError, match="no card that can be a commander"):
        cut(Deck("", ELVES))


def test_real_commander_decks_are_cut_to_legal_ones(real_library):
    chance = random.Random(1)
    entries = [e for e in real_library.entries() if e.legalities.get("commander") == "legal"]
    for leader in chance.sample([each for each in entries if may_lead(each.card)], 2):
        colors = set(leader.color_identity)
        cards = chance.sample([e.card for e in entries if set(e.color_identity) <= colors], 64)
        cut(Deck("", (*cards, *LANDS), (), (leader.card,)), real_library)


def test_the_command_writes_a_list_that_reads_back_legal(cli, tmp_path):
    whole, small = tmp_path / "whole.txt", tmp_path / "small.txt"
    whole.write_text(
        "Commander\n1 Wren Farstride, Pathfinder\n\nDeck\n4 Boundary Hare\n36 Forest\n"
    )
    assert (
        "has no lands. Take out Forest" in cli("deck", "check", whole, "--format", "territory").out
    )
    assert cli("deck", "cut", whole, "--output", small).code == 0
    assert cli("deck", "check", small, "--format", "territory").code == 0
    assert (
        Counter(e.name for e in parse_deck(Library(), small.read_text()).cards)["Boundary Hare"]
        == 2
    )
