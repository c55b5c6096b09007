"""Lines that hold only at some levels: of levelers, Classes and stations (CR 711, 716, 721)."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Face
from manaquest.cards.compiled import Line
from manaquest.cards.zones import Zone
from manaquest.oracle.building import all_true, contains, in_order, only_while, untrue
from manaquest.oracle.faces.lines import Abilities, abilities_in, read_line
from manaquest.oracle.wording import paragraphs

_BAND = re.compile(r"LEVEL (\d{1,3})(?:-(\d{1,3})|\+)")
_SIZE = re.compile(r"(\d{1,3})/(\d{1,3})")
_CLASS_LEVEL = re.compile(r"(.{1,80}): Level (\d)")
_ON_LEVEL = re.compile(r"When this Class becomes level (\d), (.*)")
_STATION = re.compile(r"(\d{1,3})\+ \| (.*)")


class Level(NamedTuple):
    """`reached` is None above the first level bar."""

    reached: t.Condition | None = None

    def holding(self, abilities: Abilities) -> Abilities:
        """The same abilities, working only at this level."""
        return tuple(only_while(a, self.reached) for a in abilities) if self.reached else abilities


def leveled(texts: list[str], face: Face) -> Iterator[tuple[Line, Level]]:
    """Each line, read so that it holds at the level that it is printed under."""
    level = Level()
    last_station = next(filter(_STATION.fullmatch, reversed(texts)), None)
    for text in texts:
        if station := _STATION.fullmatch(text):
            level = Level(t.Compare(t.CountersOn(t.THIS, "charge"), ">=", int(station[1])))
            line = _at_level(station[2], level, face)
            crewed = _launch(face, level) if text == last_station else ()
            yield replace(line, text=text, abilities=line.abilities + crewed), level
        elif band := _BAND.fullmatch(text):
            level = _band(int(band[1]), int(band[2]) if band[2] else None)
            yield Line(text), level
        elif bar := _CLASS_LEVEL.fullmatch(text):
            yield _gain_level(text, bar[1], int(bar[2]), face), level
            level = Level(_has_level(int(bar[2])))
        else:
            yield _at_level(text, level, face), level


def _band(lowest: int, highest: int | None) -> Level:
    counters = t.CountersOn(t.THIS, "level")
    enough = t.Compare(counters, ">=", lowest)
    return Level(
        enough if highest is None else all_true(enough, t.Compare(counters, "<=", highest))
    )


def _launch(face: Face, level: Level) -> Abilities:
    """CR 721.2b: with a printed size, it is a creature from its last striation on."""
    alive = t.Static(t.THIS, (t.AddTypes(("Creature",)),), text="It is an artifact creature.")
    return level.holding((alive,)) if face.power is not None else ()


def _at_level(text: str, level: Level, face: Face) -> Line:
    if level.reached is None:
        return read_line(text, face)
    if size := _SIZE.fullmatch(text):
        sized = t.Static(t.THIS, (t.SetSize(int(size[1]), int(size[2])),), text=text)
        return Line(text, level.holding((sized,)))
    if arrival := _ON_LEVEL.fullmatch(text):
        return Line(text, unread=(text,) if contains(_arrival(arrival, face), t.Unread) else ())
    line = read_line(text, face)
    if not all(map(_can_wait, line.abilities)):
        return Line(text, unread=(text,))
    return replace(line, abilities=level.holding(line.abilities))


def _can_wait(ability: t.Ability) -> bool:
    """A Class's level is known only from layer 6 on."""
    early = contains(ability, t.AddTypes, t.SetTypes, t.SetColors, t.GiveControl)
    if isinstance(ability, t.Static) and early:
        return False
    return getattr(ability, "zone", Zone.BATTLEFIELD) == Zone.BATTLEFIELD


def _has_level(number: int) -> t.Condition:
    """A level is no counter (CR 716.4), so it is kept as a keyword with no meaning of its own."""
    return t.Fits(t.THIS, t.HasKeyword(f"level {number}"))


def _gain_level(text: str, cost: str, number: int, face: Face) -> Line:
    (ability,) = abilities_in(f"{cost}: Draw a card.", face) or (None,)
    if not isinstance(ability, t.Activated):
        return Line(text, unread=(text,))
    mark = t.Keyword(f"level {number}", text=f"Level {number}")
    gain: t.Effect = t.Apply(t.THIS, (t.Grant((mark,)),), "forever")
    for arrival in filter(None, map(_ON_LEVEL.fullmatch, paragraphs(face.text))):
        if int(arrival[1]) == number:
            gain = in_order(gain, t.If(t.Done(), t.Schedule(_arrival(arrival, face))))
    next_up = all_true(_has_level(number - 1) if number > 2 else None, untrue(_has_level(number)))
    return Line(
        text, (t.Activated(ability.costs, gain, Zone.BATTLEFIELD, True, next_up, text=text),)
    )


def _arrival(line: re.Match[str], face: Face) -> t.Later:
    """ "When this Class becomes level 2" is part of the ability that gains that level."""
    (told,) = abilities_in(f"When this Class becomes tapped, {line[2]}", face) or (None,)
    understood = isinstance(told, t.Triggered) and told.only_if is None
    effect = told.effect if isinstance(told, t.Triggered) and understood else t.Unread(line[0])
    return t.Later((), effect, text=line[0])
