import { api } from "../app/api";
import { links } from "../app/route";
import { useRequest } from "../app/useRequest";
import { Failure } from "../ui/Failure";
import { SetupForm } from "./SetupForm";
import "./setup.css";

export function Setup({ format }: { format: string }) {
  const { value: catalog, error, reload } = useRequest(api.catalog);
  const info = catalog?.formats.find(({ id }) => id === format);
  return (
    <div class="page setup" data-format={format}>
      <nav>
        <a class="button quiet" href={links.home}>
          ‹ Manaquest
        </a>
      </nav>
      <main>
        <Failure text={error} retry={reload} />
        {catalog && !info && <Failure text="That format is not available." />}
        {catalog && info && <SetupForm format={info} decks={catalog.decks} />}
      </main>
    </div>
  );
}
