"""The rules text that a question or an ability on the stack comes from."""

from manaquest.cards import tree as t
from manaquest.engine.entities import GameObject
from manaquest.oracle import explain_keyword


def keyword_name(keyword: t.Keyword) -> str:
    """With its cost or number, unless its text is a whole line of keywords."""
    alone = keyword.text.lower().startswith(keyword.word) and "," not in keyword.text
    return keyword.text if alone else keyword.word.capitalize()


def holder_of(source: GameObject, node: t.Node | None) -> t.Ability | None:
    """The ability of a card that a node is, or is a part of."""
    listed = source.chars.abilities.listed
    return next((each for each in listed if node and node in t.walk(each)), None)


def passage(source: GameObject, ability: t.Ability | None, effect: t.Effect | None = None) -> str:
    """The mode or else the ability that holds an effect. A keyword is spelled out."""
    holder = holder_of(source, ability or effect)
    if isinstance(holder, t.Keyword):
        meaning = explain_keyword(holder.word)
        return f"{keyword_name(holder)}: {meaning}" if meaning else keyword_name(holder)
    if mode := mode_of(ability or holder, effect):
        return mode.text
    return next((each.text for each in (ability, holder) if each and each.text), "")


def mode_of(ability: t.Node | None, effect: t.Effect | None) -> t.Mode | None:
    modes = (each for each in t.walk(ability) if isinstance(each, t.Mode)) if ability else ()
    return next((mode for mode in modes if effect and effect in t.walk(mode)), None)


def chosen_modes(each: GameObject) -> list[str]:
    """Of a spell or ability on the stack."""
    if not (each.context and each.effect and each.context.modes):
        return []
    modal = next((node for node in t.walk(each.effect) if isinstance(node, t.Modal)), None)
    return [modal.modes[place].text for place in each.context.modes] if modal else []


def costs_paid(each: GameObject) -> list[str]:
    """The names of a spell's optional and alternative costs: "kicker", "flashback"."""
    abilities = each.chars.abilities
    named = {cost.name for cost in abilities.additional_costs}
    named |= {cost.name for cost in abilities.alternative_costs}
    paid = each.context.paid.items() if each.context and not each.ability else ()
    return [name + f" \N{MULTIPLICATION SIGN}{n}" * (n > 1) for name, n in paid if name in named]
