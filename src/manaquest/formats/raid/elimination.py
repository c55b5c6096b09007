"""R19-R20: raiders fall, and come back."""

from itertools import takewhile
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import COMBAT_PHASE, Step, Zone
from manaquest.engine import libraries
from manaquest.engine.context import NOTHING, Context
from manaquest.engine.dispatch import objects, perform
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.life import clear_away
from manaquest.engine.mulligans import OPENING_HAND
from manaquest.engine.triggers import emit
from manaquest.engine.zones import OUTSIDE, move
from manaquest.formats.raid.state import Fall, Happening, raid_of, raiders_of

FOR_GOOD: Final = 3
"""R20."""
LANDS: Final = t.Search(t.And((t.OfSupertype("Basic"), t.OfType("Land"))), 5, may_fail=True)
COMPANION: Final = t.Search(t.OfType("Creature"), 1, may_fail=True)


def is_gone(game: Game, raider: Player) -> bool:
    """R20. One who concedes does not return either."""
    return raider.lost == "conceded" or raid_of(game).eliminations(raider.id) >= FOR_GOOD


def eliminate(game: Game, raider: Player) -> None:
    raid = raid_of(game)
    raid.falls += (Fall(raider.id, raid.fight),)
    if is_gone(game, raider):
        game.note(raider, " is gone for good.", rule="R20")
    else:
        game.note(raider, " will return when this fight is won.", rule="R19")
    count = raid.eliminations(raider.id)
    emit(game, [Event(Happening.FALL, raider.id, player=raider.id, amount=count)])
    clear_away(game, raider)


def bring_back_the_fallen(game: Game) -> None:
    fallen = [each for each in raiders_of(game) if each.lost and not is_gone(game, each)]
    for raider in fallen:
        _bring_back(game, raider)
    if fallen:
        raid_of(game).truce = True
        game.note("There is no combat until the Dungeon Master's next turn.", rule="R19")
        turn = game.state.turn
        begun = tuple(takewhile(lambda step: step != Step.BEGIN_COMBAT, turn.upcoming))
        turn.upcoming = begun + without_combat(turn.upcoming[len(begun) :])


def without_combat(steps: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(step for step in steps if step not in COMBAT_PHASE)


def _bring_back(game: Game, raider: Player) -> None:
    raider.lost, raider.has_left, raider.life = "", False, raider.starting_life
    raider.counters, raider.designations, raider.pool, raider.speed = NOTHING, NOTHING, (), 0
    game.note(raider, " returns to the raid.", rule="R19")
    emit(game, [Event(Happening.RETURN, raider.id, player=raider.id)])
    cards = [each for each in game.contents(OUTSIDE) if each.owner == raider.id and each.serial]
    move(game, cards, Zone.LIBRARY)
    libraries.shuffle(game, raider)
    found = [*_search(game, raider, LANDS), *_search(game, raider, COMPANION)]
    move(game, found, Zone.BATTLEFIELD)
    libraries.shuffle(game, raider)
    libraries.draw(game, raider, min(OPENING_HAND, len(raider.library)))


def _search(game: Game, raider: Player, search: t.Search) -> list[GameObject]:
    context = Context(raider.id, raider.id)
    perform(game, search, context)
    return objects(game, t.Recalled(), context)
