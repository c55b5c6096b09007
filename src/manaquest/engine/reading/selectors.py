"""What each selector means."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.asking import choose
from manaquest.engine.context import Context
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import amount, includes, matches, seats, select, selects, tests
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.game import Game

OWN_ZONES: Final = (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD)

_PURPOSES: Final[dict[type, tuple[str, str]]] = {
    t.Sacrifice: (Purpose.SACRIFICE, "Sacrifice {cards}."),
    t.Discard: (Purpose.DISCARD, "Choose {cards} to be discarded."),
    t.Tap: (Purpose.CHOOSE, "Tap {cards}."),
    t.Untap: (Purpose.CHOOSE, "Untap {cards}."),
    t.Reveal: (Purpose.CHOOSE, "Reveal {cards}."),
}


def known(game: Game, ids: Iterable[int]) -> list[Entity]:
    return [each for id in ids if (each := game.last_known(id))]


@selects(t.This)
def this(game: Game, _: t.This, context: Context) -> list[Entity]:
    return known(game, (context.source,))


@tests(t.This)
def is_this(game: Game, _: t.This, entity: Entity, context: Context) -> bool:
    """To a permanent, "another spell" is any but the one that it was."""
    if entity.id == context.source or entity.id == context.followed.get(context.source):
        return True
    source = game.last_known_object(context.source) if entity.zone == Zone.STACK else None
    return source is not None and source.context is not None and source.context.source == entity.id


@selects(t.You)
def you(game: Game, _: t.You, context: Context) -> list[Entity]:
    return [game.players[context.controller]]


@tests(t.You)
def is_you(_: Game, __: t.You, entity: Entity, context: Context) -> bool:
    return entity.id == context.controller


def is_seat(game: Game, who: t.Selector, seat: int, context: Context) -> bool:
    """A side that is no player still counts as an opponent that controls things."""
    if type(who) is t.You:
        return seat == context.controller
    if not isinstance(who, t.Players):
        return includes(game, who, game.players[seat], context)
    if who.which in ("opponents", "team"):
        return game.allied(seat, context.controller) == (who.which == "team")
    if who.which == "active":
        return seat in game.state.turn.active
    return who.which == "all" or seat in _defending_seats(game, context)


def _defending_seats(game: Game, context: Context) -> Iterable[int]:
    """CR 508.5: the one whom the attacker in question attacks, if there is such an attacker."""
    defending = game.state.combat.defending
    source = game.last_known_object(context.source)
    subjects = [id for event in context.events for id in (event.subject, event.other)]
    for id in (context.source, *subjects, *([source.attached_to] if source else [])):
        if id in defending:
            return (defending[id],)
    active = game.state.turn.active
    return [each.id for each in game.players if active and not game.allied(each.id, active[0])]


@selects(t.Players)
def players(game: Game, selector: t.Players, context: Context) -> list[Player]:
    return [each for each in game.seats_in_order() if is_player(game, selector, each, context)]


@tests(t.Players)
def is_player(game: Game, selector: t.Players, entity: Entity, context: Context) -> bool:
    return (
        isinstance(entity, Player)
        and entity.is_player
        and not entity.lost
        and is_seat(game, selector, entity.id, context)
        and game.format.reaches(game, context, entity)
    )


@selects(t.Each)
def each(game: Game, selector: t.Each, context: Context) -> list[GameObject]:
    zone, filter = selector.zone, selector.filter
    pool: Iterable[GameObject]
    if zone == Zone.BATTLEFIELD:
        pool = game.permanents
    elif zone is None:
        pool = game.objects.values()
    elif zone in OWN_ZONES:
        owners = (player for player in game.players if player.is_player)
        pool = [card for owner in owners for card in game.contents(zone, owner.id)]
    else:
        pool = game.contents(zone)
    types, enough = _card_types(filter)
    found = [one for one in pool if not types.isdisjoint(one.chars.types)] if types else list(pool)
    if not enough:
        test = tests[type(filter)]
        found = [one for one in found if test(game, filter, one, context)]
    return game.format.within_reach(game, context, found)


@lru_cache(maxsize=4096)
def _card_types(filter: t.Filter) -> tuple[frozenset[str], bool]:
    """The types, if any, of which whatever matches has one; and whether that is enough to."""
    if type(filter) is t.OfType:
        return frozenset({filter.word}), True
    parts = list(map(_card_types, filter.parts)) if isinstance(filter, t.And | t.Or) else []
    if isinstance(filter, t.Or) and parts and all(types for types, _ in parts):
        return frozenset[str]().union(*(e for e, _ in parts)), all(e for _, e in parts)
    needed = (types for types, _ in parts if types and isinstance(filter, t.And))
    return next(needed, frozenset()), False


@tests(t.Each)
def is_one_of_each(game: Game, selector: t.Each, entity: Entity, context: Context) -> bool:
    if selector.zone is None:
        return isinstance(entity, GameObject) and matches(game, selector.filter, entity, context)
    return (
        entity.zone == selector.zone
        and matches(game, selector.filter, entity, context)
        and game.format.reaches(game, context, entity)
    )


@selects(t.Both)
def both(game: Game, selector: t.Both, context: Context) -> list[Entity]:
    found = {one.id: one for part in selector.parts for one in select(game, part, context)}
    return list(found.values())


@tests(t.Both)
def is_in_either(game: Game, selector: t.Both, entity: Entity, context: Context) -> bool:
    return any(includes(game, part, entity, context) for part in selector.parts)


@selects(t.Where)
def where(game: Game, selector: t.Where, context: Context) -> list[Entity]:
    among = select(game, selector.among, context)
    return [one for one in among if matches(game, selector.filter, one, context)]


@tests(t.Where)
def is_where(game: Game, selector: t.Where, entity: Entity, context: Context) -> bool:
    among = includes(game, selector.among, entity, context)
    return among and matches(game, selector.filter, entity, context)


@selects(t.Target, t.Targeted)
def targeted(game: Game, selector: t.Target | t.Targeted, context: Context) -> list[Entity]:
    return known(game, context.targets.get(selector.slot, ()))


def choice_options(game: Game, choice: t.Choice, context: Context) -> list[Entity]:
    """What is `reserved` is being cast, or pays another part of the same cost."""
    reserved = context.recalled.get("reserved", ())
    among = select(game, choice.among, context)
    if game.paper:
        among = [*dict.fromkeys((*among, *game.paper.candidates(game, choice.among, context)))]
    return [one for one in among if one.id not in reserved and game.entity(one.id)]


@selects(t.Choice)
def chosen(game: Game, choice: t.Choice, context: Context) -> Sequence[Entity]:
    options = choice_options(game, choice, context)
    fewest = max(0, amount(game, choice.fewest, context))
    most = len(options) if choice.most is None else max(0, amount(game, choice.most, context))
    if choice.at_random:
        return game.state.chance().sample(options, min(most, len(options)))
    choosers = seats(game, choice.chooser, context)
    if not choosers:
        return []
    if game.paper:
        told = game.paper.choose(game, choosers[0].id, choice, options, (fewest, most), context)
        if told is not None:
            return told
    purpose, prompt = _PURPOSES.get(type(game.instruction), (Purpose.CHOOSE, "Choose {cards}."))
    return choose(game, choosers[0].id, options, fewest, most, purpose, prompt, context)


@selects(t.Host)
def host(game: Game, _: t.Host, context: Context) -> list[Entity]:
    source = game.last_known_object(context.source)
    return known(game, (source.attached_to,)) if source else []


@selects(t.InEvent)
def in_event(game: Game, selector: t.InEvent, context: Context) -> list[Entity]:
    return known(game, dict.fromkeys(getattr(event, selector.role) for event in context.events))


@selects(t.Recalled)
def recalled(game: Game, selector: t.Recalled, context: Context) -> list[Entity]:
    return known(game, context.recalled.get(selector.name, ()))


@selects(t.Seen)
def seen(game: Game, _: t.Seen, context: Context) -> list[GameObject]:
    return [game.objects[id] for id in context.recalled.get("seen", ()) if id in game.objects]


@selects(t.Current)
def current(game: Game, _: t.Current, context: Context) -> list[Entity]:
    return known(game, (context.current,))


@selects(t.ControllerOf)
def controller_of(game: Game, selector: t.ControllerOf, context: Context) -> list[Entity]:
    return known(game, dict.fromkeys(e.controller for e in select(game, selector.what, context)))


@selects(t.OwnerOf)
def owner_of(game: Game, selector: t.OwnerOf, context: Context) -> list[Entity]:
    return known(game, dict.fromkeys(one.owner for one in select(game, selector.what, context)))


@selects(t.TopCards)
def top_cards(game: Game, selector: t.TopCards, context: Context) -> list[GameObject]:
    count = amount(game, selector.count, context)
    owners = seats(game, selector.player, context) if count > 0 else []
    return [game.objects[id] for owner in owners for id in reversed(owner.library[-count:])]


@selects(t.Linked)
def linked(game: Game, _: t.Linked, context: Context) -> list[GameObject]:
    source = game.last_known_object(context.source)
    return [game.objects[id] for id in source.linked if id in game.objects] if source else []


@selects(t.Partner)
def partner(game: Game, _: t.Partner, context: Context) -> list[Entity]:
    pairs = (pair for pair in game.state.pairs if context.source in pair)
    return known(game, (id for pair in pairs for id in pair if id != context.source))


def chosen_word(game: Game, context: Context) -> str:
    """A colour is its letter, and a player their seat."""
    source = game.last_known_object(context.source)
    return context.word or (source.chosen if source else "")


@selects(t.ChosenPlayer)
def chosen_player(game: Game, _: t.ChosenPlayer, context: Context) -> list[Player]:
    word = chosen_word(game, context)
    return [game.players[int(word)]] if word.isdigit() else []
