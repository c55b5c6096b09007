"""Changes to size, abilities, types and colours (CR 613)."""

from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, rewrite, times
from manaquest.oracle.clauses.durations import Duration, lasting
from manaquest.oracle.clauses.subjects import Changes
from manaquest.oracle.effects.tokens import Abilities, Body
from manaquest.oracle.grammar import change, deed, includes, phrases, piece, terminal
from manaquest.oracle.nouns.numbers import Size
from manaquest.oracle.reading import read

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
    quoted = len(word) > 2 and word[0] == '"' and "~" not in word
    return word[1:-1].rstrip(",.") + "." if quoted else None


@piece("granted", "{quotation}")
def quoted_abilities(quotation: str) -> Abilities | None:
    abilities = read(quotation)
    return None if abilities is None or any(map(_cannot_be_granted, abilities)) else abilities


@piece("granted", "{keywords}")
def granted_keywords(keywords: Abilities) -> Abilities | None:
    return None if any(map(_cannot_be_granted, keywords)) else keywords


def _cannot_be_granted(ability: t.Ability) -> bool:
    """It would need a cost that was never announced, or a choice that its bearer never made."""
    if any(isinstance(node, t.OfChosen | t.ChosenPlayer | t.Linked) for node in t.walk(ability)):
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


@deed("gain[s] your choice of {a:granted} or {b:granted} {duration}")
@deed("gain[s] your choice of {a:granted} , {b:granted} , or {c:granted} {duration}")
def gains_choice(a: Abilities, b: Abilities, duration: Duration, c: Abilities = ()) -> t.Effect:
    modes = tuple(
        t.Mode(option[0].text.capitalize(), lasting(p.SUBJECT, has(option), duration))
        for option in (a, b, c)
        if option
    )
    return t.Do((t.Remember(p.SUBJECT, "subject"), t.Modal(modes)))


@piece("keyword_names", "{keyword_name}", "{earlier:keyword_names} (and|, [and]) {keyword_name}")
def keyword_names(keyword_name: str, earlier: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*earlier, keyword_name)


@change("lose[s] ({keyword_names}|all abilities)")
def loses(keyword_names: tuple[str, ...] | None = None) -> Changes:
    return (t.LoseAbilities(keyword_names),)


@change("has|have base power and toughness {size}")
def has_size(size: Size) -> Changes:
    return (t.SetSize(*size),)


phrases("becomes", {"(is|are|'s|become[s])": True})


@change("{_:becomes} {colors}")
def becomes_colored(colors: str) -> Changes:
    return (t.SetColors(colors),)


phrases(
    "change",
    {
        "{_:becomes} all colors": (t.SetColors("WUBRG"),),
        "{_:becomes} the chosen color": (t.SetColors(None),),
        "{_:becomes} every creature type": (t.AddTypes(every_creature_type=True),),
        "{_:becomes} the chosen type in addition to its|their other types": (
            t.AddTypes(chosen=True),
        ),
    },
)
phrases("in_addition", {"in addition to its|their|his|her other [creature|land] types": True})
phrases("in_addition", {"that 's|are still (a land|lands|a planeswalker)": True})


@change(
    "{_:becomes} [a|an] {body} [with {abilities}] [{in_addition}]",
    "{_:becomes} [a|an] {body} with base power and toughness {size} [{in_addition}]",
)
def becomes(
    body: Body, abilities: Abilities = (), size: Size | None = None, in_addition: bool = False
) -> Changes | None:
    """CR 205.1b: "becomes an artifact creature" keeps its other types without saying so."""
    size = size or body.size
    adds = in_addition or set(body.types) == {"Artifact", "Creature"}
    changes: list[t.Modification] = [
        (t.AddTypes if adds else t.SetTypes)(body.types, body.subtypes)
    ]
    if body.colors is not None:
        changes.append(t.SetColors(body.colors))
    if size:
        changes.append(t.SetSize(*size))
    return (*changes, *(has(abilities) if abilities else ()))


@piece("paragraph", "{earlier:paragraph} (it 's|they're) still (a land|lands) .")
def still_a_land(earlier: p.Paragraph) -> p.Paragraph | None:
    def keeping(node: Any) -> Any:
        return t.AddTypes(node.types, node.subtypes) if isinstance(node, t.SetTypes) else node

    return rewrite(earlier, keeping) if contains(earlier, t.SetTypes, t.AddTypes) else None


@change("{_:becomes} [a|an] {body} in addition to its|their other colors and types")
def becomes_also(body: Body) -> Changes | None:
    if body.size or not body.colors:
        return None
    return (t.AddTypes(body.types, body.subtypes), t.SetColors(body.colors, keep=True))


@change("{_:becomes} an artifact creature with [base] power and toughness each equal to {amount}")
def animated(amount: t.Amount) -> Changes:
    return (t.AddTypes(("Artifact", "Creature")), t.SetSize(amount, amount))


@change("become[s] a copy of {object}")
def becomes_copy(object: t.Selector) -> Changes:
    return (t.BecomeCopy(object),)


phrases("change", {"isn't a creature": (t.RemoveTypes(("Creature",)),)})


phrases(
    "own_choice",
    {
        "color": (t.ChooseWord("color"), t.SetColors(None)),
        "creature type": (t.ChooseWord("creature type"), t.SetTypes(chosen=True)),
        "basic land type": (t.ChooseWord("basic land type"), t.SetTypes(chosen=True)),
    },
)


@deed("become[s] the {own_choice} of your choice {duration}")
def becomes_as_chosen(own_choice: tuple[t.Effect, t.Modification], duration: Duration) -> t.Effect:
    choose, change = own_choice
    return t.Do((choose, lasting(p.SUBJECT, (change,), duration)))
