"""`deep` looks ahead on guesses alone, in every format."""

from random import Random

import pytest

from manaquest.bots.deep import DeepBot
from manaquest.bots.steady import SteadyBot
from manaquest.engine.characteristics import printed
from manaquest.engine.guessing import Guesser
from manaquest.engine.knowledge import can_see
from manaquest.engine.perspective import Perspective
from manaquest.engine.play import play_out, resume
from manaquest.formats.catalogue import offering
from manaquest.library.library import Library
from manaquest.sim.games import line_up
from tests.support.story import creature

DRAGON = creature("Dragon", "9/9", "Flying, haste")
FORMATS = [
    ("duel", 2),
    ("encounter", 2),
    ("dungeon", 2),
    ("raid", 3),
    ("challenge", 1),
    ("territory", 2),
]
BUDGET = 600


class Enough(Exception):
    pass


def with_other_secrets(game, seat, chance):
    """Others' hidden cards are all Dragons, and whatever else is hidden is shuffled."""
    state = game.state.copy()
    state.seed += 1
    other = resume(state, game.format, None)
    for each in state.objects.values():
        if each.card and each.owner != seat and not can_see(other, each, seat):
            each.card, each.base, each.chars = DRAGON, printed(DRAGON), printed(DRAGON)
    library = other.contents("library", seat)
    hidden = [each for each in library if not can_see(other, each, seat)]
    for each, card in zip(
        hidden, chance.sample([e.card for e in hidden], len(hidden)), strict=True
    ):
        each.card, each.base, each.chars = card, printed(card), printed(card)
    assert game.format.guess_secrets(other, seat, chance)
    return resume(state, game.format, None)


def verdicts(format, players, count=3):
    """Pairs of them: in the real game, and in one that differs only in what is hidden."""
    state = line_up(Library(), format, players=players).arrangement.new_state(3)
    rules, found = offering(format).rules, []

    def answer(game, decision):
        seat = decision.seats[0]
        view = Perspective(game, seat, decision)
        if seat == 0 and game.state.turn.number > 4:
            verdict = DeepBot(1, BUDGET).deliberate(view, decision)
            if verdict.games and 0.001 < verdict.chance < 0.999:
                other = Perspective(with_other_secrets(game, seat, Random(1)), seat, decision)
                found.append((verdict, DeepBot(1, BUDGET).deliberate(other, decision)))
        if len(found) == count:
            raise Enough
        return (rules.autopilot(game.players[seat]) or SteadyBot()).decide(view, decision)

    with pytest.raises(Enough):
        play_out(resume(state, rules, answer), 60)
    return found


@pytest.mark.parametrize(("format", "players"), FORMATS)
def test_changing_hidden_cards_never_changes_its_choice_or_its_odds(format, players):
    for real, changed in verdicts(format, players):
        assert real == changed


def test_a_bot_that_peeked_would_be_caught(monkeypatch):
    def peek(guesser, _, answerer):
        return resume(guesser._game.state.copy(), guesser._game.format, answerer)

    monkeypatch.setattr(Guesser, "deal", peek)
    assert any(real != changed for real, changed in verdicts("duel", 2))
