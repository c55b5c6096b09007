import { useState } from "preact/hooks";
import type { CardView } from "../protocol";
import { CardFace } from "./CardFace";
import { giveUpOn, photographOf } from "./photographs";

/**
 * Scryfall's picture where there is one, and until it has loaded our own drawing. Scryfall allows
 * no picture to be cropped or covered, so use this only where the whole card lies free.
 */
export function WholeCard({ card }: { card: CardView }) {
  const address = photographOf(card);
  const [loaded, setLoaded] = useState("");
  return (
    <>
      {address && (
        <img
          key={address}
          class="photograph"
          src={address}
          alt=""
          referrerpolicy="no-referrer"
          hidden={loaded !== address}
          onLoad={() => setLoaded(address)}
          onError={() => giveUpOn(card)}
        />
      )}
      {loaded !== address && <CardFace card={card} />}
    </>
  );
}
