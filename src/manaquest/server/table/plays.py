"""Priority, as it is put to a person."""

from collections.abc import Sequence
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Step, Zone
from manaquest.engine import actions
from manaquest.engine.combat.attacking import attack_options
from manaquest.engine.costs import describe
from manaquest.engine.decisions import Action
from manaquest.engine.entities import playable_faces
from manaquest.engine.game import Game
from manaquest.server.protocol.prompts import Play, PriorityPrompt
from manaquest.server.table.card_views import face_view
from manaquest.server.table.sight import Sight

Offer = tuple[int, Action]
"""A seat, and something that it may do."""

_STEPS: Final = {
    Step.UPKEEP: ("It is the upkeep.", "Continue"),
    Step.DRAW: ("It is the draw step.", "Continue"),
    Step.BEGIN_COMBAT: ("Combat begins.", "To attackers"),
    Step.ATTACKERS: ("Attackers are declared. You may act before blocks.", "To blocks"),
    Step.BLOCKERS: ("You may act before damage is dealt.", "To damage"),
    Step.FIRST_DAMAGE: ("First strike damage is dealt.", "To damage"),
    Step.DAMAGE: ("Combat damage is dealt.", "End combat"),
    Step.END_COMBAT: ("Combat ends.", "Continue"),
    Step.END: ("The turn is ending. You may act first.", "Next turn"),
    Step.CLEANUP: ("The turn is ending. You may act first.", "Next turn"),
}


def offers(game: Game, seats: Sequence[int]) -> tuple[Offer, ...]:
    return tuple(
        (seat, action)
        for seat in seats
        for action in (*actions.legal_actions(game, seat), *actions.mana_actions(game, seat))
    )


def priority_prompt(sight: Sight, seats: Sequence[int], offered: Sequence[Offer]) -> PriorityPrompt:
    game = sight.game
    own_turn = any(seat in game.state.turn.active for seat in seats)
    before_combat = own_turn and not game.stack and game.state.turn.step == Step.MAIN1
    attackers = attack_options(game, game.state.turn.active) if before_combat else {}
    can_attack = any(game.objects[id].controller in seats for id in attackers)
    text, pass_label = _words(sight, offered, own_turn=own_turn, combat=bool(attackers))
    return PriorityPrompt(
        id=0,
        seat=seats[0],
        text=text,
        pass_label=pass_label,
        plays=tuple(_play(game, seat, action) for seat, action in offered),
        why_not=_why_not(game, seats, {action.source for _, action in offered}),
        can_end_turn=own_turn and not game.stack,
        can_attack=can_attack,
    )


def _play(game: Game, seat: int, action: Action) -> Play:
    card = game.objects.get(action.source)
    label, detail = actions.label(game, seat, action), ""
    if card and action.kind in ("cast", "land"):
        faces, way = playable_faces(card), actions.proposal_of(game, seat, action).way
        face = face_view(faces[action.index])
        detail = face.text if len(faces) > 1 else ""
        if way is None:
            label = f"{label} {face.mana_cost}".rstrip()
        elif way.face_down is not None:
            label = f"Cast it face down: {' and '.join(map(describe, way.costs))}"
    return Play(
        kind=action.kind,
        label=label,
        card=card.id if card else None,
        plain=_is_plain(game, action),
        detail=detail,
    )


def _is_plain(game: Game, action: Action) -> bool:
    """Whether a click on the card could mean nothing else, and costs nothing unexpected."""
    if action.kind in ("mana", "special"):
        return action.kind == "special" or game.objects[action.source].zone == Zone.BATTLEFIELD
    card = game.objects[action.source]
    if action.kind != "activate":
        return not action.way and len(playable_faces(card)) == 1
    if card.zone != Zone.BATTLEFIELD or action.way or "Planeswalker" in card.chars.types:
        return False
    costs = actions.ability_of(card, action).costs
    return not any(isinstance(node, t.Sacrifice) for cost in costs for node in t.walk(cost))


def _words(
    sight: Sight, offered: Sequence[Offer], *, own_turn: bool, combat: bool
) -> tuple[str, str]:
    """The question, and what passing leads to."""
    game = sight.game
    step = game.state.turn.step
    if game.stack:
        top = game.objects[game.stack[-1]]
        thing = f"The ability of {top.name}" if top.ability else top.name
        return f"{thing} is about to resolve. You may respond.", "Resolve"
    if own_turn and step in (Step.MAIN1, Step.MAIN2):
        can_play = any(action.kind != "mana" for _, action in offered)
        then = "go to combat" if combat else "end the turn"
        text = f"Play what glows, or {then}." if can_play else f"Nothing to play. You can {then}."
        return text, "To combat" if combat else "End turn"
    if step == Step.BEGIN_COMBAT and not own_turn:
        return "Combat begins. You may act before attackers are declared.", "To attackers"
    return _STEPS.get(step, ("You may act.", "Continue"))


def _why_not(game: Game, seats: Sequence[int], playable: set[int]) -> dict[int, str]:
    reasons = {}
    for seat in seats:
        own = (each for each in game.permanents if each.controller == seat)
        for each in (*game.contents(Zone.HAND, seat), *own):
            if each.id not in playable and (reason := actions.why_not(game, seat, each)):
                reasons[each.id] = reason
    return reasons
