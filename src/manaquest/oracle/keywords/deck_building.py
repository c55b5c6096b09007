"""Text that matters only in building a deck, and so does nothing in a game."""

from manaquest.cards import tree as t
from manaquest.oracle.grammar import ability
from manaquest.oracle.keywords.registry import EXPLANATIONS, worded

worded("partner", "In Commander, it can share command with another that has partner.")
worded("choose a background", "In Commander, a Background can be its second commander.")
worded("doctor's companion", "In Commander, it can share command with the Doctor.")
EXPLANATIONS["deck rule"] = "This matters only when a deck is built."


@ability(
    "a deck can have (any number of|up to {_:number}) cards named {_:name} .",
    "{_:this} can be your commander .",
    "partner — (friends forever|survivors|father & son|character select)",
)
def deck_rule(text: str) -> t.Ability:
    return t.Keyword("deck rule", text=text)
