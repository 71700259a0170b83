import type { Game } from '../engine/game.ts';
import { findById } from '../engine/selection.ts';

/** In the order that menus show them. */
export const GAMES: readonly Game[] = [];

export function findGame(id: string): Game {
  return findById(GAMES, id, 'game');
}
