import { useEffect, useState } from "preact/hooks";
import { lookOf } from "../../formats";
import { markOf } from "../state/clicks";
import { attacks, blocks, type Pair, picks } from "../state/draft";
import { prompt, table, view } from "../state/game";
import "./arrows.css";

/** Cards slide for a moment after each change, and the arrows follow them for this long. */
const SETTLE_MS = 450;

type Kind = "attack" | "block" | "target";
type Link = readonly [Kind, Pair];

interface Arrow {
  readonly kind: Kind;
  readonly shaft: string;
  readonly head: string;
}

function links(pointedAt: readonly number[]): Link[] {
  const asked = prompt.value;
  const aim = (from: number, targets: readonly number[]) =>
    targets.map((to): Link => ["target", [from, to]]);
  const blocked = new Set(blocks.value.map(([, attacker]) => attacker));
  const unblocked = attacks.value.filter(([attacker]) => !blocked.has(attacker));
  const { aimOf } = lookOf(table.value?.format ?? "");
  const aimed = ([attacker, foe]: Pair) =>
    (view.value && aimOf?.(view.value.board, attacker, foe)) ?? foe;
  return [
    ...unblocked.map((pair): Link => ["attack", [pair[0], aimed(pair)]]),
    ...blocks.value.map((pair): Link => ["block", pair]),
    ...(view.value?.stack.flatMap(({ id, targets }) => aim(id, targets)) ?? []),
    ...(asked?.kind === "choose" && asked.source !== null
      ? aim(asked.source, [...asked.earlier, ...picks.value, ...pointedAt])
      : []),
  ];
}

/** A rival who is scrolled out of view is pointed at where they would come in. */
function boxOf(id: number): DOMRect | undefined {
  const piece = document.querySelector(`[data-ids~="${id}"]`);
  const box = piece?.getBoundingClientRect();
  const frame = piece?.closest(".rivals")?.getBoundingClientRect();
  if (box && frame) box.y = Math.max(frame.top, Math.min(box.y, frame.bottom - box.height / 2));
  return box?.width ? box : undefined;
}

/** The point just inside a box's edge on the way to another box. */
function edge(box: DOMRect, other: DOMRect): [number, number] {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const [dx, dy] = [other.x + other.width / 2 - x, other.y + other.height / 2 - y];
  const reach = Math.min(0.4, 0.48 / Math.max(Math.abs(dx) / box.width, Math.abs(dy) / box.height));
  return [Math.round(x + dx * reach), Math.round(y + dy * reach)];
}

function draw([kind, [from, to]]: Link): Arrow[] {
  const [start, end] = [boxOf(from), boxOf(to)];
  if (!start || !end || from === to) return [];
  const [[x1, y1], [x2, y2]] = [edge(start, end), edge(end, start)];
  const [cx, cy] = [(x1 + x2) / 2 + (y2 - y1) * 0.12, (y1 + y2) / 2 - Math.abs(x2 - x1) * 0.12];
  const angle = (Math.atan2(y2 - cy, x2 - cx) * 180) / Math.PI;
  const shaft = `M${x1} ${y1}Q${cx} ${cy} ${x2} ${y2}`;
  return [{ kind, shaft, head: `translate(${x2} ${y2}) rotate(${angle})` }];
}

/** The legal target under the pointer, if there is one. */
function usePointedAt(): number[] {
  const [ids, setIds] = useState<string>();
  useEffect(() => {
    const look = ({ target }: Event) =>
      setIds((target as Element).closest<HTMLElement>('[data-mark="target"]')?.dataset.ids);
    addEventListener("pointerover", look);
    return () => removeEventListener("pointerover", look);
  }, []);
  const id = Number.parseInt(ids ?? "", 10);
  return markOf(id) === "target" ? [id] : [];
}

export function Arrows() {
  const wanted = links(usePointedAt());
  const [arrows, setArrows] = useState<Arrow[]>([]);
  useEffect(() => {
    let frame = 0;
    let until = 0;
    const step = () => {
      const distinct = new Map(wanted.flatMap(draw).map((arrow) => [arrow.shaft, arrow]));
      setArrows([...distinct.values()]);
      if (wanted.length > 0 && performance.now() < until) frame = requestAnimationFrame(step);
    };
    const follow = () => {
      cancelAnimationFrame(frame);
      until = performance.now() + SETTLE_MS;
      step();
    };
    const observer = new ResizeObserver(follow);
    for (const box of document.querySelectorAll(".ground, .line")) observer.observe(box);
    addEventListener("scroll", follow, true);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      removeEventListener("scroll", follow, true);
    };
  }, [JSON.stringify(wanted), view.value]);
  return (
    <svg class="arrows" aria-hidden="true">
      {arrows.map(({ kind, shaft, head }, at) => (
        <g key={at} data-kind={kind}>
          <path class="arrow-edge" d={shaft} />
          <path class="arrow-shaft" d={shaft} />
          <path
            class="arrow-head"
            d={kind === "block" ? "M-3-11h7v22h-7z" : "M8 0l-19 10 5-10-5-10z"}
            transform={head}
          />
        </g>
      ))}
    </svg>
  );
}
