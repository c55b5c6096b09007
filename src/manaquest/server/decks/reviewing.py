"""What the builder shows about a deck: its cards, its slips, its faults and its lands."""

from collections import Counter
from dataclasses import replace
from typing import Final

from manaquest.bots.building import suggested_lands
from manaquest.cards.card import Deck
from manaquest.library.legality import DECK_RULES, DeckRules, deck_faults
from manaquest.server.decks.names import Names, checked, lines_of
from manaquest.server.library.facts import facts_of
from manaquest.server.protocol.decks import (
    Copies,
    DeckProblem,
    Review,
    ReviewRequest,
    UnknownName,
)

MOST_FACTS: Final = 300
_MOST_SUGGESTIONS: Final = 20
_MOST_PROBLEMS: Final = 50
_LARGEST_PLAYED_DECK: Final = 250


def rules_for(format_id: str, least: int | None = None) -> DeckRules:
    """A deck of no format, or of one that is gone, only has to have cards."""
    rules = DECK_RULES.get(format_id) or DeckRules("A game", 1)
    return rules if least is None else replace(rules, least=least)


def review(names: Names, asked: ReviewRequest) -> Review:
    library, deck = names.library, names.deck(asked.deck)
    unknown = list(dict.fromkeys(line.name for line in names.unknown(asked.deck)))
    rules = rules_for(asked.deck.format, asked.least)
    size = rules.least if rules.least > 1 else None
    lands: dict[str, int] = {}
    if rules.lands and len(deck.cards) <= _LARGEST_PLAYED_DECK:
        lands = suggested_lands(deck.cards + deck.commanders, size)
    needless = {*asked.known, *unknown}
    missing = (line.name for line in lines_of(asked.deck) if line.name not in needless)
    wanted = list(dict.fromkeys([*lands, *missing]))
    return Review(
        cards={
            name: facts_of(library.entry_of(card))
            for name in wanted[:MOST_FACTS]
            if (card := names.find(name))
        },
        more=len(wanted) > MOST_FACTS,
        unknown=tuple(
            UnknownName(name, tuple(library.unknown(name).near) if at < _MOST_SUGGESTIONS else ())
            for at, name in enumerate(unknown)
        ),
        problems=tuple(_problems(names, asked, rules, unknown)[:_MOST_PROBLEMS]),
        lands=tuple(Copies(name, count) for name, count in lands.items() if count),
        has_real_cards=library.has_real_cards,
    )


def _problems(
    names: Names, asked: ReviewRequest, rules: DeckRules, unknown: list[str]
) -> list[DeckProblem]:
    """An unknown name counts towards the deck's size, and is blamed for nothing else."""
    owned: Counter[str] | None = None
    if asked.collection is not None:
        owned = Counter()
        for line in checked(asked.collection):
            owned[line.name] += line.count
    deck = names.deck(asked.deck, stand_ins=True)
    if asked.deck.format not in DECK_RULES and deck.commanders:
        deck = Deck(deck.title, deck.cards + deck.commanders, deck.sideboard)
    slips = set(unknown)
    problems = [
        DeckProblem(fault.message, fault.cards)
        for fault in deck_faults(names.library, deck, rules, owned)
        if not (fault.cards and slips.issuperset(fault.cards))
    ]
    if unknown:
        amount = "One name is" if len(unknown) == 1 else f"{len(unknown):,} names are"
        problems.insert(0, DeckProblem(f"{amount} unknown, and must be mended or left out."))
    return problems
