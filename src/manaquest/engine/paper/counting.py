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
from manaquest.engine.asking import ask, number
from manaquest.engine.context import Context
from manaquest.engine.decisions import Pick, Purpose
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.paper.stand_ins import (
    LAND,
    LANDS,
    TYPED_LANDS,
    UNSEEN,
    identify,
    is_on_the_table,
)
from manaquest.engine.reading.selectors import is_seat
from manaquest.engine.zones import add_card, cease_to_exist

MOST: Final = 250
LANDS_HELD: Final = "lands"
DOMAIN: Final = "land types"
_PROMPTS: Final[dict[str, str]] = {
    Zone.HAND: "How many cards are in your hand?",
    Zone.LIBRARY: "How many cards are left in your library?",
    LANDS_HELD: "How many lands do you control?",
    **{kind: f"How many {kind.removesuffix('s')}s do you control?" for kind in TYPED_LANDS},
}
PURPOSES: Final = {what: f"count_{what.lower()}" for what in _PROMPTS}
_ZONES: Final = (Zone.HAND, Zone.LIBRARY)


class Interest(Struct, frozen=True):
    """Text that depends on `what` the seats have that are all of `whose`.

    That is a hand, a library, lands, the lands of one basic type, or the types among them.
    """

    what: str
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


def _counts_for(each: t.Each) -> list[str]:
    """A nonbasic land is one that has been told of."""
    parts = parts_of(each.filter)
    if each.zone != Zone.BATTLEFIELD or t.Not(t.OfSupertype("Basic")) in parts:
        return [zone for zone in _ZONES if zone == each.zone]
    either = [one for part in parts for one in (part.parts if isinstance(part, t.Or) else (part,))]
    kinds = [kind for kind in TYPED_LANDS if t.OfSubtype(kind) in either]
    return kinds or [LANDS_HELD] * (t.OfType("Land") in parts)


def interests(nodes: Iterable[t.Node]) -> Iterator[Interest]:
    domains = []
    for node in nodes:
        if isinstance(node, t.StatOf) and node.stat in _ZONES:
            yield Interest(node.stat, (node.what,))
        elif isinstance(node, t.Variety) and node.quality == "basic land type":
            domains.append(node.among)
        elif isinstance(node, t.Each):
            for what in _counts_for(node):
                is_domain = what == LANDS_HELD and node in domains
                yield Interest(DOMAIN if is_domain else what, holders(node.filter))


@lru_cache(maxsize=4096)
def standing_interests(abilities: Abilities) -> tuple[Interest, ...]:
    """Those that are read at moments when nobody can be asked: by the layers, and in conditions."""
    read: list[t.Node | None] = [*abilities.static, *(e.only_if for e in abilities.activated)]
    read += [part for each in abilities.triggered for part in (each.only_if, each.while_)]
    nodes = (node for each in read if each for node in t.walk(each))
    amounts = (node for node in nodes if isinstance(node, t.Count | t.StatOf | t.Variety))
    return tuple(dict.fromkeys(interests(node for each in amounts for node in t.walk(each))))


def held(game: Game, seat: int, what: str) -> list[GameObject]:
    """What the game takes to be there."""
    if what in _ZONES:
        return [each for each in game.contents(what, seat) if is_on_the_table(game, each)]
    lands = (e for e in game.permanents if e.controller == seat and "Land" in e.chars.types)
    return [each for each in lands if what == LANDS_HELD or each.chars.has_subtype(what)]


def make_sure(game: Game, seat: int, what: str, context: Context | None = None) -> None:
    """Ask, unless it is known, and then add or take away stand-ins."""
    counted = game.state.paper[seat].counted
    if what in counted or not (what in _ZONES or game.format.lands_in_decks):
        return
    if what == DOMAIN:
        _ask_for_land_types(game, seat, context)
    else:
        there = held(game, seat, what)
        fewest, most = len(there) - len(_spare(there)), max(MOST, len(there))
        told = number(game, seat, fewest, most, PURPOSES[what], _PROMPTS[what], context)
        _make_it(game, seat, what, told)
    _note_counted(game, seat, (*counted, what))


def _ask_for_land_types(game: Game, seat: int, context: Context | None) -> None:
    kinds, prompt = tuple(TYPED_LANDS), "Which basic land types are among your lands?"
    decision = Pick(
        (seat,), kinds, 0, len(kinds), purpose=Purpose.TYPE, prompt=prompt, context=context
    )
    picks = ask(game, decision).picks
    for place, kind in enumerate(kinds):
        _make_it(game, seat, kind, max(1, len(held(game, seat, kind))) if place in picks else 0)


def _spare(there: list[GameObject]) -> list[GameObject]:
    """The stand-ins among them, those that say least first."""
    blanks = (each for each in there if each.card == UNSEEN or each.card in LANDS)
    return sorted(blanks, key=lambda each: each.card != LAND)


def _make_it(game: Game, seat: int, what: str, count: int) -> None:
    """A land that gains or loses its type is the same land, which keeps the total."""
    there, typed = held(game, seat, what), TYPED_LANDS.get(what)
    for each in _spare(there)[: max(0, len(there) - count)]:
        if typed:
            identify(game, each, LAND)
        else:
            cease_to_exist(game, each)
    plain = [each for each in held(game, seat, LANDS_HELD) if typed and each.card == LAND]
    for _ in range(count - len(there)):
        if typed and plain:
            identify(game, plain.pop(), typed)
        elif what in _ZONES:
            add_card(game, UNSEEN, seat, what)
        else:
            add_card(game, typed or LAND, seat, Zone.BATTLEFIELD)


def doubt(game: Game, seat: int, *, library: bool = False) -> None:
    """Its library alone, or else all that playing a land changes."""
    counted = game.state.paper[seat].counted
    _note_counted(game, seat, tuple(each for each in counted if (each == Zone.LIBRARY) != library))


def _note_counted(game: Game, seat: int, counted: tuple[str, ...]) -> None:
    papers = game.state.paper
    if counted != papers[seat].counted:
        game.state.paper = {**papers, seat: replace(papers[seat], counted=counted)}
