"""The keys of a map's file. A key with a title is a house rule."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from manaquest.formats.territory.state import Swapping
from manaquest.library.content.reader import CardList, Content

USUAL_MAP: Final = "the-marches"
_ONE_A_LINE: Final = "Write a card on each line, or put semicolons between them."


class MapFile(Content, frozen=True, kw_only=True, tag="map"):
    """The nonbasic lands and the wilds of a game of Territory."""

    lands: Annotated[
        CardList, Meta(description="Its 14 nonbasic lands, or more for 14 to be drawn from.")
    ]
    wild_pile: Annotated[
        CardList, Meta(description="Its wild creatures. By default, the built-in ones.")
    ] = ()

    nonbasics: Annotated[
        Literal["map", "agreed", "pile"],
        Meta(
            title="Nonbasic lands",
            description="The map's own, an agreed list of 14, or a draw from the players' pile: "
            "the lands in their sideboards and in the list below (T1).",
        ),
    ] = "map"
    land_list: Annotated[
        str,
        Meta(
            title="List of lands",
            description=f"The agreed list, or more for the pile. {_ONE_A_LINE}",
        ),
    ] = ""
    swaps: Annotated[
        Swapping,
        Meta(
            title="Swaps of basic lands",
            description="Each player's five go to their commander's colours, are asked for as "
            "the game starts, or are not made (T2).",
        ),
    ] = "suggested"
    swap_list: Annotated[
        str,
        Meta(
            title="List of swaps",
            description='For seats that name their own: "1: 3 Island for Forest; 2: none".',
        ),
    ] = ""
    wilds: Annotated[
        int,
        Meta(
            ge=0,
            le=100,
            title="Wilds",
            description="The percentage of lands outside the starting rows that have one (T18).",
        ),
    ] = 0
    wild_list: Annotated[
        str,
        Meta(title="List of wilds", description=f"Creatures in place of the map's. {_ONE_A_LINE}"),
    ] = ""
    diagonals: Annotated[
        bool, Meta(title="Diagonals", description="Lands that share a corner are adjacent (T7).")
    ] = False
