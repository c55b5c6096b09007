"""Which phrases keep cards from being automated, for whoever extends the grammar."""

import gc
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from manaquest.cards.card import Card, Face
from manaquest.cards.compiled import CompiledCard
from manaquest.oracle import compile_card, compile_text

_FACTS = ("Layout:", "Type:", "Mana cost:", "Power:", "Toughness:", "Loyalty:")
_ABILITY_WORD = re.compile(r"^(?![IV, ]+ —|Choose)[^—.:•{]{1,40} — ")
_HEAD = re.compile(r'(?P<trigger>(?:When|Whenever|At)\b[^."]*?), (?=[a-z~])|[^:."•]+: ')
_SENTENCE_END = re.compile(r'(?<=[.]) (?=[A-Z~])(?=[^"]*(?:"[^"]*"[^"]*)*$)')
_SELF = re.compile(
    r"\b[Tt]his (?:creature|artifact|enchantment|land|permanent|Aura|Equipment|Vehicle|Saga)\b"
)
_MANA = re.compile(r"(?:\{(?![TQE]\})[^{}]+\})+")
_NUMBER = re.compile(r"[+-]1/[+-]1 counter|\b(\d+|two|three|four|five|six|seven|eight|nine|ten)\b")


def compile_all(cards: Iterable[Card]) -> Iterator[CompiledCard]:
    """Trees have no cycles, so the collector is rested: it would take a fifth of the time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield from map(compile_card, cards)
    finally:
        if collecting:
            gc.enable()


class Blocker(Struct, frozen=True):
    """`cards` have the phrase; for `only` of them no other phrase was found to be unread."""

    phrase: str
    cards: int
    only: int
    example: str


class Ranking:
    """Counts the unread phrases of the cards that it is given."""

    def __init__(self) -> None:
        self._cards: Counter[str] = Counter()
        self._only: Counter[str] = Counter()
        self._examples: dict[str, str] = {}

    def add(self, compiled: CompiledCard) -> None:
        phrases = {
            _general(phrase, face.face)
            for face in compiled.faces
            for text in face.unread
            for phrase in _culprits(text, face.face)
        }
        self._cards.update(phrases)
        if len(phrases) == 1:
            self._only.update(phrases)
        for phrase in phrases:
            self._examples.setdefault(phrase, compiled.card.name)

    def top(self, count: int) -> list[Blocker]:
        ranked = sorted(self._cards, key=lambda p: (-self._cards[p], -self._only[p], p))
        return [
            Blocker(p, self._cards[p], self._only[p], self._examples[p]) for p in ranked[:count]
        ]


def _culprits(text: str, face: Face) -> Iterator[str]:
    """Narrows an unread line to its trigger, its cost, its modes or its first unread sentence."""
    if text.startswith(_FACTS) and text not in face.text:
        yield text.partition(" — ")[0]
        return
    if "•" in text:
        modes = [_ABILITY_WORD.sub("", mode.strip()) for mode in text.split("•")[1:]]
        unread = [mode for mode in modes if compile_text(mode, name=face.name).unread]
        yield from unread or [text.split("•")[0].strip()]
        return
    text = _ABILITY_WORD.sub("", text)
    head = _HEAD.match(text)
    start = head[0] if head else ""
    if head and not _reads(start + ("draw a card." if head["trigger"] else "Draw a card."), face):
        yield f"{start}..."
        return
    *sentences, last = _SENTENCE_END.split(text[len(start) :])
    for sentence in sentences:
        if not _reads(start + sentence, face):
            yield sentence
            return
        start += f"{sentence} "
    yield last


def _reads(text: str, face: Face) -> bool:
    return not any(line.unread for line in compile_text(text, face.type_line, face.name).lines)


def _general(phrase: str, face: Face) -> str:
    """The phrase without what differs from card to card: its name, numbers and mana."""
    for name in filter(None, (face.name, face.name.partition(",")[0])):
        phrase = (
            re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "~", phrase) if name in phrase else phrase
        )
    phrase = _MANA.sub("{M}", _SELF.sub("~", " ".join(phrase.split())))
    phrase = _NUMBER.sub(lambda number: "N" if number[1] else number[0], phrase)
    return phrase[:1].upper() + phrase[1:]
