"""Content that is hard to print."""

import json

MARKUP = '</title></style><script>document.title="taken"</script><img src=x> & "quotes" {{ 7*7 }}'
LONG = "Whenever a creature you control attacks, it gets +1/+0 until end of turn. {T}: Add {G/W}."


def card_file(*cards, **keys):
    def table(pairs):
        return "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in pairs.items())

    return "\n[[cards]]\n".join(map(table, ({"kind": "cards", **keys}, *cards)))


def relic(name, text, **more):
    return {"name": name, "type": "Artifact", "cost": "{2}", "text": text, **more}


AWKWARD = card_file(
    *(relic(f"Tome {lines}", "\n".join([LONG] * lines)) for lines in (1, 3, 5, 7, 9, 12, 40)),
    relic("One Breath", " ".join([LONG] * 60)),
    relic("Unbroken", "W" * 3000),
    relic("Wide " * 40, LONG * 6, cost="{W}" * 16, type="Legendary Artifact - " + "Relic " * 40),
    relic("竜の宝", "このカードを引く。" * 60),
    relic("Many Lines", "Flying\n" * 80),
    relic(MARKUP, MARKUP),
    title="A title that is far too long for the foot of a card " * 5,
)
