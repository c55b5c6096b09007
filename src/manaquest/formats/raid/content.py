"""The keys of a raid's file. A key with a title is a house rule."""

from typing import Annotated

from msgspec import Meta

from manaquest.formats.raid.state import Removal, Turns
from manaquest.formats.shared.small_decks import EmptyLibrary
from manaquest.library.content.reader import CardList, Content


class RaidFile(Content, frozen=True, kw_only=True, tag="raid"):
    """A raid. Each Boss and Encounter among its own cards is part of it, placed by its keyword."""

    deck: Annotated[CardList, Meta(description="The Dungeon Master's deck.")]
    pile: Annotated[
        CardList, Meta(description="Bosses and Encounters that are defined in other files.")
    ] = ()

    turns: Annotated[
        Turns,
        Meta(title="Raiders' turns", description="All at once, or one after another (R3)."),
    ] = "shared"
    life: Annotated[
        int, Meta(ge=1, le=999), Meta(title="Raiders' life", description="Each has this (R3).")
    ] = 20
    hp_percent: Annotated[
        int,
        Meta(ge=10, le=1000),
        Meta(title="Bosses' HP, in percent", description="More makes the raid harder (R7)."),
    ] = 100
    removal: Annotated[
        Removal,
        Meta(
            title="Removing a boss",
            description="It loses one raider's share of its HP, all of them, or none (R11).",
        ),
    ] = "share"
    empty_library: Annotated[
        EmptyLibrary,
        Meta(
            title="Empty library",
            description="With auto, a raider's deck of under 40 cards is reshuffled.",
        ),
    ] = "auto"
