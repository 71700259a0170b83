import type { ActionInput } from '../../engine/input.ts';
import { copyPlain } from '../../engine/plain.ts';
import { deadlineOf, shareOf } from './ending.ts';
import { Face, fromRows, isNumber, isOpenable, toRows } from './faces.ts';
import { createGrid } from './grid.ts';
import { lookAhead } from './look-ahead.ts';
import { Action, isGesture, isMove, OFF_BOARD, playMove, targetOf } from './moves.ts';
import { canAct, copyOf } from './sweeper.ts';
import { fromOwnerRows, gesture, noteMove, toOwnerRows } from './teamwork.ts';
import type { Copy, Round, Sweeper, SweeperView, View } from './types.ts';

interface Sight {
  moves: number;
  rows: string[];
  owners: string[] | null;
  ahead: string[];
}

/** Every view is made again after anyone's move, and on the largest board one copy's cells take 2 ms. */
const lastSights = new WeakMap<Copy, Sight>();

function sightOf({ stage: { grid, variant }, state }: Round, copy: Copy): Sight {
  const { faces, moves } = copy;
  const last = lastSights.get(copy);
  if (last?.moves === moves) return last;
  const sight = {
    moves,
    rows: toRows(grid, faces),
    owners: variant.hasTeams ? toOwnerRows(grid, copy.owners) : null,
    ahead: toRows(grid, lookAhead(grid, state.layout.under, faces)),
  };
  lastSights.set(copy, sight);
  return sight;
}

/**
 * Whether a viewer may see the copies that are not their own while the round is on. One who has cleared the board
 * knows every mine already, and a lone team has no rival that a watcher could tell. Anyone else could pass on cells
 * that they had not worked out, to a friend or to a second account: that is watchers, and players who are out.
 */
function seesOtherCopies({ stage: { variant }, state }: Round, own: Sweeper | undefined): boolean {
  if (variant.isSealed) return false;
  if (variant.hasTeams && state.copies.length === 1) return true;
  return own !== undefined && copyOf(state, own).status === 'cleared';
}

export function viewOf(round: Round, seat: number | null): View {
  const { stage, state } = round;
  const { grid, level, variant } = stage;
  const own = seat === null ? undefined : state.sweepers[seat];
  const ownCopy = own && copyOf(state, own);
  const isPublic = state.endedAt !== null && !variant.isSealed;
  const seesAll = isPublic || seesOtherCopies(round, own);

  function sweeperView(sweeper: Sweeper, index: number): SweeperView {
    const copy = copyOf(state, sweeper);
    const isSeen = seesAll || copy === ownCopy;
    const bearer = copy === ownCopy ? own : state.sweepers.find((other) => other.copy === sweeper.copy);
    const sight = isSeen && sweeper === bearer ? sightOf(round, copy) : null;
    const shown: SweeperView = {
      status: copy.status,
      isPresent: sweeper.isPresent,
      endedAt: copy.endedAt,
      frozenUntil: sweeper.frozenUntil,
      minesHit: sweeper.minesHit,
      percent: shareOf(state, copy, 100),
      rows: sight && (isPublic ? toRows(grid, withMinesShown(copy.faces, state.layout.under)) : [...sight.rows]),
    };
    if (copy.given > 0) shown.given = copy.given;
    if (variant.hasTeams) shown.team = sweeper.copy;
    if (variant.hasTeams && isSeen) shown.part = { ...copyPlain(sweeper.part), isBot: stage.isBot[index] ?? false };
    if (sight?.owners) shown.owners = [...sight.owners];
    return shown;
  }

  return {
    mode: stage.mode,
    levelId: stage.levelId,
    width: grid.width,
    height: grid.height,
    mineCount: level.mines.length,
    variant: { ...variant },
    seat,
    start: own || seesAll ? level.start : null,
    startedAt: state.startedAt,
    deadline: deadlineOf(round),
    isLastCall: state.lastCallEndsAt !== null,
    endedAt: state.endedAt,
    sweepers: state.sweepers.map(sweeperView),
    ahead: ownCopy?.status === 'playing' && state.endedAt === null ? [...sightOf(round, ownCopy).ahead] : null,
  };
}

/** The seats that work on the same copy as this one, itself included. */
export function teamOf({ sweepers }: View, seat: number): number[] {
  const team = sweepers[seat]?.team;
  return [...sweepers.keys()].filter((other) => (team === undefined ? other === seat : sweepers[other]?.team === team));
}

/** Whichever of a seat's team has the cells of their copy, if this view may show them. */
export function bearerOf(view: View, seat: number): SweeperView | undefined {
  return teamOf(view, seat)
    .map((mate) => view.sweepers[mate])
    .find((sweeper) => sweeper?.rows);
}

export function withMinesShown(faces: readonly number[], under: readonly number[]): number[] {
  return faces.map((face, cell) => {
    if (under[cell] === Face.Mine) return isOpenable(face) ? Face.Mine : face;
    return face === Face.Flag ? Face.WrongFlag : face;
  });
}

export function predict(view: View, { action, value }: ActionInput, now: number, seat = view.seat): void {
  const actor = seat === null ? undefined : view.sweepers[seat];
  const bearer = seat === null ? undefined : bearerOf(view, seat);
  if (seat === null || !actor || !bearer?.rows || !view.ahead) return;
  const at = Math.floor(now);
  if (actor.part && isGesture(view.variant, action) && value !== OFF_BOARD) gesture(actor.part, action, value, at);
  if (!isMove(view.variant, action) || !canAct(actor, now)) return;

  const before = fromRows(bearer.rows);
  const faces = [...before];
  const ahead = fromRows(view.ahead);
  const cell = targetOf(action, value, view.startedAt === null ? view.start : null);
  if (action === Action.Reveal && isOpenable(faces[cell])) view.startedAt ??= at;
  const uncover = (opened: number) => (isNumber(ahead[opened]) ? ahead[opened] : Face.Pending);
  playMove({ grid: createGrid(view), faces, uncover }, view.variant, view.mineCount, action, cell);
  bearer.rows = toRows(view, faces);

  if (!actor.part || !bearer.owners || cell === OFF_BOARD) return;
  const owners = fromOwnerRows(bearer.owners);
  const changed = [...faces.keys()].filter((each) => faces[each] !== before[each]);
  noteMove({ faces, owners }, actor.part, seat, { cell, changed }, at);
  bearer.owners = toOwnerRows(view, owners);
}
