"""Delves as short stories.

    game = delve(room("Cell", enemies=[RAT]), party=[Side(battlefield=[KNIGHT])]).walk(NORTH)

The game is in A's first main phase, with no cards but those of the story. `here` are enemies in
the start room. Other keywords are keys of the scenario's file, and may hold cards for names.
"""

import msgspec

from manaquest.cards.card import Card, Deck
from manaquest.cards.zones import Step, Zone
from manaquest.engine import actions
from manaquest.engine import decisions as d
from manaquest.engine.answers import default_answer
from manaquest.engine.match import Match
from manaquest.engine.play import resume
from manaquest.engine.state import Stage
from manaquest.engine.zones import add_card
from manaquest.formats.catalogue import Entrant
from manaquest.formats.dungeon import OFFERING, enemies, room_deck
from manaquest.formats.dungeon.arrangement import DungeonArrangement
from manaquest.formats.dungeon.content import ScenarioFile
from manaquest.formats.dungeon.health import health_of
from manaquest.formats.dungeon.places import square_of
from manaquest.formats.dungeon.plan import START, Tile
from manaquest.formats.dungeon.routes import Spot
from manaquest.formats.dungeon.state import ACTION_STEP, Way, delve_of
from manaquest.library.content.reader import Source
from tests.support.encounters import LIBRARY, Log
from tests.support.story import Side, Story, as_card

NORTH, EAST, SOUTH, WEST = range(4)
TOKEN = "A's token"


def room(name="Cell", size="mini", doors="four", copies=1, **keys):
    return {"name": name, "size": size, "doors": doors, "copies": copies, **keys}


def arrange(rooms, decks, modules=(), house_rules=None, **keys):
    cards = []

    def named(value):
        if isinstance(value, Card):
            cards.append(value)
            return value.name
        if isinstance(value, dict):
            return {key: named(each) for key, each in value.items() if key != "copies"}
        return [*map(named, value)] if isinstance(value, list | tuple) else value

    deck = [f"{each.get('copies', 1)} {each['name']}" for each in (*rooms, *modules)]
    file = {"goal": [{"interact": "start"}], "room_deck": deck, **keys}
    file = named({**file, "rooms": rooms, "modules": modules})
    source = Source(msgspec.convert(file, ScenarioFile), "story.toml", "")
    entrants = [
        Entrant(name, Deck(name, tuple(map(as_card, own))))
        for name, own in zip("ABCD", decks, strict=False)
    ]
    return DungeonArrangement(LIBRARY.with_cards(cards), source, entrants, house_rules)


def delve(*rooms, party=None, here=(), seed=1, **keys):
    party = party or [Side()]
    decks = [() if side.library == Side().library else side.library for side in party]
    state = arrange(rooms or [room(copies=9)], decks, **keys).new_state(seed)
    game = resume(state, OFFERING.rules, lambda g, e: default_answer(g, e, e.seats[0]))
    for seat, side in enumerate(party):
        state.players[seat].life = side.life
        for zone in (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD):
            for each in getattr(side, zone):
                add_card(game, as_card(each), seat, zone)
    log = Log()
    story = DelveStory(Match(OFFERING.rules, state, observer=log), log).until(Step.MAIN1)
    return story.spawn(*here) if here else story


def brawl(ours, theirs, **keys):
    """A lone player's creatures, and enemies in the same room."""
    return delve(party=[Side(battlefield=ours)], here=theirs, **keys)


class DelveStory(Story):
    def __init__(self, match, log):
        self.log = log
        super().__init__(match)

    @property
    def delve(self):
        return delve_of(self.game)

    @property
    def winners(self):
        return self.state.outcome and self.state.outcome.winners

    def health(self, name):
        """0 once it has left the battlefield."""
        return health_of(self.delve, self[name]) if name in self.names(Zone.BATTLEFIELD) else 0

    def square(self, name="A"):
        return square_of(self.game, self[name])

    def staged(self, change):
        """Change the game by hand, at a moment of priority."""
        state = self.match.checkpoint.copy()
        change(resume(state, OFFERING.rules, lambda g, e: default_answer(g, e, e.seats[0])))
        state.stage = Stage.SETTLE
        self.match = Match(OFFERING.rules, state, observer=self.log)
        self._let_autopilots_play()
        return self

    def spawn(self, *cards, at=START):
        return self.staged(lambda game: enemies.spawn(game, cards, Spot(at)))

    def lay(self, square, doors, opened=(), **fields):
        """Put a room that has been cleared on the map. The room deck is left as it is."""
        tile = Tile(self.delve.rooms[0], doors, (), opened, entered=True, cleared=True)

        def change(game):
            room_deck.lay(game, square, tile)
            delve_of(game).change_tile(square, **fields)

        return self.staged(change)

    def retile(self, square, **fields):
        return self.staged(lambda game: delve_of(game).change_tile(square, **fields))

    def put(self, square, came_by=None, seat=0):
        spot = Spot(square, came_by)
        return self.staged(lambda game: delve_of(game).change_hero(seat, spot=spot))

    def deeds(self, way):
        legal = actions.legal_actions(self.game, self.decision.seats[0])
        return [each for each in legal if each.kind == "special" and each.way == way]

    def sides(self, way=Way.MOVE):
        return [each.index for each in self.deeds(way)]

    def act(self, way, side=None):
        """Of several objects or cards, it takes the last."""
        fitting = [each for each in self.deeds(way) if side in (None, each.index)]
        assert fitting, f"{way} is not offered"
        return self.answer(d.Answer(self.decision.seats[0], action=fitting[-1])).resolve()

    def walk(self, *sides):
        """Through a door for each side, in as many turns as it takes. Others stand still."""
        seat = self.decision.seats[0]
        for side in sides:
            start = self.delve.heroes[seat].spot.square
            while self.delve.heroes[seat].spot.square == start:
                if not (self.delve.actions or self.delve.heroes[seat].extra_moves):
                    self.next_turn(seat)
                self.act(Way.MOVE, side)
                while isinstance(self.decision, d.Pick | d.Order):
                    self.default().resolve()
        return self

    def fight(self, *attackers, at=None):
        """One Combat, with every division of damage left as it is offered."""
        return self.act(Way.COMBAT).attack(*attackers, at=at).until(ACTION_STEP)

    def next_turn(self, seat=0):
        """To a player's next main phase. Nothing blocks on the way."""
        number = self.state.turn.number
        while self.decision and (self.state.turn.number == number or not self._is_main(seat)):
            self.default()
        return self

    def _is_main(self, seat):
        return (self.state.turn.active, self.state.turn.step) == ((seat,), Step.MAIN1)

    def defend(self, *blocks):
        """End the turn, block the enemies' attack, and go on to the next turn."""
        while not isinstance(self.decision, d.Block):
            self.default()
        return self.block(*blocks).next_turn()
