"""From the set-up form to a gathering whose decks and rules have been checked."""

from msgspec.structs import replace

from manaquest.bots import make_bot
from manaquest.cards.errors import InputError
from manaquest.engine.paper.stand_ins import UNLISTED
from manaquest.formats.catalogue import offering
from manaquest.library.library import Library
from manaquest.server.access.keys import new_key
from manaquest.server.decks.choosing import chosen_deck
from manaquest.server.hosting.gatherings import HOST, Gathering, Person, plain_name
from manaquest.server.hosting.plans import Place, Plan
from manaquest.server.hosting.seating import new_seed
from manaquest.server.protocol.lobby import NewTable
from manaquest.storage.decks import DeckStore


def set_up(library: Library, decks: DeckStore, wanted: NewTable) -> Gathering:
    offered = offering(wanted.format)
    offered.check_players(len(wanted.seats))
    for bot in filter(None, (wanted.master_bot, *(seat.bot for seat in wanted.seats))):
        make_bot(bot, 0)
    places = []
    for number, seat in enumerate(wanted.seats):
        usual = offered.default_decks[number % len(offered.default_decks)]
        if seat.paper and seat.played_by != "you":
            raise InputError("Only your own seats can be on paper. A friend chooses as they join.")
        if seat.deck or seat.deck_list:
            deck = chosen_deck(library, decks, seat.deck, seat.deck_list)
        else:
            deck = UNLISTED if seat.paper else chosen_deck(library, decks, usual)
        for_friend, name = seat.played_by == "friend", plain_name(seat.name)
        places.append(Place(deck, bot=seat.bot, for_friend=for_friend, name=name, paper=seat.paper))
    played_by: list[str] = [seat.played_by for seat in wanted.seats]
    drawn = wanted.master in ("drawn", "in_turn")
    if not offered.master_seat and wanted.master != "bot":
        raise InputError(f"{offered.title} has no game master.")
    if drawn and len(places) - 1 not in offered.players:
        fewest = offered.players[0] + 1
        raise InputError(f"To draw the {offered.master_seat}, the table needs {fewest} players.")
    if offered.master_seat and not drawn:
        for_friend = wanted.master == "friend"
        places.append(Place(role=offered.master_seat, bot=wanted.master_bot, for_friend=for_friend))
        played_by.append(wanted.master)
    plan = Plan(
        format=wanted.format,
        adventure=wanted.adventure or offered.default_content or "",
        house_rules=wanted.house_rules,
        places=tuple(places),
        seed=new_seed() if wanted.seed is None else wanted.seed,
        draws_master=drawn,
        results=() if wanted.master == "in_turn" else None,
    )
    own = tuple(number for number, who in enumerate(played_by) if who == "you")
    gathering = Gathering(plan, (Person(HOST, plain_name(wanted.name), own, new_key()),), new_key())
    title = plan.arrange(library, gathering.player_names()).title
    return replace(gathering, plan=replace(plan, title=title))
