"""A raid of its own cards only. Its first boss fells each raider who has not cast a Tavern Dog."""

ID = "larder"
RAID = """kind = "raid"
title = "The Larder"
deck = ["40 Swamp"]

[[cards]]
name = "Pantry Ogre"
type = "Boss - Ogre"
power = 0
toughness = 2
text = '''Larder 1
The pre-raid lasts 2 turns.
When this creature enters, each raider loses 20 life.'''

[[cards]]
name = "Cold Draught"
type = "Encounter"
text = '''Larder 1
Creatures you control have vigilance.'''

[[cards]]
name = "Salt"
type = "Final Boss - Elemental"
power = 0
toughness = 1
text = "Larder 2a"

[[cards]]
name = "Pepper"
type = "Final Boss - Elemental"
power = 0
toughness = 2
text = "Larder 2b"
"""
DOGS = """kind = "deck"
title = "Dogs"
main = ["10 Tavern Dog", "6 Plains"]

[[cards]]
name = "Tavern Dog"
type = "Creature - Dog"
cost = "{0}"
power = 3
toughness = 3
text = "When this creature enters, you gain 5 life."
"""
GIANTS = """kind = "deck"
title = "Giants"
main = ["6 Slow Giant", "14 Forest"]
cards = [{ name = "Slow Giant", type = "Creature", cost = "{20}", power = 9, toughness = 9 }]
"""


def install(home):
    folder = home / "content" / "tiny-raid"
    folder.mkdir(parents=True, exist_ok=True)
    for id, text in {ID: RAID, "dogs": DOGS, "giants": GIANTS}.items():
        (folder / f"{id}.toml").write_text(text, "utf-8")
