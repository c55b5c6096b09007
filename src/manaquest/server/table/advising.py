"""The hint that a person asks for."""

import logging
from typing import Final

from msgspec.structs import replace

from manaquest.bots.advice import advise
from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective
from manaquest.server.protocol import prompts as p
from manaquest.server.table.prompts import Asked
from manaquest.server.table.responses import suggestion
from manaquest.server.table.seating import Refused
from manaquest.server.table.sentences import listed
from manaquest.server.table.sight import Sight

logger: Final = logging.getLogger(__name__)
MOST_NAMED: Final = 4


def hint_for(sight: Sight, asked: Asked) -> p.Suggestion:
    prompt = asked.prompt
    if isinstance(prompt, p.ReminderPrompt):
        raise Refused("Carry out the card's text with the tools. There is no hint for that.")
    on_paper = prompt.seat in sight.game.state.paper
    if on_paper and isinstance(prompt, p.PriorityPrompt | p.NamePrompt | p.NumberPrompt):
        raise Refused("The table cannot see your cards. It has hints for combat and for targets.")
    if prompt.suggestion and prompt.suggestion.reason:
        return prompt.suggestion
    answer = _advised(sight, asked)
    match prompt:
        case p.AttackPrompt() | p.BlockPrompt():
            label = _declaration(sight, answer, attack=isinstance(prompt, p.AttackPrompt))
        case p.MulliganPrompt():
            label = "Keep" if answer.picks == (1,) else "Mulligan"
        case _:
            if usual := suggestion(sight, asked, answer):
                return usual
            label = getattr(prompt, "pass_label", "Go on")
    return p.Suggestion(picks=answer.picks, pairs=answer.pairs, label=label, reason=answer.reason)


def _advised(sight: Sight, asked: Asked) -> d.Answer:
    """For one who has several seats: the first play among them, or all of their creatures."""
    game, decision, answers = sight.game, sight.decision, []
    assert decision is not None
    for seat in asked.seats:
        try:
            answers.append(advise(Perspective(game, seat, decision), decision))
        except Exception as error:
            logger.exception("No hint could be given.")
            raise Refused("There is no hint for this moment.") from error
        if answers[-1].action:
            return answers[-1]
    first = next((each for each in answers if each.pairs), answers[0])
    return replace(first, pairs=tuple(pair for each in answers for pair in each.pairs))


def _declaration(sight: Sight, answer: d.Answer, *, attack: bool) -> str:
    def name(id: int) -> str:
        return each.name if (each := sight.game.entity(id)) and each.name else "a creature"

    verb, pairs = "Attack" if attack else "Block", answer.pairs
    if not pairs:
        return f"Do not {verb.lower()}"
    if len(pairs) > MOST_NAMED:
        return f"{verb} with {len(pairs)} creatures"
    groups = (
        f"{name(at)} with {''.join(map(str, listed(name(own) for own, e in pairs if e == at)))}"
        for at in dict.fromkeys(at for _, at in pairs)
    )
    return f"{verb} {'; '.join(groups)}"
