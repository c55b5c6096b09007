"""How a keyword is declared, read and explained."""

import re
from collections.abc import Callable
from typing import Any, Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.errors import InputError
from manaquest.oracle.grammar import GRAMMAR, Build, phrases, piece
from manaquest.oracle.parsing.rules import Rule
from manaquest.oracle.reading import read
from manaquest.oracle.references.abilities import resolve
from manaquest.oracle.references.discourse import Unsure

Abilities = tuple[t.Ability, ...]
EXPLANATIONS: Final[dict[str, str]] = {}


def keyword(word: str, explanation: str, pattern: str = "") -> Callable[[Build], Build]:
    """Declares a keyword, whose function gives its definition in CR 702.

    `pattern` is the whole phrase, if it is more than `word`. The definition is a list of abilities
    and of lines of Magic English, or None to refuse the phrase.
    """

    def register(define: Build) -> Build:
        def build(text: str, **slots: Any) -> Abilities | None:
            found = defined(word, define(**slots), text)
            return (found,) if found else None

        EXPLANATIONS[word] = explanation
        spaced = word.replace("'s", " 's")
        phrases("keyword_name", {spaced: word})
        GRAMMAR.add("keywords", Rule(pattern or spaced, build, wants=("text",)))
        return define

    return register


def worded(word: str, explanation: str, *lines: str, takes: str = "") -> None:
    """Declares a keyword that Magic English can define. `$` stands for the text that it `takes`."""

    def define(value: str = "") -> list[str]:
        return [line.replace("$", value) for line in lines]

    keyword(word, explanation, f"{word} {{value:{takes}_text}}" if takes else "")(define)


def defined(word: str, parts: list[t.Ability | str] | None, text: str) -> t.Keyword | None:
    means: list[t.Ability] = []
    for part in parts or ():
        try:
            abilities = read(part) if isinstance(part, str) else (resolve(part),)
        except Unsure:
            return None
        if abilities is None:
            return None
        means.extend(abilities)
    shown = text[:1].upper() + text[1:]
    means = [
        ability if isinstance(ability, t.Keyword) else replace(ability, text=shown)
        for ability in means
    ]
    return None if parts is None else t.Keyword(word, tuple(means), text=shown)


@piece("number_text", "{number}")
def number_text(number: t.Amount) -> str | None:
    return str(number) if isinstance(number, int) else None


@piece("keyword_cost", "{mana}")
def mana_cost(mana: Any) -> tuple[t.Cost, ...]:
    return (t.PayMana(mana),)


@piece("keyword_cost", "— {costs}")
def other_cost(costs: tuple[t.Cost, ...]) -> tuple[t.Cost, ...]:
    return costs


@piece("keyword_cost", "— {first:cost} or {second:cost}")
def either_cost(first: t.Cost, second: t.Cost) -> tuple[t.Cost, ...]:
    return (t.EitherCost((first, second)),)


@piece("cost_text", "{_:keyword_cost}")
def cost_text(text: str) -> str:
    return text.lstrip("— ")


def keyword_ability(text: str) -> t.Keyword:
    """The ability that a keyword stands for.

    >>> keyword_ability("Ward {2}").word
    'ward'
    """
    abilities = read(text.strip()) or ()
    if len(abilities) != 1 or not isinstance(abilities[0], t.Keyword):
        raise InputError(f'"{text}" is not a keyword that can be played, as "undying" is.')
    return abilities[0]


def explain_keyword(word: str) -> str | None:
    """One sentence on a `Keyword.word`, for players."""
    return EXPLANATIONS.get(re.sub(r" \d+$", "", word.lower()))


EXPLANATIONS["chapter"] = "This happens when the Saga's lore counters reach this number."
EXPLANATIONS["level"] = "The Class has gained this level, and keeps those before it."
