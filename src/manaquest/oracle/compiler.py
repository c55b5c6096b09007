"""Compiles whole cards, and says which of their words were not understood."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card, Face
from manaquest.cards.compiled import PLAYABLE_LAYOUTS, CompiledCard, CompiledFace, Line
from manaquest.cards.types import parse_type_line
from manaquest.oracle.faces.fitness import INSTRUCTED_TYPES, unread_facts, unread_links
from manaquest.oracle.faces.levels import leveled
from manaquest.oracle.faces.lines import read_line
from manaquest.oracle.faces.reminders import reminders
from manaquest.oracle.faces.spells import is_instruction, read_spell
from manaquest.oracle.faces.variants import backed_up, exploiting_once, varied
from manaquest.oracle.grammar import GRAMMAR
from manaquest.oracle.wording import paragraphs


@lru_cache(maxsize=4096)
def compile_card(card: Card) -> CompiledCard:
    """What a card's text means.

    >>> compile_card(Card.of(Face("Zap", "Instant", "{R}", "Zap deals 1 damage to you."))).automated
    True
    """
    faces = [compile_face(face) for face in card.faces]
    omen = any("Omen" in parse_type_line(face.type_line).subtypes for face in card.faces)
    if faces and card.layout not in ({"adventure"} if omen else PLAYABLE_LAYOUTS):
        faces[0] = replace(faces[0], unread=(*faces[0].unread, f"Layout: {card.layout}"))
    return CompiledCard(card, tuple(faces))


def compile_text(text: str, type_line: str = "Sorcery", name: str = "") -> CompiledFace:
    """Compiles text that is on no card, such as a trap's.

    >>> compile_text("Draw a card.").abilities[0].effect
    Draw(count=1, player=You())
    """
    return compile_face(Face(name, type_line, text=text))


def compile_face(face: Face) -> CompiledFace:
    """The face's `abilities` also remind its controller of what its lines leave unread."""
    texts = paragraphs(face.text)
    instructed = INSTRUCTED_TYPES.intersection(parse_type_line(face.type_line).types)
    lines, abilities = _spell(texts, face) if instructed else _permanent(texts, face)
    unread = [text for line in lines for text in line.unread]
    return CompiledFace(face, tuple(lines), abilities, (*unread_facts(face, abilities), *unread))


def _permanent(texts: list[str], face: Face) -> tuple[list[Line], tuple[t.Ability, ...]]:
    lines, abilities = [], list[t.Ability]()
    levels = list(leveled(texts, face))
    checked = backed_up(unread_links([line for line, _ in levels]))
    for line, (_, level) in zip(checked, levels, strict=True):
        lines.append(line)
        abilities += (*line.abilities, *level.holding(tuple(_reminders(line, face))))
    return lines, exploiting_once(tuple(abilities))


def _spell(texts: list[str], face: Face) -> tuple[list[Line], tuple[t.Ability, ...]]:
    lines = unread_links([read_line(text, face) for text in texts])
    places = [n for n, line in enumerate(lines) if is_instruction(line, face)]
    others = [line for n, line in enumerate(lines) if n not in places]
    instructions, whole = read_spell([texts[n] for n in places], face, others)
    others, whole = varied(others, whole, face)
    abilities = [a for line in others for a in (*line.abilities, *_reminders(line, face))]
    told, rest = iter(instructions), iter(others)
    lines = [next(told if n in places else rest) for n in range(len(lines))]
    return lines, (*abilities, *whole)


def _reminders(line: Line, face: Face) -> Iterator[t.Ability]:
    for text in line.unread:
        yield from reminders(text, face)


GRAMMAR.on_change.append(compile_card.cache_clear)
