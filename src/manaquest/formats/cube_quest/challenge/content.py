"""The keys of a challenge's file. A key with a title is a house rule."""

from typing import Annotated

from msgspec import Meta

from manaquest.formats.cube_quest.challenge.state import Style
from manaquest.library.content.reader import CardList, Content


class ChallengeFile(Content, frozen=True, kw_only=True, tag="challenge"):
    """A deck that runs itself, to be faced alone or as a quest of a league."""

    style: Annotated[Style, Meta(description="Which of the two sets of rules it plays by.")]
    deck: CardList
    start: Annotated[CardList, Meta(description="What it has on the battlefield at first.")] = ()
    regrow: Annotated[
        int, Meta(ge=0, le=9, description="Cards that a hydra turns up for each lost Head (H6).")
    ] = 2
    reward: Annotated[
        int, Meta(ge=1, le=20, description="The gold or cards that it pays in a league (C16).")
    ] = 3

    head_start: Annotated[
        int,
        Meta(ge=0, le=9),
        Meta(title="Head start", description="Turns that the challenge sleeps through (H2)."),
    ] = 0
    reveal: Annotated[
        int,
        Meta(ge=1, le=9),
        Meta(title="Cards a turn", description="What it turns up for each player (H3)."),
    ] = 1
    swell: Annotated[
        int,
        Meta(ge=0, le=20),
        Meta(title="Swelling", description="One more card after so many turns. 0 is off (H3)."),
    ] = 0
