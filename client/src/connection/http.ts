import { newId } from "../browser/newId";
import type { Accepted, Command, Refusal, Result } from "../protocol";

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export const UNREACHABLE: Refusal = { code: "unavailable", message: "No answer.", details: { reason: "unreachable" } };

/** Without this, ngrok's free plan answers a browser with its warning page, once a visit's cookie has expired. */
export const PAST_WARNING_PAGES = { "ngrok-skip-browser-warning": "1" };

export const refusalOf = (error: unknown): Refusal => (error instanceof Refused ? error.refusal : UNREACHABLE);

/** A tunnel or a proxy that answers in the server's place may send JSON too. */
export const isRefusal = (body: unknown): body is Refusal => !!(body as Partial<Refusal> | null)?.details?.reason;

/** The URL is relative to the page, so that it works under any host name or sub-path. */
export const apiUrl = (path: string): URL => new URL(`api/${path}`, location.href);

export async function request(
  path: string,
  token?: string,
  body?: object,
  { method = body ? "POST" : "GET", signal, headers }: RequestInit = {},
): Promise<Response> {
  const answer = await fetch(apiUrl(path), {
    method,
    signal,
    headers: {
      ...PAST_WARNING_PAGES,
      ...(headers as Record<string, string>),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body && JSON.stringify(body),
  });
  if (answer.ok) return answer;
  const refusal: unknown = await answer.json();
  throw isRefusal(refusal) ? new Refused(refusal) : new Error(`HTTP ${answer.status}`);
}

export async function api<T>(path: string, token?: string, body?: object, options?: RequestInit): Promise<T> {
  return (await (await request(path, token, body, options)).json()) as T;
}

/** Each line of the response is parsed as it arrives, so that the caller can show progress. */
export async function* jsonLines<T>(answer: Response): AsyncGenerator<T> {
  const reader = answer.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; (chunk = (await reader?.read())?.value);) {
    const lines = (unfinished + chunk).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line) as T);
  }
}

export type Sender = (command: Command) => Promise<Result | null>;

/** This sends commands over HTTP, so that a table can be set up before its socket is open. It throws on a refusal. */
export const senderFor =
  (table: string, token: string): Sender =>
  async (command) =>
    (await api<Accepted>(`tables/${table}/commands`, token, { ...command, id: newId() })).result;

export const deleteTable = (table: string, token: string): Promise<Response> =>
  request(`tables/${table}`, token, undefined, { method: "DELETE" });
