"""Where Scryfall keeps the pictures of real cards. The browser fetches them, if its user wants."""

from typing import Annotated, Final

from msgspec import Meta

from manaquest.library.library import Library
from manaquest.server.protocol.cards import Pictures
from manaquest.server.routing import Call, Routes, Who

SCRYFALL: Final = "https://cards.scryfall.io/"

Names = Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=100)]

routes: Final = Routes()


@routes.post("pictures", Who.GUEST)
def pictures(call: Call, body: Names) -> Pictures:
    return Pictures({name: picture_of(call.site.library, name) for name in body})


def picture_of(library: Library, name: str) -> str:
    """Of the side that has this name. Empty for a card of our own or a user's."""
    card = library.find(name)
    if card is None:
        return ""
    sides = library.entry_of(card).pictures
    side = next((n for n, face in enumerate(card.faces) if face.name == name), 0)
    address = sides[min(side, len(sides) - 1)] if sides else ""
    return address if address.startswith(SCRYFALL) else ""
