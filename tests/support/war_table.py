"""Stories on a map, told at a table. They start in A's first main phase."""

import json
from types import SimpleNamespace

from manaquest.server.hosting.gatherings import HOST
from manaquest.server.table import Member, Table
from tests.server.table.party import ANN, Evening
from tests.support.story import instant
from tests.support.territory import BEAR, OGRE, SQUARE, WALL, Army, war

QUAKE = instant("Quake", "Destroy target land.")


def table_of(story, members):
    state = story.match.checkpoint
    arrangement = SimpleNamespace(title="Scene", new_state=lambda *_: state)
    return Table.create("territory", arrangement, 1, members)


def seated(story, *members):
    return Evening(table_of(story, members or (ANN,)))


def land_at(guest, square):
    return guest.view.board.squares[SQUARE[square]].land


def order(guest, label):
    guest.respond([play.label for play in guest.prompt.plays].index(label))


def open_scene(player, story):
    """In a browser, against bots: the scene takes the place of an exported table's game."""
    request, api = player.page.request, f"{player.server}api/tables"
    headers = {"Authorization": f"Bearer {player.server.key}"}
    seats = [{"played_by": "bot" if n else "you"} for n in range(story.atlas.setting.players)]
    made = request.post(api, data={"format": "territory", "seats": seats}, headers=headers).json()
    file = request.get(f"{api}/{made['id']}/export", headers=headers).json()
    file["game"] = json.loads(table_of(story, [Member(HOST, "A", (0,), host=True)]).dump())
    scene = request.post(f"{api}/import", data=json.dumps(file), headers=headers).json()
    player.page.goto(f"{player.server}#/table/{scene['id']}")
    player.asked()


def in_mid_exchange():
    """Ann has moved her Bear, and is to exchange the Island that Quake took from B."""
    ours = Army("c3 c4", {"c3": BEAR, "c4": WALL}, [QUAKE], commander=OGRE)
    story = war(ours, Army({"c6": "Forest", "c7": "Island"}), lairs={"d4": OGRE, "h4": BEAR})
    ann = seated(story)["ann"]
    order(ann, "Move to c4")
    ann.play("Quake")
    ann.choose("Island")
    return ann.evening.table
