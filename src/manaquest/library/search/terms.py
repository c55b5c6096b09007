"""What each search term means: `t:goblin`, `c>=wu`, `mv<=2`, `is:assisted`."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Final

from manaquest.cards.card import Face
from manaquest.cards.mana import COLOR_NAMES
from manaquest.cards.types import PERMANENT_TYPES, parse_type_line
from manaquest.library.commanders import may_lead
from manaquest.library.entries import Entry
from manaquest.library.names import did_you_mean, fold, nearest, one_of, spellings

Test = Callable[[Entry], bool]


class TermError(Exception):
    """The message is the cause, as a clause."""


_SIGNS: Final[dict[str, Callable[[Any, Any], bool]]] = {
    ":": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_RARITIES: Final = ("common", "uncommon", "rare", "special", "mythic", "bonus")
_COLOR_GROUPS: Final = {name: letter for letter, name in COLOR_NAMES.items()} | {
    "c": "", "colorless": "", "colourless": "",
    "azorius": "WU", "dimir": "UB", "rakdos": "BR", "gruul": "RG", "selesnya": "GW",
    "orzhov": "WB", "izzet": "UR", "golgari": "BG", "boros": "RW", "simic": "GU",
    "silverquill": "WB", "prismari": "UR", "witherbloom": "BG", "lorehold": "RW", "quandrix": "GU",
    "bant": "GWU", "esper": "WUB", "grixis": "UBR", "jund": "BRG", "naya": "RGW",
    "abzan": "WBG", "jeskai": "URW", "sultai": "BGU", "mardu": "RWB", "temur": "GUR",
}  # fmt: skip
_FORMATS: Final = frozenset({
    "alchemy", "brawl", "commander", "duel", "explorer", "future", "gladiator", "historic",
    "legacy", "modern", "oathbreaker", "oldschool", "pauper", "paupercommander", "penny", "pioneer",
    "predh", "premodern", "standard", "standardbrawl", "timeless", "tlr", "vintage",
})  # fmt: skip
_REMINDER = re.compile(r" ?\([^()]*\)")
_SELF = re.compile(
    r"\bthis (?:creature|spell|card|artifact|enchantment|land|permanent|aura|equipment|vehicle"
    r"|saga|planeswalker)\b"
)
_SYMBOL = re.compile(r"\{([^{}]+)\}|(\d+|[A-Z])")


def term_test(key: str, sign: str, value: str) -> Test:
    if key not in _KEYS:
        hint = did_you_mean(nearest(key, _KEYS)) or " Put a name that has a colon in quotes."
        raise TermError(f'there is no search key "{key}".{hint}')
    return _KEYS[key](sign, value.lower())


def _only_equal(make: Callable[[str], Test]) -> Callable[[str, str], Test]:
    def term(sign: str, value: str) -> Test:
        if sign not in (":", "=", "!="):
            raise TermError(f'"{value}" cannot be compared with {sign}. Use a colon.')
        test = make(value)
        return (lambda entry: not test(entry)) if sign == "!=" else test

    return term


def _chosen(value: str, choices: Iterable[str], what: str) -> str:
    if value not in choices:
        hint = did_you_mean(nearest(value, choices)) or f" Choose {one_of(sorted(choices))}."
        raise TermError(f'"{value}" is no {what}.{hint}')
    return value


def _name(sign: str, value: str) -> Test:
    key = fold(value)
    if sign == "=":
        return lambda entry: key in spellings(entry.card)
    return _only_equal(lambda _: lambda entry: key in fold(entry.card.name))(sign, value)


def _type(value: str) -> Test:
    """From the start of a word: `t:legend` finds Legendary, and `t:rat` finds no Pirate."""
    starts = [re.compile(rf"(?<!\w){re.escape(word)}") for word in value.split()]
    return lambda entry: any(
        all(start.search(face.type_line.lower()) for start in starts) for face in entry.card.faces
    )


def _oracle(value: str, reminders: bool = False) -> Test:
    def fits(face: Face) -> bool:
        text = face.text.lower()
        if not reminders and "(" in text:
            text = _REMINDER.sub("", text)
        if "~" in value:
            name = face.name.lower()
            text = _SELF.sub("~", text.replace(name, "~").replace(name.partition(",")[0], "~"))
        return value in text

    return lambda entry: any(map(fits, entry.card.faces))


def _keyword(value: str) -> Test:
    """Cards from content files have no list of keywords, so their text is looked at too."""
    listed = re.compile(rf"(?:^|^[a-z ,]+, ){re.escape(value)}(?:$|,| [{{\d])", re.MULTILINE)
    return lambda entry: (
        value in map(str.lower, entry.keywords)
        if entry.keywords or entry.legalities
        else any(listed.search(face.text.lower()) for face in entry.card.faces)
    )


def _colors(field: str, colon: str, sign: str, value: str) -> Test:
    of = operator.attrgetter(field)
    if value in ("m", "multicolor", "multicolour", "multicolored"):
        return _only_equal(lambda _: lambda entry: len(of(entry)) > 1)(sign, value)
    if value.isdecimal():
        return lambda entry: _SIGNS[sign](len(of(entry)), int(value))
    if value.strip("wubrg"):
        value = _COLOR_GROUPS[_chosen(value, _COLOR_GROUPS, "colour")]
    wanted = set(value.upper())
    compare = _SIGNS[colon if sign == ":" and wanted else sign]
    return lambda entry: compare(set(of(entry)), wanted)


def _symbols(cost: str) -> Counter[str]:
    """Generic mana counts as that many of one symbol, so {3} includes {2}."""
    symbols: Counter[str] = Counter()
    for braced, bare in _SYMBOL.findall(cost.upper()):
        symbol = braced or bare
        if symbol.isdecimal():
            symbols["1"] += int(symbol)
        else:
            symbols["".join(sorted(symbol))] += 1
    return symbols


def _mana(sign: str, value: str) -> Test:
    if not re.fullmatch(r"(\{[\w/]+\}|[\dwubrgcxs])+", value):
        raise TermError(f'"{value}" is no mana cost. Write it as 2RR or {{G/W}}.')
    wanted, compare = _symbols(value), _SIGNS[">=" if sign == ":" else sign]
    return lambda entry: any(
        compare(_symbols(face.mana_cost), wanted) for face in entry.card.faces if face.mana_cost
    )


def _stat(entry: Entry, face: Face, stat: str) -> float | None:
    """A * counts as 0 (CR 208.2a)."""
    if stat == "mana_value":
        return entry.mana_value
    printed: str | None = getattr(face, stat)
    if printed is None:
        return None
    number = re.match(r"[+-]?\d*\.?\d+", printed)
    return float(number[0]) if number else 0


_STATS: Final = {
    "mv": "mana_value", "cmc": "mana_value", "manavalue": "mana_value",
    "pow": "power", "power": "power", "tou": "toughness", "toughness": "toughness",
    "loy": "loyalty", "loyalty": "loyalty",
}  # fmt: skip


def _number(stat: str, sign: str, value: str) -> Test:
    if stat == "mana_value" and value in ("even", "odd"):
        return _only_equal(lambda _: lambda e: e.mana_value % 2 == (value == "odd"))(sign, value)
    if value == "*" and stat != "mana_value":
        return lambda entry: any("*" in (getattr(face, stat) or "") for face in entry.card.faces)
    if value not in _STATS and not re.fullmatch(r"-?\d*\.?\d+", value):
        raise TermError(f'"{value}" is no number.')

    def fits(entry: Entry, face: Face) -> bool:
        left = _stat(entry, face, stat)
        right = _stat(entry, face, _STATS[value]) if value in _STATS else float(value)
        return left is not None and right is not None and _SIGNS[sign](left, right)

    return lambda entry: any(fits(entry, face) for face in entry.card.faces)


def _rank(entry: Entry) -> int:
    return _RARITIES.index(entry.card.rarity) if entry.card.rarity in _RARITIES else -1


def _rarity(sign: str, value: str) -> Test:
    value = next((rarity for rarity in _RARITIES if rarity[0] == value), value)
    wanted = _RARITIES.index(_chosen(value, _RARITIES, "rarity"))
    return lambda entry: _rank(entry) >= 0 and _SIGNS[sign](_rank(entry), wanted)


def _legality(statuses: tuple[str, ...], value: str) -> Test:
    name = _chosen("commander" if value == "edh" else value, _FORMATS, "format")
    return lambda entry: entry.legalities.get(name) in statuses


def _is_automated(entry: Entry) -> bool:
    from manaquest.oracle import compile_card  # Most searches need no grammar.

    return compile_card(entry.card).automated


def _front_has(words: Iterable[str], entry: Entry) -> bool:
    line = parse_type_line(entry.card.front.type_line)
    return any(word in words for word in line.supertypes + line.types + line.subtypes)


def _has_layout(layouts: set[str], entry: Entry) -> bool:
    return entry.card.layout in layouts


def _cost_has(pattern: str, entry: Entry) -> bool:
    return any(re.search(pattern, face.mana_cost) for face in entry.card.faces)


COMPILING_TESTS: Final[dict[str, Test]] = {
    "automated": _is_automated,
    "assisted": lambda entry: not _is_automated(entry),
}
_QUALITIES: Final[dict[str, Test]] = {
    **COMPILING_TESTS,
    "permanent": partial(_front_has, PERMANENT_TYPES),
    "historic": partial(_front_has, {"Legendary", "Artifact", "Saga"}),
    "spell": lambda entry: not _front_has({"Land"}, entry),
    "commander": lambda entry: may_lead(entry.card),
    "vanilla": lambda entry: _front_has({"Creature"}, entry) and not entry.card.front.text,
    "hybrid": partial(_cost_has, r"/[WUBRG]"),
    "phyrexian": partial(_cost_has, r"/P"),
    "dfc": partial(_has_layout, {"transform", "modal_dfc", "meld"}),
    "mdfc": partial(_has_layout, {"modal_dfc"}),
    **{
        layout: partial(_has_layout, {layout})
        for layout in ("adventure", "flip", "leveler", "meld", "split", "transform")
    },
}


def _quality(value: str) -> Test:
    return _QUALITIES[_chosen(value, _QUALITIES, "kind of card")]


def _not_quality(value: str) -> Test:
    test = _quality(value)
    return lambda entry: not test(entry)


_TERMS: Final[dict[str, Callable[[str, str], Test]]] = {
    "name n": _name,
    "t type": _only_equal(_type),
    "o oracle": _only_equal(_oracle),
    "fo fulloracle": _only_equal(partial(_oracle, reminders=True)),
    "kw keyword": _only_equal(_keyword),
    "c color colour": partial(_colors, "colors", ">="),
    "id ci identity commander": partial(_colors, "color_identity", "<="),
    "m mana": _mana,
    "r rarity": _rarity,
    "s e set edition": _only_equal(lambda code: lambda entry: entry.set_code == code),
    "cn number": _only_equal(lambda number: lambda entry: entry.number.lower() == number),
    "layout": _only_equal(lambda layout: lambda entry: entry.card.layout == layout),
    "f format legal": _only_equal(partial(_legality, ("legal", "restricted"))),
    "banned": _only_equal(partial(_legality, ("banned",))),
    "restricted": _only_equal(partial(_legality, ("restricted",))),
    "is": _only_equal(_quality),
    "not": _only_equal(_not_quality),
    **{key: partial(_number, stat) for key, stat in _STATS.items()},
}
_KEYS: Final = {key: term for keys, term in _TERMS.items() for key in keys.split()}

ORDERS: Final[dict[str, Callable[[Entry], Any]]] = {
    "name": lambda entry: entry.card.name.casefold(),
    "mv": lambda entry: entry.mana_value,
    "cmc": lambda entry: entry.mana_value,
    "power": lambda entry: _stat(entry, entry.card.front, "power") or 0,
    "toughness": lambda entry: _stat(entry, entry.card.front, "toughness") or 0,
    "color": lambda entry: (len(entry.colors) or 6, ["WUBRG".index(c) for c in entry.colors]),
    "rarity": _rank,
    "set": lambda entry: entry.set_code,
}
