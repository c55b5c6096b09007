"""How `steady` plays a raid, as a raider or as the Dungeon Master."""

from msgspec.structs import replace

from manaquest.bots.steady.board import BOARDS
from manaquest.bots.steady.hands import most_wanted
from manaquest.bots.steady.playbooks.playbook import Playbook
from manaquest.bots.steady.playbooks.raid import dm_combat, raider_combat
from manaquest.bots.steady.playbooks.raid.board import RaidBoard
from manaquest.bots.steady.playbooks.raid.circle import Circle, near
from manaquest.bots.steady.playbooks.raid.field import Field
from manaquest.bots.steady.priority import is_a_moment
from manaquest.bots.steady.worth import printed_worth
from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective
from manaquest.formats.raid.elimination import COMPANION, LANDS
from manaquest.formats.raid.rules import Raid
from manaquest.formats.raid.state import Asked


class RaidPlaybook(Playbook):
    def decide(self, view: Perspective, decision: d.Decision) -> d.Answer:
        if type(decision) is d.Priority:
            if not is_a_moment(view):
                return d.Answer(view.seat)
            return super().decide(Circle.of(view), decision)
        if isinstance(decision, d.Attack | d.Block):
            return _declare(Field(view), decision)
        if (picks := _own_picks(view, decision)) is not None:
            return d.Answer(view.seat, picks)
        circle = Circle.of(view)
        if isinstance(decision, d.Choose) and decision.purpose == d.Purpose.TARGET:
            ids = tuple(near(circle, decision.options))
            decision = replace(decision, options=ids) if len(ids) >= decision.fewest else decision
        picks = super().decide(circle, decision).picks
        return d.Answer(view.seat, view.loyal_picks(picks))


def _declare(field: Field, decision: d.Attack | d.Block) -> d.Answer:
    """What the rules require is added only if the plan is refused without it."""
    view, side = field.view, dm_combat if field.is_dm else raider_combat
    if isinstance(decision, d.Attack):
        pairs = side.attacks(field, decision)
    else:
        pairs = side.blocks(field, decision)
    required = dict(view.default_answer().pairs) if decision.default else {}
    for plan in (pairs, required | pairs, pairs | required, dict(list(pairs.items())[:1])):
        if view.allows(answer := d.Answer(view.seat, pairs=tuple(plan.items()))):
            return answer
    return view.default_answer()


def _own_picks(view: Perspective, decision: d.Decision) -> tuple[int, ...] | None:
    match decision:
        case d.Number(purpose=Asked.PRE_RAID):
            return (decision.high,)
        case d.Choose(purpose=Asked.BOSS):
            field = Field(view)
            order = raider_combat.in_order_of_attack(field, field.wounds())
            return (order[-1 if field.is_dm else 0].id,)
        case d.Choose() if decision.effect is LANDS:
            lands = map(view.object, decision.options)
            return tuple(card.id for card in most_wanted(view, lands, decision.most))
        case d.Choose() if decision.effect is COMPANION:
            return (max(decision.options, key=lambda id: printed_worth(view.object(id).chars)),)
    return None


BOARDS[Raid.name] = RaidBoard
PLAYBOOK = RaidPlaybook()
