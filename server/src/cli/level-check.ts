import type { Game, LevelReport } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { select } from '#shared/engine/selection.ts';
import { findGame, GAMES } from '#shared/games/registry.ts';
import { openLevelFile } from '#shared/level-files/open.ts';
import { printLine } from './io.ts';
import { readLevelFile } from './level-import.ts';

/** A built-in level that is generated is checked as this seed deals it. */
const SEED = '1';

function reportOn(game: Game, level: unknown): LevelReport {
  if (!game.checkLevel) throw new Refusal(`${game.title} has no levels to check.`);
  return game.checkLevel(level);
}

function checkBuiltIn(game: Game): void {
  for (const { id } of game.levels) {
    printLine({ id, ...reportOn(game, game.deal(select(game, { levelId: id }), SEED)) });
  }
}

export async function checkLevels(path: string | undefined, { builtin }: { builtin?: string }): Promise<void> {
  if (path !== undefined && builtin === undefined) {
    const { game, level } = await openLevelFile(GAMES, await readLevelFile(path));
    printLine(reportOn(game, level));
  } else if (path === undefined && builtin !== undefined) {
    checkBuiltIn(findGame(builtin));
  } else {
    throw new Refusal('Give either a file to check, or --builtin and a game.');
  }
}
