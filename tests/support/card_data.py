"""Small card objects in the shapes of Scryfall and MTGJSON."""

import json

from manaquest.library.card_data.importing import import_cards


def scryfall_card(name, type_line="Instant", **fields):
    return {"object": "card", "name": name, "layout": "normal", "type_line": type_line} | fields


def scryfall_faces(layout, *names, **fields):
    faces = [{"name": name, "type_line": "Sorcery", "mana_cost": "{1}{G}"} for name in names]
    return scryfall_card(" // ".join(names), layout=layout, card_faces=faces, **fields)


def mtgjson_face(name, type_line="Instant", **fields):
    return {"name": name, "layout": "normal", "type": type_line, "types": [type_line]} | fields


def json_lines(objects):
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in objects).encode()


def atomic_cards(*faces):
    data = {}
    for face in faces:
        data.setdefault(face["name"], []).append(face)
    return json.dumps({"meta": {"version": "5"}, "data": data}, ensure_ascii=False).encode()


def import_bytes(library, data, on_progress=None):
    path = library.folder / "upload"
    path.write_bytes(data)
    return import_cards(library.database, path, on_progress)
