import { events } from "../state/game";

/** The damage or healing that is being shown on these cards or seats. */
export function Floats({ ids }: { ids: readonly number[] }) {
  const total = (kind: "damage" | "healing") =>
    events.value.reduce(
      (sum, event) =>
        event.kind === kind && ids.includes(event.target) ? sum + event.amount : sum,
      0,
    );
  const [damage, healing] = [total("damage"), total("healing")];
  return (
    <>
      {damage > 0 && <span class="float">−{damage}</span>}
      {healing > 0 && <span class="float healing">+{healing}</span>}
    </>
  );
}
