import type { ComponentChildren } from "preact";
import type { CardView } from "../protocol";
import { inspect, inspectable } from "./inspection";
import { spokenText } from "./looks";

interface Props {
  card: CardView;
  class?: string;
  children?: ComponentChildren;
}

/** A card that can only be looked at: its name, or `children` in its place. */
export function Mention({ card, class: look = "mention", children }: Props) {
  return (
    <button
      type="button"
      class={look}
      aria-description={spokenText(card)}
      {...inspectable(card)}
      onClick={(event) => inspect(card, event.currentTarget)}
    >
      <span class={children ? "spoken" : undefined}>{card.name}</span>
      {children}
    </button>
  );
}
