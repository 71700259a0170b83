import { QUARTER_TURN } from '../../../engine/angles.ts';
import { seconds } from '../../../engine/time.ts';
import { DIRECTIONS, type Direction, NOWHERE } from '../grid.ts';
import type { PlacedItem } from '../maze.ts';
import { moveShmolluxes } from '../shmolluxes.ts';
import type { Player, View, Walker } from '../state.ts';
import { eatsShmolluxes, hasGoods, hasMalus, isOut, isShielded, isWithin } from '../status.ts';
import { CONTACT, SQUARE } from '../tuning.ts';
import { gaitOf } from '../walking.ts';

/** How many squares ahead a way out must last. */
export const LOOKAHEAD_SQUARES = 11;
/** The most squares to try for one first step. */
const EFFORT = 70;
const WAIT_TICKS = 15;
/** Room for a bot that does not run down the very middle of a corridor. */
const SAFE_GAP = CONTACT.reach + SQUARE / 6;

/** A copy of the match, with only the bot and the Shmolluxes in it, to try moves on. */
interface Daydream extends View {
  me: Player;
}

function copyOf({ stage, state, now }: View, me: Player): Daydream {
  const dreamer = { ...me };
  const shmolluxes = state.shmolluxes.map((shmollux) => ({ ...shmollux }));
  return { stage, now, me: dreamer, state: { ...state, players: [dreamer], shmolluxes } };
}

/** Lets time pass, by the Shmolluxes' own rules. Says whether the bot is still alive. */
function pass(dream: Daydream, ticks: number): boolean {
  const { me } = dream;
  dream.now += ticks;
  if (me.effect && dream.now >= me.effect.until) me.effect = null;
  moveShmolluxes(dream, ticks);
  if (eatsShmolluxes(me, dream.now + ticks) || isShielded(me, dream.now + ticks)) return true;
  return !dream.state.shmolluxes.some((shmollux) => isOut(shmollux, dream.now) && isWithin(me, shmollux, SAFE_GAP));
}

/** Walks to the middle of the next square in two strides. Null if the bot is caught on the way. */
function tryStep(before: Daydream, direction: Direction, ticksPerSquare: number): Daydream | null {
  const { grid, gates } = before.stage;
  const square = grid.next(grid.squareUnder(before.me), direction);
  const goal = grid.centreOf(square);
  const dream = copyOf(before, before.me);
  const { me } = dream;
  const length = Math.max(Math.abs(goal.x - me.x), Math.abs(goal.y - me.y));
  const ticks = Math.ceil((length * ticksPerSquare) / SQUARE / 2);
  me.aimOffset = direction * QUARTER_TURN - me.aim;
  Object.assign(me, { x: (me.x + goal.x) >> 1, y: (me.y + goal.y) >> 1 });
  if (!pass(dream, ticks)) return null;
  Object.assign(me, grid.centreOf(gates.get(square) ?? square));
  const placed = itemOn(dream, square);
  let isAlive = pass(dream, ticks);
  const thawsAt = dream.now + (placed?.item === 'freeze' && !hasMalus(me) ? seconds(placed.seconds) : 0);
  while (isAlive && dream.now < thawsAt) isAlive = pass(dream, WAIT_TICKS);
  return isAlive ? dream : null;
}

function itemOn(view: View, square: number): PlacedItem | undefined {
  return hasGoods(view, square) ? view.stage.items.get(square) : undefined;
}

/**
 * For a first step, how many squares the bot could last if it played its best, up to `LOOKAHEAD_SQUARES`.
 * `lateTicks` pass before the step begins.
 */
export function lookAhead(view: View, me: Player, from: Walker, lateTicks: number): (step: number) => number {
  const { grid } = view.stage;
  const ticksPerSquare = SQUARE / gaitOf(view, me).speed;
  const start = copyOf(view, { ...me, ...from });
  pass(start, lateTicks);
  let effortLeft = 0;

  function last(before: Daydream, direction: Direction, squares: number): number {
    const dream = effortLeft-- > 0 ? tryStep(before, direction, ticksPerSquare) : null;
    if (!dream) return squares;
    const square = grid.squareUnder(dream.me);
    if (squares + 1 >= LOOKAHEAD_SQUARES || itemOn(dream, square)?.item === 'shmixGum') return LOOKAHEAD_SQUARES;
    const room = (way: Direction) =>
      Math.min(
        ...dream.state.shmolluxes.map((other) => grid.distance(grid.next(square, way), grid.squareUnder(other))),
      );
    const ways = DIRECTIONS.filter((way) => grid.next(square, way) !== NOWHERE).sort((a, b) => room(b) - room(a));
    let longest = squares + 1;
    for (const way of ways) if (longest < LOOKAHEAD_SQUARES) longest = Math.max(longest, last(dream, way, squares + 1));
    return longest;
  }

  return (step) => {
    effortLeft = EFFORT;
    const direction = DIRECTIONS.find((way) => grid.next(grid.squareUnder(from), way) === step);
    return direction === undefined ? 0 : last(start, direction, 0);
  };
}
