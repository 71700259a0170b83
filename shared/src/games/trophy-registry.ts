// Apart from registry.ts, which the editor loads, since the figures of medals bring the ghosts' recordings with them.
import type { Game } from '../engine/game.ts';
import type { Trophies } from '../trophies/trophies.ts';
import { trophies as mango } from './mango/trophies.ts';
import { trophies as minefield } from './minefield/trophies.ts';
import { GAMES } from './registry.ts';
import { trophies as worminator } from './worminator/trophies.ts';

/** By game. One that is left out has no medals and no feats. */
export const TROPHIES: Readonly<Record<string, Trophies>> = { minefield, mango, worminator };

/** Feats read a game's own state, so other rules that go by its id have none. */
export function trophiesOf({ id, rules }: Game): Trophies | undefined {
  return GAMES.some((game) => game.rules === rules) ? TROPHIES[id] : undefined;
}
