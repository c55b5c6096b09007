import { api } from "../app/api";
import { useRequest } from "../app/useRequest";
import { decksApi } from "../builder/api";
import { KnownShelf } from "../builder/picker/useShelf";
import { Failure } from "../ui/Failure";
import { Page } from "../ui/Page";
import { SetupForm } from "./SetupForm";
import type { Wanted } from "./useTableDraft";
import "./poster.css";
import "./setup.css";

export function Setup({ format, wanted }: { format: string; wanted: Wanted }) {
  // If the decks do not come, each picker asks again and says why.
  const { value, error, reload } = useRequest(() =>
    Promise.all([api.catalog(), decksApi.shelf().catch(() => undefined)]),
  );
  const [catalog, shelf] = value ?? [];
  const info = catalog?.formats.find(({ id }) => id === format);
  return (
    <Page class="setup" format={format}>
      <Failure text={error} retry={reload} />
      {catalog && !info && <Failure text="That format is not available." />}
      <KnownShelf.Provider value={shelf}>
        {catalog && info && <SetupForm format={info} bots={catalog.bots} wanted={wanted} />}
      </KnownShelf.Provider>
    </Page>
  );
}
