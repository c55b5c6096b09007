"""What a play, an attack or a block comes to if nobody responds, in a sentence."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Final

from manaquest.bots.steady import SteadyBot
from manaquest.cards.tree import EventKind
from manaquest.cards.zones import Step, Zone
from manaquest.engine import decisions as d
from manaquest.engine.answers import IllegalAnswer
from manaquest.engine.entities import GameObject
from manaquest.engine.events import Event, Note
from manaquest.engine.game import Game
from manaquest.engine.guessing import come_to
from manaquest.engine.loops import EndlessLoop
from manaquest.engine.perspective import Perspective
from manaquest.engine.play import advance
from manaquest.engine.state import Stage

MOST_STAGES: Final = 400
MOST_FACTS: Final = 4
_FIGHTING: Final = (Step.ATTACKERS, Step.BLOCKERS, Step.FIRST_DAMAGE, Step.DAMAGE)


def outlook(view: Perspective, decision: d.Decision, answer: d.Answer) -> str:
    """Empty if the answer is not of that kind, or nothing comes of it that can be told."""
    plays = answer.action is not None and answer.action.kind in ("cast", "activate")
    if not view.can_look_ahead or not (plays or answer.pairs or isinstance(decision, d.Block)):
        return ""
    rehearsal = _Rehearsal(decision, answer)
    if (game := view.guesser().deal(Random(0), rehearsal.answer)) is None:
        return ""
    game.observer = rehearsal
    try:
        rehearsal.play(game)
    except (EndlessLoop, IllegalAnswer):
        return ""
    facts = list(_facts(view, game, rehearsal.events))[:MOST_FACTS]
    if not facts:
        return ""
    given = "With the likeliest blocks" if rehearsal.blocked else "If nobody responds"
    return f"{given}, {'; '.join(facts)}."


class _Rehearsal:
    """The answer is given, everyone passes, and `steady` answers what else is asked."""

    def __init__(self, decision: d.Decision, first: d.Answer) -> None:
        self.events: list[Event] = []
        self.blocked = False
        self._decision, self._first, self._begun = decision, first, False

    def play(self, game: Game) -> None:
        come_to(game, self._decision)
        for _ in range(MOST_STAGES):
            if game.state.outcome or (self._begun and self._is_over(game)):
                return
            advance(game)

    def answer(self, game: Game, decision: d.Decision) -> d.Answer:
        alike = type(decision) is type(self._decision) and self._first.seat in decision.seats
        if alike and not self._begun:
            self._begun = True
            return self._first
        seat = decision.seats[0]
        if isinstance(decision, d.Priority):
            return d.Answer(seat)
        self.blocked |= isinstance(decision, d.Block) and isinstance(self._decision, d.Attack)
        bot = game.format.autopilot(game.players[seat]) or SteadyBot()
        return bot.decide(Perspective(game, seat, decision), decision)

    def _is_over(self, game: Game) -> bool:
        if isinstance(self._decision, d.Priority):
            return game.state.stage == Stage.PRIORITY and not game.stack
        return game.state.turn.step not in _FIGHTING

    def happened(self, game: Game, events: Sequence[Event]) -> None:
        self.events += events

    def noted(self, game: Game, note: Note) -> None:
        pass

    def answered(self, game: Game, decision: d.Decision, answer: d.Answer) -> None:
        pass


def _facts(view: Perspective, after: Game, events: Sequence[Event]) -> Iterator[str]:
    """The weightiest first. Only what is in view now is named, since the rest was guessed."""
    outcome = after.state.outcome
    if outcome and after.players[view.seat].side in outcome.winners:
        yield "you win"
        return
    there = {each.id: each for each in (*view.permanents, *view.stack) if not each.ability}
    moves = [each for each in events if each.kind == EventKind.MOVE]
    gone = [there[each.subject] for each in moves if each.subject in there]
    if beaten := [each for each in gone if _is_a_foe(view, each, moves)]:
        yield f"you are rid of {_names(beaten)}"
    yield from _changes_of_life(view, after)
    if lost := [e for e in gone if e.controller == view.seat and e.zone == Zone.BATTLEFIELD]:
        yield f"you lose {_names(lost)}"
    if arrived := list(_arrivals(view, after, moves)):
        yield f"you have {_names(arrived)} in play"
    if drawn := sum(e.kind == EventKind.DRAW and e.player == view.seat for e in events):
        yield f"you draw {drawn} cards" if drawn > 1 else "you draw a card"
    yield from _marks(view, after, events)


def _is_a_foe(view: Perspective, each: GameObject, moves: Iterable[Event]) -> bool:
    """A spell counts only if it did not resolve."""
    if each.controller in view.allies:
        return False
    return each.zone == Zone.BATTLEFIELD or (
        each.chars.is_permanent
        and all(e.destination != Zone.BATTLEFIELD for e in moves if e.subject == each.id)
    )


def _changes_of_life(view: Perspective, after: Game) -> Iterator[str]:
    for player in after.players:
        change = player.life - view.life(player.id)
        if change and player.is_player and player.life_holder == player.id:
            yours = view.life_holder(view.seat) == player.id
            yield f"{'you go' if yours else f'{player.name} goes'} to {player.life} life"


def _arrivals(view: Perspective, after: Game, moves: Iterable[Event]) -> Iterator[GameObject]:
    for move in moves:
        each = after.objects.get(move.successor)
        if each and each.zone == Zone.BATTLEFIELD and each.controller == view.seat:
            yield from [each] if move.origin != Zone.LIBRARY else ()


def _marks(view: Perspective, after: Game, events: Sequence[Event]) -> Iterator[str]:
    """What is done to creatures that stay."""
    damage = Counter[int]()
    for event in events:
        damage[event.subject] += event.amount if event.kind == EventKind.DAMAGE else 0
    for before in view.permanents:
        now = after.objects.get(before.id)
        if now is None or not now.chars.is_creature:
            continue
        size = now.chars.power, now.chars.toughness
        if damage[before.id] and before.controller not in view.allies:
            yield f"{before.name} takes {damage[before.id]} damage"
        elif size != (before.chars.power, before.chars.toughness):
            yield f"{before.name} is {size[0]}/{size[1]}"


def _names(things: Iterable[GameObject]) -> str:
    counts = Counter(each.name or "a face-down creature" for each in things)
    names = [f"{name} \N{MULTIPLICATION SIGN}{n}" if n > 1 else name for name, n in counts.items()]
    return f"{', '.join(names[:-1])} and {names[-1]}" if names[1:] else names[0]
