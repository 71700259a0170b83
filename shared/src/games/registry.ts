import type { Game } from '../engine/game.ts';
import { findById } from '../engine/selection.ts';
import { mango } from './mango/game.ts';
import { minefield } from './minefield/game.ts';
import { worminator } from './worminator/game.ts';

/** In the order that menus show them. */
export const GAMES: readonly Game[] = [minefield, mango, worminator];

export function findGame(id: string): Game {
  return findById(GAMES, id, 'game');
}
