"""Raids as short stories.

    game = raid([boss("Ogre", "3/3", 1, final=True)], [Side(battlefield=[KNIGHT])] * 4)

The pre-raid is over, the first boss has entered and has not attacked, and the game is in the
raiders' main phase. With `start=False` it is their first turn. Other keywords are keys of the file.
"""

from manaquest.cards.card import Deck
from manaquest.cards.zones import Step, Zone
from manaquest.engine.answers import default_answer
from manaquest.engine.decisions import Purpose
from manaquest.engine.match import Match
from manaquest.engine.play import resume
from manaquest.engine.zones import add_card
from manaquest.formats.catalogue import Entrant
from manaquest.formats.raid import OFFERING
from manaquest.formats.raid.arrangement import RaidArrangement
from manaquest.formats.raid.bosses import bosses_of, hit_points
from manaquest.formats.raid.content import RaidFile
from manaquest.formats.raid.state import dm_of, raid_of
from manaquest.library.content.reader import Source
from tests.support.encounters import LIBRARY, Log
from tests.support.story import Side, Story, as_card, card


def boss(name, size, place, text="", final=False):
    return card(name, f"{'Final ' * final}Boss - Horror", f"Deep {place}\n{text}", "", size)


def encounter_card(name, keyword, text=""):
    return card(name, "Encounter", f"{keyword}\n{text}", "")


def arrange(pile, decks, dm_deck=("Swamp",) * 20, **keys):
    library = LIBRARY.with_cards(each for each in (*pile, *dm_deck) if not isinstance(each, str))
    names = [[as_card(each).name for each in cards] for cards in (pile, dm_deck)]
    file = RaidFile(pile=tuple(names[0]), deck=tuple(names[1]), **keys)
    entrants = [
        Entrant(name, Deck(name, tuple(map(as_card, cards))))
        for name, cards in zip("ABCDEFGHIJ", decks, strict=False)
    ]
    return RaidArrangement.of_file(library, Source(file, "story.toml", ""), entrants)


def raid(pile, raiders=1, dm=None, *, start=True, **keys):
    """`raiders` is a list of sides, or how many have nothing."""
    raiders = [Side()] * raiders if isinstance(raiders, int) else raiders
    dm = dm or Side()
    state = arrange(pile, [side.library for side in raiders], dm.library, **keys).new_state(1)
    if start:
        state.format_state.pre_raid = 0
    game = resume(state, OFFERING.rules, lambda g, d: default_answer(g, d, d.seats[0]))
    for seat, side in enumerate([*raiders, dm]):
        for zone in (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD):
            for each in getattr(side, zone):
                add_card(game, as_card(each), seat, zone)
    log = Log()
    story = RaidStory(Match(OFFERING.rules, state, observer=log), log)
    return story.until(Step.MAIN1, len(state.teams) + 1) if start else story


class RaidStory(Story):
    def __init__(self, match, log):
        self.log = log
        super().__init__(match)

    def default(self):
        """A full hand loses its newest cards, and so keeps the story's."""
        if getattr(self.decision, "purpose", None) == Purpose.DISCARD:
            return self.say(*self.decision.options[-self.decision.fewest :])
        return super().default()

    @property
    def raid(self):
        return raid_of(self.game)

    @property
    def dm(self):
        return dm_of(self.game).id

    @property
    def bosses(self):
        """The hit points of each boss on the battlefield."""
        return {each.name: hit_points(each) for each in bosses_of(self.game)}

    @property
    def winners(self):
        return self.state.outcome and self.state.outcome.winners

    def burn(self, name, damage, by=0):
        return self.effect(f"Trick deals {damage} damage to any target.", name, by=by)

    def eliminate(self, name):
        return self.effect("Target player loses 99 life.", name, by=self.dm)

    def settle(self):
        """Answer by default until someone has priority with an empty stack."""
        while self.decision and (self.game.stack or hasattr(self.decision, "purpose")):
            self.default()
        return self

    def next_turn(self, turns=1, step=Step.MAIN1):
        return self.until(step, self.state.turn.number + turns)
