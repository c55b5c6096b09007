"""A campaign of its own cards only, whose encounters the starting creature wins with one attack."""


def _card(name, type, **more):
    keys = "".join(f"{key} = {value!r}\n" for key, value in more.items())
    return f'\n[[cards]]\nname = "{name}"\ntype = "{type}"\n{keys}'


def _beast(name, power, toughness, **more):
    return _card(name, "Creature - Beast", power=power, toughness=toughness, **more)


FILES = {
    "tiny": """kind = "campaign"
title = "Under the Inn"
blurb = "Something is in the cellar."
prologue = "The beer has gone missing."
epilogue = "The beer is back."
classes = ["doorman", "cook"]

[packs.crate]
title = "Beer crate"
cards = ["crate-cards"]
common = 2
uncommon = 0
rare = 1

[[stages]]
encounter = "cellar"
place = "cave"
scene = "The steps are sticky."
victory = "The slime is mopped up."
next = ["drain", "vault"]
loot = { packs = ["crate"], choice = ["Left Boot", "Right Boot"] }

[[stages]]
id = "drain"
title = "The Drain"
encounter = "cellar"
place = "swamp"
house_rules = { min_deck = 16 }
next = []

[[stages]]
id = "vault"
title = "The Vault"
encounter = "cellar"
place = "crypt"
house_rules = { min_deck = 16 }
""",
    "cellar": """kind = "encounter"
title = "The Cellar"
deck = ["Mop of Ages", "Cellar Slime"]
boss = "Cellar Slime"
traps = []
"""
    + _beast("Cellar Slime", 0, 1)
    + _card("Mop of Ages", "Artifact - Equipment", cost="{1}", text="Equip {1}"),
    "doorman": 'kind = "deck"\nblurb = "Stand firm."\nmain = ["8 Yard Dog", "7 Plains"]\n'
    + _beast("Yard Dog", 3, 3, cost="{W}"),
    "cook": 'kind = "deck"\nblurb = "Turn up the heat."\nmain = ["8 Oven Cat", "7 Mountain"]\n'
    + _beast("Oven Cat", 3, 3, cost="{R}"),
    "crate-cards": 'kind = "cards"\n'
    + _beast("Barrel Mouse", 1, 1, cost="{1}", rarity="common")
    + _beast("Bottle Newt", 2, 1, cost="{1}", rarity="common")
    + _beast("Keg Dragon", 5, 5, cost="{2}", rarity="rare")
    + _card("Left Boot", "Artifact - Equipment", cost="{1}", text="Equip {1}", rarity="uncommon")
    + _card("Right Boot", "Artifact - Equipment", cost="{1}", text="Equip {2}", rarity="uncommon"),
}


def install(home):
    folder = home / "content" / "tiny"
    folder.mkdir(parents=True, exist_ok=True)
    for id, text in FILES.items():
        (folder / f"{id}.toml").write_text(text, "utf-8")
