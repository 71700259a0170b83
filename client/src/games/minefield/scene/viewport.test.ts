import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Viewport } from './viewport.ts';

const HARD = { width: 30, height: 16 };

function viewportOn(width: number, height: number, isTouch: boolean, pixelRatio = 1, mayTurn = false): Viewport {
  const viewport = new Viewport();
  viewport.fit(HARD, { left: 10, top: 20, width, height }, pixelRatio, { isTouch, largestCell: 48, mayTurn });
  return viewport;
}

test('a board fills its room in whole pixels, and is panned rather than shrunk past reading', () => {
  expect(viewportOn(1000, 600, false).cellSize).toBe(33);
  expect(viewportOn(366, 600, false).cellSize).toBe(24);
  expect(viewportOn(1098, 1800, true, 3).cellSize).toBe(36);
  expect(viewportOn(900, 1800, true, 3).cellSize).toBe(120);
});

test('a board that may turn does so to fit, and each cell is still found where it is shown', () => {
  const viewport = viewportOn(366, 600, true, 1, true);
  expect(viewport.window).toMatchObject({ width: 16 * 20, height: 30 * 20 });
  for (let cell = 0; cell < 480; cell++) expect(viewport.cellAt(viewport.middleOf(cell))).toBe(cell);
  expect(viewportOn(600, 366, true, 1, true).board.isTurned).toBe(false);
});

test('a zoom keeps the cell between the fingers there', () => {
  const viewport = viewportOn(340, 600, true);
  viewport.centreOn(255);
  const point = viewport.middleOf(223);
  viewport.zoom(1.8, point);
  expect(viewport.cellAt(point)).toBe(223);
});

test('after any pans and zooms the board fills its window, and the cursor can bring any cell into it', () => {
  const shift = fc.integer({ min: -2000, max: 2000 });
  const gesture = fc.record({ x: shift, y: shift, factor: fc.double({ min: 0.2, max: 5, noNaN: true }) });
  const property = fc.property(fc.array(gesture), fc.nat(479), fc.boolean(), (gestures, cell, mayTurn) => {
    const viewport = viewportOn(733, 1201, true, 2, mayTurn);
    for (const { factor, ...point } of gestures) {
      viewport.pan(point);
      viewport.zoom(factor, point);
    }
    const { left, top, width, height } = viewport.window;
    expect(viewport.cellAt({ x: left, y: top })).not.toBeNull();
    expect(viewport.cellAt({ x: left + width - 1, y: top + height - 1 })).not.toBeNull();
    expect(viewport.cellAt({ x: left - 1, y: top })).toBeNull();
    viewport.bringIntoView(cell);
    expect(viewport.cellAt(viewport.middleOf(cell))).toBe(cell);
  });
  fc.assert(property, { seed: 1 });
});
