// Posts records and yesterday's daily winners to WEBHOOK_URL.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiContext } from '../api/context.ts';
import type { Log } from '../log.ts';
import { HOUR_MS } from '../store/periods.ts';
import { deliver, POST_TIMEOUT_MS } from './deliver.ts';
import { composeMessage, lineOf } from './messages.ts';

/** Also the least time between two messages. Slack allows one a second. */
const LOOK_EVERY_MS = 5000;
const LONGEST_BACKOFF_MS = HOUR_MS / 4;

export interface Announcer extends ApiContext {
  webhook: URL;
  log: Log;
  stopping: AbortSignal;
  failuresInARow: number;
  isGone: boolean;
}

/** Posts one message, if anything is due and the service may be asked. */
export async function announce(announcer: Announcer): Promise<void> {
  const { config, games, log, webhook, stopping } = announcer;
  const { announcements } = announcer.store;
  const inMs = (ms: number) => new Date(Date.now() + ms);
  // Taking the turn is a write, which an idle arcade should not make.
  if ((await announcements.findDue(new Date())).length === 0) return;
  if (!(await announcements.takeTurn(new Date(), inMs(2 * POST_TIMEOUT_MS)))) return;
  // Another process may have posted since the first look.
  const due = await announcements.findDue(new Date());
  if (due.length === 0) return announcements.waitUntil(new Date());

  const message = composeMessage(
    webhook,
    due.map((each) => lineOf(each, games, config.publicUrl)),
  );
  const { outcome, reason, waitMs } = await deliver(message, stopping);
  if (outcome === 'posted' || outcome === 'rejected') {
    await announcements.markPosted(due.slice(0, message.lineCount), new Date());
  }
  announcer.isGone = outcome === 'gone';
  announcer.failuresInARow = outcome === 'failed' ? announcer.failuresInARow + 1 : 0;
  const backoffMs = Math.min(LOOK_EVERY_MS * 2 ** Math.max(0, announcer.failuresInARow - 1), LONGEST_BACKOFF_MS);
  await announcements.waitUntil(inMs(Math.max(backoffMs, Math.min(waitMs, HOUR_MS))));

  if (outcome === 'gone') log.error({ reason }, 'WEBHOOK_URL is no webhook any more: set a new one and restart');
  if (outcome === 'rejected') log.warn({ reason }, 'The webhook rejected a message, which is dropped');
  if (outcome === 'failed') log.warn({ reason }, 'The webhook did not take a message, which will be tried again');
}

/** Returns what stops it. */
export function startAnnouncer(context: ApiContext, webhook: URL, log: Log): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  const announcer: Announcer = { ...context, webhook, log, stopping: signal, failuresInARow: 0, isGone: false };
  async function run(): Promise<void> {
    while (!signal.aborted && !announcer.isGone) {
      await announce(announcer).catch((error) =>
        log.debug({ err: error }, 'The boards could not be read for the webhook'),
      );
      await sleep(LOOK_EVERY_MS, null, { signal }).catch(() => {});
    }
  }
  const running = run();
  return () => {
    stop.abort();
    return running;
  };
}
