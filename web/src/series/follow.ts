import { ApiError } from "../app/api";
import { keys } from "../app/keys";
import { goInstead } from "../app/route";
import type { Seen, SeriesApi } from "./api";

/**
 * The series to which a link invites. A friend's own link leads straight to its page instead, and
 * so does an invitation that they have used.
 */
export async function follow<View extends Seen>(api: SeriesApi<View>, id: string, key: string) {
  const lookWith = (key: string) =>
    api.look(id, key).catch((error) => {
      if (error instanceof ApiError && error.status === 403) return null;
      throw error;
    });
  const linked = await lookWith(key);
  const known = linked?.you ? linked : keys.seat(id) && (await lookWith(keys.seat(id)));
  if (known) {
    keys.keepSeat(id, known.key);
    return void goInstead(api.page(id));
  }
  if (!linked) throw new Error("This link is no longer good. Ask the host for the invitation.");
  return linked;
}
