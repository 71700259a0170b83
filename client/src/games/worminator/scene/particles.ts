import { type Launch as Motion, ParticleSystem } from '../../../render/particle-system.ts';
import type { Surface } from '../art/surface.ts';
import { particleShare } from '../preferences.ts';
import { glowSprite } from '../sprites/effects.ts';

const MOST_PARTICLES = 900;
const KEPT_SPEED = { vertical: 0.45, horizontal: 0.6 };

/** Draws a particle. `progress` runs from 0 to 1 over its life. */
export type Look = (surface: Surface, x: number, y: number, progress: number) => void;

/** In pixels and seconds. */
export interface Launch extends Motion {
  look: Look;
  /** The radius that it lights in the dark. */
  light?: number;
}

/** Everything short-lived that the rules know nothing of. */
export class Particles {
  private readonly system = new ParticleSystem<{ draw: Look; light: number }>(MOST_PARTICLES);

  add(launch: Launch): void {
    this.system.add(launch, { draw: launch.look, light: launch.light ?? 0 });
  }

  /** A spark or a puff, which only decorates: the player may ask for half as many, or for none. */
  addDetail(launch: Launch): void {
    if (Math.random() < particleShare()) this.add(launch);
  }

  clear(): void {
    this.system.clear();
  }

  advance(elapsed: number, isSolidAt: (x: number, y: number) => boolean): void {
    this.system.advance(elapsed, { isSolidAt, keptSpeed: KEPT_SPEED });
  }

  draw(surface: Surface): void {
    this.system.forEachShown(({ look, x, y }, progress) => look.draw(surface, x, y, progress));
  }

  drawLight(surface: Surface): void {
    this.system.forEachShown(({ look: { light }, x, y }, progress) => {
      if (light) surface.draw(glowSprite(light), x, y, { glows: true, opacity: 1 - progress });
    });
  }
}
