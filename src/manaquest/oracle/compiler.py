"""Compiles whole cards, and says which of their words were not understood."""

import re
from functools import lru_cache
from typing import Any, Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card, Face
from manaquest.cards.compiled import PLAYABLE_LAYOUTS, CompiledCard, CompiledFace, Line
from manaquest.cards.types import parse_type_line
from manaquest.oracle.building import rewrite, steps_of
from manaquest.oracle.fitness import INSTRUCTED_TYPES, fits_face, unread_facts
from manaquest.oracle.grammar import GRAMMAR
from manaquest.oracle.reading import read
from manaquest.oracle.wording import normalise, paragraphs

LONGEST_LINE: Final = 2000
_MARKS = re.compile("[~«¶]")
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
_REVISES = re.compile(
    r"\b(instead|rather than|can't be|X|only|unless|this way|Otherwise|same|divided)\b"
)


@lru_cache(maxsize=4096)
def compile_card(card: Card) -> CompiledCard:
    """What a card's text means.

    >>> compile_card(Card.of(Face("Zap", "Instant", "{R}", "Zap deals 1 damage to you."))).automated
    True
    """
    faces = [compile_face(face) for face in card.faces]
    if card.layout not in PLAYABLE_LAYOUTS and faces:
        faces[0] = replace(faces[0], unread=(*faces[0].unread, f"Layout: {card.layout}"))
    return CompiledCard(card, tuple(faces))


def compile_text(text: str, type_line: str = "Sorcery", name: str = "") -> CompiledFace:
    """Compiles text that is on no card, such as a trap's.

    >>> compile_text("Draw a card.").abilities[0].effect
    Draw(count=1, player=You())
    """
    return compile_face(Face(name, type_line, text=text))


def compile_face(face: Face) -> CompiledFace:
    types = parse_type_line(face.type_line).types
    spell = _Instructions(face) if INSTRUCTED_TYPES.intersection(types) else None
    lines: list[Line] = []
    banded = False
    for text in paragraphs(face.text):
        # What follows "LEVEL 2-3" or "{2}: Level 2" holds only at that level.
        banded = banded or bool(re.search(r"^LEVEL \d|: Level \d|^STATION|^\d+\+ \|", text[:80]))
        if banded or len(text) > LONGEST_LINE:
            lines.append(Line(text, unread=(text,)))
            continue
        abilities = read(normalise(text, face))
        if abilities is not None and all(fits_face(ability, face) for ability in abilities):
            lines.append(Line(text, _named(abilities, face)))
        else:
            lines.append(spell.add(text) if spell else Line(text, unread=(text,)))
    own = [a for line in lines for a in line.abilities if not isinstance(a, t.SpellEffect)]
    if spell and spell.whole:
        own += _named((spell.whole,), face)
    unread = [text for line in lines for text in line.unread]
    return CompiledFace(face, tuple(lines), tuple(own), (*unread_facts(face, own), *unread))


class _Instructions:
    """The lines of a spell are read as one text, since a pronoun may reach across them."""

    def __init__(self, face: Face) -> None:
        self.face = face
        self.text = ""
        self.whole: t.SpellEffect | None = None
        self.has_gap = False

    def add(self, line: str) -> Line:
        if part := self._extend(line):
            return Line(line, part)
        breaks = [] if '"' in line or "•" in line else list(_SENTENCE_END.finditer(line))
        for stop in reversed(breaks[:8]):
            start, rest = line[: stop.start()], line[stop.end() :]
            if not _REVISES.search(rest) and (part := self._extend(start)):
                self.has_gap = True
                return Line(line, part, (rest,))
        self.has_gap = True
        return Line(line, unread=(line,))

    def _extend(self, line: str) -> tuple[t.Ability, ...]:
        words = normalise(line, self.face)
        if self.has_gap and read(words, "spell") is None:
            return ()
        text = f"{self.text} {words}".strip()
        (whole,) = read(text, "spell") or (None,)
        if not isinstance(whole, t.SpellEffect) or not fits_face(whole, self.face):
            return ()
        known = len(steps_of(self.whole.effect)) if self.whole else 0
        steps = steps_of(whole.effect)[known:] or steps_of(whole.effect)[-1:]
        self.text, self.whole = text, whole
        part = t.SpellEffect(steps[0] if len(steps) == 1 else t.Do(steps), text=words)
        return _named((part,), self.face)


def _named(abilities: tuple[t.Ability, ...], face: Face) -> tuple[t.Ability, ...]:
    """Puts the card's name back into what players are shown."""

    def restore(node: Any) -> Any:
        text = getattr(node, "text", "")
        if not _MARKS.search(text):
            return node
        return replace(node, text=re.sub("[«»]| ¶", "", text).replace("~", face.name or "this"))

    return tuple(
        rewrite(ability, restore, granted=True) if _MARKS.search(ability.text) else ability
        for ability in abilities
    )


GRAMMAR.on_change.append(compile_card.cache_clear)
