import hood from "icon:cowled";
import cog from "icon:robot-golem";
import eye from "icon:semi-closed-eye";
import helm from "icon:visored-helm";
import chair from "icon:wooden-chair";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { keys } from "../../app/keys";
import { go, links } from "../../app/route";
import { useAction } from "../../app/useAction";
import type { Attendance, SeatInfo, Spectator } from "../../protocol";
import { confirmFirst } from "../../ui/ConfirmDialog";
import { Failure } from "../../ui/Failure";
import { type Drawing, Icon } from "../../ui/Icon";
import { people } from "./api";
import { ChangeDeck } from "./ChangeDeck";

export function nameOf({ name, free, role }: SeatInfo): string {
  return name || (free ? "Free seat" : role ? "The autopilot" : "A bot");
}

function noteOn(seat: SeatInfo, waiting: boolean): string {
  const brings = seat.role || seat.deck;
  if (!seat.free) return brings;
  if (seat.person) return `${brings} · can be taken by invitation`;
  if (waiting) return seat.role ? `${seat.role} · waiting for a friend` : "Waiting for a friend";
  return `${brings} · ${seat.role ? "the autopilot" : "a bot"} plays until a friend comes`;
}

interface RowProps {
  icon: Drawing;
  name: string;
  note: string;
  you: boolean;
  number?: number;
  empty?: boolean;
  children?: ComponentChildren;
}

function Row({ icon, name, note, you, number, empty, children }: RowProps) {
  return (
    <li data-number={number} data-empty={empty}>
      <Icon of={icon} />
      <span class="roster-words">
        <strong>
          <bdi>{name}</bdi> {you && <small>(you)</small>}
        </strong>
        <span>{note}</span>
      </span>
      <span class="roster-actions">{children}</span>
    </li>
  );
}

/** Everyone at a table, with what the viewer may change. */
export function Roster({ attendance, onChange }: { attendance: Attendance; onChange: () => void }) {
  const { table, you } = attendance;
  const hosting = Boolean(attendance.invitation);
  const { run, error } = useAction();
  const [changing, setChanging] = useState<SeatInfo>();

  const button = (text: string, about: string, onClick: () => void) => (
    <button type="button" class="link" aria-label={`${text} (${about})`} onClick={onClick}>
      {text}
    </button>
  );
  const offer = (seat: SeatInfo, free: boolean) =>
    people.offer(table.id, seat.number, free).then(onChange);
  const leave = () =>
    confirmFirst({
      title: "Leave this table?",
      text: "A bot takes over any seat of yours. The invitation lets you come back.",
      verb: "Leave",
      act: async () => {
        await people.remove(table.id, you);
        keys.keepSeat(table.id, "");
        go(links.home);
      },
    });
  const remove = ({ person, name }: Spectator) =>
    confirmFirst({
      title: `Remove ${name}?`,
      text: "A bot takes over any seat of theirs. The invitation changes, so that they cannot come back by the old one.",
      verb: "Remove",
      act: () => people.remove(table.id, person).then(onChange),
    });
  const letBackIn = (seat: SeatInfo) =>
    confirmFirst({
      title: `Has ${seat.name} lost their link?`,
      text: "Their old link stops working, and their seat waits for them to open the invitation again.",
      verb: "Free the seat",
      act: () => offer(seat, true),
    });
  const parting = (who: Spectator) => {
    if (!who.person || who.person === "host") return null;
    if (who.person === you) return button("Leave", who.name, leave);
    return hosting && button("Remove", who.name, () => remove(who));
  };

  function actions(seat: SeatInfo) {
    const about = seat.role || `seat ${seat.number + 1}`;
    const friends = seat.person !== "" && seat.person !== "host";
    const mine = seat.person ? seat.person === you : hosting && !seat.free;
    const spare = !seat.person || attendance.seats.filter((s) => s.person === "host").length > 1;
    const text = seat.free ? "Withdraw" : "Offer to a friend";
    return (
      <>
        {table.waiting &&
          mine &&
          seat.deck &&
          button("Change deck", about, () => setChanging(seat))}
        {hosting &&
          !friends &&
          (spare || seat.free) &&
          button(text, about, () => run(() => offer(seat, !seat.free)))}
        {hosting &&
          friends &&
          !seat.free &&
          button("Lost their link?", seat.name, () => letBackIn(seat))}
        {parting(seat)}
      </>
    );
  }

  return (
    <>
      <ul class="roster" aria-label="At the table">
        {attendance.seats.map((seat) => (
          <Row
            key={seat.number}
            icon={seat.person ? (seat.role ? hood : helm) : seat.free ? chair : cog}
            name={nameOf(seat)}
            note={noteOn(seat, table.waiting)}
            you={Boolean(you) && seat.person === you}
            number={seat.role ? undefined : seat.number + 1}
            empty={seat.free && !seat.person}
          >
            {actions(seat)}
          </Row>
        ))}
        {attendance.spectators.map((who) => (
          <Row key={who.person} icon={eye} name={who.name} note="Watching" you={who.person === you}>
            {parting(who)}
          </Row>
        ))}
      </ul>
      <Failure text={error} />
      {changing && (
        <ChangeDeck
          attendance={attendance}
          seat={changing.number}
          onClose={() => {
            setChanging(undefined);
            onChange();
          }}
        />
      )}
    </>
  );
}
