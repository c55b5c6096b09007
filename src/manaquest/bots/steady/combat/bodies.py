"""Creatures as far as a fight is concerned, and how one fight ends.

A body has no id, so that like creatures are one case and each fight is worked out once.
"""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.bots.steady.worth import (
    NO_ATTACK,
    NO_BLOCK,
    UNBLOCKABLE,
    abilities_worth,
    fighting_worth,
)
from manaquest.cards import tree as t
from manaquest.engine.abilities import Abilities

NEVER: Final = 999
"""More damage than anything deals."""

REGENERATES: Final = "regenerates"
HARMLESS: Final = "deals no combat damage"
EAGER: Final = "gains by attacking"
AT_PLANESWALKER: Final = "attacks a planeswalker"

_ATTACK_EVENTS: Final = (t.EventKind.ATTACK, t.EventKind.UNBLOCKED, t.EventKind.DAMAGE)


class Body(Struct, frozen=True, cache_hash=True):
    """`shield` is damage that will be prevented; `proof` the colours it has protection from."""

    power: int
    toughness: int
    keywords: frozenset[str]
    worth: float
    damage: int = 0
    shield: int = 0
    colors: frozenset[str] = frozenset()
    proof: frozenset[str] = frozenset()

    def gaining(self, *words: str) -> "Body":
        return replace(self, keywords=self.keywords.union(words))

    def healed(self) -> "Body":
        return replace(self, damage=0, shield=0) if self.damage or self.shield else self

    @property
    def undying(self) -> bool:
        return "indestructible" in self.keywords or REGENERATES in self.keywords

    def killed_by(self, source: "Body") -> int:
        """The damage from a source that it takes to kill this."""
        withers = "wither" in source.keywords or "infect" in source.keywords
        if (self.undying and not withers) or not self.proof.isdisjoint(source.colors):
            return NEVER
        return self.shield + self.soaks(source)

    def soaks(self, source: "Body") -> int:
        return 1 if "deathtouch" in source.keywords else max(1, self.toughness - self.damage)

    def can_block(self, attacker: "Body") -> bool:
        own, other = self.keywords, attacker.keywords
        if NO_BLOCK in own or UNBLOCKABLE in other or not attacker.proof.isdisjoint(self.colors):
            return False
        return "flying" not in other or "flying" in own or "reach" in own

    def blow(self, *, first: bool) -> int:
        """What it deals in one of the two combat damage steps."""
        words = self.keywords
        strikes = "double strike" in words or ("first strike" in words) == first
        return self.power if strikes and self.power > 0 and HARMLESS not in words else 0


@lru_cache(maxsize=8192)
def body_of(
    abilities: Abilities,
    power: int,
    toughness: int,
    colors: frozenset[str],
    damage: int = 0,
    bound: tuple[str, ...] = (),
) -> Body:
    """`bound` holds the rules that bind it, as keywords."""
    words = abilities.keywords.union(bound)
    if "defender" in words:
        words |= {NO_ATTACK}
    if any(w.kind in _ATTACK_EVENTS for ability in abilities.triggered for w in ability.when):
        words |= {EAGER}
    own = (c for static in abilities.static if static.affects == t.THIS for c in static.changes)
    proof = frozenset(letter for change in own for letter in protected_colors(change))
    worth = fighting_worth(power, toughness, words) + abilities_worth(abilities)
    return Body(power, toughness, words, max(0.3, worth), damage, 0, colors, proof)


def protected_colors(change: t.Modification) -> str:
    """A colour that is yet to be chosen will be the one that matters."""
    if not isinstance(change, t.Protection):
        return ""
    if isinstance(change.from_, t.OfChosen):
        return "WUBRG"
    parts = change.from_.parts if isinstance(change.from_, t.Or) else (change.from_,)
    return "".join(part.letter for part in parts if isinstance(part, t.OfColor))


class Clash(Struct, frozen=True):
    """`profit` is for the side of the many. `through` is what would reach a defending player."""

    one_dies: bool
    fallen: tuple[int, ...]
    """Places among the many."""
    profit: float
    through: int
    one_drains: int
    many_drain: int


@lru_cache(maxsize=65536)
def clash(one: Body, many: tuple[Body, ...]) -> Clash:
    """An attacker against its blockers, or an attacked creature against its attackers."""
    standing = dict(enumerate(many))
    wounds, dies, through, dealt, drained = 0, False, 0, 0, 0
    for first in (True, False):
        for each in standing.values():
            if (blow := each.blow(first=first)) and one.proof.isdisjoint(each.colors):
                wounds += blow
                dies = dies or wounds >= one.killed_by(each)
                drained += blow if "lifelink" in each.keywords else 0
        if blow := one.blow(first=first):
            tramples = not many or "trample" in one.keywords
            dealt += blow if standing or tramples else 0
            if tramples:
                through += max(0, blow - sum(each.soaks(one) for each in standing.values()))
            standing = _after_blow(one, blow, standing)
        if dies:
            break
    fallen = tuple(place for place in range(len(many)) if place not in standing)
    profit = one.worth * dies - sum(many[place].worth for place in fallen)
    return Clash(dies, fallen, profit, through, dealt * ("lifelink" in one.keywords), drained)


def _after_blow(striker: Body, blow: int, victims: dict[int, Body]) -> dict[int, Body]:
    needs = {place: each.killed_by(striker) for place, each in victims.items()}
    killed = best_kills(blow, needs, {place: each.worth for place, each in victims.items()})
    left = {place: each for place, each in victims.items() if place not in killed}
    if left and not killed:
        place = min(left, key=needs.__getitem__)
        left[place] = replace(left[place], damage=left[place].damage + blow)
    return left


def best_kills(damage: int, needs: dict[int, int], worths: dict[int, float]) -> tuple[int, ...]:
    """Those to kill with so much damage, for the greatest worth.

    >>> best_kills(4, {0: 4, 1: 2, 2: 2}, {0: 7.0, 1: 4.0, 2: 4.0})
    (1, 2)
    """
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for key, need in needs.items():
        for spent, (worth, killed) in list(best.items()):
            total, gain = spent + need, worth + worths[key]
            if total <= damage and gain > best.get(total, (0.0, ()))[0]:
                best[total] = gain, (*killed, key)
    return max(best.values(), key=lambda option: option[0])[1]
