import { useEffect, useLayoutEffect } from "preact/hooks";
import type { DungeonBoard } from "../../protocol";
import { waiting } from "../../table/state/connection";
import { forecast, prompt } from "../../table/state/game";
import { Deeds } from "./Deeds";
import { Die } from "./Die";
import { besieged, partySide } from "./explorers";
import { Foes } from "./Foes";
import { Forecast } from "./Forecast";
import { Goal } from "./Goal";
import { DungeonMap } from "./map/DungeonMap";
import { Party, PartySeats } from "./Party";
import { RoomCard } from "./RoomCard";
import { turned } from "./turning";
import { carryOn, forgetWalks } from "./walking";
import { doorsOf } from "./words";
import "../../table/field/field.css";
import "./dungeon.css";
import "./bands.css";
import "./room.css";
import "./phone.css";

/** Under the map: how a new room's doors will meet, or the forecast, or else the actions. */
function Underneath({ board }: { board: DungeonBoard }) {
  const drawn = turned(board);
  if (drawn) {
    return (
      <p class="meetings" aria-live="polite">
        <b>Doors</b> {doorsOf(drawn, board.rooms).join(" · ")}
      </p>
    );
  }
  return prompt.value && forecast.value ? <Forecast board={board} /> : <Deeds board={board} />;
}

export function DungeonGround({ board }: { board: DungeonBoard }) {
  const side = partySide();
  useEffect(() => forgetWalks, []);
  useLayoutEffect(() => {
    if (!waiting.value) carryOn(board);
  }, [prompt.value?.id, waiting.value]);
  if (!side) return null;
  return (
    <div class="delve" data-besieged={besieged(board)}>
      <Goal board={board} />
      <Party board={board} side={side} />
      <div class="map-view">
        <DungeonMap board={board} />
        <Die />
      </div>
      <Underneath board={board} />
      <div class="surroundings">
        <RoomCard board={board} />
        <Foes board={board} />
      </div>
      <PartySeats side={side} />
    </div>
  );
}
