import hydra from "icon:hydra";
import swordman from "icon:swordman";
import { Figure, Scene } from "../Scene";

export function ChallengeCover() {
  return (
    <Scene>
      <path class="far" d="M0 240v-70q70-30 150 0t250-20v90z" />
      <Figure of={hydra} x={235} y={122} size={200} tone="shadow" />
      <path class="shadow" d="M0 240v-30q200-26 400 0v30z" />
      <Figure of={swordman} x={84} y={180} size={64} tone="shadow" />
    </Scene>
  );
}
