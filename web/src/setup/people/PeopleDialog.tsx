import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { ownName } from "../../app/keys";
import { route } from "../../app/route";
import { useAction } from "../../app/useAction";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { NameField } from "../NameField";
import { people } from "./api";
import { Invitation } from "./Invitation";
import { OtherDevice } from "./OtherDevice";
import { Roster } from "./Roster";
import { useAttendance } from "./useAttendance";
import "./people.css";

const shown = signal("");

export function openPeople(table: string) {
  shown.value = table;
}

function close() {
  shown.value = "";
}

route.subscribe(close);

function Rename({ id, onChange }: { id: string; onChange: () => void }) {
  const [name, setName] = useState(ownName.get());
  const { run, error } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    ownName.set(name);
    run(() => people.rename(id, name).then(onChange));
  };
  return (
    <details>
      <summary>Change your name</summary>
      <form class="rename" onSubmit={submit}>
        <NameField value={name} onChange={setName} />
        <button type="submit" class="button">
          Change
        </button>
      </form>
      <Failure text={error} />
    </details>
  );
}

function People({ id }: { id: string }) {
  const { attendance, error, refresh } = useAttendance(() => people.at(id));
  return (
    <Dialog title="At this table" class="people-dialog" onClose={close}>
      <Failure text={error} />
      {attendance && (
        <>
          {attendance.invitation && <Invitation invitation={attendance.invitation} />}
          <Roster attendance={attendance} onChange={refresh} />
          <OtherDevice attendance={attendance} open={!attendance.invitation} />
          <Rename id={id} onChange={refresh} />
        </>
      )}
    </Dialog>
  );
}

export function PeopleDialog() {
  return shown.value ? <People key={shown.value} id={shown.value} /> : null;
}
