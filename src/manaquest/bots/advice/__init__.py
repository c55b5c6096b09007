"""A hint for a person: what `deep` would do in their seat, and why, from what they may know."""

from typing import Final

from msgspec.structs import replace

from manaquest.bots.advice.motives import motive
from manaquest.bots.advice.outlook import outlook
from manaquest.bots.deep import DEFAULT_BUDGET, DeepBot
from manaquest.bots.deep.trials import FEWEST_GAMES, Verdict
from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective

BUDGET: Final = DEFAULT_BUDGET
WORTH_TELLING: Final = 0.015
"""A gain in the chance of winning."""


def advise(view: Perspective, decision: d.Decision) -> d.Answer:
    """An answer with its `reason`. The same moment gets the same advice."""
    verdict = DeepBot(0, BUDGET).deliberate(view, decision)
    answer = verdict.answer
    why = outlook(view, decision, answer) or motive(view, decision, answer)
    return replace(answer, reason=f"{why} {_comparison(view, decision, verdict)}".rstrip())


def _comparison(view: Perspective, decision: d.Decision, verdict: Verdict) -> str:
    if verdict.runner_up is None or verdict.games < FEWEST_GAMES or verdict.gain < WORTH_TELLING:
        return ""
    other = _doing(view, decision, verdict.runner_up)
    points = round(100 * verdict.gain)
    return f"Looking ahead, your chance to win seems {points} points better than by {other}."


def _doing(view: Perspective, decision: d.Decision, answer: d.Answer) -> str:
    if isinstance(decision, d.Attack | d.Block):
        verb = "attacking" if isinstance(decision, d.Attack) else "blocking"
        return f"{verb} in the next best way" if answer.pairs else f"not {verb}"
    if answer.action is None:
        return "waiting"
    if answer.action.kind == "special":
        return "the next best move"
    verb = "casting" if answer.action.kind == "cast" else "using"
    return f"{verb} {view.object(answer.action.source).name}"
