// The embedded database has one connection, and a merge, a ban or a restore can hold it for seconds. The few reads
// that must not wait keep their latest answers, for use only while it is taken. No answer goes stale: triggers report
// each change, and a report arrives before its transaction is answered.
import type { Database } from './database.ts';
import { EVERYTHING } from './embedded.ts';

/** Several for each of the players whom one process can hold. */
const MOST_ANSWERS = 10_000;

interface Options<Args, Answer> {
  /** The id that a trigger reports when this answer changes. Without one, the answer is not kept. */
  subjectOf(answer: Answer, args: Args): string | undefined;
  /** A read that may also write is not run again after a change, until somebody asks. */
  mayWrite?: boolean;
}

interface Kept {
  answer: unknown;
  subject: string;
  refresh(): void;
}

export function createReadMemory({ isBusy, onChange }: Database) {
  /** The least recently read come first. */
  const kept = new Map<string, Kept>();
  const keysBySubject = new Map<string, Set<string>>();
  let readCount = 0;

  function forget(key: string): Kept | undefined {
    const old = kept.get(key);
    if (!old) return undefined;
    kept.delete(key);
    const keys = keysBySubject.get(old.subject);
    if (keys?.delete(key) && keys.size === 0) keysBySubject.delete(old.subject);
    return old;
  }

  function keep(key: string, entry: Kept): void {
    kept.set(key, entry);
    keysBySubject.set(entry.subject, (keysBySubject.get(entry.subject) ?? new Set<string>()).add(key));
    if (kept.size > MOST_ANSWERS) forget(kept.keys().next().value as string);
  }

  onChange((subject) => {
    const keys = subject === EVERYTHING ? kept.keys() : (keysBySubject.get(subject) ?? []);
    for (const key of [...keys]) forget(key)?.refresh();
  });

  return function remember<Args extends unknown[], Answer>(
    read: (...args: Args) => Promise<Answer>,
    { subjectOf, mayWrite }: Options<Args, Answer>,
  ): (...args: Args) => Promise<Answer> {
    const name = readCount++;
    async function readAndKeep(key: string, args: Args): Promise<Answer> {
      const answer = await read(...args);
      const subject = subjectOf(answer, args);
      const refresh = () => void (mayWrite || readAndKeep(key, args).catch(() => {}));
      forget(key);
      if (subject !== undefined) keep(key, { answer, subject, refresh });
      return answer;
    }
    return async (...args) => {
      const key = JSON.stringify([name, args]);
      const known = isBusy() ? kept.get(key) : undefined;
      return known ? (known.answer as Answer) : readAndKeep(key, args);
    };
  };
}
