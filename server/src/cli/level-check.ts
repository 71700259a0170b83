import type { Game, LevelReport } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { select } from '#shared/engine/selection.ts';
import type { LevelFile } from '#shared/engine/workshop.ts';
import { findGame, GAMES } from '#shared/games/registry.ts';
import { openLevelFile } from '#shared/level-files/open.ts';
import { printLine } from './io.ts';
import { readLevelFile } from './level-import.ts';

/** A built-in level that is generated is checked as this seed deals it. */
const SEED = '1';

export interface CheckOptions {
  builtin?: string;
  strict?: boolean;
}

function check(game: Game, level: unknown, id?: string): LevelReport {
  if (!game.checkLevel) throw new Refusal(`${game.title} has no levels to check.`);
  const report = game.checkLevel(level);
  printLine({ id, ...report });
  return report;
}

/** A file in which every line is a JSON object holds a level on each. Any other file holds one level. */
function splitIntoLevels(file: LevelFile): LevelFile[] {
  const lines = Buffer.from(file.bytes).toString().split('\n');
  const filled = [...lines.entries()].filter(([, line]) => line.trim() !== '');
  if (filled.length < 2 || !filled.every(([, line]) => /^\{.*\}$/.test(line.trim()))) return [file];
  return filled.map(([index, line]) => ({
    ...file,
    name: `${file.name}, line ${index + 1}`,
    bytes: Buffer.from(line),
  }));
}

async function checkAll(path: string | undefined, builtin: string | undefined): Promise<LevelReport[]> {
  if (path !== undefined && builtin === undefined) {
    const files = splitIntoLevels(await readLevelFile(path));
    const opened = await Promise.all(files.map((file) => openLevelFile(GAMES, file)));
    return opened.map(({ game, level }) => check(game, level));
  }
  if (path === undefined && builtin !== undefined) {
    const game = findGame(builtin);
    return game.levels.map(({ id }) => check(game, game.deal(select(game, { levelId: id }), SEED), id));
  }
  throw new Refusal('Give either a file to check, or --builtin and a game.');
}

/** What it finds is its data, not its failure, unless a script asks for that with `strict`. */
export async function checkLevels(path: string | undefined, { builtin, strict }: CheckOptions): Promise<void> {
  const reports = await checkAll(path, builtin);
  const unsound = reports.find(({ beatable, problems }) => !beatable || problems.length > 0);
  if (!strict || !unsound) return;
  const cause = unsound.problems[0]?.message ?? 'It was not proven beatable.';
  throw new Refusal(`${JSON.stringify(unsound.name)} fails the check: ${cause}`);
}
