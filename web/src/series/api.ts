import { download, json, request } from "../app/api";
import { isHost, keys } from "../app/keys";

export const HOST = "host";

export type Kind = "campaign" | "league";

/** What every view of a series has. */
export interface Seen {
  readonly stamp: string;
  readonly you: string;
  readonly key: string;
}

export interface Listed {
  readonly id: string;
  readonly title: string;
  readonly status: string;
  readonly played_at: number;
  readonly key: string;
}

export type SeriesApi<View extends Seen> = ReturnType<typeof seriesApi<View, Listed>>;

/** The requests that campaigns and leagues share. */
export function seriesApi<View extends Seen, Info extends Listed>(kind: Kind) {
  const all = `${kind}s`;
  const pathOf = (id: string) => `${all}/${encodeURIComponent(id)}`;
  const listed = async (...asked: Parameters<typeof request>) =>
    (await json<Record<string, readonly Info[]>>(...asked))[all] ?? [];
  const joined = () => listed("POST", `${all}/joined`, { keys: keys.seats() });
  return {
    kind,
    pathOf,
    joined,
    page: (id: string) => `#/${kind}/${id}`,
    /** An invitation, or a friend's own link. */
    link: (id: string, key: string) => `#/${kind}-key/${id}/${key}`,
    list: () => (isHost.peek() ? listed("GET", all) : joined()),
    /** An export says what it is in its first words. */
    isFile: async (file: Blob) => (await file.slice(0, 100).text()).includes(`"manaquest ${kind}"`),
    import: (file: Blob) => json<View>("POST", `${all}/import`, file),
    export: (id: string) => download(`${pathOf(id)}/export`),
    delete: (id: string) => request("DELETE", pathOf(id)),
    join: (id: string, key: string, body: object) =>
      json<View>("POST", `${pathOf(id)}/fellows`, body, undefined, key),
    /** Null if nothing has changed since the view with the stamp `seen`. */
    async look(id: string, key: string, seen = ""): Promise<View | null> {
      const path = `${pathOf(id)}?seen=${seen}`;
      const response = await request("GET", path, undefined, undefined, key);
      return response.status === 204 ? null : response.json();
    },
    /** Requests as this browser's person. `show` is given the series after each change. */
    actIn(id: string, show: (view: View) => void) {
      const ask = (method: string, path: string, body?: object) =>
        request(method, pathOf(id) + path, body, undefined, keys.at(id));
      async function change(method: string, path: string, body?: object) {
        const view: View = await (await ask(method, path, body)).json();
        show(view);
        return view;
      }
      const fellow = (id: string) => `/fellows/${encodeURIComponent(id)}`;
      return {
        ask,
        change,
        remove: (id: string) => change("DELETE", fellow(id)),
        awaitAnew: (id: string) => change("DELETE", `${fellow(id)}/key`),
      };
    },
  };
}
