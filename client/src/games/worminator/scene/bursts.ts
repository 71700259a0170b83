import type { Aim } from '#shared/games/worminator/heroes/aiming.ts';
import { type BlastLook, NUKE_DEPTH } from '#shared/games/worminator/tables/shots.ts';
import type { RayLook } from '#shared/games/worminator/tables/weapons.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import * as C from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { among, cycle, times } from '../art/lists.ts';
import { discSprite, flashSprite, gibSprite, glowSprite, ringSprite, SMOKE } from '../sprites/effects.ts';
import { BLAST_FRAMES, BLAST_RAMPS, blastSprite, NUKE_FRAMES, nukeSprite } from '../sprites/explosions.ts';
import { drawRay, RAY_LOOKS } from '../sprites/rays.ts';
import type { Particles } from './particles.ts';

// Recipes for what flies about. Points are in pixels.

const GRAVITY = 560;
const MUZZLE_SECONDS = 0.05;
const NUKE_SECONDS = 1.2;
const EXHAUST_COLOURS = [C.FIRE[3], C.FIRE[2], C.BONE[2], C.BONE[1], SMOKE[3], SMOKE[3]];

/** From `-reach` to `reach`. */
const scatter = (reach: number) => (Math.random() * 2 - 1) * reach;
const between = (least: number, most: number) => least + Math.random() * (most - least);

export function sparks(particles: Particles, { x, y }: Point, ramp: C.Ramp, count: number, speed = 130): void {
  for (const _ of times(count)) {
    const [angle, pace] = [between(0, Math.PI * 2), between(0.3, 1) * speed];
    particles.addDetail({
      x,
      y,
      vx: Math.cos(angle) * pace,
      vy: Math.sin(angle) * pace - 20,
      gravity: 180,
      drag: 2.5,
      life: between(0.15, 0.35) + speed / 600,
      look(surface, atX, atY, progress) {
        const size = progress < 0.5 ? 2 : 1;
        surface.fill(among([ramp[3], ramp[2], ramp[1]], progress), atX, atY, size, size);
      },
    });
  }
}

export function puffs(
  particles: Particles,
  { x, y }: Point,
  colour: C.Colour,
  count: number,
  size: number,
  spread = 30,
): void {
  for (const _ of times(count)) {
    const radius = size * between(0.6, 1);
    particles.addDetail({
      x: x + scatter(size / 2),
      y: y + scatter(size / 3),
      vx: scatter(spread),
      vy: -between(4, 18),
      drag: 3,
      gravity: -30,
      life: between(0.25, 0.45) + size / 16,
      look(surface, atX, atY, progress) {
        const swollen = Math.ceil(radius * Math.sin((0.25 + progress * 0.75) * Math.PI));
        surface.draw(discSprite(Math.max(1, swollen)), atX, atY, { paint: colour, opacity: 0.6 });
      },
    });
  }
}

export function gibs(
  particles: Particles,
  { x, y }: Point,
  ramps: readonly C.Ramp[],
  count: number,
  size: number,
): void {
  for (const index of times(count)) {
    const ramp = cycle(ramps, index);
    particles.add({
      x: x + scatter(size / 3),
      y: y + scatter(size / 3),
      vx: scatter(130),
      vy: -between(60, 250),
      gravity: GRAVITY,
      bounces: true,
      life: between(1, 1.8),
      look(surface, atX, atY, progress) {
        const tumble = index + Math.floor(Math.min(progress, 0.5) * 12);
        surface.draw(gibSprite(ramp[2], ramp[3], tumble % 4), atX, atY - 1, {
          opacity: Math.min(1, (1 - progress) * 5),
        });
      },
    });
  }
}

export function casing(particles: Particles, { x, y }: Point, facing: number, colour: C.Colour): void {
  particles.addDetail({
    x: x - facing * 8,
    y,
    vx: -facing * between(20, 70),
    vy: -between(60, 130),
    gravity: GRAVITY,
    bounces: true,
    life: 0.8,
    look: (surface, atX, atY) => surface.fill(colour, atX, atY - 1, 2, 1),
  });
}

export function ring(particles: Particles, at: Point, colour: C.Colour, radius: number): void {
  particles.add({
    ...at,
    life: 0.3,
    look(surface, x, y, progress) {
      const swollen = Math.ceil((radius * Math.ceil(Math.sqrt(progress) * 6 + 0.01)) / 12) * 2;
      surface.draw(ringSprite(swollen), x, y, { paint: colour, opacity: 1 - progress ** 2 });
    },
  });
}

/** A glow that dies away. It is a flash, so leave it out for those who asked for less motion. */
export function flare(particles: Particles, at: Point, colour: C.Colour, radius: number, life: number): void {
  particles.add({
    ...at,
    life,
    light: radius * 2,
    look: (surface, x, y, progress) =>
      surface.draw(glowSprite(radius), x, y, { paint: colour, glows: true, opacity: 0.3 * (1 - progress) }),
  });
}

export function muzzleFlash(
  particles: Particles,
  at: Point,
  { facing, pitch }: Aim,
  colour: C.Colour,
  size: number,
): void {
  particles.add({
    ...at,
    life: MUZZLE_SECONDS,
    look: (surface, x, y, progress) =>
      surface.draw(flashSprite(colour, size, Number(progress > 0.5), pitch), x, y, { scaleX: facing }),
  });
}

export function blast(particles: Particles, at: Point, look: BlastLook, size: number): void {
  sparks(particles, at, BLAST_RAMPS[look], 4 + Math.round(size / 4), 110 + size * 2);
  if (look === 'nuke') {
    particles.add({
      x: at.x,
      y: at.y + size / 2 - NUKE_DEPTH / SUBPIXELS / 2,
      life: NUKE_SECONDS,
      look: (surface, x, y, progress) => surface.draw(nukeSprite(Math.floor(progress * NUKE_FRAMES)), x, y),
    });
    return;
  }
  const radius = blastRadius(size);
  const style = { scaleX: Math.random() < 0.5 ? -1 : 1 };
  puffs(particles, at, SMOKE[2], 3, Math.min(12, size / 4));
  particles.add({
    ...at,
    life: 0.32 + radius / 110,
    vy: -radius / 2,
    look: (surface, x, y, progress) =>
      surface.draw(blastSprite(look, radius, Math.floor(progress * BLAST_FRAMES)), x, y, style),
  });
}

/** A little more than covers the square that is hurt. */
export const blastRadius = (size: number) => Math.round(size * 0.7);

/** A puff behind a rocket, that glows at first and then greys. */
export function exhaust(particles: Particles, { x, y }: Point): void {
  particles.addDetail({
    x,
    y: y + scatter(1),
    vy: scatter(8) - 6,
    life: between(0.4, 0.6),
    look(surface, atX, atY, progress) {
      const paint = among(EXHAUST_COLOURS, Math.sqrt(progress));
      surface.draw(discSprite(2 + Math.round(Math.sin(progress * 2.6) * 2)), atX, atY, {
        paint,
        opacity: 1 - progress ** 2,
      });
    },
  });
}

/** No view is wider, so the rest of a longer ray is never seen. */
const LONGEST_RAY = 700;

export function ray(particles: Particles, from: Point, to: Point, look: RayLook): void {
  const { ramp, seconds } = RAY_LOOKS[look];
  const share = Math.min(1, LONGEST_RAY / Math.hypot(to.x - from.x, to.y - from.y));
  const end = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  sparks(particles, to, ramp, 7);
  particles.add({
    ...from,
    life: seconds,
    look: (surface, _x, _y, progress) => drawRay(surface, look, from, end, progress),
  });
}

export function label(particles: Particles, at: Point, text: string, colour: C.Colour, size: number): void {
  particles.add({
    ...at,
    vy: -46,
    drag: 2.5,
    life: 0.7 + size * 0.3,
    look: (surface, x, y, progress) =>
      surface.draw(labelSprite(text, colour, size), x, y, { opacity: Math.min(1, (1 - progress) * 4) }),
  });
}

export function droplets(particles: Particles, { x, y }: Point, count: number): void {
  for (const _ of times(count)) {
    particles.addDetail({
      x: x + scatter(8),
      y,
      vx: scatter(60),
      vy: -between(60, 170),
      gravity: GRAVITY,
      life: 0.5,
      look: (surface, atX, atY) => surface.fill(C.BLUE[3], atX, atY, 2, 2),
    });
  }
}

export function bubble(particles: Particles, at: Point): void {
  particles.addDetail({
    ...at,
    vy: -26,
    life: 0.7,
    look: (surface, x, y, progress) => surface.draw(ringSprite(2), x + Math.sin(progress * 9) * 2, y, { opacity: 0.6 }),
  });
}

export function drip(particles: Particles, at: Point, colour: C.Colour): void {
  particles.add({
    ...at,
    gravity: 320,
    bounces: true,
    life: 0.9,
    look: (surface, x, y) => surface.fill(colour, x, y - 2, 1, 3),
  });
}

/** A rocket that climbs, and bursts into a ball of colour if it is a big one. */
export function firework(particles: Particles, { x, y }: Point, isBig: boolean): void {
  const [vx, vy, life] = [scatter(isBig ? 30 : 90), -between(130, 190), 0.8];
  const ramp = among([C.PINK, C.CYAN, C.GOLD, C.TOXIC], Math.random());
  particles.add({ x, y, vx, vy, life, look: (surface, atX, atY) => surface.fill(C.GOLD[3], atX, atY, 1, 5) });
  for (const ember of times(isBig ? 28 : 7)) {
    const pace = isBig ? 60 + (ember % 2) * 45 : 45;
    particles.add({
      x: x + vx * life,
      y: y + vy * life,
      vx: Math.cos(ember * 0.9) * pace,
      vy: Math.sin(ember * 0.9) * pace,
      drag: 2.2,
      gravity: 26,
      delay: life,
      life: 1,
      look: (surface, atX, atY, progress) =>
        surface.fill(ramp[progress < 0.4 ? 3 : 2], atX, atY, 2, 2, { opacity: 1.4 - progress * 1.4 }),
    });
  }
}
