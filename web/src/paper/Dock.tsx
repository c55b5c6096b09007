import { useState } from "preact/hooks";
import type { PaperSide } from "../protocol";
import { Hand } from "../table/field/Hand";
import { undo } from "../table/state/commands";
import { showHandOf } from "../table/state/draft";
import { nearSide, prompt } from "../table/state/game";
import { Segments } from "../ui/Segments";
import { CreatureDialog } from "./CreatureDialog";
import { Finder } from "./Finder";
import { Response } from "./Response";
import { told } from "./state";
import { nameOfSeat, teller } from "./telling";
import "./paper.css";

function Told() {
  if (prompt.value?.kind !== "name" || told.value.length === 0) return null;
  return (
    <div class="told">
      {told.value.map((name, at) => (
        <button
          key={at}
          type="button"
          class="button"
          onClick={() => (told.value = told.value.toSpliced(at, 1))}
        >
          <span class="spoken">Take back </span>
          {name || "Unnamed"} <span aria-hidden="true">×</span>
        </button>
      ))}
    </div>
  );
}

/** Teammates who share the screen and the turn say here whose card is told of. */
function Tellers({ side, seat }: { side: PaperSide; seat: number }) {
  const mates = side.seats.filter((one) =>
    nearSide.value?.players.some((p) => p.seat === one.seat),
  );
  if (mates.length < 2) return null;
  return (
    <Segments
      label="Whose cards"
      options={Object.fromEntries(mates.map((one) => [one.seat, nameOfSeat(one.seat)]))}
      value={String(seat)}
      onChange={(to) => showHandOf(Number(to))}
    />
  );
}

/** In place of a hand: what to do with the real cards, and the means to tell of them. */
export function Dock({ side }: { side: PaperSide }) {
  const [sizing, setSizing] = useState(false);
  const own = teller.value;
  return (
    <section class="paper-dock" aria-label="Paper cards">
      <Told />
      <div class="paper-dock-main">
        {own && (
          <Finder key={own.seat} listed={own.cards}>
            <Tellers side={side} seat={own.seat} />
            <button type="button" class="button" onClick={() => setSizing(true)}>
              Any creature
            </button>
            <Response chances={side.chances} />
            <button type="button" class="button dock-undo" onClick={undo}>
              Undo
            </button>
          </Finder>
        )}
        <Hand />
        {!own && <Response chances={side.chances} />}
      </div>
      {sizing && <CreatureDialog onClose={() => setSizing(false)} />}
    </section>
  );
}
