"""Tests as short stories: set a scene, make plays by name, look at the result.

    game = duel(Side(battlefield=["Mountain"], hand=["Shock"]), Side(battlefield=[BEAR]))
    game.cast("Shock", at="Bear").resolve()
    assert game.names("graveyard", 1) == ["Bear"]

A card is a built-in card's name, or is made on the spot with `card(...)`. Seats are called A, B...
Whatever a story does not answer gets the default answer.
"""

from functools import cache

from msgspec import Struct

from manaquest.cards.card import Card, Face
from manaquest.cards.zones import Step, Zone
from manaquest.engine import actions
from manaquest.engine import decisions as d
from manaquest.engine.answers import default_answer
from manaquest.engine.format import Format
from manaquest.engine.match import Match
from manaquest.engine.perspective import Perspective
from manaquest.engine.play import Seat, new_state, resume
from manaquest.engine.state import Stage
from manaquest.engine.zones import add_card
from manaquest.library.library import Library
from manaquest.oracle import compile_card


def card(name, type_line, text="", cost="{0}", size=None, loyalty=None):
    """`card("Bear", "Creature - Bear", size="2/2")`. Its text must be wholly understood."""
    power, toughness = size.split("/") if size else (None, None)
    cost = "" if "Land" in type_line else cost
    made = Card.of(Face(name, type_line, cost, text, power, toughness, loyalty))
    assert not compile_card(made).unread, compile_card(made).unread
    return made


def creature(name, size, text="", cost="{0}", kind="Beast"):
    return card(name, f"Creature - {kind}", text, cost, size)


def instant(name, text, cost="{0}"):
    return card(name, "Instant", text, cost)


def enchantment(name, text, cost="{0}"):
    return card(name, "Enchantment", text, cost)


def artifact(name, text="", cost="{0}"):
    return card(name, "Artifact", text, cost)


def aura(name, text, cost="{0}", on="creature"):
    return card(name, "Enchantment - Aura", f"Enchant {on}\n{text}", cost)


@cache
def _built_in(name):
    return Library().card(name)


def as_card(each):
    return _built_in(each) if isinstance(each, str) else each


class Side(Struct):
    """`library` is top first. Seats of one `team` share their turns and their life."""

    battlefield: list = []
    hand: list = []
    library: list = ("Mountain",) * 20
    graveyard: list = []
    life: int = 20
    team: str = ""


def duel(*sides, rules=None, step=Step.MAIN1):
    """A game with no opening hands, at a step of A's first turn. Creatures are ready to attack."""
    rules = rules or Format()
    seats = [
        Seat(name, side.team or name, [*map(as_card, side.library)], side.life, bool(side.team))
        for name, side in zip("ABCDEFGH", sides, strict=False)
    ]
    teams = {
        seat.side: tuple(n for n, e in enumerate(seats) if e.side == seat.side) for seat in seats
    }
    state = new_state(rules.name, seats, seed=1, teams=list(teams.values()))
    game = resume(state, rules, lambda g, decision: default_answer(g, decision, decision.seats[0]))
    for seat, side in enumerate(sides):
        for zone in (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD):
            for each in getattr(side, zone):
                add_card(game, as_card(each), seat, zone).summoning_sick = False
    state.stage = Stage.NEXT_STEP
    return Story(Match(rules, state)).until(step)


class Story:
    """Every verb returns the story. A seat that has an autopilot is played by it."""

    def __init__(self, match):
        self.match = match
        self._let_autopilots_play()

    @property
    def _moment(self):
        return self.match.moment_for(next(iter(self.match.drafts), None))

    @property
    def game(self):
        return self._moment.game

    @property
    def decision(self):
        return self._moment.decision

    @property
    def state(self):
        return self.game.state

    def __getitem__(self, name):
        """The first thing of a name: on the battlefield, or else anywhere."""
        found = self.all(name)
        assert found, f"nothing is called {name}"
        return found[0]

    def all(self, name):
        game = self.game
        first = [Zone.BATTLEFIELD, Zone.STACK, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE]
        found = [e for e in (*game.players, *game.objects.values()) if e.name == name]
        return sorted(found, key=lambda e: first.index(e.zone) if e.zone in first else len(first))

    def names(self, zone, seat=None):
        found = self.game.contents(zone, seat or 0)
        return [each.name for each in found if seat in (None, each.controller)]

    def size(self, name):
        return self[name].chars.power, self[name].chars.toughness

    def life(self, seat):
        return self.game.life(seat)

    def answer(self, answer):
        self.match.answer(answer)
        self._let_autopilots_play()
        return self

    def say(self, *picks):
        """Answer a question: names for a choice of objects or labels, else numbers or booleans."""
        decision, ids = self.decision, []
        for pick in picks:
            if isinstance(pick, str) and isinstance(decision, d.Pick):
                pick = next(n for n, label in enumerate(decision.labels) if pick in label)
            elif isinstance(pick, str):
                pick = self._among(pick, [id for id in decision.options if id not in ids])
            ids.append(int(pick))
        return self.answer(d.Answer(decision.seats[0], tuple(ids)))

    def options(self, name, seat=None):
        """What can be done now with the things of a name, mana abilities aside."""
        ids = [each.id for each in self.all(name)]
        seats = self.decision.seats if seat is None else [seat]
        return [
            (s, a) for s in seats for a in actions.legal_actions(self.game, s) if a.source in ids
        ]

    def play(self, name, at=(), *, kind=None, index=None, way=None):
        """Take an action with a card; if it is not its controller's priority, others pass first."""
        while (
            isinstance(self.decision, d.Priority)
            and self[name].controller not in self.decision.seats
        ):
            if self.options(name):
                break
            self.default()
        fitting = [
            (seat, action)
            for seat, action in self.options(name)
            if kind in (None, action.kind)
            and index in (None, action.index)
            and way in (None, action.way)
        ]
        assert fitting, f"{name}: {actions.why_not(self.game, self[name].controller, self[name])}"
        seat, action = fitting[0]
        self.answer(d.Answer(seat, action=action))
        for target in [at] if isinstance(at, str) else at:
            self.say(*([target] if isinstance(target, str) else target))
        return self

    def cast(self, name, at=(), **which):
        return self.play(name, at, kind="cast", **which)

    def activate(self, name, at=(), **which):
        return self.play(name, at, kind="activate", **which)

    def can(self, name):
        """Whether whoever has priority can do anything with the things of a name."""
        return bool(self.options(name))

    def give(self, each, seat=0, zone=Zone.HAND):
        """Slip a card into the game, at a moment of priority. Nothing triggers."""
        match = self.match
        state = match.checkpoint.copy()
        add_card(resume(state, match.format, None), as_card(each), seat, zone)
        self.match = Match(match.format, state, observer=match.observer)
        return self

    def respond(self, text, at=(), *, by=0):
        """A seat casts a colourless instant with this text, called Trick, and holds priority."""
        while by not in self.decision.seats:
            self.default()
        return self.give(instant("Trick", text), by).cast("Trick", at)

    def effect(self, text, at=(), *, by=0):
        """`game.effect("Destroy target creature.", at="Bear")`; and the stack resolves."""
        return self.respond(text, at, by=by).resolve()

    def tool(self, kind, *names, seat=None, **fields):
        """Use a manual tool on the things of these names."""
        tool = d.Tool(kind, tuple(self[name].id for name in names), **fields)
        return self.answer(d.Answer(self.decision.seats[0] if seat is None else seat, tool=tool))

    def offered(self):
        """The names of what the present decision offers."""
        return [self.game.last_known(id).name for id in self.decision.options]

    def on_stack(self):
        """The names of the spells and of the abilities' sources, the top one first."""
        return self.names(Zone.STACK)[::-1]

    def default(self):
        return self.answer(default_answer(self.game, self.decision, self.decision.seats[0]))

    def resolve(self):
        """Pass until the stack is empty, or something else is asked."""
        while isinstance(self.decision, d.Priority) and self.game.stack:
            self.default()
        return self

    def until(self, step, turn=None):
        """Go on, by default answers, to the first decision in a step; or to the end of the game."""
        for _ in range(2000):
            now = self.state.turn
            if self.decision is None or (now.step == step and turn in (None, now.number)):
                return self
            self.default()
        raise AssertionError(f"{step} never came")

    def attack(self, *attackers, at=None):
        """Each attacker is a name, or a pair of names: the attacker and what it attacks."""
        pairs = [(each, at) if isinstance(each, str) else each for each in attackers]
        return self._declare(d.Attack, pairs)

    def block(self, *pairs):
        return self._declare(d.Block, pairs)

    def _declare(self, kind, named):
        turn = self.state.turn.number
        while not isinstance(self.decision, kind):
            assert self.decision, "the game is over"
            assert self.state.turn.number == turn, f"no {kind.__name__} was offered"
            self.default()
        options, pairs = self.decision.options, []
        for name, other in named:
            unused = [id for id in options if id not in dict(pairs)]
            id = self._among(name, unused + list(options))
            pairs.append((id, self._among(other, options[id]) if other else options[id][0]))
        for seat in self.decision.seats:
            own = tuple(pair for pair in pairs if self.game.objects[pair[0]].controller == seat)
            self.answer(d.Answer(seat, pairs=own))
        return self

    def _among(self, name, ids):
        names = [self.game.last_known(id).name for id in ids]
        assert name in names, f"{name} is not among {names}"
        return ids[names.index(name)]

    def _let_autopilots_play(self):
        while decision := self.decision:
            seat = decision.seats[0]
            pilot = self.match.format.autopilot(self.game.players[seat])
            if pilot is None:
                return
            self.match.answer(pilot.decide(Perspective(self.game, seat, decision), decision))
