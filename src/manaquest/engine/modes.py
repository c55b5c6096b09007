"""Choosing modes (CR 700.2)."""

from collections.abc import Callable

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine import decisions as d
from manaquest.engine.asking import ask, how_many
from manaquest.engine.context import Context
from manaquest.engine.dispatch import holds
from manaquest.engine.game import Game
from manaquest.engine.limits import times_used, use

Affordable = Callable[[Context], bool]
"""Whether a spell could be paid for, with the modes and targets of a context."""


def is_entwined(game: Game, modal: t.Modal, context: Context) -> bool:
    return modal.all_if is not None and holds(game, modal.all_if, context)


def fresh_modes(game: Game, modal: t.Modal, context: Context) -> list[int]:
    """The places of those that earlier choices do not rule out."""
    source = game.last_known_object(context.source) if modal.fresh == "ever" else None
    return [
        place
        for place, mode in enumerate(modal.modes)
        if not (source and mode in source.spent)
        and not (modal.fresh and times_used(game, context.source, mode))
    ]


def choose_modes(
    game: Game,
    modal: t.Modal,
    places: list[int],
    context: Context,
    affordable: Affordable | None = None,
) -> tuple[int, ...]:
    if modal.repeats:  # CR 700.2d
        modes: tuple[int, ...] = ()
        for count in range(modal.most):
            single = replace(modal, fewest=int(count < modal.fewest), most=1)
            modes += _different_modes(game, single, places, context, None)
        return tuple(sorted(modes))
    modes = _different_modes(game, modal, places, context, affordable)
    for place in modes if modal.fresh else ():
        use(game, context.source, modal.modes[place])
        if source := game.objects.get(context.source):
            source.spent += (modal.modes[place],)
    return modes


def _different_modes(
    game: Game, modal: t.Modal, places: list[int], context: Context, affordable: Affordable | None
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
