"""Stored and built-in decks, as the browser lists, opens and saves them."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.library.content.reader import read_content
from manaquest.library.content.shelf import Shelved
from manaquest.library.decks import DeckFile, build_deck
from manaquest.library.entries import Entry, in_color_order
from manaquest.library.library import Library
from manaquest.server.decks.files import LONGEST_TITLE
from manaquest.server.decks.names import Definition, Names, lines_of, listed, written
from manaquest.server.protocol.decks import Copies, DeckChange, Decklist, DeckSummary, SavedDeck
from manaquest.server.refusals import Conflict, NotFound, TooMany
from manaquest.server.table.card_views import printed_view
from manaquest.storage.decks import ID_PREFIX, DeckRecord, DeckStore, StoredDeck, StoredLine

MOST_DECKS: Final = 1000
UNTITLED: Final = "Untitled deck"


def open_deck(library: Library, decks: DeckStore, deck_id: str) -> SavedDeck:
    record = decks.find(deck_id)
    if record:
        return _opened(library, record)
    if item := library.shelf.of_kind("deck").get(deck_id):
        deck = build_deck(library, read_content(item.path, DeckFile))
        return SavedDeck(deck_id, 0, listed(library, deck))
    if deck_id.startswith(ID_PREFIX):
        raise NotFound("That deck is not here. It may have been deleted.")
    raise NotFound(f'No deck is called "{deck_id[:LONGEST_TITLE]}".')


def add_deck(library: Library, decks: DeckStore, deck: Decklist) -> SavedDeck:
    if decks.count() >= MOST_DECKS:
        raise TooMany(f"{MOST_DECKS:,} decks are stored, which is the limit. Delete one first.")
    return _opened(library, decks.add(_stored(library, deck)))


def change_deck(library: Library, decks: DeckStore, deck_id: str, change: DeckChange) -> SavedDeck:
    old = decks.find(deck_id)
    if old is None:
        raise NotFound("That deck is not stored here. It may have been deleted.")
    deck = _stored(library, change.deck, _readable(old).library_cards)
    record = decks.change(deck_id, old.revision, deck) if old.revision == change.revision else None
    if record is None:
        raise Conflict("This deck has been changed in another window since it was opened here.")
    return _opened(library, record)


def stored_summary(library: Library, record: DeckRecord) -> DeckSummary:
    """The library is asked only about the names that were unknown, so a long list is quick."""
    deck = record.deck
    if deck is None:
        title = "Unreadable deck"
        return DeckSummary(id=record.id, title=title, saved_at=record.saved_at, fault=record.fault)
    cards = {card.name: card for card in deck.library_cards + deck.own_cards}
    played = deck.commander + deck.main
    slips = {line.name for line in played + deck.sideboard} - set(cards)
    return replace(
        _summary(
            record.id,
            deck.title.strip() or UNTITLED,
            [cards[line.name] for line in played if line.name in cards],
            led=bool(deck.commander),
        ),
        format=deck.format,
        size=sum(line.count for line in played),
        unknown=sum(not _has(library, name, exactly=False) for name in slips),
        saved_at=record.saved_at,
    )


def built_in_summary(library: Library, item: Shelved) -> DeckSummary:
    try:
        source = read_content(item.path, DeckFile)
        deck = build_deck(library, source)
    except InputError as error:
        fault = str(error).replace(str(item.path), item.path.name)
        return DeckSummary(id=item.id, title=item.id, fault=fault)
    played = deck.commanders + deck.cards
    summary = _summary(item.id, deck.title, list(dict.fromkeys(played)), led=bool(deck.commanders))
    return replace(summary, description=source.value.blurb, size=len(played))


def _summary(deck_id: str, title: str, cards: list[Card], *, led: bool) -> DeckSummary:
    """Its cover is its commander, or else its dearest creature."""
    entries = [Entry.of(card) for card in cards]
    cover = max(
        entries[:1] if led else entries,
        key=lambda entry: ("Creature" in entry.card.front.type_line, entry.mana_value),
        default=None,
    )
    colors = in_color_order("".join(entry.colors for entry in entries))
    return DeckSummary(
        id=deck_id, title=title, colors=colors, cover=printed_view(cover.card) if cover else None
    )


def _readable(record: DeckRecord) -> StoredDeck:
    if record.deck is None:
        raise InputError(record.fault)
    return record.deck


def _opened(library: Library, record: DeckRecord) -> SavedDeck:
    stored = _readable(record)
    main, sideboard, commander = (
        tuple(Copies(line.name, line.count, line.line) for line in part)
        for part in (stored.main, stored.sideboard, stored.commander)
    )
    spares = [card for card in stored.library_cards if not _has(library, card.name)]
    definitions = [*map(Definition, stored.own_cards), *(Definition(c, spare=True) for c in spares)]
    deck = Decklist(
        title=stored.title,
        format=stored.format,
        main=main,
        sideboard=sideboard,
        commander=commander,
        definitions=written(definitions),
    )
    return SavedDeck(record.id, record.revision, deck)


def _has(library: Library, name: str, *, exactly: bool = True) -> bool:
    """Card data that cannot be read has no cards, and must not keep a deck from opening."""
    try:
        card = library.find(name)
    except InputError:
        return False
    return card is not None and (card.name == name or not exactly)


def _stored(library: Library, deck: Decklist, seen_before: Iterable[Card] = ()) -> StoredDeck:
    if max(len(deck.title), len(deck.format)) > LONGEST_TITLE:
        raise InputError(f"A deck's name may have at most {LONGEST_TITLE} characters.")
    names, before = Names(library, deck.definitions), {card.name: card for card in seen_before}
    found = {line.name: names.find(line.name) or before.get(line.name) for line in lines_of(deck)}
    cards = dict.fromkeys(card for card in found.values() if card)

    def stored(line: Copies) -> StoredLine:
        card = found[line.name]
        return StoredLine(card.name if card else line.name, line.count, 0 if card else line.line)

    return StoredDeck(
        title=deck.title,
        format=deck.format,
        main=tuple(map(stored, deck.main)),
        sideboard=tuple(map(stored, deck.sideboard)),
        commander=tuple(map(stored, deck.commander)),
        own_cards=tuple(card for card in cards if card.name in names.own),
        library_cards=tuple(card for card in cards if card.name not in names.own),
    )
