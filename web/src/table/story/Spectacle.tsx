import jaws from "icon:wolf-trap";
import { CardFace } from "../../cards/CardFace";
import { Symbols } from "../../cards/Symbols";
import { Icon } from "../../ui/Icon";
import { events } from "../state/game";
import "./spectacle.css";

/** Banners and cards that flip up. The log says the same, so a screen reader passes this by. */
export function Spectacle() {
  const banner = events.value.find((event) => event.kind === "banner");
  const reveals = events.value.filter((event) => event.kind === "reveal");
  return (
    <div class="spectacle" aria-hidden="true">
      {banner && (
        <div key={banner} class="banner" data-tone={banner.tone}>
          {banner.tone === "danger" && <Icon of={jaws} />}
          <strong>{banner.text}</strong>
          <span>
            <Symbols text={banner.detail} />
          </span>
        </div>
      )}
      {reveals.length > 0 && (
        <div key={reveals[0]} class="reveals" style={{ "--cards": reveals.length }}>
          {reveals.map(({ card, caption }, at) => (
            <figure key={at} style={{ "--place": at }}>
              <div class="flip">
                <CardFace card={card} />
              </div>
              <figcaption>{caption}</figcaption>
            </figure>
          ))}
        </div>
      )}
    </div>
  );
}
