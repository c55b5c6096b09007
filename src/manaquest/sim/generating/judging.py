"""What a card is worth to a dungeon, as far as its compiled text tells."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, Literal

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine.casting import spell_effect
from manaquest.engine.characteristics import Characteristics, printed
from manaquest.formats.encounter.dead_cards import why_dead, working_abilities
from manaquest.formats.shared.intent import Use, uses
from manaquest.oracle import compile_card

Role = Literal["strike", "muster", "boon", "treasure"]

TRAP_THREAT: Final = 1.0
SPELL_THREAT: Final = 2.0
_BLOWS: Final = {"flying": 1.4, "double strike": 2, "infect": 1.8, "haste": 1.3, "menace": 1.1}
_KNACKS: Final = {"deathtouch": 1.5, "first strike": 0.8, "undying": 2, "persist": 1.5}
_QUALIFIERS: Final = (
    *(t.OfColor, t.OfSupertype, t.OfChosen, t.Named, t.HasKeyword, t.HasCounter, t.Measures),
    *(t.Related, t.Shares, t.Underwent, t.Designated, t.Compare, t.Fits, t.TopCards),
)
_FATAL_EVENTS: Final = (t.EventKind.DAMAGE, t.EventKind.DESTROY)
_COMMON_EVENTS: Final = (t.EventKind.MOVE, t.EventKind.STEP, t.EventKind.ATTACK, t.EventKind.DAMAGE)


@lru_cache(maxsize=8192)
def threat(card: Card) -> float:
    """A plain 2/2 is 2, and a plain 4/4 is 4. Cost plays no part, since the dungeon pays none."""
    chars = printed(card)
    if "Land" in chars.types:
        return TRAP_THREAT
    if not chars.is_creature:
        return SPELL_THREAT
    guess = max(1, chars.mana_value - 1) if chars.toughness <= 0 else 0
    blow = float(0 if chars.has("defender") else chars.power + guess)
    for word, factor in _BLOWS.items():
        blow *= factor if chars.has(word) else 1
    knacks = sum(worth for word, worth in _KNACKS.items() if chars.has(word))
    return max(0.5, 0.55 * blow + 0.45 * (chars.toughness + guess) + knacks + powers(card))


def powers(card: Card) -> float:
    """What a creature's abilities add to its threat."""
    chars = printed(card)
    return min(4, sum(_power(ability, chars) for ability in working_abilities(chars)))


def is_good_monster(card: Card) -> bool:
    """It fights, can be killed, and spares its own side. A lone poisoner would be no threat."""
    if not _is_usable(card):
        return False
    chars = printed(card)
    idle = chars.has("defender") or (chars.power <= 0 < chars.toughness)
    return not (idle or chars.has("infect") or is_deathless(card) or backfires(card))


def is_deathless(card: Card) -> bool:
    """Whether it shrugs damage off, or lets its kin do so, which a dungeon can afford for ever."""
    return any(
        isinstance(node, t.Prevent | t.Redirect | t.Regenerate | t.Protection | t.PhaseOut)
        or (isinstance(node, t.Keyword) and node.word == "indestructible")
        or (isinstance(node, t.Instead) and node.event.kind in _FATAL_EVENTS)
        for ability in printed(card).abilities.listed
        for node in t.walk(ability)
    )


def role_of(card: Card, kind: str) -> Role | None:
    """What a noncreature card is good for, if it is good in any room and against any party.

    It may ask for creatures of the dungeon's own `kind`.
    """
    if not _is_usable(card) or len(card.faces) > 1 or backfires(card) or is_deathless(card):
        return None
    chars = printed(card)
    effect = spell_effect(chars)
    parts: list[t.Node] = [*filter(None, [effect]), *working_abilities(chars)]
    odd = {"Planeswalker", "Battle"} & {*chars.types} or {"Saga", "Vehicle"} & {*chars.subtypes}
    if odd or any(_is_narrow(node, [kind]) for part in parts for node in t.walk(part)):
        return None
    if "Equipment" in chars.subtypes:
        return "treasure" if any(_pumps(use) for use in _uses(chars)) else None
    for use in _uses(chars):
        match use.instruction:
            case t.CreateToken(t.Token() as token) if "Creature" in token.types:
                return "muster"
            case t.DealDamage() | t.DivideDamage() | t.Destroy() | t.LoseLife() | t.Fight():
                return "strike"
            case t.Apply(changes=[t.Boost(), *_]) | t.AddCounters(kind="+1/+1" | "-1/-1"):
                lasts = getattr(use.instruction, "until", None) != "end_of_turn" or use.weight < 0
                if lasts or chars.is_permanent:
                    return "boon" if use.weight > 0 else "strike"
    return None


@lru_cache(maxsize=8192)
def backfires(card: Card) -> bool:
    """Whether it harms itself or its side, or holds its side back."""
    chars = printed(card)
    costs = (
        cost.effect
        for ability in (*working_abilities(chars), *chars.abilities.additional_costs)
        for cost in t.walk(ability, stop_at=(t.Token,))
        if isinstance(cost, t.Perform)
    )
    if any(isinstance(cost, t.Sacrifice | t.Move) for cost in costs):
        return True
    return any(_hits_home(use) for use in _uses(chars))


def _is_usable(card: Card) -> bool:
    return compile_card(card).automated and why_dead(card) is None


def _uses(chars: Characteristics) -> Iterator[Use]:
    if effect := spell_effect(chars):
        yield from uses(effect, chars)
    for ability in working_abilities(chars):
        yield from uses(_effect_of(ability), chars)


def _effect_of(ability: t.Static | t.Triggered | t.Activated) -> t.Effect:
    if isinstance(ability, t.Static):
        return t.Apply(ability.affects, ability.changes)
    return ability.effect


def _power(ability: t.Static | t.Triggered | t.Activated, chars: Characteristics) -> float:
    """One that works turn after turn counts double, and one that needs luck not at all."""
    if any(_is_narrow(node, chars.subtypes) for node in t.walk(ability)):
        return 0
    worth = sum(map(_weight, uses(_effect_of(ability), chars)))
    once = isinstance(ability, t.Triggered) and any(
        when.kind == t.EventKind.MOVE and when.subject == t.THIS for when in ability.when
    )
    return worth * (1 if once else 2)


def _weight(use: Use) -> float:
    match use.instruction:
        case t.Destroy() | t.ExileWhileHere() | t.Sacrifice() | t.Fight():
            return 2
        case t.CreateToken(t.Token(types), count) if "Creature" in types:
            return 1.2 * (count if isinstance(count, int) else 1)
        case t.Draw(player=t.You()):
            return 1.2
        case t.DealDamage(amount) | t.DivideDamage(amount) | t.LoseLife(amount):
            return 0.35 * (amount if isinstance(amount, int) else 2)
        case t.Apply(changes=[t.Boost(), *_]) | t.AddCounters(kind="+1/+1" | "-1/-1"):
            return 0.8 if isinstance(use.whom, t.Each) else 0.35
    return 0


def _pumps(use: Use) -> bool:
    changes = use.instruction.changes if isinstance(use.instruction, t.Apply) else ()
    return use.weight > 0 and any(isinstance(change, t.Boost) for change in changes)


def _hits_home(use: Use) -> bool:
    """The dungeon never blocks, and has no life or cards to lose, so those are no harm."""
    match use.instruction:
        case t.Apply(changes=changes) if all(map(_is_harmless, changes)):
            return False
        case t.CreateToken(player=player):
            return player != t.YOU
        case t.RemoveCounters() | t.Tap() | t.Reveal() | t.LookAt():
            return False
        case t.Sacrifice(player=player):
            return player == t.YOU
    whom = use.whom
    if use.weight >= 0:
        return False
    if whom == t.THIS:
        return True
    nodes = list(t.walk(whom, stop_at=(t.Not, t.Quantity)))
    if not any(isinstance(n, t.Each) and n.zone == Zone.BATTLEFIELD for n in nodes):
        return False
    if t.ControlledBy(t.YOU) in nodes:
        return True
    aimed = any(isinstance(node, t.Target | t.Related) for node in nodes)
    return not (aimed or any(isinstance(node, t.ControlledBy) for node in t.walk(whom)))


def _is_harmless(change: t.Modification) -> bool:
    return isinstance(change, t.Must) or (isinstance(change, t.Cant) and change.deed == "block")


def _is_narrow(node: t.Node, kinds: Sequence[str]) -> bool:
    """Whether it waits for something that most rooms will not have."""
    match node:
        case t.Perform():
            return True
        case t.OfType(word):
            return word not in ("Creature", "Planeswalker", "Battle")
        case t.OfSubtype(word):
            return word not in kinds
        case t.Is(status):
            return status in ("tapped", "blocking", "blocked", "token", "spell")
        case t.When(kind):
            return kind not in _COMMON_EVENTS
        case t.Each(zone=zone):
            return zone not in (Zone.BATTLEFIELD, None)
    return isinstance(node, _QUALIFIERS)
