import { me, people } from "../state/company";
import { post } from "../state/connection";
import { nameOf } from "../state/game";

/** The host can give any person's seat to a bot and back, and the others their own. */
export function Seats() {
  const seats = people.value
    .filter(({ you }) => you || me.value?.host)
    .flatMap((person) => person.seats.map((seat) => ({ person, seat })));
  return (
    <>
      {seats.map(({ person, seat }) => (
        <label key={seat} class="setting">
          <span>
            {person.master ? "The autopilot plays" : "A bot plays"} <bdi>{nameOf(seat)}</bdi>
            <small>
              in place of <bdi>{person.you ? "you" : person.name}</bdi>, until this is turned off
            </small>
          </span>
          <input
            type="checkbox"
            checked={person.handed_over.includes(seat)}
            onChange={({ currentTarget }) =>
              post({ kind: "hand_over", seat, to_bot: currentTarget.checked })
            }
          />
        </label>
      ))}
    </>
  );
}
