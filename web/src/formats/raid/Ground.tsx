import { useState } from "preact/hooks";
import type { RaidBoard, View } from "../../protocol";
import { showHandOf, shownPlayer } from "../../table/state/draft";
import { Lair } from "./arena/Lair";
import { Frames } from "./raiders/Frames";
import { OpenBoard } from "./raiders/OpenBoard";
import { raidersOf } from "./raiders/raiders";
import "./raid.css";

/** The DM's lair, one raider's board, and a frame for each raider. The viewer's side is below. */
export function RaidGround({ view, board }: { view: View; board: RaidBoard }) {
  const [studied, setStudied] = useState<number>();
  const lair = view.sides.find(({ players }) => players.some(({ seat }) => seat === board.dm));
  const side = view.sides.find((other) => other !== lair);
  if (!lair || !side) return null;
  const raiders = raidersOf(side, board);
  const wanted = side.near ? shownPlayer.value?.seat : studied;
  const open =
    raiders.find(({ player }) => player.seat === wanted) ??
    raiders.find(({ player }) => !player.lost) ??
    raiders[0];
  if (!open) return null;
  return (
    <div class="raid" data-dm={lair.near}>
      <Lair side={lair} board={board} />
      <OpenBoard side={side} raiders={raiders} open={open} />
      {raiders.length > 1 && (
        <Frames
          raiders={raiders}
          open={open}
          lives={board.most_eliminations}
          onOpen={side.near ? showHandOf : setStudied}
        />
      )}
    </div>
  );
}
