import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { starter } from '#client/games/worminator/editor/blocks.ts';
import { toDraft, toLevel } from '#client/games/worminator/editor/draft.ts';
import { tiledTemplate } from '#client/games/worminator/editor/tiled-template.ts';
import { readLevelFile } from '#server/cli/level-import.ts';
import { createRandom, randomBelow } from '#shared/engine/random.ts';
import { survey } from '#shared/games/worminator/check/survey.ts';
import { Button } from '#shared/games/worminator/controls.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import { CLASSES } from '#shared/games/worminator/import/tiled-classes.ts';
import type { Level, LevelObject } from '#shared/games/worminator/level/format.ts';
import { standardSetup } from '#shared/games/worminator/level/walkthrough.ts';
import { loadStage } from '#shared/games/worminator/stage.ts';
import { ITEMS } from '#shared/games/worminator/tables/pickups.ts';
import { Playing } from '#shared/games/worminator/testing/play.ts';
import { TILE } from '#shared/games/worminator/units.ts';
import { openLevelFile } from '#shared/level-files/open.ts';
import { csvLayer, tmx } from '#shared/level-files/testing/files.ts';

/** The original's own maps, and samples from Tiled's makers. SOURCES.md, beside them, says whose they are. */
const ORIGINALS = '../shared/data/worminator-maps';
const TILED = '../shared/data/tiled';
const TEMPLATE = 'docs/tiled';

interface Expected {
  file: string;
  width: number;
  height: number;
  playerStart: { x: number; y: number };
  exitTiles: number;
  enemies: number;
  pickups: number;
  keycards: number;
}

const EXPECTED: Expected[] = existsSync(ORIGINALS)
  ? Object.values(JSON.parse(readFileSync(join(ORIGINALS, 'expected.json'), 'utf8')).maps)
  : [];

async function imported(...path: string[]): Promise<Level> {
  return (await openLevelFile([worminator], await readLevelFile(join(...path)))).level as Level;
}

/** With nothing about that could push or kill the hero. */
function alone(level: Level, start: Level['start']): Playing {
  const isWayThrough = ({ kind }: LevelObject) => /Door$|tunnel|teleporter|zone/.test(kind);
  return new Playing({ ...level, start, objects: level.objects.filter(isWayThrough), triggers: [] });
}

function hold({ match }: Playing, held: number, ticks: number): void {
  match.apply(0, { kind: 'controls', held, pressed: held, aim: 0 });
  match.advanceTo(match.now + ticks);
}

describe.skipIf(EXPECTED.length === 0)(`the original's maps (skipped without ${ORIGINALS})`, () => {
  test.each(EXPECTED)('$file has its figures', async ({ file, playerStart, exitTiles, keycards, ...figures }) => {
    const level = await imported(ORIGINALS, file);
    const { width, height, enemies, pickups } = figures;
    expect(worminator.checkLevel?.(level)).toMatchObject({
      width,
      height,
      enemies,
      pickups,
      start: [playerStart.x, playerStart.y],
    });
    const exits = level.objects.filter(({ kind }) => kind.startsWith('exit'));
    expect(exits.reduce((sum, exit) => sum + (exit.width ?? 0) * (exit.height ?? 0), 0)).toBe(exitTiles);
    expect(level.objects.filter(({ kind }) => kind.endsWith('Key'))).toHaveLength(keycards);
  });

  test.each(EXPECTED)('$file has an exit within reach, or is offered one', async ({ file }) => {
    const level = await imported(ORIGINALS, file);
    const mended = worminator.workshop?.offerExit?.(level)?.level ?? level;
    expect(survey(loadStage(standardSetup(mended))).reachesExit).toBe(true);
  });

  test.each(EXPECTED)('$file can be walked about in', async ({ file }) => {
    const level = await imported(ORIGINALS, file);
    const game = alone(level, level.start);
    const random = createRandom(file);
    const moves = [
      Button.Right,
      Button.Left,
      Button.Right | Button.Jump,
      Button.Left | Button.Jump,
      Button.Down | Button.Jump,
    ];
    const stoodOn = new Set<string>();
    for (let move = 0; move < 150; move++) {
      hold(game, moves[randomBelow(random, moves.length)] ?? 0, 10 + randomBelow(random, 60));
      if (game.hero.isOnGround) stoodOn.add(`${Math.floor(game.column)} ${Math.floor(game.hero.y / TILE)}`);
    }
    expect(stoodOn.size).toBeGreaterThan(8);
  });

  test.each(EXPECTED)('every tunnel and teleporter of $file leads where it should', async ({ file }) => {
    const level = await imported(ORIGINALS, file);
    for (const passage of level.objects.filter(({ kind }) => kind === 'tunnel' || kind === 'teleporter')) {
      const end = level.objects.find((other) => other !== passage && other.tag === passage.to) as LevelObject;
      const game = alone(level, { x: passage.x, y: passage.y + (passage.height ?? 2) - 2 });
      game.hero.touching = [];
      hold(game, Button.Up, 1);
      expect(
        Math.abs(game.column - end.x - 1) + Math.abs(game.hero.y / TILE - end.y - 2),
        JSON.stringify(passage),
      ).toBeLessThanOrEqual(2);
    }
  });

  test.each(EXPECTED)('every door of $file opens for whoever has its key', async ({ file }) => {
    const level = await imported(ORIGINALS, file);
    const isOpen = (x: number, y: number) =>
      [y, y + 1].every((row) => /[^#%]/.test(level.layers.physics[row]?.[x] ?? '#'));
    const hasDoor = (x: number, y: number) =>
      level.objects.some((other) => other.kind.endsWith('Door') && other.x === x && other.y === y);
    for (const { x, y, kind } of level.objects.filter((object) => /^(grey|red|green|blue)Door$/.test(object.kind))) {
      const side = [-1, 1].find((way) =>
        [1, 2].every((step) => isOpen(x + way * step, y) && !hasDoor(x + way * step, y)),
      );
      if (side === undefined) continue;
      const game = alone(level, { x: side < 0 ? x - 2 : x + 1, y });
      game.state.items = [...ITEMS];
      hold(game, side < 0 ? Button.Right : Button.Left, 2);
      expect(
        game.events.map(({ type }) => type),
        `${kind} at ${x}, ${y}`,
      ).toContain('doorOpened');
      expect(isOpen(x, y)).toBe(true);
    }
  });
});

describe.skipIf(!existsSync(TILED))(`Tiled's samples (skipped without ${TILED})`, () => {
  const solidCells = ({ layers }: Level) => layers.physics.join('').replaceAll('.', '').length;

  test('the csv and the zlib map are one level', async () => {
    const [csv, zlib] = await Promise.all([imported(TILED, 'tiled_csv.tmx'), imported(TILED, 'tiled_base64_zlib.tmx')]);
    expect([csv.width, csv.height, solidCells(csv)]).toEqual([100, 100, 161]);
    expect({ ...zlib, name: csv.name }).toEqual(csv);
  });

  test('flipped tiles are solid', async () => {
    const { layers } = await imported(TILED, 'tiled_flipped.tmx');
    expect(layers.physics.slice(0, 3).map((row) => row.slice(0, 3))).toEqual(['##.', '##.', '...']);
  });
});

test('the command says what it assumed, and takes the solid layers and an exit as options', () => {
  const row = (y: number) => Array.from({ length: 16 * 12 }, (_, cell) => Number(Math.floor(cell / 16) === y));
  const input = tmx(16, 12, csvLayer(row(3)).replace('"L"', '"Vines"') + csvLayer(row(11)));
  const run = (...options: string[]) =>
    spawnSync(process.execPath, ['dist/server/main.js', 'level', 'import', '-', ...options], {
      input,
      encoding: 'utf8',
    });
  const { stderr } = run();
  expect(stderr).toContain('Layers assumed to be solid, as the map does not say: "Vines", "L".');
  expect(stderr).toMatch(/--solid.*--add-exit puts one at/s);
  const level: Level = JSON.parse(run('--solid', 'L', '--add-exit').stdout);
  expect([level.layers.physics[3], level.objects]).toEqual(['.'.repeat(16), [{ kind: 'exit', x: 14, y: 8 }]]);
});

describe('the template', () => {
  test('has a tile for every class (run `npm run tiled-template` if not)', () => {
    const { tiles } = JSON.parse(readFileSync(join(TEMPLATE, 'worminator.tsj'), 'utf8'));
    expect(tiles.map(({ type }: { type: string }) => type)).toEqual(CLASSES.map(([className]) => className));
    expect(Object.keys(tiledTemplate()).filter((name) => !existsSync(join(TEMPLATE, name)))).toEqual([]);
  });

  test('is imported by the command as the level that it was drawn from', () => {
    const run = (file: string) =>
      spawnSync(process.execPath, ['dist/server/main.js', 'level', 'import', file], { encoding: 'utf8' });
    const { stdout, stderr } = run(join(TEMPLATE, 'starter.tmj'));
    expect(JSON.parse(stdout)).toEqual(toLevel(toDraft(starter())));
    expect(stderr).toBe('Tileset pictures are not carried over: the level has the "meadow" theme.\n');
    expect(run(join(TEMPLATE, 'worminator.png'))).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^[^\n]*is not a Tricade level[^\n]*\n$/),
    });
  });
});
