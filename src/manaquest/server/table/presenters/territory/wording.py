"""Prompts in the words of the map, and the rules that each moment calls to mind."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from manaquest.engine import actions, commanders
from manaquest.engine import decisions as d
from manaquest.engine.game import Game
from manaquest.engine.survey import has_sorcery_timing
from manaquest.formats.territory import fronts
from manaquest.formats.territory.atlas import Atlas
from manaquest.formats.territory.state import Asking, Way
from manaquest.server.protocol import prompts as p

_ASKED: Final = {
    Asking.SWAP_OUT: ("T1", "T2"),
    Asking.START: ("T3", "T6"),
    Asking.PLACE: ("T9",),
    Asking.EXCHANGE: ("T16",),
    d.Purpose.TARGET: ("T15",),
    d.Purpose.COMMANDER: ("T5",),
}


def with_orders(game: Game, prompt: p.PriorityPrompt) -> p.PriorityPrompt:
    """A move is never `plain`: a click on a creature selects it, and one on a square moves it."""
    seat = prompt.seat
    orders = game.format.special_actions(game, seat)
    marches = {(e.source, game.format.label(game, e)) for e in orders if e.way != Way.CLAIM}
    plays = (replace(e, plain=False) if (e.card, e.label) in marches else e for e in prompt.plays)
    why_not = {**prompt.why_not, **dict(_unclaimable(game, seat, orders))}
    for leader in commanders.in_command(game, seat):
        if reason := actions.why_not(game, seat, leader):
            why_not[leader.id] = reason
    prompt = replace(prompt, plays=tuple(plays), why_not=why_not)
    if any(each.way == Way.CLAIM for each in orders):
        return replace(prompt, text="Claim a land with a flag, or play what glows.")
    if orders and all(e.kind in ("mana", "special") for e in prompt.plays):
        then = "go to combat" if prompt.can_attack else "end the turn"
        return replace(prompt, text=f"Choose a creature to move it, or {then}.")
    return prompt


def _unclaimable(game: Game, seat: int, orders: list[d.Action]) -> Iterator[tuple[int, str]]:
    atlas = Atlas(game)
    in_reach, offered = atlas.claims(seat), {each.source for each in orders}
    for square, land in enumerate(atlas.lands):
        if atlas.holders[square] == seat or land in offered:
            continue
        if square in in_reach and has_sorcery_timing(game, seat):
            yield land, "You have no claim left in this turn (T8)."
        elif square in in_reach:
            yield land, "Claim it in your main phase, with the stack empty (T8)."
        elif square in atlas.occupants or square in atlas.lairs:
            yield land, "An occupied land cannot be claimed (T8)."
        else:
            yield land, "It is not adjacent to a land of yours (T8)."


def with_fronts(game: Game, prompt: p.AttackPrompt) -> p.AttackPrompt:
    atlas = Atlas(game)
    reasons = {id: fronts.why_cant_attack(game, atlas, game.objects[id]) for id in prompt.why_not}
    return replace(prompt, why_not={id: why or prompt.why_not[id] for id, why in reasons.items()})


def with_neighbours(game: Game, prompt: p.BlockPrompt) -> p.BlockPrompt:
    attackers = [each for id in game.state.combat.attackers if (each := game.permanent(id))]
    far = {
        id: "It is not adjacent to an attacker (T13)."
        for id in prompt.why_not
        if not any(fronts.are_adjacent(game, game.objects[id], each) for each in attackers)
    }
    return replace(prompt, why_not=prompt.why_not | far)


def rules_in_play(game: Game, decision: d.Decision | None) -> Iterator[str]:
    match decision:
        case d.Mulligan():
            yield from ("T17", "T4")
        case d.Attack():
            yield "T12"
        case d.Block():
            yield "T13"
        case d.Question():
            yield from _ASKED.get(decision.purpose, ())
        case d.Priority() if has_sorcery_timing(game, decision.seats[0]):
            yield from _rules_of_a_main_phase(game, decision.seats[0])


def _rules_of_a_main_phase(game: Game, seat: int) -> Iterator[str]:
    atlas = Atlas(game)
    own = [piece for piece in atlas.pieces.values() if piece.seat == seat]
    if any(piece.defender for piece in own):
        yield "T14"
    if any(atlas.moves(piece.id) for piece in own):
        yield "T11"
    if own:
        yield "T9"
    if any(commanders.is_commander(game, game.objects[piece.id]) for piece in own):
        yield "T5"
    yield "T8"
