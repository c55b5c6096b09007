"""Moving objects between zones (CR 400.7), and making new ones."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine.characteristics import UNKNOWN, Characteristics, face_down, printed
from manaquest.engine.commanders import is_called_home, is_commander
from manaquest.engine.context import NOTHING, Context
from manaquest.engine.entering import prepare_to_enter
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game, watches
from manaquest.engine.lasting import carry_effects
from manaquest.engine.layers import come_and_go, refresh
from manaquest.engine.replacement import after_diversion, replaced
from manaquest.engine.state import NO_COMBAT
from manaquest.engine.triggers import emit

OUTSIDE: Final = "outside"
"""Where the cards of a player who has left the game lie (CR 800.4a)."""
MOVE: Final = t.EventKind.MOVE


class Placement(Struct, frozen=True):
    """How an object arrives. `depth` counts from the top of its zone, and -1 is the bottom.

    `cause` is a kind of event that the move amounts to, such as a discard.
    """

    controller: int = NOBODY
    tapped: bool = False
    face: int = 0
    counters: Mapping[str, int] = NOTHING
    attached_to: int = NOBODY
    depth: int = 0
    context: Context | None = None
    cause: str = ""
    attacking: bool = False
    face_down: tuple[t.Ability, ...] | None = None
    values: Characteristics | None = None
    """In place of the printed ones, as for a spell that is cast as a prototype."""
    as_: tuple[t.Modification, ...] = ()
    """What it is, for good, from the moment that it enters (CR 611.2e)."""


PLAINLY: Final = Placement()


def move(
    game: Game, objects: Sequence[GameObject], to: str, how: Placement = PLAINLY
) -> list[GameObject]:
    """Move objects together, and return the new objects, wherever replacement effects sent them."""
    return move_each(game, [(each, to, how) for each in objects])


def move_each(game: Game, moves: Sequence[tuple[GameObject, str, Placement]]) -> list[GameObject]:
    if game.paper:
        game.paper.before_moving(game, moves)
    planned = []
    for old, to, how in moves:
        if old.id not in game.objects or old.arriving or old.id in game.state.fading:  # CR 111.8
            continue
        event = _settled(game, old, to, how)
        if event and old.id in game.objects:
            new = _successor(game, old, event.destination, how)
            if new.zone == Zone.BATTLEFIELD and (how.as_ or old.zone == Zone.STACK):
                carry_effects(game, old, new, how.as_)
            if new.zone != Zone.BATTLEFIELD or prepare_to_enter(game, new, how.counters):
                planned.append((old, new, event.amount, how))
    before, events, arrivals, left, matters = game.index, [], [], [], False
    for old, new, depth, how in planned:
        if old.id not in game.objects:
            game.objects.pop(new.id, None)
            continue
        _take_out(game, old, new.id)
        _put_in(game, new, depth)
        actor = new.controller if new.zone == Zone.BATTLEFIELD else old.controller
        for kind in (MOVE, how.cause) if how.cause else (MOVE,):
            events.append(
                Event(kind, old.id, NOBODY, actor, 1, how.cause, old.zone, new.zone, new.id)
            )
        arrivals.append((new, how))
        left.append(old)
        matters = matters or _matters(old) or _matters(new)
    if matters:
        _battlefield_changed(game, arrivals, events, left)
    emit(game, events, before)
    for old in left if matters and game.state.combat is not NO_COMBAT else ():
        game.state.combat = game.state.combat.without(old.id)
    for old, (new, _) in zip(left, arrivals, strict=True) if game.diverted else ():
        if old.id in game.diverted:
            after_diversion(game, old, new)
    if game.state.banished:
        _end_banishments(game)
    return [new for new, _ in arrivals]


def create_tokens(
    game: Game, tokens: Sequence[Characteristics], how: Placement
) -> list[GameObject]:
    """CR 111.2. Replacing how many are made is the caller's business."""
    made, tokens = [], game.format.tokens_made(game, how.controller, tokens)
    for chars in tokens if not game.players[how.controller].lost else ():  # CR 800.4d
        token = new_object(game, chars, how.controller, Zone.BATTLEFIELD)
        token.token, token.tapped, token.context = True, how.tapped, how.context
        token.attached_to = how.attached_to
        if prepare_to_enter(game, token, how.counters):
            made.append(token)
    for token in made:
        _put_in(game, token, 0)
    events = [Event(MOVE, e.id, NOBODY, e.controller, 1, "", "", e.zone, e.id) for e in made]
    _battlefield_changed(game, [(token, how) for token in made], events, ())
    emit(game, events)
    return made


def new_object(game: Game, chars: Characteristics, seat: int, zone: str) -> GameObject:
    """An object that is in no zone's list yet."""
    id = game.state.new_id()
    return GameObject(id, seat, seat, zone, chars, chars, default_controller=seat, timestamp=id)


def add_card(
    game: Game, card: Card, owner: int, zone: str, *, face: int = 0, in_force: bool = False
) -> GameObject:
    """Bring a card into the game, on top of a zone, with no event and so no trigger.

    On the battlefield, "enters tapped", "enters with" and "as it enters" still apply.
    """
    made = new_object(game, printed(card, face) if face else printed(card), owner, zone)
    made.card, made.serial, made.face, made.in_force = card, made.id, face, in_force
    if zone == Zone.BATTLEFIELD:
        prepare_to_enter(game, made, NOTHING)
    return add_object(game, made)


def add_object(game: Game, made: GameObject) -> GameObject:
    """Put a new object on top of its zone, with no event."""
    _put_in(game, made, 0)
    if _matters(made):
        game.permanents = game.contents(Zone.BATTLEFIELD)
        refresh(game)
    return made


def cease_to_exist(game: Game, gone: GameObject) -> None:
    """Remove an object from the game altogether, with no event."""
    _take_out(game, gone, NOBODY)
    if gone.zone == Zone.BATTLEFIELD:
        game.state.combat = game.state.combat.without(gone.id)
    if _matters(gone):
        _battlefield_changed(game, [], [], [gone])


def _settled(game: Game, old: GameObject, to: str, how: Placement) -> Event | None:
    """Where an object really goes. Until it has moved, the event's amount is its depth."""
    to = old.leaves_to or to
    event = Event(MOVE, old.id, NOBODY, old.controller, how.depth, how.cause, old.zone, to)
    game.diverted.pop(old.id, None)
    outcome = replaced(game, event) if game.index.rules else event
    if outcome and "finality" in old.counters and outcome.destination == Zone.GRAVEYARD:
        outcome = replace(outcome, destination=Zone.EXILE)  # CR 122.1h
    if outcome and outcome.destination == Zone.BATTLEFIELD and how.face_down is None:
        card = old.card or old.concealed
        if card and how.face >= len(card.faces):  # CR 712.14a
            return None
        if not (printed(card, how.face) if card else old.base).is_permanent:  # CR 400.4a
            return None
    if outcome and old.serial in game.players[old.owner].commanders:  # CR 903.9b
        to = outcome.destination
        if to in (Zone.HAND, Zone.LIBRARY) and is_called_home(game, old, to):
            outcome = replace(outcome, destination=Zone.COMMAND, amount=0)
    return outcome and game.format.redirect(game, old, outcome)


def _successor(game: Game, old: GameObject, zone: str, how: Placement) -> GameObject:
    """CR 400.7: a new object, with no memory of the old one."""
    played = zone in (Zone.BATTLEFIELD, Zone.STACK)
    card = old.card or old.concealed
    chars = old.base if card is None else printed(card, how.face) if played else printed(card)
    new = new_object(game, chars, old.owner, zone)
    new.card, new.serial, new.token = card, old.serial, old.token
    if how.face_down is not None and (played or zone == Zone.EXILE):
        new.base = new.chars = face_down(how.face_down) if played else UNKNOWN
        new.card, new.concealed = None, card
    if played:
        if how.controller != NOBODY:
            new.controller = new.default_controller = how.controller
        new.face, new.tapped, new.context = how.face, how.tapped, how.context
        new.attached_to = how.attached_to
        new.base = new.chars = how.values or new.base
    elif zone == Zone.EXILE:
        new.counters = how.counters
    return new


def _matters(each: GameObject) -> bool:
    """Whether an object's coming or going can change what the layers work out."""
    return each.zone == Zone.BATTLEFIELD or (each.base.abilities.standing and watches(each))


def _take_out(game: Game, old: GameObject, successor: int) -> None:
    zone = game.zone(old.zone, old.owner)
    if zone[-1] == old.id:
        zone.pop()
    else:
        zone.remove(old.id)
    del game.objects[old.id]
    game.watchers.pop(old.id, None)
    old.successor, combat = successor, game.state.combat
    if combat.defending:
        old.last_roles = combat.roles_of(old.id)
        old.last_attacked = combat.attackers.get(old.id, NOBODY)
        old.last_foes = (*combat.blockers.get(old.id, ()), *combat.blockers_of(old.id))
    game.state.former[old.id] = old


def _put_in(game: Game, new: GameObject, depth: int) -> None:
    zone = game.zone(new.zone, new.owner)
    if depth:
        zone.insert(0 if depth < 0 else max(0, len(zone) - depth), new.id)
    else:
        zone.append(new.id)
    game.objects[new.id] = new
    new.arriving = False
    if new.base.abilities.standing and watches(new):
        game.watchers[new.id] = new
    if not new.serial and new.zone not in (Zone.BATTLEFIELD, Zone.STACK) and not new.in_force:
        game.state.fading += (new.id,)
        game.unchecked = True
    elif new.zone in (Zone.GRAVEYARD, Zone.EXILE) and is_commander(game, new):
        game.players[new.owner].strayed += (new.id,)
        game.unchecked = True


def _battlefield_changed(
    game: Game,
    arrivals: list[tuple[GameObject, Placement]],
    events: list[Event],
    gone: Sequence[GameObject],
) -> None:
    """Also adds to `events` the counters that permanents entered with (CR 122.6)."""
    game.permanents = game.contents(Zone.BATTLEFIELD)
    come_and_go(game, [*gone, *(new for new, _ in arrivals)])
    for new, how in arrivals:
        if new.zone == Zone.BATTLEFIELD:
            if how.attacking:
                game.format.join_attack(game, new)
            for kind, count in new.counters.items():
                added = t.EventKind.ADD_COUNTERS
                events.append(Event(added, new.id, NOBODY, new.controller, count, kind))


def _end_banishments(game: Game) -> None:
    state = game.state
    over = [each for each in state.banished if each.source not in game.objects]
    if over:
        state.banished = tuple(each for each in state.banished if each not in over)
        cards = ((game.objects.get(each.card), each.zone) for each in over)
        move_each(game, [(card, zone, PLAINLY) for card, zone in cards if card])
