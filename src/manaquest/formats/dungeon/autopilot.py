"""D2, D21: the enemies choose by the autopilot of E27-E31, and share out damage by Health."""

from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective
from manaquest.formats.dungeon.forecast import divide
from manaquest.formats.dungeon.health import Fighter, fighter
from manaquest.formats.dungeon.state import Delve
from manaquest.formats.shared.autopilot import Autopilot
from manaquest.formats.shared.autopilot.abilities import use_an_ability


def delve_in(view: Perspective) -> Delve:
    delve = view.format_state
    assert isinstance(delve, Delve)
    return delve


def fighter_in(view: Perspective, id: int) -> Fighter:
    each = view.object(id)
    return fighter(delve_in(view), each, view.life(each.controller))


def share_out(view: Perspective, decision: d.Divide) -> tuple[int, ...]:
    """Combat damage. Only a source with deathtouch needs less than `lethal` gives any other."""
    victims = [fighter_in(view, id) for id in decision.options]
    deadly = any(n == 1 < each.health for n, each in zip(decision.lethal, victims, strict=True))
    striker = Fighter(0, decision.total, 0, 1, frozenset({"deathtouch"} if deadly else ()))
    return tuple(divide(striker, decision.total, victims))


class EnemyPilot(Autopilot):
    def decide(self, view: Perspective, decision: d.Decision) -> d.Answer:
        if type(decision) is d.Priority:
            acting = delve_in(view).acting
            return use_an_ability(view, acting) if acting else d.Answer(view.seat)
        if isinstance(decision, d.Divide) and decision.purpose == d.Purpose.COMBAT_DAMAGE:
            reason = "It kills the strongest that it can, and wounds the rest (D21)."
            return d.Answer(view.seat, share_out(view, decision), reason=reason)
        if isinstance(decision, d.Attack):
            pairs = tuple((id, at[0]) for id, at in decision.options.items())
            reason = "An enemy goes for the first player it sees, or whoever hit it last."
            answer = d.Answer(view.seat, pairs=pairs, reason=reason)
            return answer if view.allows(answer) else view.default_answer()
        return super().decide(view, decision)


ENEMY_PILOT = EnemyPilot()
