import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { afterAll, describe, expect, test } from 'vitest';
import { PATHS } from '#server/paths.ts';
import type { Game } from '#shared/engine/game.ts';
import { summarise } from '#shared/engine/recording.ts';
import { Referee } from '#shared/engine/referee.ts';
import { createSetup, seatLimit, select } from '#shared/engine/selection.ts';
import { MS_PER_UNIT } from '#shared/engine/time.ts';
import { GAMES } from '#shared/games/registry.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import { findProgram } from '../support/programs.ts';

const ENGINES = [
  { engine: 'V8', program: 'node', path: process.execPath },
  { engine: 'SpiderMonkey', program: 'js102', path: findProgram('js102', 'js115', 'js128') },
  { engine: 'JavaScriptCore', program: 'jsc', path: findProgram('jsc') },
];
const LONGEST_MS = 90_000;
/** Their last bits differ between engines, or they are not a function of the inputs at all. */
const UNSAFE = /Math\.(a?(sin|cos|tan)h?|atan2|pow|exp|expm1|log\w*|hypot|cbrt|random)\b|\bDate\b|\bperformance\b/;
/** Debian's SpiderMonkey shell is older than the oldest supported Firefox, and lacks these. */
const NEWER_ARRAY_METHODS = `
  Array.prototype.findLast ??= function (isWanted) { return [...this].reverse().find(isWanted); };
  Array.prototype.toSorted ??= function (compare) { return [...this].sort(compare); };`;

const folder = mkdtempSync(join(tmpdir(), 'tricade-engines-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Bots play the first, a middle and the last level of the game. */
function playMatches(game: Game): Referee[] {
  const levels = game.levels.filter(({ id }) => game.modes.some((mode) => mode.levels.includes(id)));
  return [0, levels.length >> 1, levels.length - 1].map((index) => {
    const selection = select(game, { levelId: levels[index]?.id });
    const seats = ([3, 2, 1] as const).slice(0, seatLimit(game, selection));
    const referee = new Referee(game, createSetup(game, selection, seats, `seed ${index}`), `seed ${index}`);
    referee.advanceTo(Math.round(LONGEST_MS / MS_PER_UNIT[game.rules.clock]));
    return referee;
  });
}

describe.each(GAMES)('$title', (game) => {
  const storedModule = readFileSync(join(PATHS.rules, `${RULES_IDS[game.id]}.mjs`), 'utf8');
  let referees: Referee[] | undefined;

  test('the rules use nothing that differs between engines', () => {
    expect(storedModule.match(UNSAFE)?.[0]).toBeUndefined();
  });

  test.for(ENGINES)('replays give the same hashes in $engine', ({ program, path }, { skip }) => {
    if (!path) return skip(`${program} is not installed`);
    referees ??= playMatches(game);
    const recordings = referees
      .map((referee) => referee.recording())
      .map((each) => ({ ...each, inputs: [...each.inputs] }));
    const script = join(folder, `${game.id}.cjs`);
    writeFileSync(
      script,
      `${NEWER_ARRAY_METHODS}
      ${transformSync(storedModule, { format: 'iife', globalName: 'stored' }).code}
      const summaries = ${JSON.stringify(recordings)}.map((each) => stored.default.rerun({ ...each, inputs: Uint8Array.from(each.inputs) }));
      (globalThis.print ?? console.log)(JSON.stringify(summaries));`,
    );
    const summaries = JSON.parse(execFileSync(path, [script], { encoding: 'utf8' }));
    expect(summaries).toEqual(referees.map(({ match }) => summarise(match)));
  });
});
