import castle from "icon:castle";
import knight from "icon:mounted-knight";
import flag from "icon:tower-flag";
import { Figure, Scene } from "../Scene";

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
