import type { CardView } from "../protocol";
import { Icon } from "../ui/Icon";
import { frameOf, pictureOf, variantOf } from "./looks";
import "./art.css";

export function Art({ card }: { card: CardView }) {
  return (
    <span class="art" data-frame={frameOf(card)} data-variant={variantOf(card) % 5}>
      <Icon of={pictureOf(card)} />
    </span>
  );
}
