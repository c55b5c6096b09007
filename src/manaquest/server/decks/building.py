"""Build it for me: the bots' deck builder, on a collection or on the whole library."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Final

from msgspec.structs import replace

from manaquest.bots.building import build_deck
from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.cards.mana import COLORS
from manaquest.library.entries import Entry
from manaquest.library.legality import DeckRules, is_free_land
from manaquest.library.search.query import parse_query
from manaquest.oracle import compile_card
from manaquest.server.decks.names import Names, counted
from manaquest.server.decks.reviewing import rules_for
from manaquest.server.protocol.decks import BuildRequest, Decklist

SIZES: Final = range(10, 251)
_USUAL_COPIES: Final = 4
_POOL_NAMES: Final = 400
_MOST_TRIED: Final = 3000


def build(names: Names, asked: BuildRequest) -> Decklist:
    """Only the main deck changes, and no copy in the sideboard is used twice."""
    if asked.size not in SIZES:
        raise InputError(f"A deck is built with {SIZES[0]} to {SIZES[-1]} cards.")
    if not set(asked.colors) <= set(COLORS):
        raise InputError("Colours are letters of WUBRG.")
    library, rules, start = names.library, rules_for(asked.deck.format), names.deck(asked.deck)
    if rules.commanders and not start.commanders:
        raise InputError(f"Choose a commander first: a {rules.title} deck is built around it.")
    allowed = _Allowed(names, rules, start, asked.colors)
    pool = list(_pool(names, asked, allowed, start))
    keep = [card for card in start.cards if asked.keep and not is_free_land(card)]
    if not any("Land" not in card.front.type_line for card in pool + keep):
        source = "of your collection" if asked.collection is not None else "that is automated"
        raise InputError(f"No spell {source} fits that format, theme and colours.")
    built = build_deck(
        library,
        pool,
        asked.size - len(start.commanders),
        start=Deck(start.title, tuple(keep), commanders=start.commanders),
        keep=keep,
        colors=asked.colors,
        copies=rules.copies or (_USUAL_COPIES if asked.collection is None else None),
    )
    slips = tuple(line for line in asked.deck.main if names.find(line.name) is None)
    return replace(asked.deck, main=counted(built.cards) + slips)


class _Allowed:
    def __init__(self, names: Names, rules: DeckRules, start: Deck, colors: str) -> None:
        self.card_list = rules.card_list
        self.colors = set(colors or COLORS)
        if rules.commanders:
            leaders = map(names.library.entry_of, start.commanders)
            self.colors &= set("".join(entry.color_identity for entry in leaders))

    def copies(self, entry: Entry, at_hand: int) -> int:
        status = entry.legalities.get(self.card_list) if self.card_list else "legal"
        if not self.colors.issuperset(entry.color_identity):
            return 0
        return {"legal": at_hand, "restricted": min(1, at_hand)}.get(status or "", 0)


def _pool(names: Names, asked: BuildRequest, allowed: _Allowed, start: Deck) -> Iterator[Card]:
    if asked.collection is None:
        entries = dict.fromkeys(_sample(names, asked.query, allowed), _USUAL_COPIES)
        entries |= dict.fromkeys(start.cards if asked.keep else (), _USUAL_COPIES)
    else:
        entries = Counter(names.cards(asked.collection))
    used = Counter(start.sideboard + start.commanders)
    for card, at_hand in entries.items():
        yield from [card] * (allowed.copies(names.library.entry_of(card), at_hand) - used[card])


def _sample(names: Names, query: str, allowed: _Allowed) -> Iterator[Card]:
    """Some automated cards that fit, and others each time. Joke cards are legal nowhere."""
    fits = parse_query(query).test if query.strip() else None
    entries = [
        entry
        for entry in names.library.entries()
        if (entry.legalities or not entry.oracle_id) and allowed.copies(entry, 1)
    ]
    random.shuffle(entries)
    tried = islice(filter(fits, entries), _MOST_TRIED)
    return islice(
        (entry.card for entry in tried if compile_card(entry.card).automated), _POOL_NAMES
    )
