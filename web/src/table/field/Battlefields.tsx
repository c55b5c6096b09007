import type { ComponentChildren } from "preact";
import type { View } from "../../protocol";
import { Rivals } from "./Rivals";
import { Side } from "./Side";

/** The usual ground: the viewer's side below, the others above, and `children` between them. */
export function Battlefields({ view, children }: { view: View; children?: ComponentChildren }) {
  return (
    <>
      <Rivals sides={view.sides.filter((side) => !side.near)} />
      <div class="centre">{children}</div>
      {view.sides.map((side) => side.near && <Side key={side.name} side={side} />)}
    </>
  );
}
