"""How many cards a paper seat has in its hand, in its library and as lands.

Lands are played unreported, so the game's own figures are guesses until the player is asked. They
then hold good up to the player's next chance to play a land.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import Abilities
from manaquest.engine.asking import number
from manaquest.engine.context import Context
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.paper.stand_ins import LAND, UNSEEN, is_on_the_table
from manaquest.engine.reading.selectors import is_seat
from manaquest.engine.zones import add_card, cease_to_exist

MOST: Final = 250
PURPOSES: Final[dict[str, str]] = {
    Zone.HAND: "count_hand",
    Zone.LIBRARY: "count_library",
    Zone.BATTLEFIELD: "count_lands",
}
_PROMPTS: Final[dict[str, str]] = {
    Zone.HAND: "How many cards are in your hand?",
    Zone.LIBRARY: "How many cards are left in your library?",
    Zone.BATTLEFIELD: "How many lands do you control?",
}


class Interest(Struct, frozen=True):
    """Text that depends on what lies in a zone of the seats that are all of `whose`."""

    zone: str
    whose: tuple[t.Selector, ...]

    def seats(self, game: Game, context: Context) -> list[int]:
        """Where it is not yet settled whom the text means, it may mean anyone."""
        settled = [who for who in self.whose if not _is_open(who, context)]
        return [
            seat
            for seat in game.state.paper
            if not game.players[seat].lost
            and all(is_seat(game, who, seat, context) for who in settled)
        ]


def _is_open(who: t.Selector, context: Context) -> bool:
    later = (t.Current, t.Choice) if context.events else (t.Current, t.Choice, t.InEvent)
    return any(isinstance(node, later) for node in t.walk(who))


def parts_of(filter: t.Filter) -> tuple[t.Filter, ...]:
    if not isinstance(filter, t.And):
        return (filter,)
    return tuple(each for part in filter.parts for each in parts_of(part))


def holders(filter: t.Filter) -> tuple[t.Selector, ...]:
    return tuple(p.player for p in parts_of(filter) if isinstance(p, t.OwnedBy | t.ControlledBy))


def _takes_in_paper(each: t.Each) -> bool:
    return each.zone != Zone.BATTLEFIELD or t.OfType("Land") in parts_of(each.filter)


def interests(nodes: Iterable[t.Node]) -> Iterator[Interest]:
    for node in nodes:
        if isinstance(node, t.StatOf) and node.stat in (Zone.HAND, Zone.LIBRARY):
            yield Interest(node.stat, (node.what,))
        elif isinstance(node, t.Each) and node.zone in PURPOSES and _takes_in_paper(node):
            yield Interest(node.zone, holders(node.filter))


@lru_cache(maxsize=4096)
def standing_interests(abilities: Abilities) -> tuple[Interest, ...]:
    """Those that are read at moments when nobody can be asked: by the layers, and in conditions."""
    read: list[t.Node | None] = [*abilities.static, *(e.only_if for e in abilities.activated)]
    read += [part for each in abilities.triggered for part in (each.only_if, each.while_)]
    nodes = (node for each in read if each for node in t.walk(each))
    amounts = (node for node in nodes if isinstance(node, t.Count | t.StatOf))
    return tuple(dict.fromkeys(interests(node for each in amounts for node in t.walk(each))))


def held(game: Game, seat: int, zone: str) -> list[GameObject]:
    """What the game takes to be there."""
    if zone == Zone.BATTLEFIELD:
        return [e for e in game.permanents if e.controller == seat and "Land" in e.chars.types]
    return [each for each in game.contents(zone, seat) if is_on_the_table(game, each)]


def make_sure(game: Game, seat: int, zone: str, context: Context | None = None) -> None:
    """Ask, unless it is known, and then add or take away stand-ins."""
    paper = game.state.paper[seat]
    if zone in paper.counted or (zone == Zone.BATTLEFIELD and not game.format.lands_in_decks):
        return
    blank, there = LAND if zone == Zone.BATTLEFIELD else UNSEEN, held(game, seat, zone)
    spare = [each for each in there if each.card == blank]
    fewest = len(there) - len(spare)
    told = number(
        game, seat, fewest, max(MOST, len(there)), PURPOSES[zone], _PROMPTS[zone], context
    )
    for each in spare[told - fewest :]:
        cease_to_exist(game, each)
    for _ in range(told - len(there)):
        add_card(game, blank, seat, zone)
    _note_counted(game, seat, (*paper.counted, zone))


def doubt(game: Game, seat: int, *zones: str) -> None:
    _note_counted(game, seat, tuple(e for e in game.state.paper[seat].counted if e not in zones))


def _note_counted(game: Game, seat: int, zones: tuple[str, ...]) -> None:
    papers = game.state.paper
    if zones != papers[seat].counted:
        game.state.paper = {**papers, seat: replace(papers[seat], counted=zones)}
