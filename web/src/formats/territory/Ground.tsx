import { useLayoutEffect } from "preact/hooks";
import { Symbols } from "../../cards/Symbols";
import type { TerritoryBoard, View } from "../../protocol";
import { prompt } from "../../table/state/game";
import { Baggage } from "./camps/Baggage";
import { Camp } from "./camps/Camp";
import { bearingsFrom } from "./map/bearings";
import { WarMap } from "./map/WarMap";
import { takeUpCharge } from "./orders";
import "../../table/field/field.css";
import "../../table/field/seat.css";
import "./territory.css";

/** What is still face down, as anyone could count it. */
function Unseen({ board }: { board: TerritoryBoard }) {
  const basics = Object.entries(board.unseen);
  const fog = board.squares.filter(({ holder }) => holder === null).length;
  const others = basics.reduce((rest, [, amount]) => rest - amount, fog);
  return (
    <p class="unseen">
      <span>In the fog</span>
      <Symbols text={basics.map(([letter, amount]) => `{${letter}}${amount}`).join(" ")} />
      <span>and {others} nonbasic</span>
    </p>
  );
}

/** The map, turned so that the viewer's edge is nearest, and each player's camp around it. */
export function TerritoryGround({ view, board }: { view: View; board: TerritoryBoard }) {
  useLayoutEffect(takeUpCharge, [prompt.value?.id]);
  const players = view.sides.flatMap((side) => side.players);
  const viewer = view.sides.find(({ near }) => near)?.players[0]?.seat;
  const bearings = bearingsFrom(board.realms.find(({ seat }) => seat === viewer)?.edge ?? "south");
  const wilds = players[board.realms.length];
  return (
    <div class="war" data-realms={board.realms.length}>
      <div class="war-field">
        <WarMap board={board} bearings={bearings} />
      </div>
      {board.realms.map((realm) => {
        const player = players.find(({ seat }) => seat === realm.seat);
        const side = bearings.sideOf(realm.edge);
        return (
          player && (
            <Camp key={realm.seat} board={board} realm={realm} player={player} side={side} />
          )
        );
      })}
      <div class="war-margin">
        <Unseen board={board} />
        {wilds && <Baggage board={board} player={wilds} />}
      </div>
    </div>
  );
}
