import { computed } from "@preact/signals";
import type { NamePrompt } from "../protocol";
import type { Commands } from "../table/state/commands";
import { send } from "../table/state/connection";
import { shownPlayer } from "../table/state/draft";
import { players, prompt, tell, view } from "../table/state/game";
import { catchUpWithTurn } from "../table/state/playback";
import { paper, told } from "./state";

/** The paper seat whose cards are being told of: the one asked, or the teammate turned to. */
export const teller = computed(() => {
  const seats = paper.value?.seats ?? [];
  const asked = prompt.value;
  const shown = seats.find(({ seat }) => seat === shownPlayer.value?.seat);
  const asking = seats.find(({ seat }) => seat === asked?.seat);
  const side = view.value?.sides.find((one) => one.players.some((p) => p.seat === asked?.seat));
  const mates = side?.players.some(({ seat }) => seat === shown?.seat);
  return asking && (asked?.kind === "name" || !mates) ? asking : shown;
});

export function nameOfSeat(seat: number): string {
  return players.value.find((player) => player.seat === seat)?.name ?? "";
}

function answer(asked: NamePrompt, cards: readonly string[], atLeast = 0) {
  const names = cards.filter(Boolean);
  const unnamed = Math.max(cards.length, atLeast) - names.length;
  send({ kind: "tell", prompt: asked.id, seat: asked.seat, names, unnamed });
}

/** Plays a card, or adds it to the answer. The last that a question can take answers it. */
export async function tellOf(name: string) {
  if (!prompt.value) await catchUpWithTurn();
  const asked = prompt.value;
  const seat = teller.value?.seat;
  if (asked?.kind === "name") {
    const cards = [...told.value, name];
    if (cards.length < asked.most) told.value = cards;
    else answer(asked, cards);
  } else if (asked?.kind === "priority" && seat !== undefined) {
    send({ kind: "tell", prompt: asked.id, seat, names: [name], unnamed: 0 });
  } else if (paper.value?.chances.length) tell("To play it now, tap “Wait, I respond” first.");
  else tell(asked ? "Answer the question first." : "Wait until the table asks you.");
}

export function namingCommands(asked: NamePrompt): Commands {
  const { fewest, most, usual, unnamed } = asked;
  const cards = told.value;
  const missing = Math.max(0, usual - cards.length);
  const asTold = { label: cards.length ? "No more" : "None", run: () => answer(asked, cards) };
  if (!unnamed) {
    const done = { ...asTold, label: "Done" };
    return cards.length
      ? { main: done, others: [] }
      : { main: { label: "Name it" }, others: [asTold] };
  }
  const one = unnamed === "land" ? "A land" : "A card, unnamed";
  const rest = cards.length ? "The rest are lands" : "All lands";
  const label = unnamed === "land" && missing > 0 ? (usual > 1 ? rest : one) : "Done";
  const others = [
    ...(most > usual || (most > 1 && fewest < usual)
      ? [{ label: `+ ${one}`, run: () => tellOf("") }]
      : []),
    ...(missing > 0 && cards.length >= fewest ? [asTold] : []),
  ];
  return { main: { label, run: () => answer(asked, cards, usual) }, others };
}
