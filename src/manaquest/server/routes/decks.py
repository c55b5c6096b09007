"""Decks. Guests may look at the stored ones, and use every route that stores nothing."""

from starlette.responses import Response

from manaquest.library.deck_exports import EXPORTS
from manaquest.library.legality import DECK_RULES
from manaquest.library.text_files import LARGEST_FILE
from manaquest.server.decks import building, files, keeping, reviewing
from manaquest.server.decks.names import Names
from manaquest.server.protocol.decks import (
    BuildRequest,
    DeckChange,
    DeckFormat,
    DeckFormats,
    Decklist,
    DeckShelf,
    ExportRequest,
    ReadDeck,
    Review,
    ReviewRequest,
    SavedDeck,
)
from manaquest.server.refusals import NotFound
from manaquest.server.routing import Call, Routes, Who, download

routes = Routes()


@routes.get("decks/formats", Who.GUEST)
def formats(_: Call) -> DeckFormats:
    return DeckFormats(
        tuple(
            DeckFormat(id=key, title=rules.title, size=rules.least, has_commander=rules.commanders)
            for key, rules in DECK_RULES.items()
        )
    )


@routes.post("decks/read", Who.GUEST, LARGEST_FILE)
def read(call: Call, body: bytes) -> ReadDeck:
    return files.read_deck(call.site.library, body, call.query.get("name", ""))


@routes.post("decks/review", Who.GUEST, LARGEST_FILE)
def review(call: Call, body: ReviewRequest) -> Review:
    return reviewing.review(Names(call.site.library, body.deck.definitions), body)


@routes.post("decks/build", Who.GUEST, LARGEST_FILE)
def build(call: Call, body: BuildRequest) -> Decklist:
    return building.build(Names(call.site.library, body.deck.definitions), call.site.finder, body)


@routes.post("decks/cut", Who.GUEST, LARGEST_FILE)
def cut(call: Call, body: Decklist) -> Decklist:
    return building.cut(Names(call.site.library, body.definitions), body)


@routes.post("decks/export", Who.GUEST, LARGEST_FILE)
def export(call: Call, body: ExportRequest) -> Response:
    """An unknown name is written as it stands."""
    deck = Names(call.site.library, body.deck.definitions).deck(body.deck, stand_ins=True)
    kind = EXPORTS[body.kind]
    name = files.file_stem(deck.title) + kind.suffix
    return download(kind.write(deck).encode(), name, kind.media_type)


@routes.get("decks", Who.GUEST)
def shelf(call: Call) -> DeckShelf:
    library = call.site.library
    built_in = library.shelf.of_kind("deck").values()
    return DeckShelf(
        stored=tuple(keeping.stored_summary(library, each) for each in call.site.decks.all()),
        built_in=tuple(keeping.built_in_summary(library, item) for item in built_in),
        may_change=call.is_host,
    )


@routes.get("decks/{id}", Who.GUEST)
def open_deck(call: Call) -> SavedDeck:
    return keeping.open_deck(call.site.library, call.site.decks, call.path["id"])


@routes.post("decks", Who.HOST, LARGEST_FILE)
def add(call: Call, body: Decklist) -> SavedDeck:
    return keeping.add_deck(call.site.library, call.site.decks, body)


@routes.put("decks/{id}", Who.HOST, LARGEST_FILE)
def change(call: Call, body: DeckChange) -> SavedDeck:
    return keeping.change_deck(call.site.library, call.site.decks, call.path["id"], body)


@routes.delete("decks/{id}")
def delete(call: Call) -> None:
    if not call.site.decks.delete(call.path["id"]):
        raise NotFound("That deck is not stored here. It may have been deleted already.")
