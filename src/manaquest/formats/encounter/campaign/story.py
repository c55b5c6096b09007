"""A campaign's content with all of its cards, so that it outlives its files and the card data."""

from collections.abc import Iterable
from graphlib import TopologicalSorter

from msgspec import Struct

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.formats.encounter.content import EncounterFile
from manaquest.formats.shared.packs import PackShape

Names = tuple[str, ...]
"""Keys of `Story.cards`, with one for each copy."""


class CharacterClass(Struct, frozen=True):
    id: str
    title: str
    blurb: str
    deck: Names


class Pack(Struct, frozen=True):
    title: str
    cards: Names
    shape: PackShape
    favour: bool


class Loot(Struct, frozen=True):
    packs: tuple[str, ...] = ()
    cards: Names = ()
    choice: Names = ()


class Stage(Struct, frozen=True, kw_only=True):
    """`encounter` has the stage's house rules, and names nothing outside the story."""

    id: str
    title: str
    place: str
    scene: str
    victory: str
    next: tuple[str, ...]
    encounter: EncounterFile
    loot: Loot


class Story(Struct, frozen=True, kw_only=True):
    title: str
    blurb: str
    prologue: str
    epilogue: str
    catch_up: bool
    classes: tuple[CharacterClass, ...]
    packs: dict[str, Pack]
    stages: tuple[Stage, ...]
    cards: dict[str, Card]

    def stage(self, id: str) -> Stage:
        for stage in self.stages:
            if stage.id == id:
                return stage
        raise InputError(f'{self.title} has no stage called "{id}".')

    def depths(self) -> dict[str, int]:
        """The most stages that can come before each. Raises `CycleError` if the way is a circle."""
        ways = {stage.id: stage.next for stage in self.stages}
        depths = dict.fromkeys(ways, 0)
        for id in reversed([*TopologicalSorter(ways).static_order()]):
            for later in ways[id]:
                depths[later] = max(depths[later], depths[id] + 1)
        return depths

    def character_class(self, id: str) -> CharacterClass:
        for each in self.classes:
            if each.id == id:
                return each
        known = ", ".join(each.id for each in self.classes)
        raise InputError(f'No class is called "{id}". There are: {known}.')

    def named(self, names: Iterable[str]) -> tuple[Card, ...]:
        return tuple(self.cards[name] for name in names)
