import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";

const SEARCHES = {
  "t:goblin mv<=2": "Goblins of mana value 2 or less",
  'c:r o:"any target"': "Red cards with those words",
  "kw:flying pow>=4": "Large fliers",
  "(t:elf or t:druid) -c:b": "Either type, and not black",
  "is:assisted": "Cards with text that you carry out by hand",
  "t:dragon order:mv": "Dragons, the cheapest first",
};

const KEYS = {
  "/": "Go to the search box",
  Enter: "Add the first card found; “4 shock” adds four",
  "Shift+Enter": "Add it to the sideboard",
  Arrows: "Walk through the cards found, or the deck",
  "+ and −": "One more or one fewer; a right click takes one out too",
  Delete: "In the deck, take out every copy",
  S: "To the sideboard, or back",
  C: "Make it the commander",
  "Ctrl+Z": "Undo; with Shift, redo",
};

export function SearchHelp({ onTry }: { onTry: (query: string) => void }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const attempt = (query: string) => {
    onTry(query);
    close();
  };
  return (
    <>
      <button
        type="button"
        class="button"
        aria-label="Searches and keys"
        title="Searches and keys"
        onClick={() => setOpen(true)}
      >
        ?
      </button>
      {open && (
        <Dialog title="Searches and keys" class="search-help" onClose={close}>
          <p>
            Plain words look in names, then types, then rules text. Scryfall's syntax works too.
          </p>
          <dl>
            {Object.entries(SEARCHES).map(([query, meaning]) => (
              <div key={query}>
                <dt>
                  <button type="button" class="link" onClick={() => attempt(query)}>
                    {query}
                  </button>
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
          <dl>
            {Object.entries(KEYS).map(([key, meaning]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
