import type { GameEvent, World } from '../../engine/rules.ts';
import type { Grid, Size } from './grid.ts';
import type { Layout } from './layout.ts';

/** A board, as dealt or loaded. */
export interface Level extends Size {
  mines: number[];
  /** Where the mines under and around the first click go, in order. With none, that click is as risky as any. */
  spares: number[];
  /** The cell that a no-guess board is solved from. */
  start: number | null;
}

/** The rules that differ between modes and options. */
export interface Variant {
  /** The start is open, and the clock running, from the first moment. */
  isRace: boolean;
  /** A mine ends a player's round instead of freezing them. */
  isSuddenDeath: boolean;
  hasQuestionMarks: boolean;
  /** There are only as many flags as mines. */
  hasFlagPool: boolean;
  /** Others have yet to play this board, so the end gives nothing away. */
  isSealed: boolean;
  timeLimitMs: number;
}

export interface Stage {
  mode: string;
  levelId: string;
  level: Level;
  grid: Grid;
  variant: Variant;
  /** For each seat that is taken at the start. */
  isBot: boolean[];
}

export type Status = 'playing' | 'cleared' | 'out';

/** One seat's own copy of the board, and how they are doing on it. */
export interface Sweeper {
  faces: number[];
  status: Status;
  isPresent: boolean;
  endedAt: number | null;
  frozenUntil: number;
  minesHit: number;
  /** Rises whenever the faces may have changed. */
  moves: number;
  safeLeft: number;
  /** Of the board's 3BV. */
  solved: number;
  clicks: number;
  wasLastClickIdleFlag: boolean;
  hasFlagged: boolean;
}

export interface State {
  layout: Layout;
  sweepers: Sweeper[];
  /** When the clock started. */
  startedAt: number | null;
  /** Set once the round is decided, and the rest are playing for places. */
  lastCallEndsAt: number | null;
  endedAt: number | null;
}

export interface SweeperView extends Pick<Sweeper, 'status' | 'isPresent' | 'endedAt' | 'frozenUntil' | 'minesHit'> {
  /** Their share of the board's 3BV. It reads 100 only once they have cleared it. */
  percent: number;
  /** Their faces. Null for anyone else until the round is over. */
  rows: string[] | null;
}

export interface View extends Size {
  mode: string;
  levelId: string;
  mineCount: number;
  variant: Variant;
  /** Whose view this is. */
  seat: number | null;
  start: number | null;
  startedAt: number | null;
  deadline: number;
  isLastCall: boolean;
  endedAt: number | null;
  sweepers: SweeperView[];
  /** Rows that show the numbers of the next two steps. Every other cell in them is covered. */
  ahead: string[] | null;
}

export interface Minefield {
  level: Level;
  stage: Stage;
  state: State;
  event: GameEvent;
  view: View;
}

/** Minefield emits no events: a page compares one view with the next. */
export type Round = Omit<World<Minefield>, 'emit'>;
