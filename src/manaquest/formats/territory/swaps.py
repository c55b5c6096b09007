"""T2: swapping basic lands before the shuffle."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Final

from manaquest.cards.errors import InputError
from manaquest.cards.mana import COLORS
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.engine.asking import pick
from manaquest.engine.game import Game
from manaquest.formats.territory.state import EACH_BASIC, MOST_SWAPS, Asking, Swap, war_of

BASICS: Final = tuple(sorted(BASIC_LAND_MANA, key=lambda n: COLORS.index(BASIC_LAND_MANA[n])))
_PLACES: Final = range(len(BASICS))
_SEAT: Final = re.compile(r"(?:seat\s*)?(\d{1,3})\s*:(.*)", re.IGNORECASE)
_SWAP: Final = re.compile(
    r"(?:(\d{1,3})\s*x?\s*)?([a-z]+)(?:\s*-?>\s*|\s+(?:for|to)\s+)([a-z]+)", re.IGNORECASE
)
_EXAMPLE: Final = 'Write it as "1: 3 Island for Forest, 2 Swamp for Plains; 2: none".'


def make_swaps(game: Game) -> None:
    """Those that were named come first, since they were checked against a full stock."""
    war = war_of(game)
    setting, war.stock = war.setting, (EACH_BASIC,) * len(BASICS)
    players = [each for each in game.seats_in_order() if each.is_player]
    for player in sorted(players, key=lambda each: each.id not in setting.swaps):
        seat, made = player.id, Counter[Swap]()
        named = iter(setting.swaps.get(seat, ()))
        while made.total() < MOST_SWAPS:
            if seat in setting.swaps or setting.swapping == "none":
                swap = next(named, None)
            elif setting.swapping == "ask":
                swap = _ask(game, seat, MOST_SWAPS - made.total())
            else:
                swap = suggested(war.stock, setting.identities, seat)
            if swap is None:
                break
            war.stock = _after(war.stock, swap)
            made[swap] += 1
        if made:
            told = (f"{n} {BASICS[out]} for {BASICS[new]}" for (out, new), n in made.items())
            game.note(player, f" swaps {', '.join(told)}.", rule="T2")


def suggested(stock: Sequence[int], identities: Sequence[str], seat: int) -> Swap | None:
    """The seat's scarcest colour comes in, for one that it has no use for, and best if nobody has.

    >>> suggested((10, 10, 10, 10, 10), ("WG", "U"), 0)
    (2, 0)
    """
    wanted = [n for n in _PLACES if COLORS[n] in identities[seat]]
    spare = [n for n in _PLACES if n not in wanted and stock[n]]
    if not (wanted and spare):
        return None
    out = max(spare, key=lambda n: (not any(COLORS[n] in each for each in identities), stock[n]))
    return out, min(wanted, key=stock.__getitem__)


def _ask(game: Game, seat: int, left: int) -> Swap | None:
    stock = war_of(game).stock
    counted = [f"{name} ({count} in the deck)" for name, count in zip(BASICS, stock, strict=True)]
    outs = [n for n in _PLACES if stock[n]]
    prompt = f"Take a basic land out of the land deck? Swaps left: {left}."
    picked = pick(
        game, seat, ["No more swaps", *(counted[n] for n in outs)], Asking.SWAP_OUT, prompt
    )
    if not picked:
        return None
    out = outs[picked - 1]
    others = [n for n in _PLACES if n != out]
    prompt = f"Which land replaces the {BASICS[out]}?"
    return out, others[pick(game, seat, [counted[n] for n in others], Asking.SWAP_IN, prompt)]


def _after(stock: Sequence[int], swap: Swap) -> tuple[int, ...]:
    out, new = swap
    return tuple(count - (n == out) + (n == new) for n, count in enumerate(stock))


def read_swaps(text: str, players: int) -> dict[int, tuple[Swap, ...]]:
    """
    >>> read_swaps("1: 2 Islands for Forests; 2: none", 2)
    {0: ((1, 4), (1, 4)), 1: ()}
    """
    named: dict[int, tuple[Swap, ...]] = {}
    for part in filter(None, map(str.strip, re.split(r"[;\n]", text))):
        if not (found := _SEAT.fullmatch(part)):
            raise InputError(f'"{part}" does not start with a seat\'s number. {_EXAMPLE}')
        seat = int(found[1]) - 1
        if seat not in range(players):
            raise InputError(f"There is no seat {seat + 1}: the game has {players}.")
        clauses = (each.strip() for each in found[2].split(","))
        swaps = (
            swap for each in clauses if each.lower() not in ("", "none") for swap in _read(each)
        )
        named[seat] = (*named.get(seat, ()), *swaps)
        if (count := len(named[seat])) > MOST_SWAPS:
            raise InputError(
                f"Seat {seat + 1} swaps {count} lands, and may swap {MOST_SWAPS} (T2)."
            )
    for out, count in Counter(out for swaps in named.values() for out, _ in swaps).items():
        if count > EACH_BASIC:
            raise InputError(
                f"{count} of {BASICS[out]} are swapped out, and there are {EACH_BASIC}."
            )
    return named


def _read(clause: str) -> list[Swap]:
    if not (found := _SWAP.fullmatch(clause)):
        raise InputError(f'"{clause}" is no swap. {_EXAMPLE}')
    out, new = _basic(found[2]), _basic(found[3])
    if out == new:
        raise InputError(f'"{clause}" must swap a land for one of another type (T2).')
    return [(out, new)] * int(found[1] or 1)


def _basic(word: str) -> int:
    for place, name in enumerate(BASICS):
        if word.lower().removesuffix("s") == name.lower().removesuffix("s"):
            return place
    raise InputError(f'"{word}" is no basic land. There are: {", ".join(BASICS)}.')
