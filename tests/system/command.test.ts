import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeInputs } from '#shared/engine/input-codec.ts';
import type { Summary } from '#shared/engine/recording.ts';
import { encodeReplay, type Replay } from '#shared/engine/replay.ts';
import { minefield } from '#shared/games/minefield/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { linesOf, refusalOf, tricade } from '../support/command.ts';
import { botReplay } from '../support/matches.ts';

const folder = mkdtempSync(join(tmpdir(), 'tricade-files-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each(GAMES.map(({ id }) => id))('bots finish a match of %s, and its replay ends the same way', async (game) => {
  const file = join(folder, `${game}.replay`);
  const played = linesOf<Summary>(await tricade(['simulate', game, '--bots', '2', '--out', file]));
  expect(played).toMatchObject([{ finished: true, scores: { length: 2 } }]);
  expect(linesOf(await tricade(['replay', 'verify', file]))).toEqual(played);
});

test('levels are listed in play order, however the game is typed', async () => {
  expect(linesOf(await tricade(['level', 'list', ' Minefield']))).toEqual(
    minefield.levels.map(({ id, name, width, height, maxPlayers }) => ({ id, name, width, height, maxPlayers })),
  );
});

test.each([
  ['simulate pinball', 'There is no game "pinball"; choose from minefield'],
  ['simulate minefield --strengths 3,4', 'a whole number from 1 to 3'],
  ['simulate minefield --strengths 3,1 --bots 2', 'cannot be used with'],
  ['simulate minefield --handicap 0,10,20', 'There are 3 handicaps for 2 bots.'],
  ['simulate minefield --mode classic --handicap auto', 'Classic has no handicaps.'],
  ['simulate minefield --bots 1.5', 'a whole number from 1 to 8'],
  ['simulate minefield --out /no/such/folder/x', 'cannot be written: no such file or directory.'],
  ['replay verify /no/such/file', 'cannot be read: no such file or directory.'],
  ['replay verify package.json', 'This is not a Tricade replay.'],
  ['sreve', "unknown command 'sreve'"],
])('`%s` is refused in one sentence', async (line, cause) => {
  expect(refusalOf(await tricade(line.split(' ')))).toContain(cause);
});

const replay = botReplay(minefield);
test.each<[string, Partial<Replay>]>([
  ['not on the', { inputs: new Uint8Array() }],
  ['level is not one that Minefield can play', { setup: { ...replay.setup, level: { width: 1e9 } } }],
  ['longer than the limit', { length: 2 ** 40 }],
  ['inputs after its own end', { inputs: writeInputs([{ at: 2 ** 29, seat: 0, input: { kind: 'join' } }]) }],
])('a replay that was tampered with is refused: %s', async (cause, changes) => {
  expect(refusalOf(await tricade(['replay', 'verify', '-'], {}, encodeReplay({ ...replay, ...changes })))).toContain(
    cause,
  );
});

test('an evening that is evened up gives help from its second round on, and the weaker half some wins', async () => {
  const words = 'simulate minefield --strengths 3,2,2,1,1,1 --rounds 12 --handicap auto'.split(' ');
  const rounds = linesOf<{ round: number; handicaps: number[]; places: number[] }>(await tricade(words));
  expect(rounds.map(({ round }) => round)).toEqual(Array.from({ length: 12 }, (_, index) => index + 1));
  expect(rounds[0]).toMatchObject({ handicaps: [0, 0, 0, 0, 0, 0] });
  expect(rounds[1]?.handicaps.slice(3).every((handicap) => handicap > 0)).toBe(true);
  expect(rounds.some(({ places }) => places.slice(3).includes(1))).toBe(true);
});
