"""Keywords that use a card from a hand or graveyard without casting it."""

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Step, Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import CREATURE, OPPONENTS, all_of
from manaquest.oracle.grammar import piece, terminal
from manaquest.oracle.keywords.casting import HASTE
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import Abilities, defined, keyword, worded

Kind = t.EventKind

worded(
    "cycling",
    "Pay this and discard it to draw a card, or to search for one of the named type.",
    "$, Discard this card: Draw a card.",
    takes="cost",
)


@terminal("cycled_type")
def cycled_type(word: str) -> str | None:
    return word.removesuffix("cycling") or None if word.endswith("cycling") else None


@piece("keywords", "[{basic:adjective}] {cycled_type} {cost_text}")
def typecycling(
    cycled_type: str, cost_text: str, text: str, basic: t.Filter | None = None
) -> Abilities | None:
    """CR 702.29e: it is a kind of cycling."""
    wanted = text.split()[0] + f" {cycled_type}" if basic else cycled_type
    line = (
        f"{cost_text}, Discard this card: Search your library for a {wanted} card, reveal it, put"
        " it into your hand, then shuffle."
    )
    found = defined("cycling", [line], text)
    return (found,) if found else None


worded(
    "scavenge",
    "Pay this and exile it from your graveyard to give a creature its power in +1/+1 counters.",
    "$, Exile this card from your graveyard: Put a number of +1/+1 counters equal to this card's"
    " power on target creature. Activate only as a sorcery.",
    takes="cost",
)
worded(
    "transmute",
    "Pay this and discard it to search for a card with the same mana value.",
    "$, Discard this card: Search your library for a card with mana value equal to this card's"
    " mana value, reveal it, put it into your hand, then shuffle. Activate only as a sorcery.",
    takes="cost",
)


@keyword(
    "unearth",
    "Pay this to return it from your graveyard with haste for one turn; then it is exiled.",
    "unearth {keyword_cost}",
)
def unearth(keyword_cost: Costs) -> Parts:
    it = t.Recalled("unearthed")
    leaves = t.When(Kind.MOVE, it, origin=Zone.BATTLEFIELD)
    changes = (HASTE, t.Divert(leaves, Zone.EXILE))
    steps = (
        t.Move(t.THIS, Zone.BATTLEFIELD, t.YOU),
        t.Remember(t.Recalled(), it.name),
        t.Apply(it, changes, "forever", t.InZone(it, Zone.BATTLEFIELD)),
        t.Schedule(t.Later((t.When(Kind.STEP, detail="end"),), t.Move(it))),
    )
    return [t.Activated(keyword_cost, t.Do(steps), Zone.GRAVEYARD, sorcery_speed=True)]


@keyword(
    "reinforce",
    "Pay this and discard it to put this many +1/+1 counters on a creature.",
    "reinforce {number_text} — {mana}",
)
def reinforce(number_text: str, mana: ManaCost) -> Parts:
    return [f"{mana}, Discard this card: Put {number_text} +1/+1 counters on target creature."]


@keyword(
    "ninjutsu",
    "Pay this and take back an unblocked attacker to put it in from your hand, attacking.",
    "ninjutsu {keyword_cost}",
)
def ninjutsu(keyword_cost: Costs) -> Parts:
    unblocked = t.Choice(t.Each(all_of(t.Is("unblocked"), CREATURE, t.ControlledBy(t.YOU))))
    text = "Return an unblocked attacking creature you control to its owner's hand"
    back = t.Perform(t.Move(unblocked, Zone.HAND), text)
    swap = t.Move(t.THIS, Zone.BATTLEFIELD, t.YOU, tapped=True, in_place_of=t.Recalled("paid"))
    return [t.Activated((*keyword_cost, back), swap, Zone.HAND)]


@keyword(
    "dredge",
    "Instead of a draw, you may mill this many cards and take it back from your graveyard.",
    "dredge {number}",
)
def dredge(number: t.Amount) -> Parts:
    dig = t.Do((t.Mill(number), t.Move(t.THIS, Zone.HAND)))
    instead = t.Instead(t.When(Kind.DRAW, player=t.YOU), dig, optional=True)
    deep_enough = t.Compare(t.StatOf("library", t.YOU), ">=", number)
    return [t.Static(t.THIS, (instead,), deep_enough, Zone.GRAVEYARD)]


@keyword(
    "encore",
    "Pay this and exile it from your graveyard: for one turn, a copy of it attacks each opponent.",
    "encore {keyword_cost}",
)
def encore(keyword_cost: Costs) -> Parts:
    token = t.Recalled("token")
    steps = (
        t.CreateToken(t.TokenCopy(t.THIS)),
        t.Remember(t.Recalled(), token.name),
        t.Apply(token, (HASTE, t.Must("attack", t.Current()))),
        t.Schedule(t.Later((t.When(Kind.STEP, detail=Step.END),), t.Sacrifice(token))),
    )
    costs = (*keyword_cost, t.Perform(t.Move(t.THIS), "Exile this card from your graveyard"))
    copies = p.Expanded(t.ForEach(OPPONENTS, t.Do(steps)))
    return [t.Activated(costs, copies, Zone.GRAVEYARD, sorcery_speed=True)]


def _mummy(costs: Costs, *changes: t.Modification) -> Parts:
    exile = t.Perform(t.Move(t.THIS), "Exile this card from your graveyard")
    copy = t.TokenCopy(t.THIS, (*changes, t.AddTypes(subtypes=("Zombie",)), t.LoseManaCost()))
    return [t.Activated((*costs, exile), t.CreateToken(copy), Zone.GRAVEYARD, sorcery_speed=True)]


@keyword(
    "embalm",
    "Pay this and exile it from your graveyard to make a white Zombie copy of it.",
    "embalm {keyword_cost}",
)
def embalm(keyword_cost: Costs) -> Parts:
    return _mummy(keyword_cost, t.SetColors("W"))


@keyword(
    "eternalize",
    "Pay this and exile it from your graveyard to make a 4/4 black Zombie copy of it.",
    "eternalize {keyword_cost}",
)
def eternalize(keyword_cost: Costs) -> Parts:
    return _mummy(keyword_cost, t.SetColors("B"), t.SetSize(4, 4))
