import bowman from "icon:bowman";
import dragon from "icon:spiked-dragon-head";
import swordman from "icon:swordman";
import torch from "icon:torch";
import { Figure, Scene } from "../Scene";

const KEYSTONES = [-78, -56, -33, -11, 11, 33, 56, 78];
const COURSES = [20, 50, 80, 110, 140, 170];

export function EncounterCover() {
  return (
    <Scene>
      <Figure of={dragon} x={200} y={131} size={150} tone="shadow" />
      <path class="wall" d="M0 0h400v200H288v-82a88 88 0 0 0-176 0v82H0z" />
      {COURSES.map((y, row) => (
        <path
          key={y}
          class="mortar"
          d={`M0 ${y}h96M304 ${y}h96M${row % 2 ? 24 : 48} ${y}v30m${row % 2 ? 48 : 304} 0v-30${row % 2 ? "m256 0v30m48 0v-30" : ""}`}
        />
      ))}
      <path class="stone" d="M104 200v-82a96 96 0 0 1 192 0v82" />
      {KEYSTONES.map((angle) => (
        <path key={angle} class="mortar" d="M200 13v18" transform={`rotate(${angle} 200 118)`} />
      ))}
      <path class="mortar" d="M95 135h18m-18 32h18m174-32h18m-18 32h18" />
      <Figure of={torch} x={66} y={104} size={44} tone="glow" flipped />
      <Figure of={torch} x={334} y={104} size={44} tone="glow" />
      <path class="wall" d="M0 200h400v40H0z" />
      <path class="beam" d="M112 200h176l70 40H42z" />
      <Figure of={bowman} x={128} y={214} size={58} tone="shadow" />
      <Figure of={swordman} x={274} y={212} size={60} tone="shadow" />
    </Scene>
  );
}
