import { isMotionReduced } from '../../../settings.ts';
import { spark } from '../art/effects.ts';
import type { Pose } from './batch.ts';
import type { Spill } from './lighting.ts';
import type { Painter } from './painter.ts';
import { distanceBetween, type Place } from './sight.ts';

interface Spark extends Pose {
  vx: number;
  vy: number;
  vz: number;
  colour: string;
  radius: number;
  secondsLeft: number;
}

interface Wave extends Place {
  colour: string;
  reach: number;
  age: number;
}

interface Burst {
  count: number;
  radius: number;
  speed: number;
  height: number;
}

const GRAVITY = 5;
const BOUNCE = 0.5;
const WAVE_SECONDS = 0.5;
const WAVE_HEIGHT = 0.7;
const MOST_SPARKS = 300;
/** A spark that passes nearer to the eye would hide the corridor. */
const TOO_NEAR = 0.3;

const spread = () => Math.random() * 2 - 1;

/** Bits that fly and bounce, and rings that spread. */
export class Particles {
  private sparks: Spark[] = [];
  private waves: Wave[] = [];

  burst({ x, z }: Place, colour: string, { count, radius, speed, height }: Burst): void {
    for (let made = 0; made < count && this.sparks.length < MOST_SPARKS; made++) {
      this.sparks.push({
        x,
        y: height,
        z,
        size: radius,
        nod: 0,
        vx: spread() * speed,
        vy: (1 + Math.random()) * speed,
        vz: spread() * speed,
        colour,
        radius,
        secondsLeft: 0.5 + Math.random() * 0.5,
      });
    }
  }

  wave({ x, z }: Place, colour: string, reach: number): void {
    if (!isMotionReduced()) this.waves.push({ x, z, colour, reach, age: 0 });
  }

  draw(painter: Painter, spill: Spill, eye: Place, elapsedSeconds: number): void {
    for (const bit of this.sparks) {
      bit.secondsLeft -= elapsedSeconds;
      bit.vy -= GRAVITY * elapsedSeconds;
      bit.x += bit.vx * elapsedSeconds;
      bit.y = Math.max(0, bit.y + bit.vy * elapsedSeconds);
      bit.z += bit.vz * elapsedSeconds;
      if (bit.y === 0) bit.vy *= -BOUNCE;
      bit.size = bit.radius * Math.min(1, bit.secondsLeft * 3);
      bit.nod = bit.secondsLeft * 9;
      if (bit.secondsLeft > 0 && distanceBetween(bit, eye) > TOO_NEAR) painter.draw(spark, bit, bit.colour);
    }
    for (const wave of this.waves) {
      wave.age += elapsedSeconds / WAVE_SECONDS;
      const strength = Math.max(0, 1 - wave.age);
      painter.shaft(wave, Math.max(TOO_NEAR, wave.reach * (1 - strength ** 2)), WAVE_HEIGHT, wave.colour, strength * 2);
      spill.add(wave, wave.colour, wave.reach + 1, strength * 0.7);
    }
    this.sparks = this.sparks.filter(({ secondsLeft }) => secondsLeft > 0);
    this.waves = this.waves.filter(({ age }) => age < 1);
  }
}
