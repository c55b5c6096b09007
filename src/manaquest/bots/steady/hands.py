"""Judging cards that are not in play: opening hands, lands, and what to keep or fetch."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from manaquest.bots.steady.worth import printed_worth
from manaquest.cards import tree as t
from manaquest.cards.mana import COLORS
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import Abilities
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.decisions import Action
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective

ENOUGH_LANDS: Final = 5
SMALLEST_HAND: Final = 5
"""A hand that would be this small is kept, if it has a land and a spell."""


def keeps_hand(view: Perspective) -> bool:
    hand = view.hand
    size = len(hand) - view.cards_to_return
    lands = [card for card in hand if "Land" in card.chars.types]
    spells = [card.chars for card in hand if "Land" not in card.chars.types]
    if size <= SMALLEST_HAND:
        return size < SMALLEST_HAND or bool(lands and spells)
    colors = _colors_made(lands)
    early = [e for e in spells if e.mana_value <= len(lands) + 1 and e.colors <= set(colors)]
    if len(lands) == 2 or len(spells) == 2:
        return bool(early) or size < len(hand)
    return len(lands) > 2 and len(spells) > 2


def is_building_up(view: Perspective) -> bool:
    """Whether our side has permanents in hand, about one for each player, or few lands."""
    cards = (card.chars for seat in view.allies for card in view.zone(Zone.HAND, seat))
    lands = sum(e.controller in view.allies and "Land" in e.chars.types for e in view.permanents)
    waiting = sum(chars.is_permanent and "Land" not in chars.types for chars in cards)
    return waiting >= len(view.allies) or lands < (ENOUGH_LANDS - 1) * len(view.allies)


def best_land(view: Perspective, plays: list[Action]) -> Action:
    """The one that lets most be cast now, then that mends the colours; else one that is slow."""
    faces = {view.face_of(play): play for play in reversed(plays)}
    if len(faces) == 1:
        return plays[0]
    sources = [e for e in view.permanents if e.controller == view.seat and e.chars.abilities.mana]
    made, spells = _colors_made(sources), [e.chars for e in view.hand if e.chars.mana_cost]

    def merit(land: Characteristics) -> tuple[bool, int, float, bool]:
        colors, slow = made + Counter(mana_colors(land.abilities)), _is_slow(land.abilities)
        mana, usable = (len(sources), made) if slow else (len(sources) + 1, colors)
        now = [e.mana_value for e in spells if e.mana_value <= mana and not _lacks(e, usable)]
        fixing = -sum(_lacks(e, colors) / (1 + e.mana_value) for e in spells)
        only_a_land = "Land" in view.object(faces[land].source).chars.types
        spent = max([*now, sum(now) if sum(now) <= mana else 0])
        return only_a_land, spent, fixing + 0.3 * slow + 0.01 * len(colors), slow

    return faces[max(faces, key=merit)]


def keeping_worth(view: Perspective, card: GameObject, others: Iterable[GameObject]) -> float:
    """What a card is worth in our hand, beside `others`."""
    chars, seat = card.chars, view.seat
    hand = [each for each in others if each is not card]
    in_play = [each for each in view.permanents if each.controller == seat]
    lands = [each for each in in_play + hand if "Land" in each.chars.types]
    made = _colors_made(lands)
    if "Land" in chars.types:
        dearest = max((each.chars.mana_value for each in hand), default=0)
        short = max(ENOUGH_LANDS - 1, min(dearest, ENOUGH_LANDS + 2)) - len(lands)
        colors = made + Counter(mana_colors(chars.abilities))
        mends = sum(_lacks(each.chars, made) - _lacks(each.chars, colors) for each in hand)
        need = 1.0 if short <= 0 else 7.0 if len(lands) < 3 else 3.5
        return need + min(3.0, mends) + 0.1 * (len(colors) - len(made))
    wait = max(0, chars.mana_value - len(lands) - 1) + _lacks(chars, made)
    return printed_worth(chars) / (1 + 0.6 * wait)


def least_wanted(view: Perspective, cards: Iterable[GameObject], count: int) -> list[GameObject]:
    """One at a time, since each land that goes makes the others dearer."""
    left, hand, chosen = list(cards), view.hand, list[GameObject]()
    while left and len(chosen) < count:
        chosen.append(worst := min(left, key=lambda card: keeping_worth(view, card, hand)))
        left.remove(worst)
        hand = [each for each in hand if each is not worst]
    return chosen


def most_wanted(view: Perspective, cards: Iterable[GameObject], count: int) -> list[GameObject]:
    left, hand, chosen = list(cards), view.hand, list[GameObject]()
    while left and len(chosen) < count:
        unlike = {card.chars: card for card in left}.values()
        chosen.append(best := max(unlike, key=lambda card: keeping_worth(view, card, hand)))
        left.remove(best)
        hand = [*hand, best]
    return chosen


def wanted_colors(view: Perspective) -> list[str]:
    """All five, with those that our hand most lacks first."""
    made = _colors_made(each for each in view.permanents if each.controller == view.seat)
    pips = Counter(letter for card in view.hand for letter in card.chars.colors)
    return sorted(COLORS, key=lambda letter: -pips[letter] / (1 + 3 * made[letter]))


@lru_cache(maxsize=4096)
def mana_colors(abilities: Abilities) -> str:
    """The colours that a permanent can make. A land that fetches another could make any."""
    effects = [n for a in abilities.mana + abilities.activated for n in t.walk(a.effect)]
    if not abilities.mana and any(isinstance(node, t.Search) for node in effects):
        return COLORS
    made = "".join("".join(n.options or COLORS) for n in effects if isinstance(n, t.AddMana))
    return "".join(letter for letter in COLORS if letter in made)


def _colors_made(sources: Iterable[GameObject]) -> Counter[str]:
    return Counter("".join(mana_colors(each.chars.abilities) for each in sources))


def _lacks(spell: Characteristics, made: Counter[str]) -> int:
    """How many of its coloured symbols have no source."""
    pips = spell.mana_cost.pips if spell.mana_cost else ()
    return sum(max(0, pips.count(letter) - made[letter]) for letter in COLORS if letter in pips)


@lru_cache(maxsize=4096)
def _is_slow(land: Abilities) -> bool:
    """Whether it may make no mana on the turn that it is played."""
    entering = (c for s in land.static for c in s.changes if isinstance(c, t.AsEnters))
    return not land.mana or any(isinstance(n, t.Tap) for rule in entering for n in t.walk(rule))
