"""Joins resolved sentences, where one belongs under the condition of the one before."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, in_order, steps_of, substitute
from manaquest.oracle.clauses.durations import is_open_ended
from manaquest.oracle.references.discourse import Mention, Unsure
from manaquest.oracle.references.phrases import PhraseResolver
from manaquest.oracle.references.state import said_again


def resolve_paragraph(resolver: PhraseResolver, paragraph: p.Paragraph) -> t.Effect:
    """A sentence about what only a conditional one brought in shares its condition."""
    done: list[t.Effect] = []
    conditional: list[Mention] = []
    arrived: list[Mention] = []
    discourse = resolver.discourse
    for sentence in paragraph.sentences:
        known = {id(mention) for mention in (*discourse.mentions, resolver.pile)}
        outside = [mention for mention in discourse.mentions if "permanent" not in mention.nouns]
        discourse.used = []
        resolved = resolver.effect(_choosing_first(sentence))
        brought = conditional if isinstance(sentence, t.If) else conditional + arrived
        depends = any(used is new for used in discourse.used for new in brought)
        joined = _under_condition(done[-1], resolved, depends) if done else None
        if joined is None:
            done = [*steps_of(_entering_as(in_order(*done, resolved)))]
            conditional, arrived = [], []
        else:
            done[-1] = joined
        tested = done[-1].condition if done and isinstance(done[-1], t.If) else None
        fresh = [m for m in (*discourse.mentions, resolver.pile) if m and id(m) not in known]
        if contains(sentence, p.Provided):
            # In "target creature gets +1/+1 if...", the creature is named before any condition.
            fresh = [mention for mention in fresh if not contains(mention.selector, t.Targeted)]
        conditional += [mention for mention in fresh if not _names(tested, mention)]
        arrived += [mention for mention in outside if "permanent" in mention.nouns]
    return in_order(*done)


def _choosing_first(sentence: t.Effect) -> t.Effect:
    """In "creatures of the color of your choice", the choice comes before all else."""
    if not contains(sentence, p.OwnChoice):
        return sentence
    choices = [node for node in t.walk(sentence) if isinstance(node, p.OwnChoice)]
    if len(choices) > 1 or not isinstance(sentence, p.Clause) or contains(sentence, t.Target):
        raise Unsure("when is that chosen?")
    return in_order(choices[0].choose, substitute(sentence, choices[0], t.OfChosen()))


def _entering_as(effect: t.Effect) -> t.Effect:
    """CR 611.2e: "return it. It's a Zombie" holds from the moment that it enters."""
    match steps_of(effect):
        case (*before, t.Move(to=Zone.BATTLEFIELD) as move, t.Apply(what=t.Recalled("it")) as last):
            retypes = contains(last, t.AddTypes, t.SetTypes, t.SetColors, t.SetSize)
            if is_open_ended(last) and retypes and not contains(last.changes, t.Quantity):
                return in_order(*before, replace(move, as_=move.as_ + last.changes))
    return effect


def _names(condition: t.Condition | None, mention: Mention) -> bool:
    """Whether a mention is of something that is there whether or not the condition holds."""
    if mention.result_of is None and mention.selector in (t.THIS, t.Host()):
        return True
    tested = t.walk(condition) if condition else ()
    return any(isinstance(n, t.Selector) and said_again(n) == mention.selector for n in tested)


def _under_condition(previous: t.Effect, sentence: t.Effect, depends: bool) -> t.Effect | None:
    match previous:
        case t.Schedule(trigger=t.Later(when=()) as later):
            *first, last = steps_of(later.effect) or (t.Do(),)
            inner = _under_condition(last, sentence, depends)
            longer = (
                in_order(*first, inner) if inner else _entering_as(in_order(*first, last, sentence))
            )
            return t.Schedule(replace(later, effect=longer))
        case t.If(otherwise=None) | t.MayPay(otherwise=None) if previous.then is not None:
            *first, last = steps_of(previous.then) or (t.Do(),)
            if inner := _under_condition(last, sentence, depends):
                return replace(previous, then=in_order(*first, inner))
            looks = contains(previous.then, t.LookAt, t.Reveal, t.RevealUntil)
            own_pile = looks and not contains(previous.then, t.Seen)
            if depends and (own_pile or not contains(sentence, t.Seen)):
                return replace(previous, then=_entering_as(in_order(previous.then, sentence)))
        case t.Schedule() if depends or _changes_what_will_arrive(previous, sentence):
            raise Unsure("is this part of the delayed trigger?")
    return None


def _changes_what_will_arrive(delayed: t.Schedule, sentence: t.Effect) -> bool:
    moves = (node for node in t.walk(delayed) if isinstance(node, t.Move))
    arriving = [move.what for move in moves if move.to == Zone.BATTLEFIELD]
    return any(isinstance(node, t.Apply) and node.what in arriving for node in t.walk(sentence))
