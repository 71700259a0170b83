import { expect, test } from 'vitest';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import { Smoother } from './smoother.ts';

const OWN = 0;
const OTHER = 1;

function draw(
  smoother: Smoother,
  id: number,
  x: number,
  { hasRolledBack = false, warps = 0, speedX = 0, hertz = 60 } = {},
): number {
  const pose = { id, x, y: 0, topSpeedX: 10, topSpeedY: 10, warps, speedX, speedY: 0 };
  return smoother.place(new Map([[id, pose]]), 60 / hertz, (MS_PER_TICK * 60) / hertz, hasRolledBack).get(id)
    ?.x as number;
}

test.each([60, 120, 144])('at %i Hz, a right guess is drawn just where it is', (hertz) => {
  const smoother = new Smoother(OWN);
  for (let frame = 0; frame < 30; frame++) {
    const x = (frame * 10 * 60) / hertz;
    expect(draw(smoother, OTHER, x, { speedX: 10, hertz, hasRolledBack: frame % 3 === 0 })).toBeCloseTo(x);
  }
});

test('a wrong guess glides to the truth at under twice top speed', () => {
  const smoother = new Smoother(OWN);
  const drawn = [draw(smoother, OTHER, 0), draw(smoother, OTHER, 500, { hasRolledBack: true })];
  while (drawn.length < 80) drawn.push(draw(smoother, OTHER, 500));
  expect(Math.max(...drawn.map((x, frame) => x - (drawn[frame - 1] ?? 0)))).toBeLessThan(20);
  expect(drawn.at(-1)).toBeCloseTo(500, 0);
});

test('a teleport is not drawn as a flight', () => {
  const smoother = new Smoother(OWN);
  draw(smoother, OTHER, 0);
  expect(draw(smoother, OTHER, 500, { warps: 1, hasRolledBack: true })).toBe(500);
});
