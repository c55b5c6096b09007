import hand from "icon:hand";
import type { CardView } from "../../protocol";
import { Icon } from "../../ui/Icon";

export function AssistedMark({ card }: { card: CardView }) {
  if (!card.unread.length) return null;
  const words = `Assisted. You carry out by hand: ${card.unread.join(" ")}`;
  return (
    <span class="assisted" role="img" aria-label={words}>
      <Icon of={hand} />
      <span>Assisted</span>
    </span>
  );
}
