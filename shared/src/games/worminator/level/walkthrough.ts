import { toUint8Array } from 'js-base64';
import type { Recording } from '../../../engine/recording.ts';
import type { Setup } from '../../../engine/rules.ts';
import { NORMAL_DIFFICULTY, NORMAL_SPEED } from '../tables/difficulties.ts';
import type { Level } from './format.ts';

/** One hero's inputs that finish a level from the standard start. */
export interface Walkthrough {
  seed: string;
  ticks: number;
  /** As the input codec writes them, in base64. */
  inputs: string;
}

/** Alone, unarmed, on Normal. */
export function standardSetup(level: Level, levelId = 'custom'): Setup<Level> {
  const options = { difficulty: NORMAL_DIFFICULTY, speed: NORMAL_SPEED, bulletTime: 1, friendlyFire: 0 };
  return { game: 'worminator', mode: 'coop', levelId, level, options, seats: [{ bot: 3 }] };
}

export function recordingOf({ seed, ticks, inputs }: Walkthrough, level: Level, levelId?: string): Recording {
  return { setup: standardSetup(level, levelId), seed, inputs: toUint8Array(inputs), length: ticks };
}
