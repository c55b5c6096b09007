"""The messages of a table's WebSocket.

On connecting, the server sends an `Update` whose `log_start` is 0, with the whole log; a restart
sends the same. The client then sends `Configure`. The server answers each message of the client's
with at least one `Update` or `Refusal`, and the client takes no more input until it has one.
"""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.lobby import TableInfo
from manaquest.server.protocol.prompts import Prompt
from manaquest.server.protocol.story import Frame
from manaquest.server.protocol.view import Pair


class Respond(Struct, frozen=True, tag_field="kind", tag="respond"):
    """The answer to the prompt whose id is `prompt`."""

    prompt: int
    picks: tuple[int, ...] = ()
    pairs: tuple[Pair, ...] = ()


class Cancel(Struct, frozen=True, tag_field="kind", tag="cancel"):
    """Give up the play being drafted, and take back all that was paid for it."""

    prompt: int


class EndTurn(Struct, frozen=True, tag_field="kind", tag="end_turn"):
    """Pass, with no more attacks than are required, until the turn ends or an opponent acts."""

    prompt: int


class Configure(Struct, frozen=True, tag_field="kind", tag="configure"):
    """When to ask for priority. The pending prompt stands, with the same id.

    By default the server asks in the viewer's first main phase, in the second if there is a play
    to make, and wherever the viewer has a real response; elsewhere it passes for them. It also asks
    in each step of `own_stops` on the viewer's turn and of `other_stops` on other turns, and with
    `full_control` it never passes for them.
    """

    own_stops: tuple[str, ...] = ()
    other_stops: tuple[str, ...] = ()
    full_control: bool = False


class Concede(Struct, frozen=True, tag_field="kind", tag="concede"):
    """Lose the game, with all of the viewer's seats."""


ClientMessage = Respond | Cancel | EndTurn | Configure | Concede


class Figure(Struct, frozen=True):
    """A line of the summary: "Rooms cleared", "5 of 9"."""

    label: str
    value: str


class Summary(Struct, frozen=True, kw_only=True):
    """How the game ended for the viewer. `text` is a sentence that says why."""

    result: Literal["win", "loss", "draw"]
    text: str
    figures: tuple[Figure, ...] = ()
    loot: tuple[CardView, ...] = ()


class Update(Struct, frozen=True, kw_only=True, tag_field="kind", tag="update"):
    """At least one frame; the last is the game as it stands, and `prompt` is asked of that one.

    The client keeps its first `log_start` log entries and appends those of the frames, so a
    cancelled play can take its lines back. `prompt` is None while others think, when another
    update will follow, and once the game is over, when there is a `summary`.
    """

    table: TableInfo
    frames: tuple[Frame, ...]
    log_start: int
    prompt: Prompt | None = None
    summary: Summary | None = None


class Refusal(Struct, frozen=True, tag_field="kind", tag="refusal"):
    """A message changed nothing, and `text` says why. The pending prompt stands.

    With `gone`, the table does not exist or was deleted: the server closes the socket, and the
    client does not reconnect.
    """

    text: str
    gone: bool = False


ServerMessage = Update | Refusal
