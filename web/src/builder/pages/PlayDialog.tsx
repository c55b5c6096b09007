import { api } from "../../app/api";
import { links } from "../../app/route";
import { useRequest } from "../../app/useRequest";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { favourite } from "../picker/favourite";

export function PlayDialog({ deck, onClose }: { deck: string; onClose: () => void }) {
  const { value: catalog, error, reload } = useRequest(api.catalog);
  return (
    <Dialog title="Play this deck" onClose={onClose}>
      <Failure text={error} retry={reload} />
      {catalog?.formats.map(({ id, title }) => (
        <a key={id} class="button" href={links.setup(id)} onClick={() => favourite.set(id, deck)}>
          {title}
        </a>
      ))}
    </Dialog>
  );
}
