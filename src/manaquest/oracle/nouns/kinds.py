"""Nouns with their adjectives: "nonblack artifact creature", "instant or sorcery card"."""

from typing import Final, NamedTuple

from manaquest.cards import tree as t
from manaquest.cards.mana import COLOR_NAMES
from manaquest.cards.subtypes import SUBTYPES_OF
from manaquest.cards.types import CARD_TYPES, SUPERTYPES
from manaquest.cards.zones import Zone
from manaquest.oracle.building import all_of, any_of, parts_of
from manaquest.oracle.grammar import includes, phrases, piece, terminal
from manaquest.oracle.placeholders import Other


class Noun(NamedTuple):
    """The zone of a card or a source is None until a place or a verb gives it one."""

    filter: t.Filter
    plural: bool = False
    zone: str | None = Zone.BATTLEFIELD

    @property
    def each(self) -> t.Each:
        return t.Each(self.filter, self.zone)


class Kind(NamedTuple):
    """One alternative in a list of types."""

    types: t.Filter
    plural: bool
    adjectives: t.Filter | None = None


_INVARIABLE: Final = """Aetherborn Astartes Aurochs Bison Caribou Custodes Dauthi Djinn Efreet
    Eldrazi Elk Equipment Fish Jellyfish Kavu Kithkin Kor Merfolk Moonfolk Myr Plains Samurai Sheep
    Soltari Spawn Squid Starfish Thalakos Treefolk Vedalken Zubera""".split()  # noqa: SIM905
_IRREGULAR: Final = {
    "Cyclops": "Cyclopes",
    "Fungus": "Fungi",
    "Hero": "Heroes",
    "Homunculus": "Homunculi",
    "Mouse": "Mice",
    "Ox": "Oxen",
    "Pegasus": "Pegasi",
}


def _plural(word: str) -> str:
    if word in _INVARIABLE:
        return word
    if word.endswith("f") and not word.endswith(("ff", "oyf")):
        return word[:-1] + "ves"
    if word.endswith("y") and word[-2] not in "aeiou":
        return word[:-1] + "ies"
    return _IRREGULAR.get(word) or word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


_TYPES: Final[dict[str, t.Filter]] = {
    **{word: t.OfSubtype(word) for words in SUBTYPES_OF.values() for word in words},
    **{word: t.OfType(word) for word in CARD_TYPES},
    "permanent": t.Is("permanent"),
    "token": t.Is("token"),
    "commander": t.Is("commander"),
}
_SINGULAR: Final = {word.lower(): filter_ for word, filter_ in _TYPES.items()}
_PLURAL: Final = {_plural(word).lower(): filter_ for word, filter_ in _TYPES.items()}
_COLORS: Final = {name: letter for letter, name in COLOR_NAMES.items()}
_OUTLAWS: Final = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")
_HISTORIC: Final = any_of(t.OfType("Artifact"), t.OfSupertype("Legendary"), t.OfSubtype("Saga"))
_ENCHANTED: Final = t.Related("bearing", t.Each(t.OfSubtype("Aura")))
_EQUIPPED: Final = t.Related("bearing", t.Each(t.OfSubtype("Equipment")))
_YOUR_AURAS: Final = t.Each(all_of(t.OfSubtype("Aura"), t.ControlledBy(t.YOU)))
_SINGULAR["outlaw"] = _PLURAL["outlaws"] = any_of(*map(t.OfSubtype, _OUTLAWS))
_ADJECTIVES: Final[dict[str, t.Filter]] = {
    **{name: t.OfColor(letter) for name, letter in _COLORS.items()},
    **{word.lower(): t.OfSupertype(word) for word in SUPERTYPES},
    "colorless": t.Measures("colors", "==", 0),
    "monocolored": t.Measures("colors", "==", 1),
    "multicolored": t.Measures("colors", ">=", 2),
    "historic": _HISTORIC,
    "tapped": t.Is("tapped"),
    "untapped": t.Not(t.Is("tapped")),
    "attacking": t.Is("attacking"),
    "blocking": t.Is("blocking"),
    "blocked": t.Is("blocked"),
    "unblocked": t.Is("unblocked"),
    "paired": t.Is("paired"),
    "unpaired": t.Not(t.Is("paired")),
    "enchanted": _ENCHANTED,
    "equipped": _EQUIPPED,
    "modified": any_of(t.HasCounter(), _EQUIPPED, t.Related("bearing", _YOUR_AURAS)),
    "poisoned": t.HasCounter("poison"),
}

terminal("color")(_COLORS.get)


@terminal("type_word")
def singular_type(word: str) -> Kind | None:
    return Kind(_SINGULAR[word], False) if word in _SINGULAR else None


@terminal("type_word")
def plural_type(word: str) -> Kind | None:
    return Kind(_PLURAL[word], True) if word in _PLURAL else None


@terminal("adjective")
def adjective(word: str) -> t.Filter | None:
    if not word.startswith("non"):
        return _ADJECTIVES.get(word)
    stem = word[3:].removeprefix("-")
    denied = _ADJECTIVES.get(stem) or _SINGULAR.get(stem)
    return t.Not(denied) if denied else None


includes("quality", "{adjective}")
phrases("type_word", {"urza 's": Kind(t.OfSubtype("Urza's"), False)})


@piece("quality", "{size}")
def of_size(size: tuple[t.Amount, t.Amount]) -> t.Filter:
    return all_of(t.Measures("power", "==", size[0]), t.Measures("toughness", "==", size[1]))


@piece("quality", "{a:adjective} or|and/or {b:adjective}")
@piece("quality", "{a:adjective} , {b:adjective} , or|and/or {c:adjective}")
@piece("quality", "{a:adjective} , {b:adjective} , {c:adjective} , or|and/or {d:adjective}")
def either_adjective(**adjectives: t.Filter) -> t.Filter:
    return any_of(*adjectives.values())


includes("adjectives", "{quality}")
phrases("adjectives", {"other": Other()})


@piece("adjectives", "{adjectives} [,] {quality}")
def more_adjectives(adjectives: t.Filter, quality: t.Filter) -> t.Filter:
    return all_of(adjectives, quality)


includes("types", "{type_word}")


@piece("types", "{types} {type_word}")
def more_types(types: Kind, type_word: Kind) -> Kind | None:
    return None if types.plural else Kind(all_of(types.types, type_word.types), type_word.plural)


@piece("types", "{first:type_word} or|and/or {second:type_word} creatures")
def creatures_of_either(first: Kind, second: Kind) -> Kind | None:
    if first.plural or second.plural or type(first.types) is not type(second.types):
        return None
    return Kind(all_of(any_of(first.types, second.types), t.OfType("Creature")), True)


@piece("kind", "[{adjectives}] {types}")
def kind(types: Kind, adjectives: t.Filter | None = None) -> Kind:
    return types._replace(adjectives=adjectives)


@piece("kind_list", "{kind} ,")
@piece("kind_list", "{earlier:kind_list} {kind} ,")
def kind_list(kind: Kind, earlier: tuple[Kind, ...] = ()) -> tuple[Kind, ...]:
    return (*earlier, kind)


@piece("kinds", "{last:kind}")
@piece("kinds", "{first:kind} or|and|and/or {last:kind}")
@piece("kinds", "{earlier:kind_list} or|and|and/or {last:kind}")
def kinds(last: Kind, first: Kind | None = None, earlier: tuple[Kind, ...] = ()) -> Noun | None:
    """The first adjectives govern the whole list, unless another item has its own."""
    items = (*earlier, *([first] if first else []), last)
    if len(earlier) == 1 or any(item.plural != last.plural for item in items):
        return None
    if len(items) > 1 and t.Is("token") in parts_of(last.types)[1:]:
        return None
    shared = items[0].adjectives
    basic_land = items[0].types == t.OfType("Land") and shared == t.OfSupertype("Basic")
    if shared and not basic_land and not any(item.adjectives for item in items[1:]):
        return Noun(all_of(shared, any_of(*(item.types for item in items))), last.plural)
    if len(items) > 1 and shared and Other() in parts_of(shared):
        return None
    return Noun(any_of(*(all_of(item.adjectives, item.types) for item in items)), last.plural)


phrases(
    "carrier",
    {
        "card": Noun(t.Is("card"), False, None),
        "cards": Noun(t.Is("card"), True, None),
        "spell": Noun(t.Is("spell"), False, Zone.STACK),
        "spells": Noun(t.Is("spell"), True, Zone.STACK),
        "source": Noun(t.And(), False, None),
        "sources": Noun(t.And(), True, None),
    },
)


@piece("carried", "[{adjectives}] {carrier}", "{kinds} {carrier}")
def carried(
    carrier: Noun, adjectives: t.Filter | None = None, kinds: Noun | None = None
) -> Noun | None:
    if kinds and kinds.plural:
        return None
    return carrier._replace(filter=all_of(kinds.filter if kinds else adjectives, carrier.filter))


phrases("carried", {"kicked spell": Noun(all_of(t.Is("kicked"), t.Is("spell")), False, Zone.STACK)})


includes("noun", "{kinds}", "{carried}")


@piece("noun", "{first:carried} or|and/or {second:carried}")
def either_carried(first: Noun, second: Noun) -> Noun | None:
    if first[1:] != second[1:] or Other() in parts_of(first.filter):
        return None
    return first._replace(filter=any_of(first.filter, second.filter))


@piece("carried", "{adjective} or {type_word} {carrier}")
def carried_of_either(adjective: t.Filter, type_word: Kind, carrier: Noun) -> Noun | None:
    return None if type_word.plural else carried(carrier, any_of(adjective, type_word.types))
