"""Choosing modes (CR 700.2)."""

from collections.abc import Callable

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine import decisions as d
from manaquest.engine.asking import ask, how_many
from manaquest.engine.context import Context
from manaquest.engine.dispatch import holds
from manaquest.engine.game import Game

Affordable = Callable[[Context], bool]
"""Whether a spell could be paid for, with the modes and targets of a context."""


def is_entwined(game: Game, modal: t.Modal, context: Context) -> bool:
    return modal.all_if is not None and holds(game, modal.all_if, context)


def choose_modes(
    game: Game,
    modal: t.Modal,
    places: list[int],
    context: Context,
    affordable: Affordable | None = None,
) -> tuple[int, ...]:
    """Modes that cost too much together are asked for again, with one fewer allowed."""
    if is_entwined(game, modal, context):
        return tuple(places)
    if affordable:
        places = [n for n in places if affordable(replace(context, modes=(n,)))]
    most = modal.most if holds(game, t.AllTrue(modal.most_if), context) else modal.fewest
    fewest = min(modal.fewest, most := min(most, len(places)))
    while fewest < len(places):
        decision = d.Pick(
            (context.controller,),
            tuple(modal.modes[place].text for place in places),
            fewest,
            most,
            tuple(modal.modes[place].effect for place in places),
            purpose=d.Purpose.MODE,
            prompt=f"Choose {how_many(fewest, most, 'mode')}.",
            effect=modal,
            context=context,
        )
        modes = tuple(sorted(places[pick] for pick in ask(game, decision).picks))
        if not affordable or len(modes) == fewest or affordable(replace(context, modes=modes)):
            return modes
        most = len(modes) - 1
    return tuple(places)
