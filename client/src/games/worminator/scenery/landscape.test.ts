import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BACKGROUNDS, EFFECTS, FOREGROUNDS, THEMES, type ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { idsOf } from '#shared/games/worminator/tables/table.ts';
import { TILE_IDS, TILES, type TileId } from '#shared/games/worminator/tables/tiles.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { Bitmap } from '../art/bitmap.ts';
import { brightnessOf, INK } from '../art/colour.ts';
import { times } from '../art/lists.ts';
import { Landscape } from './landscape.ts';
import type { Cell, Plan } from './plan.ts';

const BLANK: Cell = { tile: 'empty', background: 'none', foreground: 'none', effect: 'none' };
/** Four chunks, so that the seams between them are in it. */
const SIZE = 16;
const VIEW = { left: 0, top: 0, width: SIZE * TILE_PIXELS, height: SIZE * TILE_PIXELS };

const planOf = (theme: ThemeId, cellAt: (column: number, row: number) => Partial<Cell> | undefined): Plan => ({
  theme,
  cellAt: (column, row) => ({ ...BLANK, ...cellAt(column, row) }),
});

function paint(landscape: Landscape, veilOpacity = 1): Bitmap {
  const picture = new Bitmap(VIEW);
  landscape.drawBack(picture, VIEW, 0);
  landscape.drawFront(picture, VIEW, () => veilOpacity);
  return picture;
}

const isSame = (a: Bitmap, b: Bitmap) => a.pixels.every((colour, index) => colour === b.pixels[index]);

test.each(TILE_IDS.filter((id) => id !== 'empty' && !TILES[id].isMarker))('a lone %s tile can be seen', (tile) => {
  const picture = paint(
    new Landscape(planOf('factory', (column, row) => (column === 8 && row === 8 ? { tile } : undefined))),
  );
  expect(picture.pixels.filter(Boolean).length).toBeGreaterThan(40);
});

test.each<[TileId, number, number]>([
  ['solid', 16, 16],
  ['slopeUp', 1, 16],
  ['slopeDown', 16, 1],
  ['rampUpLow', 1, 8],
  ['rampDownHigh', 16, 9],
])('%s is painted %i pixels high on its left and %i on its right', (tile, left, right) => {
  const picture = paint(
    new Landscape(planOf('meadow', (column, row) => (column === 3 && row === 3 ? { tile } : undefined))),
  );
  const heightAt = (x: number) => times(VIEW.height).filter((y) => picture.get(x, y)).length;
  expect([heightAt(48), heightAt(63)]).toEqual([left, right]);
});

test('ground is outlined where it meets air, and not where it meets more ground', () => {
  const isInBlock = (column: number, row: number) => column >= 6 && column < 10 && row >= 6 && row < 10;
  const picture = paint(
    new Landscape(planOf('lab', (column, row) => (isInBlock(column, row) ? { tile: 'solid' } : undefined))),
  );
  const inkedAcross = times(64).filter((step) => picture.get(96 + step, 136) === INK);
  expect(inkedAcross).toEqual([0, 63]);
});

test('a false wall looks just like ground until it fades', () => {
  const cliff = (hole: Partial<Cell>) =>
    new Landscape(
      planOf('sewer', (column, row) => (column < 6 ? undefined : column < 12 && row === 9 ? hole : { tile: 'solid' })),
    );
  const solid = paint(cliff({ tile: 'solid' }));
  expect(isSame(paint(cliff({ foreground: 'falseWall' })), solid)).toBe(true);
  expect(isSame(paint(cliff({ foreground: 'falseWall' }), 0), solid)).toBe(false);
});

test.each(THEMES)('in grey, the floors of %s stand out from its walls', (theme) => {
  for (const background of ['wall', 'panel'] as const) {
    const picture = paint(new Landscape(planOf(theme, (_, row) => (row < 12 ? { background } : { tile: 'solid' }))));
    const meanOfRow = (y: number) =>
      times(VIEW.width).reduce((sum, x) => sum + brightnessOf(picture.get(x, y)), 0) / VIEW.width;
    expect(meanOfRow(12 * TILE_PIXELS + 1)).toBeGreaterThan(meanOfRow(100) * 2);
  }
});

test('after any change to any cells, a revised landscape looks as a new one would', () => {
  const cell = fc.record({
    tile: fc.constantFrom(...TILE_IDS),
    background: fc.constantFrom(...idsOf(BACKGROUNDS)),
    foreground: fc.constantFrom(...idsOf(FOREGROUNDS)),
    effect: fc.constantFrom(...idsOf(EFFECTS)),
  });
  const changes = fc.array(fc.tuple(fc.nat(SIZE ** 2 - 1), cell), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.constantFrom(...THEMES), changes, (theme, changed) => {
    const room = (_: number, row: number): Partial<Cell> => (row > 7 ? { tile: 'solid' } : { background: 'wall' });
    const edits = new Map(changed);
    const edited = planOf(theme, (column, row) => edits.get(row * SIZE + column) ?? room(column, row));
    const landscape = new Landscape(planOf(theme, room));
    paint(landscape);
    landscape.revise(edited, 1);
    return isSame(paint(landscape), paint(new Landscape(edited)));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a change made while a chunk is half painted is not lost', () => {
  const room = (floor: number) => planOf('lab', (_, row) => (row > floor ? { tile: 'solid' } : { background: 'wall' }));
  const landscape = new Landscape(room(7));
  for (const _ of times(7)) landscape.prepare(VIEW, 0);
  landscape.revise(room(9), 1);
  while (landscape.prepare(VIEW, 0));
  expect(isSame(paint(landscape), paint(new Landscape(room(9))))).toBe(true);
});
