import boots from "icon:boot-prints";
import swap from "icon:card-exchange";
import swords from "icon:crossed-swords";
import hand from "icon:grab";
import chest from "icon:open-treasure-chest";
import type { DeedView, DungeonBoard, VentureView } from "../../protocol";
import { nameOf, tell } from "../../table/state/game";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import { COMPASS } from "./map/geometry";
import { act, ownPriority } from "./walking";

const ACTIONS = 2;
const KINDS = [
  { kind: "combat", name: "Combat", icon: swords },
  { kind: "interact", name: "Interact", icon: hand },
  { kind: "loot", name: "Loot", icon: chest },
  { kind: "swap", name: "Swap", icon: swap },
] as const;

function Left({ venture }: { venture: VentureView | null }) {
  const left = venture?.actions_left ?? 0;
  return (
    <p class="actions-left">
      {Array.from({ length: Math.max(ACTIONS, left) }, (_, at) => (
        <i key={at} data-left={at < left} />
      ))}
      {Array.from({ length: venture?.extra_moves ?? 0 }, (_, at) => (
        <Icon key={at} of={boots} />
      ))}
      <span>
        {count(left, "action")}
        {venture?.extra_moves ? ` +${count(venture.extra_moves, "Move")}` : ""}
      </span>
    </p>
  );
}

/** D15: each action is a button, and one that cannot be taken says why. */
export function Deeds({ board }: { board: DungeonBoard }) {
  const { venture } = board;
  const deeds = (ownPriority(board) && venture?.deeds) || [];
  const whyNot = (kind: string) => {
    if (ownPriority(board))
      return venture?.why_not[kind] ?? "There is no way through on that side.";
    return `Actions wait for ${venture ? nameOf(venture.seat) : "a player"}'s action phase.`;
  };
  const works = (kind: string, deed?: DeedView) => ({
    "aria-disabled": !deed,
    "data-mark": deed && "option",
    onClick: () => (deed ? act(board, deed) : tell(whyNot(kind))),
  });
  return (
    <section class="deeds" aria-label="Actions">
      <Left venture={venture} />
      <div class="moves">
        <Icon of={boots} />
        {[3, 0, 2, 1].map((side) => {
          const deed = deeds.find((one) => one.kind === "move" && one.side === side);
          const name = `Move ${COMPASS[side]}`;
          const label = deed ? `${name}: ${count(deed.moves, "Move")} to go through` : name;
          return (
            <button
              key={side}
              type="button"
              class="button"
              aria-label={label}
              title={label}
              {...works("move", deed)}
            >
              <i class="pointer" style={{ "--side": side }} />
              {deed && deed.moves > 1 && <small aria-hidden="true" data-moves={deed.moves} />}
            </button>
          );
        })}
      </div>
      {KINDS.flatMap(({ kind, name, icon }) => {
        const found = deeds.filter((deed) => deed.kind === kind);
        return (found.length > 0 ? found : [undefined]).map((deed) => (
          <button
            key={`${kind} ${deed?.label}`}
            type="button"
            class="button deed"
            title={deed?.label ?? name}
            aria-label={deed?.label}
            {...works(kind, deed)}
          >
            <Icon of={icon} />
            <span>
              {found.length === 1 && deed?.label.startsWith(name) ? name : (deed?.label ?? name)}
            </span>
          </button>
        ));
      })}
    </section>
  );
}
