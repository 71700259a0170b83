import { MathUtils } from 'three';
import { hashPlain } from '#shared/engine/hash.ts';
import { isAnyoneUnder, isUnder } from '#shared/games/mango/status.ts';
import { isMotionReduced } from '../../../settings.ts';
import { WHITE } from '../art/colours.ts';
import type { Theme } from '../art/theme.ts';
import type { Painter } from './painter.ts';
import type { Shot } from './shot.ts';

interface Drift {
  count: number;
  colour: string;
  size: number;
  /** In squares a second. */
  rise: number;
}

const SNOW: Drift = { count: 90, colour: WHITE, size: 0.075, rise: -0.3 };
const WISPS: Drift = { count: 24, colour: '#34353d', size: 1.3, rise: 0.02 };
const MOTES = { count: 36, size: 0.05 };
/** Specks fill a patch this many squares across, which repeats without end, so they keep their places as one walks. */
const PATCH = 6;

const SPECKS = Array.from({ length: SNOW.count }, (_, speck) => {
  const roll = (salt: number) => hashPlain(speck, salt) / 2 ** 32;
  return { x: roll(1) * PATCH, y: roll(2), z: roll(3) * PATCH };
});

function nearestCopy(along: number, eye: number): number {
  return eye + MathUtils.euclideanModulo(along - eye, PATCH) - PATCH / 2;
}

function drawDrift(painter: Painter, { eye, seconds }: Shot, { count, colour, size, rise }: Drift): void {
  for (let index = 0; index < count; index++) {
    const speck = SPECKS[index] as (typeof SPECKS)[number];
    const x = nearestCopy(speck.x + Math.sin(seconds * 0.5 + index) * 0.2, eye.x);
    const y = MathUtils.euclideanModulo(speck.y + seconds * rise, 1);
    painter.halo(x, y, nearestCopy(speck.z, eye.z), size * Math.sqrt(Math.sin(y * Math.PI)), colour);
  }
}

/** What drifts in the air: a world's own motes, snow under Frozen, and wisps in Deep fog. */
export function drawWeather(painter: Painter, shot: Shot, { motes }: Theme): void {
  if (isMotionReduced() || !shot.isSharp || shot.view === 'above') return;
  if (isUnder(shot.me, 'deepFog')) drawDrift(painter, shot, WISPS);
  else drawDrift(painter, shot, isAnyoneUnder(shot.frame.view, 'frozen') ? SNOW : { ...MOTES, ...motes });
}
