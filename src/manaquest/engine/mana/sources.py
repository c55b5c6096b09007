"""What a player could make mana with, and what each way would cost them."""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import FREE, ManaCost
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import Abilities
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, context_of, holds, includes, permanents
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.limits import within_limits
from manaquest.engine.mana.kinds import mana_options
from manaquest.engine.mana.solver import Unit
from manaquest.engine.permanents import is_ready
from manaquest.engine.reading.patterns import fits
from manaquest.engine.rules import cant

GENERIC_ONLY: Final = "1"
MOST_MANA: Final = 999
HELPER_KEYWORDS: Final = frozenset({"convoke", "delve", "improvise"})


class Price:
    """What using a source gives up, beside a land's nothing. The solver spares the dearest."""

    HAS_OTHER_USES: Final = 1
    CREATURE: Final = 3
    HELPER: Final = 4
    PAINFUL: Final = 10
    SPENT: Final = 20


class Way(Struct, frozen=True):
    """One use of a source. With no `ability`, it is convoke, improvise or delve."""

    ability: t.Activated | None
    units: tuple[Unit, ...]
    price: int = 0
    only_for: t.Filter | None = None
    cost: ManaCost = FREE
    life: int = 0
    plain: bool = False
    """It costs just {T}, and does nothing but add its units."""
    maker: GameObject | None = None
    """Whose ability it is, if not the source's: the source is then only tapped for it."""
    taps: tuple[GameObject, ...] = ()
    """What its cost taps, {T} aside."""


class Source(Struct, frozen=True):
    object: GameObject
    ways: tuple[Way, ...]
    price: int


def sources_of(game: Game, seat: int) -> list[Source]:
    """Those that can be used without a further choice. Others are activated by hand."""
    found, tapping_others = [], []
    restricted = "cant activate" in game.index.rules
    boosted = t.EventKind.TAP_FOR_MANA in game.index.listeners
    for each in game.permanents:
        if each.controller != seat:
            continue
        abilities = each.chars.abilities
        if not abilities.mana or (restricted and cant(game, "activate", each)):
            continue
        creature = "Creature" in each.chars.types
        ways = _plain_ways(abilities)
        if ways is None:
            ways = tuple(way for ability in abilities.mana for way in _ways(game, each, ability))
            if any(map(_tapped_by, abilities.mana)):
                tapping_others.append(each)
        elif each.tapped or (creature and not is_ready(each)):
            continue
        if boosted:
            ways = tuple(_with_bonus(game, each, way) for way in ways)
        if ways:
            price = Price.HAS_OTHER_USES if abilities.activated else 0
            found.append(Source(each, ways, price + Price.CREATURE if creature else price))
    for id in game.players[seat].hand:
        card = game.objects[id]
        for ability in card.chars.abilities.mana:
            if ability.zone == Zone.HAND and (ways := tuple(_ways(game, card, ability))):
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
        ways = _ways(game, maker, replace(ability, costs=rest))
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


@lru_cache(maxsize=4096)
def _plain_ways(abilities: Abilities) -> tuple[Way, ...] | None:
    """The ways of a source such as a basic land, which are the same in every game."""
    ways = []
    for ability in abilities.mana:
        adds = ability.effect
        if not (
            isinstance(adds, t.AddMana)
            and isinstance(adds.times, int)
            and adds.options
            and not (adds.like or adds.until)
            and adds.player == t.YOU
            and ability == t.Activated((t.TapSymbol(),), adds, text=ability.text)
        ):
            return None
        made = _units(adds.options, adds.times, adds.mixed)
        ways += [Way(ability, units, only_for=adds.only_for, plain=True) for units in made]
    return tuple(ways)


def _units(options: tuple[str, ...], times: int, mixed: bool) -> list[tuple[Unit, ...]]:
    times = min(times, MOST_MANA) if options else 0
    if times > 0 and all(len(option) == 1 for option in options) and (mixed or times == 1):
        return [("".join(options),) * times]
    return [tuple(option * times) for option in options if option and times > 0]


def _ways(game: Game, source: GameObject, ability: t.Activated) -> list[Way]:
    context = context_of(source)
    if ability.zone != source.zone or ability.sorcery_speed:
        return []
    if not (holds(game, ability.only_if, context) and within_limits(game, source, ability)):
        return []
    price, mana, life = 0, FREE, 0
    for cost in ability.costs:
        if isinstance(cost, t.TapSymbol) and not source.tapped and is_ready(source):
            continue
        if isinstance(cost, t.PayMana) and not cost.mana.xs:
            mana += cost.mana
        elif isinstance(cost, t.PayLife):
            price, life = price + Price.PAINFUL, amount(game, cost.amount, context)
        elif isinstance(cost, t.Perform) and _spends_itself(cost.effect, source):
            price += Price.SPENT
        else:
            return []
    adds, *riders = _steps(game, ability.effect, context) or [t.Do()]
    if not isinstance(adds, t.AddMana) or adds.player != t.YOU:
        return []
    options = mana_options(game, adds, context)
    price += Price.PAINFUL * bool(riders)
    return [
        Way(ability, units, price, adds.only_for, mana, life)
        for units in _units(options, amount(game, adds.times, context), adds.mixed)
    ]


def _steps(game: Game, effect: t.Effect | None, context: Context) -> list[t.Effect]:
    """What a mana ability would do now, in order."""
    if isinstance(effect, t.Do):
        return [step for part in effect.steps for step in _steps(game, part, context)]
    if isinstance(effect, t.If):
        taken = effect.then if holds(game, effect.condition, context) else effect.otherwise
        return _steps(game, taken, context)
    return [effect] if effect else []


def _spends_itself(effect: t.Effect, source: GameObject) -> bool:
    if isinstance(effect, t.RemoveCounters) and isinstance(effect.count, int):
        return effect.what == t.THIS and source.counters.get(effect.kind, 0) >= effect.count
    return (
        isinstance(effect, t.Sacrifice | t.AddCounters | t.Move | t.Discard)
        and effect.what == t.THIS
    )


def _with_bonus(game: Game, source: GameObject, way: Way) -> Way:
    """Count in what triggered mana abilities will add (CR 605.1b), where that is certain."""
    if way.ability is None or t.TapSymbol() not in way.ability.costs:
        return way
    units = way.units
    certain = "".join(unit for unit in units if len(unit) == 1)
    event = Event(t.EventKind.TAP_FOR_MANA, source.id, NOBODY, source.controller, 1, certain)
    for listener in game.index.listeners[event.kind]:
        adds, context = listener.ability.effect, context_of(listener.source)
        if isinstance(adds, t.AddMana) and fits(game, listener.when, event, context):
            context.events = (event,)
            options = mana_options(game, adds, context)
            own = includes(game, adds.player, game.players[source.controller], context)
            if own and len(options) == 1 and holds(game, listener.ability.only_if, context):
                units += tuple(options[0] * min(amount(game, adds.times, context), MOST_MANA))
    return way if units == way.units else replace(way, units=units, plain=False)


def is_used_up(each: Entity) -> bool:
    """Whether paying mana with it could take it away, as with a Treasure or a delved card."""
    costs = (cost for ability in each.chars.abilities.mana for cost in ability.costs)
    return each.zone != Zone.BATTLEFIELD or any(
        isinstance(cost, t.Perform) and isinstance(cost.effect, t.Sacrifice | t.Move)
        for cost in costs
    )
