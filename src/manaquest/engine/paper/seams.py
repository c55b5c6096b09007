"""Where the engine turns to the real table. A game with no paper seat has none of this."""

from collections.abc import Sequence

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.zones import Step, Zone
from manaquest.engine.context import Context
from manaquest.engine.dispatch import context_of
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.game import Game
from manaquest.engine.paper import choosing, counting, hidden, playing, stand_ins
from manaquest.engine.paper.naming import name_among
from manaquest.engine.survey import has_sorcery_timing
from manaquest.engine.zones import Placement, add_card, cease_to_exist


class RealTable:
    """It is `game.paper`, so that the modules which call it need not import it."""

    before_performing = staticmethod(hidden.prepare)
    before_revealing = staticmethod(hidden.name_as_shown)
    candidates = staticmethod(choosing.candidates)
    choose = staticmethod(choosing.choose)
    play = staticmethod(playing.play)

    def obstacle(self, game: Game, seat: int, card: Card) -> str | None:
        if seat not in game.state.paper:
            return "That seat's cards are on the screen."
        return playing.obstacles(game, seat, [card]).get(card)

    def settle(self, game: Game) -> None:
        for seat in game.state.paper if not game.stack else ():
            stand_ins.forget_hidden_cards(game, seat)
            if has_sorcery_timing(game, seat):
                counting.doubt(game, seat)
                if not stand_ins.unseen(game.contents(Zone.HAND, seat)):  # For "discard a card:".
                    add_card(game, stand_ins.UNSEEN, seat, Zone.HAND)

    def end_step(self, game: Game) -> None:
        """In a seat's own turn, only its own permanents are worth a question before the end."""
        turn = game.state.turn
        early = turn.active if Step.END in turn.upcoming[1:] else ()
        for each in (*game.permanents, *game.watchers.values()) if turn.number else ():
            self._count_for(game, each, [seat for seat in early if seat != each.controller])
        for seat in game.state.paper:
            has_begun = turn.step == Step.MAIN1 and seat in turn.active
            lacks = game.format.lands_in_decks and not counting.held(
                game, seat, counting.LANDS_HELD
            )
            if has_begun and lacks and counting.LANDS_HELD not in game.state.paper[seat].counted:
                add_card(game, stand_ins.LAND, seat, Zone.BATTLEFIELD)  # For "target land".

    def before_moving(self, game: Game, moves: Sequence[tuple[GameObject, str, Placement]]) -> None:
        hidden.name_as_moved(game, moves)
        for each, to, _ in moves:
            if to == Zone.BATTLEFIELD:
                self._count_for(game, each)

    def before_drawing(self, game: Game, player: Player) -> None:
        """Nobody loses, or reshuffles, on a guess."""
        if player.id in game.state.paper and not player.library:
            counting.doubt(game, player.id, library=True)
            counting.make_sure(game, player.id, Zone.LIBRARY)

    def hides(self, cards: Sequence[GameObject]) -> bool:
        return bool(stand_ins.unseen(cards))

    def search(
        self,
        game: Game,
        cards: list[GameObject],
        fitting: list[GameObject],
        most: int,
        filter: t.Filter,
        context: Context,
    ) -> list[GameObject]:
        """Whoever searches, it is the owner who tells the game what was found."""
        blanks = stand_ins.unseen(cards)
        own = [each for each in blanks if each.owner == blanks[0].owner]
        options = [*(each for each in fitting if each not in blanks), *own]
        return choosing.search(game, options, most, filter, context)

    def fetch(self, game: Game, seat: int, filter: t.Filter, prompt: str) -> list[GameObject]:
        """Up to one card of a library, by name, for a rule of the format's."""
        cards = stand_ins.unseen(game.contents(Zone.LIBRARY, seat))
        context = Context(seat, seat)
        return name_among(game, cards, 0, 1, prompt, context, fitting=filter, must_name=True)

    def sift(self, game: Game, player: Player, count: int, context: Context) -> list[GameObject]:
        """What a scry or a surveil takes from the top. Only the graveyard is the game's affair."""
        if isinstance(game.instruction, t.Surveil):
            return choosing.surveil(game, player, count, context)
        if count > 0:
            stand_ins.instruct(game, player.id, f"Scry {count}.")
        return []

    def discard_to_hand_size(self, game: Game, player: Player, extra: int) -> None:
        """The hand is most likely too large only by the lands that were played from it."""
        if Zone.HAND in game.state.paper[player.id].counted:
            stand_ins.instruct(game, player.id, f"Your hand is full. Discard {extra}.")
        for each in stand_ins.unseen(game.contents(Zone.HAND, player.id))[:extra]:
            cease_to_exist(game, each)

    def _count_for(self, game: Game, each: GameObject, spared: Sequence[int] = ()) -> None:
        """A land's "enters tapped unless" is no reason to ask on every turn."""
        is_done = each.zone == Zone.BATTLEFIELD and "Land" in each.chars.types
        for interest in counting.standing_interests(each.chars.abilities) if not is_done else ():
            context = context_of(each)
            for seat in interest.seats(game, context):
                if seat not in spared:
                    counting.make_sure(game, seat, interest.what, context)
