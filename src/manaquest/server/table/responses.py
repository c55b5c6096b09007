"""From a person's response to the engine's answers, and back for the autopilot's suggestion."""

from manaquest.engine import decisions as d
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.server.protocol import prompts as p
from manaquest.server.protocol.play import Respond, UseTool
from manaquest.server.table.presenters import presenter_of
from manaquest.server.table.prompts import Asked
from manaquest.server.table.seating import Refused
from manaquest.server.table.sentences import counted
from manaquest.server.table.sight import Sight


def answers_to(game: Game, asked: Asked, response: Respond) -> list[d.Answer]:
    """One for each seat that the response speaks for. A pass is no business of this."""
    prompt = asked.prompt
    if isinstance(prompt, p.PriorityPrompt):
        if len(response.picks) != 1 or not 0 <= response.picks[0] < len(asked.offered):
            raise Refused("That is not one of the plays.")
        seat, action = asked.offered[response.picks[0]]
        return [d.Answer(seat, action=action)]
    if isinstance(prompt, p.AttackPrompt | p.BlockPrompt):
        if any(own not in prompt.options or own not in game.objects for own, _ in response.pairs):
            raise Refused("One of those creatures cannot take part.")
        return [
            d.Answer(
                s, pairs=tuple(e for e in response.pairs if game.objects[e[0]].controller == s)
            )
            for s in asked.seats
        ]
    picks = () if isinstance(prompt, p.ReminderPrompt) else response.picks
    return [d.Answer(asked.seats[0], picks)]


def tool_answer(sight: Sight, asked: Asked, use: UseTool) -> d.Answer:
    """The host may act for a bot, but only on what the host can see."""
    if not isinstance(asked.prompt, p.PriorityPrompt | p.ReminderPrompt):
        raise Refused("Answer the question first.")
    named = (*use.subjects, *((use.other,) if use.tool == "attach" else ()))
    if sight.show(named) != named:
        raise Refused("Choose what it is to be used on.")
    tool = d.Tool(use.tool, use.subjects, use.amount, use.other, use.word, use.until)
    first = sight.game.entity(use.subjects[0]) if use.subjects else None
    seat = first.controller if first and first.controller in asked.seats else asked.seats[0]
    return d.Answer(seat, tool=tool)


def suggestion(sight: Sight, asked: Asked, answer: d.Answer) -> p.Suggestion | None:
    """None where it is to pass, which is the default anyway."""
    prompt, picks = asked.prompt, answer.picks
    named = presenter_of(sight.game.state.format).name_in_advice
    match prompt:
        case p.PriorityPrompt():
            if answer.action is None or (answer.seat, answer.action) not in asked.offered:
                return None
            picks = (asked.offered.index((answer.seat, answer.action)),)
            label = prompt.plays[picks[0]].label
            card = sight.game.permanent(prompt.plays[picks[0]].card or NOBODY)
            marches = answer.action.kind == "special" and card and card.chars.is_creature
            if answer.action.kind == "activate" or marches:
                label = f"{named(sight.game, sight.game.objects[answer.action.source])}: {label}"
        case p.AttackPrompt() | p.BlockPrompt():
            label = counted(len(answer.pairs), "creature")
        case p.ChoosePrompt():
            chosen = (sight.game.last_known(id) for id in sight.show(picks))
            label = ", ".join(named(sight.game, each) for each in chosen if each) or "None"
        case p.PickPrompt():
            label = ", ".join(prompt.labels[place] for place in picks) or "None"
        case p.ConfirmPrompt():
            label = prompt.yes if picks == (1,) else prompt.no
        case p.NumberPrompt() | p.DividePrompt():
            label = ", ".join(map(str, picks))
        case p.OrderPrompt():
            label = "This order"
        case _:
            return None
    return p.Suggestion(picks=picks, pairs=answer.pairs, label=label, reason=answer.reason)
