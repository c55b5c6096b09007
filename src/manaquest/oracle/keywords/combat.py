"""Keywords of attacking and blocking."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Step
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import CREATURE, OPPONENTS, PLAYERS, all_of
from manaquest.oracle.effects.tokens import Abilities
from manaquest.oracle.grammar import piece
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword, worded
from manaquest.oracle.triggers.events import Events, happening

worded(
    "exalted",
    "A creature of yours that attacks alone gets +1/+1 for the turn.",
    "Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn.",
)
worded(
    "flanking",
    "A creature without flanking that blocks it gets -1/-1 for the turn.",
    "Whenever this creature becomes blocked by a creature without flanking, that creature gets"
    " -1/-1 until end of turn.",
)
worded(
    "bushido",
    "When it blocks or is blocked, it gets this much more power and toughness for the turn.",
    "Whenever this creature blocks or becomes blocked, it gets +$/+$ until end of turn.",
    takes="number",
)
worded(
    "battle cry",
    "When it attacks, the other attackers get +1/+0 for the turn.",
    "Whenever this creature attacks, each other attacking creature gets +1/+0 until end of turn.",
)
worded(
    "annihilator",
    "When it attacks, the defending player sacrifices this many permanents.",
    "Whenever this creature attacks, defending player sacrifices $ permanents.",
    takes="number",
)
worded(
    "afflict",
    "When it is blocked, the defending player loses this much life.",
    "Whenever this creature becomes blocked, defending player loses $ life.",
    takes="number",
)
worded(
    "poisonous",
    "A player it deals combat damage to also gets this many poison counters.",
    "Whenever this creature deals combat damage to a player, that player gets $ poison counters.",
    takes="number",
)
worded(
    "mentor",
    "When it attacks, an attacker with less power gets a +1/+1 counter.",
    "Whenever this creature attacks, put a +1/+1 counter on target attacking creature with power"
    " less than this creature's power.",
)
worded(
    "ingest",
    "A player it deals combat damage to exiles the top card of their library.",
    "Whenever this creature deals combat damage to a player, that player exiles the top card of"
    " their library.",
)
worded(
    "decayed",
    "It can't block, and is sacrificed after it attacks.",
    "This creature can't block.",
    "When this creature attacks, sacrifice it at end of combat.",
)


@keyword(
    "rampage",
    "When blocked, it gets this much bigger for each blocker after the first.",
    "rampage {number}",
)
def rampage(number: t.Amount) -> Parts:
    blockers = t.Count(t.Each(all_of(CREATURE, t.Related("blocking", t.THIS))))
    bonus = t.Product((number, t.Sum((blockers, -1))))
    grow = t.If(t.Compare(blockers, ">", 1), t.Apply(t.THIS, (t.Boost(bonus, bonus),)))
    return [t.Triggered((t.When(t.EventKind.BLOCKED, t.THIS),), grow)]


ATTACKS = (t.When(t.EventKind.ATTACK, t.THIS),)


@keyword(
    "mobilize",
    "When it attacks, this many 1/1 Warriors attack with it, and are sacrificed at the end step.",
    "mobilize {count:number_text}",
)
def mobilize(count: str) -> Parts:
    tokens, them = ("token", "it") if count == "1" else ("tokens", "those tokens")
    return [
        f"Whenever this creature attacks, create {count} tapped and attacking 1/1 red Warrior"
        f" creature {tokens}. Sacrifice {them} at the beginning of the next end step."
    ]


@keyword(
    "toxic",
    "A player it deals combat damage to also gets this many poison counters.",
    "toxic {number_text}",
)
def toxic(number_text: str) -> Parts:
    return [t.Static(t.THIS, (t.Toxic(int(number_text)),))]


@keyword("provoke", "When it attacks, you may have a defending creature untap and block it.")
def provoke() -> Parts:
    foe = t.Target(t.Each(all_of(CREATURE, t.ControlledBy(t.Players("defending")))))
    lure = t.Apply(foe, (t.Must("block", t.THIS),), "end_of_combat")
    return [t.Triggered(ATTACKS, t.May(t.Do((lure, t.Untap(t.Targeted())))))]


@keyword("training", "It gets a +1/+1 counter when it attacks with a creature of greater power.")
def training() -> Parts:
    stronger = all_of(t.Is("attacking"), t.Measures("power", ">", t.StatOf("power", t.THIS)))
    mentored = t.Compare(t.Count(t.Each(stronger)), ">=", 1)
    return [t.Triggered(ATTACKS, t.AddCounters(t.THIS, "+1/+1"), while_=mentored)]


@keyword("dethrone", "It gets a +1/+1 counter when it attacks a player with the most life.")
def dethrone() -> Parts:
    leaders = t.Where(PLAYERS, t.Measures("life", "==", t.StatOf("life", PLAYERS, "greatest")))
    attack = t.When(t.EventKind.ATTACK, t.THIS, leaders)
    return [t.Triggered((attack,), t.AddCounters(t.THIS, "+1/+1"))]


@piece("line", "you may exert {this} as it|he|she attacks . [when you do , {paragraph}]")
def exert(this: t.Selector, paragraph: p.Paragraph | None = None) -> Abilities:
    """CR 701.43d."""
    exerted = (t.When(t.EventKind.EXERT, this),)
    reward = (t.Triggered(exerted, paragraph),) if paragraph else ()
    return (t.Static(this, (t.Can("exert"),)), *reward)


@happening("exert[s] {party}")
def exerts(party: t.Selector) -> Events:
    return (t.When(t.EventKind.EXERT, party, player=p.SUBJECT),)


@keyword(
    "firebending",
    "When it attacks, add this much {R}, which lasts until the end of combat.",
    "firebending {number} [, where x is {amount}]",
)
def firebending(number: t.Amount, amount: t.Amount | None = None) -> Parts | None:
    if isinstance(number, int) != (amount is None):
        return None
    fire = t.AddMana(("R",), amount or number, until="end_of_combat")
    return [t.Triggered(ATTACKS, fire)]


@keyword("myriad", "When it attacks, a copy may attack each other opponent, for this combat.")
def myriad() -> Parts:
    others = t.Where(OPPONENTS, t.Not(t.Among(t.Players("defending"))))
    copy = t.CreateToken(t.TokenCopy(t.THIS), tapped=True, attacking=True, at=t.Current())
    gone = t.Later((t.When(t.EventKind.STEP, detail=Step.END_COMBAT),), t.Move(t.Recalled()))
    each = t.ForEach(others, t.May(t.Do((copy, t.Schedule(gone)))))
    return [t.Triggered(ATTACKS, p.Expanded(each))]
