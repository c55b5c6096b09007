"""Resolves the references inside noun phrases, amounts and conditions."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import OPPONENTS, all_of, contains, parts_of, rewrite
from manaquest.oracle.placeholders import PLACEHOLDERS
from manaquest.oracle.references.discourse import Discourse, Mention, Unsure, Use
from manaquest.oracle.references.nouns import ANY_NOUN, PLAYER, is_several, nouns_of
from manaquest.oracle.references.verbs import verb_of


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


class PhraseResolver:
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
        self.event_is_crowd = False
        self.beside_target = self.preventing = False
        self.hurts_by_itself = False
        """Whether "it deals 2 damage" would now speak of this object."""
        self.verbs: dict[str, int | str | None] = {}
        """For each verb, the number of its last instruction, or `paid`, or None if it is lost."""

    def effect(self, node: t.Effect) -> t.Effect:
        raise Unsure(f"{type(node).__name__} is no noun phrase")

    def value(self, node: Any, use: Use = Use.POSSESSOR) -> Any:
        if isinstance(node, tuple):
            if node and isinstance(node[0], t.Ability):
                return node
            return tuple(self.value(item, use) for item in node)
        if not isinstance(node, t.Node) or not contains(node, *_ALIVE):
            return node
        match node:
            case t.Effect():
                return self.effect(node)
            case p.Pronoun():
                return self.recall(self.discourse.antecedent(node, use), use)
            case p.Actor():
                return self.actor.take()
            case p.Subject():
                return self.subject.take()
            case p.Itself() if self.subject.mention and "each" in self.subject.mention.nouns:
                return self.value(p.IT, Use.SUBJECT)
            case p.Itself() if not (self.subject.mention and self.subject.mention.plural):
                return said_again(self.subject.selector)
            case p.SameRecipient() if self.last_recipient is not None:
                return said_again(self.last_recipient)
            case p.Damaged() if self.last_recipient is not None:
                hurt = t.Underwent(t.When(t.EventKind.DAMAGE, other=t.THIS))
                return t.Where(said_again(self.last_recipient), hurt)
            case p.TheOne():
                return self._the_one(node.filter)
            case p.ThisWay():
                return self._this_way(node.verb)
            case p.Exiled():
                return self._exiled()
            case t.Must() | t.Cant():
                return replace(node, other=self.value(node.other, Use.OBJECT))
            case p.Pile():
                return self._pile(node)
            case p.EachOne():
                return t.Each(self.value(node.filter), node.zone)
            case p.Other():
                return self._other(targeting=False)
            case p.SomeOf():
                return self._some_of(node)
            case p.ThatMuch():
                return self._that_much(node)
            case t.X() if self.x is not None:
                return self._defined_x(self.x)
            case p.OfThis() | p.Own():
                self.hurts_by_itself |= self.spell
                lone = (
                    self.spell
                    and node.what == p.IT
                    and self.hurts_by_itself
                    and self.last_recipient
                )
                if not lone and self.argument(node.what, Use.POSSESSOR) not in self.itself:
                    raise Unsure("that can be asked only of this object")
                return node.condition if isinstance(node, p.OfThis) else node.amount
            case t.Target():
                return self._target(node)
            case t.ControllerOf() | t.OwnerOf():
                named = (
                    isinstance(node.what, t.Target | t.This | t.Host) and use is not Use.POSSESSOR
                )
                resolve = self.argument if named else self.value
                return replace(node, what=resolve(node.what, Use.CONTROLLED))
            case t.Fits() | t.InZone() | t.CountersOn() | t.StatOf():
                return self._about(node)
            case t.ManaSpent(of=p.Pronoun()):
                of = self.value(node.of)
                return replace(node, of=None if of in self.itself else of)
            case t.Both():
                self.beside_target = isinstance(node.parts[0], t.Target)
                parts = tuple(self.argument(part, use) for part in node.parts)
                self.beside_target = False
                return t.Both(parts)
            case t.Replacement():
                return self._replacement(node)
            case t.AsEnters():
                if self.subject.selector == t.THIS:
                    self.itself.append(t.InEvent())
                self.discourse.mentions.append(
                    Mention(t.InEvent(), frozenset({ANY_NOUN}), by_name=False)
                )
        return self.fields(node)

    def fields(self, node: Any) -> Any:
        names = node.__struct_fields__
        return replace(node, **{name: self.value(getattr(node, name)) for name in names})

    def argument(self, node: t.Selector, use: Use) -> t.Selector:
        """Resolves a party to an instruction, which later pronouns may then mean."""
        return self.mentioned(node, use)[0]

    def mentioned(self, node: t.Selector, use: Use) -> tuple[t.Selector, Mention | None]:
        if isinstance(node, p.Subject | p.Actor):
            binding = self.subject if isinstance(node, p.Subject) else self.actor
            return binding.take(), binding.mention
        if isinstance(node, p.Exiled) and self.exiled is not None:
            self.discourse.mentions.append(self.exiled)
            return self._exiled(), self.exiled
        if isinstance(node, p.Pronoun):
            earlier = self.discourse.antecedent(node, use)
            earlier.by_name = earlier.contested = False
            self.discourse.mentions.append(earlier)
            return self.recall(earlier, use), earlier
        selector: t.Selector = self.value(node, use)
        if selector == t.YOU or (selector == t.THIS and self.spell):
            return selector, None
        mention = Mention(said_again(selector), nouns_of(selector), is_several(selector))
        if contains(selector, t.Choice) or (mention.plural and mention.nouns == PLAYER):
            mention.selector = None
        self.mention_controller(selector, mention.selector)
        self.discourse.mentions.append(mention)
        return selector, mention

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
        as_it_was = use in (Use.POSSESSOR, Use.CONTROLLED) or (mention.gone and use is Use.SUBJECT)
        if mention.selector is not None and (
            mention.result_of is None or (as_it_was and not mention.plural)
        ):
            return mention.selector
        if mention.result_of is None:
            raise Unsure("there is no way to name that again")
        if self.keep_all or self.it_holds != mention.result_of:
            self.kept.add(mention.result_of)
        if mention.result_of in self.kept:
            return t.Recalled(f"it{mention.result_of}")
        return t.Recalled()

    def hear_event(self, events: tuple[t.When, ...]) -> tuple[t.When, ...]:
        """Resolves a trigger's events, and mentions the parties that all of them have."""
        heard = tuple(t.When(*map(self.value, _fields_of(event))) for event in events)
        self.event_has_amount = all(_has_amount(event) for event in heard)
        self.event_is_crowd = all(e.batch and e.subject and not _has_amount(e) for e in heard)
        self.last_instruction = None
        roles = ("subject", "other") if isinstance(events[0], p.Active) else ("other", "subject")
        parties = [self._party(heard, role) for role in ("player", *roles)]
        objects = [party for party in parties if party and party.nouns != PLAYER]
        for party in objects:
            party.contested = len(objects) > 1 and heard[0].kind != t.EventKind.TARGET
        if heard[0].player == t.ControllerOf(t.Host()):
            self.discourse.mentions.append(Mention(t.Host(), frozenset({ANY_NOUN})))
        self.discourse.mentions.extend(party for party in parties if party)
        return heard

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

    def _replacement(self, node: t.Replacement) -> t.Replacement:
        outside = self.event_has_amount, self.last_instruction, self.discourse.mentions[:]
        (event,) = self.hear_event((node.event,))
        names = [name for name in node.__struct_fields__ if name != "event"]
        self.preventing = isinstance(node, t.Prevent)
        resolved = replace(node, event=event, **{n: self.value(getattr(node, n)) for n in names})
        self.event_has_amount, self.last_instruction, self.discourse.mentions = outside
        self.preventing = False
        return resolved

    def _about(self, node: t.Fits | t.InZone | t.CountersOn | t.StatOf) -> t.Node:
        named = isinstance(node.what, t.Target) or (
            (node.what in (t.THIS, t.Host()) or isinstance(node.what, p.ThisWay))
            and (isinstance(node, t.Condition) or self.discourse.latest_object() is None)
        )
        what = self.argument(node.what, Use.POSSESSOR) if named else self.value(node.what)
        if isinstance(node, t.Fits):
            meant = self.discourse.used[-1:]
            asked = parts_of(self.value(node.filter))
            if meant and isinstance(what, t.Recalled) and "spell" not in meant[0].nouns:
                asked = tuple(part for part in asked if part != t.Is("spell"))  # A card, as yet.
            return t.Fits(what, all_of(*asked))
        return replace(node, what=what)

    def _target(self, node: t.Target) -> t.Selector:
        if node.slot in self.slots:
            return t.Targeted(node.slot)
        among = rewrite(
            node.among, lambda n: self._other(targeting=True) if isinstance(n, p.Other) else n
        )
        self.slots[node.slot] = node
        target: t.Target = self.fields(replace(node, among=among))
        if nouns_of(target) == PLAYER and not is_several(target):
            self.discourse.mentions.append(Mention(t.Targeted(node.slot), PLAYER))
        return target

    def _the_one(self, filter_: t.Filter) -> t.Selector:
        fitting = [
            slot
            for slot, target in self.slots.items()
            if isinstance(target.among, t.Each)
            and {*parts_of(filter_)} <= {*parts_of(target.among.filter)}
        ]
        if len(fitting) != 1:
            raise Unsure("which target is that?")
        return t.Targeted(fitting[0])

    def _other(self, *, targeting: bool) -> t.Filter:
        targets = [m for m in self.discourse.mentions if isinstance(m.selector, t.Targeted)]
        latest = self.discourse.latest_object()
        if targets and (targeting or ((self.spell or self.beside_target) and latest in targets)):
            return all_of(*(t.Not(t.Among(m.selector)) for m in targets if m.selector))
        if latest is None or latest.selector == t.THIS or "spell" in latest.nouns:
            if self.spell:
                raise Unsure('"other" than what?')
            return t.Not(t.Among(t.THIS))
        if latest.selector is not None and latest.selector in (t.Host(), t.Current()):
            return t.Not(t.Among(latest.selector))
        if latest.selector == t.InEvent() and latest.nouns == {ANY_NOUN}:
            return t.Not(t.Among(t.InEvent()))
        if targeting and latest.selector == t.InEvent() and latest.nouns == {"land", "permanent"}:
            return t.Not(t.Among(t.THIS))
        raise Unsure('"other" than which?')

    def _that_much(self, node: p.ThatMuch) -> t.Amount:
        last = self.last_instruction
        if node.after == "Prevent" and self.preventing:
            return t.EventAmount()
        if node.after:
            if node.after in (type(last).__name__, verb_of(last)):
                return t.LastAmount()
            if node.after.islower() and node.after != "removed":
                return t.Count(self._this_way(node.after))
        elif self.event_is_crowd and last != t.Do() and not self._counts_anew(last):
            return t.Count(t.InEvent())
        elif self.event_has_amount and last != t.Do():
            if not self._counts_anew(last):
                return t.EventAmount()
            if isinstance(getattr(last, "what", None), t.Each):
                return t.LastAmount()
        elif isinstance(last, _COUNTED):
            return t.LastAmount()
        raise Unsure("how much is that much?")

    def _some_of(self, node: p.SomeOf) -> t.Amount:
        what = getattr(self.last_instruction, "what", None)
        among = getattr(what, "among", what)
        all_fit = isinstance(among, t.Each) and {*parts_of(node.filter)} <= {
            *parts_of(among.filter)
        }
        if all_fit and verb_of(self.last_instruction) == node.verb:
            return t.LastAmount()
        return t.Count(t.Where(self._this_way(node.verb), self.value(node.filter)))

    def _counts_anew(self, last: t.Effect | None) -> bool:
        """Whether "that many" might be of this instruction, and not of the event."""
        if not isinstance(last, _COUNTED) or getattr(last, "what", None) == t.THIS:
            return False
        return not {t.EventAmount(), t.Count(t.InEvent())}.intersection(t.walk(last))

    def _this_way(self, verb: str) -> t.Selector:
        unspoken = "paid" if self.spell else None
        source = self.verbs.get(verb, unspoken)
        if source is None:
            raise Unsure(f"nothing was {verb}")
        if isinstance(source, str):
            return t.Recalled(source)
        self.kept.add(-source)
        return t.Recalled(f"{verb}{source}")

    def _defined_x(self, definition: t.Amount) -> t.Amount:
        self.x = None
        amount: t.Amount = self.value(definition)
        self.x = rewrite(amount, lambda n: t.Targeted(n.slot) if isinstance(n, t.Target) else n)
        self.x_uses += 1
        return amount

    def _exiled(self) -> t.Selector:
        """By this ability's own instruction or cost, or else by a linked one (CR 607.2a)."""
        if self.exiled is not None:
            self.discourse.used.append(self.exiled)
            return self.recall(self.exiled, Use.MOVED)
        if self.exiled_to_pay and not self.paid:
            raise Unsure("which cost exiled it?")
        return t.Recalled("paid") if self.exiled_to_pay else t.Linked()

    def _pile(self, node: p.Pile) -> t.Selector:
        if self.pile is None:
            raise Unsure("no cards were looked at")
        self.discourse.used.append(self.pile)
        if node.revealed and self.pile.nouns != {"seen"}:
            raise Unsure("only some of the cards were revealed")
        if "seen" in self.pile.nouns:
            return t.Seen()
        cards = self.recall(self.pile, Use.MOVED)
        for card in self.picked:
            cards = t.Where(cards, t.Not(t.Among(self.recall(card, Use.MOVED))))
        return cards


_ALIVE = (
    *PLACEHOLDERS,
    t.Effect,
    t.Target,
    t.X,
    t.Both,
    t.Rule,
    t.ControllerOf,
    t.OwnerOf,
    t.Fits,
    t.InZone,
    t.CountersOn,
    t.StatOf,
)
"""A phrase with none of these neither refers to anything nor mentions anything."""
_ONE_PLAYER = (t.Players("defending"), t.ControllerOf(t.Host()))
_COUNTED = (
    t.DealDamage,
    t.LoseLife,
    t.GainLife,
    t.Discard,
    t.Draw,
    t.Sacrifice,
    t.Destroy,
    t.Move,
    t.RemoveCounters,
)


def _fields_of(event: t.When) -> list[Any]:
    return [getattr(event, name) for name in t.When.__struct_fields__]


def _has_amount(event: t.When) -> bool:
    kinds = ("damage", "gain_life", "lose_life", "add_counters", "create_tokens")
    return event.kind in kinds
