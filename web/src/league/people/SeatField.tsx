import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LeagueSeat } from "../../protocol";

const NAME_LETTERS = 24;
const ROLES = { you: "Me", friend: "A friend", bot: "A bot", paper: "On paper" };

interface Props {
  number: number;
  seat: LeagueSeat;
  onChange: (wanted: Partial<LeagueSeat>) => void;
  children?: ComponentChildren;
}

/** A seat's name, and who plays it. */
export function SeatField({ number, seat, onChange, children }: Props) {
  const [typed, setTyped] = useState(seat.name);
  useEffect(() => setTyped(seat.name), [seat.name]);
  return (
    <li>
      <input
        aria-label={`Name of player ${number}`}
        placeholder={seat.played_by === "bot" ? "Any name" : `Player ${number}`}
        maxLength={NAME_LETTERS}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => onChange({ name: event.currentTarget.value })}
      />
      <select
        aria-label={`Player ${number} is`}
        value={seat.played_by}
        onChange={({ currentTarget: { value } }) =>
          onChange({ played_by: value as LeagueSeat["played_by"] })
        }
      >
        {Object.entries(ROLES).map(([role, words]) => (
          <option key={role} value={role}>
            {words}
          </option>
        ))}
      </select>
      {children}
    </li>
  );
}
