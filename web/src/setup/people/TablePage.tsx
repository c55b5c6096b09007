import { useEffect } from "preact/hooks";
import { isHost, keys } from "../../app/keys";
import { links } from "../../app/route";
import { HostKey } from "../../home/HostKey";
import { Table } from "../../table/Table";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { people } from "./api";
import { useAttendance } from "./useAttendance";
import { WaitingRoom } from "./WaitingRoom";

/** A table's waiting room until its game begins, and then the game. */
export function TablePage({ id }: { id: string }) {
  const { attendance, error, refused, refresh } = useAttendance(
    () => people.at(id),
    ({ table }) => !table.waiting,
  );
  const host = isHost.value;
  useEffect(() => {
    if (refused !== 403 || !host) return;
    keys.keepSeat(id, "");
    refresh();
  }, [refused, host]);
  if (attendance?.table.waiting) {
    return <WaitingRoom attendance={attendance} error={error} onChange={refresh} />;
  }
  if (attendance) return <Table id={id} />;
  if (!error) return null;
  return (
    <Page class="notice-page">
      <h1>{refused ? "This game cannot be opened" : "Looking for the game…"}</h1>
      <Failure text={error} />
      {refused === 403 && !host && <HostKey open={false} />}
      <a class="button" href={links.home}>
        Back to the home page
      </a>
    </Page>
  );
}
