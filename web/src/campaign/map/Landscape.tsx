import { Figure } from "../../formats/Scene";
import { sceneryOf } from "./places";
import "./landscape.css";

const BIRDS = ["256 74", "520 62", "550 80"];

/** A stage's picture. It fills its box; `close` leaves out all but the middle. */
export function Landscape({ place, close }: { place: string; close?: boolean }) {
  const [chief, beside, small] = sceneryOf(place);
  return (
    <svg
      class="scene landscape"
      data-place={place}
      viewBox={close ? "290 10 220 220" : "0 0 800 240"}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <circle class="sun" cx="400" cy="122" r="92" />
      {BIRDS.map((at) => (
        <path key={at} class="far" d={`M${at}q7-7 12 0q5-7 12 0q-7-3-12 4q-5-7-12-4`} />
      ))}
      <path class="haze" d="M0 150q70-62 150-30t170 40 200-14 280-36v130H0z" />
      <Figure of={beside} x={206} y={146} size={104} tone="far" />
      <Figure of={beside} x={610} y={140} size={120} tone="far" flipped />
      <Figure of={beside} x={70} y={150} size={76} tone="far" flipped />
      <Figure of={beside} x={742} y={152} size={72} tone="far" />
      <path class="far" d="M0 176q120-10 240 8t280 2 280-10v64H0z" />
      <Figure of={chief} x={400} y={132} size={150} tone="shadow" />
      <Figure of={small} x={268} y={188} size={48} tone="shadow" />
      <Figure of={small} x={530} y={186} size={54} tone="shadow" flipped />
      <Figure of={small} x={128} y={192} size={64} tone="shadow" flipped />
      <Figure of={small} x={690} y={192} size={60} tone="shadow" />
      <path class="shadow" d="M0 216q200 6 320-16 80-10 160 0 120 20 320 14v26H0z" />
    </svg>
  );
}
