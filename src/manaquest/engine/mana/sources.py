"""What a player could make mana with."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.dispatch import context_of, permanents
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.game import Game
from manaquest.engine.mana.solver import Unit
from manaquest.engine.mana.ways import Price, Way, plain_ways, ways_of, with_bonus
from manaquest.engine.permanents import is_ready
from manaquest.engine.rules import cant

GENERIC_ONLY: Final = "1"
HELPER_KEYWORDS: Final = frozenset({"convoke", "delve", "improvise"})


class Source(Struct, frozen=True, gc=False):
    object: GameObject
    ways: tuple[Way, ...]
    price: int


def sources_of(game: Game, seat: int) -> list[Source]:
    """Those that can be used without a further choice. Others are activated by hand."""
    found, tapping_others, objects = [], [], game.objects
    restricted = "cant activate" in game.index.rules
    boosted = t.EventKind.TAP_FOR_MANA in game.index.listeners
    for each in game.permanents_near(seat):
        if each.controller != seat:
            continue
        chars = each.chars
        abilities = chars.abilities
        if not abilities.mana or (restricted and cant(game, "activate", each)):
            continue
        creature = "Creature" in chars.types
        ways = plain_ways(abilities)
        if ways is None:
            ways = tuple(way for ability in abilities.mana for way in ways_of(game, each, ability))
            if any(map(_tapped_by, abilities.mana)):
                tapping_others.append(each)
        elif each.tapped or (creature and not is_ready(each)):
            continue
        if boosted:
            ways = tuple(with_bonus(game, each, way) for way in ways)
        if ways:
            price = Price.HAS_OTHER_USES if abilities.activated else 0
            found.append(Source(each, ways, price + Price.CREATURE if creature else price))
    for id in game.players[seat].hand:
        card = objects[id]
        for ability in card.chars.abilities.mana:
            if ability.zone == Zone.HAND and (ways := tuple(ways_of(game, card, ability))):
                found.append(Source(card, ways, Price.SPENT))
    for each in tapping_others:
        found += _by_tapping_others(game, each, found)
    return found


def _by_tapping_others(game: Game, maker: GameObject, others: list[Source]) -> list[Source]:
    """Only what is no other source's is tapped, so that any set of sources can be used together."""
    busy = {each.id for s in others for each in (s.object, *s.ways[0].taps)}
    found = []
    for ability in maker.chars.abilities.mana:
        choice, once = _tapped_by(ability), t.TapSymbol() in ability.costs
        if choice is None or not isinstance(size := choice.fewest, int) or size < 1:
            continue
        if once and maker.id in busy:
            continue
        rest = tuple(cost for cost in ability.costs if not isinstance(cost, t.Perform))
        ways = ways_of(game, maker, replace(ability, costs=rest))
        among = permanents(game, choice.among, context_of(maker))
        idle = [e for e in among if not (e.tapped or e.id in busy or (once and e is maker))]
        idle.sort(key=lambda each: each is maker)
        crews = [tuple(idle[n : n + size]) for n in range(0, len(idle) - size + 1, size)]
        for crew in crews[: 1 if once or ability.per_turn else None] if ways else ():
            own = tuple(replace(way, maker=maker, taps=crew) for way in ways)
            found.append(Source(maker if once else crew[0], own, Price.HELPER + 1))
            busy |= {each.id for each in (found[-1].object, *crew)}
    return found


def _tapped_by(ability: t.Activated) -> t.Choice | None:
    """Of "tap an untapped Druid you control", if that is the only such part of its cost."""
    match [cost.effect for cost in ability.costs if isinstance(cost, t.Perform)]:
        case [t.Tap(what=t.Choice() as choice)]:
            return choice
    return None


def helpers_of(game: Game, spell: GameObject) -> list[Source]:
    """CR 702.51, 702.66, 702.126: what can stand in for this spell's mana."""
    keywords, seat = spell.chars.abilities.keywords, spell.controller
    found = []
    for each in game.permanents:
        if each.controller == seat and not each.tapped:
            if "convoke" in keywords and each.chars.is_creature:
                found.append(_helper(each, "".join(sorted(each.chars.colors)) or GENERIC_ONLY))
            elif "improvise" in keywords and "Artifact" in each.chars.types:
                found.append(_helper(each, GENERIC_ONLY))
    if "delve" in keywords:
        cards = game.contents(Zone.GRAVEYARD, seat)
        found += [_helper(card, GENERIC_ONLY) for card in cards if card.id != spell.id]
    return found


def _helper(each: GameObject, unit: Unit) -> Source:
    return Source(each, (Way(None, (unit,)),), Price.HELPER)


def is_used_up(each: Entity) -> bool:
    """Whether paying mana with it could take it away, as with a Treasure or a delved card."""
    costs = (cost for ability in each.chars.abilities.mana for cost in ability.costs)
    return each.zone != Zone.BATTLEFIELD or any(
        isinstance(cost, t.Perform) and isinstance(cost.effect, t.Sacrifice | t.Move)
        for cost in costs
    )
