"""Writing sentences into a story."""

from collections.abc import Iterable

from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.server.protocol import story as shown
from manaquest.server.table.sight import mention
from manaquest.server.table.story import Cue, Line, Mention, Story

Part = str | int | Mention
"""A number is the id of a player or an object."""


class Teller:
    """Writes into a story, of a game as it is just now."""

    def __init__(self, game: Game, story: Story) -> None:
        self.game = game
        self.story = story

    def say(self, *parts: Part, rule: str = "", heading: bool = False) -> None:
        joined: list[str | Mention] = []
        for word in (self._named(part) if isinstance(part, int) else part for part in parts):
            if joined and isinstance(word, str) and isinstance(joined[-1], str):
                joined[-1] += word
            else:
                joined.append(word)
        self.story.lines.append(Line(tuple(joined), heading, rule))
        self.story.hint(rule)

    def cue(self, event: shown.Event, doer: int = NOBODY) -> None:
        self.story.cues.append(Cue(event, doer))

    def pause(self) -> None:
        """End a beat, so that what follows is played over the game as it is now."""
        if self.story.has_news:
            self.story.cut(self.game.state)

    def flip(self, card: Mention, caption: str = "", doer: int = NOBODY) -> None:
        """Show a card large, if all may know it."""
        if card.knowers is None:
            self.cue(shown.Reveal(card.card, caption), doer)

    def card(self, *ids: int) -> Mention:
        forms = (self.game.last_known_object(id) for id in ids)
        return mention(self.game, *(each for each in forms if each))

    def moved(self, event: Event) -> Mention:
        return self.card(event.successor, event.subject)

    def _named(self, id: int) -> str | Mention:
        each = self.game.last_known(id)
        if isinstance(each, GameObject):
            return mention(self.game, each)
        return each.name if each else "something"


def listed(things: Iterable[Part]) -> list[Part]:
    """
    >>> "".join(map(str, listed("abc")))
    'a, b and c'
    """
    parts: list[Part] = [part for each in things for part in (", ", each)][1:]
    if len(parts) > 1:
        parts[-2] = " and "
    return parts


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(2, "card")
    ('1 card', '2 cards')
    """
    return f"{count} {noun}{'' if count == 1 else 's'}"


def possessive(name: str) -> str:
    """
    >>> possessive("Ann"), possessive("Reavers"), possessive("The boss")
    ("Ann's", "Reavers'", "The boss's")
    """
    return f"{name}'" if name.endswith("s") and not name.endswith("ss") else f"{name}'s"
