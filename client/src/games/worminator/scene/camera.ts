import { clamp } from '#shared/engine/fixed.ts';
import { swell } from '../art/noise.ts';
import type { Area } from '../art/surface.ts';

const LEAD_PIXELS = 48;
/** The share of the clear view that lies below the subject, and on a tall screen, the most pixels. */
const BELOW_SUBJECT = { share: 0.4, pixels: 150 };
/** The time in which each closes about two thirds of a gap. Turning round is slower, so that it does not lurch. */
const EASE_SECONDS = { lead: 0.4, rise: 0.15, look: 0.2 };
/** A target further off than this has teleported, and the camera cuts to it. */
const CUT_PIXELS = 160;
const SHAKE = { pixels: 8, drainPerSecond: 1.5, hertz: 28 };

export const Trauma = { HeavyShot: 0.3, Hurt: 0.5, NearBlast: 0.7, Quake: 0.65 } as const;

/** In pixels. `look` is how far the player is peering down, or up if below zero. */
export interface Subject {
  x: number;
  y: number;
  facing: number;
  look: number;
}

/** The part of the screen that the HUD leaves clear. */
export interface Viewport {
  width: number;
  height: number;
  coveredBelow: number;
}

/** How far down the view the subject's feet are kept. */
export function subjectDepthIn({ height, coveredBelow }: Viewport): number {
  const clear = height - coveredBelow;
  return Math.round(clear - Math.min(clear * BELOW_SUBJECT.share, BELOW_SUBJECT.pixels));
}

const ease = (from: number, to: number, elapsed: number, seconds: number) =>
  to + (from - to) * Math.exp(-elapsed / seconds);

/** Keeps a span inside the level, or centres the level if that is the smaller. */
function confine(start: number, span: number, size: number): number {
  return size < span ? (size - span) / 2 : clamp(start, 0, size - span);
}

export class Camera {
  private subject: Subject | null = null;
  private lead = 0;
  /** The camera's height, and how far it has panned to look. */
  private y = 0;
  private look = 0;
  private trauma = 0;
  private seconds = 0;

  shake(trauma: number): void {
    this.trauma = Math.min(1, this.trauma + trauma);
  }

  /** Keeps it shaking at least this hard. */
  rumble(trauma: number): void {
    this.trauma = Math.max(this.trauma, trauma);
  }

  follow(subject: Subject, elapsed: number): void {
    const isCut = !this.subject || Math.hypot(subject.x - this.subject.x, subject.y - this.subject.y) > CUT_PIXELS;
    const step = isCut ? Infinity : elapsed;
    this.subject = subject;
    this.lead = ease(this.lead, subject.facing * LEAD_PIXELS, step, EASE_SECONDS.lead);
    this.y = ease(this.y, subject.y, step, EASE_SECONDS.rise);
    this.look = ease(this.look, subject.look, step, EASE_SECONDS.look);
    this.trauma = Math.max(0, this.trauma - SHAKE.drainPerSecond * elapsed);
    this.seconds += elapsed;
  }

  /** In whole pixels. The subject's are rounded first, or they would jitter against the view's. */
  viewOf(viewport: Viewport, level: { width: number; height: number }, isSteady: boolean): Area {
    const { width, height, coveredBelow } = viewport;
    const clear = height - coveredBelow;
    const jolt = (salt: number) =>
      isSteady ? 0 : (swell(this.seconds * SHAKE.hertz, salt) * 2 - 1) * this.trauma ** 2 * SHAKE.pixels;
    const left = confine(Math.round(this.subject?.x ?? 0) + Math.round(this.lead - width / 2), width, level.width);
    const top = confine(this.y + this.look - subjectDepthIn(viewport), clear, level.height);
    return { left: Math.round(left + jolt(1)), top: Math.round(top + jolt(2)), width, height };
  }
}
