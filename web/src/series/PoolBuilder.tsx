import type { ComponentChildren } from "preact";
import { go } from "../app/route";
import { useRequest } from "../app/useRequest";
import { Builder } from "../builder/Builder";
import type { Decklist, Workbench } from "../protocol";
import { Failure } from "../ui/Failure";

interface Props {
  owner: string;
  draftKey: string;
  back: { label: string; href: string };
  load: () => Promise<Workbench>;
  save: (deck: Decklist) => Promise<unknown>;
  children?: ComponentChildren;
}

/** A page with the builder, on the cards that someone owns. Saving leads back. */
export function PoolBuilder({ owner, draftKey, back, load, save, children }: Props) {
  const { value: bench, error, reload } = useRequest(load);
  const wayBack = (
    <a class="button quiet" href={back.href}>
      ‹ {back.label}
    </a>
  );
  async function saveAndLeave(deck: Decklist) {
    await save(deck);
    go(back.href);
  }
  return (
    <main class="deck-page">
      <h1 class="spoken">The deck of {owner}</h1>
      {error && wayBack}
      <Failure text={error} retry={reload} />
      {bench && (
        <Builder
          deck={bench.deck}
          draftKey={draftKey}
          collection={{ cards: bench.collection, fresh: bench.fresh }}
          least={bench.least}
          fixed
          saveLabel="Save deck"
          onSave={saveAndLeave}
          back={wayBack}
        >
          {children}
        </Builder>
      )}
    </main>
  );
}
