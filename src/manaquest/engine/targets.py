"""Choosing and checking modes and targets (CR 115, 601.2b-d, 608.2b, 700.2).

`by` is always the spell or ability, which for an ability shows its source's characteristics.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import chain

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import decisions as d
from manaquest.engine.abilities import in_sequence
from manaquest.engine.asking import ask, choose, how_many
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, includes, select
from manaquest.engine.entities import Entity, GameObject, embodied
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.modes import Affordable, choose_modes, fresh_modes, is_entwined
from manaquest.engine.rules import cant, protected
from manaquest.engine.slots import Slot, slots


def targetable(game: Game, target: Entity, by: GameObject, context: Context) -> bool:
    keywords = target.chars.abilities.keywords
    if keywords and target.zone in (Zone.BATTLEFIELD, ""):
        hostile = not game.allied(target.controller, context.controller)
        if "shroud" in keywords or (hostile and "hexproof" in keywords):
            return False
    if game.index.rules and (protected(game, target, by) or cant(game, "be_targeted", target, by)):
        return False
    seat = embodied(target)
    if seat != NOBODY and not targetable(game, game.players[seat], by, context):
        return False
    return target.id != by.id and game.format.may_target(game, context, target)  # CR 115.5


def legal_targets(game: Game, target: t.Target, by: GameObject, context: Context) -> list[Entity]:
    among = select(game, target.among, context)
    return [each for each in among if game.entity(each.id) and targetable(game, each, by, context)]


def targets_among(
    game: Game, target: t.Target, by: GameObject, context: Context, pool: Iterable[Entity]
) -> Iterator[Entity]:
    """The legal targets among some players and permanents, one at a time. See `is_in_play`."""
    for each in pool:
        if includes(game, target.among, each, context) and targetable(game, each, by, context):
            is_object = isinstance(each, GameObject)
            if not is_object or game.format.within_reach(game, context, [game.objects[each.id]]):
                yield each


@lru_cache(maxsize=4096)
def is_in_play(among: t.Selector) -> bool:
    """Whether it is plainly a kind of player or permanent, which spares listing a crowded table."""
    if isinstance(among, t.Both):
        return all(map(is_in_play, among.parts))
    if isinstance(among, t.Each):
        return among.zone == Zone.BATTLEFIELD
    return isinstance(among, t.Players)


def can_aim(game: Game, effect: t.Effect | None, by: GameObject, context: Context) -> bool:
    """Whether enough modes and targets can be chosen."""
    if isinstance(effect, t.Modal):
        needed = len(effect.modes) if is_entwined(game, effect, context) else effect.fewest
        return len(open_modes(game, effect, by, context)) >= (
            min(needed, 1) if effect.repeats else needed
        )
    return _can_fill(game, slots(game, effect, context), by, context)


def open_modes(game: Game, modal: t.Modal, by: GameObject, context: Context) -> list[int]:
    fresh = fresh_modes(game, modal, context)
    return [n for n in fresh if can_aim(game, modal.modes[n].effect, by, context)]


def _can_fill(game: Game, wanted: list[Slot], by: GameObject, context: Context) -> bool:
    if not wanted:
        return True
    fewest = amount(game, wanted[0].target.fewest, context)
    if fewest == len(wanted) == 1 and is_in_play(wanted[0].target.among):
        pool = chain(game.players, game.permanents)
        return any(targets_among(game, wanted[0].target, by, context, pool))
    options = _viable(game, wanted, by, context) if fewest else []
    if wanted[0].target.same_owner:
        options = max(_grouped(options, "owner").values(), key=len, default=[])
    if len(options) < fewest or len(wanted) == 1:
        return len(options) >= fewest
    return _can_fill(game, wanted[1:], by, _aimed(context, wanted[0], options[:fewest]))


def _viable(game: Game, wanted: list[Slot], by: GameObject, context: Context) -> list[Entity]:
    """The legal targets of the first slot that leave a legal choice for the others."""
    first, rest = wanted[0], wanted[1:]
    options = legal_targets(game, first.target, by, context)
    if not first.narrows_others:
        return options
    return [each for each in options if _can_fill(game, rest, by, _aimed(context, first, [each]))]


def _aimed(context: Context, slot: Slot, chosen: list[Entity]) -> Context:
    ids = tuple(each.id for each in chosen)
    return replace(context, targets={**context.targets, slot.target.slot: ids})


def can_afford_to_aim(game: Game, by: GameObject, context: Context, affordable: Affordable) -> bool:
    """As `can_aim`, where the cost depends on the choices: one mode, or one target, is tried."""
    if not can_aim(game, by.effect, by, context):
        return False
    if isinstance(modal := by.effect, t.Modal):
        return any(
            affordable(replace(context, modes=(n,))) for n in open_modes(game, modal, by, context)
        )
    wanted = slots(game, by.effect, context)
    if not wanted or (not amount(game, wanted[0].target.fewest, context) and affordable(context)):
        return affordable(context)
    options = _viable(game, wanted, by, context)
    return any(affordable(_aimed(context, wanted[0], [each])) for each in options)


def announce_modes(
    game: Game, by: GameObject, context: Context, affordable: Affordable | None = None
) -> None:
    if isinstance(modal := by.effect, t.Modal):
        places = open_modes(game, modal, by, context)
        context.modes = choose_modes(game, modal, places, context, affordable)
        if modal.repeats:
            by.effect = reduce(
                in_sequence, [t.Do(), *(modal.modes[n].effect for n in context.modes)]
            )


def choose_targets(
    game: Game, by: GameObject, context: Context, affordable: Affordable | None = None
) -> bool:
    """Put the targets into the context. False if there are too few."""
    wanted = slots(game, by.effect, context)
    for place, slot in enumerate(wanted):
        target = slot.target
        options = _viable(game, wanted[place:], by, context)
        fewest = amount(game, target.fewest, context)
        most = len(options) if target.most is None else amount(game, target.most, context)
        total = _to_divide(game, slot.effect, context)
        if total is not None:
            most = min(most, total)
            fewest = min(fewest, total)
        if target.same_owner:
            options = _of_one_owner(game, options, fewest, context)
        if affordable:
            options = [each for each in options if affordable(_aimed(context, slot, [each]))]
            sizes = range(min(most, len(options)), fewest, -1)
            most = next(
                (n for n in sizes if affordable(_aimed(context, slot, options[:n]))), fewest
            )
        if len(options) < fewest:
            return False
        ids: tuple[int, ...] = ()
        for group in (
            _grouped(options, "controller").values() if target.per_controller else [options]
        ):
            count = min(fewest, len(group)), min(most, len(group))
            ids += _ask_targets(game, slot, group, count, by, context)
        context.targets = {**context.targets, target.slot: ids}
        if total is not None and ids:
            _divide(game, slot, ids, total, context)
    return True


def _grouped(options: list[Entity], by: str) -> dict[int, list[Entity]]:
    groups: dict[int, list[Entity]] = {}
    for each in options:
        groups.setdefault(getattr(each, by), []).append(each)
    return groups


def _of_one_owner(game: Game, options: list[Entity], fewest: int, context: Context) -> list[Entity]:
    groups = _grouped(options, "owner")
    owners = [game.players[seat] for seat, own in groups.items() if len(own) >= fewest]
    prompt = "Choose whose cards to target."
    chosen = choose(game, context.controller, owners, 1, 1, d.Purpose.CHOOSE, prompt, context)
    return groups[chosen[0].id] if chosen else []


def _ask_targets(
    game: Game, slot: Slot, options: list[Entity], count: d.Pair, by: GameObject, context: Context
) -> tuple[int, ...]:
    """Asks even if there is one option, so that a player sees what is hit before it is."""
    fewest, most = count
    if most <= 0:
        return ()
    decision = d.Choose(
        (context.controller,),
        tuple(each.id for each in options),
        fewest,
        most,
        slot.target.slot,
        purpose=d.Purpose.TARGET,
        prompt=f"Choose {how_many(fewest, most, 'target')} for {by.name}.",
        effect=slot.effect,
        context=context,
    )
    return ask(game, decision).picks


def _to_divide(game: Game, effect: t.Effect, context: Context) -> int | None:
    if isinstance(effect, t.DivideDamage):
        return max(0, amount(game, effect.amount, context))
    if isinstance(effect, t.DistributeCounters):
        return max(0, amount(game, effect.count, context))
    return None


def _divide(game: Game, slot: Slot, ids: tuple[int, ...], total: int, context: Context) -> None:
    """CR 601.2d: each target gets at least one."""
    shares = tuple(total // len(ids) + (n < total % len(ids)) for n in range(len(ids)))
    if 1 < len(ids) < total:
        decision = d.Divide(
            (context.controller,),
            ids,
            total,
            shares,
            least=1,
            purpose=d.Purpose.DIVIDE,
            prompt=f"Divide {total} among the targets.",
            effect=slot.effect,
            context=context,
        )
        shares = ask(game, decision).picks
    keys = ((slot.target.slot, id) for id in ids)
    context.shares = {**context.shares, **dict(zip(keys, shares, strict=True))}


def targeting_events(game: Game, by: GameObject, context: Context) -> list[Event]:
    own = (context.targets.get(slot.target.slot, ()) for slot in slots(game, by.effect, context))
    ids = dict.fromkeys(id for each in own for id in each)
    return [Event(t.EventKind.TARGET, id, by.id, context.controller) for id in ids]


def drop_illegal_targets(game: Game, by: GameObject, context: Context) -> bool:
    """CR 608.2b. False if it had targets, and none is still legal."""
    had, kept = False, {}
    for slot in slots(game, by.effect, context):
        chosen = context.targets.get(slot.target.slot, ())
        had = had or bool(chosen)
        kept[slot.target.slot] = tuple(
            id
            for id in chosen
            if (each := game.entity(id))
            and includes(game, slot.target.among, each, context)
            and targetable(game, each, by, context)
        )
    context.targets = {**context.targets, **kept}
    return not had or any(kept.values())
