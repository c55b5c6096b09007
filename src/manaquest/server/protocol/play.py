"""The messages of a table's WebSocket.

On connecting, the server sends an `Update` whose `log_start` is 0, with the whole log; a restart
sends the same. The client then sends `Configure`. The server answers each message of the client's
with at least one `Update` or `Refusal`, and the client makes no further move until it has one.
"""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.company import ChatLine, Company, Pointer
from manaquest.server.protocol.lobby import TableInfo
from manaquest.server.protocol.paper import Interject, PaperSide, Tell
from manaquest.server.protocol.prompts import Prompt, Suggestion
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

    A paper seat is asked in its main phases, and if `watchful` wherever it might have a response.
    """

    own_stops: tuple[str, ...] = ()
    other_stops: tuple[str, ...] = ()
    full_control: bool = False
    watchful: bool = False


class Concede(Struct, frozen=True, tag_field="kind", tag="concede"):
    """Lose the game, with all of the viewer's seats."""


class UseTool(Struct, frozen=True, kw_only=True, tag_field="kind", tag="use_tool"):
    """One of the manual tools of `engine.decisions.Tool`, at a priority prompt or a reminder."""

    prompt: int
    tool: str
    subjects: tuple[int, ...] = ()
    amount: int = 0
    other: int = 0
    word: str = ""
    until: Literal["end_of_turn", "forever"] = "end_of_turn"


class Plan(Struct, frozen=True, tag_field="kind", tag="plan"):
    """Show teammates the attacks or blocks that the viewer has in mind. It binds nobody.

    Where the format makes one, the next update has its `Forecast`.
    """

    prompt: int
    pairs: tuple[Pair, ...] = ()


class AskHint(Struct, frozen=True, tag_field="kind", tag="ask_hint"):
    """Have `advice` in each update for as long as this prompt stands."""

    prompt: int


class Undo(Struct, frozen=True, tag_field="kind", tag="undo"):
    """Take back the viewer's last decision, or ask to. `mark` is that of `Company.undo`."""

    mark: int


class Consent(Struct, frozen=True, tag_field="kind", tag="consent"):
    """The answer to `Company.request`. Whoever made it withdraws it by not agreeing."""

    agree: bool


class Proceed(Struct, frozen=True, tag_field="kind", tag="proceed"):
    """Let a paused table play on."""


class HandOver(Struct, frozen=True, tag_field="kind", tag="hand_over"):
    """Have a program play a seat, or take it back. The host may, and so may the seat's owner."""

    seat: int
    to_bot: bool


class AskHost(Struct, frozen=True, tag_field="kind", tag="ask_host"):
    """Whether the table pauses for the host to carry out the unread text of bots' cards."""

    wanted: bool


class Say(Struct, frozen=True, tag_field="kind", tag="say"):
    """Chat. A game master's `narration` is also shown across the table."""

    text: str
    narration: bool = False


class Point(Struct, frozen=True, tag_field="kind", tag="point"):
    """Point at a card or a seat, for all who can see it."""

    target: int


class LookBack(Struct, frozen=True, tag_field="kind", tag="look_back"):
    """Show a finished game as it was at a `place` of `Replay`, or with None as it ended."""

    place: int | None


GameMessage = Respond | Cancel | EndTurn | UseTool | Plan | AskHint | Tell
"""Those that are about a prompt."""

ClientMessage = (
    GameMessage
    | Configure
    | Concede
    | Undo
    | Consent
    | Proceed
    | HandOver
    | AskHost
    | Say
    | Point
    | LookBack
    | Interject
)


class Figure(Struct, frozen=True):
    """A line of the summary: "Rooms cleared", "5 of 9"."""

    label: str
    value: str


class Summary(Struct, frozen=True, kw_only=True):
    """How the game ended for the viewer. `text` is a sentence that says why."""

    result: Literal["win", "loss", "draw", "watched"]
    text: str
    figures: tuple[Figure, ...] = ()
    loot: tuple[CardView, ...] = ()


class Loss(Struct, frozen=True):
    """What a creature or a seat would lose, in the format's own measure."""

    target: int
    amount: int
    fatal: bool = False


class Forecast(Struct, frozen=True):
    """What the combat damage would do if the pending prompt were answered with `pairs`."""

    pairs: tuple[Pair, ...]
    losses: tuple[Loss, ...]


class Replay(Struct, frozen=True):
    """The moment that is shown, from 0 to `last`."""

    place: int
    last: int


class Update(Struct, frozen=True, kw_only=True, tag_field="kind", tag="update"):
    """At least one frame; the last is the game as it stands, and `prompt` is asked of that one.

    The client keeps its first `log_start` log entries and appends those of the frames, so a
    cancelled play can take its lines back. `prompt` is None while others think, when another
    update will follow, and once the game is over, when there is a `summary`.
    `chat` and `pointers` hold what is new. The first update of a connection is `fresh`, and has
    the `earlier_chat` too.
    """

    table: TableInfo
    frames: tuple[Frame, ...]
    log_start: int
    prompt: Prompt | None = None
    forecast: Forecast | None = None
    advice: Suggestion | None = None
    summary: Summary | None = None
    company: Company
    fresh: bool = False
    earlier_chat: tuple[ChatLine, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    pointers: tuple[Pointer, ...] = ()
    replay: Replay | None = None
    paper: PaperSide | None = None


class Refusal(Struct, frozen=True, tag_field="kind", tag="refusal"):
    """A message changed nothing, and `text` says why. The pending prompt stands.

    With `gone`, the table does not exist or was deleted: the server closes the socket, and the
    client does not reconnect.
    """

    text: str
    gone: bool = False


ServerMessage = Update | Refusal
