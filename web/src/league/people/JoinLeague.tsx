import { useState } from "preact/hooks";
import { keys, ownName } from "../../app/keys";
import { goInstead } from "../../app/route";
import { useAction } from "../../app/useAction";
import { useRequest } from "../../app/useRequest";
import type { Enrolling, LeagueView } from "../../protocol";
import { CannotOpen } from "../../series/CannotOpen";
import { follow } from "../../series/follow";
import { NameField } from "../../setup/NameField";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { FORMAT, leagues } from "../api";
import { Filter } from "../records/Filter";
import { LeaguePoster } from "../start/LeaguePoster";

function JoinForm({ view, invitation }: { view: LeagueView; invitation: string }) {
  const free = view.players.filter((each) => each.played_by === "friend" && !each.fellow);
  const [name, setName] = useState(ownName.get());
  const [seat, setSeat] = useState(free[0]?.id ?? null);
  const { run, busy, error } = useAction();
  async function join(who: Partial<Enrolling>) {
    keys.keepSeat(view.id, (await leagues.join(view.id, invitation, who)).key);
    goInstead(leagues.page(view.id));
  }
  function submit(event: Event) {
    event.preventDefault();
    ownName.set(name);
    run(() => join({ name, seat }));
  }
  return (
    <form class="setup-form" onSubmit={submit}>
      <LeaguePoster title={view.title}>
        You are invited to a league of {view.players.length}. {view.status}.
      </LeaguePoster>
      <div class="panel seat-picker">
        {view.fellows
          .filter(({ awaited }) => awaited)
          .map(({ id, name }) => (
            <button
              key={id}
              type="button"
              class="button"
              onClick={() => run(() => join({ fellow: id }))}
            >
              I am {name}, and I am back
            </button>
          ))}
        <NameField value={name} onChange={setName} />
        <Filter
          label="Your seat"
          all="No seat: only look on"
          options={free.map(({ id, name }) => [id, `The seat of ${name}`])}
          value={seat}
          onChange={setSeat}
        />
        <p>Join once, and this device keeps your seat for every evening.</p>
        <Failure text={error} />
        <button type="submit" class="button primary large" disabled={busy}>
          Join the league
        </button>
      </div>
    </form>
  );
}

export function JoinLeague({ id, invitation }: { id: string; invitation: string }) {
  const { value, error } = useRequest(() => follow(leagues, id, invitation));
  if (error) return <CannotOpen kind="league" error={error} refused={404} />;
  return value ? (
    <Page class="setup" format={FORMAT}>
      <JoinForm view={value} invitation={invitation} />
    </Page>
  ) : null;
}
