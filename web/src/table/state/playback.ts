import { batch, signal } from "@preact/signals";
import { PACES, preferences } from "../../app/preferences";
import type { Event, Frame, Update } from "../../protocol";
import { takeAdvice, takeUp } from "./draft";
import { events, forecast, hints, log, prompt, replay, summary, table, view } from "./game";

/** How long each thing is dwelt on at the normal pace, in milliseconds. */
const DWELL = {
  ownFrame: 220,
  otherFrame: 650,
  blow: 750,
  turn: 750,
  place: 1000,
  danger: 2100,
  die: 1300,
  reveal: 1000,
  eachRevealed: 330,
};

/** Nobody wants to watch more beats than this in a row: it is a loop, or the like. */
const LONGEST_QUEUE = 80;

interface Beat {
  readonly update: Update;
  readonly frame: Frame;
}

let queue: Beat[] = [];
let skipping = false;
let wake = () => {};

export const playing = signal(false);

function dwell(milliseconds: number): Promise<void> | undefined {
  const time = milliseconds * PACES[preferences.value.pace];
  if (skipping || time === 0 || document.hidden) return;
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, time);
  });
}

const BLOWS: readonly Event["kind"][] = ["damage", "healing", "death"];

/** Events that are watched together: each banner alone, a row of cards, or an exchange of blows. */
function scenes(all: readonly Event[]): Event[][] {
  const sort = ({ kind }: Event) => (BLOWS.includes(kind) ? "blow" : kind);
  const found: Event[][] = [];
  for (const event of all) {
    const last = found.at(-1);
    if (last?.[0] && event.kind !== "banner" && sort(last[0]) === sort(event)) last.push(event);
    else found.push([event]);
  }
  return found;
}

function lengthOf(scene: readonly Event[]): number {
  const first = scene[0];
  if (first?.kind === "banner") return DWELL[first.tone];
  if (first?.kind === "die_roll") return DWELL.die;
  return first?.kind === "reveal" ? DWELL.reveal + DWELL.eachRevealed * scene.length : DWELL.blow;
}

function show({ update, frame }: Beat) {
  const kept = frame === update.frames[0] ? log.value.slice(0, update.log_start) : log.value;
  const settled = queue.length === 0;
  const asked = settled ? update.prompt : null;
  const known = new Set(hints.value.map(({ rule }) => rule));
  batch(() => {
    events.value = [];
    table.value = update.table;
    view.value = frame.view;
    log.value = [...kept, ...frame.log];
    hints.value = [...hints.value, ...frame.hints.filter(({ rule }) => !known.has(rule))];
    summary.value = settled ? update.summary : null;
    replay.value = settled ? update.replay : null;
    forecast.value = settled ? update.forecast : null;
    takeUp(asked);
    takeAdvice(settled ? update.advice : null);
    prompt.value = asked;
  });
}

function hold() {
  batch(() => {
    playing.value = true;
    prompt.value = null;
  });
}

let running = false;
let finished = Promise.resolve();

async function run() {
  running = true;
  for (let beat = queue[0]; beat; beat = queue[0]) {
    for (const scene of view.value ? scenes(beat.frame.events) : []) {
      const pause = dwell(lengthOf(scene));
      if (!pause) continue;
      hold();
      events.value = scene;
      await pause;
    }
    if (queue[0] !== beat) continue;
    queue.shift();
    show(beat);
    const ours = beat.frame.view.sides.some((side) => side.near && side.active);
    const brief = ours || beat.frame.events.length > 0;
    const told = beat.frame.log.length > 0 && !beat.update.fresh && !beat.update.replay;
    const pause = queue.length > 0 && told && dwell(brief ? DWELL.ownFrame : DWELL.otherFrame);
    if (pause) {
      hold();
      await pause;
    }
  }
  running = skipping = playing.value = false;
}

export function play(update: Update) {
  if (update.fresh) stopPlayback();
  queue.push(...update.frames.map((frame) => ({ update, frame })));
  if (!running) finished = run();
  if (queue.length > LONGEST_QUEUE || update.chat.some(({ kind }) => kind === "fault")) skip();
}

/** Shows at once everything that is still to be shown. */
export function skip() {
  if (!running) return;
  skipping = true;
  wake();
}

/** Skips what is left to show if all of it is in the turn on the table, and says whether it was. */
export async function catchUpWithTurn(): Promise<boolean> {
  if (!running || queue.some(({ frame }) => frame.view.turn !== view.value?.turn)) return false;
  skip();
  await finished;
  return true;
}

export function stopPlayback() {
  queue = [];
  skip();
}
