import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutOf } from './layout.ts';
import { panesFor } from './panes.ts';

test('on any screen, each player has a pane of their own that is clear of the status bar and of the others', () => {
  const screens = [fc.integer({ min: 320, max: 3840 }), fc.integer({ min: 320, max: 2160 })] as const;
  const property = fc.property(...screens, fc.integer({ min: 2, max: 4 }), (width, height, count) => {
    const layout = layoutOf(width, height, 1, false);
    const seats = [5, 0, 3, 1].slice(0, count);
    const panes = panesFor(seats, layout, { left: 0, top: 0, width, height });
    expect(panes.map(({ seat }) => seat)).toEqual(seats);
    for (const [index, { area, zoom, lens }] of panes.entries()) {
      expect(area.left + area.width).toBeLessThanOrEqual(width);
      expect(area.top + area.height).toBeLessThanOrEqual(height - layout.lens.coveredBelow * layout.zoom);
      expect(lens.width * zoom).toBeGreaterThan(area.width - 1);
      for (const { area: earlier } of panes.slice(0, index))
        expect(area.left > earlier.left + earlier.width || area.top > earlier.top + earlier.height).toBe(true);
    }
  });
  fc.assert(property, { seed: 1 });
});
