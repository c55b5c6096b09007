"""E3-E4, E24: what is laid out before hands are drawn."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine.asking import choose
from manaquest.engine.context import Context
from manaquest.engine.effects.creating import add_emblem
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.game import Game
from manaquest.engine.zones import add_card, move
from manaquest.formats.encounter.state import Pile, dungeon_of, party_of, run_of
from manaquest.oracle import keyword_ability

STARTING_CREATURE: Final = "starting_creature"


def set_up(game: Game) -> None:
    _stack_the_deck(game)
    for curse in reversed(run_of(game).dungeon.curses):
        add_card(game, curse, dungeon_of(game).id, Pile.CURSES)
    _strengthen_the_dungeon(game)
    for player in party_of(game):
        _bring_a_creature(game, player)
    game.state.triggered = ()  # E3


def _stack_the_deck(game: Game) -> None:
    run = run_of(game)
    boss = run.dungeon.boss
    cards: list[Card] = list(reversed(run.dungeon.deck))
    if run.settings.shuffled:
        game.state.chance().shuffle(cards)
    pins = [*run.dungeon.mini_bosses, *([boss] if boss else [])]
    for pin in sorted(pins, key=lambda pin: pin.depth):
        cards.insert(pin.depth, pin.card)
    deck = [add_card(game, card, dungeon_of(game).id, Pile.DECK) for card in cards]
    if boss:
        run.boss, run.boss_serial = deck[boss.depth].id, deck[boss.depth].serial


def _strengthen_the_dungeon(game: Game) -> None:
    settings = run_of(game).settings
    creatures = t.Each(t.And((t.OfType("Creature"), t.ControlledBy(t.YOU))))
    gifts: dict[str, t.Modification] = {
        f"have {word}": t.Grant((keyword_ability(word),)) for word in settings.granted_keywords
    }
    if bonus := settings.toughness_bonus:
        gifts[f"get +0/{bonus:+}"] = t.Boost(0, bonus)
    abilities = tuple(
        t.Static(creatures, (change,), text=f"The dungeon's creatures {words}.")
        for words, change in gifts.items()
    )
    if abilities:
        add_emblem(game, dungeon_of(game).id, "Dungeon's Might", abilities)


def _bring_a_creature(game: Game, player: Player) -> None:
    limit = run_of(game).settings.starting_creature
    if game.paper and player.id in game.state.paper:
        small = t.And((t.OfType("Creature"), t.Measures("mana_value", "<=", limit)))
        prompt = f"Take a creature of mana value {limit} or less from your deck, to start with."
        chosen = game.paper.fetch(game, player.id, small, prompt)
    else:
        chosen = _choose_a_creature(game, player, limit)
    for creature in move(game, chosen, Zone.BATTLEFIELD):
        game.note(player, " enters the dungeon with ", creature, ".", rule="E3")


def _choose_a_creature(game: Game, player: Player, limit: int) -> list[GameObject]:
    """The options are sorted, with one of each name, so that they tell nothing of the library."""
    cards = game.contents(Zone.LIBRARY, player.id)
    small = {e.name: e for e in cards if e.chars.is_creature and e.chars.mana_value <= limit}
    if not small:
        lack = f" has no creature of mana value {limit} or less, and starts without one."
        game.note(player, lack, rule="E3")
        return []
    options = sorted(small.values(), key=lambda each: (each.chars.mana_value, each.name))
    prompt, context = "Choose a creature to enter the dungeon with.", Context(player.id, player.id)
    game.instruction = t.Move(t.Recalled(), Zone.BATTLEFIELD)
    chosen = choose(game, player.id, options, 1, 1, STARTING_CREATURE, prompt, context)
    game.instruction = None
    return chosen
