"""Listens to a game, and writes its story."""

import re
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine import decisions as d
from manaquest.engine.events import NOBODY, Event, Note
from manaquest.engine.game import Game
from manaquest.server.protocol.story import Banner
from manaquest.server.table.happenings import tell
from manaquest.server.table.paper import errands
from manaquest.server.table.presenters import presenter_of
from manaquest.server.table.sentences import Part, Teller, listed, possessive
from manaquest.server.table.story import Story


class Narrator:
    """A beat ends whenever a player acts or passes after something was told."""

    def __init__(self, story: Story, format: str) -> None:
        self.story = story
        self._presenter = presenter_of(format)
        self._reasons: list[d.Answer] = []
        """Those for a play, which wait for the sentence that tells of it."""
        self._aimed_after = 0
        """The log's length at the last of them, if that was for a target: a copy is told first."""

    def happened(self, game: Game, events: Sequence[Event]) -> None:
        teller, start = Teller(game, self.story), len(self.story.lines)
        if events and events[0].kind == t.EventKind.STEP:
            self._reasons = []
            if len(game.state.history) <= len(events) and game.state.turn.number:
                self._begin_turn(teller)
        rest = self._presenter.tell(teller, events)
        if game.state.paper:
            tell(teller, [each for each in rest if not errands.is_told_as_errand(game, each)])
            errands.tell(teller, events)
        else:
            tell(teller, rest)
        if self.story.cues and self._presenter.hurries(game):
            self.story.cues = [cue for cue in self.story.cues if cue.doer == NOBODY]
        if len(self.story.lines) > start and any(event.kind in _PLAYS for event in events):
            self._explain(game, start)

    def noted(self, game: Game, note: Note) -> None:
        if note.errand is None:
            Teller(game, self.story).say(*note.parts, rule=note.rule)
        else:
            errands.send(Teller(game, self.story), note.errand, *note.parts)

    def answered(self, game: Game, decision: d.Decision, answer: d.Answer) -> None:
        teller = Teller(game, self.story)
        if isinstance(decision, d.Priority | d.Attack | d.Block):
            self._take_stock(game, decision)
            if not self._presenter.hurries(game):
                teller.pause()
        if isinstance(decision, d.Mulligan) and answer.picks == (1,):
            teller.say(answer.seat, " keeps their hand.")
        if isinstance(decision, d.Choose) and isinstance(decision.effect, t.Scry):
            seen, sunk = len(decision.options), len(answer.picks)
            teller.say(answer.seat, f" scries {seen}, and puts {sunk or 'none'} on the bottom.")
        if not answer.reason:
            return
        self._reasons.append(answer)
        aims = isinstance(decision, d.Choose) and decision.purpose == d.Purpose.TARGET
        self._aimed_after = len(self.story.lines) if aims else 0
        if choice := _choice(game, decision, answer):
            teller.say(answer.seat, *choice)
            self._explain(game, len(self.story.lines) - 1, 1)

    def pause(self, game: Game, decision: d.Decision | None = None) -> None:
        """The game stands still, so this is a moment to show."""
        self._take_stock(game, decision)
        Teller(game, self.story).pause()

    def _take_stock(self, game: Game, decision: d.Decision | None) -> None:
        if isinstance(decision, d.Priority):
            if 0 < self._aimed_after <= len(self.story.lines):
                self._explain(game, self._aimed_after - 1)
            self._reasons = []
        for rule in self._presenter.rules_in_play(game, decision):
            self.story.hint(rule)

    def _begin_turn(self, teller: Teller) -> None:
        game = teller.game
        turn = game.state.turn
        name = self._presenter.side_name([game.players[seat] for seat in turn.active])
        if heading := self._presenter.turn_heading(game, name):
            teller.say(heading, heading=True)
        if self._presenter.announces_turn(game):
            teller.cue(Banner(f"{possessive(name)} turn"))

    def _explain(self, game: Game, place: int, count: int = 0) -> None:
        """Give a line the last `count` reasons, or all. A bot tells only its own side."""
        answers, self._reasons = self._reasons[-count:], self._reasons[:-count]
        if not answers:
            return
        seat = game.players[answers[0].seat]
        allies = tuple(each.id for each in game.players if each.side == seat.side)
        line, reason = self.story.lines[place], " ".join({each.reason: 0 for each in answers})
        cited = _CITATION.findall(reason)
        for rule in cited:
            self.story.hint(rule)
        self.story.lines[place] = replace(
            line,
            rule=cited[-1] if cited else line.rule,
            reason=_CITATION.sub("", reason),
            confidants=allies if seat.is_player else None,
        )


_CITATION: Final = re.compile(r" \(([A-Z]\d+)\)")
_PLAYS: Final = {
    t.EventKind.CAST,
    t.EventKind.ACTIVATE,
    t.EventKind.TRIGGER,
    t.EventKind.ATTACK,
    t.EventKind.BLOCK,
}


def _choice(game: Game, decision: d.Decision, answer: d.Answer) -> list[Part]:
    """The autopilot's choice in words, where no sentence about a play will show it (E31)."""
    if game.players[answer.seat].is_player:
        return []
    match decision:
        case d.Choose() if decision.purpose != d.Purpose.TARGET:
            return [" chooses ", *(listed(answer.picks) or ["nothing"]), "."]
        case d.Pick():
            labels = (decision.labels[place].rstrip(".") for place in answer.picks)
            return [" chooses: ", *(listed(labels) or ["nothing"]), "."]
        case d.Confirm():
            return [f' says {"yes" if answer.picks[0] else "no"} to "{decision.prompt}"']
        case d.Number():
            return [f" chooses {answer.picks[0]}."]
        case d.Order():
            return [" chooses the order: ", *listed(decision.options[n] for n in answer.picks), "."]
        case d.Divide():
            shares = zip(answer.picks, decision.options, strict=True)
            parts: list[Part] = [p for n, id in shares if n for p in (f" {n} to ", id, ",")]
            return [" assigns", *parts[:-1], "."]
    return []
