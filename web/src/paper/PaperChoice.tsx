import type { ComponentChildren } from "preact";
import { Segments } from "../ui/Segments";
import "./choice.css";

const LONGEST_NAME = 24;

export interface Medium {
  paper: boolean;
  /** On paper, and with no deck list. */
  unlisted?: boolean;
  name?: string;
}

interface Props {
  offered?: boolean;
  value: Medium;
  /** The seat's name, where it is asked for here. */
  name?: string;
  onChange: (value: Medium) => void;
  /** The choice of a deck. */
  children: ComponentChildren;
}

/** Whether a seat's cards are on the screen or on the real table, and then its deck. */
export function PaperChoice({ offered = true, value, name, onChange, children }: Props) {
  const paper = offered && value.paper;
  const unlisted = value.unlisted ?? false;
  return (
    <>
      {offered && (
        <div class="paper-choice">
          <Segments
            label="Where the cards are"
            options={{ screen: "Cards on screen", paper: "Paper cards" }}
            value={paper ? "paper" : "screen"}
            onChange={(to) => onChange({ paper: to === "paper", unlisted: value.unlisted ?? true })}
          />
          {paper && (
            <>
              <p>
                You shuffle, draw and pay with your own cards, and tell the table what you cast. It
                runs the other side and keeps the books.
              </p>
              {name !== undefined && (
                <input
                  aria-label="Player's name"
                  placeholder="Player's name"
                  maxLength={LONGEST_NAME}
                  value={name}
                  onInput={({ currentTarget }) => onChange({ paper, name: currentTarget.value })}
                />
              )}
              <label class="on-paper">
                <input
                  type="checkbox"
                  checked={!unlisted}
                  onChange={() => onChange({ paper, unlisted: !unlisted })}
                />
                Give a deck list, to play each card with one tap
              </label>
            </>
          )}
        </div>
      )}
      {!(paper && unlisted) && children}
    </>
  );
}
