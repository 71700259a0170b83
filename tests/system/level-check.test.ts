import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { mango } from '#shared/games/mango/game.ts';
import { linesOf, refusalOf, tricade } from '../support/command.ts';

const folder = mkdtempSync(join(tmpdir(), 'tricade-levels-'));
afterAll(() => rmSync(folder, { recursive: true }));

const EXAMPLE = JSON.parse(/```json([^`]+)```/.exec(readFileSync('docs/making/mazes.md', 'utf8'))?.[1] ?? '');

function check(name: string, changes: object, ...options: string[]) {
  const file = join(folder, name);
  writeFileSync(file, JSON.stringify({ ...EXAMPLE, ...changes }));
  return tricade(['level', 'check', file, ...options]);
}

test('every box, item and post of the built-in mazes is in reach', async () => {
  const sound = mango.levels.map(({ id, name }) => ({ id, name, beatable: true, problems: [] }));
  expect(linesOf(await tricade(['level', 'check', '--builtin', 'mango']))).toMatchObject(sound);
});

test("the manual's example is sound, and is not once its ShmixGum is walled in", async () => {
  const report = { name: 'Ring', width: 5, height: 5, start: [0, 0], enemies: 2, beatable: true };
  expect(linesOf(await check('ring.json', {}))).toEqual([{ ...report, killable: 2, pickups: 13, problems: [] }]);
  const problems = [{ message: 'ShmixGum at (2, 2) is out of reach.', at: [2, 2] }];
  const walled = await check('walled.json', { rows: EXAMPLE.rows.with(2, '.#.#.') });
  expect(linesOf(walled)).toEqual([{ ...report, killable: 0, pickups: 12, problems }]);
});

test('with --strict, a problem also fails the command, which still prints its report', async () => {
  const { status, stdout, stderr } = await check('strict.json', { rows: EXAMPLE.rows.with(2, '.#.#.') }, '--strict');
  expect([status, stderr]).toEqual([1, '"Ring" fails the check: ShmixGum at (2, 2) is out of reach.\n']);
  expect(JSON.parse(stdout.toString()).problems).toHaveLength(1);
});

test('a maze that cannot be played, and a call with nothing to check, are refused in one sentence', async () => {
  expect(refusalOf(await check('no-hut.json', { huts: [] }))).toContain('the maze has no hut');
  expect(refusalOf(await tricade(['level', 'check']))).toContain('either a file');
});
