import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import type { MatchEffects } from '#shared/protocol/news.ts';
import type { Log } from '../../log.ts';
import { renameDurably, syncFolder } from '../durable-files.ts';
import { DiskReserve } from './disk-reserve.ts';
import type { MatchRecord } from './match-record.ts';

/** A write that takes longer than this counts as waiting, even if it has not failed yet. */
const PATIENCE_MS = 1500;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const CLOSING_GRACE_MS = 3000;
const EXTENSION = '.match';

type Write = (match: MatchRecord) => Promise<MatchEffects>;

/** Each finished match goes to a file first, and stays there until the database has it. */
export class WaitingMatches {
  private readonly folder: string;
  private readonly write: Write;
  private readonly log: Log;
  private readonly reserve: DiskReserve;
  private readonly deliveries = new Set<Promise<unknown>>();
  private readonly closing = new AbortController();

  constructor(folder: string, write: Write, log: Log) {
    this.folder = folder;
    this.write = write;
    this.log = log;
    this.reserve = new DiskReserve(join(folder, 'reserve'));
  }

  /** How many matches are not in the database yet. */
  get size(): number {
    return this.deliveries.size;
  }

  /** Sends what an earlier process left behind, oldest first. */
  async resume(): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await syncFolder(dirname(this.folder));
    await this.reserve.fill();
    for (const name of (await readdir(this.folder)).filter((file) => file.endsWith(EXTENSION)).sort()) {
      const path = join(this.folder, name);
      try {
        const match: MatchRecord = deserialize(await readFile(path));
        await new Promise<unknown>((next) => this.track(this.deliver(match, () => next(null))).then(next));
      } catch (error) {
        this.log.error({ err: error, path }, 'A waiting result cannot be read, and was set aside');
        await rename(path, `${path}.damaged`);
      }
    }
  }

  /** If the store closes first, this never settles, and the next start delivers the match. */
  async save(match: MatchRecord, onWaiting: () => void): Promise<MatchEffects> {
    const effects = await this.track(this.keep(match).then(() => this.deliver(match, onWaiting)));
    return effects ?? new Promise(() => {});
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.race([Promise.all(this.deliveries), sleep(CLOSING_GRACE_MS, null, { ref: false })]);
  }

  private track<T>(delivery: Promise<T>): Promise<T> {
    this.deliveries.add(delivery);
    return delivery.finally(() => this.deliveries.delete(delivery));
  }

  private pathOf({ endedAt, id }: MatchRecord): string {
    return join(this.folder, `${endedAt.getTime()}-${encodeURIComponent(id)}${EXTENSION}`);
  }

  /** If the disk will not take it even out of the reserve, the match waits in memory alone. */
  private async keep(match: MatchRecord): Promise<void> {
    const path = this.pathOf(match);
    try {
      const bytes = serialize(match);
      const write = () => writeFile(`${path}.part`, bytes, { flush: true });
      await write().catch(() => this.reserve.spendOn(bytes.length, write));
      await renameDurably(`${path}.part`, path);
    } catch (error) {
      this.log.warn({ err: error, match: match.id }, 'A result cannot be written to the data folder');
    }
  }

  private async deliver(match: MatchRecord, onWaiting: () => void): Promise<MatchEffects | null> {
    let isWaiting = false;
    const startWaiting = () => {
      if (!isWaiting) onWaiting();
      isWaiting = true;
    };
    const patience = setTimeout(startWaiting, PATIENCE_MS);
    for (let attempt = 0; ; attempt++) {
      try {
        const effects = await this.write(match);
        await rm(this.pathOf(match), { force: true });
        this.reserve.fill();
        return effects;
      } catch (error) {
        if (attempt === 0) this.log.warn({ err: error, match: match.id }, 'A result is waiting for the database');
        startWaiting();
      } finally {
        clearTimeout(patience);
      }
      const { signal } = this.closing;
      await sleep(Math.min(FIRST_RETRY_MS * 2 ** attempt, LONGEST_RETRY_MS), null, { signal }).catch(() => {});
      if (signal.aborted) return null;
    }
  }
}
