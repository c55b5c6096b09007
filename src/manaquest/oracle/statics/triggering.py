"""What makes abilities trigger again, or not at all (CR 603.2d)."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle.building import anywhere
from manaquest.oracle.grammar import piece
from manaquest.oracle.nouns.counts import dying

Kind = t.EventKind


@piece("cause", "{party} entering")
def entering(party: t.Selector) -> t.When:
    return t.When(Kind.MOVE, anywhere(party), destination=Zone.BATTLEFIELD)


@piece("cause", "{party} dying")
def dies(party: t.Selector) -> t.When:
    return dying(anywhere(party))


@piece("cause", "{party} attacking")
def attacking(party: t.Selector) -> t.When:
    return t.When(Kind.ATTACK, party)


@piece(
    "static",
    "if ({cause} causes a triggered ability of {party} to trigger|a triggered ability of {party}"
    " triggers) , (that ability|it) triggers an additional time",
)
def triggers_again(party: t.Selector, cause: t.When | None = None) -> t.Static:
    return t.Static(party, (t.TriggerAgain(cause),))


@piece("static", "{cause} don't cause abilities to trigger")
def no_triggers(cause: t.When) -> t.Static:
    return t.Static(t.THIS, (t.NoTriggers(cause),))
