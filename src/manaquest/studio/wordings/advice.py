"""Guesses at a phrase are compiled on the card itself, and only those that work are offered."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Face
from manaquest.cards.subtypes import CREATURE_TYPES
from manaquest.cards.types import parse_type_line
from manaquest.oracle import compile_face
from manaquest.oracle.parsing.tokens import tokenize
from manaquest.oracle.wording import normalise, paragraphs, printed_name
from manaquest.studio.wordings.examples import examples
from manaquest.studio.wordings.likenesses import likenesses, occasions
from manaquest.studio.wordings.mending import mendings, stop_in

MOST_WORDINGS: Final = 3
MOST_PHRASES: Final = 6
LONGEST_PHRASE: Final = 400
_MUCH_DEARER: Final = 0.5
"""A mending that costs so much more than the best is noise beside it."""
_SURE: Final = 0.85
"""Up to this cost a mending is most likely what was meant."""


class Wording(Struct, frozen=True):
    """`text` is the card's whole text, with `phrase` in place of the unread one."""

    phrase: str
    text: str


class Advice(Struct, frozen=True):
    unread: str
    wordings: tuple[Wording, ...]


@lru_cache(maxsize=256)
def advice_for(face: Face) -> tuple[Advice, ...]:
    """For its first unread phrases. One that only suffers for another's fault gets none.

    >>> advice_for(Face("Zap", "Instant", text="Kill target creature."))[0].wordings[0].phrase
    'Destroy target creature.'
    """
    lines = compile_face(face).lines
    sound = [None if line.unread else line.text for line in lines]
    places = (
        _Place(face, sound, n, e.text, words) for n, e in enumerate(lines) for words in e.unread
    )
    faulty = (place for place in places if not place.works(place.phrase))
    return tuple(Advice(each.phrase, each.wordings()) for each in islice(faulty, MOST_PHRASES))


def stumble(face: Face, phrase: str) -> tuple[int, int] | None:
    """Where in an unread phrase the word is at which reading stopped."""
    line = normalise(phrase[:LONGEST_PHRASE], face)
    tokens, stop = tokenize(line), stop_in(line)
    if stop is None or stop >= len(tokens):
        return None
    word = tokens[stop].word
    later = sum(token.word == word for token in tokens[stop + 1 :])
    same = [token for token in tokenize(phrase) if token.word == word]
    return same[-1 - later][1:] if later < len(same) else None


class _Place:
    """An unread phrase, in line `number` of a face whose other lines are `sound` or None."""

    def __init__(
        self, face: Face, sound: list[str | None], number: int, line: str, phrase: str
    ) -> None:
        self.face, self.sound, self.number = face, sound, number
        self.line, self.phrase = line, phrase

    def works(self, phrase: str) -> bool:
        lines = [*self.sound]
        lines[self.number] = self._line_with(phrase)
        face = replace(self.face, text="\n".join(filter(None, lines)))
        return bool(phrase) and not any(line.unread for line in compile_face(face).lines)

    def wordings(self) -> tuple[Wording, ...]:
        found: dict[str, str] = {}
        for phrase in self._working() if len(self.phrase) <= LONGEST_PHRASE else ():
            # The grammar lets a wrong ending pass, and the first to be found has the right one.
            found.setdefault(re.sub(r"s\b|\W", "", phrase.lower()), phrase)
            if len(found) == MOST_WORDINGS:
                break
        return tuple(Wording(phrase, self._text_with(phrase)) for phrase in found.values())

    def _working(self) -> Iterator[str]:
        line = normalise(self.phrase, self.face)
        types, best = parse_type_line(self.face.type_line).types, None
        for cost, mended in mendings(line):
            if best is not None and cost > best + _MUCH_DEARER:
                break
            working = self._of([mended]) or self._of(occasions(mended, types))
            if working and best is None:
                best = cost
            yield from working
        if best is None or best > _SURE:
            yield from self._of(
                chain(likenesses(line), *(occasions(e, types) for e in likenesses(line)))
            )

    def _of(self, lines: Iterable[str]) -> list[str]:
        return list(islice(filter(self.works, map(self._printed, lines)), MOST_WORDINGS))

    def _printed(self, line: str) -> str:
        """With a card's capitals, and its name."""
        line = re.sub(r"«.*?»|(?<![\w'{/-])[A-Za-z][a-z]+\b", _cased, line)
        line = re.sub("[«»]| ¶", "", line)
        line = line.replace("~", printed_name(self.face) if self.face.name else "this permanent")
        line = re.sub(r"((?:[.:—] |• )\"?)([a-z])", lambda e: e[1] + e[2].upper(), line)
        goes_on = self.line.removesuffix(self.phrase).endswith(", ")
        return line if goes_on else line[:1].upper() + line[1:]

    def _line_with(self, phrase: str) -> str:
        before, _, after = self.line.rpartition(self.phrase)
        return before + phrase + after

    def _text_with(self, phrase: str) -> str:
        """Other lines stay as they were typed, with their reminders."""
        typed = self.face.text.split("\n")
        counts = [len(paragraphs("\n".join(typed[: n + 1]))) for n in range(len(typed))]
        start, end = (
            counts.index(self.number + 1),
            len(counts) - counts[::-1].index(self.number + 1),
        )
        before, found, after = "\n".join(typed[start:end]).rpartition(self.phrase)
        line = before + phrase + after if found else self._line_with(phrase).replace(" • ", "\n• ")
        return "\n".join([*typed[:start], line, *typed[end:]])


def _cased(found: re.Match[str]) -> str:
    """As in the middle of a sentence."""
    word = found[0]
    if {word.title(), word.removesuffix("s").title()} & CREATURE_TYPES:
        return word.title()
    return word.lower() if word.lower() in examples().small_words else word
