"""D1: a scenario or a file of rooms, for a real table."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.formats.dungeon.checking import loot_kind
from manaquest.formats.dungeon.content import RoomFile, ScenarioFile
from manaquest.formats.dungeon.loading import load_room, load_scenario
from manaquest.formats.dungeon.nodes import lock_of
from manaquest.formats.dungeon.plan import CAPACITY, LAYOUTS, TRAVERSE, Module, Room
from manaquest.formats.dungeon.sheet import Scenario
from manaquest.formats.house_rules import with_house_rules
from manaquest.formats.kits import (
    Kit,
    Party,
    Picture,
    Piece,
    Pile,
    Section,
    Sheet,
    counted,
    in_words,
    pile_of,
)
from manaquest.formats.shared.small_decks import RESHUFFLING
from manaquest.library.content.reader import Source
from manaquest.library.library import Library


def scenario_kit(library: Library, source: Source[ScenarioFile], party: Party) -> Kit:
    file = with_house_rules(source.value, party.house_rules)
    sheet = load_scenario(library, source, [0] * party.players, file)
    modules = (_module(sheet, each, n) for each, n in Counter(sheet.modules).items())
    piles = [
        Pile("Start", tuple(_rooms([sheet.start]))),
        Pile("Room deck", (*_rooms(sheet.rooms), *modules)),
        pile_of("Enemies", _enemies(sheet), lambda card: _enemy(sheet, card)),
        pile_of("Loot", sheet.loot, lambda e: Piece(card=e, notes=(f"Loot: {loot_kind(e)}",))),
    ]
    sections = [
        Section("Scene", scene=sheet.scene),
        _goal(sheet),
        Section("Set-up", rows=[*_set_up(sheet, file)]),
        Section("Special rules", sheet.special_rules.front.text if sheet.special_rules else ""),
        Section(
            "Modules",
            columns=("Module", "Room", "Meaning"),
            rows=[(e.card.name, _span(e), _meaning(e)) for e in dict.fromkeys(sheet.modules)],
        ),
        Section(
            "Bands",
            "Roll for each band that a room holds." * bool(sheet.bands),
            columns=("Roll", "Enemies"),
            rows=[(n, in_words(band)) for n, band in enumerate(sheet.bands, 1)],
        ),
        Section("Turns", boxes=sheet.turn_limit or 0),
        Section("Victory", scene=sheet.victory),
    ]
    return Kit(sheet.title, piles, [Sheet(sheet.title, file.blurb, sections)])


def rooms_kit(library: Library, source: Source[RoomFile], party: Party) -> Kit:
    specs = enumerate(source.value.rooms)
    rooms = [load_room(library, source, spec, n, party.players) for n, spec in specs]
    enemies = (card for room in rooms for card in room.enemies)
    piles = [
        Pile("Room deck", tuple(_rooms(rooms))),
        pile_of("Enemies", enemies, lambda card: Piece(card=card, size=_size(card))),
    ]
    return Kit(source.title, piles)


def _rooms(rooms: Iterable[Room]) -> Iterator[Piece]:
    """D4, D5."""
    for room, copies in Counter(rooms).items():
        most = CAPACITY[room.size]
        holds = counted(most, "creature") if most else "any number"
        enemies = [in_words(room.enemies)] * bool(room.enemies)
        enemies += [counted(room.bands, "band")] * bool(room.bands)
        notes = [f"{counted(TRAVERSE[room.size], 'Move')} to cross; holds {holds}"]
        notes += [f"Enemies: {', '.join(enemies)}"] * bool(enemies)
        yield Piece(
            card=room.card,
            copies=copies,
            type_line=f"Room — {room.size.capitalize()}",
            notes=tuple(notes),
            scene=room.scene,
            doors=LAYOUTS[room.layout],
            frame="land",
        )


def _module(sheet: Scenario, module: Module, copies: int) -> Piece:
    notes = [f"Enemies: {in_words(module.enemies)}"] * bool(module.enemies)
    notes += [f"Comes with room {_span(module)}"] * (module.earliest > 1 or bool(module.latest))
    notes += [f"Pass over rooms below {module.smallest}"] * (module.smallest != "mini")
    notes += ["Chaos repeats it"] * module.repeats
    piece = Piece(card=module.card, copies=copies, notes=tuple(notes), scene=module.scene)
    return replace(piece, frame="b", picture=_picture(sheet, module))


def _picture(sheet: Scenario, module: Module) -> Picture:
    if any(card.name in sheet.bosses for card in module.enemies):
        return "boss"
    if any(aim.name == module.card.name for part in sheet.goal for aim in part.aims):
        return "goal"
    return "key" if lock_of(module.card) else "trap" if module.repeats else "lever"


def _span(module: Module) -> str:
    if module.latest is None:
        return f"{module.earliest} or later" if module.earliest > 1 else "any"
    return "–".join(map(str, dict.fromkeys((module.earliest, module.latest))))


def _meaning(module: Module) -> str:
    enemies = f"Enemies: {in_words(module.enemies)}." * bool(module.enemies)
    parts = (enemies, module.card.front.text, "Chaos repeats it." * module.repeats)
    return " ".join(filter(None, parts)) or "It marks the room."


def _enemies(sheet: Scenario) -> Iterator[Card]:
    """Each band and one wave of wanderers, and all that rooms, modules and the goal bring."""
    for group in (
        *(each.enemies for each in sheet.modules),
        *(part.rouses for part in sheet.goal),
        *(each.enemies for each in sheet.rooms),
        *sheet.bands,
        sheet.wanderers.enemies if sheet.wanderers else (),
    ):
        yield from group


def _enemy(sheet: Scenario, card: Card) -> Piece:
    ways = ", ".join(way for way, names in _ways(sheet).items() if card.name in names)
    return Piece(card=card, size=_size(card), notes=(ways,) if ways else ())


def _size(card: Card) -> str:
    """D19."""
    face = card.front
    health = "*" if face.toughness == "0" else face.toughness
    return f"{face.power}/{face.toughness}/{health}" if face.toughness else ""


def _ways(sheet: Scenario) -> dict[str, tuple[str, ...]]:
    return {"Boss": sheet.bosses, "Stationary": sheet.stationary, "Relentless": sheet.relentless}


def _goal(sheet: Scenario) -> Section:
    rows = []
    for number, part in enumerate(sheet.goal, 1):
        lines = [part.text + f" Do it by the end of turn {part.within}." * bool(part.within)]
        lines += [f"Once it is met, read out: “{part.scene}”"] * bool(part.scene)
        lines += [f"Then come: {in_words(part.rouses)}."] * bool(part.rouses)
        rows.append((f"Part {number}" if sheet.goal[1:] else "To win", "\n".join(lines)))
    order = "in this order" if sheet.in_order else "in any order"
    return Section("Goal", f"Meet every part, {order}." * (len(rows) > 1), rows=rows)


def _set_up(sheet: Scenario, file: ScenarioFile) -> Iterator[tuple[str, str]]:
    yield "Players", f"Each starts in {sheet.start.card.name}, with {file.life} life."
    deck = f"{counted(len(sheet.rooms), 'room')} and {counted(len(sheet.modules), 'module')}"
    yield (
        "Room deck",
        (
            f"Shuffle {deck}, with a room last. A module that is drawn too early is shuffled back, "
            "and one that has not come by its last room comes with that room."
        ),
    )
    if sheet.loot:
        yield "Loot deck", f"{counted(len(sheet.loot), 'card')}."
    if sheet.turn_limit:
        yield "Time", f"The party loses after {counted(sheet.turn_limit, 'turn')} each."
    if coming := sheet.wanderers:
        more = " Twice as many come the second time, and so on." * coming.grow
        when = f"in turn {coming.first}, and every {counted(coming.every, 'turn')} after"
        yield "Wanderers", f"{in_words(coming.enemies)}: behind the party {when}.{more}"
    for way, names in _ways(sheet).items():
        if names:
            yield way, "; ".join(dict.fromkeys(names))
    if sheet.one_move_a_turn:
        yield "Crossing rooms", "Only one Move a turn counts."
    yield "Empty library", RESHUFFLING[file.empty_library]
