from random import Random

from manaquest.bots.steady import SteadyBot
from manaquest.cards.zones import Zone
from manaquest.engine.perspective import Perspective
from manaquest.engine.play import play_out, resume
from manaquest.formats.catalogue import Entrant
from manaquest.formats.duel import OFFERING, Duel
from manaquest.sim.games import Lineup, play_game
from manaquest.sim.soak.duels import read_precons


def mirrors(shared, library, count):
    precons = read_precons(shared / "data/precons.jsonl")
    chosen = Random(1).sample([each for each in precons if sum(each.cards.values()) <= 60], count)
    pairs = ([Entrant(name, each.deck(library)) for name in "AB"] for each in chosen)
    return [OFFERING.arrange(library, None, pair) for pair in pairs]


def test_steady_beats_random_with_real_decks(shared, real_library):
    games = enumerate(mirrors(shared, real_library, 40))
    outcomes = [play_game(Lineup(each, ("steady", "random")), seed).outcome for seed, each in games]
    assert sum(outcome.winners == ("seat1",) for outcome in outcomes) >= 35


def test_steady_answers_alike_whatever_the_hidden_cards_are(shared, real_library):
    """At each decision, a new bot is asked again with all the hidden cards swapped about."""
    bot, asked = SteadyBot(), []

    def answer(game, decision):
        seat = decision.seats[0]
        view = Perspective(game, seat, decision)
        given = bot.decide(view, decision)
        piles = [game.contents(Zone.LIBRARY, seat)]
        piles.append(game.contents(Zone.HAND, 1 - seat) + game.contents(Zone.LIBRARY, 1 - seat))
        hidden = [each for pile in piles for each in pile if view.find(each.id) is None]
        faces = [(each.card, each.base, each.chars) for each in hidden]
        for each, face in zip(hidden, faces[::-1], strict=True):
            each.card, each.base, each.chars = face
        assert SteadyBot().decide(Perspective(game, seat, decision), decision) == given
        for each, face in zip(hidden, faces, strict=True):
            each.card, each.base, each.chars = face
        asked.append(given)
        return given

    for seed, arrangement in enumerate(mirrors(shared, real_library, 4)):
        play_out(resume(arrangement.new_state(seed), Duel(), answer), 14)
    assert sum(given.action is not None for given in asked) > 50
