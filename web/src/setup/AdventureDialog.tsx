import { Art } from "../cards/Art";
import type { Adventure } from "../protocol";
import { Dialog } from "../ui/Dialog";

interface Props {
  adventures: readonly Adventure[];
  chosen?: Adventure;
  onChoose: (adventure: Adventure) => void;
  onClose: () => void;
}

export function AdventureDialog({ adventures, chosen, onChoose, onClose }: Props) {
  return (
    <Dialog title="Choose an adventure" class="wide" onClose={onClose}>
      <ul class="adventures">
        {adventures.map((adventure) => (
          <li key={adventure.id}>
            <button
              type="button"
              aria-current={adventure === chosen}
              onClick={() => {
                onChoose(adventure);
                onClose();
              }}
            >
              {adventure.cover ? (
                <Art card={adventure.cover} />
              ) : (
                <span class="art" data-frame="c" />
              )}
              <span>
                <strong>{adventure.title}</strong>
                {adventure.description}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
