"""A few cards, and deck lists in the shape that the browser sends."""

from tests.support.card_data import import_bytes, json_lines, scryfall_card

LEGAL = dict.fromkeys(["vintage", "modern", "commander"], "legal")


def card(name, type_line, cost, text="", legalities=LEGAL, **fields):
    colors = sorted(set(cost) & set("WUBRG"))
    size = {"power": "2", "toughness": "2"} if "Creature" in type_line else {}
    facts = {"cmc": cost.count("{"), "colors": colors, "color_identity": colors}
    facts |= {"mana_cost": cost, "oracle_text": text, "legalities": legalities}
    return scryfall_card(name, type_line, **size | facts | fields)


CARDS = [
    card("Zap", "Instant", "{R}", "Zap deals 2 damage to any target."),
    card("Zapper", "Creature — Goblin", "{1}{R}"),
    card(
        "Great Zap", "Sorcery", "{1}{R}", "Draw a card.", {"vintage": "legal", "modern": "banned"}
    ),
    card("Zap Joke", "Instant", "{R}", "Draw a card.", {}),
    card("Jötun Ward: Red", "Enchantment", "{W}", "Yodel a tune."),
    card("Grub, Goblin King", "Legendary Creature — Goblin", "{1}{R}"),
    card("=Mace", "Artifact", "{1}"),
]


def stock(library):
    import_bytes(library, json_lines(CARDS))


def lines(*written):
    """`lines("4 Zap")`"""
    return [{"name": name, "count": int(n)} for n, _, name in (w.partition(" ") for w in written)]


def decklist(*main, **fields):
    return {"main": lines(*main), **fields}


def counts(copies):
    return {line["name"]: line["count"] for line in copies}


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response, status=400):
    assert response.status_code == status, response.text
    return response.json()["error"]
