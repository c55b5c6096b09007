"""Pages to print."""

from msgspec import Struct

from manaquest.printing.jobs import Paper, Part
from manaquest.server.protocol.lobby import Setting


class PrintOrder(Struct, frozen=True, kw_only=True):
    """The content is `text`, or else `id` on the shelf, of a `kind` or among a `format`'s own.

    `players` leaves out any game master. With none, the format's usual party is taken.
    """

    kind: str = ""
    format: str = ""
    id: str = ""
    text: str = ""
    players: int | None = None
    house_rules: dict[str, Setting] = {}
    paper: Paper = "a4"
    ink_saving: bool = False
    proxies: bool = False
    left_out: tuple[Part, ...] = ()


class PrintedPart(Struct, frozen=True):
    part: Part
    description: str


class Printout(Struct, frozen=True):
    """`path` is relative, needs no key, and is empty if every part was left out.

    `parts` are all that the content has, and `party_sizes` is empty if it is for no party.
    """

    title: str
    path: str
    players: int | None
    party_sizes: tuple[int, ...]
    master: str
    parts: tuple[PrintedPart, ...]
    has_real_cards: bool
