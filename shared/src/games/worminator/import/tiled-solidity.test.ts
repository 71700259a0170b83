import { describe, expect, test } from 'vitest';
import type { ImportChoices } from '../../../engine/workshop.ts';
import { openLevelFile } from '../../../level-files/open.ts';
import { Flip, fileOf, tmx } from '../../../level-files/testing/files.ts';
import { worminator } from '../game.ts';
import type { Level } from '../level/format.ts';

const [WIDTH, HEIGHT] = [16, 12];
const FULL = '#'.repeat(WIDTH);

const cellsOf = (gidAt: (x: number, y: number) => number | boolean) =>
  Array.from({ length: WIDTH * HEIGHT }, (_, cell) => Number(gidAt(cell % WIDTH, Math.floor(cell / WIDTH))));
const FLOOR = cellsOf((_, y) => y === HEIGHT - 1);
const CEILING = cellsOf((_, y) => y === 0);
const EVERYWHERE = cellsOf(() => true);

const layer = (name: string, gids: number[], inside = '') =>
  `<layer name="${name}">${inside}<data encoding="csv">${gids}</data></layer>`;
const property = (name: string, value: unknown) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;

async function openText(text: string, choices?: ImportChoices) {
  const { level, ...rest } = await openLevelFile([worminator], fileOf('cave.tmx', text), choices);
  const drawn = (level as Level).layers.physics.map((row, y) => [y, row.replace(/\.+$/, '')]);
  /** The rows that have any ground, by their number. */
  const ground = Object.fromEntries(drawn.filter(([, row]) => row));
  return { level: level as Level, ground, ...rest };
}
const open = (body: string, choices?: ImportChoices) => openText(tmx(WIDTH, HEIGHT, body), choices);

describe('a map that says what is solid has only its floor solid, with no guess', () => {
  const marked = (mark: string) => `<tileset firstgid="1"><tile id="0">${mark}</tile></tileset>`;
  const floorInFog = layer(
    'World',
    FLOOR.map((gid) => gid || 2),
  );
  const shapes = (shape: string, name = 'Collision') => `<objectgroup name="${name}">${shape}</objectgroup>`;
  test.each([
    ['a collision layer', layer('Background', EVERYWHERE) + layer('Trees', CEILING) + layer('Collision', FLOOR)],
    ['names in any style', layer('farBG2', EVERYWHERE) + layer('back_walls', CEILING) + layer('GroundLayer', FLOOR)],
    ["a group's name", `<group name="Decoration">${layer('A', CEILING)}</group>${layer('Platforms', FLOOR)}`],
    [
      "a layer's property",
      layer('A', CEILING, property('collides', false)) + layer('B', FLOOR, property('Solid', true)),
    ],
    ["a tile's property", marked(property('collides', true)) + floorInFog],
    ["a tile's shape", marked('<objectgroup><object width="32" height="32"/></objectgroup>') + floorInFog],
    ['marked tiles in a background', marked(property('collides', true)) + layer('Background', CEILING) + floorInFog],
    ['a rectangle', layer('Art', EVERYWHERE) + shapes('<object x="1" y="354" width="510" height="30"/>')],
    ['a thin rectangle', shapes('<object x="0" y="352" width="512" height="4"/>', 'floor')],
    ['a rotated rectangle', shapes('<object x="512" y="352" width="32" height="512" rotation="90"/>')],
    ['a polygon', shapes('<object x="0" y="352"><polygon points="0,0 512,0 512,32 0,32"/></object>')],
    ['a polyline', shapes('<object x="0" y="352"><polyline points="0,0 200,0 512,0"/></object>')],
  ])('%s', async (_, body) => {
    const { ground, layers, notes } = await open(body);
    expect(ground).toEqual({ 11: FULL });
    expect(layers?.filter(({ isGuess }) => isGuess)).toEqual([]);
    expect(notes.join()).not.toContain('nowhere to stand');
  });
});

describe('a map that does not say', () => {
  const body = layer('One', EVERYWHERE) + layer('Two', CEILING) + layer('Two', FLOOR);

  test('has a layer that fills it taken for a backdrop, and the guess is reported', async () => {
    const { ground, notes } = await open(body);
    expect(ground).toEqual({ 0: FULL, 11: FULL });
    expect(notes).toContain('Layers assumed to be solid, as the map does not say: "Two", "Two (3)".');
    expect(notes).toContain('Layers assumed not to be solid, as the map does not say: "One".');
  });

  test("takes its author's choice, and refuses a name that is no layer's", async () => {
    expect((await open(body, { solidLayers: ['Two (3)'] })).ground).toEqual({ 11: FULL });
    await expect(open(body, { solidLayers: ['Six'] })).rejects.toThrow(/no layer "Six".*choices are "One", "Two"/);
  });

  test('stands on its foreground if it has nothing else', async () => {
    expect((await open(layer('Background', EVERYWHERE) + layer('Foreground', FLOOR))).ground).toEqual({ 11: FULL });
  });
});

describe('a tile larger than the grid', () => {
  const big = (inside = '', attributes = '') =>
    `<tileset firstgid="1" tilewidth="64" tileheight="64" ${attributes}>${inside}</tileset>`;
  const alone = (gid: number) =>
    layer(
      'Ground',
      cellsOf((x, y) => (x === 0 && y === 5 ? gid : 0)),
    );
  const TOP_HALF = '<tile id="0"><objectgroup><object width="64" height="32"/></objectgroup></tile>';
  test.each([
    ['reaches up and to the right', big() + alone(1), { 4: '##', 5: '##' }],
    ['is moved by its offset', big('<tileoffset x="32" y="32"/>') + alone(1), { 5: '.##', 6: '.##' }],
    ['is solid where its shapes are', big(TOP_HALF) + alone(1), { 4: '##' }],
    ['turns its shapes with it', big(TOP_HALF) + alone(1 + Flip.Vertical), { 5: '##' }],
    [
      'may have an image of its own',
      big('<tile id="0"><image width="96" height="32"/></tile>') + alone(1),
      { 5: '###' },
    ],
  ])('%s', async (_, body, ground) => {
    expect((await open(body)).ground).toEqual(ground);
  });

  test('is one cell if its tileset is scaled to the grid', async () => {
    expect((await open(big('', 'tilerendersize="grid"') + layer('Ground', FLOOR))).ground).toEqual({ 11: FULL });
  });
});

test('a start inside a wall is moved to the nearest floor, with a note', async () => {
  const { level, notes } = await open(
    `${layer('Ground', FLOOR)}<objectgroup><object type="start" x="160" y="352"/></objectgroup>`,
  );
  expect(level.start).toEqual({ x: 5, y: 9 });
  expect(notes).toContain('The start at (5, 10) was inside a wall, so it was moved to (5, 9).');
});

test('JSON from before Tiled 1.2 keeps its properties and classes', async () => {
  const { level, ground } = await openText(
    JSON.stringify({
      ...{ width: WIDTH, height: HEIGHT, tilewidth: 16, tileheight: 16, properties: { name: 'Old' } },
      tilesets: [{ firstgid: 1, tiles: { 1: { type: 'water' } }, tileproperties: { 0: { collides: true } } }],
      layers: [{ type: 'tilelayer', properties: {}, data: [2, 3, ...FLOOR.slice(2)] }],
    }),
  );
  expect([level.name, ground]).toEqual(['Old', { 0: '~', 11: FULL }]);
});

test.each([
  ['Home 👨‍👩‍👧 🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'Home 👨‍👩‍👧 🏴󠁧󠁢󠁳󠁣󠁴󠁿'],
  [`${'a'.repeat(36)}👨‍👩‍👧`, 'a'.repeat(36)],
  [`${'a'.repeat(38)}🇫🇷`, 'a'.repeat(38)],
])('the name %s keeps or drops each emoji whole', async (name, kept) => {
  expect((await open(property('name', name) + layer('Ground', FLOOR))).level.name).toBe(kept);
});

test('a map with no exit is offered one, past a locked door, that a bot can reach', async () => {
  const things = '<object type="redKey" x="96" y="320"/><object type="redDoor" x="192" y="0" width="32" height="352"/>';
  const { level } = await open(`${layer('Ground', FLOOR)}<objectgroup>${things}</objectgroup>`);
  const mended = worminator.workshop?.offerExit?.(level);
  expect(mended?.at).toEqual([14, 8]);
  expect(worminator.checkLevel?.(mended?.level as Level)).toMatchObject({ beatable: true, problems: [] });
  expect(worminator.workshop?.offerExit?.(mended?.level as Level)).toBeNull();
});
