"""What an ability has spoken of so far, and which of it a pronoun means."""

from dataclasses import dataclass, field
from enum import Enum, auto

from manaquest.cards import tree as t
from manaquest.oracle.placeholders import Pronoun
from manaquest.oracle.references.nouns import ANY_NOUN, PLAYER


class Unsure(Exception):
    """The text cannot be given one certain meaning, and so stays unread."""


class Use(Enum):
    """The part that a pronoun plays in its sentence."""

    SUBJECT = auto()
    OBJECT = auto()
    MOVED = auto()
    """The object of "return" or "exile", which may be a card that has died."""
    POSSESSOR = auto()
    """ "Its power", "if it was": last known information will do."""
    CONTROLLED = auto()
    """ "Its controller", which is never said of the object that has the ability."""


@dataclass
class Mention:
    """`selector` is the thing as it was named, or None if there is no way to name it again.

    `result_of` numbers the instruction that moved, made or chose it, whose result it now is.
    `gone` things were destroyed, sacrificed or discarded. A `contested` one shares its trigger
    with another object that "it" might mean.
    """

    selector: t.Selector | None
    nouns: frozenset[str]
    plural: bool = False
    result_of: int | None = None
    gone: bool = False
    contested: bool = False
    by_name: bool = True
    surely: "Mention | None" = None
    """How it stood before, if the latest instruction that handled it might not be done."""

    def restore(self, earlier: "Mention") -> None:
        vars(self).update(vars(earlier))

    def answers_to(self, pronoun: Pronoun) -> bool:
        if pronoun.noun == "player":
            return "player" in self.nouns
        if self.nouns == PLAYER or self.plural != pronoun.plural:
            return False
        if not pronoun.noun:
            return True
        if self.selector == t.THIS:
            return pronoun.noun == "card" and (self.gone or self.result_of is not None)
        if ANY_NOUN in self.nouns:
            return pronoun.noun not in ("spell", "token", "chosen") or pronoun.noun in self.nouns
        return not self.nouns.isdisjoint(pronoun.noun.split(" or "))


def _is_other_party(mention: Mention) -> bool:
    return mention.contested and isinstance(mention.selector, t.InEvent)


@dataclass
class Discourse:
    """`fellows` are the other parties to the instruction that is being read."""

    mentions: list[Mention] = field(default_factory=list)
    fellows: list[Mention] = field(default_factory=list)
    used: list[Mention] = field(default_factory=list)

    def antecedent(self, pronoun: Pronoun, use: Use) -> Mention:
        """The latest mention that fits, unless an earlier one fits as well."""
        found = [mention for mention in reversed(self.mentions) if mention.answers_to(pronoun)]
        if pronoun.noun != "player" and not pronoun.plural:
            found = self._plausible(found, pronoun, use)
        if not found:
            raise Unsure(f"nothing for {pronoun} to mean")
        self.used.append(found[0])
        return found[0]

    def _plausible(self, found: list[Mention], pronoun: Pronoun, use: Use) -> list[Mention]:
        if use is Use.CONTROLLED:
            found = [mention for mention in found if mention.selector != t.THIS] or found
        elif use in (Use.OBJECT, Use.MOVED):
            # "This deals 1 damage to it" cannot mean itself.
            taken = [fellow.selector for fellow in self.fellows if fellow.selector is not None]
            found = [m for m in found if m.selector not in taken and not self._is_fellow(m)]
        if not found:
            return found
        latest = found[0]
        rivals = [mention for mention in found if mention.selector != latest.selector]
        if pronoun.noun:
            if latest.selector == t.Host() and rivals and latest.contested:
                return rivals
            if latest.contested and any(r.contested and r.selector != t.Host() for r in rivals):
                raise Unsure("the trigger names two such objects")
            if self._is_fellow(latest) and any(map(_is_other_party, rivals)):
                raise Unsure("it might be either party to the event")
        elif rivals and latest.contested and use is not Use.SUBJECT:
            raise Unsure('the trigger names two objects that "it" might mean')
        elif use is Use.POSSESSOR and latest.by_name and self._is_fellow(latest):
            bodies = [rival for rival in rivals if "spell" not in rival.nouns]
            if bodies and latest.selector not in (t.Current(), t.Host()):
                raise Unsure('"its" might mean either of two objects')
        if latest.gone and (use is Use.OBJECT or (use is Use.SUBJECT and rivals)):
            raise Unsure("the last object named has left")
        return found

    def _is_fellow(self, mention: Mention) -> bool:
        return any(fellow is mention for fellow in self.fellows)

    def latest_object(self) -> Mention | None:
        """A card that was merely drawn does not count."""
        named = (m for m in reversed(self.mentions) if m.selector or m.nouns != {"card"})
        return next((m for m in named if m.nouns != PLAYER and not m.plural), None)
