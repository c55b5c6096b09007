"""The seams of the table, as Territory fills them."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from manaquest.cards.tree import EventKind
from manaquest.cards.zones import Zone
from manaquest.engine import commanders
from manaquest.engine.decisions import Decision
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.formats.territory.atlas import Atlas
from manaquest.formats.territory.grid import name_of
from manaquest.formats.territory.state import OFF_THE_MAP, Happening
from manaquest.server.protocol import prompts as p
from manaquest.server.protocol.boards.territory import TerritoryBoard
from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.play import Figure
from manaquest.server.table.presenters.presenter import Presenter
from manaquest.server.table.presenters.territory import survey, wording
from manaquest.server.table.sentences import Teller, possessive
from manaquest.server.table.sight import Sight


class TerritoryPresenter(Presenter):
    def board(self, sight: Sight) -> TerritoryBoard:
        return survey.board_of(sight)

    def adorn(self, sight: Sight, card: CardView) -> CardView:
        """T5."""
        game, each = sight.game, sight.game.objects.get(card.id)
        if not (each and each.card and not each.ability and commanders.is_commander(game, each)):
            return card
        tax = commanders.tax(game, each)
        note = f"Commander: costs {{{tax}}} more from the command zone" if tax else "Commander"
        return replace(card, notes=(*card.notes, note))

    def status(self, game: Game) -> str:
        if not game.state.turn.number:
            return super().status(game)
        return f"{super().status(game)}, lands {' to '.join(map(str, _holdings(game)))}"

    def tell(self, teller: Teller, events: Sequence[Event]) -> list[Event]:
        """The rules write their own sentences. A wild, or a new land with a text, is shown too."""
        for event in events:
            if event.kind == Happening.WAKE:
                teller.flip(teller.card(event.subject), "A wild is found")
            elif event.kind == Happening.CLAIM and event.other == NOBODY:
                land = teller.game.last_known_object(event.subject)
                if land and _does_more_than_make_mana(land):
                    claimer = teller.game.players[event.player].name
                    teller.flip(teller.card(land.id), f"{claimer} claims")
        return [event for event in events if not _is_a_landing(teller.game, event)]

    def reword(self, sight: Sight, prompt: p.Prompt) -> p.Prompt:
        match prompt:
            case p.PriorityPrompt():
                return wording.with_orders(sight.game, prompt)
            case p.AttackPrompt():
                return wording.with_fronts(sight.game, prompt)
            case p.BlockPrompt():
                return wording.with_neighbours(sight.game, prompt)
        return prompt

    def rules_in_play(self, game: Game, decision: Decision | None) -> Iterable[str]:
        return wording.rules_in_play(game, decision)

    def name_in_advice(self, game: Game, each: Entity) -> str:
        atlas = Atlas(game)
        if each.id in atlas.lands:
            return f"{each.name} at {name_of(atlas.square_of(each.id))}"
        square = atlas.pieces[each.id].square if each.id in atlas.pieces else OFF_THE_MAP
        return each.name if square == OFF_THE_MAP else f"{each.name} at {name_of(square)}"

    def figures(self, game: Game) -> list[Figure]:
        held = zip(game.players, _holdings(game), strict=False)
        lands = (
            Figure(f"{possessive(each.name)} lands", str(n)) for each, n in held if not each.lost
        )
        return [*super().figures(game), *lands]


def _holdings(game: Game) -> list[int]:
    atlas = Atlas(game)
    return [len(atlas.held_by(seat)) for seat in range(atlas.setting.players)]


def _is_a_landing(game: Game, event: Event) -> bool:
    """Of a creature spell: the sentence that gives its square says all."""
    route = event.kind, event.origin, event.destination
    if route != (EventKind.MOVE, Zone.STACK, Zone.BATTLEFIELD):
        return False
    arrival = game.permanent(event.successor)
    return arrival is not None and arrival.chars.is_creature


def _does_more_than_make_mana(land: GameObject) -> bool:
    abilities = land.chars.abilities
    return any(each not in abilities.mana for each in abilities.listed)
