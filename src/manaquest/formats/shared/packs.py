"""Packs of random cards, from a set, a cube or a search."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Annotated, Final

from msgspec import Meta, Struct

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.library.content.marks import names
from manaquest.library.content.reader import CardFile
from manaquest.library.decks import load_deck
from manaquest.library.legality import is_free_land
from manaquest.library.library import Library
from manaquest.library.search.query import search
from manaquest.oracle import compile_card

RARITIES: Final = ("common", "uncommon", "rare", "mythic")
MYTHIC_ONE_IN: Final = 8
LONGEST_SET_CODE: Final = 6
Count = Annotated[int, Meta(ge=0, le=100)]


class PackSource(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Where a pack's cards come from. Several sources are put together."""

    cards: Annotated[
        tuple[Annotated[str, names("cards", "deck", or_file=True)], ...],
        Meta(description="Ids of card files, decks or cubes, or files in any deck format."),
    ] = ()
    set: Annotated[str, Meta(description='The code of a real set, such as "m10".')] = ""
    search: Annotated[str, Meta(description='A card search, such as "t:goblin".')] = ""
    assisted: Annotated[bool, Meta(description="Whether assisted cards may be in it.")] = False


class PackShape(Struct, frozen=True):
    """How many cards of each rarity. One rare in eight is a mythic, if there are any."""

    common: Count = 0
    uncommon: Count = 0
    rare: Count = 0


def cards_of(library: Library, source: PackSource, folder: Path = Path()) -> list[Card]:
    """One of each, without basic lands. Files are looked for from `folder`."""
    found: list[Card] = []
    for word in source.cards:
        if word in library.shelf.of_kind(CardFile.kind_name()):
            found += library.shelf.read(CardFile, word).cards
        else:
            found += load_deck(library, library.shelf.locate("deck", word, folder)).cards
    if source.set:
        code = source.set.strip().lower()
        in_set = [entry.card for entry in library.entries() if entry.set_code.lower() == code]
        if not in_set:
            sync = "Sets come with `manaquest cards sync --source scryfall`, or a set's own file."
            fix = sync if len(code) <= LONGEST_SET_CODE else 'Give its code, such as "akh".'
            raise InputError(f'No card of the set "{source.set}" is known. {fix}')
        found += in_set
    if source.search:
        found += (entry.card for entry in search(library, source.search))
    cards = [card for card in dict.fromkeys(found) if not is_free_land(card)]
    usable = [card for card in cards if source.assisted or compile_card(card).automated]
    if not usable:
        why = (
            "All of its cards are assisted." if cards else 'Give it "cards", a "set" or a "search".'
        )
        raise InputError(f"The pack would be empty. {why}")
    return usable


def open_pack(
    cards: Sequence[Card], shape: PackShape, chance: Random, favoured: Sequence[Card] = ()
) -> list[Card]:
    """The rarest last. Every other card, from the rarest, is a `favoured` one if there is any."""
    slots = [
        "mythic" if chance.randrange(MYTHIC_ONE_IN) == 0 else "rare" for _ in range(shape.rare)
    ]
    slots += ["uncommon"] * shape.uncommon + ["common"] * shape.common
    pack: list[Card] = []
    for place, rarity in enumerate(slots):
        pools = [cards] if place % 2 else [favoured, cards]
        fresh = ([card for card in pool if card not in pack] for pool in pools)
        pack.append(chance.choice(_nearest_to(rarity, next(filter(None, fresh), cards))))
    return pack[::-1]


def _nearest_to(rarity: str, cards: Sequence[Card]) -> list[Card]:
    """A cube often has no rarities, and a small pool may lack one."""

    def distance(card: Card) -> tuple[int, int]:
        own = RARITIES.index(card.rarity) if card.rarity in RARITIES else 0
        return abs(own - RARITIES.index(rarity)), own

    nearest = min(map(distance, cards))
    return [card for card in cards if distance(card) == nearest]
