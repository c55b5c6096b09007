import { useRef } from "preact/hooks";
import type { PaperSide } from "../protocol";
import { playing } from "../table/state/playback";
import { nameOfSeat } from "./telling";

/** The stale ones are left out first, so that each thing still to do has room. */
const ROOM = 3;

/** None is shown ahead of what causes it. */
export function Errands({ side: { errands, seats } }: { side: PaperSide }) {
  const shown = useRef(errands);
  if (!playing.value) shown.current = errands;
  const due = shown.current.filter(({ fresh }) => fresh).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <ul class="errands" aria-label="To do with your cards" aria-live="polite" tabIndex={0}>
      {shown.current.slice(-Math.max(ROOM, due)).map(({ seat, text, fresh }, at) => (
        <li key={`${at} ${text}`} data-fresh={fresh && !playing.value}>
          {seats.length > 1 && <bdi>{nameOfSeat(seat)}: </bdi>}
          {text}
        </li>
      ))}
    </ul>
  );
}
