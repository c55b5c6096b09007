"""What `deep` sees by playing a turn out."""

from manaquest.bots import make_bot
from manaquest.bots.deep import DeepBot
from manaquest.bots.steady import SteadyBot
from manaquest.cards.zones import Step
from manaquest.engine.perspective import Perspective
from tests.support.steady import BEAR, GIANT, OGRE, lands
from tests.support.story import Side, creature, duel, enchantment

LIBRARY = [BEAR, OGRE, "Mountain"] * 5


def choice(bot, game):
    seat = game.decision.seats[0]
    return bot.decide(Perspective(game.game, seat, game.decision), game.decision)


def cast_by(bot, game):
    action = choice(bot, game).action
    return action and game.game.objects[action.source].name


def fatal_trigger():
    trap = enchantment(
        "Snare", "Whenever an opponent casts a creature spell, that player loses 5 life."
    )
    return duel(
        Side([*lands(5), OGRE], [GIANT], library=LIBRARY, life=5), Side([trap], library=LIBRARY)
    )


def test_it_does_not_walk_into_a_trigger_that_would_kill_it():
    assert cast_by(DeepBot(1), fatal_trigger()) is None


def test_it_finds_a_win_that_takes_a_trigger():
    imp = creature(
        "Imp", "0/1", "Whenever you cast an enchantment spell, each opponent loses 3 life."
    )
    charm = enchantment("Charm", "You have no maximum hand size.", "{4}{R}")
    ours = Side([*lands(5), imp], [GIANT, charm], library=LIBRARY, life=6)
    game = duel(ours, Side([GIANT, GIANT], library=LIBRARY, life=3))
    assert cast_by(DeepBot(1), game) == "Charm"


def test_it_does_not_chump_a_creature_that_wins_by_being_blocked():
    brute = creature("Brute", "1/1", "Whenever this creature becomes blocked, you win the game.")
    game = duel(Side([brute], library=LIBRARY), Side([OGRE], library=LIBRARY)).attack("Brute")
    while game.state.turn.step != Step.BLOCKERS:
        game.default()
    assert choice(SteadyBot(), game).pairs
    assert not choice(DeepBot(1), game).pairs


def test_its_budget_is_counted_in_work_so_the_same_view_gets_the_same_verdict():
    game = duel(Side(lands(5), [BEAR, OGRE, GIANT], library=LIBRARY), Side([OGRE], library=LIBRARY))
    view = Perspective(game.game, 0, game.decision)
    first, again = (DeepBot(7, 400).deliberate(view, game.decision) for _ in range(2))
    assert first == again
    assert make_bot("deep:1", 7).deliberate(view, game.decision).games == 0 < first.games
