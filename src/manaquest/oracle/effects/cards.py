"""Drawing, discarding, milling, searching and looking."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_of, in_order
from manaquest.oracle.grammar import effect, piece
from manaquest.oracle.nouns.amounts import measured
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.nouns.qualifiers import in_zone
from manaquest.oracle.references.nouns import is_several


@piece("card_count", "{quantity} [additional] card[s] [{per}]")
@piece("card_count", "[a number of] cards equal to {amount}")
def card_count(
    quantity: t.Amount | None = None, per: t.Amount | None = None, amount: t.Amount | None = None
) -> t.Amount:
    return measured(quantity, per, amount)


@effect("draw<s> {card_count}")
def draw(card_count: t.Amount) -> t.Effect:
    return t.Draw(card_count, p.ACTOR)


@effect("mill<s> {card_count}")
def mill(card_count: t.Amount) -> t.Effect:
    return t.Mill(card_count, p.ACTOR)


@effect("scr<y|ies> {number}")
def scry(number: t.Amount) -> t.Effect:
    return t.Scry(number, p.ACTOR)


@effect("surveil {number}")
def surveil(number: t.Amount) -> t.Effect:
    return t.Surveil(number)


@effect("discard<s> {cards}")
def discard(cards: t.Selector) -> t.Effect | None:
    what = in_zone(cards, Zone.HAND, p.ACTOR)
    return t.Discard(what, p.ACTOR) if what else None


@effect("discard<s> {cards} at random")
def discard_at_random(cards: t.Selector) -> t.Effect | None:
    return discard(replace(cards, at_random=True)) if isinstance(cards, t.Choice) else None


@effect("discard<s> ({quantity} card[s] {per}|cards equal to {amount})")
def discard_as_many(
    quantity: t.Amount | None = None, per: t.Amount | None = None, amount: t.Amount | None = None
) -> t.Effect | None:
    count = measured(quantity, per, amount)
    return discard(t.Choice(t.Each(t.Is("card"), None), count, count, p.ACTOR))


@effect("shuffle<s> [your library|their library]")
def shuffle() -> t.Effect:
    return t.Shuffle(p.ACTOR)


@effect("search<es> your|their library for {object}")
def search(object: t.Selector) -> t.Effect | None:
    """CR 701.23: only a search for any card at all must find one."""
    if not isinstance(object, t.Choice) or not isinstance(object.among, t.Each):
        return None
    if object.among.zone is not None:
        return None
    wanted = object.among.filter
    return t.Search(wanted, object.most, p.ACTOR, None, wanted != t.Is("card") or not object.fewest)


@effect("reveal<s> {cards}")
def reveal(cards: t.Selector) -> t.Effect:
    return t.Reveal(cards)


@effect("look<s> at {cards}")
def look_at(cards: t.Selector) -> t.Effect:
    return t.LookAt(cards, p.ACTOR)


@effect("choose<s> a|an {noun} from (it|among them)")
def choose_revealed(noun: Noun) -> t.Effect | None:
    among = t.Where(p.Pile(), all_of(noun.filter))
    return t.Remember(t.Choice(among, chooser=p.ACTOR)) if noun.zone is None else None


@effect("choose<s> {objects}")
def choose(objects: t.Selector) -> t.Effect | None:
    return t.Remember(objects) if isinstance(objects, t.Target | t.Choice) else None


@effect("put them back in any order")
def reorder() -> t.Effect:
    return t.Move(p.Pile(), Zone.LIBRARY)


@effect("shuffle<s> {cards} into {_:owned} library|libraries")
def shuffle_in(cards: t.Selector, text: str) -> t.Effect | None:
    move = t.Move(cards, Zone.LIBRARY)
    if "owner" not in text.rpartition(" into ")[2]:
        return in_order(move, t.Shuffle(p.ACTOR))
    if is_several(cards) or getattr(cards, "plural", False):
        return None
    return in_order(move, t.Shuffle(t.OwnerOf(t.THIS if cards == t.THIS else p.IT)))
