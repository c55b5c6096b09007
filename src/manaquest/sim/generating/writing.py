"""A generated encounter as an ordinary content file."""

from typing import Any

import tomli_w
from msgspec.structs import asdict, fields

from manaquest.cards.card import Card, Face
from manaquest.library.content.reader import FORMAT_VERSION
from manaquest.library.library import Library
from manaquest.sim.generating.tuning import Tuned


def as_toml(library: Library, tuned: Tuned) -> str:
    """A card that the library does not have, such as a deck file's own, is written out in it."""
    file, order = tuned.draft.file, tuned.order
    made = f"Made {order.difficulty} for a party of {order.players}, from seed {order.seed}."
    remarks = (made, tuned.verdict, *tuned.draft.remarks)
    values = ((field, getattr(file, field.name)) for field in fields(file))
    keys: dict[str, Any] = {"kind": file.kind_name(), "format_version": FORMAT_VERSION}
    keys |= {field.name: value for field, value in values if value != field.default}
    if file.mini_bosses:
        keys["mini_bosses"] = [*map(asdict, file.mini_bosses)]
    keys["deck"] = keys.pop("deck")  # The long list goes last.
    own = [card for card in dict.fromkeys(tuned.draft.cards) if library.find(card.name) != card]
    if own:
        keys["cards"] = [card_table(card) for card in own]
    head = "".join(f"# {''.join(filter(str.isprintable, line))}\n" for line in remarks)
    return head + tomli_w.dumps(keys, multiline_strings=True)


def card_table(card: Card) -> dict[str, Any]:
    keys = _face(card.front)
    if len(card.faces) > 1:
        keys |= {"layout": card.layout, "second_face": _face(card.faces[1])}
    return keys


def _face(face: Face) -> dict[str, Any]:
    keys = {"name": face.name, "cost": face.mana_cost, "type": face.type_line, "text": face.text}
    sizes = {"power": face.power, "toughness": face.toughness, "loyalty": face.loyalty}
    return {k: v for k, v in {**keys, **sizes, "color": face.color_indicator}.items() if v}
