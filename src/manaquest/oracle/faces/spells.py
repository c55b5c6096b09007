"""Joins the instructions of a spell, and puts a reminder where some are not understood."""

import re
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.card import Face
from manaquest.cards.compiled import Line
from manaquest.oracle.building import contains, in_order, steps_of
from manaquest.oracle.faces.fitness import fits_face, lacks_link
from manaquest.oracle.faces.lines import LONGEST_LINE, Abilities, named
from manaquest.oracle.faces.variants import followed_by
from manaquest.oracle.reading import read
from manaquest.oracle.wording import normalise

MOST_LINES: Final = 12
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
_REVISES = re.compile(
    r"\b(instead|rather than|can't be|X|only|unless|this way|Otherwise|same|divided|except"
    r"|Round|Do this|Repeat|doesn't|don't|It has|They have|enters?)\b"
)
_ABOUT_CASTING = re.compile(
    r"(As an additional|Cast (this spell|~)|(This spell|~) (costs|can't|has)|Spend only|X can't"
    r"|(If [^.]*, )?(this spell costs|[Yy]ou may [^.]*(cast (this|~)|rather than pay)))"
    r"|[A-Z][a-z]+( [a-z]+){0,3}( [\dX]+)?—|[^.]*$"
)
_APART = re.compile(r"(When(ever)?|At) [^.]*(this card|this spell|~ is)|[^.\"]*: ")


def is_instruction(line: Line, face: Face) -> bool:
    """Whether a line says what the spell does, and not how else its card can be cast or used."""
    if line.abilities:
        return False
    words = normalise(line.text[:LONGEST_LINE], face)
    elsewhere = "•" not in words and (_ABOUT_CASTING.match(words) or _APART.match(words))
    return not elsewhere or read(words, "spell") is not None


def read_spell(texts: list[str], face: Face, others: list[Line]) -> tuple[list[Line], Abilities]:
    """The lines are read as one text, since a pronoun may reach across them.

    If it is not all understood, the start runs unless the rest might revise it, and so do last
    lines that stand alone. `others` are the face's lines that are no instructions.
    """
    reader = _Reader(face, others)
    head, start = reader.longest_start(texts)
    if len(head) == len(texts) and not any(line.unread for line in head):
        return head, named((start,), face) if start else ()
    gap = [Line(text, unread=(text,)) for text in texts[len(head) :]]
    tail, end = reader.last_lines(texts[len(head) + (not head or not head[-1].unread) :])
    gap = gap[: len(gap) - len(tail)]
    if _REVISES.search(_unread_in(head + gap)) or contains(start, t.Modal):
        head, start = [Line(line.text, unread=(line.text,)) for line in head], None
    effect: t.Effect = t.Unread(_unread_in(head + gap))
    effect = in_order(start.effect, effect) if start else effect
    effect = followed_by(effect, end.effect) if end else effect
    return head + gap + tail, (t.SpellEffect(effect, text=" ".join(texts)),)


def _unread_in(lines: list[Line]) -> str:
    return " ".join(text for line in lines for text in line.unread)


class _Reader:
    def __init__(self, face: Face, others: list[Line]) -> None:
        self.face = face
        self.others = tuple(ability for line in others for ability in line.abilities)

    def longest_start(self, texts: list[str]) -> tuple[list[Line], t.SpellEffect | None]:
        """Its last line may end in unread sentences."""
        lines, whole = list[Line](), None
        for text in texts[:MOST_LINES]:
            earlier = [line.text for line in lines]
            for start, rest in _cuts(text):
                if longer := self._read([*earlier, start]):
                    lines.append(Line(text, self._part(start, longer, whole), rest))
                    whole = longer
                    break
            else:
                break
            if lines[-1].unread:
                break
        return lines, whole

    def last_lines(self, texts: list[str]) -> tuple[list[Line], t.SpellEffect | None]:
        for first in range(max(0, len(texts) - 2), len(texts)):
            end = self._read(texts[first:])
            if end and not contains(end, t.Modal, t.Recalled, t.OfChosen, t.ChosenPlayer, t.X):
                lines, _ = self.longest_start(texts[first:])
                if len(lines) == len(texts) - first and not _unread_in(lines):
                    return lines, end
        return [], None

    def _read(self, texts: list[str]) -> t.SpellEffect | None:
        if sum(map(len, texts)) > LONGEST_LINE:
            return None
        (whole,) = read(" ".join(normalise(text, self.face) for text in texts), "spell") or (None,)
        if not isinstance(whole, t.SpellEffect) or not fits_face(whole, self.face):
            return None
        return None if lacks_link(whole, self.others) else whole

    def _part(self, text: str, whole: t.SpellEffect, before: t.SpellEffect | None) -> Abilities:
        """What one line adds."""
        steps = steps_of(whole.effect)
        added = steps[len(steps_of(before.effect)) if before else 0 :] or steps[-1:]
        part = t.SpellEffect(in_order(*added), text=normalise(text, self.face))
        return named((part,), self.face)


def _cuts(line: str) -> list[tuple[str, tuple[str, ...]]]:
    """The whole line, and then its ever shorter starts, each with what it leaves."""
    stops = [] if '"' in line or "•" in line else list(_SENTENCE_END.finditer(line))[:8]
    return [(line, ()), *((line[: s.start()], (line[s.end() :],)) for s in reversed(stops))]
