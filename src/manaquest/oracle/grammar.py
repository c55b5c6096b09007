"""The one grammar, and the decorators that add pieces to it. See docs/grammar.md."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Final, TypeVar

from manaquest.oracle.parsing.rules import Grammar, Rule

GRAMMAR: Final = Grammar()
LOOSE: Final = 100
"""The penalty for joining two phrases where one longer phrase might be read instead."""
LAST_RESORT: Final = 1000
"""The penalty of a reading that any other beats. It outweighs every `nearest` rule."""

Build = TypeVar("Build", bound=Callable[..., Any])
_ENDING = re.compile(r"<(\w*)\|?(\w*)>")


def piece(
    category: str, *patterns: str, penalty: int = 0, nearest: bool = False
) -> Callable[[Build], Build]:
    """Reads each pattern as a phrase of this category, whose value the function builds."""

    def register(build: Build) -> Build:
        code = build.__code__
        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        wants = tuple(name for name in ("at", "text") if name in parameters)
        for pattern in patterns:
            GRAMMAR.add(category, Rule(pattern, build, penalty, nearest, wants))
        return build

    return register


def phrases(category: str, meanings: Mapping[str, object]) -> None:
    """Patterns that each have one fixed value."""
    for pattern, value in meanings.items():
        GRAMMAR.add(category, Rule(pattern, _constant(value)))


def _constant(value: object) -> Callable[[], object]:
    return lambda: value


def includes(category: str, *patterns: str) -> None:
    """Patterns with one slot, whose value is theirs: `includes("selector", "{player}")`."""
    for pattern in patterns:
        GRAMMAR.add(category, Rule(pattern, lambda **slots: next(iter(slots.values()))))


def terminal(category: str) -> Callable[[Build], Build]:
    """Reads single tokens, with a function from the token to its value or None."""

    def register(read: Build) -> Build:
        GRAMMAR.add_terminal(category, read)
        return read

    return register


def effect(*patterns: str, penalty: int = 0) -> Callable[[Build], Build]:
    """What a player, `ACTOR`, does: "draw<s> {cards}", "scr<y|ies> {number}".

    A verb with an ending can also follow a subject: "target player draws".
    """

    def register(build: Build) -> Build:
        for pattern in patterns:
            plain = _ENDING.sub(lambda ending: ending[1] if ending[2] else "", pattern)
            piece("effect", plain, penalty=penalty)(build)
            if plain != pattern:
                third_person = _ENDING.sub(lambda ending: ending[2] or ending[1], pattern)
                piece("effect_s", third_person, penalty=penalty)(build)
        return build

    return register


def deed(*patterns: str) -> Callable[[Build], Build]:
    """What an object, `SUBJECT`, does once: "deal[s] {number} damage to {selector}"."""
    return piece("deed", *patterns)


def change(*patterns: str) -> Callable[[Build], Build]:
    """A tuple of modifications to `SUBJECT`, static or for a duration: "get[s] {boost}"."""
    return piece("change", *patterns)


def condition(*patterns: str) -> Callable[[Build], Build]:
    """What follows "if", "unless" or "as long as"."""
    return piece("condition", *patterns)


def amount(*patterns: str) -> Callable[[Build], Build]:
    """What follows "equal to" or "where X is"."""
    return piece("amount", *patterns)


def qualifier(*patterns: str) -> Callable[[Build], Build]:
    """A filter that follows a noun: "you control"."""
    return piece("qualifier", *patterns)


def cost(*patterns: str) -> Callable[[Build], Build]:
    return piece("cost", *patterns)


def ability(*patterns: str, penalty: int = 0) -> Callable[[Build], Build]:
    """A whole ability, with its full stop."""
    return piece("ability", *patterns, penalty=penalty)
