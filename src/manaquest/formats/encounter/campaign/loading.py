"""From a campaign's file to its story. Every fault names the file and the line."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.formats.checking import unread_warnings
from manaquest.formats.encounter.campaign.content import CampaignFile, PackSpec
from manaquest.formats.encounter.campaign.story import (
    CharacterClass,
    Loot,
    Names,
    Pack,
    Stage,
    Story,
)
from manaquest.formats.encounter.classes import CLASS_DECKS
from manaquest.formats.encounter.content import EncounterFile, MiniBoss, TrapSpec
from manaquest.formats.encounter.loading import load_dungeon
from manaquest.formats.encounter.settings import check_settings
from manaquest.formats.house_rules import with_house_rules
from manaquest.formats.shared.packs import PackShape, cards_of
from manaquest.library.content.reader import Source, read_content
from manaquest.library.content.shelf import beneath, is_id, stated_kind
from manaquest.library.decks import DeckFile, listed_cards, load_deck
from manaquest.library.library import Library
from manaquest.library.names import did_you_mean, nearest
from manaquest.library.text_files import read_text

DEFAULT_CAMPAIGN = "the-bell-of-hollowmere"


def load_story(
    library: Library, source: Source[CampaignFile], packs_from: Iterable[Card] = ()
) -> Story:
    """Any `packs_from`, such as a set or a cube, fill every pack in place of the file's cards."""
    file, loader = source.value, _Loader(library.with_cards(source.cards), source)
    loader.keep(library.card(name) for name in BASIC_LAND_MANA)
    own = loader.keep(packs_from)
    return Story(
        title=source.title,
        blurb=file.blurb,
        prologue=file.prologue.strip(),
        epilogue=file.epilogue.strip(),
        catch_up=file.catch_up,
        stages=tuple(loader.stages()),
        classes=tuple(loader.classes()),
        packs={key: loader.pack(key, spec, own) for key, spec in file.packs.items()},
        cards=loader.cards,
    )


def check_campaign(library: Library, source: Source[CampaignFile]) -> Iterator[str]:
    story = load_story(library, source)
    yield from unread_warnings(source, story.cards.values())
    reached = {story.stages[0].id, *(id for stage in story.stages for id in stage.next)}
    for place, stage in enumerate(story.stages):
        if stage.id not in reached:
            yield str(source.error(f'no stage leads to "{stage.id}".', "stages", place))


class _Loader:
    def __init__(self, library: Library, source: Source[CampaignFile]) -> None:
        self.library = library
        self.source = source
        self.folder = source.folder or Path()
        self.cards: dict[str, Card] = {}

    def keep(self, cards: Iterable[Card]) -> Names:
        names = []
        for card in cards:
            if self.cards.setdefault(card.name, card).faces != card.faces:
                raise self.source.error(f'two different cards are called "{card.name}".')
            names.append(card.name)
        return tuple(names)

    def classes(self) -> Iterator[CharacterClass]:
        for place, word in enumerate(self.source.value.classes or CLASS_DECKS):
            path = self._locate("deck", word, "classes", place)
            deck, is_toml = load_deck(self.library, path), stated_kind(read_text(path))
            blurb = read_content(path, DeckFile).value.blurb if is_toml else ""
            yield CharacterClass(path.stem, deck.title, blurb, self.keep(deck.cards))

    def pack(self, key: str, spec: PackSpec, cards: Names) -> Pack:
        shape = PackShape(spec.common, spec.uncommon, spec.rare)
        if shape == PackShape():
            raise self.source.error("a pack needs at least one card.", "packs", key)
        try:
            for word in spec.cards:
                self._may_name(word)
            cards = cards or self.keep(cards_of(self.library, spec, self.folder))
        except InputError as error:
            raise self.source.error(str(error), "packs", key) from None
        return Pack(spec.title or f"{key.capitalize()} pack", cards, shape, spec.favour)

    def stages(self) -> Iterator[Stage]:
        specs = self.source.value.stages
        ids = [spec.id or Path(spec.encounter).stem for spec in specs]
        ways = {
            id: tuple(ids[place + 1 : place + 2] if spec.next is None else dict.fromkeys(spec.next))
            for place, (id, spec) in enumerate(zip(ids, specs, strict=True))
        }
        self._check_ways(ids, ways)
        for place, (id, spec) in enumerate(zip(ids, specs, strict=True)):
            encounter = self._encounter(place)
            yield Stage(
                id=id,
                title=spec.title or encounter.title,
                place=spec.place,
                scene=spec.scene.strip() or encounter.blurb,
                victory=spec.victory.strip(),
                next=ways[id],
                encounter=encounter,
                loot=self._loot(place),
            )

    def _check_ways(self, ids: list[str], ways: dict[str, tuple[str, ...]]) -> None:
        error = self.source.error
        for place, id in enumerate(ids):
            if id in ids[:place]:
                raise error(f'two stages are called "{id}". Give one an id.', "stages", place)
            for other in (other for other in ways[id] if other not in ids):
                hint = did_you_mean(nearest(other, ids))
                raise error(f'no stage is called "{other}".{hint}', "stages", place, "next")
        try:
            TopologicalSorter(ways).prepare()
        except CycleError as cycle:
            circle = cycle.args[1][::-1]
            fault = f"the way goes in a circle: {', '.join(circle)}. A last stage has next = []."
            raise error(fault, "stages", max(map(ids.index, circle)), "next") from None

    def _encounter(self, place: int) -> EncounterFile:
        """The file, with its cards by their full names and its traps written out."""
        spec = self.source.value.stages[place]
        path = self._locate("encounter", spec.encounter, "stages", place, "encounter")
        source = read_content(path, EncounterFile)
        check_settings(source)
        load_dungeon(self.library, source)
        try:
            file = with_house_rules(source.value, spec.house_rules)
            check_settings(source, spec.house_rules)
            depth = file.boss_depth if "boss_depth" in spec.house_rules else None
            dungeon = load_dungeon(self.library, source, depth)
        except InputError as error:
            raise self.source.error(str(error), "stages", place, "house_rules") from None
        pins = [pin for pin in (*dungeon.mini_bosses, dungeon.boss) if pin]
        self.keep(pin.card for pin in pins)
        return replace(
            file,
            title=source.title,
            cards=(),
            deck=tuple(f"1 {name}" for name in self.keep((*dungeon.deck, *(p.card for p in pins)))),
            boss=dungeon.boss.card.name if dungeon.boss else "",
            boss_depth=dungeon.boss.depth if dungeon.boss else None,
            mini_bosses=tuple(MiniBoss(pin.card.name, pin.depth) for pin in dungeon.mini_bosses),
            traps=tuple(TrapSpec(trap.name, trap.front.text) for trap in dungeon.traps),
            curses=tuple(f"1 {name}" for name in self.keep(dungeon.curses)),
        )

    def _loot(self, place: int) -> Loot:
        file, path = self.source.value, ("stages", place, "loot")
        packs = file.stages[place].loot.packs
        for key in (key for key in packs if key not in file.packs):
            hint = did_you_mean(nearest(key, file.packs)) or f" Describe it under [packs.{key}]."
            raise self.source.error(f'no pack is called "{key}".{hint}', *path, "packs")
        cards, choice = (
            self.keep(listed_cards(self.library, self.source, *path, key))
            for key in ("cards", "choice")
        )
        return Loot(packs, cards, tuple(dict.fromkeys(choice)))

    def _may_name(self, word: str) -> None:
        file = beneath(self.folder, word)
        if self.source.folder is None and (not is_id(word) or file.is_file()):
            raise InputError(f'pasted text cannot name a file, such as "{word}".')

    def _locate(self, kind: str, word: str, *key: str | int) -> Path:
        try:
            self._may_name(word)
            path = self.library.shelf.locate(kind, word, self.folder)
            read_text(path)
        except InputError as error:
            raise self.source.error(str(error), *key) from None
        return path
