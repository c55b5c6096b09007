"""The two things that a paragraph can be: some abilities, or a spell's instructions."""

from typing import Any, TypeVar

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, rewrite
from manaquest.oracle.grammar import LAST_RESORT, includes, piece

Abilities = tuple[t.Ability, ...]
AnyAbility = TypeVar("AnyAbility", bound=t.Ability)

includes("line", "{keyword_line} [.]")


@piece("keyword_line", "{keywords}", "{earlier:keyword_line} (,|;) {keywords}")
def keyword_line(keywords: Abilities, earlier: Abilities = ()) -> Abilities:
    return earlier + keywords


@piece("line", "{ability}")
def one_ability(ability: t.Ability) -> Abilities:
    return (ability,)


@piece("line", "{line} {ability}", penalty=LAST_RESORT)
def further_static(line: Abilities, ability: t.Ability) -> Abilities | None:
    """Only static abilities share a paragraph; after any other, a sentence is part of it."""
    if not all(isinstance(a, t.Static) for a in (*line, ability)):
        return None
    if isinstance(ability, t.Static) and ability.affects == p.IT and not ability.while_:
        first = line[0]
        if not isinstance(first, t.Static) or first.while_ or first.affects != t.Host():
            return None
        ability = replace(ability, affects=first.affects)
    return (*line, ability)


@piece("spell", "{paragraph}")
def spell(paragraph: p.Paragraph) -> Abilities:
    return (t.SpellEffect(paragraph),)


def without_places(ability: AnyAbility) -> tuple[AnyAbility, str | None]:
    """Reads "this card from your graveyard" as this card, and gives the zone."""
    if not contains(ability, p.ThisIn):
        return ability, None
    zones: list[str] = []

    def unplace(node: Any) -> Any:
        if isinstance(node, p.ThisIn):
            zones.append(node.zone)
            return t.THIS
        return node

    return rewrite(ability, unplace), next(iter(zones), None)
