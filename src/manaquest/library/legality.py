"""What makes a deck illegal, in a player's words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from manaquest.cards.card import Card, Deck
from manaquest.cards.mana import COLOR_NAMES
from manaquest.cards.types import BASIC_LAND_MANA, parse_type_line
from manaquest.library.commanders import may_lead, may_lead_together
from manaquest.library.entries import Entry, in_color_order
from manaquest.library.library import Library

_OWN_LIMIT = re.compile(r"A deck can have (?:any number of|up to (\w+)) cards named")
_NUMBERS: Final = "zero one two three four five six seven eight nine ten"
_MOST_NAMED: Final = 5


class Fault(NamedTuple):
    """`cards` are the names to mark."""

    message: str
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class DeckRules:
    """A limit of None is no limit. `least` and `most` count the commanders too.

    `card_list` is the format's key in a card's legalities. `more` are a format's own checks.
    Without `lands`, the sideboard is where lands are offered to the table, and is not judged.
    """

    title: str
    least: int
    most: int | None = None
    copies: int | None = None
    sideboard: int | None = None
    card_list: str = ""
    commanders: bool = False
    planeswalkers_lead: bool = False
    lands: bool = True
    more: tuple[Callable[[Deck], Iterable[Fault]], ...] = ()


def _constructed(title: str) -> DeckRules:
    """CR 100.2a, 100.4a."""
    return DeckRules(title, 60, copies=4, sideboard=15, card_list=title.lower())


def _singleton(title: str, size: int, card_list: str, planeswalkers: bool = False) -> DeckRules:
    """CR 903.5, 903.12."""
    return DeckRules(
        title, size, size, 1, card_list=card_list, commanders=True, planeswalkers_lead=planeswalkers
    )


DECK_RULES: Final[dict[str, DeckRules]] = {
    "encounter": DeckRules("Encounter", 15),
    "duel": DeckRules("Duel", 40, copies=4, sideboard=15),
    "territory": DeckRules("Territory", 40, 40, 2, commanders=True, lands=False),
    "limited": DeckRules("Limited", 40),
    **{
        title.lower(): _constructed(title)
        for title in ("Standard", "Pioneer", "Modern", "Legacy", "Vintage", "Pauper", "Premodern")
    },
    "commander": _singleton("Commander", 100, "commander"),
    "brawl": _singleton("Brawl", 100, "brawl", planeswalkers=True),
    "standard-brawl": _singleton("Standard Brawl", 60, "standardbrawl", planeswalkers=True),
}
"""By id, in the order to offer them. A format adds its own."""


def deck_faults(
    library: Library, deck: Deck, rules: DeckRules, collection: Mapping[str, int] | None = None
) -> list[Fault]:
    """Nothing if the deck is legal. `collection` limits the copies of all but basic lands."""
    counts = Counter(deck.commanders + deck.cards + (deck.sideboard if rules.lands else ()))
    entries = {card: library.entry_of(card) for card in counts}
    faults = [*_size_faults(deck, rules), *_copy_faults(counts, rules)]
    if not rules.lands and (lands := [card for card in counts if is_land(card)]):
        faults.append(_about(lands, f"A {rules.title} deck has no lands. Take out {{}}."))
    if rules.card_list:
        faults += _card_list_faults(counts, entries, rules)
    if rules.commanders:
        faults += _commander_faults(deck, entries, rules)
    if collection is not None:
        faults += _collection_faults(counts, collection)
    return faults + [fault for check in rules.more for fault in check(deck)]


def is_land(card: Card) -> bool:
    return "Land" in parse_type_line(card.front.type_line).types


def in_full(fault: Fault) -> str:
    """Its message with every card named, for where the cards cannot be marked."""
    return fault.message.replace(_some_of(fault.cards), _joined(list(fault.cards)), 1)


def is_free_land(card: Card) -> bool:
    """One of the five basic lands, which every collection has without limit."""
    line = parse_type_line(card.front.type_line)
    return line.supertypes == ("Basic",) and not BASIC_LAND_MANA.keys().isdisjoint(line.subtypes)


def most_copies(card: Card, limit: int | None) -> int | None:
    """CR 100.2a, 113.6n: basic lands have no limit, and some cards set their own."""
    if limit is None or "Basic" in parse_type_line(card.front.type_line).supertypes:
        return None
    if own := _OWN_LIMIT.search(card.front.text):
        return _NUMBERS.split().index(own[1]) if own[1] in _NUMBERS.split() else None
    return limit


def _size_faults(deck: Deck, rules: DeckRules) -> Iterator[Fault]:
    size = len(deck.cards) + (len(deck.commanders) if rules.commanders else 0)
    has = f"The deck has {size} card{'' if size == 1 else 's'}."
    exact = rules.least == rules.most
    if size < rules.least:
        bound = f"{'exactly' if exact else 'at least'} {rules.least}"
        yield Fault(f"{has} {rules.title} needs {bound}: add {rules.least - size}.")
    elif rules.most is not None and size > rules.most:
        bound = f"{'exactly' if exact else 'at most'} {rules.most}"
        yield Fault(f"{has} {rules.title} takes {bound}: take out {size - rules.most}.")
    if rules.sideboard is not None and len(deck.sideboard) > rules.sideboard:
        allowed = f"{rules.title} allows {rules.sideboard}"
        yield Fault(f"The sideboard has {len(deck.sideboard)} cards. {allowed}.")
    if deck.commanders and not rules.commanders:
        yield _about(deck.commanders, f"{rules.title} has no commanders. Move {{}} into the deck.")


def _copy_faults(counts: Counter[Card], rules: DeckRules) -> Iterator[Fault]:
    for card, copies in counts.items():
        most = most_copies(card, rules.copies)
        if most is not None and copies > most:
            yield _about([card], f"There are {copies} copies of {{}}. {rules.title} allows {most}.")


def _card_list_faults(
    counts: Counter[Card], entries: Mapping[Card, Entry], rules: DeckRules
) -> Iterator[Fault]:
    status = {card: entries[card].legalities.get(rules.card_list) for card in counts}
    if banned := [card for card in counts if status[card] == "banned"]:
        yield _about(banned, f"Banned in {rules.title}: {{}}.")
    if outside := [card for card in counts if not status[card] and not is_free_land(card)]:
        yield _about(outside, f"Not legal in {rules.title}: {{}}.")
    if restricted := [card for card in counts if status[card] == "restricted" and counts[card] > 1]:
        yield _about(restricted, f"Restricted to one copy in {rules.title}: {{}}.")


def _commander_faults(
    deck: Deck, entries: Mapping[Card, Entry], rules: DeckRules
) -> Iterator[Fault]:
    leaders = deck.commanders
    if not leaders:
        yield Fault("The deck has no commander. Choose a legendary creature.")
        return
    if not may_lead_together(leaders, rules.planeswalkers_lead):
        if unfit := [card for card in leaders if not may_lead(card, rules.planeswalkers_lead)]:
            yield _about(unfit, "{} cannot be a commander. Choose a legendary creature.")
        else:
            yield _about(leaders, "{} cannot be commanders together. Only two partners can.")
    identity = in_color_order("".join(entries[card].color_identity for card in leaders))
    strays = [
        c for c in dict.fromkeys(deck.cards) if set(entries[c].color_identity) - set(identity)
    ]
    if strays:
        colors = _joined([COLOR_NAMES[color] for color in identity]) or "colourless"
        yield _about(strays, f"Outside the commander's colour identity ({colors}): {{}}.")


def _collection_faults(counts: Counter[Card], collection: Mapping[str, int]) -> Iterator[Fault]:
    used = [card for card in counts if not is_free_land(card)]
    if missing := [card for card in used if not collection.get(card.name)]:
        yield _about(missing, "Not in your collection: {}.")
    for card in used:
        if 0 < (owned := collection.get(card.name, 0)) < counts[card]:
            yield _about([card], f"The deck has {counts[card]} copies of {{}}. You own {owned}.")


def _about(cards: Iterable[Card], sentence: str) -> Fault:
    names = tuple(card.name for card in cards)
    return Fault(sentence.replace("{}", _some_of(names)), names)


def _some_of(names: tuple[str, ...]) -> str:
    more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
    return _joined([*names[:_MOST_NAMED], *more])


def _joined(words: list[str]) -> str:
    """Semicolons part names that have commas of their own."""
    mark = "; " if any("," in word for word in words) else ", "
    return " and ".join(filter(None, [mark.join(words[:-1]), *words[-1:]]))
