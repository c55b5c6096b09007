"""The whole game as one viewer may see it."""

from collections.abc import Sequence
from typing import Literal

from manaquest.cards.zones import Zone
from manaquest.engine import decisions as d
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.events import NOBODY
from manaquest.engine.paper.stand_ins import stays_off_screen
from manaquest.server.protocol.view import Pair, PlayerView, SideView, StackEntry, View
from manaquest.server.table.presenters import presenter_of
from manaquest.server.table.seating import Seating
from manaquest.server.table.sight import Sight


def view_of(sight: Sight, seating: Seating, named: Sequence[int] = ()) -> View:
    """`named` are the ids that a prompt speaks of."""
    game, state = sight.game, sight.game.state
    presenter = presenter_of(state.format)
    sides = tuple(_side(sight, seating, side) for side in dict.fromkeys(_sides(sight)))
    stack = tuple(_stack_entry(sight, each) for each in game.contents(Zone.STACK))
    sight.show(sorted(named))
    attacks, blocks = _combat(sight)
    return View(
        turn=state.turn.number,
        step=state.turn.step,
        sides=sides,
        board=presenter.board(sight),
        stack=stack,
        attacks=attacks,
        blocks=blocks,
        daylight=state.daylight,
        ahead=presenter.ahead(sight) if sight.is_master else (),
        cards={id: presenter.adorn(sight, card) for id, card in sorted(sight.cards.items())},
    )


def _sides(sight: Sight) -> list[str]:
    return [player.side for player in sight.game.players]


def _side(sight: Sight, seating: Seating, side: str) -> SideView:
    game = sight.game
    players = [each for each in game.players if each.side == side]
    turn = game.state.turn
    near_seat = next((s for s in sight.seats if s in turn.active), min(sight.seats, default=0))
    return SideView(
        name=presenter_of(game.state.format).side_name(players),
        players=tuple(_player(sight, seating, each) for each in players),
        near=game.players[near_seat].side == side,
        active=any(each.id in turn.active for each in players),
        shares_life=len(players) > 1 and len({each.life_holder for each in players}) == 1,
    )


def _player(sight: Sight, seating: Seating, player: Player) -> PlayerView:
    game, seat = sight.game, player.id
    holder = game.players[player.life_holder]

    def owned(zone: str) -> tuple[int, ...]:
        ids = game.state.zones.get(zone)
        return sight.show([id for id in ids if game.objects[id].owner == seat]) if ids else ()

    hand, on_paper = player.hand, seat in game.state.paper
    battlefield = [each.id for each in game.permanents if each.controller == seat]
    if on_paper:
        hand, battlefield = (
            [id for id in ids if not stays_off_screen(game.objects[id])]
            for ids in (hand, battlefield)
        )
    on_top, deeper = ([], []) if on_paper else _known_in_library(sight, player)
    counters = {**player.counters, "speed": player.speed}
    return PlayerView(
        seat=seat,
        name=player.name,
        played_by=_played_by(sight, seating, seat),
        life=holder.life if player.is_player else None,
        poison=holder.counters.get("poison", 0),
        mana="".join(f"{{{mana.kind}}}" for mana in player.pool),
        library_size=len(player.library),
        hand_size=len(player.hand),
        hand=sight.show(hand),
        battlefield=sight.show(battlefield),
        graveyard=sight.show(player.graveyard),
        exile=owned(Zone.EXILE),
        command=owned(Zone.COMMAND),
        phased_out=owned(Zone.PHASED_OUT),
        library=sight.show(on_top + deeper),
        known_on_top=len(on_top),
        counters={kind: n for kind, n in counters.items() if n and kind != "poison"},
        titles=tuple(player.designations),
        lost=bool(player.lost),
        active=seat in game.state.turn.active,
        on_paper=on_paper,
    )


def _known_in_library(sight: Sight, player: Player) -> tuple[list[int], list[int]]:
    """The cards that are known from the top down, and those beneath that have been shown."""
    # Cards that are only on offer, as in a search, would give away the library's order.
    knows, cards = (
        Sight(sight.game, sight.seats).knows,
        sight.game.contents(Zone.LIBRARY, player.id),
    )
    on_top = []
    while cards and knows(cards[-1]):
        on_top.append(cards.pop().id)
    return on_top, [each.id for each in reversed(cards) if each.shown_to and knows(each)]


def _played_by(sight: Sight, seating: Seating, seat: int) -> Literal["you", "friend", "bot"]:
    if seating.player_of(seat) is None:
        return "bot"
    return "you" if seat in sight.seats else "friend"


def _stack_entry(sight: Sight, each: GameObject) -> StackEntry:
    sight.show([each.id])
    context, present = each.context, sight.game.entity
    targets = [id for ids in context.targets.values() for id in ids] if context else []
    source = [context.source] if context and each.ability else []
    return StackEntry(
        id=each.id,
        controller=each.controller,
        is_ability=each.ability is not None,
        source=next(iter(sight.show(filter(present, source))), None),
        targets=sight.show(filter(present, targets)),
    )


def _combat(sight: Sight) -> tuple[tuple[Pair, ...], tuple[Pair, ...]]:
    """With what the viewer's teammates have declared ahead of them."""
    combat, decision = sight.game.state.combat, sight.decision
    attacks = tuple(pair for pair in combat.attackers.items() if pair[1] != NOBODY)
    blocks = tuple((id, attacker) for id, all_ in combat.blockers.items() for attacker in all_)
    if isinstance(decision, d.Attack | d.Block) and any(
        sight.game.allied(seat, decision.seats[0]) for seat in sight.seats
    ):
        if isinstance(decision, d.Attack):
            return attacks + decision.declared, blocks
        return attacks, blocks + decision.declared
    return attacks, blocks
