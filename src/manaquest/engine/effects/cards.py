"""Drawing, discarding, searching and looking at cards."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import libraries
from manaquest.engine.asking import ask, choose, order
from manaquest.engine.context import Context
from manaquest.engine.decisions import Choose, Purpose
from manaquest.engine.dispatch import amount, matches, objects, performs, seats
from manaquest.engine.effects.results import each_seat, handled, relocate, tally
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.replacement import replaced
from manaquest.engine.rules import cant
from manaquest.engine.triggers import emit
from manaquest.engine.zones import PLAINLY, move


@performs(t.Draw)
def draw(game: Game, effect: t.Draw, context: Context) -> None:
    drawn: list[GameObject] = []
    for player in each_seat(game, effect.player, context):
        drawn += libraries.draw(game, player, amount(game, effect.count, context))
    handled(context, drawn)


@performs(t.Discard)
def discard(game: Game, effect: t.Discard, context: Context) -> None:
    cards = [
        card
        for player in each_seat(game, effect.player, context)
        for card in objects(game, effect.what, context)
        if card.id in player.hand
    ]
    relocate(game, [(card, Zone.GRAVEYARD, libraries.DISCARDED) for card in cards], context)


@performs(t.Mill)
def mill(game: Game, effect: t.Mill, context: Context) -> None:
    cards: list[GameObject] = []
    for player in each_seat(game, effect.player, context):
        wanted = Event(
            t.EventKind.MILL, player=player.id, amount=amount(game, effect.count, context)
        )
        if wanted.amount > 0 and (event := replaced(game, wanted)):
            cards += libraries.top_cards(game, player, event.amount)
    milled = relocate(game, [(card, Zone.GRAVEYARD, libraries.MILLED) for card in cards], context)
    context.recall("seen", tuple(card.id for card in milled))


@performs(t.Scry)
def scry(game: Game, effect: t.Scry, context: Context) -> None:
    for player in each_seat(game, effect.player, context):
        count = amount(game, effect.count, context)
        unwanted = _sift(game, player, count, "Choose any to put on the bottom.", context)
        libraries.arrange(player, unwanted, -1)
        _announce(game, t.EventKind.SCRY, player, count)
        context.done = count > 0


@performs(t.Surveil)
def surveil(game: Game, effect: t.Surveil, context: Context) -> None:
    player, count = game.players[context.controller], amount(game, effect.count, context)
    unwanted = _sift(game, player, count, "Choose any to put into your graveyard.", context)
    move(game, unwanted, Zone.GRAVEYARD)
    _announce(game, t.EventKind.SURVEIL, player, count)
    context.done = count > 0


def _sift(
    game: Game, player: Player, count: int, prompt: str, context: Context
) -> list[GameObject]:
    """Look at the top cards, and order those that stay. Returns the others."""
    if game.paper and player.id in game.state.paper:
        return game.paper.sift(game, player, count, context)
    cards = libraries.top_cards(game, player, count)
    libraries.show(cards, [player.id])
    unwanted = choose(game, player.id, cards, 0, len(cards), Purpose.SCRY, prompt, context)
    kept = [card for card in cards if card not in unwanted]
    libraries.arrange(player, order(game, player.id, kept, "Order the cards on top."), 0)
    return unwanted


def _announce(game: Game, kind: str, player: Player, count: int) -> None:
    if count > 0 and player.is_player:
        emit(game, [Event(kind, NOBODY, NOBODY, player.id, count)])


@performs(t.Shuffle)
def shuffle(game: Game, effect: t.Shuffle, context: Context) -> None:
    for player in seats(game, effect.player, context):
        if player.is_player:
            libraries.shuffle(game, player, context.recalled.get("searched for", ()))


@performs(t.Search)
def search(game: Game, effect: t.Search, context: Context) -> None:
    """The cards are offered by name, so that the library's order stays hidden."""
    found: list[GameObject] = []
    for player in each_seat(game, effect.player, context):
        barred = cant(game, "search", player)
        zones = [zone for zone in effect.zones if not (barred and zone == Zone.LIBRARY)]
        owners = seats(game, effect.library, context) if effect.library else [player]
        cards = [e for each in owners for zone in zones for e in game.contents(zone, each.id)]
        fitting = [card for card in cards if matches(game, effect.filter, card, context)]
        fitting.sort(key=lambda card: (card.name, card.serial))
        most = len(cards) if effect.most is None else amount(game, effect.most, context)
        if game.paper and most > 0 and game.paper.hides(cards):
            found += game.paper.search(game, cards, fitting, most, effect.filter, context)
        elif (most := min(most, len(fitting))) > 0:
            decision = Choose(
                (player.id,),
                tuple(card.id for card in fitting),
                0 if effect.may_fail else most,
                most,
                purpose=Purpose.SEARCH,
                prompt=f"Search for {'a card' if most == 1 else f'up to {most} cards'}.",
                effect=effect,
                context=context,
            )
            found += [game.objects[id] for id in ask(game, decision).picks]
        if Zone.LIBRARY in zones:
            emit(game, [Event(t.EventKind.SEARCH, NOBODY, each.id, player.id) for each in owners])
    handled(context, found)
    context.recall("searched for", context.recalled["it"])
    context.recall("seen", context.recalled["it"])


@performs(t.Reveal)
def reveal(game: Game, effect: t.Reveal, context: Context) -> None:
    cards = objects(game, effect.what, context)
    libraries.reveal(game, cards)
    _saw(cards, context)


@performs(t.LookAt)
def look_at(game: Game, effect: t.LookAt, context: Context) -> None:
    cards = objects(game, effect.what, context)
    libraries.show(cards, [player.id for player in seats(game, effect.player, context)])
    _saw(cards, context)


def _saw(cards: list[GameObject], context: Context) -> None:
    """Revealing one of the cards that were looked at leaves the rest of them as they were."""
    ids = tuple(card.id for card in cards)
    if not set(ids) <= set(context.recalled.get("seen", ())):
        context.recall("seen", ids)
    context.recall("it", ids)
    tally(context, len(ids))


@performs(t.RevealUntil)
def reveal_until(game: Game, effect: t.RevealUntil, context: Context) -> None:
    turned: list[GameObject] = []
    fitting: list[GameObject] = []
    for player in each_seat(game, effect.player, context):
        wanted = len(fitting) + amount(game, effect.count, context)
        for card in reversed(game.contents(Zone.LIBRARY, player.id)):
            if len(fitting) < wanted:
                turned.append(card)
                fitting += [card] if matches(game, effect.filter, card, context) else []
    if effect.exile:
        turned = relocate(game, [(card, Zone.EXILE, PLAINLY) for card in turned], context)
        fitting = [game.objects[e.successor] for e in fitting if e.successor in game.objects]
    else:
        libraries.reveal(game, turned)
    context.recall("seen", tuple(card.id for card in turned))
    handled(context, fitting, len(turned))
