import { clamp } from '#shared/engine/fixed.ts';
import { type Box, boxAround } from '#shared/games/worminator/box.ts';
import { swell } from '../art/noise.ts';
import type { Area } from '../art/surface.ts';

const LEAD_PIXELS = 48;
/** The share of the clear view that lies below the subject's feet, over solid ground and over open space. */
const BELOW_SUBJECT = { solid: 0.2, open: 0.38, mostPixels: 150 };
/** Aiming up or down pans by this share of the clear view. */
const LOOK_SHARE = { up: 0.12, down: 0.22 };
/** The time in which each closes about two thirds of a gap. Turning round is slower, so that it does not lurch. */
const EASE_SECONDS = {
  lead: 0.4,
  rise: 0.15,
  look: 0.35,
  floor: 0.7,
  shift: 0.3,
  settle: 0.4,
  pullOut: 0.25,
  pushIn: 0.9,
};
/** Once it has pulled out, it stays out for this long, so that it does not pump between enemies. */
const PULL_HOLD_SECONDS = 2.5;
const ARENA_SHARE_ABOVE = 0.75;
/** A target further off than this has teleported, and the camera cuts to it. */
const CUT_PIXELS = 160;
const SHAKE = { pixels: 8, drainPerSecond: 1.5, hertz: 28 };

export const Trauma = { HeavyShot: 0.3, Hurt: 0.5, NearBlast: 0.7, Quake: 0.65 } as const;

/** What the camera is to show, in pixels. */
export interface Framing {
  /** The feet that it follows. */
  x: number;
  y: number;
  /** Each from -1 to 1: the side to lead to, and how far to pan up or down. */
  facing: number;
  look: number;
  /** From 0, on solid ground, to 1, where there is much to see below. */
  openBelow: number;
  /** Always in view and clear of the HUD, even past the level's edge. */
  heroes: Box;
  /** In view too, if panning and pulling out can manage it. */
  wanted: readonly Box[];
  /** A room that fits the view. The camera settles on it, and stops following. */
  arena: Box | null;
  /** The view may grow to this many times its usual size for that. */
  mostPull: number;
}

/** The screen at its usual zoom, in the art's pixels, and how much of it the HUD and the player's thumbs hide. */
export interface Viewport {
  width: number;
  height: number;
  coveredAbove: number;
  coveredBelow: number;
}

export function clearHeightOf({ height, coveredAbove, coveredBelow }: Viewport): number {
  return height - coveredAbove - coveredBelow;
}

/** How far down the view the subject's feet are kept. */
export function subjectDepthIn(viewport: Viewport, openBelow: number): number {
  const share = BELOW_SUBJECT.solid + (BELOW_SUBJECT.open - BELOW_SUBJECT.solid) * openBelow;
  return viewport.height - viewport.coveredBelow - Math.min(clearHeightOf(viewport) * share, BELOW_SUBJECT.mostPixels);
}

/** How many times its usual size a view must be to hold a box. */
export function pullFor({ left, top, right, bottom }: Box, viewport: Viewport): number {
  return Math.max((right - left) / viewport.width, (bottom - top) / clearHeightOf(viewport));
}

const ease = (from: number, to: number, elapsed: number, seconds: number) =>
  to + (from - to) * Math.exp(-elapsed / seconds);

/** Moves a span as little as will keep it between two edges. If they are too close, it is centred on them. */
function confine(start: number, span: number, low: number, high: number): number {
  return high - low < span ? (low + high - span) / 2 : clamp(start, low, high - span);
}

/** Moves a span as little as will make it cover two edges. If they are too far apart, it is centred on them. */
function cover(start: number, span: number, low: number, high: number): number {
  return confine(start, span, high - span, low + span);
}

export class Camera {
  /** How many times its usual size the view now is. */
  pull = 1;
  /** The viewport at that size. */
  viewport: Viewport = { width: 1, height: 1, coveredAbove: 0, coveredBelow: 0 };
  private framing: Framing | null = null;
  private lead = 0;
  /** The camera's height, and how far it has panned to look. */
  private y = 0;
  private look = 0;
  private openBelow = 0;
  /** How far it has moved from the subject for the sake of what else is wanted. */
  private readonly shift = { x: 0, y: 0 };
  /** The last arena, and from 0 to 1, how far it has settled there. */
  private arena: Box | null = null;
  private settled = 0;
  private pushesInAt = 0;
  private trauma = 0;
  private seconds = 0;

  shake(trauma: number): void {
    this.trauma = Math.min(1, this.trauma + trauma);
  }

  /** Keeps it shaking at least this hard. */
  rumble(trauma: number): void {
    this.trauma = Math.max(this.trauma, trauma);
  }

  follow(framing: Framing, usual: Viewport, elapsed: number): void {
    const isCut = !this.framing || Math.hypot(framing.x - this.framing.x, framing.y - this.framing.y) > CUT_PIXELS;
    const step = isCut ? Infinity : elapsed;
    this.framing = framing;
    this.seconds += elapsed;
    this.trauma = Math.max(0, this.trauma - SHAKE.drainPerSecond * elapsed);
    const all = boxAround([framing.heroes, ...framing.wanted]);
    this.zoomTo(clamp(pullFor(all, usual), 1, framing.mostPull), usual, step);

    const clear = clearHeightOf(this.viewport);
    const look = framing.look * clear * LOOK_SHARE[framing.look < 0 ? 'up' : 'down'];
    this.lead = ease(this.lead, framing.facing * LEAD_PIXELS, step, EASE_SECONDS.lead);
    this.y = ease(this.y, framing.y, step, EASE_SECONDS.rise);
    this.look = ease(this.look, look, step, EASE_SECONDS.look);
    this.openBelow = ease(this.openBelow, framing.openBelow, step, EASE_SECONDS.floor);
    this.arena = framing.arena ?? this.arena;
    this.settled = ease(this.settled, Number(framing.arena !== null), step, EASE_SECONDS.settle);

    const { left, top } = this.restingCorner();
    const { shift, viewport } = this;
    shift.x = ease(shift.x, cover(left, viewport.width, all.left, all.right) - left, step, EASE_SECONDS.shift);
    shift.y = ease(shift.y, cover(top, clear, all.top, all.bottom) - top, step, EASE_SECONDS.shift);
  }

  /** In whole pixels. */
  viewOf(level: { width: number; height: number }, isSteady: boolean): Area {
    const { width, height, coveredAbove } = this.viewport;
    const clear = clearHeightOf(this.viewport);
    const jolt = (salt: number) =>
      isSteady ? 0 : (swell(this.seconds * SHAKE.hertz, salt) * 2 - 1) * this.trauma ** 2 * SHAKE.pixels;
    const resting = this.restingCorner();
    const heroes = this.framing?.heroes;
    const { arena, settled } = this;
    let left = resting.left + Math.round(this.shift.x);
    let top = resting.top + this.shift.y;
    if (heroes) left = cover(left, width, heroes.left, heroes.right);
    if (heroes) top = cover(top, clear, heroes.top, heroes.bottom);
    if (arena) {
      left += ((arena.left + arena.right - width) / 2 - left) * settled;
      // Spare height goes mostly above, where the boss's meter hangs.
      top += (arena.top - (clear - arena.bottom + arena.top) * ARENA_SHARE_ABOVE - top) * settled;
    }
    left = confine(left, width, 0, level.width);
    // The view may rise above the level for a hero in its top rows, but never follows one down a pit.
    top = Math.min(Math.max(top, Math.min(0, heroes?.top ?? 0)), level.height - clear);
    return { left: Math.round(left + jolt(1)), top: Math.round(top - coveredAbove + jolt(2)), width, height };
  }

  private zoomTo(pull: number, usual: Viewport, step: number): void {
    if (pull >= this.pull) this.pushesInAt = this.seconds + PULL_HOLD_SECONDS;
    if (pull > this.pull) this.pull = ease(this.pull, pull, step, EASE_SECONDS.pullOut);
    else if (this.seconds > this.pushesInAt || step === Infinity) {
      this.pull = ease(this.pull, pull, step, EASE_SECONDS.pushIn);
      // The last pixel is closed at once, so that the picture comes to rest at a whole zoom.
      if ((this.pull - pull) * usual.width < 1) this.pull = pull;
    }
    const grown = (pixels: number) => Math.ceil(pixels * this.pull);
    this.viewport = {
      width: grown(usual.width),
      height: grown(usual.height),
      coveredAbove: grown(usual.coveredAbove),
      coveredBelow: grown(usual.coveredBelow),
    };
  }

  /** The top left of the clear view, with only the subject to show. Their x is rounded first, or they would jitter. */
  private restingCorner(): { left: number; top: number } {
    const { viewport } = this;
    return {
      left: Math.round(this.framing?.x ?? 0) + Math.round(this.lead - viewport.width / 2),
      top: this.y + this.look - subjectDepthIn(viewport, this.openBelow) + viewport.coveredAbove,
    };
  }
}
