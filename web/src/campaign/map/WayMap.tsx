import check from "icon:check-mark";
import compass from "icon:compass";
import swords from "icon:crossed-swords";
import { useEffect, useRef } from "preact/hooks";
import type { StoryInfo } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { Portrait } from "../party/Portrait";
import type { Saga } from "../saga";
import { Landscape } from "./Landscape";
import { layOut, type Spot, scenerySpots, trail } from "./layout";
import { sceneryOf } from "./places";
import "./map.css";

export const STATES = {
  cleared: "Cleared",
  open: "Next",
  later: "Further on",
  missed: "The way not taken",
};

const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};
const MOST_PAWNS = 4;

const at = ({ x, y }: { x: number; y: number }) => ({ "--x": x, "--y": y });

function wayBetween({ stage: from }: Spot, { stage: to }: Spot, cleared: readonly string[]) {
  const after = cleared.indexOf(from.id) + 1;
  if (after && cleared[after] === to.id) return "cleared";
  if (after) return after === cleared.length ? "open" : "missed";
  return from.state === "missed" ? "missed" : "later";
}

interface Props {
  story: StoryInfo;
  chosen: string;
  onChoose: (stage: string) => void;
  saga: Saga;
}

/** Each stage is a button. The arrow keys walk along them. */
export function WayMap({ story, chosen, onChoose, saga }: Props) {
  const { spots, columns, rows } = layOut(story.stages.toSorted((a, b) => a.depth - b.depth));
  const cleared = saga.attempts.filter(({ result }) => result === "won").map(({ stage }) => stage);
  const partyAt = saga.playing?.stage ?? cleared.at(-1) ?? story.stages[0]?.id;
  const frame = useRef<HTMLElement>(null);

  useEffect(() => {
    const shown = frame.current?.querySelector<HTMLElement>("li:has([aria-pressed=true])");
    if (shown) frame.current?.scrollTo({ left: shown.offsetLeft - frame.current.clientWidth / 2 });
  }, [chosen]);

  function walk(event: KeyboardEvent, from: number) {
    const to = from + (STEPS[event.key] ?? Number.NaN);
    const spot = spots[to];
    if (!spot) return;
    event.preventDefault();
    onChoose(spot.stage.id);
    frame.current?.querySelectorAll("button")[to]?.focus({ preventScroll: true });
  }

  return (
    <section ref={frame} class="way-frame" aria-label="The map">
      <div class="way" style={{ "--columns": columns, "--rows": rows }}>
        <Icon of={compass} class="way-compass" />
        {spots.flatMap((spot) =>
          scenerySpots(spot, spots, columns).map((where, n) => (
            <span key={`${spot.stage.id} ${n}`} class="way-scenery" style={at(where)}>
              <Icon of={sceneryOf(spot.stage.place)[n % 3 ? 2 : 1]} />
            </span>
          )),
        )}
        <svg class="way-trails" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {spots.flatMap((from) =>
            spots
              .filter((to) => from.stage.next.includes(to.stage.id))
              .map((to) => (
                <path
                  key={`${from.stage.id} ${to.stage.id}`}
                  d={trail(from, to)}
                  data-state={wayBetween(from, to, cleared)}
                />
              )),
          )}
        </svg>
        <ol>
          {spots.map((spot, place) => {
            const { id, title, state } = spot.stage;
            const mark = state === "cleared" ? check : state === "open" && swords;
            return (
              <li key={id} data-state={state} style={at(spot)}>
                <button
                  type="button"
                  aria-label={`${title}: ${STATES[state]}`}
                  aria-pressed={id === chosen}
                  tabIndex={id === chosen ? 0 : -1}
                  onClick={() => onChoose(id)}
                  onKeyDown={(event) => walk(event, place)}
                >
                  <span class="way-medal">
                    <Landscape place={spot.stage.place} close />
                  </span>
                  {mark && <Icon of={mark} class="way-mark" />}
                  <span class="way-title">{title}</span>
                </button>
                {id === partyAt && (
                  <span class="way-party">
                    {saga.active.slice(0, MOST_PAWNS).map((hero) => (
                      <Portrait key={hero.id} story={story} of={saga.classOf(hero)} />
                    ))}
                  </span>
                )}
              </li>
            );
          })}
        </ol>
      </div>
    </section>
  );
}
