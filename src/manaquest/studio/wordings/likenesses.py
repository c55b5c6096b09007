"""Lines of the built-in cards that say something like a line, with the line's own numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final

from rapidfuzz import fuzz, process

from manaquest.studio.wordings.examples import examples, parts_of
from manaquest.studio.wordings.idioms import in_magic_words
from manaquest.studio.wordings.mending import stop_in

_NEAREST: Final = 5
_LEAST_LIKENESS: Final = 52
_NUMBER: Final = re.compile(r"[+-]?\d+/[+-]?\d+|\d+")


def occasions(line: str, card_types: Sequence[str]) -> Iterator[str]:
    """An instruction on a permanent needs a time: the usual ones for a card of its type."""
    usual = sum((examples().heads.get(each, Counter()) for each in card_types), Counter[str]())
    if not parts_of(line).head:
        yield from (head + line for head, _ in usual.most_common(_NEAREST))


def likenesses(line: str) -> Iterator[str]:
    """Only the parts that the grammar cannot follow are replaced."""
    head, sentences = parts_of(line)
    fits = not head or stop_in(f"{head}draw a card.") is None
    heads = [head] if fits else _like(head, examples().all_heads)
    wrong = next((n for n, each in enumerate(sentences) if stop_in(each) is not None), None)
    if wrong is None and not fits:
        yield from (other + " ".join(sentences) for other in heads)
        return
    wrong = len(sentences) - 1 if wrong is None else wrong
    for other, sentence in product(heads[:2], _like(sentences[wrong], examples().sentences)):
        yield other + " ".join([*sentences[:wrong], sentence, *sentences[wrong + 1 :]])


def _like(words: str, choices: list[str]) -> list[str]:
    found = (
        (-score, choice)
        for said in (words, *in_magic_words(words))
        for choice, score, _ in process.extract(
            said, choices, scorer=_likeness, limit=_NEAREST, score_cutoff=_LEAST_LIKENESS
        )
    )
    best = dict.fromkeys(_renumbered(choice, words) for _, choice in sorted(found))
    return list(best)[:_NEAREST]


def _likeness(one: str, other: str, **_: object) -> float:
    one, other = one.lower(), other.lower()
    return (fuzz.ratio(one, other) + fuzz.token_set_ratio(one, other)) / 2


def _renumbered(example: str, words: str) -> str:
    """
    >>> _renumbered("~ deals 1 damage to each player.", "Zap all for 4")
    '~ deals 4 damage to each player.'
    """
    own = _NUMBER.findall(words)

    def number(found: re.Match[str]) -> str:
        fits = own and ("/" in own[0]) == ("/" in found[0])
        return str(own.pop(0)) if fits else found[0]

    return _NUMBER.sub(number, example)
