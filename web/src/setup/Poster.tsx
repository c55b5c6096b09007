import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { links } from "../app/route";
import { CardFace } from "../cards/CardFace";
import { Mention } from "../cards/Mention";
import { lookOf } from "../formats";
import type { Adventure, FormatInfo } from "../protocol";
import { openRules } from "../rules/RulesDialog";
import { AdventureDialog } from "./AdventureDialog";

interface Props {
  format: FormatInfo;
  adventure?: Adventure;
  onChoose: (adventure?: Adventure) => void;
  /** More that can be done with the adventure. */
  children?: ComponentChildren;
}

export function Poster({ format, adventure, onChoose, children }: Props) {
  const look = lookOf(format.id);
  const [choosing, setChoosing] = useState(false);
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
        <p>{adventure?.description || format.blurb || look.sentence}</p>
        {adventure && (
          <div class="poster-actions">
            {format.adventures.length > 1 && (
              <button type="button" class="button" onClick={() => setChoosing(true)}>
                Choose another adventure
              </button>
            )}
            {format.id === "encounter" && (
              <a class="button" href={links.generator}>
                Make one to order
              </a>
            )}
            {children}
            <button type="button" class="link" onClick={() => openRules(format.id)}>
              Read the full rules
            </button>
          </div>
        )}
        {choosing && (
          <AdventureDialog
            adventures={format.adventures}
            chosen={adventure}
            onChoose={onChoose}
            onClose={() => setChoosing(false)}
          />
        )}
      </div>
    </div>
  );
}
