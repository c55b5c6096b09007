"""A question in a player's words: what it is for, and what each answer does."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import decisions as d
from manaquest.engine.asking import how_many
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.server.table.card_views import face_view
from manaquest.server.table.passages import holder_of, mode_of, passage

_ORDINALS: Final = ("first", "second", "third", "fourth")
_DESTINATIONS: Final[dict[str, str]] = {
    Zone.HAND: "to put into your hand",
    Zone.BATTLEFIELD: "to put onto the battlefield",
    Zone.GRAVEYARD: "to put into the graveyard",
    Zone.EXILE: "to exile",
    Zone.LIBRARY: "to put into the library",
}
_ENDS: Final = {0: "to put on top of the library", -1: "to put on the bottom of the library"}


def wording(game: Game, question: d.Question, source: GameObject | None) -> str:
    """`source` is the card that asks, if the player knows it."""
    text, effect = question.prompt, question.effect
    if source and question.purpose == d.Purpose.MODE and text.endswith("."):
        return f"{text[:-1]} for {source.name}."
    if source and question.purpose == d.Purpose.EXTRA_COST:
        return text.replace(":", f" for {source.name}:", 1)
    if not isinstance(question, d.Choose):
        return text
    if question.purpose == d.Purpose.SCRY and isinstance(effect, t.Scry | t.Surveil):
        return f"{type(effect).__name__} {len(question.options)}. {text}"
    if source and (ordinal := _which_target(game, question, source)):
        wanted = how_many(question.fewest, question.most, "target")
        wanted = f"the {ordinal} target" if wanted == "a target" else f"{wanted} ({ordinal} part)"
        return f"Choose {wanted} for {source.name}."
    if question.purpose == d.Purpose.CHOOSE and isinstance(effect, t.Move):
        end = _ENDS.get(effect.depth) if effect.to == Zone.LIBRARY else None
        aim = end or _DESTINATIONS.get(effect.to)
        if aim and isinstance(effect.what, t.Choice) and " to " not in text:
            own = all(game.objects[id].owner in question.seats for id in question.options)
            aim = aim if own else aim.replace("your", "the owner's")
            return f"{text.rstrip('.')} {aim}."
    return text


def quotation(game: Game, question: d.Question, source: GameObject | None) -> str:
    """The rules text behind a question, unless its answers are that text."""
    if source is None or (isinstance(question, d.Pick) and question.outcomes):
        return ""
    whole = face_view(source.chars).text
    if question.purpose == d.Purpose.EXTRA_COST:
        return whole
    found = passage(source, _ability_behind(game, question, source), question.effect)
    if question.purpose != d.Purpose.TARGET:
        return found
    casting = not (source.chars.is_permanent or (question.context and question.context.ability))
    return whole if not found or (casting and _has_compulsory_cost(source)) else found


def refusal(question: d.Choose) -> str:
    """What the button says that chooses nothing."""
    return {
        d.Purpose.SCRY: "Keep on top",
        d.Purpose.SEARCH: "Find nothing",
        d.Purpose.TARGET: "No target",
        d.Purpose.UNTAP: "Untap all",
    }.get(question.purpose, "Choose none")


def may_be_skipped(question: d.Choose) -> bool:
    """Whether choosing nothing is a usual answer, rather than the waste of a card."""
    wasteful = question.purpose in (d.Purpose.SEARCH, d.Purpose.TARGET)
    return not (wasteful or isinstance(question.effect, t.Move | t.Reveal))


def answers(question: d.Question) -> tuple[str, str]:
    """For yes and for no."""
    paying = question.purpose in (d.Purpose.PAY, d.Purpose.EXTRA_COST)
    return ("Pay", "Don't pay") if paying else ("Yes", "No")


def _has_compulsory_cost(spell: GameObject) -> bool:
    """Aiming it may be the last chance to cancel, since an only creature is sacrificed unasked."""
    return any(not cost.name for cost in spell.chars.abilities.additional_costs)


def _ability_behind(game: Game, question: d.Question, source: GameObject) -> t.Ability | None:
    """The one that is being activated, or is resolving, or else the card's that has the effect."""
    if question.context and question.context.ability:
        return question.context.ability
    top = game.objects[game.stack[-1]] if game.stack else None
    resolving = top.ability if top and top.context and top.context.source == source.id else None
    if resolving and question.effect in (None, *t.walk(resolving)):
        return resolving
    return holder_of(source, question.effect)


def _which_target(game: Game, question: d.Choose, source: GameObject) -> str:
    """Its place among the uses of the word "target" in its passage, if there are several."""
    ability = _ability_behind(game, question, source)
    whole = mode_of(ability, question.effect) or ability
    nodes = t.walk(whole, (t.Ability,)) if whole else ()
    slots = sorted({each.slot for each in nodes if isinstance(each, t.Target)})
    if question.slot not in slots or not 1 < len(slots) <= len(_ORDINALS):
        return ""
    return _ORDINALS[slots.index(question.slot)]
