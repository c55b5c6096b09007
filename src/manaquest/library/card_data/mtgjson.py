"""MTGJSON's card objects, of which each is one face."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from manaquest.cards.card import Card, Face
from manaquest.library.card_data import printed
from manaquest.library.entries import Entry
from manaquest.library.text_files import as_printed

_LOYALTY_COST = re.compile(r"\[([+\u2212-]?[\dX]+)\]:")
_PICTURE = "https://cards.scryfall.io/normal/{side}/{id[0]}/{id[1]}/{id}.jpg"


class _Identifiers(Struct, rename="camel"):
    scryfall_id: str = ""
    scryfall_oracle_id: str = ""


class _Side(Struct, rename="camel"):
    name: Annotated[str, Meta(min_length=1)]
    type: str
    layout: str = "normal"
    face_name: str | None = None
    side: str | None = None
    mana_cost: str | None = None
    mana_value: float | None = None
    text: str | None = None
    power: str | int | None = None
    toughness: str | int | None = None
    loyalty: str | int | None = None
    colors: list[str] | None = None
    color_indicator: list[str] | None = None
    color_identity: list[str] | None = None
    keywords: list[str] | None = None
    legalities: dict[str, str | None] | None = None
    identifiers: _Identifiers = msgspec.field(default_factory=_Identifiers)
    set_code: str | None = None
    number: str | int | None = None
    rarity: str | None = None


def is_face_object(value: dict[str, Any]) -> bool:
    return "type" in value and ("types" in value or "layout" in value or "manaCost" in value)


class FaceCollector:
    """Joins faces into cards. A card's faces need not be neighbours, so they wait for the end."""

    def __init__(self) -> None:
        self._waiting: dict[tuple[str, str, str], dict[str, _Side]] = {}

    def add(self, value: dict[str, Any]) -> list[printed.Found] | None:
        """The card that this face makes alone, if any. None for a token or the like."""
        side = msgspec.convert(value, _Side, strict=False)
        if not printed.is_playable(side.layout, side.type):
            return None
        if side.side is None or side.layout == "meld":  # CR 712.4: a meld card has one face.
            return [_card([side])]
        key = (side.name, side.layout, side.identifiers.scryfall_oracle_id)
        self._waiting.setdefault(key, {}).setdefault(side.side, side)
        return []

    def finish(self) -> Iterator[printed.Found | str]:
        """Each card of several faces, or the name of one that lacks a face."""
        for (name, layout, _), sides in self._waiting.items():
            if len(sides) <= name.count(" // ") and layout != "reversible_card":
                yield name
            else:
                yield _card([sides[letter] for letter in sorted(sides)])


def _card(sides: list[_Side]) -> printed.Found:
    first = sides[0]
    faces = tuple(map(_face, sides))
    layout = "split" if first.layout == "aftermath" else first.layout
    card = Card(" // ".join(face.name for face in faces), faces, layout, first.rarity or "")
    is_reversible = layout == "reversible_card"
    derived = Entry.of(printed.unreversed(card) if is_reversible else card)
    shown = sides if layout == "split" else sides[:1]
    scryfall_id = first.identifiers.scryfall_id
    pictured = ("front", "back") if layout in ("transform", "modal_dfc") else ("front",)
    entry = Entry(
        card=derived.card,
        mana_value=derived.mana_value if first.mana_value is None else first.mana_value,
        colors=printed.letters(color for side in shown for color in side.colors or ()),
        color_identity=printed.letters(first.color_identity),
        keywords=tuple(dict.fromkeys(word for side in sides for word in side.keywords or ())),
        legalities=printed.known_legalities(first.legalities),
        set_code=(first.set_code or "").lower(),
        number=str(first.number or ""),
        oracle_id=first.identifiers.scryfall_oracle_id,
        scryfall_id=scryfall_id,
        pictures=tuple(
            _PICTURE.format(side=s, id=scryfall_id) for s in pictured if scryfall_id[1:]
        ),
    )
    return printed.Found(entry, is_reversible or first.legalities == {})


def _face(side: _Side) -> Face:
    face = Face(
        name=as_printed(side.face_name or side.name),
        type_line=as_printed(side.type),
        mana_cost=side.mana_cost or "",
        text=_LOYALTY_COST.sub(r"\1:", as_printed(side.text or "")),
        power=printed.number_text(side.power),
        toughness=printed.number_text(side.toughness),
        loyalty=printed.number_text(side.loyalty),
        color_indicator=printed.letters(side.color_indicator),
    )
    return printed.with_colors(face, side.colors)
