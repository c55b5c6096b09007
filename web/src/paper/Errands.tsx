import { useRef } from "preact/hooks";
import type { Errand, PaperSide } from "../protocol";
import { names } from "../table/state/company";
import { playing } from "../table/state/playback";
import { nameOfSeat } from "./telling";

/** The stale ones are left out first, so that each thing still to do has room. */
const ROOM = 3;

/** What several players are to do, one after another, is said once. */
function together(errands: readonly Errand[]) {
  const joint: (Errand & { doers: { name: string }[] })[] = [];
  for (const errand of errands) {
    const last = joint.at(-1);
    const doer = { name: nameOfSeat(errand.seat) };
    if (last?.text === errand.text && last.fresh === errand.fresh) last.doers.push(doer);
    else joint.push({ ...errand, doers: [doer] });
  }
  return joint;
}

/** None is shown ahead of what causes it. */
export function Errands({ side: { errands, seats } }: { side: PaperSide }) {
  const shown = useRef(errands);
  if (!playing.value) shown.current = errands;
  const all = together(shown.current);
  const due = all.filter(({ fresh }) => fresh).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <ul class="errands" aria-label="To do with your cards" aria-live="polite" tabIndex={0}>
      {all.slice(-Math.max(ROOM, due)).map(({ doers, text, fresh }, at) => (
        <li key={`${at} ${text}`} data-fresh={fresh && !playing.value}>
          {seats.length > 1 && <bdi>{names(doers)}: </bdi>}
          {text}
        </li>
      ))}
    </ul>
  );
}
