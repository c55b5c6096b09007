"""How `steady` plays Dungeon Deck. It sees the map, and nothing of the rooms to come."""

from typing import ClassVar

from manaquest.bots.steady.board import BOARDS
from manaquest.bots.steady.hands import best_land
from manaquest.bots.steady.playbooks.dungeon.acting import Actor
from manaquest.bots.steady.playbooks.dungeon.fighting import declare_attack, declare_blocks
from manaquest.bots.steady.playbooks.dungeon.sketching import DelveBoard
from manaquest.bots.steady.playbooks.playbook import Playbook
from manaquest.bots.steady.priority import MOST_RESOLUTIONS, best_play
from manaquest.bots.steady.worth import printed_worth
from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective
from manaquest.formats.dungeon.autopilot import delve_in, share_out
from manaquest.formats.dungeon.plan import beyond, facing, turnings
from manaquest.formats.dungeon.rules import DungeonDeck
from manaquest.formats.dungeon.state import ACTION_STEP, Asking, Way

BOARDS[DungeonDeck.name] = DelveBoard


class DelvePlaybook(Playbook):
    motives: ClassVar = {
        Way.MOVE: "That way leads towards the goal or, until it is found, to the unexplored.",
        Way.COMBAT: "Your creatures would do more harm than they take.",
        Way.INTERACT: "It serves the goal, or gives more than an action is worth.",
        Way.LOOT: "You have room for loot, and time to spare.",
        Way.SWAP: "You have room for loot, and time to spare.",
        Way.PICK_UP: "You may need it for the goal.",
        Way.DIG: "No door leads anywhere new.",
        Way.FORCE: "No other door leads anywhere new.",
        Asking.TURN_ROOM: "Turned so, most of its doors lead somewhere.",
        Asking.LEAVE_LOOT: "That is what you will miss least.",
    }

    def decide(self, view: Perspective, decision: d.Decision) -> d.Answer:
        if type(decision) is d.Priority:
            turn = view.turn
            if (
                turn.step in (Step.MAIN1, ACTION_STEP)
                and view.seat in turn.active
                and not view.stack
            ):
                return d.Answer(view.seat, action=_play_or_act(view))
        elif isinstance(decision, d.Attack):
            return declare_attack(view, decision)
        elif isinstance(decision, d.Block):
            return declare_blocks(view, decision)
        elif (picks := _picks(view, decision)) is not None:
            return d.Answer(view.seat, picks)
        return super().decide(view, decision)


def _play_or_act(view: Perspective) -> d.Action | None:
    """Cards come first, since the first action ends the main phase."""
    if view.turn.step == ACTION_STEP:
        delve = delve_in(view)
        if not (delve.actions or delve.heroes[view.seat].extra_moves):
            return None
    actions = view.actions()
    if lands := [each for each in actions if each.kind == "land"]:
        return best_land(view, lands)
    actor = Actor(view, [each for each in actions if each.kind == "special"])
    timely = view.turn.step == Step.MAIN1 or actor.enemies_in(actor.here)
    if timely and view.turn.resolutions <= MOST_RESOLUTIONS:
        return best_play(view, actions) or actor.next_action()
    return actor.next_action()


def _picks(view: Perspective, decision: d.Decision) -> tuple[int, ...] | None:
    match decision:
        case d.Pick(purpose=Asking.TURN_ROOM):
            return (_best_turning(view),)
        case d.Divide(purpose=d.Purpose.COMBAT_DAMAGE):
            return share_out(view, decision)
        case d.Choose(purpose=Asking.TAKE_LOOT | Asking.TRAMPLE):
            return decision.options[:1]
        case d.Choose(purpose=Asking.LEAVE_LOOT | Asking.CROWDING | Asking.RETURNING):
            ranked = sorted(decision.options, key=lambda id: printed_worth(view.object(id).chars))
            return tuple(
                ranked[:: -1 if decision.purpose == Asking.RETURNING else 1][: decision.most]
            )
    return None


def _best_turning(view: Perspective) -> int:
    """A door is best where it leads somewhere new, and next best where it meets another."""
    delve = delve_in(view)
    assert delve.drawn
    square = delve.drawn.square

    def merit(side: int) -> int:
        other = delve.plan.get(beyond(square, side))
        return 2 if other is None else facing(side) in other.doors

    merits = [
        sum(map(merit, doors)) for doors in turnings(delve.drawn.room.layout, delve.drawn.entry)
    ]
    return merits.index(max(merits))


PLAYBOOK = DelvePlaybook()
