"""How a copy differs from its model (CR 707.9)."""

from manaquest.cards import tree as t
from manaquest.oracle.clauses.subjects import Changes
from manaquest.oracle.effects.tokens import Abilities
from manaquest.oracle.grammar import phrases, piece
from manaquest.oracle.nouns.bodies import Body
from manaquest.oracle.nouns.numbers import Size

phrases("copy_is", {"(it 's|it is|he 's|she 's|they're|the token is)": True})
phrases(
    "exception",
    {
        "(it isn't|it 's not|they aren't|they're not|the token isn't) legendary": (
            t.RemoveTypes(("Legendary",)),
        ),
        "(its|his|her) name is {_:this}": (t.SetName(),),
        "it has no mana cost": (t.LoseManaCost(),),
        "it 's legendary [{_:in_addition}]": (t.AddTypes(supertypes=("Legendary",)),),
    },
)


@piece("exception", "(it has|they have|the token has) {abilities}")
def copy_has(abilities: Abilities) -> Changes:
    return (t.Grant(abilities),)


@piece("exception", "{_:copy_is} [a] {size}")
def copy_size(size: Size) -> Changes:
    return (t.SetSize(*size),)


@piece("exception", "{_:copy_is} [a|an] {body} [{in_addition}]")
def copy_body(body: Body, in_addition: bool = False) -> Changes | None:
    if (body.types and not in_addition) or body.supertypes:
        return None
    types = (t.AddTypes if in_addition else t.SetTypes)(body.types, body.subtypes)
    colors = () if body.colors is None else (t.SetColors(body.colors),)
    return (types, *colors, *(copy_size(body.size) if body.size else ()))


@piece("exceptions", "[,] except {exception}", "{earlier:exceptions} (and|, [and]) {exception}")
def exceptions(exception: Changes, earlier: Changes = ()) -> Changes:
    return earlier + exception
