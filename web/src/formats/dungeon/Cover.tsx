import chest from "icon:open-treasure-chest";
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
