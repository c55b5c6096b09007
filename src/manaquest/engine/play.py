"""Making a game, and moving it on one stage at a time (CR 103, 117)."""

from collections.abc import Sequence
from functools import cache
from random import Random

from msgspec import Struct

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.zones import Step, Zone
from manaquest.engine import actions, manual, mulligans, turns
from manaquest.engine.asking import ask
from manaquest.engine.characteristics import Characteristics, printed
from manaquest.engine.context import Context
from manaquest.engine.decisions import Priority
from manaquest.engine.effects import (  # noqa: F401 - each registers its handlers
    cards,
    continuous,
    control,
    counters,
    creating,
    designations,
    harm,
    moving,
    permanents,
    spells,
    statuses,
    timing,
)
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.events import NOBODY
from manaquest.engine.format import Format
from manaquest.engine.game import Answerer, Game, Observer
from manaquest.engine.layers import refresh
from manaquest.engine.libraries import show_tops
from manaquest.engine.loops import count_resolution
from manaquest.engine.paper.seams import RealTable
from manaquest.engine.reading import conditions, filters  # noqa: F401 - as above
from manaquest.engine.stack import resolve_top, stack_triggers
from manaquest.engine.state import FormatState, GameState, Stage, Team
from manaquest.engine.state_based import check_state
from manaquest.engine.triggers import notice_states


class Seat(Struct, frozen=True):
    """`library` is top first. With `shares_life`, life is kept by the first seat of its side."""

    name: str
    side: str
    library: Sequence[Card] = ()
    life: int = 20
    shares_life: bool = False
    is_player: bool = True
    commanders: Sequence[Card] = ()


def new_state(
    format: str,
    seats: Sequence[Seat],
    seed: int,
    *,
    teams: Sequence[Team] | None = None,
    first_team: int = 0,
    format_state: FormatState | None = None,
) -> GameState:
    """A game that has not been set up. By default each seat takes turns of its own."""
    players = []
    for id, seat in enumerate(seats):
        holder = (
            next(n for n, e in enumerate(seats) if e.side == seat.side) if seat.shares_life else id
        )
        chars = Characteristics(seat.name)
        player = Player(id, id, id, "", chars, chars, side=seat.side, life_holder=holder)
        player.life, player.is_player = seat.life, seat.is_player
        player.starting_life = seat.life
        players.append(player)
    order = tuple(teams or [(id,) for id in range(len(seats))])
    state = GameState(format, format_state or FormatState(), seed, players, order, len(seats))
    state.next_team = first_team
    state.zones = {zone: [] for zone in (Zone.BATTLEFIELD, Zone.STACK, Zone.EXILE, Zone.COMMAND)}
    ids = [state.new_id() for seat in seats for _ in seat.library]
    Random(f"serials {seed}").shuffle(ids)  # No id tells a card's place in its deck list.
    for player, seat in zip(players, seats, strict=True):
        owner = player.id
        for card in reversed(seat.library):
            id, chars = ids.pop(), printed(card)
            made = GameObject(id, owner, owner, Zone.LIBRARY, chars, chars, card=card, serial=id)
            made.default_controller = owner
            state.objects[id] = made
            player.library.append(id)
        for card in seat.commanders:  # CR 903.6
            id, chars = state.new_id(), printed(card)
            made = GameObject(id, owner, owner, Zone.COMMAND, chars, chars, card=card, serial=id)
            made.default_controller = owner
            state.objects[id] = made
            state.zones[Zone.COMMAND].append(id)
            player.commanders = {**player.commanders, id: 0}
    return state


def resume(
    state: GameState, format: Format, answerer: Answerer, observer: Observer | None = None
) -> Game:
    """Play on from a state that is between two stages. The game changes that state."""
    game = Game(state, format, answerer, observer)
    game.paper = RealTable() if state.paper else None
    refresh(game)
    return game


def advance(game: Game) -> None:
    """Carry out one stage. Afterwards the state can be copied or saved, and played on from."""
    state = game.state
    stage = state.stage
    if stage == Stage.SETTLE:
        _settle(game)
    elif stage == Stage.NEXT_STEP:
        turns.next_step(game)
        state.stage = stage if state.turn.step == Step.UNTAP else Stage.SETTLE
    elif stage == Stage.PRIORITY:
        _offer_priority(game)
    elif stage == Stage.RESOLVE:
        count_resolution(game)
        resolve_top(game)
        state.leader, state.stage = state.turn.active[0], Stage.SETTLE
        if state.turn.ended:  # CR 724.1c-d
            check_state(game)
            state.turn.ended, state.stage = False, Stage.NEXT_STEP
    elif stage == Stage.SET_UP:
        game.format.set_up(game)
        state.waiting, state.stage = mulligans.deal_hands(game), Stage.MULLIGAN
    elif state.waiting:
        undecided = mulligans.decide_on_a_hand(game, state.waiting[0])
        state.waiting = (undecided, *state.waiting[1:]) if undecided else state.waiting[1:]
    else:
        state.stage = Stage.NEXT_STEP
        mulligans.use_opening_hands(game)
        game.format.open(game)


def play_out(game: Game, last_turn: int) -> None:
    """Play until the game is over, or a turn after `last_turn` has begun."""
    state = game.state
    while state.outcome is None and state.turn.number <= last_turn:
        advance(game)


def _settle(game: Game) -> None:
    """CR 117.5: what happens before a player gets priority."""
    state, turn = game.state, game.state.turn
    if game.paper:
        game.paper.settle(game)
    history = len(state.history)
    if game.index.volatile:
        refresh(game)
    if "Earn" in game.index.rules:
        designations.award(game)
    if game.unchecked:
        check_state(game)
    if t.EventKind.STATE in game.index.listeners:
        notice_states(game)
    while state.triggered and not state.outcome:
        stack_triggers(game)
        check_state(game)
    if game.index.rules:
        show_tops(game)
    if state.outcome or (not game.stack and game.format.proceed(game)):
        return
    if turn.step == Step.CLEANUP and not turn.upcoming:  # CR 514.3
        if not game.stack and len(state.history) == history:
            state.stage = Stage.NEXT_STEP
            return
        turn.upcoming = (Step.CLEANUP,)
    state.refused = ()
    _wait_for(game, game.format.priority_order(game))


def _wait_for(game: Game, teams: tuple[Team, ...]) -> None:
    """CR 117.4: once all have passed, the top of the stack resolves, or else the step ends."""
    state, stack = game.state, game.stack
    if game.waiver:
        top = game.objects[stack[-1]].controller if stack else NOBODY
        teams = game.waiver(teams, state.turn.active, state.turn.step, top)
    state.waiting = teams
    state.stage = Stage.PRIORITY if teams else Stage.RESOLVE if stack else Stage.NEXT_STEP


_priority_of = cache(Priority)


def _offer_priority(game: Game) -> None:
    """CR 117.3-4, 805.5: a team has priority until each of its players has passed."""
    state = game.state
    team = state.waiting[0]
    answer = ask(game, _priority_of(team))
    if answer.tool:
        manual.use_tool(game, answer.seat, answer.tool, Context(answer.seat, answer.seat))
        state.leader, state.stage = answer.seat, Stage.SETTLE
    elif answer.action is None:
        if len(team) > 1:
            place = team.index(answer.seat)
            _wait_for(game, (team[:place] + team[place + 1 :], *state.waiting[1:]))
        else:
            _wait_for(game, state.waiting[1:])
    elif actions.take(game, answer.seat, answer.action):
        state.leader, state.stage = answer.seat, Stage.SETTLE
    else:
        state.refused += (answer.action,)
        game.note(game.players[answer.seat], " cannot complete that play, and takes it back.")
