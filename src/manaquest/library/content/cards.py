"""Cards that a content file defines, under `[[cards]]`."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from manaquest.cards.card import Card, Face
from manaquest.cards.mana import ManaCostError, parse_mana_cost
from manaquest.cards.types import CARD_TYPES, COUNTS_AS, SUPERTYPES, parse_type_line
from manaquest.library.content.faults import Fault
from manaquest.library.content.marks import rules_text
from manaquest.library.names import did_you_mean, nearest
from manaquest.library.text_files import as_printed

_NUMBER = re.compile(r"-?\d{1,6}|(\d{1,6}[+-])?\*|\*[+-]\d{1,6}|X")


class FaceSpec(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One face of a card."""

    name: Annotated[str, Meta(min_length=1, max_length=200)]
    type: Annotated[str, Meta(description='The type line, such as "Creature - Goblin".')]
    cost: Annotated[str, Meta(description='The mana cost, such as "{2}{R}".')] = ""
    text: Annotated[
        str, Meta(description="Rules text, with a line for each ability."), rules_text()
    ] = ""
    power: int | str | None = None
    toughness: int | str | None = None
    loyalty: int | str | None = None
    color: Annotated[str, Meta(description="A colour indicator, as letters of WUBRG.")] = ""

    def face(self) -> Face:
        power, toughness, loyalty = (
            None if number is None else str(number)
            for number in (self.power, self.toughness, self.loyalty)
        )
        return Face(
            name=as_printed(self.name),
            type_line=str(parse_type_line(self.type)),
            mana_cost=self.cost.upper(),
            text="\n".join(filter(None, map(as_printed, self.text.splitlines()))),
            power=power,
            toughness=toughness,
            loyalty=loyalty,
            color_indicator=self.color.upper(),
        )

    def faults(self) -> Iterator[Fault]:
        try:
            parse_mana_cost(self.cost)
        except ManaCostError as error:
            yield Fault(("cost",), str(error))
        if self.color.upper().strip("WUBRG"):
            yield Fault(("color",), f'"{self.color}" is no colour. Use letters of "WUBRG".')
        line = parse_type_line(self.type)
        for word in line.types or [self.type]:
            if word not in (*CARD_TYPES, *COUNTS_AS) and word != "Emblem":
                hint = did_you_mean(nearest(word, sorted({*CARD_TYPES, *COUNTS_AS, *SUPERTYPES})))
                hint = hint or ' Subtypes come after a dash: "Creature - Goblin".'
                yield Fault(("type",), f'"{word}" is no card type.{hint}')
        for key in ("power", "toughness", "loyalty"):
            number = getattr(self, key)
            if number is None and "Creature" in line.types and key != "loyalty":
                yield Fault((), f'"{self.name}" is a creature. Add a line: {key} = 2')
            elif number is not None and not _NUMBER.fullmatch(str(number)):
                yield Fault((key,), f'"{key}" must be a whole number or "*", not "{number}".')


class CardSpec(FaceSpec, frozen=True, kw_only=True):
    """A card of your own. Its behaviour comes from its text."""

    rarity: Literal["", "common", "uncommon", "rare", "mythic"] = ""
    layout: Literal["normal", "split", "adventure", "transform", "modal_dfc", "flip"] = "normal"
    second_face: FaceSpec | None = None

    def card(self) -> Card:
        faces = (self.face(), self.second_face.face()) if self.second_face else (self.face(),)
        return Card(" // ".join(face.name for face in faces), faces, self.layout, self.rarity)

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        if self.second_face is None:
            if self.layout != "normal":
                yield Fault(("layout",), "this layout has two faces. Add [cards.second_face].")
            return
        if self.layout == "normal":
            yield Fault((), 'a card of two faces needs a layout, such as layout = "transform".')
        for path, message in self.second_face.faults():
            yield Fault(("second_face", *path), message)
