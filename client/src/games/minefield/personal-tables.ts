import { MODE_TITLES, standardLevel } from '#shared/games/minefield/levels.ts';
import type { View } from '#shared/games/minefield/types.ts';
import { openCollection } from '../../personal/collection.ts';

const TABLE_LENGTH = 10;

export interface PersonalTime {
  timeMs: number;
  /** As from `Date.now`. */
  playedAt: number;
}

const bestTimes = openCollection<PersonalTime[]>('bestTimes');
const ID_PREFIX = 'minefield.';

/** A table is a way of playing, as in `TABLE_TITLES`. */
const idOf = (table: string, levelId: string) => `${ID_PREFIX}${table}.${levelId}`;

/** Two devices' lists are joined as they are, so a stored list may be longer than a table, and out of order. */
function bestOf(times: readonly PersonalTime[] = []): PersonalTime[] {
  return times.toSorted((a, b) => a.timeMs - b.timeMs || a.playedAt - b.playedAt).slice(0, TABLE_LENGTH);
}

export function useBestTimes(table: string, levelId: string): PersonalTime[] {
  return bestOf(bestTimes.useAll((all) => all[idOf(table, levelId)]));
}

export function useHasBestTimes(): boolean {
  return bestTimes.useAll((all) => Object.keys(all).some((id) => id.startsWith(ID_PREFIX)));
}

/** A team's time, on a board of its own size, says nothing of one player, so it has no table. */
const { teams: _, ...PLAYED_ALONE } = MODE_TITLES;

export const TABLE_TITLES: Readonly<Record<string, string>> = { ...PLAYED_ALONE, rules1994: '1994 rules' };

export function tableOf({ mode, variant }: View): string {
  return variant.hasFlagPool ? 'rules1994' : mode;
}

/** The time's place in its table, from 1. Null if it missed the table, or the level has none. */
export function enterTime(table: string, levelId: string, time: PersonalTime): number | null {
  if (!standardLevel(levelId)) return null;
  const id = idOf(table, levelId);
  const withTime = (times: readonly PersonalTime[] = []) => bestOf([...times, time]);
  const place = withTime(bestTimes.get(id)).indexOf(time) + 1;
  bestTimes.update(id, withTime);
  return place || null;
}

export function resetTables(): void {
  for (const id of Object.keys(bestTimes.useAll.getState())) {
    if (id.startsWith(ID_PREFIX)) bestTimes.set(id, undefined);
  }
}
