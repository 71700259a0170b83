// What one seat's action does, to that seat and to the copy of the board that it works on.
import type { ActionInput } from '../../engine/input.ts';
import { Face, isNumber, isOpenable } from './faces.ts';
import { giveHeadStart } from './head-start.ts';
import { layOut } from './layout.ts';
import { Action, isChord, isGesture, isMove, OFF_BOARD, openCells, playMove, type Sheet, targetOf } from './moves.ts';
import { blameFor, gesture, NOBODY, noteMove, wasForestalled } from './teamwork.ts';
import type { Copy, Round, Stage, State, Sweeper } from './types.ts';

export const FREEZE = {
  firstMs: 5000,
  /** By then a freeze outlasts the longest round. */
  mostDoublings: 12,
} as const;

/** A race's board comes with its opening made. */
export function createCopy(round: Round, handicap = 0): Copy {
  const { grid, level, variant } = round.stage;
  const copy: Copy = {
    faces: new Array<number>(grid.cellCount).fill(Face.Covered),
    owners: variant.hasTeams ? new Array<number>(grid.cellCount).fill(NOBODY) : [],
    status: 'playing',
    endedAt: null,
    moves: 0,
    safeLeft: grid.cellCount - level.mines.length,
    solved: 0,
    given: 0,
  };
  if (variant.isRace && level.start !== null) {
    const mines = takeStock(round.state, copy, openCells(sheetOf(round, copy), [level.start]));
    if (handicap > 0 && mines === 0) {
      const opening = copy.solved;
      takeStock(round.state, copy, giveHeadStart(grid, round.state.layout, copy.faces, level.start, handicap));
      copy.given = copy.solved - opening;
    }
    settle(round, copy, mines, 0);
  }
  return copy;
}

export function createSweeper(copy: number, isPresent: boolean): Sweeper {
  return {
    copy,
    isPresent,
    sawEnd: false,
    frozenUntil: 0,
    minesHit: 0,
    clicks: 0,
    wasLastClickIdleFlag: false,
    hasFlagged: false,
    part: { cursor: null, point: null, solved: 0, helpedAt: 0, misflaggedAt: null },
  };
}

export function copyOf({ copies }: State, sweeper: Sweeper): Copy {
  return copies[sweeper.copy] as Copy;
}

export function canAct(
  { status, frozenUntil }: Pick<Copy, 'status'> & Pick<Sweeper, 'frozenUntil'>,
  now: number,
): boolean {
  return status === 'playing' && now >= frozenUntil;
}

export function sweep(round: Round, seat: number, { action, value }: ActionInput): void {
  const { stage, state, now } = round;
  const sweeper = state.sweepers[seat];
  const isOnBoard = value < stage.grid.cellCount;
  if (!sweeper?.isPresent || !(isOnBoard || value === OFF_BOARD)) return;
  const { status } = copyOf(state, sweeper);
  if (isGesture(stage.variant, action) && isOnBoard && status === 'playing') gesture(sweeper.part, action, value, now);
  if (isMove(stage.variant, action) && canAct({ status, frozenUntil: sweeper.frozenUntil }, now)) {
    move(round, seat, action, targetOf(action, value, state.startedAt === null ? stage.level.start : null));
  }
}

function move(round: Round, seat: number, action: number, cell: number): void {
  const { stage, state, now } = round;
  const { hasTeams } = stage.variant;
  const sweeper = state.sweepers[seat] as Sweeper;
  const copy = copyOf(state, sweeper);
  const { faces, solved: solvedBefore } = copy;
  const faceBefore = faces[cell];
  if (state.startedAt === null && action === Action.Reveal && isOpenable(faceBefore)) {
    state.startedAt = now;
    clearFirstClick(stage, state, cell);
  }
  const opened = playMove(sheetOf(round, copy), stage.variant, stage.level.mines.length, action, cell);
  const mines = takeStock(state, copy, opened);
  const isChanged = faces[cell] !== faceBefore;

  copy.moves++;
  const isFree = hasTeams && !isChanged && opened.length === 0 && wasForestalled(stage.grid, copy, seat, action, cell);
  if (!isFree && (isChanged || state.startedAt !== null)) countClick(sweeper, action, cell, isChanged);
  if (isChanged && faces[cell] === Face.Flag) sweeper.hasFlagged = true;
  if (hasTeams && cell !== OFF_BOARD) {
    noteMove(copy, sweeper.part, seat, { cell, changed: isChanged ? [cell, ...opened] : opened }, now);
    sweeper.part.solved += copy.solved - solvedBefore;
  }

  const blamed = hasTeams && mines > 0 && isChord(action) ? blameFor(round, copy, seat, cell) : seat;
  const culprit = state.sweepers[blamed] as Sweeper;
  const isFreezing = blamed === seat && !stage.variant.isSuddenDeath;
  const freezeMs = isFreezing ? freezeFor(culprit.minesHit + mines) - freezeFor(culprit.minesHit) : 0;
  culprit.minesHit += mines;
  if (blamed !== seat) culprit.part.misflaggedAt = now;
  if (freezeMs > 0) sweeper.frozenUntil = now + freezeMs;
  // A chord can set off a mine as it opens the last safe cell. That freeze counts in the time, unless it is a team's.
  settle(round, copy, mines, hasTeams ? 0 : freezeMs);
}

function sheetOf({ stage, state }: Round, { faces }: Copy): Sheet {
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

/** Counts the cells that a move has opened, and answers with how many of them were mines. */
function takeStock({ layout }: State, copy: Copy, opened: readonly number[]): number {
  const mines = opened.filter((cell) => copy.faces[cell] === Face.Exploded).length;
  copy.safeLeft -= opened.length - mines;
  for (const cell of opened) copy.solved += layout.worth[cell] as number;
  return mines;
}

/** Ends play on a copy if a move has lost or cleared it. */
function settle({ stage, state, now }: Round, copy: Copy, mines: number, penaltyMs: number): void {
  if (stage.variant.isSuddenDeath && mines > 0) copy.status = 'out';
  else if (copy.safeLeft === 0) copy.status = 'cleared';
  else return;
  copy.endedAt = now + penaltyMs;
  if (copy.status === 'cleared') copy.faces = copy.faces.map((face) => (isOpenable(face) ? Face.Flag : face));
  for (const sweeper of state.sweepers) if (copyOf(state, sweeper) === copy) sweeper.sawEnd = sweeper.isPresent;
}

/** All the freezes for that many mines, added up: 5 s, 5 + 10 s, 5 + 10 + 20 s. */
function freezeFor(mines: number): number {
  return FREEZE.firstMs * ((1 << Math.min(mines, FREEZE.mostDoublings + 1)) - 1);
}
