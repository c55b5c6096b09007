"""Stories in which `steady` plays: `steady(duel(...)).names("graveyard", 1)`."""

from manaquest.bots.steady import SteadyBot
from manaquest.cards.zones import Step
from manaquest.engine.perspective import Perspective
from tests.support.story import card, creature

BEAR = creature("Bear", "2/2", cost="{1}{R}")
OGRE = creature("Ogre", "3/3", cost="{2}{R}")
GIANT = creature("Giant", "5/5", cost="{4}{R}")
RAT = creature("Rat", "1/1", cost="{R}")
GROWTH = card("Growth", "Instant", "Target creature gets +3/+3 until end of turn.", "{R}")
MURDER = card("Murder", "Instant", "Destroy target creature.", "{2}{R}")
SWORD = card("Sword", "Artifact - Equipment", "Equipped creature gets +2/+0.\nEquip {0}")


def lands(count):
    return ["Mountain"] * count


def steady(story, until=Step.END, seats=(0,), turn=None):
    """`steady` answers for some seats up to a step, and the others do as little as they can."""
    for _ in range(500):
        now, decision = story.state.turn, story.decision
        if decision is None or (now.step == until and turn in (None, now.number)):
            return story
        if (seat := decision.seats[0]) in seats:
            story.answer(SteadyBot().decide(Perspective(story.game, seat, decision), decision))
        else:
            story.default()
    raise AssertionError(f"{until} never came")
