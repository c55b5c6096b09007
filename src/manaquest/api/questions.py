"""A bot of one's own. Each of the engine's decisions is put to it in one shape: pick options."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, Literal, NamedTuple

from msgspec import Struct

from manaquest.api.views import Piece, View, subject_of, view_of
from manaquest.bots.steady import SteadyBot
from manaquest.engine import decisions as d
from manaquest.engine.answers import IllegalAnswer
from manaquest.engine.knowledge import Standing
from manaquest.engine.perspective import Perspective

Kind = Literal["priority", "mulligan", "attack", "block", "choose", "order", "divide"]

MOST_NUMBERS: Final = 1000
"""More than this is not listed, or shared out, one by one."""


class Option(Struct, frozen=True, kw_only=True):
    """`subject` is what is played, chosen, attacking or blocking; `target` is what it fights."""

    index: int
    label: str
    subject: Piece | Standing | None = None
    target: Piece | Standing | None = None


class Question(Struct, frozen=True, kw_only=True):
    """It is answered with `fewest` to `most` options. `suggested` is what `steady` would say."""

    kind: Kind
    prompt: str
    options: tuple[Option, ...]
    fewest: int
    most: int
    suggested: tuple[Option, ...]


Bot = Callable[[View, Question], Iterable[Option]]


class _Meaning(NamedTuple):
    """An option: what it puts into the engine's answer, and the ids that it is about."""

    value: object
    label: str = ""
    ids: Sequence[int] = ()


class OwnBot:
    """A `Bot` in a seat. What leaves it no choice is not put to it."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    def decide(self, view: Perspective, decision: d.Decision) -> d.Answer:
        advice = SteadyBot().decide(view, decision)
        meanings = _meanings(view, decision, advice)
        if not meanings:
            return advice
        values = [each.value for each in meanings]
        options = tuple(_option(view, index, each) for index, each in enumerate(meanings))
        kind, prompt, fewest, most = _terms(decision, meanings)
        suggested = tuple(options[values.index(each)] for each in _values(decision, advice))
        question = Question(
            kind=kind, prompt=prompt, options=options, fewest=fewest, most=most, suggested=suggested
        )
        picked = _checked(question, self.bot(view_of(view), question))
        return _answer(view.seat, decision, [values[each.index] for each in picked])


def _meanings(view: Perspective, decision: d.Decision, advice: d.Answer) -> list[_Meaning]:
    match decision:
        case d.Priority():
            actions = dict.fromkeys(filter(None, (*view.actions(), advice.action)))
            return [_Meaning(each, view.label(each), [each.source]) for each in actions]
        case d.Attack() | d.Block():
            own = (id for id in decision.options if view.object(id).controller == view.seat)
            pairs = ((id, other) for id in own for other in decision.options[id])
            return [_Meaning(pair, ids=pair) for pair in pairs]
        case d.Mulligan():
            return [_Meaning(1, "Keep"), _Meaning(0, "Mulligan")]
        case d.Confirm():
            return [_Meaning(1, "Yes"), _Meaning(0, "No")]
        case d.Choose():
            return [_Meaning(id, ids=[id]) for id in decision.options]
        case d.Pick():
            return [_Meaning(place, label) for place, label in enumerate(decision.labels)]
        case d.Number(low=low, high=high):
            numbers = {*range(low, high)[:MOST_NUMBERS], high, *advice.picks}
            return [_Meaning(number, str(number)) for number in sorted(numbers)]
        case d.Order():
            labels = decision.labels or [""] * len(decision.options)
            return [_Meaning(n, labels[n], [id]) for n, id in enumerate(decision.options)]
        case d.Divide() if decision.total <= MOST_NUMBERS:
            return [_Meaning(place, ids=[id]) for place, id in enumerate(decision.options)]
    return []


def _option(view: Perspective, index: int, meaning: _Meaning) -> Option:
    things = [subject_of(view, id) for id in meaning.ids]
    label = meaning.label or " against ".join(e.name if e else "A hidden card" for e in things)
    subject, target, *_ = (*things, None, None)
    return Option(index=index, label=label, subject=subject, target=target)


def _terms(decision: d.Decision, meanings: list[_Meaning]) -> tuple[Kind, str, int, int]:
    match decision:
        case d.Priority():
            return "priority", "Play something, or pass.", 0, 1
        case d.Mulligan():
            return "mulligan", "Keep this hand?", 1, 1
        case d.Attack():
            return "attack", "Declare attackers.", 0, len({each.ids[0] for each in meanings})
        case d.Block():
            return "block", "Declare blockers.", 0, len(meanings)
        case d.Choose() | d.Pick():
            return "choose", decision.prompt, decision.fewest, decision.most
        case d.Order():
            return "order", decision.prompt, len(meanings), len(meanings)
        case d.Divide():
            return "divide", decision.prompt, decision.total, decision.total
    assert isinstance(decision, d.Question)
    return "choose", decision.prompt, 1, 1


def _values(decision: d.Decision, answer: d.Answer) -> Sequence[object]:
    if isinstance(decision, d.Divide):
        return [place for place, share in enumerate(answer.picks) for _ in range(share)]
    return [answer.action] if answer.action else answer.pairs or answer.picks


def _answer(seat: int, decision: d.Decision, values: list[Any]) -> d.Answer:
    """The reverse of `_values`."""
    match decision:
        case d.Priority():
            return d.Answer(seat, action=values[0] if values else None)
        case d.Attack() | d.Block():
            return d.Answer(seat, pairs=tuple(values))
        case d.Divide():
            return d.Answer(seat, tuple(map(values.count, range(len(decision.options)))))
    return d.Answer(seat, tuple(values))


def _checked(question: Question, given: object) -> list[Option]:
    """The engine checks the rest, such as menace."""
    if not isinstance(given, Iterable):
        raise IllegalAnswer(f"A bot returns a list of options, not {type(given).__name__}.")
    picked = list(given)
    if any(each not in question.options for each in picked):
        raise IllegalAnswer(f'"{question.prompt}" was answered with what is not among its options.')
    if not question.fewest <= len(picked) <= question.most:
        span = f"{question.fewest} to {question.most}"
        raise IllegalAnswer(f'"{question.prompt}" takes {span} options, not {len(picked)}.')
    return picked
