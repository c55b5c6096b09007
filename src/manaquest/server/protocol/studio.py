"""The HTTP messages of the studio. Only the host may use it, and `server.routes.studio` has it.

A file's `name` is its path within the content folder, and goes in the query: `?name=crypt.toml`.
"""

from typing import Any, Literal

from msgspec import Struct

from manaquest.server.protocol.cards import CardView
from manaquest.studio.desk import Standing
from manaquest.studio.editing import FormEdit
from manaquest.studio.forms import FormField
from manaquest.studio.keeping import EarlierText
from manaquest.studio.packs.importing import ArrivingFile, PackSurvey
from manaquest.studio.reviewing import ContentRemark
from manaquest.studio.wordings import Advice, Wording

__all__ = ["Advice", "ArrivingFile", "EarlierText", "PackSurvey", "Wording"]


class StudioKind(Struct, frozen=True, kw_only=True):
    """A kind of file. `names` are the ids of such files, and what they lend.

    `format` plays it, or else `borrower` is the kind of file that can be made around one.
    `players` are the sizes of party that bots can try it with, and `levers` what the tuner moves.
    """

    kind: str
    form: FormField
    names: tuple[str, ...]
    format: str = ""
    borrower: str = ""
    players: tuple[int, ...] = ()
    usual_players: int = 0
    usual_games: int = 0
    levers: tuple[str, ...] = ()


class StudioFile(Struct, frozen=True, kw_only=True):
    """Built-in content has no `name`."""

    name: str = ""
    kind: str
    id: str
    title: str
    standing: Standing = "saved"


class StudioShelf(Struct, frozen=True, kw_only=True):
    folder: str
    own: tuple[StudioFile, ...]
    built_in: tuple[StudioFile, ...]


class NewContent(Struct, frozen=True, kw_only=True):
    """A starter, or a copy of the built-in file `id`, or of the user's file `name` with its draft.

    With `around`, a starter of the borrowing kind, which uses what `name` lends.
    """

    kind: str
    title: str
    id: str = ""
    name: str = ""
    around: bool = False


class DraftChange(Struct, frozen=True, kw_only=True):
    """`edits` are made to `text`. `base` and `seen` are passed back from an `OpenFile`."""

    text: str
    base: str
    seen: str
    edits: tuple[FormEdit, ...] = ()


class KeyLine(Struct, frozen=True):
    path: tuple[str | int, ...]
    line: int


class OpenFile(Struct, frozen=True, kw_only=True):
    """`document` is null if `text` is not valid TOML. `lines` has the first two levels of its keys.

    `outside` is the file's own text, if the draft is outdated.
    """

    file: StudioFile
    text: str
    base: str
    seen: str
    document: Any
    lines: tuple[KeyLine, ...]
    remarks: tuple[ContentRemark, ...]
    outside: str = ""


class SaveOrder(Struct, frozen=True):
    """`seen` is the draft's. `over` is the `outside` text that the user has chosen to replace."""

    seen: str
    over: str | None = None


class FaceSketch(Struct, frozen=True, kw_only=True):
    """`table` has a card's keys, or a trap's, as far as they are written."""

    table: dict[str, Any]
    text: str
    type_line: str = ""
    advise: bool = False


class ReadStretch(Struct, frozen=True):
    """`stumble` is the word of an unread phrase at which reading stopped, after `followed` ones."""

    text: str
    reading: Literal["read", "followed", "stumble", "unread"]


class FaceReading(Struct, frozen=True, kw_only=True):
    """`doubts` are what cannot be run of its type, cost or size. `advice` must be asked for."""

    card: CardView
    lines: tuple[tuple[ReadStretch, ...], ...]
    doubts: tuple[str, ...]
    advice: tuple[Advice, ...] | None = None


class TrialOrder(Struct, frozen=True, kw_only=True):
    """With a `win_rate` it is balanced, and else simulated. `players` does not count a master."""

    players: int
    games: int
    seed: int = 0
    win_rate: float | None = None


class ReportRow(Struct, frozen=True):
    """As in `sim.reports.sections`."""

    label: str
    cells: tuple[str, ...] = ()
    bar: float | None = None
    span: tuple[float, float] | None = None


class ReportSection(Struct, frozen=True):
    title: str
    rows: tuple[ReportRow, ...]
    columns: tuple[str, ...] = ()
    note: str = ""


class WatchableGame(Struct, frozen=True):
    seed: int
    result: str
    turns: int


class TrialReport(Struct, frozen=True):
    heading: str
    sections: tuple[ReportSection, ...]
    games: tuple[WatchableGame, ...] = ()


class Balancing(Struct, frozen=True, kw_only=True):
    """`edits` would give the win rate that `verdict` tells of."""

    edits: tuple[FormEdit, ...]
    reached: bool
    verdict: str


class Trial(Struct, frozen=True, kw_only=True):
    """It is under way until it has a `report`, a `balancing` or an `error`.

    `seen` is that of the text that is tried. `share` of the work is done, if that can be known.
    """

    order: TrialOrder
    seen: str
    progress: str = ""
    share: float | None = None
    report: TrialReport | None = None
    balancing: Balancing | None = None
    error: str = ""


class TryOut(Struct, frozen=True):
    players: int


class PackOrder(Struct, frozen=True):
    names: tuple[str, ...]
    title: str = ""
