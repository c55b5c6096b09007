"""A card as it is drawn."""

from typing import Final

from msgspec import Struct

NO_ID: Final = -1


class Keyword(Struct, frozen=True):
    """A keyword that the card has now, such as "Flying", and one line that explains it."""

    name: str
    explanation: str = ""


class CardView(Struct, frozen=True, kw_only=True):
    """A card, token or ability on the stack, with its current characteristics.

    `id` is the engine's, or `NO_ID` for a card outside a game, such as one in a deck list.
    `mana_cost` and `text` write symbols as `{2}{R}`, and `text` has one ability on each line.
    `colors` is letters of WUBRG; for a land, it is the colours of mana that it makes.
    `unread` holds the stretches of `text` that the player must carry out, which the client marks.
    `printed_power` and `printed_toughness` are None when they are no plain number; `starred` is
    then the size to show away from the battlefield, such as `*/*`. On it, it is the size of a
    Vehicle or the like that is no creature just now.
    `health` is what is left of `full_health`, in a format whose creatures have it (D19).
    `summoning_sick` is true only of a creature that it holds back, so never of one with haste.
    `notes` says anything else worth knowing, such as "Chosen colour: red" or a gained ability.
    `other_faces` are the back of a double-faced card, or its adventure. `picture` is an address at
    Scryfall, where the sender knows one.
    """

    id: int = NO_ID
    name: str
    mana_cost: str = ""
    type_line: str = ""
    text: str = ""
    colors: str = ""
    keywords: tuple[Keyword, ...] = ()
    unread: tuple[str, ...] = ()
    power: int | None = None
    toughness: int | None = None
    printed_power: int | None = None
    printed_toughness: int | None = None
    starred: str = ""
    health: int | None = None
    full_health: int | None = None
    loyalty: int | None = None
    counters: dict[str, int] = {}
    damage: int = 0
    tapped: bool = False
    summoning_sick: bool = False
    token: bool = False
    attached_to: int | None = None
    notes: tuple[str, ...] = ()
    other_faces: tuple["CardView", ...] = ()
    picture: str = ""


class Pictures(Struct, frozen=True):
    """The address of each named card's picture at Scryfall, or "" if it has none."""

    addresses: dict[str, str]
