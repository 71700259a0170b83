import useSWR, { type SWRConfiguration } from 'swr';

/** The server said no, and the message says why. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** An event on the window. */
export const LOCKED_OUT = 'tricade:lockedOut';

const BAD_GATEWAY = 502;
/** A proxy can answer 502 for a process that has just died, though another is ready. Every request is safe to repeat. */
const RETRY_AFTER_MS = [100, 500, 1500];

async function fetchThroughProxy(url: string, init?: RequestInit): Promise<Response> {
  for (const waitMs of RETRY_AFTER_MS) {
    const response = await fetch(url, init);
    if (response.status !== BAD_GATEWAY) return response;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
  return fetch(url, init);
}

/** `path` has no leading slash: it is relative to the page's base, so that the arcade can sit under any path. */
export async function fetchApi(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetchThroughProxy(`api/${path}`, init).catch(() => {
    throw new ApiError(0, 'The arcade cannot be reached.');
  });
  if (response.ok) return response;
  // This browser's pass to a private arcade has been cancelled, and a reload shows the door.
  if (response.headers.get('www-authenticate') === 'Passphrase') globalThis.dispatchEvent?.(new Event(LOCKED_OUT));
  // A proxy in front of a stopped server answers with a page, not with JSON.
  const problem = await response.json().catch(() => null);
  throw new ApiError(response.status, problem?.message ?? 'The arcade cannot be reached.');
}

export async function callApi<Answer>(method: string, path: string, body: unknown = {}): Promise<Answer> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetchApi(path, { method, headers, body: JSON.stringify(body) });
  return response.status === 204 ? (undefined as Answer) : response.json();
}

export async function getApi<Answer>(path: string): Promise<Answer> {
  return (await fetchApi(path)).json();
}

/** Cached by path, and fetched again whenever a page that shows it opens. Null fetches nothing. */
export function useApi<Answer>(path: string | null, options?: SWRConfiguration<Answer, ApiError>) {
  return useSWR<Answer, ApiError>(path, getApi<Answer>, { dedupingInterval: 200, ...options });
}
