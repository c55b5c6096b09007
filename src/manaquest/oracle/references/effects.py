"""Resolves the references in clauses, costs, loops and delayed triggers."""

from copy import copy
from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, in_order, rewrite, steps_of
from manaquest.oracle.references.branches import BranchResolver
from manaquest.oracle.references.discourse import Mention, Unsure, Use
from manaquest.oracle.references.nouns import ANY_NOUN, PLAYER, is_several, nouns_of
from manaquest.oracle.references.paragraphs import resolve_paragraph
from manaquest.oracle.references.state import Binding, said_again
from manaquest.oracle.references.verbs import verb_of


class EffectResolver(BranchResolver):
    """Resolves the effects that are made of others."""

    def __init__(self, kept: set[int], *, spell: bool) -> None:
        super().__init__(kept, spell=spell)
        self._outliving: dict[str, t.Selector] = {}

    def effect(self, node: t.Effect) -> t.Effect:
        match node:
            case t.Do():
                return in_order(*map(self.effect, node.steps))
            case p.Paragraph():
                return resolve_paragraph(self, node)
            case p.Clause():
                return self._clause(node)
            case p.WhereX():
                self.x, self.x_uses, self.x_is_stale = node.amount, 0, False
                resolved = self.effect(node.effect)
                if not self.x_uses:
                    raise Unsure("X is defined but not used")
                return resolved
            case p.Expanded():
                return self._expanded(node.effect, node.leaves)
            case p.AmountFirst():
                return self.instruction(node.effect, amount_first=True)
            case p.Alternative():
                return self._alternative(node)
            case p.Provided() if not contains(node.then, p.Pronoun) or contains(node, t.Target):
                (then,) = self._branches(node.then)
                return t.If(self._beforehand(node.condition), then or t.Do())
            case p.Unless() if _names_its_object_first(node):
                (otherwise,) = self._branches(node.otherwise)
                player = self._beforehand(node.player)
                if player != t.YOU:
                    self.discourse.mentions.append(Mention(said_again(player), PLAYER))
                costs = self.costs(node.costs, said_again(player))
                if contains(node.costs, p.Pronoun) and contains(costs, t.Recalled):
                    raise Unsure("that has not happened yet")
                return t.MayPay(costs, None, otherwise, player)
            case t.If():
                if node.condition != t.Done():
                    self._doubt_branches()
                condition = self.value(node.condition)
                then, otherwise = self._branches(node.then, node.otherwise)
                return t.If(condition, then or t.Do(), otherwise)
            case t.May():
                player = self.argument(node.player, Use.SUBJECT)
                return replace(node, effect=self._branches(node.effect)[0] or t.Do(), player=player)
            case t.MayPay():
                player = self.argument(node.player, Use.SUBJECT)
                payer = t.Current() if is_several(player) else said_again(player)
                costs = self.costs(node.costs, payer)
                then, otherwise = self._branches(node.then, node.otherwise)
                return t.MayPay(costs, then, otherwise, player)
            case t.FlipCoin():
                return t.FlipCoin(*self._branches(node.won, node.lost))
            case t.ForEach():
                what = self.value(node.what)
                return t.ForEach(what, self._for_each(what, node.effect))
            case t.Repeat():
                times = self.value(node.times)
                verbs = self.verbs.copy()
                repeated = t.Repeat(times, self.effect(node.effect))
                self._lose_verbs_since(verbs)
                self._forget()
                return repeated
            case t.Modal():
                return self._modal(node)
            case t.Schedule():
                return self._schedule(node.trigger)
        return self.instruction(node)

    def costs(self, costs: tuple[t.Cost, ...], payer: t.Selector = t.YOU) -> tuple[t.Cost, ...]:
        """Of what a cost names, only this object itself can be "it" afterwards."""
        mentions, actor = self.discourse.mentions[:], self.actor
        self.actor = Binding(payer)
        resolved: tuple[t.Cost, ...] = self.value(costs)
        named = self.discourse.mentions[len(mentions) :]
        self.discourse.mentions = mentions + [
            Mention(t.THIS, frozenset({ANY_NOUN}), by_name=False)
            for mention in named
            if mention.selector == t.THIS
        ]
        self.actor, self.it_holds, self.last_instruction = actor, None, None
        self.exiled = None
        given_up = [cost.effect for cost in costs if isinstance(cost, t.Perform)]
        others = [effect for effect in given_up if getattr(effect, "what", None) != t.THIS]
        used = [effect for effect in others or given_up if verb_of(effect) != "removed"]
        self.paid = len(used) == 1
        self.verbs |= {verb_of(effect): "paid" if [effect] == used else None for effect in given_up}
        if given_up and not isinstance(getattr(given_up[-1], "what", None), t.Choice):
            self.last_instruction = given_up[-1] if verb_of(given_up[-1]) == "removed" else None
        self.exiled_to_pay = any(isinstance(effect, t.Move) for effect in given_up)
        return resolved

    def _expanded(self, definition: t.Effect, leaves: p.Pronoun | None) -> t.Effect:
        def fill(node: Any) -> Any:
            if isinstance(node, p.Subject) and self._subject_is_several():
                raise Unsure("several would have to do that in turn")
            return self.value(node) if isinstance(node, p.Subject | p.ThatMuch | t.X) else node

        if self.actor.selector != t.YOU or contains(definition, p.Pronoun):
            raise Unsure("only you can do that")
        resolved = rewrite(definition, fill)
        self.count += 1
        self._forget()
        for target in (node for node in t.walk(resolved) if isinstance(node, t.Target)):
            self.discourse.mentions.append(Mention(said_again(target), nouns_of(target)))
        if leaves is not None:
            nouns = frozenset({leaves.noun, *(() if leaves.noun == "card" else ("permanent",))})
            self.discourse.mentions.append(Mention(None, nouns, leaves.plural, self.count))
            self.it_holds = self.count
        if self.count in self.kept:
            return in_order(resolved, t.Remember(t.Recalled(), f"it{self.count}"))
        return resolved

    def _subject_is_several(self) -> bool:
        return self.subject.mention is not None and self.subject.mention.plural

    def _beforehand(self, node: t.Node) -> Any:
        """Resolves what is written after an instruction but is settled before it."""
        resolved = self.value(node)
        if contains(resolved, t.LastAmount) or (
            contains(node, p.Pronoun) and contains(resolved, t.Recalled)
        ):
            raise Unsure("that has not happened yet")
        return resolved

    def _clause(self, node: p.Clause) -> t.Effect:
        outer = self.actor, self.subject
        self.keep_all = contains(node.effect, t.Do, t.May, t.MayPay, p.Clause)
        use = Use.SUBJECT if not isinstance(node.effect, t.Move) else Use.MOVED
        selector, mention = self.mentioned(t.THIS if self._is_itself(node) else node.subject, use)
        self.keep_all = False
        if (
            mention is not None
            and mention.plural
            and (isinstance(node.subject, p.EachOne) or contains(node.effect, t.DealDamage))
        ):
            mention.nouns |= {"each"}
        if mention is not None and isinstance(node.subject, t.Target):
            mention.by_name = False
        picking: list[t.Effect] = []
        if node.acts and isinstance(selector, t.Choice) and mention is not None:
            # The player is picked once, for every verb and for a later "that player".
            name = f"player{self.count}"
            picking.append(t.Remember(selector, name))
            selector = mention.selector = t.Recalled(name)
        binding = self.subject = Binding(selector, mention)
        if node.acts and is_several(selector):
            self.actor = self.subject = Binding(t.Current())
            resolved = _together(selector, self._for_each(selector, node.effect))
        else:
            self.actor = binding if node.acts else self.actor
            resolved = self.effect(node.effect)
            if not binding.uses and contains(selector, t.Target):
                resolved = in_order(t.Remember(selector, "target"), resolved)
        self.actor, self.subject = outer
        return in_order(*picking, resolved) if picking else resolved

    def _is_itself(self, node: p.Clause) -> bool:
        """In "This deals 2 damage to target creature. If..., it deals 4", no creature deals any."""
        first = steps_of(node.effect)[0]
        first = first.effect if isinstance(first, p.AmountFirst) else first
        if node.subject != p.IT or not isinstance(first, t.DealDamage | t.DivideDamage):
            return False
        by_its_size = isinstance(first.amount, t.Node) and p.IT in t.walk(first.amount)
        return self.hurts_by_itself and not by_its_size

    def _for_each(self, what: t.Selector, effect: t.Effect) -> t.Effect:
        before = len(self.discourse.mentions)
        self.discourse.mentions.append(Mention(t.Current(), nouns_of(what)))
        verbs = self.verbs.copy()
        resolved = self.effect(effect)
        self._lose_verbs_since(verbs)
        for mention in self.discourse.mentions[before:]:
            if not isinstance(mention.selector, t.Targeted | t.This):
                mention.selector = mention.result_of = None
        last = self.last_instruction
        self._forget()
        if isinstance(resolved, t.LoseLife | t.Discard | t.Sacrifice | t.Draw):
            self.last_instruction = last
        return resolved

    def _schedule(self, later: t.Later) -> t.Effect:
        outer = self.event_has_amount, self.it_holds
        events, self.preventing = later.when, False
        if events:
            for mention in self.discourse.mentions:
                if mention.selector is not None and contains(mention.selector, t.InEvent):
                    mention.selector = self._outlive(mention.selector)
            events = self.hear_event(events)
        states = [(mention, copy(mention)) for mention in self.discourse.mentions]
        effect = self.effect(later.effect)
        for mention, state in states if events else ():
            mention.restore(state)  # Nothing of it has happened when the next sentence does.
        if events and all(isinstance(event.subject, t.Targeted) for event in events):
            # After "when that creature dies, ...", "that creature" is the target again.
            self.discourse.mentions = [
                mention for mention in self.discourse.mentions if mention.selector != t.InEvent()
            ]
        self.event_has_amount = outer[0]
        if events:
            self.it_holds = outer[1]
        scheduled = t.Schedule(replace(later, when=events, effect=effect))
        kept = {n.name for n in t.walk(scheduled) if isinstance(n, t.Recalled)}
        saved = [t.Remember(what, name) for name, what in self._outliving.items() if name in kept]
        return in_order(*saved, scheduled)

    def _outlive(self, selector: t.Selector) -> t.Selector:
        """A delayed trigger has its own event, so a party to this one is remembered for it."""
        name = f"event{len(self._outliving)}"
        self._outliving[name] = selector
        return t.Recalled(name)


def _names_its_object_first(node: p.Unless) -> bool:
    """In "counter that spell unless its controller pays", "its" is the spell's."""
    own = not contains(node.otherwise, p.Pronoun) or contains(node, t.Target)
    return own or (node.player == t.ControllerOf(p.IT) and contains(node.otherwise, t.CounterSpell))


def _together(players: t.Selector, effect: t.Effect) -> t.Effect:
    """CR 101.4: several players act at once where the engine can have them do so."""
    steps = steps_of(effect)
    if contains(effect, t.Recalled, t.LastAmount, t.Seen, t.Done):
        return t.ForEach(players, effect)
    joint: list[t.Effect] = []
    for step in steps:
        who = said_again(players) if joint else players
        if getattr(step, "player", None) == t.Current() and not isinstance(step, t.May | t.MayPay):
            shared = replace(step, player=who)
            if isinstance(step, t.Discard | t.Sacrifice) or not contains(shared, t.Current):
                joint.append(shared)
                continue
        joint.append(t.ForEach(who, step))
    return in_order(*joint)
