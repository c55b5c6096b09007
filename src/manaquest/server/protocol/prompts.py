"""The pending decision, ready to be shown. Each says which field of `Respond` answers it.

Priority, attacks and blocks are one prompt for all of the viewer's seats: the server merges what
those seats may do, and splits the response among them. Other prompts come one seat at a time.
"""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.view import Pair


class Suggestion(Struct, frozen=True, kw_only=True):
    """A program's answer: a hint, or the autopilot's, which is a game master's default."""

    picks: tuple[int, ...] = ()
    pairs: tuple[Pair, ...] = ()
    label: str
    reason: str = ""


class BasePrompt(Struct, frozen=True, kw_only=True, tag_field="kind"):
    """`id` is never used again at a table, so that a stale or repeated response is refused.

    `text` is the question: "Choose a target for Shock". `seat` is the seat asked, or the first of
    several. `source` is the card that asks, from which the client draws its arrows.
    `quotation` is the rules text that the question comes from.
    `cancellable` is true while a play is being drafted, when `Cancel` gives back all of its costs.
    """

    id: int
    seat: int
    text: str
    source: int | None = None
    quotation: str = ""
    cancellable: bool = False
    suggestion: Suggestion | None = None


class Play(Struct, frozen=True, kw_only=True):
    """A legal action. Casting and activating pay for themselves, from the pool and then the lands.

    A click on `card` makes its only play, or opens a menu of each `label`: "Cast with kicker".
    A play with no card is a button. Cards glow for all kinds but "mana". One that is not `plain`
    may not be what a click means, such as cycling a card, so it gets a menu even if it is alone.
    `detail` is the text of the face that is played, where a card has several.
    """

    kind: Literal["land", "cast", "activate", "mana", "special"]
    label: str
    card: int | None = None
    plain: bool = True
    detail: str = ""


class PriorityPrompt(BasePrompt, frozen=True, kw_only=True, tag="priority"):
    """`picks` is one place in `plays`, or empty to pass for all of the viewer's seats.

    `pass_label` says what passing leads to: "To combat", "Resolve", "End turn".
    With `can_end_turn`, a second button sends `EndTurn`. With `can_attack`, passing leads to an
    attack prompt. With `ready` the viewer has passed, and may play on until their teammates have.
    `why_not` has a sentence for each card in the viewer's hands that has no play, and for any
    permanent worth explaining: "You need {2}{R}, and have two lands untapped."
    """

    pass_label: str
    plays: tuple[Play, ...] = ()
    why_not: dict[int, str] = {}
    can_end_turn: bool = False
    can_attack: bool = False
    ready: bool = False


class MulliganPrompt(BasePrompt, frozen=True, kw_only=True, tag="mulligan"):
    """`picks` is `[1]` to keep the hand of `seat`, and `[0]` to draw again."""


class AttackPrompt(BasePrompt, frozen=True, kw_only=True, tag="attack"):
    """`pairs` is (attacker, defender), for all of the viewer's seats.

    `options` maps each creature to what it can attack, best first: a creature goes for the first
    until the player points it elsewhere. The client starts from `default`.
    `why_not` explains the viewer's creatures that cannot attack.
    """

    options: dict[int, tuple[int, ...]]
    default: tuple[Pair, ...] = ()
    why_not: dict[int, str] = {}


class BlockPrompt(BasePrompt, frozen=True, kw_only=True, tag="block"):
    """`pairs` is (blocker, attacker), for all of the viewer's seats.

    `options` maps each creature to the attackers that it can block. The client starts from
    `default`. Teammates' blocks are in `View.blocks`. An illegal set, such as one blocker on a
    creature with menace, gets a `Refusal` that says why, and the prompt stands.
    """

    options: dict[int, tuple[int, ...]]
    default: tuple[Pair, ...] = ()
    why_not: dict[int, str] = {}


class ChoosePrompt(BasePrompt, frozen=True, kw_only=True, tag="choose"):
    """`picks` is `fewest` to `most` different ids from `options`, which are cards or seats.

    They are clicked where they lie if all are on the table or in a hand; if any is elsewhere, such
    as in a library, all are laid out in a dialog. `none` is the label for choosing nothing, which
    is the main button only if that is `harmless`. `earlier` are the targets that `source` has.
    `passed_over` are cards that were looked at or revealed with the options, but do not qualify.
    """

    options: tuple[int, ...]
    fewest: int = 1
    most: int = 1
    none: str = "Choose none"
    harmless: bool = True
    earlier: tuple[int, ...] = ()
    passed_over: tuple[int, ...] = ()


class PickPrompt(BasePrompt, frozen=True, kw_only=True, tag="pick"):
    """`picks` is `fewest` to `most` different places in `labels`."""

    labels: tuple[str, ...]
    fewest: int = 1
    most: int = 1


class ConfirmPrompt(BasePrompt, frozen=True, kw_only=True, tag="confirm"):
    """`picks` is `[1]` for yes and `[0]` for no. `seen` are cards just looked at or revealed."""

    seen: tuple[int, ...] = ()
    yes: str = "Yes"
    no: str = "No"


class NumberPrompt(BasePrompt, frozen=True, kw_only=True, tag="number"):
    """`picks` is one number from `low` to `high`. The client starts from `default`."""

    low: int
    high: int
    default: int


class OrderPrompt(BasePrompt, frozen=True, kw_only=True, tag="order"):
    """`picks` is every place in `options`: the top card, or the trigger to resolve, first.

    `options` holds the cards, or the triggers' sources, with the triggers' texts in `labels`.
    """

    options: tuple[int, ...]
    labels: tuple[str, ...] = ()


class DividePrompt(BasePrompt, frozen=True, kw_only=True, tag="divide"):
    """`picks` is a share of `total` for each of `options`, each at least `least`.

    `lethal` is empty, or the damage that kills each option. The client starts from `default`.
    """

    options: tuple[int, ...]
    total: int
    default: tuple[int, ...]
    least: int = 0
    lethal: tuple[int, ...] = ()


class NamePrompt(BasePrompt, frozen=True, kw_only=True, tag="name"):
    """A paper seat answers with `Tell`, of `fewest` to `most` of its real cards.

    `unnamed` is what a card is taken for if its name is not told. With None, each needs its name.
    `usual` is how many there are unless the player says otherwise.
    """

    fewest: int
    most: int
    usual: int
    unnamed: Literal["card", "land"] | None


class ReminderPrompt(BasePrompt, frozen=True, kw_only=True, tag="reminder"):
    """`unread` is text to carry out with `UseTool`. An empty response says that it is done.

    With `for_bot`, the card is a bot's or the autopilot's, and the viewer is asked as the host,
    or in the place of one who is away.
    """

    unread: str
    for_bot: bool = False


Prompt = (
    PriorityPrompt
    | MulliganPrompt
    | AttackPrompt
    | BlockPrompt
    | ChoosePrompt
    | PickPrompt
    | ConfirmPrompt
    | NumberPrompt
    | OrderPrompt
    | DividePrompt
    | ReminderPrompt
    | NamePrompt
)
