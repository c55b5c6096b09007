"""Which answers a decision allows."""

from collections.abc import Callable
from typing import Any, Final

from manaquest.engine import decisions as d
from manaquest.engine.game import Game

Check = Callable[[Game, Any, d.Answer], str | None]

CHECKS: Final[dict[type[d.Decision], Check]] = {}
"""Each gives what is wrong with an answer. Priority and combat add theirs beside their rules."""


class IllegalAnswer(Exception):
    """The message tells a player why."""


def check_answer(game: Game, decision: d.Decision, answer: d.Answer) -> None:
    if answer.seat not in decision.seats:
        raise IllegalAnswer("That decision is not yours to make.")
    if fault := CHECKS[type(decision)](game, decision, answer):
        raise IllegalAnswer(fault)


def default_answer(game: Game, decision: d.Decision, seat: int) -> d.Answer:
    """A legal answer that does as little as it can."""
    picks: tuple[int, ...] = ()
    match decision:
        case d.Attack() | d.Block():
            own = (pair for pair in decision.default if game.objects[pair[0]].controller == seat)
            return d.Answer(seat, pairs=tuple(own))
        case d.Mulligan():
            picks = (1,)
        case d.Confirm():
            picks = (0,)
        case d.Choose():
            picks = decision.options[: decision.fewest]
        case d.Name():
            picks = (decision.usual,)
        case d.Pick():
            picks = tuple(range(decision.fewest))
        case d.Number():
            picks = (decision.low,)
        case d.Order():
            picks = tuple(range(len(decision.options)))
        case d.Divide():
            picks = decision.default
    return d.Answer(seat, picks)


def _yes_or_no(_: Game, __: d.Decision, answer: d.Answer) -> str | None:
    return None if answer.picks in ((0,), (1,)) else "Answer yes or no."


def _selection(_: Game, decision: d.Choose | d.Pick, answer: d.Answer) -> str | None:
    picks, fewest, most = answer.picks, decision.fewest, decision.most
    options = decision.options if isinstance(decision, d.Choose) else range(len(decision.labels))
    if any(each not in options for each in picks):
        return "That is not one of the options."
    if len(set(picks)) < len(picks):
        return "The same one cannot be chosen twice."
    if not fewest <= len(picks) <= most:
        return f"Choose {most}." if fewest == most else f"Choose from {fewest} to {most}."
    return None


def _number(_: Game, decision: d.Number, answer: d.Answer) -> str | None:
    if len(answer.picks) == 1 and decision.low <= answer.picks[0] <= decision.high:
        return None
    return f"Choose a number from {decision.low} to {decision.high}."


def _order(_: Game, decision: d.Order, answer: d.Answer) -> str | None:
    whole = sorted(answer.picks) == list(range(len(decision.options)))
    return None if whole else "Put each of them in the order once."


def _division(_: Game, decision: d.Divide, answer: d.Answer) -> str | None:
    shares = answer.picks
    if len(shares) != len(decision.options) or sum(shares) != decision.total:
        return f"Divide exactly {decision.total}."
    if min(shares) < decision.least:
        return f"Give each at least {decision.least}."
    short = any(share < lethal for share, lethal in zip(shares[:-1], decision.lethal, strict=False))
    if decision.trample and shares[-1] and short:
        return "Trample carries over only after each blocker has lethal damage."
    return None


CHECKS.update(
    {
        d.Mulligan: _yes_or_no,
        d.Confirm: _yes_or_no,
        d.Choose: _selection,
        d.Pick: _selection,
        d.Number: _number,
        d.Order: _order,
        d.Divide: _division,
    }
)
