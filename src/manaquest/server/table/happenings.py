"""Events in plain sentences."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.events import Event
from manaquest.engine.zones import OUTSIDE
from manaquest.server.protocol import story as shown
from manaquest.server.table.passages import chosen_modes, costs_paid
from manaquest.server.table.sentences import Part, Teller, counted, listed

Kind = t.EventKind


def tell(teller: Teller, events: Sequence[Event]) -> None:
    """Events that happened together, a sentence for each run of like ones."""
    kinds = {event.kind for event in events}
    if _TOGETHER.keys().isdisjoint(kinds) and _ONE_BY_ONE.keys().isdisjoint(kinds):
        return
    damaged = Kind.DAMAGE in kinds
    told = (event for event in events if not (damaged and event.kind == Kind.LOSE_LIFE))
    told = (event for event in told if (event.kind, event.detail) != (Kind.MOVE, Kind.MILL))
    for _, alike in groupby(told, _likeness):
        run = list(alike)
        if run[0].kind in _TOGETHER:
            _TOGETHER[run[0].kind](teller, run)
        elif run[0].kind in _ONE_BY_ONE:
            for event in run:
                _ONE_BY_ONE[event.kind](teller, event)


def _likeness(event: Event) -> tuple[object, ...]:
    return event.kind, event.player, event.other, event.origin, event.destination, event.detail


def _aimed(teller: Teller, id: int) -> list[Part]:
    each = teller.game.last_known_object(id)
    if each is None or (context := each.context) is None:
        return ["."]
    targets = [id for ids in context.targets.values() for id in ids]
    extras = [*costs_paid(each), *([f"X = {context.x}"] if context.x else [])]
    paid = [" with ", *listed(extras)] if extras else []
    quoted = [f'"{text.rstrip(".")}"' for text in chosen_modes(each)]
    modes = [", choosing ", *listed(quoted)] if quoted else []
    return [*paid, *modes, *([", targeting ", *listed(targets)] if targets else []), "."]


def _cast(teller: Teller, event: Event) -> None:
    origin, aimed = _ORIGINS.get(event.origin, ""), _aimed(teller, event.subject)
    teller.say(event.player, " casts ", event.subject, origin, *aimed)
    caption = f"{teller.game.players[event.player].name} casts"
    teller.flip(teller.card(event.subject), caption, event.player)


def _activate(teller: Teller, event: Event) -> None:
    """Where the card has several abilities, the one that is used is quoted."""
    aimed, used = _aimed(teller, event.other), teller.game.last_known_object(event.other)
    which = f"the {event.detail} ability" if event.detail else "the ability"
    if used and used.ability and len(used.chars.abilities.activated) > 1 and not event.detail:
        which = f'"{used.ability.text.rstrip(".")}"' if used.ability.text else which
    teller.say(event.player, f" uses {which} of ", event.other, *aimed)


def _transform(teller: Teller, event: Event) -> None:
    faces = teller.card(event.subject).card.other_faces
    teller.say(faces[0].name if faces else "A card", " transforms into ", event.subject, ".")


def _search(teller: Teller, event: Event) -> None:
    own = event.other == event.player
    whose: list[Part] = ["their"] if own else [event.other, "'s"]
    teller.say(event.player, " searches ", *whose, " library.")


def _shuffle(teller: Teller, event: Event) -> None:
    if teller.game.state.turn.number:
        teller.say(event.player, " shuffles their library.")


def _mill(teller: Teller, events: Sequence[Event]) -> None:
    teller.say(events[0].player, " mills ", *listed(map(teller.moved, events)), ".")


def _damage(teller: Teller, event: Event) -> None:
    victim: Part = "itself" if event.other == event.subject else event.subject
    teller.say(event.other, f" deals {event.amount} damage to ", victim, ".")
    teller.cue(shown.Damage(event.subject, event.amount))


def _life(teller: Teller, event: Event) -> None:
    gains = event.kind == Kind.GAIN_LIFE
    teller.say(event.player, f" {'gains' if gains else 'loses'} {event.amount} life.")
    teller.cue((shown.Healing if gains else shown.Damage)(event.player, event.amount))


def _counters(teller: Teller, event: Event) -> None:
    verb = "gets" if event.kind == Kind.ADD_COUNTERS else "loses"
    teller.say(event.subject, f" {verb} {counted(event.amount, f'{event.detail} counter')}.")


def _attack(teller: Teller, events: Sequence[Event]) -> None:
    attackers = listed(event.subject for event in events)
    teller.say(events[0].player, " attacks ", events[0].other, " with ", *attackers, ".")


def _block(teller: Teller, events: Sequence[Event]) -> None:
    verb = " blocks " if len(events) == 1 else " block "
    teller.say(*listed(event.subject for event in events), verb, events[0].other, ".")


def _reveal(teller: Teller, events: Sequence[Event]) -> None:
    cards = [teller.card(event.subject) for event in events]
    teller.say(events[0].player, " reveals ", *listed(cards), ".")
    for card in cards[:_MOST_FLIPPED]:
        teller.flip(card, "Revealed")


def _move(teller: Teller, events: Sequence[Event]) -> None:
    first, many = events[0], len(events) > 1
    route = first.origin, first.destination
    if first.origin == Zone.BATTLEFIELD:
        for event in events:
            teller.cue(shown.Death(event.subject))
    if first.detail in _CAUSES or first.destination in (Zone.STACK, OUTSIDE) or route in _UNTOLD:
        return
    cards = [teller.moved(event) for event in events]
    if not teller.game.state.turn.number and {*route} == {Zone.LIBRARY, Zone.HAND}:
        return
    one, several = _ARRIVALS.get(first.destination, ("is set aside", "are set aside"))
    if route == (Zone.BATTLEFIELD, Zone.GRAVEYARD) and all(
        "Creature" in card.card.type_line for card in cards
    ):
        one, several = "dies", "die"
    elif not first.origin:
        one, several = "is created", "are created"
    teller.say(*listed(cards), f" {several if many else one}.")


def _did(verb: str) -> Callable[[Teller, Event], None]:
    return lambda teller, e: teller.say(e.player, f" {verb} ", teller.moved(e), ".")


_MOST_FLIPPED: Final = 7
_CAUSES: Final = {
    Kind.DRAW: "draws",
    Kind.DISCARD: "discards",
    Kind.SACRIFICE: "sacrifices",
    Kind.PLAY_LAND: "plays",
}
_ORIGINS: Final[dict[str, str]] = {
    Zone.GRAVEYARD: " from the graveyard",
    Zone.EXILE: " from exile",
    Zone.LIBRARY: " from the library",
}
_UNTOLD: Final = {(Zone.STACK, Zone.GRAVEYARD)}
_ARRIVALS: Final = {
    Zone.BATTLEFIELD: ("enters", "enter"),
    Zone.GRAVEYARD: ("goes to the graveyard", "go to the graveyard"),
    Zone.EXILE: ("is exiled", "are exiled"),
    Zone.HAND: ("goes to its owner's hand", "go to their owner's hand"),
    Zone.LIBRARY: ("goes into its owner's library", "go into their owner's library"),
    Zone.COMMAND: ("goes to the command zone", "go to the command zone"),
}
_TOGETHER: Final[dict[str, Callable[[Teller, Sequence[Event]], None]]] = {
    Kind.MOVE: _move,
    Kind.ATTACK: _attack,
    Kind.BLOCK: _block,
    Kind.REVEAL: _reveal,
    Kind.MILL: _mill,
}
_ONE_BY_ONE: Final[dict[str, Callable[[Teller, Event], None]]] = {
    **{cause: _did(verb) for cause, verb in _CAUSES.items()},
    Kind.CAST: _cast,
    Kind.ACTIVATE: _activate,
    Kind.DAMAGE: _damage,
    Kind.GAIN_LIFE: _life,
    Kind.LOSE_LIFE: _life,
    Kind.ADD_COUNTERS: _counters,
    Kind.REMOVE_COUNTERS: _counters,
    Kind.TRIGGER: lambda to, e: to.say(e.other, " triggers", *_aimed(to, e.other)),
    Kind.ATTACH: lambda to, e: to.say(e.subject, " is attached to ", e.other, "."),
    Kind.COUNTER: lambda to, e: to.say(e.subject, " is countered."),
    Kind.TRANSFORM: _transform,
    Kind.SEARCH: _search,
    Kind.SHUFFLE: _shuffle,
    Kind.TURN_FACE_UP: lambda to, e: to.say(e.subject, " is turned face up."),
    Kind.EXERT: lambda to, e: to.say(e.player, " exerts ", e.subject, "."),
    Kind.SURVEIL: lambda to, e: to.say(e.player, f" surveils {e.amount}."),
}
