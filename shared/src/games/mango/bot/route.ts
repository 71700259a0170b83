import { canTake } from '../goods.ts';
import { DIRECTIONS, NOWHERE, STEP_X, STEP_Y } from '../grid.ts';
import { ITEMS, type ItemId } from '../items.ts';
import type { Player, View } from '../state.ts';
import { boxesLeft, hasGoods, isAnyoneUnder, isOut, isUnder, isUp, overpowers, ticksOfPower } from '../status.ts';
import { POINTS, SQUARE, WALK } from '../tuning.ts';
import { gaitOf } from '../walking.ts';

/** How well a bot reads the maze. */
export interface Wits {
  /** It minds a danger this many steps away. */
  sight: number;
  /** It keeps off squares that a danger could reach this many ticks after it. */
  marginTicks: number;
  /** How much it cares for items and prey: 0 is not at all, and 1 is for what they pay. */
  greed: number;
}

interface Danger {
  square: number;
  /** The square at its back, which a Shmollux will not turn to. */
  behind: number;
  ticksPerSquare: number;
  /** It is harmless for this long. */
  harmlessTicks: number;
}

const FAR = 10_000;
/** A bot favours the way that it was going, or it would waver between two that are nearly as good. */
const STEADINESS = 1.2;
/** What an item is worth to a bot, where that is not what it pays. */
const WORTH: Partial<Record<ItemId, number>> = {
  shmixGum: 120,
  frozen: 200,
  life: 100,
  shockwave: 150,
  ultraPoints: 150,
  armaggedon: 40,
  stopTime: 10,
  random: 50,
  freeze: 0,
  lowSpeed: 0,
};
/** Points count for less than progress: a bot that only chased them would never clear a maze. */
const BOXES_PER_POINT = 1 / 20;

function findDangers(view: View, me: Player, { sight }: Wits): Danger[] {
  const { stage, state, now } = view;
  const { grid } = stage;
  const shieldTicks = Math.max(me.safeUntil, isUnder(me, 'shield') ? (me.effect?.until ?? 0) : 0) - now;
  const safeTicks = Math.max(shieldTicks, ticksOfPower(view, me));
  const dangers: Danger[] = [];
  for (const shmollux of me.lives > 0 ? state.shmolluxes : []) {
    if (shmollux.outAt === null) continue;
    const square = grid.squareUnder(shmollux);
    const { x, y } = grid.spotOf(square);
    const back = grid.squareOf({ x: x - STEP_X[shmollux.heading], y: y - STEP_Y[shmollux.heading] });
    dangers.push({
      square,
      behind: isOut(shmollux, now) ? back : NOWHERE,
      ticksPerSquare: (SQUARE * 100) / (WALK.speed * stage.maze.pace),
      harmlessTicks: Math.max(safeTicks, shmollux.outAt - now),
    });
  }
  for (const rival of state.players) {
    if (rival === me || !isUp(rival) || !overpowers(view, rival, me)) continue;
    const ticksPerSquare = SQUARE / WALK.speed;
    dangers.push({ square: grid.squareUnder(rival), behind: NOWHERE, ticksPerSquare, harmlessTicks: 0 });
  }
  const here = grid.squareUnder(me);
  return dangers.filter(({ square }) => grid.distance(square, here) <= sight * 2);
}

/** How many ticks after the bot the first danger could be on a square. */
function leadOn({ stage: { grid } }: View, dangers: Danger[], square: number, arrivalTicks: number): number {
  let soonest = FAR;
  for (const danger of dangers) {
    const steps = grid.distance(square, danger.square);
    const isBehind = danger.behind !== NOWHERE && grid.distance(square, danger.behind) < steps;
    soonest = Math.min(soonest, Math.max(danger.harmlessTicks, (steps + (isBehind ? 1 : -1)) * danger.ticksPerSquare));
  }
  return soonest - arrivalTicks;
}

/** What there is to catch, by square, in points. */
function findPrey(view: View, me: Player): Map<number, number> {
  const { stage, state, now } = view;
  const { grid } = stage;
  const here = grid.squareUnder(me);
  const closingSpeed = isAnyoneUnder(view, 'frozen') ? WALK.speed : WALK.speed * 0.6;
  const reach = (ticksOfPower(view, me) * closingSpeed) / SQUARE;
  const shmolluxes = state.shmolluxes.filter((shmollux) => isOut(shmollux, now));
  const rivals = state.players.filter((rival) => rival !== me && isUp(rival) && overpowers(view, me, rival));
  const squares = [...shmolluxes, ...rivals].map((prey) => grid.squareUnder(prey));
  if (me.lives === 0) return new Map(rivals.map((rival) => [grid.squareUnder(rival), POINTS.catch]));
  return new Map(
    squares.filter((square) => grid.distance(square, here) < reach).map((square) => [square, POINTS.catch]),
  );
}

/** Only someone alone gains by blowing up a hut. */
export function canDemolish({ stage, state }: View, me: Player, square: number): boolean {
  if (stage.isVersus || !me.stock[0]) return false;
  const hut = stage.huts.indexOf(square);
  return hut >= 0 && !state.destroyedHuts.includes(hut);
}

/** In boxes. */
function worthOf(view: View, me: Player, square: number, { greed }: Wits): number {
  const { stage } = view;
  if (me.lives === 0) return 0;
  if (square === stage.post) return boxesLeft(view) === 0 ? POINTS.post : 0;
  if (canDemolish(view, me, square)) return POINTS.catch * BOXES_PER_POINT * greed;
  if (!hasGoods(view, square)) return 0;
  const item = stage.items.get(square)?.item;
  if (!item) return 1;
  return canTake(me, item) ? (WORTH[item] ?? ITEMS[item].points) * BOXES_PER_POINT * greed : 0;
}

/**
 * The squares to step on next, best first. The best is on the way to whatever pays most for the walk, among all that
 * can be reached ahead of every danger. With nothing to go for, it is on the way to the most room.
 */
export function rankSteps(view: View, me: Player, from: number, wits: Wits, lastStep: number): number[] {
  const { grid, gates } = view.stage;
  const dangers = findDangers(view, me, wits);
  const prey = findPrey(view, me);
  const ticksPerSquare = SQUARE / Math.max(gaitOf(view, me).speed, WALK.speed / 2);
  const seen = new Uint8Array(grid.size);
  /** By first step: the best reward that way, and how much safe floor lies there. */
  const ways = new Map<number, { reward: number; room: number }>();
  const queue = [{ square: from, first: NOWHERE, steps: 0, gain: 0 }];
  seen[from] = 1;
  for (const { square, first, steps, gain } of queue) {
    for (const direction of DIRECTIONS) {
      const entered = grid.next(square, direction);
      const next = (me.lives > 0 ? gates.get(entered) : undefined) ?? entered;
      if (entered === NOWHERE || seen[next]) continue;
      seen[next] = 1;
      const isMinded = steps < wits.sight;
      if (isMinded && leadOn(view, dangers, next, (steps + 1) * ticksPerSquare) < wits.marginTicks) continue;
      const preyWorth = (prey.get(next) ?? 0) * BOXES_PER_POINT * (me.lives > 0 ? wits.greed : 1);
      const gained = gain + (worthOf(view, me, next, wits) + preyWorth) / (steps + 2) ** 1.5;
      const firstStep = steps === 0 ? entered : first;
      const way = ways.get(firstStep) ?? { reward: 0, room: 0 };
      ways.set(firstStep, { reward: Math.max(way.reward, gained), room: way.room + 1 });
      queue.push({ square: next, first: firstStep, steps: steps + 1, gain: gained });
    }
  }

  const isPressed = leadOn(view, dangers, from, 0) < wits.sight * ticksPerSquare;
  const appealOf = (step: number) => {
    const way = ways.get(step);
    if (!way) return leadOn(view, dangers, step, 0) - FAR;
    const room = isPressed ? way.room / FAR : 0;
    const isTrap = isPressed && way.room < wits.sight;
    return (way.reward + room) * (isTrap ? room : 1) * (step === lastStep ? STEADINESS : 1);
  };
  const steps = DIRECTIONS.map((direction) => grid.next(from, direction)).filter((next) => next !== NOWHERE);
  return steps.sort((a, b) => appealOf(b) - appealOf(a));
}
