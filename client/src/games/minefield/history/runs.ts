// Every board that the player has begun, kept among their personal items. Each way of playing has its own list, cut
// into parts so that a new run sends only the last part, however many came before.
import { openCollection } from '../../../personal/collection.ts';
import type { Run, RunEnd } from './summary.ts';

const RUNS_A_PART = 1000;
/** A reloaded page knows when its board began only to about this. */
const SAME_START_MS = 2000;

/** By `minefield.<table>.<level>.<when the part began>`, so that a guest's parts and an account's never collide. */
const parts = openCollection<unknown>('runs');

/** A table, as in `TABLE_TITLES`, and a level. */
export interface Way {
  table: string;
  levelId: string;
}

const prefixOf = ({ table, levelId }: Way) => `minefield.${table}.${levelId}.`;

/** Any program can write a player's items, so whatever is not a run is passed over. */
function runsIn(part: unknown): Run[] {
  const isRun = (run: unknown) => Array.isArray(run) && run.length > 0 && run.every(isMeasure);
  return Array.isArray(part) ? part.filter(isRun) : [];
}

const LATEST_DATE = 8.64e15;
const isMeasure = (value: unknown) => typeof value === 'number' && value >= 0 && value < LATEST_DATE;

function lastPartOf(way: Way): string | undefined {
  const ids = Object.keys(parts.useAll.getState()).filter((id) => id.startsWith(prefixOf(way)));
  return ids.sort().at(-1);
}

/**
 * Enters a board as given up, which is what it will have been if the page is closed. The function that is returned
 * enters its end instead. With `isUnderWay`, an earlier page may have entered the same board already.
 */
export function beginRun(way: Way, now: number, isUnderWay: boolean): (...end: RunEnd) => void {
  const last = lastPartOf(way);
  const runs = runsIn(last && parts.get(last));
  const entered = runs.findLast((run) => isUnderWay && run.length === 1 && Math.abs(run[0] - now) < SAME_START_MS);
  const id = last && (entered || runs.length < RUNS_A_PART) ? last : prefixOf(way) + now;
  const startedAt = entered?.[0] ?? now;
  const enter = (run: Run) => parts.update(id, (part) => [...runsIn(part).filter(([at]) => at !== startedAt), run]);
  enter([startedAt]);
  return (...end) => enter([startedAt, ...end]);
}

export type Parts = Readonly<Record<string, unknown>>;
export const useParts: () => Parts = parts.useAll;

export function runsOf(all: Parts, way: Way): Run[] {
  return Object.entries(all).flatMap(([id, part]) => (id.startsWith(prefixOf(way)) ? runsIn(part) : []));
}

/** The way in which the player last played. */
export function latestWay(all: Parts): Way | null {
  const lastStartOf = (id: string) => runsIn([all[id]].flat().slice(-1))[0]?.[0] ?? 0;
  const [latest] = Object.keys(all).sort((a, b) => lastStartOf(b) - lastStartOf(a));
  const [, table, levelId] = latest?.split('.') ?? [];
  return table && levelId ? { table, levelId } : null;
}
