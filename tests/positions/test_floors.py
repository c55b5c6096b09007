"""The public positions, judged by their own checker."""

import json
import runpy

import msgspec

from manaquest.sim.positions.playing import play_position

LEAST_RIGHT = 932
LEAST_SHARE = 0.975


def test_the_public_positions_hold_their_floors(shared, real_library):
    faults = runpy.run_path(str(shared / "tools/check-positions"))["faults"]
    right, wrong, crashes = 0, [], []
    for line in (shared / "positions/positions.jsonl").read_bytes().splitlines():
        position = json.loads(line)
        unseen = {key: position[key] for key in ("players", "script", "stop") if key in position}
        result = play_position(real_library, json.dumps(unseen).encode())
        if result.detail.startswith("The engine failed"):
            crashes.append((position["id"], result.detail))
        if result.status != "assisted":
            if faults(position, msgspec.to_builtins(result)):
                wrong.append(position["id"])
            else:
                right += 1
    assert not crashes
    assert right >= LEAST_RIGHT, wrong
    assert right / (right + len(wrong)) >= LEAST_SHARE, wrong
