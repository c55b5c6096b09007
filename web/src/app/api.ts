import type { Catalog, NewTable, Problem, Rulebook, TableInfo, TableList } from "../protocol";

export async function request(method: string, path: string, body?: object): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Error("The Manaquest server does not answer. Is it still running?");
  });
  if (response.ok) return response;
  const problem: Problem | null = await response.json().catch(() => null);
  throw new Error(problem?.error ?? `The server answered with status ${response.status}.`);
}

export async function json<T>(method: string, path: string, body?: object): Promise<T> {
  return (await request(method, path, body)).json();
}

const table = (id: string) => `tables/${encodeURIComponent(id)}`;

export const api = {
  catalog: () => json<Catalog>("GET", "catalog"),
  rules: (format: string) => json<Rulebook>("GET", `rules/${encodeURIComponent(format)}`),
  tables: () => json<TableList>("GET", "tables"),
  create: (wanted: NewTable) => json<TableInfo>("POST", "tables", wanted),
  restart: (id: string) => json<TableInfo>("POST", `${table(id)}/restart`),
  delete: (id: string) => request("DELETE", table(id)),
  socket(id: string) {
    const url = new URL(`api/${table(id)}/play`, location.href);
    return new WebSocket(url.href.replace(/^http/, "ws"));
  },
};

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
