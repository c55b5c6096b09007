import { batch, computed, effect, signal } from "@preact/signals";
import { api } from "../../app/api";
import { preferences } from "../../app/preferences";
import { paper, watchful } from "../../paper/state";
import type { ClientMessage, ServerMessage } from "../../protocol";
import { clearCompany, hear, inCompany } from "./company";
import { clearDraft, pairs } from "./draft";
import { clearGame, forecast, notice, prompt, tell } from "./game";
import { play, stopPlayback } from "./playback";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;

export const link = signal<"opening" | "open" | "lost">("opening");
/** Why the table cannot be opened, once the server has said so. */
export const gone = signal("");
/** True from an answer until the server's reply, so that a double click answers only once. */
export const waiting = signal(false);

let socket: WebSocket | undefined;

/** For what does not hold up play, such as chat. Returns whether it could be sent. */
export function post(message: ClientMessage): boolean {
  const open = link.peek() === "open";
  if (open) socket?.send(JSON.stringify(message));
  else tell("The server cannot be reached just now.");
  return open;
}

export function send(message: ClientMessage) {
  if (waiting.value) return;
  notice.value = "";
  waiting.value = post(message);
}

let plan = "";

effect(() => {
  const asked = prompt.value;
  const heeded = inCompany.value || forecast.value !== null;
  if (!heeded || (asked?.kind !== "attack" && asked?.kind !== "block")) return;
  const message = { kind: "plan", prompt: asked.id, pairs: pairs.value } as const;
  const worthTelling = pairs.value.length > 0 || plan.includes(`"prompt":${asked.id},`);
  if (!worthTelling || plan === JSON.stringify(message) || link.value !== "open") return;
  plan = JSON.stringify(message);
  post(message);
});

/** Text, so that a change to any other preference is not sent. */
const configuration = computed(() => {
  const { ownStops, otherStops, fullControl } = preferences.value;
  return JSON.stringify({
    kind: "configure",
    own_stops: ownStops,
    other_stops: otherStops,
    full_control: fullControl,
    watchful: watchful.value,
  } satisfies ClientMessage);
});

effect(() => {
  if (link.value === "open") socket?.send(configuration.value);
});

function receive(message: ServerMessage) {
  batch(() => {
    waiting.value = false;
    if (message.kind === "update") {
      link.value = "open";
      hear(message);
      paper.value = message.paper;
      play(message);
    } else if (message.gone) gone.value = message.text;
    else tell(message.text);
  });
}

/** Keeps a socket open to the table until the function that it returns is called. */
export function connect(id: string): () => void {
  let retry = 0;
  let delay = FIRST_RETRY_MS;

  function open() {
    socket = api.socket(id);
    socket.onmessage = ({ data }) => {
      delay = FIRST_RETRY_MS;
      receive(JSON.parse(data));
    };
    socket.onclose = () => {
      link.value = "lost";
      waiting.value = false;
      if (gone.value) return;
      retry = setTimeout(open, delay);
      delay = Math.min(delay * 2, LONGEST_RETRY_MS);
    };
  }

  open();
  return () => {
    clearTimeout(retry);
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    stopPlayback();
    batch(() => {
      clearGame();
      clearCompany();
      clearDraft();
      link.value = "opening";
      paper.value = null;
      watchful.value = false;
      gone.value = "";
      waiting.value = false;
    });
  };
}
