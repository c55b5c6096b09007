import { api } from "../app/api";
import { useRequest } from "../app/useRequest";
import { Failure } from "../ui/Failure";
import { Page } from "../ui/Page";
import { SetupForm } from "./SetupForm";
import type { Wanted } from "./useTableDraft";
import "./poster.css";
import "./setup.css";

export function Setup({ format, wanted }: { format: string; wanted: Wanted }) {
  const { value: catalog, error, reload } = useRequest(api.catalog);
  const info = catalog?.formats.find(({ id }) => id === format);
  return (
    <Page class="setup" format={format}>
      <Failure text={error} retry={reload} />
      {catalog && !info && <Failure text="That format is not available." />}
      {catalog && info && <SetupForm format={info} bots={catalog.bots} wanted={wanted} />}
    </Page>
  );
}
