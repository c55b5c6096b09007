"""Giving a scene what a piece of text needs: things to target and pay with, and true conditions."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.dispatch import amount, context_of, holds, select
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.reading.quantities import PARTY_ROLES
from manaquest.engine.zones import cease_to_exist
from manaquest.sim.soak.props import KINDS, near
from manaquest.sim.soak.provoking import provoke
from manaquest.sim.soak.scene import CREATURE, Scene

MOST_PROPS = 30
OPPOSITES = {"<": ">=", "<=": ">", "==": "!=", "!=": "==", ">=": "<", ">": "<="}
VARIETIES: dict[str, list[t.Filter]] = {
    "type": [t.OfType(word) for word in KINDS],
    "color": [t.OfColor(letter) for letter in "WUBRG"],
    "basic land type": [
        t.OfSubtype(w) for w in ("Plains", "Island", "Swamp", "Mountain", "Forest")
    ],
    "power": [t.Measures("power", "==", size) for size in range(1, 8)],
    "mana value": [t.Measures("mana_value", "==", size) for size in range(7)],
    "name": [t.Named(f"Prop {number}") for number in range(10)],
}


def furnish(scene: Scene, node: t.Node, source: Entity, count: int = 1) -> None:
    """Add what a text speaks of. Spells and events come later, from `stir`."""
    match node:
        case t.Condition():
            return
        case t.Target() | t.Choice():
            count = max(1, node.fewest) if isinstance(node.fewest, int) else 3
        case t.Each() if node.zone != Zone.STACK:
            for seat in (0, 1) * min(count, MOST_PROPS):
                scene.supply(node.filter, node.zone or Zone.BATTLEFIELD, source, seat)
        case t.Search() | t.RevealUntil():
            scene.supply(node.filter, Zone.LIBRARY, source, source.controller)
        case t.Where(t.Seen() | t.TopCards()):
            scene.supply(node.filter, Zone.LIBRARY, source, source.controller)
        case t.TapPower():
            count = (node.power + 1) // 2
        case t.Loyalty():
            _give(source, "loyalty", 20)
        case t.Perform(t.RemoveCounters(what, kind, size)):
            among = what.among if isinstance(what, t.Choice) else what
            _give(scene.find(among, source), kind, size if isinstance(size, int) else 3)
        case t.PayLife(int(life)):
            scene.game.players[source.controller].life += life
        case t.UntapSymbol():
            scene.bend(source, t.Is("tapped"), source)
    for child in t.children(node):
        if not isinstance(child, t.Ability):
            furnish(scene, child, source, count)


def stir(scene: Scene, node: t.Node, source: Entity) -> None:
    """Put on the stack what a text would aim at there, and do what it says happened this turn."""
    for each in t.walk(node, stop_at=(t.Ability, t.When, t.Condition)):
        if isinstance(each, t.Underwent):
            provoke(scene, each.event, source)
        elif isinstance(each, t.Each) and each.zone == Zone.STACK:
            kinds = {n.status for n in t.walk(each) if isinstance(n, t.Is)}
            if "spell" in kinds or not kinds:
                provoke(scene, t.When(t.EventKind.CAST, each), source)
            else:
                provoke(scene, t.When(t.EventKind.ACTIVATE, t.Each(t.OfType("Artifact"))), source)


def satisfy(scene: Scene, condition: t.Condition | None, source: Entity) -> None:
    """Try to make a condition true. Whose turn and which step it is are left to time."""
    match condition:
        case t.Compare(t.StatOf(stat, t.InEvent("player")), comparison, int(limit)):
            for who in (t.YOU, t.Players("opponents")):
                _set_stat(scene, t.StatOf(stat, who), near(comparison, limit), source)
    if _foreseeable(condition) and holds(scene.game, condition, context_of(source)):
        return
    match condition:
        case t.AllTrue():
            for part in condition.parts:
                satisfy(scene, part, source)
        case t.AnyTrue():
            satisfy(scene, scene.chance.choice(condition.parts), source)
        case t.Untrue(t.Compare(left, comparison, right)):
            _compare(scene, left, OPPOSITES[comparison], right, source)
        case t.Compare():
            _compare(scene, condition.left, condition.comparison, condition.right, source)
        case t.Fits(t.You() | t.Players() as who, t.Measures(stat, comparison, int(limit))):
            _set_stat(scene, t.StatOf(stat, who), near(comparison, limit), source)
        case t.Fits(t.This() | t.Host() | t.You() | t.Players() | t.Each()):
            scene.bend(scene.find(condition.what, source), condition.filter, source)
            for each in t.walk(condition.filter):
                if isinstance(each, t.Underwent):
                    provoke(scene, each.event, source)


def with_subject_known(when: t.When, condition: t.Condition | None) -> t.When:
    """ "Whenever a creature dies, if it was a Human" needs a Human to die."""
    if isinstance(condition, t.Fits) and condition.what == t.InEvent() and when.subject:
        return replace(when, subject=t.Where(when.subject, condition.filter))
    return when


def _compare(
    scene: Scene, left: t.Amount, comparison: str, right: t.Amount, source: Entity
) -> None:
    if _foreseeable(left) and _foreseeable(right):
        limit = amount(scene.game, right, context_of(source))
        _make(scene, left, max(0, near(comparison, limit)), source)


def _make(scene: Scene, quantity: t.Amount, wanted: int, source: Entity) -> None:
    game, context = scene.game, context_of(source)
    missing = min(wanted - amount(game, quantity, context), 10 * MOST_PROPS)
    match quantity:
        case t.Count(t.Each(filter, zone)) if missing > 0 and zone != Zone.STACK:
            for _ in range(min(missing, MOST_PROPS)):
                scene.supply(filter, zone or Zone.BATTLEFIELD, source)
        case t.Count(t.Each() as what):
            others = [each for each in select(game, what, context) if each is not source]
            for each in others[: max(0, -missing)]:
                if isinstance(each, GameObject):
                    game.state.combat = game.state.combat.without(each.id)
                    cease_to_exist(game, each)
        case t.Count(t.Where(among, t.Measures(stat, comparison, int(limit)))):
            _make(scene, t.StatOf(stat, among), near(comparison, limit), source)
        case t.CountersOn():
            _give(scene.find(quantity.what, source), quantity.kind or "+1/+1", wanted)
        case t.Happened() if missing > 0:
            provoke(scene, quantity.event, source, min(missing, MOST_PROPS))
        case t.Devotion():
            for _ in range(missing):
                scene.supply(t.OfColor(quantity.colors[0]), Zone.BATTLEFIELD, source, 0)
        case t.Variety(quality, t.Each(filter, zone)):
            for kind in VARIETIES[quality]:
                scene.supply(t.And((filter, kind)), zone or Zone.BATTLEFIELD, source)
        case t.PartySize():
            for role in PARTY_ROLES[:wanted]:
                member = t.And((CREATURE, t.OfSubtype(role), t.ControlledBy(t.YOU)))
                scene.supply(member, Zone.BATTLEFIELD, source)
        case t.StatOf():
            _set_stat(scene, quantity, wanted, source)
        case t.Sum():
            part = quantity.parts[0]
            _make(scene, part, amount(game, part, context) + missing, source)


def _set_stat(scene: Scene, quantity: t.StatOf, wanted: int, source: Entity) -> None:
    each = scene.find(quantity.what, source)
    wanted = max(0, wanted)
    if not isinstance(each, Player):
        scene.bend(each, t.Measures(quantity.stat, ">=", wanted), source)
    elif quantity.stat == "life":
        each.life = max(1, wanted)
    elif quantity.stat == "speed":
        each.speed = wanted
    elif quantity.stat in (Zone.HAND, Zone.LIBRARY):
        cards = [card for card in scene.game.contents(quantity.stat, each.id) if card is not source]
        for card in cards[wanted:]:
            cease_to_exist(scene.game, card)
        for _ in range(wanted - len(cards)):
            scene.supply(CREATURE, quantity.stat, source, each.id)


def _give(each: Entity, kind: str, count: int) -> None:
    others = {name: number for name, number in each.counters.items() if name != kind}
    each.counters = {**others, kind: count} if count else others


def _foreseeable(node: t.Node | int | None) -> bool:
    return not isinstance(node, t.Node) or not any(isinstance(n, t.Choice) for n in t.walk(node))
