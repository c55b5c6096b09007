import type { DungeonBoard, Prompt } from "../../protocol";
import { respond } from "../../table/state/clicks";
import type { Command, Commands } from "../../table/state/commands";
import { send } from "../../table/state/connection";
import { offered, pairs, resetDraft } from "../../table/state/draft";
import { view } from "../../table/state/game";
import { count } from "../../ui/words";
import { turn, turning } from "./turning";
import { act, chosen, ownPriority, plannedRoute, stopWalking, walk, walkOn } from "./walking";

export const turnsRoom = (board: DungeonBoard, asked: Prompt) =>
  asked.kind === "pick" && board.turnings.length > 0;

/** The action that is called for here, or else the likeliest walk. */
function nextDeed(board: DungeonBoard): Command | undefined {
  const { deeds = [], obvious, lure } = board.venture ?? {};
  const deed = deeds.find(({ label }) => label === obvious);
  if (deed) return { label: deed.label, run: () => act(board, deed) };
  if (!lure || !deeds.some(({ kind }) => kind === "move")) return;
  return { label: lure.label, run: () => walk(board, lure.to) };
}

function onTheWay(board: DungeonBoard): Commands | undefined {
  const route = plannedRoute(board);
  const to = route?.path.at(-1);
  if (!route || !to) return;
  const stay = () => {
    chosen.value = null;
    stopWalking(board);
  };
  const label = `Walk ${chosen.value ? "there" : "on"}: ${count(route.moves, "Move")}`;
  return {
    main: { label, run: () => (chosen.value ? walk : walkOn)(board, to) },
    others: [{ label: "Stay here", key: "S", run: stay }],
  };
}

/** The actions have buttons of their own under the map, and the likeliest has the main one too. */
export function commands(board: DungeonBoard, asked: Prompt, usual: Commands): Commands {
  if (turnsRoom(board, asked)) {
    const main = { label: "Lay it so", run: () => respond([turning(board)]) };
    return { main, others: [{ label: "Turn the room", key: "R", run: () => turn(board) }] };
  }
  if (asked.kind === "attack") {
    const clear = { label: "Clear", run: () => resetDraft(null) };
    return { main: usual.main, others: pairs.value.length > 0 ? [clear] : usual.others };
  }
  const [found] = asked.kind === "choose" && asked.fewest === 0 ? asked.options : [];
  if (found !== undefined && board.rooms.some(({ lying }) => lying.includes(found))) {
    return { main: { label: "Take it", run: () => respond([found]) }, others: usual.others };
  }
  if (!ownPriority(board) || offered.value !== null) return usual;
  const deeds = new Set(board.venture?.deeds.map(({ label }) => label));
  const others = usual.others.filter(({ label }) => !deeds.has(label));
  const walking = onTheWay(board);
  if (walking) return { main: walking.main, others: [...walking.others, ...others] };
  const main = nextDeed(board);
  if (!main) return { main: usual.main, others };
  const ending = {
    label: "End turn",
    key: "E",
    run: () => send({ kind: "end_turn", prompt: asked.id }),
  };
  return {
    main,
    others: view.value?.step === "main1" ? [...others, ending] : [usual.main, ...others],
  };
}
