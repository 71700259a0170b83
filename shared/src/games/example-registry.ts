import type { Example } from '../engine/example.ts';
import { EXAMPLES as mango } from './mango/examples.ts';
import { EXAMPLES as worminator } from './worminator/examples.ts';

/** By game. It is apart from the games, so that only the server carries them. */
export const EXAMPLES: Record<string, readonly Example[]> = { mango, worminator };
