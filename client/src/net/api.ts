import useSWR, { type SWRConfiguration } from 'swr';

/** The server said no, and the message says why. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** `path` has no leading slash: it is relative to the page's base, so that the arcade can sit under any path. */
export async function fetchApi(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`api/${path}`, init).catch(() => {
    throw new ApiError(0, 'The arcade cannot be reached.');
  });
  if (response.ok) return response;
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
