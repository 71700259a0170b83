import { expect, test } from 'vitest';
import { times } from '../art/lists.ts';
import { Camera, Trauma } from './camera.ts';

const VIEWPORT = { width: 640, height: 360, coveredBelow: 40 };
const LEVEL = { width: 4000, height: 2000 };
const FRAME = 1 / 60;

function cameraOn(x: number, y: number, facing = 1): Camera {
  const camera = new Camera();
  camera.follow({ x, y, facing, look: 0 }, FRAME);
  return camera;
}

test.each([1, -1])('it shows 48 pixels more on the side that the hero faces: %i', (facing) => {
  const { left, width } = cameraOn(1000, 1000, facing).viewOf(VIEWPORT, LEVEL, true);
  expect(left + width / 2).toBe(1000 + facing * 48);
});

test('a running hero keeps to one pixel of the screen', () => {
  const camera = cameraOn(1000, 1000);
  const columns = times(100).map((frame) => {
    const x = 1000 + frame * 2.67;
    camera.follow({ x, y: 1000, facing: 1, look: 0 }, FRAME);
    return Math.round(x) - camera.viewOf(VIEWPORT, LEVEL, true).left;
  });
  expect(new Set(columns).size).toBe(1);
});

test('the bottom of the level stops above the status bar', () => {
  expect(cameraOn(10, 2000).viewOf(VIEWPORT, LEVEL, true)).toMatchObject({ left: 0, top: 2000 - 320 });
});

test('it cuts to a hero who has teleported', () => {
  const camera = cameraOn(1000, 400);
  camera.follow({ x: 1000, y: 1500, facing: 1, look: 0 }, FRAME);
  expect(camera.viewOf(VIEWPORT, LEVEL, true)).toEqual(cameraOn(1000, 1500).viewOf(VIEWPORT, LEVEL, true));
});

test('a shake stays within 8 pixels, is over in a second, and never moves a steady view', () => {
  const camera = cameraOn(1000, 1000);
  const rest = camera.viewOf(VIEWPORT, LEVEL, true);
  for (const _ of times(5)) camera.shake(Trauma.NearBlast);
  const offsets = times(60).map(() => {
    camera.follow({ x: 1000, y: 1000, facing: 1, look: 0 }, FRAME);
    expect(camera.viewOf(VIEWPORT, LEVEL, true)).toEqual(rest);
    return Math.abs(camera.viewOf(VIEWPORT, LEVEL, false).left - rest.left);
  });
  expect(Math.max(...offsets)).toBeGreaterThan(0);
  expect(Math.max(...offsets)).toBeLessThanOrEqual(8);
  expect(offsets.at(-1)).toBe(0);
});
