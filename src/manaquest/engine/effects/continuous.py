"""Starting a continuous effect: fixing its objects, amounts and copied values (CR 611.2)."""

from itertools import islice

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import abilities_of
from manaquest.engine.characteristics import Characteristics, with_constant_definitions
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, holds, performs, present, seats, select
from manaquest.engine.effects.announcing import announce
from manaquest.engine.effects.results import handled
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.game import Game
from manaquest.engine.lasting import UNTAPPER, start_effect
from manaquest.engine.modifications import Copied, modifies
from manaquest.engine.reading.selectors import chosen_word

Changes = tuple[t.Modification, ...]


def copiable_values(
    game: Game, original: Entity, exceptions: Changes, context: Context
) -> Characteristics:
    """CR 707.2, 707.9: as printed or as the latest copy effect left it, with the exceptions."""
    chars = original.base.unbestowed or original.base
    for effect in game.state.effects:
        if isinstance(effect.affects, tuple) and original.id in effect.affects:
            chars = next((c.values for c in effect.changes if isinstance(c, Copied)), chars)
    for change in exceptions:
        if isinstance(change, t.SetSize | t.SetColors):  # CR 707.9d
            chars = _without_definitions(chars, type(change))
        chars = modifies[type(change)](game, change, chars, context)
    return with_constant_definitions(chars)


def _without_definitions(chars: Characteristics, kind: type[t.Modification]) -> Characteristics:
    def defines(ability: t.Node) -> bool:
        statics = (node for node in t.walk(ability) if isinstance(node, t.Static))
        return any(each.defining and kind in map(type, each.changes) for each in statics)

    kept = tuple(ability for ability in chars.abilities.listed if not defines(ability))
    return replace(chars, abilities=abilities_of(kept))


@performs(t.Apply)
def apply(game: Game, effect: t.Apply, context: Context) -> None:
    if not holds(game, effect.while_, context):  # CR 611.2b
        return
    chosen = [e for e in present(game, effect.what, context) if not _died(e, effect, context)]
    context.word = chosen_word(game, context)
    rules = tuple(change for change in effect.changes if isinstance(change, t.Rule))
    changes = tuple(change for change in effect.changes if not isinstance(change, t.Rule))
    if rules:
        _lay_down(
            game, effect, tuple(_fixed_rule(game, r, context) for r in rules), chosen, context
        )
    if changes:
        for group in [[each] for each in chosen] if _per_object(changes) else [chosen]:
            _change(game, effect, changes, group, context)
    handled(context, chosen)


def _lay_down(
    game: Game, effect: t.Apply, rules: tuple[t.Rule, ...], chosen: list[Entity], context: Context
) -> None:
    """CR 611.2c: a rule for each object of a kind binds those that come later too."""

    def start(affects: tuple[int, ...] | t.Selector, own: Context = context) -> None:
        start_effect(game, affects, rules, own, effect.until, effect.while_)

    what, ids = effect.what, tuple(each.id for each in chosen)
    if untappers := _untappers(game, effect, context):
        for seat in untappers:
            own = replace(context, recalled={**context.recalled, UNTAPPER: (seat,)})
            start(t.Where(what, t.ControlledBy(t.Recalled(UNTAPPER))), own)
    elif any(isinstance(rule, t.Skip) and rule.once for rule in rules):
        for id in ids:
            start((id,))
    else:
        fixed = effect.until == "next_untap" or any(map(_lets_play, rules))
        start(what if isinstance(what, t.Each) and not fixed else ids)


def _untappers(game: Game, effect: t.Apply, context: Context) -> list[int]:
    """Whose untap steps are meant by "creatures that a player controls don't untap"."""
    if effect.until != "next_untap" or not isinstance(effect.what, t.Each):
        return []
    whose = (node.player for node in t.walk(effect.what) if isinstance(node, t.ControlledBy))
    return [each.id for who in islice(whose, 1) for each in seats(game, who, context)]


def _lets_play(rule: t.Rule) -> bool:
    plays = isinstance(rule, t.Can) and rule.deed in ("play", "play_free", "cast")
    return plays or isinstance(rule, t.CastFor)


def _died(entity: Entity, effect: t.Apply, context: Context) -> bool:
    """What would have changed a permanent does not change the card that it left behind."""
    followed = entity.id in context.followed.values()
    permits = any(isinstance(change, t.Can | t.CastFor) for change in effect.changes)
    return followed and not permits and entity.zone != Zone.BATTLEFIELD


def _per_object(changes: Changes) -> bool:
    return any(t.Current() in t.walk(change, stop_at=(t.Ability,)) for change in changes)


def _change(
    game: Game, effect: t.Apply, changes: Changes, group: list[Entity], context: Context
) -> None:
    own = replace(context, current=group[0].id) if group and _per_object(changes) else context
    fixed = tuple(filter(None, (_fixed(game, change, own) for change in changes)))
    for each in group:
        if isinstance(each, GameObject) and each.arriving and effect.until == "forever":
            values = next((c.values for c in fixed if isinstance(c, Copied)), each.base)
            each.base = each.chars = values  # CR 707.5: it enters as the copy
            fixed = tuple(change for change in fixed if not isinstance(change, Copied))
    if fixed and group:
        ids = tuple(each.id for each in group)
        start_effect(game, ids, fixed, own, effect.until, effect.while_)
        if game.observer:
            announce(game, group, fixed, effect.until)


def _fixed(game: Game, change: t.Modification, context: Context) -> t.Modification | None:
    """CR 608.2h: what the effect needs to know is found out once."""
    if isinstance(change, t.Boost | t.SetSize):
        sizes = {"power": change.power, "toughness": change.toughness}
        return replace(
            change, **{k: v and _size(game, change, v, context) for k, v in sizes.items()}
        )
    if isinstance(change, t.BecomeCopy):
        originals = select(game, change.of, context)
        values = [copiable_values(game, each, change.changes, context) for each in originals]
        return Copied(values[0]) if values else None
    if isinstance(change, t.GiveControl) and change.player != t.YOU:
        context.recall("controller", tuple(p.id for p in seats(game, change.player, context)))
        return t.GiveControl(t.Recalled("controller"))
    return change


def _size(game: Game, change: t.Modification, size: t.Amount, context: Context) -> int:
    """CR 107.1b: "+X, where X is its power" is never a minus."""
    value = amount(game, size, context)
    return max(0, value) if type(change) is t.Boost and type(size) is t.StatOf else value


def _fixed_rule(game: Game, rule: t.Rule, context: Context) -> t.Rule:
    if isinstance(rule, t.Prevent | t.Redirect) and rule.shield and rule.amount is not None:
        return replace(rule, amount=amount(game, rule.amount, context))
    return rule
