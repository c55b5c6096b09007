import type { Person } from "../../protocol";
import { people } from "../state/company";

function standing(person: Person): string {
  if (person.seats.length > 0 && person.handed_over.length === person.seats.length) {
    return person.master ? "on autopilot" : "a bot plays";
  }
  if (!person.connected) return "away";
  if (person.waited_for) return "deciding";
  if (person.seats.length === 0) return "watching";
  return person.master ? "game master" : "";
}

export function People() {
  return (
    <ul class="people">
      {people.value.map((person, at) => (
        <li key={at} data-waited={person.waited_for} data-away={!person.connected}>
          <bdi>{person.name}</bdi> <small>{standing(person)}</small>
        </li>
      ))}
    </ul>
  );
}
