"""Choices among cards that only their player can see."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.asking import how_many
from manaquest.engine.context import Context
from manaquest.engine.dispatch import select
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.game import Game
from manaquest.engine.libraries import top_cards
from manaquest.engine.paper.counting import holders, parts_of
from manaquest.engine.paper.hidden import HIDDEN, MOVES
from manaquest.engine.paper.naming import ANY, name_among, wants_a_land
from manaquest.engine.paper.stand_ins import LANDS, unseen


class _Limits(NamedTuple):
    """A card that is to be `played` needs its name, unless it is a land."""

    fewest: int
    most: int
    usual: int
    played: bool


def candidates(game: Game, among: t.Selector, context: Context) -> list[GameObject]:
    """The stand-ins that might be what a selector asks for."""
    if isinstance(among, t.Both):
        return [each for part in among.parts for each in candidates(game, part, context)]
    if isinstance(among, t.Where):
        return candidates(game, among.among, context)
    if isinstance(among, t.Each) and among.zone in HIDDEN:
        whose = t.And(tuple(map(t.OwnedBy, holders(among.filter))))
        return unseen(select(game, t.Each(whose, among.zone), context))
    is_plain = isinstance(among, t.Seen | t.Recalled | t.TopCards)
    return unseen(select(game, among, context)) if is_plain else []


def choose(
    game: Game,
    seat: int,
    choice: t.Choice,
    options: Sequence[Entity],
    bounds: tuple[int, int],
    context: Context,
) -> list[GameObject] | None:
    """None if it is an ordinary choice. Only a cost is sure to have cards to choose from."""
    (fewest, most), cards = bounds, [each for each in options if isinstance(each, GameObject)]
    if cards and fewest == most and _are_alike(cards, seat):
        return cards[:most]
    blanks = unseen(cards)
    if not (most and blanks) or any(each.owner != seat for each in blanks):
        return None
    filter = choice.among.filter if isinstance(choice.among, t.Each | t.Where) else ANY
    which, effect = (
        _wanted(min(fewest, len(cards)), min(most, len(cards)), filter),
        game.instruction,
    )
    source = " from your hand" if blanks[0].zone == Zone.HAND else " from among those"
    prompt = f"{'Reveal' if isinstance(effect, t.Reveal) else 'Choose'} {which}{source}."
    if isinstance(effect, t.Discard):
        prompt = f"Discard {which}."
    elif isinstance(effect, t.Move) and effect.to in MOVES:
        prompt = MOVES[effect.to].format(which + source)
    least = fewest if isinstance(choice.among, t.Recalled) else 0
    limits = _Limits(least, most, usual=fewest, played=not least and _plays_cards(effect))
    return _ask(game, cards, limits, filter, prompt, context)


def search(
    game: Game, cards: Sequence[GameObject], most: int, filter: t.Filter, context: Context
) -> list[GameObject]:
    """What only goes to the hand needs no name."""
    prompt = f"Search your library for {_wanted(int(most == 1), most, filter)}."
    resolving = game.objects[game.stack[-1]].effect if game.stack else None
    played = resolving is None or _plays_cards(resolving)
    limits = _Limits(0, most, usual=most if most < len(cards) else 0, played=played)
    return _ask(game, cards, limits, filter, prompt, context)


def _ask(
    game: Game,
    cards: Sequence[GameObject],
    limits: _Limits,
    filter: t.Filter,
    prompt: str,
    context: Context,
) -> list[GameObject]:
    lands = wants_a_land(filter)
    return name_among(
        game,
        cards,
        limits.fewest,
        limits.most,
        prompt,
        context,
        fitting=filter,
        lands=lands,
        must_name=limits.played and not lands,
        usual=limits.usual,
    )


def surveil(game: Game, player: Player, count: int, context: Context) -> list[GameObject]:
    cards = top_cards(game, player, count)
    prompt = f"Surveil {count}. What goes into your graveyard?"
    return name_among(game, cards, 0, count, prompt, context) if unseen(cards) else []


def _are_alike(cards: Sequence[GameObject], seat: int) -> bool:
    """Which of its lands a seat gives up is its own affair."""
    return all(each.card in LANDS and each.controller == seat for each in cards)


def _plays_cards(effect: t.Effect | None) -> bool:
    return effect is not None and any(
        isinstance(node, t.CastNow) or (isinstance(node, t.Move) and node.to == Zone.BATTLEFIELD)
        for node in t.walk(effect)
    )


def _wanted(fewest: int, most: int, filter: t.Filter) -> str:
    """As far as its types say it. The rest is in the text that is quoted with the question.

    >>> _wanted(1, 1, t.And((t.OfType("Artifact"), t.Is("card"))))
    'an artifact card'
    """
    parts = parts_of(filter)
    words = [part.word.lower() for part in parts if isinstance(part, t.OfSupertype)]
    words += [part.word for part in parts if isinstance(part, t.OfSubtype)]
    words += [part.word.lower() for part in parts if isinstance(part, t.OfType)]
    words += ["land"] * (words == ["basic"])
    return re.sub(
        r"^a (?=[aeiou])",
        "an ",
        how_many(fewest, most, " ".join([*words, "card"])),
        flags=re.IGNORECASE,
    )
