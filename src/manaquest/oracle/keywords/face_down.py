"""Keywords and keyword actions that put a card face down (CR 708)."""

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import in_order
from manaquest.oracle.effects.tokens import Abilities
from manaquest.oracle.grammar import effect, phrases
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword, keyword_ability

THREE = (t.PayMana(ManaCost(3)),)


def _ward() -> Abilities:
    return (keyword_ability("Ward {2}"),)


def _morphing(word: str, costs: Costs, abilities: Abilities = (), *after: t.Effect) -> Parts:
    turn_up = in_order(t.TurnFaceUp(t.THIS), *after)
    return [
        t.AlternativeCost(word, THREE, face_down=abilities),
        t.Activated(costs, turn_up, t.FACE_DOWN, special=True),
    ]


@keyword(
    "morph",
    "You may cast it face down as a 2/2 for {3}, and turn it up at any time for this cost.",
    "morph {keyword_cost}",
)
def morph(keyword_cost: Costs) -> Parts:
    return _morphing("morph", keyword_cost)


@keyword(
    "megamorph",
    "Like morph, and it gets a +1/+1 counter as you pay to turn it up.",
    "megamorph {keyword_cost}",
)
def megamorph(keyword_cost: Costs) -> Parts:
    return _morphing("megamorph", keyword_cost, (), t.AddCounters(t.THIS, "+1/+1"))


@keyword("disguise", "Like morph, and it has ward {2} while face down.", "disguise {keyword_cost}")
def disguise(keyword_cost: Costs) -> Parts:
    return _morphing("disguise", keyword_cost, _ward())


@effect("manifest<s> {object}")
def manifest(object: t.Selector) -> t.Effect:
    return t.Move(object, Zone.BATTLEFIELD, p.ACTOR, face_down=())


@effect("cloak<s> {object}")
def cloak(object: t.Selector) -> t.Effect:
    return t.Move(object, Zone.BATTLEFIELD, p.ACTOR, face_down=_ward())


@effect("manifest dread")
def manifest_dread() -> t.Effect:
    pick = t.Move(t.Choice(t.Seen()), Zone.BATTLEFIELD, t.YOU, face_down=())
    steps = (
        t.LookAt(t.TopCards(2)),
        pick,
        t.Remember(t.Recalled(), "manifested"),
        t.Move(t.Seen(), Zone.GRAVEYARD),
        t.Remember(t.Recalled("manifested")),
    )
    return p.Expanded(t.Do(steps), p.Pronoun("creature"))


@effect("turn {object} face up")
def turn_face_up(object: t.Selector) -> t.Effect:
    return t.TurnFaceUp(object)


phrases("happening", {"is turned face up": (t.When(t.EventKind.TURN_FACE_UP, p.SUBJECT),)})
phrases("quality", {"(face-down|face down)": t.Is("face_down")})
