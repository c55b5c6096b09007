"""Why `steady` answers as it does, where no outlook can be told."""

from typing import Final

from manaquest.bots.steady.playbooks import playbook_of
from manaquest.engine import decisions as d
from manaquest.engine.decisions import Purpose
from manaquest.engine.perspective import Perspective

_LEAST_MISSED: Final = "That is what you will miss least."
_BY_PURPOSE: Final[dict[str, str]] = {
    Purpose.TARGET: "Of all that it could be aimed at, that gains you most.",
    Purpose.SACRIFICE: _LEAST_MISSED,
    Purpose.DISCARD: _LEAST_MISSED,
    Purpose.BOTTOM: _LEAST_MISSED,
    Purpose.SEARCH: "That is what your hand and lands most lack.",
    Purpose.SCRY: "Keep on top only what you will soon be glad to draw.",
    Purpose.COLOR: "That colour suits your cards best.",
    Purpose.MANA: "That colour suits your cards best.",
    Purpose.COMBAT_DAMAGE: "Shared so, the damage destroys most.",
    Purpose.DIVIDE: "Shared so, it does most.",
}


def motive(view: Perspective, decision: d.Decision, answer: d.Answer) -> str:
    motives = playbook_of(view.format_name).motives
    match decision:
        case d.Priority() if answer.action and answer.action.kind == "special":
            return motives.get(answer.action.way, "It costs you nothing that you need this turn.")
        case d.Priority() if answer.action:
            return _of_a_play(view, answer.action)
        case d.Priority() if view.actions():
            return "Nothing that you can play gains enough just now."
        case d.Priority():
            return "You have nothing to play now."
        case d.Mulligan():
            return _of_a_hand(view, keep=answer.picks == (1,))
        case d.Attack() if answer.pairs:
            return "This attack gains more than it risks."
        case d.Attack():
            return "An attack would cost more than it gains, now or on the enemy's turn."
        case d.Block():
            return "That loses you least."
        case d.Question():
            usual = _BY_PURPOSE.get(decision.purpose, "That leaves you best off.")
            return motives.get(decision.purpose, usual)
    return ""


def _of_a_play(view: Perspective, action: d.Action) -> str:
    if action.kind != "land":
        return "It is the best use of your mana now."
    lands = {card.name for card in view.hand if "Land" in card.chars.types}
    if len(lands) > 1:
        return "Of your lands, it does most for the spells in your hand."
    return "A land each turn lets you cast more."


def _of_a_hand(view: Perspective, *, keep: bool) -> str:
    lands = sum("Land" in card.chars.types for card in view.hand)
    counted = f"{lands} of its {len(view.hand)} cards {'is a land' if lands == 1 else 'are lands'}"
    if not lands:
        return "It has enough to play early." if keep else "It has too little to play early."
    return f"{counted}, and a new hand is likely to be {'worse' if keep else 'better'}."
