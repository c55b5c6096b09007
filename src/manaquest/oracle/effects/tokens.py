"""Tokens (CR 111) and emblems."""

from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.subtypes import SUBTYPES_OF
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import in_order
from manaquest.oracle.clauses.amendments import amend, instead
from manaquest.oracle.clauses.modes import on_resolution
from manaquest.oracle.grammar import LOOSE, effect, phrases, piece
from manaquest.oracle.nouns.amounts import measured
from manaquest.oracle.nouns.bodies import Body
from manaquest.oracle.reading import read

Abilities = tuple[t.Ability, ...]

PREDEFINED: Final = {
    "Treasure": "{T}, Sacrifice this token: Add one mana of any color.",
    "Food": "{2}, {T}, Sacrifice this token: You gain 3 life.",
    "Gold": "Sacrifice this token: Add one mana of any color.",
    "Powerstone": "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
    "Clue": "{2}, Sacrifice this token: Draw a card.",
    "Blood": "{1}, {T}, Discard a card, Sacrifice this token: Draw a card.",
    "Lander": "{2}, {T}, Sacrifice this token: Search your library for a basic land card, put it"
    " onto the battlefield tapped, then shuffle.",
    "Mutagen": "{1}, {T}, Sacrifice this token: Put a +1/+1 counter on target creature. Activate"
    " only as a sorcery.",
    "Junk": "{T}, Sacrifice this token: Exile the top card of your library. You may play that card"
    " this turn. Activate only as a sorcery.",
    "Map": "{1}, {T}, Sacrifice this token: Target creature you control explores. Activate only as"
    " a sorcery.",
}
"""CR 111.10."""


@piece("token", "{body} token[s]")
def token(body: Body) -> t.Token | None:
    if not body.types:
        return (
            predefined(body.subtypes[0])
            if body[:2] == (None, None) and len(body.subtypes) == 1
            else None
        )
    fitting = frozenset().union(*(SUBTYPES_OF[kind] for kind in body.types))
    sized = "Creature" in body.types or "Vehicle" in body.subtypes
    if (body.size and not sized) or not fitting >= set(body.subtypes):
        return None
    power, toughness = body.size or (None, None)
    colors = body.colors or ""
    return t.Token(body.types, body.subtypes, colors, power, toughness, supertypes=body.supertypes)


def predefined(word: str) -> t.Token | None:
    abilities = read(PREDEFINED[word]) if word in PREDEFINED else None
    return t.Token(("Artifact",), (word,), abilities=abilities) if abilities else None


@piece("token", "{token} with {abilities}")
def token_with(token: t.Token, abilities: Abilities) -> t.Token | None:
    return None if token.abilities else replace(token, abilities=abilities)


@piece("token", "{token} named {name}")
def token_named(token: t.Token, name: str) -> t.Token:
    return replace(token, name=name)


phrases("entering", {"tapped": (True, False), "tapped and attacking": (True, True)})


@piece(
    "creation",
    "{quantity} [{entering}] {token} [{per}]",
    "{quantity} {token} that ('s|are) {entering} [{per}]",
    "a number of [{entering}] {token} equal to {amount}",
)
def creation(
    token: t.Token | t.TokenCopy,
    quantity: t.Amount | None = None,
    per: t.Amount | None = None,
    amount: t.Amount | None = None,
    entering: tuple[bool, bool] = (False, False),
) -> t.Effect:
    return t.CreateToken(token, measured(quantity, per, amount), p.ACTOR, *entering)


@piece("creation", "{name} , a {token}")
def creation_of_legend(name: str, token: t.Token) -> t.Effect:
    return creation(token_named(token, name))


@piece("worded_creation", "{creation}")
def worded_creation(creation: t.Effect, text: str) -> tuple[str, t.Effect]:
    return f"Create {text}.", creation


@effect("create [your choice of] {a:worded_creation} or {b:worded_creation}")
@effect(
    "create [your choice of] {a:worded_creation} , {b:worded_creation} , or {c:worded_creation}"
)
def create_either(**options: tuple[str, t.Effect]) -> t.Effect:
    return on_resolution(dict(options.values()))


@piece(
    "creation",
    "{quantity} [{entering}] token[s] that ('s a copy|are copies) of {object} [{exceptions}]",
    "{quantity} token that 's a copy of {object} and that 's {entering}",
)
def creation_of_copy(
    quantity: t.Amount,
    object: t.Selector,
    entering: tuple[bool, bool] = (False, False),
    exceptions: tuple[t.Modification, ...] = (),
) -> t.Effect:
    return creation(t.TokenCopy(object, exceptions), quantity, entering=entering)


@effect("create<s> {first:creation} [and {second:creation}]")
@effect("create<s> {first:creation} , {second:creation} , and {third:creation}")
def create(
    first: t.Effect, second: t.Effect | None = None, third: t.Effect | None = None
) -> t.Effect:
    return in_order(*(part for part in (first, second, third) if part))


@piece(
    "paragraph",
    "{earlier:paragraph} (it has|they have|the token has|those tokens have) {abilities} .",
    penalty=-LOOSE,
)
def token_has(earlier: p.Paragraph, abilities: Abilities) -> p.Paragraph | None:
    def endow(last: t.Effect) -> t.Effect | None:
        if not isinstance(last, t.CreateToken) or not isinstance(last.token, t.Token):
            return None
        token = replace(last.token, abilities=last.token.abilities + abilities)
        return replace(last, token=token)

    return amend(earlier, endow)


phrases("repeats", {"twice": 2, "three times": 3, "four times": 4, "x times": t.X()})
phrases("repeats", {"that many times": p.ThatMuch()})


@effect("investigate<s> [{repeats}]")
def investigate(repeats: t.Amount = 1) -> t.Effect | None:
    clue = predefined("Clue")
    return t.CreateToken(clue, repeats, p.ACTOR) if clue else None


@piece(
    "paragraph",
    "{earlier:paragraph} if {condition} , create {quantity} of those tokens instead .",
)
def more_tokens_instead(
    earlier: p.Paragraph, condition: t.Condition, quantity: t.Amount
) -> p.Paragraph | None:
    usual = earlier.sentences[-1]
    if not isinstance(usual, p.Clause) or not isinstance(usual.effect, t.CreateToken):
        return None
    return instead(earlier, condition, replace(usual, effect=replace(usual.effect, count=quantity)))


@effect("get<s> an emblem with {abilities}")
def emblem(abilities: Abilities) -> t.Effect:
    return t.CreateEmblem(abilities, p.ACTOR)


@effect("put<s> {quantity} {token} onto the battlefield [{entering}] [{per}]")
def put_token(
    quantity: t.Amount,
    token: t.Token,
    entering: tuple[bool, bool] = (False, False),
    per: t.Amount | None = None,
) -> t.Effect:
    """The old wording of "create"."""
    return creation(token, quantity, per, entering=entering)
