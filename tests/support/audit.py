"""A random game, with all that must always hold checked at each decision."""

from contextlib import contextmanager
from random import Random

import msgspec
from msgspec.structs import astuple, replace

from manaquest.bots import make_bot
from manaquest.cards.zones import Zone
from manaquest.engine import actions, saving
from manaquest.engine import decisions as d
from manaquest.engine.answers import check_answer, default_answer
from manaquest.engine.characteristics import printed
from manaquest.engine.perspective import Hidden, Perspective
from manaquest.engine.play import advance, resume
from manaquest.formats.encounter.state import Pile
from manaquest.server.table.prompts import put
from manaquest.server.table.seating import Seating
from manaquest.server.table.sight import Sight
from manaquest.server.table.views import view_of
from manaquest.sim.soak.integrity import check_zones, serials
from tests.support.story import creature

CANARY = creature("Canary", "1/1")
RELOADS = 0.1
"""The share of eventful stages after which the twin is saved and loaded, not just copied."""


class Audit:
    """Beside the game runs a twin that is given the same answers, but is made anew each stage."""

    def __init__(self, rules, state, seed):
        self.rules, self.chance = rules, Random(seed)
        self.twin = state.copy()
        self.game = resume(state, rules, self._answer)
        self.bots = [
            (not each.is_player and rules.autopilot(each)) or make_bot("random", seed + each.id)
            for each in state.players
        ]
        self.asked, self.kinds, self.cards, self.last = [], set(), set(), None

    def play(self, turns):
        state = self.game.state
        while state.outcome is None and state.turn.number <= turns:
            self.asked, before = [], state.next_id
            advance(self.game)
            self._follow(before)
        return self

    def _answer(self, game, decision):
        self.kinds.add(type(decision))
        check_zones(game.state)
        assert self.cards <= serials(game.state), "a card has gone missing"
        self.cards = serials(game.state)
        check_offers(game, decision)
        moment = (game.state.next_id, isinstance(decision, d.Priority) or decision)
        if moment != self.last:
            self.last = moment
            for seat in (None, *range(len(game.players))):
                check_secrets(game, seat, decision)
        seat = self.chance.choice(decision.seats)
        answer = self.bots[seat].decide(Perspective(game, seat, decision), decision)
        self.asked.append((about(game, decision), answer))
        return answer

    def _follow(self, before):
        """`before` is the last id that had been given out when the stage began."""
        script = iter(self.asked)

        def repeat(game, decision):
            expected, answer = next(script)
            assert about(game, decision) == expected, "a copy asks something else"
            return answer

        reload = self.game.state.next_id > before and self.chance.random() < RELOADS
        self.twin = saving.load(saving.dump(self.twin))[0] if reload else self.twin.copy()
        advance(resume(self.twin, self.rules, repeat))
        assert next(script, None) is None, "a copy asks less"
        assert not self.game.state.refused, f"{self.game.state.refused} was offered, then refused"
        if max(self.twin.next_id, self.game.state.next_id) > before:
            for copied, own in zip(snapshot(self.twin), snapshot(self.game.state), strict=True):
                assert copied == own, f"a copy plays on differently:\n{copied}\n{own}"


def about(game, decision):
    if isinstance(decision, d.Priority):
        return decision, [actions.legal_actions(game, seat) for seat in decision.seats]
    return replace(decision, context=None) if isinstance(decision, d.Question) else decision


def snapshot(state):
    """The state in a form that can be compared, which characteristics themselves cannot."""

    def facts(each):
        chars = replace(each.chars, abilities=each.chars.abilities.listed)
        return astuple(replace(each, base=each.base.name, chars=astuple(chars)[:11]))

    things = [facts(each) for each in (*state.players, *state.objects.values())]
    effects = [(each.timestamp, each.affects, each.until) for each in state.effects]
    zones = {name: ids for name, ids in state.zones.items() if ids}
    rest = replace(state, players=[], objects={}, former={}, effects=effects, zones=zones)
    return *astuple(rest), *things


def check_offers(game, decision):
    """Each option is part of some answer that is accepted."""
    for seat in decision.seats:
        default = default_answer(game, decision, seat)
        for answer in (default, *_each_option(game, decision, default)):
            check_answer(game, decision, answer)


def _each_option(game, decision, default):
    seat = default.seat
    match decision:
        case d.Priority():
            return [d.Answer(seat, action=each) for each in actions.legal_actions(game, seat)]
        case d.Choose() | d.Pick():
            pool = getattr(decision, "options", None) or range(len(decision.labels))
            size = max(1, decision.fewest)
            return [d.Answer(seat, (a, *(b for b in pool if b != a))[:size]) for a in pool]
        case d.Number():
            return [d.Answer(seat, (decision.high,))]
        case d.Confirm() | d.Mulligan():
            return [d.Answer(seat, (0,)), d.Answer(seat, (1,))]
        case d.Attack() | d.Block() if not _binds_whole_declarations(game, decision):
            own = [id for id in decision.options if game.objects[id].controller == seat]
            return [d.Answer(seat, pairs=((id, at),)) for id in own for at in decision.options[id]]
    return []


def _binds_whole_declarations(game, decision):
    """Menace, requirements, "can't attack alone" and tolls: the combat tests cover those."""
    words = ("must", "alone", "Toll", "Limit")
    ruled = any(word in topic for topic in game.index.rules for word in words)
    return ruled or decision.default or getattr(decision, "limits", None)


def check_secrets(game, seat, decision):
    """Whatever a seat may not know is swapped for a canary, which must not show in its view."""
    secrets = [each for each in game.objects.values() if is_secret(game, each, seat, decision)]
    seats = () if seat is None else (seat,)
    with _swapped(secrets):
        sight = Sight(game, seats, decision)
        asked = put(sight, decision, seats) if seat in decision.seats else None
        view = view_of(sight, Seating(), asked.named if asked else ())
        assert b"Canary" not in msgspec.json.encode((view, asked and asked.prompt)), "a card shows"
        if seat is not None:
            for each in _all_in(Perspective(game, seat, decision), game, secrets):
                assert CANARY not in (each.card, each.concealed, each.chars.card), (
                    f"a card shows: {each}"
                )
    game.actions = {}


def is_secret(game, each, seat, decision):
    """CR 400.2, 406.3, 708.5, 810.5, and E4."""
    offered = isinstance(decision, d.Choose | d.Order) and seat in decision.seats
    if seat in each.shown_to:
        return False
    if each.concealed:
        return each.zone == Zone.EXILE or each.controller != seat
    if offered and each.id in decision.options:
        return False
    if each.zone == Zone.HAND:
        return seat is None or game.players[seat].side != game.players[each.owner].side
    if each.zone in (Pile.DECK, Pile.CURSES):
        return seat != each.owner and each.serial != game.state.format_state.boss_serial
    return each.zone == Zone.LIBRARY


@contextmanager
def _swapped(secrets):
    kept = [(each, each.card, each.concealed, each.base, each.chars) for each in secrets]
    for each in secrets:
        if each.concealed:
            each.concealed = CANARY
        else:
            each.card, each.base, each.chars = CANARY, printed(CANARY), printed(CANARY)
    yield
    for each, *was in kept:
        each.card, each.concealed, each.base, each.chars = was


def _all_in(view, game, secrets):
    yield from (*view.permanents, *view.stack, *view.hand)
    for zone in game.state.zones:
        yield from view.zone(zone)
    for seat in range(len(game.players)):
        yield from (*view.creatures(seat), *view.zone(Zone.HAND, seat))
        yield from view.zone(Zone.LIBRARY, seat)
    for each in secrets[::5]:
        try:
            yield view.object(each.id)
        except Hidden:
            continue
