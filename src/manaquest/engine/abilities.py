"""An object's abilities, sorted once by kind so that the rules never search them."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from typing import Final, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.cards.zones import Zone

A = TypeVar("A", bound=t.Ability)

LAND_ABILITIES: Final = {
    land: t.Activated((t.TapSymbol(),), t.AddMana((mana,)), text=f"{{T}}: Add {{{mana}}}.")
    for land, mana in BASIC_LAND_MANA.items()
}
"""CR 305.6."""


class Abilities(Struct, frozen=True, eq=False):
    """`listed` is as printed or granted; the other fields have the keywords expanded."""

    listed: tuple[t.Ability, ...]
    keywords: frozenset[str]
    activated: tuple[t.Activated, ...]
    mana: tuple[t.Activated, ...]
    triggered: tuple[t.Triggered, ...]
    static: tuple[t.Static, ...]
    spell: t.Effect | None
    enchant: t.Selector | None
    additional_costs: tuple[t.AdditionalCost, ...]
    alternative_costs: tuple[t.AlternativeCost, ...]
    cast_only_if: tuple[t.Condition, ...]
    splices: tuple[t.Splice, ...]
    openings: tuple[t.FromOpeningHand, ...]
    shared: bool
    """Whether others than its controller may activate any."""
    standing: bool
    """Whether any is triggered or static."""
    zones: frozenset[str | None]
    """Where the triggered and static ones work. None is everywhere."""

    def plus(self, more: tuple[t.Ability, ...]) -> "Abilities":
        return abilities_of(self.listed + more)

    def without(self, words: tuple[str, ...]) -> "Abilities":
        kept = (a for a in self.listed if not (isinstance(a, t.Keyword) and a.word in words))
        return abilities_of(tuple(kept))

    def keyword_of(self, ability: t.Ability) -> str:
        """The keyword that an ability is part of, such as `cycling`."""
        keywords = (each for each in self.listed if isinstance(each, t.Keyword))
        return next((each.word for each in keywords if ability in _expanded((each,))), "")


def adds_mana(effect: t.Effect) -> bool:
    """CR 605.1: it could add mana, and has no target."""
    kinds = {type(node) for node in t.walk(effect, stop_at=(t.Ability,))}
    return t.AddMana in kinds and t.Target not in kinds


def is_loyalty(ability: t.Activated) -> bool:
    return any(type(cost) is t.Loyalty for cost in ability.costs)


def is_constant_definition(ability: t.Static) -> bool:
    """Changeling, devoid and the like, which are applied once and not by the layers."""
    return ability.defining and all(
        change == t.AddTypes(every_creature_type=True)
        or (isinstance(change, t.SetColors) and change.letters is not None and not change.keep)
        for change in ability.changes
    )


def in_sequence(first: t.Effect, second: t.Effect) -> t.Effect:
    """The instructions of two texts as one spell's, each keeping targets of its own."""
    taken = max((n.slot + 1 for n in t.walk(first) if isinstance(n, t.Target)), default=0)

    def renumbered(node: t.Node) -> t.Node:
        aims = isinstance(node, t.Target | t.Targeted)
        return replace(node, slot=getattr(node, "slot", 0) + taken) if aims else node

    return t.Do((first, t.rewritten(second, renumbered)))


def _expanded(abilities: tuple[t.Ability, ...], text: str = "") -> Iterator[t.Ability]:
    for ability in abilities:
        yield ability if ability.text or not text else replace(ability, text=text)
        if isinstance(ability, t.Keyword):
            yield from _expanded(ability.means, ability.text or ability.word.capitalize())


@lru_cache(maxsize=8192)
def abilities_of(listed: tuple[t.Ability, ...]) -> Abilities:
    everything = tuple(_expanded(listed))

    def of(kind: type[A]) -> tuple[A, ...]:
        return tuple(ability for ability in everything if isinstance(ability, kind))

    spells = tuple(ability.effect for ability in of(t.SpellEffect))
    mana = tuple(a for a in of(t.Activated) if adds_mana(a.effect) and not is_loyalty(a))
    zones = {ability.zone for ability in of(t.Static) if not is_constant_definition(ability)}
    zones |= {ability.zone for ability in of(t.Triggered)}
    return Abilities(
        listed=listed,
        keywords=frozenset(keyword.word for keyword in of(t.Keyword)),
        activated=tuple(ability for ability in of(t.Activated) if ability not in mana),
        mana=mana,
        triggered=of(t.Triggered),
        static=of(t.Static),
        spell=reduce(in_sequence, spells) if spells else None,
        enchant=next((ability.what for ability in of(t.Enchant)), None),
        additional_costs=of(t.AdditionalCost),
        alternative_costs=of(t.AlternativeCost),
        cast_only_if=tuple(ability.condition for ability in of(t.CastOnlyIf)),
        splices=of(t.Splice),
        openings=of(t.FromOpeningHand),
        shared=any(ability.who != "controller" for ability in of(t.Activated)),
        standing=bool(zones),
        zones=frozenset(zones),
    )


def works_in(ability: t.Static | t.Triggered | t.Activated, zone: str, in_force: bool) -> bool:
    """CR 113.6. An object that is `in_force` acts as though it were on the battlefield."""
    wanted = ability.zone
    return wanted is None or wanted == zone or (in_force and wanted == Zone.BATTLEFIELD)


NO_ABILITIES: Final = abilities_of(())
