"""Wordings that work, and which words follow which: from the built-in content and the manual."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Final, NamedTuple

from manaquest.cards.card import Face
from manaquest.cards.subtypes import CREATURE_TYPES
from manaquest.cards.types import parse_type_line
from manaquest.formats import phrasebook
from manaquest.formats.checking import content_kinds
from manaquest.library.content.shelf import built_in
from manaquest.library.text_files import read_text
from manaquest.oracle.grammar import GRAMMAR
from manaquest.oracle.parsing.tokens import tokenize
from manaquest.oracle.wording import normalise, paragraphs
from manaquest.studio.documents import document_of, faces_in

_HEAD: Final = re.compile(r"(?:When(?:ever)?|At|If) [^,.]*, |[^.:\"]*: ", re.IGNORECASE)
_SENTENCE_END: Final = re.compile(r"(?<=\.) (?=[A-Z~])")


class Parts(NamedTuple):
    """`head` is a trigger or a cost, if there is one, with its comma or colon."""

    head: str
    sentences: list[str]


def parts_of(line: str) -> Parts:
    """
    >>> parts_of("{T}: Scry 1. Draw a card.")
    Parts(head='{T}: ', sentences=['Scry 1.', 'Draw a card.'])
    """
    head = found[0] if (found := _HEAD.match(line)) else ""
    return Parts(head, _SENTENCE_END.split(line[len(head) :]))


class Examples:
    def __init__(self) -> None:
        self.heads: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """By card type."""
        self.after: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.small_words: set[str] = set()
        sentences = set[str]()
        for face in _built_in_faces():
            for line in (normalise(each, face) for each in paragraphs(face.text)):
                head, own = parts_of(line)
                for card_type in parse_type_line(face.type_line).types if head else ():
                    self.heads[card_type][head] += 1
                sentences.update(own if "•" not in line else ())
                self.small_words.update(re.findall(r"\b[a-z]+", line))
                for word, following in pairwise(["", *(e.word for e in tokenize(line)), ""]):
                    self.after[word][following] += 1
        self.sentences = sorted(sentences)
        self.all_heads = sorted({head for heads in self.heads.values() for head in heads})
        patterns = (rule.pattern for rules in GRAMMAR.rules.values() for rule in rules)
        written = " ".join(re.sub(r"\{.*?\}", " ", pattern) for pattern in patterns)
        written += " " + re.sub(r"\[(e?s)\]", r"\1", written)
        known = {
            *re.findall(r"[a-z][a-z'-]+", written),
            *self.after,
            *map(str.lower, CREATURE_TYPES),
        }
        self.words = sorted(word for word in known if word[:1].isalpha())

    def between(self, before: str, after: str, most: int) -> list[str]:
        """The words that are most often met after the one and before the other."""
        met = {
            word: count * self.after[word][after]
            for word, count in self.after.get(before, Counter()).items()
            if word and word[0] not in '"«' and self.after[word][after]
        }
        return sorted(met, key=lambda word: (-met[word], word))[:most]


@cache
def examples() -> Examples:
    return Examples()


def _built_in_faces() -> Iterator[Face]:
    kinds = content_kinds()
    for item in built_in():
        document = document_of(read_text(item.path)) or {}
        yield from (face for _, face in faces_in(kinds[item.kind].type, document))
    yield from (example.face for example in phrasebook.examples())
