import { copiesIn, costLabel, costStep, DEAREST } from "../deck/groups";
import type { Held } from "../state/lists";

export function Curve({ spells }: { spells: readonly Held[] }) {
  const columns = Array.from({ length: DEAREST + 1 }, (_, step) => {
    const cards = spells.filter((card) => costStep(card) === step);
    const creatures = copiesIn(cards.filter((card) => card.types.includes("Creature")));
    return { label: costLabel(step), all: copiesIn(cards), creatures };
  });
  const tallest = Math.max(4, ...columns.map(({ all }) => all));
  const mana = spells.reduce((sum, card) => sum + card.mana_value * card.count, 0);
  return (
    <section aria-label="Mana curve">
      <h3>
        Mana curve {spells.length > 0 && <span>mean {(mana / copiesIn(spells)).toFixed(1)}</span>}
      </h3>
      <div class="curve">
        {columns.map(({ label, all, creatures }) => (
          <div
            key={label}
            role="img"
            aria-label={`${all} at ${label} mana, ${creatures} creatures`}
          >
            <b>{all || ""}</b>
            <i data-kind="other" style={{ "--share": (all - creatures) / tallest }} />
            <i data-kind="creature" style={{ "--share": creatures / tallest }} />
            <span>{label}</span>
          </div>
        ))}
      </div>
      <p class="legend">
        <i data-kind="creature" /> Creatures <i data-kind="other" /> Other spells
      </p>
    </section>
  );
}
