import type { ActionInput } from '../../engine/input.ts';
import { deadlineOf, shareOf } from './ending.ts';
import { Face, fromRows, isNumber, isOpenable, toRows } from './faces.ts';
import { createGrid } from './grid.ts';
import { lookAhead } from './look-ahead.ts';
import { Action, playMove, targetOf } from './moves.ts';
import { canAct } from './sweeper.ts';
import type { Round, Sweeper, View } from './types.ts';

interface Sight {
  moves: number;
  rows: string[];
  ahead: string[];
}

/** Every view is made again after anyone's move, and on the largest board a seat's own cells take 2 ms. */
const lastSights = new WeakMap<Sweeper, Sight>();

function sightOf({ stage: { grid }, state }: Round, sweeper: Sweeper): Sight {
  const { faces, moves } = sweeper;
  const last = lastSights.get(sweeper);
  if (last?.moves === moves) return last;
  const sight = { moves, rows: toRows(grid, faces), ahead: toRows(grid, lookAhead(grid, state.layout.under, faces)) };
  lastSights.set(sweeper, sight);
  return sight;
}

export function viewOf(round: Round, seat: number | null): View {
  const { stage, state } = round;
  const { grid, level, variant } = stage;
  const own = seat === null ? undefined : state.sweepers[seat];
  const isPublic = state.endedAt !== null && !variant.isSealed;
  const isPlaying = own?.status === 'playing' && state.endedAt === null;
  const rowsOf = (sweeper: Sweeper) => {
    if (isPublic) return toRows(grid, withMinesShown(sweeper.faces, state.layout.under));
    return sweeper === own ? [...sightOf(round, own).rows] : null;
  };
  return {
    mode: stage.mode,
    levelId: stage.levelId,
    width: grid.width,
    height: grid.height,
    mineCount: level.mines.length,
    variant: { ...variant },
    seat,
    start: own || isPublic ? level.start : null,
    startedAt: state.startedAt,
    deadline: deadlineOf(round),
    isLastCall: state.lastCallEndsAt !== null,
    endedAt: state.endedAt,
    sweepers: state.sweepers.map((sweeper) => ({
      status: sweeper.status,
      isPresent: sweeper.isPresent,
      endedAt: sweeper.endedAt,
      frozenUntil: sweeper.frozenUntil,
      minesHit: sweeper.minesHit,
      percent: shareOf(state, sweeper, 100),
      rows: rowsOf(sweeper),
    })),
    ahead: isPlaying ? [...sightOf(round, own).ahead] : null,
  };
}

export function withMinesShown(faces: readonly number[], under: readonly number[]): number[] {
  return faces.map((face, cell) => {
    if (under[cell] === Face.Mine) return isOpenable(face) ? Face.Mine : face;
    return face === Face.Flag ? Face.WrongFlag : face;
  });
}

export function predict(view: View, { action, value }: ActionInput, now: number): void {
  const own = view.seat === null ? undefined : view.sweepers[view.seat];
  if (!own?.rows || !view.ahead || !canAct(own, now)) return;
  const faces = fromRows(own.rows);
  const ahead = fromRows(view.ahead);
  const cell = targetOf(action, value, view.startedAt === null ? view.start : null);
  if (action === Action.Reveal && isOpenable(faces[cell])) view.startedAt ??= Math.floor(now);
  const uncover = (opened: number) => (isNumber(ahead[opened]) ? ahead[opened] : Face.Pending);
  playMove({ grid: createGrid(view), faces, uncover }, view.variant, view.mineCount, action, cell);
  own.rows = toRows(view, faces);
}
