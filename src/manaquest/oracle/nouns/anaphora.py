"""Noun phrases for objects that are already known: "this Aura", "it", "that creature"."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_of, contains
from manaquest.oracle.grammar import phrases, piece
from manaquest.oracle.nouns.kinds import Kind, Noun

phrases("this", {"~": t.THIS, "this card|spell|trap|emblem": t.THIS})


@piece("this", "this {type_word}")
def this(type_word: Kind) -> t.Selector | None:
    return None if type_word.plural else t.THIS


@piece("object", "{_:this} from your {private_zone}")
def this_in(private_zone: str) -> t.Selector:
    return p.ThisIn(private_zone)


@piece("object", "enchanted|equipped {type_word}")
def host(type_word: Kind) -> t.Selector | None:
    return None if type_word.plural else t.Host()


@piece("object", "that|those|the {type_word}")
def that_one(type_word: Kind) -> t.Selector | None:
    word = getattr(type_word.types, "word", None) or getattr(type_word.types, "status", None)
    return p.Pronoun(word.lower(), type_word.plural) if word else None


@piece("object", "a|each {kinds} dealt damage this way")
def damaged_this_way(kinds: Noun) -> t.Selector:
    return t.Where(p.Damaged(), kinds.filter)


phrases(
    "object",
    {
        "it|he|she|him|her": p.IT,
        "(them|they|each of them)": p.THEM,
        "that|the card": p.Pronoun("card"),
        "those cards": p.Pronoun("card", plural=True),
        "that|the spell": p.Pronoun("spell"),
        "that spell or ability": p.Pronoun("spell"),
        "the rest|other": p.Pile(),
        "one": t.Choice(p.Pile(), chooser=p.ACTOR),
        "the exiled card[s]": p.Exiled(),
        "the card[s] exiled with {_:this}": t.Linked(),
    },
)


@piece("object", "that {first:type_word} or {second:type_word}")
def that_of_either_type(first: Kind, second: Kind) -> t.Selector | None:
    words = [kind.types.word for kind in (first, second) if isinstance(kind.types, t.OfType)]
    return p.Pronoun(" or ".join(words).lower()) if len(words) == 2 else None


@piece("object", "each of those {type_word}")
def each_of_those(type_word: Kind) -> t.Selector | None:
    return that_one(type_word)


@piece("object", "[each of] the chosen {type_word}")
def the_chosen(type_word: Kind) -> t.Selector:
    return p.Pronoun("chosen", type_word.plural)


@piece("object", "the {type_word} {qualifier}")
def the_one_that(type_word: Kind, qualifier: t.Filter) -> t.Selector | None:
    about_control = contains(qualifier, t.ControlledBy) and not type_word.plural
    return p.TheOne(all_of(type_word.types, qualifier)) if about_control else None


phrases(
    "object",
    {
        "the chosen card": p.Pronoun("chosen"),
        "the chosen cards": p.Pronoun("chosen", plural=True),
        "each of those cards": p.Pronoun("card", plural=True),
        "that source": p.Pronoun("source"),
        "the exiled {_:type_word} card": p.Exiled(),
        "(all|each|the) card[s] exiled with it": t.Linked(),
        "all other cards {_:this_way}": p.Pile(),
    },
)


@piece("noun", "{noun:carried} exiled with {_:this}")
def linked(noun: Noun) -> Noun | None:
    if noun.zone is not None:
        return None
    return Noun(all_of(noun.filter, t.Among(t.Linked())), noun.plural, Zone.EXILE)
