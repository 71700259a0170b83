import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { MODE_TITLES, standardLevel } from '#shared/games/minefield/levels.ts';
import type { View } from '#shared/games/minefield/types.ts';

const TABLE_LENGTH = 10;

export interface PersonalTime {
  timeMs: number;
  /** As from `Date.now`. */
  playedAt: number;
}

/** The best times in this browser, by the way of playing and then by level. */
export const usePersonalTables = create<Record<string, Record<string, PersonalTime[]>>>()(
  persist(() => ({}), { name: 'tricade.minefield.times', version: 1 }),
);

export const TABLE_TITLES: Readonly<Record<string, string>> = { ...MODE_TITLES, rules1994: '1994 rules' };

export function tableOf({ mode, variant }: View): string {
  return variant.hasFlagPool ? 'rules1994' : mode;
}

/** The time's place in its table, from 1. Null if it missed the table, or the level has none. */
export function enterTime(table: string, levelId: string, time: PersonalTime): number | null {
  if (!standardLevel(levelId)) return null;
  const tables = usePersonalTables.getState()[table];
  const times = [...(tables?.[levelId] ?? []), time].sort((a, b) => a.timeMs - b.timeMs).slice(0, TABLE_LENGTH);
  usePersonalTables.setState({ [table]: { ...tables, [levelId]: times } });
  return times.indexOf(time) + 1 || null;
}

export function resetTables(): void {
  usePersonalTables.setState({}, true);
}
