import swords from "icon:crossed-swords";
import { Figure, Scene } from "../Scene";

export function DuelCover() {
  return (
    <Scene>
      <circle class="trail" cx="200" cy="115" r="92" />
      <path class="far" d="M0 240v-60q100-34 200 4t200-14v70z" />
      <Figure of={swords} x={200} y={115} size={140} tone="shadow" />
      <path class="shadow" d="M0 240v-24q200-36 400 0v24z" />
    </Scene>
  );
}
