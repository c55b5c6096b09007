"""Resolves what looks back at an earlier instruction: "that many", "this way", "the rest"."""

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, parts_of
from manaquest.oracle.references.discourse import Unsure, Use
from manaquest.oracle.references.state import ResolverState
from manaquest.oracle.references.verbs import verb_of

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


class ResultResolver(ResolverState):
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
            if "rolled" in self.verbs:
                raise Unsure("as much as the event, or as the die?")
            if not self._counts_anew(last):
                return t.EventAmount()
            if isinstance(getattr(last, "what", None), t.Each):
                return t.LastAmount()
        elif isinstance(last, t.DealDamage) and _is_steady(last.amount):
            return last.amount  # The number that was named, even if less was dealt.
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
        return t.Count(t.Where(self._this_way(node.verb), node.filter))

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


def _is_steady(amount: t.Amount) -> bool:
    """Whether dealing this much damage leaves the amount as it was."""
    changing = (t.StatOf, t.CountersOn, t.Happened, t.LastAmount)
    return not contains(amount, *changing, t.Recalled, t.Current, t.Target)
