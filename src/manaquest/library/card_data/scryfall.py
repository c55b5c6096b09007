"""Scryfall's card objects."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from manaquest.cards.card import Card, Face
from manaquest.library.card_data import printed
from manaquest.library.entries import Entry
from manaquest.library.text_files import as_printed


class _Face(Struct, kw_only=True):
    name: Annotated[str, Meta(min_length=1)]
    type_line: str | None = None
    mana_cost: str | None = None
    oracle_text: str | None = None
    power: str | int | None = None
    toughness: str | int | None = None
    loyalty: str | int | None = None
    colors: list[str] | None = None
    color_indicator: list[str] | None = None
    oracle_id: str | None = None
    cmc: float | None = None
    image_uris: dict[str, str] | None = None


class _Card(_Face, kw_only=True):
    id: str | None = None
    layout: str = "normal"
    lang: str | None = None
    card_faces: list[_Face] | None = None
    color_identity: list[str] | None = None
    keywords: list[str] | None = None
    legalities: dict[str, str | None] | None = None
    set: str | None = None
    collector_number: str | int | None = None
    rarity: str | None = None


def is_card_object(value: dict[str, Any]) -> bool:
    return value.get("object") == "card" or "type_line" in value or "card_faces" in value


def read_card(value: dict[str, Any]) -> printed.Found | None:
    """None for a token, an art card or the like."""
    data = msgspec.convert(value, _Card, strict=False)
    sides: list[_Face] = data.card_faces or [data]
    if not printed.is_playable(data.layout, sides[0].type_line or ""):
        return None
    if sides[0].type_line is None:
        raise msgspec.ValidationError("it has no `type_line`")
    card = Card(as_printed(data.name), tuple(map(_face, sides)), data.layout, data.rarity or "")
    is_reversible = data.layout == "reversible_card"
    derived = Entry.of(printed.unreversed(card) if is_reversible else card)
    colors = sides[0].colors if data.colors is None else data.colors
    entry = replace(
        derived,
        mana_value=derived.mana_value if data.cmc is None else data.cmc,
        colors=derived.colors if colors is None else printed.letters(colors),
        color_identity=printed.letters(
            derived.color_identity if data.color_identity is None else data.color_identity
        ),
        keywords=tuple(data.keywords or ()),
        legalities=printed.known_legalities(data.legalities),
        set_code=data.set or "",
        number=str(data.collector_number or ""),
        oracle_id=data.oracle_id or sides[0].oracle_id or "",
        scryfall_id=data.id or "",
        pictures=tuple(
            side.image_uris["normal"]
            for side in ([data] if data.image_uris else sides)
            if side.image_uris and "normal" in side.image_uris
        ),
    )
    legal_nowhere = data.legalities is not None and not entry.legalities
    return printed.Found(entry, legal_nowhere or is_reversible or data.lang not in (None, "en"))


def _face(side: _Face) -> Face:
    face = Face(
        name=as_printed(side.name),
        type_line=as_printed(side.type_line or ""),
        mana_cost=side.mana_cost or "",
        text=as_printed(side.oracle_text or ""),
        power=printed.number_text(side.power),
        toughness=printed.number_text(side.toughness),
        loyalty=printed.number_text(side.loyalty),
        color_indicator=printed.letters(side.color_indicator),
    )
    return printed.with_colors(face, side.colors)
