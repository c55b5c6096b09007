"""Splicing cards onto a spell as it is cast (CR 702.47)."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import in_sequence
from manaquest.engine.asking import confirm
from manaquest.engine.context import Context
from manaquest.engine.costs import can_pay, describe
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import matches
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.spell_costs import bill_for
from manaquest.engine.targets import can_aim

_USUAL_WAY = t.AlternativeCost("", (), plus_mana_cost=True)


def splice(
    game: Game, spell: GameObject, way: t.AlternativeCost | None, context: Context
) -> t.AlternativeCost | None:
    """Lengthen a spell whose modes are chosen. Returns its way of casting, with the added costs."""
    seat = spell.controller
    for card in game.contents(Zone.HAND, seat):
        text = card.chars.abilities.spell
        for ability in card.chars.abilities.splices if card.id != spell.id else ():
            if text is None or not matches(game, ability.onto, spell, context):
                continue
            name, before = f"spliced {card.id}", way or _USUAL_WAY
            showing = t.Perform(t.Reveal(t.Recalled(name)))
            dearer = replace(before, costs=(*before.costs, showing, *ability.costs))
            context.recall(name, (card.id,))
            if not can_aim(game, text, spell, context):
                continue
            if not can_pay(game, bill_for(game, spell, dearer, context)):
                continue
            prompt = f"Splice {card.name}: {' and '.join(map(describe, ability.costs))}?"
            if confirm(game, seat, Purpose.EXTRA_COST, prompt, context, text):
                way, spell.effect = dearer, in_sequence(_as_chosen(spell, context), text)
    return way


def _as_chosen(spell: GameObject, context: Context) -> t.Effect:
    if isinstance(modal := spell.effect, t.Modal):
        return t.Do(tuple(modal.modes[mode].effect for mode in context.modes))
    return spell.effect or t.Do()
