"""Cards made up on the spot to fit a filter: the Goblin for "target Goblin" to aim at."""

from random import Random
from typing import Final

from msgspec import Struct

from manaquest.cards import tree as t
from manaquest.cards.card import Card, Face
from manaquest.cards.mana import COLORS
from manaquest.cards.subtypes import SUBTYPES_OF
from manaquest.cards.types import PERMANENT_TYPES, TypeLine
from manaquest.engine.reading.quantities import COMPARISONS
from manaquest.oracle import compile_text

KINDS: Final = ("Creature", "Artifact", "Enchantment", "Land", "Instant", "Sorcery")
"""What a prop is if its filter does not say, the likeliest first."""
_TEXTS: Final = {
    "Instant": "Untap up to one target permanent. Target player gains 1 life.",
    "Sorcery": "You gain 1 life.",
    "Creature": "Reach",
    "Aura": "Enchant permanent",
    "Equipment": "Equip {0}",
    "Land": "{T}: Add {C}.",
    "Planeswalker": "+1: You gain 1 life.",
}


class Prop(Struct):
    """What a card must be. `states` is the rest of its filter, to be met once it is in a game."""

    name: str = ""
    supertypes: list[str] = []
    types: list[str] = []
    banned: list[str] = []
    subtypes: list[str] = []
    colors: str = ""
    stats: dict[str, int] = {}
    lines: list[str] = []
    states: list[t.Filter] = []

    def card(self, number: int, *, permanent: bool) -> Card:
        """Each gets its own `number`, or the legend rule would thin them out."""
        types = dict.fromkeys(self.types or [self._kind(permanent)])
        for word in self.subtypes:
            if not any(word in SUBTYPES_OF.get(each, ()) for each in types):
                types.update(dict.fromkeys(_type_of(word)))
        line = TypeLine(tuple(self.supertypes), tuple(types), tuple(dict.fromkeys(self.subtypes)))
        name = self.name or (f"Legend {number}" if "Legendary" in self.supertypes else "Prop")
        colors = "".join(dict.fromkeys(self.colors + COLORS))[: self._colors()]
        value = self.stats.get("mana_value", max(2, len(colors)))
        pips = "".join(f"{{{letter}}}" for letter in colors[:value])
        cost = "" if "Land" in types else f"{{{max(0, value - len(colors))}}}{pips}"
        lines = [*self.lines, *(_TEXTS[w] for w in (*types, *line.subtypes) if w in _TEXTS)]
        text = "\n".join(dict.fromkeys(lines))
        power, toughness = self.stats.get("power", 2), self.stats.get("toughness", 6)
        size = (str(power), str(toughness)) if "Creature" in types else (None, None)
        loyalty = "5" if "Planeswalker" in types else None
        return Card.of(Face(name, str(line), cost, text, size[0], size[1], loyalty, colors))

    def _colors(self) -> int:
        return self.stats.get("colors", len(set(self.colors)))

    def _kind(self, permanent: bool) -> str:
        kinds = [kind for word in self.subtypes for kind in _type_of(word)] + list(KINDS)
        fitting = (
            k for k in kinds if k not in self.banned and (k in PERMANENT_TYPES or not permanent)
        )
        return next(fitting, "Planeswalker")


def _type_of(subtype: str) -> list[str]:
    return [kind for kind in (*KINDS, "Planeswalker") if subtype in SUBTYPES_OF[kind]][:1]


def prop_for(filter: t.Filter, chance: Random) -> Prop:
    """It nearly always fits; the engine is the judge of that."""
    prop = Prop()
    _shape(prop, filter, chance)
    return prop


def _shape(prop: Prop, filter: t.Filter, chance: Random) -> None:
    match filter:
        case t.And():
            for part in filter.parts:
                _shape(prop, part, chance)
        case t.Or():
            _shape(prop, chance.choice(filter.parts), chance)
        case t.Not(t.OfType(word)):
            prop.banned.append(word)
        case t.Not(t.Or(parts)):
            _shape(prop, t.And(tuple(map(t.Not, parts))), chance)
        case t.OfType():
            prop.types.append(filter.word)
        case t.OfSubtype():
            prop.subtypes.append(filter.word)
        case t.OfSupertype():
            prop.supertypes.append(filter.word)
        case t.OfColor():
            prop.colors += filter.letter
        case t.Named():
            prop.name = filter.name
        case t.HasKeyword():
            lines = (filter.word.capitalize() + rest for rest in ("", " {0}", " 1"))
            prop.lines += [e for e in lines if not compile_text(e, "Artifact", "Prop").unread][:1]
        case t.Related("targeting"):
            prop.banned += PERMANENT_TYPES
            prop.states.append(filter)
        case t.Measures(stat, comparison, size):
            limit = size if isinstance(size, int) else chance.randint(1, 3)
            prop.stats[stat] = near(comparison, limit)
        case _:
            prop.states.append(filter)


def near(comparison: str, limit: int) -> int:
    """The number closest to a limit that passes a comparison with it."""
    return next(n for n in (limit, limit + 1, limit - 1) if COMPARISONS[comparison](n, limit))
