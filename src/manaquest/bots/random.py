"""The `random` bot: any legal answer."""

from random import Random

from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective

TRIES = 8
BUSIEST_TURN = 100


class RandomBot:
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)

    def decide(self, view: Perspective, decision: d.Decision) -> d.Answer:
        """Rules that bind a whole declaration, such as menace, are met by trying again."""
        for _ in range(TRIES):
            answer = self._any_answer(view, decision)
            if view.allows(answer):
                return answer
        return view.default_answer()

    def _any_answer(self, view: Perspective, decision: d.Decision) -> d.Answer:
        chance, seat = self.chance, view.seat
        match decision:
            case d.Priority():
                return d.Answer(seat, action=self._any_action(view))
            case d.Attack() | d.Block():
                own = (id for id in decision.options if view.object(id).controller == seat)
                chosen = [id for id in own if chance.getrandbits(1)]
                pairs = tuple((id, chance.choice(decision.options[id])) for id in chosen)
                return d.Answer(seat, pairs=pairs)
        return d.Answer(seat, view.loyal_picks(tuple(self._picks(decision))))

    def _any_action(self, view: Perspective) -> d.Action | None:
        """It passes more as the stack grows, or abilities that cost nothing would never end."""
        depth, most = len(view.stack), BUSIEST_TURN * max(1, len(view.turn.active) // 4)
        if view.turn.resolutions + depth > most or self.chance.randint(0, depth):
            return None
        return self.chance.choice([None, *view.actions()])

    def _picks(self, decision: d.Decision) -> list[int]:
        chance = self.chance
        match decision:
            case d.Mulligan() | d.Confirm():
                return [chance.getrandbits(1)]
            case d.Choose():
                count = chance.randint(decision.fewest, decision.most)
                return chance.sample(decision.options, count)
            case d.Pick():
                count = chance.randint(decision.fewest, decision.most)
                return chance.sample(range(len(decision.labels)), count)
            case d.Number():
                return [chance.randint(decision.low, decision.high)]
            case d.Order():
                return chance.sample(range(len(decision.options)), len(decision.options))
            case d.Divide():
                shares = [decision.least] * len(decision.options)
                for _ in range(decision.total - sum(shares)):
                    shares[chance.randrange(len(shares))] += 1
                return shares
        return []
