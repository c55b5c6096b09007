"""The answers of both seats in a scene: whichever make the most of a card happen."""

from random import Random

from manaquest.engine import decisions as d
from manaquest.engine.answers import IllegalAnswer, check_answer, default_answer
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game


class Hands:
    """An `Answerer`. Its fields are the wishes of whoever runs the scene."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance
        self.action: d.Action | None = None
        self.modes: set[str] = set()
        self.favourite = NOBODY
        """Is targeted, and attacks and blocks, ahead of all others."""
        self.spared = NOBODY
        """Is targeted or chosen only if nothing else can be."""
        self.resting = NOBODY
        """Stays out of combat."""
        self.eagerness = 1.0
        """How likely a yes is."""
        self.attacking = self.blocking = 1.0
        """How likely each other creature is to join in."""

    def __call__(self, game: Game, decision: d.Decision) -> d.Answer:
        seat = decision.seats[0]
        if isinstance(decision, d.Priority):
            action, self.action = self.action, None
            return d.Answer(seat, action=action)
        if isinstance(decision, d.Attack | d.Block):
            return self._declaration(game, decision)
        picks = self._picks(decision)
        return default_answer(game, decision, seat) if picks is None else d.Answer(seat, picks)

    def _picks(self, decision: d.Decision) -> tuple[int, ...] | None:
        chance = self.chance
        match decision:
            case d.Confirm():
                return (int(chance.random() < self.eagerness),)
            case d.Number():
                return (max(decision.low, min(decision.high, chance.randint(1, 3))),)
            case d.Choose():
                ids = chance.sample(decision.options, len(decision.options))
                ids.sort(key=lambda id: (id != self.favourite, id == self.spared))
                return tuple(ids[: max(decision.fewest, min(decision.most, 2))])
            case d.Pick():
                places = chance.sample(range(len(decision.labels)), len(decision.labels))
                places.sort(key=lambda place: decision.labels[place] not in self.modes)
                return tuple(places[: max(decision.fewest, min(decision.most, 1))])
        return None

    def _declaration(self, game: Game, decision: d.Attack | d.Block) -> d.Answer:
        seat, chance = decision.seats[0], self.chance
        share = self.attacking if isinstance(decision, d.Attack) else self.blocking
        stars = (self.favourite, self.spared)
        pairs = tuple(
            (id, next((star for star in stars if star in options), chance.choice(options)))
            for id, options in decision.options.items()
            if id != self.resting and (id in stars or chance.random() < share)
        )
        try:
            check_answer(game, decision, answer := d.Answer(seat, pairs=pairs))
        except IllegalAnswer:
            return default_answer(game, decision, seat)
        return answer
