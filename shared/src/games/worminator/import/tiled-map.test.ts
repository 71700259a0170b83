import { describe, expect, test } from 'vitest';
import { openLevelFile } from '../../../level-files/open.ts';
import { csvLayer, Flip, fileOf, tileset, tmx } from '../../../level-files/testing/files.ts';
import { worminator } from '../game.ts';
import type { Level } from '../level/format.ts';
import { CLASSES, meaningOf } from './tiled-classes.ts';

const [WIDTH, HEIGHT] = [16, 12];

/** The given tiles along the top row, over a floor of the last id. */
function cells(top: number[], floor = 99): number[] {
  return Array.from({ length: WIDTH * HEIGHT }, (_, cell) => (cell >= WIDTH * (HEIGHT - 1) ? floor : (top[cell] ?? 0)));
}

async function open(body: string, size = [WIDTH, HEIGHT]) {
  const { level, notes } = await openLevelFile([worminator], fileOf('cave.tmx', tmx(size[0] ?? 0, size[1] ?? 0, body)));
  return { level: level as Level, notes };
}

const topRow = ({ layers }: Level, layer: keyof Level['layers'] = 'physics') => layers[layer][0]?.replace(/\.+$/, '');
const objects = (body: string) => `${csvLayer(cells([]))}<objectgroup>${body}</objectgroup>`;

describe('a Tiled map', () => {
  test('is solid where its tiles have no class, and is given a start on a floor', async () => {
    const { level, notes } = await open(csvLayer(cells([7, 0, 3])));
    expect(topRow(level)).toBe('#.#');
    expect(level.start).toEqual({ x: 0, y: 9 });
    expect(notes).toContain('The map has no start, so one was chosen at (0, 9).');
  });

  test('takes physics from classes, however they are spelt', async () => {
    const { level, notes } = await open(
      tileset('water', ' Slope_Up ', 'FLOOR SPIKES', 'Launch pad, 9 tiles', 'marble') +
        csvLayer(cells([1, 2, 3, 4, 5])),
    );
    expect(topRow(level)).toBe('~/^+#');
    expect(notes).toContain('Tiles of unknown classes made solid: 1 ("marble").');
  });

  test('gives every class of the template its own meaning', () => {
    expect(CLASSES.map(([className]) => meaningOf(className))).toEqual(CLASSES.map(([, meaning]) => meaning));
  });

  test("puts art classes, and a classed layer's plain tiles, on the art layers", async () => {
    const { level } = await open(
      tileset('foreground.lamp') + csvLayer(cells([1])) + csvLayer(cells([0, 5], 0), 'class="background"'),
    );
    expect([topRow(level), topRow(level, 'foreground'), topRow(level, 'background')]).toEqual(['', 'l', '.#']);
  });

  test.each([
    ['slopeUp', Flip.Horizontal, '\\'],
    ['rampUpLow', Flip.Horizontal, ']'],
    ['beltLeft', Flip.Horizontal, '>'],
    ['floorSpikes', Flip.Vertical, '"'],
    ['arrowUp', Flip.Diagonal + Flip.Horizontal, '6'],
    ['arrowUp', Flip.Horizontal + Flip.Vertical, '2'],
    ['slopeDown', Flip.Diagonal + Flip.Vertical, '/'],
    ['slopeUp', Flip.Vertical, '#'],
    ['water', Flip.Diagonal + Flip.Horizontal + Flip.Vertical, '~'],
  ])('turns %s with the flips %i into %s', async (className, flips, symbol) => {
    expect(topRow((await open(tileset(className) + csvLayer(cells([1 + flips])))).level)).toBe(symbol);
  });

  test('takes an encounter with its size, its waves and a checkpoint', async () => {
    const { level } = await open(
      objects(`
        <object type="encounter" x="64" y="32" width="320" height="320"/>
        <object type="gumdrop" x="192" y="352"><point/><properties><property name="wave" value="2"/></properties></object>
        <object type="checkpoint" x="32" y="352"><point/></object>`),
    );
    expect(level.objects).toMatchObject([
      { kind: 'encounter', x: 2, y: 1, width: 10, height: 10 },
      { kind: 'gumdrop', wave: 2 },
      { kind: 'checkpoint' },
    ]);
  });

  test('takes objects, their links and the start from classes', async () => {
    const { level, notes } = await open(
      tileset('gumdrop') +
        objects(`
          <object type="start" x="64" y="288" width="64" height="64"/>
          <object gid="${1 + Flip.Horizontal}" x="160" y="352" width="32" height="32"/>
          <object class="blastDoor" name="gate" x="256" y="224" width="32" height="128"/>
          <object type="Switch" x="192" y="320"><point/><properties><property name="To" value="gate"/></properties></object>
          <object type="water" x="0" y="0" width="96" height="32"/>
          <object type="water" x="0" y="64" width="96" height="32"><ellipse/></object>
          <object type="dragon" x="0" y="0"/>`),
    );
    expect(level.start).toEqual({ x: 2, y: 9 });
    expect(level.objects).toEqual([
      { kind: 'gumdrop', x: 5, y: 10, facing: 'left' },
      { kind: 'blastDoor', x: 8, y: 7, width: 1, height: 4, tag: 'gate' },
      { kind: 'switch', x: 6, y: 10, to: 'gate' },
    ]);
    expect(topRow(level)).toBe('~~~');
    expect(notes).toContain('Objects left out, as no class says what they are: 1 ("dragon").');
    expect(level.layers.physics[2]).toBe('~~~'.padEnd(WIDTH, '.'));
  });

  test('takes its name and looks from its properties', async () => {
    const properties =
      '<properties><property name="name" value="Deep &amp; dark"/><property name="theme" value="Ice Cave"/><property name="music" value="jazz"/></properties>';
    const { level, notes } = await open(properties + csvLayer(cells([])));
    expect(level).toMatchObject({ name: 'Deep & dark', theme: 'iceCave', backdrop: 'iceCave', music: 'march' });
    expect(notes).toContain('There is no music "jazz", so it is "march".');
  });

  test('that is tiny is widened and given a floor', async () => {
    const { level, notes } = await open(csvLayer([1, 1, 1, 1]), [2, 2]);
    expect([level.width, level.height, topRow(level), level.layers.physics[11]]).toEqual([
      16,
      12,
      '##',
      '#'.repeat(16),
    ]);
    expect(notes).toContain('The map was widened from 2 by 2 to 16 by 12.');
  });

  test('that is all rock has a start dug out', async () => {
    expect((await open(csvLayer(Array(WIDTH * HEIGHT).fill(1)))).notes).toContain(
      'The map has no start, so one was dug out at (0, 9).',
    );
  });

  test('with more objects than a level holds is refused', async () => {
    await expect(open(tileset('doughnuts') + csvLayer(Array(1600).fill(1)), [40, 40])).rejects.toThrow(
      /more than the 1000 objects/,
    );
  });
});
