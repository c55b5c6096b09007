"""The keys of a campaign's file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from manaquest.formats.shared.packs import Count, PackSource
from manaquest.library.content.marks import Prose, names
from manaquest.library.content.reader import CardList, Content

Place = Literal[
    "road",
    "village",
    "forest",
    "swamp",
    "cave",
    "mountain",
    "ruin",
    "crypt",
    "tower",
    "sea",
    "castle",
]
HouseRules = dict[str, bool | int | str | tuple[str, ...]]


class PackSpec(PackSource, frozen=True, kw_only=True):
    """A kind of pack: where its cards come from, and how many it has of each rarity."""

    title: str = ""
    common: Count = 3
    uncommon: Count = 1
    rare: Count = 1
    favour: Annotated[
        bool, Meta(description="Whether half of it is in the colours of the opener's deck.")
    ] = True


class LootSpec(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What each character gets for a win (E33)."""

    packs: Annotated[tuple[str, ...], Meta(description="Keys of [packs].", max_length=50)] = ()
    cards: Annotated[CardList, Meta(description="Each character gets all of these.")] = ()
    choice: Annotated[CardList, Meta(description="Each character picks one of these.")] = ()


class StageSpec(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One place on the map."""

    encounter: Annotated[
        str,
        Meta(description="An encounter's id, or a file from this one's folder."),
        names("encounter", or_file=True),
    ]
    id: Annotated[str, Meta(description="For `next`. By default, the encounter's.")] = ""
    title: str = ""
    place: Annotated[Place, Meta(description="Its picture on the map.")] = "road"
    scene: Annotated[Prose, Meta(description="Read before the encounter.")] = ""
    victory: Annotated[Prose, Meta(description="Read after a win.")] = ""
    next: Annotated[
        tuple[str, ...] | None,
        Meta(description="The stages to choose from after it: by default the next in the file."),
    ] = None
    house_rules: Annotated[HouseRules, Meta(description="Such as { min_deck = 20 }.")] = {}
    loot: LootSpec = LootSpec()


class CampaignFile(Content, frozen=True, kw_only=True, tag="campaign"):
    """A campaign. It starts at its first stage, and is won at any that has no next."""

    stages: Annotated[tuple[StageSpec, ...], Meta(min_length=1, max_length=100)]
    classes: Annotated[
        tuple[Annotated[str, names("deck", or_file=True)], ...],
        Meta(description="Ids or files of class decks. By default, the built-in."),
    ] = ()
    packs: dict[str, PackSpec] = field(default_factory=dict)
    prologue: Prose = ""
    epilogue: Prose = ""
    catch_up: Annotated[
        bool, Meta(description="Whether one who missed a win, or joins late, gets its packs.")
    ] = True
