"""Carrying out a plan: making the mana, and spending it."""

from collections.abc import Sequence

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Zone
from manaquest.engine.dispatch import context_of, perform
from manaquest.engine.entities import GameObject, Mana, Player
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.life import lose_life
from manaquest.engine.limits import count_activation
from manaquest.engine.mana.purse import Purse, Tapping, unit_of
from manaquest.engine.mana.solver import assign, demands
from manaquest.engine.permanents import set_tapped
from manaquest.engine.triggers import emit
from manaquest.engine.zones import move


def add_mana(
    game: Game,
    player: Player,
    letters: str,
    source: int,
    only_for: t.Filter | None = None,
    until: str = "",
) -> None:
    maker = game.last_known_object(source)
    snow = maker is not None and "Snow" in maker.chars.supertypes
    if player.is_player:
        player.pool += tuple([Mana(letter, source, snow, only_for, until) for letter in letters])


def pay_mana(
    purse: Purse,
    plan: Sequence[Tapping],
    cost: ManaCost,
    by_life: int,
    paying_for: GameObject | None,
) -> str:
    """Returns a letter for each mana spent."""
    game = purse.game
    player = game.players[purse.seat]
    plain = [tapping for tapping in plan if tapping.way.plain]
    tapped = set_tapped(game, [tapping.source for tapping in plain], True)
    for tapping in plain:
        add_mana(game, player, tapping.letters, tapping.source.id, tapping.way.only_for)
    announce_tapped_for_mana(game, tapped)
    for tapping in plan:
        if not tapping.way.plain and tapping.source.id in game.objects:
            _make(purse, tapping, cost)
    spent = _spend(purse, cost, by_life, paying_for)
    lose_life(game, player, 2 * by_life)
    return "".join([mana.kind for mana in spent if mana.source != NOBODY])


def announce_tapped_for_mana(game: Game, sources: Sequence[GameObject]) -> None:
    kind = t.EventKind.TAP_FOR_MANA
    if kind in game.index.listeners or game.state.delayed:
        emit(game, [Event(kind, e.id, NOBODY, e.controller, 1, _made(game, e)) for e in sources])


def _made(game: Game, source: GameObject) -> str:
    pool = game.players[source.controller].pool
    return "".join(mana.kind for mana in pool if mana.source == source.id)


def _make(purse: Purse, tapping: Tapping, saving_for: ManaCost) -> None:
    game, source, way = purse.game, tapping.source, tapping.way
    player = game.players[purse.seat]
    if way.ability is None:
        if source.zone == Zone.BATTLEFIELD:
            set_tapped(game, [source], True)
        else:
            move(game, [source], Zone.EXILE)
        player.pool += (Mana(tapping.letters),)
        return
    source = way.maker or source
    set_tapped(game, way.taps, True)
    context = context_of(source)
    context.ordered_mana = tapping.letters
    count_activation(game, source, way.ability)
    _spend(purse, way.cost, 0, source, saving_for)
    lose_life(game, player, way.life)
    tapped = set_tapped(game, [source], True) if t.TapSymbol() in way.ability.costs else []
    for cost in way.ability.costs:
        if isinstance(cost, t.Perform):
            perform(game, cost.effect, context)
    perform(game, way.ability.effect, context)
    announce_tapped_for_mana(game, tapped)


def _spend(
    purse: Purse,
    cost: ManaCost,
    by_life: int,
    paying_for: GameObject | None,
    saving_for: ManaCost | None = None,
) -> list[Mana]:
    """Take a cost out of the pool, keeping the colours of `saving_for` for last."""
    player = purse.game.players[purse.seat]
    usable = [
        mana
        for mana in player.pool
        if mana.only_for is None or purse.allows(mana.only_for, mana.source, paying_for)
    ]
    if len(usable) == len(player.pool) == cost.value == cost.generic + len(cost.pips) and not (
        by_life or saving_for
    ):
        player.pool = ()  # The usual case: all that was made is spent.
        return usable
    if saving_for:
        usable.sort(key=lambda mana: any(mana.kind in pip for pip in saving_for.pips))
    units = tuple(map(unit_of, usable))
    ways = (assign(generic, pips, units) for generic, pips in demands(cost, by_life))
    spent = next((way for way in ways if way is not None), range(min(cost.value, len(usable))))
    pool = list(player.pool)
    for place in spent:
        pool.remove(usable[place])
    player.pool = tuple(pool)
    return [usable[place] for place in spent]
