"""What is done to permanents: tapping, destroying, sacrificing (CR 701)."""

from collections.abc import Sequence
from typing import Final

from manaquest.cards import tree as t
from manaquest.engine.counters import spend_counter
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.replacement import replaced
from manaquest.engine.rules import cant
from manaquest.engine.triggers import emit
from manaquest.engine.zones import Placement

SACRIFICED: Final = Placement(cause=t.EventKind.SACRIFICE)


def set_tapped(game: Game, permanents: Sequence[GameObject], tapped: bool) -> list[GameObject]:
    """Returns those that changed. One that enters tapped never "becomes tapped" (CR 603.2e)."""
    changed = [each for each in permanents if each.tapped != tapped]
    if not tapped:
        changed = [e for e in changed if not (e.counters and spend_counter(game, e, "stun"))]
    kind = t.EventKind.TAP if tapped else t.EventKind.UNTAP
    for each in changed:
        each.tapped = tapped
    emit(game, [Event(kind, p.id, NOBODY, p.controller) for p in changed if not p.arriving])
    return changed


def is_ready(permanent: GameObject) -> bool:
    """CR 302.6: whether summoning sickness allows it {T}, {Q} and attacking."""
    chars = permanent.chars
    return not (
        permanent.summoning_sick
        and "Creature" in chars.types
        and "haste" not in chars.abilities.keywords
    )


def doomed(
    game: Game, permanent: GameObject, *, regenerable: bool = True, by_effect: bool = True
) -> bool:
    """Try to destroy a permanent. If this is true, the caller puts it into the graveyard."""
    if permanent.chars.has("indestructible") or not game.format.destructible(game, permanent):
        return False
    if by_effect and spend_counter(game, permanent, "shield"):
        return False
    if regenerable and permanent.regenerations and not cant(game, "be_regenerated", permanent):
        permanent.regenerations -= 1
        game.format.regenerate(game, permanent)
        return False
    event = Event(t.EventKind.DESTROY, permanent.id, NOBODY, permanent.controller)
    return replaced(game, event) is not None


def regenerate(game: Game, permanent: GameObject) -> None:
    """CR 701.19a."""
    permanent.damage, permanent.deathtouched = 0, False
    game.state.combat = game.state.combat.without(permanent.id)
    game.note(permanent, " regenerates.")
    set_tapped(game, [permanent], True)


def can_sacrifice(game: Game, permanent: GameObject) -> bool:
    return game.format.may_sacrifice(game, permanent) and not cant(game, "be_sacrificed", permanent)


def give_control(game: Game, permanent: GameObject, seat: int) -> None:
    """Change whose a permanent is for good, beneath any effect that changes control."""
    game.modified.append(permanent)
    permanent.default_controller = seat
    refresh(game)
