// Posts one message, and reads the answer as Discord's and Slack's documentation say to.
import { VERSION } from '../paths.ts';
import type { Message } from './messages.ts';

export const POST_TIMEOUT_MS = 15_000;

/** The webhook was deleted or its channel closed, or the address has moved. Discord blocks those who keep trying. */
const GONE = [301, 302, 303, 307, 308, 401, 403, 404, 405, 410];

export interface Delivery {
  /** `rejected`: this message will never be taken. `gone`: none will. `failed`: a later try may work. */
  outcome: 'posted' | 'rejected' | 'gone' | 'failed';
  /** For the log, and so never the address, which is a secret. */
  reason: string;
  /** How long the service asks to be left alone. */
  waitMs: number;
}

function outcomeOf({ ok, status }: Response): Delivery['outcome'] {
  if (ok) return 'posted';
  if (GONE.includes(status)) return 'gone';
  return status === 408 || status === 429 || status >= 500 ? 'failed' : 'rejected';
}

function secondsToWait({ headers }: Response): number {
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  return Number(headers.get('retry-after') ?? (isSpent ? headers.get('x-ratelimit-reset-after') : 0)) || 0;
}

export async function deliver({ url, body }: Message, stopping: AbortSignal): Promise<Delivery> {
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': `DiscordBot (tricade, ${VERSION})` },
      body: JSON.stringify(body),
      redirect: 'manual',
      signal: AbortSignal.any([stopping, AbortSignal.timeout(POST_TIMEOUT_MS)]),
    });
    await response.body?.cancel();
    return { outcome: outcomeOf(response), reason: `HTTP ${response.status}`, waitMs: secondsToWait(response) * 1000 };
  } catch (error) {
    const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    return { outcome: 'failed', reason: cause?.code ?? name, waitMs: 0 };
  }
}
