"""Encounters made to order (E34). Only the host may spend the server's processor."""

from starlette.responses import Response

from manaquest.cards.card import Deck
from manaquest.library.text_files import LARGEST_FILE
from manaquest.server.decks.choosing import chosen_deck
from manaquest.server.generator.previews import deck_as_dungeon
from manaquest.server.generator.worker import Task
from manaquest.server.protocol.generator import (
    Commission,
    DeckAsDungeon,
    EncounterOrder,
    SavedEncounter,
)
from manaquest.server.protocol.lobby import DeckChoice
from manaquest.server.routing import Call, Routes, Who, download
from manaquest.sim.generating import GAMES, Order
from manaquest.studio.shelving import id_for, shelve

routes = Routes()


@routes.post("generator/deck", Who.HOST, LARGEST_FILE)
def look_at_deck(call: Call, body: DeckChoice) -> DeckAsDungeon:
    return deck_as_dungeon(_deck(call, body))


@routes.post("generator", Who.HOST, LARGEST_FILE)
def start(call: Call, body: EncounterOrder) -> Commission:
    games = GAMES if body.games is None else body.games
    order = Order(body.difficulty, body.players, body.seed, games=games)
    deck = _deck(call, body.deck) if body.deck else None
    task = Task(call.site.library.folder, order, body.theme, deck, body.boss)
    return call.site.workshop.start(body, task)


@routes.get("generator")
def latest(call: Call) -> Commission | Response:
    bench = call.site.workshop.bench
    return bench.commission if bench else Response("null", media_type="application/json")


@routes.delete("generator/{id}")
def cancel(call: Call) -> None:
    call.site.workshop.cancel(call.path["id"])


@routes.post("generator/{id}/save")
def save(call: Call) -> SavedEncounter:
    title, text = call.site.workshop.finished(call.path["id"])
    return SavedEncounter(shelve(call.site.library.shelf, title, text))


@routes.get("generator/{id}/file")
def file(call: Call) -> Response:
    title, text = call.site.workshop.finished(call.path["id"])
    return download(text.encode(), f"{id_for(title)}.toml", "application/toml")


def _deck(call: Call, choice: DeckChoice) -> Deck:
    return chosen_deck(call.site.library, call.site.decks, choice.deck, choice.deck_list)
