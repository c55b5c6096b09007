"""Two games that differ only in what is face down must look alike to every seat."""

from random import Random

from manaquest.engine import saving
from manaquest.engine.guessing import Guesser
from manaquest.engine.perspective import Perspective
from manaquest.formats.territory import OFFERING
from tests.support.territory import BEAR, OGRE, Army, begun, war


class Log:
    def __init__(self):
        self.lines = []

    def happened(self, game, events):
        self.lines += events

    def noted(self, game, note):
        self.lines.append(note)

    def answered(self, game, decision, answer):
        pass


def all_that_is_known(game, seat):
    view = Perspective(game.game, seat, game.decision)
    found = [view.find(id) for id in range(len(game.game.players), game.state.next_id + 1)]
    return repr((found, vars(view.format_state), game.state.history, game.decision))


def test_t3_nothing_that_a_seat_can_look_at_depends_on_a_face_down_land_or_wild():
    first, second = (
        war(Army("a1"), Army("h8"), fog={"d4": land}, lairs={"d4": wild})
        for land, wild in (("Island", BEAR), ("Swamp", OGRE))
    )
    assert all_that_is_known(first, 0) == all_that_is_known(second, 0)
    assert all_that_is_known(first, 0) != all_that_is_known(second.claim("a2"), 0)


def test_t16_no_id_event_or_note_tells_where_an_exchanged_land_went():
    told = []
    for square in ("c3", "f5"):
        game = war(Army("a1"), Army({"h8": "Forest", "h7": "Island"}))
        game.match.observer = log = Log()
        game.effect("Destroy target Island.", at="Island").point(square)
        assert game.beneath(square) == "Island"
        told.append((all_that_is_known(game, 0), all_that_is_known(game, 1), log.lines))
    assert told[0] == told[1]


def test_a_bots_guess_does_not_depend_on_the_true_map():
    game = begun(content="the-unmapped-wood").until("main1")
    guesses = []
    for _ in range(2):
        books = game.books
        fog = [n for n, holder in enumerate(game.atlas.holders) if holder < 0]
        turned = dict(zip(fog, reversed([books.plots[n] for n in fog]), strict=True))
        books.plots = tuple(turned.get(n, plot) for n, plot in enumerate(books.plots))
        books.lairs = dict(zip(books.lairs, reversed(books.lairs.values()), strict=True))
        guessed = Guesser(game.game, 0).deal(Random(1), None).state.format_state
        guesses.append((guessed.plots, guessed.lairs))
    assert guesses[0] == guesses[1]
    assert guesses[0][0] != game.books.plots


def test_a_game_is_saved_with_its_map():
    game = begun(content="the-unmapped-wood").until("main1", 3)
    state, _ = saving.load(saving.dump(game.match.checkpoint))
    assert state.format == OFFERING.rules.name
    assert state.format_state == game.match.checkpoint.format_state
