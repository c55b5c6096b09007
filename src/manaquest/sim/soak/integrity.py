"""What must be true of every state, whatever was played."""

from collections import Counter
from itertools import zip_longest

from manaquest.cards.zones import Zone
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.state import GameState
from manaquest.engine.state_based import check_state


class BrokenState(Exception):
    """The engine has let something impossible come about."""


def check_zones(state: GameState) -> None:
    """Each object is in exactly one zone, the one that it says; and each card is one object."""
    places = [(id, name) for name, ids in state.zones.items() for id in ids]
    for player in state.players:
        for name in (Zone.LIBRARY, Zone.HAND, Zone.GRAVEYARD):
            ids: list[int] = getattr(player, name)
            places += [(id, name) for id in ids]
            if any(id in state.objects and state.objects[id].owner != player.id for id in ids):
                raise BrokenState(f"another's card is in the {name} of {player.name}")
    settled = [each for each in state.objects.values() if not each.arriving]
    listed, claimed = Counter(places), Counter((each.id, each.zone) for each in settled)
    if listed.items() != claimed.items():
        raise BrokenState(
            f"zones and objects disagree on {(listed - claimed) + (claimed - listed)}"
        )
    cards = [each.serial for each in settled if each.serial]
    if len(set(cards)) < len(cards):
        raise BrokenState(f"card {Counter(cards).most_common(1)[0][0]} is in two places")


def check_the_end(final: GameState) -> None:
    check_zones(final)
    if final.outcome is None:
        raise BrokenState(f"the game was stopped, unfinished, in turn {final.turn.number}")


def serials(state: GameState) -> set[int]:
    """The pieces of cardboard in a game. None should ever go missing."""
    return {each.serial for each in state.objects.values() if each.serial}


def check_settled(game: Game) -> None:
    """As a player gets priority, working everything out afresh must change nothing.

    The engine saves time by knowing when the layers and state-based actions can be passed over.
    """
    before = [_looks(each) for each in game.permanents]
    refresh(game)
    check_state(game)
    for was, now in zip_longest(before, map(_looks, game.permanents)):
        if was != now:
            raise BrokenState(f"the engine had not caught up: {was} should be {now}")


def _looks(each: GameObject) -> tuple[object, ...]:
    chars = each.chars
    kind = chars.types, chars.subtypes, chars.colors, chars.abilities.keywords
    return chars.name, each.controller, each.attached_to, chars.power, chars.toughness, *kind
