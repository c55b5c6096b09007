"""Keywords of permanents: equipping, growing and coming back."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import CREATURE, all_of, any_of
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword, worded
from manaquest.oracle.nouns.kinds import Noun

Kind = t.EventKind


@keyword(
    "equip",
    "Pay this, when you could cast a sorcery, to attach it to a creature of yours.",
    "equip [{kinds}] {keyword_cost} [. this ability {discount}]",
)
def equip(keyword_cost: Costs, kinds: Noun | None = None, discount: t.Amount = 0) -> Parts | None:
    if kinds and (kinds.plural or kinds.filter == t.OfType("Planeswalker")):
        return None
    bearer = t.Each(all_of(kinds.filter if kinds else None, CREATURE, t.ControlledBy(t.YOU)))
    attach = t.Attach(t.THIS, t.Target(bearer))
    return [t.Activated(keyword_cost, attach, sorcery_speed=True, cost_change=discount)]


worded(
    "prowess",
    "It gets +1/+1 for the turn whenever you cast a noncreature spell.",
    "Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn.",
)
for _word, _counter in (("undying", "+1/+1"), ("persist", "-1/-1")):
    worded(
        _word,
        f"If it dies without a {_counter} counter, it comes back with one.",
        f"When this permanent dies, if it had no {_counter} counters on it, return it to the"
        f" battlefield under its owner's control with a {_counter} counter on it.",
    )
for _word, _token in (
    ("living weapon", "0/0 black Phyrexian Germ"),
    ("job select", "1/1 colorless Hero"),
    ("for mirrodin!", "2/2 red Rebel"),
):
    worded(
        _word,
        f"It enters attached to a new {_token} token.",
        f"When this Equipment enters, create a {_token} creature token, then attach this Equipment"
        " to it.",
    )
worded(
    "soulshift",
    "When it dies, you may take back a Spirit card of up to this mana value from your graveyard.",
    "When this permanent dies, you may return target Spirit card with mana value $ or less from"
    " your graveyard to your hand.",
    takes="number",
)
worded(
    "afterlife",
    "When it dies, it leaves this many 1/1 Spirits with flying.",
    "When this permanent dies, create $ 1/1 white and black Spirit creature tokens with flying.",
    takes="number",
)
worded(
    "bloodthirst",
    "It enters with this many +1/+1 counters if an opponent was dealt damage this turn.",
    "If an opponent was dealt damage this turn, this permanent enters with $ +1/+1 counters on it.",
    takes="number",
)
worded(
    "modular",
    "It enters with this many +1/+1 counters, and passes them to an artifact creature as it dies.",
    "This permanent enters with $ +1/+1 counters on it.",
    "When this permanent dies, you may put a +1/+1 counter on target artifact creature for each"
    " +1/+1 counter on this permanent.",
    takes="number",
)
worded(
    "fabricate",
    "When it enters, it gets this many +1/+1 counters or makes this many 1/1 Servos.",
    "When this permanent enters, you may put $ +1/+1 counters on it. If you don't, create $ 1/1"
    " colorless Servo artifact creature tokens.",
    takes="number",
)
worded(
    "extort",
    "Whenever you cast a spell, you may pay {W/B} to drain 1 life from each opponent.",
    "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you"
    " gain life equal to the life lost this way.",
)
worded(
    "outlast",
    "Pay this and tap it, when you could cast a sorcery, to give it a +1/+1 counter.",
    "$, {T}: Put a +1/+1 counter on this creature. Activate only as a sorcery.",
    takes="cost",
)
worded(
    "level up",
    "Pay this, when you could cast a sorcery, to give it a level counter.",
    "$: Put a level counter on this permanent. Activate only as a sorcery.",
    takes="cost",
)
worded(
    "unleash",
    "It may enter with a +1/+1 counter, but can't block while it has one.",
    "As this permanent enters, you may put a +1/+1 counter on it.",
    "This permanent can't block as long as it has a +1/+1 counter on it.",
)
worded(
    "graft",
    "It enters with this many +1/+1 counters, and may hand one to each creature that enters.",
    "This permanent enters with $ +1/+1 counters on it.",
    "Whenever another creature enters, if this permanent has a +1/+1 counter on it, you may move"
    " a +1/+1 counter from this permanent onto that creature.",
    takes="number",
)


@keyword(
    "evolve", "It gets a +1/+1 counter when a creature of yours enters that outdoes it in size."
)
def evolve() -> Parts:
    yours = t.Each(all_of(CREATURE, t.ControlledBy(t.YOU)), None)
    stats: tuple[t.Stat, ...] = ("power", "toughness")
    bigger = (t.Compare(t.StatOf(s, t.InEvent()), ">", t.StatOf(s, t.THIS)) for s in stats)
    enters = (t.When(Kind.MOVE, yours, destination="battlefield"),)
    return [t.Triggered(enters, t.AddCounters(t.THIS, "+1/+1"), t.AnyTrue(tuple(bigger)))]


worded("daybound", "It turns over when night comes: after a turn whose player cast no spell.")
worded("nightbound", "It turns over when day comes: after a turn whose player cast two spells.")
worded("phasing", "In each of your untap steps it phases out, or back in.")


@keyword("umbra armor", "If its creature would be destroyed, this is destroyed instead.")
def umbra_armor() -> Parts:
    shatter = t.Do((t.RemoveDamage(t.Host()), t.Destroy(t.THIS)))
    return [t.Static(t.THIS, (t.Instead(t.When(Kind.DESTROY, t.Host()), shatter),))]


@keyword(
    "reconfigure",
    "Pay this, as a sorcery, to attach or unattach it. While attached, it is no creature.",
    "reconfigure {keyword_cost}",
)
def reconfigure(keyword_cost: Costs) -> Parts:
    bearer = t.Each(all_of(CREATURE, t.Not(t.Among(t.THIS)), t.ControlledBy(t.YOU)))
    attached = t.Fits(t.Host(), CREATURE)
    return [
        t.Activated(keyword_cost, t.Attach(t.THIS, t.Target(bearer)), sorcery_speed=True),
        t.Activated(keyword_cost, t.Unattach(t.THIS), sorcery_speed=True, only_if=attached),
        t.Static(t.THIS, (t.RemoveTypes(("Creature",)),), attached),
    ]


worded(
    "station",
    "Tap another creature, as a sorcery, to give it that creature's power in charge counters.",
    "Tap another untapped creature you control: Put a number of charge counters equal to the tapped"
    " creature's power on this permanent. Activate only as a sorcery.",
)


@keyword(
    "increment",
    "It gets a +1/+1 counter when you spend more on a spell than its power or toughness.",
)
def increment() -> Parts:
    spent = t.ManaSpent(of=t.InEvent())
    smaller = any_of(t.Measures("power", "<", spent), t.Measures("toughness", "<", spent))
    cast = t.When(Kind.CAST, t.Each(t.Is("spell"), Zone.STACK), player=t.YOU)
    outgrown = t.Fits(t.THIS, all_of(CREATURE, smaller))
    return [t.Triggered((cast,), t.AddCounters(t.THIS, "+1/+1"), only_if=outgrown)]
