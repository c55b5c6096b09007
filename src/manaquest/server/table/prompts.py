"""A decision, as it is put to a person."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from manaquest.cards.zones import Zone
from manaquest.engine import decisions as d
from manaquest.engine.combat.attacking import why_cant_attack
from manaquest.engine.game import Game
from manaquest.engine.match import occasion
from manaquest.engine.mulligans import cards_to_return
from manaquest.server.protocol import prompts as p
from manaquest.server.table import questions
from manaquest.server.table.paper import telling
from manaquest.server.table.plays import Offer, offers, priority_prompt
from manaquest.server.table.presenters import presenter_of
from manaquest.server.table.sentences import counted, possessive
from manaquest.server.table.sight import Sight


class Asked(Struct, frozen=True):
    """A prompt, and what it takes to read the response.

    Teammates act at the same time, so a response to an earlier prompt is still taken if that one
    was `about` the same thing.
    """

    prompt: p.Prompt
    seats: tuple[int, ...]
    about: tuple[object, ...]
    offered: tuple[Offer, ...] = ()

    @property
    def named(self) -> list[int]:
        """The ids that the viewer must be shown."""
        prompt = self.prompt
        ids = [action.source for _, action in self.offered]
        if isinstance(prompt, p.ChoosePrompt | p.OrderPrompt | p.DividePrompt):
            ids += prompt.options
        if isinstance(prompt, p.ChoosePrompt):
            ids += prompt.earlier + prompt.passed_over
        if isinstance(prompt, p.ConfirmPrompt):
            ids += prompt.seen
        return ids if prompt.source is None else [*ids, prompt.source]


def put(sight: Sight, decision: d.Decision, seats: Sequence[int]) -> Asked:
    """`seats` are those of the decision's that the viewer answers for. The prompt has no id yet."""
    game, seats = sight.game, tuple(seats)
    about = (type(decision), *occasion(game))
    match decision:
        case d.Priority():
            offered = offers(game, seats)
            return Asked(priority_prompt(sight, seats, offered), seats, about, offered)
        case d.Attack():
            return Asked(_attack(game, decision, seats), seats, about)
        case d.Block():
            return Asked(_block(game, decision, seats), seats, about)
        case d.Question():
            prompt = _question(sight, decision)
            by_id = isinstance(decision, d.Choose)  # An id means the same among other options.
            return Asked(prompt, seats, (*about[:3], prompt.text if by_id else prompt))
    prompt = _mulligan(game, seats[0], several=len(sight.seats) > 1)
    return Asked(prompt, seats[:1], (*about, prompt))


def _mulligan(game: Game, seat: int, *, several: bool) -> p.Prompt:
    player = game.players[seat]
    text = f"Keep {possessive(player.name)} hand?" if several else "Keep this hand?"
    if owed := cards_to_return(game, player):
        text += f" You will put {counted(owed, 'card')} back."
    elif player.mulligans < game.format.free_mulligans(game):
        text += " A mulligan is free."
    return p.MulliganPrompt(id=0, seat=seat, text=text)


def _own(game: Game, decision: d.Attack | d.Block, seats: Sequence[int]) -> dict[int, Any]:
    options = decision.options.items()
    return {id: each for id, each in options if game.objects[id].controller in seats}


def _attack(game: Game, decision: d.Attack, seats: Sequence[int]) -> p.Prompt:
    best_first = presenter_of(game.state.format).best_first
    options = _own(game, decision, seats)
    idle = [each for seat in seats for each in game.creatures(seat) if each.id not in options]
    return p.AttackPrompt(
        id=0,
        seat=seats[0],
        text="Choose your attackers.",
        options={id: tuple(best_first(game, game.objects[id], at)) for id, at in options.items()},
        default=tuple(pair for pair in decision.default if pair[0] in options),
        why_not={e.id: why_cant_attack(game, e) or "There is nothing it can attack." for e in idle},
    )


def _block(game: Game, decision: d.Block, seats: Sequence[int]) -> p.Prompt:
    options = _own(game, decision, seats)
    idle = [each for seat in seats for each in game.creatures(seat) if each.id not in options]
    unable = "It can block none of these attackers."
    return p.BlockPrompt(
        id=0,
        seat=seats[0],
        text="Choose your blockers.",
        options=options,
        default=tuple(pair for pair in decision.default if pair[0] in options),
        why_not={each.id: "It is tapped." if each.tapped else unable for each in idle},
    )


def _question(sight: Sight, question: d.Question) -> p.Prompt:
    game, seat = sight.game, question.seats[0]
    source = game.last_known_object(question.context.source) if question.context else None
    known = source if source and sight.knows(source) else None
    whose = f"{game.players[seat].name}: " if len(sight.seats) > 1 else ""
    base: dict[str, Any] = {"id": 0, "seat": seat, "source": known.id if known else None}
    if isinstance(question, d.Reminder):
        text = f"Carry out this text of {known.name if known else 'a card'} by hand."
        for_bot = seat not in sight.seats
        return p.ReminderPrompt(**base, text=text, unread=question.prompt, for_bot=for_bot)
    base["text"] = whose + questions.wording(game, question, known)
    base["quotation"] = questions.quotation(game, question, known)
    match question:
        case d.Choose():
            return _choice(sight, question, base)
        case d.Name():
            return telling.name_prompt(question, base)
        case d.Pick():
            return p.PickPrompt(
                **base, labels=question.labels, fewest=question.fewest, most=question.most
            )
        case d.Number():
            low, high = question.low, question.high
            costs_life = question.purpose == d.Purpose.PHYREXIAN
            if (likely := telling.likely_number(game, question)) is None:
                likely = low if costs_life else high
            return p.NumberPrompt(**base, low=low, high=high, default=likely)
        case d.Order():
            return p.OrderPrompt(**base, options=question.options, labels=question.labels)
        case d.Divide():
            return p.DividePrompt(
                **base,
                options=question.options,
                total=question.total,
                default=question.default,
                least=question.least,
                lethal=question.lethal,
            )
    yes, no = questions.answers(question)
    return p.ConfirmPrompt(**base, seen=_seen(sight, question), yes=yes, no=no)


def _choice(sight: Sight, question: d.Choose, base: dict[str, Any]) -> p.Prompt:
    game, context, purpose = sight.game, question.context, question.purpose
    aimed = context.targets.values() if context and purpose == d.Purpose.TARGET else ()
    seen = _seen(sight, question)
    others = tuple(id for id in seen if id not in question.options)
    in_order = purpose == d.Purpose.SCRY
    return p.ChoosePrompt(
        **base,
        options=question.options if in_order else _in_safe_order(game, question.options),
        fewest=question.fewest,
        most=question.most,
        none=questions.refusal(question),
        harmless=questions.may_be_skipped(question),
        earlier=sight.show(id for ids in aimed for id in ids),
        passed_over=others if others != seen else (),
    )


def _seen(sight: Sight, question: d.Question) -> tuple[int, ...]:
    """The cards that the asking spell or ability has just turned up."""
    ids = question.context.recalled.get("seen", ()) if question.context else ()
    return sight.show(id for id in ids if id in sight.game.objects)


def _in_safe_order(game: Game, ids: tuple[int, ...]) -> tuple[int, ...]:
    """Cards of a library go by name, so that a search does not tell how they lie."""
    found = [game.objects.get(id) for id in ids]
    if not any(each and each.zone == Zone.LIBRARY for each in found):
        return ids
    names = {each.id: each.name for each in found if each}
    return tuple(sorted(ids, key=lambda id: (names.get(id, ""), id)))
