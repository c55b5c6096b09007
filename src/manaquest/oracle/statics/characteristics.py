"""Changes to size and abilities (CR 613)."""

import re

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, times
from manaquest.oracle.clauses.durations import Duration, lasting
from manaquest.oracle.clauses.subjects import Changes
from manaquest.oracle.effects.tokens import Abilities
from manaquest.oracle.grammar import change, deed, includes, piece, terminal
from manaquest.oracle.nouns.numbers import Size
from manaquest.oracle.reading import read

_INNER_QUOTATION = re.compile(r" '([^']+\.)'")
_OF_CASTING = (t.AdditionalCost, t.AlternativeCost, t.SpellEffect)


@change("get[s] [an additional] {boost} [{per}]")
def gets(boost: Size, per: t.Amount | None = None) -> Changes:
    return (t.Boost(times(boost[0], per), times(boost[1], per)),)


@deed("[each] get[s] [an additional] {boost} {duration} {per}")
def gets_for_each(boost: Size, duration: Duration, per: t.Amount) -> t.Effect:
    return lasting(p.SUBJECT, gets(boost, per), duration)


@terminal("quotation")
def quotation(word: str) -> str | None:
    """CR 201.5a: a card's name in an ability that it grants means that card, which is unsayable."""
    if len(word) <= 2 or word[0] != '"' or "~" in word:
        return None
    inner = _INNER_QUOTATION.sub(r' "\1"', word[1:-1].rstrip(",."))
    return inner if inner.endswith('"') else f"{inner}."


@piece("granted", "{quotation}")
def quoted_abilities(quotation: str) -> Abilities | None:
    abilities = read(quotation)
    return None if abilities is None or any(map(_cannot_be_granted, abilities)) else abilities


@piece("granted", "{keywords}")
def granted_keywords(keywords: Abilities) -> Abilities | None:
    return None if any(map(_cannot_be_granted, keywords)) else keywords


def _cannot_be_granted(ability: t.Ability) -> bool:
    """It would need a cost that was never announced, or a choice that its bearer never made."""
    if any(isinstance(node, t.ChosenPlayer | t.Linked) for node in t.walk(ability)):
        return True
    parts = ability.means if isinstance(ability, t.Keyword) else (ability,)
    announced = not isinstance(ability, t.Activated) and contains(ability, t.X)
    return announced or any(isinstance(a, _OF_CASTING) for a in parts)


includes("abilities", "{granted}")


@piece("abilities", "{abilities} (and|, [and]) {granted}")
def more_abilities(abilities: Abilities, granted: Abilities) -> Abilities:
    return abilities + granted


@change("(has|have|gain[s]) {abilities}")
@piece("player_change", "(has|have|gain[s]) {abilities}")
def has(abilities: Abilities) -> Changes:
    return (t.Grant(tuple(map(_not_defining, abilities))),)


def _not_defining(ability: t.Ability) -> t.Ability:
    """CR 604.3a: an ability that an effect grants defines no characteristic."""
    if isinstance(ability, t.Static) and ability.defining:
        return replace(ability, defining=False, zone=Zone.BATTLEFIELD)
    return ability


Options = dict[str, Changes]


@piece("options", "gain[s] your choice of {abilities} [,] or {granted}")
def ability_options(abilities: Abilities, granted: Abilities) -> Options:
    return {each.text.capitalize(): has((each,)) for each in (*abilities, *granted)}


@piece("options", "get[s] {first:boost} or {second:boost}")
def size_options(first: Size, second: Size, text: str) -> Options:
    _, one, _, other = text.split()
    return {one: gets(first), other: gets(second)}


@deed("[{changes} and] {options} [{duration}]")
def changed_as_chosen(
    options: Options, changes: Changes = (), duration: Duration | None = None
) -> t.Effect:
    modes = (
        t.Mode(text, lasting(p.SUBJECT, changes + one, duration)) for text, one in options.items()
    )
    return t.Do((t.Remember(p.SUBJECT, "subject"), t.Modal(tuple(modes))))


@piece("keyword_names", "{keyword_name}", "{earlier:keyword_names} (and|, [and]) {keyword_name}")
def keyword_names(keyword_name: str, earlier: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*earlier, keyword_name)


@change("lose[s] ({keyword_names}|all abilities)")
def loses(keyword_names: tuple[str, ...] | None = None) -> Changes:
    return (t.LoseAbilities(keyword_names),)


@change("has|have base power and toughness {size}")
def has_size(size: Size) -> Changes:
    return (t.SetSize(*size),)


@change("has|have base power {power:number}", "has|have base toughness {toughness:number}")
def has_half_size(power: t.Amount | None = None, toughness: t.Amount | None = None) -> Changes:
    return (t.SetSize(power, toughness),)


@change("has|have base power and [base] toughness each equal to {amount}")
def has_measured_size(amount: t.Amount) -> Changes:
    return (t.SetSize(amount, amount),)
