import { CardFace } from "../cards/CardFace";
import { Mention } from "../cards/Mention";
import { lookOf } from "../formats";
import type { Adventure, FormatInfo } from "../protocol";
import { openRules } from "../rules/RulesDialog";

interface Props {
  format: FormatInfo;
  adventure?: Adventure;
  onChoose: (adventure?: Adventure) => void;
}

export function Poster({ format, adventure, onChoose }: Props) {
  const look = lookOf(format.id);
  return (
    <div class="panel poster">
      <look.Cover />
      <div class="poster-words">
        {adventure?.cover && (
          <Mention card={adventure.cover} class="piece poster-card">
            <CardFace card={adventure.cover} />
          </Mention>
        )}
        {adventure && <p class="eyebrow">{format.title}</p>}
        <h1>{adventure?.title ?? format.title}</h1>
        <p>{adventure?.description || look.sentence}</p>
        {format.adventures.length > 1 && (
          <select
            aria-label="Adventure"
            onChange={(event) => onChoose(format.adventures[event.currentTarget.selectedIndex])}
          >
            {format.adventures.map(({ id, title }) => (
              <option key={id}>{title}</option>
            ))}
          </select>
        )}
        {adventure && (
          <button type="button" class="link" onClick={() => openRules(format.id)}>
            Read the full rules
          </button>
        )}
      </div>
    </div>
  );
}
