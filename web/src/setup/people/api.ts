import { json, request, tablePath } from "../../app/api";
import { keys } from "../../app/keys";
import type { Attendance, DeckChoice, Joining, Reach } from "../../protocol";

/** A request made as whoever this browser is at the table. */
const seated = (method: string, id: string, path: string, body?: object) =>
  request(method, `${tablePath(id)}/${path}`, body, undefined, keys.at(id));

export const people = {
  invitation: (key: string) => json<Attendance>("GET", "invitation", undefined, undefined, key),
  join: (key: string, body: Joining) =>
    json<Attendance>("POST", "invitation", body, undefined, key),
  at: async (id: string): Promise<Attendance> => (await seated("GET", id, "people")).json(),
  rename: (id: string, name: string) => seated("PUT", id, "name", { name }),
  remove: (id: string, person: string) => seated("DELETE", id, `people/${person}`),
  changeDeck: (id: string, seat: number, deck: DeckChoice) =>
    seated("PUT", id, `seats/${seat}/deck`, deck),
  offer: (id: string, seat: number, free: boolean) =>
    seated("PUT", id, `seats/${seat}/offer`, { free }),
  reach: () => json<Reach>("GET", "network"),
  setOpen: (open: boolean) => json<Reach>("PUT", "network", { open }),
};
