"""A position's plays and answers, given to the engine as an ordinary player's would be."""

from copy import copy, deepcopy

from manaquest.engine import actions, casting
from manaquest.engine import decisions as d
from manaquest.engine.format import Format
from manaquest.engine.game import Game
from manaquest.engine.perspective import Decider, Perspective
from manaquest.engine.play import resume
from manaquest.engine.state import GameState
from manaquest.sim.positions.names import by_text, find_all, is_called
from manaquest.sim.positions.queues import Queues
from manaquest.sim.positions.shapes import SEATS, Answers, Play, Position


class Script:
    """`unused` are the plays not yet made."""

    def __init__(self, position: Position, default_bot: Decider) -> None:
        self.unused = list(position.script)
        self._default_bot = default_bot
        self._queues = [Queues(position.players[seat].answers or Answers()) for seat in SEATS]

    def __call__(self, game: Game, decision: d.Decision) -> d.Answer:
        seat = decision.seats[0]
        view = Perspective(game, seat, decision)
        if isinstance(decision, d.Priority):
            self._drop_refused_blocks(game, seat)
            return d.Answer(seat, action=self._action(game, seat))
        if isinstance(decision, d.Attack | d.Block):
            answer = d.Answer(seat, pairs=self._declaration(game, decision, view))
        else:
            picks = self._queues[seat].answer(game, decision)
            answer = (
                self._default_bot.decide(view, decision) if picks is None else d.Answer(seat, picks)
            )
        return answer if view.allows(answer) else view.default_answer()

    def play(self, state: GameState, format: Format) -> Game:
        """A game that this script answers."""
        game = resume(state, format, self)
        game.unasked = lambda decision: self._queues[decision.seats[0]].pass_over(game, decision)
        return game

    def _due(self, game: Game, seat: int, *kinds: str) -> list[Play]:
        turn = game.state.turn
        return [
            play
            for play in self.unused
            if (play.turn, play.step, play.player) == (turn.number, turn.step, SEATS[seat])
            and play.do in kinds
        ]

    def _drop_refused_blocks(self, game: Game, seat: int) -> None:
        """CR 509.1: a block that the rules forbid is taken back, and the game goes on."""
        for play in self._due(game, seat, "block"):
            blockers = find_all(
                game, [play.card], (e.id for e in game.permanents if e.controller == seat)
            )
            if blockers and find_all(game, [play.attacker], game.state.combat.attackers):
                self.unused.remove(play)

    def _action(self, game: Game, seat: int) -> d.Action | None:
        self._queues[seat].name_targets([])
        for play in self._due(game, seat, "play_land", "cast", "activate", "wait", "wait_one"):
            if play.do == "wait" and not game.stack:
                self.unused.remove(play)
                continue
            if play.do == "wait_one":
                self.unused.remove(play)
            if play.do.startswith("wait") or not self._goes_through(game, seat, play):
                return None
            self.unused.remove(play)
            return self._begin(game, seat, play)
        return None

    def _goes_through(self, game: Game, seat: int, play: Play) -> bool:
        """Whether a play is legal with its targets and answers, found by making it on a copy."""
        trial = copy(self)
        trial._queues = deepcopy(self._queues)
        action = trial._begin(game, seat, play)
        if action is None:
            return False
        made = actions.take(trial.play(game.state.copy(), game.format), seat, action)
        return made and not trial._queues[seat].missed_a_target

    def _begin(self, game: Game, seat: int, play: Play) -> d.Action | None:
        self._queues[seat].name_targets(play.targets)
        return self._legal(game, seat, play)

    def _legal(self, game: Game, seat: int, play: Play) -> d.Action | None:
        on_the_stack = game.contents("stack")
        if play.responding_to and not any(is_called(e, play.responding_to) for e in on_the_stack):
            return None
        offered = actions.legal_actions(game, seat) + actions.mana_actions(game, seat)
        own = [each for each in offered if is_called(game.entity(each.source), play.card)]
        if play.do == "activate":
            return by_text(game, play.text, {a: (a.source, _text(game, seat, a)) for a in own})
        own = [each for each in own if each.kind == ("cast" if play.do == "cast" else "land")]
        faces = [each for each in own if _face_name(game, each) == play.card]
        if " // " in play.card:
            return next((a for a in own if _is_fused(game, seat, a)), own[0] if own else None)
        return self._way(game, seat, faces)

    def _way(self, game: Game, seat: int, ways: list[d.Action]) -> d.Action | None:
        """An alternative cost for a card in hand is asked about as a "may"."""
        others = [way for way in ways if way.way and game.objects[way.source].zone == "hand"]
        if others and self._queues[seat].confirm_at_head():
            return others[0]
        return ways[0] if ways else None

    def _declaration(
        self, game: Game, decision: d.Attack | d.Block, view: Perspective
    ) -> tuple[d.Pair, ...]:
        """The scripted pairs that are legal, and any others that a requirement calls for."""
        options, pairs, made = decision.options, list[d.Pair](), []
        for play in self._due(
            game, view.seat, "attack" if isinstance(decision, d.Attack) else "block"
        ):
            idle = [id for id in options if id not in dict(pairs)]
            able = idle if isinstance(decision, d.Attack) else [*idle, *dict(pairs)]
            for id in find_all(game, [play.card], able):
                if found := find_all(
                    game, [play.at or play.attacker or SEATS[1 - view.seat]], options[id]
                ):
                    pairs.append((id, found[0]))
                    made.append(play)
        required = [pair for pair in decision.default if pair[0] not in dict(pairs)]
        for attempt in (tuple(pairs), tuple(pairs + required)):
            if view.allows(d.Answer(view.seat, pairs=attempt)):
                self.unused = [play for play in self.unused if play not in made]
                return attempt
        return decision.default


def _is_fused(game: Game, seat: int, action: d.Action) -> bool:
    way = actions.proposal_of(game, seat, action).way
    return way is not None and way.fused


def _face_name(game: Game, action: d.Action) -> str:
    return casting.playable_faces(game.objects[action.source])[action.index].name


def _text(game: Game, seat: int, action: d.Action) -> str:
    if action.kind in ("activate", "mana"):
        return actions.ability_of(game.objects[action.source], action).text
    way = actions.proposal_of(game, seat, action).way if action.kind == "cast" else None
    return way.text if way else game.format.label(game, action) if action.kind == "special" else ""
