import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameFromAbove, TILT } from './framing.ts';

const square = (side: number) => ({ width: side, height: side });

test.each([
  { width: 1280, height: 720, side: 20 },
  { width: 390, height: 720, side: 14 },
  { width: 667, height: 331, side: 14 },
])('a picture of $width by $height holds a maze of $side whole, and stands still', ({ side, ...picture }) => {
  const [first, second] = [1.5, side - 1.5].map((at) => frameFromAbove(picture, square(side), { x: at, z: at }, null));
  expect(first?.isWhole).toBe(true);
  expect(first).toEqual(second);
});

test('in any picture and maze, the player is in the picture and a square can be read', () => {
  const between = (min: number, max: number) => fc.integer({ min, max });
  const size = (min: number, max: number) => fc.record({ width: between(min, max), height: between(min, max) });
  fc.assert(
    fc.property(size(320, 2560), size(5, 28), fc.nat(), fc.nat(), (picture, maze, column, row) => {
      const player = { x: (column % maze.width) + 0.5, z: (row % maze.height) + 0.5 };
      const { centre, pixelsPerSquare } = frameFromAbove(picture, maze, player, null);
      expect(pixelsPerSquare).toBeGreaterThanOrEqual(22);
      expect(Math.abs(player.x - centre.x) * pixelsPerSquare).toBeLessThan(picture.width / 2);
      expect(Math.abs(player.z - centre.z) * pixelsPerSquare * Math.cos(TILT)).toBeLessThan(picture.height / 2);
    }),
    { seed: 1, numRuns: 500 },
  );
});
