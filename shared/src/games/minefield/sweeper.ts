import type { ActionInput } from '../../engine/input.ts';
import { Face, isNumber, isOpenable } from './faces.ts';
import { layOut } from './layout.ts';
import { Action, OFF_BOARD, openCells, playMove, type Sheet, targetOf } from './moves.ts';
import type { Round, Stage, State, Sweeper } from './types.ts';

export const FREEZE = {
  firstMs: 5000,
  /** By then a freeze outlasts the longest round. */
  mostDoublings: 12,
} as const;

/** A race's board comes with its opening made. */
export function createSweeper(round: Round, isPresent: boolean): Sweeper {
  const { grid, level, variant } = round.stage;
  const sweeper: Sweeper = {
    faces: new Array<number>(grid.cellCount).fill(Face.Covered),
    status: 'playing',
    isPresent,
    endedAt: null,
    frozenUntil: 0,
    minesHit: 0,
    moves: 0,
    safeLeft: grid.cellCount - level.mines.length,
    solved: 0,
    clicks: 0,
    wasLastClickIdleFlag: false,
    hasFlagged: false,
  };
  if (variant.isRace && level.start !== null) {
    takeStock(round, sweeper, openCells(sheetOf(round, sweeper), [level.start]));
  }
  return sweeper;
}

export function canAct({ status, frozenUntil }: Pick<Sweeper, 'status' | 'frozenUntil'>, now: number): boolean {
  return status === 'playing' && now >= frozenUntil;
}

export function sweep(round: Round, sweeper: Sweeper, { action, value }: ActionInput): void {
  const { stage, state, now } = round;
  const isMeant = action <= Action.FlagAndChord && (value < stage.grid.cellCount || value === OFF_BOARD);
  if (!isMeant || !sweeper.isPresent || !canAct(sweeper, now)) return;

  const cell = targetOf(action, value, state.startedAt === null ? stage.level.start : null);
  const faceBefore = sweeper.faces[cell];
  if (state.startedAt === null && action === Action.Reveal && isOpenable(faceBefore)) {
    state.startedAt = now;
    clearFirstClick(stage, state, cell);
  }
  const opened = playMove(sheetOf(round, sweeper), stage.variant, stage.level.mines.length, action, cell);

  sweeper.moves++;
  const isChanged = sweeper.faces[cell] !== faceBefore;
  if (isChanged || state.startedAt !== null) countClick(sweeper, action, cell, isChanged);
  if (sweeper.faces[cell] === Face.Flag) sweeper.hasFlagged = true;
  takeStock(round, sweeper, opened);
}

function sheetOf({ stage, state }: Round, { faces }: Sweeper): Sheet {
  const { under } = state.layout;
  return { grid: stage.grid, faces, uncover: (cell) => (isNumber(under[cell]) ? under[cell] : Face.Exploded) };
}

/** The mines and spares are one shuffle, so skipping some cells of it still gives every layout the same chance. */
function clearFirstClick({ grid, level }: Stage, state: State, first: number): void {
  const cleared = [first, ...grid.around(first)];
  const places = [...level.mines, ...level.spares].filter((cell) => !cleared.includes(cell));
  if (places.length >= level.mines.length) state.layout = layOut(grid, places.slice(0, level.mines.length));
}

/** Counts as the ranking sites do: a right press that only leads into a chord is part of that chord. */
function countClick(sweeper: Sweeper, action: number, cell: number, isChanged: boolean): void {
  if (action === Action.FlagAndChord && sweeper.wasLastClickIdleFlag) sweeper.clicks--;
  const isCounted = cell !== OFF_BOARD || action === Action.Reveal;
  if (isCounted) sweeper.clicks++;
  sweeper.wasLastClickIdleFlag = isCounted && action === Action.Flag && !isChanged;
}

function takeStock({ stage, state, now }: Round, sweeper: Sweeper, opened: readonly number[]): void {
  const { isSuddenDeath } = stage.variant;
  const minesBefore = sweeper.minesHit;
  for (const cell of opened) {
    if (sweeper.faces[cell] === Face.Exploded) sweeper.minesHit++;
    else sweeper.safeLeft--;
    sweeper.solved += state.layout.worth[cell] as number;
  }
  const freezeMs = isSuddenDeath ? 0 : freezeFor(sweeper.minesHit) - freezeFor(minesBefore);
  if (freezeMs > 0) sweeper.frozenUntil = now + freezeMs;

  if (isSuddenDeath && sweeper.minesHit > 0) {
    sweeper.status = 'out';
    sweeper.endedAt = now;
  } else if (sweeper.safeLeft === 0) {
    sweeper.status = 'cleared';
    // A chord can set off a mine as it opens the last safe cell, and that freeze counts like any other.
    sweeper.endedAt = now + freezeMs;
    sweeper.faces = sweeper.faces.map((face) => (isOpenable(face) ? Face.Flag : face));
  }
}

/** All the freezes for that many mines, added up: 5 s, 5 + 10 s, 5 + 10 + 20 s. */
function freezeFor(mines: number): number {
  return FREEZE.firstMs * ((1 << Math.min(mines, FREEZE.mostDoublings + 1)) - 1);
}
