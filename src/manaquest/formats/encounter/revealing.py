"""E7, E25: turning up the dungeon's cards, and playing them."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.asking import ask, choose
from manaquest.engine.decisions import Order, Purpose
from manaquest.engine.dispatch import context_of
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.zones import Placement, move
from manaquest.formats.encounter.state import Pile, dungeon_of, party_of, run_of
from manaquest.formats.shared.free_spells import cast_for_free

SPELL_ORDER: Final = "spell_order"


def reveal(game: Game, count: int, *, lands_trigger_traps: bool = True) -> None:
    """Creatures enter at once. Traps, Curses and spells follow when the stack is empty."""
    run = run_of(game)
    cards = move(game, game.contents(Pile.DECK)[::-1][:count], Pile.REVEALED)
    run.revealed += tuple(each.card for each in cards if each.card)
    for each in cards:
        paired = _is_land(each) and run.unpaired_land
        run.unpaired_land = _is_land(each) and not paired
        run.curses_due += paired and run.curses_due < len(game.zone(Pile.CURSES))
    lands = [each for each in cards if _is_land(each)]
    creatures = [each for each in cards if each.chars.is_creature and each not in lands]
    if lands_trigger_traps and run.room > 1:  # E19
        run.traps_due += len(lands) * run.settings.traps_per_land
    run.spells_ordered &= len(lands) + len(creatures) == len(cards)
    move(game, lands, Pile.ASIDE)
    move(game, creatures, Zone.BATTLEFIELD)
    game.unchecked = True


def _is_land(card: GameObject) -> bool:
    return "Land" in card.chars.types


def lay_a_curse(game: Game) -> None:
    run_of(game).curses_due -= 1
    seat = dungeon_of(game).id
    for curse in move(game, game.contents(Pile.CURSES)[-1:], Pile.REVEALED):
        prompt, context = f"Choose the player whom {curse.name} enchants.", context_of(curse)
        game.instruction = t.Attach(t.THIS, t.Recalled())
        (victim,) = choose(game, seat, party_of(game), 1, 1, Purpose.CHOOSE, prompt, context)
        game.instruction = None
        game.note("Two lands in a row: ", curse, " falls on ", victim, ".", rule="E25")
        move(game, [curse], Zone.BATTLEFIELD, Placement(seat, attached_to=victim.id))


def cast_the_next_spell(game: Game) -> None:
    run, waiting = run_of(game), game.zone(Pile.REVEALED)
    if len(waiting) > 1 and not run.spells_ordered:
        prompt = "Choose the order in which the room's spells are cast."
        decision = Order((dungeon_of(game).id,), tuple(waiting), purpose=SPELL_ORDER, prompt=prompt)
        waiting[:] = [decision.options[place] for place in ask(game, decision).picks]
    run.spells_ordered = True
    card = game.objects[waiting[0]]
    if failure := cast_for_free(game, card, run.settings.x_value):
        reason, rule = failure
        game.note(card, f" is set aside: {reason}.", rule=rule)
        move(game, [card], Pile.ASIDE)
