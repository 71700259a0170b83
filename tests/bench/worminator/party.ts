import { Referee } from '#shared/engine/referee.ts';
import type { BotStrength, Setup } from '#shared/engine/rules.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import type { WormTypes } from '#shared/games/worminator/state.ts';

export interface Party {
  levelId: string;
  seats: BotStrength[];
  seed: string;
  options?: Record<string, number>;
}

const dealt = new Map<string, Level>();

/** Starts a match as a server does, which deals one frozen copy of a level to every party that plays it. */
export function startParty({ levelId, seats, seed, options }: Party): Referee<WormTypes> {
  const setup = createSetup(worminator, select(worminator, { levelId, options }), seats, seed) as Setup<Level>;
  const level = dealt.get(levelId) ?? Object.freeze(setup.level);
  dealt.set(levelId, level);
  return new Referee(worminator, { ...setup, level }, seed);
}

export const bots = (count: number, strength: BotStrength) => Array.from({ length: count }, () => strength);

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]) => sum(values) / values.length;
