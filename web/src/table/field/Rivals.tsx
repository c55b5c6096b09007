import type { SideView } from "../../protocol";
import { Side } from "./Side";
import "./rivals.css";

/** The sides across the table. Several sit beside each other, so that one's own stays in view. */
export function Rivals({ sides }: { sides: readonly SideView[] }) {
  const drawn = sides.map((side) => <Side key={side.name} side={side} />);
  if (sides.length < 2) return <>{drawn}</>;
  return (
    <div class="rivals" data-count={sides.length} style={{ "--rivals": sides.length }}>
      {drawn}
    </div>
  );
}
