import { type Obstacles, ParticleSystem } from '../../../render/particle-system.ts';
import { isMotionReduced } from '../../../settings.ts';
import { spark } from '../art/effects.ts';
import type { Spill } from './lighting.ts';
import type { Painter } from './painter.ts';
import type { Shot } from './shot.ts';
import { distanceBetween, type FloorPoint } from './sight.ts';
import { VIEWS } from './views.ts';

interface SparkLook {
  colour: string;
  radius: number;
}

interface WaveLook {
  colour: string;
  reach: number;
}

interface Burst {
  count: number;
  radius: number;
  speed: number;
  height: number;
}

/** In squares a second, each second. The scene's y points up. */
const GRAVITY = -5;
const FLOOR: Obstacles = { isSolidAt: (_x, y) => y < 0, keptSpeed: { vertical: 0.5, horizontal: 1 } };
const SHRINK_SECONDS = 1 / 3;
const SPIN_RADIANS_PER_SECOND = 9;
const WAVE_SECONDS = 0.5;
const WAVE_HEIGHT = 0.7;
const MOST_SPARKS = 300;
const MOST_WAVES = 50;
/** A spark that passes nearer to the eye would hide the corridor. */
const TOO_NEAR = 0.3;

const spread = () => Math.random() * 2 - 1;

/** Bits that fly and bounce, and rings that spread. */
export class Particles {
  private readonly sparks = new ParticleSystem<SparkLook>(MOST_SPARKS);
  private readonly waves = new ParticleSystem<WaveLook>(MOST_WAVES);

  burst({ x, z }: FloorPoint, colour: string, { count, radius, speed, height }: Burst): void {
    for (let made = 0; made < count; made++) {
      const velocity = { vx: spread() * speed, vy: (1 + Math.random()) * speed, vz: spread() * speed };
      const life = 0.5 + Math.random() * 0.5;
      this.sparks.add({ x, y: height, z, ...velocity, life, gravity: GRAVITY, bounces: true }, { colour, radius });
    }
  }

  wave({ x, z }: FloorPoint, colour: string, reach: number): void {
    if (!isMotionReduced()) this.waves.add({ x, y: 0, z, life: WAVE_SECONDS }, { colour, reach });
  }

  advance(elapsedSeconds: number): void {
    this.sparks.advance(elapsedSeconds, FLOOR);
    this.waves.advance(elapsedSeconds);
  }

  draw(painter: Painter, spill: Spill, { eye, view }: Shot): void {
    this.sparks.forEachShown((bit) => {
      if (view === 'firstPerson' && distanceBetween(bit, eye) <= TOO_NEAR) return;
      const { x, y, z, look } = bit;
      const secondsLeft = bit.life - bit.age;
      const size = look.radius * VIEWS[view].goodsSize * Math.min(1, secondsLeft / SHRINK_SECONDS);
      painter.draw(spark, { x, y, z, size, nod: secondsLeft * SPIN_RADIANS_PER_SECOND }, look.colour);
    });
    this.waves.forEachShown((wave, progress) => {
      const { colour, reach } = wave.look;
      const strength = 1 - progress;
      painter.shaft(wave, Math.max(TOO_NEAR, reach * (1 - strength ** 2)), WAVE_HEIGHT, colour, strength * 2);
      spill.add(wave, colour, reach + 1, strength * 0.7);
    });
  }
}
