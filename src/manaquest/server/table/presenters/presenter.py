"""The seams at which a format's table differs from a duel's."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from manaquest.engine.decisions import Decision
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.state import GameState
from manaquest.server.protocol.boards import Board
from manaquest.server.protocol.boards.duel import DuelBoard
from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.play import Figure, Loss
from manaquest.server.protocol.prompts import Prompt
from manaquest.server.protocol.view import Pair
from manaquest.server.table.sentences import Teller, possessive
from manaquest.server.table.sight import Sight


class Presenter:
    """Keeps nothing in itself. A card goes into a board only by way of the `Sight`."""

    party_name: ClassVar[str] = ""
    """What a side of several is called, in place of their names."""

    def board(self, sight: Sight) -> Board:
        return DuelBoard()

    def adorn(self, sight: Sight, card: CardView) -> CardView:
        """A card of the view, with what the format has to add."""
        return card

    def ahead(self, sight: Sight) -> tuple[CardView, ...]:
        """The hidden cards that a game master may look at."""
        return ()

    def side_name(self, players: Sequence[Player]) -> str:
        if self.party_name and len(players) > 1:
            return self.party_name
        return " and ".join(player.name for player in players)

    def status(self, game: Game) -> str:
        """How far a game in progress has come."""
        return f"Turn {game.state.turn.number}" if game.state.turn.number else "Opening hands"

    def when(self, game: Game) -> str:
        """When a game ended, counted as the log counts."""
        return f"on turn {game.state.turn.number}"

    def tell(self, teller: Teller, events: Sequence[Event]) -> list[Event]:
        """Put the format's own events into the story. Returns the rest, to be told as in a duel."""
        return list(events)

    def turn_heading(self, game: Game, whose: str) -> str:
        """The log's heading for the turn that is beginning, if it gets one."""
        return f"Turn {game.state.turn.number}: {whose}"

    def announces_turn(self, game: Game) -> bool:
        """Whether the turn that is beginning is worth a banner."""
        return True

    def hurries(self, game: Game) -> bool:
        """Whether what is being played just now is shown all at once, and not a step at a time."""
        return False

    def wants_priority(self, game: Game, seats: Sequence[int]) -> bool | None:
        """Whether people are asked now, with the stack empty. None leaves it to the usual stops."""
        return None

    def reword(self, sight: Sight, prompt: Prompt) -> Prompt:
        """A prompt in the format's own words. What its answers mean must stay as it is."""
        return prompt

    def forecast(self, sight: Sight, pairs: Sequence[Pair]) -> tuple[Loss, ...] | None:
        """What the attacks or blocks that the viewer has in mind would cost each side."""
        return None

    def rules_in_play(self, game: Game, decision: Decision | None) -> Iterable[str]:
        """The rules to hint at now, the most pressing last. So is any that the log cites."""
        return ()

    def best_first(self, game: Game, attacker: GameObject, ids: Sequence[int]) -> Sequence[int]:
        """What a creature can attack, starting with what one click sends it at."""
        return ids

    def advises(self, decision: Decision) -> bool:
        """Whether a player is offered the bot's answer, as a game master always is."""
        return False

    def name_in_advice(self, game: Game, each: Entity) -> str:
        """What a hint calls a card or a player, so that it can be found."""
        return each.name

    def figures(self, game: Game) -> list[Figure]:
        """For the summary."""
        holders = [each for each in game.players if each.is_player and each.life_holder == each.id]
        lives = (Figure(f"{possessive(each.name)} life", str(each.life)) for each in holders)
        return [Figure("Turns", str(game.state.turn.number)), *lives]

    def milestones(self, state: GameState) -> int:
        """How many the players have reached. They break the ties of a competition."""
        return 0

    def loot(self, sight: Sight) -> tuple[CardView, ...]:
        return ()
