"""What the readers of both services share."""

from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from msgspec.structs import replace

from manaquest.cards.card import Card, Face
from manaquest.library.entries import Entry, colors_in, in_color_order

_LAYOUTS_OF_NO_CARD: Final = frozenset(
    {"token", "double_faced_token", "emblem", "art_series", "front_card"}
)
_TYPES_OF_NO_CARD: Final = frozenset({"Token", "Emblem", "Card"})


class Found(NamedTuple):
    """`doubtful`: a joke, playtest or odd printing, which may bear a sound card's name."""

    entry: Entry
    doubtful: bool


def is_playable(layout: str, type_line: str) -> bool:
    return layout not in _LAYOUTS_OF_NO_CARD and type_line.split(" ")[0] not in _TYPES_OF_NO_CARD


def letters(colors: Iterable[str] | None) -> str:
    return in_color_order("".join(colors or ()))


def number_text(number: str | int | None) -> str | None:
    return None if number is None else str(number)


def with_colors(face: Face, colors: Iterable[str] | None) -> Face:
    """CR 204: colours that the cost does not give come from an indicator, which data may omit."""
    if face.color_indicator or colors_in(face.mana_cost):
        return face
    return replace(face, color_indicator=letters(colors))


def known_legalities(legalities: Mapping[str, str | None] | None) -> dict[str, str]:
    statuses = {name: (status or "").lower() for name, status in (legalities or {}).items()}
    return {
        name: s for name, s in sorted(statuses.items()) if s in ("legal", "restricted", "banned")
    }


def unreversed(card: Card) -> Card:
    """A reversible printing shows one card on both sides."""
    faces = tuple({face.name: face for face in card.faces}.values())
    layout = "normal"
    if len(faces) > 1:
        is_adventure = faces[1].type_line.endswith(("Adventure", "Omen"))
        layout = "adventure" if is_adventure else "transform"
    return Card(" // ".join(face.name for face in faces), faces, layout, card.rarity)
