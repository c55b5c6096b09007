"""E7, E28: how a side that runs itself casts a card that it has turned up."""

from manaquest.engine import casting
from manaquest.engine.asking import confirm, pick
from manaquest.engine.decisions import Priority, Purpose
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.perspective import Perspective
from manaquest.formats.shared.autopilot.objections import against_casting
from manaquest.formats.shared.autopilot.options import OVERRULE


def cast_for_free(game: Game, card: GameObject, x: int) -> tuple[str, str] | None:
    """Why it was not cast, and by which rule. Its mana cost is kept, for X and then waived."""
    seat = card.owner
    ways = casting.ways_to_cast_now(game, card, seat, free=card.chars.mana_cost is None)
    if not ways:
        obstacle = casting.obstacle(game, casting.propose(card, seat, 0, casting.FOR_FREE)) or ""
        return "it has no legal target" if "target" in obstacle else "it cannot be cast", "E7"
    objections = [_objection(game, way, x) for way in ways]
    if all(objections):
        prompt = f"{card.name}: {objections[0]}. Cast it all the same?"
        if not confirm(game, seat, OVERRULE, prompt, ways[0].context):
            return str(objections[0]), "E28"
    else:
        ways = [way for way, objection in zip(ways, objections, strict=True) if not objection]
    place = pick(game, seat, [way.spell.name for way in ways], Purpose.MODE, "Cast which half?")
    return None if casting.cast(game, ways[place]) else ("it cannot be cast", "E7")


def _objection(game: Game, way: casting.Proposal, x: int) -> str | None:
    seat, chars = way.spell.controller, way.spell.chars
    view = Perspective(game, seat, Priority((seat,)))
    costs = [c for extra in chars.abilities.additional_costs if not extra.name for c in extra.costs]
    context = way.context.fork()
    context.x = x
    return against_casting(view, way.spell.effect, costs, context, chars)
