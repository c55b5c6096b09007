import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import type { ContentRemark } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { studioApi } from "../api";
import { CardFinder } from "../form/CardFinder";
import { Adders } from "../form/Items";
import { type Slot, useSurroundings } from "../form/slot";
import { isCollection, type Part, partAt } from "./parts";

function CopyCard({ cards }: { cards: Slot }) {
  const [finding, setFinding] = useState(false);
  const { show } = useSurroundings();
  const { run, error } = useAction();
  function copy(name: string) {
    setFinding(false);
    run(async () => show(cards.add(await studioApi.card(name))));
  }
  return (
    <div class="studio-adders">
      <button type="button" class="button" onClick={() => setFinding(true)}>
        Copy a card
      </button>
      <Failure text={error} />
      {finding && (
        <CardFinder title="Copy a card" onPick={copy} onClose={() => setFinding(false)} />
      )}
    </div>
  );
}

interface Props {
  file: Slot;
  parts: readonly Part[];
  shown: Part;
  remarks: readonly ContentRemark[];
}

/** The file's table of contents. On a narrow screen it is folded away. */
export function Outline({ file, parts, shown, remarks }: Props) {
  const { show, cards } = useSurroundings();
  const [unfoldedAt, unfold] = useState<string | null>(null);
  const open = unfoldedAt === shown.path.join();
  const marked = remarks.filter(({ line }) => line).map(({ path }) => partAt(parts, path));
  const links = (some: readonly Part[]) => (
    <ul>
      {some.map((part) => (
        <li key={part.path.join()}>
          <button
            type="button"
            aria-current={part === shown}
            onClick={() => {
              unfold(null);
              show(part.path);
            }}
          >
            <span>{part.name}</span>
            {marked.includes(part) && (
              <b role="img" aria-label="has a remark">
                !
              </b>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <nav class="panel studio-outline" aria-label="Contents" data-open={open}>
      <button
        type="button"
        class="studio-unfold"
        aria-expanded={open}
        onClick={() => unfold(open ? null : shown.path.join())}
      >
        Contents
      </button>
      {links(parts.filter(({ list }) => !list))}
      {file.fields.filter(isCollection).map((slot) => (
        <section key={slot.field.key}>
          <h2>{slot.field.label}</h2>
          {links(parts.filter(({ list }) => list?.field === slot.field))}
          <Adders slot={slot} label={slot.field.label} onAdded={show} />
          {slot.field === cards?.field && <CopyCard cards={slot} />}
        </section>
      ))}
    </nav>
  );
}
