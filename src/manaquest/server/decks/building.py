"""Build it for me: the bots' deck builder, on a collection or on the whole library."""

import random
from collections import Counter
from itertools import islice
from typing import Final

from msgspec.structs import replace

from manaquest.bots.building import build_deck
from manaquest.bots.building.cutting import cut_down
from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.cards.mana import COLORS
from manaquest.library.entries import Entry
from manaquest.library.legality import DeckRules, is_free_land, most_copies
from manaquest.oracle import compile_card
from manaquest.server.decks.names import Names, counted, listed
from manaquest.server.decks.reviewing import rules_for
from manaquest.server.library.searching import Finder
from manaquest.server.protocol.decks import BuildRequest, Decklist

SIZES: Final = range(10, 251)
_USUAL_COPIES: Final = 4
_POOL_NAMES: Final = 400
MOST_NAMES: Final = 1200
_SECONDS_TO_LOOK: Final = 3


def build(names: Names, finder: Finder, asked: BuildRequest) -> Decklist:
    """Only the main deck changes. Its unknown names stay, and the sideboard keeps its copies."""
    if asked.size not in SIZES:
        raise InputError(f"A deck is built with {SIZES[0]} to {SIZES[-1]} cards.")
    if not set(asked.colors) <= set(COLORS):
        raise InputError("Colours are letters of WUBRG.")
    rules, start = rules_for(asked.deck.format), names.deck(asked.deck)
    if rules.commanders and not start.commanders:
        raise InputError(f"Choose a commander first: a {rules.title} deck is built around it.")
    allowed = _Allowed(names, rules, start, asked.colors)
    keep = [card for card in start.cards if asked.keep and not is_free_land(card)]
    if asked.collection is None:
        offered = keep + _sample(finder, asked.query, allowed)
        at_hand = Counter(dict.fromkeys(offered, _USUAL_COPIES))
    else:
        at_hand = Counter(names.cards(asked.collection))
    used = Counter(start.sideboard + start.commanders)
    pool = [
        card
        for card, copies in at_hand.items()
        for _ in range(allowed.copies(names.library.entry_of(card), copies) - used[card])
    ]
    pool = _manageable(pool, keep)
    if all("Land" in card.front.type_line for card in pool + keep):
        source = "that is automated" if asked.collection is None else "of your collection"
        raise InputError(f"No spell {source} fits that format, theme and colours.")
    if rules.lands:
        built = build_deck(
            names.library,
            pool,
            asked.size - len(start.commanders),
            start=Deck(start.title, tuple(keep), commanders=start.commanders),
            keep=keep,
            colors=asked.colors,
            copies=rules.copies,
        )
    else:
        built = cut_down(names.library, Deck(start.title, tuple(pool), (), start.commanders), keep)
    slips = tuple(line for line in asked.deck.main if names.find(line.name) is None)
    return replace(asked.deck, main=counted(built.cards) + slips)


def cut(names: Names, asked: Decklist) -> Decklist:
    """A Commander deck as a deck for Territory. Its unknown names are left out."""
    deck = cut_down(names.library, names.deck(asked))
    return replace(listed(names.library, deck), format="territory")


class _Allowed:
    """How many copies of a card the format and the colours allow."""

    def __init__(self, names: Names, rules: DeckRules, start: Deck, colors: str) -> None:
        self.rules = rules
        self.colors = set(colors or COLORS)
        if rules.commanders:
            leaders = map(names.library.entry_of, start.commanders)
            self.colors &= set("".join(entry.color_identity for entry in leaders))

    def copies(self, entry: Entry, at_hand: int) -> int:
        status = entry.legalities.get(self.rules.card_list) if self.rules.card_list else "legal"
        if status not in ("legal", "restricted") or not self.colors >= set(entry.color_identity):
            return 0
        most = 1 if status == "restricted" else most_copies(entry.card, self.rules.copies)
        return min(at_hand, most or at_hand)


def _manageable(pool: list[Card], keep: list[Card]) -> list[Card]:
    """Every name has to be compiled and judged, so a vast collection is sampled."""
    names = list(dict.fromkeys(pool))
    chosen = {*keep, *random.sample(names, min(len(names), MOST_NAMES))}
    return [card for card in pool if card in chosen]


def _sample(finder: Finder, query: str, allowed: _Allowed) -> list[Card]:
    """Some automated cards that fit, and others each time, since compiling them all is slow."""
    tried = (e for e in finder.at_random(query, _SECONDS_TO_LOOK) if allowed.copies(e, 1))
    automated = (entry.card for entry in tried if compile_card(entry.card).automated)
    return list(islice(automated, _POOL_NAMES))
