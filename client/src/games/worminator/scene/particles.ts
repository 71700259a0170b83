import type { Surface } from '../art/surface.ts';
import { particleShare } from '../preferences.ts';
import { glowSprite } from '../sprites/effects.ts';

const MOST_PARTICLES = 900;
const BOUNCE = { upward: 0.45, along: 0.6 };

/** Draws a particle. `progress` runs from 0 to 1 over its life. */
export type Look = (surface: Surface, x: number, y: number, progress: number) => void;

/** In pixels and seconds. */
export interface Launch {
  x: number;
  y: number;
  life: number;
  look: Look;
  vx?: number;
  vy?: number;
  gravity?: number;
  /** The share of its speed that it loses in a second, compounded. */
  drag?: number;
  bounces?: boolean;
  delay?: number;
  /** The radius that it lights in the dark. */
  light?: number;
}

type Particle = Required<Launch> & { age: number };

/** Everything short-lived that the rules know nothing of. */
export class Particles {
  private live: Particle[] = [];

  add({
    x,
    y,
    life,
    look,
    vx = 0,
    vy = 0,
    gravity = 0,
    drag = 0,
    bounces = false,
    delay = 0,
    light = 0,
  }: Launch): void {
    if (this.live.length >= MOST_PARTICLES) this.live.shift();
    this.live.push({ x, y, life, look, vx, vy, gravity, drag, bounces, delay, light, age: -delay });
  }

  /** A spark or a puff, which only decorates: the player may ask for half as many, or for none. */
  addDetail(launch: Launch): void {
    if (Math.random() < particleShare()) this.add(launch);
  }

  clear(): void {
    this.live = [];
  }

  advance(elapsed: number, isSolidAt: (x: number, y: number) => boolean): void {
    for (const particle of this.live) {
      particle.age += elapsed;
      if (particle.age < 0) continue;
      const slowing = Math.exp(-particle.drag * elapsed);
      particle.vx *= slowing;
      particle.vy = particle.vy * slowing + particle.gravity * elapsed;
      if (particle.bounces && isSolidAt(particle.x + particle.vx * elapsed, particle.y)) particle.vx *= -BOUNCE.along;
      particle.x += particle.vx * elapsed;
      if (particle.bounces && isSolidAt(particle.x, particle.y + particle.vy * elapsed)) {
        particle.vy *= -BOUNCE.upward;
        particle.vx *= BOUNCE.along;
      } else particle.y += particle.vy * elapsed;
    }
    this.live = this.live.filter(({ age, life }) => age < life);
  }

  draw(surface: Surface): void {
    for (const { look, x, y, age, life } of this.live) if (age >= 0) look(surface, x, y, age / life);
  }

  drawLight(surface: Surface): void {
    for (const { light, x, y, age, life } of this.live) {
      if (light && age >= 0) surface.draw(glowSprite(light), x, y, { glows: true, opacity: 1 - age / life });
    }
  }
}
