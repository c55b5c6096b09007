"""Which mana pays for which symbol. This knows nothing of a game.

Paying is a bipartite matching of mana to symbols. The sets of mana that can be matched form a
matroid, so taking the cheapest mana first, with augmenting paths, finds the cheapest payment.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations

from manaquest.cards.mana import ManaCost

Unit = str
"""One mana, as the letters of the types that it could be, with an S if it is snow."""


@lru_cache(maxsize=16384)
def assign(
    generic: int, pips: tuple[str, ...], units: tuple[Unit, ...]
) -> Mapping[int, str] | None:
    """Pay with the earliest units that will do. Each pip is the letters that can pay it.

    Gives the place of each unit that is spent, and the type that it is spent as.

    >>> assign(1, ("G",), ("RG", "R", "G"))
    {0: 'G', 1: 'R'}
    """
    if generic + len(pips) > len(units):
        return None
    payer: list[int | None] = [None] * len(pips)

    def seat(unit: int, tried: set[int]) -> bool:
        for place, pip in enumerate(pips):
            if place not in tried and _common(units[unit], pip):
                tried.add(place)
                rival = payer[place]
                if rival is None or seat(rival, tried):
                    payer[place] = unit
                    return True
        return False

    unpaid, spent = len(pips), {}
    for unit, letters in enumerate(units):
        if unpaid and seat(unit, set()):
            unpaid -= 1
        elif generic:
            generic -= 1
            spent[unit] = letters[0]
    if unpaid or generic:
        return None
    for pip, chosen in zip(pips, payer, strict=True):
        if chosen is not None:
            letter = _common(units[chosen], pip)
            spent[chosen] = units[chosen][0] if letter == "S" else letter
    return dict(sorted(spent.items()))


def _common(unit: Unit, pip: str) -> str:
    return next((letter for letter in unit if letter in pip), "")


@lru_cache(maxsize=4096)
def phyrexian_pips(cost: ManaCost) -> int:
    return sum(pip.endswith("/P") for pip in cost.pips)


@lru_cache(maxsize=4096)
def demands(cost: ManaCost, by_life: int) -> tuple[tuple[int, tuple[str, ...]], ...]:
    """Each way to read a cost as generic mana and pips, the cheapest first (CR 601.2b).

    `by_life` Phyrexian symbols are paid with life, and so are left out.

    >>> demands(ManaCost(0, ("2/W", "B/P")), 1)
    ((0, ('W',)), (2, ()))
    """
    return tuple(dict.fromkeys(sorted(_demands(cost, by_life), key=lambda way: way[0])))


def _demands(cost: ManaCost, by_life: int) -> Iterator[tuple[int, tuple[str, ...]]]:
    phyrexian = [place for place, pip in enumerate(cost.pips) if pip.endswith("/P")]
    twos = [place for place, pip in enumerate(cost.pips) if pip.startswith("2/")]
    letters = [pip.removesuffix("/P").removeprefix("2/").replace("/", "") for pip in cost.pips]
    for with_life in combinations(phyrexian, by_life):
        for count in range(len(twos) + 1):
            for as_generic in combinations(twos, count):
                gone = with_life + as_generic
                pips = sorted(pip for place, pip in enumerate(letters) if place not in gone)
                yield cost.generic + 2 * count, tuple(pips)
