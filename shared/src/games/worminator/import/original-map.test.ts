import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openLevelFile } from '../../../level-files/open.ts';
import { fileOf } from '../../../level-files/testing/files.ts';
import { Button } from '../controls.ts';
import { worminator } from '../game.ts';
import type { Level } from '../level/format.ts';
import { Playing } from '../testing/play.ts';
import { MAP_OFFSETS } from './original-file.ts';
import { MapMaker } from './testing/original-map.ts';

async function open(bytes: Uint8Array, name = 'old_mine.map') {
  const { level, notes } = await openLevelFile([worminator], fileOf(name, bytes));
  return { level: level as Level, notes };
}

async function walkRight(map: MapMaker, ticks = 300): Promise<Playing> {
  const game = new Playing((await open(map.bytes)).level);
  game.match.apply(0, { kind: 'controls', held: Button.Right, pressed: 0, aim: 0 });
  game.match.advanceTo(ticks);
  return game;
}

const wallAt = (map: MapMaker, x: number) => map.info(1, x, 0, 12);

describe('an original map', () => {
  test('keeps its size, start, cells, objects and settings', async () => {
    const map = new MapMaker()
      .info(82, 5, 11)
      .info(64, 9, 11)
      .object(69, 14, 10)
      .object(23, 6, 11)
      .object(169, 0, 0)
      .object(178, 0, 0);
    map.bytes[MAP_OFFSETS.weather] = 2;
    const { level } = await open(map.bytes);
    expect(level).toMatchObject({ name: 'old mine', width: 32, height: 16, start: { x: 2, y: 10 } });
    expect(level).toMatchObject({ theme: 'desert', music: 'sludge', weather: 'rain' });
    expect(level.layers.physics[11]?.slice(0, 10)).toBe('.....~.../');
    expect(level.objects).toEqual([
      { kind: 'laserRebel', x: 14, y: 10, facing: 'left' },
      { kind: 'shotgun', x: 6, y: 11 },
    ]);
  });

  test('reads the same when it is gzipped, whatever it is called', async () => {
    const { bytes } = new MapMaker();
    expect((await open(gzipSync(bytes), 'old_mine.bin')).level).toEqual((await open(bytes)).level);
  });

  test('ignores leftovers outside its size and stray codes, and says what it left out', async () => {
    const map = new MapMaker()
      .info(112, 40, 3)
      .info(256 + 112, 4, 3)
      .object(3, 5, 5)
      .object(999, 5, 5)
      .object(76, 90, 5);
    const { level, notes } = await open(map.bytes);
    expect(level.objects).toEqual([]);
    expect(notes.slice(2)).toEqual([
      'Bystanders left out: 1.',
      'Objects of unknown types left out: 1 (999).',
      'Objects outside the map left out: 1.',
      'The map has no exit of its own.',
    ]);
  });

  test('is finished by touching an exit', async () => {
    expect((await walkRight(new MapMaker().info(113, 10, 9, 3))).match.result()?.finished).toBe(true);
  });

  test.each([
    { door: 'a grey door', types: [128], keys: 0, passes: true },
    { door: 'a red door without its key', types: [132], keys: 0, passes: false },
    { door: 'a red door with its key', types: [132], keys: 1, passes: true },
    { door: 'both halves of a split door with one key', types: [134, 135], keys: 1, passes: true },
  ])('lets a hero through $door: $passes', async ({ types, keys, passes }) => {
    const map = wallAt(new MapMaker(), 10);
    for (const type of types) map.object(type, 10, 9);
    if (keys) map.object(131, 6, 11);
    expect((await walkRight(map)).column > 11).toBe(passes);
  });

  test("a one-way teleporter puts the hero's top left on its arrival cell", async () => {
    const map = wallAt(wallAt(new MapMaker(), 10), 22).info(50, 8, 9, 3).info(130, 20, 10);
    expect((await walkRight(map)).column).toBeCloseTo(21, 0);
  });

  test('a tunnel is entered with Up, from either end', async () => {
    const game = new Playing((await open(new MapMaker().info(33, 2, 10).info(33, 25, 10).bytes)).level);
    const columns = [1, 2].map((trip) => {
      game.match.apply(0, { kind: 'controls', held: 0, pressed: Button.Up, aim: 0 });
      game.match.advanceTo(trip * 30);
      return game.column;
    });
    expect(columns).toEqual([26, 3]);
  });

  test.each([1, 4])('a switch of %i cells lays a hidden bridge', async (cells) => {
    const map = new MapMaker().info(144, 6, 12 - cells, cells);
    for (const x of [12, 13, 14, 15]) map.info(160, x, 12).effect(8, x, 12);
    const game = await walkRight(map, 130);
    expect(game.column).toBeGreaterThan(17);
    expect(game.hero.isOnGround).toBe(true);
  });

  test.each([
    [
      'a cut one',
      new MapMaker().bytes.subarray(0, 1000),
      /is cut short, or is not a Worminator map: it has 1000 bytes/,
    ],
    ['a longer one', new Uint8Array(400_000), /is not a Worminator map: it has 400000 bytes/],
    ['one of an impossible size', new MapMaker(300, 16).bytes, /its size reads 300 by 16/],
    ['a cut archive', gzipSync(new MapMaker().bytes).subarray(0, 100), /cut short or damaged/],
    ['an archive of much more', gzipSync(new Uint8Array(5_000_000)), /does not unpack to a Worminator map/],
  ])('refuses %s', async (_, bytes, message) => {
    await expect(open(bytes)).rejects.toThrow(message);
  });
});
