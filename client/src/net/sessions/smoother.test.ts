import { expect, test } from 'vitest';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import { Smoother } from './smoother.ts';

const OWN = 0;
const OTHER = 1;

const friendAt = (x: number, warps = 0) => ({ id: OTHER, x, y: 0, topSpeedX: 10, topSpeedY: 10, warps });

function draw(smoother: Smoother, x: number, { warps = 0, hertz = 60 } = {}): number {
  return smoother.place(new Map([[OTHER, friendAt(x, warps)]]), (MS_PER_TICK * 60) / hertz).get(OTHER)?.x as number;
}

/** The frames of two seconds, after a friend who was drawn at 0 has turned out to be at `x`. */
function glideTo(x: number, hertz: number): number[] {
  const smoother = new Smoother([OWN]);
  const first = draw(smoother, 0);
  smoother.correct([friendAt(0)], [friendAt(x)]);
  return [first, ...Array.from({ length: 2 * hertz }, () => draw(smoother, x, { hertz }))];
}

test.each([60, 120, 144])(
  'at %i Hz, a small correction is spread over frames, and gone in a quarter second',
  (hertz) => {
    const drawn = glideTo(10, hertz);
    expect(drawn[1]).toBeLessThan(3);
    expect(drawn[hertz / 4]).toBeGreaterThan(9.9);
  },
);

test('a wrong guess glides to the truth at under twice top speed', () => {
  const drawn = glideTo(500, 60);
  expect(Math.max(...drawn.map((x, frame) => x - (drawn[frame - 1] ?? 0)))).toBeLessThan(20);
  expect(drawn.at(-1)).toBeCloseTo(500, 0);
});

test('a teleport is not drawn as a flight', () => {
  const smoother = new Smoother([OWN]);
  draw(smoother, 0);
  smoother.correct([friendAt(0)], [friendAt(500, 1)]);
  expect(draw(smoother, 500, { warps: 1 })).toBe(500);
});
