import { toUint8Array } from 'js-base64';
import type { Recording } from '../engine/recording.ts';
import type { Setup } from '../engine/rules.ts';

/** A bot's run through a fixed level, as `npm run ghosts` stores it. */
export interface StoredRun {
  seed: string;
  ticks: number;
  /** As the input codec writes them, in base64. */
  inputs: string;
}

export function recordingFrom({ seed, ticks, inputs }: StoredRun, setup: Setup): Recording {
  return { setup, seed, inputs: toUint8Array(inputs), length: ticks };
}
