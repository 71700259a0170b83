import { addBackup } from './automatic-backups.ts';
import type { Config } from './config.ts';
import type { Log } from './log.ts';
import { HOUR_MS } from './store/periods.ts';
import type { Store } from './store/store.ts';

/** Soon enough for a laptop that hosts one evening at a time. */
const FIRST_AFTER_MS = HOUR_MS / 6;
const TIDY_EVERY_MS = 6 * HOUR_MS;
const BACK_UP_EVERY_MS = HOUR_MS / 2;
const MEASURE_EVERY_MS = HOUR_MS / 60;

/** Returns what stops it. */
export function scheduleUpkeep({ databaseUrl, dataDir }: Config, store: Store, log: Log): () => void {
  function repeat(what: string, everyMs: number, chore: () => Promise<void>): () => void {
    let timer = setTimeout(run, Math.min(FIRST_AFTER_MS, everyMs));
    function run(): void {
      timer = setTimeout(run, everyMs);
      chore().catch((error) => log.warn({ err: error }, `${what} failed, and will be tried again`));
    }
    return () => clearTimeout(timer);
  }

  let backedUpMark = '';
  async function backUpIfChanged(): Promise<void> {
    const mark = await store.changeMark();
    if (mark !== backedUpMark) log.info({ file: await addBackup(store, dataDir) }, 'Backed up');
    backedUpMark = mark;
  }

  const stops = [repeat('Upkeep of the database', TIDY_EVERY_MS, () => store.tidy())];
  if (!databaseUrl) {
    stops.push(repeat('The automatic backup', BACK_UP_EVERY_MS, backUpIfChanged));
    stops.push(repeat('Compacting the database', MEASURE_EVERY_MS, () => store.compactIfGrown()));
  }
  return () => {
    for (const stop of stops) stop();
  };
}
