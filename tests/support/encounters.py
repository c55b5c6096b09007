"""Encounters as short stories.

    game = encounter(deck=["Goblin Piker"], party=[Side(battlefield=[KNIGHT], hand=["Shock"])])

The deck is listed, and there are no traps, unless the story says otherwise. The first room has been
played, and the game is in the party's first main phase. Other keywords are keys of the file.
"""

from manaquest.cards.card import Deck
from manaquest.cards.zones import Step, Zone
from manaquest.engine.answers import default_answer
from manaquest.engine.decisions import Purpose
from manaquest.engine.match import Match
from manaquest.engine.play import resume
from manaquest.engine.zones import add_card
from manaquest.formats.catalogue import Entrant
from manaquest.formats.encounter import OFFERING
from manaquest.formats.encounter.arrangement import EncounterArrangement
from manaquest.formats.encounter.content import EncounterFile, MiniBoss
from manaquest.formats.encounter.state import Pile, dungeon_of, run_of
from manaquest.library.content.reader import Source
from manaquest.library.library import Library
from tests.support.story import Side, Story, as_card, creature

LIBRARY = Library()
WALL = creature("Wall", "0/9", "Defender")
"""Holds a room, and does nothing else."""


def arrange(deck, decks, boss="", mini_bosses=(), curses=(), house_rules=None, **keys):
    own = [boss, *deck, *curses, *(card for card, _ in mini_bosses)]
    library = LIBRARY.with_cards(each for each in own if not isinstance(each, str))
    file = EncounterFile(
        deck=tuple(map(_name, deck)),
        boss=_name(boss),
        mini_bosses=tuple(MiniBoss(_name(card), depth) for card, depth in mini_bosses),
        curses=tuple(map(_name, curses)),
        **{"order": "listed", "traps": (), "min_deck": 1, **keys},
    )
    entrants = [
        Entrant(name, Deck(name, tuple(map(as_card, cards))))
        for name, cards in zip("ABCDEFG", decks, strict=False)
    ]
    return EncounterArrangement(library, Source(file, "story.toml", ""), entrants, house_rules)


def _name(card):
    return card if isinstance(card, str) else card.name


def encounter(deck, party=None, *, step=Step.MAIN1, seed=1, **keys):
    """With a `step` of None, nothing has been answered yet."""
    party = party or [Side()]
    state = arrange(deck, [side.library for side in party], **keys).new_state(seed)
    game = resume(state, OFFERING.rules, lambda g, d: default_answer(g, d, d.seats[0]))
    for seat, side in enumerate(party):
        for zone in (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD):
            for each in getattr(side, zone):
                add_card(game, as_card(each), seat, zone)
    log = Log()
    story = EncounterStory(Match(OFFERING.rules, state, observer=log), log)
    return story.until(step, turn=1) if step else story


class Log(list):
    """The notes and the autopilot's reasons, as sentences."""

    def __bool__(self):
        return True

    def happened(self, game, events):
        pass

    def noted(self, game, note):
        words = (e if isinstance(e, str) else game.last_known(e).name for e in note.parts)
        self.append("".join(words) + f" ({note.rule})" * bool(note.rule))

    def answered(self, game, decision, answer):
        if answer.reason:
            self.append(answer.reason)

    def has(self, words):
        return any(words in line for line in self)


class EncounterStory(Story):
    def __init__(self, match, log):
        self.log = log
        super().__init__(match)

    def default(self):
        """A full hand loses its newest cards, and so keeps the story's."""
        if getattr(self.decision, "purpose", None) == Purpose.DISCARD:
            return self.say(*self.decision.options[-self.decision.fewest :])
        return super().default()

    @property
    def run(self):
        return run_of(self.game)

    @property
    def dungeon(self):
        """The names of the dungeon's permanents."""
        return self.names(Zone.BATTLEFIELD, dungeon_of(self.game).id)

    @property
    def deck(self):
        """Top first."""
        return self.names(Pile.DECK)[::-1]

    @property
    def winners(self):
        return self.state.outcome and self.state.outcome.winners

    def next_round(self, rounds=1):
        """Through the dungeon's turn to the party's next main phase, with no attack or block."""
        turn = self.state.turn.number
        return self.until(Step.MAIN1, turn + 2 * rounds - (turn + 1) % 2)
