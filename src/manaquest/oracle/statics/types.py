"""Changes to types and colours (CR 613.1d-e)."""

from typing import Any

from manaquest.cards import tree as t
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, rewrite
from manaquest.oracle.clauses.durations import Duration, lasting
from manaquest.oracle.clauses.subjects import Changes
from manaquest.oracle.effects.tokens import Abilities
from manaquest.oracle.grammar import change, deed, phrases, piece
from manaquest.oracle.nouns.bodies import Body
from manaquest.oracle.nouns.kinds import Kind
from manaquest.oracle.nouns.numbers import Size
from manaquest.oracle.statics.characteristics import has

phrases("becomes", {"(is|are|'s|become[s])": True})


@change("{_:becomes} {colors}")
def becomes_colored(colors: str) -> Changes:
    return (t.SetColors(colors),)


phrases(
    "change",
    {
        "{_:becomes} all colors": (t.SetColors("WUBRG"),),
        "lose[s] all creature types": (t.RemoveTypes((), every_creature_type=True),),
        "{_:becomes} legendary": (t.AddTypes(supertypes=("Legendary",)),),
        "{_:becomes} every basic land type {_:in_addition}": (
            t.AddTypes(subtypes=tuple(BASIC_LAND_MANA)),
        ),
        "{_:becomes} (the chosen|that) type": (t.SetTypes(chosen=True),),
        "{_:becomes} the chosen color": (t.SetColors(None),),
        "({_:becomes} (every creature type|all creature types)|gain[s] all creature types)": (
            t.AddTypes(every_creature_type=True),
        ),
        "{_:becomes} the chosen type in addition to its|their other types": (
            t.AddTypes(chosen=True),
        ),
    },
)
phrases("in_addition", {"in addition to its|their|his|her other [creature|land] types": True})
phrases("in_addition", {"that 's|are still (a land|lands|a planeswalker)": True})


@change(
    "{_:becomes} [a|an] {body} [with {abilities}] [{in_addition}]",
    "{_:becomes} [a|an] {body} with base power and toughness {size} [(,|and|, and) {abilities}]"
    " [{in_addition}]",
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
    if body.supertypes:
        changes.append(t.AddTypes(supertypes=body.supertypes))
    if body.colors is not None:
        changes.append(t.SetColors(body.colors))
    if size:
        changes.append(t.SetSize(*size))
    return (*changes, *(has(abilities) if abilities else ()))


@piece(
    "paragraph",
    "{earlier:paragraph} (it 's|they're|he 's|she 's) still [a|an] {_:type_word} .",
)
def still_a_land(earlier: p.Paragraph) -> p.Paragraph | None:
    return rewrite(earlier, _keeping_types) if contains(earlier, t.SetTypes, t.AddTypes) else None


@change("{_:becomes} [a|an] {body} in addition to its|their other colors and types")
def becomes_also(body: Body) -> Changes | None:
    if body.size or not body.colors:
        return None
    return (t.AddTypes(body.types, body.subtypes), t.SetColors(body.colors, keep=True))


@change("{_:becomes} a|an {body} with [base] power and toughness each equal to {amount}")
def animated(body: Body, amount: t.Amount) -> Changes | None:
    return becomes(body, size=(amount, amount))


@change("become[s] a copy of {object} [{exceptions}]")
def becomes_copy(object: t.Selector, exceptions: Changes = ()) -> Changes:
    return (t.BecomeCopy(object, exceptions),)


@deed("become[s] a copy of {object} {duration} {exceptions}")
def briefly_becomes_copy(object: t.Selector, duration: Duration, exceptions: Changes) -> t.Effect:
    return lasting(p.SUBJECT, becomes_copy(object, exceptions), duration)


@change("(isn't|is no longer|'s no longer) a|an {type_word}")
def is_not(type_word: Kind) -> Changes | None:
    kind = type_word.types
    return (t.RemoveTypes((kind.word,)),) if isinstance(kind, t.OfType) else None


phrases(
    "own_choice",
    {
        "color": (t.ChooseWord("color"), t.SetColors(None)),
        "creature type": (t.ChooseWord("creature type"), t.SetTypes(chosen=True)),
        "basic land type": (t.ChooseWord("basic land type"), t.SetTypes(chosen=True)),
    },
)


@deed("[{changes} and] become[s] the {own_choice} of your choice {duration}")
def becomes_as_chosen(
    own_choice: tuple[t.Effect, t.Modification], duration: Duration, changes: Changes = ()
) -> t.Effect:
    choose, change = own_choice
    return t.Do((choose, lasting(p.SUBJECT, (*changes, change), duration)))


@piece("ability", "{static} . (it 's|they're) still [a] {_:type_word} .")
def always_still_a_land(static: t.Static) -> t.Ability | None:
    return rewrite(static, _keeping_types) if contains(static, t.SetTypes, t.AddTypes) else None


def _keeping_types(node: Any) -> Any:
    return t.AddTypes(node.types, node.subtypes) if isinstance(node, t.SetTypes) else node
