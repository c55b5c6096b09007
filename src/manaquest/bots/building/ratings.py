"""A card as a deck builder sees it: how good it is, what it needs, and what job it does."""

from functools import lru_cache
from typing import Final, NamedTuple

from manaquest.bots.building.harm import KILL
from manaquest.bots.building.themes import kinds_of, rewards_of
from manaquest.bots.building.worth import ability_worth, body_worth, is_removal, text_worth
from manaquest.cards import tree as t
from manaquest.cards.card import Card, Face
from manaquest.cards.compiled import CompiledFace
from manaquest.cards.mana import COLORS, FREE, MANA_TYPES, ManaCost, ManaCostError, parse_mana_cost
from manaquest.cards.types import BASIC_LAND_MANA, CARD_TYPES, parse_type_line
from manaquest.oracle import compile_card

_X: Final = 2
_ASSISTED_PENALTY: Final = 1.0


class Rating(NamedTuple):
    """`quality` is about 3 for a card that is worth its cost, and 0 for one that does nothing.

    Each of `pips` holds the colours that can pay it. `makes` is the mana that the card gives.
    One that `fetches` a basic land makes every colour. `kinds` are its types and roles, and
    `rewards` those that it wants beside it.
    """

    card: Card
    quality: float
    mana_value: int
    pips: tuple[str, ...]
    makes: str = ""
    fetches: bool = False
    is_land: bool = False
    is_creature: bool = False
    is_removal: bool = False
    kinds: frozenset[str] = frozenset()
    rewards: frozenset[str] = frozenset()

    def castable_with(self, colors: str) -> bool:
        return all(any(color in colors for color in pip) for pip in self.pips)


@lru_cache(maxsize=16384)
def rate(card: Card) -> Rating:
    compiled = compile_card(card)
    castable = compiled.faces if card.layout in ("split", "adventure") else compiled.faces[:1]
    ratings = [_rate_face(card, face) for face in castable]
    best = max(ratings, key=lambda r: r.quality) if card.layout == "split" else ratings[0]
    choice = 0.25 * sum(max(0, rating.quality) for rating in ratings if rating is not best)
    # Nobody carries out a bot's unread text, which is as likely to be a drawback as not.
    penalty = 0 if compiled.automated else _ASSISTED_PENALTY
    return best._replace(quality=best.quality + choice - penalty)


def _rate_face(card: Card, compiled: CompiledFace) -> Rating:
    face, abilities = compiled.face, compiled.abilities
    line, cost = parse_type_line(face.type_line), _cost(face)
    makes = _mana_made(compiled)
    fetches = not makes and _fetches(abilities)
    makes = COLORS if fetches else makes
    if "Land" in line.types:
        has_drawback = any(ability_worth(ability) < 0 for ability in abilities)
        return Rating(card, -1 if has_drawback else 0.5, 0, (), makes, fetches, is_land=True)
    mana_value = cost.with_x(_X).value
    if "Creature" in line.types:
        worth = body_worth(_size(face.power), _size(face.toughness, abilities), abilities)
    elif "Planeswalker" in line.types:
        worth = min(mana_value + 3, 1 + sum(map(ability_worth, abilities)))
    else:
        worth = text_worth(abilities)
        worth += 0.4 * body_worth(_size(face.power), _size(face.toughness), ())  # A Vehicle.
    is_spell = bool(face.mana_cost) and CARD_TYPES.issuperset(line.types)
    # A card costs a draw as well as its mana, so a cheap one must still do something.
    quality = 0.9 + min(worth, 2.5) * 0.6 + min(worth, mana_value + KILL) * 0.7
    quality -= _price(mana_value) + max(0, 1 - worth)
    return Rating(
        card,
        quality if is_spell else -9,
        mana_value,
        tuple(pip.replace("/", "") for pip in cost.pips if "P" not in pip and "2" not in pip),
        makes,
        fetches,
        is_creature="Creature" in line.types or _makes_creatures(abilities),
        is_removal=any(map(is_removal, abilities)),
        kinds=kinds_of(compiled, _size(face.power)),
        rewards=rewards_of(abilities),
    )


def _price(mana_value: int) -> float:
    """Four lands come in nearly every game, and seven in few."""
    return 0.36 * mana_value + 0.35 * max(0, mana_value - 4) + 0.6 * max(0, mana_value - 6)


def _cost(face: Face) -> ManaCost:
    try:
        return parse_mana_cost(face.mana_cost)
    except ManaCostError:
        return FREE


def _size(printed: str | None, abilities: tuple[t.Ability, ...] = ()) -> int:
    """A `*` is taken as 2, and so is the 0 of a creature that has a way to grow."""
    if printed is None:
        return 0
    size = int(printed) if printed.isdecimal() and len(printed) < 9 else 2
    return min(12, size) or (2 if abilities else 0)


def _mana_made(compiled: CompiledFace) -> str:
    """The kinds of mana that it makes for a tap alone."""
    subtypes = parse_type_line(compiled.face.type_line).subtypes
    made = [BASIC_LAND_MANA.get(subtype, "") for subtype in subtypes]
    for ability in compiled.abilities:
        if isinstance(ability, t.Activated) and ability.costs == (t.TapSymbol(),):
            adds = (node for node in t.walk(ability.effect) if isinstance(node, t.AddMana))
            made += [option for add in adds if not add.only_for for option in add.options]
    return "".join(kind for kind in MANA_TYPES if kind in "".join(made))


def _fetches(abilities: tuple[t.Ability, ...]) -> bool:
    """Whether it searches for a basic land of any colour."""
    searches = (n for ability in abilities for n in t.walk(ability) if isinstance(n, t.Search))
    filters = [list(t.walk(search.filter)) for search in searches if search.player == t.YOU]
    return any(t.OfSupertype("Basic") in each and t.OfType("Land") in each for each in filters)


def _makes_creatures(abilities: tuple[t.Ability, ...]) -> bool:
    spells = (ability for ability in abilities if isinstance(ability, t.SpellEffect))
    nodes = (node for spell in spells for node in t.walk(spell))
    return any(isinstance(node, t.Token) and "Creature" in node.types for node in nodes)
