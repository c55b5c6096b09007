"""Stories on a map.

    game = war(Army("c3 c4", {"c4": BEAR}), Army("c5 c6"))
    game.claim("d4").move("Bear", "d4")

A land is a Forest unless it is named: `Army({"c3": "Island"})`, `fog={"d4": "Swamp"}`.
"""

from msgspec import Struct

from manaquest.cards.zones import Step, Zone
from manaquest.engine import actions
from manaquest.engine import decisions as d
from manaquest.engine.answers import default_answer
from manaquest.engine.events import NOBODY
from manaquest.engine.match import Match
from manaquest.engine.play import Seat, new_state, resume
from manaquest.engine.state import Stage
from manaquest.engine.zones import add_card
from manaquest.formats.catalogue import Entrant
from manaquest.formats.territory import DECKS, OFFERING, lands, troops, wilds
from manaquest.formats.territory.arrangement import WILDS
from manaquest.formats.territory.atlas import Atlas
from manaquest.formats.territory.grid import SQUARES, name_of
from manaquest.formats.territory.state import OFF_THE_MAP, Plot, Setting, TerritoryState, war_of
from manaquest.formats.territory.swaps import BASICS
from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from tests.support.story import Story, as_card, creature, instant

SQUARE = {name_of(square): square for square in SQUARES}
BEAR = creature("Bear", "2/2")
OGRE = creature("Ogre", "3/3")
WALL = creature("Wall", "0/4", "Defender")
FILLER = instant("Idle Thought", "Scry 1.", "{99}")


class Army(Struct):
    """`creatures` maps a square to a creature, or to a list of two. They are ready to attack."""

    lands: str | dict
    creatures: dict = {}
    hand: list = []
    others: list = []
    commander: object = None
    library: list = (FILLER,) * 20
    life: int = 20


def war(*armies, fog=None, lairs=None, diagonals=False):
    """A game in A's first main phase."""
    seats = [
        Seat(name, name, [*map(as_card, e.library)], e.life, commanders=_listed(e.commander))
        for name, e in zip("ABCD", armies, strict=False)
    ]
    basics = tuple(map(as_card, BASICS))
    setting = Setting(
        basics=basics, nonbasics=(), identities=("",) * len(armies), diagonals=diagonals
    )
    books = TerritoryState(setting, stock=(10,) * len(basics))
    state = new_state("territory", seats + [WILDS] * bool(lairs), 1, format_state=books)
    game = resume(state, OFFERING.rules, lambda g, asked: default_answer(g, asked, asked.seats[0]))
    held = [_named_lands(army.lands) for army in armies]
    named = {name: card for each in (fog or {}, *held) for name, card in each.items()}
    books.plots = tuple(Plot(as_card(named.get(name, "Forest"))) for name in SQUARE)
    books.lands = tuple(lands.new_fog(game).id for _ in SQUARES)
    books.lairs = {SQUARE[name]: as_card(card) for name, card in (lairs or {}).items()}
    for seat, army in enumerate(armies):
        for name in held[seat]:
            lands.turn_up(game, seat, SQUARE[name]).summoning_sick = False
            wilds.wake(game, SQUARE[name])
        for name, cards in army.creatures.items():
            for card in _listed(cards):
                made = add_card(game, card, seat, Zone.BATTLEFIELD)
                made.summoning_sick = False
                troops.place(game, made, SQUARE[name])
        for zone, cards in ((Zone.HAND, army.hand), (Zone.BATTLEFIELD, army.others)):
            for card in cards:
                add_card(game, as_card(card), seat, zone)
    state.stage = Stage.NEXT_STEP
    return War(Match(OFFERING.rules, state)).until(Step.MAIN1)


def _named_lands(given):
    return dict.fromkeys(given.split(), "Forest") if isinstance(given, str) else given


def _listed(cards):
    return [*map(as_card, cards if isinstance(cards, list) else [cards] if cards else [])]


def arranged(decks=DECKS[:2], content=None, library=None, **house_rules):
    library = library or Library()
    loaded = (load_deck(library, each) if isinstance(each, str) else each for each in decks)
    entrants = [Entrant(name, deck) for name, deck in zip("ABCD", loaded, strict=False)]
    return OFFERING.arrange(library, content, entrants, house_rules)


def begun(*args, seed=1, **options):
    """A whole game, at its first question."""
    return War(Match(OFFERING.rules, arranged(*args, **options).new_state(seed)))


class War(Story):
    """Squares are named, from a1 to h8."""

    @property
    def atlas(self):
        return Atlas(self.game)

    @property
    def books(self):
        return war_of(self.game)

    def land(self, square):
        return self.game.objects[self.books.lands[SQUARE[square]]]

    def beneath(self, square):
        return self.books.plots[SQUARE[square]].card.name

    def holder(self, square):
        seat = self.land(square).controller
        return None if seat == NOBODY else self.game.players[seat].name

    def where(self, name):
        """The squares of the creatures of a name, with "-" for one that is off the map."""
        pieces = (self.atlas.pieces.get(each.id) for each in self.all(name))
        squares = (piece.square for piece in pieces if piece)
        return " ".join(sorted("-" if n == OFF_THE_MAP else name_of(n) for n in squares))

    def orders(self, way, name=None):
        ids = name and [each.id for each in self.all(name)]
        legal = actions.legal_actions(self.game, self.decision.seats[0])
        own = (e for e in legal if e.kind == "special" and e.way == way)
        return {name_of(e.index): e for e in own if not name or e.source in ids}

    def squares(self, way=None, name=None):
        """Those of the special actions of one kind, or else those that a question offers."""
        if way:
            return " ".join(sorted(self.orders(way, name)))
        return " ".join(sorted(name_of(self.atlas.square_of(id)) for id in self.decision.options))

    def claim(self, square):
        return self._order("claim", None, square)

    def move(self, name, square):
        return self._order("move", name, square)

    def place(self, name, square):
        return self._order("place", name, square)

    def point(self, square):
        return self.answer(d.Answer(self.decision.seats[0], (self.land(square).id,)))

    def next_turn(self):
        return self.until(Step.MAIN1, self.state.turn.number + 1)

    def attack_options(self):
        """Go on to this turn's attack, and give what each creature could attack."""
        while not isinstance(self.decision, d.Attack) and self.state.turn.step != Step.MAIN2:
            self.default()
        return self._named_options(d.Attack)

    def block_options(self):
        while not isinstance(self.decision, d.Block) and self.state.turn.step != Step.MAIN2:
            self.default()
        return self._named_options(d.Block)

    def _named_options(self, kind):
        options = self.decision.options if isinstance(self.decision, kind) else {}
        known = self.game.last_known
        return {known(id).name: [known(at).name for at in ats] for id, ats in options.items()}

    def _order(self, way, name, square):
        return self.answer(d.Answer(self.decision.seats[0], action=self.orders(way, name)[square]))
