import tap from "mana:tap";
import { hasType, pictureOf } from "../../../cards/looks";
import { Symbols } from "../../../cards/Symbols";
import type { CardView } from "../../../protocol";
import { Icon } from "../../../ui/Icon";

/** A land as ground, in the colours of its mana. One that is not basic has its name too. */
export function Terrain({ card }: { card: CardView }) {
  const colours = card.colors.toLowerCase() || "c";
  const tints = {
    "--first": `var(--terrain-${colours.at(0)})`,
    "--second": `var(--terrain-${colours.at(-1)})`,
  };
  const mana = card.colors.length > 2 ? "" : (card.colors || "C").replace(/./g, "{$&}");
  return (
    <span class="terrain" aria-hidden="true" data-many={colours.length > 2} style={tints}>
      <Icon of={pictureOf(card)} class="landmark" />
      {!hasType(card, "Basic") && <span class="terrain-name">{card.name}</span>}
      <span class="terrain-mana">
        {card.tapped ? <Icon of={tap} class="terrain-tapped" /> : <Symbols text={mana} />}
      </span>
    </span>
  );
}
