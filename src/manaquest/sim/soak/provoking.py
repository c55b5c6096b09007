"""Making an event happen that fits a pattern, by the engine's own effects.

Steps, attacks and blocks are not here: they come about as the scene is played on.
"""

from collections.abc import Callable
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import activating, casting
from manaquest.engine.damage import deal_damage, hit
from manaquest.engine.entities import Entity, GameObject
from manaquest.sim.soak.props import Prop
from manaquest.sim.soak.scene import CREATURE, THEM, Scene

Kind = t.EventKind
_INSTANT: Final = t.Each(t.OfType("Instant"))
_OF_PLAYERS: Final[dict[str, t.Effect]] = {
    Kind.DRAW: t.Draw(),
    Kind.GAIN_LIFE: t.GainLife(5),
    Kind.LOSE_LIFE: t.LoseLife(4),
    Kind.CREATE_TOKENS: t.CreateToken(t.Token(("Creature",), ("Goblin",), "R", 1, 1)),
    Kind.SCRY: t.Scry(1),
    Kind.SURVEIL: t.Surveil(1),
    Kind.SHUFFLE: t.Shuffle(),
}
_OF_OBJECTS: Final[dict[str, Callable[[str], t.Effect]]] = {
    Kind.TAP: lambda _: t.Do((t.Untap(THEM), t.Tap(THEM))),
    Kind.UNTAP: lambda _: t.Do((t.Tap(THEM), t.Untap(THEM))),
    Kind.DISCARD: lambda _: t.Discard(THEM),
    Kind.SACRIFICE: lambda _: t.Sacrifice(THEM),
    Kind.DESTROY: lambda _: t.Destroy(THEM),
    Kind.ADD_COUNTERS: lambda kind: t.AddCounters(THEM, kind or "+1/+1"),
    Kind.REMOVE_COUNTERS: lambda kind: t.RemoveCounters(THEM, kind or "+1/+1", None),
    Kind.TRANSFORM: lambda _: t.Repeat(2, t.Transform(THEM)),
    Kind.DESIGNATE: lambda word: t.Designate(THEM, word),
    Kind.REVEAL: lambda _: t.Reveal(THEM),
}


def provoke(scene: Scene, when: t.When, source: Entity, times: int = 1) -> None:
    """`source` is the object in whose text the pattern stands."""
    seat = scene.seat(when.player, source)
    for _ in range(max(times, when.nth or 1)):
        if when.kind in _OF_PLAYERS:
            scene.do(_OF_PLAYERS[when.kind], seat)
        elif when.kind in _OF_OBJECTS:
            zone = Zone.HAND if when.kind == Kind.DISCARD else Zone.BATTLEFIELD
            subject = scene.find(when.subject, source, zone, seat)
            actor = seat if when.player else subject.controller
            scene.do(_OF_OBJECTS[when.kind](when.detail or ""), actor, [subject])
        elif when.kind in _OTHERS:
            _OTHERS[when.kind](scene, when, source, seat)


def _move(scene: Scene, when: t.When, source: Entity, seat: int) -> None:
    enters = when.destination == Zone.BATTLEFIELD
    origin = when.origin or (Zone.HAND if enters else Zone.BATTLEFIELD)
    subject = scene.find(when.subject, source, origin, seat)
    away = Zone.EXILE if origin == Zone.GRAVEYARD else Zone.GRAVEYARD
    effect: t.Effect = t.Move(THEM, when.destination or away)
    if when.detail in _OF_OBJECTS:
        effect = _OF_OBJECTS[when.detail]("")
    elif enters and isinstance(subject, GameObject) and subject.token and subject is not source:
        effect = t.CreateToken(t.TokenCopy(THEM))
    elif subject.zone != origin and (enters or when.origin or subject.zone == when.destination):
        effect = t.Do((t.Move(THEM, origin), effect))
    scene.do(effect, subject.controller, [subject])


def _damage(scene: Scene, when: t.When, source: Entity, seat: int) -> None:
    dealer = scene.find(when.other, source, seat=seat)
    victim = scene.find(when.subject or t.Players("opponents"), source, seat=1 - dealer.controller)
    deal_damage(scene.game, [hit(dealer, victim, 1, combat=when.detail == "combat")])


def _cast(scene: Scene, when: t.When, source: Entity, seat: int) -> None:
    spell = scene.find(when.subject or _INSTANT, source, when.origin or Zone.HAND, seat)
    scene.fill_pools()
    scene.do(t.CastNow(THEM, free=False), spell.controller, [spell])


def _counter(scene: Scene, when: t.When, source: Entity, seat: int) -> None:
    _cast(scene, when, source, seat)
    scene.do(t.CounterSpell(THEM), 1 - seat, scene.game.contents(Zone.STACK)[-1:])


def _target(scene: Scene, when: t.When, source: Entity, seat: int) -> None:
    scene.hands.favourite = scene.find(when.subject, source).id
    noun = "player" if scene.hands.favourite < len(scene.game.players) else "permanent"
    text = "Target player gains 1 life." if noun == "player" else "Untap target permanent."
    caster = seat if when.player else scene.seat(None, source)
    card = Prop(types=["Sorcery"], lines=[text]).card(0, permanent=False)
    scene.do(t.CastNow(THEM), caster, [scene.place(card, caster, Zone.HAND)])


def _activate(scene: Scene, when: t.When, source: Entity, seat: int) -> None:
    subject = scene.find(when.subject, source, seat=seat)
    if when.detail and not subject.chars.has(when.detail):
        card = Prop(lines=[f"{when.detail.capitalize()} {{0}}"]).card(0, permanent=True)
        subject = scene.place(card, seat, Zone.HAND)
    elif not subject.chars.abilities.activated:
        ability = t.Activated((), t.GainLife(1))
        scene.do(t.Apply(THEM, (t.Grant((ability,)),)), seat, [subject])
    abilities = subject.chars.abilities
    named = (a for a in abilities.activated if when.detail in (None, abilities.keyword_of(a)))
    _use(scene, subject, next(named, None))


def _tap_for_mana(scene: Scene, when: t.When, source: Entity, seat: int) -> None:
    land = scene.find(when.subject or t.Each(t.OfType("Land")), source, seat=seat)
    _use(scene, land, next(iter(land.chars.abilities.mana), None))


def _use(scene: Scene, each: Entity, ability: t.Activated | None) -> None:
    scene.fill_pools()
    game = scene.game
    if ability and isinstance(each, GameObject) and not activating.obstacle(game, each, ability):
        activating.activate(game, each, ability)


def _play_land(scene: Scene, when: t.When, source: Entity, seat: int) -> None:
    land = scene.supply(t.OfType("Land"), when.origin or Zone.HAND, source, seat)
    casting.play_land(scene.game, land, seat, 0)


def _attach(scene: Scene, when: t.When, source: Entity, seat: int) -> None:
    attachment = scene.find(when.subject or t.Each(t.OfSubtype("Equipment")), source, seat=seat)
    host = scene.find(when.other or t.Each(CREATURE), source, seat=seat)
    scene.do(
        t.Attach(t.Where(THEM, t.Not(CREATURE)), t.Where(THEM, CREATURE)), seat, [attachment, host]
    )


def _turn_face_up(scene: Scene, when: t.When, source: Entity, seat: int) -> None:
    subject = scene.find(when.subject, source, seat=seat)
    hide = t.Do((t.Move(THEM, Zone.EXILE), t.Move(THEM, Zone.BATTLEFIELD, face_down=())))
    scene.do(t.Do((hide, t.TurnFaceUp(THEM))), seat, [subject])


_OTHERS: Final[dict[str, Callable[[Scene, t.When, Entity, int], None]]] = {
    Kind.MOVE: _move,
    Kind.DAMAGE: _damage,
    Kind.CAST: _cast,
    Kind.COUNTER: _counter,
    Kind.TARGET: _target,
    Kind.ACTIVATE: _activate,
    Kind.TAP_FOR_MANA: _tap_for_mana,
    Kind.PLAY_LAND: _play_land,
    Kind.ATTACH: _attach,
    Kind.TURN_FACE_UP: _turn_face_up,
}
