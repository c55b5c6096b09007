"""Resolves the references in parts that may not all be carried out: "if", "instead", modes."""

from copy import copy

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, in_order, rewrite
from manaquest.oracle.references.discourse import Mention, Unsure
from manaquest.oracle.references.instructions import InstructionResolver
from manaquest.oracle.references.nouns import ANY_NOUN


class BranchResolver(InstructionResolver):
    def _lose_verbs_since(self, earlier: dict[str, int | str | None]) -> None:
        """What was done in a loop, or in one of two branches, is not all in one place."""
        self.verbs = {v: n if earlier.get(v) == n else None for v, n in self.verbs.items()}

    def _forget(self) -> None:
        self.it_holds, self.pile, self.last_instruction = None, None, t.Do()

    def _branches(self, *branches: t.Effect | None) -> list[t.Effect | None]:
        """Each branch starts from the same things, and any might not be taken."""
        before = self.discourse.mentions[:]
        states = [(mention, copy(mention)) for mention in before]
        holds, count, last = self.it_holds, self.count, self.last_instruction
        resolved: list[t.Effect | None] = []
        for branch in branches:
            if branch is not None and any(resolved):
                self.it_holds, self.last_instruction = holds, last and t.Do()
                for mention, state in states:
                    mention.restore(state)
                self.discourse.mentions += before
            resolved.append(branch and self.effect(branch))
        for mention, state in states:
            if mention.result_of != state.result_of:
                mention.surely = state.surely or state
        if count and self.it_holds != holds:
            self.it_holds = None
        return resolved

    def _doubt_branches(self) -> None:
        """ "You may put it here. If you don't, put it there" speaks of the card as it was."""
        for mention in self.discourse.mentions:
            if mention.surely is not None:
                mention.restore(mention.surely)

    def _alternative(self, node: p.Alternative) -> t.Effect:
        holds, verbs = self.it_holds, self.verbs.copy()
        before = len(self.discourse.mentions)
        usual = self.effect(node.usual)
        made = [
            m for m in self.discourse.mentions[before:] if "token" in m.nouns and not m.selector
        ]
        self.discourse.mentions = [m for m in self.discourse.mentions if m not in made]
        for mention in self.discourse.mentions:
            if mention.selector is not None and mention.result_of == self.count:
                mention.result_of, mention.gone = None, False
        self.it_holds, self.x_is_stale, self.last_instruction = holds, False, t.Do()
        condition = self.value(node.condition)
        earlier = self.discourse.mentions[:]
        instead = self.effect(node.instead)
        for mention in self.discourse.mentions[len(earlier) :]:
            # What only one branch brings in cannot be named afterwards.
            if mention.selector != t.THIS and not any(mention is known for known in earlier):
                mention.selector = mention.result_of = None
        self._lose_verbs_since(verbs)
        self._forget()
        if contains(instead, t.Target) and not contains(condition, t.TimesPaid):
            raise Unsure("both targets would be chosen")
        shared = {n.slot for n in t.walk(instead) if isinstance(n, t.Targeted)}
        targets = [n for n in t.walk(usual) if isinstance(n, t.Target) and n.slot in shared]
        if not contains(condition, t.TimesPaid) or not targets:
            return t.If(condition, instead, usual)
        # CR 702.33g would leave these targets unchosen if they stood in the branch not taken.
        usual = rewrite(usual, lambda n: t.Targeted(n.slot) if n in targets else n)
        chosen = (t.Remember(target, "target") for target in targets)
        return in_order(*chosen, t.If(condition, instead, usual))

    def _modal(self, node: t.Modal) -> t.Effect:
        before = self.discourse.mentions[:]
        states = [(mention, copy(mention)) for mention in before]
        last, x, modes = self.last_instruction, self.x, []
        for mode in node.modes:
            self.discourse.mentions, self.last_instruction, self.x = before[:], last, x
            self.it_holds, self.x_is_stale = None, False
            for mention, state in states:
                mention.restore(state)
            modes.append(replace(mode, effect=self.effect(mode.effect)))
        if self.discourse.mentions[len(before) :]:
            self.discourse.mentions = [*before, Mention(None, frozenset({ANY_NOUN, "player"}))]
        self._forget()
        conditions = {"all_if": self.value(node.all_if), "most_if": self.value(node.most_if)}
        return replace(node, modes=tuple(modes), **conditions)
