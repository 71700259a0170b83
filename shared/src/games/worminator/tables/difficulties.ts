import { seconds } from '../../../engine/time.ts';
import { BAR, bars } from '../units.ts';

export interface Difficulty {
  id: string;
  name: string;
  summary: string;
  /** What a hit of `damage` really does. `isLucky` is a coin toss. */
  damageTaken(damage: number, isLucky: boolean): number;
  /** What a kit of `health` really gives. */
  kitGives(health: number): number;
  /** A bar returns each time a hero has gone this long unhurt. */
  healTicks?: number;
  /** A minigun bullet returns this often. */
  bulletTicks?: number;
  /** The minigun is always at hand, and common ammunition never runs out. */
  hasEndlessAmmo?: boolean;
  /** The dead rise once out of view, and each level starts at full health. */
  revivesEnemies?: boolean;
}

function halved(damage: number, isLucky: boolean): number {
  if (damage < bars(2)) return damage;
  const half = Math.floor(damage / bars(2)) * BAR;
  return half === BAR && isLucky ? 0 : half;
}

/** Easiest first. */
export const DIFFICULTIES: readonly Difficulty[] = [
  {
    id: 'wimp',
    name: 'Wimp',
    summary: 'Heavy hits are halved, health returns and ammunition is endless.',
    damageTaken: halved,
    kitGives: () => bars(10),
    healTicks: seconds(5.1),
    hasEndlessAmmo: true,
  },
  {
    id: 'easy',
    name: 'Easy',
    summary: 'Heavy hits do a bar less, kits heal double and minigun bullets return.',
    damageTaken: (damage) => (damage >= bars(3) ? damage - BAR : damage),
    kitGives: (health) => health * 2,
    bulletTicks: seconds(0.1),
  },
  {
    id: 'normal',
    name: 'Normal',
    summary: 'The game as designed.',
    damageTaken: (damage) => damage,
    kitGives: (health) => health,
  },
  {
    id: 'hard',
    name: 'Hard',
    summary: 'Every hit does a bar more, and every kit heals just one.',
    damageTaken: (damage) => damage + BAR,
    kitGives: () => BAR,
  },
  {
    id: 'nightmare',
    name: 'Nightmare',
    summary: 'Every hit does two bars more, kits are empty and the dead get up again.',
    damageTaken: (damage) => damage + bars(2),
    kitGives: () => 0,
    revivesEnemies: true,
  },
];

export const NORMAL_DIFFICULTY = 2;

/** A pace of `NORMAL_PACE` moves the world one step a tick. */
export const NORMAL_PACE = 160;

export const SPEEDS = [
  { name: 'Very slow', pace: 96 },
  { name: 'Slow', pace: 128 },
  { name: 'Normal', pace: NORMAL_PACE },
  { name: 'Fast', pace: 212 },
  { name: 'Very fast', pace: 256 },
] as const;

export const NORMAL_SPEED = 2;

/** A full gauge lasts 8 seconds and refills in 25.6. */
export const BULLET_TIME = { pace: 64, fullGauge: 7680, drain: 16, refill: 5 } as const;
