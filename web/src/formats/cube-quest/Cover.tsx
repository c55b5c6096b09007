import hand from "icon:poker-hand";
import coins from "icon:two-coins";
import { Figure, Scene } from "../Scene";

export function CubeQuestCover() {
  return (
    <Scene>
      <Figure of={hand} x={200} y={126} size={130} tone="shadow" />
      <path class="wall" d={`M0 0h400v30${"a25 20 0 0 1-50 0".repeat(8)}z`} />
      <path class="wall" d="M0 196h400v44H0zM24 30h12v170H24zM364 30h12v170h-12z" />
      <Figure of={coins} x={92} y={174} size={52} tone="glow" />
      <Figure of={coins} x={308} y={178} size={42} tone="glow" flipped />
    </Scene>
  );
}
