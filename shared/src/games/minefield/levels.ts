import type { Size } from './grid.ts';

export interface Dimensions extends Size {
  mineCount: number;
}

interface StandardLevel extends Dimensions {
  id: string;
  name: string;
  /** A board with a lower 3BV is too easy to rank. */
  leastBbbv: number;
}

export const STANDARD_LEVELS: readonly StandardLevel[] = [
  { id: 'easy', name: 'Easy', width: 8, height: 8, mineCount: 10, leastBbbv: 2 },
  { id: 'beginner', name: 'Beginner', width: 9, height: 9, mineCount: 10, leastBbbv: 2 },
  { id: 'medium', name: 'Medium', width: 16, height: 16, mineCount: 40, leastBbbv: 30 },
  { id: 'hard', name: 'Hard', width: 30, height: 16, mineCount: 99, leastBbbv: 100 },
];

export function standardLevel(id: string): StandardLevel | undefined {
  return STANDARD_LEVELS.find((level) => level.id === id);
}

/** For a board that is dealt. */
export const LONGEST_SIDE = 100;
/** For a board from a file: all that the MBF format can hold. */
export const LONGEST_LOADED_SIDE = 255;

export const MODE_TITLES: Readonly<Record<string, string>> = {
  race: 'Race',
  teams: 'Teams',
  classic: 'Classic',
  noguess: 'No-guess',
  daily: 'Daily',
};
