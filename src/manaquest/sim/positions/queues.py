"""One player's queues of answers."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.engine import decisions as d
from manaquest.engine.game import Game
from manaquest.engine.reading.selectors import choice_options
from manaquest.sim.positions.names import find_all
from manaquest.sim.positions.shapes import Answers, Choice

Picks = tuple[int, ...]

_MANA_WORDS: Final = {"{W}": "White", "{U}": "Blue", "{B}": "Black", "{R}": "Red", "{G}": "Green"}


class Queues:
    """An answer to a question that the engine had no need to ask is passed over."""

    def __init__(self, answers: Answers) -> None:
        self.name_targets([])
        self._modes = list(answers.modes)
        self._targets = [Choice(pick=names) for names in answers.targets]
        self._choices = list(answers.choices)

    def name_targets(self, names: list[str]) -> None:
        """Those of the play that is being made, which come before any in the queue."""
        self._named_targets, self._targeted = list(names), False

    @property
    def missed_a_target(self) -> bool:
        return self._targeted and bool(self._named_targets)

    def answer(self, game: Game, decision: d.Decision) -> Picks | None:
        """None if no answer fits."""
        match decision:
            case d.Choose():
                return self._named(game, decision) or self._objects(game, decision)
            case d.Pick():
                return self._mode(decision) if decision.outcomes else self._word(decision)
            case d.Confirm():
                return self._confirmation(game, decision)
            case d.Number():
                return self._number(decision)
            case d.Divide():
                return self._shares(decision)
            case d.Order():
                return self._order(game, decision)
        return None

    def pass_over(self, game: Game, decision: d.Decision) -> None:
        """Drop the head of a queue, if it gives the only answer that a question had."""
        if not isinstance(decision, d.Choose):
            if self._choices[:1] == [Choice(confirm=False)]:
                del self._choices[0]
            return
        for queue in (self._choices, self._targets):
            names = queue[0].pick if queue else None
            if names and len(found := find_all(game, names, decision.options)) == len(names):
                del queue[0]
                _completed(game, decision, found, queue, 0)
                return

    def confirm_at_head(self) -> bool | None:
        """Takes the next choice if it is a yes or a no."""
        head = self._choices[0] if self._choices else Choice()
        return None if head.confirm is None else self._choices.pop(0).confirm

    def _first(self, field: str) -> Choice | None:
        choice = next((each for each in self._choices if getattr(each, field) is not None), None)
        if choice is not None:
            self._choices.remove(choice)
        return choice

    def _confirmation(self, game: Game, decision: d.Confirm) -> Picks | None:
        """A pick for what "you may" do stands for the yes too."""
        names = self._choices[0].pick if self._choices else None
        if names and decision.effect and decision.context:
            nodes = t.walk(decision.effect, stop_at=(t.Ability,))
            choice = next((node for node in nodes if isinstance(node, t.Choice)), None)
            options = choice_options(game, choice, decision.context) if choice else []
            if find_all(game, names, (each.id for each in options)):
                return (1,)
        answer = self._first("confirm")
        return None if answer is None else (int(bool(answer.confirm)),)

    def _named(self, game: Game, decision: d.Choose) -> Picks | None:
        if decision.purpose != d.Purpose.TARGET:
            return None
        self._targeted = True
        found = find_all(game, self._named_targets[: decision.most], decision.options)
        del self._named_targets[: len(found)]
        return tuple(found) if len(found) >= decision.fewest else None

    def _objects(self, game: Game, decision: d.Choose) -> Picks | None:
        """The heads of both queues are tried before anything that lies behind them."""
        aimed = decision.purpose in (d.Purpose.TARGET, d.Purpose.SEARCH)
        queues = (self._targets, self._choices) if aimed else (self._choices, self._targets)
        places = [
            (queue, n) for queue in queues for n, each in enumerate(queue) if each.pick is not None
        ]
        if decision.purpose != d.Purpose.TARGET:
            places.sort(key=lambda place: place[1] > 0)
        for queue, place in places:
            names = queue[place].pick or []
            found = find_all(game, names, decision.options)
            if len(found) == len(names) <= decision.most and (found or not decision.fewest):
                del queue[place]
                return _completed(game, decision, found, queue, place) if found else ()
        return None

    def _mode(self, decision: d.Pick) -> Picks | None:
        """Modes are numbered as printed, though some may not be on offer."""
        printed = [mode.effect for mode in getattr(decision.effect, "modes", ())]
        picks: list[int] = []
        while self._modes and len(picks) < decision.most and 0 < self._modes[0] <= len(printed):
            mode = printed[self._modes[0] - 1]
            places = (n for n, each in enumerate(decision.outcomes) if each is mode)
            if (place := next((n for n in places if n not in picks), None)) is None:
                break
            picks.append(place)
            del self._modes[0]
        if not picks and len(decision.labels) == 2 and (yes := self.confirm_at_head()) is not None:
            return (int(not yes),)
        return tuple(picks) if picks else None

    def _word(self, decision: d.Pick) -> Picks | None:
        labels = [_MANA_WORDS.get(label, label).lower() for label in decision.labels]
        for choice in self._choices:
            number = "" if choice.number is None else str(choice.number)
            word = (choice.word or number or "".join(choice.pick or ())).lower()
            if word in labels:
                self._choices.remove(choice)
                return (labels.index(word),)
        return None

    def _number(self, decision: d.Number) -> Picks | None:
        """How often a cost is paid may be written as a run of yeses."""
        counted = decision.purpose in (d.Purpose.EXTRA_COST, d.Purpose.PHYREXIAN)
        if counted and self._choices and self._choices[0].confirm is not None:
            times = 0
            while times < decision.high and self.confirm_at_head():
                times += 1
            if times == decision.high and self._choices[:1] == [Choice(confirm=False)]:
                del self._choices[0]
            return (max(times, decision.low),)
        choice = self._first("number")
        return None if choice is None else (choice.number or 0,)

    def _shares(self, decision: d.Divide) -> Picks | None:
        """A number for each; what tramples over needs none."""
        count = len(decision.options) - decision.trample
        if sum(choice.number is not None for choice in self._choices) < count:
            return None
        shares = [choice.number or 0 for _ in range(count) if (choice := self._first("number"))]
        return (*shares, decision.total - sum(shares)) if decision.trample else tuple(shares)

    def _order(self, game: Game, decision: d.Order) -> Picks | None:
        """Each pick goes beneath those that follow it. Other triggers go as they triggered."""
        left, placed = list(range(len(decision.options))), []
        while len(left) > 1 and self._choices and (names := self._choices[0].pick):
            found = find_all(game, names[:1], (decision.options[place] for place in left))
            if not found:
                break
            placed.append(next(place for place in left if decision.options[place] == found[0]))
            left.remove(placed[-1])
            del self._choices[0]
        if not placed and decision.purpose != d.Purpose.TRIGGERS:
            return None
        return tuple(reversed(placed + left))


def _completed(
    game: Game, decision: d.Choose, found: list[int], queue: list[Choice], place: int
) -> Picks:
    """A choice of several may be written as several picks, and an empty one ends it."""
    while len(found) < decision.most and place < len(queue) and queue[place].pick is not None:
        names = queue[place].pick or []
        more = find_all(game, names, (id for id in decision.options if id not in found))
        if len(more) < len(names) or len(found) + len(more) > decision.most:
            break
        del queue[place]
        found += more
        if not more:
            break
    rest = [id for id in decision.options if id not in found]
    return tuple(found + rest[: max(0, decision.fewest - len(found))])
