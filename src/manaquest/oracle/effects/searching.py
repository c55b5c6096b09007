"""Searching a library, and digging through it from the top."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_of, both, contains, in_order
from manaquest.oracle.clauses.amendments import amend
from manaquest.oracle.grammar import LOOSE, effect, piece
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.references.nouns import is_several


@effect("search<es> your|their library for {object}")
def search(object: t.Selector) -> t.Effect | None:
    """CR 701.23: only a search for any card at all must find one."""
    if not isinstance(object, t.Choice) or not isinstance(object.among, t.Each):
        return None
    if object.among.zone is not None:
        return None
    wanted = object.among.filter
    return t.Search(wanted, object.most, p.ACTOR, None, wanted != t.Is("card") or not object.fewest)


@piece("searched", "{private_zone}", "{earlier:searched} (,|[,] and|[,] and/or) {private_zone}")
def searched(private_zone: str, earlier: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*earlier, private_zone)


@effect("search ({player} 's {zones:searched}|your {zones:searched}) for {object}")
def search_elsewhere(
    zones: tuple[str, ...], object: t.Selector, player: t.Selector | None = None
) -> t.Effect | None:
    """To find "all cards" of a kind is to find any number, since hidden ones may be missed."""
    found = search(t.Choice(object, 0, None) if type(object) is t.Each else object)
    if not found or (is_several(player) if player else zones == (Zone.LIBRARY,)):
        return None
    return replace(found, library=player, zones=zones)


@piece(
    "paragraph",
    "{earlier:paragraph} if you search[ed] your library this way , shuffle [it] .",
    penalty=-LOOSE,
)
def shuffled_after(earlier: p.Paragraph) -> p.Paragraph | None:
    """The engine has the library searched with the other zones."""
    shuffle = p.Clause(t.YOU, t.Shuffle(p.ACTOR), acts=True)

    def follow(last: t.Effect) -> t.Effect | None:
        if isinstance(last, t.May):
            return replace(last, effect=in_order(last.effect, shuffle))
        return in_order(last, shuffle)

    return amend(earlier, follow) if contains(earlier.sentences[-1], t.Search) else None


@piece(
    "paragraph",
    "{earlier:paragraph} then each player who searched their library this way shuffles .",
    penalty=-LOOSE,
)
def searchers_shuffle(earlier: p.Paragraph) -> p.Paragraph | None:
    def follow(last: t.Effect) -> t.Effect | None:
        if not isinstance(last, t.May) or not contains(last, t.Search):
            return None
        return replace(last, effect=in_order(last.effect, t.Shuffle(p.ACTOR)))

    return amend(earlier, follow)


def _searches(*filters: t.Filter) -> t.Effect:
    """One card of each kind, and no card for two of them."""
    found = t.Recalled("found")
    steps: list[t.Effect] = []
    for wanted in filters:
        steps.append(t.Search(all_of(wanted, t.Not(t.Among(found)))))
        steps.append(t.Remember(both(found, t.Recalled()), found.name))
    return p.Expanded(t.Do((*steps, t.Remember(found))), p.Pronoun("card", plural=True))


@effect("search your library for a|an {first:noun} (and|and/or) a|an {second:noun}")
def search_for_two(first: Noun, second: Noun) -> t.Effect | None:
    return _searches(first.filter, second.filter) if first.zone is second.zone is None else None


@effect("search your library for a land card of each basic land type")
def search_for_domain() -> t.Effect:
    return _searches(*map(t.OfSubtype, BASIC_LAND_MANA))


@effect(
    "(reveal<s>|exile<s>) cards from the top of your|their library until you|they reveal|exile"
    " {quantity} {noun}"
)
def dig(quantity: t.Amount, noun: Noun, text: str) -> t.Effect | None:
    exiles = text.lower().startswith("exile")
    return t.RevealUntil(noun.filter, quantity, p.ACTOR, exiles) if noun.zone is None else None
