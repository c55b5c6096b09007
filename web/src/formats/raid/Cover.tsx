import bowman from "icon:bowman";
import demon from "icon:daemon-skull";
import swordman from "icon:swordman";
import { Figure, Scene } from "../Scene";

export function RaidCover() {
  return (
    <Scene>
      <Figure of={demon} x={200} y={116} size={160} tone="shadow" />
      <path class="far" d="M0 240V110l40 50 30-26 60 76h140l56-84 30 30 44-60v144z" />
      <path class="shadow" d="M0 240v-18q200-22 400 0v18z" />
      <Figure of={bowman} x={70} y={198} size={48} tone="lit" />
      <Figure of={swordman} x={120} y={196} size={46} tone="lit" flipped />
      <Figure of={swordman} x={284} y={196} size={46} tone="lit" />
      <Figure of={bowman} x={332} y={198} size={48} tone="lit" flipped />
    </Scene>
  );
}
