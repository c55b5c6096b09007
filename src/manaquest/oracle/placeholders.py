"""Nodes that stand in a tree until its references are resolved. The engine never sees one."""

from typing import Final, TypeVar

from manaquest.cards import tree as t
from manaquest.cards.tree.node import NODE_TYPES

NodeType = TypeVar("NodeType", bound=type[t.Node])
PLACEHOLDERS: Final[list[type[t.Node]]] = []


def placeholder(kind: NodeType) -> NodeType:
    """Keeps a node out of the list of those that the engine must run."""
    del NODE_TYPES[kind.__name__]
    PLACEHOLDERS.append(kind)
    return kind


@placeholder
class Pronoun(t.Selector, frozen=True):
    """ "It", or with a `noun`, "that creature", "that player", "those cards"."""

    noun: str = ""
    plural: bool = False


@placeholder
class Actor(t.Selector, frozen=True):
    """The player who does the verb: you, in an imperative."""


@placeholder
class Subject(t.Selector, frozen=True):
    """The subject of the clause."""


@placeholder
class Itself(t.Selector, frozen=True):
    """The subject again or, if it is several, each of them in turn."""


@placeholder
class SameRecipient(t.Selector, frozen=True):
    """Whom "it deals 4 damage instead" leaves unsaid."""


@placeholder
class Damaged(t.Selector, frozen=True):
    """What was "dealt damage this way"."""


@placeholder
class Attacked(t.Selector, frozen=True):
    """ "The player or planeswalker it's attacking", of the one attacker in the trigger."""


@placeholder
class ThisWay(t.Selector, frozen=True):
    """What was "sacrificed this way": `verb` is that word.

    With `or_pile`, it may also be all the cards that were dug through.
    """

    verb: str
    or_pile: bool = False


@placeholder
class Exiled(t.Selector, frozen=True):
    """ "The exiled card"."""


@placeholder
class Pile(t.Selector, frozen=True):
    """What is left of the cards last looked at or milled: "from among them", "the rest"."""

    revealed: bool = False


@placeholder
class EachOne(t.Each, frozen=True):
    """ "Each creature", of which "its power" can speak, as it cannot of "all creatures"."""


@placeholder
class Other(t.Filter, frozen=True):
    """ "Another"."""


@placeholder
class OwnChoice(t.Filter, frozen=True):
    """ "Of the color of your choice"."""

    choose: t.ChooseWord


@placeholder
class TheOne(t.Selector, frozen=True):
    """ "The creature you control": the one earlier target that was described so."""

    filter: t.Filter


@placeholder
class Either(t.Selector, frozen=True):
    """One of just two targets, which "fight each other"."""

    place: int


@placeholder
class ThatMuch(t.Quantity, frozen=True):
    """The amount of the event, or of the last instruction, which `after` names by node or verb."""

    after: str = ""


@placeholder
class SomeOf(t.Quantity, frozen=True):
    """ "The number of creatures destroyed this way"."""

    verb: str
    filter: t.Filter


@placeholder
class OfThis(t.Condition, frozen=True):
    """A condition that the tree can state only of this object, which `what` must prove to be."""

    what: t.Selector
    condition: t.Condition


@placeholder
class Own(t.Quantity, frozen=True):
    """The same, for an amount."""

    what: t.Selector
    amount: t.Amount


@placeholder
class Clause(t.Effect, frozen=True):
    """Gives `effect` its `SUBJECT` and, if that is a player who `acts`, its `ACTOR`."""

    subject: t.Selector
    effect: t.Effect
    acts: bool = False


@placeholder
class Expanded(t.Effect, frozen=True):
    """The definition of a keyword action. No later pronoun can mean what only it speaks of.

    `leaves` is the noun for what it leaves as `Recalled()`, if a pronoun may mean that.
    """

    effect: t.Effect
    leaves: Pronoun | None = None


@placeholder
class CopyCard(t.Effect, frozen=True):
    """ "Copy that card", which means something only if the copy is then cast."""

    what: t.Selector


@placeholder
class Paragraph(t.Effect, frozen=True):
    sentences: tuple[t.Effect, ...]


@placeholder
class WhereX(t.Effect, frozen=True):
    effect: t.Effect
    amount: t.Amount


@placeholder
class AmountFirst(t.Effect, frozen=True):
    """An instruction whose amount is written before its object, and so cannot refer to it."""

    effect: t.Effect


@placeholder
class Alternative(t.Effect, frozen=True):
    """ "`usual`. If `condition`, `instead` instead"."""

    usual: t.Effect
    condition: t.Condition
    instead: t.Effect


@placeholder
class Provided(t.If, frozen=True):
    """An instruction whose condition is written after it."""


@placeholder
class Unless(t.MayPay, frozen=True):
    """An instruction whose "unless... pays" is written after it."""


@placeholder
class ThisIn(t.Selector, frozen=True):
    """ "This card from your graveyard", which tells where its ability works (CR 113.6m)."""

    zone: str


@placeholder
class Active(t.When, frozen=True):
    """An event whose grammatical subject is its `other`: "whenever this deals damage"."""


@placeholder
class Leading(t.Static, frozen=True):
    """A static ability whose condition is written first."""


IT: Final = Pronoun()
THEM: Final = Pronoun(plural=True)
THAT_PLAYER: Final = Pronoun("player")
ACTOR: Final = Actor()
SUBJECT: Final = Subject()
