"""One player's queues of answers."""

from manaquest.engine import decisions as d
from manaquest.engine.game import Game
from manaquest.sim.positions.names import find_all
from manaquest.sim.positions.shapes import Answers, Choice

Picks = tuple[int, ...]


class Queues:
    """`named_targets` are those of the play that is being made.

    An answer to a question that the engine had no need to ask is passed over.
    """

    def __init__(self, answers: Answers) -> None:
        self.named_targets: list[str] = []
        self._modes = list(answers.modes)
        self._targets = list(answers.targets)
        self._choices = list(answers.choices)

    def answer(self, game: Game, decision: d.Decision) -> Picks | None:
        """None if no answer fits."""
        if isinstance(decision, d.Choose):
            return self._objects(game, decision)
        if isinstance(decision, d.Pick):
            return self._mode(decision) if decision.outcomes else self._word(decision)
        if isinstance(decision, d.Confirm):
            choice = self._take(next((c for c in self._choices if c.confirm is not None), None))
            return None if choice is None else (int(bool(choice.confirm)),)
        if isinstance(decision, d.Number):
            return self._number(decision)
        return self._order(decision) if isinstance(decision, d.Order) else None

    def confirm_at_head(self) -> bool:
        """Takes the next choice if it is a yes or a no."""
        head = self._choices[0] if self._choices else Choice()
        return head.confirm is not None and bool(self._choices.pop(0).confirm)

    def _take(self, choice: Choice | None) -> Choice | None:
        if choice is not None:
            self._choices.remove(choice)
        return choice

    def _objects(self, game: Game, decision: d.Choose) -> Picks | None:
        targeting = decision.purpose == d.Purpose.TARGET
        if targeting and self.named_targets:
            found = find_all(game, self.named_targets[: decision.most], decision.options)
            del self.named_targets[: len(found)]
            if len(found) >= decision.fewest:
                return tuple(found)
        picks = [choice.pick for choice in self._choices if choice.pick is not None]
        lists = self._targets + picks if targeting else picks[:1] + self._targets + picks[1:]
        for names in lists:
            found = find_all(game, names, decision.options)
            if len(found) == len(names) <= decision.most and (found or not decision.fewest):
                self._targets = [each for each in self._targets if each is not names]
                self._choices = [each for each in self._choices if each.pick is not names]
                return self._completed(game, decision, found)
        return None

    def _completed(self, game: Game, decision: d.Choose, found: list[int]) -> Picks:
        """A choice of several may be written as several picks."""
        while len(found) < decision.most and self._choices and (names := self._choices[0].pick):
            more = find_all(game, names, (id for id in decision.options if id not in found))
            if not more or len(found) + len(more) > decision.most:
                break
            found += more
            del self._choices[0]
        rest = [id for id in decision.options if id not in found]
        return tuple(found + rest[: max(0, decision.fewest - len(found))])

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
        return tuple(picks) if picks else None

    def _word(self, decision: d.Pick) -> Picks | None:
        labels = [_MANA_WORDS.get(label, label).lower() for label in decision.labels]
        for choice in self._choices:
            word = (choice.word or "".join(choice.pick or ())).lower()
            if word in labels:
                self._take(choice)
                return (labels.index(word),)
        return None

    def _number(self, decision: d.Number) -> Picks | None:
        """How often a cost is paid may be written as a run of yeses."""
        if decision.purpose in (d.Purpose.EXTRA_COST, d.Purpose.PHYREXIAN):
            times = 0
            while times < decision.high and self.confirm_at_head():
                times += 1
            return (max(times, decision.low),)
        choice = self._take(next((c for c in self._choices if c.number is not None), None))
        return None if choice is None else (choice.number or 0,)

    def _order(self, decision: d.Order) -> Picks | None:
        """With no answer, triggers go on the stack in the order in which they triggered."""
        places = tuple(range(len(decision.options)))
        return places[::-1] if decision.purpose == d.Purpose.TRIGGERS else None


_MANA_WORDS = {"{W}": "White", "{U}": "Blue", "{B}": "Black", "{R}": "Red", "{G}": "Green"}
