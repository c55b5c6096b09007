"""Where a themed encounter takes place: its name, its traps and a line for each room."""

from random import Random
from typing import Final, NamedTuple

TRAPS_IN_A_LAIR: Final = 6


class Lair(NamedTuple):
    """`scenes` has the way in, the rooms between, and the last room."""

    names: tuple[str, ...]
    traps: tuple[str, ...]
    scenes: tuple[str, ...]


LAIRS: Final = {
    "W": Lair(
        ("Bastion", "Cloister", "Citadel", "Sanctum"),
        (
            *("Alarm Gong", "Barricade", "Murder Holes", "Whetting Wheel", "Tripwire"),
            *("Wall Darts", "The King's Favor", "Smothering Hush", "Caltrops Underfoot"),
        ),
        (
            "The gate stands open, and has been freshly oiled.",
            "Banners hang in rows, without a breath of air to stir them.",
            "A long table is laid for a hundred. The soup is still warm.",
            "Sunlight falls through a high window onto a rack with no weapons left in it.",
            "The stair is worn in the middle by years of marching.",
            "A bell rings once, somewhere above, and is answered.",
            "The last doors swing inward by themselves. You were expected.",
        ),
    ),
    "U": Lair(
        ("Grotto", "Spire", "Cistern", "Shallows"),
        (
            *("Opened Sluice", "Echoing Runes", "Updraft", "Sucking Mud", "Tripwire"),
            *("Web Across the Path", "Choking Chaff", "Alarm Gong", "Scalding Steam"),
        ),
        (
            "The tide has gone out just far enough to show a door.",
            "Water runs up the steps instead of down them.",
            "Every mirror here shows the room a moment late.",
            "Shelves of swollen books lean over a flooded aisle.",
            "Fog lies knee deep, and something draws a line through it.",
            "The floor is glass, and the dark beneath it is moving.",
            "The pool at the centre lies perfectly still, and then it does not.",
        ),
    ),
    "B": Lair(
        ("Crypt", "Catacombs", "Barrow", "Mire"),
        (
            *("Grave Chill", "Hungry Dark", "Death Rattle", "Guttering Torches", "Venom Mist"),
            *("Poisoned Blades", "Rotten Floorboards", "Scrabbling Overhead", "Restless Earth"),
        ),
        (
            "The seal on the door was broken from the inside.",
            "Niches line the walls, each with a name, and each empty.",
            "Your torches burn low and blue.",
            "A feast has been rotting here for a very long time.",
            "Roots hang through the ceiling, and flinch from the light.",
            "Someone has scratched a tally on the wall. It ends with your number.",
            "Candles light one by one, all the way to the throne.",
        ),
    ),
    "R": Lair(
        ("Warren", "Furnace", "Crags", "Caldera"),
        (
            *("War Drums", "Alarm Gong", "Ambush Whistle", "Scalding Steam", "Wall Darts"),
            *("Log on a Rope", "Lightning on the Stair", "Caltrops Underfoot", "Murder Holes"),
        ),
        (
            "Warm air breathes out of the mountain, and smells of smoke.",
            "A rope bridge sways over a red glow, a long way down.",
            "The drums stop as you enter.",
            "Picks and helmets lie where they were dropped.",
            "The walls are too hot to lean on.",
            "Stolen goods are heaped to the roof, most of them scorched.",
            "The tunnel opens on a cavern as bright as noon.",
        ),
    ),
    "G": Lair(
        ("Thicket", "Hollow", "Wilds", "Glade"),
        (
            *("Stinging Nettles", "Sucking Mud", "Nest Underfoot", "Web Across the Path"),
            *("Log on a Rope", "Venom Mist", "War Drums", "Tripwire", "Ambush Whistle"),
        ),
        (
            "The path goes in between two oaks. When you look back, there is one.",
            "The birds have all stopped at once.",
            "Moss has grown over a camp, and over the campers' boots.",
            "The tracks at the ford are fresh, and wider than your shield.",
            "Toadstools stand in a ring, as tall as a door.",
            "The bark is scored at twice your height.",
            "In the last clearing stands the oldest tree, and something gets up from under it.",
        ),
    ),
    "": Lair(
        ("Vault", "Foundry", "Labyrinth", "Works"),
        (
            *("Assembly Line", "Grinding Gears", "Whetting Wheel", "Scalding Steam"),
            *("Wall Darts", "Alarm Gong", "Murder Holes", "Barricade", "Chain Reaction Bell"),
        ),
        (
            "The lock turns for a full minute before the door moves.",
            "There is no dust here at all.",
            "The corridor ticks.",
            "Half-made things hang from hooks, and turn to watch you pass.",
            "The room has the same shape as the last one, but upside down.",
            "Oil drips from the ceiling in perfect time.",
            "Every chain and shaft in the place leads to this one chamber.",
        ),
    ),
}


class Setting(NamedTuple):
    name: str
    traps: tuple[str, ...]
    scenes: tuple[str, ...]


def setting_for(colors: str, rooms: int, chance: Random) -> Setting:
    """The first colour decides."""
    lair = LAIRS[colors[:1]]
    first, *between, last = lair.scenes
    traps = tuple(chance.sample(lair.traps, TRAPS_IN_A_LAIR))
    return Setting(
        chance.choice(lair.names), traps, (first, *chance.sample(between, rooms - 2), last)
    )
