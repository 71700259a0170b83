import type { GameEvent } from '../../../engine/rules.ts';
import type { Puzzle } from './puzzle.ts';

export interface RushLevel {
  puzzles: Puzzle[];
  /** False for the lesson and for practice, which have no bell, and set a puzzle again until it is solved. */
  isTimed: boolean;
}

/** What everyone may know of a player. */
export interface Standing {
  isPresent: boolean;
  handicap: number;
  /** The puzzle that they are on, from 0. */
  index: number;
  points: number;
  solved: number;
  mistakes: number;
  /** Puzzles solved since their last mistake. */
  streak: number;
  bestStreak: number;
  frozenUntil: number;
}

export interface Mistake {
  /** Of the puzzle. */
  index: number;
  cell: number;
  /** They called it a mine, and not safe. */
  isFlag: boolean;
  /** The cells that they had marked rightly by then. */
  marked: number[];
}

/** A player's marks, which would be answers to a rival. */
export interface Marks {
  /** In the puzzle that they are on. All of these are right. */
  marked: number[];
  /** Kept until their next action. */
  mistake: Mistake | null;
}

export interface Puzzler {
  standing: Standing;
  marks: Marks;
}

export interface RushView {
  levelId: string;
  isTimed: boolean;
  puzzleCount: number;
  /** Whose view this is. */
  seat: number | null;
  deadline: number;
  endedAt: number | null;
  standings: Standing[];
  /** Null for a watcher, who could pass them on. The puzzles, by index, are the last, this one and the next two. */
  own: { marks: Marks; puzzles: Record<number, Puzzle> } | null;
}

export interface Rush {
  level: RushLevel;
  stage: RushLevel & { levelId: string; handicaps: number[] };
  state: { puzzlers: Puzzler[]; endedAt: number | null };
  event: GameEvent;
  view: RushView;
}

/** Whether a level, or the stage that is loaded from it, is a rush's and not a whole board's. */
export function hasPuzzles(level: unknown): level is RushLevel {
  return Object.hasOwn(level as object, 'puzzles');
}

export function isRushView(view: unknown): view is RushView {
  return Object.hasOwn(view as object, 'standings');
}
