"""Telling the log how an effect changes permanents, since no event says so."""

from collections.abc import Iterator, Sequence
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.entities import Entity
from manaquest.engine.game import Game

MOST_NAMED: Final = 4

_SPANS: Final[dict[t.Until, str]] = {
    "end_of_turn": " until end of turn",
    "end_of_combat": " until end of combat",
    "forever": "",
}


def announce(
    game: Game, group: Sequence[Entity], changes: Sequence[t.Modification], until: t.Until
) -> None:
    """As in "Bear gets +2/+2 and gains flying until end of turn". The amounts must be fixed."""
    permanents = [each for each in group if each.zone == Zone.BATTLEFIELD]
    deeds = list(_deeds(changes, ending="s" if len(permanents) == 1 else ""))
    if permanents and deeds:
        span = _SPANS.get(until, " for a time")
        game.note(*_named(permanents), f" {' and '.join(deeds)}{span}.")


def _named(permanents: Sequence[Entity]) -> list[str | Entity]:
    named: list[str | Entity] = [*permanents]
    if len(named) > MOST_NAMED:
        named[MOST_NAMED - 1 :] = [f"{len(named) - MOST_NAMED + 1} others"]
    parts = [part for each in named for part in (", ", each)][1:]
    if len(parts) > 1:
        parts[-2] = " and "
    return parts


def _deeds(changes: Sequence[t.Modification], ending: str) -> Iterator[str]:
    for change in changes:
        match change:
            case t.Boost(int(power), int(toughness)) if power or toughness:
                sign = "-" if min(power, toughness) < 0 else "+"
                sizes = (f"{size:+}" if size else f"{sign}0" for size in (power, toughness))
                yield f"get{ending} {'/'.join(sizes)}"
            case t.SetSize(int(power), int(toughness)):
                yield f"become{ending} {power}/{toughness}"
            case t.Grant(abilities) if words := [*filter(None, map(_worded, abilities))]:
                yield f"gain{ending} {' and '.join(words)}"
            case t.LoseAbilities(keywords):
                yield f"lose{ending} {' and '.join(keywords or ['all abilities'])}"


def _worded(ability: t.Ability) -> str:
    if isinstance(ability, t.Keyword):
        return ability.text[:1].lower() + ability.text[1:] or ability.word
    return ability.text and f'"{ability.text.rstrip(".")}"'
