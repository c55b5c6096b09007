import { computed, signal } from "@preact/signals";
import type {
  CardView,
  Event,
  Forecast,
  Hint,
  LogEntry,
  Prompt,
  Replay,
  Suggestion,
  Summary,
  TableInfo,
  View,
} from "../../protocol";
import { possessive } from "../../ui/words";

const NOTICE_MS = 4500;

/** The game as it is being shown, which lags behind the server's while frames are played. */
export const table = signal<TableInfo | null>(null);
export const view = signal<View | null>(null);
export const prompt = signal<Prompt | null>(null);
export const forecast = signal<Forecast | null>(null);
/** The hint that was asked for, while its prompt stands. */
export const advice = signal<Suggestion | null>(null);
export const summary = signal<Summary | null>(null);
export const replay = signal<Replay | null>(null);
export const events = signal<readonly Event[]>([]);
export const log = signal<readonly LogEntry[]>([]);
export const hints = signal<readonly Hint[]>([]);
export const notice = signal("");
export const noticeTone = signal<"refusal" | "news">("refusal");

export const players = computed(() => view.value?.sides.flatMap((side) => side.players) ?? []);
export const nearSide = computed(() => view.value?.sides.find((side) => side.near));

export function cardsOf(ids: readonly number[]): CardView[] {
  return ids.flatMap((id) => view.value?.cards[id] ?? []);
}

export function nameOf(id: number): string {
  const player = players.value.find(({ seat }) => seat === id);
  return player?.name ?? view.value?.cards[id]?.name ?? "A hidden card";
}

const PLACES = ["hand", "battlefield", "graveyard", "exile", "command"] as const;

/** A card that is in view, but in no zone that is listed, is in a library. */
export function zoneOf(id: number): string {
  if (view.value?.stack.some((entry) => entry.id === id)) return "stack";
  return PLACES.find((zone) => players.value.some((one) => one[zone].includes(id))) ?? "library";
}

/** "Ann's graveyard". */
export function placeOf(id: number): string {
  const holder = players.value.find((one) => PLACES.some((zone) => one[zone].includes(id)));
  return holder ? `${possessive(holder.name)} ${zoneOf(id)}` : zoneOf(id);
}

let noticeTimer = 0;

export function tell(text: string, tone: "refusal" | "news" = "refusal") {
  noticeTone.value = tone;
  notice.value = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    notice.value = "";
  }, NOTICE_MS);
}

export function clearGame() {
  table.value = view.value = prompt.value = forecast.value = summary.value = replay.value = null;
  events.value = log.value = hints.value = [];
  advice.value = null;
  notice.value = "";
}
