import { StatusRefusal } from '../refusals.ts';

/** The work that is waiting or running under each key. A key with none has no entry. */
export type Queues<Key> = Map<Key, { length: number; last: Promise<unknown> }>;

/** Enough for a full party and its watchers who all ask at once. */
const MOST_QUEUED = 24;

/** Runs `work` once all earlier work under the same key has settled. A full queue refuses it at once. */
export async function inTurn<Key, Result>(queues: Queues<Key>, key: Key, work: () => Promise<Result>): Promise<Result> {
  const queue = queues.get(key) ?? { length: 0, last: Promise.resolve() };
  if (queue.length >= MOST_QUEUED) throw new StatusRefusal(503, 'Other files are being checked; try again soon.');
  queues.set(key, queue);
  queue.length++;
  const result = queue.last.then(work, work);
  queue.last = result;
  try {
    return await result;
  } finally {
    if (--queue.length === 0) queues.delete(key);
  }
}
