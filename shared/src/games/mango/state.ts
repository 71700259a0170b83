import { hashPlain } from '../../engine/hash.ts';
import type { World as EngineWorld } from '../../engine/rules.ts';
import type { Direction } from './grid.ts';
import type { ItemId } from './items.ts';
import type { Maze } from './maze.ts';
import type { Stage } from './stage.ts';
import { VERSUS } from './tuning.ts';

/** What walking works on. */
export interface Walker {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** Where a player would be by now, had they kept to the buttons and the facing that they have since given up. */
export interface Course extends Walker {
  held: number;
  facing: number;
  until: number;
}

/** An item, as strong as the maze made it. */
export interface Charge {
  item: ItemId;
  seconds: number;
  range: number;
}

/** Boxes or catches in a row. It is broken if `until` comes before the next one. */
export interface Streak {
  count: number;
  until: number;
}

/** Running counts, for the results and for the keys of events. */
export type Tally = Record<
  'boxes' | 'shmolluxes' | 'rivals' | 'falls' | 'items' | 'bumps' | 'delivered' | 'assists' | 'turns',
  number
>;

/** Fields that end in `Until` or `At` are ticks of the match. */
export interface Player extends Walker {
  seat: number;
  isPresent: boolean;
  /** They left while on their feet, and are not yet back on them. */
  hasSteppedOut: boolean;
  /** An index into the maze's starts. */
  start: number;
  /** The seat's latest aim. The player faces this plus `aimOffset`, which is how the rules turn someone round. */
  aim: number;
  aimOffset: number;
  /** The buttons that were down in the last tick. */
  held: number;
  /** Oldest first. They are kept only near a rival who can catch this player. */
  oldCourses: Course[];
  warps: number;
  /** The gate that they came out of, until they step off it. */
  gate: number;
  score: number;
  /** With none, they play a Shmollux. */
  lives: number;
  /** In Versus, when a player with no lives gets them back. */
  revivesAt: number;
  run: Streak;
  chain: Streak;
  /** The boxes that they carry to the post, in the finale. */
  load: number;
  /** Set while they lie caught, or have stepped out. */
  backAt: number | null;
  /** The one bonus or malus. */
  effect: { item: ItemId; since: number; until: number } | null;
  gumUntil: number;
  /** The shield of someone who has just come back. */
  safeUntil: number;
  /** Until then, or until they press a button, a latecomer's shield does not run down. */
  arrivingUntil: number;
  /** Held by a rival's Frozen. */
  icedUntil: number;
  bumpedAt: number | null;
  stock: (Charge | null)[];
  tally: Tally;
}

export const TEMPERAMENTS = ['chaser', 'ambusher', 'flanker', 'shy'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export interface Shmollux {
  x: number;
  y: number;
  heading: Direction;
  temperament: Temperament;
  /** An index into the maze's huts. */
  hut: number;
  /** It waits in its hut until then. Null once the hut is destroyed. */
  outAt: number | null;
  isAfraid: boolean;
  warps: number;
}

export type NewsKind =
  | 'ateRival'
  | 'caught'
  | 'ateShmollux'
  | 'turned'
  | 'item'
  | 'hut'
  | 'helping'
  | 'postOpen'
  | 'joined'
  | 'finale'
  | 'delivered'
  | 'bounty'
  | 'takeOver';

/** A line of the feed. It is kept in the state so that a screen can show only what the server has confirmed. */
export interface News {
  kind: NewsKind;
  at: number;
  seat?: number;
  victim?: number;
  item?: ItemId;
  points?: number;
}

export interface State {
  /** Made from the seed. Every draw of lots is a hash of it, so none depends on how many came before. */
  salt: number;
  /** By seat. */
  players: Player[];
  shmolluxes: Shmollux[];
  /** By row, a bit for each square whose box or item is still there. */
  goods: number[];
  boxesOnFloor: number;
  /** Counts from 0. */
  helping: number;
  destroyedHuts: number[];
  /** Time played, less what StopTime has held back. */
  clock: number;
  /** How far the Shmolluxes are through their waves of scatter and chase. */
  waveTicks: number;
  /** In a hunt, when Shmixman took his place. */
  turnBeganAt: number;
  news: News[];
  /** `fullTime` is how a round between rivals is meant to end, while `outOfTime` is a loss. */
  ending: { reason: 'cleared' | 'fullTime' | 'outOfTime' | 'outOfLives' | 'calledOff'; seat: number | null } | null;
}

type Position = { x: number; y: number };

/** What a catch paid, and which of a chain it was, from 1. Both are 0 for a catch by one of the maze's Shmolluxes. */
type Catch = Position & { points: number; chain: number };

export type MangoEvent = { key: number } & (
  | { type: 'box'; seat: number; square: number; points: number; multiplier: number }
  | { type: 'pickUp'; seat: number; square: number; item: ItemId }
  | { type: 'fire'; seat: number; charge: Charge; points: number }
  | { type: 'wearOff'; seat: number; item: ItemId }
  | ({ type: 'shmolluxEaten'; seat: number; temperament: Temperament } & Catch)
  | ({ type: 'caught'; seat: number; by: number | null; bounty: number; load: number } & Catch)
  | { type: 'delivered'; seat: number; boxes: number; points: number }
  | { type: 'assist'; seat: number; points: number }
  | { type: 'comeBack' | 'teleport' | 'bump' | 'refused' | 'reachedPost' | 'revived' | 'takeOver'; seat: number }
  | { type: 'hutDestroyed'; seat: number; square: number }
  | { type: 'helping' | 'postOpen' | 'finale' }
);

/** Nothing is secret in a maze: the map shows it all. */
export interface View {
  stage: Stage;
  state: State;
  now: number;
}

export interface MangoTypes {
  level: Maze;
  stage: Stage;
  state: State;
  event: MangoEvent;
  view: View;
}

export type World = EngineWorld<MangoTypes>;

/** A whole number below `count`, the same whenever this match asks about the same occasion. */
export function drawLots(state: State, occasion: number, count: number): number {
  return hashPlain(occasion, state.salt) % count;
}

export function announce({ state, now }: World, news: Omit<News, 'at'>): void {
  state.news.push({ ...news, at: now });
  if (state.news.length > VERSUS.newsLength) state.news.shift();
}
