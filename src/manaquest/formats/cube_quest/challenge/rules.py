"""Where a challenge differs from Magic. `rules.md` has the numbered rules."""

from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec.structs import replace

from manaquest.cards.zones import TURN, Step, Zone
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import Event
from manaquest.engine.format import Format
from manaquest.engine.game import Game
from manaquest.engine.life import change_life
from manaquest.engine.perspective import Decider
from manaquest.engine.state import Outcome, Team
from manaquest.engine.zones import add_card
from manaquest.formats.cube_quest.challenge import horde, hydra, revealing
from manaquest.formats.cube_quest.challenge.state import (
    FOE,
    PARTY,
    X_VALUE,
    Pile,
    cards_left,
    deck_of,
    foe_of,
    is_horde,
    run_of,
)
from manaquest.formats.cube_quest.duels import lay_out
from manaquest.formats.shared import non_player
from manaquest.formats.shared.autopilot import AUTOPILOT
from manaquest.formats.shared.small_decks import draw_or_reshuffle

AWAKE: Final = tuple(step for step in TURN if step != Step.DRAW)
ASLEEP: Final = (Step.UNTAP, Step.CLEANUP)
STANDING: Final = 3
"""For bots: a creature that must still be killed is as much work as so many cards of the deck."""


class ChallengeRules(Format):
    name = "challenge"

    # Set-up

    def set_up(self, game: Game) -> None:
        run = run_of(game)
        for seat, outfit in enumerate(run.outfits):
            lay_out(game, seat, outfit)
        for card in run.challenge.start * len(run.outfits):
            add_card(game, card, foe_of(game).id, Zone.BATTLEFIELD)
        if is_horde(game):
            horde.rouse(game)

    def free_mulligans(self, game: Game) -> int:
        """H1."""
        return 1

    def open(self, game: Game) -> None:
        """Its deck comes only now, so that the horde is dealt no hand."""
        run = run_of(game)
        cards = run.challenge.deck * len(run.outfits)
        for card in game.state.chance().sample(cards, len(cards)):
            add_card(game, card, foe_of(game).id, Zone.LIBRARY if is_horde(game) else Pile.DECK)

    def draws_this_turn(self, game: Game) -> bool:
        """H1."""
        return True

    def can_be_decked(self, game: Game, seat: int) -> bool:
        return not _is_foe(game, seat) and seat not in run_of(game).reshufflers

    def draw_card(self, game: Game, player: Player) -> list[GameObject]:
        """H1, H4."""
        if not _is_foe(game, player.id):
            return draw_or_reshuffle(game, player, "H1")
        revealing.reveal(game, 1)
        return []

    # Its turn

    def steps(self, game: Game, team: Team) -> tuple[str, ...]:
        """H2."""
        if not _is_foe(game, team[0]):
            return TURN
        run = run_of(game)
        return ASLEEP if run.turns < run.challenge.head_start else AWAKE

    def begin_step(self, game: Game, step: str) -> None:
        super().begin_step(game, step)
        if _is_foe(game, game.state.turn.active[0]):
            run = run_of(game)
            if step == Step.UNTAP:
                run.turns += 1
                if run.turns <= run.challenge.head_start:
                    game.note(foe_of(game), " has yet to stir.", rule="H2")
            elif step == Step.MAIN1:
                revealing.reveal(game, revealing.cards_due(game, run.turns))
            elif step == Step.END and is_horde(game):
                horde.count_last_stand(game)

    def react(self, game: Game, events: Sequence[Event]) -> None:
        if not is_horde(game):
            hydra.count_stumps(game, events)

    def proceed(self, game: Game) -> bool:
        foe = foe_of(game)
        if foe.graveyard and not foe.is_player and non_player.bury_the_dead(game, foe.id):
            return True
        if run_of(game).stumps:
            hydra.grow_back(game)
        elif game.zone(Pile.REVEALED):
            revealing.cast_the_next_spell(game)
        elif victory := _victory(game):
            game.state.outcome = Outcome((PARTY,), victory)
        else:
            return False
        return True

    # H4: it runs itself

    def autopilot(self, seat: Player) -> Decider | None:
        return AUTOPILOT if seat.side == FOE else None

    def is_visible(self, game: Game, each: GameObject, seat: int | None) -> bool:
        return each.zone != Pile.DECK and super().is_visible(game, each, seat)

    def pays_mana_and_life(self, game: Game, seat: int) -> bool:
        return not _is_foe(game, seat)

    def uses_per_turn(self, game: Game, seat: int) -> int | None:
        return 1 if _is_foe(game, seat) else None

    def fixed_x(self, game: Game, seat: int) -> int | None:
        return X_VALUE if _is_foe(game, seat) else None

    def redirect(self, game: Game, moving: GameObject, move: Event) -> Event | None:
        if move.destination in (Zone.HAND, Zone.LIBRARY) and _is_foe(game, moving.owner):
            game.note(moving, " is driven off for good.", rule="H4")
            return replace(move, destination=non_player.FALLEN, amount=0)
        return move

    # Combat

    def defenders(self, game: Game, attacker: GameObject) -> list[Entity]:
        """H5, H8."""
        foe = foe_of(game)
        if attacker.controller == foe.id:
            return [*game.players[:-1]]
        if is_horde(game):
            return super().defenders(game, attacker)
        return [*game.creatures(foe.id)]

    def may_block(self, game: Game, blocker: GameObject, attacker: GameObject) -> bool:
        """H4."""
        return not _is_foe(game, blocker.controller) and super().may_block(game, blocker, attacker)

    def take_damage(
        self, game: Game, source: Entity, victim: Entity, amount: int, events: list[Event]
    ) -> int:
        """H9: even infect."""
        if victim is not foe_of(game):
            return super().take_damage(game, source, victim, amount, events)
        events += change_life(game, foe_of(game), -amount)
        return amount

    # Advice, for bots

    def is_quarry(self, game: Game, creature: GameObject) -> bool:
        return not deck_of(game) and not is_horde(game) and hydra.heads(game) == [creature]

    def progress(self, game: Game) -> float:
        run = run_of(game)
        standing = game.creatures(foe_of(game).id) if is_horde(game) else hydra.heads(game)
        at_first = run.deck_size + STANDING * len(run.challenge.start) * len(run.outfits)
        return max(0.0, 1 - (cards_left(game) + STANDING * len(standing)) / at_first)

    def guess_secrets(self, game: Game, seat: int, chance: Random) -> bool:
        return True

    # The end

    def check_state(self, game: Game) -> None:
        if is_horde(game) and game.state.turn.number:
            horde.thin_the_ranks(game)

    def loses(self, game: Game, player: Player) -> str | None:
        return None if player.side == FOE else super().loses(game, player)

    def outcome(self, game: Game) -> Outcome | None:
        """The party loses as one. It wins in `proceed`, once the stack is empty."""
        foe = foe_of(game)
        if reason := game.players[0].lost:
            return Outcome((FOE,), f"{foe.name} prevails: {reason}.")
        return Outcome((PARTY,), f"{foe.name} is beaten: {foe.lost}.") if foe.lost else None


def _is_foe(game: Game, seat: int) -> bool:
    return seat == foe_of(game).id


def _victory(game: Game) -> str | None:
    """H7, H10."""
    if not is_horde(game):
        return None if hydra.heads(game) else "The last head has fallen."
    if run_of(game).last_stands >= horde.LAST_STAND:
        return "The horde is outlasted."
    foe = foe_of(game)
    return None if foe.library or game.creatures(foe.id) else "The horde is routed."
