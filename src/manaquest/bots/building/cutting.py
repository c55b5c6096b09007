"""Cuts a Commander deck, or any pool, down to a deck for Territory (T4)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final

from manaquest.bots.building.ratings import Rating, rate
from manaquest.cards import tree as t
from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.cards.zones import Zone
from manaquest.library.commanders import may_lead, may_lead_together
from manaquest.library.content.reader import CardFile
from manaquest.library.legality import DECK_RULES, is_free_land, is_land
from manaquest.library.library import Library
from manaquest.oracle import compile_card

RULES: Final = DECK_RULES["territory"]
FILLERS: Final = ("territory-camp-followers", "territory-foundry")
"""Built-in colourless cards, for a deck that has too few spells of its own."""
CREATURES: Final = 24
"""Lands are taken and held by creatures, so a deck wants this many."""
DEAR: Final = 5
MOST_DEAR: Final = 8
_SECOND_COPY: Final = 10.0
_FILLER: Final = 20.0
"""So a copy that the deck did not have comes after all of its own, and a filler after that."""
_COPIES: Final = RULES.copies or 1


def cut_down(library: Library, deck: Deck, keep: Iterable[Card] = ()) -> Deck:
    """A legal deck of its best spells. Its nonbasic lands go to the sideboard, for the pile of T1.

    Cards to `keep` are taken first, as far as they are legal.
    """
    leaders = _leaders(library, deck)
    identity = _identity(library, leaders)
    owned = Counter(deck.cards + deck.commanders) - Counter(leaders)
    fillers = (card for id in FILLERS for card in library.shelf.read(CardFile, id).cards)
    offers, wanted = [], Counter(keep)
    for card in dict.fromkeys([*owned, *fillers]):
        if not is_land(card) and _identity(library, [card]) <= identity:
            rating = rate(card)
            merit = _merit(rating) - _FILLER * (card not in owned)
            for copy in range(_COPIES - leaders.count(card)):
                change = _FILLER * (copy < wanted[card]) - _SECOND_COPY * (copy >= owned[card])
                offers.append(rating._replace(quality=merit + change - 0.1 * copy))
    spells = _best(offers, RULES.least - len(leaders))
    spells.sort(key=lambda each: (not each.is_creature, each.mana_value, each.card.name))
    pile = (e for e in deck.cards + deck.sideboard if is_land(e) and not is_free_land(e))
    return Deck(deck.title, tuple(each.card for each in spells), tuple(pile), leaders)


def _leaders(library: Library, deck: Deck) -> tuple[Card, ...]:
    """Its own; or, where a list does not mark them, the legend that leaves most of it playable."""
    if may_lead_together(deck.commanders):
        return deck.commanders
    marked = [card for card in deck.commanders if may_lead(card)]
    able = marked or [card for card in deck.sideboard + deck.cards if may_lead(card)]
    if not (able := [card for card in able if not is_land(card)]):
        raise InputError(
            f'The deck "{deck.title}" has no card that can be a commander. '
            "Add a legendary creature."
        )
    spells = [_identity(library, [card]) for card in deck.cards if not is_land(card)]

    def following(card: Card) -> int:
        identity = _identity(library, [card])
        return sum(colors <= identity for colors in spells)

    return (max(able, key=following),)


def _identity(library: Library, cards: Sequence[Card]) -> set[str]:
    return {color for card in cards for color in library.entry_of(card).color_identity}


def _merit(rating: Rating) -> float:
    """Colours are found by luck, and no land is ever in a library or enters the battlefield."""
    faces = compile_card(rating.card).faces
    nodes = [node for face in faces for ability in face.abilities for node in t.walk(ability)]
    return rating.quality - 0.35 * len(rating.pips) - 3 * any(map(_wants_land_cards, nodes))


def _wants_land_cards(node: t.Node) -> bool:
    if isinstance(node, t.Search):
        return _is_about_lands(node.filter)
    entering = isinstance(node, t.When) and node.destination == Zone.BATTLEFIELD
    return entering and _is_about_lands(node)


def _is_about_lands(node: t.Node) -> bool:
    parts = t.walk(node, stop_at=(t.Not,))
    return any(getattr(part, "word", "") in ("Land", *BASIC_LAND_MANA) for part in parts)


def _best(offers: list[Rating], size: int) -> list[Rating]:
    """One at a time, leaning to creatures while they are few, and from dear spells once many."""
    left, chosen = sorted(offers, key=lambda each: each.card.name), list[Rating]()
    while len(chosen) < size:
        short = sum(each.is_creature for each in chosen) < CREATURES
        heavy = sum(each.mana_value >= DEAR for each in chosen) >= MOST_DEAR
        leanings = [
            each.quality + (short and each.is_creature) - 2 * (heavy and each.mana_value >= DEAR)
            for each in left
        ]
        chosen.append(left.pop(leanings.index(max(leanings))))
    return chosen
