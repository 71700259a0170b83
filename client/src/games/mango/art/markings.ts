// What every world paints over its own walls and floors.
import { PALETTE } from '../../../palette.ts';
import { BONE, HUT_GLOW, type Quarter, TRIMS } from './colours.ts';
import type { Pixels } from './pixels.ts';

const IRON = '#565a78';

function fish(p: Pixels): void {
  p.fill((x, y) => x > 36 && x < 45 && Math.abs(y - 35) < x - 37, BONE);
  p.fill((x, y) => y > 25 && y < 31 && x < 33 && x > 57 - y, BONE);
  p.oval(29, 35, 10, 6, BONE);
  p.rect(23, 33, 2, 2, PALETTE.ink);
  p.rect(28, 32, 1, 6, TRIMS[0]);
}

function mango(p: Pixels): void {
  p.oval(31, 38, 9, 9, BONE);
  p.oval(34, 34, 8, 8, BONE);
  p.oval(28, 25, 5, 2, '#14523f');
  p.rect(33, 23, 2, 4, '#14523f');
  p.oval(36, 37, 2, 4, '#ffc98a');
}

function anchor(p: Pixels): void {
  const iron = '#4a2c1c';
  p.fill((x, y) => y > 37 && Math.abs(Math.hypot(x - 32, y - 36) - 9.5) < 1.7, iron);
  p.fill((x, y) => Math.abs(Math.hypot(x - 32, y - 25) - 2.5) < 1.1, iron);
  p.rect(31, 28, 2, 19, iron);
  p.rect(26, 30, 12, 2, iron);
  for (const x of [21, 39]) p.rect(x, 36, 4, 3, iron);
}

function moon(p: Pixels): void {
  p.fill((x, y) => Math.hypot(x - 31, y - 35) < 11 && Math.hypot(x - 36, y - 32) > 9, BONE);
  p.rect(37, 29, 1, 5, BONE);
  p.rect(35, 31, 5, 1, BONE);
}

const EMBLEMS = [fish, mango, anchor, moon] as const;

/** A dull, square plaque, so that nobody takes it for an item. */
export function paintMural(p: Pixels, quarter: Quarter, frame: string): void {
  p.shade(14, 19, 38, 36, 0.6);
  p.block(13, 17, 38, 36, frame, 0.85);
  p.rect(16, 20, 32, 30, TRIMS[quarter], 0.8);
  EMBLEMS[quarter](p);
}

function paintRim(p: Pixels): void {
  p.disc(32, 32, 26, PALETTE.ink);
  p.disc(32, 32, 25, IRON, 1.3);
  p.disc(32, 32, 22, PALETTE.ink);
}

export function paintClosedManhole(p: Pixels): void {
  paintRim(p);
  p.disc(32, 32, 21, IRON);
  p.fill((x, y) => Math.hypot(x - 32, y - 32) < 18 && (x + 1) % 6 < 4 && (y + 1) % 6 < 4, IRON, 1.35);
}

/** An open manhole, with something nasty glowing far down. */
export function paintHut(p: Pixels): void {
  paintRim(p);
  p.glowing(() => {
    for (let ring = 0; ring < 5; ring++) p.disc(32, 32, 21 - ring * 4, HUT_GLOW, 0.15 + ring * ring * 0.05);
    p.fill((x, y) => Math.abs(Math.hypot(x - 32, y - 32) - 23.5) < 1.5 && (x + y) % 10 < 5, PALETTE.action, 0.8);
  });
}

export function paintRubble(p: Pixels): void {
  p.disc(32, 32, 27, PALETTE.ink);
  for (let stone = 0; stone < 40; stone++) {
    p.block(p.between(10, 48), p.between(10, 48), p.between(4, 9), p.between(4, 8), IRON, p.between(0.5, 1.1));
  }
}

/** `Here !`, each letter in a box five pixels tall. */
const HERE = [
  '#.#.###.##..###..#',
  '#.#.#...#.#.#....#',
  '###.##..##..##...#',
  '#.#.#...#.#.#.....',
  '#.#.###.#.#.###..#',
];

export function paintPost(p: Pixels): void {
  p.fill((x, y) => (Math.floor(x / 8) + Math.floor(y / 8)) % 2 === 0, BONE);
  p.rect(0, 16, 64, 32, PALETTE.ink);
  p.glowing(() => {
    for (const [y, row] of HERE.entries()) {
      for (const [x, pixel] of [...row].entries())
        if (pixel === '#') p.rect(5 + x * 3, 22 + y * 4, 3, 4, PALETTE.action);
    }
  });
}
