"""C8-C11, C15: the Shopping phase."""

from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.cubes import Ware
from manaquest.formats.cube_quest.league.holdings import credit, draw_from_stack, gain
from manaquest.formats.cube_quest.league.standings import wins_in
from manaquest.formats.cube_quest.league.state import League, Player

SHOP_SIZE: Final = 3
BUNDLES: Final = {1: 1, 5: 4, 10: 7}
"""C10: the price of each number of cards from the stack."""
MOST_HEROES: Final = 2


class Offer(Struct, frozen=True):
    """One thing to buy: the card `name`, or a bundle of `size`."""

    kind: Literal["shop", "bundle", "hero", "emblem"]
    price: int
    name: str = ""
    size: int = 1


class ShortBundle(InputError):
    """C10's warning. Buying again with `warned` goes through."""


def open_shop(league: League) -> League:
    """C8, C9."""
    wins, chance = wins_in(league, league.round), league.chance("order", league.round)
    shuffled = chance.sample(league.players, len(league.players))
    order = tuple(e.id for e in sorted(shuffled, key=lambda e: (-wins[e.id], len(e.pool))))
    league = replace(league, shop=league.shop[1:], out_of_play=league.out_of_play + league.shop[:1])
    return _find_a_buyer(replace(_restock(league), order=order, turn=0, passes=0))


def shopper(league: League) -> int | None:
    """Whose turn it is."""
    return league.order[league.turn % len(league.order)] if league.phase == "shopping" else None


def offers(league: League, player: int) -> list[Offer]:
    """All that is on sale to a player, whether or not they can pay."""
    buyer = league.player(player)
    return [
        *(Offer("shop", price, name) for price, name in enumerate(league.shop, 1)),
        *(Offer("bundle", price, size=size) for size, price in BUNDLES.items() if league.stack),
        *(Offer(w.kind, w.price, w.card.name) for w in league.wares if _has_room(buyer, w)),
    ]


def buy(league: League, player: int, offer: Offer, *, warned: bool = False) -> League:
    """C10, C15. What a bundle held is in the `cards` of the ledger's last entry."""
    buyer = _on_turn(league, player)
    if offer not in offers(league, player):
        raise InputError(_why_not(buyer, offer))
    if offer.price > buyer.gold:
        raise InputError(f"That costs {offer.price} gold, and {buyer.name} has {buyer.gold}.")
    if offer.kind == "bundle":
        league = _buy_bundle(league, player, offer, warned)
    elif offer.kind == "shop":
        row = league.shop[: offer.price - 1] + league.shop[offer.price :]
        league = gain(_restock(replace(league, shop=row)), player, (offer.name,))
        league = credit(league, player, -offer.price, "shop", f"Bought {offer.name}")
    else:
        if offer.kind == "hero":
            league = league.with_player(player, heroes=(*buyer.heroes, offer.name))
        else:
            league = league.with_player(player, emblem=offer.name)
        text = f"Bought the {offer.kind} {offer.name}"
        league = credit(league, player, -offer.price, "ware", text)
    return _find_a_buyer(replace(league, turn=league.turn + 1, passes=0))


def pass_turn(league: League, player: int) -> League:
    _on_turn(league, player)
    return _find_a_buyer(_passed(league))


def _buy_bundle(league: League, player: int, offer: Offer, warned: bool) -> League:
    if len(league.stack) < offer.size and not warned:
        left = f"The stack has only {len(league.stack)} left"
        raise ShortBundle(f"{left}, and the bundle still costs {offer.price} gold (C10).")
    league, cards = draw_from_stack(league, player, offer.size)
    text = f"Bought {'a card' if len(cards) == 1 else f'{len(cards)} cards'} from the stack"
    return credit(league, player, -offer.price, "bundle", text, cards=cards)


def _restock(league: League) -> League:
    count = SHOP_SIZE - len(league.shop)
    return replace(league, shop=league.shop + league.stack[:count], stack=league.stack[count:])


def _find_a_buyer(league: League) -> League:
    """C11. A player who can pay for nothing passes without being asked."""
    while (player := shopper(league)) is not None:
        done = league.turn if league.settings.shopping == "once" else league.passes
        if done >= len(league.order):
            return replace(league, phase="building")
        if any(each.price <= league.players[player].gold for each in offers(league, player)):
            break
        league = _passed(league)
    return league


def _passed(league: League) -> League:
    return replace(league, turn=league.turn + 1, passes=league.passes + 1)


def _on_turn(league: League, player: int) -> Player:
    whose = shopper(league)
    if whose is None:
        raise InputError("The shop is closed.")
    if whose != player:
        raise InputError(f"It is {league.players[whose].name}'s turn to shop (C9).")
    return league.players[player]


def _has_room(buyer: Player, ware: Ware) -> bool:
    if ware.kind == "emblem":
        return not buyer.emblem
    return len(buyer.heroes) < MOST_HEROES and ware.card.name not in buyer.heroes


def _why_not(buyer: Player, offer: Offer) -> str:
    if offer.kind == "hero" and (len(buyer.heroes) == MOST_HEROES or offer.name in buyer.heroes):
        return "A player owns at most two heroes, and they must differ (C15)."
    if offer.kind == "emblem" and buyer.emblem:
        return "A player owns at most one emblem (C15)."
    return "That is not on sale at that price. The shop may have changed."
