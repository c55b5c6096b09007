import bowman from "icon:bowman";
import castle from "icon:castle";
import demon from "icon:daemon-skull";
import knight from "icon:mounted-knight";
import chest from "icon:open-treasure-chest";
import hand from "icon:poker-hand";
import swordman from "icon:swordman";
import flag from "icon:tower-flag";
import coins from "icon:two-coins";
import { Figure, Scene } from "../Scene";

export function DungeonCover() {
  return (
    <Scene>
      <path
        class="wall"
        fill-rule="evenodd"
        d="M0 0h400v240H0zM30 150v60h80v-20h70v-20h80v-40h40v70h70v-90h-20V40h-70v50h-20V60H140v30H100V40H40v70h100v60h-30v-20z"
      />
      <path class="trail" d="M60 180h100v-30M262 110h56V66" />
      <Figure of={chest} x={200} y={114} size={84} tone="shadow" />
    </Scene>
  );
}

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

export function TerritoryCover() {
  return (
    <Scene>
      <path class="far" d="M0 150V96l50-36 60 56 40-22 60 46 70-66 50 36 70-50v90z" />
      <path class="wall" d="M0 150h400v90H0z" />
      <path
        class="trail"
        d="M0 170h400M0 200h400M200 150v90M140 150l-40 90M80 150L0 240M260 150l40 90M320 150l80 90"
      />
      <Figure of={castle} x={200} y={100} size={110} tone="shadow" />
      <Figure of={knight} x={96} y={176} size={66} tone="lit" />
      <Figure of={flag} x={312} y={172} size={56} tone="lit" />
    </Scene>
  );
}
