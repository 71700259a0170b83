import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { secondsLeft } from '../ending.ts';
import { canTake } from '../goods.ts';
import { DIRECTIONS, type Direction, NOWHERE, STEP_X, STEP_Y } from '../grid.ts';
import { ITEMS, type ItemId } from '../items.ts';
import { MAZE_LIMITS } from '../maze.ts';
import type { Player, View } from '../state.ts';
import {
  hasGoods,
  isAnyoneUnder,
  isOut,
  isPostOpen,
  isUnder,
  isUp,
  overpowers,
  standingHutOn,
  ticksOfPower,
} from '../status.ts';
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
  /** A hunter makes for this square, since it may not know where its prey is. */
  hunch?: number;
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
/** More than anything else in a maze is worth. */
const URGENT_WORTH = 250;
const WORTH_PER_CARRIED_BOX = 0.6;
/** A bot allows this much for getting its load to the post before the end. */
const DETOUR_FACTOR = 1.4;
const SPARE_SECONDS = 2;
/** Prey runs away, so a bot gains on it at about this share of its own speed. */
const CLOSING_SHARE = 0.6;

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
  // The bot looks `sight` steps ahead, and a danger comes as far to meet it.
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

/** The squares on which there is something to catch. */
function findPrey(view: View, me: Player): number[] {
  const { stage, state, now } = view;
  const { grid } = stage;
  const rivals = state.players.filter((rival) => rival !== me && isUp(rival) && overpowers(view, me, rival));
  if (me.lives === 0) return rivals.map((rival) => grid.squareUnder(rival));
  const closingSpeed = isAnyoneUnder(view, 'frozen') ? WALK.speed : WALK.speed * CLOSING_SHARE;
  const reach = (ticksOfPower(view, me) * closingSpeed) / SQUARE;
  if (reach <= 0) return [];
  return [...state.shmolluxes.filter((shmollux) => isOut(shmollux, now)), ...rivals]
    .map((prey) => grid.squareUnder(prey))
    .filter((square) => grid.distance(square, grid.squareUnder(me)) < reach);
}

/** Only someone alone gains by blowing up a hut. */
export function canDemolish(view: View, me: Player, square: number): boolean {
  return !view.stage.isVersus && me.stock[0]?.item === 'armaggedon' && standingHutOn(view, square) !== null;
}

/** In the finale, the post draws a bot more with each box that it carries, and above all when time is short. */
function worthOfPost(view: View, me: Player, post: number): number {
  const { grid, isVersus } = view.stage;
  if (!isVersus) return URGENT_WORTH;
  const secondsAway = (grid.distance(grid.squareUnder(me), post) * SQUARE) / WALK.speed / TICKS_PER_SECOND;
  const isLastChance = (secondsLeft(view) ?? 0) < secondsAway * DETOUR_FACTOR + SPARE_SECONDS;
  return isLastChance && me.load > 0 ? URGENT_WORTH : me.load * WORTH_PER_CARRIED_BOX;
}

/** In boxes. */
function worthOf(view: View, me: Player, square: number, { greed }: Wits): number {
  const { stage } = view;
  if (me.lives === 0) return 0;
  if (square === stage.post && isPostOpen(view)) return worthOfPost(view, me, square);
  if (canDemolish(view, me, square)) return POINTS.catch * BOXES_PER_POINT * greed;
  if (!hasGoods(view, square)) return 0;
  const item = stage.items.get(square)?.item;
  if (!item) return 1;
  return canTake(me, item) ? (WORTH[item] ?? ITEMS[item].points) * BOXES_PER_POINT * greed : 0;
}

/** What lies beyond one first step: the best reward that way, and how many squares of safe floor. */
interface Prospect {
  reward: number;
  room: number;
}

const MOST_SQUARES = MAZE_LIMITS.side.most ** 2;
/** By steps from the bot: what a prize's worth is divided by. */
const DISCOUNTS = Float64Array.from({ length: MOST_SQUARES }, (_, steps) => (steps + 2) * Math.sqrt(steps + 2));
/** A search runs several times a second for every bot on a server, so all share this room to work in. */
const SEARCH = {
  queue: new Int16Array(MOST_SQUARES),
  isEntered: new Uint8Array(MOST_SQUARES),
  isSeen: new Uint8Array(MOST_SQUARES),
  firstWay: new Uint8Array(MOST_SQUARES),
  steps: new Int16Array(MOST_SQUARES),
  gain: new Float64Array(MOST_SQUARES),
};

function ticksPerSquareOf(view: View, me: Player): number {
  return SQUARE / Math.max(gaitOf(view, me).speed, WALK.speed / 2);
}

/** Searches all the floor that can be reached ahead of every danger. The answer is by direction of the first step. */
function prospect(view: View, me: Player, from: number, wits: Wits, dangers: Danger[]): Prospect[] {
  const { grid, gates } = view.stage;
  const { queue, isEntered, isSeen, firstWay, steps, gain } = SEARCH;
  const prey = wits.hunch === undefined ? findPrey(view, me) : [wits.hunch];
  const preyWorth = POINTS.catch * BOXES_PER_POINT * (me.lives > 0 ? wits.greed : 1);
  const ticksPerSquare = ticksPerSquareOf(view, me);
  const prospects = DIRECTIONS.map(() => ({ reward: 0, room: 0 }));
  isEntered.fill(0);
  isSeen.fill(0)[from] = 1;
  queue[0] = from;
  steps[from] = gain[from] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    const square = queue[head] as number;
    const walked = steps[square] as number;
    for (let way = 0; way < DIRECTIONS.length; way++) {
      const entered = grid.next(square, way as Direction);
      if (entered === NOWHERE || isEntered[entered]) continue;
      isEntered[entered] = 1;
      const next = (me.lives > 0 ? gates.get(entered) : undefined) ?? entered;
      if (isSeen[next]) continue;
      isSeen[next] = 1;
      if (walked < wits.sight && leadOn(view, dangers, next, (walked + 1) * ticksPerSquare) < wits.marginTicks)
        continue;
      const worth = worthOf(view, me, next, wits) + (prey.includes(next) ? preyWorth : 0);
      gain[next] = (gain[square] as number) + worth / (DISCOUNTS[walked] as number);
      steps[next] = walked + 1;
      firstWay[next] = walked === 0 ? way : (firstWay[square] as number);
      const best = prospects[firstWay[next] as number] as Prospect;
      best.reward = Math.max(best.reward, gain[next] as number);
      best.room++;
      queue[tail++] = next;
    }
  }
  return prospects;
}

/**
 * The squares to step on next, best first. The best is on the way to whatever pays most for the walk, among all that
 * can be reached ahead of every danger. With nothing to go for, it is on the way to the most room.
 */
export function rankSteps(view: View, me: Player, from: number, wits: Wits, lastStep: number): number[] {
  const { grid } = view.stage;
  const dangers = findDangers(view, me, wits);
  const prospects = prospect(view, me, from, wits, dangers);
  const isPressed = leadOn(view, dangers, from, 0) < wits.sight * ticksPerSquareOf(view, me);
  const appealOf = (step: number, way: Prospect) => {
    if (way.room === 0) return leadOn(view, dangers, step, 0) - FAR;
    const room = isPressed ? way.room / FAR : 0;
    const isTrap = isPressed && way.room < wits.sight;
    return (way.reward + room) * (isTrap ? room : 1) * (step === lastStep ? STEADINESS : 1);
  };
  return DIRECTIONS.filter((way) => grid.next(from, way) !== NOWHERE)
    .map((way) => ({ step: grid.next(from, way), appeal: appealOf(grid.next(from, way), prospects[way] as Prospect) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ step }) => step);
}
