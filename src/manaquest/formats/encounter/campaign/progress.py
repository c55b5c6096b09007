"""A campaign under way. Its names are stored, so renaming one needs a migration in `saving`."""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.formats.encounter.campaign.story import Names, Stage, Story
from manaquest.formats.encounter.content import Level
from manaquest.library.legality import is_free_land


class Reward(Struct, frozen=True, kw_only=True):
    """Its cards are in the collection once it is `opened`; of a choice, only the one `picked`."""

    kind: Literal["pack", "cards", "choice", "equipment", "gift"]
    title: str
    stage: str
    cards: Names
    opened: bool = False
    picked: str = ""

    @property
    def kept(self) -> Names:
        return () if not self.opened else (self.picked,) if self.picked else self.cards


class Character(Struct, frozen=True, kw_only=True):
    """E32. `id` is its place in the campaign. `seen` is its loot as its deck was saved."""

    id: int
    name: str
    class_id: str
    deck: Names
    rewards: tuple[Reward, ...] = ()
    seen: Names = ()
    by_bot: bool = False
    retired: bool = False

    @property
    def unopened(self) -> list[int]:
        return [place for place, reward in enumerate(self.rewards) if not reward.opened]


class Attempt(Struct, frozen=True, kw_only=True):
    """One try at a stage. `party` holds character ids by seat. Numbers start at 1."""

    number: int
    stage: str
    party: tuple[int, ...]
    result: Literal["playing", "won", "lost", "abandoned"] = "playing"
    rooms: int = 0
    turns: int = 0
    life: int = 0


class Campaign(Struct, frozen=True, kw_only=True):
    """`attempts` is the story so far. `seed` decides every pack, so none can be rolled again.

    Each stage is as much easier or harder than it is written as `level` is than "normal".
    """

    story: Story
    seed: int
    level: Level = "normal"
    characters: tuple[Character, ...] = ()
    attempts: tuple[Attempt, ...] = ()

    @property
    def wins(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.result == "won"]

    @property
    def playing(self) -> Attempt | None:
        return next((each for each in self.attempts[-1:] if each.result == "playing"), None)

    @property
    def ahead(self) -> list[Stage]:
        """The stages that may be tried now. With none, the campaign is won."""
        story, wins = self.story, self.wins
        ids = story.stage(wins[-1].stage).next if wins else (story.stages[0].id,)
        return [story.stage(id) for id in ids]

    @property
    def least_deck(self) -> int:
        """The fewest cards with which some way ahead can be tried."""
        return min((stage.encounter.min_deck for stage in self.ahead), default=1)

    def character(self, id: int) -> Character:
        if not 0 <= id < len(self.characters):
            raise InputError("The campaign has no such character.")
        return self.characters[id]

    def collection(self, id: int) -> Counter[str]:
        """All that a character owns, but for basic lands, which are free."""
        character, story = self.character(id), self.story
        names = [*story.character_class(character.class_id).deck]
        names += (name for reward in character.rewards for name in reward.kept)
        return Counter(name for name in names if not is_free_land(story.cards[name]))

    def new_cards(self, id: int) -> set[str]:
        """Those found since the character's deck was last saved."""
        character = self.character(id)
        found = Counter(name for reward in character.rewards for name in reward.kept)
        return set(found - Counter(character.seen))

    def deck(self, id: int) -> Deck:
        character = self.character(id)
        return Deck(character.name, self.story.named(character.deck))

    def with_character(self, character: Character) -> "Campaign":
        """In place of the one with its id, or as a new last one."""
        others = self.characters
        return replace(
            self, characters=(*others[: character.id], character, *others[character.id + 1 :])
        )
