import { DecksPage } from "../builder/pages/DecksPage";
import { Inspector } from "../cards/Inspector";
import { Home } from "../home/Home";
import { RulesDialog } from "../rules/RulesDialog";
import { Setup } from "../setup/Setup";
import { Table } from "../table/Table";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { route } from "./route";

function Page() {
  const { page, id } = route.value;
  if (page === "table") return <Table key={id} id={id} />;
  if (page === "new") return <Setup key={id} format={id} />;
  if (page === "decks") return <DecksPage id={id} />;
  return <Home />;
}

export function App() {
  return (
    <>
      <Page />
      <RulesDialog />
      <ConfirmDialog />
      <Inspector />
    </>
  );
}
