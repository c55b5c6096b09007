"""The delve's events in the story. Most have a note of the format's own, and need only a cue."""

from collections.abc import Sequence
from typing import Final

from manaquest.cards.tree import EventKind as Kind
from manaquest.cards.zones import Zone
from manaquest.engine.events import NOBODY, Event
from manaquest.formats.dungeon.state import Happening, Pile, delve_of
from manaquest.formats.shared.non_player import FALLEN
from manaquest.server.protocol.story import Banner, Damage, Death, DieRoll
from manaquest.server.table.sentences import Part, Teller

_ROLLS: Final = {
    "blank": DieRoll("blank", "Nothing stirs"),
    "chaos": DieRoll("chaos", "Chaos: the room stirs again"),
    "planeswalk": DieRoll("planeswalk", "Planeswalk: an extra Move"),
}


def tell(teller: Teller, events: Sequence[Event]) -> list[Event]:
    """Returns those that are told as in a duel."""
    return [event for event in _tell_wounds(teller, events) if not _told(teller, event)]


def _tell_wounds(teller: Teller, events: Sequence[Event]) -> list[Event]:
    """D14, D20: what floats from a creature is the Health or life that is lost, not the damage."""
    game = teller.game
    hits = [e for e in events if e.kind == Kind.DAMAGE and _is_creature(teller, e.subject)]
    wounds = [event for event in events if event.kind == Happening.WOUND]
    for hit in hits:
        parts: list[Part] = [hit.other, f" deals {hit.amount} damage to ", hit.subject]
        wound = next((e for e in wounds if (e.subject, e.other) == (hit.subject, hit.other)), None)
        if wound:
            wounds.remove(wound)
            parts.append(f", which loses {wound.amount} Health")
            teller.cue(Damage(wound.subject, wound.amount))
        attackers = game.state.combat.attackers
        recoils = attackers.get(hit.other) is None and attackers.get(hit.subject) == hit.other
        teller.say(*parts, ".", rule="D21" if recoils else "D20" if wound else "")
    for wound in wounds:
        teller.cue(Damage(wound.subject, wound.amount))
        if wound.other != NOBODY:
            teller.say(wound.subject, f" loses {wound.amount} Health.", rule="D20")
    return [event for event in events if event not in hits]


def _is_creature(teller: Teller, id: int) -> bool:
    found = teller.game.last_known_object(id)
    return found is not None and found.chars.is_creature


def _told(teller: Teller, event: Event) -> bool:
    delve = delve_of(teller.game)
    match event.kind:
        case Happening.ARRIVE if event.detail == "first":
            tile = delve.tile_of(event.player)
            lair = any(
                e.name in delve.scenario.bosses for each in tile.modules for e in each.enemies
            )
            teller.pause()
            teller.cue(
                Banner(tile.name, tile.room.card.faces[0].text, "danger" if lair else "place")
            )
        case Happening.DIE:
            teller.pause()
            teller.cue(_ROLLS[event.detail])
        case Happening.LOOT:
            finder = teller.game.players[event.player]
            teller.flip(teller.card(event.subject), f"{finder.name} finds", finder.id)
        case Happening.GOAL:
            teller.cue(Banner("Done", delve.scenario.goal[event.amount].text, "place"))
        case Kind.MOVE if event.destination in (Pile.LURKING, FALLEN):
            if event.origin == Zone.BATTLEFIELD:
                teller.cue(Death(event.subject))
        case _:
            return False
    return True
