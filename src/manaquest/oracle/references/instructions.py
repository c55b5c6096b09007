"""Resolves the references in one instruction, in the order in which they are read."""

from typing import Any, Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, in_order, zone_of
from manaquest.oracle.references.discourse import Mention, Unsure, Use
from manaquest.oracle.references.nouns import ANY_NOUN, PLAYER, is_several, nouns_in, nouns_of
from manaquest.oracle.references.phrases import PhraseResolver
from manaquest.oracle.references.sense import check_sense, might_change, permits
from manaquest.oracle.references.state import said_again
from manaquest.oracle.references.verbs import verb_of

_LEAVE_IT_ALONE: Final = (t.GainLife, t.LoseLife, t.Shuffle, t.AddMana, t.ChooseWord)
_REMOVALS: Final = (t.Destroy, t.Sacrifice, t.Discard, t.CounterSpell)
_MOVES: Final = (*_REMOVALS, t.Move, t.ExileWhileHere)
_ONLY_YOURS: Final = (
    t.Surveil,
    t.Proliferate,
    t.CopySpell,
    t.CastNow,
    t.ChooseWord,
    t.FlipCoin,
    t.RollDie,
    t.ChangeTargets,
)


class InstructionResolver(PhraseResolver):
    """Resolves one instruction, and notes what it leaves for later ones to speak of."""

    count = 0
    x_is_stale = False

    def instruction(self, node: t.Effect, *, amount_first: bool = False) -> t.Effect:
        if isinstance(node, _ONLY_YOURS) and self.actor.selector != t.YOU:
            raise Unsure("only you can do that")
        x_uses = self.x_uses
        outer_fellows, self.discourse.fellows = self.discourse.fellows, []
        fields: dict[str, Any] = {}
        parties: dict[str, Mention] = {}
        each: tuple[str, Mention] | None = None
        for name in _reading_order(node, amount_first):
            written = getattr(node, name)
            if name == "while_":
                fields[name] = self._aside(written)
                continue
            if not isinstance(written, t.Selector):
                fields[name] = self.value(written)
                continue
            fields[name], mention = self.mentioned(written, _use_of(node, name))
            if mention is not None:
                parties[name] = mention
                self.discourse.fellows.append(mention)
            if each is None and (one := self.one_at_a_time(written, fields[name])):
                each = name, one
        self.discourse.fellows = outer_fellows
        resolved = done = replace(node, **fields)
        if each is not None:
            self.discourse.mentions = [m for m in self.discourse.mentions if m is not each[1]]
            if any(m is each[1] for m in self.discourse.used) and not isinstance(node, t.Apply):
                done = t.ForEach(fields[each[0]], replace(resolved, **{each[0]: t.Current()}))
        check_sense(resolved, parties.get("what"))
        self._check_x(resolved, used=self.x_uses > x_uses)
        noted = self._note_result(resolved, done, parties)
        if verb := verb_of(resolved):
            self.verbs[verb] = self.count if done is resolved else None
        if -self.count in self.kept:
            return in_order(noted, t.Remember(t.Recalled(), f"{verb}{self.count}"))
        return noted

    def _aside(self, duration: t.Condition | None) -> Any:
        """ "For as long as this remains" does not make this the next "it"."""
        mentions = self.discourse.mentions[:]
        resolved = self.value(duration)
        self.discourse.mentions = mentions
        return resolved

    def one_at_a_time(self, written: t.Selector, selector: t.Selector) -> Mention | None:
        """Inside its instruction, "each creature" can be "it" and "each player" "that player"."""
        if isinstance(written, p.Subject):
            distributes = self.subject.mention is not None and "each" in self.subject.mention.nouns
        else:
            distributes = isinstance(written, p.EachOne)
        if not (distributes or (nouns_of(selector) == PLAYER and is_several(selector))):
            return None
        one = Mention(t.Current(), nouns_of(selector))
        self.discourse.mentions.append(one)
        self.discourse.fellows.append(one)
        return one

    def _check_x(self, node: t.Effect, *, used: bool) -> None:
        """X is worked out at each use, so nothing that might alter it may come between two."""
        if used and self.x_is_stale:
            raise Unsure("X might have changed")
        if not self.x_uses or self.x is None:
            return
        self.x_is_stale |= might_change(node, self.x)

    def _note_result(self, node: t.Effect, done: t.Effect, parties: dict[str, Mention]) -> t.Effect:
        self.count += 1
        number = self.count
        self.last_instruction = self.last_instruction if isinstance(node, t.Shuffle) else done
        self.paid &= not isinstance(node, t.Sacrifice | t.Discard)
        if isinstance(node, t.DealDamage):
            self.last_recipient, self.hurts_by_itself = node.to, node.source == t.THIS
        if isinstance(node, t.Move) and node.to == Zone.HAND and _is_one_permanent(node.what):
            self.discourse.mentions.append(Mention(t.OwnerOf(said_again(node.what)), PLAYER))
        if isinstance(node, t.Remember) and "what" in parties:
            parties["what"].nouns |= set() if parties["what"].nouns == PLAYER else {"chosen"}
        if isinstance(node, t.ChooseWord) and node.kind in ("player", "opponent"):
            self.discourse.mentions.append(Mention(t.ChosenPlayer(), PLAYER))
        if isinstance(node, _LEAVE_IT_ALONE):
            return done
        party = parties.get("to" if isinstance(node, t.DealDamage) else "what")
        what = getattr(node, "to" if isinstance(node, t.DealDamage) else "what", None)
        result = self._result(node, party, what)
        if result is None:
            if what != t.Recalled():
                self.it_holds = None
            if party and isinstance(what, t.Each) and party.nouns != PLAYER:
                # These are named beforehand, since the instruction may leave some untouched.
                party.result_of = number
                if number in self.kept:
                    return in_order(t.Remember(said_again(what), f"it{number}"), done)
            return done
        result.result_of = self.it_holds = number
        result.surely = None
        if done is not node:
            result.result_of = None
        self._note_pile(node, result)
        if number not in self.kept:
            return done
        if isinstance(done, t.Remember) and done.name == "it":
            return replace(done, name=f"it{number}")
        return in_order(done, t.Remember(t.Recalled(), f"it{number}"))

    def _result(self, node: t.Effect, party: Mention | None, what: Any) -> Mention | None:
        made: Mention | None = None
        match node:
            case t.CreateToken():
                token = node.token
                words = (*token.types, *token.subtypes) if isinstance(token, t.Token) else ()
                nouns = {word.lower() for word in words or ("creature", "artifact")}
                several = node.count != 1 or (
                    isinstance(token, t.TokenCopy) and is_several(token.of)
                )
                made = Mention(None, frozenset({"token", "permanent", *nouns}), several)
            case t.Search():
                made = Mention(None, nouns_in(node.filter) | {"card"}, node.most != 1)
            case t.RevealUntil():
                self.discourse.mentions.append(Mention(t.Seen(), frozenset({"card"}), True))
                made = Mention(None, nouns_in(node.filter) | {"card"}, node.count != 1)
            case t.Mill():
                made = Mention(None, frozenset({"card"}), node.count != 1)
            case t.Draw() | t.CopySpell():
                made = None
                self.discourse.mentions.append(Mention(None, frozenset({"card"}), node.count != 1))
        if isinstance(node, t.RevealUntil) and node.count != 1:
            made = None  # "Those cards" might be all that were revealed, or those that fit.
            self.discourse.mentions.append(Mention(None, frozenset({"card"}), True))
        if made is not None:
            self.discourse.mentions.append(made)
            return made
        if party is None or party.nouns == PLAYER:
            return None
        if isinstance(node, _MOVES):
            party.gone = isinstance(node, _REMOVALS)
            if isinstance(node, t.Move) and node.to == Zone.EXILE:
                self.exiled = party
            arrives = isinstance(node, t.Move) and node.to == Zone.BATTLEFIELD
            if arrives and party.nouns <= {"card", "chosen"}:
                party.nouns |= {ANY_NOUN}
            party.nouns |= {"card", "permanent"} if arrives else {"card"}
            if arrives or contains(what, t.TopCards, t.Seen):
                party.selector = None
            return party
        if isinstance(node, t.Reveal | t.LookAt) and not isinstance(what, t.Target | t.Targeted):
            party.selector = None
            return party
        mixed = contains(what, t.Target) and not isinstance(what, t.Choice)
        return party if contains(what, t.Choice) and not mixed else None

    def _note_pile(self, node: t.Effect, result: Mention) -> None:
        what = getattr(node, "what", None)
        source = what.among if isinstance(what, t.Choice) else what
        while isinstance(source, t.Where):
            source = source.among
        if isinstance(what, t.Choice) and isinstance(source, t.Seen | t.Recalled):
            self.picked.append(result)
            if isinstance(node, t.Reveal) and self.pile:
                self.pile.nouns |= {"partly revealed"}
        elif (
            isinstance(node, t.Reveal | t.LookAt) and not isinstance(what, t.Recalled)
        ) or isinstance(node, t.Mill | t.RevealUntil):
            self.pile, self.picked = Mention(None, frozenset({"seen"}), True, result.result_of), []
        elif isinstance(node, t.Search) or isinstance(what, t.TopCards):
            self.pile, self.picked = Mention(None, frozenset(), True, result.result_of), []


def _is_one_permanent(what: t.Selector) -> bool:
    """After "return target creature to its owner's hand", "that player" is its owner."""
    aimed = isinstance(what, t.Target) and zone_of(what) == Zone.BATTLEFIELD
    return aimed and not is_several(what) and not contains(what, t.ControlledBy)


def _reading_order(node: t.Effect, amount_first: bool) -> list[str]:
    def rank(name: str) -> int:
        if name in ("source", "player"):
            return 0
        if isinstance(getattr(node, name), t.Selector):
            return 2
        return 1 if amount_first else 3

    return sorted(node.__struct_fields__, key=rank)


def _use_of(node: t.Effect, name: str) -> Use:
    if name in ("source", "player"):
        return Use.SUBJECT
    if name == "of":
        return Use.POSSESSOR
    return Use.MOVED if isinstance(node, t.Move | t.CastNow) or permits(node) else Use.OBJECT
