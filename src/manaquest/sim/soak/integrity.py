"""What must be true of every state, whatever was played."""

from collections import Counter

from manaquest.cards.zones import Zone
from manaquest.engine.state import GameState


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


def serials(state: GameState) -> set[int]:
    """The pieces of cardboard in a game. None should ever go missing."""
    return {each.serial for each in state.objects.values() if each.serial}
