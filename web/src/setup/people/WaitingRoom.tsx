import { api } from "../../app/api";
import { useAction } from "../../app/useAction";
import type { Attendance } from "../../protocol";
import { confirmFirst } from "../../ui/ConfirmDialog";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { count } from "../../ui/words";
import { Invitation } from "./Invitation";
import { OtherDevice } from "./OtherDevice";
import { Roster } from "./Roster";
import { TablePoster } from "./TablePoster";
import "./people.css";

interface Props {
  attendance: Attendance;
  error?: string;
  onChange: () => void;
}

export function WaitingRoom({ attendance, error, onChange }: Props) {
  const { table, invitation } = attendance;
  const starting = useAction();
  const empty = attendance.seats.filter((seat) => seat.free && !seat.person).length;
  const start = () => api.start(table.id).then(onChange);
  const startAnyway = () =>
    confirmFirst({
      title: `Start with ${count(empty, "seat")} free?`,
      text: "A bot plays a free seat, with a built-in deck. A friend who comes later takes over from it.",
      verb: "Start now",
      act: start,
    });
  return (
    <Page class="setup" format={table.format}>
      <div class="setup-form">
        <TablePoster table={table} eyebrow="The table is set" />
        <div class="setup-choices">
          {invitation && (
            <div class="panel seat-picker">
              <Invitation invitation={invitation} />
            </div>
          )}
          <section class="panel seat-picker">
            <h2>At the table</h2>
            <Roster attendance={attendance} onChange={onChange} />
            <OtherDevice attendance={attendance} />
          </section>
          <div class="setup-start">
            <Failure text={error || starting.error} />
            {invitation ? (
              <button
                type="button"
                class={empty ? "button large" : "button primary large"}
                disabled={starting.busy}
                onClick={empty ? startAnyway : () => starting.run(start)}
              >
                Start the game
              </button>
            ) : (
              <p class="panel waiting-note" role="status">
                You're in. The game begins when the host starts it.
              </p>
            )}
          </div>
        </div>
      </div>
    </Page>
  );
}
