"""A game as it might be, for all that one seat knows. Nothing hidden from the seat survives in it.

A seat knows its own deck list. Another's hidden cards are taken to be like those that they have
shown, or like the seat's own cards of the same colours.
"""

from collections.abc import Sequence
from random import Random
from typing import Final

from manaquest.cards.card import Card
from manaquest.cards.zones import Step, Zone
from manaquest.engine import decisions as d
from manaquest.engine.characteristics import printed
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Answerer, Game
from manaquest.engine.knowledge import BLANK, can_peek, can_see
from manaquest.engine.layers import refresh
from manaquest.engine.state import Stage

LAND_SHARE: Final = 0.4
HELD_BACK: Final = 0.25
"""The chance that a player holds a permanent that they have had the lands to cast."""


def can_be_resumed(game: Game, decision: d.Decision) -> bool:
    """Whether a copy of the state is enough to come to this decision again."""
    state = game.state
    if isinstance(decision, d.Attack | d.Block):
        begins = state.stage == Stage.NEXT_STEP
        return begins and state.turn.step in (Step.ATTACKERS, Step.BLOCKERS)
    return isinstance(decision, d.Priority)


class Guesser:
    """Works out once what the seat knows, and then deals as many games as are asked for."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._seat = game, seat
        self._hidden: dict[int, list[GameObject]] = {each.id: [] for each in game.players}
        shown: dict[int, list[Card]] = {each.id: [] for each in game.players}
        for each in _in_order(game):
            if card := each.card or each.concealed:
                known = can_peek(each, seat) if each.concealed else can_see(game, each, seat)
                if known:
                    shown[each.owner].append(card)
                else:
                    self._hidden[each.owner].append(each)
        self._own = _sorted([e.card or e.concealed or BLANK for e in self._hidden[seat]])
        own_deck = _sorted(self._own + shown[seat])
        self._likely = {
            each.id: _Likely(_sorted(shown[each.id]), own_deck, each.is_player)
            for each in game.players
        }

    def deal(self, chance: Random, answerer: Answerer) -> Game | None:
        """None if the format cannot guess at its own secrets."""
        real, seat = self._game, self._seat
        state = real.state.copy()
        state.seed, state.paper = chance.getrandbits(63), {}
        state.former = {id: e for id, e in state.former.items() if can_see(real, e, seat)}
        for owner, hidden in self._hidden.items():
            if owner == seat:
                cards = chance.sample(self._own, len(self._own))
            else:
                own = (each for each in real.permanents if each.controller == owner)
                lands = sum("Land" in each.chars.types for each in own)
                cards = [self._likely[owner].draw(chance, each.zone, lands) for each in hidden]
            for each, card in zip(hidden, cards, strict=True):
                _become(state.objects[each.id], card)
        game = Game(state, real.format, answerer)
        if not real.format.guess_secrets(game, seat, chance):
            return None
        refresh(game)
        return game


def come_to(game: Game, decision: d.Decision) -> None:
    """Take a dealt game up where the real one stands. Priority is offered by playing on."""
    if not isinstance(decision, d.Priority):
        game.format.begin_step(game, game.state.turn.step)
        game.state.stage = Stage.SETTLE


class _Likely:
    def __init__(self, shown: Sequence[Card], own_deck: Sequence[Card], is_player: bool) -> None:
        colors = {color for card in shown for color in printed(card).colors}
        alike = [card for card in own_deck if printed(card).colors <= colors or not colors]
        self._lands = _lands(shown) or _lands(own_deck)
        self._spells = _spells([*shown, *shown, *(alike if is_player else ())]) or _spells(own_deck)

    def draw(self, chance: Random, zone: str, lands: int) -> Card:
        while True:
            is_land = chance.random() < LAND_SHARE
            card = chance.choice((self._lands if is_land else self._spells) or [BLANK])
            chars = printed(card)
            overdue = zone == Zone.HAND and chars.is_permanent and 0 < chars.mana_value <= lands
            if not overdue or chance.random() < HELD_BACK:
                return card


def _in_order(game: Game) -> list[GameObject]:
    """By where they lie, since the order of their ids may tell how they were shuffled."""
    piles = [pile for each in game.players for pile in (each.hand, each.library, each.graveyard)]
    piles += [game.state.zones[name] for name in sorted(game.state.zones)]
    return [game.objects[id] for pile in piles for id in pile]


def _become(each: GameObject, card: Card) -> None:
    if each.concealed:
        each.concealed = card
    else:
        each.card, each.face = card, 0
        each.base = each.chars = printed(card)


def _sorted(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.name)


def _lands(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if "Land" in printed(card).types]


def _spells(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if "Land" not in printed(card).types]
