"""Answers about the effect in hand: targets, modes, X, options, payments and divisions."""

from collections import Counter
from typing import Final

from msgspec.structs import replace

from manaquest.bots.steady.aiming import Aim
from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.bodies import best_kills
from manaquest.bots.steady.foresight import foresee
from manaquest.bots.steady.foresight.control import pay
from manaquest.bots.steady.foresight.harm import shares
from manaquest.bots.steady.hands import most_wanted, wanted_colors
from manaquest.bots.steady.judging import Judge
from manaquest.bots.steady.weighing import MOST_X, worth_trying
from manaquest.bots.steady.worth import MANA
from manaquest.cards import tree as t
from manaquest.cards.mana import colors_named
from manaquest.cards.zones import Zone
from manaquest.engine import decisions as d
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.decisions import Purpose
from manaquest.engine.perspective import Perspective
from manaquest.formats.shared.intent import whole_ability

Picks = tuple[int, ...]

TRUST: Final = 0.1
"""An option that seems to do nothing is taken, since a card offers it for a reason."""
_ANNOUNCED: Final = (Purpose.TARGET, Purpose.MODE, Purpose.X, Purpose.EXTRA_COST)
"""These are asked before the spell or ability is on the stack."""


def targets(view: Perspective, decision: d.Choose) -> Picks:
    aim, context = _aim(view, decision, whole=True)
    counts = decision.fewest, decision.most
    return aim.targets(decision.slot or 0, decision.options, counts, context)[1]


def pick(view: Perspective, decision: d.Pick) -> Picks:
    places = range(len(decision.labels))
    if decision.outcomes:
        aim, context = _aim(view, decision)
        gains = aim.of_modes(decision.outcomes, context)
        ranked = sorted(places, key=lambda place: -gains[place])[: decision.most]
        return tuple(p for n, p in enumerate(ranked) if n < decision.fewest or gains[p] > 0)
    if decision.purpose == Purpose.COLOR:
        offered = colors_named(decision.labels)
        return (offered.index(_color(view, decision, offered)),)
    if decision.purpose == Purpose.MANA:
        wanted = (
            n for letter in wanted_colors(view) for n in places if letter in decision.labels[n]
        )
        return (next(wanted, 0),)
    return tuple(places[: decision.fewest])


def _color(view: Perspective, decision: d.Pick, offered: str) -> str:
    """The enemy's, if it is to be guarded against; else one that we want."""
    _, source = _whole(view, decision)
    roots = (*source.abilities.listed, *([decision.effect] if decision.effect else []))
    if not any(isinstance(n, t.Protection | t.Prevent) for root in roots for n in t.walk(root)):
        return next((letter for letter in wanted_colors(view) if letter in offered), offered[0])
    fighting = {*view.combat.attackers, *view.combat.blockers}
    threats = Counter[str]()
    for each in (*view.permanents, *view.stack):
        if each.controller not in view.allies:
            weight = 100 if each in view.stack else 10 if each.id in fighting else 1
            threats.update(dict.fromkeys(each.chars.colors, weight))
    return max(offered, key=threats.__getitem__)


def number(view: Perspective, decision: d.Number) -> int:
    if decision.purpose == Purpose.EXTRA_COST:
        return decision.high
    if decision.purpose != Purpose.X:
        return decision.low
    aim, context = _aim(view, decision)
    if decision.effect is None:
        return decision.high
    values = range(decision.low, min(decision.high, decision.low + MOST_X) + 1)
    gains = {x: aim.best(replace(context, x=x)) - MANA * x for x in worth_trying(aim.board, values)}
    return max(gains, key=gains.__getitem__)


def confirm(view: Perspective, decision: d.Confirm) -> bool:
    if decision.purpose == Purpose.EXERT:
        return len(Board(view).creatures(-1)) <= 1
    if decision.purpose == Purpose.COMMANDER:  # From a hand it is cast with no tax.
        return decision.effect != t.Move(t.THIS, Zone.HAND)
    aim, context = _aim(view, decision)
    effect, judge = decision.effect, aim.judge
    if decision.purpose == Purpose.EXTRA_COST:
        return _pays_extra(aim, context)
    if isinstance(effect, t.MayPay):
        paying = judge.board.fork()
        pay(paying, effect.costs, Context(context.source, view.seat, context.x))
        then, otherwise = _branches(view, decision, effect)
        yes = replace(aim, board=paying, effect=t.Do((*filter(None, [effect.then]), then)))
        no = replace(aim, effect=t.Do((*filter(None, [effect.otherwise]), otherwise)))
        return _imagined(yes, context) > _imagined(no, context) - _stake(view, effect)
    if effect is None:
        return True
    then, otherwise = _branches(view, decision, t.May(effect))
    yes, no = replace(aim, effect=t.Do((effect, then))), replace(aim, effect=otherwise)
    return _imagined(yes, context) > _imagined(no, context) - TRUST


def _imagined(aim: Aim, context: Context) -> float:
    board = aim.board.fork()
    foresee(board, aim.effect, context.fork())
    return aim.judge.gain(board, context)


def _stake(view: Perspective, effect: t.MayPay) -> float:
    """What refusing loses that the board does not show: our spell, or the use of a new land."""
    nodes = list(t.walk(effect.otherwise)) if effect.otherwise else []
    if any(isinstance(node, t.CounterSpell) for node in nodes):
        return 4.0
    return 1.0 if any(isinstance(node, t.Tap) for node in nodes) else 0.0


def _branches(
    view: Perspective, decision: d.Confirm, option: t.Effect
) -> tuple[t.Effect, t.Effect]:
    """What follows an option with "if you do", and with "if you don't"."""
    whole, _ = _whole(view, decision)
    for node in t.walk(whole) if whole else ():
        if isinstance(node, t.Do) and option in node.steps[:-1]:
            match node.steps[node.steps.index(option) + 1]:
                case t.If(t.Done(), then, otherwise):
                    return then, otherwise or t.Do()
                case t.If(t.Untrue(t.Done()), otherwise, then):
                    return then or t.Do(), otherwise
    return t.Do(), t.Do()


def _pays_extra(aim: Aim, context: Context) -> bool:
    """Mana is paid unless that makes things worse; anything dearer must be made good."""
    extras = [e for e in aim.source.abilities.additional_costs if e.name]
    extra = next((each for each in extras if each.name not in context.paid), None)
    if extra is None:
        return True
    paying = aim.board.fork()
    pay(paying, extra.costs, context.fork())
    paid = replace(context, paid={**context.paid, extra.name: 1})
    unseen = 2.0 if aim.source.is_permanent or extra.resolves_to else 0.0
    return replace(aim, board=paying).best(paid) + unseen > aim.best(context)


def divide(view: Perspective, decision: d.Divide) -> Picks:
    board, options = Board(view), list(decision.options)
    if isinstance(decision.effect, t.DivideDamage) and decision.context:
        return tuple(shares(board, options, decision.total, decision.context))
    if decision.purpose != Purpose.COMBAT_DAMAGE or decision.trample:
        return decision.default
    needs = {
        id: need
        for id, need in zip(options, decision.lethal, strict=True)
        if need and id in board.bodies and not board.bodies[id].undying
    }
    killed = best_kills(decision.total, needs, {id: board.worth(id) for id in needs})
    given = [needs[id] if id in killed else 0 for id in options]
    spared = next((n for n, id in enumerate(options) if id in needs and id not in killed), 0)
    given[spared] += decision.total - sum(given)
    return tuple(given)


def order(view: Perspective, decision: d.Order) -> Picks:
    cards = [card for id in decision.options if (card := view.find(id))]
    if decision.purpose != Purpose.LIBRARY_ORDER or len(cards) < len(decision.options):
        return tuple(range(len(decision.options)))
    places = tuple(cards.index(card) for card in most_wanted(view, cards, len(cards)))
    return places if cards[0].owner in view.allies else places[::-1]


def _aim(view: Perspective, decision: d.Question, *, whole: bool = False) -> tuple[Aim, Context]:
    effect, source = _whole(view, decision)
    judge = Judge(view, pending=decision.purpose in _ANNOUNCED)
    context = decision.context.fork() if decision.context else Context(view.seat, view.seat)
    if isinstance(decision, d.Choose):
        context.targets = {n: ids for n, ids in context.targets.items() if n != decision.slot}
        judge.stack = [each for each in judge.stack if each.context is not decision.context]
    return Aim(judge, judge.board, effect if whole else decision.effect, source), context


def _whole(view: Perspective, decision: d.Question) -> tuple[t.Effect | None, Characteristics]:
    """The whole effect that a question's instruction is part of, and the face that has it."""
    source = view.find(decision.context.source) if decision.context else None
    effect = decision.effect
    if source is None or effect is None:
        return effect, source.chars if source else Characteristics()
    for face in (source.chars, *view.faces(source)):
        if (whole := whole_ability(effect, face)) is not effect or face.abilities.spell is effect:
            return whole, face
    return effect, source.chars
