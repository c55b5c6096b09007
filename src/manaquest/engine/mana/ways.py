"""The ways in which one source makes mana, and what each would cost."""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import FREE, ManaCost
from manaquest.engine.abilities import Abilities
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, context_of, holds, includes
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.limits import within_limits
from manaquest.engine.mana.kinds import mana_options
from manaquest.engine.mana.solver import Unit
from manaquest.engine.permanents import is_ready
from manaquest.engine.reading.patterns import fits

MOST_MANA: Final = 999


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


@lru_cache(maxsize=4096)
def plain_ways(abilities: Abilities) -> tuple[Way, ...] | None:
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


def ways_of(game: Game, source: GameObject, ability: t.Activated) -> list[Way]:
    context = context_of(source)
    if ability.zone != source.zone or ability.sorcery_speed:
        return []
    usable = holds(game, ability.only_if, context)
    if not (usable and within_limits(game, source.controller, source, ability)):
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


def with_bonus(game: Game, source: GameObject, way: Way) -> Way:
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
