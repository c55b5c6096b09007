"""What is known part of the way through an ability."""

from dataclasses import dataclass
from typing import Any

from manaquest.cards import tree as t
from manaquest.oracle.building import OPPONENTS, contains, rewrite
from manaquest.oracle.references.discourse import Discourse, Mention, Unsure, Use
from manaquest.oracle.references.nouns import ANY_NOUN, PLAYER, is_several, nouns_of

_ONE_PLAYER = (t.Players("defending"), t.ControllerOf(t.Host()))


def said_again(selector: t.Selector) -> t.Selector:
    """The same things, without choosing targets a second time."""
    if not contains(selector, t.Target):
        return selector
    return rewrite(selector, lambda n: t.Targeted(n.slot) if isinstance(n, t.Target) else n)


@dataclass
class Binding:
    """The subject of a clause, which several verbs may share."""

    selector: t.Selector
    mention: Mention | None = None
    uses: int = 0

    def take(self) -> t.Selector:
        self.uses += 1
        if self.uses == 1:
            return self.selector
        if contains(self.selector, t.Choice):
            raise Unsure("a choice would be made twice")
        return said_again(self.selector)


class ResolverState:
    """`kept` numbers the instructions whose results are needed later; for "this way", negated."""

    def __init__(self, kept: set[int], *, spell: bool) -> None:
        self.kept = kept
        self.spell = spell
        self.discourse = Discourse()
        self.actor = self.subject = Binding(t.YOU)
        self.slots: dict[int, t.Target] = {}
        self.itself: list[t.Selector] = [t.THIS]
        self.it_holds: int | None = None
        self.keep_all = False
        self.paid = self.exiled_to_pay = spell
        self.exiled: Mention | None = None
        self.x: t.Amount | None = None
        self.x_uses = 0
        self.event_has_amount = False
        self.last_instruction: t.Effect | None = None
        self.last_recipient: t.Selector | None = None
        self.pile: Mention | None = None
        self.picked: list[Mention] = []
        self.event_is_crowd = self.event_is_attack = False
        self.beside_target = self.preventing = False
        self.hurts_by_itself = False
        """Whether "it deals 2 damage" would now speak of this object."""
        self.verbs: dict[str, int | str | None] = {}
        """For each verb, the number of its last instruction, or `paid`, or None if it is lost."""

    def mention_controller(self, described: t.Selector, named: t.Selector | None) -> None:
        """After "a creature an opponent controls", "that player" is that opponent."""
        for node in t.walk(described):
            if isinstance(node, t.ControlledBy) and node.player in _ONE_PLAYER:
                self.discourse.mentions.append(Mention(node.player, PLAYER))
            if isinstance(node, t.ControlledBy | t.OwnedBy) and node.player == OPPONENTS:
                whose = t.ControllerOf if isinstance(node, t.ControlledBy) else t.OwnerOf
                single = named is not None and not is_several(named)
                player = whose(named) if named is not None and single else None
                self.discourse.mentions.append(Mention(player, PLAYER))

    def recall(self, mention: Mention, use: Use) -> t.Selector:
        if use is Use.POSSESSOR and mention.surely is not None:
            mention = mention.surely
        as_it_was = use in (Use.POSSESSOR, Use.CONTROLLED) or (mention.gone and use is Use.SUBJECT)
        if mention.selector is not None and (
            mention.result_of is None or (as_it_was and not mention.plural)
        ):
            return mention.selector
        if mention.result_of is None:
            raise Unsure("there is no way to name that again")
        number = mention.result_of
        if self.keep_all or self.it_holds != number:
            self.kept.add(number)
        return t.Recalled(f"it{number}") if number in self.kept else t.Recalled()

    def mention_parties(self, heard: tuple[t.When, ...], *, active: bool) -> None:
        """The grammatical subject of an event that is `active` is its `other`."""
        self.event_has_amount = all(_has_amount(event) for event in heard)
        self.event_is_crowd = all(e.batch and e.subject and not _has_amount(e) for e in heard)
        self.event_is_attack = all(e.kind == t.EventKind.ATTACK and not e.batch for e in heard)
        self.last_instruction = None
        roles = ("subject", "other") if active else ("other", "subject")
        parties = [self._party(heard, role) for role in ("player", *roles)]
        objects = [party for party in parties if party and party.nouns != PLAYER]
        for party in objects:
            party.contested = len(objects) > 1 and heard[0].kind != t.EventKind.TARGET
        if heard[0].player == t.ControllerOf(t.Host()):
            self.discourse.mentions.append(Mention(t.Host(), frozenset({ANY_NOUN})))
        self.discourse.mentions.extend(party for party in parties if party)

    def _party(self, events: tuple[t.When, ...], role: Any) -> Mention | None:
        described = [getattr(event, role) for event in events]
        first = described[0]
        if all(party in (None, t.YOU) for party in described):
            return None
        nouns = frozenset().union(*(nouns_of(party) for party in described if party))
        left = all(event.origin == "battlefield" or event.kind == "sacrifice" for event in events)
        if left and role == "subject":
            nouns |= {"card"}
        if role == "other" and all(event.kind == t.EventKind.DAMAGE for event in events):
            nouns |= {"source"}
        if role == "subject" and any(event.destination == "battlefield" for event in events):
            nouns |= {"permanent"}
        if all(party == first for party in described) and first in (t.THIS, t.Host()) and not left:
            return Mention(first, nouns, by_name=False)
        if any(party is None for party in described):
            return Mention(None, nouns)
        if first == t.THIS and len(set(described)) == 1:
            return Mention(first, nouns, by_name=False)
        plural = events[0].batch and role == ("other" if events[0].per_subject else "subject")
        self.mention_controller(first, None if plural else t.InEvent(role))
        return Mention(t.InEvent(role), nouns, plural)


def _has_amount(event: t.When) -> bool:
    kinds = ("damage", "gain_life", "lose_life", "add_counters", "create_tokens")
    return event.kind in kinds
