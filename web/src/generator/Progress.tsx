import type { Commission } from "../protocol";

export function Progress({ commission, onCancel }: { commission: Commission; onCancel(): void }) {
  const { games, share } = commission;
  return (
    <div class="generator-progress">
      <label>
        {games ? `Bots are trying it out: ${games} games so far` : "Gathering the monsters"}
        <progress key={games > 0} {...(games && { value: share })} />
      </label>
      <p>It takes half a minute or more. You can leave the page and come back.</p>
      <button type="button" class="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
