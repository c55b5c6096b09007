import { inspectable } from "../../cards/inspection";
import { hasType } from "../../cards/looks";
import type { PlayerView } from "../../protocol";
import { click } from "../state/clicks";
import { subjects } from "../state/draft";
import { cardsOf, nameOf, players, view } from "../state/game";
import type { ManualTool } from "./catalogue";

type Group = readonly [title: string, ids: readonly number[]];

const ZONES = ["hand", "library", "graveyard", "exile", "command"] as const;

const isLand = (id: number) => cardsOf([id]).some((card) => hasType(card, "Land"));
const landsLast = (a: number, b: number) =>
  Number(isLand(a)) - Number(isLand(b)) || nameOf(a).localeCompare(nameOf(b));
const fielded = ({ name, battlefield }: PlayerView): Group => [
  `${name}: battlefield`,
  battlefield.toSorted(landsLast),
];

/** All that a tool can be used on, by where it is. */
export function groupsFor(on: ManualTool["on"]): Group[] {
  const all = players.value;
  const seats: Group = ["Players", all.map(({ seat }) => seat)];
  const living: Group = ["Players", all.flatMap(({ seat, life }) => (life === null ? [] : seat))];
  const stack: Group = ["The stack", view.value?.stack.map(({ id }) => id) ?? []];
  const elsewhere = all.flatMap((player) =>
    ZONES.map((zone): Group => [`${player.name}: ${zone}`, player[zone]]),
  );
  const groups = {
    player: [seats],
    spell: [stack],
    permanent: all.map(fielded),
    target: [living, ...all.map(fielded)],
    card: [...all.map(fielded), ...elsewhere, stack],
  };
  return groups[on].filter(([, ids]) => ids.length > 0);
}

/** They can also be chosen where they lie on the table. */
export function Subjects({ on }: Pick<ManualTool, "on">) {
  const groups = groupsFor(on);
  if (groups.length === 0) return <p>There is nothing to use this on.</p>;
  return (
    <>
      {groups.map(([title, ids]) => (
        <fieldset key={title} class="chips">
          <legend>{title}</legend>
          {ids.map((id) => {
            const card = view.value?.cards[id];
            return (
              <button
                key={id}
                type="button"
                class="chip"
                aria-pressed={subjects.value.includes(id)}
                {...(card && inspectable(card))}
                onClick={() => click(id)}
              >
                {nameOf(id)}
                {card && card.power !== null && ` ${card.power}/${card.toughness}`}
                {card?.tapped && <small> tapped</small>}
              </button>
            );
          })}
        </fieldset>
      ))}
    </>
  );
}
