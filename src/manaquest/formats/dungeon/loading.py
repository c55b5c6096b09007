"""D1: from a scenario's file to its sheet. Whatever would spoil a game is an error here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.engine.characteristics import printed
from manaquest.formats.dungeon import features
from manaquest.formats.dungeon.content import (
    AimSpec,
    Band,
    GoalSpec,
    LedBand,
    ModuleSpec,
    RoomFile,
    RoomSpec,
    ScenarioFile,
)
from manaquest.formats.dungeon.nodes import thing_name, things_given, things_needed
from manaquest.formats.dungeon.plan import Module, Room
from manaquest.formats.dungeon.sheet import Aim, GoalPart, Scenario, Wanderers
from manaquest.formats.shared.formulas import FormulaError, evaluate
from manaquest.formats.shared.small_decks import reshuffles
from manaquest.library.content.reader import Content, Source, read_content
from manaquest.library.decks import listed_cards, named_card
from manaquest.library.library import Library
from manaquest.library.names import did_you_mean, fold, nearest, one_of
from manaquest.library.text_files import as_printed

MOST_ROOM_CARDS: Final = 200
Path = tuple[str | int, ...]
_ENTRY = re.compile(r"\s*(?:(\d{1,6})x?\s+)?(.*?)\s*", re.DOTALL)


def text_card(kind: str, name: str, text: str) -> Card:
    lines = filter(None, map(as_printed, text.splitlines()))
    return features.feature_card(kind, as_printed(name), "\n".join(lines))


def load_band(
    library: Library, source: Source[Content], band: Band, path: Path, players: int
) -> tuple[Card, ...]:
    """Its Boss comes first."""
    led = isinstance(band, LedBand) and band.boss
    boss = (named_card(library, source, *path, "boss"),) if led else ()
    lists = {key: listed_cards(library, source, *path, key) for key in ("enemies", "per_ally")}
    for key, cards in {"boss": boss, **lists}.items():
        for card in cards:
            chars = printed(card)
            if not (chars.is_creature if key == "boss" else chars.is_permanent):
                wanted = "a creature" if key == "boss" else "a permanent"
                raise source.error(f"{card.name} is not {wanted}, so it is no enemy.", *path, key)
    return (*boss, *lists["enemies"], *lists["per_ally"] * (players - 1))


def load_room(
    library: Library, source: Source[Content], spec: RoomSpec, place: int, players: int
) -> Room:
    enemies = load_band(library, source, spec, ("rooms", place), players)
    card = text_card(features.ROOM, spec.name, spec.text)
    return Room(card, spec.size, spec.doors, spec.scene, spec.bands, enemies)


def load_scenario(
    library: Library,
    source: Source[ScenarioFile],
    deck_sizes: Sequence[int],
    rules: ScenarioFile | None = None,
) -> Scenario:
    """`rules` is the file as a table's house rules have changed it."""
    return _Loader(library, source, len(deck_sizes)).scenario(rules or source.value, deck_sizes)


class _Loader:
    def __init__(self, library: Library, source: Source[ScenarioFile], players: int) -> None:
        self.library, self.source, self.players = library, source, players
        self.file = source.value
        self.bosses: list[str] = []

    def scenario(self, rules: ScenarioFile, deck_sizes: Sequence[int]) -> Scenario:
        file = self.file
        deck = list(self._room_deck())
        rooms = tuple(each for each in deck if isinstance(each, Room))
        if not rooms:
            raise self.source.error('the room deck has no room. Add one: "Guardroom".', "room_deck")
        rouses = [
            self._band(part.rouses, "goal", place, "rouses") if part.rouses else ()
            for place, part in enumerate(file.goal)
        ]
        places = [as_printed(file.start), *(each.card.name for each in deck)]
        special = file.special_rules.strip()
        sheet = Scenario(
            title=self.source.title,
            scene=file.scene.strip(),
            victory=file.victory.strip(),
            start=Room(text_card(features.ROOM, file.start, ""), "colossal", "four"),
            rooms=rooms,
            modules=tuple(each for each in deck if isinstance(each, Module)),
            bands=tuple(self._band(each, "bands", n) for n, each in enumerate(file.bands)),
            loot=listed_cards(self.library, self.source, "loot"),
            special_rules=text_card(features.RULES, "Special rules", special) if special else None,
            goal=tuple(self._part(e, n, places, rouses[n]) for n, e in enumerate(file.goal)),
            in_order=file.goal_order == "listed",
            turn_limit=self._turn_limit(rules),
            wanderers=self._wanderers(),
            bosses=tuple(self.bosses),
            stationary=self._enemy_names("stationary"),
            relentless=self._enemy_names("relentless"),
            one_move_a_turn=rules.traverse == "turns",
            reshufflers=tuple(
                n for n, size in enumerate(deck_sizes) if reshuffles(rules.empty_library, size)
            ),
        )
        self._check_things(sheet)
        return sheet

    def _band(self, band: Band, *path: str | int) -> tuple[Card, ...]:
        cards = load_band(self.library, self.source, band, path, self.players)
        self.bosses += [cards[0].name] if isinstance(band, LedBand) and band.boss else []
        return cards

    def _room_deck(self) -> Iterator[Room | Module]:
        own = self._own_cards()
        shelf = self.library.shelf.of_kind(RoomFile.kind_name())
        shared: dict[str, tuple[Source[RoomFile], int]] = {}
        total = 0
        for place, entry in enumerate(self.file.room_deck):
            count, name = _ENTRY.fullmatch(entry).groups("1")  # type: ignore[union-attr]
            if (total := total + int(count)) > MOST_ROOM_CARDS:
                fault = f"the room deck has over {MOST_ROOM_CARDS} cards."
                raise self.source.error(fault, "room_deck", place)
            if fold(name) not in own and not shared:
                for file in (read_content(each.path, RoomFile) for each in shelf.values()):
                    named = {fold(e.name): (file, n) for n, e in enumerate(file.value.rooms)}
                    shared = named | shared
            if fold(name) in own:
                spec, index = own[fold(name)]
                yield from [self._own_card(spec, index)] * int(count)
            elif fold(name) in shared:
                file, index = shared[fold(name)]
                room = load_room(self.library, file, file.value.rooms[index], index, self.players)
                yield from [room] * int(count)
            else:
                names = [e.name for e, _ in own.values()]
                names += [file.value.rooms[n].name for file, n in shared.values()]
                hint = did_you_mean(nearest(name, names)) or " Define it under [[modules]]."
                fault = f'no room or module is called "{name}" (D1).{hint}'
                raise self.source.error(fault, "room_deck", place)

    def _own_cards(self) -> dict[str, tuple[RoomSpec | ModuleSpec, int]]:
        own: dict[str, tuple[RoomSpec | ModuleSpec, int]] = {}
        for key in ("rooms", "modules"):
            for place, spec in enumerate(getattr(self.file, key)):
                if fold(spec.name) in own:
                    fault = f'"{spec.name}" is defined twice. Rename one.'
                    raise self.source.error(fault, key, place, "name")
                own[fold(spec.name)] = spec, place
        return own

    def _own_card(self, spec: RoomSpec | ModuleSpec, place: int) -> Room | Module:
        if isinstance(spec, RoomSpec):
            return load_room(self.library, self.source, spec, place, self.players)
        if spec.latest and spec.latest < spec.earliest:
            fault = f'"latest" must not be less than "earliest", which is {spec.earliest}.'
            raise self.source.error(fault, "modules", place, "latest")
        card = text_card(features.MODULE, spec.name, spec.text)
        enemies = self._band(spec, "modules", place)
        when = spec.earliest, spec.latest
        return Module(card, spec.scene, enemies, spec.repeats, *when, spec.smallest)

    def _part(
        self, spec: GoalSpec, place: int, places: list[str], rouses: tuple[Card, ...]
    ) -> GoalPart:
        listed: list[tuple[AimSpec, Path]] = [
            (each, ("goal", place, "any", n)) for n, each in enumerate(spec.any)
        ]
        if not listed or spec.beat or spec.reach or spec.interact or spec.carry:
            listed.insert(0, (spec, ("goal", place)))
        aims = tuple(self._aim(each, path, places) for each, path in listed)
        words = ", or ".join(map(_in_words, aims))
        text = spec.text or f"{words[0].upper()}{words[1:]}."
        return GoalPart(text, aims, spec.within, spec.scene, rouses)

    def _aim(self, spec: AimSpec, path: Path, places: list[str]) -> Aim:
        verbs = [verb for verb in ("beat", "reach", "interact", "carry") if getattr(spec, verb)]
        if len(verbs) != 1:
            fault = 'a part of the goal needs just one of "beat", "reach", "interact" and "carry".'
            raise self.source.error(f"{fault} For more, add a [[goal]] for each.", *path)
        if bool(spec.carry) != bool(spec.to):
            fault = '"carry" and "to" go together: carry = "Brass Key" and to = "start".'
            raise self.source.error(fault, *path, "carry" if spec.carry else "to")
        if spec.beat:
            return Aim("beat", self._one_of(spec.beat, self.bosses, "Boss", *path, "beat"))
        key = "to" if spec.carry else verbs[0]
        written = places[0] if fold(getattr(spec, key)) == "start" else getattr(spec, key)
        name = self._one_of(written, places, "room or module of the room deck", *path, key)
        if spec.carry:
            return Aim("carry", name, thing_name(as_printed(spec.carry)), spec.everyone)
        return Aim("reach" if spec.reach else "interact", name, everyone=spec.everyone)

    def _one_of(self, written: str, names: Iterable[str], noun: str, *path: str | int) -> str:
        known = {fold(name): name for name in names}
        if fold(written) in known:
            return known[fold(written)]
        hint = did_you_mean(nearest(written, known.values()))
        hint = hint or (f" Choose {one_of(known.values())}." if known else " There is none.")
        raise self.source.error(f'no {noun} is called "{written}".{hint}', *path)

    def _turn_limit(self, rules: ScenarioFile) -> int | None:
        try:
            if (limit := evaluate(rules.turn_limit, self.players)) >= 0:
                return limit or None
            fault = f"it must not be less than 0, and is {limit}."
        except FormulaError as error:
            fault = f"{error}."
        if rules.turn_limit != self.file.turn_limit:
            raise InputError(f'The house rule "turn_limit": {fault}')
        raise self.source.error(fault, "turn_limit")

    def _wanderers(self) -> Wanderers | None:
        spec = self.file.wanderers
        if spec is None:
            return None
        return Wanderers(self._band(spec, "wanderers"), spec.first, spec.every, spec.grow)

    def _enemy_names(self, key: str) -> tuple[str, ...]:
        listed = range(len(getattr(self.file, key)))
        return tuple(named_card(self.library, self.source, key, n).name for n in listed)

    def _check_things(self, sheet: Scenario) -> None:
        """Loot is no sure source of a key, since it may never be drawn."""
        sure = (card for card in sheet.cards if card not in sheet.loot)
        given = {thing for card in sure for thing in things_given(card)}
        wanted = [(thing, card.name) for card in sheet.cards for thing in things_needed(card)]
        wanted += [(a.thing, "The goal") for part in sheet.goal for a in part.aims if a.thing]
        for thing, by in wanted:
            if thing not in given:
                hint = did_you_mean(nearest(thing, sorted(given)))
                hint = (
                    hint or f' Give a module the text "When you enter this room, find the {thing}."'
                )
                lines = enumerate(self.source.text.casefold().splitlines(), 1)
                line = next((n for n, words in lines if thing.casefold() in words), 1)
                fault = f"{by} needs the {thing}, and nothing provides it.{hint}"
                raise InputError(f"{self.source.name}, line {line}: {fault}")


def _in_words(aim: Aim) -> str:
    if aim.verb == "carry":
        return f"carry the {aim.thing} to {aim.name}{', all together' * aim.everyone}"
    verb = "interact with" if aim.verb == "interact" else aim.verb
    return f"{verb} {aim.name}{', all together' * aim.everyone}"
