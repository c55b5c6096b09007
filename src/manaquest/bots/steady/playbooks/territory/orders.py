"""A main phase: claim, bring up those who cannot fight yet, cast, and then redeploy."""

from typing import Final

from manaquest.bots.steady.playbooks.territory.claiming import Claimant
from manaquest.bots.steady.playbooks.territory.posting import best_post, post_worth
from manaquest.bots.steady.playbooks.territory.theatre import Theatre
from manaquest.bots.steady.priority import best_play
from manaquest.bots.steady.worth import GAME
from manaquest.cards import tree as t
from manaquest.cards.zones import Step
from manaquest.engine.decisions import Action
from manaquest.engine.permanents import is_ready
from manaquest.engine.perspective import Perspective
from manaquest.formats.territory.state import Way

WORTH_A_MOVE: Final = 0.05


def next_order(view: Perspective) -> Action | None:
    actions = view.actions()
    specials = [each for each in actions if each.kind == "special"]
    plays = [each for each in actions if each.kind != "special"]
    if not specials:
        return _best_spell(view, plays)
    theatre, before_combat = Theatre(view), view.turn.step == Step.MAIN1
    if claims := [each for each in specials if each.way == Way.CLAIM]:
        claimant = Claimant(theatre)
        worth, _, claim = max((claimant.worth(each.index), each.index, each) for each in claims)
        if not before_combat or worth >= GAME or not _spoils_an_attack(claimant, claim):
            return claim
        # Creatures wait too, since one may be wanted on the land that is taken.
        return best_play(view, [e for e in plays if e.kind != "cast" or _comes_first(view, e)])
    orders = [each for each in specials if not (before_combat and _can_attack(theatre, each))]
    return _best_move(theatre, orders) or _best_spell(view, plays)


def _best_spell(view: Perspective, plays: list[Action]) -> Action | None:
    """A further claim is always worth mana that is left over, since the map has no end of lands."""
    casts = (each for each in plays if each.kind == "cast")
    return best_play(view, plays) or next((e for e in casts if _grants_a_claim(view, e)), None)


def _grants_a_claim(view: Perspective, cast: Action) -> bool:
    spell = view.face_of(cast).abilities.spell
    return spell is not None and any(isinstance(node, t.ExtraLands) for node in t.walk(spell))


def _comes_first(view: Perspective, cast: Action) -> bool:
    chars = view.face_of(cast)
    return not chars.is_creature or chars.has("haste")


def _spoils_an_attack(claimant: Claimant, claim: Action) -> bool:
    """Taking the only enemy land beside a creature leaves it with nobody to attack."""
    theatre = claimant.theatre
    ready = (e for e in theatre.own_beside(claim.index) if is_ready(theatre.view.object(e.id)))
    return claimant.raids_lost(claim.index) > 0 and any(not e.spent and not e.tapped for e in ready)


def _can_attack(theatre: Theatre, order: Action) -> bool:
    """Then it keeps its turn for that, and moves afterwards if it has not."""
    creature = theatre.view.object(order.source)
    return order.way == Way.MOVE and is_ready(creature) and bool(theatre.view.defenders(creature))


def _best_move(theatre: Theatre, orders: list[Action]) -> Action | None:
    """The one that gains most. Any square is better than waiting off the map."""
    best, most = None, WORTH_A_MOVE
    for id in dict.fromkeys(order.source for order in orders):
        own = {order.index: order for order in orders if order.source == id}
        creature = theatre.view.object(id)
        worth, square = best_post(theatre, creature, own)
        if own[square].way == Way.MOVE:
            gain = worth - post_worth(theatre, creature, theatre.atlas.pieces[id].square)
        else:
            gain = GAME + theatre.bodies[id].worth
        if gain > most:
            best, most = own[square], gain
    return best
