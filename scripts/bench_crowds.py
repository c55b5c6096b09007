"""How the cost of play grows with the size of the battlefield. `make bench` runs it."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from random import Random

from manaquest.bots.steady import SteadyBot
from manaquest.cards.card import Card, Face
from manaquest.cards.zones import Step, Zone
from manaquest.engine.characteristics import printed
from manaquest.engine.combat.attacking import set_attacking
from manaquest.engine.combat.blocking import declare_blockers
from manaquest.engine.decisions import Answer, Decision
from manaquest.engine.game import Game
from manaquest.engine.perspective import Perspective
from manaquest.engine.play import Seat, new_state, play_out, resume
from manaquest.engine.state import Stage, Turn
from manaquest.engine.zones import add_card
from manaquest.formats.duel import OFFERING
from manaquest.library.decks import load_deck
from manaquest.library.library import Library

PERMANENTS = (20, 200)
MOST_FOR_PERMANENTS = 15
ATTACKERS = (10, 100)
MOST_FOR_ATTACKERS = 1000
"""The cube of the growth. To try every assignment would cost about 10^190 times as much."""
TEXTS = ("", "", "", "Flying", "Reach", "Menace", "Trample", "Deathtouch", "First strike")
LURE = "This creature must be blocked if able."

Trial = Callable[[], object]


def steady(game: Game, decision: Decision) -> Answer:
    return SteadyBot().decide(Perspective(game, decision.seats[0], decision), decision)


def crowded(decks: Sequence[Sequence[Card]], sides: Sequence[Sequence[Card]], seed: int) -> Game:
    """Each has two life for each permanent, so that no attack simply ends the game."""
    seats = [Seat(f"{n}", f"{n}", deck, 2 * len(sides[n])) for n, deck in enumerate(decks)]
    game = resume(new_state(OFFERING.rules.name, seats, seed), OFFERING.rules, steady)
    for seat, cards in enumerate(sides):
        for card in cards:
            add_card(game, card, seat, Zone.BATTLEFIELD).summoning_sick = False
    return game


def a_turn(decks: Sequence[Sequence[Card]], size: int, seed: int) -> Trial:
    """A whole turn of `steady`, with permanents and hands drawn at random from the decks."""
    chance = Random(seed)
    staying = [[card for card in deck if _stays(card)] for deck in decks]
    game = crowded(decks, [chance.choices(cards, k=size // 2) for cards in staying], seed)
    for seat, deck in enumerate(decks):
        for card in chance.sample(deck, 4):
            add_card(game, card, seat, Zone.HAND)
    game.state.stage, game.state.next_team = Stage.NEXT_STEP, seed % 2
    return lambda: play_out(game, 1)


def _stays(card: Card) -> bool:
    chars = printed(card)
    return (
        chars.is_permanent and "Legendary" not in chars.supertypes and not chars.abilities.enchant
    )


def a_block(size: int, seed: int) -> Trial:
    """As many blockers as attackers, of all sizes. Some attackers must be blocked."""
    chance = Random(seed)

    def creature(texts: Sequence[str]) -> Card:
        power, toughness = (str(chance.randint(1, 6)) for _ in "pt")
        return Card.of(Face("Beast", "Creature", "{1}", chance.choice(texts), power, toughness))

    sides = [[creature(texts) for _ in range(size)] for texts in ((*TEXTS, LURE), TEXTS)]
    game = crowded([(), ()], sides, seed)
    game.state.turn = Turn(1, (0,), Step.BLOCKERS)
    set_attacking(game, [(each.id, 1) for each in game.creatures(0)])
    return lambda: declare_blockers(game)


def costs(set_up: Callable[[int, int], Trial], sizes: Sequence[int], seconds: float) -> list[float]:
    """The mean CPU seconds at each size. They take turns, and no position comes twice."""
    spent = [0.0] * len(sizes)
    set_up(min(sizes), 0)()  # This compiles the cards.
    for seed in count(1):
        for place, size in enumerate(sizes):
            trial, start = set_up(size, seed), time.process_time()
            trial()
            spent[place] += time.process_time() - start
        if sum(spent) >= seconds:
            break
    return [each / seed for each in spent]


def report_turns(library: Library, seconds: float) -> bool:
    decks = [load_deck(library, name).cards for name in OFFERING.default_decks]
    (few, many), (small, large) = costs(partial(a_turn, decks), PERMANENTS, 3 * seconds), PERMANENTS
    print(f"\nA turn with {small} permanents takes {few * 1000:.1f} ms.")
    print(f"With {large} it costs {many / few:.1f} times that; the limit is {MOST_FOR_PERMANENTS}.")
    return many / few <= MOST_FOR_PERMANENTS


def report_blocks(_: Library, seconds: float) -> bool:
    (few, many), (small, large) = costs(a_block, ATTACKERS, seconds), ATTACKERS
    print(f"\nBlocking {small} attackers with as many creatures takes {few * 1000:.1f} ms.")
    print(f"With {large} it costs {many / few:.0f} times that; the limit is {MOST_FOR_ATTACKERS}.")
    return many / few <= MOST_FOR_ATTACKERS
