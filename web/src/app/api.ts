import type { Catalog, NewTable, Problem, Rulebook, TableInfo, TableList } from "../protocol";
import { keys } from "./keys";
import { route } from "./route";

/** `status` is 0 when the server did not answer. */
export class ApiError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** A `Blob` is sent as it is, and any other body as JSON. */
export async function request(
  method: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
  key = keys.best(route.peek().id),
): Promise<Response> {
  const raw = body instanceof Blob;
  const response = await fetch(`api/${path}`, {
    method,
    signal,
    headers: {
      "Content-Type": raw ? "application/octet-stream" : "application/json",
      ...(key && { Authorization: `Bearer ${key}` }),
    },
    body: raw ? body : body && JSON.stringify(body),
  }).catch((error) => {
    if (signal?.aborted) throw error;
    throw new ApiError("The Manaquest server does not answer. Is it still running?", 0);
  });
  if (response.ok) return response;
  const problem: Problem | null = await response.json().catch(() => null);
  const { status } = response;
  throw new ApiError(problem?.error ?? `The server answered with status ${status}.`, status);
}

export async function json<T>(...asked: Parameters<typeof request>): Promise<T> {
  return (await request(...asked)).json();
}

/** Saves the answer as a file. A plain link would come without the key. */
export async function download(path: string, body?: object) {
  const response = await request(body ? "POST" : "GET", path, body);
  const name = /UTF-8''(.*)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(name ?? "manaquest");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const tablePath = (id: string) => `tables/${encodeURIComponent(id)}`;

export const api = {
  catalog: () => json<Catalog>("GET", "catalog"),
  rules: (format: string) => json<Rulebook>("GET", `rules/${encodeURIComponent(format)}`),
  tables: () => json<TableList>("GET", "tables"),
  joinedTables: () => json<TableList>("POST", "tables/joined", { keys: keys.seats() }),
  create: (wanted: NewTable) => json<TableInfo>("POST", "tables", wanted),
  import: (file: Blob) => json<TableInfo>("POST", "tables/import", file),
  start: (id: string) => json<TableInfo>("POST", `${tablePath(id)}/start`),
  restart: (id: string) => json<TableInfo>("POST", `${tablePath(id)}/restart`),
  playNext: (id: string) => json<TableInfo>("POST", `${tablePath(id)}/next`),
  export: (id: string) => download(`${tablePath(id)}/export`),
  report: (id: string) => download(`${tablePath(id)}/report`),
  delete: (id: string) => request("DELETE", tablePath(id)),
  socket(id: string) {
    const url = new URL(`api/${tablePath(id)}/play`, location.href);
    return new WebSocket(url.href.replace(/^http/, "ws"), ["manaquest", keys.at(id) || "none"]);
  },
};

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
