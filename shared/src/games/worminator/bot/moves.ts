import { Button } from '../controls.ts';
import type { Motion } from '../state.ts';
import { SWIM } from '../tables/hero.ts';
import { nearestLine, px, TILE } from '../units.ts';

/** One way to leave a spot. It steers by where the hero is, so it still works from a little to one side. */
export interface Move {
  type: 'walk' | 'jump' | 'drop' | 'swim' | 'enter';
  /** The way to walk or swim until the hero is in the air or somewhere new. */
  lead: number;
  /** For a swim: -1 up, 1 down. */
  dive: number;
  /** The column to steer for in the air, counted from the spot. */
  across: number;
  /** How long Jump is held, and how long steering waits once in the air. */
  jumpTicks: number;
  waitTicks: number;
}

/** A move under way. */
export interface Manoeuvre {
  move: Move;
  column: number;
  row: number;
  startedAt: number;
  /** When the hero left the ground or the water, if they have. */
  leftAt: number | null;
}

const FULL_JUMP_TICKS = 33;
const SHORT_JUMP_TICKS = 8;
const LOW_JUMP_TICKS = 18;
/** Further than any flight goes. */
const FAR = 40;
/** A move that has got nowhere in this time has met a wall. */
const GIVE_UP_TICKS = 45;

function move(type: Move['type'], traits: Partial<Move> = {}): Move {
  return { type, lead: 0, dive: 0, across: 0, jumpTicks: 0, waitTicks: 0, ...traits };
}

const bothWays = (make: (side: number) => Move[]) => [...make(-1), ...make(1)];
const jumps = (jumpTicks: number, waitTicks: number, distances: number[]) =>
  bothWays((side) => distances.map((distance) => move('jump', { across: side * distance, jumpTicks, waitTicks })));

export const WALKS = bothWays((lead) => [move('walk', { lead, across: lead })]);
export const SWIMS = [-1, 0, 1].flatMap((dive) =>
  [-1, 0, 1].filter((lead) => lead !== 0 || dive !== 0).map((lead) => move('swim', { lead, dive, across: lead })),
);
export const ENTER = move('enter');
export const DROPS = [0, -3, 3, -FAR, FAR].map((across) => move('drop', { across }));

/** Enough from the middle of a floor, where the next spot along offers the distances in between. */
export const FEW_JUMPS = [move('jump', { jumpTicks: FULL_JUMP_TICKS }), ...jumps(FULL_JUMP_TICKS, 0, [3, FAR])];

export const ALL_JUMPS = [
  ...FEW_JUMPS,
  ...jumps(FULL_JUMP_TICKS, 0, [1, 2, 4, 5, 6, 7, 8, 10]),
  ...jumps(FULL_JUMP_TICKS, 16, [2, 4]),
  ...jumps(LOW_JUMP_TICKS, 0, [FAR]),
  ...jumps(SHORT_JUMP_TICKS, 0, [2, FAR]),
];

/** Ways to steer a walk or a swim that turns into a flight. A long flight, as from a launch pad, has more. */
export function steerings(base: Move, flightTicks: number): Move[] {
  const side = base.lead || 1;
  const early = [2, 3, 4, 6, 8, 11, FAR, -1, -3, -6, -FAR].map((distance) => ({ ...base, across: side * distance }));
  const late: Move[] = [];
  for (let waitTicks = 20; waitTicks < Math.min(flightTicks, 160); waitTicks += 20) {
    for (const across of [-FAR, -4, 4, FAR]) late.push({ ...base, across, waitTicks });
  }
  return [...early, ...late];
}

/** For a hero who is falling with no plan. */
export const IN_AIR = [move('walk'), ...steerings(move('walk'), 60)];

export function begin(chosen: Move, column: number, row: number, time: number): Manoeuvre {
  return { move: chosen, column, row, startedAt: time, leftAt: null };
}

export function copyManoeuvre({ move: chosen, column, row, startedAt, leftAt }: Manoeuvre): Manoeuvre {
  return { move: chosen, column, row, startedAt, leftAt };
}

export function isAloft({ isOnGround, gait }: Motion): boolean {
  return gait === 'tube' || (gait !== 'swim' && !isOnGround);
}

export function toward(side: number): number {
  return side < 0 ? Button.Left : side > 0 ? Button.Right : 0;
}

/** Letting go stops a hero at once, so they run until the next step would overshoot. */
export function runTo({ x, vx }: Motion, targetX: number): number {
  return Math.abs(targetX - x) <= Math.max(px(1), Math.abs(vx) >> 1) ? 0 : toward(targetX - x);
}

/** Water has no brakes, so a swimmer lets go in time to drift there. */
function paddle(distance: number, speed: number): number {
  const isDrifting = distance * speed > 0 && speed * speed >= 2 * SWIM.gain * Math.abs(distance);
  return isDrifting || Math.abs(distance) < px(0.5) ? 0 : Math.sign(distance);
}

export function swimTo(hero: Motion, column: number, row: number): number {
  // A gap of two tiles has two pixels to spare: aim between them.
  const dive = paddle(row * TILE - px(1) - hero.y, hero.vy);
  return toward(paddle(column * TILE - hero.x, hero.vx)) | (dive < 0 ? Button.Up : dive > 0 ? Button.Down : 0);
}

export function buttonsFor(
  { move: chosen, column, row, startedAt, leftAt }: Manoeuvre,
  hero: Motion,
  time: number,
): number {
  const { type, lead, dive, across, jumpTicks, waitTicks } = chosen;
  const jump = time - startedAt < jumpTicks ? Button.Jump : 0;
  const steer = time - (leftAt ?? time) >= waitTicks ? runTo(hero, (column + across) * TILE) : 0;
  if (leftAt !== null || type === 'jump') return jump | steer;
  if (type === 'swim') return swimTo(hero, column + lead, row + dive);
  if (type === 'enter') return time === startedAt ? Button.Up : 0;
  return type === 'drop' ? Button.Down | Button.Jump : toward(lead);
}

/** Call it after each step. `landed` ends a move; `moved` ends it if the hero is at a new spot. */
export function progressOf(manoeuvre: Manoeuvre, hero: Motion, time: number): 'going' | 'moved' | 'landed' {
  if (isAloft(hero)) {
    manoeuvre.leftAt ??= time;
    return 'going';
  }
  if (manoeuvre.leftAt !== null || time - manoeuvre.startedAt >= GIVE_UP_TICKS) return 'landed';
  const hasMoved =
    nearestLine(hero.x) !== manoeuvre.column || (hero.gait === 'swim' && nearestLine(hero.y) !== manoeuvre.row);
  return hasMoved ? 'moved' : 'going';
}
