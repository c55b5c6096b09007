import { CardFace } from "../../cards/CardFace";
import { spokenText } from "../../cards/looks";
import type { FaceReading } from "../../protocol";
import { hasUnread } from "./useReading";
import "./face.css";

export function FaceAside({ reading }: { reading: FaceReading }) {
  const { card, doubts } = reading;
  const assisted = hasUnread(reading) || doubts.length > 0;
  return (
    <figure class="studio-face" data-assisted={assisted}>
      <div role="img" aria-label={`${card.name}. ${spokenText(card)}`}>
        <CardFace card={card} />
      </div>
      <figcaption>{assisted ? "Assisted: partly played by hand" : "✓ Automated"}</figcaption>
    </figure>
  );
}
