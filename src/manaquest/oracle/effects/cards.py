"""Drawing, discarding, milling, revealing and choosing."""

from collections.abc import Callable

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import both, cards_in, in_order, narrowed, times
from manaquest.oracle.grammar import LOOSE, effect, phrases, piece
from manaquest.oracle.nouns.amounts import measured
from manaquest.oracle.nouns.qualifiers import in_zone
from manaquest.oracle.references.nouns import PLAYER, is_several, nouns_of


@piece("card_count", "{quantity} [additional] card[s] [{per}]")
@piece("card_count", "[a number of] cards equal to {amount}")
def card_count(
    quantity: t.Amount | None = None, per: t.Amount | None = None, amount: t.Amount | None = None
) -> t.Amount:
    return measured(quantity, per, amount)


@piece("card_count", "that many cards plus|minus {number}")
def nearly_as_many(number: t.Amount, text: str) -> t.Amount:
    return t.Sum((p.ThatMuch(), times(-1 if "minus" in text else 1, number)))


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


@effect("reveal<s> {cards}")
def reveal(cards: t.Selector) -> t.Effect:
    return t.Reveal(cards)


@effect("draw<s> a card and reveal<s> it", penalty=-1)
def draw_and_reveal() -> t.Effect:
    return p.Expanded(t.Do((t.Draw(), t.Reveal(t.Recalled()))), p.Pronoun("card"))


@effect("look<s> at {cards}")
def look_at(cards: t.Selector) -> t.Effect:
    return t.LookAt(cards, p.ACTOR)


@effect("choose<s> {objects}", "choose {objects:player}")
def choose(objects: t.Selector) -> t.Effect | None:
    parts = objects.parts if isinstance(objects, t.Both) else (objects,)
    picked = isinstance(objects, t.Choice) and nouns_of(objects) != PLAYER
    return t.Remember(objects) if picked or all(isinstance(n, t.Target) for n in parts) else None


phrases("riddance", {"sacrifice[s]": t.Sacrifice, "discard[s]": t.Discard})
phrases("riddance", {"destroy": t.Destroy, "exile[s]": t.Move})


@effect("choose<s> {object} (, then|and) {riddance} the rest", penalty=-LOOSE)
def keep_only(object: t.Selector, riddance: Callable[..., t.Effect]) -> t.Effect | None:
    if not isinstance(object, t.Choice) or not isinstance(object.among, t.Each):
        return None
    rest = narrowed(object.among, t.Not(t.Among(t.Recalled("kept"))))
    player = (p.ACTOR,) if riddance in (t.Sacrifice, t.Discard) else ()
    return in_order(t.Remember(object, "kept"), riddance(rest, *player))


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


@effect("shuffle {this} and your {private_zone} into their owner 's library")
def shuffle_in_with_this(this: t.Selector, private_zone: str) -> t.Effect:
    cards = both(this, cards_in(private_zone, t.YOU))
    return in_order(t.Move(cards, Zone.LIBRARY), t.Shuffle(both(t.YOU, t.OwnerOf(this))))
