"""One game between bots."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final, TypeVar

from msgspec import Struct

from manaquest.bots import DEFAULT_BOT, make_bot, seat_seed
from manaquest.bots.steady import SteadyBot
from manaquest.bots.steady.moments import waiver
from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.engine.decisions import Answer, Decision
from manaquest.engine.game import Game, Observer
from manaquest.engine.loops import EndlessLoop
from manaquest.engine.perspective import Decider, Perspective
from manaquest.engine.play import play_out, resume
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, Entrant, offering
from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from manaquest.sim.census import Census

T = TypeVar("T")

TURNS_A_SEAT: Final = 200
MOST_DECISIONS: Final = 1_000_000
MOST_GAMES: Final = 10_000_000
"""In one run. A game's seed is the run's seed, then the game's number in seven digits."""


class Lineup(Struct, frozen=True):
    """What is played, and by whom: `bots` names one for each entrant, and then the master's."""

    arrangement: Arrangement
    bots: tuple[str, ...]
    turns_a_seat: int = TURNS_A_SEAT
    own_bots: Mapping[int, Decider] = {}
    """By seat, in place of the bot that is named."""


def line_up(
    library: Library,
    format: str,
    content: str | Path | None = None,
    *,
    players: int | None = None,
    decks: Sequence[Deck | str | Path] = (),
    bots: Sequence[str] = (),
    house_rules: Mapping[str, object] | None = None,
) -> Lineup:
    """`decks` and `bots` have one for all seats, or one a seat. The format has defaults."""
    offered = offering(format)
    masters = int(offered.master_is_player)
    if players is None:
        given = (len(decks) + masters if len(decks) > 1 else 0, len(bots))
        players = max(given) if max(given) > 1 else offered.default_players + masters
    if masters and players - masters not in offered.players:
        span = f"{offered.players[0] + masters} to {offered.players[-1] + masters} players"
        raise InputError(
            f"{offered.title} is for {span}, the {offered.master_seat} among them, not {players}."
        )
    offered.check_players(players - masters)
    seated = seat_bots(bots, players)
    players -= masters
    usual = offered.default_decks
    dealt = _one_a_seat(decks or [usual[n % len(usual)] for n in range(players)], players, "deck")
    loaded = {e: e if isinstance(e, Deck) else load_deck(library, e) for e in dict.fromkeys(dealt)}
    entrants = [Entrant(f"Seat {n}", loaded[word]) for n, word in enumerate(dealt, 1)]
    content = offered.default_content if content is None else content
    return Lineup(offered.arrange(library, content, entrants, house_rules), seated)


def seat_bots(bots: Sequence[str], players: int) -> tuple[str, ...]:
    """Raises `InputError` for a name that is no bot's."""
    seated = _one_a_seat(bots or [DEFAULT_BOT], players, "bot")
    for name in seated:
        make_bot(name, 0)
    return seated


def _one_a_seat(given: Sequence[T], players: int, noun: str) -> tuple[T, ...]:
    if len(given) not in (1, players):
        seats = "1 seat" if players == 1 else f"{players} seats"
        raise InputError(
            f"{len(given)} {noun}s were given for {seats}. Give one for all, or one for each."
        )
    return tuple(given) * (players // len(given))


def game_seed(run_seed: int, number: int) -> int:
    """
    >>> game_seed(7, 41)
    70000041
    """
    return run_seed * MOST_GAMES + number


def play_game(
    lineup: Lineup, seed: int, observer: Observer | None = None, census: Census | None = None
) -> GameState:
    """The final state of the game with this seed. It has no `outcome` if it was unfinished."""
    state = lineup.arrangement.new_state(seed, seed % MOST_GAMES)
    rules = offering(state.format).rules
    deciders: list[Decider] = []
    for seat in state.players:
        name = lineup.bots[seat.id] if seat.id < len(lineup.bots) else DEFAULT_BOT
        given = rules.autopilot(seat) or lineup.own_bots.get(seat.id)
        deciders.append(given or make_bot(name, seat_seed(seed, seat.id, len(state.players))))
    asked = 0

    def answer(game: Game, decision: Decision) -> Answer:
        nonlocal asked
        asked += 1
        if asked > MOST_DECISIONS:
            raise EndlessLoop(f"The game took over {MOST_DECISIONS} decisions.")
        seat = decision.seats[0]
        return deciders[seat].decide(Perspective(game, seat, decision), decision)

    game = resume(state, rules, answer, observer)
    if observer is None:
        steady = frozenset(n for n, each in enumerate(deciders) if type(each) is SteadyBot)
        game.waiver = waiver(tuple(seat.side for seat in state.players), steady)
    try:
        while state.outcome is None and state.turn.number <= lineup.turns_a_seat * len(state.teams):
            events, gone = state.history, state.former  # The next turn replaces both.
            play_out(game, state.turn.number)
            if census:
                census.count_turn(game, events, gone)
    except EndlessLoop as loop:
        game.note(str(loop))
    return state
