"""The seams of the table, as Dungeon Deck fills them."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from manaquest.cards.zones import Step, Zone
from manaquest.engine import decisions as d
from manaquest.engine.actions import legal_actions
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.state import GameState
from manaquest.formats.dungeon import actions, goals, plan
from manaquest.formats.dungeon.places import enemies_in
from manaquest.formats.dungeon.state import ACTION_STEP, Asking, Delve, delve_of, dungeon_of
from manaquest.formats.shared.non_player import BOSS, FALLEN
from manaquest.server.protocol import prompts as p
from manaquest.server.protocol.boards.dungeon import AimView, DungeonBoard
from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.play import Figure, Loss
from manaquest.server.table.presenters.dungeon import aiming, cards, chart, odds, telling
from manaquest.server.table.presenters.dungeon.venture import venture
from manaquest.server.table.presenters.presenter import Presenter
from manaquest.server.table.sentences import Teller
from manaquest.server.table.sight import Sight

OUTFLOWN: Final = "Nothing of yours can reach these flyers, but you can walk on. "


class DungeonPresenter(Presenter):
    party_name = "The party"

    def board(self, sight: Sight) -> DungeonBoard:
        game, delve = sight.game, delve_of(sight.game)
        scenario, rules = delve.scenario, delve.scenario.special_rules
        undrawn: list[plan.Room | plan.Module] = [*delve.rooms, *delve.modules]
        return DungeonBoard(
            scene=scenario.scene,
            special_rules=tuple(rules.faces[0].text.splitlines()) if rules else (),
            goal=tuple(AimView(e.text, n in delve.met) for n, e in enumerate(scenario.goal)),
            turns_left=goals.rounds_left(delve),
            cards_left=len(undrawn),
            undrawn=tuple(sorted(e.card.name for e in undrawn)) if sight.is_master else (),
            rooms=tuple(chart.chambers(sight)),
            explorers=tuple(chart.explorers(sight)),
            followed=max(0, delve.last_player),
            bosses=tuple(each.id for each in game.permanents if BOSS in each.designations),
            venture=venture(game),
            turnings=tuple(chart.turnings(delve)),
        )

    def adorn(self, sight: Sight, card: CardView) -> CardView:
        return cards.adorned(sight.game, card)

    def status(self, game: Game) -> str:
        delve = delve_of(game)
        return f"Turn {delve.round}, room {len(delve.plan)}" if delve.round else "At the gate"

    def tell(self, teller: Teller, events: Sequence[Event]) -> list[Event]:
        return telling.tell(teller, events)

    def turn_heading(self, game: Game, whose: str) -> str:
        """D2: a turn limit counts each player's own turns. D29: the enemies have none."""
        is_player = game.players[game.state.turn.active[0]].is_player
        return f"Turn {delve_of(game).round}: {whose}" if is_player else "The enemies act"

    def announces_turn(self, game: Game) -> bool:
        return game.players[game.state.turn.active[0]].is_player and not _is_quiet(game)

    def wants_priority(self, game: Game, seats: Sequence[int]) -> bool | None:
        """A player stops while they have an action. Nobody stops for what they cannot see."""
        turn = game.state.turn
        if turn.active[0] not in seats:
            return False if _is_quiet(game) or _are_far_from_it(game, seats) else None
        return bool(actions.options(game, turn.active[0])) if turn.step == ACTION_STEP else None

    def advises(self, decision: d.Decision) -> bool:
        """So that the main button does not leave the better card lying (D27)."""
        return isinstance(decision, d.Choose) and decision.purpose == Asking.LEAVE_LOOT

    def reword(self, sight: Sight, prompt: p.Prompt) -> p.Prompt:
        if isinstance(prompt, p.PriorityPrompt):
            return _with_actions(sight.game, prompt)
        if isinstance(prompt, p.AttackPrompt) and sight.game.players[prompt.seat].is_player:
            return aiming.with_an_attack(sight.game, prompt)
        question = sight.decision
        if isinstance(question, d.Choose) and question.purpose == Asking.TAKE_LOOT:
            assert isinstance(prompt, p.ChoosePrompt)
            return replace(prompt, none="Leave it", harmless=False)
        return prompt

    def forecast(self, sight: Sight, pairs: Sequence[d.Pair]) -> tuple[Loss, ...]:
        return odds.losses(sight.game, pairs, blocking=isinstance(sight.decision, d.Block))

    def rules_in_play(self, game: Game, decision: d.Decision | None) -> Iterator[str]:
        if isinstance(decision, d.Mulligan):
            yield "D1"
        elif isinstance(decision, d.Attack):
            ours = game.players[decision.seats[0]].is_player
            yield from ("D19", "D17") if ours else ("D29", "D14")
        elif isinstance(decision, d.Block):
            yield from ("D29", "D14")
        elif isinstance(decision, d.Pick) and decision.purpose == Asking.TURN_ROOM:
            yield "D6"
        elif game.state.turn.number:
            yield from ("D12", "D15")
            if actions.is_outflown(game, delve_of(game).last_player):
                yield "D24"
        if any(len(tile.opened) > 1 for tile in delve_of(game).plan.values()):
            yield "D18"

    def figures(self, game: Game) -> list[Figure]:
        delve = delve_of(game)
        fallen = [*game.contents(FALLEN), *game.contents(Zone.GRAVEYARD, dungeon_of(game).id)]
        return [
            Figure("Goal", f"{len(delve.met)} of {len(delve.scenario.goal)}"),
            Figure("Turns", str(delve.round)),
            Figure("Rooms entered", str(sum(tile.entered for tile in delve.plan.values()))),
            Figure("Enemies slain", str(sum(each.chars.is_creature for each in fallen))),
        ]

    def milestones(self, state: GameState) -> int:
        assert isinstance(state.format_state, Delve)
        return len(state.format_state.met)


def _is_quiet(game: Game) -> bool:
    """Whether the turn is that of a player who sees no enemy."""
    seat = game.state.turn.active[0]
    return game.players[seat].is_player and not _sees_an_enemy(game, seat)


def _are_far_from_it(game: Game, seats: Sequence[int]) -> bool:
    """D18: whether the turn, or the enemies' after it, is another's, and they see no enemy."""
    return delve_of(game).last_player not in seats and all(
        game.players[seat].is_player and not _sees_an_enemy(game, seat) for seat in seats
    )


def _sees_an_enemy(game: Game, seat: int) -> bool:
    delve = delve_of(game)
    seen = plan.sight(delve.plan, delve.heroes[seat].spot.square)
    return any(enemies_in(game, square) for square in seen)


def _with_actions(game: Game, prompt: p.PriorityPrompt) -> p.PriorityPrompt:
    """D15: an action is a button, whatever its source, and no pass leads to a combat."""
    turn = game.state.turn
    seat = turn.active[0]
    labels = {actions.label(game, each) for each in actions.options(game, seat)}
    plays = (replace(e, card=None) if e.label in labels else e for e in prompt.plays)
    prompt = replace(prompt, plays=tuple(plays), can_attack=False)
    if not prompt.can_end_turn or not game.players[seat].is_player:
        return prompt
    outflown = OUTFLOWN if labels and actions.is_outflown(game, seat) else ""
    if turn.step == ACTION_STEP:
        text = f"{outflown}Take an action." if labels else "No action is left."
        return replace(prompt, text=text, pass_label="End actions")
    if turn.step == Step.MAIN1:
        playable = any(each.kind != "special" for each in legal_actions(game, seat))
        text = "Play what glows, or take an action." if playable else "Take an action."
        return replace(prompt, text=outflown + text, pass_label="End turn")
    return prompt
