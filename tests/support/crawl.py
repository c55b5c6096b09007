"""A table of Dungeon Deck in a small scenario, and the steps that people take at it."""

from manaquest.cards.card import Deck
from manaquest.formats.catalogue import Entrant, offering
from manaquest.library.library import Library
from manaquest.server.protocol import prompts as p
from manaquest.server.table import Table
from tests.server.table.party import ANN, Evening
from tests.support import tiny_scenario
from tests.support.story import creature

BRUTES = [creature("Brute", "5/5", "Haste", "{0}")] * 7


def seated(home, text, members, decks, seed):
    path = tiny_scenario.install(home, text)
    entrants = [Entrant(each.title, each) for each in decks]
    arrangement = offering("dungeon").arrange(Library(home), path, entrants)
    return Evening(Table.create("dungeon", arrangement, seed, members))


def crawl(home, *members, players=1, text=tiny_scenario.TEXT, cards=BRUTES, seed=1):
    """In Ann's first main phase."""
    decks = [Deck(name, tuple(cards)) for name in "ABCD"[:players]]
    evening = seated(home, text, members or (ANN,), decks, seed)
    evening.play_until(lambda: isinstance(evening["ann"].prompt, p.PriorityPrompt))
    return evening


def act(guest, label, take=True):
    """In this turn if an action is left, and else in their next."""

    def labels():
        return [each.label for each in getattr(guest.prompt, "plays", ())]

    guest.evening.play_until(lambda: label in labels())
    if take:
        guest.respond(labels().index(label))


def go(guest, side, turning):
    """Through an unopened door."""
    while not isinstance(guest.prompt, p.PickPrompt):
        act(guest, f"Move {side}")
    guest.respond(turning)


def into_the_nest(evening, *creatures):
    """Ann casts these, and goes north. The room's other door is to the east."""
    ann = evening["ann"]
    for name in creatures:
        ann.play(name)
    go(ann, "north", 0)
    return ann


def in_mid_game(home):
    """Ann has a wounded Brute and some loot, and is turning her second new room."""
    ann = into_the_nest(crawl(home), "Brute")
    act(ann, "Combat")
    ann.answer_plainly()
    act(ann, "Loot")
    ann.respond(*ann.prompt.options)
    act(ann, "Move east")
    return ann.evening.table
