"""How `steady` plays Territory. Spells and fights are weighed as in any game; this adds the map."""

from typing import ClassVar

from msgspec.structs import replace

from manaquest.bots.steady.combat.declaring import declare_attack
from manaquest.bots.steady.playbooks.playbook import Playbook
from manaquest.bots.steady.playbooks.territory.claiming import best_exchange, first_land
from manaquest.bots.steady.playbooks.territory.orders import next_order
from manaquest.bots.steady.playbooks.territory.posting import best_post
from manaquest.bots.steady.playbooks.territory.theatre import Theatre
from manaquest.bots.steady.priority import next_action
from manaquest.cards.zones import MAIN_PHASES
from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective
from manaquest.formats.territory.state import Asking, Way
from manaquest.formats.territory.swaps import BASICS, suggested

SMALLEST_HAND = 6
EARLY = 3
"""The mana value of what can be cast before the fronts meet."""


class TerritoryPlaybook(Playbook):
    motives: ClassVar = {
        Way.CLAIM: "Of the lands within reach, it does most for your mana and your front.",
        Way.MOVE: "It holds or threatens more from there.",
        Way.PLACE: "It does nothing off the map, and most from there.",
        Asking.PLACE: "It holds or threatens most from there.",
        Asking.START: "You can spread best from there.",
    }

    def decide(self, view: Perspective, decision: d.Decision) -> d.Answer:
        seat, turn = view.seat, view.turn
        if type(decision) is d.Priority:
            unhurried = seat in turn.active and turn.step in MAIN_PHASES and not view.stack
            return d.Answer(seat, action=next_order(view) if unhurried else next_action(view))
        match decision:
            case d.Attack():
                return _attack_on_each_front(view, decision)
            case d.Mulligan():
                return d.Answer(seat, (int(_keeps_hand(view)),))
            case d.Choose(purpose=Asking.START | Asking.PLACE | Asking.EXCHANGE):
                return d.Answer(seat, (_land(view, decision),))
            case d.Pick(purpose=Asking.SWAP_OUT | Asking.SWAP_IN):
                return d.Answer(seat, (_swap(view, decision),))
        return super().decide(view, decision)


def _keeps_hand(view: Perspective) -> bool:
    early = sum(card.chars.mana_value <= EARLY for card in view.hand)
    return early >= 2 or len(view.hand) - view.cards_to_return <= SMALLEST_HAND


def _land(view: Perspective, decision: d.Choose) -> int:
    theatre = Theatre(view)
    squares = [theatre.atlas.square_of(id) for id in decision.options]
    if decision.context is None:
        square = first_land(theatre, squares)
    elif decision.purpose == Asking.EXCHANGE:
        square = best_exchange(theatre, squares)
    else:
        square = best_post(theatre, view.object(decision.context.source), squares)[1]
    return theatre.atlas.lands[square]


def _swap(view: Perspective, decision: d.Pick) -> int:
    atlas = Theatre(view).atlas
    swap = suggested(atlas.stock, atlas.setting.identities, view.seat)
    if swap is None:
        return 0
    name = BASICS[swap[decision.purpose == Asking.SWAP_IN]]
    return next((n for n, label in enumerate(decision.labels) if label.startswith(name)), 0)


def _attack_on_each_front(view: Perspective, decision: d.Attack) -> d.Answer:
    """Each player in turn, the weakest first; whoever is left over may hunt wilds."""
    attacked = {at for ats in decision.options.values() for at in ats}
    sides = {at: at if view.is_seat(at) else view.object(at).controller for at in attacked}
    seats = set(sides.values())
    if len(seats) == 1:
        return declare_attack(view, decision)
    pairs = dict(decision.default)
    for seat in sorted(seats, key=lambda seat: (not view.is_player(seat), view.life(seat), seat)):
        idle = ((id, ats) for id, ats in decision.options.items() if id not in pairs)
        options = {id: at for id, ats in idle if (at := tuple(e for e in ats if sides[e] == seat))}
        if options:
            pairs |= dict(declare_attack(view, replace(decision, options=options)).pairs)
    answer = d.Answer(view.seat, pairs=tuple(pairs.items()))
    return answer if view.allows(answer) else declare_attack(view, decision)


PLAYBOOK = TerritoryPlaybook()
