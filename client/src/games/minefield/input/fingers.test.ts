import { expect, test } from 'vitest';
import { Fingers } from './fingers.ts';

const LONG_MS = 300;

function watch() {
  const seen: string[] = [];
  const fingers = new Fingers({
    tap: ({ x }) => seen.push(`tap ${x}`),
    longPress: ({ x }) => seen.push(`long press ${x}`),
    pan: ({ x }) => seen.push(`pan ${x}`),
    zoom: (factor) => seen.push(`zoom ${factor}`),
  });
  fingers.down(1, { x: 100, y: 0 }, 0);
  return { fingers, seen };
}

test('a tap acts where it landed, even if the finger trembles', () => {
  const { fingers, seen } = watch();
  fingers.move(1, { x: 106, y: 0 });
  fingers.wait(LONG_MS - 1, LONG_MS);
  fingers.up(1);
  expect(seen).toEqual(['tap 100']);
});

test('a long press acts once, and is never also a tap', () => {
  const { fingers, seen } = watch();
  fingers.wait(LONG_MS, LONG_MS);
  fingers.wait(5 * LONG_MS, LONG_MS);
  fingers.up(1);
  expect(seen).toEqual(['long press 100']);
});

test('a pan acts on no cell, even if it comes back and rests', () => {
  const { fingers, seen } = watch();
  fingers.move(1, { x: 130, y: 0 });
  fingers.move(1, { x: 100, y: 0 });
  fingers.wait(LONG_MS, LONG_MS);
  fingers.up(1);
  expect(seen).toEqual(['pan 30', 'pan -30']);
});

test('a pinch acts on no cell, whichever finger lifts last', () => {
  const { fingers, seen } = watch();
  fingers.down(2, { x: 200, y: 0 }, 10);
  fingers.move(2, { x: 300, y: 0 });
  fingers.up(2);
  fingers.wait(LONG_MS, LONG_MS);
  fingers.up(1);
  expect(seen).toEqual(['pan 50', 'zoom 2']);
});

test('a touch that the browser takes away does nothing', () => {
  const { fingers, seen } = watch();
  fingers.cancel(1);
  fingers.up(1);
  expect(seen).toEqual([]);
});
