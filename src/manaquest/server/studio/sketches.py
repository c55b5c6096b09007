"""A card as it is being typed: drawn, and with the words that were understood marked."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from manaquest.cards.card import Card, Face
from manaquest.cards.compiled import Line
from manaquest.cards.errors import InputError
from manaquest.cards.mana import ManaCostError, parse_mana_cost
from manaquest.oracle import compile_card
from manaquest.server.protocol.studio import FaceReading, FaceSketch, ReadStretch
from manaquest.server.table.card_views import printed_view
from manaquest.studio.documents import face_of
from manaquest.studio.wordings import advice_for, stumble

LONGEST_TEXT: Final = 5000


def reading_of(sketch: FaceSketch) -> FaceReading:
    if len(sketch.text) > LONGEST_TEXT:
        raise InputError(f"A text of over {LONGEST_TEXT:,} characters is too long to draw.")
    face = face_of(sketch.table, sketch.text, sketch.type_line)
    compiled = compile_card(Card.of(face)).faces[0]
    facts = len(compiled.unread) - sum(len(line.unread) for line in compiled.lines)
    return FaceReading(
        card=printed_view(Card.of(_drawable(face))),
        lines=tuple(tuple(_stretches(face, line)) for line in compiled.lines),
        doubts=compiled.unread[:facts],
        advice=advice_for(face) if sketch.advise else None,
    )


def _drawable(face: Face) -> Face:
    try:
        parse_mana_cost(face.mana_cost)
    except ManaCostError:
        return replace(face, mana_cost="")
    return face


def _stretches(face: Face, line: Line) -> Iterator[ReadStretch]:
    unread = " ".join(line.unread)
    read, found, rest = line.text.rpartition(unread) if unread else (line.text, "", "")
    if unread and not found:
        read, unread, rest = "", line.text, ""
    start, end = (unread and stumble(face, unread)) or (0, 0)
    stretches = (
        ReadStretch(read, "read"),
        ReadStretch(unread[:start], "followed"),
        ReadStretch(unread[start:end], "stumble"),
        ReadStretch(unread[end:], "unread"),
        ReadStretch(rest, "read"),
    )
    return (each for each in stretches if each.text)
