"""A scenario of its own cards only, whose rooms are all alike, so that it goes the same each time.

The first room has a Rat, the next two are empty, and the fourth has the Boss.
"""

TEXT = """kind = "scenario"
format_version = 1
title = "The Crooked Cellar"
scene = "It bends, and bends again."
victory = "The cellar is quiet."
start = "Stair Foot"
turn_limit = 40
room_deck = ["6 Bend", "Nest", "Throne"]
stationary = ["Cellar Rat", "Cellar King"]
loot = ["Old Boot", "Old Hat", "Old Glove", "Old Sock"]
goal = [{ beat = "Cellar King", text = "Beat the Cellar King." }]
rooms = [{ name = "Bend", size = "small", doors = "adjacent" }]
modules = [
  { name = "Nest", latest = 1, enemies = ["Cellar Rat"] },
  { name = "Throne", earliest = 4, latest = 4, boss = "Cellar King" },
]
cards = [
  { name = "Cellar Rat", type = "Creature - Rat", power = 2, toughness = 2 },
  { name = "Cellar King", type = "Creature - Rat Noble", power = 1, toughness = 3 },
  { name = "Old Boot", cost = "{20}", type = "Artifact - Equipment", text = "Equip {1}" },
  { name = "Old Hat", cost = "{20}", type = "Artifact - Equipment", text = "Equip {1}" },
  { name = "Old Glove", cost = "{20}", type = "Artifact - Equipment", text = "Equip {1}" },
  { name = "Old Sock", cost = "{20}", type = "Artifact" },
]
"""
ID = "crooked-cellar"


def install(home, text=TEXT):
    path = home / "content" / f"{ID}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path
