"""A league's house rules. Its cube's file may change them, and so may whoever starts it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from manaquest.formats.house_rules import titled


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The house rules of a league."""

    max_rounds: Annotated[
        Annotated[int, Meta(ge=1, le=99)] | None,
        titled("Rounds", "Forces the Showdown early. With none, the stack must run out (C12)."),
    ] = None
    build_first: Annotated[
        bool, titled("Build first", "Players may change their decks before the first battle (C2).")
    ] = False
    shopping: Annotated[
        Literal["rounds", "once"],
        titled("Shopping", "The order goes round until all pass, or only once (C11)."),
    ] = "rounds"
    heroes: Annotated[
        bool, titled("Heroes and emblems", "They are sold in the Shopping phase (C15).")
    ] = False
    quests: Annotated[
        bool, titled("Quests", "Before shopping, a player may face a challenge deck (C16).")
    ] = False
    quest_stake: Annotated[
        Literal["ante", "gold", "nothing"],
        titled("Stake of a quest", "An ante card, 2 gold, or nothing (C16)."),
    ] = "ante"
    quest_reward: Annotated[
        Annotated[int, Meta(ge=1, le=20)] | None,
        titled("Reward of a quest", "In gold or in cards. By default, the challenge's own (C16)."),
    ] = None
    repeat: Annotated[
        bool, titled("Repeat cards", "A cube that is too small is used more than once (C1).")
    ] = False
    assisted: Annotated[
        bool, titled("Assisted cards", "Cards that are partly played by hand stay in the cube.")
    ] = True
