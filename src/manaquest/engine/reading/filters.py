"""What each filter means."""

from collections.abc import Callable, Iterable
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.subtypes import CREATURE_TYPES
from manaquest.cards.zones import Zone
from manaquest.engine.commanders import is_commander
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, context_of, includes, matches, select, tests
from manaquest.engine.entities import Entity, GameObject, Player, playable_faces
from manaquest.engine.game import Game
from manaquest.engine.reading.patterns import happened, subject_of
from manaquest.engine.reading.quantities import COMPARISONS, qualities, stat
from manaquest.engine.reading.selectors import chosen_word, is_seat, known
from manaquest.engine.rules import binding


@tests(t.And)
def every(game: Game, filter: t.And, entity: Entity, context: Context) -> bool:
    for part in filter.parts:  # noqa: SIM110 - the engine's hottest loop; all() is twice as slow
        if not tests[type(part)](game, part, entity, context):
            return False
    return True


@tests(t.Or)
def some(game: Game, filter: t.Or, entity: Entity, context: Context) -> bool:
    return any(matches(game, part, entity, context) for part in filter.parts)


@tests(t.Not)
def is_not(game: Game, filter: t.Not, entity: Entity, context: Context) -> bool:
    return not matches(game, filter.part, entity, context)


@tests(t.OfType)
def of_type(_: Game, filter: t.OfType, entity: Entity, __: Context) -> bool:
    return filter.word in entity.chars.types


@tests(t.OfSubtype)
def of_subtype(_: Game, filter: t.OfSubtype, entity: Entity, __: Context) -> bool:
    return entity.chars.has_subtype(filter.word)


@tests(t.OfSupertype)
def of_supertype(_: Game, filter: t.OfSupertype, entity: Entity, __: Context) -> bool:
    return filter.word in entity.chars.supertypes


@tests(t.OfColor)
def of_color(_: Game, filter: t.OfColor, entity: Entity, __: Context) -> bool:
    return filter.letter in entity.chars.colors


@tests(t.OfChosen)
def of_chosen(game: Game, _: t.OfChosen, entity: Entity, context: Context) -> bool:
    word, chars = chosen_word(game, context), entity.chars
    return word in chars.colors or word in chars.types or chars.has_subtype(word)


@tests(t.Named)
def named(_: Game, filter: t.Named, entity: Entity, __: Context) -> bool:
    return filter.name in entity.chars.name.split(" // ")


@tests(t.HasKeyword)
def has_keyword(_: Game, filter: t.HasKeyword, entity: Entity, __: Context) -> bool:
    return filter.word in entity.chars.abilities.keywords


@tests(t.HasCounter)
def has_counter(_: Game, filter: t.HasCounter, entity: Entity, __: Context) -> bool:
    return bool(entity.counters) if filter.kind is None else filter.kind in entity.counters


def _in_combat_as(role: str) -> Callable[[Game, GameObject], bool]:
    return lambda game, one: role in (one.last_roles or game.state.combat.roles_of(one.id))


def _was_kicked(_: Game, one: GameObject) -> bool:
    return any(times and name.startswith("kicker") for name, times in context_of(one).paid.items())


_STATUSES: Final[dict[str, Callable[[Game, GameObject], bool]]] = {
    "tapped": lambda _, one: one.tapped,
    **{role: _in_combat_as(role) for role in ("attacking", "blocking", "blocked", "unblocked")},
    "token": lambda _, one: one.token,
    "card": lambda _, one: one.serial > 0,
    "permanent": lambda _, one: one.ability is None and one.chars.is_permanent,
    "spell": lambda _, one: one.zone == Zone.STACK and one.ability is None,
    "ability": lambda _, one: one.ability is not None,
    "activated": lambda _, one: isinstance(one.ability, t.Activated),
    "triggered": lambda _, one: isinstance(one.ability, t.Triggered | t.Later),
    "player": lambda _, __: False,
    "face_down": lambda _, one: one.concealed is not None,
    "paired": lambda game, one: any(one.id in pair for pair in game.state.pairs),
    "x_in_cost": lambda _, one: bool(one.chars.mana_cost and one.chars.mana_cost.xs),
    "commander": is_commander,
    "kicked": _was_kicked,
    "new_since_upkeep": lambda _, one: one.upkeeps <= 1,
}


@tests(t.Is)
def has_status(game: Game, filter: t.Is, entity: Entity, _: Context) -> bool:
    if isinstance(entity, GameObject):
        return _STATUSES[filter.status](game, entity)
    return filter.status == "player" and isinstance(entity, Player) and entity.is_player


@tests(t.Measures)
def measures(game: Game, filter: t.Measures, entity: Entity, context: Context) -> bool:
    limit = amount(game, filter.amount, context)
    return COMPARISONS[filter.comparison](stat(game, filter.stat, entity), limit)


@tests(t.Among)
def among(game: Game, filter: t.Among, entity: Entity, context: Context) -> bool:
    return includes(game, filter.selector, entity, context)


@tests(t.ControlledBy)
def controlled_by(game: Game, filter: t.ControlledBy, entity: Entity, context: Context) -> bool:
    return is_seat(game, filter.player, entity.controller, context)


@tests(t.OwnedBy)
def owned_by(game: Game, filter: t.OwnedBy, entity: Entity, context: Context) -> bool:
    return is_seat(game, filter.player, entity.owner, context)


def _relatives(game: Game, relation: str, entity: Entity) -> Iterable[int]:
    combat = game.state.combat
    if relation == "bearing":
        return [each.id for each in game.permanents if each.attached_to == entity.id]
    if relation == "attacking":
        return [combat.attackers[entity.id]] if entity.id in combat.attackers else []
    if relation == "blocking":
        return combat.blockers.get(entity.id, ())
    if relation == "blocked_by":
        return combat.blockers_of(entity.id)
    if not isinstance(entity, GameObject):
        return ()
    if relation == "attached":
        return (entity.attached_to,)
    return [id for ids in entity.context.targets.values() for id in ids] if entity.context else ()


@tests(t.Related)
def related(game: Game, filter: t.Related, entity: Entity, context: Context) -> bool:
    relatives = known(game, _relatives(game, filter.relation, entity))
    for id in (context.source, *context.followed):
        gone = game.state.former.get(id)
        if gone and entity.id in gone.last_foes:  # CR 608.2h
            relation = "blocking" if "attacking" in gone.last_roles else "blocked_by"
            relatives += [gone] if filter.relation == relation else []
    return any(includes(game, filter.to, each, context) for each in relatives)


@tests(t.Shares)
def shares(game: Game, filter: t.Shares, entity: Entity, context: Context) -> bool:
    def of(one: Entity) -> set[str | int]:
        if filter.quality != "creature type":
            return qualities(filter.quality, one)
        all_types = one.chars.every_creature_type
        return set(CREATURE_TYPES if all_types else CREATURE_TYPES.intersection(one.chars.subtypes))

    own = of(entity)
    return any(own & of(other) for other in select(game, filter.with_, context))


@tests(t.Underwent)
def underwent(game: Game, filter: t.Underwent, entity: Entity, context: Context) -> bool:
    events = happened(game, filter.event, context)
    if filter.role == "subject":
        return any(entity.id in (subject_of(filter.event, e), e.successor) for e in events)
    return any(getattr(event, filter.role) == entity.id for event in events)


@tests(t.Designated)
def designated(game: Game, filter: t.Designated, entity: Entity, _: Context) -> bool:
    if entity.designations.get(filter.word) in (0, game.state.turn.number):
        return True
    return any(rule.word == filter.word for rule, __ in binding(game, t.Earn, entity))


@tests(t.CastFrom)
def cast_from(_: Game, filter: t.CastFrom, entity: Entity, __: Context) -> bool:
    origin = context_of(entity).cast_from
    return bool(origin) and filter.origin in (None, origin)


@tests(t.AnyFace)
def any_face(game: Game, filter: t.AnyFace, entity: Entity, context: Context) -> bool:
    faces = playable_faces(entity) if isinstance(entity, GameObject) else []
    return any(matches(game, filter.filter, replace(entity, chars=e), context) for e in faces)
