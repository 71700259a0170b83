import { findGame } from '#shared/games/registry.ts';
import { printLine } from './io.ts';

export function listLevels(gameId: string): void {
  for (const { id, name, width, height, maxPlayers } of findGame(gameId).levels) {
    printLine({ id, name, width, height, maxPlayers });
  }
}
