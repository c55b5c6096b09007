"""The keys of a cube's file."""

from typing import Annotated

from msgspec import Meta, Struct

from manaquest.formats.cube_quest.settings import Settings
from manaquest.library.content.marks import CardName
from manaquest.library.content.reader import CardList, Content


class Priced(Struct, frozen=True, forbid_unknown_fields=True):
    """A hero or an emblem, by name, and what it costs in gold (C15)."""

    card: CardName
    price: Annotated[int, Meta(ge=1, le=99)]


class CubeFile(Content, frozen=True, kw_only=True, tag="cube"):
    """The cards of a league. With no heroes or emblems of its own, it has the built-in ones."""

    main: CardList = ()
    sets: Annotated[
        tuple[str, ...],
        Meta(description='In place of "main": the codes of real sets, whose packs are opened.'),
    ] = ()
    heroes: tuple[Priced, ...] = ()
    emblems: tuple[Priced, ...] = ()
    rules: Settings = Settings()
