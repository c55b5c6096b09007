import { effect, signal } from "@preact/signals";
import { send, waiting } from "../table/state/connection";
import { players, prompt, tell, view } from "../table/state/game";
import { catchUpWithTurn, playing } from "../table/state/playback";

interface Tally {
  readonly tool: "damage" | "destroy" | "life";
  readonly id: number;
  readonly amount: number;
}

/** Taps come faster than the server answers, so they wait here, and like ones go as one. */
const due = signal<readonly Tally[]>([]);

export function tally(tool: Tally["tool"], id: number, amount = 0) {
  const last = due.value.at(-1);
  if (last?.tool === tool && last.id === id && last.amount * amount > 0) {
    due.value = due.value.with(-1, { ...last, amount: last.amount + amount });
  } else due.value = [...due.value, { tool, id, amount }];
}

function isThere(id: number): boolean {
  return players.peek().some(({ seat, battlefield }) => seat === id || battlefield.includes(id));
}

function dropAll(text: string) {
  due.value = [];
  if (view.peek()) tell(text);
}

/** Sends what is due whenever the table can take it, until the function it returns is called. */
export function sendTallies(): () => void {
  const stop = effect(() => {
    const [next, ...rest] = due.value;
    const asked = prompt.value;
    if (!next || waiting.value) return;
    if (playing.value) {
      catchUpWithTurn().then((did) => did || !playing.peek() || dropAll("Wait for your turn."));
    } else if (asked?.kind !== "priority" && asked?.kind !== "reminder") {
      dropAll(asked ? "Answer the question first." : "Wait until the table asks you.");
    } else {
      due.value = rest;
      const { tool, id, amount } = next;
      const use = { tool, subjects: [id], amount, other: 0, word: "", until: "forever" } as const;
      if (isThere(id)) send({ kind: "use_tool", prompt: asked.id, ...use });
    }
  });
  return () => {
    stop();
    due.value = [];
  };
}
