import type { Game, LevelReport } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { select } from '#shared/engine/selection.ts';
import { findGame } from '#shared/games/registry.ts';
import { printLine } from './io.ts';

/** A built-in level that is generated is checked as this seed deals it. */
const SEED = '1';

function reportOn(game: Game, level: unknown): LevelReport {
  if (!game.checkLevel) throw new Refusal(`${game.title} has no levels to check.`);
  return game.checkLevel(level);
}

export function checkLevels({ builtin }: { builtin: string }): void {
  const game = findGame(builtin);
  for (const { id } of game.levels) {
    printLine({ id, ...reportOn(game, game.deal(select(game, { levelId: id }), SEED)) });
  }
}
