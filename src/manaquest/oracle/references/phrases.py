"""Resolves the references inside noun phrases, amounts and conditions."""

from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_of, contains, parts_of, rewrite
from manaquest.oracle.placeholders import PLACEHOLDERS
from manaquest.oracle.references.discourse import Mention, Unsure, Use
from manaquest.oracle.references.nouns import ANY_NOUN, PLAYER, is_several, nouns_of
from manaquest.oracle.references.results import ResultResolver
from manaquest.oracle.references.state import said_again

_ALIVE: tuple[type[t.Node], ...] = (
    *PLACEHOLDERS,
    t.Effect,
    t.Target,
    t.X,
    t.PayMana,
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


class PhraseResolver(ResultResolver):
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
            case p.Either() if [target.most for target in self.slots.values()] == [1, 1]:
                return t.Targeted(list(self.slots)[node.place])
            case p.Attacked() if self.event_is_attack and not self.slots:
                return t.InEvent("other")
            case p.ThisWay(or_pile=True) if node.verb not in self.verbs and self.pile:
                return self._pile(p.Pile(revealed=True))
            case p.ThisWay():
                return self._this_way(node.verb)
            case p.Exiled():
                return self._exiled()
            case t.Must() | t.Cant():
                return replace(node, other=self.value(node.other, Use.OBJECT))
            case t.BecomeCopy():
                return t.BecomeCopy(self.value(node.of, Use.OBJECT), self.value(node.changes))
            case p.Pile():
                return self._pile(node)
            case p.EachOne():
                return t.Each(self.value(node.filter), node.zone)
            case p.Other():
                return self._other(targeting=False)
            case p.SomeOf():
                return self._some_of(replace(node, filter=self.value(node.filter)))
            case p.ThatMuch():
                return self._that_much(node)
            case t.PayMana(mana=mana) if mana.xs and self.x is not None:
                raise Unsure("X is defined, and yet is part of a mana cost")
            case t.X() if self.x is not None:
                return self._defined_x(self.x)
            case p.OfThis() | p.Own():
                self.hurts_by_itself |= self.spell
                if not self._is_this(node.what):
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

    def hear_event(self, events: tuple[t.When, ...]) -> tuple[t.When, ...]:
        """Resolves a trigger's events, and mentions the parties that all of them have."""
        names = t.When.__struct_fields__
        heard = tuple(t.When(*(self.value(getattr(e, name)) for name in names)) for e in events)
        self.mention_parties(heard, active=isinstance(events[0], p.Active))
        return heard

    def _replacement(self, node: t.Replacement) -> t.Replacement:
        outside = self.event_has_amount, self.last_instruction, self.discourse.mentions[:]
        (event,) = self.hear_event((node.event,))
        names = [name for name in node.__struct_fields__ if name != "event"]
        self.preventing = isinstance(node, t.Prevent)
        resolved = replace(node, event=event, **{n: self.value(getattr(node, n)) for n in names})
        self.event_has_amount, self.last_instruction, self.discourse.mentions = outside
        self.preventing = False
        return resolved

    def _is_this(self, what: t.Selector) -> bool:
        """Nothing else could have been kicked or cast, as this enters or after it dealt damage."""
        dealt_damage = self.spell and self.last_recipient is not None
        if what == p.IT and (dealt_damage or t.InEvent() in self.itself):
            return True
        return self.argument(what, Use.POSSESSOR) in self.itself

    def _about(self, node: t.Fits | t.InZone | t.CountersOn | t.StatOf) -> t.Node:
        of_a_card = isinstance(node, t.Fits) and t.Is("card") in parts_of(node.filter)
        latest = self.discourse.latest_object()
        if of_a_card and node.what == p.IT and latest and "token" in latest.nouns:
            node = replace(node, what=p.Pronoun("card"))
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
            if meant and "face_down" in meant[0].nouns and t.Is("card") in asked:
                raise Unsure("the card is asked about, and not the face-down permanent")
            return t.Fits(what, all_of(*asked))
        return replace(node, what=what)

    def _target(self, node: t.Target) -> t.Selector:
        if node.slot in self.slots:
            return t.Targeted(node.slot)
        if contains(node.among, p.Other) and not self.spell and self._unlike_the_last(node):
            raise Unsure('"other" than the last target, or than this object?')
        among = rewrite(
            node.among, lambda n: self._other(targeting=True) if isinstance(n, p.Other) else n
        )
        self.slots[node.slot] = node
        target: t.Target = self.fields(replace(node, among=among))
        if nouns_of(target) == PLAYER and not is_several(target):
            self.discourse.mentions.append(Mention(t.Targeted(node.slot), PLAYER))
        return target

    def _unlike_the_last(self, target: t.Target) -> bool:
        earlier = [m.nouns for m in self.discourse.mentions if isinstance(m.selector, t.Targeted)]
        if not earlier:
            return False
        last, own = earlier[-1] - {"permanent"}, nouns_of(target) - {"permanent"}
        return last.isdisjoint(own) and bool(last) and (bool(own) or last == PLAYER)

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

    def _defined_x(self, definition: t.Amount) -> t.Amount:
        self.x = None
        amount: t.Amount = self.value(definition)
        self.x = rewrite(amount, lambda n: t.Targeted(n.slot) if isinstance(n, t.Target) else n)
        self.x_uses += 1
        return amount
