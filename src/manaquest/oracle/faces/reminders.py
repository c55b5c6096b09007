"""Abilities that remind a player of an unread line, at the moment when it matters.

The start of the line is read with a plain effect after it, and that effect is then replaced.
"""

import re
from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Face
from manaquest.cards.types import parse_type_line
from manaquest.oracle.faces.lines import LONGEST_LINE, Abilities
from manaquest.oracle.reading import read
from manaquest.oracle.wording import normalise

_ITSELF = r"(?:~|this \w+)"
_TRIGGER_WORDS: Final = {
    "enters?": "{} enters",
    "dies?|put into .*graveyard": "{} dies",
    "leaves? the battlefield": "{} leaves the battlefield",
    "attack(s|ed)?": "{} attacks",
    "blocks?": "{} blocks",
    "blocked": "{} becomes blocked",
    "deals? combat damage": "{} deals combat damage to a player or a creature",
    "deals? damage": "{} deals damage to a player or a creature",
    "tapped": "{} becomes tapped",
    "you cast": "you cast a spell",
    "casts": "a player casts a spell",
    "discards?": "a player discards a card",
    "sacrifices?": "a player sacrifices a permanent",
}
_STEP_WORDS: Final = ("upkeep", "draw step", "end step", "combat", "first main phase")
_LIMIT = re.compile(r"Activate only [^.]*\.$")


def reminders(text: str, face: Face) -> Abilities:
    """
    >>> (ability,) = reminders("Whenever this artifact attacks, hum.", Face("A", "Artifact"))
    >>> ability.when[0].kind, ability.effect.text
    ('attack', 'Whenever this artifact attacks, hum.')
    """
    words = normalise(text[:LONGEST_LINE], face)
    for line in _stand_ins(words, face):
        abilities = read(line) or ()
        if found := tuple(filter(None, (_reminding(ability, text) for ability in abilities))):
            return found
    return ()


def _reminding(ability: t.Ability, text: str) -> t.Ability | None:
    if isinstance(ability, t.Keyword):
        means = tuple(filter(None, (_reminding(part, text) for part in ability.means)))
        return replace(ability, means=means, text=text) if means else None
    if isinstance(ability, t.Triggered | t.Activated):
        return replace(ability, effect=t.Unread(text), text=text)
    return None


def _stand_ins(words: str, face: Face) -> Iterator[str]:
    """Lines that would be used when this one is, the closest first."""
    place = re.search(rf"(?:eturn|xile|ut) {_ITSELF} from your (graveyard|hand)", words)
    effect = f"exile this card from your {place[1]}." if place else "draw a card."
    start = re.split(r'[."•]', words)[0]
    if chapters := re.match(r"[IVX, ]+ — ", words):
        yield chapters[0] + effect
    elif re.match(r"When|At ", words):
        commas = [comma.end() for comma in re.finditer(", ", start)]
        yield from (start[:end] + effect for end in reversed(commas[:6]))
        yield from _by_trigger_word(start.partition(", ")[0], effect)
    elif ": " in start:
        yield from _by_cost(start.partition(": ")[0], effect, words)
    spell = {"Instant", "Sorcery"}.intersection(parse_type_line(face.type_line).types)
    yield f"When {'you cast this spell' if spell else '~ enters'}, draw a card."


def _by_cost(cost: str, effect: str, words: str) -> Iterator[str]:
    """The parts of the cost that are understood are paid, and the player sees to the others."""
    parts = cost.rpartition(" — ")[2].rpartition(" | ")[2].split(", ")[:8]
    known = ", ".join(part for part in parts if read(f"{part}: {effect}"))
    limit = _LIMIT.search(words)
    timing = " Activate only as a sorcery." if limit and "as a sorcery" in limit[0] else ""
    for paid in (cost, known or "{0}"):
        if limit:
            yield f"{paid}: {effect} {limit[0]}"
        yield f"{paid}: {effect}{timing}"


def _by_trigger_word(trigger: str, effect: str) -> Iterator[str]:
    if trigger.startswith("At "):
        whose = "your" if "your" in trigger else "each"
        steps = (step for step in _STEP_WORDS if step in trigger)
        yield from (f"At the beginning of {whose} {step}, {effect}" for step in steps)
        return
    if re.match(rf"\w+ {_ITSELF} (?!or another)", trigger):
        party = "~"
    elif re.match(r"\w+ (enchanted|equipped) ", trigger):
        party = "enchanted permanent"
    else:
        party = "a permanent you control" if "you control" in trigger else "a permanent"
    events = [
        e.format(party) for w, e in _TRIGGER_WORDS.items() if re.search(rf"\b({w})\b", trigger)
    ]
    if len(events) > 1:
        yield f"Whenever {' and whenever '.join(events)}, {effect}"
    yield from (f"Whenever {event}, {effect}" for event in events)
