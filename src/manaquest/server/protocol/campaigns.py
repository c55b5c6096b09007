"""The HTTP messages of a campaign. A card is sent once, in `cards`, and named everywhere else."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from manaquest.formats.encounter.content import Level
from manaquest.server.protocol.decks import Copies
from manaquest.server.protocol.series import FellowInfo, LootCard, SeriesInfo


class ClassInfo(Struct, frozen=True, kw_only=True):
    """`colors` is letters of WUBRG, the deck's chief colour first. `cover` is a card's name."""

    id: str
    title: str
    blurb: str
    colors: str
    cover: str
    deck: tuple[Copies, ...]


class StageInfo(Struct, frozen=True, kw_only=True):
    """`depth` is its column on the map. A "missed" stage lies on a way that was not taken.

    `victory` is empty until it is cleared, and `boss` if there is none or it is face down.
    `packs` holds titles, and `spoils` and `choice` the cards that a win promises.
    """

    id: str
    title: str
    place: str
    depth: int
    next: tuple[str, ...]
    state: Literal["cleared", "open", "later", "missed"]
    scene: str
    victory: str
    boss: str
    least_deck: int
    packs: tuple[str, ...]
    spoils: tuple[Copies, ...]
    choice: tuple[str, ...]


class StoryInfo(Struct, frozen=True, kw_only=True):
    """A campaign's file, or a campaign under way. `epilogue` is empty until it is won."""

    title: str
    blurb: str
    prologue: str
    epilogue: str
    stages: tuple[StageInfo, ...]
    classes: tuple[ClassInfo, ...]
    cards: dict[str, LootCard]


class Stories(Struct, frozen=True):
    """By id, the usual one first. `problems` says what is wrong with each file that is left out."""

    stories: tuple[tuple[str, StoryInfo], ...]
    problems: tuple[str, ...]


class RewardInfo(Struct, frozen=True, kw_only=True):
    """Until it is opened, only a choice has `cards`. After that, they are those that were kept."""

    kind: Literal["pack", "cards", "choice", "equipment", "gift"]
    title: str
    stage: str
    opened: bool
    cards: tuple[str, ...]


class CharacterInfo(Struct, frozen=True, kw_only=True):
    """`owner` is a fellow's id, or empty while it waits for a friend.

    `fresh` names the cards found since its deck was saved.
    """

    id: int
    name: str
    class_id: str
    owner: str
    by_bot: bool
    retired: bool
    deck: tuple[Copies, ...]
    collection: tuple[Copies, ...]
    fresh: tuple[str, ...]
    rewards: tuple[RewardInfo, ...]


class AttemptInfo(Struct, frozen=True, kw_only=True):
    """`table` is empty once that has been deleted."""

    number: int
    stage: str
    party: tuple[int, ...]
    result: Literal["playing", "won", "lost", "abandoned"]
    rooms: int
    turns: int
    life: int
    table: str


class CampaignView(Struct, frozen=True, kw_only=True):
    """`you` is the asker's id: "host" for the host, and empty for one who is only invited.

    `key` is a friend's own, and `invitation` is sent to the host alone. `master` is a fellow's id,
    or empty for the autopilot. Asked with `?seen=` its `stamp`, the server answers 204 until
    something changes.
    """

    id: str
    stamp: str
    story: StoryInfo
    level: Level
    characters: tuple[CharacterInfo, ...]
    attempts: tuple[AttemptInfo, ...]
    fellows: tuple[FellowInfo, ...]
    master: str
    you: str
    key: str
    invitation: str


class CampaignInfo(SeriesInfo, frozen=True, kw_only=True):
    """`place` is the picture of where the party is."""

    place: str
    characters: tuple[str, ...]


class CampaignList(Struct, frozen=True):
    campaigns: tuple[CampaignInfo, ...]


class NewCharacter(Struct, frozen=True, kw_only=True):
    """Only the host makes one for a friend or a bot."""

    name: str
    class_id: str
    played_by: Literal["you", "friend", "bot"] = "you"


class NewCampaign(Struct, frozen=True, kw_only=True):
    """`story` is a campaign file's id, and `name` the host's, who may start it `as_master`.

    Packs are filled from `pack_set`, a real set's code, and `pack_deck`, a deck's or cube's id.
    """

    story: str = ""
    level: Level = "normal"
    characters: tuple[NewCharacter, ...] = ()
    pack_set: str = ""
    pack_deck: str = ""
    name: str = ""
    as_master: bool = False
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] | None = None


class CampaignChange(Struct, frozen=True, kw_only=True):
    """What is left out stays as it is. `name` is the host's."""

    level: Level | None = None
    master: str | None = None
    name: str | None = None


class CharacterChange(Struct, frozen=True, kw_only=True):
    """What is left out stays as it is. A friend can be the `owner` of one that waits for them."""

    name: str | None = None
    owner: str | None = None
    by_bot: bool | None = None
    retired: bool | None = None


class Companion(Struct, frozen=True):
    """A character of tonight's party, and who plays it. A person may do so on `paper`."""

    character: int
    played_by: Literal["owner", "host", "bot"] = "owner"
    paper: bool = False


class SettingOut(Struct, frozen=True):
    stage: str
    party: tuple[Companion, ...]


class Picking(Struct, frozen=True):
    """The card that is taken, if the loot is a choice."""

    card: str = ""


class Gift(Struct, frozen=True):
    cards: tuple[Copies, ...]
