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
  /** Teammates share one copy of the board. */
  hasTeams: boolean;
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
  /** The copy of the board that each of those seats works on: its team's, or its own. */
  copyOfSeat: number[];
  /** For each of those seats. Only a race without teams has any. */
  handicaps: number[];
}

export type Status = 'playing' | 'cleared' | 'out';

/** One copy of the board. A team shares one, and without teams each seat has its own. */
export interface Copy {
  faces: number[];
  /** For each cell, the seat that opened or flagged it. It is empty without teams. */
  owners: number[];
  status: Status;
  endedAt: number | null;
  /** Rises whenever the faces may have changed. */
  moves: number;
  safeLeft: number;
  /** Of the board's 3BV. */
  solved: number;
  /** As much of that as a handicap gave. */
  given: number;
}

/** What teammates see of one another's work. */
export interface Part {
  /** The cell that they last clicked or rested on. */
  cursor: number | null;
  /** The cell that they last pointed at, and when. */
  point: { cell: number; at: number } | null;
  /** Of the board's 3BV. */
  solved: number;
  /** When they last changed a cell. */
  helpedAt: number;
  /** When a wrong flag of theirs last made a teammate's chord set off a mine. */
  misflaggedAt: number | null;
}

/** One seat, and how they are doing. */
export interface Sweeper {
  /** An index into the state's copies. */
  copy: number;
  isPresent: boolean;
  /** They were there when their copy was cleared or lost. */
  sawEnd: boolean;
  frozenUntil: number;
  minesHit: number;
  clicks: number;
  wasLastClickIdleFlag: boolean;
  hasFlagged: boolean;
  /** Without teams it never changes. */
  part: Part;
}

export interface State {
  layout: Layout;
  copies: Copy[];
  sweepers: Sweeper[];
  /** When the clock started. */
  startedAt: number | null;
  /** Set once the round is decided, and the rest are playing for places. */
  lastCallEndsAt: number | null;
  endedAt: number | null;
}

export interface PartView extends Part {
  isBot: boolean;
}

export interface SweeperView
  extends Pick<Copy, 'status' | 'endedAt'>,
    Pick<Sweeper, 'isPresent' | 'frozenUntil' | 'minesHit'> {
  /** Their copy's share of the board's 3BV. It reads 100 only once that is cleared. */
  percent: number;
  /** Their copy's faces, or null if the viewer may not see them. Only one seat of a team has them: see `bearerOf`. */
  rows: string[] | null;
  /** As much of the board's 3BV as a head start gave them, if they had one. */
  given?: number;
  /** The rest are only for teams. */
  team?: number;
  /** It comes with the rows. */
  owners?: string[];
  /** A cursor tells of safe cells, so this is only for those who may see their copy. */
  part?: PartView;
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
