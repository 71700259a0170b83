import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

function minefield(args: string[], input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/server/main.js', 'minefield', ...args], {
    input,
    encoding: 'utf8',
  });
  const lines = stdout.split('\n').filter(Boolean);
  return { status, stdout, stderr, values: lines.map((line) => JSON.parse(line)) };
}

const generate = (options: string) => minefield(['generate', ...options.split(' ')]);

test('generate follows its seed, and analyse agrees with what it prints, even behind a byte order mark', () => {
  const options = '--width 30 --height 16 --mines 99 --start 0,15 --count 3 --seed a';
  const { values, stdout } = generate(options);
  expect(values).toMatchObject(new Array(3).fill({ width: 30, height: 16, start: [0, 15] }));
  expect(generate(options).stdout).toBe(stdout);
  expect(minefield(['analyse', '-'], `\ufeff${stdout}`).values).toMatchObject(
    values.map(({ bbbv }) => ({ bbbv, noGuess: true })),
  );
});

test('analyse reads an .mbf from standard input, as bytes or in hex, and names UTF-16 as it refuses it', () => {
  for (const input of [Buffer.of(3, 2, 0, 1, 2, 0), '03 02 00 01 02 00\r\n']) {
    expect(minefield(['analyse', '-'], input).values).toEqual([{ bbbv: 2, openings: 1, noGuess: null }]);
  }
  const refused = minefield(['analyse', '-'], Buffer.from('\ufeff{"width":3,"height":2,"mines":[]}', 'utf16le'));
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('UTF-16') });
});

test('analyse reads an .mbf file, and gives a verdict only from a start', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tricade-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'COIN.MBF');
  writeFileSync(file, Uint8Array.from([3, 2, 0, 1, 2, 0]));
  expect(minefield(['analyse', file]).values).toEqual([{ bbbv: 2, openings: 1, noGuess: null }]);
  expect(minefield(['analyse', file, '--start', '0,0']).values).toEqual([{ bbbv: 2, openings: 1, noGuess: false }]);
});

test.each([
  ['--width 101 --height 8 --mines 5', 'up to 100x100'],
  ['--width 8 --height 8 --mines 56', 'holds at most 55 mines'],
  ['--width 8 --height 8 --mines 5 --start 8,0', 'The start at 8,0 is off the 8x8 board'],
  ['--width 8 --height 8 --mines 5 --start middle', 'such as 4,7'],
])('generate %s is refused in one line', (options, cause) => {
  const { status, stdout, stderr } = generate(options);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});
