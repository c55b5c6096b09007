"""What happened: the log, and the frames that show it a step at a time."""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.view import View


class LogEntry(Struct, frozen=True, kw_only=True):
    """One plain sentence. A card among its `parts` is shown as its name, and opens the card.

    A `heading` starts a turn or a room. `reason` is the autopilot's or a bot's (E31), and `rule`
    is an id of the format's `Rulebook`, such as "E19".
    """

    parts: tuple[str | CardView, ...]
    heading: bool = False
    reason: str = ""
    rule: str = ""


class Hint(Struct, frozen=True):
    """A rule of the format in one line, sent the first time that it comes up in a game.

    The client remembers the hints that a player has read, and does not show them again.
    """

    rule: str
    text: str


class Reveal(Struct, frozen=True, tag_field="kind", tag="reveal"):
    """A card flips up, large, at the centre; those of one frame flip side by side.

    Send it for a room's cards, and for a spell that the viewer did not cast.
    """

    card: CardView
    caption: str = ""


class Damage(Struct, frozen=True, tag_field="kind", tag="damage"):
    """A number floats from a card or a seat. Life that is lost or paid is shown the same way."""

    target: int
    amount: int


class Healing(Struct, frozen=True, tag_field="kind", tag="healing"):
    """A seat gains life."""

    target: int
    amount: int


class Death(Struct, frozen=True, tag_field="kind", tag="death"):
    """A permanent fades. `target` is the id that it had on the battlefield."""

    target: int


class Banner(Struct, frozen=True, tag_field="kind", tag="banner"):
    """Words across the table: a new turn, a new room, or a trap with its text as `detail`."""

    text: str
    detail: str = ""
    tone: Literal["turn", "place", "danger"] = "turn"


class DieRoll(Struct, frozen=True, tag_field="kind", tag="die_roll"):
    """The planar die tumbles, and comes to rest on `face`. `caption` says what that means."""

    face: Literal["blank", "chaos", "planeswalk"]
    caption: str


Event = Reveal | Damage | Healing | Death | Banner | DieRoll


class Frame(Struct, frozen=True, kw_only=True):
    """One beat of the game: `events` are played over the view before, and then `view` is shown.

    Cut a frame when something happens that a person would want to watch: a turn begins, a room is
    revealed, a spell is cast or resolves, attackers or blockers are declared, damage is dealt.
    Each frame but the last holds the table for about half a second, so send no empty ones.
    `log` and `hints` hold what is new since the frame before.
    """

    view: View
    events: tuple[Event, ...] = ()
    log: tuple[LogEntry, ...] = ()
    hints: tuple[Hint, ...] = ()
