"""Numbers, sizes, mana symbols and counters' names."""

import re
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost, ManaCostError, parse_mana_cost
from manaquest.oracle.building import times
from manaquest.oracle.grammar import includes, phrases, piece, terminal

Size = tuple[t.Amount, t.Amount]

_WORDS: Final = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
_NUMBERS: Final = {word: value for value, word in enumerate(_WORDS)}
_SIZE = re.compile(r"([0-9]{1,4}|x)/([0-9]{1,4}|x)")
_BOOST = re.compile(r"([+-])([0-9]{1,4}|x)/([+-])([0-9]{1,4}|x)")
_NO_NAME = re.compile(
    "an?|additional|more|those|that|all|any|no|of|each|many|the|its|other|another|these|such|fewer"
    "|x|and|or|with|without|had|has|have|different|random"
)
_RULED_COUNTERS: Final = frozenset({"rad", "decayed", "shadow", "exalted"})
"""CR 122.1: these have rules of their own that the tree cannot state."""


@terminal("number")
def number(word: str) -> t.Amount | None:
    if word == "x":
        return t.X()
    return int(word) if word.isascii() and word.isdigit() and len(word) < 7 else _NUMBERS.get(word)


includes("count", "{number}")
phrases("count", {"a|an": 1})
phrases("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5})
phrases("ordinal", {"sixth": 6, "seventh": 7, "tenth": 10})


def _value(word: str, sign: str = "+") -> t.Amount:
    return times(-1 if sign == "-" else 1, t.X() if word == "x" else int(word))


@terminal("size")
def size(word: str) -> Size | None:
    match = _SIZE.fullmatch(word)
    return (_value(match[1]), _value(match[2])) if match else None


@terminal("boost")
def boost(word: str) -> Size | None:
    match = _BOOST.fullmatch(word)
    return (_value(match[2], match[1]), _value(match[4], match[3])) if match else None


@terminal("mana")
def mana_symbol(word: str) -> ManaCost | None:
    try:
        return parse_mana_cost(word.upper()) if word[0] == "{" else None
    except ManaCostError:
        return None


terminal("mana_symbol")(mana_symbol)


@piece("mana", "{mana} {mana_symbol}")
def more_mana(mana: ManaCost, mana_symbol: ManaCost) -> ManaCost:
    return mana + mana_symbol


phrases("energy", {"{{e}}": 1})


@piece("energy", "{energy} {{e}}")
def more_energy(energy: int) -> int:
    return energy + 1


@terminal("counter_name")
def counter_name(word: str) -> str | None:
    if _BOOST.fullmatch(word):
        return None if "x" in word else word
    named = word.isalpha() and not _NO_NAME.fullmatch(word) and word not in _NUMBERS
    return word if named and word not in _RULED_COUNTERS else None


includes("counter", "{counter_name} counter[s]")
phrases(
    "counter",
    {"first strike counter[s]": "first strike", "double strike counter[s]": "double strike"},
)


@terminal("name")
def card_name(word: str) -> str | None:
    return word[1:-1] if word[0] == "«" and len(word) > 2 else None


@piece("energy", "{number} {{e}}")
def much_energy(number: t.Amount) -> int | None:
    return number if isinstance(number, int) else None
