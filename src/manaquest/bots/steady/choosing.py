"""Choices of cards, permanents and players that are not targets."""

from typing import Final

from manaquest.bots.steady.board import Board, sketch
from manaquest.bots.steady.combat.forecasts import fight_out
from manaquest.bots.steady.foresight.cards import zone_share
from manaquest.bots.steady.foresight.control import crew
from manaquest.bots.steady.hands import keeping_worth, least_wanted, most_wanted
from manaquest.bots.steady.worth import printed_worth
from manaquest.cards import tree as t
from manaquest.cards.zones import Step, Zone
from manaquest.engine import decisions as d
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.decisions import Purpose
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective
from manaquest.formats.shared.intent import counter_weight, uses

WORTH_DRAWING: Final = 2.2
_LOSSES: Final = (Purpose.SACRIFICE, Purpose.DISCARD, Purpose.BOTTOM)


def choose(view: Perspective, decision: d.Choose) -> list[int]:
    board, options, purpose = sketch(view), decision.options, decision.purpose
    if purpose == Purpose.CREW:
        return crew(board, options, 1) or [options[0]]
    if purpose == Purpose.UNTAP:
        return []
    if purpose == Purpose.DEFENDER:
        return [min(options, key=lambda id: board.bodies[id].power if id in board.bodies else 0)]
    cards = [view.object(id) for id in options if not view.is_seat(id)]
    if purpose == Purpose.SCRY:
        hand = view.hand
        return [card.id for card in cards if keeping_worth(view, card, hand) < WORTH_DRAWING]
    good = _is_good(decision, cards)
    own = all(card.owner == view.seat and card.zone != Zone.BATTLEFIELD for card in cards)
    if own and len(cards) == len(options):
        return [card.id for card in _own_cards(view, decision, cards, good=good)]
    merits = {id: _merit(board, decision, id) * (1 if good else -1) for id in options}
    if not good:
        for id in _doomed(board).intersection(options):
            merits[id] *= 0.1
    count = max(decision.fewest, sum(merit > 0 for merit in merits.values()))
    return sorted(options, key=lambda id: -merits[id])[: min(count, decision.most)]


def _is_good(decision: d.Choose, cards: list[GameObject]) -> bool:
    """Whether being chosen is good for a thing."""
    effect = decision.effect
    if decision.purpose in _LOSSES:
        return False
    if decision.purpose in (Purpose.SEARCH, Purpose.LEGEND) or effect is None:
        return True
    if isinstance(effect, t.Move) and cards:
        on_top = effect.to == cards[0].zone == Zone.LIBRARY and effect.depth == 0
        return on_top or zone_share(effect.to) > zone_share(cards[0].zone)
    return sum(use.weight for use in uses(effect, Characteristics())) >= 0


def _own_cards(
    view: Perspective, decision: d.Choose, cards: list[GameObject], *, good: bool
) -> list[GameObject]:
    if not good:
        return least_wanted(view, cards, decision.fewest)
    if isinstance(decision.effect, t.Move) and decision.effect.to == Zone.BATTLEFIELD:
        return sorted(cards, key=lambda card: -printed_worth(card.chars))[: decision.most]
    if not view.turn.number:  # What is chosen before the game starts in play.
        return sorted(cards, key=lambda card: -printed_worth(card.chars))[: decision.most]
    return most_wanted(view, cards, decision.most)


def _merit(board: Board, decision: d.Choose, id: int) -> float:
    """How much it is to us that a good thing happens to this one."""
    view = board.view
    if isinstance(decision.effect, t.Proliferate):
        poison = {"poison": view.poison(id)} if view.is_seat(id) else view.object(id).counters
        return board.side(id) * sum(counter_weight(kind) for kind, n in poison.items() if n)
    if view.is_seat(id):
        return board.side(id)
    aimed = decision.context and any(id in ids for ids in decision.context.targets.values())
    spent = isinstance(decision.effect, t.Move | t.Sacrifice) and id in board.tapped
    return board.side(id) * (board.worth(id) + (100 if aimed else 0) - (0.1 if spent else 0))


def _doomed(board: Board) -> frozenset[int]:
    """Those that are about to die in combat."""
    if board.view.turn.step != Step.BLOCKERS:
        return frozenset()
    after = board.fork()
    fight_out(after)
    return after.gone
