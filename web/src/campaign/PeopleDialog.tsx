import { useState } from "preact/hooks";
import { ownName } from "../app/keys";
import { useAction } from "../app/useAction";
import { HOST } from "../series/api";
import { Fellow } from "../series/Fellow";
import { NameField } from "../setup/NameField";
import { Invitation } from "../setup/people/Invitation";
import { linkTo, outsideUrl } from "../setup/people/reach";
import { ShareLink } from "../setup/people/ShareLink";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { campaignLinks } from "./api";
import type { Saga } from "./saga";

export function MasterChoice({ saga }: { saga: Saga }) {
  const { run, error } = useAction();
  return (
    <>
      <label class="choice-line">
        Game master
        <select
          value={saga.master}
          disabled={!saga.host}
          onChange={({ currentTarget: { value } }) =>
            run(() => saga.deeds.change({ master: value }))
          }
        >
          <option value="">Nobody (autopilot)</option>
          {saga.fellows.map(({ id, name }) => (
            <option key={id} value={id}>
              {id === saga.you ? "You" : name}
            </option>
          ))}
        </select>
      </label>
      <Failure text={error} />
    </>
  );
}

function partOf(saga: Saga, fellow: string): string {
  const heroes = saga.active.filter((hero) => hero.owner === fellow && !hero.by_bot);
  return heroes.length > 0 ? `plays ${heroes.map((hero) => hero.name).join(", ")}` : "";
}

function HostName({ saga }: { saga: Saga }) {
  const [name, setName] = useState(saga.nameOf(HOST));
  const { run, error } = useAction();
  const save = (event: Event) => {
    event.preventDefault();
    if (name === saga.nameOf(HOST)) return;
    run(() => saga.deeds.change({ name }).then(() => ownName.set(name)));
  };
  return (
    <form onSubmit={save} onFocusOut={save}>
      <NameField value={name} onChange={setName} />
      <Failure text={error} />
    </form>
  );
}

export function PeopleDialog({ saga, onClose }: { saga: Saga; onClose: () => void }) {
  const { id, invitation, key } = saga;
  return (
    <Dialog title={saga.host ? "Invite friends" : "People"} class="fellows" onClose={onClose}>
      {saga.host ? (
        <>
          <Invitation invitation={invitation} link={campaignLinks.key(id, invitation)} />
          <p class="muted">A friend joins once, and keeps their character from then on.</p>
          <HostName saga={saga} />
        </>
      ) : (
        <ShareLink
          label="Your own link"
          link={linkTo(campaignLinks.key(id, key))}
          scannable={Boolean(outsideUrl.value)}
        >
          <p>Your own link, for another device. Whoever opens it plays your characters.</p>
        </ShareLink>
      )}
      <ul class="fellow-list">
        {saga.fellows.map((fellow) => (
          <Fellow
            key={fellow.id}
            fellow={fellow}
            part={partOf(saga, fellow.id)}
            leaving="Their characters stay, and wait for another friend."
            deeds={saga.host ? saga.deeds : undefined}
          />
        ))}
      </ul>
      <MasterChoice saga={saga} />
    </Dialog>
  );
}
