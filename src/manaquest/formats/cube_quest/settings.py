"""A league's house rules. Its cube's file may change them, and so may whoever starts it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


def _rule(title: str, description: str) -> Meta:
    return Meta(title=title, description=description)


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The house rules of a league."""

    max_rounds: Annotated[
        Annotated[int, Meta(ge=1, le=99)] | None,
        _rule("Rounds", "Forces the Showdown early. With none, the stack must run out (C12)."),
    ] = None
    build_first: Annotated[
        bool, _rule("Build first", "Players may change their decks before the first battle (C2).")
    ] = False
    shopping: Annotated[
        Literal["rounds", "once"],
        _rule("Shopping", "The order goes round until all pass, or only once (C11)."),
    ] = "rounds"
    heroes: Annotated[
        bool, _rule("Heroes and emblems", "They are sold in the Shopping phase (C15).")
    ] = False
    quests: Annotated[
        bool, _rule("Quests", "Before shopping, a player may face a challenge deck (C16).")
    ] = False
    quest_stake: Annotated[
        Literal["ante", "gold", "nothing"],
        _rule("Stake of a quest", "An ante card, 2 gold, or nothing (C16)."),
    ] = "ante"
    quest_reward: Annotated[
        Annotated[int, Meta(ge=1, le=20)] | None,
        _rule("Reward of a quest", "In gold or in cards. By default, the challenge's own (C16)."),
    ] = None
    repeat: Annotated[
        bool, _rule("Repeat cards", "A cube that is too small is used more than once (C1).")
    ] = False
    assisted: Annotated[
        bool, _rule("Assisted cards", "Cards that are partly played by hand stay in the cube.")
    ] = True
